//! Cuts a layout's text into rows. They are the first of these that it has:
//!
//! - several lists in brackets, as in `[[1, 0], [0, 0]]`;
//! - the strings or the lines of one list, as in `["1..", "..."]`;
//! - its lines.

use std::ops::Range;

use super::row::Row;
use crate::library::budget::Budget;
use crate::library::functions::Error;
use crate::library::puzzle::{Invalid, Limit};

use crate::library::read::text::lines::{innermost_lists, line_breaks, lines};
use crate::library::read::text::marks::HoleMarks;

/// The most lines in a layout. It bounds memory: a row takes about a hundred bytes, however short its line.
pub const MAX_LINES: usize = 1 << 19;

/// A part of the text, with the number of its line.
pub type Fragment<'a> = (u32, &'a str);

pub struct Rows<'a> {
    pub rows: Vec<Row<'a>>,
    /// The code around the rows, such as `level = [`.
    pub code: Vec<Fragment<'a>>,
    /// Whether brackets show which are the rows, so that none is a title, a size or labels.
    pub are_listed: bool,
}

/// Cuts a text into rows, and those into cells. Refuses more than `max_cells` in all.
pub fn cut<'a>(
    text: &'a str,
    marks: &HoleMarks,
    max_cells: usize,
    budget: &Budget,
) -> Result<Rows<'a>, Error> {
    let has_cells =
        |list: &Range<usize>| text[list.start + 1..list.end - 1].trim().contains([',', ' ']);
    let mut lists: Vec<_> = innermost_lists(text).filter(has_cells).take(MAX_LINES + 1).collect();
    if lines(text).count().max(lists.len()) > MAX_LINES {
        let detail = format!("A layout may have {MAX_LINES} lines at most.");
        return Err(Invalid::past(Limit::Value, detail).into());
    }
    // Lists are rows only within code, as after `level = [`, or if one list begins the text and there is no
    // other. Other brackets belong to a title or a label, as in `Start (0, 0)`, or are each a line anyway.
    let before = lists.first().map_or("", |list| &text[..list.start]);
    let is_code = before
        .trim_end_matches(char::is_alphabetic)
        .trim_end()
        .ends_with(['[', '(', '{', '=', '!']);
    let is_whole_text = before.trim().is_empty() && lists.len() == 1;
    if !is_code && !is_whole_text {
        lists.clear();
    }
    let mut fragments = Vec::new();
    let mut code = Vec::new();
    let (mut done, mut breaks) = (0, 0);
    // The lines of a part of the text that has `breaks` line breaks before it.
    let from =
        |breaks: u32, text: &'a str| lines(text).map(move |(number, line)| (breaks + number, line));
    for list in &lists {
        code.extend(from(breaks, &text[done..list.start]));
        breaks += line_breaks(&text[done..list.start]);
        let inside = &text[list.start + 1..list.end - 1];
        match if lists.len() > 1 { Some(vec![inside]) } else { strings(inside) } {
            Some(rows) => fragments.extend(rows.into_iter().map(|row| (breaks + 1, row))),
            None => fragments.extend(from(breaks, inside)),
        }
        (done, breaks) = (list.end, breaks + line_breaks(inside));
    }
    (if lists.is_empty() { &mut fragments } else { &mut code }).extend(from(breaks, &text[done..]));

    let mut rows = Vec::with_capacity(fragments.len());
    let mut cells_left = max_cells;
    for (number, text) in fragments.into_iter().filter(|(_, text)| !is_only_brackets(text)) {
        budget.spend(1 + text.len())?;
        let row = Row::new(number, text, marks, cells_left + 1);
        cells_left = cells_left.checked_sub(row.cells.len()).ok_or_else(too_many_cells)?;
        rows.push(row);
    }
    Ok(Rows { rows, code, are_listed: lists.len() > 1 })
}

pub fn too_many_cells() -> Invalid {
    Invalid::past(Limit::Question, "The layout has more cells than a board may have squares.")
}

/// Returns the strings of a one-line list such as `"1..", "..."`, if they are rows. A string of one or two
/// characters is more likely a cell.
fn strings(list: &str) -> Option<Vec<&str>> {
    let strings: Vec<_> = list.split(['"', '\'']).skip(1).step_by(2).take(MAX_LINES).collect();
    let are_rows = strings.len() > 1 && strings.iter().all(|string| string.chars().count() > 2);
    (are_rows && line_breaks(list) == 0).then_some(strings)
}

/// Whether a line only opens or closes some code, as `[`, `]);` and `"""` do.
fn is_only_brackets(line: &str) -> bool {
    matches!(
        line.trim().trim_end_matches([',', ';']),
        "[" | "(" | "{" | "]" | ")" | "}" | "])" | "\"\"\"" | "'''"
    )
}
