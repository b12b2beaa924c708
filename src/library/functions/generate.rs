//! Generates a puzzle with exactly one solution, called a *level*.

use super::Error;
use super::tour::{EXPLAINING, explained};
use crate::library::budget::Budget;
use crate::library::puzzle::{Invalid, Puzzle};
use crate::library::solve::{
    Difficulty, Graded, LevelOptions, Rules, Walkthrough, make_level, odds,
};
use crate::library::tour::Tour;

/// What [`generate`] made.
///
/// With serde it is the service's reply to `/generate`. Loading checks the solution, and searches for a
/// second solution for up to about a second. It trusts the saved difficulty, odds and steps.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// The puzzle. A number puzzle has every given step as a clue. An order or a shape puzzle instead
    /// has waypoints, of which the first is its start and the last is its end.
    pub puzzle: Puzzle,
    /// The puzzle's only tour.
    pub solution: Tour,
    /// The difficulty that [`rate`](crate::rate) gives. It may be easier than was asked, as on a tiny
    /// board.
    pub difficulty: Difficulty,
    /// The [odds](crate::Rating::odds) of solving by chance. They are no guide to the difficulty: an easy order
    /// may have longer odds than a hard one.
    pub odds: String,
    /// Every hint, if they were asked for.
    pub steps: Option<Walkthrough>,
}

/// Makes a number puzzle on up to 900 squares. Its clues are the first and the last step, any steps
/// that `shape` fixes, and further clues that are each needed at this difficulty.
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
    let found = explained(board, EXPLAINING, budget, || make_level(board, options, budget))?;
    let (puzzle, Graded { difficulty, solution }) = found.ok_or_else(|| none_found(options))?;
    let rules = options.steps.then(|| Rules::of(&puzzle)).flatten();
    let steps = rules.map(|rules| rules.walkthrough(&solution, usize::MAX, budget)).transpose()?;
    let odds = odds(&puzzle, &solution).to_string();
    Ok(Level { solution: Tour::through(&puzzle, &solution), puzzle, difficulty, odds, steps })
}

fn none_found(options: &LevelOptions) -> Invalid {
    if options.new_walls > 0 {
        let detail = "No room was found for that many new walls, with a tour left between them.";
        let advice = "Try fewer, no symmetry, or another seed.";
        return Invalid::new(detail)
            .mended_by(&["new_walls", "symmetry", "seed"], advice)
            .at("new_walls");
    }
    let detail = "No shape was found, which does not prove that there is none.";
    let advice = "Try another seed, a higher difficulty, no symmetry, a smaller board, or a piece with fewer moves.";
    Invalid::new(detail)
        .mended_by(&["seed", "difficulty", "symmetry", "width", "piece"], advice)
        .at("kind")
}
