//! Each job as a function, and all that those functions need. Each module uses only those above it.
//!
//! The private modules do the work, so the service can reach that only through the functions.

pub(crate) mod budget;

pub(crate) mod board;

pub(crate) mod puzzle;

mod tour;

mod solve;

mod picture;

mod functions;

pub(crate) mod read;

pub(crate) mod saved;

pub use board::{Delta, Piece, Square, Symmetry, Window, Wrap};
pub use budget::{Budget, BudgetHandle};
pub use functions::*;
pub use picture::{Line, Picture, Show, Theme};
pub use puzzle::{Clue, Invalid, Puzzle, PuzzleBuilder};
pub use read::layout::{LayoutOptions, Numbers, read_layout};
pub use read::printed::{Attempt, Notation, ReadAs, TextOptions, read_tours};
pub use read::text::HoleMarks;
pub use solve::{Deduction, Difficulty, Method, MoveDeduction, Proof, Reason, Walkthrough};
pub use solve::{Ending, Goal, LevelKind, LevelOptions, Program, Trace};
pub use tour::certificate::{ProofStep, Vertex};
pub use tour::{Fault, FaultKind, Measure, Measures, Tour};

// The service refuses a request by these limits before it reads the rest, and writes replies with these.
pub(crate) use picture::{MAX_SQUARES, digits};
pub(crate) use solve::MAX_LEVEL_AREA;
pub(crate) use tour::Rows;
