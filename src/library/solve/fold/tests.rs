//! Tests the sweep and the beam on folded boards against the search, since small puzzles never reach them.

use num_bigint::BigUint;

use super::*;
use crate::library::board::{Piece, Symmetry};
use crate::library::solve::search::Enumeration;
use crate::library::solve::sweep::{BeamProgress, Sweep, SweepProgress};
use crate::library::tour::verify;

#[test]
fn the_sweep_and_the_beam_heed_the_seam() {
    let budget = Budget::unlimited();
    let mut problems_with_tours = 0;
    for (piece, width, height) in [
        (Piece::Knight, 6, 6),
        (Piece::Knight, 3, 10),
        (Piece::King, 4, 4),
        (Piece::King, 5, 3),
        (Piece::Wazir, 6, 6),
    ] {
        for symmetry in
            [Symmetry::HalfTurn, Symmetry::QuarterTurn, Symmetry::MirrorX, Symmetry::MirrorY]
        {
            for closed in [false, true] {
                let puzzle =
                    Puzzle::builder(width, height).piece(piece).closed(closed).build().unwrap();
                if puzzle.check_may_have(symmetry.isometry()).is_ok() {
                    let folded = Folded::new(&puzzle, symmetry.isometry(), &budget).unwrap();
                    let problems = problems(&folded, &budget).unwrap_or_default();
                    problems_with_tours +=
                        problems.iter().filter(|problem| agree(problem, &folded)).count();
                }
            }
        }
    }
    assert!(problems_with_tours > 20, "{problems_with_tours}");
}

/// Asserts that the sweep, the beam and the enumeration agree, and says whether there is a tour.
fn agree(problem: &FoldedProblem, folded: &Folded) -> bool {
    let budget = Budget::unlimited();
    let Some(search) = problem.search(folded, None, &budget).unwrap() else { return false };
    let mut sweep = Sweep::new(search.counting_plan().unwrap().unwrap(), usize::MAX);
    let mut beam = search.beam().unwrap().unwrap();
    let count = Enumeration::new(search).advance(u64::MAX).unwrap().unwrap();
    assert!(
        matches!(sweep.advance(u64::MAX, &budget), Ok(SweepProgress::Done(swept)) if swept == count)
    );
    match beam.advance(u64::MAX, &budget).unwrap() {
        BeamProgress::Path(path) => {
            let tour = problem.unfold(folded, &path);
            verify::check(folded.puzzle, &tour).unwrap();
            verify::check_symmetry(folded.puzzle, folded.isometry, &tour).unwrap();
        }
        progress => assert!(matches!(progress, BeamProgress::Refuted) && count == BigUint::ZERO),
    }
    count > BigUint::ZERO
}
