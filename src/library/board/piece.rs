//! The pieces that have a name.

use std::fmt;

/// A piece with a name. Any other is given by its [leaps](crate::PuzzleBuilder::leaps).
///
/// It displays as its name, and parses from it.
///
/// ```
/// use knight_tour::Piece;
///
/// assert_eq!("camel".parse::<Piece>()?.leaps(), [[1, 3]]);
/// # Ok::<(), knight_tour::Invalid>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Piece {
    /// Leaps (1,2).
    #[default]
    Knight,
    /// Leaps (1,3).
    Camel,
    /// Leaps (1,4).
    Giraffe,
    /// Leaps (2,3).
    Zebra,
    /// Leaps (3,4).
    Antelope,
    /// Steps along a row or a column.
    Wazir,
    /// Steps along a row, a column or a diagonal.
    King,
    /// Leaps a distance of five: (0,5) and (3,4).
    Fiveleaper,
}

impl Piece {
    /// Every piece that has a name.
    pub const ALL: &[Self] = &[
        Self::Knight,
        Self::Camel,
        Self::Giraffe,
        Self::Zebra,
        Self::Antelope,
        Self::Wazir,
        Self::King,
        Self::Fiveleaper,
    ];

    /// Returns the piece's name as the service writes it, such as `camel`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Knight => "knight",
            Self::Camel => "camel",
            Self::Giraffe => "giraffe",
            Self::Zebra => "zebra",
            Self::Antelope => "antelope",
            Self::Wazir => "wazir",
            Self::King => "king",
            Self::Fiveleaper => "fiveleaper",
        }
    }

    /// Returns the piece's leaps, each of which it makes in all directions.
    pub fn leaps(self) -> &'static [[u32; 2]] {
        match self {
            Self::Knight => &[[1, 2]],
            Self::Camel => &[[1, 3]],
            Self::Giraffe => &[[1, 4]],
            Self::Zebra => &[[2, 3]],
            Self::Antelope => &[[3, 4]],
            Self::Wazir => &[[0, 1]],
            Self::King => &[[0, 1], [1, 1]],
            Self::Fiveleaper => &[[0, 5], [3, 4]],
        }
    }

    /// Returns the piece's leaps as `i64`, the type of coordinates.
    pub(crate) fn signed_leaps(self) -> Vec<[i64; 2]> {
        self.leaps().iter().map(|leap| leap.map(i64::from)).collect()
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
