//! Puzzles that the search alone does not settle in seconds. Each needs one of its helpers.

use serde_json::json;

use crate::client::{checked_moves, post};
use crate::oracle::Sample;

#[test]
fn nine_rooms_in_a_square_have_no_closed_tour() {
    let layout = [
        ".....#.....#.....",
        ".....#...........",
        ".....#.....#.....",
        ".....#.....#.....",
        "...........#.....",
        ".#########.#####.",
        ".....#.....#.....",
        ".....#...........",
        "...........#.....",
        ".....#.....#.....",
        ".....#.....#.....",
        "####.##.####.####",
        ".....#.....#.....",
        "...........#.....",
        ".....#.....#.....",
        ".....#.....#.....",
        ".....#...........",
    ];
    post("/tour", json!({ "layout": layout, "piece": "king", "closed": true }))
        .problem(422, "no_tour");
}

#[test]
fn waypoints_too_many_for_a_sweep_are_met() {
    let waypoints = vec![
        [0, 0],
        [0, 7],
        [4, 1],
        [2, 4],
        [1, 2],
        [1, 1],
        [4, 6],
        [5, 8],
        [6, 6],
        [10, 8],
        [11, 4],
        [10, 3],
        [11, 1],
        [9, 3],
        [7, 3],
        [7, 4],
        [6, 1],
    ];
    let sample = Sample { piece: vec![[0, 1]], waypoints, ..Sample::rectangle(12, 10) };
    checked_moves(&sample, &post("/tour", json!(sample)).ok());
}

#[test]
fn a_draft_of_a_zip_is_rated_as_it_is_counted() {
    for waypoints in [
        vec![[8, 2], [0, 8], [8, 5], [5, 7], [5, 1]],
        vec![[0, 6], [6, 8], [6, 0], [7, 7], [0, 3], [5, 7]],
    ] {
        let (start, end) = (waypoints.first().copied(), waypoints.last().copied());
        let request =
            json!(Sample { piece: vec![[0, 1]], start, end, waypoints, ..Sample::rectangle(9, 9) });
        let count: usize =
            post("/count", &request).ok()["count"].as_str().unwrap().parse().unwrap();
        assert_eq!(post("/rate", &request).ok()["boards"].as_array().unwrap().len(), count.min(2));
    }
}
