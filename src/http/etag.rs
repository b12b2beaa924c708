//! Lets a link's reply be cached.

use std::hash::{DefaultHasher, Hash, Hasher};

use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::held::Held;
use super::problem::Problem;
use super::reply::Reply;

/// The reply with its `ETag`, or a 304 if the request's headers show that the caller has it.
pub fn send(
    reply: Reply,
    query: &str,
    headers: &HeaderMap,
    held: &Held,
) -> Result<Response, Problem> {
    // Within a release, the query decides the reply. Its first bytes tell other builds' tours apart.
    let mut hasher = DefaultHasher::new();
    (env!("CARGO_PKG_VERSION"), query, reply.first_chunk()).hash(&mut hasher);
    let tag = format!("\"{:016x}\"", hasher.finish());

    let lists = headers.get_all(header::IF_NONE_MATCH).iter().filter_map(|list| list.to_str().ok());
    let mut known =
        lists.flat_map(|list| list.split(',')).map(|known| known.trim().trim_start_matches("W/"));
    let response = match known.any(|known| known == "*" || known == tag) {
        true => (StatusCode::NOT_MODIFIED, [(header::VARY, "accept-encoding")]).into_response(),
        false => reply.into_response(held)?,
    };
    // Weak, because gzip changes the bytes.
    let etag = [(header::ETAG, format!("W/{tag}"))];
    Ok((etag, [(header::CACHE_CONTROL, "public, max-age=3600")], response).into_response())
}
