//! Whether a tour is right.

use super::Error;
use crate::library::board::{Square, Symmetry};
use crate::library::puzzle::Puzzle;
use crate::library::tour::{self, Fault};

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

/// Like [`verify`], for a tour that must also have a symmetry, as [`find_symmetric_tour`](crate::find_symmetric_tour)
/// means it. The puzzle may have an end too.
///
/// # Errors
/// [`Error::Fault`] if the moves are no such tour, and [`Error::Invalid`] if the puzzle can't be asked for one.
pub fn verify_symmetric(
    puzzle: &Puzzle,
    symmetry: Symmetry,
    moves: &[Square],
) -> Result<(), Error> {
    // A tour's reply has its `end`, which is checked like any condition and has no bearing on the symmetry.
    Puzzle { end: None, ..puzzle.clone() }.check_may_have(symmetry.isometry())?;
    verify(puzzle, moves)?;
    Ok(tour::verify::check_symmetry(puzzle, symmetry.isometry(), moves)?)
}
