//! One line of a layout, and what it looks like.

use crate::library::read::text::cells::{
    self, Cell, has_digit, is_bar, is_blank, is_padding, is_ruled_line,
};
use crate::library::read::text::marks::HoleMarks;

pub struct Row<'a> {
    /// The number of its line, from 1.
    pub number: u32,
    pub text: &'a str,
    pub cells: Vec<Cell>,
    /// Whether spaces alone separate some of its cells.
    pub is_spaced: bool,
    pub has_word: bool,
}

impl<'a> Row<'a> {
    /// Cuts a line into cells, and keeps no more than `max_cells` of them.
    pub fn new(number: u32, text: &'a str, marks: &HoleMarks, max_cells: usize) -> Self {
        let mut cells = Vec::new();
        let mut has_word = false;
        let is_spaced = cells::cut(without_word_row(text), |cell, token| {
            has_word |= cell == Cell::Other && is_word(token, marks);
            if cells.len() < max_cells {
                cells.push(cell);
            }
        });
        Self { number, text, cells, is_spaced, has_word }
    }

    /// Returns its text without the quotes, brackets and separators around it: `1..#` of `"1..#",`.
    pub fn trimmed_text(&self) -> &'a str {
        self.text.trim_matches(|c| is_padding(c) || is_bar(c) || ",;".contains(c))
    }

    pub fn filled_cells(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        self.cells.iter().copied().filter(|cell| !cell.is_gap())
    }

    /// Whether it may be marks that run together: it is one cell, as `1..#` is, or one of three characters
    /// or more with a spare separator, as `1..#,` is.
    pub fn is_one_run(&self) -> bool {
        let has_spare = self.cells.len() == 2 && self.trimmed_text().chars().count() > 2;
        self.filled_cells().count() == 1 && (self.cells.len() == 1 || has_spare)
    }

    /// Says for each of its cells whether it is a gap.
    pub fn gaps(&self) -> impl Iterator<Item = bool> {
        self.cells.iter().map(|cell| cell.is_gap())
    }

    /// Whether it could be a ruled line or part of a frame, as `+---+` and `#####` could.
    pub fn looks_ruled(&self) -> bool {
        !self.cells.contains(&Cell::Symbol('.'))
            && !has_digit(self.text)
            && is_ruled_line(&self.text.replace(['#', '*'], "-"))
    }

    /// Whether it could give a size, as `5`, `5 4` and `5x4` do.
    pub fn looks_like_size(&self) -> bool {
        self.text.chars().all(|c| c.is_ascii_digit() || is_blank(c) || "xX×,".contains(c))
            && matches!(self.numbers().count(), 1 | 2)
            && !self.cells.iter().any(|cell| cell.is_gap())
    }

    /// Iterates over its runs of digits, as numbers.
    pub fn numbers(&self) -> impl Iterator<Item = i64> {
        self.text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
    }
}

/// Drops the word `Row` from the start of a line such as `Row 3: . . #`, which leaves the label 3.
fn without_word_row(text: &str) -> &str {
    match text.trim_start().split_once(' ') {
        Some((word, rest)) if word.eq_ignore_ascii_case("row") => rest,
        _ => text,
    }
}

/// Whether a token is a name such as `a1`, or has two letters or more. Marks that run together, as in
/// `Sxx.`, are no word.
pub fn is_word(token: &str, marks: &HoleMarks) -> bool {
    let letters = || token.matches(char::is_alphabetic);
    let is_name = token.starts_with(char::is_alphabetic) && token.ends_with(char::is_numeric);
    (is_name || letters().count() > 1) && !letters().all(|letter| marks.knows(Cell::of(letter)))
}
