//! How a caller writes squares, so that the reply can write them in the same way.

use crate::library::board::{Sentence, Size, Square};

/// A way to write a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Chess,
    /// Column and row, counted `from` 0 or 1.
    Xy {
        from: i64,
    },
    /// Row and column, counted `from` 0 or 1.
    RowCol {
        from: i64,
    },
    /// By name and by numbers, for a caller whose way is not known.
    Both,
}

impl Style {
    /// As the fields of a request have them.
    pub const XY: Self = Self::Xy { from: 0 };
}

/// A style, on the board whose squares it names.
#[derive(Clone, Copy, Debug)]
pub struct Naming {
    pub size: Size,
    pub style: Style,
}

impl Naming {
    pub fn of(self, square: Square) -> String {
        let Square { x, y } = square;
        match self.style {
            Style::Chess => self.size.name_or_numbers(square),
            Style::Xy { from } => format!("({},{})", x + from, y + from),
            Style::RowCol { from } => format!("({},{})", y + from, x + from),
            Style::Both if self.size.contains(square) => {
                format!("{} {square}", self.size.name(square))
            }
            Style::Both => square.to_string(),
        }
    }

    /// A sentence, with its squares written in this way.
    pub fn say(self, sentence: &Sentence) -> String {
        sentence.naming(|square| self.of(square))
    }
}
