//! The difficulty levels, each of which is a set of deduction rules.

use serde::{Deserialize, Serialize};

/// The easiest set of rules that solves a puzzle.
///
/// A number puzzle is solved by narrowing down the squares that each step may be on. A puzzle with
/// waypoints is solved by taking or dropping each move. Each level has rules for both kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// Numbers: no other step can use a placed step's square, and the steps just before and after it are
    /// one move away.
    ///
    /// Waypoints: in each *round*, the moves that can't be added to those taken are dropped, and each
    /// square takes the moves that it can't spare.
    Easy,
    /// Numbers: a step must be one move from a possible square of the step before, and of the step after. A
    /// square that only one step may be on takes that step.
    ///
    /// Waypoints: a move is decided if the opposite choice leads to a contradiction within two rounds.
    Medium,
    /// Numbers: if a step has two squares left, one is ruled out if the medium rules lead from it to a
    /// contradiction.
    ///
    /// Waypoints: a move is decided if the opposite choice leads to a contradiction in any number of
    /// rounds.
    Hard,
    /// The hard rules are not enough to solve the puzzle.
    Expert,
}

impl Difficulty {
    /// The levels that have rules, from the easiest.
    pub(crate) const WITH_RULES: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}
