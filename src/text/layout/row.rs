//! One line of a table, and what it looks like.

use crate::text::cells::{self, Cell, is_bar, is_blank, is_box_drawing, is_padding};

pub struct Row<'a> {
    /// Of its line, from 1.
    pub number: usize,
    pub text: &'a str,
    pub cells: Vec<Cell>,
    /// Whether spaces alone separate some of its cells.
    pub is_spaced: bool,
    pub has_word: bool,
    /// The text of its first [`Cell::Other`], and whether it has different ones.
    pub other: Option<&'a str>,
    pub has_different_others: bool,
}

impl<'a> Row<'a> {
    /// It keeps no more than `max_cells`.
    pub fn new(number: usize, text: &'a str, max_cells: usize) -> Self {
        let mut row = Self {
            number,
            text,
            cells: Vec::new(),
            is_spaced: false,
            has_word: false,
            other: None,
            has_different_others: false,
        };
        row.is_spaced = cells::cut(without_word_row(text), |cell, token| {
            if cell == Cell::Other {
                row.has_word |= is_word(token);
                row.has_different_others |= *row.other.get_or_insert(token) != token;
            }
            if row.cells.len() < max_cells {
                row.cells.push(cell);
            }
        });
        row
    }

    /// Reads it again as a line with no separator, in which each mark is a cell.
    pub fn split_marks(&mut self, max_cells: usize) {
        let marks = self.text.trim_matches(|c| is_padding(c) || is_bar(c) || c == ',');
        self.cells = cells::run_together(marks).take(max_cells).map(Cell::of).collect();
        self.other = None;
    }

    pub fn is_one_cell(&self) -> bool {
        matches!(self.cells[..], [cell] if !cell.is_gap())
    }

    pub fn filled_cells(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        self.cells.iter().copied().filter(|cell| !cell.is_gap())
    }

    /// Whether it could be a ruled line, or part of a frame.
    pub fn looks_ruled(&self) -> bool {
        let rules = |c| "-=_+*#~—".contains(c) || (is_box_drawing(c) && !is_bar(c));
        let frames = |c| is_blank(c) || is_bar(c) || ".,'`/\\".contains(c);
        let mut runs = self.text.split(|c| !rules(c));
        self.text.chars().all(|c| rules(c) || frames(c))
            && runs.any(|run| run.chars().count() >= 3 || run.contains('+'))
            && !self.cells.contains(&Cell::Symbol('.'))
    }

    /// Whether it could give a size, as `5`, `5 4` and `5x4` do.
    pub fn looks_like_size(&self) -> bool {
        self.text.chars().all(|c| c.is_ascii_digit() || is_blank(c) || "xX×,".contains(c))
            && matches!(self.numbers().count(), 1 | 2)
            && !self.cells.iter().any(|cell| cell.is_gap())
    }

    /// Its runs of digits.
    pub fn numbers(&self) -> impl Iterator<Item = u32> {
        self.text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
    }
}

/// Of `Row 3: …`, only the label 3 is left.
fn without_word_row(text: &str) -> &str {
    match text.trim_start().split_once(' ') {
        Some((word, rest)) if word.eq_ignore_ascii_case("row") => rest,
        _ => text,
    }
}

fn is_word(token: &str) -> bool {
    let is_name = token.starts_with(char::is_alphabetic) && token.ends_with(char::is_numeric);
    is_name || token.chars().filter(|c| c.is_alphabetic()).count() > 1
}
