//! Puzzles, tours, levels and certificates with serde, in the service's own JSON.
//!
//! Each is loaded into a plain struct first, and from there made and checked like any other.

mod board;
mod certificate;
mod level;
mod puzzle;
mod tour;

use crate::library::puzzle::Invalid;

/// serde can only pass on a message, so that names the field.
fn refusal<E: serde::de::Error>(invalid: Invalid) -> E {
    match invalid.field() {
        Some(field) => E::custom(format_args!("{field}: {invalid}")),
        None => E::custom(invalid),
    }
}
