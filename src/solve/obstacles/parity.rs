//! A piece that changes colour with every move needs the colours to add up.

use crate::puzzle::{Clue, Puzzle, Square};
use crate::solve::{Proof, Reason};

pub fn parity(puzzle: &Puzzle) -> Result<(), Proof> {
    if !puzzle.piece.alternates() {
        return Ok(());
    }
    let size = puzzle.size;
    // An odd board has one square more of its corners' colour, which is dark.
    let blocked = puzzle.blocked_squares().filter(|&square| size.is_dark(square)).count();
    let dark = size.area().div_ceil(2) - blocked as u64;
    let light = puzzle.length - dark;
    let refute = |why: &str| {
        let counts = format!("the board has {light} light and {dark} dark squares (a1 is dark)");
        let detail = format!("Every move changes colour, and {counts}. {why}");
        Err(Proof::new(Reason::Parity { light, dark }, detail))
    };
    if light.abs_diff(dark) > 1 {
        return refute("A tour needs the counts to differ by one at most.");
    }
    if puzzle.closed && light != dark {
        return refute("A closed tour needs as many of each.");
    }

    let name = |is_dark| if is_dark { "dark" } else { "light" };
    let colour = |square: Square| name(size.is_dark(square));
    let starts_dark = |pin: Clue| size.is_dark(pin.square) == (pin.step % 2 == 1);
    let Some(first) = puzzle.pins().next() else { return Ok(()) };
    let must_start_dark = if light == dark { starts_dark(first) } else { dark > light };
    let Some(Clue { square, step }) = puzzle.pins().find(|&p| starts_dark(p) != must_start_dark)
    else {
        return Ok(());
    };
    let cause = match light == dark {
        true => {
            format!("Step {} is on {}, which is {}", first.step, first.square, colour(first.square))
        }
        false => format!("A tour must start and end on {} squares", name(must_start_dark)),
    };
    let (needed, found) = (name(!size.is_dark(square)), colour(square));
    refute(&format!("{cause}, so step {step} is {needed}; but {square} is {found}."))
}
