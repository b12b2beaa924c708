//! Every error that needs no socket.

use serde_json::json;

use crate::client::{Client, DEFAULT, get, post};

#[test]
fn bad_requests_name_the_field_and_say_what_to_change() {
    for line in include_str!("refusals.txt").lines().skip(1) {
        let [route, code, field, words, fields] =
            line.split('|').map(str::trim).collect::<Vec<_>>()[..]
        else {
            panic!("five columns in {line}")
        };
        let body = format!("{{{}}}", fields.replace('B', r#""width":8,"height":8"#));
        let problem = post(route, body).problem(400, code);
        assert_eq!(problem["field"].as_str().unwrap_or(""), field, "{line}");
        assert!(problem["detail"].as_str().unwrap().contains(words), "{line}: {problem}");
    }
}

#[test]
fn a_body_that_is_no_json_object_is_refused() {
    let nested = format!(r#"{{"width":{}"#, "[".repeat(100_000));
    let long = format!(r#"{{"{}":1}}"#, "\u{1f40e}".repeat(100_000));
    for body in [
        &b""[..],
        b"[8,8]",
        b"width=8",
        b"{} {}",
        b"{\"\xff\":1}",
        b"\xff\xfe{",
        nested.as_bytes(),
        long.as_bytes(),
    ] {
        DEFAULT.send("POST", "/tour", &[], body.to_vec()).problem(400, "invalid_request");
    }
}

#[test]
fn a_query_is_as_strict_as_a_body() {
    for (query, field) in
        [("width=x", "width"), ("width=8&width=8", "width"), ("clues=1", "clues"), ("%00=1", " ")]
    {
        assert_eq!(
            get(&format!("/tour?height=8&{query}")).problem(400, "invalid_request")["field"],
            field
        );
    }
}

#[test]
fn unknown_routes_and_methods_are_problems_too() {
    get("/nothing").problem(404, "not_found");
    let reply = DEFAULT.send("DELETE", "/hint", &[], ());
    reply.problem(405, "method_not_allowed");
    assert_eq!(reply.header("allow"), "POST,GET,HEAD");
    post("/docs", "").problem(405, "method_not_allowed");
}

#[test]
fn flags_move_the_limits() {
    let strict =
        Client::with(&["--max-body-bytes=50", "--max-reply-squares=64", "--max-search-squares=64"]);
    strict.post("/tour", json!({ "width": 8, "height": 8, "seed": 1 })).ok();
    strict.post("/tour", json!({ "width": 8, "height": 9 })).problem(400, "too_large");
    strict
        .post("/tour", json!({ "width": 8, "height": 9, "seed": 1, "include": [] }))
        .problem(400, "too_large");
    strict.post("/tour", " ".repeat(51)).problem(413, "too_large");
}

#[test]
fn running_out_of_time_is_not_a_proof() {
    let problem =
        post("/tour", json!({ "width": 1024, "height": 1024, "seed": 1, "timeout_ms": 1 }))
            .problem(504, "timeout");
    assert!(problem["reason"].is_null());
}

#[test]
fn huge_leaps_and_many_repeats_are_harmless() {
    post("/tour", json!({ "width": 8, "height": 8, "piece": [[i64::MAX, i64::MIN]] }))
        .problem(422, "no_tour");
    let repeats = json!({ "width": 8, "height": 8, "blocked": vec!["a1"; 500_000] });
    assert_eq!(post("/tour", repeats).ok()["length"], 63);
}

#[test]
fn an_idle_service_is_never_overloaded() {
    let tiny = Client::with(&["--max-held-mib=1"]);
    tiny.post("/tour", json!({ "width": 200, "height": 200 })).ok();
    tiny.post("/tour", " ".repeat(2 << 20)).problem(413, "too_large");
}
