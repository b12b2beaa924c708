//! `/count` and `/tours` against published numbers, and at their limits.

use serde_json::json;

use crate::client::{Client, post, with};

#[test]
fn open_tours_match_the_literature() {
    for (side, count) in [(1, "1"), (4, "0"), (5, "1728"), (6, "6637920")] {
        assert_eq!(
            post("/count", json!({ "width": side, "height": side })).ok(),
            json!({ "count": count })
        );
    }
}

#[test]
fn cycles_match_the_literature_either_way_round() {
    for (short, long, cycles) in [
        (3, 10, 16_u64),
        (3, 20, 1_448_416),
        (5, 8, 44_202),
        (6, 6, 9862),
        (6, 7, 1_067_638),
        (4, 40, 0),
    ] {
        for (width, height) in [(short, long), (long, short)] {
            let count = (cycles * 2 * short * long).to_string();
            let reply =
                post("/count", json!({ "width": width, "height": height, "closed": true })).ok();
            assert_eq!(reply, json!({ "count": count, "cycles": cycles.to_string() }));
        }
    }
}

/// On this torus the piece reaches every square from every other, so each order of the squares is a tour.
#[test]
fn a_piece_with_many_moves_is_counted_exactly() {
    let board =
        json!({ "width": 3, "height": 4, "wrap": "xy", "piece": [[0, 1], [0, 2], [1, 1], [1, 2]] });
    let orders: u64 = (1..=12).product();
    for (conditions, count) in [
        (json!({}), orders),
        (json!({ "closed": true }), orders),
        (json!({ "start": "a1", "end": "c4" }), orders / (12 * 11)),
        (json!({ "waypoints": ["a1", "b2", "c3"] }), orders / 6),
    ] {
        assert_eq!(post("/count", with(&board, conditions)).ok()["count"], count.to_string());
    }
}

/// The two ways round a cycle leave a corner by its two moves, and sweeps from opposite ends of the
/// board share no intermediate number.
#[test]
fn counts_stay_exact_past_128_bits() {
    let board = |prefix| json!({ "width": 3, "height": 100, "closed": true, "prefix": prefix });
    let cycles = post("/count", board(json!([]))).ok()["cycles"].clone();
    assert!(cycles.as_str().unwrap().parse::<u128>().is_err());
    assert_eq!(post("/count", board(json!(["a1", "b3"]))).ok()["count"], cycles);
    assert_eq!(post("/count", board(json!(["c100", "a99"]))).ok()["count"], cycles);
}

#[test]
fn a_count_out_of_reach_is_never_partial() {
    let late = post("/count", json!({ "width": 8, "height": 8, "timeout_ms": 30 }))
        .problem(504, "timeout");
    let cramped = Client::with(&["--max-count-mib=1"]);
    let large = cramped
        .post("/count", json!({ "width": 6, "height": 40, "closed": true }))
        .problem(400, "too_large");
    for problem in [late, large] {
        assert!(problem["detail"].as_str().unwrap().contains("What can be counted"));
    }
    // The same board is counted in full once it has the memory.
    let board = json!({ "width": 6, "height": 8, "closed": true });
    let refusal =
        Client::with(&["--max-count-mib=0"]).post("/count", &board).problem(400, "too_large");
    assert!(refusal["detail"].as_str().unwrap().contains("--max-count-mib"));
    assert_eq!(post("/count", &board).ok()["cycles"], "55488142");
}

#[test]
fn a_hopeless_count_is_refused_without_waiting_for_the_time_limit() {
    for side in [8, 20] {
        post("/count", json!({ "width": side, "height": side })).problem(400, "too_large");
    }
}

#[test]
fn batches_list_as_many_tours_as_are_counted() {
    let mut request = json!({ "width": 5, "height": 5, "max_tours": 500, "include": ["moves"] });
    let mut seen = std::collections::HashSet::new();
    loop {
        let batch = post("/tours", &request).ok();
        for tour in batch["tours"].as_array().unwrap() {
            assert!(seen.insert(tour["moves"].to_string()));
            request["after"] = tour["moves"].clone();
        }
        if batch["complete"] == true {
            break;
        }
    }
    assert_eq!(seen.len(), 1728);
}

#[test]
fn a_batch_that_runs_out_of_time_is_not_cut_short() {
    post("/tours", json!({ "width": 40, "height": 40, "max_tours": 10_000, "timeout_ms": 1 }))
        .problem(504, "timeout");
}

/// Sets of steps take several words here, and the clues lie on either side of their borders.
#[test]
fn clues_on_a_long_board_keep_exactly_the_tours_that_meet_them() {
    let strip = json!({ "width": 70, "height": 2, "piece": [[0, 1]], "start": [0, 0] });
    let batch = post("/tours", with(&strip, json!({ "max_tours": 100 }))).ok();
    let tours = batch["tours"].as_array().unwrap();
    assert_eq!((tours.len(), &batch["complete"]), (70, &json!(true)));
    for step in [63, 64, 65, 127, 128, 129] {
        for square in tours.iter().map(|tour| &tour["moves"][step - 1]).step_by(7) {
            let meeting = tours.iter().filter(|tour| &tour["moves"][step - 1] == square).count();
            let clues = json!({ "clues": [with(square, json!({ "step": step }))] });
            assert_eq!(post("/count", with(&strip, clues)).ok()["count"], meeting.to_string());
        }
    }
}
