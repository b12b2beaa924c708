//! Handles every question in the same way: read it, answer it on a worker before its deadline, and reply.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use axum::Extension;
use axum::body::HttpBody;
use axum::extract::{Request as HttpRequest, State};
use axum::http::request::Parts;
use axum::http::{HeaderName, header};
use axum::response::{IntoResponse, Response};

use super::body::BodyWasRead;
use super::held::Hold;
use super::reply::{Refusal, Reply};
use super::workers::Clock;
use super::{App, body, etag};
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Invalid;
use crate::library::read::json::{Fields, RawFields};
use crate::service::questions::{Problem, Question, Request, input};

pub const SERVER_TIMING: HeaderName = HeaderName::from_static("server-timing");

/// The largest body that is cut into fields on the async thread. That takes well under a millisecond.
const INLINE_BYTES: usize = 16 << 10;

pub async fn post(
    question: &'static Question,
    State(app): State<Arc<App>>,
    request: HttpRequest,
) -> Result<Response, Problem> {
    input::check_query_of_post(question, request.uri().query().unwrap_or(""))?;
    let mut codings = request.headers().get_all(header::CONTENT_ENCODING).iter();
    if codings
        .any(|coding| !coding.is_empty() && !coding.as_bytes().eq_ignore_ascii_case(b"identity"))
    {
        return Err(Problem::EncodedBody);
    }
    let (bytes, hold) = body::receive(request.into_body(), &app).await?;
    Ok((Extension(BodyWasRead), answer_body(question, &app, bytes, hold).await).into_response())
}

async fn answer_body(
    question: &'static Question,
    app: &App,
    bytes: Vec<u8>,
    hold: Vec<Hold>,
) -> Result<Response, Problem> {
    let mut clock = Clock::start();
    let length = bytes.len();
    // The fields are a copy of the bytes, so they take over the reservation of memory.
    let read = move || -> Result<_, Problem> {
        let mut fields = RawFields::default();
        input::add_body(question, &mut fields, &input::decode(&bytes)?)?;
        Ok((fields, hold))
    };
    let (fields, _hold) = if length <= INLINE_BYTES {
        read()?
    } else {
        app.workers.read(length, &mut clock, read).await?
    };
    respond(question, app, fields, clock, |reply| reply.into_response(&app.held)).await
}

/// Like [`post`], with the fields in the query, and a reply that can be cached.
pub async fn get(
    question: &'static Question,
    State(app): State<Arc<App>>,
    request: HttpRequest,
) -> Result<Response, Problem> {
    let (Parts { uri, headers, .. }, body) = request.into_parts();
    if !body.is_end_stream() && !body::receive(body, &app).await?.0.is_empty() {
        let detail = "A GET takes its fields from its query alone. Send a body with POST.";
        return Err(Invalid::new(detail).into());
    }
    let clock = Clock::start();
    let query = uri.query().unwrap_or("");
    let mut fields = RawFields::default();
    input::add_query(question, &mut fields, query)?;
    let send = |reply| etag::send(reply, query, &headers, &app.held);
    respond(question, &app, fields, clock, send).await
}

async fn respond(
    question: &'static Question,
    app: &App,
    fields: RawFields,
    clock: Clock,
    send: impl FnOnce(Reply) -> Result<Response, Problem>,
) -> Result<Response, Problem> {
    let limits = app.config.limits;
    let limit = fields.timeout()?.unwrap_or(Duration::MAX).min(app.config.timeout);
    // The log wants the board even if the time runs out.
    let board = Arc::new(OnceLock::new());
    let board_of_job = board.clone();
    let job = move |budget: &Budget| {
        let request = Request::new(Fields::new(&fields, budget), limits, false);
        let answer = question.ask(&request);
        if request.names().size.area() > 0 {
            board_of_job.get_or_init(|| request.names().size);
        }
        Ok(answer?.map(Reply::from).map_err(Refusal::from))
    };
    let began = clock.began;
    let solved = app.workers.solve(clock, limit, job).await;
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
        let body = || HttpRequest::new(r#"{"width":5,"height":5}"#.into());
        for _ in 0..100 {
            assert_eq!(post(&BUGGY, app.clone(), body()).await.into_response().status(), 500);
        }
        assert_eq!(post(&QUESTIONS[0], app, body()).await.into_response().status(), 200);
    }
}
