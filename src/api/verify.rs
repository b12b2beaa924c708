use serde::Serialize;

use super::{Job, Question, Request};
use crate::board::{Names, Size, Square, Words};
use crate::puzzle::{Invalid, Limit};
use crate::questions::verify_proof;
use crate::read::Kind::{Json, List};
use crate::read::{Field, PUZZLE_FIELDS, Value};
use crate::render::prose::Prose;
use crate::tour::{Fault, numbering, verify};

pub const VERIFY: Question = Question {
    route: "/verify",
    about: "Whether a tour is right, or its first fault",
    example: "--width 3 --height 4 --moves 'a4 b2 c4'",
    fields: &[
        PUZZLE_FIELDS,
        &[
            Field::new("moves", List("SQUARES"), "The tour, square by square"),
            Field::new("board", Json, "The tour, as rows of step numbers"),
            Field::new("proof", Json, "In place of a tour, a certificate that there is none"),
            // So that a tour can be sent back as it came. With no help, they are no flags.
            Field::new("length", Json, ""),
            Field::new("deltas", Json, ""),
            Field::new("algebraic", Json, ""),
            Field::new("indices", Json, ""),
        ],
    ],
    advice: "Allow more time.",
    read,
};

#[derive(Serialize)]
#[serde(untagged)]
enum Verdict {
    Right { valid: bool, closed: bool, length: u64 },
    Proved { valid: bool },
    Wrong { valid: bool, fault: Fault },
}

impl Prose for Verdict {
    fn prose(&self, _: Names) -> String {
        match self {
            Self::Right { length, .. } => format!("This is a tour of {length} squares.\n"),
            Self::Proved { .. } => "The proof holds: there is no tour.\n".into(),
            Self::Wrong { fault, .. } => format!("{fault}\n"),
        }
    }
}

fn read_proof(request: &Request) -> Result<Job, Invalid> {
    if let Some(field) = ["moves", "board"].into_iter().find(|field| request.has(field)) {
        return Err(Invalid::new("Give a tour or a proof, not both.").at(field));
    }
    let puzzle = request.small_puzzle()?.build()?;
    let steps = request.certificate(&puzzle)?.unwrap_or_default();
    Ok(Box::new(move |budget, audience| {
        Ok(match verify_proof(&puzzle, &steps, budget)? {
            None => audience.tell(&Verdict::Proved { valid: true }),
            Some(fault) => audience.tell(&Verdict::Wrong { valid: false, fault }).saying_no(true),
        })
    }))
}

fn read(request: &Request) -> Result<Job, Invalid> {
    if request.has("proof") {
        return read_proof(request);
    }
    let max_area = request.limits.max_search_squares;
    let board = request.get("board", |value| board(value, max_area))?;
    let mut puzzle = request.puzzle(board.as_ref().map(|board| ("board", board.0)), max_area)?;
    let size = puzzle.size;
    size.at_most(max_area, Limit::Question)?;
    let numbered = board.map(|(_, numbers)| {
        let cells = size.whole().squares().zip(&numbers);
        puzzle
            .blocked
            .extend(cells.filter(|(_, number)| number.is_none()).map(|(square, _)| square));
        numbering::moves(size, &numbers, i64::from(!numbers.contains(&Some(0))))
    });
    let moves = match (request.squares("moves")?, numbered) {
        (Some(listed), None) => Ok(listed),
        (None, Some(numbered)) => numbered,
        (Some(listed), Some(numbered)) => Ok(agreed(listed, numbered)?),
        (None, None) => {
            return Err(Invalid::new("Give the tour as moves, as a board, or as both.").at("moves"));
        }
    };
    let puzzle = puzzle.build()?;
    Ok(Box::new(move |budget, audience| {
        budget.spend(puzzle.length() as usize)?;
        let verdict = match moves
            .as_ref()
            .map_err(Fault::clone)
            .and_then(|moves| verify::check(&puzzle, moves))
        {
            Ok(closed) => Verdict::Right { valid: true, closed, length: puzzle.length() },
            Err(mut fault) => {
                fault.detail = fault.detail.naming(audience.names).into();
                Verdict::Wrong { valid: false, fault }
            }
        };
        Ok(audience.tell(&verdict).saying_no(matches!(verdict, Verdict::Wrong { .. })))
    }))
}

/// A board's size, and its numbers row by row.
fn board(value: &Value, max_area: u64) -> Result<(Size, Vec<Option<i64>>), Invalid> {
    let (mut size, mut numbers) = (Size::new(0, 0), Vec::new());
    value.each(|row| {
        let before = numbers.len();
        row.each(|cell| {
            if numbers.len() as u64 == max_area {
                return Err(Invalid::past(
                    Limit::Value,
                    format!("A board may have {max_area} squares at most. Send a smaller one."),
                ));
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
    Err(Invalid::new(
        Words::from("The moves and the board disagree. ").and(difference).and(" Send one of them."),
    )
    .at("board"))
}
