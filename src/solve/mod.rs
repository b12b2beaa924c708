//! Answers a puzzle: with a tour, with a proof that there is none, or by giving up.

mod backtrack;
mod budget;
mod count;
mod edges;
mod graph;
mod hint;
mod obstacles;
mod proof;
mod rectangle;
mod search;
mod sweep;

pub use backtrack::tours;
pub use budget::{Budget, GaveUp};
pub use count::count;
pub use hint::hint;
pub use proof::{Proof, Reason};
use search::Search;

use crate::puzzle::{Delta, Puzzle};
use crate::tour::{Path, Tour};

/// Up to this many squares, `auto` promises the tour that plain backtracking finds first.
const TEXTBOOK_AREA: u64 = 25;

/// Which of a puzzle's tours to give.
#[derive(Clone, Debug)]
pub enum Method {
    /// Whichever is quickest to find.
    Auto,
    /// An irregular one, picked by the seed.
    Seeded(u64),
    /// The first that plain backtracking finds when it tries the moves in this order.
    Backtracking(Vec<Delta>),
}

/// Why there is no tour to give. The two cases must never be confused.
#[derive(Debug)]
pub enum Stop {
    NoTour(Proof),
    GaveUp(GaveUp),
}

impl Stop {
    /// For callers to whom "no tour" is an answer like any other.
    pub fn unless_refuted<T>(result: Result<T, Self>) -> Result<Option<T>, GaveUp> {
        match result {
            Ok(value) => Ok(Some(value)),
            Err(Self::NoTour(_)) => Ok(None),
            Err(Self::GaveUp(reason)) => Err(reason),
        }
    }
}

impl From<Proof> for Stop {
    fn from(proof: Proof) -> Self {
        Self::NoTour(proof)
    }
}

impl From<GaveUp> for Stop {
    fn from(reason: GaveUp) -> Self {
        Self::GaveUp(reason)
    }
}

pub fn solve(puzzle: &Puzzle, method: &Method, budget: &Budget) -> Result<Tour, Stop> {
    let path = match method {
        Method::Backtracking(order) => first_path(puzzle, order, budget)?,
        Method::Seeded(seed) => search_path(puzzle, Some(*seed), budget)?,
        Method::Auto if puzzle.size.area() <= TEXTBOOK_AREA => {
            first_path(puzzle, puzzle.piece.moves(), budget)?
        }
        Method::Auto if puzzle.is_plain() => {
            obstacles::by_arithmetic(puzzle)?;
            rectangle::rectangle(puzzle, budget)?
        }
        Method::Auto => search_path(puzzle, None, budget)?,
    };
    Ok(Tour::new(puzzle, path))
}

fn search_path(puzzle: &Puzzle, seed: Option<u64>, budget: &Budget) -> Result<Path, Stop> {
    // The search is let go first, so that it and the path are never in memory together.
    let (_, tour) = Search::solved(puzzle, seed, budget)?;
    Ok(Path::listed(puzzle.size, &tour))
}

fn first_path(puzzle: &Puzzle, order: &[Delta], budget: &Budget) -> Result<Path, Stop> {
    let first = tours(puzzle, order, None, 1, budget)?.pop();
    Ok(Path::listed(puzzle.size, &first.expect("a puzzle that has a tour has a first one")))
}
