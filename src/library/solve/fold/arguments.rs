//! Short arguments, from colours and fixed squares, that no tour has a given symmetry.
//!
//! A symmetric tour is *turning* (its image is itself shifted along) or *returning* (its image is itself
//! backwards). Each kind has its own arguments; see [`fold`](super).

use super::folded::Folded;
use crate::library::board::Sentence;
use crate::library::solve::{Proof, Reason};

/// The kinds of tour that no plain argument rules out.
pub struct Possible {
    pub turning: bool,
    pub returning: bool,
}

/// Returns the kinds of symmetric tour that may exist, or a proof that neither does. `colours` are those of
/// the unfolded board, if it is two-coloured.
pub fn possible(folded: &Folded, colours: Option<&[bool]>) -> Result<Possible, Proof> {
    let against_turning =
        if folded.puzzle.closed { against_turning(folded, colours) } else { Some("".into()) };
    match (against_turning, against_returning(folded)) {
        (Some(not_turning), Some(not_returning)) => {
            let detail =
                Sentence::from("No tour has this symmetry.").and(not_turning).and(not_returning);
            let squares = detail.squares();
            Err(Proof::new(Reason::Symmetry, detail).showing(squares))
        }
        (not_turning, not_returning) => {
            Ok(Possible { turning: not_turning.is_none(), returning: not_returning.is_none() })
        }
    }
}

/// Returns an argument that no tour is turning, if there is one. It begins with a space, to follow other
/// text.
fn against_turning(folded: &Folded, colours: Option<&[bool]>) -> Option<Sentence> {
    let name = folded.isometry.name();
    if let Some(&node) = folded.fixed.first() {
        let text = format!(
            " The {name} can't shift the tour along itself, since it leaves @ where it is."
        );
        return Some(Sentence::new(text, [folded.puzzle.square(node)]));
    }
    // The board is in one piece, so one square shows what happens to the colours of all.
    let node = folded.nodes[0];
    let image = folded.puzzle.node(folded.image(folded.puzzle.square(node)));
    let changes_colour = colours?[node as usize] != colours?[image as usize];
    let moves = folded.nodes.len();
    if changes_colour == (moves % 2 == 1) {
        return None;
    }
    let (does, needed, found) =
        if changes_colour { ("changes", "odd", "even") } else { ("keeps", "even", "odd") };
    let part = if folded.isometry.is_quarter_turn() {
        "a quarter of the tour"
    } else {
        "a half that is followed by its image"
    };
    Some(Sentence::from(format!(
        " A {name} {does} a square's colour, so {part} must have an {needed} number of moves, and {moves} is {found}."
    )))
}

/// Returns an argument that no tour is returning, if there is one. Unless empty, it begins with a space.
fn against_returning(folded: &Folded) -> Option<Sentence> {
    let Folded { puzzle, isometry, fixed, beside_image, .. } = folded;
    if isometry.is_quarter_turn() {
        let text = " An open tour has two ends, but a quarter turn takes an end to four squares.";
        return Some(if puzzle.closed { "" } else { text }.into());
    }
    let (pivots_needed, claim) = if puzzle.closed {
        (
            2,
            " A closed tour that is its own image backwards has just two places that stay where they are",
        )
    } else {
        (
            1,
            " An open tour would be its own image backwards, so just its middle would stay where it is",
        )
    };
    let name = isometry.name();
    let but = if fixed.len() > pivots_needed {
        let text = format!(", but the {name} leaves {} squares in place, such as @.", fixed.len());
        Sentence::new(text, [puzzle.square(fixed[0])])
    } else if fixed.len() + beside_image.len() < pivots_needed {
        match fixed.iter().chain(beside_image).next() {
            None => ", but no square is its own image, or one move from it.".into(),
            Some(&node) => Sentence::new(
                ", but there is only one such square or move, at @.",
                [puzzle.square(node)],
            ),
        }
    } else if let Some(start) = puzzle.start
        && !puzzle.closed
        && folded.image(start) == start
    {
        Sentence::new(", but the start @ is its own image.", [start])
    } else {
        return None;
    };
    Some(Sentence::from(claim).and(but))
}
