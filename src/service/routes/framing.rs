//! The rules of HTTP that every route needs: `Host`, `Accept-Encoding`, the length of a 304, and closing after
//! an unread request body.

use std::io;

use axum::body::{Body, HttpBody};
use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, Version, header};
use axum::response::Response;
use futures_util::stream;

use super::body::BodyWasRead;
use crate::library::puzzle::Invalid;
use crate::service::questions::Problem;

/// Refuses a request without exactly one valid `Host`, as RFC 9112 requires. HTTP/1.0 may leave it out.
pub fn check_host(request: &Request) -> Result<(), Problem> {
    let mut hosts = request.headers().get_all(header::HOST).iter();
    let is_right = match (hosts.next(), hosts.next()) {
        (None, _) => request.version() == Version::HTTP_10,
        (Some(host), None) => host.is_empty() || Authority::try_from(host.as_bytes()).is_ok(),
        (Some(_), Some(_)) => false,
    };
    if is_right { Ok(()) } else { Err(Invalid::new("Send exactly one valid Host header.").into()) }
}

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
        // axum would give an empty body the length 0, but that of a 304 must be the full reply's, or absent.
        if response.status() == StatusCode::NOT_MODIFIED {
            *response.body_mut() = Body::from_stream(stream::empty::<io::Result<Vec<u8>>>());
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
