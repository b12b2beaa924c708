//! Messages that mention squares, and can be written with either coordinates or chess names.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

use super::Square;

/// Text with an `@` as the placeholder for each of its squares. `Display` writes the squares as (x,y).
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

    /// Appends `more` to this sentence.
    pub fn and(mut self, more: impl Into<Self>) -> Self {
        let more = more.into();
        self.text += &more.text;
        self.squares.extend(more.squares);
        self
    }

    /// Joins the items as in "a, b and c".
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

    /// Returns the squares that the sentence mentions, each once.
    pub fn squares(&self) -> Vec<Square> {
        let mut seen = BTreeSet::new();
        self.squares.iter().copied().filter(|&square| seen.insert(square)).collect()
    }

    /// Returns the text, with each square written by `name`.
    pub fn naming(&self, name: impl Fn(Square) -> String) -> String {
        let mut named = String::new();
        let mut squares = self.squares.iter();
        // An `@` beyond the number of squares is quoted input, and not a placeholder.
        for part in self.text.splitn(self.squares.len() + 1, '@') {
            named += part;
            if let Some(&square) = squares.next() {
                named += &name(square);
            }
        }
        named
    }
}

/// Sentences are equal if they display the same, so that a sentence equals its deserialized copy.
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
