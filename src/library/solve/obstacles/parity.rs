//! The proof by parity: if every move changes colour, the counts of light and dark squares must fit a tour.

use crate::library::board::Sentence;
use crate::library::puzzle::{Clue, Puzzle};
use crate::library::solve::{Proof, Reason};

pub fn parity(puzzle: &Puzzle) -> Result<(), Proof> {
    if !puzzle.board.alternates() {
        return Ok(());
    }
    let size = puzzle.size();
    let blocked_dark =
        puzzle.board.blocked_squares().filter(|&square| size.is_dark(square)).count();
    // A board of odd area has one more dark square than light, since its corners are dark.
    let dark = size.area().div_ceil(2) - blocked_dark as u64;
    let light = puzzle.length() - dark;

    let why: Sentence = if light.abs_diff(dark) > 1 {
        "A tour needs the counts to differ by one at most.".into()
    } else if puzzle.closed && light != dark {
        "A closed tour needs as many of each.".into()
    } else if let Some(why) = step_on_wrong_colour(puzzle, light, dark) {
        why
    } else {
        return Ok(());
    };
    let counts = format!(
        "Every move changes colour, and the board has {light} light and {dark} dark squares \
         (a1 is dark). "
    );
    Err(Proof::new(Reason::Parity { light, dark }, Sentence::from(counts).and(why)))
}

/// Explains why some fixed step is on the wrong colour, if one is. Each fixed step implies the colour of
/// all odd steps, and these must agree with each other and with the counts.
fn step_on_wrong_colour(puzzle: &Puzzle, light: u64, dark: u64) -> Option<Sentence> {
    let is_dark = |clue: Clue| puzzle.size().is_dark(clue.square);
    let means_dark_start = |clue: Clue| is_dark(clue) == (clue.step % 2 == 1);
    let first = puzzle.anchors().next()?;
    let starts_dark = if light == dark { means_dark_start(first) } else { dark > light };
    let wrong = puzzle.anchors().find(|&clue| means_dark_start(clue) != starts_dark)?;

    let colour = |is_dark| if is_dark { "dark" } else { "light" };
    let cause = if light == dark {
        let text = format!("Step {} is on @, which is {}", first.step, colour(is_dark(first)));
        Sentence::new(text, [first.square])
    } else {
        format!("A tour must start and end on {} squares", colour(starts_dark)).into()
    };
    let found = colour(is_dark(wrong));
    let needed = colour(!is_dark(wrong));
    let text = format!(", so step {} is {needed}; but @ is {found}.", wrong.step);
    Some(cause.and(Sentence::new(text, [wrong.square])))
}
