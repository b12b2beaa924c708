//! Finds a long path, and a *bound*: a length that no path exceeds.
//!
//! The amount of work is fixed, so the path may stay shorter than the bound. There are four phases, each of
//! which can only lengthen the [best path](best::Best) so far:
//!
//! 1. It takes [any path](first_path()), or proves that there is none.
//! 2. It asks the search for a tour, which would end the matter.
//! 3. [Branch and bound](mod@branch_and_bound) proves the bound, and finds good paths on the way.
//! 4. If the path is still short of the bound, [`rotations`] lengthen it.

mod best;
mod branch_and_bound;
mod first_path;
mod matching;
mod merging;
mod roots;
mod rotations;
mod subproblem;
mod waiting;

use best::{Best, TourSearch};
use branch_and_bound::branch_and_bound;
use first_path::{continued, first_path};
use rotations::lengthened;

use super::{Proof, Random, Reason, Stop};
use crate::library::board::{Sentence, Square};
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;

/// The work for the tour search and the branch and bound together. The rotations get as much again. Each
/// share takes well under a second.
const EFFORT: u64 = 12_000_000;
/// How many random starts the rotations try briefly if neither end is fixed. One is not enough, since a
/// path can't leave its connected part of the board.
const RESTARTS: u64 = 8;

/// Returns the longest path found, and a length that no path exceeds.
pub fn longest(puzzle: &Puzzle, budget: &Budget) -> Result<(Vec<Square>, usize), Stop> {
    let Some(path) = first_path(puzzle, budget)? else { return Err(no_path(puzzle).into()) };
    let mut best = Best { puzzle, path };
    let mut random = Random::new(0);
    let until = budget.spent() + EFFORT;

    let all: Vec<_> = puzzle.board.open_squares().collect();
    let has_no_tour = best.search_for_tour_of(&all, EFFORT / 2, budget)? == TourSearch::NoTour;
    if best.len() == all.len() {
        return Ok((best.path, all.len()));
    }
    let first_bound = if has_no_tour { all.len() - 1 } else { all.len() };
    let bound = branch_and_bound(&mut best, first_bound, until, &mut random, budget)?;
    if best.len() < bound {
        rotate(&mut best, &all, &mut random, budget)?;
    }
    Ok((best.path, bound))
}

fn no_path(puzzle: &Puzzle) -> Proof {
    if let (Some(from), Some(to)) = (puzzle.head(), puzzle.last())
        && roots::roots(puzzle).is_empty()
    {
        let detail = Sentence::new("No moves lead from @ to @.", [from, to]);
        return Proof::new(Reason::Unreachable, detail).showing([to]);
    }
    Proof::new(Reason::Exhausted, "A complete search found no such path of any length.")
}

/// Lengthens the best path by rotations. `all` lists the open squares.
fn rotate(
    best: &mut Best,
    all: &[Square],
    random: &mut Random,
    budget: &Budget,
) -> Result<(), GaveUp> {
    let puzzle = best.puzzle;
    // The path's end must pass each square a few times, and a rotation costs as much as the path is long.
    let effort = EFFORT.min(8 * (all.len() as u64).pow(2));
    if puzzle.first().is_none() && puzzle.last().is_none() {
        for _ in 0..RESTARTS {
            let start = *random.one_of(all);
            let Some(path) = continued(puzzle, vec![start], None, budget)? else { continue };
            let path = lengthened(puzzle, &path, effort / 4 / RESTARTS, random, budget)?;
            if path.len() > best.len() {
                best.path = path;
            }
        }
    }
    best.path = lengthened(puzzle, &best.path, effort, random, budget)?;
    Ok(())
}
