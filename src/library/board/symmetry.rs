//! The turns and mirrors of a board.

use super::{Size, Square};

/// A turn about the middle of the board, or a mirror through it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// A turn by 180°.
    HalfTurn,
    /// A turn by 90°, which needs a square board.
    QuarterTurn,
    /// Left and right change places.
    MirrorX,
    /// Top and bottom change places.
    MirrorY,
}

impl Symmetry {
    /// Each symmetry, with its name in JSON.
    pub(crate) const NAMED: [(&str, Self); 4] = [
        ("half_turn", Self::HalfTurn),
        ("quarter_turn", Self::QuarterTurn),
        ("mirror_x", Self::MirrorX),
        ("mirror_y", Self::MirrorY),
    ];

    pub(crate) const fn isometry(self) -> Isometry {
        match self {
            Self::HalfTurn => Isometry { transposes: false, mirrors_x: true, mirrors_y: true },
            Self::QuarterTurn => Isometry { transposes: true, mirrors_x: true, mirrors_y: false },
            Self::MirrorX => Isometry { transposes: false, mirrors_x: true, mirrors_y: false },
            Self::MirrorY => Isometry { transposes: false, mirrors_x: false, mirrors_y: true },
        }
    }
}

/// One of the eight rotations and reflections of a square. It may swap x and y, and then mirror either.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Isometry {
    transposes: bool,
    mirrors_x: bool,
    mirrors_y: bool,
}

impl Isometry {
    /// Returns all eight isometries, the identity first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            transposes: bits & 4 != 0,
            mirrors_x: bits & 2 != 0,
            mirrors_y: bits & 1 != 0,
        })
    }

    /// Whether the isometry maps a board of this size onto itself.
    pub fn fits(self, size: Size) -> bool {
        !self.transposes || size.width == size.height
    }

    pub fn is_quarter_turn(self) -> bool {
        self.transposes && self.mirrors_x != self.mirrors_y
    }

    /// Returns the isometry's name for use in messages.
    pub fn name(self) -> &'static str {
        if self.is_quarter_turn() {
            "quarter turn"
        } else if self == Symmetry::HalfTurn.isometry() {
            "half turn"
        } else {
            "mirror"
        }
    }

    /// Says what the isometry does to a tour, in words that can follow "It would be right".
    pub fn effect(self) -> &'static str {
        match (self.transposes, self.mirrors_x, self.mirrors_y) {
            (false, false, false) => "as it is",
            (false, true, false) => "mirrored left to right",
            (false, false, true) => {
                "mirrored top to bottom, with its rows counted from the other edge"
            }
            (false, true, true) => "mirrored both left to right and top to bottom",
            (true, false, false) => "mirrored in the diagonal, with rows and columns swapped",
            (true, true, true) => "mirrored in the diagonal from the bottom left",
            (true, _, _) => "after a quarter turn",
        }
    }

    /// Returns the square that the isometry maps `square` to.
    pub fn image(self, size: Size, square: Square) -> Square {
        let Square { x, y } =
            if self.transposes { Square::new(square.y, square.x) } else { square };
        Square {
            x: if self.mirrors_x { size.width - 1 - x } else { x },
            y: if self.mirrors_y { size.height - 1 - y } else { y },
        }
    }

    /// Returns `square` and its repeated images, until they come back to it: one, two or four squares.
    pub fn orbit(self, size: Size, square: Square) -> impl Iterator<Item = Square> {
        let next =
            move |&last: &Square| Some(self.image(size, last)).filter(|&image| image != square);
        std::iter::successors(Some(square), next)
    }
}
