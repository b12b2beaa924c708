//! Every route against the naive solver, on small random puzzles.

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::json;

use crate::client::{checked_moves, post, squares, with};
use crate::oracle::{At, Sample, samples, seeded};

fn shuffled(sample: &Sample, swaps: &[Index]) -> Vec<At> {
    let mut order = sample.moves();
    let len = order.len();
    swaps.iter().enumerate().for_each(|(i, swap)| order.swap(i % len, swap.index(len)));
    order
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn there_is_a_tour_exactly_when_the_naive_solver_finds_one(sample in samples(), seed: Option<u32>) {
        let (reply, tours) = (post("/tour", with(&sample, json!({ "seed": seed }))), sample.tours());
        if tours.is_empty() {
            reply.problem(422, "no_tour");
        } else {
            let moves = checked_moves(&sample, &reply.ok());
            let is_textbook = sample.width * sample.height <= 25 && seed.is_none();
            let allowed = if is_textbook { &tours[..1] } else { &tours };
            prop_assert!(allowed.contains(&moves));
        }
    }

    #[test]
    fn backtracking_finds_what_the_plain_program_finds_first(sample in samples(), swaps: [Index; 8]) {
        let order = shuffled(&sample, &swaps);
        let reply = post("/tour", with(&sample, json!({ "move_order": order })));
        match sample.first_tours(&order, 1).pop() {
            Some(first) => prop_assert_eq!(checked_moves(&sample, &reply.ok()), first),
            None => _ = reply.problem(422, "no_tour"),
        }
    }

    #[test]
    fn a_batch_goes_on_after_any_tour(sample in samples(), swaps: [Index; 8], seen: Index, most in 1..6_usize) {
        let order = shuffled(&sample, &swaps);
        let tours = sample.first_tours(&order, usize::MAX);
        let (seen, rest) = tours.split_at(seen.index(tours.len() + 1));
        let more = json!({ "move_order": order, "after": seen.last(), "max_tours": most });
        let batch = post("/tours", with(&sample, more)).ok();
        let found: Vec<_> = batch["tours"].as_array().unwrap().iter().map(|tour| checked_moves(&sample, tour)).collect();
        prop_assert_eq!(found, &rest[..most.min(rest.len())]);
        prop_assert_eq!(&batch["complete"], rest.len() <= most);
    }

    #[test]
    fn deltas_are_the_first_leaps_that_fit(sample in samples()) {
        let reply = post("/tours", with(&sample, json!({ "max_tours": 1, "include": ["moves", "deltas"] }))).ok();
        for tour in reply["tours"].as_array().unwrap() {
            let leap = |&[from, to]: &[At; 2]| sample.moves().into_iter().find(|&leap| sample.reach(from, &[leap]) == [to]);
            let deltas: Vec<_> = squares(&tour["moves"]).array_windows().filter_map(leap).map(|[dx, dy]| json!({ "dx": dx, "dy": dy })).collect();
            prop_assert_eq!(&tour["deltas"], &json!(deltas));
        }
    }

    #[test]
    fn counts_are_exact(sample in samples()) {
        prop_assert_eq!(&post("/count", json!(sample)).ok()["count"], &sample.tours().len().to_string());
    }

    #[test]
    fn hints_split_the_next_squares_by_their_tours(sample in samples()) {
        let first_clue = sample.clues.iter().find(|clue| clue[2] == 1).map(|&[x, y, _]| [x, y]);
        let start = sample.start.or(first_clue);
        let played = if sample.prefix.is_empty() { start.as_slice() } else { &sample.prefix };
        let (tours, open) = (sample.tours(), sample.open());
        let is_next = |next: &At| !played.contains(next) && played.last().is_none_or(|&head| sample.joins(head, *next));
        let wins = |next: &At| tours.iter().any(|tour| tour[played.len()] == *next);
        let split: (Vec<_>, Vec<_>) = open.iter().copied().filter(is_next).partition(wins);

        let hint = post("/hint", json!(sample)).ok();
        prop_assert_eq!((squares(&hint["winning"]), squares(&hint["losing"])), split);
        let can_finish = |kept: &usize| !Sample { prefix: sample.prefix[..*kept].into(), ..sample.clone() }.first_tours(&sample.moves(), 1).is_empty();
        let undo = (0..=sample.prefix.len()).rev().find(can_finish).map(|kept| sample.prefix.len() - kept);
        prop_assert_eq!(&hint["undo"], &json!(undo));
        prop_assert_eq!(&hint["solved"], played.len() == open.len() && !tours.is_empty());
    }

    #[test]
    fn verify_accepts_the_solutions_and_nothing_else(sample in samples(), pick: Index) {
        let bare = Sample { piece: sample.piece.clone(), blocked: sample.blocked.clone(), wrap: sample.wrap, ..Sample::rectangle(sample.width, sample.height) };
        let mut candidates = bare.first_tours(&bare.moves(), 50);
        candidates.push(bare.open());
        let moves = pick.get(&candidates);
        let verdict = post("/verify", with(&sample, json!({ "moves": moves }))).ok();
        prop_assert_eq!(&verdict["valid"], sample.tours().contains(moves));
    }
}

/// Guards the tests above against a generator that makes only trivial puzzles.
#[test]
fn the_samples_meet_every_outcome() {
    use proptest::strategy::ValueTree;
    let mut runner = proptest::test_runner::TestRunner::new(seeded(1));
    let mut outcome = |_| {
        let reply = post("/tour", json!(samples().new_tree(&mut runner).unwrap().current()));
        match reply.status {
            200 => json!(if reply.ok()["length"].as_u64() > Some(12) { "long" } else { "short" }),
            _ => reply.problem(422, "no_tour")["reason"].clone(),
        }
    };
    let outcomes: Vec<_> = (0..2000).map(&mut outcome).collect();
    for kind in ["long", "short", "parity", "unreachable", "dead_end", "exhausted"] {
        assert!(outcomes.iter().filter(|&outcome| outcome == kind).count() >= 50, "few of {kind}");
    }
}
