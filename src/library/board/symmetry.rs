//! The turns and mirrors of a board.

use super::{Size, Square};

/// A turn about the middle of the board, or a mirror through it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// By 180°.
    HalfTurn,
    /// By 90°, which takes a square board.
    QuarterTurn,
    /// Left and right change places.
    MirrorX,
    /// Top and bottom change places.
    MirrorY,
}

impl Symmetry {
    /// By the names that JSON has for them.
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

/// Any of the eight ways to lay a square onto itself: x and y may change places, and then each may be mirrored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Isometry {
    transposes: bool,
    mirrors_x: bool,
    mirrors_y: bool,
}

impl Isometry {
    /// The first leaves everything where it is.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            transposes: bits & 4 != 0,
            mirrors_x: bits & 2 != 0,
            mirrors_y: bits & 1 != 0,
        })
    }

    /// Whether it lays a board of this size onto itself.
    pub fn fits(self, size: Size) -> bool {
        !self.transposes || size.width == size.height
    }

    pub fn is_quarter_turn(self) -> bool {
        self.transposes && self.mirrors_x != self.mirrors_y
    }

    /// What it is called in a sentence.
    pub fn name(self) -> &'static str {
        if self.is_quarter_turn() {
            "quarter turn"
        } else if self == Symmetry::HalfTurn.isometry() {
            "half turn"
        } else {
            "mirror"
        }
    }

    /// Where it takes a square.
    pub fn image(self, size: Size, square: Square) -> Square {
        let Square { x, y } =
            if self.transposes { Square::new(square.y, square.x) } else { square };
        Square {
            x: if self.mirrors_x { size.width - 1 - x } else { x },
            y: if self.mirrors_y { size.height - 1 - y } else { y },
        }
    }

    /// A square, its image, the image of that, and so on: one, two or four squares.
    pub fn orbit(self, size: Size, square: Square) -> impl Iterator<Item = Square> {
        let next =
            move |&last: &Square| Some(self.image(size, last)).filter(|&image| image != square);
        std::iter::successors(Some(square), next)
    }
}
