//! The faults that checking a tour or a certificate can find.

use serde::{Serialize, Serializer};

use crate::library::board::{Sentence, Square};
use crate::library::puzzle::Clue;

/// The first thing that is wrong with a tour. It displays as an explanation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{detail}")]
pub struct Fault {
    #[serde(rename = "code")]
    pub(crate) kind: FaultKind,
    pub(crate) detail: Sentence,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) step: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) square: Option<Square>,
    /// The squares and numbers of a small, wrongly numbered board. They make no path, so a picture
    /// shows them instead.
    #[serde(skip)]
    pub(crate) numbers: Box<[(Square, i64)]>,
}

/// The kinds of [`Fault`], in the order in which they are looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FaultKind {
    /// A numbered board has a number twice.
    RepeatedStep,
    /// A numbered board has a gap in its numbers.
    MissingStep,
    /// A move leads off the board, or to a blocked square.
    OffBoard,
    /// A move leads to a square that was visited.
    RepeatedSquare,
    /// The piece can't make a move.
    IllegalMove,
    /// Squares are left out.
    Incomplete,
    /// The moves are a tour of the board, but break one of the puzzle's conditions.
    UnmetCondition,
    /// A step of a certificate fails, is missing or is left over.
    BadProof,
}

impl FaultKind {
    fn code(self) -> &'static str {
        match self {
            Self::RepeatedStep => "repeated_step",
            Self::MissingStep => "missing_step",
            Self::OffBoard => "off_board",
            Self::RepeatedSquare => "repeated_square",
            Self::IllegalMove => "illegal_move",
            Self::Incomplete => "incomplete",
            Self::UnmetCondition => "unmet_condition",
            Self::BadProof => "bad_proof",
        }
    }
}

impl Serialize for FaultKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

impl Fault {
    pub(super) fn at(kind: FaultKind, Clue { square, step }: Clue, detail: Sentence) -> Self {
        Self { kind, detail, step: Some(step), square: Some(square), numbers: Box::default() }
    }

    /// What kind of fault it is.
    pub fn kind(&self) -> FaultKind {
        self.kind
    }

    /// The fault's kind as the service writes it, such as `illegal_move`.
    pub fn code(&self) -> &'static str {
        self.kind.code()
    }

    /// The step at fault, from 1.
    pub fn step(&self) -> Option<u64> {
        self.step
    }

    /// The square at fault.
    pub fn square(&self) -> Option<Square> {
        self.square
    }
}
