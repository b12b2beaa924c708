//! What the cells that hold no number mean.

use std::collections::BTreeSet;

use super::cells::Cell;
use crate::puzzle::Invalid;
use crate::read::Value;

/// These stand for the marks that are not one character. No text has them as cells.
pub const MINUS_ONE: char = '\n';
pub const NULL: char = '\r';
pub const EMPTY: char = ' ';

const OPEN: [char; 7] = ['.', '0', '_', '-', '?', 'o', EMPTY];
const BLOCKED: [char; 4] = ['#', 'x', '*', MINUS_ONE];

pub const KNOWN: &str = "An open square is . 0 _ - ? or o, a blocked one # x * or -1, and a step a \
    number. Name any other mark for a blocked square in hole_marks.";

/// The caller's `hole_marks`.
#[derive(Default)]
pub struct Marks {
    holes: Option<BTreeSet<char>>,
}

impl Marks {
    pub fn read(value: &Value) -> Result<Self, Invalid> {
        let mark = |value: &Value| match Cell::of(value.as_text().trim()) {
            Cell::Mark(mark) => Ok(mark),
            _ => Err(value.expected("a mark, such as . or -1")),
        };
        let is_list = value.json('[').is_some() || matches!(value, Value::Query(_));
        let holes = if is_list { value.list(64, mark)? } else { vec![mark(value)?] };
        Ok(Self { holes: Some(holes.into_iter().collect()) })
    }

    pub fn are_given(&self) -> bool {
        self.holes.is_some()
    }

    pub fn names_hole(&self, mark: char) -> bool {
        self.holes.as_ref().is_some_and(|holes| holes.contains(&mark))
    }

    pub fn knows(&self, mark: char) -> bool {
        OPEN.contains(&mark) || BLOCKED.contains(&mark) || self.names_hole(mark)
    }

    /// Which of a layout's marks are open.
    pub fn open(&self, used: &BTreeSet<char>) -> Vec<char> {
        let is_open = |&mark: &char| match &self.holes {
            Some(holes) => self.knows(mark) && !holes.contains(&mark),
            None => OPEN.contains(&mark) || mark == MINUS_ONE && used.len() == 1,
        };
        used.iter().copied().filter(is_open).collect()
    }
}

pub fn show(mark: char) -> String {
    match mark {
        MINUS_ONE => "-1".into(),
        NULL => "null".into(),
        EMPTY => "an empty cell".into(),
        _ => format!("{mark:?}"),
    }
}
