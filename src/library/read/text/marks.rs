//! What a *mark* means: a cell that holds no step, such as `.`, `#` or `S`.

use std::collections::BTreeSet;

use super::cells::Cell;
use super::excerpt;
use crate::library::puzzle::Invalid;

/// Refuses a layout for this `cause`, and lists the marks that are known.
pub fn unknown_mark(cause: &str) -> Invalid {
    Invalid::new(format!(
        "{cause} An open square is . 0 _ - ? o or null, a blocked one # x * or -1, the start S, the end E, \
         and a step a number."
    ))
    .mended_by(&["hole_marks"], "Name any other mark for a blocked square in hole_marks.")
}

const OPEN_SYMBOLS: &str = ".·_-?o";
const BLOCKED_SYMBOLS: &str = "#x*";
const START_SYMBOLS: &str = "sk";
const END_SYMBOL: char = 'e';

/// What a cell of a layout says about its square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Open,
    Blocked,
    Start,
    End,
    Number(i32),
}

/// Which marks stand for blocked squares. By default they are the usual ones.
#[derive(Clone, Debug, Default)]
pub struct HoleMarks {
    named: Option<BTreeSet<Cell>>,
}

impl HoleMarks {
    /// These marks, such as `.` or `-2`, are blocked squares, and all other known marks are open.
    ///
    /// # Errors
    /// If one of them is a word.
    pub fn new<'a>(marks: impl IntoIterator<Item = &'a str>) -> Result<Self, Invalid> {
        let mut named = BTreeSet::new();
        for (i, text) in marks.into_iter().enumerate() {
            let mark = Cell::of(text.trim());
            if mark == Cell::Other {
                let detail =
                    format!("Expected a mark, such as . or -1, but found \"{}\".", excerpt(text));
                return Err(Invalid::new(detail).at(format!("[{i}]")));
            }
            named.insert(mark);
        }
        Ok(Self { named: Some(named) })
    }

    /// Whether a mark is one of those that were given.
    pub fn contains(&self, mark: &str) -> bool {
        self.names(Cell::of(mark.trim()))
    }

    pub(crate) fn are_given(&self) -> bool {
        self.named.is_some()
    }

    /// Whether `mark` is one of the marks that were given for holes.
    pub(crate) fn names(&self, mark: Cell) -> bool {
        self.named.as_ref().is_some_and(|named| named.contains(&mark))
    }

    /// Returns what a cell means regardless of the rest of its board, or `None` for an unknown mark.
    pub(crate) fn meaning(&self, cell: Cell) -> Option<Meaning> {
        let usually_blocked = if self.are_given() { Meaning::Open } else { Meaning::Blocked };
        match cell {
            _ if self.names(cell) => Some(Meaning::Blocked),
            Cell::Number(step @ 1..) => Some(Meaning::Number(step)),
            Cell::Number(-1) => Some(usually_blocked),
            Cell::Number(0) | Cell::Null | Cell::Empty | Cell::Gap { .. } => Some(Meaning::Open),
            Cell::Symbol(symbol) if OPEN_SYMBOLS.contains(symbol) => Some(Meaning::Open),
            Cell::Symbol(symbol) if BLOCKED_SYMBOLS.contains(symbol) => Some(usually_blocked),
            Cell::Symbol(symbol) if START_SYMBOLS.contains(symbol) => Some(Meaning::Start),
            Cell::Symbol(END_SYMBOL) => Some(Meaning::End),
            Cell::Number(_) | Cell::Symbol(_) | Cell::Other => None,
        }
    }

    pub(crate) fn knows(&self, cell: Cell) -> bool {
        self.meaning(cell).is_some()
    }
}

/// Formats a mark for a message.
pub fn show(mark: Cell) -> String {
    match mark {
        Cell::Symbol(symbol) => format!("{symbol:?}"),
        Cell::Number(number) => format!("'{number}'"),
        Cell::Null => "null".into(),
        _ => "an empty cell".into(),
    }
}
