//! Waypoints in a sweep.
//!
//! The source, the waypoints and the sink are the *stops*, numbered in that order. A path of the sweep
//! never runs through a stop: each of a stop's edges begins a path of its own. So in place of a mate, the
//! loose end of such a path has the number of the stop that it leads to.
//!
//! Two of those ends may be joined only if their numbers are consecutive. Nothing else needs checking: the
//! source has one edge, so it is joined to stop 1, which then has one left for stop 2, and so on.

use super::frontier::{Frontier, MATES, SLOTS, Slot};

/// What the edges that are already taken say about the stops.
pub struct Stops {
    pub count: usize,
    /// For each direction in which a path may meet the stops, and for each node: the number of the stop
    /// that it is, or that its taken edges lead to.
    pub directions: Vec<Vec<Option<u32>>>,
}

impl Stops {
    /// Stops and slots share the values of a frontier's entry. The slots come first, and may have so many.
    pub(super) fn slots_left(&self) -> usize {
        MATES.saturating_sub(self.count).min(SLOTS)
    }
}

/// One end of an edge.
#[derive(Clone, Copy)]
pub struct Port {
    pub slot: Slot,
    /// If its node is a stop: the mate that stands for that.
    pub stop: Option<Slot>,
}

impl Frontier {
    /// Takes an edge, if both nodes have room and the stops stay in order. Mates from `first_stop` on are
    /// stops.
    #[inline]
    pub fn join_in_order(self, a: Port, b: Port, first_stop: Slot) -> Option<Self> {
        let (rest, far_a) = self.with_edge_at(a)?;
        let (rest, far_b) = rest.with_edge_at(b)?;
        match (far_a >= first_stop, far_b >= first_stop) {
            (true, true) => (far_a.abs_diff(far_b) == 1).then_some(rest),
            (true, false) => Some(rest.leading(far_b, far_a)),
            (false, true) => Some(rest.leading(far_a, far_b)),
            // A cycle without the stops is too short.
            (false, false) => (far_a != b.slot).then(|| rest.mated(far_a, far_b)),
        }
    }

    /// Gives a node one more edge, and says where the path through that edge then leads.
    #[inline]
    fn with_edge_at(self, port: Port) -> Option<(Self, Slot)> {
        let mate = self.mate(port.slot)?;
        Some(match port.stop {
            // It is the stop's first edge, so the stop is left as the loose end of its second.
            Some(stop) if mate == port.slot => (self.leading(port.slot, stop), stop),
            _ => (self.cleared(port.slot), mate),
        })
    }
}
