//! Overload, cancellation, slow clients and draining, over real sockets.
//!
//! No test measures time: each waits for the state that it needs, in the metrics or the log.

#![cfg(unix)]

mod server;
mod surroundings;

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use server::{BINARY, Server, expect, read};

const SMALL: &str = r#"{"width":8,"height":8}"#;
/// As a trace, it never ends.
const ENDLESS: &str = r#"{"width":20,"height":20,"start":"j10","max_placements":1e18}"#;
const HUGE: &str = r#"{"width":4096,"height":4096}"#;

#[test]
fn overload_sheds_long_solves_and_still_serves_quick_ones() {
    let server = Server::start("--workers=1 --queue=1");
    let _long = [server.post("/trace", ENDLESS), server.post("/trace", ENDLESS)];
    server.reaches("tour_queue_depth 1");
    assert!(expect(server.post("/trace", ENDLESS), 503).contains("retry-after: 1"));
    expect(server.post("/tour", SMALL), 200);
}

/// A long body is not read into a puzzle or a certificate until its turn, so it waits as plain text.
#[test]
fn a_long_body_waits_unread_and_a_middling_one_goes_past_it() {
    let server = Server::start("--workers=1");
    let _endless = server.post("/trace", ENDLESS);
    server.reaches("tour_busy_workers 1");
    let moves =
        |count| format!(r#"{{"width":40,"height":40,"moves":[{}"a1"]}}"#, "[1,1],".repeat(count));
    let _long = server.post("/verify", &moves(800_000).replace("a1", "no square"));
    server.reaches("tour_queue_depth 1");
    expect(server.post("/verify", &moves(4000)), 200);
}

#[test]
fn a_disconnect_frees_the_worker_and_the_queue() {
    let server = Server::start("--workers=1");
    let long = [server.post("/trace", ENDLESS), server.post("/trace", ENDLESS)];
    server.reaches("tour_queue_depth 1");
    drop(long);
    server.reaches("tour_busy_workers 0");
    server.reaches(r#"tour_requests_total{route="/trace",outcome="disconnected"} 2"#);
}

#[test]
fn a_timeout_frees_the_worker_and_caps_the_callers_own() {
    let server = Server::start("--timeout-ms=200");
    expect(server.post("/trace", &ENDLESS.replace('}', r#","timeout_ms":999999}"#)), 504);
    server.reaches("tour_busy_workers 0");
}

#[test]
fn slow_senders_are_dropped() {
    let server = Server::start("--client-timeout-ms=300");
    let [silent, headers, body] =
        ["", "POST /tour HT", "POST /tour HTTP/1.1\r\nhost: x\r\ncontent-length: 9\r\n\r\n{"]
            .map(|text| server.send(text));
    assert_eq!([read(silent), read(headers)], ["", ""]);
    assert!(expect(body, 408).contains("request_timeout"));
}

#[test]
fn a_stalled_reader_is_dropped_and_its_memory_freed() {
    let server = Server::start("--client-timeout-ms=300");
    let mut stalled = server.post("/tour", HUGE);
    stalled.read_exact(&mut [0; 100]).unwrap();
    server.reaches("tour_held_bytes 0");
    assert!(read(stalled).len() < 100_000_000);
}

#[test]
fn held_memory_is_bounded() {
    let server = Server::start("--max-held-mib=2 --client-timeout-ms=600000");
    let mut stalled = server.post("/tour", HUGE);
    stalled.read_exact(&mut [0; 100]).unwrap();
    expect(server.post("/tour", HUGE), 503);
    expect(server.post("/tour", &(" ".repeat(1 << 20) + SMALL)), 503);
    expect(server.post("/tour", SMALL), 200);
    drop(stalled);
    server.reaches("tour_held_bytes 0");
    expect(server.post("/tour", &(" ".repeat(1 << 20) + SMALL)), 200);
}

#[test]
fn a_small_reply_has_a_length_and_a_big_one_is_streamed() {
    let server = Server::start("");
    assert!(expect(server.post("/tour", SMALL), 200).contains("content-length: "));
    assert!(
        expect(server.get("/tour?width=300&height=300"), 200)
            .contains("transfer-encoding: chunked")
    );
}

#[test]
fn a_client_that_sends_too_much_still_gets_the_reason() {
    let server = Server::start("--max-body-bytes=1000");
    expect(server.post("/tour", &" ".repeat(4 << 20)), 413);
}

#[test]
fn connections_past_the_limit_wait_for_their_turn() {
    let server = Server::start("--max-connections=2 --client-timeout-ms=600000");
    let [mut first, _second, third] = [server.send(""), server.send(""), server.get("/health")];
    first.write_all(b"GET /metrics HTTP/1.1\r\nhost: x\r\nconnection: close\r\n\r\n").unwrap();
    assert!(!read(first).contains("/health"));
    expect(third, 200);
}

#[test]
fn the_limit_of_descriptors_is_raised_and_connections_stay_below_it() {
    assert_eq!(
        Server::after("ulimit -Sn 40 && ulimit -Hn 200", "").first_line["max_connections"],
        168
    );
    let server = Server::after("ulimit -n 40", "--max-connections=1000");
    let idle = |_| {
        let mut socket = server.send("GET /health HTTP/1.1\r\nhost: x\r\n\r\n");
        socket.read_exact(&mut [0; 12]).unwrap();
        socket
    };
    let _crowd: Vec<_> = (0..50).map(idle).collect();
    expect(server.get("/health"), 200);
}

#[test]
fn a_request_needs_exactly_one_valid_host() {
    let server = Server::start("");
    let ask = |version, hosts| {
        server.send(&format!("GET /health HTTP/{version}\r\n{hosts}connection: close\r\n\r\n"))
    };
    for hosts in ["", "host: a\r\nhost: a\r\n", "host: a b\r\n"] {
        assert!(expect(ask("1.1", hosts), 400).contains("one valid Host"));
    }
    expect(ask("1.1", "host: [::1]:80\r\n"), 200);
    assert!(read(ask("1.0", "")).starts_with("HTTP/1.0 200"));
}

#[test]
fn a_304_claims_no_length() {
    let server = Server::start("");
    for (method, path) in
        [("HEAD", "/tour?width=5&height=5"), ("GET", "/tour?width=5&height=5"), ("HEAD", "/")]
    {
        let request = format!(
            "{method} {path} HTTP/1.1\r\nhost: x\r\nif-none-match: *\r\nconnection: close\r\n\r\n"
        );
        let reply = expect(server.send(&request), 304);
        assert!(!reply.contains("content-length") && !reply.contains("chunked"), "{reply}");
    }
}

#[test]
fn a_level_is_made_while_every_worker_is_busy_and_a_long_wait_may_be_retried() {
    let server = Server::start("--workers=1");
    let _endless = server.post("/trace", ENDLESS);
    server.reaches("tour_busy_workers 1");
    for kind in [r#""numbers""#, r#""order","piece":"wazir""#] {
        expect(
            server.post(
                "/generate",
                &format!(r#"{{"width":8,"height":8,"difficulty":"hard","kind":{kind}}}"#),
            ),
            200,
        );
    }
    let waited = server.post("/trace", &ENDLESS.replace('}', r#","timeout_ms":2000}"#));
    assert!(expect(waited, 503).contains("retry-after: 1"));
}

#[test]
fn a_400_logs_its_field_if_the_service_knows_it() {
    let server = Server::start("");
    for (field, logged) in [
        (r#""prefix":["a1","a2"]"#, "prefix[1]".into()),
        (r#""start":{"secret":1}"#, "start".into()),
        (r#""start[secret":1"#, serde_json::Value::Null),
        (r#""start1234":1"#, serde_json::Value::Null),
    ] {
        expect(server.post("/tour", &SMALL.replace('}', &format!(",{field}}}"))), 400);
        assert_eq!(server.logged("route", "/tour")["field"], logged);
    }
}

#[test]
fn a_command_ends_on_sigterm_even_where_that_is_not_the_default() {
    // An ignored signal is inherited, and has as little effect as on a container's first process.
    let mut command = Command::new("sh");
    command.args(["-c", "trap '' TERM; exec \"$0\" tour --width 4000 --height 4000", BINARY]);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut output = child.stdout.take().unwrap();
    output.read_exact(&mut [0; 1]).unwrap();
    server::signal(&child, "TERM");
    std::io::copy(&mut output, &mut std::io::sink()).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(143));
}

#[test]
fn a_signal_finishes_the_requests_in_flight() {
    for signal in ["TERM", "INT"] {
        let mut server = Server::start("--drain-ms=600000");
        let mut in_flight = server.post("/tour", r#"{"width":1200,"height":1200}"#);
        in_flight.read_exact(&mut [0; 100]).unwrap();
        server.signal(signal);
        server.logged("message", "draining");
        assert!(read(in_flight).ends_with("}\n\r\n0\r\n\r\n"));
        assert!(server.process.wait().unwrap().success());
    }
}

#[test]
fn the_drain_has_an_end() {
    let mut server = Server::start("--drain-ms=100");
    let _endless = server.post("/trace", ENDLESS);
    server.reaches("tour_busy_workers 1");
    server.signal("TERM");
    server.logged("level", "WARN");
    assert!(server.process.wait().unwrap().success());
}

#[test]
fn a_request_logs_one_line_with_its_ids() {
    let (server, trace) = (Server::start(""), "ab".repeat(16));
    let headers = format!("x-request-id: find-me\r\ntraceparent: 00-{trace}-0123456789abcdef-01");
    expect(
        server.send(&format!(
            "GET /tour?width=4&height=4 HTTP/1.1\r\nhost: x\r\nconnection: close\r\n{headers}\r\n\r\n"
        )),
        422,
    );
    let line = server.logged("id", "find-me");
    assert_eq!(
        ["route", "board", "outcome", "trace_id"].map(|field| &line[field]),
        ["/tour", "4x4", "no_tour", &trace]
    );
}

#[test]
fn the_command_line_probes_and_reports_a_taken_port() {
    let server = Server::start("");
    let port = server.port.to_string();
    let run = |args: &[&str]| Command::new(BINARY).args(args).env("PORT", &port).output().unwrap();
    assert!(run(&["health"]).status.success());
    let second = run(&[]);
    assert!(!second.status.success() && String::from_utf8_lossy(&second.stderr).contains(&port));
    drop(server);
    assert!(!run(&["health"]).status.success());
}
