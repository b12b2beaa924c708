//! The subproblems that are still to be examined, in a bounded memory.

use std::collections::BTreeMap;

use super::subproblem::Subproblem;

/// Past this, those that allow the least are dropped, which can only leave the bound higher.
const MAX_BYTES: usize = 16 << 20;

#[derive(Default)]
pub struct Waiting {
    /// By the length that they allow, and then by age, so that the last is the next.
    subproblems: BTreeMap<(usize, u64), Subproblem>,
    added: u64,
    bytes: usize,
    /// The most that any allowed which was dropped for want of room.
    dropped: usize,
}

impl Waiting {
    /// No path of the subproblem is longer than `allowed`.
    pub fn add(&mut self, allowed: usize, subproblem: Subproblem) {
        self.added += 1;
        self.bytes += subproblem.bytes();
        self.subproblems.insert((allowed, self.added), subproblem);
        while self.bytes > MAX_BYTES
            && let Some(((allowed, _), worst)) = self.subproblems.pop_first()
        {
            self.bytes -= worst.bytes();
            self.dropped = self.dropped.max(allowed);
        }
    }

    /// The one that allows the most, with that length.
    pub fn take_best(&mut self) -> Option<(usize, Subproblem)> {
        let ((allowed, _), best) = self.subproblems.pop_last()?;
        self.bytes -= best.bytes();
        Some((allowed, best))
    }

    /// No path of a subproblem that waits or was dropped is longer.
    pub fn bound(&self) -> usize {
        let best = self.subproblems.last_key_value().map_or(0, |(&(allowed, _), _)| allowed);
        best.max(self.dropped)
    }
}
