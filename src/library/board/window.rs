//! A part of a board.

use serde::Serialize;

use super::{Size, Square};

/// A rectangle of squares, by its top left corner and its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Window {
    /// The first column.
    pub x: i64,
    /// The first row.
    pub y: i64,
    /// How many columns.
    pub width: i64,
    /// How many rows.
    pub height: i64,
}

impl Window {
    /// The smallest window that holds both squares.
    pub(crate) fn spanning(a: Square, b: Square) -> Self {
        let width = (a.x - b.x).abs() + 1;
        let height = (a.y - b.y).abs() + 1;
        Self { x: a.x.min(b.x), y: a.y.min(b.y), width, height }
    }

    /// The smallest window that holds both windows.
    pub(crate) fn around(self, other: Self) -> Self {
        let x = self.x.min(other.x);
        let y = self.y.min(other.y);
        let width = (self.x + self.width).max(other.x + other.width) - x;
        let height = (self.y + self.height).max(other.y + other.height) - y;
        Self { x, y, width, height }
    }

    pub(crate) fn contains(self, square: Square) -> bool {
        self.index(square).is_some()
    }

    pub(crate) fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    /// The top left and the bottom right square.
    pub(crate) fn corners(self) -> [Square; 2] {
        [
            Square::new(self.x, self.y),
            Square::new(self.x + self.width - 1, self.y + self.height - 1),
        ]
    }

    /// The squares that lie in both windows, if any do.
    pub(crate) fn overlap(self, other: Self) -> Option<Self> {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        let width = (self.x + self.width).min(other.x + other.width) - x;
        let height = (self.y + self.height).min(other.y + other.height) - y;
        (width > 0 && height > 0).then_some(Self { x, y, width, height })
    }

    /// Returns a square's index in the window, counting row by row, or `None` if it lies outside.
    pub(crate) fn index(self, square: Square) -> Option<usize> {
        let inside = Square::new(square.x - self.x, square.y - self.y);
        self.size().contains(inside).then(|| self.size().index(inside))
    }

    /// The window's squares, row by row.
    pub(crate) fn squares(self) -> impl Iterator<Item = Square> {
        let row = move |y| (self.x..self.x + self.width).map(move |x| Square::new(x, y));
        (self.y..self.y + self.height).flat_map(row)
    }
}
