//! Some printed text as a row of a grid.

use super::tokens::{Token, Tokenizer};
use crate::library::read::text::cells::{self, Cell};
use crate::library::read::text::marks::HoleMarks;

/// What to make of nothing between two commas or tabs, and of a stray character such as `&`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gaps {
    AreSpare,
    AreSquares,
}

/// How many cells a row has.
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

/// Drops what may be only part of a separator or a frame. In a row that `is_spaced`, any gap may.
fn drop_spare(cells: &mut Vec<Cell>, is_spaced: bool, marks: &HoleMarks) {
    let has_numbers = cells.iter().any(|cell| matches!(cell, Cell::Number(_)));
    cells.retain(|&cell| match cell {
        Cell::Gap { weak } => !(weak || is_spaced),
        Cell::Symbol(symbol) if symbol.is_ascii() || cells::is_box_drawing(symbol) => {
            !has_numbers || marks.knows(cell)
        }
        _ => true,
    });
}

/// The cells, and whether spaces alone separate some. One that is no number and no mark may still hold
/// numbers, as `*12*`, `-1-` and `1---2` do.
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
