//! How many tours a puzzle has, exactly.
//!
//! Enumeration is quick where there are few tours, and a sweep where the board is narrow. Neither
//! is known beforehand, so they take turns, and the first to finish has the answer.

use num_bigint::BigUint;

use super::Stop;
use super::search::{Enumeration, Search, split_by_start};
use super::sweep::{Sweep, SweepProgress};
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;

/// The work of an enumeration's first turn. It doubles up to the longest, so that a small count stays quick.
const FIRST_TURN: u64 = 1_000;
const LONGEST_TURN: u64 = 20_000;
/// A sweep reaches much further when it suits, so its turns are so many times as long.
const SWEEP_SHARE: u64 = 10;
/// With no more nodes in its frontier, a sweep is done about as soon as the search could show that there is no tour.
const NARROW: usize = 10;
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
    if let Some(starts) = split_by_start(puzzle) {
        // One search may show that no start is worth counting.
        if Stop::unless_refuted(Search::solved(puzzle, None, budget))?.is_none() {
            return Ok(BigUint::ZERO);
        }
        return starts.map(|start| count(&start, max_bytes, budget)).sum();
    }
    let Some(search) = Stop::unless_refuted(Search::new(puzzle, None, budget))? else {
        return Ok(BigUint::ZERO);
    };
    let tours_per_path = search.tours_per_path();
    Ok(count_paths(search, max_bytes, budget)? * tours_per_path)
}

pub fn count_paths(
    mut search: Search,
    max_bytes: usize,
    budget: &Budget,
) -> Result<BigUint, Uncounted> {
    let plan = search.counting_plan()?;
    let is_narrow = plan.as_ref().is_some_and(|plan| plan.breadth() <= NARROW);
    if !is_narrow && search.solve()?.is_none() {
        return Ok(BigUint::ZERO);
    }
    let mut sweep = plan.map(|plan| Sweep::new(plan, max_bytes));
    let failure = if sweep.is_some() { Uncounted::OutOfMemory } else { Uncounted::NoSweep };
    let mut enumeration = Enumeration::new(search);
    let mut enumerated = 0;
    let mut max_enumerated = u64::MAX;
    let mut turn = FIRST_TURN;
    while enumerated < max_enumerated {
        budget.report(sweep.as_ref().map(Sweep::reached));
        if let Some(count) = enumeration.advance(budget.spent() + turn)? {
            return Ok(count);
        }
        enumerated += turn;

        if let Some(sweeping) = &mut sweep {
            match sweeping.advance(budget.spent() + SWEEP_SHARE * turn, budget)? {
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
        turn = LONGEST_TURN.min(2 * turn);
    }
    Err(failure)
}
