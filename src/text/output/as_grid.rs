//! Tries lines as a grid.
//!
//! The lines are cut into cells, and any labels along the edges are dropped. The result is a *reading*: the
//! grid, with the number of its steps that are one move from the step before.

use std::borrow::Cow;

use super::Reader;
use super::line::{Line, beside, usual_gap};
use super::reading::{Look, Reading, Written};
use super::row::{self, Gaps};
use crate::board::{Size, Square};
use crate::budget::GaveUp;
use crate::text::cells::Cell;
use crate::text::grid::Grid;
use crate::text::labels::{Counting, counting};

impl Reader<'_> {
    /// Rows that are equally long as a grid, with the rows `around` them that follow a label.
    pub(super) fn grid(
        &self,
        block: &[&Line],
        gaps: Gaps,
        around: &[&Line],
    ) -> Result<Option<Reading>, GaveUp> {
        let width = block[0].width.when(gaps);
        let span = [block[0].number, block[block.len() - 1].number];
        let reach = usual_gap(block) + 1;
        let is_labelled_row = |line: &&Line| {
            let is_near = (span[0].saturating_sub(reach)..=span[1] + reach).contains(&line.number);
            let has_other_words = line.has_words() && line.words != block[0].words;
            let is_beside_rows = block.len() > 1 || !block[0].has_words();
            is_near && has_other_words && is_beside_rows && line.width.when(gaps) == width
        };
        let [above, below] = beside(around, span).map(|line| line.filter(is_labelled_row));
        let mut rows = Cow::from(block);
        let mut best = self.grid_of(&rows, gaps)?;
        for (line, is_above) in [(above, true), (below, false)] {
            let Some(line) = line else { continue };
            let more =
                if is_above { [&[line], &*rows].concat() } else { [&*rows, &[line]].concat() };
            let longer = self.grid_of(&more, gaps)?;
            // A row that does not belong repeats steps, and so loses moves; or its numbers are no steps.
            let legal = |grid: &Option<Reading>| grid.as_ref().map(|grid| grid.legal_moves);
            let is_in_range = |grid: &Grid| grid.highest_number() <= grid.numbers.len() as i64;
            let are_steps = longer.as_ref().and_then(Reading::grid).is_some_and(is_in_range);
            if legal(&longer) > legal(&best) || (legal(&longer) == legal(&best) && are_steps) {
                best = longer;
                rows = more.into();
            }
        }
        Ok(best)
    }

    fn grid_of(&self, block: &[&Line], gaps: Gaps) -> Result<Option<Reading>, GaveUp> {
        let width = block[0].width.when(gaps);
        // Labels may take a row and a column on each side.
        let least_area = match width {
            ..=3 => width * block.len(),
            _ => (width - 2) * block.len().saturating_sub(2).max(1),
        };
        if least_area as u64 > self.setting.max_area || !self.may_be_grid(width, block.len()) {
            return Ok(None);
        }
        self.budget.spend(block.iter().map(|line| 1 + line.text.len()).sum())?;
        let mut rows: Vec<_> = block.iter().map(|line| self.cells(line, gaps)).collect();
        drop_labels(&mut rows);
        // A `#` before each row is a comment's mark, if the width that is asked for leaves it over.
        let is_comment = rows.iter().all(|row| row[0] == Cell::Symbol('#'));
        if is_comment && self.setting.width == Some(rows[0].len() as i64 - 1) {
            drop_column(&mut rows, 0);
        }
        let lines = [block[0].number, block[block.len() - 1].number];
        let is_grid = self.may_be_grid(rows[0].len(), rows.len());
        Ok(if is_grid { self.weighed(self.numbered(rows), lines) } else { None })
    }

    pub(super) fn cells(&self, line: &Line, gaps: Gaps) -> Vec<Cell> {
        row::cells(line, gaps, self.tokenizer, &self.setting.options.hole_marks)
    }

    /// One row or one column is a grid only if the request says so.
    fn may_be_grid(&self, width: usize, height: usize) -> bool {
        let is_said = self.setting.options.notation.is_some()
            || self.setting.size() == Some(Size::new(width as i64, height as i64));
        width.min(height) >= if is_said { 1 } else { 2 }
    }

    fn numbered(&self, rows: Vec<Vec<Cell>>) -> Grid {
        let size = Size::new(rows[0].len() as i64, rows.len() as i64);
        let mut numbers = Vec::with_capacity(size.area() as usize);
        let mut holes = Vec::new();
        for (square, cell) in size.whole().squares().zip(rows.into_iter().flatten()) {
            let is_hole = self.setting.options.hole_marks.names(cell)
                || (cell == Cell::Symbol('#') && !self.setting.knows_holes);
            if is_hole {
                holes.push(square);
            }
            numbers.push(match cell {
                Cell::Number(number) if !is_hole => Some(number.into()),
                Cell::MinusOne if !is_hole => Some(-1),
                _ => None,
            });
        }
        Grid { size, numbers, holes }
    }

    /// A grid's legal moves join two numbers in a row that it has only once.
    fn weighed(&self, grid: Grid, lines: [u32; 2]) -> Option<Reading> {
        #[derive(Clone, Copy)]
        enum Place {
            Nowhere,
            At(i32, i32),
            Repeated,
        }
        let area = grid.numbers.len();
        let first = if grid.squares_with(0).take(2).count() == 1 { 0 } else { 1 };
        let mut places = vec![Place::Nowhere; area + 1];
        let mut steps = 0;
        for (Square { x, y }, number) in grid.size.whole().squares().zip(&grid.numbers) {
            let Some(number) = number.filter(|&number| number >= first) else { continue };
            steps += 1;
            match places.get_mut(number as usize) {
                Some(place @ Place::Nowhere) => *place = Place::At(x as i32, y as i32),
                Some(place) => *place = Place::Repeated,
                None => {}
            }
        }
        let square = |place| match place {
            Place::At(x, y) => Some(Square::new(x.into(), y.into())),
            Place::Nowhere | Place::Repeated => None,
        };
        let board = self.setting.board(grid.size);
        let moves = places.array_windows().filter_map(|&[a, b]| square(a).zip(square(b)));
        let legal = moves.filter(|&(from, to)| board.joins(from, to)).count();
        let is_finished = places.into_iter().filter_map(square).count() + grid.holes.len() == area;
        let look = if is_finished { Look::FinishedGrid } else { Look::Table };
        let has_number = grid.numbers.iter().any(Option::is_some);
        has_number.then(|| Reading::new(Written::Grid(grid), lines, steps, legal, look))
    }
}

/// An edge that counts is labels if it is letters, or if the rest has a first step of its own.
fn drop_labels(rows: &mut Vec<Vec<Cell>>) {
    for is_left in [true, false] {
        let column = if is_left { 0 } else { rows[0].len() - 1 };
        let edge: Vec<_> = rows.iter().map(|row| row[column]).collect();
        if rows[0].len() > 1 && is_labels(&edge, rows) {
            drop_column(rows, column);
        }
    }
    for is_top in [true, false] {
        let row = if is_top { 0 } else { rows.len() - 1 };
        if rows.len() > 1 && is_labels(&rows[row], rows) {
            rows.remove(row);
        }
    }
}

fn drop_column(rows: &mut [Vec<Cell>], column: usize) {
    for row in rows {
        row.remove(column);
    }
}

fn is_labels(edge: &[Cell], rows: &[Vec<Cell>]) -> bool {
    // Either end may be a corner.
    let is_label = |cell: &Cell| matches!(cell, Cell::Number(_) | Cell::Symbol('a'..='z'));
    let begin = if is_label(&edge[0]) { 0 } else { 1 };
    let end = if is_label(&edge[edge.len() - 1]) { edge.len() } else { edge.len() - 1 };
    let Some(counting) = edge.get(begin..end).and_then(counting) else { return false };
    let in_rest = |wanted: fn(&&Cell) -> bool| {
        rows.iter().flatten().filter(wanted).count() - edge.iter().filter(wanted).count()
    };
    let has_step_1 = || in_rest(|cell| **cell == Cell::Number(1)) > 0;
    let has_no_step = || in_rest(|cell| cell.step().is_some()) == 0;
    let has_only_step_0 = || has_no_step() && in_rest(|cell| **cell == Cell::Number(0)) == 1;
    counting == Counting::Letters || has_step_1() || has_only_step_0()
}
