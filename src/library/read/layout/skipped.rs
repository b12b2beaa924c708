//! Refuses to skip a line that holds a row.

use super::row::is_word;
use super::rows::Fragment;
use crate::library::board::Size;
use crate::library::puzzle::Invalid;
use crate::library::read::text::cells::{self, Cell, is_padding};
use crate::library::read::text::excerpt;
use crate::library::read::text::labels;
use crate::library::read::text::marks::{HoleMarks, unknown_mark};

/// What a board's rows look like, so that a skipped line can be compared with them.
pub struct Rowlike<'a> {
    pub size: Size,
    /// Whether their marks run together, with no separator.
    pub is_compact: bool,
    pub has_empty_cells: bool,
    pub marks: &'a HoleMarks,
}

impl Rowlike<'_> {
    /// Refuses a title, a remark or a line of code that holds a row, such as `1 . . // top`. Beside a board
    /// of one row or one column, refuses any.
    pub fn check_skipped<'a>(
        &self,
        skipped: impl IntoIterator<Item = Fragment<'a>>,
    ) -> Result<(), Invalid> {
        let has_text = |text: &str| !text.chars().all(|c| is_padding(c) || ",;=".contains(c));
        for (number, text) in skipped.into_iter().filter(|(_, text)| has_text(text)) {
            let cause = if self.size.width.min(self.size.height) == 1 {
                "is no row, and without it the board has only one row or one column"
            } else if self.holds_row(text) {
                "looks like a row, but has more than squares"
            } else {
                continue;
            };
            return Err(unknown_mark(&format!(
                "Line {number}, \"{}\", {cause}. Leave only the squares on it, or drop it if it is no \
                 part of the board.",
                excerpt(text.trim())
            )));
        }
        Ok(())
    }

    /// Whether some text could hold a row of the board: it has that many squares side by side, or has
    /// exactly that many cells, of which half are squares or all are the same.
    fn holds_row(&self, text: &str) -> bool {
        let width = self.size.width as usize;
        let is_only_word =
            |token: &str| token.chars().all(char::is_alphabetic) && is_word(token, self.marks);
        let mut tokens = Vec::new();
        // These end a label or begin a remark, even without a space.
        for part in text.split(['=', '<']).flat_map(|part| part.split("//")) {
            cells::cut(part, |cell, token| match cell {
                Cell::Gap { .. } => tokens.extend(self.has_empty_cells.then_some(".")),
                _ if self.is_compact && token.len() >= width && !is_only_word(token) => {
                    tokens.extend(cells::run_together(token));
                }
                _ => tokens
                    .push(token.strip_suffix('#').filter(|cell| !cell.is_empty()).unwrap_or(token)),
            });
        }
        let cells: Vec<_> = tokens.iter().map(|token| Cell::of(token)).collect();
        let is_known = |cell: &Cell| self.marks.knows(*cell);
        let is_as_long = cells.len() == width
            && (2 * cells.iter().filter(|cell| is_known(cell)).count() >= width
                || (width > 2 && tokens.iter().all(|token| *token == tokens[0])));
        // A remark after the last separator shares the last cell, if that is empty.
        let least =
            width - usize::from(self.has_empty_cells && cells.first().is_some_and(is_known));
        let has_run = cells.split(|cell| !is_known(cell)).any(|run| run.len() >= least);
        // `Board 8 x 8`, whose last three cells could pass for squares.
        let is_title = matches!(
            cells[..],
            [Cell::Other, .., Cell::Number(_), Cell::Symbol('x'), Cell::Number(_)]
        );
        let opens_code = text.trim_end().ends_with(['[', '(', '{']);
        (is_as_long || has_run) && !is_title && !opens_code && !labels::are_consecutive(&cells)
    }
}
