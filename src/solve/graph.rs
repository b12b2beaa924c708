//! The squares still to visit and the moves between them, as one bit mask a square.

use crate::board::{Board, Leaper, Square};
use crate::budget::{Budget, GaveUp};
use crate::puzzle::{MAX_SEARCH_AREA, Puzzle};

/// A square's index on the board, or one of the two hubs after the last square.
pub type Node = u32;

impl Puzzle {
    pub(crate) fn node(&self, square: Square) -> Node {
        self.size().index(square) as Node
    }

    pub(crate) fn square(&self, node: Node) -> Square {
        self.size().square(node as usize)
    }
}

/// The mask bit of the edge to the first hub. The bits below it are the piece's moves.
const HUB_BIT: u32 = Leaper::MAX_MOVES as u32;
/// Above the hubs' bits, a mask holds its square's zone.
const ZONE_BIT: u32 = HUB_BIT + 2;
const EDGE_BITS: u64 = (1 << ZONE_BIT) - 1;
const _: () = assert!(MAX_SEARCH_AREA + 2 < Node::MAX as u64 && HUB_BIT == u32::BITS);

/// What each move adds to a node, wrapping, in one of the [board's zones](Board::zones).
struct Zone {
    offsets: [u32; Leaper::MAX_MOVES],
    /// The mask of the moves that lead to an earlier square.
    backwards: u64,
}

impl Zone {
    /// The zone of a square, and the mask of its moves.
    fn of(board: &Board, square: Square) -> (Self, u64) {
        let (mut zone, mut mask) = (Self { offsets: [0; _], backwards: 0 }, 0);
        let (from, wraps) = (board.size.index(square), board.wrap() != Default::default());
        for (bit, &delta) in board.moves().iter().enumerate() {
            let Some(to) = board.landing(square, delta).map(|to| board.size.index(to)) else {
                continue;
            };
            let offset = to.wrapping_sub(from) as u32;
            // Of two moves to one square, the first is kept forwards and so its opposite, the last,
            // backwards.
            if wraps && let Some(twin) = zone.offsets.iter().position(|&other| other == offset) {
                if to > from {
                    continue;
                }
                zone.offsets[twin] = 0;
                mask &= !(1 << twin);
            }
            zone.offsets[bit] = offset;
            zone.backwards |= u64::from(to < from) << bit;
            mask |= 1 << bit;
        }
        (zone, mask)
    }
}

/// The open squares that a prefix leaves, its last square included.
///
/// Two hubs stand for the ends of a tour: the source is joined to each square that may come first,
/// and the sink to each that may come last.
pub struct Graph {
    /// The squares row by row, and then the hubs, once they are joined.
    pub nodes: Vec<Node>,
    pub width: Node,
    area: Node,
    masks: Vec<u64>,
    zones: Vec<Zone>,
    /// How many the piece has. Move `moves - 1 - i` is the opposite of move `i`.
    moves: u32,
    /// The squares that each hub began with, and how many of them it still has.
    spokes: [Vec<Node>; 2],
    hub_degrees: [u32; 2],
}

impl Graph {
    pub fn new(puzzle: &Puzzle, budget: &Budget) -> Result<Self, GaveUp> {
        let (board, size) = (&*puzzle.board, puzzle.size());
        let area = size.area() as usize;
        budget.spend(area)?;
        let [columns, rows] = board.zones();
        let mut zones = Vec::with_capacity(columns.len() * rows.len());
        let mut masks = Vec::with_capacity(area + 2);
        for &[top, bottom] in rows.array_windows() {
            let row = masks.len()..masks.len() + size.width as usize;
            for &[left, right] in columns.array_windows() {
                let (zone, mask) = Zone::of(board, Square::new(left, top));
                masks.resize(
                    masks.len() + (right - left) as usize,
                    mask | (zones.len() as u64) << ZONE_BIT,
                );
                zones.push(zone);
            }
            for _ in top + 1..bottom {
                budget.spend(row.len())?;
                masks.extend_from_within(row.clone());
            }
        }
        masks.extend([0, 0]);
        let (nodes, spokes, hub_degrees) = Default::default();
        let (width, area, moves) = (size.width as Node, area as Node, board.moves().len() as u32);
        let mut graph = Self { nodes, width, area, masks, zones, moves, spokes, hub_degrees };
        for [a, b] in board.walls() {
            budget.spend(1)?;
            graph.remove(puzzle.node(a), puzzle.node(b));
        }
        let behind = puzzle.prefix.split_last().map_or(&[][..], |(_, behind)| behind);
        let gone = board.blocked_squares().chain(behind.iter().copied());
        graph.keep_all_but(gone.map(|square| puzzle.node(square)), budget)?;
        Ok(graph)
    }

    fn keep_all_but(
        &mut self,
        gone: impl Iterator<Item = Node>,
        budget: &Budget,
    ) -> Result<(), GaveUp> {
        let mut kept = vec![true; self.area as usize];
        for node in gone {
            budget.spend(1)?;
            kept[node as usize] = false;
            while let Some(neighbour) = self.neighbours(node).next() {
                self.remove(node, neighbour);
            }
        }
        self.nodes.reserve_exact(kept.len() + 2);
        self.nodes.extend((0..self.area).filter(|&node| kept[node as usize]));
        Ok(())
    }

    /// Joins the source to the first list of squares, and the sink to the second.
    pub fn join_hubs(&mut self, spokes: [Vec<Node>; 2]) {
        for (hub, squares) in [self.source(), self.sink()].into_iter().zip(&spokes) {
            self.nodes.push(hub);
            squares.iter().for_each(|&square| self.restore(square, hub, self.hub_bit(hub)));
        }
        self.spokes = spokes;
    }

    /// The nodes but the hubs, once those are joined.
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

    /// The length of a table with an entry for every node.
    pub fn table_len(&self) -> usize {
        self.masks.len()
    }

    #[inline]
    pub fn degree(&self, node: Node) -> u32 {
        match node.checked_sub(self.area) {
            None => (self.masks[node as usize] & EDGE_BITS).count_ones(),
            Some(hub) => self.hub_degrees[hub as usize],
        }
    }

    #[inline]
    pub fn neighbours(&self, node: Node) -> Neighbours<'_> {
        let (bits, offsets) = (self.masks[node as usize] & EDGE_BITS, &self.zone(node).offsets);
        Neighbours { graph: self, offsets, node, bits, spoke: 0 }
    }

    #[inline]
    fn zone(&self, node: Node) -> &Zone {
        &self.zones[(self.masks[node as usize] >> ZONE_BIT) as usize]
    }

    /// The work of listing a node's neighbours. A hub looks at every spoke that it ever had.
    #[inline]
    pub fn listing_cost(&self, node: Node) -> usize {
        node.checked_sub(self.area).map_or(1, |hub| self.spokes[hub as usize].len())
    }

    /// The neighbours of a square that come before it, row by row.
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

    /// An edge's bit in the mask of its lower node.
    #[inline]
    fn bit(&self, a: Node, b: Node) -> Option<u32> {
        let (low, high) = (a.min(b), a.max(b));
        let mask = self.masks[low as usize];
        if self.is_hub(high) {
            return Some(self.hub_bit(high)).filter(|bit| mask >> bit & 1 == 1);
        }
        let offsets = self.zone(low).offsets[..self.moves as usize].iter().rev();
        let matches = offsets.fold(0, |bits, &offset| bits << 1 | u32::from(offset == high - low));
        Some((matches & mask as u32).trailing_zeros()).filter(|&bit| bit < HUB_BIT)
    }

    fn flip(&mut self, a: Node, b: Node, bit: u32, change: i32) {
        let (low, high) = (a.min(b), a.max(b));
        self.masks[low as usize] ^= 1 << bit;
        match high.checked_sub(self.area) {
            None => self.masks[high as usize] ^= 1 << (self.moves - 1 - bit),
            Some(hub) => {
                let degree = &mut self.hub_degrees[hub as usize];
                *degree = degree.wrapping_add_signed(change);
            }
        }
    }
}

/// A node's neighbours: the bits of a square's mask, or the spokes that a hub still has.
#[derive(Clone)]
pub struct Neighbours<'a> {
    graph: &'a Graph,
    offsets: &'a [u32; Leaper::MAX_MOVES],
    node: Node,
    bits: u64,
    spoke: u32,
}

impl Neighbours<'_> {
    #[cold]
    fn next_spoke(&mut self) -> Option<Node> {
        let spokes = &self.graph.spokes[(self.node - self.graph.area) as usize];
        loop {
            let square = *spokes.get(self.spoke as usize)?;
            self.spoke += 1;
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
