//! One stage of a sweep: it gives one node its missing edges, which turns a frontier into several
//! *outcomes*.
//!
//! That node is then *passed*. A node is *touched* once it or a neighbour has been passed.

use super::frontier::{Frontier, Slot, Slots};
use super::waypoints::Port;
use crate::library::solve::graph::Node;

pub struct Stage {
    pub node: Node,
    pub port: Port,
    /// How many slots are in use.
    pub breadth: usize,
    /// The nodes that are touched here for the first time.
    pub entering: Frontier,
    /// The node's neighbours that have not been passed.
    pub ahead: Box<[Ahead]>,
    /// The nodes nearby that this stage could leave with too few neighbours.
    pub at_risk: Box<[Risk]>,
    pub joining: Joining,
}

/// Which edges a stage may take.
#[derive(Clone, Copy)]
pub enum Joining {
    /// Any edge that closes no cycle. With `may_close`, set once every node has been touched, also an edge
    /// that closes the complete cycle.
    Freely { may_close: bool },
    /// Any edge that keeps the [waypoints](super::waypoints) in order.
    InOrder { first_stop: Slot },
    /// The same edges as `Freely`, while tracking the parity of a folded board's
    /// [seam](crate::library::solve::seam) crossings.
    OverSeam { may_close: bool },
}

pub struct Ahead {
    pub node: Node,
    pub port: Port,
    /// Whether this move crosses the seam. On a folded board, a neighbour is listed once for each move to
    /// it.
    pub crosses: bool,
}

/// A node that has fewer untouched neighbours than it needs edges, and so depends on the frontier's nodes.
pub struct Risk {
    /// The node's slot as a set, which is empty if the node is not in the frontier.
    pub slot: Slots,
    /// How many edges the node needs if it is not in the frontier, and otherwise 0.
    pub outside_need: u8,
    pub untouched_neighbours: u8,
    pub frontier_neighbours: Slots,
}

/// The edges that a stage took, as indices into [`Stage::ahead`].
pub type Taken = [Option<usize>; 2];

impl Stage {
    /// Returns the slots whose nodes gain no edge in this stage.
    pub fn bystanders(&self) -> Slots {
        let changed = self.ahead.iter().map(|ahead| ahead.port.slot).chain([self.port.slot]);
        Slots::from_iter(changed).others()
    }

    /// Tries every way to give this stage's node the edges that it still needs, and calls `found` with
    /// each.
    #[inline]
    pub fn outcomes(&self, frontier: Frontier, found: impl FnMut(Frontier, Taken)) {
        // Matching outside the loop gives each kind of joining its own compiled loop.
        match self.joining {
            Joining::Freely { may_close } => {
                self.outcomes_by(frontier, found, |frontier, ahead| {
                    frontier.join(self.port.slot, ahead.port.slot, may_close)
                })
            }
            Joining::OverSeam { may_close } => {
                self.outcomes_by(frontier, found, |frontier, ahead| {
                    frontier.join_over_seam(
                        self.port.slot,
                        ahead.port.slot,
                        may_close,
                        ahead.crosses,
                    )
                })
            }
            Joining::InOrder { first_stop } => {
                self.outcomes_by(frontier, found, |frontier, ahead| {
                    frontier.join_in_order(self.port, ahead.port, first_stop)
                })
            }
        }
    }

    #[inline]
    fn outcomes_by(
        &self,
        frontier: Frontier,
        mut found: impl FnMut(Frontier, Taken),
        join: impl Fn(Frontier, &Ahead) -> Option<Frontier>,
    ) {
        let mut offer = |outcome, taken| {
            if self.leaves_enough(outcome) {
                found(outcome, taken);
            }
        };
        let frontier = frontier.with(self.entering);
        let need = frontier.need(self.port.slot);
        if need == 0 {
            offer(frontier, [None, None]);
            return;
        }
        for first in 0..self.ahead.len() {
            let Some(with_one) = join(frontier, &self.ahead[first]) else { continue };
            if need == 1 {
                offer(with_one, [Some(first), None]);
                continue;
            }
            for second in 0..first {
                if let Some(with_two) = join(with_one, &self.ahead[second]) {
                    offer(with_two, [Some(first), Some(second)]);
                }
            }
        }
    }

    /// Says whether each node at risk has as many neighbours with room as it needs edges. This is only
    /// early pruning: an outcome that fails it would be dropped when that node is passed.
    #[inline]
    fn leaves_enough(&self, outcome: Frontier) -> bool {
        let with_room = outcome.with_room();
        let without_edges = outcome.without_edges();
        self.at_risk.iter().all(|risk| {
            let frontier_need =
                u8::from(risk.slot.meets(with_room)) + u8::from(risk.slot.meets(without_edges));
            let available = risk.untouched_neighbours + risk.frontier_neighbours.shared(with_room);
            risk.outside_need + frontier_need <= available
        })
    }
}
