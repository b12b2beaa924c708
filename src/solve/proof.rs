//! Why a puzzle has no tour, in words that a player can follow.

use std::fmt;

use crate::puzzle::Square;

/// The reason that a puzzle has no tour. It displays as an explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub(crate) reason: Reason,
    detail: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// With the number of open squares of each colour.
    Parity {
        light: u64,
        dark: u64,
    },
    BoardShape,
    Unreachable(Vec<Square>),
    DeadEnd(Vec<Square>),
    Exhausted,
}

impl Proof {
    pub(crate) fn new(reason: Reason, detail: impl Into<String>) -> Self {
        Self { reason, detail: detail.into() }
    }

    pub(crate) fn exhausted() -> Self {
        Self::new(Reason::Exhausted, "A complete search ruled out every way to visit all squares.")
    }

    /// One of `parity`, `board_shape`, `unreachable`, `dead_end` and `exhausted`. More may be added.
    pub fn reason(&self) -> &'static str {
        match self.reason {
            Reason::Parity { .. } => "parity",
            Reason::BoardShape => "board_shape",
            Reason::Unreachable(_) => "unreachable",
            Reason::DeadEnd(_) => "dead_end",
            Reason::Exhausted => "exhausted",
        }
    }

    /// Up to 16 squares that show it, for `unreachable` and `dead_end`.
    pub fn squares(&self) -> &[Square] {
        match &self.reason {
            Reason::Unreachable(squares) | Reason::DeadEnd(squares) => squares,
            _ => &[],
        }
    }
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.detail)
    }
}
