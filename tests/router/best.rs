//! Measures and the best tour, against the naive solver and the published records.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::client::{checked_moves, post, squares, with};
use crate::oracle::{At, Sample, samples, seeded};

const MEASURES: [&str; 5] = ["turns", "crossings", "acute", "right", "obtuse"];

/// The definitions, with every pair of moves tried.
fn naive_measures(path: &[At], closed: bool) -> Value {
    let side = |a: At, b: At, c: At| {
        ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])).signum()
    };
    let around = |more: usize| [path, &path[..if closed { more } else { 0 }]].concat();
    let moves: Vec<[At; 2]> = around(1).array_windows().copied().collect();
    let crosses = |[a, b]: [At; 2], [c, d]: [At; 2]| {
        side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0
    };
    let crossings = moves
        .iter()
        .flat_map(|&one| moves.iter().filter(move |&&other| crosses(one, other)))
        .count()
        / 2;
    let corners: Vec<[At; 3]> = around(2).array_windows().copied().collect();
    let dot = |[a, b, c]: [At; 3]| (a[0] - b[0]) * (c[0] - b[0]) + (a[1] - b[1]) * (c[1] - b[1]);
    let angles = |sign| corners.iter().filter(|&&corner| dot(corner).signum() == sign).count();
    let straight =
        corners.iter().filter(|&&[a, b, c]| side(a, b, c) == 0 && dot([a, b, c]) < 0).count();
    json!({ "turns": corners.len() - straight, "crossings": crossings, "acute": angles(1), "right": angles(0), "obtuse": angles(-1) })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_best_of_few_tours_is_found_and_proved(sample in samples(), measure in 0..5_usize, fewest: bool) {
        // A wrapped board's walls may cross its seam.
        let walls = if sample.wrap.is_some() { vec![] } else { sample.walls.clone() };
        let sample = Sample { wrap: None, walls, prefix: vec![], clues: vec![], waypoints: vec![], ..sample };
        let tours = sample.tours();
        prop_assume!(tours.len() <= 10_000);
        let (name, way) = (MEASURES[measure], if fewest { "fewest" } else { "most" });
        let reply = post("/best", with(&sample, json!({ way: name })));
        let values = tours.iter().map(|tour| naive_measures(tour, sample.closed)[name].as_u64());
        let Some(best) = (if fewest { values.min() } else { values.max() }) else {
            reply.problem(422, "no_tour");
            return Ok(());
        };
        let reply = reply.ok();
        prop_assert_eq!(&reply["measures"], &naive_measures(&checked_moves(&sample, &reply), sample.closed));
        prop_assert_eq!((reply["measures"][name].as_u64(), &reply["optimal"]), (best, &json!(true)));
    }
}

#[test]
fn the_chessboards_records_are_reached_and_not_called_proved() {
    let sample = Sample { closed: true, ..Sample::rectangle(8, 8) };
    for (way, name, record) in [("fewest", "turns", 45), ("most", "crossings", 126)] {
        let reply = post("/best", with(&sample, json!({ way: name }))).ok();
        assert_eq!(reply["measures"], naive_measures(&checked_moves(&sample, &reply), true));
        assert_eq!((&reply["measures"][name], &reply["optimal"]), (&json!(record), &json!(false)));
        assert_eq!(post("/verify", &reply).ok()["measures"], reply["measures"]);
        assert_eq!(post("/draw", &reply).status, 200);
    }
}

#[test]
fn the_search_keeps_fixed_ends_and_gives_the_same_bytes() {
    let board = Sample::rectangle(10, 10);
    for sample in [
        Sample { end: Some([4, 4]), ..board.clone() },
        Sample { start: Some([0, 0]), end: Some([2, 1]), closed: true, ..board },
    ] {
        let request = with(&sample, json!({ "fewest": "turns" }));
        let reply = post("/best", &request);
        let turns = |reply: &Value| {
            naive_measures(&checked_moves(&sample, reply), sample.closed)["turns"].as_u64()
        };
        assert!(
            turns(&reply.ok()) < Some(70) && turns(&post("/tour", json!(sample)).ok()) > Some(80)
        );
        assert!(sample.closed || reply.body == post("/best", &request).body);
    }
}

#[test]
fn any_tour_of_any_piece_is_measured() {
    for request in [
        json!({ "width": 1, "height": 1 }),
        json!({ "width": 12, "height": 11, "closed": true }),
        json!({ "width": 9, "height": 9, "piece": "king", "seed": 1 }),
        json!({ "width": 20, "height": 20, "piece": [[0, 1], [0, 2], [7, 11], [3, 3]], "seed": 2, "closed": true }),
    ] {
        let asked = with(&request, json!({ "include": ["moves", "measures"] }));
        let reply = post("/tour", &asked).ok();
        let measures = naive_measures(&squares(&reply["moves"]), request["closed"] == true);
        assert_eq!(reply["measures"], measures, "{request}");
        assert_eq!(post("/tour", with(&asked, json!({ "limit": 1 }))).ok()["measures"], measures);
    }
    let asked = json!({ "width": 4, "height": 3, "include": ["moves", "measures"] });
    for path in [
        &post("/tours", &asked).ok()["tours"][5],
        &post("/longest", with(&asked, json!({ "height": 4 }))).ok(),
    ] {
        assert_eq!(path["measures"], naive_measures(&squares(&path["moves"]), false));
    }
}

#[test]
fn a_verdict_counts_the_closing_move_only_where_it_is_claimed() {
    let ring = "a1 b3 c1 a2 c3 b1 a3 c2";
    let turns = |text: String, closed| {
        let request = json!({ "layout": ["...", ".#.", "..."], "text": text, "closed": closed, "measures": true });
        post("/verify", request).ok()["measures"]["turns"].clone()
    };
    assert_eq!(
        [turns(ring.into(), false), turns(ring.into(), true), turns(format!("{ring} a1"), false)],
        [6, 8, 8]
    );
    assert_eq!(turns("a1 b3".into(), false), Value::Null);
}
