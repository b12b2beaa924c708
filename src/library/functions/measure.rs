//! The turns, crossings and angles of any tour.

use super::Error;
use crate::library::board::Square;
use crate::library::budget::Budget;
use crate::library::puzzle::{Invalid, Puzzle};
use crate::library::tour::{FaultKind, Measures, verify};

/// Measures a tour of a puzzle, or a legal path that leaves squares out. The closing move counts only if the
/// puzzle is closed, or if `moves` repeat their first square at the end.
///
/// ```
/// use knight_tour::{Budget, Method, Puzzle, find_tour, measure};
///
/// let (puzzle, budget) = (Puzzle::builder(8, 8).closed(true).build()?, Budget::unlimited());
/// let moves: Vec<_> = find_tour(&puzzle, &Method::Auto, &budget)?.iter().collect();
/// let measures = measure(&puzzle, &moves, &budget)?;
/// assert_eq!(measures.acute + measures.right + measures.obtuse, 64);
/// # Ok::<(), knight_tour::Error>(())
/// ```
///
/// # Errors
/// [`Error::Fault`] if a move is illegal or a condition is not met, and [`Error::Invalid`] on a wrapped board.
pub fn measure(puzzle: &Puzzle, moves: &[Square], budget: &Budget) -> Result<Measures, Error> {
    check_measurable(puzzle)?;
    budget.spend(moves.len())?;
    if let Err(fault) = verify::check(puzzle, moves)
        && fault.kind() != FaultKind::Incomplete
    {
        return Err(fault.into());
    }
    let (path, returns) = verify::without_return(moves, puzzle.length());
    let closes = matches!(*path, [first, _, .., last] if puzzle.joins(last, first));
    Ok(Measures::of(path, (puzzle.closed || returns) && closes, budget)?)
}

/// Refuses a wrapped board, on which a move has no one straight line.
pub(crate) fn check_measurable(puzzle: &Puzzle) -> Result<(), Invalid> {
    if puzzle.wrap().is_flat() {
        return Ok(());
    }
    let cause = "A tour has no measures on a board whose edges are joined.";
    Err(Invalid::new(cause).mended_by(&["wrap"], "Leave out wrap.").at("wrap"))
}
