//! Cuts a printed line into the cells of a grid's row.

use super::tokens::{Token, Tokenizer};
use crate::library::read::text::cells::{self, Cell};
use crate::library::read::text::marks::HoleMarks;

/// How to read a gap between two commas or tabs, and a stray character such as the `&` of `1 & 2`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gaps {
    /// They are punctuation: `1,,2` has two cells.
    AreSpare,
    /// They are squares without a step: `1,,2` has three cells.
    AreSquares,
}

/// How many cells a row has, for each way to read its [`Gaps`].
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Width {
    pub without_gaps: u32,
    pub with_gaps: u32,
}

impl Width {
    pub fn of(row: &str, tokenizer: Tokenizer, marks: &HoleMarks) -> Self {
        let (mut cells, is_spaced) = cut(row, tokenizer);
        let with_gaps = cells.len() as u32;
        drop_spare(&mut cells, is_spaced, marks);
        Self { without_gaps: cells.len() as u32, with_gaps }
    }

    pub fn when(self, gaps: Gaps) -> usize {
        match gaps {
            Gaps::AreSpare => self.without_gaps as usize,
            Gaps::AreSquares => self.with_gaps as usize,
        }
    }
}

pub fn cells(row: &str, gaps: Gaps, tokenizer: Tokenizer, marks: &HoleMarks) -> Vec<Cell> {
    let (mut cells, is_spaced) = cut(row, tokenizer);
    if gaps == Gaps::AreSpare {
        drop_spare(&mut cells, is_spaced, marks);
    }
    cells
}

/// Drops the gaps and the unknown symbols that may be only part of a separator or a frame. A gap between
/// bars stays, unless the row `is_spaced`: some of its cells are set apart by spaces alone.
fn drop_spare(cells: &mut Vec<Cell>, is_spaced: bool, marks: &HoleMarks) {
    let has_numbers = cells.iter().any(|cell| matches!(cell, Cell::Number(_)));
    cells.retain(|&cell| match cell {
        Cell::Gap { may_be_spare } => !(may_be_spare || is_spaced),
        Cell::Symbol(symbol) if symbol.is_ascii() || cells::is_box_drawing(symbol) => {
            !has_numbers || marks.knows(cell)
        }
        _ => true,
    });
}

/// Returns a row's cells, and whether spaces alone separate some of them. Text that is no number and no
/// mark, such as `*12*`, `-1-` or `1---2`, gives a cell for each number in it.
fn cut(row: &str, tokenizer: Tokenizer) -> (Vec<Cell>, bool) {
    let mut cells = Vec::with_capacity(row.len().div_ceil(2));
    let is_spaced = cells::cut(row, |cell, text| {
        if cell != Cell::Other {
            return cells.push(cell);
        }
        let text = if text.ends_with('-') { text.trim_matches('-') } else { text };
        for (_, token) in tokenizer.tokens(text) {
            if let Token::Number(number) = token {
                cells.push(Cell::Number(number));
            }
        }
    });
    (cells, is_spaced)
}
