//! Each pruning rule and each way of counting by itself, against the naive solver.

#[path = "../../../tests/oracle/mod.rs"]
mod oracle;

use oracle::{At, Sample, samples, seeded};
use proptest::prelude::*;

use super::*;
use crate::puzzle::Square;
use crate::solve::sweep::Sweep;

fn puzzle(sample: &Sample) -> Puzzle {
    let square = |&[x, y]: &At| Square::new(x, y);
    let mut builder = Puzzle::builder(sample.width as u32, sample.height as u32)
        .closed(sample.closed)
        .blocked(sample.blocked.iter().map(square))
        .prefix(sample.prefix.iter().map(square));
    (builder.start, builder.end) =
        (sample.start.as_ref().map(square), sample.end.as_ref().map(square));
    builder.leaps.clone_from(&sample.piece);
    let clue = |builder: crate::PuzzleBuilder, &[x, y, step]: &[i64; 3]| {
        builder.clue(Square::new(x, y), step as u64)
    };
    sample.clues.iter().fold(builder, clue).build().unwrap()
}

/// The tours that enumeration finds once `rule` has pruned what it can.
fn enumerated(sample: &Sample, rule: impl Fn(&mut Search) -> Result<(), Halt>) -> u64 {
    let budget = Budget::new(None, Default::default());
    let Ok(mut search) = Search::new(&puzzle(sample), None, &budget) else { return 0 };
    if search.narrow().and_then(|()| rule(&mut search)).is_err() {
        return 0;
    }
    search.tours_per_path() * Enumeration::new(search).advance(u64::MAX).unwrap().unwrap()
}

fn swept(sample: &Sample) -> u64 {
    let budget = Budget::new(None, Default::default());
    let Ok(search) = Search::new(&puzzle(sample), None, &budget) else { return 0 };
    let mut sweep = Sweep::counting(&search.edges, usize::MAX).unwrap();
    let paths = sweep.advance(u64::MAX, &budget).unwrap().unwrap();
    search.tours_per_path() * u64::try_from(paths).unwrap()
}

fn cover(search: &mut Search) -> Result<(), Halt> {
    let Search { edges, unfinished, cover, budget, .. } = search;
    cover.prune(edges, unfinished);
    cover.complete(edges, unfinished, budget).map(drop)
}

fn rigid_edges(search: &mut Search) -> Result<(), Halt> {
    cover(search)?;
    if let Search { edges, unfinished, cover, colours: Some(colours), budget, .. } = search {
        structure::settle_rigid_edges(edges, unfinished, cover, colours, budget)?;
    }
    Ok(())
}

fn cuts(search: &mut Search) -> Result<(), Halt> {
    structure::check_cuts(&search.edges, &search.unfinished, search.budget)
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn no_rule_loses_a_tour(sample in samples()) {
        let tours = sample.tours().len() as u64;
        prop_assert_eq!(enumerated(&sample, |_| Ok(())), tours, "obstacles, forced edges and clues");
        prop_assert_eq!(enumerated(&sample, cover), tours, "cover");
        prop_assert_eq!(enumerated(&sample, rigid_edges), tours, "rigid edges");
        prop_assert_eq!(enumerated(&sample, cuts), tours, "cuts");
    }

    #[test]
    fn a_sweep_counts_what_the_naive_solver_finds(sample in samples()) {
        let sample = Sample { clues: Vec::new(), ..sample };
        prop_assert_eq!(swept(&sample), sample.tours().len() as u64);
    }
}

#[test]
fn both_ways_of_counting_agree_beyond_the_naive_solver() {
    for (width, height) in [(3, 14), (13, 3), (4, 8), (6, 5), (5, 7)] {
        let whole = Sample::rectangle(width, height);
        for sample in [
            Sample { closed: true, ..whole.clone() },
            Sample { blocked: vec![[1, 1], [2, 1]], start: Some([0, 0]), ..whole.clone() },
            Sample { prefix: vec![[0, 0], [1, 2], [2, 0]], ..whole.clone() },
            Sample { start: Some([0, 0]), end: Some([width - 1, height - 1]), ..whole },
        ] {
            assert_eq!(swept(&sample), enumerated(&sample, |_| Ok(())), "{sample:?}");
        }
    }
}
