//! Bounds the length of a subproblem's cycles by its largest *2-matching*: a set of edges with at most two
//! at each node. A cycle is such a set, with as many edges as nodes, so it can't be longer.
//!
//! The matching grows by [augmenting paths](crate::library::solve::augmenting), and its undecided edges are
//! *links*. Linking a node to a neighbour that has two edges makes that neighbour unlink another node. That
//! node is then *freed*, and looks for a link in turn.

use super::subproblem::{Edge, EdgeState, Exit, Subproblem};
use crate::library::solve::Node;
use crate::library::solve::augmenting::{Augmenting, is_path};

/// The factor on the work charged per visited node if the graph has odd cycles, where walks often fail.
const WORK_WITH_ODD_CYCLES: usize = 4;

/// Where an augmenting path may end.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    /// At a node with fewer than two edges, which adds an edge to the matching.
    Room,
    /// At a node with fewer than two edges, or by freeing an optional node, which only moves an edge.
    RoomOrOptionalNode,
}

/// How a search reached a node.
#[derive(Clone, Copy)]
enum Reached {
    AsRoot,
    /// Node `by` would gain `new_link`, whose other end would give up `old_link`, its link to this node.
    Freed {
        by: Node,
        new_link: Edge,
        old_link: Edge,
    },
}

/// The state that the searches for augmenting paths share. A search that proves there is no path leaves its
/// nodes marked, since later searches would fail from those nodes too.
struct Searches {
    reached: Vec<Option<Reached>>,
    queue: Vec<Node>,
    work: usize,
}

impl Subproblem {
    /// Makes the links a largest 2-matching, and lowers the bound to it. Returns the work done, or
    /// `None` if no 2-matching has two edges at each required node.
    pub fn maximise_matching(&mut self) -> Option<usize> {
        let nodes = self.network.nodes();
        self.unlink_surplus();
        let mut searches =
            Searches { reached: vec![None; nodes.len()], queue: Vec::new(), work: 0 };

        // The required nodes may take edges from the others. After that, no node loses any.
        for node in nodes.clone() {
            if self.is_required(node)
                && self.fill(node, Goal::RoomOrOptionalNode, &mut searches)
                    == Augmenting::Impossible
            {
                return None;
            }
        }
        // If a search was unsure, the node's missing edges may exist, so the bound must count them.
        let mut doubtful_room = 0;
        for node in nodes.clone() {
            if self.fill(node, Goal::Room, &mut searches) == Augmenting::Unsure {
                doubtful_room += usize::from(2 - self.load(node));
            }
        }

        let total_load: usize = nodes.map(|node| usize::from(self.load(node))).sum();
        self.bound = self.bound.min((total_load + doubtful_room) / 2);
        if self.network.parity.is_some_and(|parity| parity != self.bound % 2) {
            self.bound = self.bound.saturating_sub(1);
        }
        Some(searches.work)
    }

    /// Removes links from each node that has over two edges in the matching, as taking an edge can cause.
    fn unlink_surplus(&mut self) {
        let network = self.network.clone();
        for node in network.nodes() {
            for exit in network.exits(node) {
                if self.load(node) > 2 && self.state(exit.edge) == EdgeState::Linked {
                    self.set(exit.edge, EdgeState::Spare);
                }
            }
        }
    }

    /// Applies augmenting paths until `node` has two edges. Returns `Done` then, or else why it failed.
    fn fill(&mut self, node: Node, goal: Goal, searches: &mut Searches) -> Augmenting {
        while self.load(node) < 2 {
            let marked_before = searches.queue.len();
            let outcome = self.augment(node, goal, searches);
            let looked_at = searches.queue.len() - marked_before;
            if outcome == Augmenting::Impossible {
                searches.work += looked_at;
                return outcome;
            }
            let is_two_coloured = self.network.parity.is_some();
            searches.work +=
                if is_two_coloured { looked_at } else { WORK_WITH_ODD_CYCLES * looked_at };
            for node in searches.queue.drain(marked_before..) {
                searches.reached[node as usize] = None;
            }
            if outcome == Augmenting::Unsure {
                return outcome;
            }
        }
        Augmenting::Done
    }

    fn augment(&mut self, root: Node, goal: Goal, searches: &mut Searches) -> Augmenting {
        let Searches { reached, queue, .. } = searches;
        let network = self.network.clone();
        let mut outcome = Augmenting::Impossible;
        let mut next = queue.len();
        if reached[root as usize].is_none() {
            reached[root as usize] = Some(Reached::AsRoot);
            queue.push(root);
        }
        while let Some(&node) = queue.get(next) {
            next += 1;
            if goal == Goal::RoomOrOptionalNode && !self.is_required(node) {
                if self.swap_along(node, None, reached) {
                    return Augmenting::Done;
                }
                outcome = Augmenting::Unsure;
            }
            for &Exit { edge, to: other } in network.exits(node) {
                if self.state(edge) != EdgeState::Spare {
                    continue;
                }
                if self.load(other) < 2 {
                    // A path that returns to the root gives it two links, so it must have none yet.
                    let has_room = other != root || self.load(root) == 0;
                    if has_room && self.swap_along(node, Some(edge), reached) {
                        return Augmenting::Done;
                    }
                    outcome = Augmenting::Unsure;
                }
                for link in self.exits_in(other, EdgeState::Linked) {
                    if reached[link.to as usize].is_none() {
                        let freed =
                            Reached::Freed { by: node, new_link: edge, old_link: link.edge };
                        reached[link.to as usize] = Some(freed);
                        queue.push(link.to);
                    }
                }
            }
        }
        outcome
    }

    /// Swaps links and spare edges along the walk from the root to `node`, extended by the edge `last` if
    /// given. Returns `false`, and changes nothing, if the walk uses an edge twice.
    fn swap_along(
        &mut self,
        mut node: Node,
        last: Option<Edge>,
        reached: &[Option<Reached>],
    ) -> bool {
        let mut walk = Vec::from_iter(last);
        while let Some(Reached::Freed { by, new_link, old_link }) = reached[node as usize] {
            walk.extend([new_link, old_link]);
            node = by;
        }
        if !is_path(&mut walk) {
            return false;
        }
        for edge in walk {
            self.set(edge, if self.is_used(edge) { EdgeState::Spare } else { EdgeState::Linked });
        }
        true
    }
}
