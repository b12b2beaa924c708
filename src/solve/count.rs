//! How many tours a puzzle has, exactly.
//!
//! Enumeration is quick where there are few tours, and a sweep where the board is narrow. Neither
//! is known beforehand, so they take turns, and the first to finish has the answer.

use num_bigint::BigUint;

use super::search::{Enumeration, Search};
use super::sweep::Sweep;
use super::{Budget, GaveUp, Stop};
use crate::puzzle::Puzzle;

/// The work of an enumeration's turn, and of a sweep's. A sweep reaches much further when it suits.
const TURNS: (u64, u64) = (20_000, 200_000);
/// Enumeration's last turn, when the sweep has run out of memory. About a second.
const LAST_TURN: u64 = 30_000_000;

pub struct Count {
    /// Different lists of moves.
    pub tours: BigUint,
    /// The same, ignoring start and direction, where the puzzle fixes neither.
    pub cycles: Option<BigUint>,
}

pub fn count(puzzle: &Puzzle, max_bytes: usize, budget: &Budget) -> Result<Count, GaveUp> {
    let tours = match Stop::unless_refuted(Search::solved(puzzle, None, budget))? {
        Some((search, _)) => search.tours_per_path() * paths(search, max_bytes, budget)?,
        None => BigUint::ZERO,
    };
    let starts = if puzzle.start.is_some() { 1 } else { puzzle.length };
    let cycles = (puzzle.closed && puzzle.has_only_start()).then(|| &tours / (2 * starts));
    Ok(Count { tours, cycles })
}

fn paths(search: Search, max_bytes: usize, budget: &Budget) -> Result<BigUint, GaveUp> {
    let mut sweep = search.sweepable().and_then(|edges| Sweep::counting(edges, max_bytes));
    let mut enumeration = Enumeration::new(search);
    let mut enumerate =
        |work| enumeration.advance(budget.spent() + work).map(|n| n.map(BigUint::from));
    loop {
        if let Some(count) = enumerate(TURNS.0)? {
            return Ok(count);
        }
        match sweep.as_mut().map(|sweep| sweep.advance(budget.spent() + TURNS.1, budget)) {
            None | Some(Ok(None)) => {}
            Some(Ok(Some(count))) => return Ok(count),
            Some(Err(GaveUp::Memory)) => break,
            Some(Err(reason)) => return Err(reason),
        }
    }
    drop(sweep);
    enumerate(LAST_TURN)?.ok_or(GaveUp::Memory)
}
