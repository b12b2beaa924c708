//! Picks the connected part of the board to fill.

use crate::library::board::Square;
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;
use crate::library::solve::graph::{Graph, Node};

/// The depth of a node that no search has reached.
const UNREACHED: u32 = u32::MAX;

/// A connected part of the squares still to visit.
pub struct Part {
    /// The part's squares, by their distance from the first.
    pub nodes: Vec<Node>,
    /// Each node's colour, if every move in the part changes it.
    pub colours: Option<Vec<bool>>,
    /// The most squares of the part that the colours let a path visit.
    pub bound: usize,
}

/// Whether the squares still to visit must form a cycle by themselves.
pub fn is_cycle(puzzle: &Puzzle) -> bool {
    puzzle.closed && puzzle.behind().is_empty()
}

/// Whether any moves lead from one square to the other, avoiding the squares that the prefix has left.
pub fn is_reachable(
    puzzle: &Puzzle,
    [from, to]: [Square; 2],
    budget: &Budget,
) -> Result<bool, GaveUp> {
    let graph = Graph::new(puzzle, budget)?;
    let reached = Explorer::new(&graph).explore(puzzle.node(from), budget)?;
    Ok(reached.contains(&puzzle.node(to)))
}

/// Returns a node that takes as many moves to reach from `first` as any.
pub fn farthest_from(first: Node, graph: &Graph, budget: &Budget) -> Result<Node, GaveUp> {
    Ok(Explorer::new(graph).explore(first, budget)?.pop().unwrap_or(first))
}

impl Part {
    /// Returns the part that holds a fixed end, or else the one with the highest bound. With it comes the
    /// highest bound of any other part that the path could be in.
    pub fn most_promising(
        puzzle: &Puzzle,
        graph: &Graph,
        budget: &Budget,
    ) -> Result<(Self, usize), GaveUp> {
        let fixed_end = puzzle.head().or(puzzle.last()).map(|end| [puzzle.node(end)]);
        let mut explorer = Explorer::new(graph);
        let mut best = Self { nodes: Vec::new(), colours: None, bound: 0 };
        let mut bound_elsewhere = 0;
        for &first in fixed_end.as_ref().map_or(&graph.nodes[..], |end| end) {
            if explorer.depth(first) != UNREACHED {
                continue;
            }
            let nodes = explorer.explore(first, budget)?;
            let bound = explorer.bound(puzzle, &nodes, budget)?;
            bound_elsewhere = bound_elsewhere.max(bound.min(best.bound));
            if bound > best.bound {
                best = Self { nodes, colours: None, bound };
            }
        }
        if explorer.is_two_coloured(&best.nodes, budget)? {
            best.colours = Some(explorer.depths.iter().map(|depth| depth % 2 == 1).collect());
        }
        Ok((best, bound_elsewhere))
    }
}

/// Breadth-first searches, each of one part of a graph.
struct Explorer<'a> {
    graph: &'a Graph,
    /// For each node, the number of moves from where the search of its part began.
    depths: Vec<u32>,
}

impl<'a> Explorer<'a> {
    fn new(graph: &'a Graph) -> Self {
        Self { graph, depths: vec![UNREACHED; graph.table_len()] }
    }

    fn depth(&self, node: Node) -> u32 {
        self.depths[node as usize]
    }

    /// Returns the nodes of the part that holds `first`, nearest first.
    fn explore(&mut self, first: Node, budget: &Budget) -> Result<Vec<Node>, GaveUp> {
        self.depths[first as usize] = 0;
        let mut nodes = vec![first];
        let mut next = 0;
        while let Some(&node) = nodes.get(next) {
            next += 1;
            budget.spend(1)?;
            for other in self.graph.neighbours(node) {
                if self.depth(other) == UNREACHED {
                    self.depths[other as usize] = self.depth(node) + 1;
                    nodes.push(other);
                }
            }
        }
        Ok(nodes)
    }

    /// Whether every move in an explored part leads from an odd depth to an even one, or back.
    fn is_two_coloured(&self, nodes: &[Node], budget: &Budget) -> Result<bool, GaveUp> {
        for &node in nodes {
            budget.spend(1)?;
            if self
                .graph
                .earlier_neighbours(node)
                .any(|other| self.depth(other) == self.depth(node))
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Returns the most squares of an explored part that the colours let a path visit. If the puzzle fixes an
    /// end, the part must have been explored from there.
    fn bound(&self, puzzle: &Puzzle, nodes: &[Node], budget: &Budget) -> Result<usize, GaveUp> {
        if !self.is_two_coloured(nodes, budget)? {
            return Ok(nodes.len());
        }
        let odd = nodes.iter().filter(|&&node| self.depth(node) % 2 == 1).count();
        let even = nodes.len() - odd;
        let between_colours = 2 * even.min(odd);
        let from_even_to_even = (2 * even - 1).min(2 * odd + 1);
        if is_cycle(puzzle) {
            let move_ends: usize = nodes.iter().map(|&node| self.graph.degree(node) as usize).sum();
            let is_tree = move_ends / 2 < nodes.len();
            return Ok(if is_tree { 0 } else { between_colours });
        }
        Ok(match (puzzle.head(), puzzle.last()) {
            (None, None) => nodes.len().min(between_colours + 1),
            (Some(_), Some(last)) if self.depth(puzzle.node(last)) % 2 == 1 => between_colours,
            (Some(_), Some(_)) => from_even_to_even,
            _ => between_colours.max(from_even_to_even),
        })
    }
}
