//! The service's own syntax, in which each `.` and `#` is a square, with separators or without.

use super::Layout;
use crate::board::{Size, Square};
use crate::puzzle::Clue;
use crate::text::cells::{self, run_together};
use crate::text::lines::lines;

/// `None` if the text is not in this syntax. Nothing is kept for an open square, so a plain rectangle
/// may have more squares than `max_marks`.
pub fn read(text: &str, max_marks: u64) -> Option<Layout> {
    let mut layout = Layout::default();
    for (_, line) in lines(text) {
        let mut square = Square::new(0, layout.size.height);
        // A step may be padded with zeros, but a 0 by itself is another syntax.
        let mut follows_zero = false;
        for token in run_together(line) {
            let is_step = token.starts_with(|c: char| c.is_ascii_digit());
            if follows_zero && !is_step {
                return None;
            }
            follows_zero = token == "0";
            match token {
                "." => {}
                "#" => layout.blocked.push(square),
                "0" | "," | "\u{feff}" | "\u{200b}" => continue,
                _ if token.trim().is_empty() => continue,
                _ => layout.clues.push(Clue { square, step: token.parse::<u32>().ok()?.into() }),
            }
            square.x += 1;
            if (layout.blocked.len() + layout.clues.len()) as u64 > max_marks {
                return None;
            }
        }
        let is_ragged = square.x > 0 && square.y > 0 && square.x != layout.size.width;
        if follows_zero || is_ragged {
            return None;
        } else if square.x > 0 {
            layout.size = Size::new(square.x, square.y + 1);
        }
    }
    let is_spreadsheet = !text.contains('.') && has_empty_cell(text);
    // A board has only one step 1, so another is a label.
    let has_labels = layout.clues.iter().filter(|clue| clue.step == 1).count() > 1;
    (layout.size.height > 0 && !is_spreadsheet && !has_labels).then_some(layout)
}

fn has_empty_cell(text: &str) -> bool {
    let mut has_gap = false;
    for (_, line) in lines(text) {
        cells::cut(line, |cell, _| has_gap |= cell.is_gap());
    }
    has_gap
}
