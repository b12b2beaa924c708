//! Checks somebody's tour. It shares nothing with the solver, so that it can check the solver.

use fixedbitset::FixedBitSet;
use rustc_hash::FxHashSet;

use super::{Fault, FaultKind};
use crate::board::{Board, Sentence, Square};
use crate::puzzle::{Clue, Puzzle};

/// Checks that `moves` solve the puzzle, and says whether the tour closes.
///
/// A whole list may repeat its first square at the end, which claims that it closes.
pub fn check(puzzle: &Puzzle, moves: &[Square]) -> Result<bool, Fault> {
    let Puzzle { board, start: _, end: _, closed, prefix, clues, waypoints } = puzzle;
    let (moves, claims_closed) = without_return(moves, puzzle.length());
    check_moves(board, moves)?;
    let (first, last, length) = (moves[0], moves[moves.len() - 1], puzzle.length());
    let closes = length > 2 && board.joins(last, first);
    let unmet = |step: u64, detail| {
        let place = Clue { square: moves[step as usize - 1], step };
        Err(Fault::at(FaultKind::UnmetCondition, place, detail))
    };
    let require = |Clue { square, step }| match moves[step as usize - 1] {
        found if found == square => Ok(()),
        found => {
            let text = format!("The puzzle has @ as step {step}, but the tour has @.");
            unmet(step, Sentence::new(text, [square, found]))
        }
    };
    puzzle.first().map_or(Ok(()), |square| require(Clue { square, step: 1 }))?;
    puzzle.last().map_or(Ok(()), |square| require(Clue { square, step: length }))?;
    if (*closed || claims_closed) && !closes {
        let detail = match length {
            ..3 => "A closed tour takes 3 squares or more.".into(),
            _ => {
                Sentence::new("The tour must close, but no move leads from @ to @.", [last, first])
            }
        };
        unmet(length, detail)?;
    }
    prefix.iter().zip(1..).try_for_each(|(&square, step)| require(Clue { square, step }))?;
    clues.iter().copied().try_for_each(require)?;
    let met = moves.iter().zip(1..).filter(|(square, _)| waypoints.contains(square));
    if let Some((&due, (&early, step))) = waypoints.iter().zip(met).find(|(due, met)| *due != met.0)
    {
        let text = format!("Step {step}, @, is a waypoint that must come after @.");
        unmet(step, Sentence::new(text, [early, due]))?;
    }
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

fn check_moves(board: &Board, moves: &[Square]) -> Result<(), Fault> {
    use FaultKind::{IllegalMove, Incomplete, OffBoard, RepeatedSquare};
    let size = board.size;
    // The board may have a million million squares, so it gets bits only as far as the moves pay for.
    let mut near = FixedBitSet::with_capacity(size.area().min(64 * moves.len() as u64) as usize);
    let mut far = FxHashSet::default();
    let mut is_new = |square| match size.index(square) {
        index if index < near.len() => !near.put(index),
        index => far.insert(index),
    };
    for (i, &square) in moves.iter().enumerate() {
        let (kind, what): (_, Sentence) = if !size.contains(square) {
            (OffBoard, format!("is off the {size} board.").into())
        } else if !board.is_open(square) {
            (OffBoard, "is blocked.".into())
        } else if !is_new(square) {
            let earlier = moves.iter().take_while(|&&other| other != square).count() + 1;
            (RepeatedSquare, format!("was already step {earlier}.").into())
        } else if i == 0 || board.joins(moves[i - 1], square) {
            continue;
        } else if board.is_walled(moves[i - 1], square) {
            (IllegalMove, Sentence::new("is behind a wall from @.", [moves[i - 1]]))
        } else {
            (IllegalMove, Sentence::new("is not one move from @.", [moves[i - 1]]))
        };
        let step = i as u64 + 1;
        let detail = Sentence::new(format!("Step {step}, @, "), [square]).and(what);
        return Err(Fault::at(kind, Clue { square, step }, detail));
    }
    let (done, length) = (moves.len() as u64, board.open_count());
    let left_out = (done < length).then(|| board.open_squares().find(|&square| is_new(square)));
    let Some(square) = left_out.flatten() else { return Ok(()) };
    let text = format!("The moves visit {done} of {length} squares; @ is the first left out.");
    Err(Fault::at(Incomplete, Clue { square, step: done + 1 }, Sentence::new(text, [square])))
}
