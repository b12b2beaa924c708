//! The known results about a knight's rectangles. With parity, they say exactly which have a tour.
//!
//! For closed tours this is Schwenk's theorem. The small exceptions have no short argument; the tests check
//! each against the naive solver.

use crate::library::board::{Sentence, Size, Square};
use crate::library::puzzle::Puzzle;
use crate::library::solve::{Proof, Reason};

/// Explains why no tour of a board four squares across alternates between its outer and inner lines.
///
/// A closed tour would have to, and so would one from an inner line: no two outer squares can follow each
/// other, so there is no inner square to spare.
const FOUR_LINES: &str = "On a board four squares across, every move from an outer line lands on \
    an inner one, and the two kinds have equally many squares. A tour that alternates between \
    them all the way would meet outer squares of only one colour.";

pub fn shape(puzzle: &Puzzle) -> Result<(), Proof> {
    if !puzzle.is_plain() {
        return Ok(());
    }
    match obstacle(puzzle) {
        Some(detail) => Err(Proof::new(Reason::BoardShape, detail)),
        None => Ok(()),
    }
}

fn obstacle(puzzle: &Puzzle) -> Option<Sentence> {
    let size @ Size { width, height } = puzzle.size();
    // A free start is taken as the corner (0,0): if any start has a tour, that one has.
    let start @ Square { x, y } = puzzle.start.unwrap_or_default();
    // The sides, and the start's place along each of them.
    let (short, long, across, along) =
        if width <= height { (width, height, x, y) } else { (height, width, y, x) };
    let is_inner = |side, line| side == 4 && matches!(line, 1 | 2);
    let text = match (short, long) {
        (1, 1) => return None,
        (1, _) => format!("A knight has no move on a {size} board."),
        (2, _) => format!(
            "On a {size} board a knight always jumps two squares lengthwise, so it can't reach \
             the square beside its start."
        ),
        (3, 3) => "No knight's move reaches the centre of a 3×3 board.".into(),
        (3, 5 | 6) | (4, 4) => format!("A {size} board is too cramped for a tour from any start."),
        (4, _) | (3, 4) if puzzle.closed => {
            format!("{FOUR_LINES} A closed tour would have to, so there is none.")
        }
        (3, 8) if puzzle.closed => format!("A {size} board has open tours, but none that closes."),
        _ if is_inner(width, x) || is_inner(height, y) => format!(
            "{FOUR_LINES} A tour from @, on an inner line, would have to. Start on an outer \
             line."
        ),
        _ if short == 3 && across == 1 && matches!((long, along), (7, 3) | (8, 2 | 5)) => {
            format!("A {size} board has tours, but none from @. Start in a corner.")
        }
        _ => return None,
    };
    Some(if text.contains('@') { Sentence::new(text, [start]) } else { text.into() })
}
