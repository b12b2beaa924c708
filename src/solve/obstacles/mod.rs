//! The cheap proofs that there is no tour, in the order in which they are tried.

mod dead_ends;
mod parity;
mod parts;
mod shape;

pub use dead_ends::dead_ends;
pub use parts::{Colours, parts};

use super::Proof;
use crate::puzzle::Puzzle;

/// The most squares that a proof shows.
const WITNESSES: usize = 16;

/// The two proofs that need no graph, and so hold at any size. They decide a plain rectangle.
pub fn by_arithmetic(puzzle: &Puzzle) -> Result<(), Proof> {
    parity::parity(puzzle)?;
    shape::shape(puzzle)
}

fn squares(count: usize) -> String {
    format!("{count} square{}", if count == 1 { "" } else { "s" })
}
