//! Why a puzzle has no tour, in words that a player can follow.

use std::fmt;

use crate::library::board::{Sentence, Square};
use crate::library::tour::certificate::ProofStep;

/// The most squares that a proof shows.
const WITNESSES: usize = 16;

/// The reason that a puzzle has no tour. It displays as an explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub(crate) reason: Reason,
    pub(crate) detail: Sentence,
    squares: Vec<Square>,
    pub(crate) certificate: Option<Vec<ProofStep>>,
}

/// The kinds of [`Proof`], in the order in which they are looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// Every move changes colour, and the colours don't add up.
    #[non_exhaustive]
    Parity {
        /// The number of open light squares.
        light: u64,
        /// The number of open dark squares, such as a1.
        dark: u64,
    },
    /// A known result about this knight's rectangle and start.
    BoardShape,
    /// The squares fall into parts with no move between them.
    Unreachable,
    /// More squares have one way in or out than the tour has free ends.
    DeadEnd,
    /// A plain argument rules out the symmetry that was asked for. There may be other tours.
    Symmetry,
    /// A complete search found none.
    Exhausted,
}

impl Proof {
    pub(crate) fn new(reason: Reason, detail: impl Into<Sentence>) -> Self {
        Self { reason, detail: detail.into(), squares: Vec::new(), certificate: None }
    }

    pub(crate) fn exhausted() -> Self {
        Self::new(Reason::Exhausted, "A complete search ruled out every way to visit all squares.")
    }

    /// Sets the squares that the explanation points to, keeping the first [`WITNESSES`] of them.
    pub(crate) fn showing(self, squares: impl IntoIterator<Item = Square>) -> Self {
        Self { squares: squares.into_iter().take(WITNESSES).collect(), ..self }
    }

    /// Returns the kind of proof.
    pub fn kind(&self) -> Reason {
        self.reason
    }

    /// Returns the kind of proof as the service writes it, such as `dead_end`.
    pub fn reason(&self) -> &'static str {
        match self.reason {
            Reason::Parity { .. } => "parity",
            Reason::BoardShape => "board_shape",
            Reason::Unreachable => "unreachable",
            Reason::DeadEnd => "dead_end",
            Reason::Symmetry => "symmetry",
            Reason::Exhausted => "exhausted",
        }
    }

    /// Returns up to 16 of the squares that the explanation speaks of.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// Returns the steps that let anyone check the proof, if it came from [`prove`](crate::prove).
    pub fn certificate(&self) -> Option<&[ProofStep]> {
        self.certificate.as_deref()
    }
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.detail.fmt(f)
    }
}
