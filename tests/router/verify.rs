//! `/verify` finds the first fault.

use serde_json::json;

use crate::client::{post, with};

const RING: [[i64; 2]; 8] = [[0, 0], [2, 1], [0, 2], [1, 0], [2, 2], [0, 1], [2, 0], [1, 2]];

#[test]
fn right_tours_are_accepted_in_every_form() {
    let reply = post(
        "/tour",
        json!({ "layout": "...\n.#.\n...", "include": ["moves", "board", "deltas", "algebraic", "indices"] }),
    );
    let returning = [&RING[..], &RING[..1]].concat();
    for request in [
        reply.ok(),
        json!({ "board": [[0, 3, 6], [5, null, 1], [2, 7, 4]] }),
        json!({ "layout": "1..\n.#.\n...", "moves": returning }),
    ] {
        assert_eq!(
            post("/verify", request).ok(),
            json!({ "valid": true, "closed": true, "length": 8, "blocked": 1 })
        );
    }
}

#[test]
fn faults_come_in_order() {
    let ring = json!({ "layout": "...\n.#.\n..." });
    let open = [
        [0, 0],
        [1, 2],
        [2, 0],
        [0, 1],
        [1, 3],
        [2, 1],
        [0, 2],
        [2, 3],
        [1, 1],
        [0, 3],
        [2, 2],
        [1, 0],
        [0, 0],
    ];
    for (request, code, step) in [
        (json!({ "board": [[1, 4, 7], [6, null, 2], [3, 4, 50]] }), "repeated_step", 4),
        (json!({ "board": [[1, 4, 7], [6, null, 2], [3, 8, 50]] }), "missing_step", 5),
        (with(&ring, json!({ "moves": [[0, 0], [-2, 1]] })), "off_board", 2),
        (with(&ring, json!({ "moves": [[0, 0], [1, 1]] })), "off_board", 2),
        (with(&ring, json!({ "moves": [[0, 0], [2, 1], [0, 0]] })), "repeated_square", 3),
        (with(&ring, json!({ "moves": [[0, 0], [0, 1], [0, 0]] })), "illegal_move", 2),
        (with(&ring, json!({ "moves": RING[..7], "start": "c3" })), "incomplete", 8),
        (with(&ring, json!({ "moves": [] })), "incomplete", 1),
        (with(&ring, json!({ "moves": RING, "start": "c3" })), "unmet_condition", 1),
        (
            with(&ring, json!({ "moves": RING, "clues": [{ "x": 0, "y": 1, "step": 4 }] })),
            "unmet_condition",
            4,
        ),
        (json!({ "width": 3, "height": 4, "moves": open }), "unmet_condition", 12),
    ] {
        let fault = &post("/verify", &request).ok()["fault"];
        assert_eq!((&fault["code"], &fault["step"]), (&json!(code), &json!(step)), "{request}");
    }
}

#[test]
fn a_wrong_start_says_how_the_tour_would_be_right() {
    let detail = |start: &str, more| {
        let request = json!({ "text": "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2", "start": start });
        let verdict = post("/verify", with(request, more)).ok();
        verdict["fault"]["detail"]
            .as_str()
            .unwrap()
            .split_once(". ")
            .map(|(_, advice)| advice.to_owned())
    };
    assert_eq!(detail("a2", json!({})).unwrap(), "It would be right backwards.");
    assert_eq!(detail("d3", json!({})).unwrap(), "It would be right mirrored left to right.");
    assert!(detail("a1", json!({})).unwrap().contains("top to bottom"));
    assert_eq!([detail("b2", json!({})), detail("d3", json!({ "end": "a2" }))], [None, None]);
}
