//! A priority queue, with a memory limit, of the subproblems that are still to be examined.

use std::collections::BTreeMap;

use super::subproblem::Subproblem;

/// Past this size, the subproblems with the lowest bounds are dropped. The final bound still includes
/// theirs.
const MAX_BYTES: usize = 16 << 20;

#[derive(Default)]
pub struct Waiting {
    /// Keyed by bound and then by order of arrival, so the last entry is the newest with the highest bound.
    subproblems: BTreeMap<(usize, u64), Subproblem>,
    added: u64,
    bytes: usize,
    /// The highest bound of any subproblem that was dropped to save memory.
    dropped_bound: usize,
}

impl Waiting {
    /// Queues a subproblem that has no path longer than `bound`.
    pub fn add(&mut self, bound: usize, subproblem: Subproblem) {
        self.added += 1;
        self.bytes += subproblem.bytes();
        self.subproblems.insert((bound, self.added), subproblem);
        while self.bytes > MAX_BYTES
            && let Some(((bound, _), worst)) = self.subproblems.pop_first()
        {
            self.bytes -= worst.bytes();
            self.dropped_bound = self.dropped_bound.max(bound);
        }
    }

    /// Removes and returns the subproblem with the highest bound, along with that bound.
    pub fn take_best(&mut self) -> Option<(usize, Subproblem)> {
        let ((bound, _), best) = self.subproblems.pop_last()?;
        self.bytes -= best.bytes();
        Some((bound, best))
    }

    /// Returns a length that no path exceeds in any subproblem that is queued or was dropped.
    pub fn bound(&self) -> usize {
        let best = self.subproblems.last_key_value().map_or(0, |(&(bound, _), _)| bound);
        best.max(self.dropped_bound)
    }
}
