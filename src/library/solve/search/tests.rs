//! Tests each pruning rule and each method by itself, against the naive solver.

#[path = "../../../../tests/oracle/mod.rs"]
mod oracle;

use std::sync::LazyLock;

use oracle::{At, Sample, samples, seeded};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::branching::{Aim, Dive};
use super::helper::{Helper, Turn};
use super::*;
use crate::library::board::{Square, Wrap};
use crate::library::puzzle::PuzzleBuilder;
use crate::library::solve::sweep::{Sweep, SweepProgress};
use crate::library::tour::verify;

/// Random puzzles that need no split by start, each with its number of tours.
static PUZZLES: LazyLock<Vec<(Puzzle, u64)>> = LazyLock::new(|| {
    let mut runner = TestRunner::new(seeded(8000));
    let strategy = samples();
    let count = runner.config().cases;
    let samples = (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current());
    let puzzles = samples.map(|sample| (puzzle(&sample), sample.tours().len() as u64));
    puzzles.filter(|(puzzle, tours)| split_by_start(puzzle).is_none() && *tours < 2000).collect()
});

fn puzzle(sample: &Sample) -> Puzzle {
    let square = |&[x, y]: &At| Square::new(x, y);
    let wraps = |axis| sample.wrap.is_some_and(|wrap| wrap.contains(axis));
    let mut builder = Puzzle::builder(sample.width as u32, sample.height as u32)
        .closed(sample.closed)
        .wrap(Wrap { x: wraps('x'), y: wraps('y') })
        .walls(sample.walls.iter().map(|wall| wall.each_ref().map(square)))
        .waypoints(sample.waypoints.iter().map(square))
        .blocked(sample.blocked.iter().map(square))
        .prefix(sample.prefix.iter().map(square));
    (builder.start, builder.end) =
        (sample.start.as_ref().map(square), sample.end.as_ref().map(square));
    builder.leaps.clone_from(&sample.piece);
    let clue = |builder: PuzzleBuilder, &[x, y, step]: &[i64; 3]| {
        builder.clue(Square::new(x, y), step as u64)
    };
    sample.clues.iter().fold(builder, clue).build().unwrap()
}

/// Runs `check` on each puzzle that the cheap proofs don't refute. `check` returns whether the puzzle
/// exercised the code under test, and at least `least` puzzles must.
fn reaches(least: usize, check: impl Fn(Search, &Puzzle, u64) -> bool) {
    let budget = Budget::unlimited();
    let reached =
        PUZZLES.iter().filter(|(puzzle, tours)| match Search::new(puzzle, None, &budget) {
            Ok(search) => check(search, puzzle, *tours),
            Err(_) => {
                assert_eq!(*tours, 0, "{puzzle:?}");
                false
            }
        });
    let reached = reached.count();
    assert!(reached >= least, "reached only {reached} times");
}

fn enumerated(search: Search) -> u64 {
    search.tours_per_path()
        * u64::try_from(Enumeration::new(search).advance(u64::MAX).unwrap().unwrap()).unwrap()
}

fn swept(search: &Search) -> Option<u64> {
    let mut sweep = Sweep::new(search.counting_plan().unwrap()?, usize::MAX);
    let Ok(SweepProgress::Done(paths)) = sweep.advance(u64::MAX, search.budget) else { panic!() };
    Some(search.tours_per_path() * u64::try_from(paths).unwrap())
}

type Rule = fn(&mut Search) -> Result<(), Halt>;

/// Applies `before` and then `rule` at every point of a plain enumeration. Asserts that no tour is lost,
/// and that `rule` finds a conflict or decides an edge in at least `least` puzzles.
fn fires(least: usize, before: Rule, rule: Rule) {
    fn paths(search: &mut Search, rules: [Rule; 2], fired: &mut bool) -> u64 {
        let [before, rule] = rules;
        let ready = before(search).is_ok();
        let mark = search.edges.mark();
        let stands = ready && rule(search).is_ok();
        *fired |= ready && (!stands || search.edges.mark() != mark);
        if !stands || search.narrow().is_err() {
            return 0;
        } else if search.unfinished.is_empty() {
            return 1;
        }
        let decision = search.decide(Aim::Refute).unwrap();
        let with_edge = paths(search, rules, fired);
        search.reject(decision);
        with_edge + paths(search, rules, fired)
    }
    reaches(least, |mut search, puzzle, tours| {
        let mut fired = false;
        assert_eq!(
            search.tours_per_path() * paths(&mut search, [before, rule], &mut fired),
            tours,
            "{puzzle:?}"
        );
        fired
    });
}

fn cover(search: &mut Search) -> Result<(), Halt> {
    let Search { edges, unfinished, cover, budget, .. } = search;
    cover.prune(edges, unfinished);
    cover.complete(edges, unfinished, budget).map(drop)
}

#[test]
fn clues_prune() {
    fires(
        100,
        |search| search.edges.propagate(search.budget),
        |Search { steps, edges, budget, .. }| {
            steps.as_mut().map_or(Ok(()), |steps| steps.narrow(edges, budget).map(drop))
        },
    );
}

#[test]
fn waypoints_prune() {
    fires(
        100,
        |search| search.edges.propagate(search.budget),
        |Search { legs, edges, budget, .. }| {
            legs.as_mut().map_or(Ok(()), |legs| legs.narrow(edges, budget).map(drop))
        },
    );
}

#[test]
fn covers_prune() {
    fires(20, |search| search.narrow(), cover);
}

#[test]
fn rigid_edges_prune() {
    fires(
        100,
        |search| search.narrow().and_then(|()| cover(search)),
        |search| {
            if let Search { edges, unfinished, cover, colours: Some(colours), budget, .. } = search
            {
                structure::settle_rigid_edges(edges, unfinished, cover, colours, budget)?;
            }
            Ok(())
        },
    );
}

#[test]
fn cuts_prune() {
    fires(
        20,
        |search| search.narrow(),
        |search| structure::check_cuts(&search.edges, &search.unfinished, search.budget),
    );
}

#[test]
fn a_sweep_counts_what_the_naive_solver_finds() {
    reaches(1000, |search, puzzle, tours| {
        swept(&search).inspect(|&count| assert_eq!(count, tours, "{puzzle:?}")).is_some()
    });
}

#[test]
fn a_sweep_heeds_waypoints_in_either_direction() {
    for is_reversible in [false, true] {
        reaches(30, |search, puzzle, tours| {
            let applies = search.legs.is_some() && search.ends.is_reversible == is_reversible;
            let count = if applies { swept(&search) } else { None };
            count.inspect(|&count| assert_eq!(count, tours, "{puzzle:?}")).is_some()
        });
    }
}

/// With no patience, the first conflict restarts the search and gives the other methods a turn.
#[test]
fn restarts_and_turns_change_no_verdict() {
    reaches(10, |mut search, puzzle, tours| {
        let root = search.mark();
        let restarts = matches!(search.dive(0, Aim::Refute).unwrap(), Dive::OutOfPatience);
        search.undo(root);
        search.patience = 0;
        let tour = search.solve().unwrap();
        assert_eq!(tour.is_some(), tours > 0, "{puzzle:?}");
        tour.inspect(|tour| check_tour(puzzle, tour));
        restarts
    });
}

/// Gives a helper one long turn on each puzzle, and asserts that its verdicts are right. In at least
/// `least` puzzles it must find a tour if `finds` is set, or else prove that there is none.
fn settles(
    least: usize,
    finds: bool,
    helper: impl for<'a> Fn(&Search<'a>) -> Option<Box<dyn Helper + 'a>>,
) {
    reaches(least, |mut search, puzzle, tours| {
        let is_open = search.narrow().is_ok() && !search.unfinished.is_empty();
        let Some(mut helper) = is_open.then(|| helper(&search)).flatten() else { return false };
        match helper.turn(search.budget.spent() + 100_000, search.budget).unwrap() {
            Turn::Refuted => assert_eq!(tours, 0, "{puzzle:?}"),
            Turn::Path(path) if search.ends.admits(&path) => {
                check_tour(puzzle, &search.ends.tour(path))
            }
            _ => return false,
        }
        finds == (tours > 0)
    });
}

fn check_tour(puzzle: &Puzzle, tour: &[Node]) {
    verify::check(puzzle, &puzzle.squares(tour)).unwrap();
}

#[test]
fn weights_refute() {
    settles(5, false, |search| Some(Box::new(turns::weights(&search.edges))));
}

#[test]
fn a_beam_finds_and_refutes() {
    for (least, finds) in [(500, true), (5, false)] {
        settles(least, finds, |search| Some(Box::new(search.beam().unwrap()?)));
    }
}

#[test]
fn a_sweep_from_the_other_corner_refutes() {
    settles(5, false, |search| {
        Some(Box::new(Sweep::new(search.plan(Corner::BottomRight).unwrap()?, usize::MAX)))
    });
}

#[test]
fn clauses_find_and_refute() {
    for (least, finds) in [(100, true), (1, false)] {
        settles(least, finds, |search| Some(Box::new(search.clauses().unwrap()?)));
    }
}

#[test]
fn the_clauses_of_waypoints_find_and_refute() {
    for (least, finds) in [(100, true), (1, false)] {
        settles(least, finds, |search| Some(Box::new(search.leg_clauses().unwrap()?)));
    }
}

#[test]
fn a_beam_gives_a_second_path_or_proves_that_there_is_none() {
    reaches(3, |mut search, puzzle, tours| {
        let is_open = search.narrow().is_ok() && !search.unfinished.is_empty();
        let beam = search.beam().unwrap().filter(|_| is_open && search.steps.is_none());
        let Some(mut beam) = beam else { return false };
        let mut paths = Vec::new();
        while let Turn::Path(path) = beam.turn(u64::MAX, search.budget).unwrap() {
            assert!(search.ends.admits(&path) && !paths.contains(&path));
            paths.push(path);
        }
        assert_eq!(paths.len() as u64, 2.min(tours / search.tours_per_path()), "{puzzle:?}");
        paths.len() == 1
    });
}

/// The boards are two by two or three by three rooms of a king, with one door in each wall or none.
#[test]
fn a_sketch_of_the_doors_refutes_only_boards_with_no_tour() {
    let (budget, mut random) = (Budget::unlimited(), Random::new(1));
    let mut refuted = 0;
    for _ in 0..300 {
        let side = 4 * (2 + random.below(2) as i64) - 1;
        let mut sample = Sample {
            piece: vec![[0, 1], [1, 1]],
            closed: random.below(2) == 0,
            ..Sample::rectangle(side, side)
        };
        sample.blocked =
            sample.open().into_iter().filter(|[x, y]| x % 4 == 3 || y % 4 == 3).collect();
        for (line, room) in
            (3..side).step_by(4).flat_map(|line| (0..side).step_by(4).map(move |room| (line, room)))
        {
            let [a, b] = [(); 2].map(|()| room + random.below(4) as i64);
            sample.blocked.retain(|&at| {
                at == [line, room + 3]
                    || at == [room + 3, line]
                    || (at != [line, a] && at != [b, line])
            });
        }
        let Ok(search) = Search::new(&puzzle(&sample), None, &budget) else { continue };
        let Some(mut sketch) = doors::Sketch::new(&search.edges, &budget).unwrap() else {
            continue;
        };
        if let Turn::Refuted = sketch.turn(u64::MAX, &budget).unwrap() {
            assert_eq!(swept(&search), Some(0), "{sample:?}");
            refuted += 1;
        }
    }
    assert!(refuted > 30, "{refuted}");
}

#[test]
fn both_ways_of_counting_agree_beyond_the_naive_solver() {
    let budget = Budget::unlimited();
    for (width, height) in [(3, 14), (12, 3), (6, 5), (5, 6)] {
        let whole = Sample::rectangle(width, height);
        for sample in [
            Sample { closed: true, ..whole.clone() },
            Sample { blocked: vec![[0, 0], [width - 1, height - 1]], ..whole.clone() },
            Sample { prefix: vec![[0, 0], [1, 2]], ..whole.clone() },
            Sample { waypoints: vec![[0, 0], [2, 2], [1, 0], [0, 2], [2, 0]], ..whole.clone() },
            Sample { start: Some([0, 0]), end: Some([width - 1, height - 1]), ..whole },
        ] {
            let search = Search::new(&puzzle(&sample), None, &budget).unwrap();
            let swept = swept(&search);
            let enumerated = enumerated(search);
            assert!(swept == Some(enumerated) && enumerated > 0, "{sample:?}");
        }
    }
}
