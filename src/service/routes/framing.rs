//! Header handling that every route needs: `Accept-Encoding`, and closing after an unread request body.

use axum::body::HttpBody;
use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, header};
use axum::response::Response;

use super::body::BodyWasRead;

/// What must be remembered of a request until its reply.
pub struct Framing {
    has_body: bool,
}

impl Framing {
    pub fn of(request: &mut Request) -> Self {
        accept_the_plain_reply(request.headers_mut());
        Self { has_body: !request.body().is_end_stream() }
    }

    /// Adds `Connection: close` if the request's body was not read. The unread bytes block the next
    /// request, so the connection has to end, and a client that is not told so would send that request
    /// and lose it.
    pub fn finish(self, response: &mut Response) {
        if self.has_body && response.extensions().get::<BodyWasRead>().is_none() {
            response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
        }
    }
}

/// Reduces an `Accept-Encoding` that has weights to its gzip entry, if any. A caller who refuses every
/// coding on offer then gets an uncompressed reply, as RFC 9110 allows. Otherwise the compression layer
/// would send a 406 with the whole answer in it.
fn accept_the_plain_reply(headers: &mut HeaderMap) {
    let lists =
        || headers.get_all(header::ACCEPT_ENCODING).iter().filter_map(|list| list.to_str().ok());
    if !lists().any(|list| list.contains(';')) {
        return;
    }
    let is_gzip = |coding: &&str| coding.to_ascii_lowercase().contains("gzip");
    let gzip = lists().flat_map(|list| list.split(',')).find(is_gzip);
    match gzip.and_then(|coding| HeaderValue::from_str(coding.trim()).ok()) {
        Some(gzip) => headers.insert(header::ACCEPT_ENCODING, gzip),
        None => headers.remove(header::ACCEPT_ENCODING),
    };
}
