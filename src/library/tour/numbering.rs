//! Turns a numbered board into a list of squares, or finds the fault in its numbers.

use std::ops::Range;

use super::{Fault, FaultKind};
use crate::library::board::{Sentence, Size, Square};
use crate::library::puzzle::{Clue, MAX_SMALL_AREA};

/// The placeholder for the square of a number that has not been seen yet.
const UNSEEN: Square = Square::new(-1, -1);

/// A number that is out of range or repeated, with its square.
#[derive(Clone, Copy)]
struct Misfit {
    number: i64,
    square: Square,
}

/// Returns the squares in the order of their numbers. `numbers` is row by row, and counts from `first`.
pub fn moves(size: Size, numbers: &[Option<i64>], first: i64) -> Result<Vec<Square>, Fault> {
    let mut moves = vec![UNSEEN; numbers.iter().flatten().count()];
    let mut misfits = Vec::new();
    for (y, row) in (0..).zip(numbers.chunks(size.width as usize)) {
        for (x, &number) in (0..).zip(row) {
            let Some(number) = number else { continue };
            let square = Square::new(x, y);
            let place = usize::try_from(number - first).ok().and_then(|i| moves.get_mut(i));
            match place {
                Some(place) if *place == UNSEEN => *place = square,
                _ => misfits.push(Misfit { number, square }),
            }
        }
    }
    if misfits.is_empty() {
        return Ok(moves);
    }
    misfits.sort_by_key(|misfit| misfit.number);
    let expected = first..first + moves.len() as i64;
    let mut fault = repeat(&misfits, expected).unwrap_or_else(|| gap(misfits[0], &moves, first));
    if size.area() <= MAX_SMALL_AREA {
        let numbered = size.whole().squares().zip(numbers);
        fault.numbers = numbered.filter_map(|(square, &number)| Some((square, number?))).collect();
    }
    Err(fault)
}

/// Returns the fault for the lowest number that is on the board twice, if any is. `misfits` must be sorted.
fn repeat(misfits: &[Misfit], expected: Range<i64>) -> Option<Fault> {
    let mut previous = None;
    for &Misfit { number, square } in misfits {
        let is_step = expected.contains(&number);
        if is_step || previous == Some(number) {
            let text = format!("The number {number} is on the board again at @.");
            return Some(Fault {
                kind: FaultKind::RepeatedStep,
                detail: Sentence::new(text, [square]),
                step: is_step.then(|| (number - expected.start + 1) as u64),
                square: Some(square),
                numbers: Box::default(),
            });
        }
        previous = Some(number);
    }
    None
}

/// Returns the fault that names the lowest missing number, and a number that is out of range.
fn gap(Misfit { number, square }: Misfit, moves: &[Square], first: i64) -> Fault {
    let seen = moves.iter().take_while(|&&square| square != UNSEEN).count();
    let missing = first + seen as i64;
    let last = first + moves.len() as i64 - 1;
    let text = format!(
        "The numbers must run from {first} to {last}: {missing} is missing, and @ has {number}."
    );
    let place = Clue { square, step: seen as u64 + 1 };
    Fault::at(FaultKind::MissingStep, place, Sentence::new(text, [square]))
}
