//! Merges a path and cycles into one, and gives up a few squares where it must.
//!
//! Call the path and each cycle a *loop*. Two loops become one if two [bridges](super::bridges) join them, a–c
//! and b–d: the stretch from a to b is cut out of one, and that from c to d out of the other. The squares inside
//! those stretches, `x` and `y` here, are the *loss*. The merges with the least loss are made first.
//!
//! ```text
//! a = x = b              a       b
//! |       |   becomes    ‖       ‖
//! c = y = d              c       d
//! ```

use super::bridges::{Bridge, Trees};
use crate::library::budget::{Budget, GaveUp};
use crate::library::solve::cover::Cover;
use crate::library::solve::graph::{Graph, Node};
use crate::library::solve::union_find::UnionFind;

/// The most squares that one merge may lose, in each round.
const LOSSES: [usize; 9] = [0, 1, 2, 4, 8, 16, 32, 64, 128];

/// Merges the cover's loops, for at most `work`. Returns the squares of the path from `source`, or with no
/// source those of the largest cycle. No square may have just one link.
pub fn merged(
    graph: &Graph,
    cover: Cover,
    source: Option<Node>,
    work: u64,
    budget: &Budget,
) -> Result<Vec<Node>, GaveUp> {
    if source.is_some_and(|source| !cover.is_linked(source)) {
        return Ok(Vec::new());
    }
    let mut loops = Loops::new(graph, cover, budget)?;
    budget.within(work, || {
        for most_lost in LOSSES {
            while loops.merge_all(most_lost)? {}
        }
        Ok::<_, GaveUp>(())
    })?;
    let first = source.unwrap_or_else(|| loops.in_largest());
    let Some(&second) = loops.cover.links(first).first() else { return Ok(Vec::new()) };
    let nodes = [first].into_iter().chain(loops.cover.walk(first, second));
    Ok(nodes.filter(|&node| !graph.is_hub(node)).collect())
}

struct Loops<'a> {
    graph: &'a Graph,
    cover: Cover,
    /// For each linked node, the number of a loop that it was merged from.
    numbers: Vec<u32>,
    /// Which of the numbered loops are one by now.
    merges: UnionFind,
    /// For each root in `merges`, the nodes of its loop.
    sizes: Vec<usize>,
    budget: &'a Budget,
}

/// A stretch of a loop, from one node to another.
#[derive(Clone, Copy)]
struct Stretch {
    from: Node,
    /// The node after `from`, which gives the direction.
    second: Node,
    to: Node,
    /// How many nodes lie between `from` and `to`.
    inside: usize,
}

/// The stretches to cut out of two loops, and the bridges that then join their ends.
#[derive(Clone, Copy)]
struct Merge {
    stretches: [Stretch; 2],
    bridges: [Bridge; 2],
}

impl Merge {
    fn loss(&self) -> usize {
        self.stretches[0].inside + self.stretches[1].inside
    }
}

impl<'a> Loops<'a> {
    fn new(graph: &'a Graph, cover: Cover, budget: &'a Budget) -> Result<Self, GaveUp> {
        const NONE: u32 = u32::MAX;
        let mut numbers = vec![NONE; graph.table_len()];
        let mut sizes = Vec::new();
        // The hubs come first, since the path must be walked from an end.
        for &first in graph.nodes.iter().rev() {
            if numbers[first as usize] == NONE
                && let Some(&second) = cover.links(first).first()
            {
                let mut size = 0;
                for node in [first].into_iter().chain(cover.walk(first, second)) {
                    budget.spend(1)?;
                    numbers[node as usize] = sizes.len() as u32;
                    size += 1;
                }
                sizes.push(size);
            }
        }
        Ok(Self { graph, cover, numbers, merges: UnionFind::new(sizes.len()), sizes, budget })
    }

    /// Returns the number that stands for the loop of a linked node.
    fn loop_of(&mut self, node: Node) -> u32 {
        self.merges.root(self.numbers[node as usize])
    }

    fn size(&mut self, node: Node) -> usize {
        if !self.cover.is_linked(node) {
            return 0;
        }
        let number = self.loop_of(node);
        self.sizes[number as usize]
    }

    /// Returns a node of the largest loop, or any node if there is no loop.
    fn in_largest(&mut self) -> Node {
        let nodes = self.graph.nodes.iter().copied();
        nodes.max_by_key(|&node| self.size(node)).expect("a part has a square")
    }

    /// Makes every merge that loses at most `most_lost` squares, and says whether there was any.
    fn merge_all(&mut self, most_lost: usize) -> Result<bool, GaveUp> {
        let trees = Trees::new(self.graph, &self.cover, self.budget)?;
        let mut has_merged = false;
        for &a in &self.graph.nodes {
            self.budget.spend(1)?;
            // A merge is found from both its loops, so a loop with most of the squares need not look.
            if (1..=self.graph.nodes.len() / 2).contains(&self.size(a))
                && let Some(merge) = self.best_merge(a, most_lost, &trees)?
            {
                self.apply(merge, &trees);
                has_merged = true;
            }
        }
        Ok(has_merged)
    }

    /// Returns the merge with the least loss that has a bridge from `a`.
    fn best_merge(
        &mut self,
        a: Node,
        most_lost: usize,
        trees: &Trees,
    ) -> Result<Option<Merge>, GaveUp> {
        let mut firsts = trees.bridges(a, self.graph, &self.cover, self.budget)?;
        firsts.retain(|first| self.loop_of(first.to) != self.loop_of(a));
        if firsts.is_empty() {
            return Ok(None);
        }
        let mut seconds = Vec::new();
        for ours in self.stretches(a, most_lost) {
            let bridges = trees.bridges(ours.to, self.graph, &self.cover, self.budget)?;
            seconds.extend(bridges.into_iter().map(|second| (ours, second)));
        }
        seconds.retain(|(_, second)| self.loop_of(second.to) != self.loop_of(a));

        let mut best: Option<Merge> = None;
        for first in firsts {
            // A merge that loses more than the smaller loop has would make nothing longer.
            let most_lost = most_lost.min(self.size(a)).min(self.size(first.to));
            for theirs in self.stretches(first.to, most_lost) {
                self.budget.spend(1 + seconds.len() / 8)?;
                for &(ours, second) in seconds.iter().filter(|(_, second)| second.to == theirs.to) {
                    let merge = Merge { stretches: [ours, theirs], bridges: [first, second] };
                    if merge.loss() <= most_lost
                        && best.is_none_or(|best| merge.loss() < best.loss())
                    {
                        best = Some(merge);
                    }
                }
            }
        }
        Ok(best)
    }

    /// Iterates over the stretches from `from`, in both directions, with at most `most_inside` nodes inside.
    fn stretches(&self, from: Node, most_inside: usize) -> impl Iterator<Item = Stretch> {
        self.cover.links(from).iter().flat_map(move |&second| {
            let ends = self.cover.walk(from, second).take(most_inside + 1).enumerate();
            ends.map(move |(inside, to)| Stretch { from, second, to, inside })
        })
    }

    fn apply(&mut self, merge: Merge, trees: &Trees) {
        let [a, c] = merge.stretches.map(|stretch| stretch.from);
        let bridges = merge.bridges.map(|bridge| trees.nodes(bridge, &self.cover));
        let gain: usize = bridges.iter().map(|nodes| nodes.len() - 2).sum();
        let size = self.size(a) + self.size(c) + gain - merge.loss();
        self.merges.join(self.numbers[a as usize], self.numbers[c as usize]);
        let number = self.loop_of(a);
        self.sizes[number as usize] = size;

        for stretch in merge.stretches {
            let mut node = stretch.from;
            let rest: Vec<_> =
                self.cover.walk(node, stretch.second).take(stretch.inside + 1).collect();
            for next in rest {
                self.cover.unlink(node, next);
                node = next;
            }
        }
        for &[node, next] in bridges.iter().flat_map(|nodes| nodes.array_windows()) {
            self.cover.link(node, next);
            self.numbers[next as usize] = number;
        }
    }
}
