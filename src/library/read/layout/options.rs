//! What a layout does not say itself.

use crate::library::board::{Piece, Wrap};
use crate::library::read::text::marks::HoleMarks;

/// What the numbers of a layout are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Numbers {
    /// Clues: each is the step of its square.
    #[default]
    Steps,
    /// Waypoints in rising order, from the start to the end.
    Order,
}

/// What a layout does not say itself.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LayoutOptions {
    /// The piece's leaps; by default the knight's.
    pub leaps: Vec<[u32; 2]>,
    /// Which edges are joined.
    pub wrap: Wrap,
    /// Which marks are blocked squares.
    pub hole_marks: HoleMarks,
    /// What its numbers are.
    pub numbers: Numbers,
}

impl Default for LayoutOptions {
    fn default() -> Self {
        Self {
            leaps: Piece::Knight.leaps().into(),
            wrap: Wrap::default(),
            hole_marks: HoleMarks::default(),
            numbers: Numbers::default(),
        }
    }
}

impl LayoutOptions {
    /// Joins these edges.
    #[must_use]
    pub fn wrap(self, wrap: Wrap) -> Self {
        Self { wrap, ..self }
    }

    /// Takes these marks for blocked squares.
    #[must_use]
    pub fn hole_marks(self, hole_marks: HoleMarks) -> Self {
        Self { hole_marks, ..self }
    }

    /// Says what the layout's numbers are.
    #[must_use]
    pub fn numbers(self, numbers: Numbers) -> Self {
        Self { numbers, ..self }
    }

    /// Replaces the knight by a piece with these leaps.
    #[must_use]
    pub fn leaps(self, leaps: impl IntoIterator<Item = [u32; 2]>) -> Self {
        Self { leaps: leaps.into_iter().collect(), ..self }
    }

    /// Replaces the knight by another piece with a name.
    #[must_use]
    pub fn piece(self, piece: Piece) -> Self {
        self.leaps(piece.leaps().iter().copied())
    }
}
