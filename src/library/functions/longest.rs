//! The longest path, where there may be no tour.

use super::Error;
use crate::library::board::Square;
use crate::library::budget::Budget;
use crate::library::puzzle::{Invalid, Limit, MAX_SEARCH_AREA, Puzzle};
use crate::library::solve;
use crate::library::tour::Tour;

/// What [`longest`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Longest {
    /// The path. Unlike other [`Tour`]s, it may leave squares unvisited.
    pub path: Tour,
    /// The open squares that the path does not visit, row by row.
    pub missed: Vec<Square>,
    /// A proved upper bound on the length of any path.
    pub bound: u64,
}

impl Longest {
    /// Whether it is proved that no path is longer than this one.
    pub fn is_optimal(&self) -> bool {
        self.path.length() == self.bound
    }
}

/// Returns the longest path that a fixed amount of work finds. The path obeys
/// the puzzle's start, end, prefix and `closed`. The puzzle may have no other clue, and no waypoint.
///
/// ```
/// use knight_tour::{Budget, Puzzle, longest};
///
/// let found = longest(&Puzzle::builder(4, 4).build()?, &Budget::unlimited())?;
/// assert!(found.path.length() == 15 && found.is_optimal());
/// # Ok::<(), knight_tour::Error>(())
/// ```
pub fn longest(puzzle: &Puzzle, budget: &Budget) -> Result<Longest, Error> {
    puzzle.size().at_most(MAX_SEARCH_AREA, Limit::Question)?;
    check_ends_only(puzzle)?;
    let (moves, bound) = solve::longest(puzzle, budget)?;
    let path = Tour::through(puzzle, &moves);
    Ok(Longest { missed: path.missed(), path, bound: bound as u64 })
}

/// Refuses the conditions that [`longest`] does not take.
pub(crate) fn check_ends_only(puzzle: &Puzzle) -> Result<(), Invalid> {
    if !puzzle.has_inner_clues() && puzzle.waypoints.is_empty() {
        return Ok(());
    }
    let field = if puzzle.waypoints.is_empty() { "clues" } else { "waypoints" };
    Err(Invalid::new("The longest path takes no waypoints, and no clue between its ends.")
        .at(field))
}
