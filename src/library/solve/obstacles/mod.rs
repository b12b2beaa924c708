//! The cheap proofs that there is no tour, in the order in which they are tried.

mod components;
mod dead_ends;
mod parity;
mod shape;

pub use components::{Colours, components};

use super::graph::Graph;
use super::{Proof, Stop};
use crate::library::board::{Sentence, Size, Square};
use crate::library::budget::Budget;
use crate::library::puzzle::Puzzle;

/// The puzzle's graph and its two colours, if it has any, unless a cheap proof refutes it.
pub fn check(puzzle: &Puzzle, budget: &Budget) -> Result<(Graph, Option<Colours>), Stop> {
    by_arithmetic(puzzle)?;
    if is_roomy_rectangle(puzzle) {
        return Ok((Graph::new(puzzle, budget)?, Some(chequered(puzzle))));
    }
    let (graph, colours) = connected(puzzle, budget)?;
    dead_ends::dead_ends(puzzle, &graph)?;
    Ok((graph, colours))
}

/// A knight reaches every square of such a board, and has two moves or more from each. So there is
/// nothing for the other proofs to find.
fn is_roomy_rectangle(puzzle: &Puzzle) -> bool {
    let Size { width, height } = puzzle.size();
    puzzle.board.is_plain()
        && puzzle.behind().is_empty()
        && width.min(height) >= 3
        && width.max(height) >= 4
}

/// The board's own colours, with room for those of the two hubs.
fn chequered(puzzle: &Puzzle) -> Colours {
    let Size { width, height } = puzzle.size();
    let mut colours = Vec::with_capacity(puzzle.size().area() as usize + 2);
    for y in 0..height {
        colours.extend((0..width).map(|x| (x + y) % 2 == 1));
    }
    colours.extend([false, false]);
    colours
}

/// Like [`check`], but refuted only if the graph falls apart.
pub fn connected(puzzle: &Puzzle, budget: &Budget) -> Result<(Graph, Option<Colours>), Stop> {
    let graph = Graph::new(puzzle, budget)?;
    let colours = components(puzzle, &graph, budget)?;
    Ok((graph, colours))
}

/// The two proofs that need no graph, and so hold at any size. They decide a plain rectangle.
pub fn by_arithmetic(puzzle: &Puzzle) -> Result<(), Proof> {
    parity::parity(puzzle)?;
    shape::shape(puzzle)
}

/// Speaks of some squares by their number and the first of them.
fn describe(count: usize, first: Square) -> Sentence {
    if count == 1 {
        Sentence::new("the square @", [first])
    } else {
        Sentence::new(format!("{count} squares, such as @"), [first])
    }
}
