//! Squares and their names, pieces, and the [`Board`].

mod leaper;
mod piece;
mod sentence;
mod size;
mod square;
mod symmetry;
mod window;

use std::collections::BTreeSet;

use fixedbitset::FixedBitSet;

pub use leaper::Leaper;
pub use piece::Piece;
pub use sentence::Sentence;
pub use size::file_letters;
pub use size::{Size, file_name};
pub use square::{Delta, Square};
pub use symmetry::{Isometry, Symmetry};
pub use window::Window;

/// Which edges of a board are joined to the opposite one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wrap {
    /// The left and the right edge.
    pub x: bool,
    /// The top and the bottom edge.
    pub y: bool,
}

impl Wrap {
    /// Each way to wrap, with its name in JSON.
    pub(crate) const NAMED: [(&str, Self); 3] = [
        ("x", Self { x: true, y: false }),
        ("y", Self { x: false, y: true }),
        ("xy", Self { x: true, y: true }),
    ];

    /// The value of the field `wrap`. A flat board has none.
    pub(crate) fn name(self) -> Option<&'static str> {
        Self::NAMED.into_iter().find(|&(_, wrap)| wrap == self).map(|(name, _)| name)
    }

    /// Whether no edges are joined.
    #[inline]
    pub(crate) fn is_flat(self) -> bool {
        !self.x && !self.y
    }
}

/// The one source of truth for which squares are open (not blocked), and which are joined by a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub size: Size,
    leaper: Leaper,
    wrap: Wrap,
    /// The blocked squares, by index. It is empty if there are none, so that a huge rectangle costs
    /// nothing.
    blocked: FixedBitSet,
    open_count: u64,
    /// The pairs of squares that the piece may not move between, each with its lesser square first.
    walls: BTreeSet<[Square; 2]>,
}

impl Board {
    /// A board with no holes and no walls.
    pub fn new(size: Size, leaper: Leaper, wrap: Wrap) -> Self {
        Self {
            size,
            leaper,
            wrap,
            blocked: FixedBitSet::new(),
            open_count: size.area(),
            walls: BTreeSet::new(),
        }
    }

    pub fn block(&mut self, square: Square) {
        self.blocked.grow(self.size.area() as usize);
        let was_blocked = self.blocked.put(self.size.index(square));
        if !was_blocked {
            self.open_count -= 1;
        }
    }

    pub fn add_wall(&mut self, a: Square, b: Square) {
        self.walls.insert([a.min(b), a.max(b)]);
    }

    pub fn wrap(&self) -> Wrap {
        self.wrap
    }

    /// The piece's moves, in the default order.
    pub fn moves(&self) -> &[Delta] {
        self.leaper.moves()
    }

    pub fn leaper(&self) -> &Leaper {
        &self.leaper
    }

    pub fn open_count(&self) -> u64 {
        self.open_count
    }

    #[inline]
    pub fn is_open(&self, square: Square) -> bool {
        self.size.contains(square) && !self.blocked.contains(self.size.index(square))
    }

    /// Returns the open squares, row by row.
    pub fn open_squares(&self) -> impl Iterator<Item = Square> {
        self.size.whole().squares().filter(|&square| self.is_open(square))
    }

    /// Returns the blocked squares, row by row.
    pub fn blocked_squares(&self) -> impl Iterator<Item = Square> {
        self.blocked.ones().map(|index| self.size.square(index))
    }

    pub fn walls(&self) -> impl Iterator<Item = [Square; 2]> {
        self.walls.iter().copied()
    }

    /// The walls from `first` on, in the order of [`walls`](Self::walls).
    pub fn walls_from(&self, first: [Square; 2]) -> impl Iterator<Item = [Square; 2]> {
        self.walls.range(first..).copied()
    }

    /// Returns the square that a move leads to, ignoring holes and walls. Returns `None` if the move
    /// leaves the board, or wraps round to `from`.
    #[inline]
    pub fn landing(&self, from: Square, delta: Delta) -> Option<Square> {
        let mut to = from.moved(delta);
        if self.wrap.x {
            to.x = to.x.rem_euclid(self.size.width);
        }
        if self.wrap.y {
            to.y = to.y.rem_euclid(self.size.height);
        }
        (to != from && self.size.contains(to)).then_some(to)
    }

    /// Returns the first of the piece's moves that leads from `from` to `to`, ignoring holes and walls.
    #[inline]
    pub fn move_between(&self, from: Square, to: Square) -> Option<Delta> {
        if self.wrap.is_flat() {
            let delta = from.towards(to);
            // No early exit: which move it is can't be predicted, so a branch costs more than it saves.
            let mut is_move = false;
            for &known in self.moves() {
                is_move |= known == delta;
            }
            return is_move.then_some(delta);
        }
        self.moves().iter().copied().find(|&delta| self.landing(from, delta) == Some(to))
    }

    /// Whether the piece may move between two open squares.
    #[inline]
    pub fn joins(&self, a: Square, b: Square) -> bool {
        self.move_between(a, b).is_some() && !self.is_walled(a, b)
    }

    #[inline]
    pub fn is_walled(&self, a: Square, b: Square) -> bool {
        !self.walls.is_empty() && self.walls.contains(&[a.min(b), a.max(b)])
    }

    /// Returns the open squares that the piece may move to, each once, trying the moves in `order`.
    pub fn neighbours(&self, from: Square, order: &[Delta]) -> impl Iterator<Item = Square> {
        order.iter().enumerate().filter_map(move |(i, &delta)| {
            let to = self.landing(from, delta)?;
            // Only on a wrapped board can two moves lead to one square.
            let is_repeat = !self.wrap.is_flat()
                && order[..i].iter().any(|&earlier| self.landing(from, earlier) == Some(to));
            (!is_repeat && self.is_open(to) && !self.is_walled(from, to)).then_some(to)
        })
    }

    /// Returns the open squares row by row, and for each the indices of its neighbours in that list.
    pub fn adjacency(&self, order: &[Delta]) -> (Vec<Square>, Vec<Vec<usize>>) {
        let squares: Vec<_> = self.open_squares().collect();
        let mut places = vec![0; self.size.area() as usize];
        for (place, &square) in squares.iter().enumerate() {
            places[self.size.index(square)] = place;
        }
        let places_around =
            |&from| self.neighbours(from, order).map(|to| places[self.size.index(to)]).collect();
        let neighbours = squares.iter().map(places_around).collect();
        (squares, neighbours)
    }

    /// Returns the x and the y coordinates that cut the board into rectangular zones. Within a zone, a
    /// move [lands](Self::landing) at the same offset from every square, or leaves the board from every
    /// square. Each list runs from 0 to the length of its side.
    pub fn zones(&self) -> [Vec<i64>; 2] {
        [self.cuts(self.size.width, self.wrap.x), self.cuts(self.size.height, self.wrap.y)]
    }

    /// Returns the coordinates along one side at which some move begins to cross an edge. A leaper
    /// reaches as far along x as along y, so `dx` serves for both.
    fn cuts(&self, side: i64, is_wrapped: bool) -> Vec<i64> {
        let mut cuts = Vec::with_capacity(2 + 2 * self.moves().len());
        for delta in self.moves() {
            let reach = if is_wrapped { delta.dx.abs() % side } else { delta.dx.abs().min(side) };
            cuts.extend([reach, side - reach]);
        }
        cuts.extend([0, side]);
        cuts.sort_unstable();
        cuts.dedup();
        cuts
    }

    /// Whether every move lands on the other colour.
    pub fn alternates(&self) -> bool {
        self.moves().iter().all(|delta| delta.changes_colour()) && !self.has_odd_seam()
    }

    /// Whether every move lands on the same colour.
    pub fn keeps_colour(&self) -> bool {
        self.moves().iter().all(|delta| !delta.changes_colour()) && !self.has_odd_seam()
    }

    /// Whether a side of odd length is wrapped, which makes squares of one colour meet at the joined edges.
    fn has_odd_seam(&self) -> bool {
        (self.wrap.x && self.size.width % 2 == 1) || (self.wrap.y && self.size.height % 2 == 1)
    }

    /// Whether this is a knight on a rectangle with no holes, walls or wrap, where the known theorems
    /// apply.
    pub fn is_plain(&self) -> bool {
        let Self { size: _, leaper, wrap, blocked, open_count: _, walls } = self;
        leaper.is_knight() && wrap.is_flat() && blocked.is_empty() && walls.is_empty()
    }

    /// Returns roughly how many bytes of memory the board holds.
    pub fn bytes(&self) -> usize {
        // A tree's nodes are about half full.
        self.blocked.len() / 8 + 2 * self.walls.len() * size_of::<[Square; 2]>()
    }
}
