//! Chooses the squares that the path may begin and end on.

use super::part::{Part, farthest_from};
use crate::library::board::Square;
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;
use crate::library::solve::graph::{Graph, Node};

/// Returns the squares that may come first and those that may come last, from the prefix's last square on. A
/// closed path with no fixed square has no ends.
///
/// A free end of an open path is put as far from the other as can be, so that the path runs right through any
/// long, narrow arm.
pub fn ends(
    puzzle: &Puzzle,
    graph: &Graph,
    part: &Part,
    budget: &Budget,
) -> Result<Option<[Vec<Node>; 2]>, GaveUp> {
    let only = |square: Square| vec![puzzle.node(square)];
    let beside = |square: Square| {
        let nodes = puzzle.neighbours(square).into_iter().map(|other| puzzle.node(other));
        nodes.filter(|node| graph.nodes.binary_search(node).is_ok()).collect()
    };
    // The part was explored from a fixed end, if there is one.
    let far = part.nodes[part.nodes.len() - 1];
    Ok(Some(match (puzzle.head(), puzzle.last(), puzzle.closed) {
        (Some(head), Some(last), _) => [only(head), only(last)],
        (Some(head), None, false) => [only(head), vec![far]],
        (Some(head), None, true) => [only(head), beside(puzzle.first().unwrap_or(head))],
        (None, Some(last), false) => [vec![far], only(last)],
        (None, Some(last), true) => [beside(last), only(last)],
        (None, None, false) => [vec![farthest_from(far, graph, budget)?], vec![far]],
        (None, None, true) => return Ok(None),
    }))
}
