//! The moves that a numbered board spells.

use super::{Fault, FaultKind};
use crate::board::{Sentence, Size, Square};
use crate::puzzle::Clue;

/// The squares in the order of their numbers, which are given row by row and count from `first`.
pub fn moves(size: Size, numbers: &[Option<i64>], first: i64) -> Result<Vec<Square>, Fault> {
    const UNSEEN: Square = Square::new(-1, -1);
    let mut moves = vec![UNSEEN; numbers.iter().flatten().count()];
    // Repeats and numbers out of range, which a right board does not have.
    let mut misfits = Vec::new();
    for (y, row) in (0..).zip(numbers.chunks(size.width as usize)) {
        for (x, number) in (0..).zip(row).filter_map(|(x, &number)| Some((x, number?))) {
            match usize::try_from(number - first).ok().and_then(|i| moves.get_mut(i)) {
                Some(slot @ &mut UNSEEN) => *slot = Square::new(x, y),
                _ => misfits.push((number, Square::new(x, y))),
            }
        }
    }
    if misfits.is_empty() {
        return Ok(moves);
    }
    let range = first..first + moves.len() as i64;
    misfits.sort_by_key(|&(number, _)| number);
    let is_repeat =
        |&i: &usize| range.contains(&misfits[i].0) || i > 0 && misfits[i - 1].0 == misfits[i].0;
    if let Some((number, square)) = (0..misfits.len()).find(is_repeat).map(|i| misfits[i]) {
        let detail =
            Sentence::new(format!("The number {number} is on the board again at @."), [square]);
        let step = range.contains(&number).then(|| (number - first + 1) as u64);
        return Err(Fault { kind: FaultKind::RepeatedStep, detail, step, square: Some(square) });
    }
    let gap = moves.iter().take_while(|&&square| square != UNSEEN).count();
    let ((number, square), missing, last) = (misfits[0], gap as i64 + first, range.end - 1);
    let text = format!(
        "The numbers must run from {first} to {last}: {missing} is missing, and @ has {number}."
    );
    let place = Clue { square, step: gap as u64 + 1 };
    Err(Fault::at(FaultKind::MissingStep, place, Sentence::new(text, [square])))
}
