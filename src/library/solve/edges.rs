//! The state of a search: which edges are taken or dropped, what that forces, and how to undo it.
//!
//! A tour is sought as a cycle through all squares and two extra nodes, the *hubs*: the source comes before
//! the tour's first square, and the sink after its last. The edge between the hubs is taken from the
//! beginning, and is not in the graph.

use super::cover::Demand;
use super::graph::{Graph, Node};
use crate::library::budget::{Budget, GaveUp};

/// Why the search can't go on from its current state.
pub enum Halt {
    /// No tour fits the decisions so far. The contradiction showed at this node.
    Conflict(Node),
    GaveUp,
}

impl From<GaveUp> for Halt {
    fn from(_: GaveUp) -> Self {
        Self::GaveUp
    }
}

/// The decisions about a graph's edges. The taken edges form paths, and an undecided edge is *free*.
///
/// No free edge touches the inside of a path, and none joins a path's two ends before that path
/// holds every node. So any free edge can be taken.
pub struct Edges {
    pub free: Graph,
    /// How many more edges each node must take: 2, 1 or 0.
    needs: Vec<u8>,
    /// Each node's neighbours by taken edges, filled from the front.
    taken: Vec<[Node; 2]>,
    /// For the end of a path, its other end.
    far_ends: Vec<Node>,
    /// How many more edges the whole cycle needs.
    to_take: usize,
    /// Every change in order, for undoing.
    trail: Vec<Change>,
    /// The nodes that have lost an edge since [`propagate`](Self::propagate) last checked them.
    unsettled: Vec<Node>,
}

enum Change {
    /// An edge left the free graph. `bit` is what [`Graph::restore`] needs to put it back.
    Removed {
        a: Node,
        b: Node,
        bit: u32,
    },
    Joined {
        a: Node,
        b: Node,
    },
}

impl Demand for Edges {
    #[inline]
    fn graph(&self) -> &Graph {
        &self.free
    }

    #[inline]
    fn need(&self, node: Node) -> usize {
        Edges::need(self, node)
    }
}

impl Edges {
    /// Begins with one taken edge, between the hubs, which closes a tour into a cycle.
    pub fn new(free: Graph) -> Self {
        let len = free.table_len();
        let mut edges = Self {
            needs: vec![2; len],
            taken: vec![[0; 2]; len],
            far_ends: vec![0; len],
            to_take: free.nodes.len(),
            trail: Vec::new(),
            unsettled: free.nodes.iter().copied().filter(|&node| free.degree(node) <= 2).collect(),
            free,
        };
        edges.join(edges.free.source(), edges.free.sink());
        edges
    }

    /// Returns how many more edges a node must take: 2, 1 or 0.
    #[inline]
    pub fn need(&self, node: Node) -> usize {
        self.needs[node as usize].into()
    }

    /// Returns a node's neighbours by taken edges.
    #[inline]
    pub fn taken(&self, node: Node) -> &[Node] {
        match self.need(node) {
            2 => &[],
            need => &self.taken[node as usize][..2 - need],
        }
    }

    /// Iterates over a node's neighbours by free or taken edges.
    #[inline]
    pub fn possible_neighbours(&self, node: Node) -> impl Iterator<Item = Node> {
        self.free.neighbours(node).chain(self.taken(node).iter().copied())
    }

    /// Returns the other end of the taken path that ends at `node`, or `node` itself if no path ends there.
    #[inline]
    pub fn far_end(&self, node: Node) -> Node {
        if self.need(node) == 1 { self.far_ends[node as usize] } else { node }
    }

    /// Iterates over the taken edges, each once.
    pub fn all_taken(&self) -> impl Iterator<Item = [Node; 2]> {
        let from = |&a: &Node| self.taken(a).iter().filter(move |&&b| a < b).map(move |&b| [a, b]);
        self.free.nodes.iter().flat_map(from)
    }

    /// Iterates over the nodes that still need an edge.
    pub fn unfinished(&self) -> impl Iterator<Item = Node> {
        self.free.nodes.iter().copied().filter(|&node| self.need(node) > 0)
    }

    /// Takes an edge, and says whether the cycle now has it.
    pub fn take(&mut self, a: Node, b: Node) -> bool {
        if !self.discard(a, b) {
            return self.taken(a).contains(&b);
        }
        let (far_a, far_b) = self.join(a, b);
        for node in [a, b] {
            if self.need(node) == 0 && self.free.degree(node) > 0 {
                self.discard_all(node);
            }
        }
        // An edge between the path's ends would close a short cycle, unless it is the last.
        if self.to_take > 1 {
            self.discard(far_a, far_b);
        }
        true
    }

    /// Drops an edge, and says whether it was free.
    pub fn discard(&mut self, a: Node, b: Node) -> bool {
        let Some(bit) = self.free.remove(a, b) else { return false };
        self.trail.push(Change::Removed { a, b, bit });
        self.unsettled.extend([a, b]);
        true
    }

    fn discard_all(&mut self, node: Node) {
        // The neighbours must be added to `unsettled` anyway, so its tail serves as the list to loop over.
        let first = self.unsettled.len();
        self.unsettled.extend(self.free.neighbours(node));
        for &b in &self.unsettled[first..] {
            if let Some(bit) = self.free.remove(node, b) {
                self.trail.push(Change::Removed { a: node, b, bit });
            }
        }
    }

    /// Records the edge a–b as taken, and returns the two ends of the path that it is now part of.
    fn join(&mut self, a: Node, b: Node) -> (Node, Node) {
        let far_a = self.far_end(a);
        let far_b = self.far_end(b);
        for (node, other) in [(a, b), (b, a)] {
            let already_taken = 2 - self.need(node);
            self.taken[node as usize][already_taken] = other;
            self.needs[node as usize] -= 1;
        }
        self.far_ends[far_a as usize] = far_b;
        self.far_ends[far_b as usize] = far_a;
        self.to_take -= 1;
        self.trail.push(Change::Joined { a, b });
        (far_a, far_b)
    }

    /// Takes the free edges of every node that needs all of them, until no edge is forced. Fails if a node
    /// has fewer free edges than it needs.
    pub fn propagate(&mut self, budget: &Budget) -> Result<(), Halt> {
        while let Some(node) = self.unsettled.pop() {
            let need = self.need(node);
            let degree = self.free.degree(node) as usize;
            if degree < need {
                return Err(Halt::Conflict(node));
            }
            // Taking one edge puts the node back in `unsettled`, so a second forced edge is taken later.
            if degree == need
                && need > 0
                && let Some(neighbour) = self.free.neighbours(node).next()
            {
                budget.spend(2)?;
                self.take(node, neighbour);
            }
        }
        Ok(())
    }

    /// Returns a mark for [`undo`](Self::undo). Call it only when there is nothing left to propagate.
    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    /// Iterates over the nodes whose edges have changed since `mark`, with repeats.
    pub fn changed_since(&self, mark: usize) -> impl Iterator<Item = Node> {
        let ends = |change: &Change| match *change {
            Change::Removed { a, b, .. } | Change::Joined { a, b } => [a, b],
        };
        self.trail[mark..].iter().flat_map(ends)
    }

    pub fn undo(&mut self, mark: usize) {
        self.unsettled.clear();
        for change in self.trail.drain(mark..).rev() {
            match change {
                Change::Removed { a, b, bit } => self.free.restore(a, b, bit),
                Change::Joined { a, b } => {
                    self.to_take += 1;
                    for node in [a, b] {
                        self.needs[node as usize] += 1;
                        // The node is a path's end again. Its own entry was not written while it was inside
                        // the path, so only the entry of its far end has to be put back.
                        if self.needs[node as usize] == 1 {
                            let far_end = self.far_ends[node as usize];
                            self.far_ends[far_end as usize] = node;
                        }
                    }
                }
            }
        }
    }
}
