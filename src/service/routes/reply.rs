//! Turns a document or an error into an HTTP response: a small one whole, and a large one as a stream.
//!
//! A stream keeps its memory until the client has read it, so it reserves that memory from [`Held`].

use axum::Extension;
use axum::body::Body;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::{Stream, StreamExt, stream};
use tokio::sync::mpsc;
use tokio::task::{JoinError, spawn_blocking};

use super::held::{Held, Hold};
use super::observe::Failure;
use crate::service::questions::Problem;
use crate::service::replies::Document;

const PROBLEM: &str = "application/problem+json";
/// The largest reply that goes out in one piece.
const WHOLE_BYTES: usize = 128 << 10;
/// How many chunks may wait to be sent, the one that is being rendered included.
const CHUNKS_AHEAD: usize = 3;
/// The most chunks that a thread renders before other work gets its turn. To wake one costs half a chunk's time.
const CHUNKS_A_TURN: usize = 32;
/// The memory that a stream needs besides its tour: its chunks, hyper's buffer, and perhaps gzip's state.
const STREAM_BYTES: usize = 1 << 20;

/// A document with its first chunk already rendered, by the worker thread that computed the answer.
pub struct Reply {
    first: Vec<u8>,
    rest: Document,
}

impl From<Document> for Reply {
    fn from(mut rest: Document) -> Self {
        Self { first: rest.next().unwrap_or_default(), rest }
    }
}

impl Reply {
    pub fn first_chunk(&self) -> &[u8] {
        &self.first
    }

    pub fn into_response(self, held: &Held) -> Result<Response, Problem> {
        let Self { first, mut rest } = self;
        let media_type = HeaderValue::from_static(rest.media_type);
        let body = if rest.is_finished() && first.len() <= WHOLE_BYTES {
            Body::from(first)
        } else {
            let hold = held.hold(rest.bytes_held + STREAM_BYTES)?;
            Body::from_stream(stream::iter([Ok(first)]).chain(chunks(rest, hold)))
        };
        let mut response = Response::new(body);
        response.headers_mut().insert(header::CONTENT_TYPE, media_type);
        Ok(response)
    }
}

/// Streams a document, rendering its chunks on another thread while those before are sent. `hold` is kept until
/// the stream ends.
fn chunks(document: Document, hold: Hold) -> impl Stream<Item = Result<Vec<u8>, JoinError>> {
    let (sender, receiver) = mpsc::channel(CHUNKS_AHEAD);
    let rendering = tokio::spawn(render(document, sender));
    stream::try_unfold((receiver, rendering, hold), |(mut receiver, rendering, hold)| async move {
        match receiver.recv().await {
            Some(chunk) => Ok(Some((chunk, (receiver, rendering, hold)))),
            // A panic must not look like the document's end.
            None => rendering.await?.map(|()| None),
        }
    })
}

/// Sends a document's chunks. It takes a thread only while there is room for more, so a slow reader holds none.
async fn render(mut document: Document, sender: mpsc::Sender<Vec<u8>>) -> Result<(), JoinError> {
    let mut has_more = true;
    while has_more && sender.reserve().await.is_ok() {
        let sender = sender.clone();
        (document, has_more) = spawn_blocking(move || {
            let room = (0..CHUNKS_A_TURN).map_while(|_| sender.try_reserve().ok());
            for (permit, chunk) in room.zip(&mut document) {
                permit.send(chunk);
            }
            let has_more = !document.is_finished();
            (document, has_more)
        })
        .await?;
    }
    Ok(())
}

/// An error reply, rendered by the worker thread that found the error. With a certificate it can be
/// large, and is then streamed like any other reply.
pub struct Refusal {
    status: StatusCode,
    failure: Failure,
    reply: Reply,
}

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        let (status, failure) = status_and_failure(&problem);
        Self { status, failure, reply: Document::whole(PROBLEM, problem.body().into()).into() }
    }
}

impl Refusal {
    pub fn into_response(self, held: &Held) -> Result<Response, Problem> {
        Ok((self.status, Extension(self.failure), self.reply.into_response(held)?).into_response())
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let (status, failure) = status_and_failure(&self);
        let retry = matches!(self, Self::Overloaded(_)).then_some([(header::RETRY_AFTER, "1")]);
        let coding =
            matches!(self, Self::EncodedBody).then_some([(header::ACCEPT_ENCODING, "identity")]);
        (status, Extension(failure), [(header::CONTENT_TYPE, PROBLEM)], retry, coding, self.body())
            .into_response()
    }
}

fn status_and_failure(problem: &Problem) -> (StatusCode, Failure) {
    let class = problem.class();
    let status = StatusCode::from_u16(class.status).expect("each problem has a real status");
    (status, Failure { code: class.code, field: problem.known_field().map(String::from) })
}
