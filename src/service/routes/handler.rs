//! The way of every question: read it, answer it on a worker before its deadline, and reply.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use axum::Extension;
use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, HeaderName, Uri};
use axum::response::{IntoResponse, Response};
use tokio::time::{timeout, timeout_at};

use super::body::BodyWasRead;
use super::held::Hold;
use super::reply::{Refusal, Reply};
use super::{App, body, etag};
use crate::library::budget::{Budget, GaveUp};
use crate::library::read::json::{Fields, RawFields};
use crate::service::questions::{Problem, Question, Request, input};

pub const SERVER_TIMING: HeaderName = HeaderName::from_static("server-timing");

/// A body up to this size is cut into fields in well under a millisecond, so on the async thread.
const INLINE_BYTES: usize = 16 << 10;

pub async fn post(
    question: &'static Question,
    State(app): State<Arc<App>>,
    body: Body,
) -> Result<Response, Problem> {
    let (bytes, hold) = body::receive(body, &app).await?;
    Ok((Extension(BodyWasRead), answer_body(question, &app, bytes, hold).await).into_response())
}

async fn answer_body(
    question: &'static Question,
    app: &App,
    bytes: Vec<u8>,
    hold: Vec<Hold>,
) -> Result<Response, Problem> {
    let began = Instant::now();
    let length = bytes.len();
    // The hold goes with the bytes, and then stands for the fields that were copied from them.
    let read = move || -> Result<_, Problem> {
        let mut fields = RawFields::new(question.fields);
        input::add_body(&mut fields, &input::decode(&bytes)?)?;
        Ok((fields, hold))
    };
    let (fields, _hold) = if length <= INLINE_BYTES {
        read()?
    } else {
        let limit = app.config.timeout;
        let late = Problem::Timeout { limit, advice: "Send a smaller body, or try again." };
        timeout(limit, app.workers.read(length, read)).await.unwrap_or(Err(late))?
    };
    respond(question, app, fields, began, |reply| reply.into_response(&app.held)).await
}

/// Like [`post`], with the fields in the query, and a reply that can be cached.
pub async fn get(
    question: &'static Question,
    State(app): State<Arc<App>>,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, Problem> {
    let began = Instant::now();
    let query = uri.query().unwrap_or("");
    let mut fields = RawFields::new(question.fields);
    input::add_query(&mut fields, query)?;
    let send = |reply| etag::send(reply, query, &headers, &app.held);
    respond(question, &app, fields, began, send).await
}

async fn respond(
    question: &'static Question,
    app: &App,
    fields: RawFields,
    began: Instant,
    send: impl FnOnce(Reply) -> Result<Response, Problem>,
) -> Result<Response, Problem> {
    let limits = app.config.limits;
    let limit = fields.timeout()?.unwrap_or(Duration::MAX).min(app.config.timeout);
    let deadline = began + limit;
    // The log wants the board even if the time runs out.
    let board = Arc::new(OnceLock::new());
    let board_of_job = board.clone();
    let job = move |budget: &Budget| {
        let request = Request { fields: Fields::new(&fields, budget), limits, is_person: false };
        let answer = question.ask(&request);
        if request.names().size.area() > 0 {
            board_of_job.get_or_init(|| request.names().size);
        }
        Ok(answer?.map(Reply::from).map_err(Refusal::from))
    };
    let solve = app.workers.solve(deadline, job);
    let solved = timeout_at(deadline.into(), solve).await.unwrap_or(Ok(Err(GaveUp)));
    let time = began.elapsed();
    app.metrics.time_solve(question.route, time);

    let outcome = solved.and_then(|answer| match answer {
        Ok(Ok(reply)) => send(reply),
        Ok(Err(refusal)) => refusal.into_response(&app.held),
        Err(GaveUp) => Err(question.late(limit)),
    });
    let timing = format!("solve;dur={}.{:03}", time.as_millis(), time.subsec_micros() % 1000);
    let mut response = ([(SERVER_TIMING, timing)], outcome).into_response();
    if let Some(&size) = board.get() {
        response.extensions_mut().insert(size);
    }
    Ok(response)
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::service::questions::QUESTIONS;
    use crate::service::routes::Config;

    /// No request is known to cause a panic, so this one is made to.
    static BUGGY: Question = Question { answer: |_, _| panic!("a bug"), ..QUESTIONS[0] };

    #[tokio::test]
    async fn a_panic_is_a_500_and_the_service_goes_on() {
        let app = State(Arc::new(App::new(Config::parse_from(["knight-tour"]))));
        let body = || Body::from(r#"{"width":5,"height":5}"#);
        for _ in 0..100 {
            assert_eq!(post(&BUGGY, app.clone(), body()).await.into_response().status(), 500);
        }
        assert_eq!(post(&QUESTIONS[0], app, body()).await.into_response().status(), 200);
    }
}
