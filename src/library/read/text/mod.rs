//! What layouts and printed tours have in common: lines, cells, marks and labels.

pub mod cells;
pub mod grid;
pub mod labels;
pub mod lines;
pub mod marks;

pub use grid::{Grid, Holes};
pub use marks::HoleMarks;

/// The squares that a text always has room for, even where boards are limited to fewer.
pub const MIN_ROOM: u64 = 1 << 20;

/// Whether a character could break a line, or change how the text around it is shown, as U+202E does.
pub fn is_unprintable(c: char) -> bool {
    // Rust escapes these by their number. It does so with combining marks too, some of which are letters.
    c.is_control() || (c.escape_debug().len() > 2 && !c.is_alphabetic())
}

/// A little of a caller's text, without unprintable characters, for a message.
pub fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    let shown: String = text.chars().take(LENGTH).collect();
    let shown = shown.replace(is_unprintable, " ");
    if text.chars().nth(LENGTH).is_some() { shown + "…" } else { shown }
}

/// The first and the last of some lines, for a message: `line 3`, or `lines 3 to 5`.
pub fn name_lines([first, last]: [u32; 2]) -> String {
    if first == last { format!("line {first}") } else { format!("lines {first} to {last}") }
}
