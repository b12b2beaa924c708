//! A tour as a numbered board.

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
    /// The size of the rows that have ended.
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

/// Reads a numbered board from rows of JSON. A null is a blocked square if `nulls_block`, and else an
/// unvisited one. `are_named` says that `hole_marks` allows for such holes.
pub fn board(
    value: &Value,
    nulls_block: bool,
    are_named: bool,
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
    if nulls_block {
        let nulls = numbers.iter().enumerate().filter(|(_, number)| number.is_none());
        holes.extend(nulls.map(|(index, _)| size.square(index)));
    }
    Ok(Grid { size, has_unnamed_holes: !are_named && !holes.is_empty(), holes, numbers })
}

/// Reads rows whose numbers have any spelling, or says what is wrong with them.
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

/// Reads equal rows of nulls and short runs of digits, which is the usual case, several times as quickly as
/// [`any_rows`]. The JSON is valid, so a string or a deeper list shows as some other cell, and gives `None`.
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

/// The moves that a JSON board spells. Programs leave -1 or 0 on the squares that they did not
/// reach, but here those are taken as marks only if the other numbers are in order.
pub fn spelled(grid: &Grid, board: &Board) -> Result<Vec<Square>, Fault> {
    if grid.numbers.iter().flatten().all(|&number| number > 0) {
        return numbering::moves(grid.size, &grid.numbers, 1);
    }
    if grid.moves(1).is_ok() {
        return grid.moves(grid.first_number(board));
    }
    let first = if grid.squares_with(0).next().is_some() { 0 } else { 1 };
    numbering::moves(grid.size, &grid.numbers, first)
}

/// Returns the listed moves, after checking that the numbered board has the same.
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
