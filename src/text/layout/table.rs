//! Finds the rows of a table among its titles, frames and labels, by one pass for each rule.

use std::collections::{BTreeMap, BTreeSet};

use super::row::Row;
use crate::budget::Budget;
use crate::puzzle::{Invalid, Limit};
use crate::text::cells::{Cell, is_markdown_rule};
use crate::text::labels::{Counting, counting, counting_up};
use crate::text::lines::lines;
use crate::text::marks::HoleMarks;
use crate::text::{MIN_ROOM, nested};

/// A row takes about a hundred bytes, however short its line.
const MAX_LINES: usize = 1 << 19;
/// The lines of titles and sizes that may stand above marks that run together.
const MAX_HEAD_LINES: usize = 2;

#[derive(Default)]
pub struct Table<'a> {
    pub rows: Vec<Row<'a>>,
    /// The short lines of numbers around the rows, such as a size.
    pub strays: Vec<Row<'a>>,
    pub titles: Vec<Title<'a>>,
    /// Whether its marks run together, with no separator.
    is_compact: bool,
    /// False if all lines look ruled, as in a layout of dashes.
    may_have_rules: bool,
}

pub struct Title<'a> {
    pub number: usize,
    pub text: &'a str,
    pub word: Option<&'a str>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    First,
    Last,
}

impl<'a> Table<'a> {
    /// The rows are still to be checked, and there may be none.
    pub fn find(
        text: &'a str,
        marks: &HoleMarks,
        max_area: u64,
        budget: &Budget,
    ) -> Result<Self, Invalid> {
        // Room for the largest board with a spare separator or two at each square.
        let max_cells = 3 * max_area.max(MIN_ROOM) as usize;
        let mut table = Self { rows: cut_into_rows(text, max_cells, budget)?, ..Self::default() };
        table.split_marks_that_run_together(max_cells)?;
        table.drop_gaps_that_are_no_squares(marks);
        let width = table.usual_width();
        table.skip_titles_and_rules(width, marks);
        let top = table.skip_size_and_heading(End::First, width, marks);
        let bottom = table.skip_size_and_heading(End::Last, width, marks);
        table.drop_side_labels(End::First, top.or(bottom));
        table.drop_side_labels(End::Last, top.or(bottom));
        table.drop_spare_separators_of_finished_board();
        Ok(table)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.rows.iter().flat_map(|row| row.cells.iter().copied())
    }

    pub fn marks(&self) -> BTreeSet<Cell> {
        marks_in(self.rows.iter())
    }

    /// Whether it has empty cells, and every row has them in the same places.
    pub fn has_gaps_in_line(&self) -> bool {
        let gaps = |row: &'_ Row| Vec::from_iter(row.cells.iter().map(|cell| cell.is_gap()));
        self.cells().any(Cell::is_gap) && self.rows.array_windows().all(|[a, b]| gaps(a) == gaps(b))
    }

    /// The lines that can't be titles or ruled lines.
    fn sure_rows(&self) -> impl Iterator<Item = &Row<'a>> {
        self.rows.iter().filter(|row| is_sure(row, self.may_have_rules))
    }

    /// If no row has a separator, each mark is a cell. A size may come first, and stays as it is.
    fn split_marks_that_run_together(&mut self, max_cells: usize) -> Result<(), Invalid> {
        let leading =
            self.rows.iter().take_while(|row| row.has_word || row.looks_like_size()).count();
        let head = if leading <= MAX_HEAD_LINES { leading } else { 0 };
        let body = &self.rows[head..];
        self.may_have_rules = body.is_empty() || body.iter().any(|row| is_sure(row, true));
        let mut sure = body.iter().filter(|row| is_sure(row, self.may_have_rules)).peekable();
        self.is_compact = sure.peek().is_some() && sure.all(Row::is_one_cell);

        let mut cells_left = max_cells;
        for (i, row) in self.rows.iter_mut().enumerate() {
            if self.is_compact && row.is_one_cell() && (i >= head || row.has_word) {
                row.split_marks(cells_left + 1);
                cells_left = cells_left.checked_sub(row.cells.len()).ok_or_else(too_many_cells)?;
            }
        }
        Ok(())
    }

    /// An empty cell is a square, unless spaces separate the cells. And commas and tabs only
    /// separate if open squares have a mark.
    fn drop_gaps_that_are_no_squares(&mut self, marks: &HoleMarks) {
        let is_spaced = self.sure_rows().any(|row| row.is_spaced && !row.looks_like_size());
        let has_open_mark = !marks.open(&marks_in(self.sure_rows())).is_empty();
        for row in &mut self.rows {
            row.cells.retain(|&cell| match cell {
                Cell::Gap { weak } => !(is_spaced || (weak && has_open_mark)),
                _ => true,
            });
        }
    }

    /// The length of the rows that hold most of the cells.
    fn usual_width(&self) -> usize {
        let mut cells_by_width = BTreeMap::<usize, usize>::new();
        for row in self.sure_rows() {
            *cells_by_width.entry(row.cells.len()).or_default() += row.cells.len();
        }
        cells_by_width.into_iter().max_by_key(|&(_, cells)| cells).map_or(0, |(width, _)| width)
    }

    /// Titles and ruled lines are skipped. But a line with as many cells as a row is a row, unless it
    /// is mostly different words, or the rule under a Markdown heading.
    fn skip_titles_and_rules(&mut self, width: usize, marks: &HoleMarks) {
        let second_line = self.rows.get(1).map(|row| row.number);
        let is_row = |row: &Row| {
            let count = row.cells.len();
            let known = row.cells.iter().filter(|&&cell| marks.knows(cell)).count();
            if row.has_word {
                let repeats_one_word = count > 2 && !row.has_different_others && !self.is_compact;
                count == width && (2 * known >= count || repeats_one_word)
            } else if self.may_have_rules && row.looks_ruled() {
                let is_markdown = Some(row.number) == second_line && is_markdown_rule(row.text);
                let is_short_row = self.is_compact && count < width;
                known == count && ((count == width && !is_markdown) || is_short_row)
            } else {
                count == width || (count > 0 && !row.text.trim().is_empty())
            }
        };
        let skipped = self.rows.extract_if(.., |row| !is_row(row)).filter(|row| row.has_word);
        let title = |Row { number, text, other, .. }| Title { number, text, word: other };
        self.titles = skipped.map(title).collect();
    }

    /// Takes a heading and short lines of numbers off one end, and says how broad the heading was.
    fn skip_size_and_heading(
        &mut self,
        end: End,
        width: usize,
        marks: &HoleMarks,
    ) -> Option<usize> {
        let is_sure_mark = |&cell: &Cell| {
            // An x or a 0 could be part of a size.
            cell.is_mark()
                && marks.knows(cell)
                && !matches!(cell, Cell::Symbol('x') | Cell::Number(0))
        };
        let mut ones = count_ones(&self.rows);
        let mut heading = None;
        if end == End::First {
            self.rows.reverse();
        }
        while let [_, .., row] = &self.rows[..] {
            ones -= count_ones([row]);
            let is_stray = row.cells.len() != width
                && row.filled_cells().next().is_some()
                && !row.cells.iter().any(is_sure_mark)
                && row.numbers().count() <= 2;
            if heading.is_none()
                && let Some(columns) = columns_headed(row, width, ones)
            {
                heading = Some(columns);
                self.rows.pop();
            } else if is_stray {
                self.strays.extend(self.rows.pop());
            } else {
                break;
            }
        }
        if end == End::First {
            self.rows.reverse();
        }
        heading
    }

    /// Steps can count along an edge too, but a board has only one step 1. So numbers are labels
    /// if there is another 1, or if the heading has no column for them.
    fn drop_side_labels(&mut self, end: End, heading: Option<usize>) {
        let place = |row: &Row| match end {
            End::First => row.cells.iter().position(|cell| !cell.is_gap()),
            End::Last => row.cells.iter().rposition(|cell| !cell.is_gap()),
        };
        let Some(places) = self.rows.iter().map(place).collect::<Option<Vec<_>>>() else { return };
        let side: Vec<_> = self.rows.iter().zip(&places).map(|(row, &at)| row.cells[at]).collect();
        let Some(counting) = counting(&side) else { return };
        let width = self.rows[0].cells.len();
        let is_spare = heading.is_some_and(|columns| columns < width);
        if width > 1 && (counting == Counting::Letters || is_spare || count_ones(&self.rows) > 1) {
            for (row, at) in self.rows.iter_mut().zip(places) {
                row.cells.remove(at);
            }
        }
    }

    /// A finished board has no open square, so commas and tabs that all rows have are spare. Output
    /// that has been stripped lacks the spare one at its very beginning or end.
    fn drop_spare_separators_of_finished_board(&mut self) {
        let mut neighbours = self.rows.array_windows();
        let is_stripped =
            neighbours.clone().all(|[a, b]| a.filled_cells().count() == b.filled_cells().count())
                && neighbours.any(|[a, b]| a.cells.len() != b.cells.len());
        let are_weak = self.cells().all(|cell| cell != Cell::Gap { weak: false });
        if are_weak && (is_stripped || self.has_gaps_in_line()) && self.is_finished() {
            for row in &mut self.rows {
                row.cells.retain(|cell| !cell.is_gap());
            }
        }
    }

    /// Whether its numbers run from 1 with no gap and no repeat.
    fn is_finished(&self) -> bool {
        let mut steps: Vec<_> = self.cells().filter_map(Cell::step).collect();
        steps.sort_unstable();
        !steps.is_empty() && steps.into_iter().zip(1..).all(|(step, place)| step == place)
    }
}

/// Rows are the inner lists of a nested list, or else lines.
fn cut_into_rows<'a>(
    text: &'a str,
    max_cells: usize,
    budget: &Budget,
) -> Result<Vec<Row<'a>>, Invalid> {
    let mut texts = Vec::new();
    nested::each(text, MAX_LINES, |rows| {
        if !texts.is_empty() {
            return Err(Invalid::new(
                "There are more lists in lists than one board has. Send one.",
            ));
        }
        texts.extend((1..).zip(rows.iter().map(|row| row.text)));
        Ok(())
    })?;
    if texts.is_empty() {
        texts.extend(lines(text).take(MAX_LINES + 1));
    }
    if texts.len() > MAX_LINES {
        let detail = format!("A layout may have {MAX_LINES} lines at most.");
        return Err(Invalid::past(Limit::Value, detail));
    }
    let mut rows = Vec::with_capacity(texts.len());
    let mut cells_left = max_cells;
    for (number, text) in texts {
        budget.spend(1 + text.len())?;
        let row = Row::new(number, text, cells_left + 1);
        cells_left = cells_left.checked_sub(row.cells.len()).ok_or_else(too_many_cells)?;
        rows.push(row);
    }
    Ok(rows)
}

fn too_many_cells() -> Invalid {
    Invalid::past(Limit::Question, "The layout has more cells than a board may have squares.")
}

/// Whether a line can be no title and no ruled line.
fn is_sure(row: &Row, may_have_rules: bool) -> bool {
    !(row.has_word || (may_have_rules && row.looks_ruled()))
}

/// How many columns a line labels, if it does, where the other rows hold so many `ones`.
fn columns_headed(row: &Row, width: usize, ones: usize) -> Option<usize> {
    let labels = |corner| row.cells.iter().copied().skip(corner).filter(|cell| !cell.is_gap());
    let may_have_corner = row.cells.first()?.step().is_none();
    let corner = if may_have_corner && counting_up(labels(0)).is_none() { 1 } else { 0 };
    let are_labels = counting_up(labels(corner))? == Counting::Letters || ones > 0;
    let columns = labels(corner).count();
    // The rows may have a label on either side.
    (are_labels && columns + 2 >= width).then_some(columns)
}

fn count_ones<'a>(rows: impl IntoIterator<Item = &'a Row<'a>>) -> usize {
    rows.into_iter().flat_map(|row| &row.cells).filter(|&&cell| cell == Cell::Number(1)).count()
}

fn marks_in<'a>(rows: impl Iterator<Item = &'a Row<'a>>) -> BTreeSet<Cell> {
    // Collecting would first copy every cell.
    let mut marks = BTreeSet::new();
    marks.extend(rows.flat_map(|row| &row.cells).filter(|cell| cell.is_mark()));
    marks
}
