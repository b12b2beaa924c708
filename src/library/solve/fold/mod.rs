//! Symmetric tours, as ordinary paths through a *folded* board.
//!
//! A square and its images are an *orbit*, and to fold the board is to make each orbit one node. A tour
//! with the symmetry then goes through the folded board in one of two ways.
//!
//! - A **returning** tour goes through it and back: its second half is the image of the first, backwards. It
//!   turns round at a *pivot*, which is a square that is its own image, or one move from it. An open tour
//!   has a pivot in its middle, and a closed one has two.
//! - A **turning** tour is closed, and makes two laps of the folded board, or four for a quarter turn. A
//!   lap must end on an image of where it began, and for a quarter turn not on the opposite one. That is so
//!   if the lap crosses the [seam](super::seam) an odd number of times.
//!
//! There is no third way, since a path can only be laid onto itself backwards, and a cycle also by a shift.
//! Each way is a [`FoldedProblem`], which the search and the sweep take like any other puzzle.

mod arguments;
mod folded;
mod problem;
#[cfg(test)]
mod tests;

use num_bigint::BigUint;

use arguments::Possible;
use folded::Folded;
use problem::FoldedProblem;

use super::count::{Uncounted, count_paths};
use super::{Proof, Reason, Stop, obstacles};
use crate::library::board::{Isometry, Square};
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;

/// The work of each problem's first turn. Each later turn is four times as long.
const FIRST_TURN: u64 = 200_000;

/// Says whether an isometry moves no open square, so that every tour has it. Such a board can't be folded.
pub fn moves_nothing(puzzle: &Puzzle, isometry: Isometry) -> bool {
    puzzle.board.open_squares().all(|square| isometry.image(puzzle.size(), square) == square)
}

pub fn symmetric_tour(
    puzzle: &Puzzle,
    isometry: Isometry,
    seed: Option<u64>,
    budget: &Budget,
) -> Result<Vec<Square>, Stop> {
    let folded = Folded::new(puzzle, isometry, budget)?;
    let mut problems = problems(&folded, budget)?;
    // One problem may be hard to refute while another has plenty of tours, so they take turns.
    let mut turn = FIRST_TURN;
    while !problems.is_empty() {
        let work = if problems.len() == 1 { u64::MAX } else { turn };
        let mut unsettled = Vec::new();
        for problem in problems {
            let find = || match problem.search(&folded, seed, budget)? {
                Some(mut search) => search.solve(),
                None => Ok(None),
            };
            match budget.within(work, find)? {
                Some(Some(path)) => {
                    return Ok(from_the_start(puzzle, problem.unfold(&folded, &path)));
                }
                Some(None) => {}
                None => unsettled.push(problem),
            }
        }
        problems = unsettled;
        turn = turn.saturating_mul(4);
    }
    let detail = "A complete search ruled out every tour with this symmetry. There may be others.";
    Err(Proof::new(Reason::Exhausted, detail).into())
}

/// Counts the tours with the symmetry as sets of moves, so ignoring direction and, if closed, the start. An
/// open tour must have the puzzle's `start`, if it has one, as an end.
pub fn count_symmetric(
    puzzle: &Puzzle,
    isometry: Isometry,
    max_bytes: usize,
    budget: &Budget,
) -> Result<BigUint, Uncounted> {
    let folded = Folded::new(puzzle, isometry, budget)?;
    let mut twice_the_count = BigUint::ZERO;
    for problem in Stop::unless_refuted(problems(&folded, budget))?.unwrap_or_default() {
        if let Some(search) = problem.search(&folded, None, budget)? {
            let paths = count_paths(search, max_bytes, budget)?;
            twice_the_count += if problem.is_met_both_ways { paths } else { paths * 2_u8 };
        }
    }
    Ok(twice_the_count / 2_u8)
}

/// Returns problems that together hold every symmetric tour, or a short proof that there is no such tour.
fn problems(folded: &Folded, budget: &Budget) -> Result<Vec<FoldedProblem>, Stop> {
    let (_, colours) = obstacles::check(folded.puzzle, budget)?;
    let Possible { turning, returning } = arguments::possible(folded, colours.as_deref())?;
    let mut problems = Vec::new();
    if turning {
        problems.extend(FoldedProblem::turning(folded));
    }
    if returning {
        problems.push(FoldedProblem::returning(folded));
    }
    Ok(by_colour(problems, folded, budget)?)
}

/// Splits each problem by the colour of its first node, which the search needs if the folded board is
/// two-coloured. Returns no problems if the folded board is disconnected.
fn by_colour(
    problems: Vec<FoldedProblem>,
    folded: &Folded,
    budget: &Budget,
) -> Result<Vec<FoldedProblem>, GaveUp> {
    let colouring = obstacles::components(folded.puzzle, &folded.graph(), budget);
    Ok(match Stop::unless_refuted(colouring)? {
        None => Vec::new(),
        Some(None) => problems,
        Some(Some(colours)) => {
            let both = |problem: &FoldedProblem| {
                [false, true].map(|first| problem.beginning_on(first, &colours, folded))
            };
            problems.iter().flat_map(both).flatten().collect()
        }
    })
}

/// Rotates or reverses a tour so that it begins on the puzzle's start, if the puzzle has one.
fn from_the_start(puzzle: &Puzzle, mut tour: Vec<Square>) -> Vec<Square> {
    match tour.iter().position(|&square| Some(square) == puzzle.start) {
        Some(position) if puzzle.closed => tour.rotate_left(position),
        Some(1..) => tour.reverse(),
        _ => {}
    }
    tour
}
