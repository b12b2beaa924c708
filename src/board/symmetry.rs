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
    #[cfg(feature = "service")]
    pub(crate) const NAMED: [(&str, Self); 4] = [
        ("half_turn", Self::HalfTurn),
        ("quarter_turn", Self::QuarterTurn),
        ("mirror_x", Self::MirrorX),
        ("mirror_y", Self::MirrorY),
    ];

    /// Where it takes a square.
    pub(crate) fn image(self, size: Size, Square { x, y }: Square) -> Square {
        let mirrored_x = size.width - 1 - x;
        let mirrored_y = size.height - 1 - y;
        match self {
            Self::HalfTurn => Square::new(mirrored_x, mirrored_y),
            Self::QuarterTurn => Square::new(mirrored_y, x),
            Self::MirrorX => Square::new(mirrored_x, y),
            Self::MirrorY => Square::new(x, mirrored_y),
        }
    }

    /// A square, its image, the image of that, and so on: one, two or four squares.
    pub(crate) fn orbit(self, size: Size, square: Square) -> impl Iterator<Item = Square> {
        let next =
            move |&last: &Square| Some(self.image(size, last)).filter(|&image| image != square);
        std::iter::successors(Some(square), next)
    }
}
