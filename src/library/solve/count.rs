//! Counts a puzzle's tours exactly.
//!
//! An [`Enumeration`] visits every tour, which is quick if there are few. A [`Sweep`] counts by dynamic
//! programming, which is quick if the board is narrow. There is no telling beforehand which will be
//! quicker, so they take turns, and the first to finish gives the answer.

use num_bigint::BigUint;

use super::Stop;
use super::search::{Enumeration, Search, split_by_start};
use super::sweep::{Sweep, SweepProgress};
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;

/// The work of the enumeration's first turn, short so that a small count stays quick. Each turn is twice
/// the last, up to [`LONGEST_TURN`].
const FIRST_TURN: u64 = 1_000;
const LONGEST_TURN: u64 = 20_000;
/// How many times longer a sweep's turn is than the enumeration's. Where a sweep works, it counts far more.
const SWEEP_SHARE: u64 = 10;
/// Up to this frontier size, the count skips the search for a first tour: the sweep is about as quick.
const NARROW: usize = 10;
/// The work that an enumeration still gets when the sweep has run out of memory. About a second.
const LAST_CHANCE: u64 = 30_000_000;
/// The work after which an enumeration may be judged hopeless.
const FAIR_TRY: u64 = 5_000_000;

/// Why there is no count. With `OutOfMemory` and `NoSweep`, the tours were also too many to enumerate.
pub enum Uncounted {
    /// A sweep would need more memory than it may have.
    OutOfMemory,
    /// The board is too broad for any sweep, or has conditions that a sweep can't enforce.
    NoSweep,
    GaveUp,
}

impl From<GaveUp> for Uncounted {
    fn from(_: GaveUp) -> Self {
        Self::GaveUp
    }
}

/// Counts the puzzle's tours, with at most `max_bytes` of memory for the sweep.
pub fn count(puzzle: &Puzzle, max_bytes: usize, budget: &Budget) -> Result<BigUint, Uncounted> {
    if let Some(starts) = split_by_start(puzzle) {
        // If the whole puzzle has no tour, one search saves a count for each start.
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

/// Counts the paths of a search. Each may stand for several tours: see [`Search::tours_per_path`].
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
