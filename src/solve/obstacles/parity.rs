//! A piece that changes colour with every move needs the colours to add up.

use crate::board::{Sentence, Square};
use crate::puzzle::{Clue, Puzzle};
use crate::solve::{Proof, Reason};

pub fn parity(puzzle: &Puzzle) -> Result<(), Proof> {
    if !puzzle.board.alternates() {
        return Ok(());
    }
    let size = puzzle.size();
    // An odd board has one square more of its corners' colour, which is dark.
    let blocked = puzzle.board.blocked_squares().filter(|&square| size.is_dark(square)).count();
    let dark = size.area().div_ceil(2) - blocked as u64;
    let light = puzzle.length() - dark;
    let refute = |why: Sentence| {
        let counts = format!("the board has {light} light and {dark} dark squares (a1 is dark)");
        let detail = Sentence::from(format!("Every move changes colour, and {counts}. ")).and(why);
        Err(Proof::new(Reason::Parity { light, dark }, detail))
    };
    if light.abs_diff(dark) > 1 {
        return refute("A tour needs the counts to differ by one at most.".into());
    }
    if puzzle.closed && light != dark {
        return refute("A closed tour needs as many of each.".into());
    }

    let name = |is_dark| if is_dark { "dark" } else { "light" };
    let colour = |square: Square| name(size.is_dark(square));
    let starts_dark = |clue: Clue| size.is_dark(clue.square) == (clue.step % 2 == 1);
    let Some(first) = puzzle.anchors().next() else { return Ok(()) };
    let must_start_dark = if light == dark { starts_dark(first) } else { dark > light };
    let Some(Clue { square, step }) = puzzle.anchors().find(|&p| starts_dark(p) != must_start_dark)
    else {
        return Ok(());
    };
    let cause = match light == dark {
        true => Sentence::new(
            format!("Step {} is on @, which is {}", first.step, colour(first.square)),
            [first.square],
        ),
        false => format!("A tour must start and end on {} squares", name(must_start_dark)).into(),
    };
    let (needed, found) = (name(!size.is_dark(square)), colour(square));
    refute(
        cause.and(Sentence::new(
            format!(", so step {step} is {needed}; but @ is {found}."),
            [square],
        )),
    )
}
