//! How many tours a puzzle has, exactly.
//!
//! Enumeration is quick where there are few tours, and a sweep where the board is narrow. Neither
//! is known beforehand, so they take turns, and the first to finish has the answer.

use num_bigint::BigUint;

use super::Stop;
use super::search::{Enumeration, Search, cases};
use super::sweep::{Progress, Sweep};
use crate::budget::{Budget, GaveUp};
use crate::puzzle::Puzzle;

/// The work of an enumeration's turn, and of a sweep's. A sweep reaches much further when it suits.
const TURNS: (u64, u64) = (20_000, 200_000);
/// Enumeration's last turn, when the sweep has run out of memory. About a second.
const LAST_TURN: u64 = 30_000_000;
/// The work after which an enumeration may be judged hopeless.
const FAIR_TRY: u64 = 5_000_000;

/// The number of tours, unless it is out of reach.
pub fn count(
    puzzle: &Puzzle,
    max_bytes: usize,
    budget: &Budget,
) -> Result<Option<BigUint>, GaveUp> {
    let Some((search, _)) = Stop::unless_refuted(Search::solved(puzzle, None, budget))? else {
        return Ok(Some(BigUint::ZERO));
    };
    match cases(puzzle) {
        Some(cases) => cases.map(|case| count(&case, max_bytes, budget)).sum(),
        None => {
            let each = search.tours_per_path();
            Ok(paths(search, max_bytes, budget)?.map(|paths| paths * each))
        }
    }
}

fn paths(search: Search, max_bytes: usize, budget: &Budget) -> Result<Option<BigUint>, GaveUp> {
    let mut sweep =
        search.sweepable().map_or(Ok(None), |edges| Sweep::new(edges, max_bytes, budget))?;
    let mut enumeration = Enumeration::new(search);
    let (mut enumerated, mut last_turn) = (0, u64::MAX);
    while enumerated < last_turn {
        if let Some(count) = enumeration.advance(budget.spent() + TURNS.0)? {
            return Ok(Some(count.into()));
        }
        enumerated += TURNS.0;
        match sweep
            .as_mut()
            .map(|sweep| sweep.advance(budget.spent() + TURNS.1, budget))
            .transpose()?
        {
            None if enumerated > FAIR_TRY && enumeration.is_hopeless() => break,
            None | Some(Progress::Going) => {}
            Some(Progress::Done(count)) => return Ok(Some(count)),
            Some(Progress::Full) => (sweep, last_turn) = (None, enumerated + LAST_TURN),
        }
    }
    Ok(None)
}
