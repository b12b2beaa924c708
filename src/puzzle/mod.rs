//! What is asked: a board, a piece and the conditions on its tour.

mod board;
mod builder;
mod fixed_steps;
mod invalid;
mod layout;
mod limits;
mod piece;
mod square;

use fixedbitset::FixedBitSet;

pub use board::{Size, Window, file_letters, file_name};
pub use builder::PuzzleBuilder;
pub use invalid::Invalid;
pub use layout::Layout;
pub use limits::{MAX_SEARCH_AREA, MAX_SMALL_AREA};
pub use piece::Piece;
pub use square::{Delta, Square};

/// A square whose step is given. Steps count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub square: Square,
    pub step: u64,
}

/// A puzzle that does not contradict itself. It may still have no tour.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) size: Size,
    pub(crate) piece: Piece,
    /// By index; empty when nothing is blocked, so that a huge rectangle costs nothing.
    blocked: FixedBitSet,
    /// The number of open squares, which is the length of a tour.
    pub(crate) length: u64,
    /// The first square, whichever field gave it.
    pub(crate) start: Option<Square>,
    /// The last square, whichever field gave it.
    pub(crate) end: Option<Square>,
    pub(crate) closed: bool,
    pub(crate) prefix: Vec<Square>,
    pub(crate) clues: Vec<Clue>,
}

impl Puzzle {
    /// Begins a knight's puzzle on a board of this size.
    pub fn builder(width: u32, height: u32) -> PuzzleBuilder {
        PuzzleBuilder::new(Size::new(width.into(), height.into()))
    }

    pub(crate) fn is_open(&self, square: Square) -> bool {
        self.size.contains(square) && !self.blocked.contains(self.size.index(square))
    }

    pub(crate) fn open_squares(&self) -> impl Iterator<Item = Square> {
        self.size.whole().squares().filter(|&square| self.is_open(square))
    }

    pub(crate) fn blocked_squares(&self) -> impl Iterator<Item = Square> {
        self.blocked.ones().map(|index| self.size.square(index))
    }

    /// The squares that the tour begins with: the prefix, or else the start, or none.
    pub(crate) fn played(&self) -> &[Square] {
        if self.prefix.is_empty() { self.start.as_slice() } else { &self.prefix }
    }

    /// The start, the end and the clues: each fixed step that `prefix` does not imply.
    pub(crate) fn pins(&self) -> impl Iterator<Item = Clue> {
        let start = self.start.map(|square| Clue { square, step: 1 });
        let end = self.end.map(|square| Clue { square, step: self.length });
        start.into_iter().chain(end).chain(self.clues.iter().copied())
    }

    /// Whether nothing is fixed but, perhaps, the start.
    pub(crate) fn has_only_start(&self) -> bool {
        self.end.is_none() && self.prefix.is_empty() && self.clues.is_empty()
    }

    /// Whether this is a knight's whole rectangle, with no condition but `start` and `closed`.
    pub(crate) fn is_plain(&self) -> bool {
        self.piece.is_knight() && self.length == self.size.area() && self.has_only_start()
    }

    /// This puzzle with its free start fixed, unless that contradicts the end or a clue.
    pub(crate) fn starting_at(&self, start: Square) -> Option<Self> {
        let agrees = self.pins().all(|pin| (pin.square == start) == (pin.step == 1));
        agrees.then(|| Self { start: Some(start), ..self.clone() })
    }
}
