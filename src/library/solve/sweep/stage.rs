//! One stage of a sweep: it gives one node its missing edges, which turns a frontier into several
//! *outcomes*.
//!
//! That node is then *passed*. A node is *touched* once it or a neighbour has been passed.

use super::frontier::{Frontier, Needs, Slot, Slots};
use super::waypoints::Port;
use crate::library::solve::graph::Node;

/// The most neighbours that one of a stage's [parts](Stage::parts) chooses from.
const MAX_AHEAD: usize = 8;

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
    /// Whether the node may be left with edges to take, because it has another stage to come.
    pub may_defer: bool,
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

#[derive(Clone, Copy)]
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

/// The edges that a stage takes, as places in [`Stage::ahead`].
#[derive(Clone, Copy)]
pub struct Choice([Option<u16>; 2]);

impl Choice {
    #[inline]
    pub fn places(self) -> impl Iterator<Item = usize> {
        self.0.into_iter().flatten().map(usize::from)
    }
}

impl Stage {
    /// Splits the stage of a node with many neighbours into stages with a few each. The frontiers that must go
    /// through a stage together are exponential in its neighbours, and their scratch space has no other bound.
    pub fn parts(mut self) -> Vec<Self> {
        let mut parts = Vec::new();
        while self.ahead.len() > MAX_AHEAD {
            let (first, rest) = self.ahead.split_at(MAX_AHEAD / 2);
            parts.push(Self {
                entering: std::mem::take(&mut self.entering),
                ahead: first.into(),
                at_risk: Box::default(),
                may_defer: true,
                ..self
            });
            self.ahead = rest.into();
        }
        parts.push(self);
        parts
    }

    /// Returns the slots whose nodes gain no edge in this stage.
    pub fn bystanders(&self) -> Slots {
        let changed = self.ahead.iter().map(|ahead| ahead.port.slot).chain([self.port.slot]);
        Slots::from_iter(changed).others()
    }

    /// Calls `found` with each outcome of a frontier, and the choice that leads to it.
    #[inline]
    pub fn outcomes(&self, frontier: Frontier, mut found: impl FnMut(Frontier, Choice)) {
        let frontier = frontier.with(self.entering);
        self.choices(frontier.needs(), |choice, _| {
            if let Some(outcome) = self.outcome(frontier, choice) {
                found(outcome, choice);
            }
        });
    }

    /// Calls `found` with each way to give this stage's node its missing edges that the `needs` allow, and the
    /// needs that it leaves. The `needs` are those of a frontier with the entering nodes.
    #[inline]
    pub fn choices(&self, needs: Needs, mut found: impl FnMut(Choice, Needs)) {
        let mut offer = |needs, places| {
            if self.leaves_enough(needs) {
                found(Choice(places), needs);
            }
        };
        let joined = |needs: Needs, place: u16| {
            needs
                .with_edge_at(self.ahead[usize::from(place)].port.slot)?
                .with_edge_at(self.port.slot)
        };
        let need = needs.of(Slots::only(self.port.slot));
        if need == 0 || self.may_defer {
            offer(needs, [None, None]);
        }
        if need == 0 {
            return;
        }
        for first in 0..self.ahead.len() as u16 {
            let Some(with_one) = joined(needs, first) else { continue };
            if need == 1 || self.may_defer {
                offer(with_one, [Some(first), None]);
            }
            if need == 1 {
                continue;
            }
            for second in 0..first {
                if let Some(with_two) = joined(with_one, second) {
                    offer(with_two, [Some(first), Some(second)]);
                }
            }
        }
    }

    /// Says whether each node at risk has as many neighbours with room as it needs edges. This is only
    /// early pruning: an outcome that fails it would be dropped when that node is passed.
    #[inline]
    fn leaves_enough(&self, needs: Needs) -> bool {
        self.at_risk.iter().all(|risk| {
            let available = risk.untouched_neighbours + needs.with_room(risk.frontier_neighbours);
            risk.outside_need + needs.of(risk.slot) <= available
        })
    }

    /// Takes a choice's edges in a frontier that has the entering nodes. Returns `None` if that closes a short
    /// cycle, or puts waypoints out of order.
    #[inline(always)]
    pub fn outcome(&self, frontier: Frontier, Choice([first, second]): Choice) -> Option<Frontier> {
        let Some(first) = first else { return Some(frontier) };
        let with_one = self.join(frontier, first)?;
        let Some(second) = second else { return Some(with_one) };
        self.join(with_one, second)
    }

    #[inline(always)]
    fn join(&self, frontier: Frontier, place: u16) -> Option<Frontier> {
        let Ahead { port, crosses, .. } = self.ahead[usize::from(place)];
        match self.joining {
            Joining::Freely { may_close } => frontier.join(self.port.slot, port.slot, may_close),
            Joining::OverSeam { may_close } => {
                frontier.join_over_seam(self.port.slot, port.slot, may_close, crosses)
            }
            Joining::InOrder { first_stop } => frontier.join_in_order(self.port, port, first_stop),
        }
    }
}
