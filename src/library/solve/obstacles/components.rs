//! One pass over the graph, which finds its parts and tries to give it two colours.

use super::describe;
use crate::library::board::Sentence;
use crate::library::budget::Budget;
use crate::library::puzzle::Puzzle;
use crate::library::solve::graph::{Graph, Node};
use crate::library::solve::{Proof, Reason, Stop};

/// A colour for each node, such that every edge joins two different ones.
pub type Colours = Vec<bool>;

/// Proves that the graph is disconnected, or else returns its two-colouring, if it has one.
///
/// The colours need not be the board's: a camel keeps to one colour of the board, yet alternates between
/// odd and even columns.
pub fn components(
    puzzle: &Puzzle,
    graph: &Graph,
    budget: &Budget,
) -> Result<Option<Colours>, Stop> {
    let mut forest = ColouredForest { parents: vec![Relative::default(); graph.table_len()] };
    let mut is_two_coloured = true;
    let mut part_count = 0;
    for &node in &graph.nodes {
        budget.spend(1)?;
        // The root of this node's part, and whether this node's colour differs from the root's.
        let mut ours = Relative { node, differs: false };
        forest.parents[node as usize] = ours;
        part_count += 1;
        for neighbour in graph.earlier_neighbours(node) {
            let theirs = forest.root(neighbour);
            let have_one_colour = theirs.differs == ours.differs;
            if theirs.node == ours.node {
                is_two_coloured &= !have_one_colour;
                continue;
            }
            // The later root goes under the earlier, with its colours swapped if this edge needs it.
            let earlier = Relative { node: theirs.node.min(ours.node), differs: have_one_colour };
            forest.parents[theirs.node.max(ours.node) as usize] = earlier;
            if theirs.node < ours.node {
                ours = Relative { node: theirs.node, differs: !theirs.differs };
            }
            part_count -= 1;
        }
    }
    if part_count > 1 {
        return Err(falls_apart(puzzle, graph, forest).into());
    }
    let nodes = 0..graph.table_len() as Node;
    Ok(is_two_coloured.then(|| nodes.map(|node| forest.root(node).differs).collect()))
}

/// Builds the proof that the graph is disconnected, which points to the smallest part.
#[cold]
fn falls_apart(puzzle: &Puzzle, graph: &Graph, mut forest: ColouredForest) -> Proof {
    let mut sizes = vec![0; graph.table_len()];
    for &node in &graph.nodes {
        sizes[forest.root(node).node as usize] += 1;
    }
    let roots = graph.nodes.iter().copied().filter(|&node| sizes[node as usize] > 0);
    let smallest = roots.min_by_key(|&root| sizes[root as usize]).expect("a graph has a node");

    let is_dark = |node| puzzle.size().is_dark(puzzle.square(node));
    let has_both_colours = || graph.nodes.iter().any(|&node| is_dark(node) != is_dark(smallest));
    let opening = if puzzle.board.keeps_colour() && has_both_colours() {
        "This piece never leaves its colour, and squares of both are open. So the"
    } else {
        "The"
    };
    let squares = if puzzle.prefix.len() > 1 { "squares that are left" } else { "squares" };
    let text =
        format!("{opening} {squares} fall into parts with no move between them. The smallest is ");
    let detail = Sentence::from(text)
        .and(describe(sizes[smallest as usize], puzzle.square(smallest)))
        .and(".");
    let part = graph.nodes.iter().filter(|&&node| forest.root(node).node == smallest);
    Proof::new(Reason::Unreachable, detail).showing(part.map(|&node| puzzle.square(node)))
}

/// An ancestor of a node in the union–find forest, and whether their colours differ.
#[derive(Clone, Copy, Default)]
struct Relative {
    node: Node,
    differs: bool,
}

/// A union–find forest that also tracks whether each node's colour differs from its root's.
struct ColouredForest {
    parents: Vec<Relative>,
}

impl ColouredForest {
    /// Returns the root of a node's part, and whether their colours differ.
    #[inline]
    fn root(&mut self, mut node: Node) -> Relative {
        let mut differs = false;
        loop {
            let parent = self.parents[node as usize];
            let above = self.parents[parent.node as usize];
            if above.node == parent.node {
                return Relative { node: parent.node, differs: differs ^ parent.differs };
            }
            // Path halving: pointing the node at its grandparent shortens later look-ups.
            let grandparent =
                Relative { node: above.node, differs: parent.differs ^ above.differs };
            self.parents[node as usize] = grandparent;
            differs ^= grandparent.differs;
            node = grandparent.node;
        }
    }
}
