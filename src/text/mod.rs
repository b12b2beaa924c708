//! Boards as people write them, and tours as programs print them. `docs/formats.md` has the rules.

mod cells;
mod grid;
mod labels;
mod layout;
mod lines;
mod marks;
mod nested;
mod output;

pub(crate) use layout::write_layout;
pub use layout::{LayoutOptions, Numbers, read_layout};
pub use marks::HoleMarks;
pub use output::{Attempt, Notation, ReadAs, TextOptions, read_tours};
#[cfg(feature = "service")]
pub(crate) use {grid::Grid, layout::Layout, output::Output, output::Setting};

/// A text may be as long as a board of so many squares needs, even where boards must be smaller.
const MIN_ROOM: u64 = 1 << 20;

/// A little of a caller's text, without control characters, for a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    let shown: String = text.chars().take(LENGTH).collect();
    let shown = shown.replace(char::is_control, " ");
    if text.chars().nth(LENGTH).is_some() { shown + "…" } else { shown }
}
