//! A knight's tour, or a proof that there is none, for any board.
//!
//! ```
//! use std::time::Duration;
//! use knight_tour::{Outcome, Puzzle, Square, solve, verify};
//!
//! let puzzle = Puzzle::builder(8, 8).start(Square::new(4, 4)).closed(true).build()?;
//! let Outcome::Tour(tour) = solve(&puzzle, Duration::from_secs(10)) else { panic!() };
//! assert_eq!(tour.step_at(Square::new(4, 4)), Some(1));
//!
//! let mut moves = Vec::new();
//! tour.for_each(|square| moves.push(square));
//! assert!(verify(&puzzle, &moves).is_ok());
//!
//! let odd = Puzzle::builder(7, 7).closed(true).build()?;
//! let Outcome::NoTour(proof) = solve(&odd, Duration::from_secs(10)) else { panic!() };
//! assert_eq!(proof.reason(), "parity");
//! # Ok::<(), knight_tour::Invalid>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

// Each module uses only those above it.
mod puzzle;

mod tour;

mod solve;

mod render;

/// For the binary and the tests only. It may change in any release.
#[doc(hidden)]
pub mod http;

use std::time::{Duration, Instant};

pub use puzzle::{Invalid, Puzzle, PuzzleBuilder, Square};
pub use solve::Proof;
pub use tour::Tour;
pub use tour::verify::Fault;

/// The three ways in which a solve can end.
#[derive(Clone, Debug)]
#[must_use]
pub enum Outcome {
    /// A tour that solves the puzzle.
    Tour(Tour),
    /// It is proved that there is none.
    NoTour(Proof),
    /// The time ran out, which says nothing about whether a tour exists.
    TimedOut,
}

/// Solves a puzzle on this thread. Within one release, a puzzle always gets the same tour.
pub fn solve(puzzle: &Puzzle, timeout: Duration) -> Outcome {
    let budget = solve::Budget::new(Instant::now().checked_add(timeout), Default::default());
    match solve::solve(puzzle, &solve::Method::Auto, &budget) {
        Ok(tour) => Outcome::Tour(tour),
        Err(solve::Stop::NoTour(proof)) => Outcome::NoTour(proof),
        Err(solve::Stop::GaveUp(_)) => Outcome::TimedOut,
    }
}

/// Checks that `moves` solve the puzzle. A closed tour may repeat its first square at the end.
///
/// # Errors
/// The first fault, if they don't.
pub fn verify(puzzle: &Puzzle, moves: &[Square]) -> Result<(), Fault> {
    tour::verify::check(puzzle, moves).map(drop)
}
