//! Squares and their names, pieces, and the [`Board`].

mod piece;
mod size;
mod square;
mod window;
mod words;

use std::collections::BTreeSet;

use fixedbitset::FixedBitSet;

pub use piece::Piece;
pub use size::{Size, file_letters, file_name};
pub use square::{Delta, Square};
pub use window::Window;
pub use words::{Names, Style, Words};

/// Which edges of a board are joined to the opposite one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wrap {
    /// The left and the right edge.
    pub x: bool,
    /// The top and the bottom edge.
    pub y: bool,
}

/// Which squares are open, and which are joined by a move. Nothing else knows either.
#[derive(Clone, Debug)]
pub struct Board {
    pub size: Size,
    piece: Piece,
    wrap: Wrap,
    /// By index; empty when nothing is blocked, so that a huge rectangle costs nothing.
    blocked: FixedBitSet,
    open: u64,
    /// Each with its lesser square first.
    walls: BTreeSet<[Square; 2]>,
}

impl Board {
    pub fn new(size: Size, piece: Piece, wrap: Wrap) -> Self {
        let (blocked, walls) = Default::default();
        Self { size, piece, wrap, blocked, open: size.area(), walls }
    }

    pub fn block(&mut self, square: Square) {
        self.blocked.grow(self.size.area() as usize);
        self.open -= u64::from(!self.blocked.put(self.size.index(square)));
    }

    pub fn wall(&mut self, a: Square, b: Square) {
        self.walls.insert([a.min(b), a.max(b)]);
    }

    pub fn wrap(&self) -> Wrap {
        self.wrap
    }

    /// The piece's moves, in the default order.
    pub fn moves(&self) -> &[Delta] {
        self.piece.moves()
    }

    pub fn piece(&self) -> &Piece {
        &self.piece
    }

    pub fn open_count(&self) -> u64 {
        self.open
    }

    #[inline]
    pub fn is_open(&self, square: Square) -> bool {
        self.size.contains(square) && !self.blocked.contains(self.size.index(square))
    }

    /// Row by row.
    pub fn open_squares(&self) -> impl Iterator<Item = Square> {
        self.size.whole().squares().filter(|&square| self.is_open(square))
    }

    pub fn blocked_squares(&self) -> impl Iterator<Item = Square> {
        self.blocked.ones().map(|index| self.size.square(index))
    }

    pub fn walls(&self) -> impl Iterator<Item = [Square; 2]> {
        self.walls.iter().copied()
    }

    /// The other square that a move leads to, holes and walls aside.
    #[inline]
    pub fn landing(&self, from: Square, delta: Delta) -> Option<Square> {
        let Square { x, y } = from.moved(delta);
        let x = if self.wrap.x { x.rem_euclid(self.size.width) } else { x };
        let y = if self.wrap.y { y.rem_euclid(self.size.height) } else { y };
        Some(Square::new(x, y)).filter(|&to| to != from && self.size.contains(to))
    }

    /// The first move that leads from one square of the board to another, holes and walls aside.
    #[inline]
    pub fn leap(&self, from: Square, to: Square) -> Option<Delta> {
        if self.wrap == Wrap::default() {
            // No branch on each move: which one it is can't be predicted.
            let delta = from.towards(to);
            return self.moves().iter().fold(false, |is, &m| is | (m == delta)).then_some(delta);
        }
        self.moves().iter().copied().find(|&delta| self.landing(from, delta) == Some(to))
    }

    /// Whether the piece may move between two open squares.
    #[inline]
    pub fn joins(&self, a: Square, b: Square) -> bool {
        self.leap(a, b).is_some() && !self.is_walled(a, b)
    }

    #[inline]
    pub fn is_walled(&self, a: Square, b: Square) -> bool {
        !self.walls.is_empty() && self.walls.contains(&[a.min(b), a.max(b)])
    }

    /// The open squares one move away, each at the first move of `order` that leads to it.
    pub fn neighbours(&self, from: Square, order: &[Delta]) -> impl Iterator<Item = Square> {
        order.iter().enumerate().filter_map(move |(i, &delta)| {
            let to = self.landing(from, delta)?;
            let again = self.wrap != Wrap::default()
                && order[..i].iter().any(|&earlier| self.landing(from, earlier) == Some(to));
            (!again && self.is_open(to) && !self.is_walled(from, to)).then_some(to)
        })
    }

    /// The open squares row by row, and for each the places of its neighbours in that list.
    pub fn adjacency(&self, order: &[Delta]) -> (Vec<Square>, Vec<Vec<usize>>) {
        let squares: Vec<_> = self.open_squares().collect();
        let mut places = vec![0; self.size.area() as usize];
        squares.iter().enumerate().for_each(|(i, &square)| places[self.size.index(square)] = i);
        let near = |&from| self.neighbours(from, order).map(|to| places[self.size.index(to)]);
        let neighbours = squares.iter().map(|from| near(from).collect()).collect();
        (squares, neighbours)
    }

    /// The columns, and the rows, that cut the board into zones. Within a zone, each move
    /// [lands](Self::landing) equally far from every square. Both lists go from 0 to the side.
    pub fn zones(&self) -> [Vec<i64>; 2] {
        [(self.size.width, self.wrap.x), (self.size.height, self.wrap.y)].map(|(side, wraps)| {
            let reach = |m: &Delta| if wraps { m.dx.abs() % side } else { m.dx.abs().min(side) };
            let cuts = self.moves().iter().map(reach).flat_map(|reach| [reach, side - reach]);
            let mut cuts: Vec<_> = cuts.chain([0, side]).collect();
            cuts.sort_unstable();
            cuts.dedup();
            cuts
        })
    }

    /// Whether every move lands on the other colour.
    pub fn alternates(&self) -> bool {
        self.moves().iter().all(|m| (m.dx + m.dy) % 2 != 0) && !self.has_odd_seam()
    }

    /// Whether every move lands on the same colour.
    pub fn keeps_colour(&self) -> bool {
        self.moves().iter().all(|m| (m.dx + m.dy) % 2 == 0) && !self.has_odd_seam()
    }

    /// Where an odd side is wrapped, two squares of one colour meet.
    fn has_odd_seam(&self) -> bool {
        self.wrap.x && self.size.width % 2 == 1 || self.wrap.y && self.size.height % 2 == 1
    }

    /// Whether this is a knight's whole rectangle, for which the known results hold.
    pub fn is_plain(&self) -> bool {
        let Self { size: _, piece, wrap, blocked, open: _, walls } = self;
        piece.is_knight() && *wrap == Wrap::default() && blocked.is_empty() && walls.is_empty()
    }

    /// Roughly the memory that it holds.
    pub fn bytes(&self) -> usize {
        self.blocked.len() / 8 + 2 * self.walls.len() * size_of::<[Square; 2]>()
    }
}
