//! Shifts, turns and mirror images of the plane.

use crate::library::board::{Delta, Square, Window};

/// A map from local coordinates to outer ones, given by where the origin lands and where the axes point.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub origin: Square,
    pub x_axis: Delta,
    pub y_axis: Delta,
}

impl Frame {
    pub const IDENTITY: Self = Self::shifted_to(Square::new(0, 0));

    pub const fn shifted_to(origin: Square) -> Self {
        Self { origin, x_axis: Delta::new(1, 0), y_axis: Delta::new(0, 1) }
    }

    /// Returns all the frame's fields as numbers, for hashing.
    pub fn numbers(self) -> [i64; 6] {
        let Self { origin, x_axis, y_axis } = self;
        [origin.x, origin.y, x_axis.dx, x_axis.dy, y_axis.dx, y_axis.dy]
    }

    fn turn(self, delta: Delta) -> Delta {
        self.x_axis * delta.dx + self.y_axis * delta.dy
    }

    /// Maps a square from local coordinates to outer ones.
    #[inline]
    pub fn place(self, square: Square) -> Square {
        self.origin.moved(self.turn(Delta::new(square.x, square.y)))
    }

    pub fn place_window(self, window: Window) -> Window {
        let [a, b] = window.corners();
        Window::spanning(self.place(a), self.place(b))
    }

    /// The inverse of [`place`](Self::place).
    pub fn unplace(self, square: Square) -> Square {
        let Delta { dx, dy } = self.origin.towards(square);
        let along = |axis: Delta| dx * axis.dx + dy * axis.dy;
        Square::new(along(self.x_axis), along(self.y_axis))
    }

    /// Composes two frames: the result applies `inner` first, and then this one.
    pub fn around(self, inner: Self) -> Self {
        Self {
            origin: self.place(inner.origin),
            x_axis: self.turn(inner.x_axis),
            y_axis: self.turn(inner.y_axis),
        }
    }
}
