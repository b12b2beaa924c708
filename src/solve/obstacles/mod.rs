//! The cheap proofs that there is no tour, in the order in which they are tried.

mod components;
mod dead_ends;
mod parity;
mod shape;

pub use components::{Colours, components};

use super::graph::Graph;
use super::{Proof, Stop};
use crate::board::{Sentence, Square};
use crate::budget::Budget;
use crate::puzzle::Puzzle;

/// The puzzle's graph and its two colours, if it has any, unless a cheap proof refutes it.
pub fn check(puzzle: &Puzzle, budget: &Budget) -> Result<(Graph, Option<Colours>), Stop> {
    by_arithmetic(puzzle)?;
    let (graph, colours) = connected(puzzle, budget)?;
    dead_ends::dead_ends(puzzle, &graph)?;
    Ok((graph, colours))
}

/// The same, but refuted only if the graph falls apart.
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
