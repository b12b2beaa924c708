//! A 2-factor, or cycle *cover*: two edges at every node, but perhaps in several cycles.
//!
//! A tour is a cover with one cycle, so no cover means no tour. Unlike a tour, a cover is quick to
//! find, and to mend after each decision, by [augmenting paths](crate::library::solve::augmenting).
//!
//! The cover has every edge that the search has taken. Its other edges, chosen among the undecided or
//! *free* ones, are *links*. A node with fewer than two edges in all is *short*. Here `=` is a link, `-`
//! another free edge, and `a` and `d` are short:
//!
//! ```text
//! a - b = c - d      becomes      a = b - c = d
//! ```
//!
//! `a` is linked to `b`, which has no room and so lets go of `c`. That *frees* `c`, which is then
//! linked to `d`. Now `a` and `d` have one link more, and `b` and `c` as many as before. The search
//! from `a` queues each node that it could free, until one of them has a short neighbour.

pub mod flow;

use super::Random;
use super::augmenting::{Augmenting, is_path};
use super::edges::Halt;
use super::graph::{Graph, Node};
use crate::library::budget::{Budget, GaveUp};

/// With more nodes than this, a pass over the whole graph is expensive, so local repairs are tried first.
pub const MANY_NODES: usize = 10_000;

const NO_NODE: Node = Node::MAX;
/// On a large board, an augmenting path is first sought within this many rows of its start, or this many
/// columns of a side. That is where the greedy cover leaves its short nodes.
const BAND: Node = 8;

/// What a cover has to meet.
pub trait Demand {
    /// The graph of the edges that may be links.
    fn graph(&self) -> &Graph;
    /// How many links a node should have: 2, 1 or 0.
    fn need(&self, node: Node) -> usize;
}

pub struct Cover {
    /// Each node's links, filled from the front.
    links: Vec<[Node; 2]>,
    /// The number of the latest search for an augmenting path. It rises in twos: see [`Freed::stamp`].
    stamp: u32,
    freed: Vec<Freed>,
    /// `queue` and `walk` are scratch space, kept to save allocations.
    queue: Vec<Node>,
    walk: Vec<Swap>,
}

/// How a search for an augmenting path reached a node. Stamps save clearing the table between searches.
#[derive(Clone, Copy, Default)]
struct Freed {
    /// The search's stamp if the node would lose its first link, and that stamp plus 1 if its second.
    stamp: u32,
    /// The node whose new link would replace the lost one.
    by: Node,
}

/// An edge of an augmenting path. `Unlink` sorts first, so that room is made before new links are added.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Swap {
    Unlink([Node; 2]),
    Link([Node; 2]),
}

impl Cover {
    /// Builds a greedy partial cover that leaves few nodes short of edges. With `random`, it is irregular.
    pub fn greedy(
        demand: &impl Demand,
        mut random: Option<&mut Random>,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        let len = demand.graph().table_len();
        let mut cover = Self {
            links: vec![[NO_NODE; 2]; len],
            stamp: 0,
            freed: vec![Freed::default(); len],
            queue: Vec::with_capacity(len),
            walk: Vec::new(),
        };
        let mut room: Vec<u8> = (0..len as Node).map(|node| demand.need(node) as u8).collect();
        // The source and the sink go first, and then the squares row by row from the bottom.
        for &node in demand.graph().nodes.iter().rev() {
            budget.spend(1)?;
            // Each node gets this one chance at links. Its room is zeroed so that later nodes pass it over.
            let wanted = std::mem::take(&mut room[node as usize]);
            if wanted == 0 {
                continue;
            }
            let mut best = BestTwo::default();
            let graph = demand.graph();
            let to_come = if graph.is_hub(node) {
                graph.neighbours(node)
            } else {
                graph.earlier_neighbours(node)
            };
            for other in to_come {
                let luck = random.as_mut().map_or(0, |random| random.below(1 << 30));
                let has_room = room[other as usize] > 0;
                best.offer(if has_room { Rank::of(other, luck as u32) } else { Rank::NONE });
            }
            for rank in &best.0[..wanted.into()] {
                if let Some(other) = rank.node() {
                    room[other as usize] -= 1;
                    cover.link(node, other);
                }
            }
        }
        Ok(cover)
    }

    #[inline]
    pub fn links(&self, node: Node) -> &[Node] {
        &self.links[node as usize][..self.link_count(node)]
    }

    /// Iterates along the links from `from` through `first`, which is linked to it. The walk ends at a node
    /// with one link, or just before it comes back to `from`.
    pub fn walk(&self, from: Node, first: Node) -> impl Iterator<Item = Node> {
        let step = move |&(previous, node): &(Node, Node)| {
            let next = self.onward(node, previous);
            (next != NO_NODE && next != from).then_some((node, next))
        };
        std::iter::successors(Some((from, first)), step).map(|(_, node)| node)
    }

    /// Returns the node that `node` is linked to, other than `from`.
    #[inline]
    pub fn onward(&self, node: Node, from: Node) -> Node {
        let [first, second] = self.links[node as usize];
        if first == from { second } else { first }
    }

    /// Whether a node has any link.
    #[inline]
    pub fn is_linked(&self, node: Node) -> bool {
        self.links[node as usize][0] != NO_NODE
    }

    #[inline]
    pub fn is_link(&self, a: Node, b: Node) -> bool {
        self.links[a as usize].contains(&b)
    }

    #[inline]
    fn link_count(&self, node: Node) -> usize {
        self.links[node as usize].iter().filter(|&&link| link != NO_NODE).count()
    }

    /// Returns how many more links a node needs to have two edges in the cover.
    #[inline]
    pub fn lack(&self, demand: &impl Demand, node: Node) -> usize {
        demand.need(node).saturating_sub(self.link_count(node))
    }

    /// Returns the first of `nodes` that has fewer than two edges in the cover.
    pub fn short_node(&self, demand: &impl Demand, nodes: &[Node]) -> Option<Node> {
        nodes.iter().copied().find(|&node| self.lack(demand, node) > 0)
    }

    #[inline]
    pub fn link(&mut self, a: Node, b: Node) {
        for (node, other) in [(a, b), (b, a)] {
            let links = &mut self.links[node as usize];
            let place = if links[0] == NO_NODE { 0 } else { 1 };
            links[place] = other;
        }
    }

    #[inline]
    pub fn unlink(&mut self, a: Node, b: Node) {
        for (node, other) in [(a, b), (b, a)] {
            self.links[node as usize] = [self.onward(node, other), NO_NODE];
        }
    }

    /// Removes the links at `nodes` that are no longer free edges, or that a node no longer has room for.
    pub fn prune(&mut self, demand: &impl Demand, nodes: &[Node]) {
        for &node in nodes {
            for other in self.links[node as usize] {
                let has_too_many = self.link_count(node) > demand.need(node);
                if other != NO_NODE && (has_too_many || !demand.graph().joins(node, other)) {
                    self.unlink(node, other);
                }
            }
        }
    }

    /// Gives each of `nodes` two edges, or fails with a conflict if no cover exists. Returns `false` if odd
    /// cycles kept it from doing either.
    pub fn complete(
        &mut self,
        demand: &impl Demand,
        nodes: &[Node],
        budget: &Budget,
    ) -> Result<bool, Halt> {
        let width = demand.graph().width;
        let mut was_unsure = false;
        for &node in nodes {
            let is_in_band = |other: Node| {
                other.abs_diff(node) <= BAND * width || (other + BAND) % width < 2 * BAND
            };
            while self.lack(demand, node) > 0 {
                if nodes.len() > MANY_NODES
                    && self.augment(demand, node, is_in_band, usize::MAX, budget)?
                        == Augmenting::Done
                {
                    continue;
                }
                match self.augment(demand, node, |_| true, usize::MAX, budget)? {
                    Augmenting::Done => {}
                    Augmenting::Impossible => return Err(Halt::Conflict(node)),
                    Augmenting::Unsure => {
                        was_unsure = true;
                        break;
                    }
                }
            }
        }
        // A later path may have ended at the node that was left short.
        Ok(!was_unsure || self.short_node(demand, nodes).is_none())
    }

    /// Looks for an augmenting path from `root`, which must lack a link, and swaps the path's edges.
    ///
    /// It visits at most `max_nodes` nodes, and only those that `may_free` accepts. If either limit
    /// applies, an outcome other than [`Augmenting::Done`] proves nothing.
    pub fn augment(
        &mut self,
        demand: &impl Demand,
        root: Node,
        may_free: impl Fn(Node) -> bool,
        max_nodes: usize,
        budget: &Budget,
    ) -> Result<Augmenting, GaveUp> {
        self.begin_search(root);
        let mut outcome = Augmenting::Impossible;
        let mut visited = 0;
        while visited < max_nodes.min(self.queue.len()) {
            let node = self.queue[visited];
            visited += 1;
            // The source or sink may touch half the board, so it is put off until the search has cost about
            // as much as listing its neighbours.
            let cost = demand.graph().listing_cost(node);
            if cost > 64 + 8 * visited && visited < self.queue.len() {
                self.queue.push(node);
                continue;
            }
            budget.spend(cost)?;
            for other in demand.graph().neighbours(node) {
                if self.is_link(node, other) {
                    continue;
                }
                let lack = self.lack(demand, other);
                if lack > 0 {
                    // A path that returns to the root gives it two links, so it must lack both.
                    let has_room = other != root || lack == 2;
                    if has_room && self.swap_along(root, node, other) {
                        return Ok(Augmenting::Done);
                    }
                    budget.spend(4)?;
                    outcome = Augmenting::Unsure;
                }
                for partner in self.links[other as usize] {
                    if partner != NO_NODE && !self.is_freed(partner) && may_free(partner) {
                        self.free(partner, other, node);
                    }
                }
            }
        }
        Ok(outcome)
    }

    fn begin_search(&mut self, root: Node) {
        if self.stamp == u32::MAX - 1 {
            self.freed.fill(Freed::default());
            self.stamp = 0;
        }
        self.stamp += 2;
        self.freed[root as usize] = Freed { stamp: self.stamp, by: NO_NODE };
        self.queue.clear();
        self.queue.push(root);
    }

    #[inline]
    fn is_freed(&self, node: Node) -> bool {
        self.freed[node as usize].stamp >= self.stamp
    }

    /// Queues `node`, which would lose its link to `partner` if `partner` were linked to `by`.
    #[inline]
    fn free(&mut self, node: Node, partner: Node, by: Node) {
        let is_second_link = self.links[node as usize][0] != partner;
        self.freed[node as usize] = Freed { stamp: self.stamp + u32::from(is_second_link), by };
        self.queue.push(node);
    }

    /// Swaps the edges of the walk from `root` through `last_freed` to `target`. Returns `false`, and
    /// changes nothing, if the walk uses an edge twice.
    fn swap_along(&mut self, root: Node, last_freed: Node, target: Node) -> bool {
        let edge = |a: Node, b: Node| [a.min(b), a.max(b)];
        let mut walk = std::mem::take(&mut self.walk);
        walk.clear();
        walk.push(Swap::Link(edge(last_freed, target)));
        let mut node = last_freed;
        while node != root {
            let Freed { stamp, by } = self.freed[node as usize];
            let partner = self.links[node as usize][(stamp - self.stamp) as usize];
            walk.push(Swap::Unlink(edge(node, partner)));
            walk.push(Swap::Link(edge(by, partner)));
            node = by;
        }
        let is_path = is_path(&mut walk);
        if is_path {
            for &swap in &walk {
                match swap {
                    Swap::Unlink([a, b]) => self.unlink(a, b),
                    Swap::Link([a, b]) => self.link(a, b),
                }
            }
        }
        self.walk = walk;
        is_path
    }
}

/// A neighbour's priority in the greedy cover: by a random number, and then by its index. Higher indices
/// lie beside the finished rows, and so have the fewest chances left.
///
/// Both keys are packed into one word, so that comparing two ranks needs no branch.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Rank(u64);

impl Rank {
    const NONE: Self = Self(0);

    fn of(node: Node, luck: u32) -> Self {
        Self((u64::from(luck) + 1) << 32 | u64::from(node))
    }

    fn node(self) -> Option<Node> {
        (self != Self::NONE).then_some(self.0 as Node)
    }
}

/// The highest rank so far, and the second highest.
#[derive(Default)]
struct BestTwo([Rank; 2]);

impl BestTwo {
    #[inline]
    fn offer(&mut self, Rank(rank): Rank) {
        let [Rank(first), Rank(second)] = self.0;
        self.0 = [Rank(first.max(rank)), Rank(second.max(first.min(rank)))];
    }
}
