//! Merges the cycles of a [cover](crate::library::solve::cover) into one. This finds most tours, and proves nothing when it
//! fails.
//!
//! A *free* edge is one that the search has not decided, and a *link* is a free edge that the cover uses.
//! If a=b and c=d are links of two cycles, and a-c and b-d are free edges, then linking those instead makes
//! one cycle of the two. That is a *2-opt move*:
//!
//! ```text
//! a = b              a   b
//! |   |    becomes   ‖   ‖
//! c = d              c   d
//! ```
//!
//! Cycles that have been merged are a *group*, and any group but the largest is *stray*. The edges that the
//! search has taken form paths that never change, so the nodes inside those paths are left out here.

use std::ops::Range;

use crate::library::budget::{Budget, GaveUp};
use crate::library::solve::Random;
use crate::library::solve::augmenting::Augmenting;
use crate::library::solve::cover::Cover;
use crate::library::solve::edges::Edges;
use crate::library::solve::graph::Node;
use crate::library::solve::union_find::UnionFind;

const NO_CYCLE: u32 = u32::MAX;
/// The most nodes that one re-route may visit, so that it changes only one spot of the board.
const REROUTE_LIMIT: usize = 2000;

/// The numbered cycles that a complete cover had before merging, and the groups that they were merged into.
#[derive(Default)]
pub struct Cycles {
    /// For each unfinished node, its cycle.
    cycle_of: Vec<u32>,
    /// The unfinished nodes, cycle by cycle.
    members: Vec<Node>,
    /// For each cycle, where its nodes are in `members`.
    spans: Vec<Range<usize>>,
    groups: UnionFind,
    /// For the root of each group, its number of members.
    group_sizes: Vec<usize>,
    /// The root of the largest group.
    main: u32,
}

impl Cycles {
    /// Merges the cover's cycles as far as 2-opt moves can, and says whether only one cycle is left.
    pub fn merge(
        &mut self,
        edges: &Edges,
        nodes: &[Node],
        cover: &mut Cover,
        budget: &Budget,
    ) -> Result<bool, GaveUp> {
        self.find_cycles(edges, nodes, cover, budget)?;
        let mut group_count = self.spans.len();
        loop {
            let count_before = group_count;
            for cycle in 0..self.count() {
                for member in self.spans[cycle as usize].clone() {
                    if self.groups.root(cycle) == self.main {
                        break;
                    }
                    budget.spend(1)?;
                    if self.two_opt(edges, cover, self.members[member]) {
                        group_count -= 1;
                    }
                }
            }
            if group_count <= 1 || group_count == count_before {
                return Ok(group_count <= 1);
            }
        }
    }

    fn count(&self) -> u32 {
        self.spans.len() as u32
    }

    fn members_of(&self, cycle: u32) -> impl Iterator<Item = Node> {
        self.members[self.spans[cycle as usize].clone()].iter().copied()
    }

    /// Numbers the cycles, and makes each a group by itself.
    fn find_cycles(
        &mut self,
        edges: &Edges,
        nodes: &[Node],
        cover: &Cover,
        budget: &Budget,
    ) -> Result<(), GaveUp> {
        self.cycle_of.resize(edges.free.table_len(), NO_CYCLE);
        for node in self.members.drain(..) {
            self.cycle_of[node as usize] = NO_CYCLE;
        }
        self.members.reserve(nodes.len());
        self.spans.clear();
        self.group_sizes.clear();
        self.main = 0;
        for &first in nodes {
            if self.cycle_of[first as usize] == NO_CYCLE {
                let size = self.add_cycle(edges, cover, first);
                budget.spend(size)?;
            }
        }
        self.groups.reset(self.spans.len());
        Ok(())
    }

    /// Records the cycle through `first` as a new group, and returns its number of members.
    fn add_cycle(&mut self, edges: &Edges, cover: &Cover, first: Node) -> usize {
        let cycle = self.count();
        let begin = self.members.len();
        let mut node = first;
        // No link leads to the node itself, so the walk may set out either way.
        let mut previous = first;
        while self.cycle_of[node as usize] == NO_CYCLE {
            self.cycle_of[node as usize] = cycle;
            self.members.push(node);
            // A path of taken edges is crossed in one go.
            let far_end = edges.far_end(node);
            if far_end != node {
                self.cycle_of[far_end as usize] = cycle;
                self.members.push(far_end);
                // The far end has only one link, and it can't lead to `node`, so `onward` will pick it.
                previous = node;
            }
            node = cover.onward(far_end, previous);
            previous = far_end;
        }
        let size = self.members.len() - begin;
        self.spans.push(begin..self.members.len());
        self.group_sizes.push(size);
        self.consider_as_main(cycle);
        size
    }

    /// Makes a 2-opt move from `a` to another group, and says whether there was one.
    fn two_opt(&mut self, edges: &Edges, cover: &mut Cover, a: Node) -> bool {
        let ours = self.groups.root(self.cycle_of[a as usize]);
        for c in edges.free.neighbours(a) {
            let theirs = self.groups.root(self.cycle_of[c as usize]);
            if theirs != ours
                && let Some([b, d]) = joined_partners(edges, cover, a, c)
            {
                cover.unlink(a, b);
                cover.unlink(c, d);
                cover.link(a, c);
                cover.link(b, d);
                self.unite(ours, theirs);
                return true;
            }
        }
        false
    }

    /// Links each cycle of a stray group to another cycle by a random edge, and repairs the cover around
    /// that edge. The next merge then has different cycles to work with.
    pub fn reroute(
        &mut self,
        edges: &Edges,
        cover: &mut Cover,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<(), GaveUp> {
        for cycle in 0..self.count() {
            if self.groups.root(cycle) == self.main {
                continue;
            }
            budget.spend(self.spans[cycle as usize].len())?;
            let leaves =
                |&[a, c]: &[Node; 2]| self.cycle_of[c as usize] != cycle && !cover.is_link(a, c);
            let exits = edges.free.edges_at(self.members_of(cycle)).filter(leaves);
            let Some([a, c]) = random.pick(exits) else { continue };
            let b = *random.one_of(cover.links(a));
            let d = *random.one_of(cover.links(c));
            cover.unlink(a, b);
            cover.unlink(c, d);
            cover.link(a, c);
            // Now b and d each lack a link. The augmenting path that repairs this must not undo a–c. A
            // failed search changes nothing, so the old links can simply be put back.
            let may_free = |node| node != a && node != c;
            if cover.augment(edges, b, may_free, REROUTE_LIMIT, budget)? != Augmenting::Done {
                cover.unlink(a, c);
                cover.link(a, b);
                cover.link(c, d);
            }
        }
        Ok(())
    }

    /// Returns a random edge out of the smallest group that the last merge left. Every tour takes such an
    /// edge.
    pub fn way_out(&mut self, edges: &Edges, random: &mut Random) -> Option<[Node; 2]> {
        let group_of: Vec<_> = (0..self.count()).map(|cycle| self.groups.root(cycle)).collect();
        let smallest = *group_of.iter().min_by_key(|&&group| self.group_sizes[group as usize])?;
        let is_inside = |cycle: u32| group_of[cycle as usize] == smallest;
        let cycles = (0..self.count()).filter(|&cycle| is_inside(cycle));
        let members = cycles.flat_map(|cycle| self.members_of(cycle));
        let leaves = |&[_, b]: &[Node; 2]| !is_inside(self.cycle_of[b as usize]);
        random.pick(edges.free.edges_at(members).filter(leaves))
    }

    fn unite(&mut self, a: u32, b: u32) {
        let size = self.group_sizes[a as usize] + self.group_sizes[b as usize];
        self.groups.join(a, b);
        let root = self.groups.root(a);
        self.group_sizes[root as usize] = size;
        self.consider_as_main(root);
    }

    fn consider_as_main(&mut self, root: u32) {
        if self.group_sizes[root as usize] > self.group_sizes[self.main as usize] {
            self.main = root;
        }
    }
}

/// Finds `[b, d]` for a 2-opt move: `b` is linked to `a`, `d` is linked to `c`, and b–d is a free edge.
#[inline]
fn joined_partners(edges: &Edges, cover: &Cover, a: Node, c: Node) -> Option<[Node; 2]> {
    for &b in cover.links(a) {
        for &d in cover.links(c) {
            if edges.free.joins(b, d) {
                return Some([b, d]);
            }
        }
    }
    None
}
