//! Improves the explanation of a proof that there is no tour, where a plain argument can be found.

use super::weights::bottleneck;
use super::{Proof, Reason, Stop, obstacles};
use crate::library::board::Sentence;
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;

/// The largest board on which to look for a bottleneck: a few squares whose removal leaves too many parts.
const MAX_AREA: u64 = 1 << 16;
/// The largest plain knight's rectangle, 3×3, to check for disconnected parts. A larger one may be huge.
const MAX_PLAIN_AREA: u64 = 9;

/// Returns the proof with the same [`Reason`] and, if one is found, a better explanation. The search for a
/// bottleneck spends at most `work`.
pub fn explain(puzzle: &Puzzle, proof: Proof, work: u64, budget: &Budget) -> Result<Proof, GaveUp> {
    let better = match proof.reason {
        Reason::Parity { .. } => with_parts_cut_off(puzzle, &proof, budget)?,
        Reason::Exhausted => match ends_that_cant_close(puzzle) {
            Some(plain) => Some(plain),
            None if proof.squares().is_empty() => by_bottleneck(puzzle, work, budget)?,
            None => None,
        },
        _ => None,
    };
    Ok(better.unwrap_or(proof))
}

/// Extends a parity proof if the board is also disconnected, since fixing the colours would not be enough.
fn with_parts_cut_off(
    puzzle: &Puzzle,
    parity: &Proof,
    budget: &Budget,
) -> Result<Option<Proof>, GaveUp> {
    if puzzle.is_plain() && puzzle.size().area() > MAX_PLAIN_AREA {
        return Ok(None);
    }
    match obstacles::connected(puzzle, budget) {
        Ok(_) => Ok(None),
        Err(Stop::GaveUp) => Err(GaveUp),
        Err(Stop::NoTour(cut_off)) => {
            let detail =
                parity.detail.clone().and(" Nor is that all. ").and(cut_off.detail.clone());
            Ok(Some(Proof::new(parity.reason, detail).showing(cut_off.squares().iter().copied())))
        }
    }
}

fn ends_that_cant_close(puzzle: &Puzzle) -> Option<Proof> {
    let first = puzzle.first()?;
    let last = puzzle.last()?;
    if !puzzle.closed || puzzle.board.joins(first, last) {
        return None;
    }
    let text = "A closed tour ends one move from its start, but no move leads from @ to @.";
    Some(Proof::new(Reason::Exhausted, Sentence::new(text, [last, first])).showing([first, last]))
}

fn by_bottleneck(puzzle: &Puzzle, work: u64, budget: &Budget) -> Result<Option<Proof>, GaveUp> {
    if puzzle.size().area() > MAX_AREA {
        return Ok(None);
    }
    Ok(budget.within(work, || bottleneck(puzzle, budget))?.flatten())
}
