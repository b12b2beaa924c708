//! Sentences about squares, which name them the way that their reader does.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

use super::Square;

/// Text with an `@` in the place of each of its squares. It displays them as (x,y).
#[derive(Clone, Debug, Eq, Deserialize)]
#[serde(from = "String")]
pub struct Sentence {
    text: String,
    squares: Vec<Square>,
}

impl Sentence {
    pub fn new(text: impl Into<String>, squares: impl Into<Vec<Square>>) -> Self {
        Self { text: text.into(), squares: squares.into() }
    }

    /// This text, and then that.
    pub fn and(mut self, more: impl Into<Self>) -> Self {
        let more = more.into();
        self.text += &more.text;
        self.squares.extend(more.squares);
        self
    }

    /// As in "a, b and c".
    pub fn list(items: impl ExactSizeIterator<Item = Self>) -> Self {
        let count = items.len();
        let mut list = Self::from("");
        for (place, item) in items.enumerate() {
            if place > 0 {
                list = list.and(if place + 1 == count { " and " } else { ", " });
            }
            list = list.and(item);
        }
        list
    }

    /// The squares that it speaks of, each once.
    pub fn squares(&self) -> Vec<Square> {
        let mut seen = BTreeSet::new();
        self.squares.iter().copied().filter(|&square| seen.insert(square)).collect()
    }

    /// The text, with each square as `name` writes it.
    pub fn naming(&self, name: impl Fn(Square) -> String) -> String {
        let mut named = String::new();
        let mut squares = self.squares.iter();
        // Any further `@` is a caller's own text.
        for part in self.text.splitn(self.squares.len() + 1, '@') {
            named += part;
            if let Some(&square) = squares.next() {
                named += &name(square);
            }
        }
        named
    }
}

/// Sentences are equal if they read the same, so that one equals its saved copy.
impl PartialEq for Sentence {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl From<String> for Sentence {
    fn from(text: String) -> Self {
        Self::new(text, [])
    }
}

impl From<&str> for Sentence {
    fn from(text: &str) -> Self {
        Self::new(text, [])
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.naming(|square| square.to_string()))
    }
}

impl Serialize for Sentence {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
