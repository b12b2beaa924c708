//! Reads requests as people send them. One reader serves bodies, queries and flags alike.

mod attempt;
mod fields;
mod members;
mod numbered;
mod proof;
mod puzzle;
mod text;
mod value;

use std::borrow::Cow;

pub use attempt::{ATTEMPT_FIELDS, Attempt, ReadAs, TOUR_FIELDS};
pub use fields::{Field, Fields, Kind, Known};
pub use puzzle::{MOVE_ORDER, PUZZLE_FIELDS};
pub use value::Value;

use crate::puzzle::Invalid;

/// UTF-8, or the UTF-16 with a byte-order mark that Windows tools save.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Invalid> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed || text.contains('\0') {
        return Err(Invalid::new(
            "The text must be in UTF-8, or in UTF-16 with a byte-order mark.",
        ));
    }
    Ok(text)
}

/// A little of a caller's text, without control characters, for a message.
fn excerpt(text: &str) -> String {
    let shown: String = text.chars().take(40).collect();
    let shown = shown.replace(char::is_control, " ");
    if text.chars().nth(40).is_some() { shown + "…" } else { shown }
}

fn unknown_field<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Invalid {
    let (name, known) = (excerpt(name), Vec::from_iter(known).join(", "));
    Invalid::new(format!("There is no field \"{name}\". Use {known}.")).at(name)
}

fn repeated_field(name: &str) -> Invalid {
    Invalid::new(format!("The field {name} is given twice. Keep one.")).at(name)
}
