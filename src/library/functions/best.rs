//! The tour with the fewest or the most of a measure.

use super::Error;
use super::measure::check_measurable;
use super::tour::{EXPLAINING, explained};
use crate::library::budget::Budget;
use crate::library::puzzle::{Invalid, Limit, Puzzle};
use crate::library::solve::{self, Goal};
use crate::library::tour::{Measures, Tour};

const MAX_EFFORT: u64 = 1000;

/// How to search for the best tour.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct BestOptions {
    /// Multiplies the work: from 1, the default, to 1,000. At 1, any board takes under 3 s.
    pub effort: u64,
    /// Picks another search.
    pub seed: u64,
}

impl Default for BestOptions {
    fn default() -> Self {
        Self { effort: 1, seed: 0 }
    }
}

impl BestOptions {
    /// Multiplies the work by `effort`.
    #[must_use]
    pub fn effort(self, effort: u64) -> Self {
        Self { effort, ..self }
    }

    /// Picks the search by `seed`.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }
}

/// What [`best`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Best {
    /// The tour.
    pub tour: Tour,
    /// All its measures.
    pub measures: Measures,
    /// Whether it is proved that no tour is better.
    pub is_optimal: bool,
}

/// Finds the best tour that a fixed effort can, on up to 2,500 squares. The puzzle may have a start and an
/// end and be closed, but has no other condition, and no wrap. If the budget runs out, the result is an error,
/// and never the best so far.
///
/// ```
/// use knight_tour::{BestOptions, Budget, Goal, Measure, Piece, Puzzle, best};
///
/// let puzzle = Puzzle::builder(5, 3).piece(Piece::Wazir).build()?;
/// let found = best(&puzzle, Goal::Fewest(Measure::Turns), &BestOptions::default(), &Budget::unlimited())?;
/// assert!(found.measures.turns == 4 && found.is_optimal);
/// # Ok::<(), knight_tour::Error>(())
/// ```
pub fn best(
    puzzle: &Puzzle,
    goal: Goal,
    options: &BestOptions,
    budget: &Budget,
) -> Result<Best, Error> {
    check(puzzle, options)?;
    let search = || solve::best(puzzle, goal, options.effort, options.seed, budget);
    let (moves, is_optimal) = explained(puzzle, EXPLAINING, budget, search)?;
    let measures = Measures::of(&moves, puzzle.closed, budget)?;
    Ok(Best { tour: Tour::through(puzzle, &moves), measures, is_optimal })
}

fn check(puzzle: &Puzzle, options: &BestOptions) -> Result<(), Invalid> {
    let Puzzle { board: _, start: _, end: _, closed: _, prefix, clues: _, waypoints } = puzzle;
    puzzle.check_small(Limit::Question)?;
    check_measurable(puzzle)?;
    let conditions = [
        ("prefix", !prefix.is_empty()),
        ("clues", puzzle.has_inner_clues()),
        ("waypoints", !waypoints.is_empty()),
    ];
    if let Some((field, _)) = conditions.into_iter().find(|&(_, is_given)| is_given) {
        let cause = "The best tour takes no condition but its start, its end and closing.";
        return Err(Invalid::new(cause)
            .mended_by(&[field], format!("Leave out {field}."))
            .at(field));
    }
    match options.effort {
        0 => Err(Invalid::new("The effort is at least 1.").at("effort")),
        1..=MAX_EFFORT => Ok(()),
        _ => Err(Invalid::past(Limit::Value, format!("The effort may be at most {MAX_EFFORT}."))
            .at("effort")),
    }
}
