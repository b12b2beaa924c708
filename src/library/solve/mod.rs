//! Answers a puzzle: with a tour, with a proof that there is none, or by giving up.

mod augmenting;
mod backtrack;
mod best;
mod bits;
mod count;
mod cover;
mod deduction;
mod edges;
mod explain;
mod fold;
mod graph;
mod levels;
mod longest;
mod obstacles;
mod proof;
mod random;
mod rectangle;
mod seam;
mod search;
mod shrink;
mod shuffle;
mod starts;
mod sweep;
mod textbook;
mod union_find;
mod weights;
mod zones;

pub use backtrack::tours;
pub use best::{Goal, best};
pub use count::{Uncounted, count};
pub use deduction::{Deduction, Difficulty, Graded, MoveDeduction, Rules, Walkthrough, odds};
pub use deduction::{MoveDeducer, MovePuzzle, NumberPuzzle, StepDeducer};
pub use explain::explain;
pub use fold::{count_symmetric, moves_nothing, symmetric_tour};
pub use graph::Node;
pub use levels::{LevelKind, LevelOptions, MAX_LEVEL_AREA, make_level};
pub use longest::longest;
pub use obstacles::by_arithmetic;
pub use proof::{Proof, Reason};
pub use random::Random;
pub use search::{Search, split_by_start};
pub use shrink::shrink;
pub use starts::Starts;
pub use textbook::{Ending, Program, TextbookRun, Trace};
pub use weights::{Certified, certificate};

use crate::library::board::Delta;
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;
use crate::library::tour::{Path, Tour, verify};

/// Up to this many squares, [`Method::Auto`] gives the tour that plain backtracking finds first.
const TEXTBOOK_AREA: u64 = 25;
/// Up to this length, a seeded tour is played move by move at random. Longer tours are so numerous that
/// seeding the search gives enough variety.
const SHUFFLED_LENGTH: u64 = 60;
/// A debug build verifies each tour of up to this length.
const CHECKED_LENGTH: u64 = 1 << 20;

/// Which of a puzzle's tours to give.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Method {
    /// Whichever tour is quickest to find.
    #[default]
    Auto,
    /// An irregular tour, picked by the seed.
    Seeded(u64),
    /// The first tour that plain backtracking finds when it tries the piece's moves in the given order, by
    /// default `[dx,dy]` descending. The board may have up to 2,500 squares.
    Backtracking(Option<Vec<Delta>>),
}

/// Why there is no tour to give. The two cases must never be confused.
#[derive(Debug)]
pub enum Stop {
    NoTour(Proof),
    GaveUp,
}

impl Stop {
    /// Turns a proof that there is no tour into `Ok(None)`, so that only giving up is an error.
    pub fn unless_refuted<T>(result: Result<T, Self>) -> Result<Option<T>, GaveUp> {
        match result {
            Ok(value) => Ok(Some(value)),
            Err(Self::NoTour(_)) => Ok(None),
            Err(Self::GaveUp) => Err(GaveUp),
        }
    }
}

impl From<Proof> for Stop {
    fn from(proof: Proof) -> Self {
        Self::NoTour(proof)
    }
}

impl From<GaveUp> for Stop {
    fn from(_: GaveUp) -> Self {
        Self::GaveUp
    }
}

/// Finds a tour by the given method, or proves that there is none, unless the budget runs out.
pub fn solve(puzzle: &Puzzle, method: &Method, budget: &Budget) -> Result<Tour, Stop> {
    let path = match method {
        Method::Backtracking(order) => {
            first_path(puzzle, order.as_deref().unwrap_or(puzzle.board.moves()), budget)?
        }
        Method::Seeded(seed) if puzzle.length() <= SHUFFLED_LENGTH => {
            Path::listed(puzzle.size(), &shuffle::shuffled(puzzle, *seed, budget)?)
        }
        Method::Seeded(seed) => search_path(puzzle, Some(*seed), budget)?,
        Method::Auto if puzzle.size().area() <= TEXTBOOK_AREA => {
            first_path(puzzle, puzzle.board.moves(), budget)?
        }
        Method::Auto if puzzle.is_plain() => {
            obstacles::by_arithmetic(puzzle)?;
            rectangle::rectangle(puzzle, budget)?
        }
        Method::Auto => search_path(puzzle, None, budget)?,
    };
    let tour = Tour::new(puzzle, path);
    if cfg!(debug_assertions) && tour.length() <= CHECKED_LENGTH {
        assert_eq!(verify::check(puzzle, &tour.squares(0..tour.length())), Ok(tour.is_closed()));
    }
    Ok(tour)
}

fn search_path(puzzle: &Puzzle, seed: Option<u64>, budget: &Budget) -> Result<Path, Stop> {
    // The search is dropped first, so that it and the `Path` are never in memory together.
    let (_, tour) = Search::solved(puzzle, seed, budget)?;
    Ok(Path::listed(puzzle.size(), &tour))
}

fn first_path(puzzle: &Puzzle, order: &[Delta], budget: &Budget) -> Result<Path, Stop> {
    let first = tours(puzzle, order, None, 1, budget)?.pop();
    Ok(Path::listed(puzzle.size(), &first.expect("a puzzle that has a tour has a first one")))
}
