//! A square with one way in or out can only be an end of the tour.

use super::describe;
use crate::board::Sentence;
use crate::puzzle::Puzzle;
use crate::solve::graph::{Graph, Node};
use crate::solve::{Proof, Reason};

pub fn dead_ends(puzzle: &Puzzle, graph: &Graph) -> Result<(), Proof> {
    let (closed, first, last) = (puzzle.closed, puzzle.first(), puzzle.last());
    let square = |node| puzzle.square(node);
    let head = puzzle.prefix.last().copied().or(first);
    // Once a closed tour has left its start, the start is out of the graph but still a way out.
    let home = first.filter(|&start| closed && Some(start) != head);
    let leads_home = |node| home.is_some_and(|home| puzzle.board.joins(square(node), home));
    let is_dead_end = |node: Node| match (closed, home) {
        (false, _) => Some(square(node)) != head && Some(square(node)) != last,
        (true, None) => true,
        (true, Some(_)) => Some(square(node)) != head && !leads_home(node),
    };
    let narrow = graph.nodes.iter().copied().filter(|&node| graph.degree(node) < 2);
    let mut found: Vec<_> = narrow.filter(|&node| is_dead_end(node)).map(square).collect();
    let can_be_last = |node| graph.nodes.len() == 1 || Some(square(node)) != head;
    if home.is_some() && !graph.nodes.iter().any(|&node| leads_home(node) && can_be_last(node)) {
        found.splice(..0, home);
    }

    let free_ends = [first, last].iter().filter(|end| !closed && end.is_none()).count();
    // A lone square is both ends of an open tour.
    if found.len() <= free_ends || (puzzle.length() == 1 && !closed) {
        return Ok(());
    }
    let ends = match free_ends {
        0 if closed => "a closed tour must enter and leave every square",
        0 => "both ends of the tour are elsewhere",
        1 => "only one end of the tour is free",
        _ => "a tour has only two ends",
    };
    let squares = describe(found.len(), found[0]);
    let detail = Sentence::from("There is only one way in or out of ")
        .and(squares)
        .and(format!(", but {ends}."));
    Err(Proof::new(Reason::DeadEnd, detail).showing(found))
}
