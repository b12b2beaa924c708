//! A path as one line.

use serde_json::{Value, json};

use crate::client::{post, squares, with};
use crate::oracle::At;

/// Returns the corners of the SVG's one stroke, and whether it is closed.
fn stroke(route: &str, request: &Value) -> (Vec<At>, bool) {
    let svg =
        post(route, with(request, json!({ "format": "svg", "show": ["line"] }))).text().to_string();
    assert_eq!(svg.matches('<').count(), 3, "{svg}");
    let data = svg.split(" d=\"M").nth(1).unwrap().split('"').next().unwrap();
    let mut numbers =
        data.split(['h', 'v', 'l', 'z', ' ']).map(|number| number.parse::<f64>().unwrap());
    let mut corners = vec![[(); 2].map(|()| (numbers.next().unwrap() - 0.5) as i64)];
    for letter in data.matches(['h', 'v', 'l']) {
        let [x, y] = corners[corners.len() - 1];
        let mut along =
            |axis| if letter == axis || letter == "l" { numbers.next().unwrap() as i64 } else { 0 };
        corners.push([x + along("h"), y + along("v")]);
    }
    (corners, data.ends_with('z'))
}

#[test]
fn a_line_has_the_ends_and_the_turns_of_its_path() {
    for (route, request) in [
        ("/tour", json!({ "width": 1, "height": 1 })),
        ("/tour", json!({ "width": 6, "height": 6, "piece": "king" })),
        ("/tour", json!({ "width": 300, "height": 300, "closed": true })),
        ("/longest", json!({ "width": 61, "height": 61, "piece": "wazir", "closed": true })),
    ] {
        let path = squares(&post(route, &request).ok()["moves"]);
        let step = |i: usize| [0, 1].map(|axis| path[i + 1][axis] - path[i][axis]);
        let is_corner = |&i: &usize| i == 0 || i + 1 == path.len() || step(i - 1) != step(i);
        let corners: Vec<_> = (0..path.len()).filter(is_corner).map(|i| path[i]).collect();
        assert_eq!(stroke(route, &request), (corners, request["closed"] == true), "{request}");
    }
}

#[test]
fn a_line_is_closed_only_by_a_move_that_was_asked_for() {
    let board = json!({ "width": 2, "height": 2, "piece": "wazir" });
    let is_closed = |moves, closed| {
        stroke("/draw", &with(&board, json!({ "moves": moves, "closed": closed }))).1
    };
    let round = ["a1", "a2", "b2", "b1"];
    assert_eq!(
        [is_closed(&round[..], true), is_closed(&round, false), is_closed(&round[..3], true)],
        [true, false, false]
    );
}

#[test]
fn a_line_is_painted_whole() {
    let request = json!({ "width": 64, "height": 64, "closed": true, "format": "png", "show": ["line"], "pixels": 640 });
    let png = post("/tour", request).body;
    let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
    let mut pixels = vec![0; 640 * 640 * 4];
    reader.next_frame(&mut pixels).unwrap();
    let is_inked = |i: usize| pixels[4 * (640 * (i / 64 * 10 + 5) + i % 64 * 10 + 5)] < 128;
    assert!((0..64 * 64).all(is_inked) && pixels[0] == 255);
}
