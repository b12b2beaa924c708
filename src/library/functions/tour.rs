//! Finds one tour, or explains why there is none.

use super::{Error, move_order};
use crate::library::board::Symmetry;
use crate::library::budget::Budget;
use crate::library::puzzle::{Limit, MAX_SEARCH_AREA, Puzzle};
use crate::library::solve::{self, Method, Reason, Stop};
use crate::library::tour::Tour;

/// The work that may go into explaining in words why there is no tour. It takes well under a millisecond.
pub(super) const EXPLAINING: u64 = 10_000;

/// Finds a tour, or proves that there is none. Within one release, a puzzle always gets the same tour.
///
/// ```
/// use knight_tour::{Budget, Method, Puzzle, find_tour};
///
/// let puzzle = Puzzle::builder(8, 8).build()?;
/// let [a, b] = [1, 2].map(|seed| find_tour(&puzzle, &Method::Seeded(seed), &Budget::unlimited()));
/// assert!(a?.iter().ne(b?.iter()));
/// # Ok::<(), knight_tour::Error>(())
/// ```
pub fn find_tour(puzzle: &Puzzle, method: &Method, budget: &Budget) -> Result<Tour, Error> {
    find_or_explain(puzzle, method, EXPLAINING, budget)
}

/// Finds a tour whose set of moves has a symmetry, or proves that there is none. The closing move is in
/// that set only if the puzzle is closed. A seed picks an irregular tour.
///
/// The board must have the symmetry itself, no wrap, and 2,500 squares at most. The puzzle may have a start,
/// and may be closed, but have no other condition.
///
/// ```
/// use knight_tour::{Budget, Error, Puzzle, Symmetry, find_symmetric_tour};
///
/// let puzzle = Puzzle::builder(8, 8).closed(true).build()?;
/// let find = |symmetry| find_symmetric_tour(&puzzle, symmetry, None, &Budget::unlimited());
/// assert!(find(Symmetry::HalfTurn)?.is_closed());
/// assert!(matches!(find(Symmetry::QuarterTurn), Err(Error::NoTour(_))));
/// # Ok::<(), Error>(())
/// ```
pub fn find_symmetric_tour(
    puzzle: &Puzzle,
    symmetry: Symmetry,
    seed: Option<u64>,
    budget: &Budget,
) -> Result<Tour, Error> {
    let isometry = symmetry.isometry();
    puzzle.check_may_have(isometry)?;
    if solve::moves_nothing(puzzle, isometry) {
        return find_tour(puzzle, &seed.map_or(Method::Auto, Method::Seeded), budget);
    }
    match solve::symmetric_tour(puzzle, isometry, seed, budget) {
        Ok(moves) => Ok(Tour::through(puzzle, &moves)),
        // Only a parity proof is reworded. Any other would gain nothing, or lose its mention of the
        // symmetry.
        Err(Stop::NoTour(proof)) if matches!(proof.kind(), Reason::Parity { .. }) => {
            Err(Error::NoTour(solve::explain(puzzle, proof, EXPLAINING, budget)?))
        }
        Err(stop) => Err(stop.into()),
    }
}

/// Checks that the method suits the puzzle, and solves it. `work` is as for [`explained`].
pub(super) fn find_or_explain(
    puzzle: &Puzzle,
    method: &Method,
    work: u64,
    budget: &Budget,
) -> Result<Tour, Error> {
    match method {
        Method::Auto => {}
        Method::Seeded(_) => puzzle.size().at_most(MAX_SEARCH_AREA, Limit::Search)?,
        Method::Backtracking(order) => {
            puzzle.check_small(Limit::Backtracking)?;
            move_order(&puzzle.board, order.as_deref())?;
        }
    }
    explained(puzzle, work, budget, || solve::solve(puzzle, method, budget))
}

/// Runs `job`. If that finds that the puzzle has no tour, tries to put the reason in words, for at most
/// `work` plus the refutation's own cost.
pub(super) fn explained<T>(
    puzzle: &Puzzle,
    work: u64,
    budget: &Budget,
    job: impl FnOnce() -> Result<T, Stop>,
) -> Result<T, Error> {
    let began = budget.spent();
    match job() {
        Err(Stop::NoTour(proof)) => {
            let refuting = budget.spent() - began;
            Err(Error::NoTour(solve::explain(puzzle, proof, work + refuting, budget)?))
        }
        other => Ok(other?),
    }
}
