//! Makes a puzzle with exactly one solution.
//!
//! The generator is the solver run backwards. Levels with numbered clues or with waypoints are made by
//! [`thinning`] a whole tour's clues, and levels with holes by [`carving`] the board. Both keep only
//! puzzles that the deduction rules solve, which shows that there is no second solution. A try may come out
//! easier than was asked, so there are several.

mod carving;
mod options;
mod thinning;

use xxhash_rust::xxh64::xxh64;

use carving::Carver;
pub use options::{LevelKind, LevelOptions};

use super::{Difficulty, Graded, Random, Rules, Stop};
use crate::library::budget::Budget;
use crate::library::puzzle::Puzzle;

/// The most squares of a level, and of a puzzle whose every hint is asked for.
pub const MAX_LEVEL_AREA: u64 = 900;
/// The work after which no further try begins. It takes about a second.
const TRYING_WORK: u64 = 25_000_000;
/// How many tours are thinned, at most.
const MAX_THINNINGS: u64 = 40;
/// The most changes to a shape, per pair of squares. This ends the walk early on a tiny board with few
/// shapes.
const CARVINGS_PER_PAIR: u64 = 12;

/// Returns the hardest puzzle that a fixed effort finds, up to the difficulty that is asked for. Returns
/// `None` if it finds no puzzle, which can happen for a shape.
pub fn make_level(
    board: &Puzzle,
    options: &LevelOptions,
    budget: &Budget,
) -> Result<Option<(Puzzle, Graded)>, Stop> {
    let options = &options.difficulty(options.difficulty.min(Difficulty::Hard));
    // The difficulty changes the seed, or a day's easy level would give away the solution of its hard one.
    let mut random =
        Random::new(xxh64(&[options.kind as u8, options.difficulty as u8], options.seed));
    if options.kind == LevelKind::Shape {
        let mut carver = Carver::new(board, options, budget);
        let tries = CARVINGS_PER_PAIR * board.length().pow(2);
        hardest_of(tries, options.difficulty, budget, || Ok(carver.change(&mut random)?))
    } else {
        hardest_of(MAX_THINNINGS, options.difficulty, budget, || {
            thinning::thin_a_tour(board, options, &mut random, budget).map(Some)
        })
    }
}

/// Calls `try_once` until a puzzle is as hard as `wanted`, or the tries or the work run out. Returns the
/// hardest puzzle found.
fn hardest_of(
    max_tries: u64,
    wanted: Difficulty,
    budget: &Budget,
    mut try_once: impl FnMut() -> Result<Option<Puzzle>, Stop>,
) -> Result<Option<(Puzzle, Graded)>, Stop> {
    let until = budget.spent() + TRYING_WORK;
    let mut hardest: Option<(Puzzle, Graded)> = None;
    for _ in 0..max_tries {
        if let Some(puzzle) = try_once()?
            && let Some(rules) = Rules::of(&puzzle)
            && let Some(graded) = rules.grade(&puzzle, budget)?
            && hardest.as_ref().is_none_or(|(_, hardest)| graded.difficulty > hardest.difficulty)
        {
            hardest = Some((puzzle, graded));
        }
        let is_hard_enough =
            hardest.as_ref().is_some_and(|(_, graded)| graded.difficulty >= wanted);
        if is_hard_enough || budget.spent() > until {
            break;
        }
    }
    Ok(hardest)
}
