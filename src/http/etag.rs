//! Lets a link's reply be cached.

use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use xxhash_rust::xxh64::xxh64;

use super::held::Held;
use super::reply::Reply;
use crate::api::Problem;

/// The reply with its `ETag`, or a 304 if the request's headers show that the caller has it.
pub fn send(
    reply: Reply,
    query: &str,
    headers: &HeaderMap,
    held: &Held,
) -> Result<Response, Problem> {
    // Within a release, the query decides the reply. Its first bytes tell other builds' tours apart.
    let parts = [env!("CARGO_PKG_VERSION").as_bytes(), query.as_bytes(), reply.first_chunk()];
    let tag = format!("\"{:016x}\"", parts.iter().fold(0, |hash, part| xxh64(part, hash)));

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
