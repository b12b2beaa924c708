//! Boards and tours as people write them and programs print them.

mod cells;
mod labels;
mod layout;
mod lists;
mod marks;
mod printed;
mod table;

pub use layout::Layout;
pub use marks::Marks;
pub use printed::{Grid, Notation, Printed};

/// The lines that are not empty, each with its number from 1.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.lines().flat_map(|line| line.split(['\r', '\u{85}', '\u{2028}', '\u{2029}']));
    (1..).zip(lines).filter(|(_, line)| !line.trim_matches(' ').is_empty())
}
