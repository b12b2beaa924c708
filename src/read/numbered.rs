//! A tour as a numbered board.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, SeqAccess, Visitor};

use super::Value;
use super::text::Grid;
use crate::board::{Size, Square, Words};
use crate::puzzle::{Invalid, Limit, Puzzle};
use crate::tour::{Fault, numbering, verify};

/// Rows of JSON. A null is a blocked square, or else an unvisited one.
pub fn board(value: &Value, nulls_block: bool, max_area: u64) -> Result<Grid, Invalid> {
    let (mut size, mut numbers) = (Size::default(), Vec::new());
    value.each(|row| {
        let before = numbers.len();
        let mut plain = serde_json::Deserializer::from_str(row.json('[').unwrap_or_default());
        if PlainRow(&mut numbers, max_area).deserialize(&mut plain).is_err() {
            numbers.truncate(before);
            row.each(|cell| {
                if numbers.len() as u64 == max_area {
                    let detail =
                        format!("A board may have {max_area} squares at most. Send a smaller one.");
                    return Err(Invalid::past(Limit::Value, detail));
                }
                numbers.push(if cell.is_null() { None } else { Some(cell.integer()?) });
                Ok(())
            })?;
        }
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
    let nulls = numbers.iter().enumerate().filter(|(_, number)| nulls_block && number.is_none());
    Ok(Grid { size, blocked: nulls.map(|(index, _)| size.square(index)).collect(), numbers })
}

/// Appends a row of plain numbers and nulls, up to a limit. It is thrice as quick as any spelling.
struct PlainRow<'a>(&'a mut Vec<Option<i64>>, u64);

impl<'de> DeserializeSeed<'de> for PlainRow<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for PlainRow<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a row")
    }

    fn visit_seq<S: SeqAccess<'de>>(self, mut cells: S) -> Result<(), S::Error> {
        while let Some(cell) = cells.next_element::<Option<i32>>()? {
            if self.0.len() as u64 == self.1 {
                return Err(S::Error::custom("too many"));
            }
            self.0.push(cell.map(i64::from));
        }
        Ok(())
    }
}

/// The moves that a grid spells, and the number that it counts from.
///
/// Programs leave -1 or 0 on the squares that they did not reach. In JSON those are taken as marks
/// only if the other numbers are in order; in a `printed` grid, always.
pub fn spelled(
    puzzle: &Puzzle,
    grid: Grid,
    printed: bool,
    count_from: Option<i64>,
) -> (Result<Vec<Square>, Fault>, i64) {
    let Grid { size, numbers, .. } = grid;
    let places = |wanted| {
        numbers
            .iter()
            .enumerate()
            .filter(move |(_, n)| **n == Some(wanted))
            .map(|(i, _)| size.square(i))
    };
    if numbers.iter().flatten().all(|&number| number > 0) {
        return (
            numbering::moves(size, &numbers, count_from.unwrap_or(1)),
            count_from.unwrap_or(1),
        );
    }
    let without = |marks: &[i64]| {
        Vec::from_iter(numbers.iter().map(|number| number.filter(|n| !marks.contains(n))))
    };
    let is_in_order = numbering::moves(size, &without(&[-1, 0]), 1).is_ok();
    let lone_zero = Some(Vec::from_iter(places(0).take(2)))
        .filter(|zeros| zeros.len() == 1)
        .map(|zeros| zeros[0]);
    let leads_on =
        |zero| !is_in_order || places(1).next().is_none_or(|one| puzzle.board.joins(zero, one));
    let (marks, first): (&[i64], _) = match count_from {
        None if !printed && !is_in_order => (&[], i64::from(places(0).next().is_none())),
        None if lone_zero.is_some_and(leads_on) => (&[-1], 0),
        Some(0) => (&[-1], 0),
        _ => (&[-1, 0], 1),
    };
    (numbering::moves(size, &without(marks), first), first)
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
    let detail = Words::from("The moves and the board disagree. ").and(difference);
    Err(Invalid::new(detail.and(" Send one of them.")).at("board"))
}
