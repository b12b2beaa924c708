//! The levels of the rules.

use serde::{Deserialize, Serialize};

/// The first set of rules that places every step of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// A placed step's square is free for no other, and the steps beside it are one move from it.
    Easy,
    /// Any step is one move from some square of each step beside it, and a square that only one
    /// step may be on takes that step.
    Medium,
    /// Of a step's last two squares, one is ruled out if those rules lead from it to a contradiction.
    Hard,
    /// These are not enough.
    Expert,
}
