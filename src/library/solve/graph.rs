//! The graph of the squares still to visit and the moves between them, stored as one bit mask per square.
//!
//! Bit `i` of a square's mask says that its `i`th move is still an edge. Where that move leads is the
//! square's index plus an offset, which is the same all over a [zone](super::zones) of the board. So a
//! square takes eight bytes, and removing an edge flips two bits.

use super::bits::ones;
use super::zones::{self, EDGE_BITS, HUB_BIT, ZONE_BIT, Zone};
use crate::library::board::{Board, Leaper, Size, Square};
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::{MAX_SEARCH_AREA, Puzzle};

/// A square's index on the board, or one of two extra nodes after the last square: the source and the sink.
pub type Node = u32;

impl Puzzle {
    pub(crate) fn node(&self, square: Square) -> Node {
        self.size().index(square) as Node
    }

    pub(crate) fn square(&self, node: Node) -> Square {
        self.size().square(node as usize)
    }

    pub(crate) fn squares(&self, nodes: &[Node]) -> Vec<Square> {
        nodes.iter().map(|&node| self.square(node)).collect()
    }
}

const _: () = assert!(MAX_SEARCH_AREA + 2 < Node::MAX as u64 && HUB_BIT == u32::BITS);

/// The open squares that a prefix leaves, its last square included.
///
/// Two extra nodes, the *hubs*, stand for the ends of a tour: the source is joined to each square that may
/// come first, and the sink to each that may come last. Those squares are the hub's *spokes*.
pub struct Graph {
    /// The squares row by row, and then the hubs, once they are joined.
    pub nodes: Vec<Node>,
    pub width: Node,
    area: Node,
    masks: Vec<u64>,
    zones: Vec<Zone>,
    /// The most offsets that any zone uses.
    move_count: u32,
    /// The squares that the source and the sink were first joined to.
    spokes: [Vec<Node>; 2],
    /// How many edges the source and the sink still have.
    hub_degrees: [u32; 2],
}

impl Graph {
    pub fn new(puzzle: &Puzzle, budget: &Budget) -> Result<Self, GaveUp> {
        let board = &*puzzle.board;
        let mut graph = Self::of_whole_board(board, budget)?;
        for [a, b] in board.walls() {
            budget.spend(1)?;
            graph.remove(puzzle.node(a), puzzle.node(b));
        }
        let gone = board.blocked_squares().chain(puzzle.behind().iter().copied());
        graph.keep_all_but(gone.map(|square| puzzle.node(square)), budget)?;
        Ok(graph)
    }

    /// Builds a graph of the given `nodes` and arbitrary `edges`, with at most [`Leaper::MAX_MOVES`] edges
    /// at a node. Each node gets a zone of its own.
    pub fn of_edges(size: Size, nodes: Vec<Node>, edges: impl Iterator<Item = [Node; 2]>) -> Self {
        let area = size.area() as usize;
        let mut graph = Self {
            nodes: Vec::new(),
            width: size.width as Node,
            area: area as Node,
            masks: vec![0; area + 2],
            zones: nodes.iter().map(|_| Zone::EMPTY).collect(),
            move_count: 0,
            spokes: [Vec::new(), Vec::new()],
            hub_degrees: [0, 0],
        };
        for (zone, &node) in nodes.iter().enumerate() {
            graph.masks[node as usize] = (zone as u64) << ZONE_BIT;
        }
        for [a, b] in edges {
            let [bit_a, bit_b] = [a, b].map(|node| graph.degree(node));
            for (from, to, bit, opposite) in [(a, b, bit_a, bit_b), (b, a, bit_b, bit_a)] {
                let zone = &mut graph.zones[(graph.masks[from as usize] >> ZONE_BIT) as usize];
                zone.offsets[bit as usize] = to.wrapping_sub(from);
                zone.opposites[bit as usize] = opposite as u8;
                zone.backwards |= u64::from(to < from) << bit;
                graph.masks[from as usize] |= 1 << bit;
                graph.move_count = graph.move_count.max(bit + 1);
            }
        }
        Self { nodes, ..graph }
    }

    /// Builds the masks as if the board had no holes or walls, and leaves `nodes` empty.
    fn of_whole_board(board: &Board, budget: &Budget) -> Result<Self, GaveUp> {
        let area = board.size.area() as usize;
        budget.spend(area)?;
        let (mut masks, zones) = zones::masks(board, budget)?;
        // A hub's edges are kept in the masks of its spokes.
        masks.extend([0, 0]);
        Ok(Self {
            nodes: Vec::new(),
            width: board.size.width as Node,
            area: area as Node,
            masks,
            zones,
            move_count: board.moves().len() as u32,
            spokes: [Vec::new(), Vec::new()],
            hub_degrees: [0, 0],
        })
    }

    /// Removes every edge of the squares in `gone`, and lists all other squares in `nodes`.
    fn keep_all_but(
        &mut self,
        gone: impl Iterator<Item = Node>,
        budget: &Budget,
    ) -> Result<(), GaveUp> {
        let mut is_kept = vec![true; self.area as usize];
        for node in gone {
            budget.spend(1)?;
            is_kept[node as usize] = false;
            for bit in ones(self.masks[node as usize] & EDGE_BITS) {
                let Zone { offsets, opposites, .. } = self.zone(node);
                let neighbour = node.wrapping_add(offsets[bit]);
                let way_back = 1 << opposites[bit];
                self.masks[neighbour as usize] ^= way_back;
            }
            self.masks[node as usize] &= !EDGE_BITS;
        }
        self.nodes.reserve_exact(is_kept.len() + 2);
        self.nodes.extend((0..self.area).filter(|&node| is_kept[node as usize]));
        Ok(())
    }

    /// Joins the source to the squares that may come first, and the sink to those that may come last.
    pub fn join_hubs(&mut self, firsts: Vec<Node>, lasts: Vec<Node>) {
        for (hub, spokes) in [(self.source(), &firsts), (self.sink(), &lasts)] {
            self.nodes.push(hub);
            for &square in spokes {
                self.restore(square, hub, self.hub_bit(hub));
            }
        }
        self.spokes = [firsts, lasts];
    }

    /// Returns the nodes without the source and the sink. [`join_hubs`](Self::join_hubs) must have been
    /// called.
    pub fn squares(&self) -> &[Node] {
        &self.nodes[..self.nodes.len() - 2]
    }

    pub fn source(&self) -> Node {
        self.area
    }

    pub fn sink(&self) -> Node {
        self.area + 1
    }

    pub fn is_hub(&self, node: Node) -> bool {
        node >= self.area
    }

    /// Returns 0 for the source, 1 for the sink, and `None` for a square.
    #[inline]
    fn hub_number(&self, node: Node) -> Option<usize> {
        node.checked_sub(self.area).map(|number| number as usize)
    }

    /// Returns the length that a table needs if it is indexed by node.
    pub fn table_len(&self) -> usize {
        self.masks.len()
    }

    #[inline]
    pub fn degree(&self, node: Node) -> u32 {
        match self.hub_number(node) {
            None => (self.masks[node as usize] & EDGE_BITS).count_ones(),
            Some(hub) => self.hub_degrees[hub],
        }
    }

    #[inline]
    pub fn neighbours(&self, node: Node) -> Neighbours<'_> {
        let bits = self.masks[node as usize] & EDGE_BITS;
        Neighbours { graph: self, offsets: &self.zone(node).offsets, node, bits, next_spoke: 0 }
    }

    /// Iterates over the edges at `nodes`, as `[node, neighbour]`. An edge between two of `nodes` comes
    /// twice.
    pub fn edges_at(&self, nodes: impl Iterator<Item = Node>) -> impl Iterator<Item = [Node; 2]> {
        nodes.flat_map(|a| self.neighbours(a).map(move |b| [a, b]))
    }

    #[inline]
    fn zone(&self, node: Node) -> &Zone {
        &self.zones[(self.masks[node as usize] >> ZONE_BIT) as usize]
    }

    /// Returns the work of listing a node's neighbours. For a hub, that means checking every original
    /// spoke.
    #[inline]
    pub fn listing_cost(&self, node: Node) -> usize {
        self.hub_number(node).map_or(1, |hub| self.spokes[hub].len())
    }

    /// Iterates over the neighbours of a square that have a lower index than it.
    #[inline]
    pub fn earlier_neighbours(&self, node: Node) -> Neighbours<'_> {
        Neighbours {
            bits: self.masks[node as usize] & self.zone(node).backwards,
            ..self.neighbours(node)
        }
    }

    #[inline]
    pub fn joins(&self, a: Node, b: Node) -> bool {
        self.bit(a, b).is_some()
    }

    /// Removes an edge, and returns what [`restore`](Self::restore) needs to put it back.
    pub fn remove(&mut self, a: Node, b: Node) -> Option<u32> {
        let bit = self.bit(a, b)?;
        self.flip(a, b, bit, -1);
        Some(bit)
    }

    pub fn restore(&mut self, a: Node, b: Node, bit: u32) {
        self.flip(a, b, bit, 1);
    }

    fn hub_bit(&self, hub: Node) -> u32 {
        HUB_BIT + (hub - self.area)
    }

    /// Returns the bit of the edge a–b in the mask of its lower node, or `None` if there is no such edge.
    #[inline]
    fn bit(&self, a: Node, b: Node) -> Option<u32> {
        let low = a.min(b);
        let high = a.max(b);
        let mask = self.masks[low as usize];
        if self.is_hub(high) {
            let bit = self.hub_bit(high);
            return (mask >> bit & 1 == 1).then_some(bit);
        }
        // All offsets are compared without an early exit, since that branch would be hard to predict.
        let mut moves_there = 0;
        for &offset in self.zone(low).offsets[..self.move_count as usize].iter().rev() {
            moves_there = moves_there << 1 | u32::from(offset == high - low);
        }
        let edges_there = moves_there & mask as u32;
        (edges_there != 0).then(|| edges_there.trailing_zeros())
    }

    /// Turns an edge on or off at both its ends. `change` is what that adds to their degrees.
    fn flip(&mut self, a: Node, b: Node, bit: u32, change: i32) {
        let low = a.min(b);
        let high = a.max(b);
        self.masks[low as usize] ^= 1 << bit;
        match self.hub_number(high) {
            None => self.masks[high as usize] ^= 1 << self.zone(low).opposites[bit as usize],
            Some(hub) => self.hub_degrees[hub] = self.hub_degrees[hub].wrapping_add_signed(change),
        }
    }
}

/// A node's neighbours: the bits of a square's mask, or the spokes that a hub still has.
#[derive(Clone)]
pub struct Neighbours<'a> {
    graph: &'a Graph,
    offsets: &'a [u32; Leaper::MAX_MOVES],
    node: Node,
    /// The edges that are still to come.
    bits: u64,
    next_spoke: u32,
}

impl Neighbours<'_> {
    #[cold]
    fn next_spoke(&mut self) -> Option<Node> {
        let spokes = &self.graph.spokes[(self.node - self.graph.area) as usize];
        loop {
            let square = *spokes.get(self.next_spoke as usize)?;
            self.next_spoke += 1;
            if self.graph.joins(square, self.node) {
                return Some(square);
            }
        }
    }
}

impl Iterator for Neighbours<'_> {
    type Item = Node;

    #[inline]
    fn next(&mut self) -> Option<Node> {
        if self.bits == 0 {
            return if self.graph.is_hub(self.node) { self.next_spoke() } else { None };
        }
        let bit = self.bits.trailing_zeros();
        self.bits &= self.bits - 1;
        Some(match self.offsets.get(bit as usize) {
            Some(&offset) => self.node.wrapping_add(offset),
            None => self.graph.area + (bit - HUB_BIT),
        })
    }
}
