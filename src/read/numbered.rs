//! A tour as a numbered board.

use super::Value;
use crate::board::{Board, Sentence, Size, Square};
use crate::budget::Budget;
use crate::puzzle::{Invalid, Limit};
use crate::text::Grid;
use crate::tour::{Fault, numbering, verify};

type Numbers = Vec<Option<i64>>;

/// Rows of JSON. A null is a blocked square, or else an unvisited one.
pub fn board(
    value: &Value,
    nulls_block: bool,
    max_area: u64,
    budget: &Budget,
) -> Result<Grid, Invalid> {
    let plain = value.json('[').and_then(|json| plain_rows(json, max_area));
    let (size, numbers) = plain.map_or_else(|| any_rows(value, max_area, budget), Ok)?;
    if numbers.iter().all(Option::is_none) {
        return Err(value.expected("rows of step numbers"));
    }
    let nulls = numbers.iter().enumerate().filter(|(_, number)| nulls_block && number.is_none());
    Ok(Grid { size, holes: nulls.map(|(index, _)| size.square(index)).collect(), numbers })
}

/// Reads numbers in any spelling, and says what is wrong.
fn any_rows(value: &Value, max_area: u64, budget: &Budget) -> Result<(Size, Numbers), Invalid> {
    let (mut size, mut numbers) = (Size::default(), Vec::new());
    value.each(|row| {
        budget.spend(1)?;
        let before = numbers.len();
        row.each(|cell| {
            budget.spend(1)?;
            if numbers.len() as u64 == max_area {
                let detail =
                    format!("A board may have {max_area} squares at most. Send a smaller one.");
                return Err(Invalid::past(Limit::Value, detail));
            }
            numbers.push(if cell.is_null() { None } else { Some(cell.integer()?) });
            Ok(())
        })?;
        let width = (numbers.len() - before) as i64;
        if size.height > 0 && width != size.width {
            let detail = format!(
                "This row has {width} squares, but the first has {}. Write null for a blocked one.",
                size.width
            );
            return Err(Invalid::new(detail));
        }
        size = Size::new(width, size.height + 1);
        Ok(())
    })?;
    Ok((size, numbers))
}

/// The usual case, several times as quick: equal rows of nulls and short runs of digits. The JSON is
/// known to be valid, so a string or a deeper list shows as a cell that is neither.
fn plain_rows(json: &str, max_area: u64) -> Option<(Size, Numbers)> {
    let (mut size, mut numbers) = (Size::default(), Vec::new());
    let add_digit =
        |number, digit: &u8| digit.is_ascii_digit().then(|| 10 * number + i64::from(digit - b'0'));
    for row in json.strip_prefix('[')?.strip_suffix(']')?.trim_end().split_terminator(']') {
        let row = row.trim_start().trim_start_matches(',').trim_start().strip_prefix('[')?;
        let before = numbers.len();
        for cell in row.as_bytes().split(|&byte| byte == b',').map(<[u8]>::trim_ascii) {
            if numbers.len() as u64 == max_area || !(1..10).contains(&cell.len()) {
                return None;
            }
            let is_null = cell == b"null";
            numbers.push(if is_null { None } else { Some(cell.iter().try_fold(0, add_digit)?) });
        }
        let width = (numbers.len() - before) as i64;
        size =
            (size.height == 0 || width == size.width).then(|| Size::new(width, size.height + 1))?;
    }
    Some((size, numbers))
}

/// The moves that a JSON board spells. Programs leave -1 or 0 on the squares that they did not
/// reach, but here those are taken as marks only if the other numbers are in order.
pub fn spelled(grid: &Grid, board: &Board) -> Result<Vec<Square>, Fault> {
    if grid.numbers.iter().flatten().all(|&number| number > 0) {
        return numbering::moves(grid.size, &grid.numbers, 1);
    } else if grid.moves(1).is_ok() {
        return grid.moves(grid.first_number(board));
    }
    let first = if grid.squares_with(0).next().is_some() { 0 } else { 1 };
    numbering::moves(grid.size, &grid.numbers, first)
}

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
