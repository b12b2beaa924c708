//! Receives a body within its limits.
//!
//! Its memory waits on its sender, so it takes shares, or *holds*, of the allowance for that.

use axum::body::{Body, HttpBody};
use futures_util::StreamExt;

use super::App;
use super::held::{Held, Hold};
use crate::library::puzzle::Invalid;
use crate::service::questions::Problem;

/// This much is not counted as held, so that small requests still get in when that memory is gone.
const UNCOUNTED_BYTES: usize = 16 << 10;

/// Marks a reply to a request whose body was read to its end.
#[derive(Clone, Copy)]
pub struct BodyWasRead;

/// The body, and its share of the held memory. Only bytes that have come are counted, so a client
/// can't take the memory by announcing a body and never sending it.
pub async fn receive(body: Body, app: &App) -> Result<(Vec<u8>, Vec<Hold>), Problem> {
    let holdable = (app.config.max_held_mib as usize).saturating_mul(1 << 20);
    let limit = app.config.limits.max_body_bytes.min(holdable);
    if body.size_hint().lower() > limit as u64 {
        return Err(Problem::BodyTooLarge(limit));
    }
    let patience = app.config.client_timeout;
    let in_time = tokio::time::timeout(patience, collect(body, limit, &app.held)).await;
    in_time.unwrap_or(Err(Problem::SlowBody(patience)))
}

async fn collect(body: Body, limit: usize, held: &Held) -> Result<(Vec<u8>, Vec<Hold>), Problem> {
    let mut bytes = Vec::new();
    let mut holds = Vec::new();
    let mut room = UNCOUNTED_BYTES;
    let mut frames = body.into_data_stream();
    while let Some(frame) = frames.next().await {
        let frame = frame.map_err(|_| Invalid::new("The body broke off. Send it again."))?;
        let needed = bytes.len() + frame.len();
        if needed > limit {
            return Err(Problem::BodyTooLarge(limit));
        }
        if needed > room {
            // It grows by a quarter, where doubling could hold twice what has come.
            let new_room = needed.saturating_add(needed / 4).min(limit);
            holds.push(held.hold(new_room - room)?);
            bytes.reserve_exact(new_room - bytes.len());
            room = new_room;
        }
        bytes.extend_from_slice(&frame);
    }
    Ok((bytes, holds))
}
