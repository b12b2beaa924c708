//! When to give up.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// The work stopped early. That says nothing about whether a tour exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GaveUp {
    /// The deadline passed, or the caller left.
    Time,
    /// The allowance of work was used up.
    Work,
    /// A count needed more memory than it may have.
    Memory,
}

/// Counts work in units of about one look at a square, and now and then looks at the clock.
///
/// The clock only ever stops a solve and never steers one, so a puzzle always gets the same tour.
#[derive(Debug)]
pub struct Budget {
    deadline: Option<Instant>,
    cancelled: Arc<AtomicBool>,
    allowance: Cell<u64>,
    spent: Cell<u64>,
    next_poll: Cell<u64>,
}

/// Under a millisecond of work.
const POLL_EVERY: u64 = 8192;

impl Budget {
    pub fn new(deadline: Option<Instant>, cancelled: Arc<AtomicBool>) -> Self {
        let (spent, next_poll) = (Cell::new(0), Cell::new(POLL_EVERY));
        Self { deadline, cancelled, allowance: Cell::new(u64::MAX), spent, next_poll }
    }

    /// Every loop that can run long calls this.
    #[inline]
    pub fn spend(&self, work: usize) -> Result<(), GaveUp> {
        self.spent.set(self.spent.get() + work as u64);
        if self.spent.get() < self.next_poll.get() { Ok(()) } else { self.poll() }
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    #[cold]
    fn poll(&self) -> Result<(), GaveUp> {
        self.next_poll.set(self.spent.get() + POLL_EVERY);
        let late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if late || self.cancelled.load(Ordering::Relaxed) {
            Err(GaveUp::Time)
        } else if self.spent.get() > self.allowance.get() {
            Err(GaveUp::Work)
        } else {
            Ok(())
        }
    }

    /// Lets about this much more work be done, before it gives up with [`GaveUp::Work`].
    pub fn allow(&self, work: u64) {
        self.allowance.set(self.spent.get().saturating_add(work));
    }
}
