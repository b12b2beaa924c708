//! Every error that needs no socket.

use serde_json::{Value, json};

use crate::client::{Client, DEFAULT, Reply, get, post};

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

#[test]
fn an_unknown_field_gets_the_one_that_was_meant() {
    for (route, name, advice) in [
        ("/tour", "strat", "Did you mean start?"),
        ("/tour", "Closed", "Did you mean closed?"),
        ("/tour", "timeoutMs", "Did you mean timeout_ms?"),
        ("/hint", "holes", "Did you mean blocked?"),
        ("/tour", "rows", "Did you mean width and height?"),
        ("/tour", "difficulty", "It belongs to /generate."),
        ("/count", "moves", "It belongs to /verify and /draw."),
        ("/verify", "lenght", "Its fields are listed at /docs."),
        ("/tour", "colour", "Its fields are listed at /docs."),
    ] {
        let expected = format!("There is no field \"{name}\" in {route}. {advice}");
        for reply in [post(route, json!({ name: 1 })), get(&format!("{route}?{name}=1"))] {
            assert_eq!(reply.problem(400, "invalid_request")["detail"], expected);
        }
    }
}

#[test]
fn fields_in_the_wrong_place_are_not_ignored() {
    let body = r#"{"width":5,"height":5}"#;
    let detail = |reply: Reply, status, code| reply.problem(status, code)["detail"].to_string();
    assert_eq!(
        post("/tour?key=1&clo%73ed=true", body).problem(400, "invalid_request")["field"],
        "closed"
    );
    post("/tour?key=1", body).ok();
    let with_body = DEFAULT.send("GET", "/tour?width=5&height=5", &[], r#"{"closed":true}"#);
    assert!(detail(with_body, 400, "invalid_request").contains("POST"));
    assert!(
        detail(post("/tour", "width=5&height=5"), 400, "invalid_request").contains("GET /tour")
    );
    assert!(detail(post("/", body), 405, "method_not_allowed").contains("/tour"));
}

#[test]
fn a_compressed_body_is_refused_as_such() {
    let send = |coding| {
        DEFAULT.send("POST", "/tour", &[("content-encoding", coding)], r#"{"width":5,"height":5}"#)
    };
    send("gzip").problem(415, "invalid_request");
    assert_eq!(send("gzip").header("accept-encoding"), "identity");
    send("Identity").ok();
}

#[test]
fn no_problem_echoes_a_character_that_steers_text() {
    for c in ['\u{202e}', '\u{2028}', '\u{2066}', '\u{200f}', '\u{85}', '\u{1b}'] {
        let text = format!("é{c}b");
        for (route, request) in [
            ("/tour", json!({ &text: 1 })),
            ("/tour", json!({ "width": text })),
            ("/tour", json!({ "width": 5, "height": 5, "start": { &text: 1 } })),
            ("/tour", json!({ "layout": format!("1 . .\n. {text} .\n. . .") })),
            ("/tour", json!({ "layout": [[c, "."], [".", c]] })),
            ("/tour", json!({ "layout": "..", "hole_marks": text })),
            (
                "/verify",
                json!({ "text": format!("Go a3\nGo c2\nGo a1\nGo {text}\nGo b3\nGo d2\nGo b1") }),
            ),
        ] {
            let reply: Value = post(route, &request).text().parse().unwrap();
            let words = ["detail", "field"].map(|name| reply[name].as_str().unwrap_or(""));
            assert!(!words.concat().contains(c), "{request}: {reply}");
        }
    }
}

#[test]
fn advice_on_fields_is_given_apart_from_its_cause() {
    let two = json!({ "text": "1 2\n4 3\n\n1 4\n2 3", "piece": "wazir" });
    for (route, request, change) in [
        ("/verify", two, json!(["lines", "many"])),
        ("/generate", json!({ "width": 40, "height": 40 }), json!(["width", "height"])),
        ("/tour", json!({ "layout": "0 1 1\n0 0 0\n1 0 0" }), json!(["hole_marks"])),
    ] {
        let problem = post(route, request)
            .problem(400, if route == "/generate" { "too_large" } else { "invalid_request" });
        let [cause, detail] = ["cause", "detail"].map(|name| problem[name].as_str().unwrap());
        assert!(detail.starts_with(cause) && cause.len() < detail.len(), "{problem}");
        assert_eq!(problem["change"], change);
    }
}

#[test]
fn squares_can_be_named_as_in_chess_alone() {
    let detail = |chess_names| {
        let request =
            json!({ "width": 3, "height": 3, "piece": "zebra", "chess_names": chess_names });
        post("/tour", request).problem(422, "no_tour")["detail"].to_string()
    };
    assert!(detail(false).contains("a3 (0,0)"));
    assert_eq!(detail(true), detail(false).replace(" (0,0)", ""));
}
