//! Limits on time and work, and cancellation. Long computations report their work to a [`Budget`],
//! which tells them when to give up.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// The units of work between two checks of the clock. They take under a millisecond.
const POLL_EVERY: u64 = 8192;

/// The work stopped early. That says nothing about whether a tour exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GaveUp;

/// A limit on how long a computation may take. It is used by one thread, and its time runs from when it
/// is made. Another thread can cancel it through its [`handle`](Self::handle).
///
/// Algorithms make their choices by counted work, and the clock can only stop them. So within one
/// release, a call that finishes always gives the same answer.
#[derive(Debug)]
pub struct Budget {
    deadline: Option<Instant>,
    handle: BudgetHandle,
    threads: Threads,
    /// The work done so far. One unit is about the cost of examining one square.
    spent: Cell<u64>,
    /// What `spent` may reach. Only [`within`](Self::within) lowers it.
    allowance: Cell<u64>,
    /// The value of `spent` beyond which the clock is checked again.
    next_poll: Cell<u64>,
}

/// How many threads a large count may use.
#[derive(Clone, Debug)]
pub enum Threads {
    EveryCore,
    AtMost(usize),
    /// An equal share of `workers` among the `jobs` that are running at the time.
    Share {
        workers: usize,
        jobs: Arc<AtomicUsize>,
    },
}

/// Lets another thread watch a [`Budget`], and cancel it.
///
/// ```
/// use knight_tour::{Budget, Error, Puzzle, count};
///
/// let puzzle = Puzzle::builder(5, 100).build()?;
/// let budget = Budget::unlimited();
/// let handle = budget.handle();
/// let worker = std::thread::spawn(move || count(&puzzle, 512, &budget));
/// handle.cancel();
/// assert_eq!(worker.join().unwrap(), Err(Error::TimedOut));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct BudgetHandle(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    spent: AtomicU64,
    is_cancelled: AtomicBool,
    progress: Mutex<Option<Progress>>,
}

/// How far a long job has come.
#[derive(Clone, Copy, Debug)]
pub enum Progress {
    /// A *sweep*, which counts tours by dynamic programming across the board.
    Sweep { stage: usize, stages: usize, bytes: usize },
    /// The search for the best tour, with the value of the best so far.
    Best { percent: u64, value: u32 },
    /// The filling of a shape with one path, with words for its present step.
    Filling { doing: &'static str },
}

impl BudgetHandle {
    /// Ends the budget, as if its time had run out. A computation that is nearly done may still finish.
    pub fn cancel(&self) {
        self.0.is_cancelled.store(true, Relaxed);
    }

    /// A number that grows with the work done, as a sign of life. Its unit may change in any release.
    pub fn work_done(&self) -> u64 {
        self.0.spent.load(Relaxed)
    }

    pub(crate) fn progress(&self) -> Option<Progress> {
        *self.0.progress.lock().ok()?
    }
}

impl Budget {
    /// A budget that runs out after this time.
    pub fn new(timeout: Duration) -> Self {
        Self::until(Instant::now().checked_add(timeout))
    }

    /// A budget that never runs out.
    pub fn unlimited() -> Self {
        Self::until(None)
    }

    /// Has a large count use at most this many threads, in place of one for each core.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        self.using(Threads::AtMost(threads))
    }

    pub(crate) fn using(self, threads: Threads) -> Self {
        Self { threads, ..self }
    }

    /// Returns how many threads may work just now, the caller's included.
    pub(crate) fn threads(&self) -> usize {
        match &self.threads {
            Threads::EveryCore => std::thread::available_parallelism().map_or(1, usize::from),
            Threads::AtMost(threads) => *threads,
            Threads::Share { workers, jobs } => workers / jobs.load(Relaxed).max(1),
        }
    }

    /// Returns a handle by which another thread can watch or cancel the budget.
    pub fn handle(&self) -> BudgetHandle {
        self.handle.clone()
    }

    pub(crate) fn until(deadline: Option<Instant>) -> Self {
        Self {
            deadline,
            handle: BudgetHandle(Arc::default()),
            threads: Threads::EveryCore,
            spent: Cell::new(0),
            allowance: Cell::new(u64::MAX),
            next_poll: Cell::new(POLL_EVERY),
        }
    }

    /// Records `work` units, and fails if the budget has run out. Every loop that can run long calls
    /// this, often with a count of items times a rough cost for each. Solving methods take turns by
    /// counted work, so changing such a cost may change which tour is found.
    #[inline]
    pub(crate) fn spend(&self, work: usize) -> Result<(), GaveUp> {
        self.spent.set(self.spent() + work as u64);
        if self.spent() <= self.next_poll.get() { Ok(()) } else { self.poll() }
    }

    /// Publishes progress to the budget's handles. `None` means that there is none to tell.
    pub(crate) fn report(&self, reached: Option<Progress>) {
        if let Ok(mut progress) = self.handle.0.progress.lock() {
            *progress = reached;
        }
    }

    pub(crate) fn spent(&self) -> u64 {
        self.spent.get()
    }

    #[cold]
    fn poll(&self) -> Result<(), GaveUp> {
        let shared = &self.handle.0;
        shared.spent.store(self.spent(), Relaxed);
        let is_late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        let is_overspent = self.spent() > self.allowance.get();
        if is_late || is_overspent || shared.is_cancelled.load(Relaxed) {
            return Err(GaveUp);
        }
        self.next_poll.set(self.allowance.get().min(self.spent() + POLL_EVERY));
        Ok(())
    }

    /// Runs `job` with at most `work` more units. Returns `None` if it needed more.
    pub(crate) fn within<T, E: From<GaveUp>>(
        &self,
        work: u64,
        job: impl FnOnce() -> Result<T, E>,
    ) -> Result<Option<T>, E> {
        let outer_allowance = self.allowance.get();
        let end = self.spent().saturating_add(work);
        self.allowance.set(outer_allowance.min(end));
        self.next_poll.set(self.next_poll.get().min(end));
        let result = job();
        self.allowance.set(outer_allowance);

        if result.is_err() && self.spent() > end {
            // The whole budget may have run out as well.
            self.poll()?;
            return Ok(None);
        }
        result.map(Some)
    }
}
