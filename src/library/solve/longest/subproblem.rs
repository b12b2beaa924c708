//! A part of the search for the longest cycle: some edges decided, and some nodes required.
//!
//! Unlike in the search for a tour, a node may be skipped: it has two edges in the cycle, or none.

use std::ops::Range;
use std::rc::Rc;

use crate::library::board::Square;
use crate::library::solve::Node;

/// A place in a network's list of edges.
pub type Edge = u32;

/// The edge between the hubs, if there are any.
const HUB_EDGE: Edge = 0;

/// A graph of some squares, and after them two hubs, which may be left without edges.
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
    /// Any edge between the hubs must be the first.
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
    /// Whether it is in the 2-matching.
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
    /// For each node, its edges in the 2-matching.
    loads: Vec<u8>,
    /// No cycle of this subproblem has more nodes.
    pub bound: usize,
}

impl Subproblem {
    /// All the cycles of a network; if it has hubs, those through them.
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

    /// Roughly the memory that it holds while it waits, with what the allocator and the tree add.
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

    /// Whether it is undecided.
    #[inline]
    pub fn is_free(&self, edge: Edge) -> bool {
        matches!(self.state(edge), EdgeState::Spare | EdgeState::Linked)
    }

    #[inline]
    pub fn load(&self, node: Node) -> u8 {
        self.loads[node as usize]
    }

    #[inline]
    pub fn is_required(&self, node: Node) -> bool {
        self.required[node as usize]
    }

    /// Whether it is required, and the 2-matching has not given it both its edges.
    pub fn is_short(&self, node: Node) -> bool {
        self.is_required(node) && self.load(node) < 2
    }

    pub fn exits_in(&self, node: Node, state: EdgeState) -> impl Iterator<Item = Exit> {
        self.network.exits(node).iter().copied().filter(move |exit| self.state(exit.edge) == state)
    }

    pub fn free_edges(&self, node: Node) -> impl Iterator<Item = Edge> {
        self.network.exits(node).iter().map(|exit| exit.edge).filter(|&edge| self.is_free(edge))
    }

    /// The squares with two edges in the 2-matching.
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

    /// With a node skipped, and with it required.
    pub fn split_on_node(self, node: Node) -> [Self; 2] {
        let mut skipped = self.clone();
        let mut required = self;
        skipped.set_free_edges(node, EdgeState::Dropped);
        required.required[node as usize] = true;
        [skipped, required]
    }

    /// With an edge dropped, and with it taken.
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

    /// Gives each node two edges or none, as far as that is forced. Says whether that can be done.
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

    /// The nodes that some edges lead through from `first`, if they come back to it.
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
