//! One tour, or why there is none.

use std::time::Duration;

use super::{Error, move_order};
use crate::board::Symmetry;
use crate::budget::Budget;
use crate::puzzle::{Limit, MAX_SEARCH_AREA, Puzzle};
use crate::solve::{self, Method, Proof, Reason, Stop};
use crate::tour::Tour;

/// The work that may go into a plain argument: a moment's.
const EXPLAINING: u64 = 10_000;

/// The three ways in which a solve can end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Outcome {
    /// A tour that solves the puzzle.
    Tour(Tour),
    /// It is proved that there is none.
    NoTour(Proof),
    /// The time ran out, which says nothing about whether a tour exists.
    TimedOut,
}

/// [`find_tour`] with [`Method::Auto`] and a time limit, and its three endings as an enum.
pub fn solve(puzzle: &Puzzle, timeout: Duration) -> Outcome {
    match explained(puzzle, &Method::Auto, EXPLAINING, &Budget::new(timeout)) {
        Ok(tour) => Outcome::Tour(tour),
        Err(Stop::NoTour(proof)) => Outcome::NoTour(proof),
        Err(Stop::GaveUp) => Outcome::TimedOut,
    }
}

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
/// that set only if the puzzle is closed. A seed picks an irregular one.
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
        // No other proof gains from an explanation here, or would still speak of the symmetry.
        Err(Stop::NoTour(proof)) if matches!(proof.kind(), Reason::Parity { .. }) => {
            Err(Error::NoTour(solve::explain(puzzle, proof, EXPLAINING, budget)?))
        }
        Err(stop) => Err(stop.into()),
    }
}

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
    Ok(explained(puzzle, method, work, budget)?)
}

/// A plain argument is worth this `work`, and as much again as the refutation took.
fn explained(puzzle: &Puzzle, method: &Method, work: u64, budget: &Budget) -> Result<Tour, Stop> {
    let began = budget.spent();
    match solve::solve(puzzle, method, budget) {
        Err(Stop::NoTour(proof)) => {
            let refuting = budget.spent() - began;
            Err(Stop::NoTour(solve::explain(puzzle, proof, work + refuting, budget)?))
        }
        other => other,
    }
}
