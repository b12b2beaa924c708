//! Thousands of generated puzzles, to find the slowest of each kind.
//!
//! Arguments pick the kinds whose names contain them. The slowest requests of each kind, and a
//! sample, go to `target/tmp`.

#[allow(dead_code)]
#[path = "../../tests/client.rs"]
mod client;
#[allow(dead_code)]
#[path = "../../tests/oracle/naive.rs"]
mod oracle;

mod puzzles;

use std::time::Instant;
use std::{env, fs};

use client::{post, with};
use oracle::Sample;
use puzzles::{Dice, KING, KNIGHT, WAZIR};
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::SeedableRng;
use serde_json::{Value, json};

const TIMEOUT_MS: u64 = 1000;

type Kind = (&'static str, &'static str, usize, fn(&mut Dice) -> Value);

const KINDS: &[Kind] = &[
    ("holes", "/tour", 2000, |dice| json!(dice.holed(5..=40))),
    ("large boards", "/tour", 50, |dice| {
        with(dice.holed(100..=300), json!({ "seed": dice.roll(0..=999) }))
    }),
    ("strips", "/tour", 2000, |dice| json!(dice.strip(8..=200))),
    ("long strips", "/tour", 100, |dice| json!(dice.strip(500..=3000))),
    ("games", "/tour", 2000, |dice| json!(dice.game())),
    ("named pieces", "/tour", 2000, |dice| json!(dice.leaper(1))),
    ("mixed pieces", "/tour", 2000, |dice| json!(dice.leaper(2))),
    ("long leapers", "/tour", 2000, |dice| json!(dice.long_leaper())),
    ("shapes", "/tour", 2000, |dice| json!(dice.shape())),
    ("king behind walls", "/tour", 2000, |dice| json!(dice.walled())),
    ("king among holes", "/tour", 2000, |dice| json!(dice.scattered())),
    ("rooms", "/tour", 2000, |dice| {
        let piece = dice.pick(&[KNIGHT, KING, WAZIR]);
        json!(dice.rooms(piece, 2))
    }),
    ("backtracking", "/tour", 2000, |dice| {
        with(dice.holed(5..=24), json!({ "algorithm": "backtracking" }))
    }),
    ("hints", "/hint", 2000, |dice| json!(dice.game())),
    ("knight's clues to 12×12", "/tour", 2000, |dice| json!(dice.clued(5..=12, KNIGHT))),
    ("king's clues to 12×12", "/tour", 2000, |dice| json!(dice.clued(5..=12, KING))),
    ("wazir's clues to 12×12", "/tour", 2000, |dice| json!(dice.clued(5..=12, WAZIR))),
    ("guessed clues to 10×10", "/tour", 2000, |dice| {
        let piece = dice.pick(&[KNIGHT, KING, WAZIR]);
        json!(dice.guessed(piece))
    }),
    ("waypoints to 12×12", "/tour", 2000, |dice| {
        let piece = dice.pick(&[KNIGHT, KING, WAZIR]);
        let ((board, mut waypoints), percent) = (dice.toured(5..=12, piece), dice.roll(2..=30));
        waypoints.retain(|_| dice.roll(1..=100) <= percent);
        json!(Sample { waypoints, ..board })
    }),
    ("wazir's guessed waypoints to 10×10", "/tour", 2000, |dice| json!(dice.guessed_waypoints())),
    ("symmetric tours to 30×30", "/tour", 2000, |dice| dice.symmetric()),
    ("king through one-square doors", "/tour", 200, |dice| json!(dice.rooms(KING, 1))),
    ("knight's clues to 20×20", "/tour", 50, |dice| json!(dice.clued(13..=20, KNIGHT))),
    ("generate hard 8×8 numbers", "/generate", 1000, |dice| {
        dice.level(8, KNIGHT, "numbers", "hard")
    }),
    ("generate a hard 7×7 Zip", "/generate", 1000, |dice| dice.level(7, WAZIR, "order", "hard")),
    ("generate a medium 8×8 shape", "/generate", 1000, |dice| {
        dice.level(8, KNIGHT, "shape", "medium")
    }),
];

fn main() {
    let wanted: Vec<_> =
        env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    println!("| Kind | Puzzles | Median, ms | 99th percentile | Slowest | Over {TIMEOUT_MS} ms |");
    for &(name, path, count, make) in KINDS {
        if !wanted.is_empty() && !wanted.iter().any(|part| name.contains(part)) {
            continue;
        }
        let mut dice = Dice(Pcg64Mcg::seed_from_u64(1));
        let timed = |_| {
            let request = with(make(&mut dice), json!({ "timeout_ms": TIMEOUT_MS }));
            let (began, status) = (Instant::now(), post(path, &request).status);
            assert!(matches!(status, 200 | 422 | 504), "{status} for {request}");
            (began.elapsed().as_secs_f64() * 1e3, status, request)
        };
        let mut runs: Vec<_> = (0..count).map(timed).collect();
        let sample: String = runs[..10]
            .iter()
            .filter(|_| path == "/tour")
            .map(|run| format!("{}\n", run.2))
            .collect();
        fs::write(format!("{}/{name}.sample.jsonl", env!("CARGO_TARGET_TMPDIR")), sample).unwrap();
        runs.sort_by(|a, b| b.0.total_cmp(&a.0));
        let [median, high, worst] = [count / 2, count / 100, 0].map(|i| runs[i].0);
        let late = runs.iter().filter(|run| run.1 == 504).count();
        println!("| {name} | {count} | {median:.2} | {high:.1} | {worst:.0} | {late} |");
        let slowest: String = runs[..20].iter().map(|run| format!("{}\n", json!(run))).collect();
        fs::write(format!("{}/{name}.jsonl", env!("CARGO_TARGET_TMPDIR")), slowest).unwrap();
    }
}
