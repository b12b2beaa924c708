//! Reads lines as one grid, without the labels along its edges, and counts its legal moves.

use super::Reader;
use super::line::Line;
use super::list::LegalMoves;
use super::reading::{Appearance, Reading, Written};
use super::row::{self, Gaps};
use crate::library::board::Size;
use crate::library::budget::GaveUp;
use crate::library::read::text::cells::Cell;
use crate::library::read::text::grid::{Grid, Holes};
use crate::library::read::text::labels;

impl<'a> Reader<'_> {
    /// Reads equally wide lines as a grid. Returns `None` if they can't be one, or are better read as a
    /// list.
    pub(super) fn grid(
        &self,
        lines: &[&'a Line],
        gaps: Gaps,
    ) -> Result<Option<Reading<'a>>, GaveUp> {
        let width = lines[0].width.when(gaps);
        // Labels may take a row and a column on each side.
        let least_area = match width {
            ..=3 => width * lines.len(),
            _ => (width - 2) * lines.len().saturating_sub(2).max(1),
        };
        let may_be_column = self.known.options.notation.is_some() || self.known.width == Some(1);
        let least_width = if may_be_column { 1 } else { 2 };
        if width < least_width || least_area as u64 > self.known.max_area {
            return Ok(None);
        }
        self.budget.spend(lines.iter().map(|line| 1 + line.text.len()).sum())?;
        let mut rows: Vec<_> = lines.iter().map(|line| self.cells(line, gaps)).collect();
        // A `#` before each row begins a comment, if the rows have the given width without it.
        if self.known.width == Some(width as i64 - 1)
            && rows.iter().all(|row| row[0] == Cell::Symbol('#'))
        {
            rows.iter_mut().for_each(|row| _ = row.remove(0));
        }
        let body = labels::drop_from(&mut rows);
        let mut size = Size::new(rows[body.start].len() as i64, body.len() as i64);

        // One row or one column is a grid only if the request says so. But one line may hold all the rows,
        // and is then folded: 25 numbers make 5×5.
        let is_requested = self.known.options.notation.is_some() || self.known.size() == Some(size);
        let side = size.width.isqrt();
        let folded = self.known.size().unwrap_or(Size::new(side, side));
        let is_folded = lines.len() == 1 && folded.area() == size.area() && folded.height > 1;
        if is_folded {
            size = folded;
        } else if size.width.min(size.height) < 2 && !is_requested {
            return Ok(None);
        }
        let Some(grid) = self.grid_reading(self.numbered(size, rows.drain(body).flatten()), lines)
        else {
            return Ok(None);
        };
        // Any list of indices can be folded into a grid, so that needs evidence.
        if is_folded && !is_requested && !grid.is_convincing() {
            return Ok(None);
        }
        let is_sure = grid.is_convincing() && grid.is_flawless();
        let is_better =
            |list: Reading| list.lines.len() == lines.len() && list.rank() > grid.rank();
        let is_list = !is_sure && self.list(lines)?.is_some_and(is_better);
        Ok((!is_list).then_some(grid))
    }

    /// Cuts the body of a line into cells.
    pub(super) fn cells(&self, line: &Line, gaps: Gaps) -> Vec<Cell> {
        row::cells(
            self.tokenizer.body(line.text),
            gaps,
            self.tokenizer,
            &self.known.options.hole_marks,
        )
    }

    /// Makes a grid of cells that are given row by row.
    fn numbered(&self, size: Size, cells: impl IntoIterator<Item = Cell>) -> Grid {
        let numbers = Vec::with_capacity(size.area() as usize);
        let mut grid = Grid { size, numbers, holes: Vec::new(), has_unnamed_holes: false };
        for (square, cell) in size.whole().squares().zip(cells) {
            let is_named = self.known.options.hole_marks.names(cell);
            let is_hole =
                is_named || (cell == Cell::Symbol('#') && self.known.holes != Holes::Listed);
            if is_hole {
                grid.holes.push(square);
                grid.has_unnamed_holes |= !is_named;
            }
            grid.numbers.push(match cell {
                Cell::Number(number @ -1..) if !is_hole => Some(number.into()),
                _ => None,
            });
        }
        grid
    }

    /// Makes a reading of a grid, or returns `None` if it has no number. A legal move is counted between
    /// two consecutive numbers that each come only once.
    fn grid_reading(&self, grid: Grid, lines: &[&'a Line]) -> Option<Reading<'a>> {
        grid.numbers.iter().flatten().next()?;
        let area = grid.numbers.len();
        // For each number, how often it comes and the index of its last square.
        let mut places = vec![(0_u32, 0_u32); area + 1];
        let mut squares = 0;
        for (square, number) in grid.steps() {
            squares += 1;
            if let Some((times, index)) = places.get_mut(number as usize) {
                (*times, *index) = (*times + 1, grid.size.index(square) as u32);
            }
        }
        let square = |(times, index)| (times == 1).then(|| grid.size.square(index as usize));
        let board = self.known.board(grid.size);
        let moves = places.array_windows().filter_map(|&[a, b]| square(a).zip(square(b)));
        let legal = moves.filter(|&(from, to)| board.joins(from, to)).count();
        let is_finished =
            places.iter().filter(|(times, _)| *times == 1).count() + grid.holes.len() == area;
        Some(Reading {
            written: Written::Grid(grid),
            lines: lines.into(),
            squares,
            legal: LegalMoves { to_new_squares: legal, back: 0 },
            appearance: if is_finished { Appearance::FinishedGrid } else { Appearance::Table },
        })
    }
}
