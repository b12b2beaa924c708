//! A new puzzle with exactly one solution.
//!
//! The generator is the solver run backwards. Numbers and orders are made by [`thinning`] a whole tour's clues,
//! and shapes by [`carving`] the board. Either keeps only what a level's rules solve, which shows that there
//! is no second solution. A try may come out easier than was asked, so there are several.

mod carving;
mod options;
mod thinning;

use xxhash_rust::xxh64::xxh64;

use carving::Carver;
pub use options::{LevelKind, LevelOptions};

use super::Error;
use crate::budget::{Budget, GaveUp};
use crate::puzzle::{Invalid, Puzzle};
use crate::solve::{Difficulty, Graded, Random, Rules, Walkthrough, odds};
use crate::tour::Tour;

/// The work after which no further try begins: about a second's.
const TRYING_WORK: u64 = 25_000_000;
/// How many tours are thinned, at most.
const MAX_THINNINGS: u64 = 40;
/// The most changes to a shape, for each pair of squares. A tiny board has only so many shapes.
const CARVINGS_A_PAIR: u64 = 12;

/// What [`generate`] made.
///
/// With serde it is the service's reply to `/generate`. Loading checks that the solution is right and
/// the only one, and that the difficulty is true. It works out the odds and any steps again.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// The board, with every given step as a clue. An order or a shape has a start, an end and waypoints
    /// instead, which begin with the one and finish with the other.
    pub puzzle: Puzzle,
    /// Its only tour.
    pub solution: Tour,
    /// As [`rate`](crate::rate) gives it. It may be easier than was asked, as on a tiny board.
    pub difficulty: Difficulty,
    /// As in a [`Rating`](crate::Rating): a finer measure than the difficulty, in decimal digits.
    pub odds: String,
    /// Every hint, if they were asked for.
    pub steps: Option<Walkthrough>,
}

impl Level {
    /// A puzzle as a level without its steps, if the rules solve it.
    pub(crate) fn graded(puzzle: Puzzle, budget: &Budget) -> Result<Option<Self>, GaveUp> {
        let Some(rules) = Rules::of(&puzzle) else { return Ok(None) };
        let Some(Graded { difficulty, solution }) = rules.grade(&puzzle, budget)? else {
            return Ok(None);
        };
        let odds = odds(&puzzle, &solution).to_string();
        let solution = Tour::through(&puzzle, &solution);
        Ok(Some(Self { puzzle, solution, difficulty, odds, steps: None }))
    }

    pub(crate) fn add_steps(&mut self, budget: &Budget) -> Result<(), GaveUp> {
        if let Some(rules) = Rules::of(&self.puzzle) {
            let solution: Vec<_> = self.solution.iter().collect();
            self.steps = Some(rules.walkthrough(&solution, usize::MAX, budget)?);
        }
        Ok(())
    }
}

/// Makes a number puzzle on up to 900 squares. Its clues are the first and the last step, those
/// that `shape` gives, and others of which none can be spared at this difficulty.
///
/// ```
/// use knight_tour::{Budget, Difficulty, Puzzle, generate, rate};
///
/// let budget = Budget::unlimited();
/// let level = generate(&Puzzle::builder(6, 6).build()?, Difficulty::Hard, 7, &budget)?;
/// assert_eq!(rate(&level.puzzle, &budget)?.difficulty, Some(Difficulty::Hard));
/// # Ok::<(), knight_tour::Error>(())
/// ```
pub fn generate(
    shape: &Puzzle,
    difficulty: Difficulty,
    seed: u64,
    budget: &Budget,
) -> Result<Level, Error> {
    generate_level(shape, &LevelOptions::default().difficulty(difficulty).seed(seed), budget)
}

/// Makes a level of any kind on up to 900 squares: the hardest that a fixed effort finds, up to the
/// difficulty that is asked for.
///
/// ```
/// use knight_tour::{Budget, LevelKind, LevelOptions, Piece, Puzzle, Symmetry, generate_level};
///
/// let board = Puzzle::builder(7, 7).piece(Piece::Wazir).build()?;
/// let zip = LevelOptions::default().kind(LevelKind::Order).symmetry(Symmetry::HalfTurn).steps(true);
/// let level = generate_level(&board, &zip, &Budget::unlimited())?;
/// assert_eq!(level.puzzle.waypoints().first(), Some(&level.solution.start()));
/// # Ok::<(), knight_tour::Error>(())
/// ```
pub fn generate_level(
    board: &Puzzle,
    options: &LevelOptions,
    budget: &Budget,
) -> Result<Level, Error> {
    options.check(board)?;
    let options = &options.difficulty(options.difficulty.min(Difficulty::Hard));
    // Else a day's easy level would give away the solution of its hard one.
    let mut random =
        Random::new(xxh64(&[options.kind as u8, options.difficulty as u8], options.seed));
    let hardest = if options.kind == LevelKind::Shape {
        let mut carver = Carver::new(board, options, budget);
        let tries = CARVINGS_A_PAIR * board.length().pow(2);
        hardest_of(tries, options.difficulty, budget, || Ok(carver.change(&mut random)?))?
    } else {
        hardest_of(MAX_THINNINGS, options.difficulty, budget, || {
            Ok(Some(thinning::thin_a_tour(board, options, &mut random, budget)?))
        })?
    };
    let mut level = hardest.ok_or_else(|| {
        let detail = "No shape was found, which does not prove that there is none. Try another seed, \
            a higher difficulty, no symmetry, a smaller board, or a piece with fewer moves.";
        Invalid::new(detail).at("kind")
    })?;
    if options.steps {
        level.add_steps(budget)?;
    }
    Ok(level)
}

/// Tries until a level is as hard as `wanted`, or the effort is spent. A try may give no puzzle.
fn hardest_of(
    max_tries: u64,
    wanted: Difficulty,
    budget: &Budget,
    mut try_once: impl FnMut() -> Result<Option<Puzzle>, Error>,
) -> Result<Option<Level>, Error> {
    let until = budget.spent() + TRYING_WORK;
    let mut hardest: Option<Level> = None;
    for _ in 0..max_tries {
        if let Some(puzzle) = try_once()?
            && let Some(level) = Level::graded(puzzle, budget)?
            && hardest.as_ref().is_none_or(|hardest| level.difficulty > hardest.difficulty)
        {
            hardest = Some(level);
        }
        let is_hard_enough = hardest.as_ref().is_some_and(|level| level.difficulty >= wanted);
        if is_hard_enough || budget.spent() > until {
            break;
        }
    }
    Ok(hardest)
}
