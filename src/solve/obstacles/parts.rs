//! One flood through the graph, which finds its parts and tries to give it two colours.

use super::{WITNESSES, squares};
use crate::puzzle::Puzzle;
use crate::solve::graph::{Graph, Node};
use crate::solve::{Budget, Proof, Reason, Stop};

/// A colour for each node, such that every edge joins two different ones.
pub type Colours = Vec<bool>;

/// Proves that the squares fall apart, or else returns their two colours, if they have any.
///
/// These are the graph's own colours: a camel keeps to one colour of the board, yet alternates
/// between odd and even columns.
pub fn parts(puzzle: &Puzzle, graph: &Graph, budget: &Budget) -> Result<Option<Colours>, Stop> {
    let mut colours = vec![None; graph.table_len()];
    let mut flooded: Vec<Node> = Vec::with_capacity(graph.nodes.len());
    let (mut smallest, mut two_coloured) = (0..usize::MAX, true);
    for &seed in &graph.nodes {
        if colours[seed as usize].is_some() {
            continue;
        }
        let (first, mut next) = (flooded.len(), flooded.len());
        colours[seed as usize] = Some(false);
        flooded.push(seed);
        while let Some(&node) = flooded.get(next) {
            budget.spend(1)?;
            next += 1;
            let other = colours[node as usize].map(|colour| !colour);
            for neighbour in graph.neighbours(node) {
                let colour = &mut colours[neighbour as usize];
                if colour.is_none() {
                    *colour = other;
                    flooded.push(neighbour);
                }
                two_coloured &= *colour == other;
            }
        }
        if next - first == graph.nodes.len() {
            return Ok(two_coloured.then(|| colours.into_iter().map(|c| c == Some(true)).collect()));
        } else if next - first < smallest.len() {
            smallest = first..next;
        }
    }
    let part = &mut flooded[smallest];
    part.sort_unstable();
    let shown = part.iter().take(WITNESSES).map(|&node| puzzle.size.square(node as usize));
    let shown: Vec<_> = shown.collect();
    let detail = format!(
        "The squares {}fall into parts with no move between them. The smallest has {}, from {}.",
        if puzzle.prefix.len() > 1 { "that are left " } else { "" },
        squares(part.len()),
        shown[0],
    );
    Err(Proof::new(Reason::Unreachable(shown), detail).into())
}
