//! What the cells that hold no step mean.

use std::collections::BTreeSet;

use super::cells::Cell;
use super::excerpt;
use crate::puzzle::Invalid;

pub const KNOWN_MARKS: &str = "An open square is . 0 _ - ? o or null, a blocked one # x * or -1, \
    and a step a number. Name any other mark for a blocked square in hole_marks.";

/// Which marks stand for blocked squares. By default they are the usual ones.
#[derive(Clone, Debug, Default)]
pub struct HoleMarks {
    named: Option<BTreeSet<Cell>>,
}

impl HoleMarks {
    /// These marks, such as `.` or `-1`, are blocked squares, and all other known marks are open.
    ///
    /// # Errors
    /// If one of them is a word or a step.
    pub fn new<'a>(marks: impl IntoIterator<Item = &'a str>) -> Result<Self, Invalid> {
        let mut named = BTreeSet::new();
        for (i, text) in marks.into_iter().enumerate() {
            let mark = Cell::of(text.trim());
            if !mark.is_mark() {
                let detail =
                    format!("Expected a mark, such as . or -1, but found \"{}\".", excerpt(text));
                return Err(Invalid::new(detail).at(format!("[{i}]")));
            }
            named.insert(mark);
        }
        Ok(Self { named: Some(named) })
    }

    pub(super) fn are_given(&self) -> bool {
        self.named.is_some()
    }

    pub(super) fn names(&self, mark: Cell) -> bool {
        self.named.as_ref().is_some_and(|named| named.contains(&mark))
    }

    /// Whether a mark is one of those that were given.
    pub fn contains(&self, mark: &str) -> bool {
        self.names(Cell::of(mark.trim()))
    }

    /// Whether a cell has a meaning: it is a step, a gap, or a usual or a named mark.
    pub(super) fn knows(&self, cell: Cell) -> bool {
        match cell {
            Cell::Symbol(symbol) => "._-?o#x*".contains(symbol) || self.names(cell),
            _ => cell != Cell::Other,
        }
    }

    /// Which of the marks that a layout uses are open squares.
    pub(super) fn open(&self, used: &BTreeSet<Cell>) -> Vec<Cell> {
        let is_open = |&mark: &Cell| match mark {
            _ if !self.knows(mark) => false,
            _ if self.are_given() => !self.names(mark),
            Cell::Symbol('#' | 'x' | '*') => false,
            Cell::MinusOne => used.len() == 1,
            _ => true,
        };
        used.iter().copied().filter(is_open).collect()
    }
}

/// A mark as a message shows it.
pub fn show(mark: Cell) -> String {
    match mark {
        Cell::Symbol(symbol) => format!("{symbol:?}"),
        Cell::Number(number) => format!("'{number}'"),
        Cell::MinusOne => "-1".into(),
        Cell::Null => "null".into(),
        _ => "an empty cell".into(),
    }
}
