//! A line of output as a row of a grid.

use super::line::Line;
use super::tokens::{Token, Tokenizer};
use crate::text::cells::{self, Cell};
use crate::text::marks::HoleMarks;

/// What to make of nothing between two commas or tabs, and of a stray character such as `&`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gaps {
    AreSpare,
    AreSquares,
}

/// How many cells a line has.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Width {
    pub without_gaps: u32,
    pub with_gaps: u32,
}

impl Width {
    pub fn of(line: &Line, tokenizer: Tokenizer, marks: &HoleMarks) -> Self {
        let mut width = Self::default();
        let mut bars = 0;
        let is_spaced = cut(line, tokenizer, |cell| {
            width.with_gaps += 1;
            width.without_gaps += u32::from(!may_be_spare(cell, false, marks));
            bars += u32::from(cell == Cell::Gap { weak: false });
        });
        if is_spaced {
            width.without_gaps -= bars;
        }
        width
    }

    pub fn when(self, gaps: Gaps) -> usize {
        match gaps {
            Gaps::AreSpare => self.without_gaps as usize,
            Gaps::AreSquares => self.with_gaps as usize,
        }
    }
}

pub fn cells(line: &Line, gaps: Gaps, tokenizer: Tokenizer, marks: &HoleMarks) -> Vec<Cell> {
    let mut cells = Vec::with_capacity(line.width.with_gaps as usize);
    let is_spaced = cut(line, tokenizer, |cell| cells.push(cell));
    if gaps == Gaps::AreSpare {
        cells.retain(|&cell| !may_be_spare(cell, is_spaced, marks));
    }
    cells
}

/// Whether a cell may be only part of a separator or a frame. In a row that `is_spaced`, any gap may.
fn may_be_spare(cell: Cell, is_spaced: bool, marks: &HoleMarks) -> bool {
    match cell {
        Cell::Gap { weak } => weak || is_spaced,
        Cell::Symbol(symbol) => {
            (symbol.is_ascii() || cells::is_box_drawing(symbol)) && !marks.knows(cell)
        }
        _ => false,
    }
}

/// Visits the cells after the line's label. Those that are no number and no mark may still hold
/// numbers, as `*12*` and `1---2` do.
fn cut(line: &Line, tokenizer: Tokenizer, mut visit: impl FnMut(Cell)) -> bool {
    cells::cut(line.without_label(tokenizer), |cell, text| {
        if cell != Cell::Other {
            return visit(cell);
        }
        for (_, token) in tokenizer.tokens(text) {
            if let Token::Number(number) = token {
                visit(number.try_into().map_or(Cell::Other, Cell::Number));
            }
        }
    })
}
