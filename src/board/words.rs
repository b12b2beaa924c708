//! Sentences about squares, which name them the way that their reader does.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{Size, Square};

/// A way to write a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Chess,
    Numbers {
        row_first: bool,
        from: i64,
    },
    /// By name and by numbers, for a reader whose way is not known.
    Both,
}

impl Style {
    pub const XY: Self = Self::Numbers { row_first: false, from: 0 };
}

/// A style, on the board whose squares it names.
#[derive(Clone, Copy, Debug)]
pub struct Names {
    pub size: Size,
    pub style: Style,
}

impl Names {
    pub const XY: Self = Self { size: Size::new(0, 0), style: Style::XY };

    pub fn of(self, square: Square) -> String {
        let Square { x, y } = square;
        match self.style {
            Style::Numbers { row_first: false, from } => format!("({},{})", x + from, y + from),
            Style::Numbers { row_first: true, from } => format!("({},{})", y + from, x + from),
            Style::Chess if x >= 0 && y <= self.size.height => self.size.name(square),
            Style::Both if self.size.contains(square) => {
                format!("{} {square}", self.size.name(square))
            }
            Style::Chess | Style::Both => square.to_string(),
        }
    }
}

/// Text with an `@` in the place of each of its squares. It displays them as (x,y).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words {
    text: String,
    squares: Vec<Square>,
}

impl Words {
    pub fn new(text: impl Into<String>, squares: impl Into<Vec<Square>>) -> Self {
        Self { text: text.into(), squares: squares.into() }
    }

    /// These words, and then those.
    pub fn and(mut self, more: impl Into<Self>) -> Self {
        let more = more.into();
        self.text += &more.text;
        self.squares.extend(more.squares);
        self
    }

    pub fn naming(&self, names: Names) -> String {
        let mut squares = self.squares.iter().map(|&square| names.of(square));
        let parts = self.text.splitn(self.squares.len() + 1, '@');
        parts.map(|part| part.to_owned() + &squares.next().unwrap_or_default()).collect()
    }
}

impl From<String> for Words {
    fn from(text: String) -> Self {
        Self::new(text, [])
    }
}

impl From<&str> for Words {
    fn from(text: &str) -> Self {
        Self::new(text, [])
    }
}

impl fmt::Display for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.naming(Names::XY))
    }
}

impl Serialize for Words {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
