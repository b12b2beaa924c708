//! Counts the CPU instructions of a request with callgrind. Times drift from run to run, but counts do not.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::holes::holes;
use crate::server::Server;
use crate::{body, number_after};

pub fn measure() {
    if Command::new("valgrind").arg("--version").output().is_err() {
        return println!("Skipped: the count of instructions needs valgrind.");
    }
    let starts = (0..64).map(|n| json!({ "width": 8, "height": 8, "start": [n / 8, n % 8] }));
    let holed = (10..74).step_by(2).map(
        |side| json!({ "width": side, "height": side, "blocked": holes(side), "include": [] }),
    );
    let count = json!({ "width": 3, "height": 100, "closed": true });
    let idle = instructions("/tour", &[]);
    for (name, path, requests) in [
        ("8×8 from every start", "/tour", starts.cycle().take(1024).collect()),
        ("5% holes, with even sides from 10 to 72", "/tour", holed.collect()),
        ("Counting the cycles of 3×100", "/count", vec![count; 16]),
    ] {
        let each = (instructions(path, &requests) - idle) / requests.len() as f64;
        println!("{name}: {each:.0} instructions a request");
    }
}

/// Counts all the instructions of a service that starts, answers `requests` on a connection each, and
/// exits.
fn instructions(path: &str, requests: &[Value]) -> f64 {
    let counts = concat!(env!("CARGO_TARGET_TMPDIR"), "/callgrind.out");
    let runner = format!("valgrind --quiet --tool=callgrind --callgrind-out-file={counts}");
    let mut server = Server::under(&runner, crate::QUIET, "--timeout-ms=600000");
    for request in requests {
        body(&server, path, request);
    }
    server.signal("TERM");
    server.process.wait().unwrap();
    number_after(&fs::read_to_string(counts).unwrap(), "summary")
}
