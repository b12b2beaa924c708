//! `/longest`, against the naive solver.

use std::f64::consts::TAU;

use proptest::prelude::*;
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::SeedableRng;
use serde_json::{Value, json};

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
        // As the corner of a large board, it is only filled.
        if best > 0 && sample.wrap.is_none() && extra == 0 {
            let outside = (0..51 * 50).map(|i| [i % 51, i / 51]).filter(|at| !open.contains(at));
            let [length, bound] = checked(&with(&sample, json!({ "width": 51, "height": 50, "blocked": Vec::from_iter(outside) })));
            prop_assert!((length..=bound).contains(&best), "{} of {}, but {}", length, bound, best);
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
        let [length, bound] = checked(&with(&request, conditions));
        assert!(length < bound && 10 * length > 9 * bound, "{length} of {bound}");
    }
}

/// Returns the length and the bound of the longest path, after checking that it meets the request.
fn checked(request: &Value) -> [usize; 2] {
    let found = post("/longest", with(request, json!({ "include": ["moves"] }))).ok();
    let mut blocked: Vec<At> = serde_json::from_value(request["blocked"].clone()).unwrap();
    blocked.extend(squares(&found["missed"]));
    let as_tour = with(request, json!({ "blocked": blocked, "moves": found["moves"] }));
    assert_eq!(post("/verify", as_tour).ok()["valid"], true);
    let [length, bound] = ["length", "bound"].map(|name| found[name].as_u64().unwrap() as usize);
    assert!(length <= bound && found["optimal"] == (length == bound), "{length} of {bound}");
    [length, bound]
}

/// Returns the request for the squares of a 101×101 board that are `inside`, by their distance from the centre
/// and their angle, and the most of them that the colours let a path visit.
fn shape(inside: impl Fn(f64, f64) -> bool) -> (Value, usize) {
    let all = (0..101 * 101).map(|i| [i % 101, i / 101]);
    let (open, blocked): (Vec<At>, Vec<At>) = all.partition(|at| {
        let [x, y] = at.map(|at| (at - 50) as f64 / 50.5);
        inside(x.hypot(y), y.atan2(x))
    });
    let odd = open.iter().filter(|[x, y]| (x + y) % 2 == 1).count();
    let most = open.len().min(2 * odd.min(open.len() - odd) + 1);
    (json!({ "width": 101, "height": 101, "blocked": blocked }), most)
}

#[test]
fn large_shapes_are_filled_under_every_condition() {
    for turn in [0.1, 0.45, 0.8] {
        let star = shape(|r, angle| r < 0.62 + 0.35 * (7.0 * (angle + turn)).cos());
        let spiral = shape(|r, angle| {
            r < 0.2 || r < 0.97 && (3.5 * r + angle / TAU + turn + 1.0) % 1.0 < 0.65
        });
        for ((board, most), share) in [(star, 0.99), (spiral, 0.96)] {
            for (piece, second) in [("knight", [51, 52]), ("wazir", [50, 51])] {
                let board = with(&board, json!({ "piece": piece }));
                let [_, bound_of_all] = checked(&board);
                for conditions in [
                    json!({}),
                    json!({ "closed": true }),
                    json!({ "closed": true, "end": [50, 50] }),
                    json!({ "closed": true, "prefix": [[50, 50], second] }),
                    json!({ "start": [50, 50], "end": [48, 48] }),
                ] {
                    let [length, bound] = checked(&with(&board, conditions.clone()));
                    let is_long = length as f64 > share * most as f64;
                    assert!(
                        is_long && length <= bound_of_all && bound <= most,
                        "{piece} {conditions}: {length}, {bound} of {most}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_large_board_with_many_holes_is_mostly_filled_by_any_piece() {
    let mut random = Pcg64Mcg::seed_from_u64(1);
    for (piece, percent, share) in
        [("king", 45, 0.85), ("knight", 55, 0.88), ("wazir", 25, 0.87), ("camel", 30, 0.98)]
    {
        let all = (0..120 * 120).map(|i| [i % 120, i / 120]);
        let blocked: Vec<At> = all.filter(|_| random.next_u32() % 100 < percent).collect();
        for more in [json!({}), json!({ "closed": true, "wrap": "xy" })] {
            let board = json!({ "width": 120, "height": 120, "piece": piece, "blocked": blocked });
            let [length, bound] = checked(&with(board, more));
            assert!(length as f64 > share * bound as f64, "{piece}: {length} of {bound}");
        }
    }
}

#[test]
fn a_large_board_with_a_tour_gets_one() {
    assert_eq!(
        checked(&json!({ "width": 120, "height": 120, "blocked": [[0, 0], [1, 0]] })),
        [14_398; 2]
    );
}

#[test]
fn no_tour_of_a_holed_board_points_to_the_longest_path() {
    let holed = json!({ "width": 5, "height": 5, "blocked": [[1, 0]] });
    let points = |request| {
        post("/tour", request).problem(422, "no_tour")["detail"].to_string().contains("/longest")
    };
    assert!(points(with(&holed, json!({}))));
    for other in [
        json!({ "seed": 1 }),
        json!({ "waypoints": ["a1", "c3"] }),
        json!({ "blocked": [], "closed": true }),
    ] {
        assert!(!points(with(&holed, other)));
    }
    let problem = post("/tour", holed).problem(422, "no_tour");
    assert!(!problem["cause"].as_str().unwrap().contains("/longest"));
}
