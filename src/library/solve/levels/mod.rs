//! Makes a puzzle with exactly one solution.
//!
//! The generator is the solver run backwards. Levels with numbered clues or with waypoints are made by
//! [`thinning`] a whole tour's clues, and levels with holes by [`carving`] the board. Both keep only
//! puzzles that the deduction rules solve, which shows that there is no second solution. A try may come out
//! easier than was asked, so there are several. An order may get new walls by [`walling`] first.

mod carving;
mod options;
mod thinning;
mod walling;

use std::cmp::Reverse;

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
/// The work, per square, after which a level that is hard enough is taken even if it has needless walls.
const CHOOSING_WORK_PER_SQUARE: u64 = 8_000;
/// How many tours are thinned, at most.
const MAX_THINNINGS: u64 = 40;
/// The most changes to a shape, per pair of squares. This ends the walk early on a tiny board with few
/// shapes.
const CARVINGS_PER_PAIR: u64 = 12;

/// Returns the hardest puzzle that a fixed effort finds, up to the difficulty that is asked for. Returns
/// `None` if it finds no puzzle, which can happen for a shape, or with new walls.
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
        return best_of(tries, options.difficulty, budget, || {
            Ok(carver.change(&mut random)?.map(|puzzle| Try { puzzle, needless_runs: 0 }))
        });
    }
    best_of(MAX_THINNINGS, options.difficulty, budget, || {
        let Some(runs) = walling::new_walls(board, options, &mut random, budget)? else {
            return Ok(None);
        };
        let puzzle = thinning::thin_a_tour(&runs.added_to(board), options, &mut random, budget)?;
        let needless_runs = runs.needless(&puzzle, board, options.difficulty, budget)?;
        Ok(Some(Try { puzzle, needless_runs }))
    })
}

/// A puzzle that may become the level.
struct Try {
    puzzle: Puzzle,
    /// How many runs of its new walls it would be solved without.
    needless_runs: usize,
}

/// Calls `try_once` until a puzzle is as hard as `wanted` and needs all its new walls, or the tries or the work
/// run out. Returns the hardest puzzle found, and of those the one with the fewest needless walls.
fn best_of(
    max_tries: u64,
    wanted: Difficulty,
    budget: &Budget,
    mut try_once: impl FnMut() -> Result<Option<Try>, Stop>,
) -> Result<Option<(Puzzle, Graded)>, Stop> {
    let began = budget.spent();
    let merit = |(tried, graded): &(Try, Graded)| (graded.difficulty, Reverse(tried.needless_runs));
    let mut best = None;
    for _ in 0..max_tries {
        if let Some(tried) = try_once()?
            && let Some(rules) = Rules::of(&tried.puzzle)
            && let Some(graded) = rules.grade(&tried.puzzle, budget)?
        {
            // Of two that are equally good, the last is taken, so the earlier goes last.
            best = [(tried, graded)].into_iter().chain(best).max_by_key(merit);
        }
        let work_allowed = match &best {
            Some((_, graded)) if graded.difficulty < wanted => TRYING_WORK,
            Some((Try { needless_runs: 0, .. }, _)) => break,
            Some((tried, _)) => CHOOSING_WORK_PER_SQUARE * tried.puzzle.length(),
            None => TRYING_WORK,
        };
        if budget.spent() - began > work_allowed {
            break;
        }
    }
    Ok(best.map(|(tried, graded)| (tried.puzzle, graded)))
}
