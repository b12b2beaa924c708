//! Thousands of generated puzzles, to find the slowest of each kind.
//!
//! Arguments pick the kinds whose names contain them. The slowest requests go to `target/tmp`.

#[allow(dead_code)]
#[path = "../tests/router/client.rs"]
mod client;
#[allow(dead_code)]
#[path = "../tests/oracle/naive.rs"]
mod oracle;

use std::ops::RangeInclusive;
use std::time::Instant;
use std::{env, fs};

use client::{post, squares, with};
use oracle::{At, Sample};
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};

const TIMEOUT_MS: u64 = 1000;

type Kind = (&'static str, &'static str, usize, fn(&mut Dice) -> Value);

const KINDS: [Kind; 12] = [
    ("holes", "/tour", 2000, |dice| json!(dice.holed(5..=40))),
    ("large boards", "/tour", 100, |dice| {
        with(dice.holed(100..=300), json!({ "seed": dice.roll(0..=999) }))
    }),
    ("strips", "/tour", 1000, |dice| json!(dice.strip())),
    ("games", "/tour", 2000, |dice| json!(dice.game())),
    ("named pieces", "/tour", 1000, |dice| json!(dice.leaper(1))),
    ("mixed pieces", "/tour", 1000, |dice| json!(dice.leaper(2))),
    ("backtracking", "/tour", 500, |dice| {
        with(dice.holed(5..=24), json!({ "algorithm": "backtracking" }))
    }),
    ("hints", "/hint", 1000, |dice| json!(dice.game())),
    ("clues to 8×8", "/tour", 500, |dice| json!(dice.clued(5..=8))),
    ("clues to 12×12", "/tour", 300, |dice| json!(dice.clued(9..=12))),
    ("clues to 30×30", "/tour", 50, |dice| json!(dice.clued(13..=30))),
    ("one to five clues, to 50×50", "/tour", 50, |dice| {
        let mut sample = dice.clued(9..=50);
        let clues = (0..dice.roll(1..=5)).filter_map(|_| dice.take(&mut sample.clues)).collect();
        json!(Sample { clues, ..sample })
    }),
];

fn main() {
    let wanted: Vec<_> =
        env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    println!("| Kind | Puzzles | Median, ms | 99th percentile | Slowest | Over {TIMEOUT_MS} ms |");
    for (name, path, count, make) in KINDS {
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
        runs.sort_by(|a, b| b.0.total_cmp(&a.0));
        let [median, high, worst] = [count / 2, count / 100, 0].map(|i| runs[i].0);
        let late = runs.iter().filter(|run| run.1 == 504).count();
        println!("| {name} | {count} | {median:.2} | {high:.1} | {worst:.0} | {late} |");
        let slowest: String = runs[..20].iter().map(|run| format!("{}\n", json!(run))).collect();
        fs::write(format!("{}/{name}.jsonl", env!("CARGO_TARGET_TMPDIR")), slowest).unwrap();
    }
}

struct Dice(Pcg64Mcg);

impl Dice {
    fn roll(&mut self, range: RangeInclusive<i64>) -> i64 {
        range.start() + i64::from(self.0.next_u32()) % (range.end() - range.start() + 1)
    }

    fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty())
            .then(|| items.swap_remove(self.roll(0..=items.len() as i64 - 1) as usize))
    }

    /// Blocks squares and fixes ends so that the colours add up, or parity would refute most.
    fn dress(&mut self, board: Sample, pairs: i64) -> Sample {
        let (mut even, mut odd): (Vec<_>, Vec<_>) =
            board.open().into_iter().partition(|[x, y]| (x + y) % 2 == 0);
        let mut blocked: Vec<_> = (0..pairs)
            .flat_map(|_| [self.take(&mut even), self.take(&mut odd)])
            .flatten()
            .collect();
        blocked.extend((even.len() > odd.len()).then(|| self.take(&mut even)).flatten());
        let (start, end, kind) = (self.take(&mut even), self.take(&mut odd), self.roll(0..=3));
        Sample {
            blocked,
            start: start.filter(|_| kind > 1),
            end: end.filter(|_| kind > 2),
            closed: kind == 0,
            ..board
        }
    }

    fn holed(&mut self, sides: RangeInclusive<i64>) -> Sample {
        let board = Sample::rectangle(self.roll(sides.clone()), self.roll(sides));
        let pairs = self.roll(0..=board.width * board.height / 14);
        self.dress(board, pairs)
    }

    fn strip(&mut self) -> Sample {
        let (board, pairs) =
            (Sample::rectangle(self.roll(3..=5), self.roll(8..=200)), self.roll(0..=3));
        self.dress(board, pairs)
    }

    fn leaper(&mut self, leaps: usize) -> Sample {
        let named = [[1, 3], [1, 4], [2, 3], [3, 4]][self.roll(0..=3) as usize];
        let piece = [named, [self.roll(0..=3), self.roll(1..=4)]][..leaps].to_vec();
        let board = Sample { piece, ..Sample::rectangle(self.roll(4..=24), self.roll(6..=24)) };
        let pairs = self.roll(0..=2);
        self.dress(board, pairs)
    }

    fn game(&mut self) -> Sample {
        let board = Sample::rectangle(self.roll(6..=20), self.roll(6..=20));
        let (mut prefix, open) = (Vec::new(), board.open());
        for _ in 0..self.roll(1..=board.width * board.height / 3) {
            let is_next = |at: &At| {
                prefix.last().is_none_or(|&head| board.joins(head, *at)) && !prefix.contains(at)
            };
            let next = self.take(&mut open.iter().copied().filter(is_next).collect());
            prefix.extend(next);
        }
        Sample { prefix, closed: self.roll(0..=3) == 0, ..board }
    }

    /// From 2% to 50% of the steps of a real tour.
    fn clued(&mut self, sides: RangeInclusive<i64>) -> Sample {
        let (board, percent) =
            (Sample::rectangle(self.roll(sides.clone()), self.roll(sides)), self.roll(2..=50));
        let tour = post("/tour", with(&board, json!({ "seed": self.roll(0..=999_999) }))).ok();
        let steps = squares(&tour["moves"]).into_iter().zip(1..).map(|([x, y], step)| [x, y, step]);
        Sample { clues: steps.filter(|_| self.roll(1..=100) <= percent).collect(), ..board }
    }
}
