//! The levels of the rules.

use serde::{Deserialize, Serialize};

/// The first set of rules that solves a puzzle. Numbers are solved step by step, and waypoints move by move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// A placed step's square is free for no other, and the steps beside it are one move from it.
    ///
    /// In each *round*, the moves that can't be added are dropped, and a square takes those that it
    /// can't spare.
    Easy,
    /// Any step is one move from some square of each step beside it, and a square that only one
    /// step may be on takes that step.
    ///
    /// A move is decided if the other choice leads to a contradiction within two rounds.
    Medium,
    /// Of a step's last two squares, one is ruled out if those rules lead from it to a contradiction.
    ///
    /// A move is decided if the other choice leads to one in any number of rounds.
    Hard,
    /// These are not enough.
    Expert,
}

impl Difficulty {
    /// The levels that have rules, from the easiest.
    pub(crate) const WITH_RULES: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}
