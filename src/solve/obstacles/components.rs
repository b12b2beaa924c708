//! One pass over the graph, which finds its parts and tries to give it two colours.

use super::describe;
use crate::board::Sentence;
use crate::budget::Budget;
use crate::puzzle::Puzzle;
use crate::solve::graph::{Graph, Node};
use crate::solve::{Proof, Reason, Stop};

/// A colour for each node, such that every edge joins two different ones.
pub type Colours = Vec<bool>;

/// Proves that the squares fall apart, or else returns their two colours, if they have any.
///
/// These are the graph's own colours: a camel keeps to one colour of the board, yet alternates
/// between odd and even columns.
pub fn components(
    puzzle: &Puzzle,
    graph: &Graph,
    budget: &Budget,
) -> Result<Option<Colours>, Stop> {
    let (mut forest, mut two_coloured) = (Forest(vec![(0, false); graph.table_len()]), true);
    let mut parts = 0;
    for &node in &graph.nodes {
        budget.spend(1)?;
        let mut ours = (node, false);
        forest.0[node as usize] = ours;
        parts += 1;
        for earlier in graph.earlier_neighbours(node) {
            let (root, colour) = forest.find(earlier);
            if root == ours.0 {
                two_coloured &= colour != ours.1;
                continue;
            }
            // The later root goes under the earlier, with its colours swapped if this edge needs it.
            let swapped = colour == ours.1;
            forest.0[root.max(ours.0) as usize] = (root.min(ours.0), swapped);
            ours = if root < ours.0 { (root, !colour) } else { ours };
            parts -= 1;
        }
    }
    let nodes = 0..graph.table_len() as Node;
    if parts == 1 {
        return Ok(two_coloured.then(|| nodes.map(|node| forest.find(node).1).collect()));
    }

    let mut sizes = vec![0; graph.table_len()];
    graph.nodes.iter().for_each(|&node| sizes[forest.find(node).0 as usize] += 1);
    let roots = nodes.map(|root| (sizes[root as usize], root)).filter(|&(size, _)| size > 0);
    let (size, smallest) = roots.min().expect("a graph has a node");
    let part = graph.nodes.iter().filter(|&&node| forest.find(node).0 == smallest);
    let left = if puzzle.prefix.len() > 1 { "that are left " } else { "" };
    let is_dark = |node| puzzle.size().is_dark(puzzle.square(node));
    let is_confined = puzzle.board.keeps_colour()
        && graph.nodes.iter().any(|&node| is_dark(node) != is_dark(smallest));
    let why = if is_confined {
        "This piece never leaves its colour, and squares of both are open. So the"
    } else {
        "The"
    };
    let parts = Sentence::from(format!(
        "{why} squares {left}fall into parts with no move between them. The smallest is "
    ));
    let detail = parts.and(describe(size, puzzle.square(smallest))).and(".");
    Err(Proof::new(Reason::Unreachable, detail)
        .showing(part.map(|&node| puzzle.square(node)))
        .into())
}

/// Union-find: each node's parent, and whether their colours differ.
struct Forest(Vec<(Node, bool)>);

impl Forest {
    /// A node's root, and whether their colours differ.
    #[inline]
    fn find(&mut self, mut node: Node) -> (Node, bool) {
        let mut colour = false;
        loop {
            let (parent, differs) = self.0[node as usize];
            let (above, further) = self.0[parent as usize];
            if above == parent {
                return (parent, colour ^ differs);
            }
            self.0[node as usize] = (above, differs ^ further);
            (node, colour) = (above, colour ^ differs ^ further);
        }
    }
}
