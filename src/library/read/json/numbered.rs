//! Reads a tour that is sent as a `board` of step numbers in JSON, such as `[[1, 4, 7], [6, null, 2], …]`.
//!
//! [`board`] reads the rows, [`spelled`] puts their squares in order, and [`agreed`] compares that order with
//! the `moves` of a request that has both.

use super::Value;
use crate::library::board::{Board, Sentence, Size, Square};
use crate::library::budget::Budget;
use crate::library::functions::Error;
use crate::library::puzzle::{Invalid, Limit};
use crate::library::read::text::Grid;
use crate::library::tour::{Fault, numbering, verify};

/// The cells of a board as they are read, row by row.
#[derive(Default)]
struct Cells {
    /// The width and the number of the rows that are complete.
    size: Size,
    numbers: Vec<Option<i64>>,
}

impl Cells {
    fn push(&mut self, cell: &Value, max_area: u64) -> Result<(), Invalid> {
        if self.numbers.len() as u64 == max_area {
            let detail =
                format!("A board may have {max_area} squares at most. Send a smaller one.");
            return Err(Invalid::past(Limit::Value, detail));
        }
        self.numbers.push(if cell.is_null() { None } else { Some(cell.integer()?) });
        Ok(())
    }

    /// Completes the current row. Refuses it unless it is as long as the first.
    fn end_row(&mut self) -> Result<(), Invalid> {
        let width = self.numbers.len() as i64 - self.size.area() as i64;
        if self.size.height > 0 && width != self.size.width {
            return Err(Invalid::new(format!(
                "This row has {width} squares, but the first has {}. Write null for a blocked one.",
                self.size.width
            )));
        }
        self.size = Size::new(width, self.size.height + 1);
        Ok(())
    }
}

/// Reads a JSON list of rows, whose cells are step numbers or `null`.
///
/// A `null` is a hole if `nulls_are_holes`, and otherwise an unvisited square. `holes_are_named` says that
/// the request's `hole_marks` allows such holes; see [`Grid::check_holes`].
pub fn board(
    value: &Value,
    nulls_are_holes: bool,
    holes_are_named: bool,
    max_area: u64,
    budget: &Budget,
) -> Result<Grid, Error> {
    let Cells { size, numbers } = match value.json('[').and_then(|json| plain_rows(json, max_area))
    {
        Some(cells) => cells,
        None => any_rows(value, max_area, budget)?,
    };
    if numbers.iter().all(Option::is_none) {
        return Err(value.expected("rows of step numbers").into());
    }
    let mut holes = Vec::new();
    if nulls_are_holes {
        let nulls = numbers.iter().enumerate().filter(|(_, number)| number.is_none());
        holes.extend(nulls.map(|(index, _)| size.square(index)));
    }
    Ok(Grid { size, has_unnamed_holes: !holes_are_named && !holes.is_empty(), holes, numbers })
}

/// Reads the rows with the general JSON reader, which takes any form of a whole number, and can say which
/// cell is wrong.
fn any_rows(value: &Value, max_area: u64, budget: &Budget) -> Result<Cells, Error> {
    let mut cells = Cells::default();
    for (y, row) in value.items()?.enumerate() {
        budget.spend(1)?;
        let in_row = |error: Invalid| error.at(format!("[{y}]"));
        for (x, cell) in row.items().map_err(in_row)?.enumerate() {
            budget.spend(1)?;
            cells.push(&cell, max_area).map_err(|error| error.at(format!("[{y}][{x}]")))?;
        }
        cells.end_row().map_err(in_row)?;
    }
    Ok(cells)
}

/// Reads the usual board, such as `[[1,4],[null,2]]`, several times as quickly as [`any_rows`]. Returns
/// `None` for anything but equal rows of `null`s and short runs of digits.
///
/// `json` is known to be valid, so it is enough to split it at `]` and `,`: a string or a deeper list
/// leaves a cell that is neither digits nor `null`.
fn plain_rows(json: &str, max_area: u64) -> Option<Cells> {
    let mut cells = Cells::default();
    let rows = json.strip_prefix('[')?.strip_suffix(']')?.trim_end();
    for row in rows.split_terminator(']') {
        let row = row.trim_start().trim_start_matches(',').trim_start().strip_prefix('[')?;
        for cell in row.as_bytes().split(|&byte| byte == b',').map(<[u8]>::trim_ascii) {
            if cells.numbers.len() as u64 == max_area {
                return None;
            }
            cells.numbers.push(if cell == b"null" { None } else { Some(short_number(cell)?) });
        }
        cells.end_row().ok()?;
    }
    Some(cells)
}

/// Reads one to nine digits, which can't overflow.
#[inline]
fn short_number(digits: &[u8]) -> Option<i64> {
    if !(1..=9).contains(&digits.len()) {
        return None;
    }
    let mut number = 0;
    for digit in digits {
        if !digit.is_ascii_digit() {
            return None;
        }
        number = 10 * number + i64::from(digit - b'0');
    }
    Some(number)
}

/// Returns a JSON board's squares in the order of their step numbers, or the fault in its numbering.
///
/// Programs leave -1 or 0 on the squares that they did not reach. Those are taken as unvisited only if the
/// other numbers run 1, 2, 3 and so on. Otherwise every number is taken as a step.
pub fn spelled(grid: &Grid, board: &Board) -> Result<Vec<Square>, Fault> {
    if grid.numbers.iter().flatten().all(|&number| number > 0) {
        return numbering::moves(grid.size, &grid.numbers, 1);
    }
    // The numbers from 1 are in order. A lone 0 may still be the first step.
    if grid.moves(1).is_ok() {
        return grid.moves(grid.first_number(board));
    }
    let first = if grid.squares_with(0).next().is_some() { 0 } else { 1 };
    numbering::moves(grid.size, &grid.numbers, first)
}

/// Returns `listed`, the request's `moves`, if `numbered`, the order of its `board`, is the same. The list
/// may also end by returning to its first square.
pub fn agreed(
    listed: Vec<Square>,
    numbered: Result<Vec<Square>, Fault>,
) -> Result<Vec<Square>, Invalid> {
    let difference = match numbered {
        Err(fault) => fault.detail,
        Ok(numbered) => {
            let (moves, _) = verify::without_return(&listed, numbered.len() as u64);
            if moves == numbered {
                return Ok(listed);
            }
            let same = moves.iter().zip(&numbered).take_while(|(a, b)| a == b).count();
            format!("They first differ at step {}.", same + 1).into()
        }
    };
    let detail = Sentence::from("The moves and the board disagree. ").and(difference);
    Err(Invalid::new(detail.and(" Send one of them.")).at("board"))
}
