//! Measures the running service over loopback: request rates, streaming and memory. Needs Linux and wrk.
//!
//! The argument `worst` runs only each route's worst requests, and `instructions` only the instruction
//! counts. `soak` runs twenty minutes of mixed requests instead.

#[path = "../solver/holes.rs"]
mod holes;
mod instructions;
#[allow(dead_code)]
#[path = "../../tests/sockets/server.rs"]
mod server;
mod worst;

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use serde_json::{Value, json};
use server::{Server, expect, read};

type Requests = Vec<(&'static str, Value)>;

/// A shell command that silences the log, except for the module that reports the port.
const QUIET: &str = "export RUST_LOG=error,knight_tour::service::routes::server=info";

fn main() {
    if Command::new("wrk").output().is_err() {
        return println!("Skipped: this benchmark needs wrk.");
    }
    if env::args().any(|argument| argument == "soak") {
        return soak();
    }
    if env::args().any(|argument| argument == "instructions") {
        return instructions::measure();
    }
    worst::measure();
    if env::args().any(|argument| argument == "worst") {
        return;
    }
    instructions::measure();
    let server = quiet_server();
    let starts = (0..64).map(|n| json!({ "width": 8, "height": 8, "start": [n / 8, n % 8] }));
    let games = (0..64).map(|seed| {
        let request = json!({ "width": 8, "height": 8, "seed": seed, "limit": 10 + seed % 30, "include": ["algebraic"] });
        let played: Value = serde_json::from_str(&body(&server, "/tour", &request)).unwrap();
        json!({ "width": 8, "height": 8, "prefix": played["algebraic"] })
    });
    for (name, bodies) in
        [("8×8 from every start", starts.collect::<Vec<_>>()), ("8×8 in mid-game", games.collect())]
    {
        let requests: Requests = bodies.into_iter().map(|body| ("/tour", body)).collect();
        compare(name, "requests/s", "/health", || {
            [&requests, &vec![]].map(|requests| rate(&server, requests, 2))
        });
    }
    compare("Streaming 4096×4096", "MB/s", "a bare socket", || {
        let (bytes, rate) = download(server.post("/tour", r#"{"width":4096,"height":4096}"#));
        [rate, download(bare_socket(bytes)).1]
    });
    for side in [316, 1000] {
        let size = json!({ "width": side, "height": side });
        let board =
            body(&server, "/tour", &json!({ "width": side, "height": side, "include": ["board"] }));
        let search = json!({ "width": side, "height": side, "start": [0, 0], "end": [side - 1, 0], "include": [] });
        for (name, path, request) in [
            ("search", "/tour", search.to_string()),
            ("JSON", "/tour", size.to_string()),
            ("/verify", "/verify", board),
        ] {
            let server = quiet_server();
            body(&server, "/tour", &json!({ "width": 20, "height": 20 }));
            let idle = memory(&server, "VmHWM");
            expect(server.post(path, &request), 200);
            let peak = memory(&server, "VmHWM");
            let each = (peak - idle) * 1024.0 * 1024.0 / f64::from(side * side);
            println!(
                "Memory, {name}, {side}×{side}: peak {peak:.0} MiB, {each:.1} bytes a square over idle"
            );
        }
    }
    for (name, path, request) in [
        (
            "1024×1024 with 5% holes",
            "/tour",
            json!({ "width": 1024, "height": 1024, "blocked": holes::holes(1024), "include": [] }),
        ),
        (
            "A hard 7×7 Zip",
            "/generate",
            json!({ "width": 7, "height": 7, "piece": "wazir", "kind": "order", "difficulty": "hard" }),
        ),
        ("A medium 8×8 shape", "/generate", json!({ "width": 8, "height": 8, "kind": "shape" })),
        ("A medium 30×30 puzzle", "/generate", json!({ "width": 30, "height": 30 })),
        (
            "A PNG of 4,096 pixels",
            "/tour",
            json!({ "width": 256, "height": 128, "format": "png", "pixels": 4096 }),
        ),
        ("Counting open 6×8", "/count", json!({ "width": 6, "height": 8 })),
        ("Counting open 5×100", "/count", json!({ "width": 5, "height": 100 })),
        ("Counting closed 6×20", "/count", json!({ "width": 6, "height": 20, "closed": true })),
        ("Counting closed 6×40", "/count", json!({ "width": 6, "height": 40, "closed": true })),
        ("Counting closed 7×8", "/count", json!({ "width": 7, "height": 8, "closed": true })),
        ("Refusing to count 8×8", "/count", json!({ "width": 8, "height": 8 })),
    ] {
        let (server, began) = (quiet_server(), Instant::now());
        download(server.post(path, &request.to_string()));
        println!(
            "{name}: {:.2} s, peak {:.0} MiB",
            began.elapsed().as_secs_f64(),
            memory(&server, "VmHWM")
        );
    }
}

fn soak() {
    let server = quiet_server();
    let mut requests: Requests = (0..200)
        .map(|n| ("/tour", json!({ "width": 5 + n % 9, "height": 8, "seed": n })))
        .collect();
    requests.extend([
        ("/tour", json!({ "width": 500, "height": 500 })),
        ("/tour", json!({ "width": 300, "height": 300, "seed": 1, "format": "csv" })),
        ("/tour", json!({ "width": 100, "height": 100, "format": "svg" })),
        ("/tour", json!({ "width": 4, "height": 50, "closed": true, "prefix": ["a1"] })),
        ("/count", json!({ "width": 8, "height": 8, "timeout_ms": 100 })),
        ("/hint", json!({ "width": 12, "height": 12, "start": "a1" })),
        ("/tours", json!({ "width": 6, "height": 6, "max_tours": 100 })),
        ("/verify", json!({ "board": [[1, 2], [3, "x"]] })),
        ("/tour", json!("no object")),
        ("/tour", json!({ "width": 11, "height": 11, "piece": "giraffe", "proof": true })),
        ("/verify", json!({ "text": "a1 b3 c5 c4" })),
        ("/longest", json!({ "width": 7, "height": 7, "closed": true })),
        ("/best", json!({ "width": 6, "height": 6, "fewest": "turns", "timeout_ms": 50 })),
        ("/rate", json!({ "width": 6, "height": 6, "clues": [[0, 0, 1], [2, 2, 17]] })),
        ("/generate", json!({ "width": 8, "height": 8, "difficulty": "hard" })),
        ("/trace", json!({ "width": 6, "height": 6, "start": "a1" })),
        ("/draw", json!({ "width": 8, "height": 8, "start": "a1", "format": "png" })),
        ("/trace", json!({ "width": 8, "height": 8, "algorithm": "warnsdorff" })),
    ]);
    for minute in 1..=20 {
        let rate = rate(&server, &requests, 60);
        println!("Minute {minute}: {rate:.0} requests/s, {:.0} MiB", memory(&server, "VmRSS"));
    }
    let metrics = read(server.get("/metrics"));
    metrics
        .lines()
        .filter(|line| line.starts_with("tour_requests"))
        .for_each(|line| println!("{line}"));
    assert!(!metrics.contains("internal"));
    thread::sleep(Duration::from_secs(10));
    println!("Ten seconds later: {:.0} MiB", memory(&server, "VmRSS"));
}

fn quiet_server() -> Server {
    Server::after(QUIET, "")
}

fn body(server: &Server, path: &str, request: &Value) -> String {
    // HTTP/1.0 has no chunks.
    let request = request.to_string();
    let reply = read(server.send(&format!(
        "POST {path} HTTP/1.0\r\ncontent-length: {}\r\n\r\n{request}",
        request.len()
    )));
    reply.split_once("\r\n\r\n").unwrap().1.into()
}

/// Runs `measure` five times, and prints the run with the median ratio of our rate to the baseline's.
fn compare(name: &str, unit: &str, baseline: &str, measure: impl Fn() -> [f64; 2]) {
    let mut runs = [(); 5].map(|()| measure());
    runs.sort_by(|a, b| (a[0] / a[1]).total_cmp(&(b[0] / b[1])));
    let [ours, theirs] = runs[2];
    println!("{name}: {ours:.0} {unit}, {:.2} of the rate of {baseline}", ours / theirs);
}

/// Returns the requests a second that wrk gets on 32 connections, cycling through `requests`. If there
/// are none, it sends `GET /health`.
fn rate(server: &Server, requests: &Requests, seconds: u32) -> f64 {
    let list: String = requests
        .iter()
        .map(|(path, body)| format!("wrk.format('POST', '{path}', nil, '{body}'),"))
        .collect();
    let script = format!(
        "local all, i = nil, 0
         function init() all = {{{list}}}; all[1] = all[1] or wrk.format() end
         function request() i = i % #all + 1; return all[i] end"
    );
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/requests.lua");
    fs::write(path, script).unwrap();
    let (time, url) = (format!("-d{seconds}s"), format!("http://127.0.0.1:{}/health", server.port));
    let report =
        Command::new("wrk").args(["-t1", "-c32", &time, "-s", path, &url]).output().unwrap();
    number_after(str::from_utf8(&report.stdout).unwrap(), "Requests/sec")
}

/// Reads a socket to its end, and returns the number of bytes and the rate in MB/s.
fn download(mut socket: TcpStream) -> (usize, f64) {
    let (began, mut buffer) = (Instant::now(), vec![0; 1 << 20]);
    let bytes: usize =
        std::iter::repeat_with(|| socket.read(&mut buffer).unwrap()).take_while(|&n| n > 0).sum();
    (bytes, bytes as f64 / 1e6 / began.elapsed().as_secs_f64())
}

fn bare_socket(bytes: usize) -> TcpStream {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let socket = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    let (mut sender, _) = listener.accept().unwrap();
    thread::spawn(move || (0..bytes >> 16).try_for_each(|_| sender.write_all(&[0; 1 << 16])));
    socket
}

/// Returns a memory `field` of the server's `/proc` status, in MiB.
fn memory(server: &Server, field: &str) -> f64 {
    number_after(
        &fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap(),
        field,
    ) / 1024.0
}

fn number_after(text: &str, label: &str) -> f64 {
    text.split_once(label).unwrap().1.split_whitespace().nth(1).unwrap().parse().unwrap()
}
