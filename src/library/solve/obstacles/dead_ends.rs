//! The proof by *dead ends*: a square with only one way in or out can only be an end of the tour.

use super::describe;
use crate::library::board::{Sentence, Square};
use crate::library::puzzle::Puzzle;
use crate::library::solve::graph::Graph;
use crate::library::solve::{Proof, Reason};

pub fn dead_ends(puzzle: &Puzzle, graph: &Graph) -> Result<(), Proof> {
    let (found, free_ends) = if puzzle.closed {
        (of_closed_tour(puzzle, graph), 0)
    } else {
        let free_ends = [puzzle.first(), puzzle.last()].iter().filter(|end| end.is_none()).count();
        (of_open_tour(puzzle, graph), free_ends)
    };
    if found.len() <= free_ends {
        return Ok(());
    }
    let why_not = match free_ends {
        0 if puzzle.closed => "a closed tour must enter and leave every square",
        0 => "both ends of the tour are elsewhere",
        1 => "only one end of the tour is free",
        _ => "a tour has only two ends",
    };
    let detail = Sentence::from("There is only one way in or out of ")
        .and(describe(found.len(), found[0]))
        .and(format!(", but {why_not}."));
    Err(Proof::new(Reason::DeadEnd, detail).showing(found))
}

/// Returns the dead ends of an open tour, except those that are its given ends.
fn of_open_tour(puzzle: &Puzzle, graph: &Graph) -> Vec<Square> {
    // A lone square is both ends.
    if puzzle.length() == 1 {
        return Vec::new();
    }
    let ends = [puzzle.head(), puzzle.last()];
    with_under_two_edges(puzzle, graph).filter(|&square| !ends.contains(&Some(square))).collect()
}

fn of_closed_tour(puzzle: &Puzzle, graph: &Graph) -> Vec<Square> {
    let &[home, .., head] = &puzzle.prefix[..] else {
        return with_under_two_edges(puzzle, graph).collect();
    };
    // The tour has left its start, which is out of the graph but still a way out for the last square.
    let leads_home = |square| puzzle.board.joins(square, home);
    let can_be_last = |square| graph.nodes.len() == 1 || square != head;
    let mut squares = graph.nodes.iter().map(|&node| puzzle.square(node));
    let mut found = Vec::new();
    if !squares.any(|square| leads_home(square) && can_be_last(square)) {
        found.push(home);
    }
    let narrow = with_under_two_edges(puzzle, graph);
    found.extend(narrow.filter(|&square| square != head && !leads_home(square)));
    found
}

fn with_under_two_edges(puzzle: &Puzzle, graph: &Graph) -> impl Iterator<Item = Square> {
    graph.nodes.iter().filter(|&&node| graph.degree(node) < 2).map(|&node| puzzle.square(node))
}
