//! What is known before a text is read.

use super::Notation;
use crate::library::board::{Board, Leaper, Size, Wrap};
use crate::library::read::text::grid::Holes;
use crate::library::read::text::marks::HoleMarks;

/// What a program's output does not say itself.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct TextOptions {
    /// How the tour is written. By default the evidence decides.
    pub notation: Option<Notation>,
    /// Where its numbers begin: 0 or 1. By default the evidence decides.
    pub count_from: Option<u8>,
    /// Which marks of a grid are blocked squares, besides `#`.
    pub hole_marks: HoleMarks,
    /// Whether there may be more than one tour.
    pub many: bool,
    /// The first and the last line to read, from 1. By default it is all of them.
    pub lines: Option<[u32; 2]>,
}

impl TextOptions {
    /// Reads the tour in this notation only.
    #[must_use]
    pub fn notation(self, notation: Notation) -> Self {
        Self { notation: Some(notation), ..self }
    }

    /// Counts from this number: 0 or 1.
    #[must_use]
    pub fn count_from(self, count_from: u8) -> Self {
        Self { count_from: Some(count_from), ..self }
    }

    /// Takes these marks of a grid for blocked squares.
    #[must_use]
    pub fn hole_marks(self, hole_marks: HoleMarks) -> Self {
        Self { hole_marks, ..self }
    }

    /// Says whether there may be more than one tour.
    #[must_use]
    pub fn many(self, many: bool) -> Self {
        Self { many, ..self }
    }

    /// Reads only the lines from `first` to `last`, counted from 1.
    #[must_use]
    pub fn lines(self, first: u32, last: u32) -> Self {
        Self { lines: Some([first, last]), ..self }
    }
}

/// The options, and what the request says of the board.
#[derive(Clone)]
pub struct Known {
    pub options: TextOptions,
    pub piece: Leaper,
    pub wrap: Wrap,
    /// The board's width, if it is given. Like `height`, it is from 1 to the longest side allowed.
    pub width: Option<i64>,
    pub height: Option<i64>,
    pub holes: Holes,
    /// Whether the request lists any holes, so that one square may well stick out from the others.
    pub has_holes: bool,
    pub max_area: u64,
}

impl Known {
    pub(super) fn size(&self) -> Option<Size> {
        Some(Size::new(self.width?, self.height?))
    }

    pub(super) fn with_size(&self, size: Size) -> Self {
        Self { width: Some(size.width), height: Some(size.height), ..self.clone() }
    }

    /// Makes a board without holes or walls: a move into one is a fault, but no sign of a misreading.
    pub(super) fn board(&self, size: Size) -> Board {
        Board::new(size, self.piece.clone(), self.wrap)
    }
}
