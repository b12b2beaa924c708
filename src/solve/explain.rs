//! Puts a refutation into plainer words, where there are any.

use super::weights::bottleneck;
use super::{Proof, Reason, Stop, obstacles};
use crate::board::Sentence;
use crate::budget::{Budget, GaveUp};
use crate::puzzle::Puzzle;

/// The most squares on which the weights look for a plain argument.
const MAX_AREA: u64 = 1 << 16;

/// The same proof with the same reason, but perhaps with more to say. It does so much `work` at most.
pub fn explain(puzzle: &Puzzle, proof: Proof, work: u64, budget: &Budget) -> Result<Proof, GaveUp> {
    // The colours of a large plain rectangle are all that is wrong with it.
    let is_roomy = puzzle.is_plain() && puzzle.size().area() > 9;
    let (detail, squares) = match (proof.reason, puzzle.first().zip(puzzle.last())) {
        (Reason::Parity { .. }, _) if !is_roomy => match obstacles::connected(puzzle, budget) {
            Err(Stop::NoTour(cut_off)) => {
                let squares = cut_off.squares().to_vec();
                (proof.detail.and(" Nor is that all. ").and(cut_off.detail), squares)
            }
            Err(Stop::GaveUp) => return Err(GaveUp),
            Ok(_) => return Ok(proof),
        },
        (Reason::Exhausted, Some((first, last)))
            if puzzle.closed && !puzzle.board.joins(first, last) =>
        {
            let text = "A closed tour ends one move from its start, but no move leads from @ to @.";
            (Sentence::new(text, [last, first]), vec![first, last])
        }
        (Reason::Exhausted, _)
            if proof.squares().is_empty() && puzzle.size().area() <= MAX_AREA =>
        {
            let Some(argument) = budget.within(work, || bottleneck(puzzle, budget))?.flatten()
            else {
                return Ok(proof);
            };
            argument
        }
        _ => return Ok(proof),
    };
    Ok(Proof::new(proof.reason, detail).showing(squares))
}
