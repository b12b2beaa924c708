//! Reads requests as people send them. One reader serves bodies and queries alike.

mod body;
mod fields;
mod members;
mod puzzle;
mod value;

pub use body::{decode, receive};
pub use fields::{Fields, Known};
pub use puzzle::{PUZZLE_FIELDS, include, move_order, puzzle};
pub use value::Value;

/// A little of a caller's text, without control characters, for a message.
fn excerpt(text: &str) -> String {
    let shown: String = text.chars().take(40).collect();
    let shown = shown.replace(char::is_control, " ");
    if text.chars().nth(40).is_some() { shown + "…" } else { shown }
}
