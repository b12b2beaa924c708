//! Why a puzzle has no tour, in words that a player can follow.

use std::fmt;

use crate::board::{Square, Words};
use crate::tour::certificate::ProofStep;

/// The most squares that a proof shows.
const WITNESSES: usize = 16;

/// The reason that a puzzle has no tour. It displays as an explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub(crate) reason: Reason,
    pub(crate) detail: Words,
    squares: Vec<Square>,
    pub(crate) certificate: Option<Vec<ProofStep>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// With the number of open squares of each colour.
    Parity {
        light: u64,
        dark: u64,
    },
    BoardShape,
    Unreachable,
    DeadEnd,
    Exhausted,
}

impl Proof {
    pub(crate) fn new(reason: Reason, detail: impl Into<Words>) -> Self {
        Self { reason, detail: detail.into(), squares: Vec::new(), certificate: None }
    }

    pub(crate) fn exhausted() -> Self {
        Self::new(Reason::Exhausted, "A complete search ruled out every way to visit all squares.")
    }

    pub(crate) fn showing(self, squares: impl IntoIterator<Item = Square>) -> Self {
        Self { squares: squares.into_iter().take(WITNESSES).collect(), ..self }
    }

    /// One of `parity`, `board_shape`, `unreachable`, `dead_end` and `exhausted`. More may be added.
    pub fn reason(&self) -> &'static str {
        match self.reason {
            Reason::Parity { .. } => "parity",
            Reason::BoardShape => "board_shape",
            Reason::Unreachable => "unreachable",
            Reason::DeadEnd => "dead_end",
            Reason::Exhausted => "exhausted",
        }
    }

    /// Up to 16 of the squares that the explanation speaks of.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The steps that let anyone check it, if it came from [`prove`](crate::prove).
    pub fn certificate(&self) -> Option<&[ProofStep]> {
        self.certificate.as_deref()
    }
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.detail.fmt(f)
    }
}
