//! A part of the search for the longest cycle: some edges decided, and some nodes required.

use std::rc::Rc;

use crate::solve::Node;

/// The squares that are left, and perhaps two hubs after them, joined by edge 0.
pub struct Network {
    pub squares: usize,
    pub edges: Vec<[Node; 2]>,
    /// Each node's edges, with the nodes that they lead to.
    pub around: Vec<Vec<(u32, Node)>>,
    /// On a two-coloured graph, whether all its cycles have an odd number of nodes or none has.
    pub is_odd: Option<bool>,
}

impl Network {
    pub fn new(squares: usize, edges: Vec<[Node; 2]>, is_odd: Option<bool>) -> Self {
        let mut around = vec![Vec::new(); squares + 2];
        for (edge, &[a, b]) in (0..).zip(&edges) {
            around[a as usize].push((edge, b));
            around[b as usize].push((edge, a));
        }
        Self { squares, edges, around, is_odd }
    }

    pub fn has_hubs(&self) -> bool {
        !self.around[self.squares].is_empty()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edge {
    Dropped,
    Spare,
    /// Undecided, but in the 2-matching.
    Linked,
    Taken,
}

#[derive(Clone)]
pub struct Case {
    pub network: Rc<Network>,
    pub edges: Vec<Edge>,
    pub required: Vec<bool>,
    /// Each node's linked and taken edges.
    pub loads: Vec<u8>,
    /// No cycle of this case has more nodes.
    pub bound: usize,
}

impl Case {
    pub fn new(network: Network, bound: usize) -> Self {
        let (edges, nodes) = (vec![Edge::Spare; network.edges.len()], network.around.len());
        let mut case = Self {
            network: network.into(),
            edges,
            required: vec![false; nodes],
            loads: vec![0; nodes],
            bound,
        };
        if case.network.has_hubs() {
            case.set(0, Edge::Taken);
        }
        case
    }

    /// Roughly the memory that it holds while it waits.
    pub fn bytes(&self) -> usize {
        3 * size_of::<Self>() + self.edges.len() + self.required.len() + self.loads.len()
    }

    #[inline]
    pub fn set(&mut self, edge: u32, state: Edge) {
        let was_used = self.is_used(edge);
        self.edges[edge as usize] = state;
        for node in self.network.edges[edge as usize] {
            self.loads[node as usize] =
                self.loads[node as usize] + u8::from(self.is_used(edge)) - u8::from(was_used);
            self.required[node as usize] |= state == Edge::Taken;
        }
    }

    #[inline]
    pub fn is_used(&self, edge: u32) -> bool {
        matches!(self.edges[edge as usize], Edge::Linked | Edge::Taken)
    }

    #[inline]
    pub fn is_free(&self, edge: u32) -> bool {
        matches!(self.edges[edge as usize], Edge::Spare | Edge::Linked)
    }

    /// Decides all the free edges of a node.
    pub fn decide(&mut self, node: Node, state: Edge) {
        for &(edge, _) in &self.network.clone().around[node as usize] {
            if self.is_free(edge) {
                self.set(edge, state);
            }
        }
    }

    /// Gives each node two edges or none, as far as that is forced. Says whether that can be done.
    pub fn force(&mut self) -> bool {
        let network = self.network.clone();
        let mut waiting: Vec<Node> = (0..network.around.len() as Node).collect();
        while let Some(node) = waiting.pop() {
            let (around, is_required) =
                (&network.around[node as usize], self.required[node as usize]);
            let taken = around
                .iter()
                .filter(|&&(edge, _)| self.edges[edge as usize] == Edge::Taken)
                .count();
            let free = around.iter().filter(|&&(edge, _)| self.is_free(edge));
            let state = match (taken, taken + free.clone().count()) {
                (3.., _) => return false,
                (_, ..2) if is_required => return false,
                (2, _) | (_, ..2) => Edge::Dropped,
                (_, 2) if is_required => Edge::Taken,
                _ => continue,
            };
            waiting.extend(free.map(|&(_, other)| other));
            self.decide(node, state);
        }
        true
    }

    /// The nodes that these edges lead through from `first`, if they come back to it.
    pub fn cycle(&self, first: Node, is_on: impl Fn(Edge) -> bool) -> Option<Vec<Node>> {
        let (mut cycle, mut came_by) = (vec![first], u32::MAX);
        loop {
            let around = &self.network.around[cycle[cycle.len() - 1] as usize];
            let &(edge, next) = around
                .iter()
                .find(|&&(edge, _)| edge != came_by && is_on(self.edges[edge as usize]))?;
            if next == first {
                return Some(cycle);
            }
            cycle.push(next);
            came_by = edge;
        }
    }
}
