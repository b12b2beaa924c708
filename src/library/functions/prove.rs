//! Certificates that there is no tour, which a short program can check.

use std::borrow::Borrow;

use super::Error;
use super::tour::find_or_explain;
use crate::library::budget::Budget;
use crate::library::puzzle::{Invalid, Limit, Puzzle};
use crate::library::solve::{self, Certified, Method};
use crate::library::tour::Tour;
use crate::library::tour::certificate::{self, ProofStep};

/// The work that may go into a plain argument, when the caller has asked for a proof.
const EXPLAINING: u64 = 3_000_000;

/// Like [`find_tour`](super::find_tour), but the proof of [`Error::NoTour`] has a [certificate](crate::Proof::certificate).
///
/// It takes up to 2,500 squares, no waypoints, and no clue but on the first and the last step.
/// A certificate that would outgrow 64 MiB is [too large](Invalid::is_too_large).
///
/// ```
/// use knight_tour::{Budget, Error, Method, Piece, Puzzle, check_proof, prove};
///
/// let puzzle = Puzzle::builder(8, 8).piece(Piece::Giraffe).build()?;
/// let budget = Budget::unlimited();
/// let Err(Error::NoTour(proof)) = prove(&puzzle, &Method::Auto, &budget) else { panic!() };
/// check_proof(&puzzle, proof.certificate().unwrap(), &budget)?;
/// # Ok::<(), Error>(())
/// ```
pub fn prove(puzzle: &Puzzle, method: &Method, budget: &Budget) -> Result<Tour, Error> {
    check_provable(puzzle)?;
    let mut proof = match find_or_explain(puzzle, method, EXPLAINING, budget) {
        Err(Error::NoTour(proof)) => proof,
        other => return other,
    };
    let steps = match solve::certificate(puzzle, budget)? {
        Certified::NoTour(steps) => steps,
        Certified::HasTour => unreachable!("the prover agrees with the search"),
        Certified::TooLarge => {
            let detail = "There is no tour, but a certificate of that would take more than 64 MiB.";
            return Err(Invalid::past(Limit::Proof, detail).at("proof").into());
        }
    };
    assert_eq!(certificate::check(puzzle, &steps, budget)?, None, "the prover made a bad proof");
    proof.certificate = Some(steps);
    Err(Error::NoTour(proof))
}

/// Checks that a certificate proves that the puzzle has no tour. The steps may be a slice, or come one at a
/// time. See [`prove`] for an example.
///
/// # Errors
/// [`Error::Fault`] with the first step that fails, if it doesn't.
pub fn check_proof(
    puzzle: &Puzzle,
    steps: impl IntoIterator<Item: Borrow<ProofStep>>,
    budget: &Budget,
) -> Result<(), Error> {
    check_provable(puzzle)?;
    match certificate::check(puzzle, steps, budget)? {
        Some(fault) => Err(Error::Fault(fault)),
        None => Ok(()),
    }
}

/// Refuses a puzzle that can have no certificate.
pub(crate) fn check_provable(puzzle: &Puzzle) -> Result<(), Invalid> {
    let Puzzle { board: _, start: _, end: _, closed: _, prefix: _, clues: _, waypoints } = puzzle;
    puzzle.check_small(Limit::Proof)?;
    if puzzle.has_inner_clues() || !waypoints.is_empty() {
        let detail = "A proof takes no waypoints, and no clue but on the first and the last step.";
        return Err(Invalid::new(detail).at("proof"));
    }
    Ok(())
}
