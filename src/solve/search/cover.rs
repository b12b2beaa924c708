//! A 2-factor, or cycle *cover*: two edges at every node, but perhaps in several cycles.
//!
//! A tour is a cover with one cycle, so no cover means no tour. A cover is a perfect 2-matching, and so
//! can be found, and mended after each decision, by augmenting paths.

use super::ROOMY;
use super::random::Random;
use crate::budget::{Budget, GaveUp};
use crate::solve::edges::{Edges, Halt};
use crate::solve::graph::Node;

const NONE: Node = Node::MAX;
const BAND: Node = 8;

/// How a *flood*, the breadth-first search for an augmenting path, ended.
#[derive(PartialEq, Eq)]
pub enum Flood {
    Mended,
    Refuted,
    /// It found only ways that go round an odd cycle and use an edge twice, and a real path may hide
    /// behind those. This never happens on a two-coloured graph.
    Unsure,
}

/// The free edges, called *links*, that make up a cover together with the taken ones.
pub struct Cover {
    /// Filled from the front.
    links: Vec<[Node; 2]>,
    /// For each node, the last flood that freed it (plus 1 if of its second link), and from where.
    reached: Vec<[u32; 2]>,
    flood: u32,
    queue: Vec<Node>,
    /// Room for the edges of an augmenting path, each with whether it becomes a link.
    way: Vec<(bool, Node, Node)>,
    /// The edges' mark when the first guess was made, until the cover is first looked at.
    guessed_at: Option<usize>,
}

impl Cover {
    /// A first guess that leaves few nodes short. With `random`, an irregular one.
    pub fn greedy(
        edges: &Edges,
        mut random: Option<&mut Random>,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        let len = edges.free.table_len();
        let (links, reached) = (vec![[NONE; 2]; len], vec![[0; 2]; len]);
        let mut cover = Self {
            links,
            reached,
            flood: 0,
            queue: Vec::new(),
            way: Vec::new(),
            guessed_at: Some(edges.mark()),
        };
        // Hubs first, and then row by row from the bottom.
        let mut lacks: Vec<u8> = (0..len as Node).map(|node| edges.need(node) as u8).collect();
        for &node in edges.free.nodes.iter().rev() {
            budget.spend(1)?;
            // What a node can't find now it never will, so later ones need not look at it.
            let lack = std::mem::take(&mut lacks[node as usize]);
            if lack == 0 {
                continue;
            }
            // The two highest ranks, each with its node in the low half, or 0 for none. Luck apart,
            // the last squares rank highest: beside the finished rows, they have the fewest chances left.
            let mut best = [0; 2];
            for other in edges.free.neighbours(node) {
                let luck = 1 + random.as_mut().map_or(0, |random| random.below(1 << 30)) as u64;
                let has_room = lacks[other as usize] > 0;
                let rank = (luck << 32 | u64::from(other)) * u64::from(has_room);
                best = [best[0].max(rank), best[1].max(best[0].min(rank))];
            }
            for other in
                best[..lack.into()].iter().filter(|&&rank| rank > 0).map(|&rank| rank as Node)
            {
                lacks[other as usize] -= 1;
                cover.link(node, other);
            }
        }
        Ok(cover)
    }

    #[inline]
    pub fn links(&self, node: Node) -> &[Node] {
        &self.links[node as usize][..self.count(node)]
    }

    /// The link of `node` that does not lead to `from`.
    #[inline]
    pub fn onward(&self, node: Node, from: Node) -> Node {
        let [first, second] = self.links[node as usize];
        if first == from { second } else { first }
    }

    #[inline]
    pub fn has(&self, a: Node, b: Node) -> bool {
        self.links[a as usize].contains(&b)
    }

    #[inline]
    fn count(&self, node: Node) -> usize {
        self.links[node as usize].iter().filter(|&&link| link != NONE).count()
    }

    #[inline]
    pub fn lack(&self, edges: &Edges, node: Node) -> usize {
        edges.need(node).saturating_sub(self.count(node))
    }

    #[inline]
    pub fn link(&mut self, a: Node, b: Node) {
        for (node, other) in [(a, b), (b, a)] {
            let links = &mut self.links[node as usize];
            links[usize::from(links[0] != NONE)] = other;
        }
    }

    #[inline]
    pub fn unlink(&mut self, a: Node, b: Node) {
        for (node, other) in [(a, b), (b, a)] {
            self.links[node as usize] = [self.onward(node, other), NONE];
        }
    }

    /// Lets go of the links that decisions have overruled.
    pub fn prune(&mut self, edges: &Edges, nodes: &[Node]) {
        if self.guessed_at.take() == Some(edges.mark()) {
            return;
        }
        for &node in nodes {
            for other in self.links[node as usize] {
                let surplus = self.count(node) > edges.need(node);
                if other != NONE && (surplus || !edges.free.joins(node, other)) {
                    self.unlink(node, other);
                }
            }
        }
    }

    /// Completes the cover, or proves that there is none. `false` means that it could do neither.
    pub fn complete(
        &mut self,
        edges: &Edges,
        nodes: &[Node],
        budget: &Budget,
    ) -> Result<bool, Halt> {
        let mut complete = true;
        for &node in nodes {
            while self.lack(edges, node) > 0 {
                // The first guess leaves its lacks in its last rows and at the sides, and a flood
                // along those is small.
                let width = edges.free.width;
                let is_near = |other: Node| {
                    other.abs_diff(node) <= BAND * width || (other + BAND) % width < 2 * BAND
                };
                if nodes.len() > ROOMY
                    && self.augment(edges, node, is_near, usize::MAX, budget)? == Flood::Mended
                {
                    continue;
                }
                match self.augment(edges, node, |_| true, usize::MAX, budget)? {
                    Flood::Mended => continue,
                    Flood::Refuted => return Err(Halt::Conflict(node)),
                    Flood::Unsure => complete = false,
                }
                break;
            }
        }
        Ok(complete || self.short(edges, nodes).is_none())
    }

    /// Links `root` to a neighbour, which lets go of another node, which is linked in turn, and
    /// so on up to a node that was short as well. Looks at `limit` nodes at most.
    pub fn augment(
        &mut self,
        edges: &Edges,
        root: Node,
        may_free: impl Fn(Node) -> bool,
        limit: usize,
        budget: &Budget,
    ) -> Result<Flood, GaveUp> {
        if self.flood == u32::MAX - 1 {
            self.reached.fill([0; 2]);
            self.flood = 0;
        }
        self.flood += 2;
        let mut end = Flood::Refuted;
        self.reached[root as usize] = [self.flood, NONE];
        self.queue.clear();
        self.queue.push(root);
        let mut next = 0;
        while let Some(&node) = self.queue.get(next).filter(|_| next < limit) {
            next += 1;
            // A hub may touch half the board, so it waits until the flood has cost as much.
            let cost = edges.free.listing_cost(node);
            if cost > 64 + 8 * next && next < self.queue.len() {
                self.queue.push(node);
                continue;
            }
            budget.spend(cost)?;
            for other in edges.free.neighbours(node) {
                if self.has(node, other) {
                    continue;
                }
                let lack = self.lack(edges, other);
                if lack > usize::from(other == root) && self.flip(root, node, other) {
                    return Ok(Flood::Mended);
                } else if lack > 0 {
                    budget.spend(4)?;
                    end = Flood::Unsure;
                }
                for freed in self.links[other as usize] {
                    if freed != NONE
                        && self.reached[freed as usize][0] < self.flood
                        && may_free(freed)
                    {
                        let which = u32::from(self.links[freed as usize][0] != other);
                        self.reached[freed as usize] = [self.flood + which, node];
                        self.queue.push(freed);
                    }
                }
            }
        }
        Ok(end)
    }

    /// Swaps links and other edges along the flood's way from `root` through `node` to `target`,
    /// unless that way uses an edge twice.
    fn flip(&mut self, root: Node, mut node: Node, target: Node) -> bool {
        let mut way = std::mem::take(&mut self.way);
        way.clear();
        way.push((true, node.min(target), node.max(target)));
        while node != root {
            let [stamp, from] = self.reached[node as usize];
            let partner = self.links[node as usize][(stamp - self.flood) as usize];
            way.push((false, node.min(partner), node.max(partner)));
            way.push((true, from.min(partner), from.max(partner)));
            node = from;
        }
        way.sort_unstable();
        let is_path = way.array_windows().all(|[a, b]| a != b);
        for &(is_new, a, b) in way.iter().filter(|_| is_path) {
            if is_new { self.link(a, b) } else { self.unlink(a, b) }
        }
        self.way = way;
        is_path
    }

    /// A node that is short of links, if any is.
    pub fn short(&self, edges: &Edges, nodes: &[Node]) -> Option<Node> {
        nodes.iter().copied().find(|&node| self.lack(edges, node) > 0)
    }
}
