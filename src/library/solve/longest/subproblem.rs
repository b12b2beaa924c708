//! One case of the branch and bound for the longest cycle: some edges are decided, and some nodes required.
//!
//! Unlike in the search for a tour, a node may be skipped: it has two edges in the cycle, or none. Two
//! extra nodes, the *hubs* (source and sink), close a path into a cycle. Each subproblem keeps a
//! *2-matching*, a set of edges with at most two at each node, from which its bound is computed.

use std::ops::Range;
use std::rc::Rc;

use crate::library::board::Square;
use crate::library::solve::Node;

/// An index into a network's list of edges.
pub type Edge = u32;

/// The edge between the hubs, if there are any.
const HUB_EDGE: Edge = 0;

/// A graph whose nodes are the indices of `squares`, followed by the source and the sink. Those two have no
/// edges if the path is itself a cycle.
pub struct Network {
    pub squares: Rc<[Square]>,
    /// Each edge's nodes.
    pub ends: Vec<[Node; 2]>,
    exits: Vec<Vec<Exit>>,
    /// On a two-coloured graph, the number of nodes of any cycle, modulo 2.
    pub parity: Option<usize>,
}

/// An edge, as seen from one of its nodes.
#[derive(Clone, Copy)]
pub struct Exit {
    pub edge: Edge,
    pub to: Node,
}

impl Network {
    /// Builds a network from each edge's two nodes. If an edge joins the source and the sink, it must come
    /// first.
    pub fn new(squares: Rc<[Square]>, ends: Vec<[Node; 2]>, parity: Option<usize>) -> Self {
        let mut exits = vec![Vec::new(); squares.len() + 2];
        for (edge, &[a, b]) in (0..).zip(&ends) {
            exits[a as usize].push(Exit { edge, to: b });
            exits[b as usize].push(Exit { edge, to: a });
        }
        Self { squares, ends, exits, parity }
    }

    pub fn source(&self) -> Node {
        self.squares.len() as Node
    }

    pub fn sink(&self) -> Node {
        self.source() + 1
    }

    pub fn has_hubs(&self) -> bool {
        !self.exits(self.source()).is_empty()
    }

    pub fn hub_count(&self) -> usize {
        if self.has_hubs() { 2 } else { 0 }
    }

    pub fn nodes(&self) -> Range<Node> {
        0..self.exits.len() as Node
    }

    pub fn all_edges(&self) -> Range<Edge> {
        0..self.ends.len() as Edge
    }

    #[inline]
    pub fn exits(&self, node: Node) -> &[Exit] {
        &self.exits[node as usize]
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EdgeState {
    Dropped,
    /// Undecided, and not in the 2-matching.
    Spare,
    /// Undecided, but in the 2-matching.
    Linked,
    Taken,
}

impl EdgeState {
    /// Says whether an edge in this state is in the 2-matching.
    #[inline]
    pub fn is_used(self) -> bool {
        matches!(self, Self::Linked | Self::Taken)
    }
}

#[derive(Clone)]
pub struct Subproblem {
    pub network: Rc<Network>,
    states: Vec<EdgeState>,
    /// The nodes that the cycle must visit.
    required: Vec<bool>,
    /// For each node, how many edges it has in the 2-matching.
    loads: Vec<u8>,
    /// No cycle of this subproblem has more nodes.
    pub bound: usize,
}

impl Subproblem {
    /// Makes the subproblem of all the cycles of a network, or of those through its hubs if it has any.
    pub fn new(network: Network) -> Self {
        let mut whole = Self {
            states: vec![EdgeState::Spare; network.ends.len()],
            required: vec![false; network.nodes().len()],
            loads: vec![0; network.nodes().len()],
            bound: network.squares.len() + network.hub_count(),
            network: network.into(),
        };
        if whole.network.has_hubs() {
            whole.set(HUB_EDGE, EdgeState::Taken);
        }
        whole
    }

    /// Estimates the memory that the subproblem takes in the queue, with the allocator's and the map's
    /// overhead.
    pub fn bytes(&self) -> usize {
        3 * size_of::<Self>() + self.states.len() + self.required.len() + self.loads.len()
    }

    #[inline]
    pub fn state(&self, edge: Edge) -> EdgeState {
        self.states[edge as usize]
    }

    #[inline]
    pub fn is_used(&self, edge: Edge) -> bool {
        self.state(edge).is_used()
    }

    /// Says whether an edge is undecided.
    #[inline]
    pub fn is_free(&self, edge: Edge) -> bool {
        matches!(self.state(edge), EdgeState::Spare | EdgeState::Linked)
    }

    /// Returns how many edges a node has in the 2-matching.
    #[inline]
    pub fn load(&self, node: Node) -> u8 {
        self.loads[node as usize]
    }

    #[inline]
    pub fn is_required(&self, node: Node) -> bool {
        self.required[node as usize]
    }

    /// Says whether a node is required, but has fewer than two edges in the 2-matching.
    pub fn is_short(&self, node: Node) -> bool {
        self.is_required(node) && self.load(node) < 2
    }

    pub fn exits_in(&self, node: Node, state: EdgeState) -> impl Iterator<Item = Exit> {
        self.network.exits(node).iter().copied().filter(move |exit| self.state(exit.edge) == state)
    }

    pub fn free_edges(&self, node: Node) -> impl Iterator<Item = Edge> {
        self.network.exits(node).iter().map(|exit| exit.edge).filter(|&edge| self.is_free(edge))
    }

    /// Returns the squares with two edges in the 2-matching.
    pub fn covered_squares(&self) -> Vec<Square> {
        let with_loads = self.network.squares.iter().zip(&self.loads);
        with_loads.filter(|&(_, &load)| load == 2).map(|(&square, _)| square).collect()
    }

    #[inline]
    pub fn set(&mut self, edge: Edge, state: EdgeState) {
        let was_used = self.is_used(edge);
        self.states[edge as usize] = state;
        for node in self.network.ends[edge as usize] {
            self.loads[node as usize] += u8::from(state.is_used());
            self.loads[node as usize] -= u8::from(was_used);
            self.required[node as usize] |= state == EdgeState::Taken;
        }
    }

    /// Splits into a subproblem that skips `node`, and one that requires it.
    pub fn split_on_node(self, node: Node) -> [Self; 2] {
        let mut skipped = self.clone();
        let mut required = self;
        skipped.set_free_edges(node, EdgeState::Dropped);
        required.required[node as usize] = true;
        [skipped, required]
    }

    /// Splits into a subproblem that drops `edge`, and one that takes it.
    pub fn split_on_edge(self, edge: Edge) -> [Self; 2] {
        let mut dropped = self.clone();
        let mut taken = self;
        dropped.set(edge, EdgeState::Dropped);
        taken.set(edge, EdgeState::Taken);
        [dropped, taken]
    }

    fn set_free_edges(&mut self, node: Node, state: EdgeState) {
        let network = self.network.clone();
        for exit in network.exits(node) {
            if self.is_free(exit.edge) {
                self.set(exit.edge, state);
            }
        }
    }

    /// Takes and drops the edges that are forced because each node has two edges or none. Returns `false`
    /// on a contradiction.
    pub fn make_forced_choices(&mut self) -> bool {
        let mut unsettled: Vec<Node> = self.network.nodes().collect();
        while let Some(node) = unsettled.pop() {
            let taken = self.exits_in(node, EdgeState::Taken).count();
            let possible = taken + self.free_edges(node).count();
            if taken > 2 || (possible < 2 && self.is_required(node)) {
                return false;
            }
            let forced = if taken == 2 || possible < 2 {
                EdgeState::Dropped
            } else if possible == 2 && self.is_required(node) {
                EdgeState::Taken
            } else {
                continue;
            };
            let free = self.network.exits(node).iter().filter(|exit| self.is_free(exit.edge));
            unsettled.extend(free.map(|exit| exit.to));
            self.set_free_edges(node, forced);
        }
        true
    }

    /// Follows the edges whose state `is_on` accepts, from `first`. Returns the nodes met if they form a
    /// cycle.
    pub fn cycle(&self, first: Node, is_on: impl Fn(EdgeState) -> bool) -> Option<Vec<Node>> {
        let mut cycle = Vec::new();
        let mut node = first;
        let mut came_by = None;
        loop {
            cycle.push(node);
            let leads_on =
                |exit: &&Exit| Some(exit.edge) != came_by && is_on(self.state(exit.edge));
            let exit = self.network.exits(node).iter().find(leads_on)?;
            if exit.to == first {
                return Some(cycle);
            }
            node = exit.to;
            came_by = Some(exit.edge);
        }
    }
}
