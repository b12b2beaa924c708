//! Requests as people send them all mean the same.

use serde_json::json;

use crate::client::{DEFAULT, get, post, with};

#[test]
fn numbers_squares_and_names_have_several_spellings() {
    let clean = post("/tour", json!({ "width": 8, "height": 8, "start": { "x": 4, "y": 7 } })).ok();
    for body in [
        r#"{"width":8.0,"height":"8","start":[4,7]}"#,
        r#" {"height":8e0,"width":8,"start":"E1","end":null,"piece":"Knight","closed":false} "#,
        r#"{"\u0077idth":8,"height":8,"start":{"y":"7","x":4.0},"piece":[[2,1]],"blocked":[]}"#,
        r#"{"width":8,"height":8,"start":[ 4 , 7.0 ],"timeout_ms":1e30}"#,
    ] {
        assert_eq!(post("/tour", body).ok(), clean, "{body}");
    }
}

#[test]
fn bodies_may_be_saved_by_any_editor() {
    let text = "\u{feff}{\r\n\t\"width\": 5,\r\n\t\"height\": 5\r\n}\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for body in [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        let reply = DEFAULT.send(
            "POST",
            "/tour",
            &[("content-type", "application/x-www-form-urlencoded")],
            body,
        );
        assert_eq!(reply.ok(), post("/tour", json!({ "width": 5, "height": 5 })).ok());
    }
}

#[test]
fn layouts_may_be_typed_or_pasted() {
    let clues = json!([{ "x": 0, "y": 0, "step": 1 }, { "x": 1, "y": 2, "step": 2 }]);
    let clean =
        post("/tour", json!({ "width": 3, "height": 3, "blocked": ["b2", "b2"], "clues": clues }))
            .ok();
    for layout in [
        json!("1..\n.#.\n.2."),
        json!(["1 . .", ". # .", "", ". 2 ."]),
        json!("\u{feff}\r\n  1\t.\t.\r\n\r\n  .\u{a0}#\u{a0}.\r\n  .,02,.\r\n"),
    ] {
        assert_eq!(post("/tour", json!({ "layout": layout })).ok(), clean, "{layout}");
    }
}

#[test]
fn a_query_means_what_a_body_does() {
    for (query, body) in [
        (
            "width=5&height=5&start=4%2C4&include=moves,deltas",
            json!({ "width": 5, "height": 5, "start": "e1", "include": ["moves", "deltas"] }),
        ),
        (
            "width=8&height=8&blocked=d4+d5&blocked=4,3%204,4&seed=7",
            json!({ "width": 8, "height": 8, "blocked": ["d4", "d5", "e5", "e4"], "seed": 7 }),
        ),
        (
            "width=10&height=10&piece=0,3+2,2&closed=true",
            json!({ "width": 10, "height": 10, "piece": [[0, 3], [2, 2]], "closed": true }),
        ),
        (
            "layout=1..%0A.%232%0A...&window=1,1,2,2",
            json!({ "layout": "1..\n.#2\n...", "window": { "x": 1, "y": 1, "width": 2, "height": 2 } }),
        ),
    ] {
        assert_eq!(get(&format!("/tour?{query}")).ok(), post("/tour", body).ok(), "{query}");
    }
}

#[test]
fn every_route_takes_a_query() {
    let puzzle = json!({ "width": 5, "height": 5, "walls": [["a1", "b3"], [[0, 0], [1, 2]]], "wrap": "x", "waypoints": ["c3", "e1"] });
    for (route, query, more) in [
        ("/hint", "prefix=a1&prefix=c2", json!({ "prefix": ["a1", "c2"] })),
        ("/verify", "moves=a1+b3", json!({ "moves": ["a1", "b3"] })),
        ("/tours", "max_tours=2", json!({ "max_tours": 2 })),
        (
            "/count",
            "prefix=a1+c2+e3+d5+b4+a2+c1",
            json!({ "prefix": ["a1", "c2", "e3", "d5", "b4", "a2", "c1"] }),
        ),
    ] {
        let reply = get(&format!(
            "{route}?width=5&height=5&walls=a1-b3+0,0-1,2&wrap=x&waypoints=c3+e1&{query}"
        ));
        assert_eq!(reply.ok(), post(route, with(&puzzle, more)).ok(), "{route}");
        assert!(reply.header("etag").starts_with("W/"));
    }
}

#[test]
fn a_body_takes_a_square_as_a_query_writes_it() {
    let tour = |start| post("/tour", json!({ "width": 5, "height": 5, "start": start })).ok();
    assert_eq!(tour(json!("0, 4")), tour(json!([0, 4])));
}
