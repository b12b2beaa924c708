//! Refuses a table that is no board or could be several, and names the cause.

use super::Layout;
use super::row::Row;
use super::table::{Table, Title};
use crate::board::{Sentence, Size};
use crate::puzzle::{Invalid, Limit};
use crate::text::cells::Cell;
use crate::text::excerpt;
use crate::text::marks::{HoleMarks, KNOWN_MARKS, show};

/// The table's size, if it is one rectangle of known cells.
pub fn size(table: &Table, marks: &HoleMarks, max_area: u64) -> Result<Size, Invalid> {
    let (Some(first), Some(last)) = (table.rows.first(), table.rows.last()) else {
        let mut detail = "There is no row of squares. ".to_owned();
        if let Some(Title { number, word: Some(word), .. }) = table.titles.first() {
            detail += &format!("Line {number} has \"{}\". ", excerpt(word));
        }
        return Err(Invalid::new(detail + KNOWN_MARKS));
    };
    let inner_lines = first.number..last.number;
    if let Some(title) = table.titles.iter().find(|title| inner_lines.contains(&title.number)) {
        return Err(Invalid::new(format!(
            "Line {}, \"{}\", is no row, but has rows on both sides. Send one board, without it. \
             {KNOWN_MARKS}",
            title.number,
            excerpt(title.text.trim())
        )));
    }
    for row in &table.rows {
        check_row(row, first, marks)?;
    }
    if table.has_gaps_in_line() && !marks.open(&table.marks()).is_empty() {
        return Err(Invalid::new(format!(
            "Line {} has an empty cell where every row has one, though open squares have a mark. \
             Mark those too, or drop the spare separator.",
            first.number
        )));
    }
    if first.cells.len() <= 2 && table.rows.iter().all(|row| row.is_spaced && has_run(row)) {
        return Err(Invalid::new(format!(
            "Line {} has marks that run together beside a label. Put spaces between them, or drop \
             the labels.",
            first.number
        )));
    }
    let size = Size::new(first.cells.len() as i64, table.rows.len() as i64);
    size.check()?;
    size.at_most(max_area, Limit::Question)?;
    check_strays(&table.strays, size, last)?;
    Ok(size)
}

fn check_row(row: &Row, first: &Row, marks: &HoleMarks) -> Result<(), Invalid> {
    if let Some(&cell) = row.cells.iter().find(|&&cell| !marks.knows(cell)) {
        let found = match cell {
            Cell::Other => format!("\"{}\"", excerpt(row.other.unwrap_or_default())),
            _ => show(cell),
        };
        return Err(Invalid::new(format!(
            "Line {} has {found}, which is no known mark. If it is a title, drop it. {KNOWN_MARKS}",
            row.number
        )));
    }
    if row.cells.len() != first.cells.len() {
        return Err(Invalid::new(format!(
            "Line {} has {} squares, but line {} has {}. Fill out short rows with #, and put a \
             space between numbers.",
            row.number,
            row.cells.len(),
            first.number,
            first.cells.len()
        )));
    }
    Ok(())
}

fn has_run(row: &Row) -> bool {
    ["...", "###", "___", "---"].iter().any(|run| row.text.contains(run))
}

/// Short lines of numbers must come before the rows, and give the size.
fn check_strays(strays: &[Row], size: Size, last_row: &Row) -> Result<(), Invalid> {
    let stated: Vec<_> = strays.iter().flat_map(Row::numbers).map(i64::from).collect();
    let is_size = match stated[..] {
        [side] => size == Size::new(side, side),
        [a, b] => size == Size::new(a, b) || size == Size::new(b, a),
        _ => false,
    };
    match strays.iter().find(|stray| !is_size || stray.number > last_row.number) {
        None => Ok(()),
        Some(Row { number, .. }) => Err(Invalid::new(format!(
            "Line {number} is no row of this {size} board, and does not give its size. Fill out a \
             short row with #, or drop the line."
        ))),
    }
}

/// The marks of open squares. Of two, one may be meant as holes.
pub fn open_marks(table: &Table, marks: &HoleMarks) -> Result<Vec<Cell>, Invalid> {
    let open = marks.open(&table.marks());
    match open[..] {
        [a, b, ..] if !marks.are_given() => Err(Invalid::new(format!(
            "Both {} and {} could mark an open square. Say which marks are blocked in hole_marks, \
             or give it as [] if none is.",
            show(a),
            show(b)
        ))),
        _ => Ok(open),
    }
}

/// With two kinds of mark, a clue past the last step suggests that they were taken the wrong way.
pub fn last_step(layout: &Layout) -> Result<(), Invalid> {
    let length = layout.size.area() - layout.blocked.len() as u64;
    let has_both_marks = !layout.blocked.is_empty() && length > layout.clues.len() as u64;
    match layout.clues.iter().find(|clue| clue.step > length) {
        Some(clue) if has_both_marks => {
            let text = format!(
                "@ can't be step {}: the steps are 1 to {length}. If the marks mean the opposite, \
                 say which are blocked in hole_marks.",
                clue.step
            );
            Err(Invalid::new(Sentence::new(text, [clue.square])))
        }
        _ => Ok(()),
    }
}
