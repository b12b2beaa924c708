//! Puzzles, tours, levels and certificates with serde, in the service's own JSON.
//!
//! Loading goes through the reader that the service uses, so both take the same JSON.

mod level;
mod proof;
mod puzzle;
mod tour;
mod transcript;

use serde::de;

pub use puzzle::SavedPiece;

use crate::library::functions::Error;
use crate::library::puzzle::Invalid;

/// Turns an error into serde's, which is only a message. That begins with the field at fault.
fn refusal<E: de::Error>(error: impl Into<Error>) -> E {
    let error = error.into();
    match &error {
        Error::Invalid(Invalid { field: Some(field), .. }) => {
            E::custom(format_args!("{field}: {error}"))
        }
        _ => E::custom(error),
    }
}
