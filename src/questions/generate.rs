//! A new puzzle with exactly one solution.

use super::{Error, find_tour};
use crate::budget::{Budget, GaveUp};
use crate::puzzle::{Clue, Invalid, Limit, Puzzle};
use crate::solve::{Deducer, Difficulty, Ground, Method, Random};
use crate::tour::Tour;

pub(crate) const MAX_GENERATED: u64 = 900;
/// How often to try for a puzzle as hard as asked, and the work after which to stop trying.
const TRIES: (usize, u64) = (40, 20_000_000);

/// What [`generate`] made.
#[derive(Clone, Debug)]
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
    let Puzzle { board, closed, waypoints, start: _, end: _, prefix: _, clues: _ } = shape;
    if !waypoints.is_empty() {
        return Err(Invalid::new("A generated puzzle has clues, and takes no waypoints.")
            .at("waypoints")
            .into());
    }
    let (ground, mut random, until) =
        (Ground::new(shape), Random::new(seed), budget.spent() + TRIES.1);
    let mut best: Option<Level> = None;
    for _ in 0..TRIES.0 {
        let solution = find_tour(shape, &Method::Seeded(random.below(1 << 31) as u64), budget)?;
        let given = thinned(&ground, &solution, difficulty, &mut random, budget)?;
        let (reached, _) = Deducer::new(&ground, &given, budget)
            .grade()?
            .expect("each clue that went can be deduced");
        if best.as_ref().is_none_or(|best| best.difficulty < reached) {
            let clues = (1..)
                .zip(given)
                .filter_map(|(step, square)| Some(Clue { square: ground.squares[square?], step }));
            let (start, end, prefix, waypoints) = Default::default();
            let puzzle = Puzzle {
                board: board.clone(),
                closed: *closed,
                clues: clues.collect(),
                start,
                end,
                prefix,
                waypoints,
            };
            best = Some(Level { puzzle, solution, difficulty: reached });
        }
        if reached >= difficulty.min(Difficulty::Hard) || budget.spent() > until {
            break;
        }
    }
    Ok(best.expect("there was a try"))
}

/// The solver run backwards. A clue can go if the rules find it again from the others, since
/// everything followed from those and it. That also shows that there is no second solution.
fn thinned(
    ground: &Ground,
    solution: &Tour,
    level: Difficulty,
    random: &mut Random,
    budget: &Budget,
) -> Result<Vec<Option<usize>>, GaveUp> {
    let mut given: Vec<_> = solution.iter().map(|square| Some(ground.place(square))).collect();
    for step in random.shuffled((1..given.len() - 1).filter(|&step| ground.given[step].is_none())) {
        let square = given[step].take();
        budget.spend(given.len() / 2)?;
        if !Deducer::new(ground, &given, budget).solves(level, Some(step))? {
            given[step] = square;
        }
    }
    Ok(given)
}
