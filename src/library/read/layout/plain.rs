//! The service's own syntax, in which each `.` and `#` is a square, with separators or without.

use rustc_hash::FxHashSet;

use super::Layout;
use super::loose::second_board;
use crate::library::board::{Size, Square};
use crate::library::puzzle::{Clue, MAX_SMALL_AREA};
use crate::library::read::text::cells::{self, run_together};
use crate::library::read::text::lines::lines;

/// Reads a layout such as `1..#` or `1 . . #`. Returns `None` if the text is not in this syntax, or has
/// more than `max_marks` holes and clues. Nothing is kept for an open square, so the board itself may be
/// larger.
pub fn read(text: &str, max_marks: u64) -> Option<Layout> {
    let mut layout = Layout { may_have_labels: true, ..Layout::default() };
    let mut row_lines = Vec::new();
    for (number, line) in lines(text) {
        let mut square = Square::new(0, layout.size.height);
        // A step may be padded with zeros, as in `07`, but a 0 by itself is another syntax.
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
            row_lines.push(number);
        }
    }
    let clues = &layout.clues[..layout.clues.len().min(MAX_SMALL_AREA as usize)];
    // A number that comes twice is a label, or shows that there are two boards.
    let steps: FxHashSet<_> = clues.iter().map(|clue| clue.step).collect();
    let is_plain = text.contains(['.', '#'])
        && steps.len() == clues.len()
        && !(text.contains([',', '\t']) && has_empty_cell(text))
        && second_board(&row_lines).is_none();
    is_plain.then_some(layout)
}

fn has_empty_cell(text: &str) -> bool {
    let mut has_gap = false;
    for (_, line) in lines(text) {
        cells::cut(line, |cell, _| has_gap |= cell.is_gap());
    }
    has_gap
}
