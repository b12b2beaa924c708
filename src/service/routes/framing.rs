//! What HTTP itself needs of a request and its reply, whatever the route.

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

    /// The rest of an unread body is in the way of the next request, so the connection has to end.
    /// A client that is not told so would send that request, and lose it.
    pub fn finish(self, response: &mut Response) {
        if self.has_body && response.extensions().get::<BodyWasRead>().is_none() {
            response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
        }
    }
}

/// A caller who refuses every coding that we have gets the plain reply, as RFC 9110 allows. The layer
/// that compresses would make that a 406 with the whole answer in it, so only gzip is left for it to see.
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
