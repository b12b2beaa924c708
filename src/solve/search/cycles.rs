//! Merges the cycles of a 2-factor into one, by 2-opt moves. This finds most tours, and proves nothing when it fails.

use std::ops::Range;

use super::cover::{Cover, Flood};
use super::random::Random;
use crate::budget::{Budget, GaveUp};
use crate::solve::edges::Edges;
use crate::solve::graph::Node;

const UNLABELLED: u32 = u32::MAX;
/// How far a re-route may look: it should mend one spot, not stir the whole board.
const REROUTE_LIMIT: usize = 2000;

/// The cycles of a complete cover, and which of them have been merged (a union-find forest).
#[derive(Default)]
pub struct Cycles {
    labels: Vec<u32>,
    /// The unfinished nodes, cycle by cycle.
    members: Vec<Node>,
    cycles: Vec<Cycle>,
    /// The root with the most members.
    main: u32,
}

struct Cycle {
    members: Range<u32>,
    parent: u32,
    size: u32,
}

impl Cycles {
    /// Merges what it can, and says whether one cycle is left.
    pub fn merge(
        &mut self,
        edges: &Edges,
        nodes: &[Node],
        cover: &mut Cover,
        budget: &Budget,
    ) -> Result<bool, GaveUp> {
        self.label(edges, nodes, cover, budget)?;
        let mut left = self.cycles.len();
        loop {
            let before = left;
            for cycle in 0..self.cycles.len() as u32 {
                for member in self.cycles[cycle as usize].members.clone() {
                    if self.root(cycle) == self.main {
                        break;
                    }
                    budget.spend(1)?;
                    left -= usize::from(self.switch(edges, cover, self.members[member as usize]));
                }
            }
            if left <= 1 || left == before {
                return Ok(left <= 1);
            }
        }
    }

    fn label(
        &mut self,
        edges: &Edges,
        nodes: &[Node],
        cover: &Cover,
        budget: &Budget,
    ) -> Result<(), GaveUp> {
        self.labels.resize(edges.free.table_len(), UNLABELLED);
        self.members.drain(..).for_each(|node| self.labels[node as usize] = UNLABELLED);
        self.members.reserve(nodes.len());
        self.cycles.clear();
        self.main = 0;
        for &first in nodes {
            let (label, begin) = (self.cycles.len() as u32, self.members.len() as u32);
            let (mut node, mut from) = (first, first);
            while self.labels[node as usize] == UNLABELLED {
                // A path of taken edges is crossed in one go.
                let far_end = edges.far_end(node);
                for end in [node, far_end].into_iter().take(1 + usize::from(far_end != node)) {
                    self.labels[end as usize] = label;
                    self.members.push(end);
                }
                let behind = if far_end == node { from } else { node };
                (node, from) = (cover.onward(far_end, behind), far_end);
            }
            let members = begin..self.members.len() as u32;
            if !members.is_empty() {
                budget.spend(members.len())?;
                self.cycles.push(Cycle { size: members.len() as u32, members, parent: label });
                self.consider_as_main(label);
            }
        }
        Ok(())
    }

    /// If a–b and c–d are links of two cycles, then a–c and b–d in their place make one cycle.
    fn switch(&mut self, edges: &Edges, cover: &mut Cover, a: Node) -> bool {
        let ours = self.root(self.labels[a as usize]);
        for c in edges.free.neighbours(a) {
            let theirs = self.root(self.labels[c as usize]);
            if theirs == ours {
                continue;
            }
            let mut pairs =
                cover.links(a).iter().flat_map(|&b| cover.links(c).iter().map(move |&d| (b, d)));
            if let Some((b, d)) = pairs.find(|&(b, d)| edges.free.joins(b, d)) {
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

    /// Ties each stray cycle to another by a random edge, and mends the cover around it.
    pub fn reroute(
        &mut self,
        edges: &Edges,
        cover: &mut Cover,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<(), GaveUp> {
        for cycle in 0..self.cycles.len() as u32 {
            let ours = self.root(cycle);
            if ours == self.main {
                continue;
            }
            let Range { start, end } = self.cycles[cycle as usize].members;
            let exits = (start..end).flat_map(|member| {
                let a = self.members[member as usize];
                edges.free.neighbours(a).map(move |c| (a, c))
            });
            budget.spend((end - start) as usize)?;
            let leaves = |&(a, c): &_| self.labels[c as usize] != cycle && !cover.has(a, c);
            let Some((a, c)) = random.pick(exits.filter(leaves)) else { continue };
            let [b, d] = [a, c].map(|n| cover.links(n)[random.below(cover.links(n).len())]);
            cover.unlink(a, b);
            cover.unlink(c, d);
            cover.link(a, c);
            if cover.augment(edges, b, |node| node != a && node != c, REROUTE_LIMIT, budget)?
                != Flood::Mended
            {
                cover.unlink(a, c);
                cover.link(a, b);
                cover.link(c, d);
            }
        }
        Ok(())
    }

    /// A random edge out of the smallest cycle that the last merge left. A tour takes some such edge.
    pub fn way_out(&mut self, edges: &Edges, random: &mut Random) -> Option<[Node; 2]> {
        let roots: Vec<_> = (0..self.cycles.len() as u32).map(|cycle| self.root(cycle)).collect();
        let stray = roots.iter().copied().min_by_key(|&root| self.cycles[root as usize].size)?;
        let parts = self.cycles.iter().zip(&roots).filter(|&(_, &root)| root == stray);
        let members = parts
            .flat_map(|(cycle, _)| cycle.members.clone())
            .map(|member| self.members[member as usize]);
        let exits = members.flat_map(|a| edges.free.neighbours(a).map(move |b| [a, b]));
        random.pick(exits.filter(|&[_, b]| roots[self.labels[b as usize] as usize] != stray))
    }

    #[inline]
    fn root(&mut self, mut cycle: u32) -> u32 {
        loop {
            let parent = self.cycles[cycle as usize].parent;
            if parent == cycle {
                return cycle;
            }
            self.cycles[cycle as usize].parent = self.cycles[parent as usize].parent;
            cycle = parent;
        }
    }

    fn unite(&mut self, a: u32, b: u32) {
        let size = |root: u32| self.cycles[root as usize].size;
        let (small, large, total) =
            if size(a) < size(b) { (a, b, size(a) + size(b)) } else { (b, a, size(a) + size(b)) };
        self.cycles[small as usize].parent = large;
        self.cycles[large as usize].size = total;
        self.consider_as_main(large);
    }

    fn consider_as_main(&mut self, root: u32) {
        if self.cycles[root as usize].size > self.cycles[self.main as usize].size {
            self.main = root;
        }
    }
}
