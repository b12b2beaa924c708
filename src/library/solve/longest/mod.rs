//! Finds a long path, and a *bound*: a length that no path exceeds.
//!
//! The amount of work is fixed, so the path may stay shorter than the bound. Each phase can only lengthen the
//! [best path](best::Best) so far:
//!
//! 1. It takes [any path](first_path()), or proves that there is none.
//! 2. It asks the search for a tour, which would end the matter.
//! 3. It [fills](mod@fill) the board, which gives a long path and a first bound.
//!
//! A small board gets two more phases, which are slow but gain the last few squares:
//!
//! 4. [Branch and bound](mod@branch_and_bound) lowers the bound, and finds good paths on the way.
//! 5. If the path is still short of the bound, [`rotations`] lengthen it.

mod best;
mod branch_and_bound;
mod fill;
mod first_path;
mod matching;
mod merging;
mod roots;
mod rotations;
mod subproblem;
mod waiting;

use best::{Best, TourSearch};
use branch_and_bound::branch_and_bound;
use fill::{fill, is_reachable};
use first_path::first_path;
use rotations::lengthened;

use super::{Proof, Random, Reason, Stop};
use crate::library::board::{Sentence, Square};
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::{MAX_SMALL_AREA, Puzzle};

/// The work for the tour search and the branch and bound together. The rotations get as much again.
const EFFORT: u64 = 12_000_000;
/// The further work that the tour search gets for each square.
const SEARCH_WORK_PER_SQUARE: u64 = 100;

/// Returns the longest path found, and a length that no path exceeds.
pub fn longest(puzzle: &Puzzle, budget: &Budget) -> Result<(Vec<Square>, usize), Stop> {
    let Some(path) = first_path(puzzle, budget)? else {
        return Err(no_path(puzzle, budget)?.into());
    };
    let mut best = Best { puzzle, path };
    let until = budget.spent() + EFFORT;

    let all = puzzle.length() as usize;
    let work = EFFORT / 2 + SEARCH_WORK_PER_SQUARE * puzzle.length();
    let mut bound = match best.search_for_tour(puzzle, work, budget)? {
        TourSearch::Found => return Ok((best.path, all)),
        TourSearch::NoTour => all - 1,
        TourSearch::Undecided => all,
    };
    bound = bound.min(fill(&mut best, budget)?);

    if best.len() < bound && puzzle.size().area() <= MAX_SMALL_AREA {
        let mut random = Random::new(0);
        bound = branch_and_bound(&mut best, bound, until, &mut random, budget)?;
        if best.len() < bound {
            // The path's end must pass each square a few times, and a rotation costs as much as the path is long.
            let work = EFFORT.min(8 * puzzle.length().pow(2));
            best.path = lengthened(puzzle, &best.path, work, &mut random, budget)?;
        }
    }
    Ok((best.path, bound))
}

fn no_path(puzzle: &Puzzle, budget: &Budget) -> Result<Proof, GaveUp> {
    if let (Some(from), Some(to)) = (puzzle.head(), puzzle.last())
        && !is_reachable(puzzle, [from, to], budget)?
    {
        let detail = Sentence::new("No moves lead from @ to @.", [from, to]);
        return Ok(Proof::new(Reason::Unreachable, detail).showing([to]));
    }
    Ok(Proof::new(Reason::Exhausted, "A complete search found no such path of any length."))
}
