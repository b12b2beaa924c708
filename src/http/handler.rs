//! The way of every question: read it, answer it on a worker before its deadline, and reply.

use std::sync::Arc;
use std::time::Instant;

use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, HeaderName, Uri};
use axum::response::{IntoResponse, Response};
use tokio::time::{timeout, timeout_at};

use super::problem::Problem;
use super::reply::Reply;
use super::request::{self, Fields};
use super::routes::{Asked, Question};
use super::{App, etag};
use crate::puzzle::Invalid;
use crate::solve::{GaveUp, Stop};

pub const SERVER_TIMING: HeaderName = HeaderName::from_static("server-timing");

/// A body up to this size is parsed in well under a millisecond, so on the async thread.
const INLINE_BYTES: usize = 16 << 10;

pub async fn post<Q: Question>(
    State(app): State<Arc<App>>,
    body: Body,
) -> Result<Response, Problem> {
    let (bytes, hold) = request::receive(body, &app).await?;
    let (began, inline, shared) = (Instant::now(), bytes.len() <= INLINE_BYTES, app.clone());
    // The hold goes with the bytes, and then stands for the puzzle that was made of them.
    let read = move || (Asked::<Q>::from_body(&bytes, &shared.config), hold);
    let (asked, _hold) = if inline {
        read()
    } else {
        let limit = app.config.timeout;
        let late = |_| Problem::Timeout { limit, advice: "Send a smaller body, or try again." };
        timeout(limit, app.workers.read(read)).await.map_err(late)??
    };
    Ok(respond(&app, asked?, began, |reply| reply.into_response(&app.held)).await)
}

/// Like [`post`], with the fields in the query, and a reply that can be cached.
pub async fn get<Q: Question>(
    State(app): State<Arc<App>>,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, Problem> {
    let (began, query) = (Instant::now(), uri.query().unwrap_or(""));
    let asked = Asked::<Q>::read(&Fields::from_query(query, Q::FIELDS)?, &app.config)?;
    Ok(respond(&app, asked, began, |reply| etag::send(reply, query, &headers, &app.held)).await)
}

async fn respond<Q: Question>(
    app: &App,
    Asked { puzzle, question, timeout: limit }: Asked<Q>,
    began: Instant,
    send: impl FnOnce(Reply) -> Result<Response, Problem>,
) -> Response {
    let (board, deadline) = (puzzle.size, began + limit);
    let solve = app.workers.solve(deadline, move |budget| question.answer(&puzzle, budget));
    let solved = timeout_at(deadline.into(), solve).await.unwrap_or(Ok(Err(GaveUp::Time.into())));
    let time = began.elapsed();
    app.metrics.time_solve(Q::ROUTE, time);

    let outcome = solved.and_then(|answer| match answer {
        Ok(reply) => send(reply),
        Err(Stop::NoTour(proof)) => Err(Problem::NoTour(proof)),
        Err(Stop::GaveUp(GaveUp::Time | GaveUp::Work)) => {
            Err(Problem::Timeout { limit, advice: Q::ADVICE })
        }
        Err(Stop::GaveUp(GaveUp::Memory)) => {
            let (mib, advice) = (app.config.max_count_mib, Q::ADVICE);
            Err(Invalid::too_large(format!("This count needs more than {mib} MiB. {advice}"))
                .into())
        }
    });
    let timing = format!("solve;dur={}.{:03}", time.as_millis(), time.subsec_micros() % 1000);
    let mut response = ([(SERVER_TIMING, timing)], outcome).into_response();
    response.extensions_mut().insert(board);
    response
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::http::Config;
    use crate::http::request::Known;
    use crate::http::routes::HintQuestion;
    use crate::puzzle::Puzzle;
    use crate::solve::Budget;

    /// No request is known to cause a panic, so this one is made to.
    struct Buggy;

    impl Question for Buggy {
        const ROUTE: &str = "/buggy";
        const FIELDS: Known = HintQuestion::FIELDS;

        fn read(fields: &Fields, config: &Config) -> Result<(Puzzle, Self), Invalid> {
            Ok((HintQuestion::read(fields, config)?.0, Self))
        }

        fn answer(&self, _: &Puzzle, _: &Budget) -> Result<Reply, Stop> {
            panic!("a bug")
        }
    }

    #[tokio::test]
    async fn a_panic_is_a_500_and_the_service_goes_on() {
        let app = State(Arc::new(App::new(Config::parse_from(["knight-tour"]))));
        let body = || Body::from(r#"{"width":5,"height":5}"#);
        for _ in 0..100 {
            assert_eq!(post::<Buggy>(app.clone(), body()).await.into_response().status(), 500);
        }
        assert_eq!(post::<HintQuestion>(app, body()).await.into_response().status(), 200);
    }
}
