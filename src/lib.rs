//! A knight's tour, or a proof that there is none, for any board.
//!
//! There is one way to ask. Build a [`Puzzle`], and pass it to the function for your question, with a
//! [`Budget`] of time. You get the answer or an [`Error`], in which a proof that there is no tour is
//! never confused with running out of time.
//!
//! A game makes a level, takes a player's move, and gives a hint:
//!
//! ```
//! use std::time::Duration;
//! use knight_tour::{Budget, Difficulty, Puzzle, generate, rate};
//!
//! let budget = || Budget::new(Duration::from_secs(10));
//! let board = Puzzle::builder(6, 6).build()?;
//! let level = generate(&board, Difficulty::Medium, 2027, &budget())?;
//!
//! // The player writes 14 on c3. A right entry is one more clue.
//! let square = level.puzzle.square_named("c3")?;
//! let mut game = level.puzzle.clone();
//! if level.solution.step_at(square) == Some(14) {
//!     game = game.to_builder().clue(square, 14).build()?;
//! }
//!
//! if let Some(hint) = rate(&game, &budget())?.next {
//!     assert_eq!(level.solution.step_at(hint.clue.square), Some(hint.clue.step));
//!     println!("{hint}");
//! }
//! # Ok::<(), knight_tour::Error>(())
//! ```
//!
//! | To | Call |
//! |---|---|
//! | find a tour, or the reason that there is none | [`find_tour`], [`find_symmetric_tour`] |
//! | get a certificate of that, and check one | [`prove`], [`check_proof`] |
//! | make a level; rate one and explain its next step | [`generate`], [`generate_level`], [`rate`] |
//! | see which next moves still win | [`hint`] |
//! | check a tour, also as a program printed it | [`verify`], [`verify_symmetric`], [`read_tours`] |
//! | count the tours, or list them | [`count`], [`count_symmetric`], [`count_distinct`], [`tours`] |
//! | find the tour with the fewest turns or crossings; measure any tour | [`best`], [`measure`] |
//! | find the longest path | [`longest`] |
//! | run the textbook programs | [`trace`], [`trace_every_start`] |
//! | draw a path as one line, for a plotter | [`draw_line`] |
//! | draw a puzzle with any moves, or with its tour | [`draw`], [`draw_tour`], [`draw_fault`] |
//!
//! Each runs on the caller's thread, but a large count uses every core unless its [budget](Budget::with_threads)
//! says otherwise. A [`Puzzle`], a [`Tour`], a [`Level`] and a [certificate](ProofStep)
//! can be saved and loaded with serde, in the service's JSON.
//!
//! With `default-features = false` the crate is this library alone, without the service.

#![forbid(unsafe_code)]
#![warn(missing_docs)]
// Some of the library is only for the service. The default build still finds code that nothing uses.
#![cfg_attr(not(feature = "service"), allow(dead_code, unused_imports))]

mod library;

/// For the binary and the tests only. It may change in any release.
#[cfg(feature = "service")]
#[doc(hidden)]
pub mod service;

pub use library::*;
