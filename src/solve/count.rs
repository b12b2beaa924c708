//! How many tours a puzzle has, exactly.
//!
//! Enumeration is quick where there are few tours, and a sweep where the board is narrow. Neither
//! is known beforehand, so they take turns, and the first to finish has the answer.

use num_bigint::BigUint;

use super::Stop;
use super::search::{Enumeration, Search, split_by_start};
use super::sweep::{Sweep, SweepProgress};
use crate::budget::{Budget, GaveUp};
use crate::puzzle::Puzzle;

/// The work of an enumeration's turn.
const ENUMERATION_TURN: u64 = 20_000;
/// A sweep reaches much further when it suits, so its turn is longer.
const SWEEP_TURN: u64 = 200_000;
/// The work that an enumeration still gets when the sweep has run out of memory. About a second.
const LAST_CHANCE: u64 = 30_000_000;
/// The work after which an enumeration may be judged hopeless.
const FAIR_TRY: u64 = 5_000_000;

/// Why there is no count. In the first two cases, the tours are also too many to list.
pub enum Uncounted {
    /// A sweep would need more memory than it may have.
    OutOfMemory,
    /// The board is too broad for any sweep, or has conditions that a sweep can't heed.
    NoSweep,
    GaveUp,
}

impl From<GaveUp> for Uncounted {
    fn from(_: GaveUp) -> Self {
        Self::GaveUp
    }
}

pub fn count(puzzle: &Puzzle, max_bytes: usize, budget: &Budget) -> Result<BigUint, Uncounted> {
    let Some((search, _)) = Stop::unless_refuted(Search::solved(puzzle, None, budget))? else {
        return Ok(BigUint::ZERO);
    };
    if let Some(starts) = split_by_start(puzzle) {
        return starts.map(|start| count(&start, max_bytes, budget)).sum();
    }
    let tours_per_path = search.tours_per_path();
    Ok(count_paths(search, max_bytes, budget)? * tours_per_path)
}

pub fn count_paths(
    search: Search,
    max_bytes: usize,
    budget: &Budget,
) -> Result<BigUint, Uncounted> {
    let mut sweep = search.counting_plan()?.map(|plan| Sweep::new(plan, max_bytes));
    let failure = if sweep.is_some() { Uncounted::OutOfMemory } else { Uncounted::NoSweep };
    let mut enumeration = Enumeration::new(search);
    let mut enumerated = 0;
    let mut max_enumerated = u64::MAX;
    while enumerated < max_enumerated {
        budget.report(sweep.as_ref().map(Sweep::reached));
        if let Some(count) = enumeration.advance(budget.spent() + ENUMERATION_TURN)? {
            return Ok(count);
        }
        enumerated += ENUMERATION_TURN;

        if let Some(sweeping) = &mut sweep {
            match sweeping.advance(budget.spent() + SWEEP_TURN, budget)? {
                SweepProgress::Going => {}
                SweepProgress::Done(count) => return Ok(count),
                SweepProgress::OutOfMemory => {
                    sweep = None;
                    max_enumerated = enumerated + LAST_CHANCE;
                }
            }
        } else if enumerated > FAIR_TRY && enumeration.is_hopeless() {
            break;
        }
    }
    Err(failure)
}
