//! Finds a board in lines that are cut at their separators, among any titles, ruled lines and labels.
//!
//! There is one pass for each rule under "Loose rows" in `docs/formats.md`.

use std::collections::BTreeMap;

use super::row::Row;
use super::rows::{self, Fragment, Rows, too_many_cells};
use super::skipped::Rowlike;
use super::table::{Table, is_binary, open_marks};
use super::{Layout, edges, strokes};
use crate::library::board::Size;
use crate::library::budget::Budget;
use crate::library::functions::Error;
use crate::library::puzzle::Invalid;
use crate::library::read::text::cells::{Cell, run_together};
use crate::library::read::text::lines::group_by_spacing;
use crate::library::read::text::marks::{HoleMarks, unknown_mark};
use crate::library::read::text::{MIN_ROOM, excerpt};

/// Reads a layout that is neither plain nor in a frame with walls.
pub fn read(
    text: &str,
    marks: &HoleMarks,
    max_area: u64,
    budget: &Budget,
) -> Result<Layout, Error> {
    // Room for the largest board with a spare separator or two at each square.
    let max_cells = 3 * max_area.max(MIN_ROOM) as usize;
    let Rows { mut rows, code, are_listed } = rows::cut(text, marks, max_cells, budget)?;

    let titles: Vec<_> = rows
        .extract_if(.., |row| row.has_word && !are_listed)
        .map(|row| (row.number, row.text))
        .collect();
    let is_compact = split_marks_that_run_together(&mut rows, max_cells)?;
    drop_spare_gaps(&mut rows, marks);
    let width = usual_width(&rows);
    let ruled = take_ruled_lines(&mut rows, width, is_compact, marks);
    check_titles_are_outside(&rows, &titles)?;

    let mut size_lines = Vec::new();
    if !are_listed {
        size_lines = edges::take_size_lines(&mut rows, width, marks);
        check_one_board(&rows, &ruled)?;
        if !is_binary(rows.iter().flat_map(Row::filled_cells)) {
            edges::drop_labels(&mut rows);
        }
    }
    drop_gaps_of_finished_board(&mut rows);
    let size = size_of_rectangle(&rows, marks)?;
    edges::check_size(&size_lines, size)?;
    strokes::check_only_ruling(&rows, &ruled)?;

    let cells: Vec<_> = rows.iter().flat_map(|row| &row.cells).copied().collect();
    let has_empty_cells = cells.iter().any(|cell| cell.is_gap());
    let rowlike = Rowlike { size, is_compact, has_empty_cells, marks };
    budget.spend(text.len() / 8)?;

    rowlike.check_skipped(titles.into_iter().chain(code))?;
    let lines = rows.into_iter().map(|row| row.number).collect();
    let layout = Table { size, cells, lines, walls: Vec::new() }.into_layout(marks, max_area)?;
    Ok(Layout { may_have_labels: !are_listed, ..layout })
}

/// Returns the rows that can't be ruled lines. If no such row has squares, as in a layout of dashes,
/// returns them all.
fn sure_rows<'r, 'a>(rows: &'r [Row<'a>]) -> Vec<&'r Row<'a>> {
    let has_squares = rows.iter().any(|row| !row.looks_ruled() && !row.looks_like_size());
    rows.iter().filter(|row| !(has_squares && row.looks_ruled())).collect()
}

/// Makes each mark a cell if most rows have no separator, as in `1..#`. Returns whether it did.
fn split_marks_that_run_together(rows: &mut [Row], max_cells: usize) -> Result<bool, Invalid> {
    let sure = sure_rows(rows);
    let compact: Vec<_> =
        sure.iter().filter(|row| row.is_one_run()).map(|row| row.trimmed_text()).collect();
    if 2 * compact.len() <= sure.len() {
        return Ok(false);
    }
    // In a map of 0s and 1s, no two digits make a number. The first line may be its size.
    let length = compact[compact.len() - 1].len();
    let is_map_row =
        |marks: &str| marks.len() == length && marks.bytes().all(|byte| b"01".contains(&byte));
    let is_map = compact.len() > 1 && compact[1..].iter().all(|marks| is_map_row(marks));
    let mut cells_left = max_cells;
    for row in rows.iter_mut().filter(|row| row.is_one_run()) {
        let marks = row.trimmed_text();
        row.cells = if is_map && is_map_row(marks) {
            marks.matches(['0', '1']).take(cells_left + 1).map(Cell::of).collect()
        } else {
            run_together(marks).take(cells_left + 1).map(Cell::of).collect()
        };
        cells_left = cells_left.checked_sub(row.cells.len()).ok_or_else(too_many_cells)?;
    }
    Ok(true)
}

/// Drops the gaps that are only extra separators.
///
/// If spaces separate the cells, as in `1 . || . .`, every gap is spare. A gap between commas or tabs is
/// also spare if the open squares have a mark, as in `1,.,.,`, unless the gaps fill the rows out to one
/// length from different places.
fn drop_spare_gaps(rows: &mut [Row], marks: &HoleMarks) {
    let sure = sure_rows(rows);
    let is_spaced = sure.iter().any(|row| row.is_spaced && !row.looks_like_size());
    let cells = || sure.iter().flat_map(|row| &row.cells);
    let open = open_marks(cells(), marks);
    // One mark shows no habit, and neither do marks in a table that is half gaps.
    let has_open_marks = cells().filter(|cell| open.contains(cell)).count() > 1
        && 2 * cells().filter(|cell| cell.is_gap()).count() < cells().count();
    let filled: Vec<_> = sure
        .iter()
        .filter(|row| row.filled_cells().next().is_some() && !row.looks_like_size())
        .collect();
    let gaps_fill_out_rows = filled.iter().all(|row| row.cells.len() == filled[0].cells.len())
        && !filled.iter().all(|row| row.gaps().eq(filled[0].gaps()));
    for row in rows {
        row.cells.retain(|&cell| match cell {
            Cell::Gap { .. } if is_spaced => false,
            Cell::Gap { may_be_spare: true } => !has_open_marks || gaps_fill_out_rows,
            _ => true,
        });
    }
}

/// Returns the length of the rows that hold most of the cells.
fn usual_width(rows: &[Row]) -> usize {
    let mut cells_by_width = BTreeMap::<usize, usize>::new();
    for row in sure_rows(rows) {
        *cells_by_width.entry(row.cells.len()).or_default() += row.cells.len();
    }
    cells_by_width.into_iter().max_by_key(|&(_, cells)| cells).map_or(0, |(width, _)| width)
}

/// Removes the ruled and the empty lines, and returns them. A line such as `- - -` stays if it has as many
/// marks as a row, unless it is the rule under a Markdown heading.
fn take_ruled_lines<'a>(
    rows: &mut Vec<Row<'a>>,
    width: usize,
    is_compact: bool,
    marks: &HoleMarks,
) -> Vec<Fragment<'a>> {
    let may_be_ruled = sure_rows(rows).len() < rows.len();
    let second_line = rows.get(1).map(|row| row.number);
    let is_ruled = |row: &mut Row| {
        let count = row.cells.len();
        if !(may_be_ruled && row.looks_ruled()) {
            return count == 0 || (count != width && row.text.trim().is_empty());
        }
        let is_markdown = Some(row.number) == second_line && row.text.contains('|');
        // A short `###` among compact rows stays too, to be refused as a ragged row.
        let is_row = (count == width && !is_markdown) || (is_compact && count < width);
        !(is_row && row.cells.iter().all(|&cell| marks.knows(cell)))
    };
    rows.extract_if(.., is_ruled).map(|row| (row.number, row.text)).collect()
}

/// Refuses a title between two rows, and a text that has no rows.
fn check_titles_are_outside(rows: &[Row], titles: &[Fragment]) -> Result<(), Invalid> {
    let name = |(number, text): &Fragment| {
        format!("Line {number}, \"{}\", is no row", excerpt(text.trim()))
    };
    let detail = match (rows.first(), rows.last()) {
        (Some(first), Some(last)) => {
            match titles.iter().find(|(number, _)| (first.number..last.number).contains(number)) {
                Some(title) => format!(
                    "{}, but has rows on both sides. Send one board, without it.",
                    name(title)
                ),
                None => return Ok(()),
            }
        }
        _ => {
            "There is no row of squares.".to_owned()
                + &titles.first().map_or(String::new(), |title| format!(" {}.", name(title)))
        }
    };
    Err(unknown_mark(&detail))
}

/// Refuses rows that are spaced like several boards of one height.
fn check_one_board(rows: &[Row], ruled: &[Fragment]) -> Result<(), Invalid> {
    let lines: Vec<_> = rows.iter().map(|row| row.number).collect();
    // A ruled line with no blank one above it may set off a group of rows, as in a sudoku.
    let is_ruled_off =
        |&line: &u32| ruled.iter().any(|rule| rule.0 == line - 1) && lines.contains(&(line - 2));
    match second_board(&lines).filter(|second| !is_ruled_off(second)) {
        None => Ok(()),
        Some(second) => Err(Invalid::new(format!(
            "One board seems to begin on line {}, and another on line {second}. Send one, with no blank \
             line in it.",
            lines[0]
        ))),
    }
}

/// Returns the line where a second board begins, if the rows on `lines` fall into equal groups of three or
/// more.
pub fn second_board(lines: &[u32]) -> Option<u32> {
    let mut parts = group_by_spacing(lines, |&line| line);
    let (first, second) = (parts.next()?, parts.next()?);
    (first.len() >= 3 && parts.chain([second]).all(|part| part.len() == first.len()))
        .then_some(second[0])
}

/// Drops the gaps of a solved board, whose steps run from 1 with none missing. It has no open square, so a
/// comma or a tab that every row has, as in `1,4,7,`, is spare.
fn drop_gaps_of_finished_board(rows: &mut [Row]) {
    let cells = || rows.iter().flat_map(|row| row.cells.iter().copied());
    // Output that was trimmed lacks the spare separator at its very beginning or end.
    let is_stripped =
        rows.array_windows().all(|[a, b]| a.filled_cells().count() == b.filled_cells().count())
            && rows.array_windows().any(|[a, b]| a.cells.len() != b.cells.len());
    if !(is_stripped || has_column_of_gaps(rows))
        || cells().any(|cell| cell == Cell::Gap { may_be_spare: false })
    {
        return;
    }
    let mut steps: Vec<_> = cells().filter_map(Cell::step).collect();
    steps.sort_unstable();
    if !steps.is_empty() && steps.into_iter().zip(1..).all(|(step, place)| step == place) {
        for row in rows {
            row.cells.retain(|cell| !cell.is_gap());
        }
    }
}

/// Whether there are gaps, and every row has them in the same places.
fn has_column_of_gaps(rows: &[Row]) -> bool {
    rows[0].gaps().any(|is_gap| is_gap) && rows.iter().all(|row| row.gaps().eq(rows[0].gaps()))
}

/// Returns the board's size. Refuses ragged rows, a column of gaps that may be spare, and compact rows
/// beside labels, such as `1 ...#`.
fn size_of_rectangle(rows: &[Row], marks: &HoleMarks) -> Result<Size, Invalid> {
    let first = &rows[0];
    let has_run = |row: &Row| {
        row.is_spaced && ["...", "###", "___", "---"].iter().any(|run| row.text.contains(run))
    };
    let detail = if let Some(row) = rows.iter().find(|row| row.cells.len() != first.cells.len()) {
        format!(
            "Line {} has {} squares, but line {} has {}. Fill out short rows with #, and put a space \
             between numbers.",
            row.number,
            row.cells.len(),
            first.number,
            first.cells.len()
        )
    } else if has_column_of_gaps(rows)
        && !open_marks(rows.iter().flat_map(|row| &row.cells), marks).is_empty()
    {
        format!(
            "Line {} has an empty cell where every row has one, though open squares have a mark. Mark \
             those too, or drop the spare separator.",
            first.number
        )
    } else if first.cells.len() <= 2 && rows.iter().all(has_run) {
        format!(
            "Line {} has marks that run together beside a label. Put spaces between them, or drop the \
             labels.",
            first.number
        )
    } else {
        return Ok(Size::new(first.cells.len() as i64, rows.len() as i64));
    };
    Err(Invalid::new(detail))
}
