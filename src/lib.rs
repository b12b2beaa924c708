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
//! let moves: Vec<_> = tour.iter().collect();
//! assert!(verify(&puzzle, &moves).is_ok());
//!
//! let odd = Puzzle::builder(7, 7).closed(true).build()?;
//! let Outcome::NoTour(proof) = solve(&odd, Duration::from_secs(10)) else { panic!() };
//! assert_eq!(proof.reason(), "parity");
//! # Ok::<(), knight_tour::Invalid>(())
//! ```
//!
//! Each question is a function. Those that can take long run on the caller's thread, under a
//! [`Budget`]. With `default-features = false` the crate is this library alone, without the service.

#![forbid(unsafe_code)]
#![warn(missing_docs)]
// The library keeps a few things that only the service uses.
#![cfg_attr(not(feature = "service"), allow(dead_code, unused_imports))]

// Each module uses only those above it.
mod budget;

mod board;

mod puzzle;

mod tour;

mod solve;

mod picture;

mod questions;

mod text;

#[cfg(feature = "service")]
mod read;

#[cfg(feature = "service")]
mod render;

#[cfg(feature = "service")]
mod api;

/// For the binary and the tests only. It may change in any release.
#[cfg(feature = "service")]
#[doc(hidden)]
pub mod http;

/// For the binary only. It may change in any release.
#[cfg(feature = "service")]
#[doc(hidden)]
pub mod cli;

pub use board::{Delta, Square, Window, Wrap};
pub use budget::Budget;
pub use picture::{Picture, Theme};
pub use puzzle::{Clue, Invalid, Puzzle, PuzzleBuilder};
pub use questions::*;
pub use solve::{Difficulty, Method, Proof};
pub use text::{Attempt, HoleMarks, LayoutOptions, Notation, Numbers, ReadAs, TextOptions};
pub use text::{read_layout, read_tours};
pub use tour::certificate::{ProofStep, Vertex};
pub use tour::{Fault, FaultKind, Tour};
