//! Keeps the waypoints in order during a sweep. See [`frontier`](super::frontier) for slots and mates.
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
    /// Returns how many slots a frontier may use. Slots and stops share the values that an entry can hold.
    pub(super) fn slots_left(&self) -> usize {
        MATES.saturating_sub(self.count).min(SLOTS)
    }
}

/// One end of an edge.
#[derive(Clone, Copy)]
pub struct Port {
    pub slot: Slot,
    /// If the node is a stop, the mate value that stands for that stop.
    pub stop: Option<Slot>,
}

impl Frontier {
    /// Adds an edge, unless a node is full or the stops would be out of order. Mate values from
    /// `first_stop` upwards stand for stops.
    #[inline]
    pub fn join_in_order(self, a: Port, b: Port, first_stop: Slot) -> Option<Self> {
        let (rest, far_a) = self.with_edge_at(a)?;
        let (rest, far_b) = rest.with_edge_at(b)?;
        match (far_a >= first_stop, far_b >= first_stop) {
            (true, true) => (far_a.abs_diff(far_b) == 1).then_some(rest),
            (true, false) => Some(rest.with_mate(far_b, far_a)),
            (false, true) => Some(rest.with_mate(far_a, far_b)),
            // `far_a == b.slot` would close a cycle that misses the stops.
            (false, false) => (far_a != b.slot).then(|| rest.mated(far_a, far_b)),
        }
    }

    /// Gives a node one more edge. Returns the new frontier, and the slot or stop at the far end of its
    /// path.
    #[inline]
    fn with_edge_at(self, port: Port) -> Option<(Self, Slot)> {
        let mate = self.mate(port.slot)?;
        Some(match port.stop {
            // This is the stop's first edge, so the stop stays in the frontier as a loose end for its
            // second.
            Some(stop) if mate == port.slot => (self.with_mate(port.slot, stop), stop),
            _ => (self.cleared(port.slot), mate),
        })
    }
}
