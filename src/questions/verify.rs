//! Whether a tour is right.

use crate::board::Square;
use crate::puzzle::Puzzle;
use crate::tour::{self, Fault};

/// Checks that `moves` solve the puzzle. A closed tour may repeat its first square at the end.
///
/// ```
/// use knight_tour::{FaultKind, Puzzle, Square, verify};
///
/// let fault = verify(&Puzzle::builder(5, 5).build()?, &[Square::new(0, 0), Square::new(1, 1)]);
/// assert_eq!(fault.unwrap_err().kind(), FaultKind::IllegalMove);
/// # Ok::<(), knight_tour::Invalid>(())
/// ```
///
/// # Errors
/// The first fault, if they don't.
pub fn verify(puzzle: &Puzzle, moves: &[Square]) -> Result<(), Fault> {
    tour::verify::check(puzzle, moves).map(drop)
}
