//! Squares and pieces by their names.

use std::str::FromStr;

use super::{Invalid, Puzzle};
use crate::library::board::{Piece, Size, Square};

impl Square {
    /// The square with a name in chess, such as `e4`, on a board of this size. a1 is bottom left, and
    /// the files after z are aa, ab and so on.
    ///
    /// ```
    /// use knight_tour::{Puzzle, Square};
    ///
    /// let puzzle = Puzzle::builder(8, 8).start(Square::named("e4", 8, 8)?).build()?;
    /// assert_eq!(puzzle.first(), Some(Square::new(4, 4)));
    /// # Ok::<(), knight_tour::Invalid>(())
    /// ```
    ///
    /// # Errors
    /// If that is no name of a square of the board.
    pub fn named(name: &str, width: u32, height: u32) -> Result<Self, Invalid> {
        let size = Size::new(width.into(), height.into());
        size.check()?;
        let square = size.square_named(name)?;
        size.check_holds(square)?;
        Ok(square)
    }
}

impl Size {
    /// The square may lie off the board.
    pub fn square_named(self, name: &str) -> Result<Square, Invalid> {
        let unknown = || Invalid::new("Expected a square's name in chess, such as e4.");
        self.named(name.trim()).ok_or_else(unknown)
    }
}

impl Puzzle {
    /// The square with a [name in chess](Square::named), open or not.
    ///
    /// # Errors
    /// If that is no name of a square of this board.
    pub fn square_named(&self, name: &str) -> Result<Square, Invalid> {
        Square::named(name, self.width(), self.height())
    }

    /// A square's name in chess, if it is on the board.
    pub fn name_of(&self, square: Square) -> Option<String> {
        self.size().contains(square).then(|| self.size().name(square))
    }
}

/// In any letter case.
impl FromStr for Piece {
    type Err = Invalid;

    fn from_str(name: &str) -> Result<Self, Invalid> {
        let mut pieces = Self::ALL.iter().copied();
        pieces.find(|piece| piece.name().eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(|piece| piece.name()).collect();
            Invalid::new(format!("Expected one of {}.", names.join(", ")))
        })
    }
}
