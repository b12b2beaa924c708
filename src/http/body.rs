//! Receives a body within its limits.

use axum::body::{Body, HttpBody};
use futures_util::StreamExt;

use super::App;
use super::held::Hold;
use crate::api::Problem;
use crate::puzzle::Invalid;

/// This much is not counted as held, so that small requests still get in when that memory is gone.
const UNCOUNTED_BYTES: usize = 16 << 10;

/// Marks a reply to a request whose body was read to its end.
#[derive(Clone, Copy)]
pub struct BodyWasRead;

/// The body, and its share of the held memory. Only bytes that have come are counted, so a client
/// can't take the memory by announcing a body and never sending it.
pub async fn receive(body: Body, app: &App) -> Result<(Vec<u8>, Vec<Hold>), Problem> {
    let holdable = (app.config.max_held_mib as usize).saturating_mul(1 << 20);
    let (limit, patience) =
        (app.config.limits.max_body_bytes.min(holdable), app.config.client_timeout);
    if body.size_hint().lower() > limit as u64 {
        return Err(Problem::BodyTooLarge(limit));
    }
    let receive = async {
        let (mut bytes, mut holds, mut counted) = (Vec::new(), Vec::new(), UNCOUNTED_BYTES);
        let mut frames = body.into_data_stream();
        while let Some(frame) = frames.next().await {
            let frame = frame.map_err(|_| Invalid::new("The body broke off. Send it again."))?;
            let needed = bytes.len() + frame.len();
            if needed > limit {
                return Err(Problem::BodyTooLarge(limit));
            } else if needed > counted {
                let room = needed.saturating_add(needed / 4).min(limit);
                holds.push(app.held.hold(room - counted)?);
                bytes.reserve_exact(room - bytes.len());
                counted = room;
            }
            bytes.extend_from_slice(&frame);
        }
        Ok((bytes, holds))
    };
    tokio::time::timeout(patience, receive).await.unwrap_or(Err(Problem::SlowBody(patience)))
}
