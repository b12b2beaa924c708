//! Boards as people write them, and tours as programs print them. `docs/formats.md` has the rules.

mod cells;
mod grid;
mod labels;
mod layout;
mod lines;
mod marks;

mod output;

pub(crate) use layout::write_layout;
pub use layout::{LayoutOptions, Numbers, read_layout};
pub use marks::HoleMarks;
pub use output::{Attempt, Notation, ReadAs, TextOptions, read_tours};
#[cfg(feature = "service")]
pub(crate) use {
    grid::{Grid, Holes},
    layout::{Layout, ListedCells},
    output::{Known, Output},
};

/// Where boards are limited to fewer squares, a text may still be as long as this many need.
const MIN_ROOM: u64 = 1 << 20;

/// A little of a caller's text, without control characters, for a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    let shown: String = text.chars().take(LENGTH).collect();
    let shown = shown.replace(char::is_control, " ");
    if text.chars().nth(LENGTH).is_some() { shown + "…" } else { shown }
}

/// The first and the last of some lines, for a message: `line 3`, or `lines 3 to 5`.
pub(crate) fn name_lines([first, last]: [u32; 2]) -> String {
    if first == last { format!("line {first}") } else { format!("lines {first} to {last}") }
}
