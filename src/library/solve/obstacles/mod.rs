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

/// Tries the cheap proofs. If none applies, returns the puzzle's graph, and its two-colouring if it has
/// one.
pub fn check(puzzle: &Puzzle, budget: &Budget) -> Result<(Graph, Option<Colours>), Stop> {
    by_arithmetic(puzzle)?;
    if is_roomy_rectangle(puzzle) {
        return Ok((Graph::new(puzzle, budget)?, Some(chequered(puzzle))));
    }
    let (graph, colours) = connected(puzzle, budget)?;
    dead_ends::dead_ends(puzzle, &graph)?;
    Ok((graph, colours))
}

/// Says whether the puzzle is a plain knight's rectangle of at least 3×4, with no move played. Every square
/// of such a board is reachable and has two moves or more, so the graph proofs would find nothing.
fn is_roomy_rectangle(puzzle: &Puzzle) -> bool {
    let Size { width, height } = puzzle.size();
    puzzle.board.is_plain()
        && puzzle.behind().is_empty()
        && width.min(height) >= 3
        && width.max(height) >= 4
}

/// Returns the chessboard colouring, with two more entries for the graph's source and sink.
fn chequered(puzzle: &Puzzle) -> Colours {
    let Size { width, height } = puzzle.size();
    let mut colours = Vec::with_capacity(puzzle.size().area() as usize + 2);
    for y in 0..height {
        colours.extend((0..width).map(|x| (x + y) % 2 == 1));
    }
    colours.extend([false, false]);
    colours
}

/// Returns the puzzle's graph and any two-colouring, or a proof that the graph is disconnected.
pub fn connected(puzzle: &Puzzle, budget: &Budget) -> Result<(Graph, Option<Colours>), Stop> {
    let graph = Graph::new(puzzle, budget)?;
    let colours = components(puzzle, &graph, budget)?;
    Ok((graph, colours))
}

/// Tries the two proofs that need no graph, and so work at any size: parity and board shape. A plain
/// knight's rectangle that passes both has a tour.
pub fn by_arithmetic(puzzle: &Puzzle) -> Result<(), Proof> {
    parity::parity(puzzle)?;
    shape::shape(puzzle)
}

/// Describes `count` squares in words, naming only the `first`.
fn describe(count: usize, first: Square) -> Sentence {
    if count == 1 {
        Sentence::new("the square @", [first])
    } else {
        Sentence::new(format!("{count} squares, such as @"), [first])
    }
}
