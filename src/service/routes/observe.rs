//! Gives every request an id, one line in the log and a count in the metrics.

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Instant;

use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderName, HeaderValue, Method};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::App;
use super::framing::{Framing, check_host};
use crate::library::board::Size;

pub const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

/// A response extension: what the log says of an error. Without it, the outcome is `ok`.
#[derive(Clone)]
pub struct Failure {
    pub code: &'static str,
    pub field: Option<String>,
}

pub async fn observe(State(app): State<Arc<App>>, mut request: Request, next: Next) -> Response {
    let mut record = Record::new(app, &request);
    let framing = Framing::of(&mut request);
    let mut response = match check_host(&request) {
        Ok(()) => next.run(request).await,
        Err(problem) => problem.into_response(),
    };
    framing.finish(&mut response);
    record.status = Some(response.status().as_u16());
    let failure = response.extensions_mut().remove::<Failure>();
    record.outcome = failure.as_ref().map_or("ok", |failure| failure.code);
    record.field = failure.and_then(|failure| failure.field);
    record.board = response.extensions().get().copied();
    response.headers_mut().insert(REQUEST_ID, record.id.clone());
    response
}

/// A request's log line and metric. Both are emitted on drop, which covers a caller who leaves early too.
struct Record {
    app: Arc<App>,
    id: HeaderValue,
    traceparent: Option<HeaderValue>,
    method: Method,
    route: Option<MatchedPath>,
    began: Instant,
    status: Option<u16>,
    outcome: &'static str,
    field: Option<String>,
    board: Option<Size>,
}

impl Record {
    fn new(app: Arc<App>, request: &Request) -> Self {
        let header = |name| request.headers().get(name);
        Self {
            app,
            id: header(REQUEST_ID)
                .filter(|id| is_plain(id.as_bytes()))
                .cloned()
                .unwrap_or_else(new_id),
            traceparent: header(HeaderName::from_static("traceparent")).cloned(),
            method: request.method().clone(),
            route: request.extensions().get().cloned(),
            began: Instant::now(),
            status: None,
            outcome: "disconnected",
            field: None,
            board: None,
        }
    }
}

impl Drop for Record {
    fn drop(&mut self) {
        let route = self.route.as_ref().map_or("other", MatchedPath::as_str);
        self.app.metrics.count_request(route, self.outcome);
        macro_rules! log {
            ($level:ident) => {
                tracing::$level!(
                    id = self.id.to_str().ok(),
                    method = self.method.as_str().get(..16).unwrap_or(self.method.as_str()),
                    route,
                    board =
                        self.board.map(|size| display(format!("{}x{}", size.width, size.height))),
                    status = self.status,
                    outcome = self.outcome,
                    field = self.field,
                    ms = self.began.elapsed().as_micros() as f64 / 1000.0,
                    trace_id = self.traceparent.as_ref().and_then(trace_id),
                    "request"
                )
            };
        }
        match self.status {
            Some(500) => log!(error),
            Some(503 | 504) => log!(warn),
            _ => log!(info),
        }
    }
}

/// Whether a caller's request id is short and plain enough to be logged and sent back.
fn is_plain(id: &[u8]) -> bool {
    let plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_.:/+=@".contains(byte);
    (1..=128).contains(&id.len()) && id.iter().all(plain)
}

/// Makes a request id. Ids count up from a random number, so that replicas don't share them.
fn new_id() -> HeaderValue {
    static NEXT: LazyLock<AtomicU64> = LazyLock::new(|| RandomState::new().hash_one(()).into());
    let id = format!("{:016x}", NEXT.fetch_add(1, Ordering::Relaxed));
    id.try_into().expect("hex digits are a valid header")
}

/// Returns the trace id of a valid W3C `traceparent` header. Versions after 00 may have extra fields.
fn trace_id(traceparent: &HeaderValue) -> Option<&str> {
    let mut fields = traceparent.to_str().ok()?.split('-');
    let is_hex = |field: &str| field.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'));
    let mut hex = |digits| fields.next().filter(|field| field.len() == digits && is_hex(field));
    let version = hex(2)?;
    let trace = hex(32)?;
    let parent = hex(16)?;
    let _flags = hex(2)?;
    let are_set = [trace, parent].iter().all(|id| id.contains(|digit| digit != '0'));
    (are_set && version != "ff" && (version != "00" || fields.next().is_none())).then_some(trace)
}
