//! A new puzzle with exactly one solution.

use super::{Error, find_tour};
use crate::budget::{Budget, GaveUp};
use crate::puzzle::{Clue, Invalid, Limit, Puzzle};
use crate::solve::{Deducer, Difficulty, Method, NumberPuzzle, Random};
use crate::tour::Tour;

/// The most squares of a level.
pub(crate) const MAX_GENERATED: u64 = 900;
/// How often to try for a puzzle as hard as asked.
const MAX_TRIES: usize = 40;
/// The work after which no further try begins.
const TRYING_WORK: u64 = 20_000_000;

/// What [`generate`] made.
///
/// With serde it is the service's reply to `/generate`. Loading checks that the solution is right and
/// the only one, and that the difficulty is true.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// The board, with every given step as a clue.
    pub puzzle: Puzzle,
    /// Its only tour.
    pub solution: Tour,
    /// As [`rate`](crate::rate) gives it. A tiny board may have nothing as hard as was asked.
    pub difficulty: Difficulty,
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
    shape.size().at_most(MAX_GENERATED, Limit::Question)?;
    let Puzzle { waypoints, board: _, closed: _, start: _, end: _, prefix: _, clues: _ } = shape;
    if !waypoints.is_empty() {
        let detail = "A generated puzzle has clues, and takes no waypoints.";
        return Err(Invalid::new(detail).at("waypoints").into());
    }
    let numbers = NumberPuzzle::new(shape);
    let mut random = Random::new(seed);
    let last_try_before = budget.spent() + TRYING_WORK;
    let mut hardest = try_level(shape, &numbers, difficulty, &mut random, budget)?;
    for _ in 1..MAX_TRIES {
        let is_hard_enough = hardest.difficulty >= difficulty.min(Difficulty::Hard);
        if is_hard_enough || budget.spent() > last_try_before {
            break;
        }
        let level = try_level(shape, &numbers, difficulty, &mut random, budget)?;
        if level.difficulty > hardest.difficulty {
            hardest = level;
        }
    }
    Ok(hardest)
}

/// A level from one random tour. It may come out easier than was asked.
fn try_level(
    shape: &Puzzle,
    numbers: &NumberPuzzle,
    difficulty: Difficulty,
    random: &mut Random,
    budget: &Budget,
) -> Result<Level, Error> {
    let seed = random.below(1 << 31) as u64;
    let solution = find_tour(shape, &Method::Seeded(seed), budget)?;
    let given = thinned(numbers, &solution, difficulty, random, budget)?;
    let graded = Deducer::new(numbers, &given, budget).grade()?;
    let (difficulty, _) = graded.expect("each clue that went can be deduced");

    let mut clues = Vec::new();
    for (step, place) in (1..).zip(given) {
        if let Some(place) = place {
            clues.push(Clue { square: numbers.squares[place], step });
        }
    }
    let puzzle = Puzzle { closed: shape.closed, clues, ..Puzzle::bare(shape.board.clone()) };
    Ok(Level { puzzle, solution, difficulty })
}

/// The solver run backwards. A clue can go if the rules find it again from the others, since
/// everything followed from those and it. That also shows that there is no second solution.
fn thinned(
    numbers: &NumberPuzzle,
    solution: &Tour,
    level: Difficulty,
    random: &mut Random,
    budget: &Budget,
) -> Result<Vec<Option<usize>>, GaveUp> {
    let mut given: Vec<_> = solution.iter().map(|square| Some(numbers.place(square))).collect();
    for step in random.shuffled((1..given.len() - 1).filter(|&step| numbers.given[step].is_none()))
    {
        let square = given[step].take();
        budget.spend(given.len() / 2)?;
        if !Deducer::new(numbers, &given, budget).solves(level, Some(step))? {
            given[step] = square;
        }
    }
    Ok(given)
}
