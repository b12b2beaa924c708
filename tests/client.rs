//! Sends requests to the router, and checks the tours that come back.

use std::sync::LazyLock;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::{HeaderMap, Request};
use clap::Parser;
use knight_tour::service::routes::{Config, service};
use serde_json::{Value, json};
use tokio::runtime::Runtime;
use tower::ServiceExt;

use crate::oracle::{At, Sample};

static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());
pub static DEFAULT: LazyLock<Client> = LazyLock::new(|| Client::with(&[]));

pub struct Client(Router);

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Client {
    /// The time limit is far off, so that a slow machine fails no test.
    pub fn with(flags: &[&str]) -> Self {
        Self(service(Config::parse_from(
            ["knight-tour", "--timeout-ms=600000"].iter().chain(flags),
        )))
    }

    pub fn send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: impl Into<Body>,
    ) -> Reply {
        let request = Request::builder().method(method).uri(path).header("host", "localhost");
        let request =
            headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        RUNTIME.block_on(async {
            let response =
                self.0.clone().oneshot(request.body(body.into()).unwrap()).await.unwrap();
            let (head, body) = response.into_parts();
            let body = to_bytes(body, usize::MAX).await.unwrap().into();
            Reply { status: head.status.as_u16(), headers: head.headers, body }
        })
    }

    pub fn post(&self, path: &str, body: impl ToString) -> Reply {
        self.send("POST", path, &[], body.to_string())
    }
}

pub fn post(path: &str, body: impl ToString) -> Reply {
    DEFAULT.post(path, body)
}

pub fn get(path: &str) -> Reply {
    DEFAULT.send("GET", path, &[], ())
}

impl Reply {
    pub fn text(&self) -> &str {
        str::from_utf8(&self.body).unwrap()
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text());
        serde_json::from_slice(&self.body).unwrap()
    }

    #[track_caller]
    pub fn problem(&self, status: u16, code: &str) -> Value {
        assert_eq!(
            (self.status, self.header("content-type")),
            (status, "application/problem+json"),
            "{}",
            self.text()
        );
        let problem: Value = serde_json::from_slice(&self.body).unwrap();
        assert_eq!(
            (&problem["code"], &problem["status"]),
            (&json!(code), &json!(status)),
            "{problem}"
        );
        assert_eq!(problem["type"], format!("/docs#{code}"));
        assert!(
            problem["title"].is_string() && problem["detail"].is_string() && self.body.len() < 4096
        );
        problem
    }
}

/// A request with more fields.
pub fn with(request: impl serde::Serialize, more: Value) -> Value {
    let mut request = json!(request);
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    request
}

pub fn square(square: &Value) -> At {
    ["x", "y"].map(|name| square[name].as_i64().unwrap())
}

pub fn squares(list: &Value) -> Vec<At> {
    list.as_array().unwrap().iter().map(square).collect()
}

/// Checks that a whole reply agrees with itself and is a tour of the board, and returns its moves.
#[track_caller]
pub fn checked_moves(sample: &Sample, reply: &Value) -> Vec<At> {
    let (moves, leaps) = (squares(&reply["moves"]), sample.moves());
    let mut board = vec![vec![None; sample.width as usize]; sample.height as usize];
    moves.iter().zip(1..).for_each(|(&[x, y], step)| board[y as usize][x as usize] = Some(step));
    let open = sample.open();
    assert!(
        open.iter().all(|&[x, y]| board[y as usize][x as usize].is_some())
            && moves.len() == open.len()
    );
    assert!(moves.array_windows().all(|[from, to]| sample.reach(*from, &leaps).contains(to)));
    assert!(reply["board"] == json!(board) && reply["length"] == moves.len());

    let (start, end) = (moves[0], moves[moves.len() - 1]);
    let closed = moves.len() > 2 && sample.joins(end, start);
    assert_eq!(
        (square(&reply["start"]), square(&reply["end"]), &reply["closed"]),
        (start, end, &json!(closed))
    );
    assert!(sample.start.is_none_or(|at| at == start) && sample.end.is_none_or(|at| at == end));
    assert!(moves.starts_with(&sample.prefix) && closed >= sample.closed);
    assert!(sample.clues.iter().all(|&[x, y, step]| moves[step as usize - 1] == [x, y]));
    assert!(moves.iter().filter(|at| sample.waypoints.contains(at)).eq(&sample.waypoints));
    moves
}

/// The squares of a numbered board, in the order of their steps.
pub fn moves_of(board: &Value) -> Vec<At> {
    let rows = board.as_array().unwrap().iter().zip(0..);
    let cells = rows.flat_map(|(row, y)| {
        row.as_array().unwrap().iter().zip(0..).map(move |(step, x)| (step.as_u64(), [x, y]))
    });
    let mut steps: Vec<_> = cells.filter(|cell| cell.0.is_some()).collect();
    steps.sort();
    steps.into_iter().map(|(_, at)| at).collect()
}

pub fn clues_of(list: &Value) -> Vec<[i64; 3]> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|clue| ["x", "y", "step"].map(|name| clue[name].as_i64().unwrap()))
        .collect()
}
