//! The way of every question: read it, answer it on a worker before its deadline, and reply.

use std::sync::Arc;
use std::time::Instant;

use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, HeaderName, Uri};
use axum::response::{IntoResponse, Response};
use tokio::time::{timeout, timeout_at};

use super::reply::Reply;
use super::{App, body, etag};
use crate::api::{Asked, Problem, Question, Request};
use crate::budget::GaveUp;
use crate::read::{Fields, decode};

pub const SERVER_TIMING: HeaderName = HeaderName::from_static("server-timing");

/// A body up to this size is parsed in well under a millisecond, so on the async thread.
const INLINE_BYTES: usize = 16 << 10;

pub async fn post(
    question: &'static Question,
    State(app): State<Arc<App>>,
    body: Body,
) -> Result<Response, Problem> {
    let (bytes, hold) = body::receive(body, &app).await?;
    let (began, inline, shared) = (Instant::now(), bytes.len() <= INLINE_BYTES, app.clone());
    // The hold goes with the bytes, and then stands for the puzzle that was made of them.
    let read = move || -> Result<_, Problem> {
        let (text, mut fields) = (decode(&bytes)?, Fields::new(question.fields));
        fields.add_body(&text)?;
        Ok((ask(question, fields, &shared)?, hold))
    };
    let (asked, _hold) = if inline {
        read()?
    } else {
        let limit = app.config.timeout;
        let late = |_| Problem::Timeout { limit, advice: "Send a smaller body, or try again." };
        timeout(limit, app.workers.read(read)).await.map_err(late)???
    };
    Ok(respond(question, &app, asked, began, |reply| reply.into_response(&app.held)).await)
}

/// Like [`post`], with the fields in the query, and a reply that can be cached.
pub async fn get(
    question: &'static Question,
    State(app): State<Arc<App>>,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, Problem> {
    let (began, query) = (Instant::now(), uri.query().unwrap_or(""));
    let asked = {
        let mut fields = Fields::new(question.fields);
        fields.add_query(query)?;
        ask(question, fields, &app)?
    };
    Ok(respond(question, &app, asked, began, |reply| etag::send(reply, query, &headers, &app.held))
        .await)
}

fn ask(question: &Question, fields: Fields, app: &App) -> Result<Asked, Problem> {
    question.ask(&Request { fields, limits: &app.config.limits, is_person: false })
}

async fn respond(
    question: &Question,
    app: &App,
    asked: Asked,
    began: Instant,
    send: impl FnOnce(Reply) -> Result<Response, Problem>,
) -> Response {
    let limit = asked.timeout.map_or(app.config.timeout, |asked| asked.min(app.config.timeout));
    let (board, deadline) = (asked.board(), began + limit);
    let solve =
        app.workers.solve(deadline, move |budget| Ok(asked.answer(budget)?.map(Reply::from)));
    let solved = timeout_at(deadline.into(), solve).await.unwrap_or(Ok(Err(GaveUp)));
    let time = began.elapsed();
    app.metrics.time_solve(question.route, time);

    let outcome = solved.and_then(|answer| send(answer.map_err(|GaveUp| question.late(limit))??));
    let timing = format!("solve;dur={}.{:03}", time.as_millis(), time.subsec_micros() % 1000);
    let mut response = ([(SERVER_TIMING, timing)], outcome).into_response();
    response.extensions_mut().insert(board);
    response
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::api::QUESTIONS;
    use crate::http::Config;

    /// No request is known to cause a panic, so this one is made to.
    static BUGGY: Question =
        Question { read: |_| Ok(Box::new(|_, _| panic!("a bug"))), ..QUESTIONS[0] };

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
