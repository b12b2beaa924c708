//! The rules by which a person solves a puzzle. They serve rating, hints and generating.
//!
//! A number puzzle is solved by placing its [`steps`], and one with waypoints by deciding its [`moves`].
//! No rule ever loses a solution, so a puzzle that the rules solve has no second one.

mod difficulty;
mod hints;
mod moves;
mod odds;
mod steps;

pub use difficulty::Difficulty;
pub use hints::{Deduction, MoveDeduction, Walkthrough};
pub use moves::{MoveDeducer, MovePuzzle};
pub use odds::odds;
pub use steps::{NumberPuzzle, StepDeducer};

use crate::library::board::Square;
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;
use crate::library::tour::verify;

/// A puzzle, with the rules that apply to it.
pub enum Rules {
    Steps(NumberPuzzle),
    Moves(MovePuzzle),
}

/// The easiest difficulty whose rules solve a puzzle, and the solution.
pub struct Graded {
    pub difficulty: Difficulty,
    pub solution: Vec<Square>,
}

impl Rules {
    /// Picks the rules for a puzzle, or returns `None` if neither set applies to it.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        if puzzle.waypoints.is_empty() {
            (!puzzle.is_bare_cycle()).then(|| Self::Steps(NumberPuzzle::new(puzzle)))
        } else {
            MovePuzzle::new(puzzle).map(Self::Moves)
        }
    }

    /// Solves the puzzle by the easiest rules that can. Returns `None` if none can, as when it has no
    /// solution or several.
    pub fn grade(&self, puzzle: &Puzzle, budget: &Budget) -> Result<Option<Graded>, GaveUp> {
        let graded = match self {
            Self::Steps(numbers) if numbers.is_blank() => None,
            Self::Steps(numbers) => StepDeducer::new(numbers, &numbers.given, budget).grade()?,
            Self::Moves(moves) => {
                MoveDeducer::new(moves, &moves.stops, budget).grade(Difficulty::Hard)?
            }
        };
        // The rules miss two flaws: a closed tour of two squares, and a start that is also a later
        // waypoint.
        Ok(graded.filter(|graded| verify::check(puzzle, &graded.solution).is_ok()))
    }

    /// Returns up to `max_hints` hints in order. `solution` must be the puzzle's only solution.
    pub fn walkthrough(
        &self,
        solution: &[Square],
        max_hints: usize,
        budget: &Budget,
    ) -> Result<Walkthrough, GaveUp> {
        Ok(match self {
            Self::Steps(puzzle) => {
                Walkthrough::Steps(steps::hints(puzzle, solution, max_hints, budget)?)
            }
            Self::Moves(puzzle) => {
                Walkthrough::Moves(moves::hints(puzzle, solution, max_hints, budget)?)
            }
        })
    }
}
