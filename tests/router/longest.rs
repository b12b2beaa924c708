//! `/longest`, against the naive solver.

use proptest::prelude::*;
use serde_json::json;

use crate::client::{post, squares, with};
use crate::oracle::{At, Sample, samples, seeded};

/// The longest path from here that meets the sample's end and closing, by trying all.
fn naive_longest(sample: &Sample, near: &[(At, Vec<At>)], path: &mut Vec<At>) -> usize {
    let (head, length) = (path[path.len() - 1], path.len());
    let onward = &near.iter().find(|(at, _)| *at == head).unwrap().1;
    let may_stop = sample.end.is_none_or(|end| end == head)
        && (!sample.closed || length > 2 && onward.contains(&path[0]));
    let mut best = if may_stop { length } else { 0 };
    for &next in onward {
        if !path.contains(&next) {
            path.push(next);
            best = best.max(naive_longest(sample, near, path));
            path.pop();
        }
    }
    best
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_longest_path_of_a_small_puzzle_is_found_and_proved(sample in samples(), extra in 0..4_usize) {
        let blocked = sample.blocked[extra.min(sample.blocked.len())..].into();
        let sample = Sample { clues: vec![], waypoints: vec![], blocked, ..sample };
        let open = sample.open();
        prop_assume!(open.len() <= if sample.piece.len() == 1 && sample.wrap.is_none() { 22 } else { 9 });
        prop_assume!(sample.end.is_none_or(|end| !sample.prefix.contains(&end) && sample.start != Some(end)));
        let near: Vec<_> = open.iter().map(|&at| (at, open.iter().copied().filter(|&to| sample.joins(at, to)).collect())).collect();
        let starts = open.iter().filter(|&&at| sample.start.is_none_or(|start| start == at)).map(|&at| vec![at]);
        let starts: Vec<_> = if sample.prefix.is_empty() { starts.collect() } else { vec![sample.prefix.clone()] };
        let best = starts.into_iter().map(|mut path| naive_longest(&sample, &near, &mut path)).max().unwrap();
        let reply = post("/longest", json!(sample));
        if best == 0 {
            reply.problem(422, "no_tour");
        } else {
            let found = reply.ok();
            prop_assert_eq!([&found["length"], &found["bound"], &found["optimal"]], [&json!(best), &json!(best), &json!(true)]);
            // The path is a tour of the squares that it does not miss.
            let blocked = [squares(&found["missed"]), sample.blocked.clone()].concat();
            prop_assert_eq!(&post("/verify", with(&sample, json!({ "blocked": blocked, "moves": found["moves"] }))).ok()["valid"], true);
        }
    }
}

#[test]
fn the_longest_paths_of_rectangles_are_proved() {
    for (width, height, closed, length) in [
        (2, 30, false, 15),
        (3, 6, false, 17),
        (3, 8, true, 22),
        (4, 60, true, 238),
        (21, 21, true, 440),
    ] {
        let found =
            post("/longest", json!({ "width": width, "height": height, "closed": closed })).ok();
        assert_eq!([&found["length"], &found["bound"]], [length; 2]);
    }
}

/// Two rooms, and a corridor along the top between them.
#[test]
fn no_closed_path_goes_through_a_corridor() {
    let room = ".".repeat(20);
    let rows = [vec![".".repeat(43)], vec![format!("{room}###{room}"); 19]].concat();
    let request = json!({ "layout": rows, "piece": "king", "closed": true, "start": [21, 0] });
    post("/longest", request).problem(422, "no_tour");
}

#[test]
fn a_path_that_is_not_proved_the_longest_is_still_near_its_bound() {
    let is_hole = |[x, y]: At| (x * x * 7 + y * y * y * 3 + x * y * 11 + x) % 23 < 4;
    let squares_of_board = (0..900).map(|i| [i % 30, i / 30]);
    let blocked: Vec<_> = squares_of_board.filter(|&square| is_hole(square)).collect();
    let request = json!({ "width": 30, "height": 30, "piece": "wazir", "blocked": blocked });
    for conditions in [
        json!({}),
        json!({ "prefix": [[15, 15], [15, 16]], "closed": true }),
        json!({ "end": [15, 15] }),
    ] {
        let request = with(&request, conditions.clone());
        let found = post("/longest", &request).ok();
        let [length, bound] = ["length", "bound"].map(|name| found[name].as_u64().unwrap());
        assert!(
            found["optimal"] == false && length < bound && 10 * length > 9 * bound,
            "{length} of {bound}"
        );
        // With the squares that it misses as holes, it is a tour of the puzzle.
        let holes = [blocked.clone(), squares(&found["missed"])].concat();
        let as_tour = with(request, json!({ "blocked": holes, "moves": found["moves"] }));
        assert_eq!(post("/verify", as_tour).ok()["valid"], true, "{conditions}");
    }
}
