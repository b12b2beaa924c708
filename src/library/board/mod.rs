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
    /// The ways to wrap, by the names that JSON has for them.
    pub(crate) const NAMED: [(&str, Self); 3] = [
        ("x", Self { x: true, y: false }),
        ("y", Self { x: false, y: true }),
        ("xy", Self { x: true, y: true }),
    ];

    #[inline]
    pub(crate) fn is_flat(self) -> bool {
        !self.x && !self.y
    }
}

/// Which squares are open, and which are joined by a move. Nothing else knows either.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub size: Size,
    leaper: Leaper,
    wrap: Wrap,
    /// By index; empty when nothing is blocked, so that a huge rectangle costs nothing.
    blocked: FixedBitSet,
    open_count: u64,
    /// Each with its lesser square first.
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

    /// Row by row.
    pub fn open_squares(&self) -> impl Iterator<Item = Square> {
        self.size.whole().squares().filter(|&square| self.is_open(square))
    }

    /// Row by row.
    pub fn blocked_squares(&self) -> impl Iterator<Item = Square> {
        self.blocked.ones().map(|index| self.size.square(index))
    }

    pub fn walls(&self) -> impl Iterator<Item = [Square; 2]> {
        self.walls.iter().copied()
    }

    /// The square that a move leads to, holes and walls aside. There is none off the board, or where
    /// the move wraps round to where it began.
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

    /// The first move that leads from one square of the board to another, holes and walls aside.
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

    /// The open squares one move away, each at the first move of `order` that leads to it.
    pub fn neighbours(&self, from: Square, order: &[Delta]) -> impl Iterator<Item = Square> {
        order.iter().enumerate().filter_map(move |(i, &delta)| {
            let to = self.landing(from, delta)?;
            // Only on a wrapped board can two moves lead to one square.
            let is_repeat = !self.wrap.is_flat()
                && order[..i].iter().any(|&earlier| self.landing(from, earlier) == Some(to));
            (!is_repeat && self.is_open(to) && !self.is_walled(from, to)).then_some(to)
        })
    }

    /// The open squares row by row, and for each the places of its neighbours in that list.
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

    /// The columns, and the rows, that cut the board into zones. Within a zone, each move
    /// [lands](Self::landing) equally far from every square. Both lists go from 0 to the side.
    pub fn zones(&self) -> [Vec<i64>; 2] {
        [self.cuts(self.size.width, self.wrap.x), self.cuts(self.size.height, self.wrap.y)]
    }

    /// Where along one side some move begins to cross an edge. A leaper reaches as far along x as
    /// along y, so `dx` serves for both.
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

    /// Where an odd side is wrapped, two squares of one colour meet.
    fn has_odd_seam(&self) -> bool {
        (self.wrap.x && self.size.width % 2 == 1) || (self.wrap.y && self.size.height % 2 == 1)
    }

    /// Whether this is a knight's whole rectangle, for which the known results hold.
    pub fn is_plain(&self) -> bool {
        let Self { size: _, leaper, wrap, blocked, open_count: _, walls } = self;
        leaper.is_knight() && wrap.is_flat() && blocked.is_empty() && walls.is_empty()
    }

    /// Roughly the memory that it holds.
    pub fn bytes(&self) -> usize {
        // A tree's nodes are about half full.
        self.blocked.len() / 8 + 2 * self.walls.len() * size_of::<[Square; 2]>()
    }
}
