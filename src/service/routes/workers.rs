//! Runs all blocking work, so that quick requests never wait behind long ones.
//!
//! A job gets up to three tries, and starts again in each:
//!
//! 1. About a millisecond, on a pool for quick work.
//! 2. Only if every worker is busy: some tens of milliseconds, in the *short* lane.
//! 3. All its time, on a worker of the *long* lane.

use std::time::{Duration, Instant};

use tokio::runtime::{Builder, Runtime};
use tokio::time::timeout_at;

use super::config::{Config, cores};
use super::lane::Lane;
use crate::library::budget::{Budget, BudgetHandle, GaveUp};
use crate::service::questions::Problem;

/// The work allowed for a job's first try. It is counted, not timed, so that a busy machine can't make a
/// quick request look long.
const FIRST_TRY: u64 = 25_000;
/// The work allowed for a job's second try. It is enough to make a level of 8×8.
const SECOND_TRY: u64 = 1_000_000;

/// The largest body that is parsed on the quick pool. It takes about as long as a first try.
const QUICK_BYTES: usize = 512 << 10;

/// How long an idle thread lives. Ending it gives its memory back.
pub const KEEP_ALIVE: Duration = Duration::from_secs(5);

/// Returns the size of tokio's blocking pool: a thread for each worker of the two lanes, and one for each
/// core to write the chunks of streams.
pub fn threads(config: &Config) -> usize {
    2 * usize::from(config.workers) + usize::from(cores())
}

/// When a request began, and how long it has since waited for workers.
pub struct Clock {
    pub began: Instant,
    waited: Duration,
}

impl Clock {
    pub fn start() -> Self {
        Self { began: Instant::now(), waited: Duration::ZERO }
    }
}

pub struct Workers {
    quick: QuickPool,
    /// For second tries, and for parsing large bodies.
    short: Lane,
    pub long: Lane,
}

impl Workers {
    pub fn new(config: &Config) -> Self {
        let lane = || Lane::new(config.workers.into(), config.queue as usize);
        Self { quick: QuickPool::new(), short: lane(), long: lane() }
    }

    /// Runs `job`, which parses a body of length `bytes`.
    pub async fn read<T: Send + 'static>(
        &self,
        bytes: usize,
        clock: &mut Clock,
        job: impl FnOnce() -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        if bytes <= QUICK_BYTES {
            return self.quick.run(job).await?;
        }
        // The limit on held memory already bounds how many bodies can wait.
        self.short.run(None, &mut clock.waited, job).await?
    }

    /// Runs `job` until `limit` after the request began. Dropping the future stops it.
    pub async fn solve<T: Send + 'static>(
        &self,
        Clock { began, mut waited }: Clock,
        limit: Duration,
        job: impl Fn(&Budget) -> Result<T, GaveUp> + Send + 'static,
    ) -> Result<Result<T, GaveUp>, Problem> {
        let deadline = began + limit;
        let budget = Budget::until(Some(deadline)).with_threads(1);
        let _cancel = CancelOnDrop(budget.handle());
        let tries = self.try_in_turn(Task { job, budget }, &mut waited);
        match timeout_at(deadline.into(), tries).await.unwrap_or(Ok(Err(GaveUp))) {
            Ok(Err(GaveUp)) if waited > limit / 2 => {
                Err(Problem::Overloaded("Most of the time went in waiting for busy workers."))
            }
            outcome => outcome,
        }
    }

    async fn try_in_turn<T: Send + 'static>(
        &self,
        task: Task<impl Fn(&Budget) -> Result<T, GaveUp> + Send + 'static>,
        waited: &mut Duration,
    ) -> Result<Result<T, GaveUp>, Problem> {
        let mut tried = self.quick.run(move || task.try_within(FIRST_TRY)).await?;
        if self.long.is_busy()
            && matches!(tried, Tried::NeedsMore(_))
            && let Some(place) = self.short.place()
            && let Tried::NeedsMore(task) = tried
        {
            tried =
                self.short.run(Some(place), waited, move || task.try_within(SECOND_TRY)).await?;
        }
        match tried {
            Tried::Ended(outcome) => Ok(outcome),
            Tried::NeedsMore(Task { job, budget }) => {
                let budget = budget.using(self.long.threads());
                let full = Problem::Overloaded("Every worker is busy, and the queue is full.");
                self.long
                    .run(Some(self.long.place().ok_or(full)?), waited, move || job(&budget))
                    .await
            }
        }
    }
}

/// A job with its budget. They move to the thread of each try together.
struct Task<F> {
    job: F,
    budget: Budget,
}

enum Tried<T, F> {
    Ended(Result<T, GaveUp>),
    NeedsMore(Task<F>),
}

impl<T, F: Fn(&Budget) -> Result<T, GaveUp>> Task<F> {
    fn try_within(self, work: u64) -> Tried<T, F> {
        match self.budget.within(work, || (self.job)(&self.budget)).transpose() {
            Some(outcome) => Tried::Ended(outcome),
            None => Tried::NeedsMore(self),
        }
    }
}

/// A blocking pool with one thread for each core, for work that is sure to be short. Under load its
/// threads never sleep. A larger pool would wake a thread for each request, which costs as much as a
/// solve.
struct QuickPool(Option<Runtime>);

impl QuickPool {
    fn new() -> Self {
        let mut pool = Builder::new_current_thread();
        Self(pool.max_blocking_threads(cores().into()).thread_keep_alive(KEEP_ALIVE).build().ok())
    }

    async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let pool = self.0.as_ref().ok_or(Problem::Internal)?;
        pool.spawn_blocking(job).await.map_err(|_| Problem::Internal)
    }
}

impl Drop for QuickPool {
    /// Shuts down without waiting. A runtime's own drop waits for its threads, which async code must
    /// not do.
    fn drop(&mut self) {
        if let Some(pool) = self.0.take() {
            pool.shutdown_background();
        }
    }
}

/// Cancels a budget when dropped. `spawn_blocking` can't be aborted, so this stops an abandoned
/// request's work.
struct CancelOnDrop(BudgetHandle);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
