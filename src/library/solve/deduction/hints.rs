//! What the rules find, with a reason that a player can check on the board.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Difficulty;
use crate::library::board::{Sentence, Square};
use crate::library::puzzle::Clue;

/// A step that follows from the given ones. It displays as the reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deduction {
    /// The step and its square.
    #[serde(flatten)]
    pub clue: Clue,
    /// The difficulty of the rule that places the step.
    pub rule: Difficulty,
    pub(crate) detail: Sentence,
    /// The squares that the reason speaks of.
    pub squares: Vec<Square>,
    /// For a hard or an expert step: a wrong guess, and then what would follow from it. It is empty for an expert
    /// step that is given away.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub chain: Vec<Clue>,
    /// For an expert step: the chain of each other wrong guess.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_chains: Vec<Vec<Clue>>,
}

/// A move that follows from the waypoints and the moves so far. It displays as the reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveDeduction {
    /// The move's two squares, in the order of the solution.
    #[serde(rename = "move")]
    pub ends: [Square; 2],
    /// The difficulty of the hardest rule that was needed to find the move.
    pub rule: Difficulty,
    pub(crate) detail: Sentence,
    /// The squares that the reason speaks of.
    pub squares: Vec<Square>,
    /// For the rules that try a guess: the moves that the reason supposes, and those that they would force.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub supposed: Vec<[Square; 2]>,
}

/// Every hint that a puzzle needs, in order. Each builds on those before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Walkthrough {
    /// The hints of a number puzzle: one for each step that is not given.
    Steps(Vec<Deduction>),
    /// The hints of a puzzle with waypoints: one for each move that has not been played.
    Moves(Vec<MoveDeduction>),
}

impl Walkthrough {
    pub(crate) fn details_mut(&mut self) -> Vec<&mut Sentence> {
        match self {
            Self::Steps(hints) => hints.iter_mut().map(|hint| &mut hint.detail).collect(),
            Self::Moves(hints) => hints.iter_mut().map(|hint| &mut hint.detail).collect(),
        }
    }
}

impl fmt::Display for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.detail.fmt(f)
    }
}

impl fmt::Display for MoveDeduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.detail.fmt(f)
    }
}
