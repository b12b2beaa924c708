//! Checks somebody's tour. It shares nothing with the solver, so that it can check the solver.

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::puzzle::{Clue, Puzzle, Size, Square};

/// The first thing that is wrong with a tour. It displays as an explanation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{detail}")]
pub struct Fault {
    code: &'static str,
    detail: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    square: Option<Square>,
}

impl Fault {
    fn at(code: &'static str, Clue { square, step }: Clue, detail: String) -> Self {
        Self { code, detail, step: Some(step), square: Some(square) }
    }

    /// One of `off_board`, `repeated_square`, `illegal_move`, `incomplete` and `unmet_condition`.
    /// More may be added.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// The step at fault, from 1.
    pub fn step(&self) -> Option<u64> {
        self.step
    }

    /// The square at fault.
    pub fn square(&self) -> Option<Square> {
        self.square
    }
}

/// Checks that `moves` solve the puzzle, and says whether the tour closes.
///
/// A whole list may repeat its first square at the end, which claims that it closes.
pub fn check(puzzle: &Puzzle, moves: &[Square]) -> Result<bool, Fault> {
    let (moves, claims_closed) = without_return(moves, puzzle.length);
    check_moves(puzzle, moves)?;
    let (first, last) = (moves[0], Clue { square: moves[moves.len() - 1], step: puzzle.length });
    let closes = moves.len() > 2 && puzzle.piece.joins(last.square, first);
    let require = |Clue { square, step }| {
        let found = moves[step as usize - 1];
        let detail =
            || format!("The puzzle has {square} as step {step}, but the tour has {found}.");
        let fault = || Fault::at("unmet_condition", Clue { square: found, step }, detail());
        if found == square { Ok(()) } else { Err(fault()) }
    };
    puzzle.start.map_or(Ok(()), |square| require(Clue { square, step: 1 }))?;
    puzzle.end.map_or(Ok(()), |square| require(Clue { square, ..last }))?;
    if (puzzle.closed || claims_closed) && !closes {
        let detail = match moves.len() {
            ..3 => "A closed tour takes 3 squares or more.".into(),
            _ => format!("The tour must close, but no move leads from {} to {first}.", last.square),
        };
        return Err(Fault::at("unmet_condition", last, detail));
    }
    let mut played = puzzle.prefix.iter().zip(1..).map(|(&square, step)| Clue { square, step });
    played.try_for_each(require)?;
    puzzle.clues.iter().copied().try_for_each(require)?;
    Ok(closes)
}

/// The moves without a last one that returns to the start, and whether there was one.
pub fn without_return(moves: &[Square], length: u64) -> (&[Square], bool) {
    match moves {
        [tour @ .., last] if tour.len() as u64 == length && tour.first() == Some(last) => {
            (tour, true)
        }
        _ => (moves, false),
    }
}

fn check_moves(puzzle: &Puzzle, moves: &[Square]) -> Result<(), Fault> {
    let size = puzzle.size;
    // A bit a square, but only near the moves: the board may have a million million squares.
    let mut visited = FxHashMap::<_, u64>::default();
    let mut is_new = |Square { x, y }| {
        let (tile, bit) = (visited.entry((x / 8, y / 8)).or_default(), 1 << (y % 8 * 8 + x % 8));
        std::mem::replace(tile, *tile | bit) & bit == 0
    };
    for (i, &square) in moves.iter().enumerate() {
        let step = i as u64 + 1;
        let (code, what) = if !size.contains(square) {
            ("off_board", format!("is off the {size} board (x and y count from 0)"))
        } else if !puzzle.is_open(square) {
            ("off_board", "is blocked".into())
        } else if !is_new(square) {
            let earlier = moves.iter().take_while(|&&other| other != square).count() + 1;
            ("repeated_square", format!("was already step {earlier}"))
        } else if i > 0 && !puzzle.piece.joins(moves[i - 1], square) {
            ("illegal_move", format!("is not one move from {}", moves[i - 1]))
        } else {
            continue;
        };
        return Err(Fault::at(
            code,
            Clue { square, step },
            format!("Step {step}, {square}, {what}."),
        ));
    }
    let (done, length) = (moves.len() as u64, puzzle.length);
    let left_out = (done < length).then(|| puzzle.open_squares().find(|&square| is_new(square)));
    let Some(square) = left_out.flatten() else { return Ok(()) };
    let detail =
        format!("The moves visit {done} of {length} squares; {square} is the first left out.");
    Err(Fault::at("incomplete", Clue { square, step: done + 1 }, detail))
}

/// The moves that a numbered board spells, from its numbers row by row. It may count from 0 or 1.
pub fn numbered_moves(size: Size, numbers: &[Option<i64>]) -> Result<Vec<Square>, Fault> {
    let first = i64::from(!numbers.contains(&Some(0)));
    let numbered =
        numbers.iter().zip(0_u32..).filter_map(|(&number, index)| Some((number?, index)));
    let mut indices = vec![None; numbers.iter().flatten().count()];
    // Repeats and numbers out of range, which a right board does not have.
    let mut misfits = Vec::new();
    for (number, index) in numbered {
        match usize::try_from(number - first).ok().and_then(|i| indices.get_mut(i)) {
            Some(slot @ None) => *slot = Some(index),
            _ => misfits.push((number, size.square(index as usize))),
        }
    }
    let Some(gap) = indices.iter().position(Option::is_none) else {
        return Ok(indices.iter().map(|index| size.square(index.unwrap_or(0) as usize)).collect());
    };
    let range = first..first + indices.len() as i64;
    misfits.sort_by_key(|&(number, _)| number);
    let is_repeat =
        |&i: &usize| range.contains(&misfits[i].0) || i > 0 && misfits[i - 1].0 == misfits[i].0;
    if let Some((number, square)) = (0..misfits.len()).find(is_repeat).map(|i| misfits[i]) {
        let detail = format!("The number {number} is on the board again at {square}.");
        let step = range.contains(&number).then(|| (number - first + 1) as u64);
        return Err(Fault { code: "repeated_step", detail, step, square: Some(square) });
    }
    let ((number, square), missing, last) = (misfits[0], gap as i64 + first, range.end - 1);
    let detail = format!(
        "The numbers must run from {first} to {last}: {missing} is missing, and {square} has {number}."
    );
    Err(Fault::at("missing_step", Clue { square, step: gap as u64 + 1 }, detail))
}
