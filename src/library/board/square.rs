//! Squares, and the moves between them.

use std::fmt;
use std::ops::{Add, Mul};

use serde::{Deserialize, Serialize};

/// A square: `x` is the column from the left and `y` the row from the top, both from 0.
///
/// The numbers are signed so that a square off the board can be named, and refused.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct Square {
    /// The column, from the left.
    pub x: i64,
    /// The row, from the top.
    pub y: i64,
}

impl Square {
    /// The square in column `x` and row `y`.
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// The move from here to `to`.
    pub(crate) fn towards(self, to: Self) -> Delta {
        Delta::new(to.x - self.x, to.y - self.y)
    }

    /// A key that sorts squares row by row.
    pub(crate) fn row_first(self) -> (i64, i64) {
        (self.y, self.x)
    }

    /// Returns this square's index in `squares`, which must contain it and be sorted row by row.
    pub(crate) fn place_in(self, squares: &[Self]) -> usize {
        squares.partition_point(|other| other.row_first() < self.row_first())
    }

    pub(crate) fn moved(self, by: Delta) -> Self {
        Self::new(self.x + by.dx, self.y + by.dy)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.x, self.y)
    }
}

/// A move of `dx` columns to the right and `dy` rows down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Delta {
    /// Columns to the right.
    pub dx: i64,
    /// Rows down.
    pub dy: i64,
}

impl Delta {
    /// The move of `dx` columns and `dy` rows.
    pub const fn new(dx: i64, dy: i64) -> Self {
        Self { dx, dy }
    }

    /// The cross product: 0 for parallel moves, and else the signed area that they span.
    #[inline]
    pub(crate) fn cross(self, other: Self) -> i64 {
        self.dx * other.dy - self.dy * other.dx
    }

    pub(crate) fn changes_colour(self) -> bool {
        (self.dx + self.dy) % 2 != 0
    }
}

impl Add for Delta {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.dx + other.dx, self.dy + other.dy)
    }
}

impl Mul<i64> for Delta {
    type Output = Self;
    fn mul(self, times: i64) -> Self {
        Self::new(self.dx * times, self.dy * times)
    }
}

impl fmt::Display for Delta {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{},{}]", self.dx, self.dy)
    }
}
