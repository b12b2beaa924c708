//! Tests the search and the prover against each other, on boards far too large for the naive solver.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::prover::{Certified, certificate, prove};
use crate::library::board::{Square, Wrap};
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;
use crate::library::solve::{Method, Reason, Stop, solve};
use crate::library::tour::certificate::{ProofStep, check};

fn random_puzzle(seed: u64) -> Option<Puzzle> {
    let mut random = Pcg64Mcg::seed_from_u64(seed);
    let mut below = |bound: u32| random.next_u32() % bound;
    let pieces: [&[[u32; 2]]; 6] =
        [&[[1, 2]], &[[1, 2]], &[[0, 1]], &[[0, 1], [1, 1]], &[[2, 3]], &[[0, 3], [2, 2]]];
    let piece = pieces[below(6) as usize];
    let width = 3 + below(8);
    let height = 4 + below(7);
    // `kind` picks which of the conditions closed, start and end the puzzle has.
    let kind = below(6);
    let squares_a_hole = if piece.len() == 1 { 8 } else { 3 };
    let holes = below(width * height / squares_a_hole);
    let wrap = Wrap { x: below(8) == 0, y: below(8) == 0 };
    let mut square = || Square::new(below(width).into(), below(height).into());
    let mut puzzle = Puzzle::builder(width, height)
        .leaps(piece.iter().copied())
        .wrap(wrap)
        .closed(matches!(kind, 1 | 3 | 5))
        .blocked((0..holes).map(|_| square()));
    if matches!(kind, 2 | 4) {
        puzzle = puzzle.start(square());
    }
    if matches!(kind, 3 | 4) {
        puzzle = puzzle.end(square());
    }
    puzzle.build().ok()
}

/// Asserts that a puzzle with no tour got a valid certificate, and returns it, or `None` if it was too
/// large.
fn certified(puzzle: &Puzzle, certified: Certified) -> Option<Vec<ProofStep>> {
    match certified {
        Certified::NoTour(steps) => {
            assert_eq!(check(puzzle, &steps, &Budget::unlimited()), Ok(None), "{puzzle:?}");
            Some(steps)
        }
        Certified::TooLarge => None,
        Certified::HasTour => panic!("the prover found a tour of {puzzle:?}"),
    }
}

/// Set `PROPTEST_CASES` for more cases. For a puzzle with a tour, a certificate is sought only briefly.
#[test]
fn the_search_finds_no_tour_exactly_when_a_certificate_checks() {
    let cases = proptest::test_runner::Config::default().cases.max(4000) as usize;
    let budget = Budget::unlimited();
    let mut tours = 0;
    let mut searched = 0;
    let mut too_large = 0;
    let mut splits = 0;
    for puzzle in (0..).filter_map(random_puzzle).take(cases) {
        match solve(&puzzle, &Method::Auto, &budget) {
            Ok(_) => {
                let made = budget.within::<_, GaveUp>(5000, || certificate(&puzzle, &budget));
                assert!(!matches!(made, Ok(Some(Certified::NoTour(_)))), "{puzzle:?}");
                tours += 1;
            }
            Err(Stop::NoTour(proof)) => {
                searched += usize::from(proof.reason == Reason::Exhausted);
                let steps = certified(&puzzle, certificate(&puzzle, &budget).unwrap());
                too_large += usize::from(steps.is_none());
                // With a patience of 0, the prover has to split cases.
                if puzzle.length() <= 24 {
                    let steps = certified(&puzzle, prove(&puzzle, 0, 1 << 20, &budget).unwrap());
                    splits +=
                        usize::from(matches!(steps.as_deref(), Some([ProofStep::Split(_), ..])));
                }
            }
            Err(Stop::GaveUp) => unreachable!("the budget has no limit"),
        }
    }
    assert!(tours > cases / 5 && searched > cases / 50 && splits > 0);
    assert!(too_large <= cases / 10_000, "{too_large} certificates were too large");
}

#[test]
fn a_certificate_that_outgrows_its_memory_is_too_large_and_no_timeout() {
    let puzzle = Puzzle::builder(8, 8).leaps([[1, 4]]).build().unwrap();
    assert_eq!(prove(&puzzle, 0, 10_000, &Budget::unlimited()), Ok(Certified::TooLarge));
}
