//! When to give up.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// The work stopped early. That says nothing about whether a tour exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GaveUp;

/// How long a question may take. It serves one thread, and its time runs from when it is made.
///
/// Work is counted, and the clock only ever stops it and never steers it. So within one release, a
/// question that is answered always gets the same answer.
#[derive(Debug)]
pub struct Budget {
    deadline: Option<Instant>,
    pub(crate) remote: Arc<Remote>,
    /// In units of about one look at a square.
    spent: Cell<u64>,
    allowance: Cell<u64>,
    next_poll: Cell<u64>,
}

/// What another thread can see of the work, and its way to stop it.
#[derive(Debug, Default)]
pub struct Remote {
    pub spent: AtomicU64,
    pub cancelled: AtomicBool,
}

/// Under a millisecond of work.
const POLL_EVERY: u64 = 8192;

impl Budget {
    /// A budget that runs out after this time.
    pub fn new(timeout: Duration) -> Self {
        Self::until(Instant::now().checked_add(timeout))
    }

    /// A budget that never runs out.
    pub fn unlimited() -> Self {
        Self::until(None)
    }

    pub(crate) fn until(deadline: Option<Instant>) -> Self {
        let (remote, spent) = Default::default();
        Self { deadline, remote, spent, allowance: u64::MAX.into(), next_poll: POLL_EVERY.into() }
    }

    /// Every loop that can run long calls this.
    #[inline]
    pub(crate) fn spend(&self, work: usize) -> Result<(), GaveUp> {
        self.spent.set(self.spent.get() + work as u64);
        if self.spent.get() <= self.next_poll.get() { Ok(()) } else { self.poll() }
    }

    pub(crate) fn spent(&self) -> u64 {
        self.spent.get()
    }

    #[cold]
    fn poll(&self) -> Result<(), GaveUp> {
        self.remote.spent.store(self.spent(), Relaxed);
        let late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if late || self.remote.cancelled.load(Relaxed) || self.spent() > self.allowance.get() {
            return Err(GaveUp);
        }
        self.next_poll.set(self.allowance.get().min(self.spent() + POLL_EVERY));
        Ok(())
    }

    /// Lets `job` do so much work and no more. `None` says that it needed more.
    pub(crate) fn within<T, E: From<GaveUp>>(
        &self,
        work: u64,
        job: impl FnOnce() -> Result<T, E>,
    ) -> Result<Option<T>, E> {
        let (outer, end) = (self.allowance.get(), self.spent().saturating_add(work));
        self.allowance.set(outer.min(end));
        self.next_poll.set(self.next_poll.get().min(end));
        let result = job();
        self.allowance.set(outer);
        match result {
            Err(_) if self.spent() > end => Ok(self.poll().map(|()| None)?),
            result => result.map(Some),
        }
    }
}
