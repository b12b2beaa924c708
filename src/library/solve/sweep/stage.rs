//! The passing of one node, and what it makes of a frontier.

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
    /// Its neighbours that have not been passed.
    pub ahead: Box<[Ahead]>,
    /// The nodes nearby that this stage could leave with too few neighbours.
    pub at_risk: Box<[Risk]>,
    pub joining: Joining,
}

/// Which edges a stage may take.
#[derive(Clone, Copy)]
pub enum Joining {
    /// Any that close no cycle. Once every node has been touched, one that holds them all may be closed.
    Freely { may_close: bool },
    /// Those that keep the [waypoints](super::waypoints) in order.
    InOrder { first_stop: Slot },
    /// As freely, on a folded board, where it matters how often the [seam](crate::library::solve::seam) is crossed.
    OverSeam { may_close: bool },
}

pub struct Ahead {
    pub node: Node,
    pub port: Port,
    /// On a folded board, a neighbour is listed once for each move to it, and some moves cross the seam.
    pub crosses: bool,
}

/// A node whose untouched neighbours are fewer than it needs, so that it depends on the frontier.
pub struct Risk {
    /// Its slot, or none if it is not in the frontier.
    pub slot: Slots,
    /// The edges that it needs if it is not in the frontier, and else 0.
    pub outside_need: u8,
    pub untouched_neighbours: u8,
    pub frontier_neighbours: Slots,
}

/// The edges that a stage took, as places in its `ahead`.
pub type Taken = [Option<usize>; 2];

impl Stage {
    /// The slots whose needs it leaves as they are.
    pub fn bystanders(&self) -> Slots {
        let changed = self.ahead.iter().map(|ahead| ahead.port.slot).chain([self.port.slot]);
        Slots::from_iter(changed).others()
    }

    /// Tries every way to give this stage's node the edges that it still needs.
    #[inline]
    pub fn outcomes(&self, frontier: Frontier, found: impl FnMut(Frontier, Taken)) {
        // Each way to join gets a loop of its own, so that none pays for another.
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

    /// Whether each node at risk has as many neighbours with room as it needs edges. An outcome that
    /// fails this would die when that node is passed, so this only saves carrying it there.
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
