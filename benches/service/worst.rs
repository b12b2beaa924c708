//! The requests of each route that take the most memory, or are the hardest to stop.

use std::io::Read;
use std::thread;
use std::time::{Duration, Instant};

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};

use crate::server::{Server, read};
use crate::{body, download, memory, quiet_server};

/// The limits that the service chooses in the 1,280 MiB of the files in `deploy/`.
const DEPLOYED: &str = "--workers=2 --max-count-mib=256 --max-held-mib=64 --max-connections=512";
const TIMEOUT: Duration = Duration::from_secs(10);

type Request = (&'static str, &'static str, Value);

pub fn measure() {
    let requests = requests();
    for (path, name, request) in &requests {
        let (status, time, peak, _) = alone(path, request, TIMEOUT);
        let stops = [0.2, 0.5, 0.8].map(|share| alone(path, request, time.mul_f64(share)).3);
        let slowest_stop = stops.into_iter().max().unwrap_or_default().as_millis();
        println!(
            "{path}, {name}: {status} in {time:.1?}, peak {peak:.0} MiB, stops within {slowest_stop} ms"
        );
    }

    let server =
        Server::after("export RUST_LOG=error,knight_tour::service::routes::server=info", DEPLOYED);
    let mut peak: f64 = 0.0;
    for (path, _, request) in &requests {
        let text = limited(request, TIMEOUT / 2);
        let port = server.port;
        thread::scope(|scope| {
            for _ in 0..8 {
                // A refusal may close the connection before the body is sent.
                scope.spawn(|| {
                    Server::try_post(port, path, &text)
                        .map(|mut socket| socket.read_to_end(&mut Vec::new()))
                });
            }
        });
        peak = peak.max(memory(&server, "VmHWM"));
    }
    println!("Eight of each at once, with the limits of deploy/: peak {peak:.0} MiB");
}

/// Sends one request to a fresh service. Returns the status, the time to reply, the peak memory in MiB,
/// and how long the work went on after the reply.
fn alone(path: &str, request: &Value, timeout: Duration) -> (String, Duration, f64, Duration) {
    let server = quiet_server();
    let text = limited(request, timeout);
    let began = Instant::now();
    let mut socket = server.post(path, &text);
    let mut status_line = [0; 12];
    socket.read_exact(&mut status_line).unwrap();
    let answered = Instant::now();
    while !read(server.get("/metrics")).contains("tour_busy_workers 0") {
        thread::sleep(Duration::from_millis(2));
    }
    let overrun = answered.elapsed();
    download(socket);
    let status = String::from_utf8_lossy(&status_line[9..]).into();
    (status, answered - began, memory(&server, "VmHWM"), overrun)
}

fn limited(request: &Value, timeout: Duration) -> String {
    let mut request = request.clone();
    request["timeout_ms"] = json!(timeout.as_millis().max(1) as u64);
    request.to_string()
}

fn requests() -> Vec<Request> {
    // A piece with as many moves as any may have.
    let piece = json!([[1, 2], [1, 4], [2, 3], [3, 4]]);
    let server = quiet_server();
    let ask =
        |request: Value| serde_json::from_str::<Value>(&body(&server, "/tour", &request)).unwrap();
    let moves =
        ask(json!({ "width": 50, "height": 50, "piece": piece, "seed": 1 }))["moves"].take();
    let moves = moves.as_array().unwrap();
    let clues = |every: usize| -> Vec<_> {
        let steps = (1..).zip(moves).skip(1).step_by(every);
        steps.map(|(step, square)| json!([square["x"], square["y"], step])).collect()
    };
    let squares = |side: i64| (0..side * side).map(move |i| [i % side, i / side]);
    let walls = |[dx, dy]: [i64; 2]| -> Vec<_> {
        let leaps = [[dx, dy], [dy, dx], [-dx, dy], [-dy, dx]];
        let all = squares(256).flat_map(|[x, y]| leaps.map(|[dx, dy]| [[x, y], [x + dx, y + dy]]));
        all.filter(|[_, to]| to.iter().all(|at| (0..256).contains(at))).collect()
    };
    let scattered = |side: i64, one_in: i64| -> Vec<_> {
        squares(side)
            .filter(|[x, y]| (x * x * 7 + y * y * y * 3 + x * y * 11 + x) % 101 % one_in == 0)
            .collect()
    };
    let speckled = |side: u64| -> Vec<String> {
        let mut random = Pcg64Mcg::seed_from_u64(1);
        let mut mark = |_| if random.next_u32() % 2 == 0 { '#' } else { '.' };
        (0..side).map(|_| (0..side).map(&mut mark).collect()).collect()
    };
    let png = |mut request: Value| {
        let more = json!({ "width": 256, "height": 256, "format": "png", "pixels": 4096 });
        request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        request
    };
    let weights = json!({ "weights": vec![[0]; 2500], "start": 0, "end": 0 });
    let splits: Vec<_> = moves.windows(2).map(|edge| json!({ "split": edge })).collect();
    let indices = ask(json!({ "width": 1000, "height": 1000, "include": ["indices"] }))["indices"]
        .to_string();
    vec![
        (
            "/tour",
            "a search on 1024×1024",
            json!({ "width": 1024, "height": 1024, "piece": piece, "seed": 1, "include": [] }),
        ),
        (
            "/tour",
            "a strip",
            json!({ "width": 3, "height": 349_000, "end": [1, 5], "seed": 1, "include": [] }),
        ),
        ("/tour", "a layout of 4 million cells", json!({ "layout": vec![vec![0; 1000]; 4000] })),
        (
            "/tour",
            "a million walls",
            json!({ "width": 8, "height": 8, "walls": vec!["a1-b3"; 1_000_000] }),
        ),
        (
            "/tour",
            "clues",
            json!({ "width": 50, "height": 50, "piece": piece, "clues": clues(40) }),
        ),
        ("/tour", "a proof", json!({ "width": 4, "height": 625, "closed": true, "proof": true })),
        (
            "/hint",
            "clues",
            json!({ "width": 50, "height": 50, "piece": piece, "clues": clues(200) }),
        ),
        (
            "/verify",
            "4 million indices",
            json!({ "width": 1000, "height": 1000, "indices": vec![1; 4_100_000] }),
        ),
        ("/verify", "a million lines", json!({ "text": indices.replace(',', "\n") })),
        ("/verify", "a million short lists", json!({ "text": "[1,2,3]".repeat(1_000_000) })),
        ("/verify", "too many tours", json!({ "text": "a1 b3 c5 d3 e5\n".repeat(510_000) })),
        ("/verify", "weights", json!({ "width": 1, "height": 2500, "proof": vec![weights; 830] })),
        (
            "/verify",
            "splits",
            json!({ "width": 50, "height": 50, "piece": piece, "proof": splits }),
        ),
        ("/count", "6×416", json!({ "width": 6, "height": 416 })),
        (
            "/count",
            "a torus on which nearly every move is legal",
            json!({ "width": 4, "height": 5, "wrap": "xy", "piece": [[0, 1], [0, 2], [1, 1], [1, 2]] }),
        ),
        (
            "/best",
            "crossings on 50×50",
            json!({ "width": 50, "height": 50, "piece": piece, "most": "crossings" }),
        ),
        (
            "/tours",
            "10,000 of 50×50",
            json!({ "width": 50, "height": 50, "piece": piece, "max_tours": 10_000, "include": [] }),
        ),
        (
            "/longest",
            "a wazir among holes",
            json!({ "width": 50, "height": 50, "piece": "wazir", "blocked": scattered(50, 5) }),
        ),
        (
            "/longest",
            "1024×1024 with many holes",
            json!({ "layout": speckled(1024), "piece": "king" }),
        ),
        (
            "/longest",
            "1024×1024, closed, in two parts",
            json!({ "width": 1024, "height": 1024, "piece": [[1, 3], [1, 5], [3, 5], [1, 7]], "closed": true }),
        ),
        (
            "/longest",
            "1023×1023, closed",
            json!({ "width": 1023, "height": 1023, "piece": piece, "closed": true }),
        ),
        ("/rate", "clues", json!({ "width": 50, "height": 50, "piece": piece, "clues": clues(3) })),
        (
            "/tour",
            "waypoints that are too broad to sweep",
            json!({ "width": 14, "height": 14, "piece": "wazir", "waypoints": ["a1", "n14", "a14", "n1", "g1", "g14"] }),
        ),
        (
            "/generate",
            "an order on 30×30 with its steps",
            json!({ "width": 30, "height": 30, "piece": piece, "kind": "order", "steps": true }),
        ),
        (
            "/generate",
            "a hard 30×30",
            json!({ "width": 30, "height": 30, "piece": piece, "difficulty": "hard" }),
        ),
        (
            "/trace",
            "a million events",
            json!({ "width": 50, "height": 50, "start": [3, 3], "limit": 1_000_000 }),
        ),
        ("/draw", "crosses", png(json!({ "moves": ["a1", "b3"] }))),
        ("/draw", "holes", png(json!({ "blocked": scattered(256, 2) }))),
        ("/draw", "every wall", png(json!({ "walls": walls([1, 2]) }))),
        ("/draw", "long walls", png(json!({ "piece": [[127, 128]], "walls": walls([127, 128]) }))),
    ]
}
