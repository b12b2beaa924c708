//! What layouts and printed tours have in common: lines, cells, marks and labels.

pub mod cells;
pub mod grid;
pub mod labels;
pub mod lines;
pub mod marks;

pub use grid::{Grid, Holes};
pub use marks::HoleMarks;

/// Where boards are limited to fewer squares, a text may still be as long as this many need.
pub const MIN_ROOM: u64 = 1 << 20;

/// A little of a caller's text, without control characters, for a message.
pub fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    let shown: String = text.chars().take(LENGTH).collect();
    let shown = shown.replace(char::is_control, " ");
    if text.chars().nth(LENGTH).is_some() { shown + "…" } else { shown }
}

/// The first and the last of some lines, for a message: `line 3`, or `lines 3 to 5`.
pub fn name_lines([first, last]: [u32; 2]) -> String {
    if first == last { format!("line {first}") } else { format!("lines {first} to {last}") }
}
