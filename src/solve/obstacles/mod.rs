//! The cheap proofs that there is no tour, in the order in which they are tried.

mod components;
mod dead_ends;
mod parity;
mod shape;

pub use components::{Colours, components};
pub use dead_ends::dead_ends;

use super::Proof;
use crate::puzzle::{Puzzle, Square};

/// The most squares that a proof shows.
const WITNESSES: usize = 16;

/// The two proofs that need no graph, and so hold at any size. They decide a plain rectangle.
pub fn by_arithmetic(puzzle: &Puzzle) -> Result<(), Proof> {
    parity::parity(puzzle)?;
    shape::shape(puzzle)
}

fn describe(count: usize, first: Square) -> String {
    match count {
        1 => format!("the square {first}"),
        _ => format!("{count} squares, such as {first}"),
    }
}
