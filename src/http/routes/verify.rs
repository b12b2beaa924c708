//! `/verify`: whether a given tour is right, or its first fault.

use serde_json::json;

use super::Question;
use crate::http::Config;
use crate::http::reply::Reply;
use crate::http::request::{self, Fields, Known, PUZZLE_FIELDS, Value};
use crate::puzzle::{Invalid, Puzzle, Size, Square};
use crate::render::Document;
use crate::solve::{Budget, Stop};
use crate::tour::verify::{self, Fault};

/// What a `/tour` reply has besides, so that one can be sent back as it is.
const IGNORED_FIELDS: &[&str] = &["length", "deltas", "algebraic", "indices"];

pub struct VerifyQuestion {
    /// A board that is numbered wrongly spells no moves.
    moves: Result<Vec<Square>, Fault>,
}

impl Question for VerifyQuestion {
    const ROUTE: &str = "/verify";
    const FIELDS: Known = &[PUZZLE_FIELDS, &["moves", "board"], IGNORED_FIELDS];
    const ADVICE: &str = "Allow more time.";

    fn read(fields: &Fields, config: &Config) -> Result<(Puzzle, Self), Invalid> {
        let board = fields.get("board", |value| board(value, config.max_search_squares))?;
        let mut puzzle = request::puzzle(fields, board.as_ref().map(|board| board.0), config)?;
        let size = puzzle.size;
        size.at_most(config.max_search_squares, Self::ROUTE, "Check it with the library")?;
        let listed = fields.get("moves", |value| value.squares(size))?;
        let numbered = board.map(|(_, numbers)| {
            let cells = size.whole().squares().zip(&numbers);
            puzzle
                .blocked
                .extend(cells.filter(|(_, number)| number.is_none()).map(|(square, _)| square));
            verify::numbered_moves(size, &numbers)
        });
        let moves = match (listed, numbered) {
            (Some(listed), None) => Ok(listed),
            (None, Some(numbered)) => numbered,
            (Some(listed), Some(numbered)) => Ok(agreed(listed, numbered)?),
            (None, None) => {
                return Err(
                    Invalid::new("Give the tour as moves, as a board, or as both.").at("moves")
                );
            }
        };
        Ok((puzzle.build()?, Self { moves }))
    }

    fn answer(&self, puzzle: &Puzzle, budget: &Budget) -> Result<Reply, Stop> {
        budget.spend(puzzle.length as usize)?;
        let verdict = match self
            .moves
            .as_ref()
            .map_err(Fault::clone)
            .and_then(|moves| verify::check(puzzle, moves))
        {
            Ok(closed) => json!({ "valid": true, "closed": closed, "length": puzzle.length }),
            Err(fault) => json!({ "valid": false, "fault": fault }),
        };
        Ok(Document::json(&verdict).into())
    }
}

/// A board's size, and its numbers row by row.
fn board(value: &Value, max_area: u64) -> Result<(Size, Vec<Option<i64>>), Invalid> {
    let (mut size, mut numbers) = (Size::new(0, 0), Vec::new());
    value.each(|row| {
        let before = numbers.len();
        row.each(|cell| {
            if numbers.len() as u64 == max_area {
                return Err(Invalid::too_large(format!(
                    "A board may have {max_area} squares at most. Send a smaller one."
                )));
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
    if numbers.iter().all(Option::is_none) {
        return Err(value.expected("rows of step numbers"));
    }
    Ok((size, numbers))
}

fn agreed(
    listed: Vec<Square>,
    numbered: Result<Vec<Square>, Fault>,
) -> Result<Vec<Square>, Invalid> {
    let difference = match numbered {
        Err(fault) => fault.to_string(),
        Ok(numbered) => {
            let (moves, _) = verify::without_return(&listed, numbered.len() as u64);
            if moves == numbered {
                return Ok(listed);
            }
            let same = moves.iter().zip(&numbered).take_while(|(a, b)| a == b).count();
            format!("They first differ at step {}.", same + 1)
        }
    };
    Err(Invalid::new(format!("The moves and the board disagree. {difference} Send one of them."))
        .at("board"))
}
