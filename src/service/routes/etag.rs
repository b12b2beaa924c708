//! ETags and conditional GET: a caller who already has a reply gets a 304 instead.

use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use xxhash_rust::xxh64::xxh64;

use super::held::Held;
use super::reply::Reply;
use crate::service::questions::Problem;

/// Returns the reply to a GET with its ETag, or a 304 if the caller has it. A streamed reply reserves
/// memory from `held`.
pub fn send(
    reply: Reply,
    query: &str,
    headers: &HeaderMap,
    held: &Held,
) -> Result<Response, Problem> {
    // Within a release, the query decides the reply. The reply's own first bytes are added, since two
    // builds with one version number may find different tours.
    let tag =
        Tag::of(&[env!("CARGO_PKG_VERSION").as_bytes(), query.as_bytes(), reply.first_chunk()]);
    let response =
        if tag.is_known(headers) { not_modified() } else { reply.into_response(held)? };
    Ok(tag.on(response, "public, max-age=3600"))
}

pub struct Tag(String);

impl Tag {
    pub fn of(parts: &[&[u8]]) -> Self {
        Self(format!("\"{:016x}\"", parts.iter().fold(0, |hash, part| xxh64(part, hash))))
    }

    /// Whether the request's headers show that the caller has the reply with this tag.
    pub fn is_known(&self, headers: &HeaderMap) -> bool {
        let lists =
            headers.get_all(header::IF_NONE_MATCH).iter().filter_map(|list| list.to_str().ok());
        let mut known =
            lists.flat_map(|list| list.split(',')).map(|tag| tag.trim().trim_start_matches("W/"));
        known.any(|known| known == "*" || known == self.0)
    }

    /// Adds this tag to a response, with `caching` as its `Cache-Control`.
    pub fn on(self, response: Response, caching: &'static str) -> Response {
        // Weak, because gzip changes the bytes.
        let etag = [(header::ETAG, format!("W/{}", self.0))];
        (etag, [(header::CACHE_CONTROL, caching)], response).into_response()
    }
}

/// Returns a 304. Its `Vary` must match the one that the compression layer adds to a full reply.
pub fn not_modified() -> Response {
    (StatusCode::NOT_MODIFIED, [(header::VARY, "accept-encoding")]).into_response()
}
