//! The bound. A cycle has as many edges as nodes, and at most two at each. So it is no longer than
//! the largest 2-matching, which augmenting paths find.

use super::case::{Case, Edge};
use crate::solve::Node;

enum Flood {
    Mended,
    Refuted,
    /// It found only ways that use an edge twice, round an odd cycle.
    Unsure,
}

/// For each node that a flood has freed: the node before, the edge to link and the one to let go.
type Reached = Vec<Option<(Node, u32, u32)>>;

impl Case {
    /// Makes the links a largest 2-matching, and lowers the bound to it. Returns the work done, or
    /// `None` if no 2-matching has two edges at each required node.
    pub fn link(&mut self) -> Option<usize> {
        let network = self.network.clone();
        let nodes = 0..network.around.len() as Node;
        for node in nodes.clone() {
            for &(edge, _) in &network.around[node as usize] {
                if self.loads[node as usize] > 2 && self.edges[edge as usize] == Edge::Linked {
                    self.set(edge, Edge::Spare);
                }
            }
        }
        let (mut reached, mut queue) = (vec![None; nodes.len()], Vec::new());
        let (mut unsure, mut work) = (0, 0);
        // A required node may take an edge from one that is not. After that, no node loses any.
        for may_take in [true, false] {
            for node in nodes.clone() {
                while self.loads[node as usize] < 2 && (self.required[node as usize] || !may_take) {
                    let kept = queue.len();
                    let flood = self.augment(node, may_take, &mut reached, &mut queue);
                    work += (queue.len() - kept)
                        * if matches!(flood, Flood::Refuted) || network.is_odd.is_some() {
                            1
                        } else {
                            4
                        };
                    // Where a flood was refuted, the next would be too, so its marks stay.
                    if !matches!(flood, Flood::Refuted) {
                        queue.drain(kept..).for_each(|node| reached[node as usize] = None);
                    }
                    match flood {
                        Flood::Mended => continue,
                        Flood::Refuted if may_take => return None,
                        Flood::Unsure if !may_take => {
                            unsure += usize::from(2 - self.loads[node as usize])
                        }
                        _ => {}
                    }
                    break;
                }
            }
        }
        // One more edge would need two lacks that a flood can join.
        let most = (self.loads.iter().map(|&load| usize::from(load)).sum::<usize>() + unsure) / 2;
        self.bound = self.bound.min(most);
        self.bound = self
            .bound
            .saturating_sub(usize::from(network.is_odd == Some(self.bound.is_multiple_of(2))));
        Some(work)
    }

    fn augment(
        &mut self,
        root: Node,
        may_take: bool,
        reached: &mut Reached,
        queue: &mut Vec<Node>,
    ) -> Flood {
        let (network, mut end, mut next) = (self.network.clone(), Flood::Refuted, queue.len());
        if reached[root as usize].is_none() {
            reached[root as usize] = Some((root, 0, 0));
            queue.push(root);
        }
        while let Some(&node) = queue.get(next) {
            next += 1;
            if may_take && !self.required[node as usize] {
                if self.flip(root, node, None, reached) {
                    return Flood::Mended;
                }
                end = Flood::Unsure;
            }
            for &(edge, other) in &network.around[node as usize] {
                if self.edges[edge as usize] != Edge::Spare {
                    continue;
                } else if self.loads[other as usize] < 2 {
                    let has_room = other != root || self.loads[root as usize] == 0;
                    if has_room && self.flip(root, node, Some(edge), reached) {
                        return Flood::Mended;
                    }
                    end = Flood::Unsure;
                }
                for &(link, freed) in &network.around[other as usize] {
                    if self.edges[link as usize] == Edge::Linked
                        && reached[freed as usize].is_none()
                    {
                        reached[freed as usize] = Some((node, edge, link));
                        queue.push(freed);
                    }
                }
            }
        }
        end
    }

    /// Swaps links and spare edges along the way to `node` and `last`, unless it uses one twice.
    fn flip(&mut self, root: Node, mut node: Node, last: Option<u32>, reached: &Reached) -> bool {
        let mut way = Vec::from_iter(last);
        while let Some((before, edge, link)) = reached[node as usize].filter(|_| node != root) {
            way.extend([edge, link]);
            node = before;
        }
        way.sort_unstable();
        let is_path = way.array_windows().all(|[a, b]| a != b);
        for &edge in way.iter().filter(|_| is_path) {
            self.set(edge, if self.is_used(edge) { Edge::Spare } else { Edge::Linked });
        }
        is_path
    }
}
