//! Wrapped boards, waypoints and text seeds, beyond the naive solver.

use serde_json::json;

use crate::client::{checked_moves, post, squares, with};
use crate::oracle::Sample;

/// Watkins's theorems: every torus has a closed tour, and so has nearly every cylinder.
#[test]
fn closed_tours_of_wrapped_boards_match_the_literature() {
    for (width, height) in (3..=9).flat_map(|width| (1..=8).map(move |height| (width, height))) {
        for wrap in ["x", "xy"] {
            let sample =
                Sample { closed: true, wrap: Some(wrap), ..Sample::rectangle(width, height) };
            let reply = post("/tour", json!(sample));
            if wrap == "x" && (height == 1 || matches!(height, 2 | 4) && width % 2 == 0) {
                reply.problem(422, "no_tour");
            } else {
                checked_moves(&sample, &reply.ok());
            }
        }
    }
}

#[test]
fn waypoints_taken_from_a_tour_are_met() {
    for (seed, (side, piece, every)) in
        [(8, [1, 2], 7), (30, [1, 2], 50), (7, [0, 1], 5), (10, [0, 1], 6)]
            .repeat(4)
            .into_iter()
            .enumerate()
    {
        let whole =
            Sample { piece: vec![piece], closed: side == 8, ..Sample::rectangle(side, side) };
        let planted = squares(&post("/tour", with(&whole, json!({ "seed": seed }))).ok()["moves"]);
        let sample =
            Sample { waypoints: planted.into_iter().skip(2).step_by(every).collect(), ..whole };
        checked_moves(&sample, &post("/tour", json!(sample)).ok());
    }
}

#[test]
fn numbers_in_order_lead_from_the_start_to_the_end() {
    let request = json!({ "layout": ". . . .\n20 . . 10\n. . . .\n99 . . 30", "piece": "wazir", "numbers": "order" });
    let waypoints = vec![[3, 1], [0, 1], [3, 3], [0, 3]];
    let sample = Sample {
        piece: vec![[0, 1]],
        start: Some([3, 1]),
        end: Some([0, 3]),
        waypoints,
        ..Sample::rectangle(4, 4)
    };
    assert_eq!(checked_moves(&sample, &post("/tour", request).ok()), sample.tours()[0]);
}

#[test]
fn a_text_is_a_seed_unless_it_reads_as_a_number() {
    let seeded = |seed| post("/tour", json!({ "width": 8, "height": 8, "seed": seed }));
    assert_eq!(seeded(json!("2027-01-01")).ok(), seeded(json!("2027-01-01")).ok());
    assert_ne!(seeded(json!("2027-01-01")).ok(), seeded(json!("2027-01-02")).ok());
    assert_eq!(seeded(json!("7.0")).ok(), seeded(json!(7)).ok());
    seeded(json!("x".repeat(128))).ok();
    seeded(json!("x".repeat(129))).problem(400, "invalid_request");
}
