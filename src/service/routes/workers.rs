//! Runs all blocking work, so that quick requests never wait behind long ones.
//!
//! Each job first gets about a millisecond on a pool for quick work. If it needs more, it is a *long
//! solve*: it queues for one of a limited number of workers, and starts again there.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::runtime::{Builder, Runtime};
use tokio::sync::Semaphore;

use super::config::{Config, cores};
use crate::library::budget::{Budget, BudgetHandle, GaveUp};
use crate::service::questions::Problem;

/// The work allowed for a job's first try: about a millisecond. It is counted, not timed, so that a
/// busy machine can't make a quick request look long.
const FIRST_TRY: u64 = 25_000;

/// The largest body that is parsed on the quick pool. It takes about as long as a first try.
const QUICK_BYTES: usize = 512 << 10;

/// How long an idle thread lives. Ending it gives its memory back.
pub const KEEP_ALIVE: Duration = Duration::from_secs(5);

/// Returns the size of tokio's blocking pool: a thread for each worker, and two for each core. Permits
/// limit parsing to one for each core, which leaves the other free to render the chunks of streams.
pub fn threads(config: &Config) -> usize {
    usize::from(config.workers) + 2 * usize::from(cores())
}

pub struct Workers {
    quick: QuickPool,
    /// Permits for parsing large bodies.
    reading: Arc<Semaphore>,
    /// Permits for the long solves that are running.
    running: Arc<Semaphore>,
    /// Permits for the long solves that are running or queued.
    admitted: Arc<Semaphore>,
    workers: usize,
    queue: usize,
}

impl Workers {
    pub fn new(config: &Config) -> Self {
        let workers = config.workers.into();
        let queue = config.queue as usize;
        Self {
            quick: QuickPool::new(),
            reading: Arc::new(Semaphore::new(cores().into())),
            running: Arc::new(Semaphore::new(workers)),
            admitted: Arc::new(Semaphore::new(workers + queue)),
            workers,
            queue,
        }
    }

    /// Runs `job`, which parses a body of length `bytes`. Only a large body waits for other large ones.
    pub async fn read<T: Send + 'static>(
        &self,
        bytes: usize,
        job: impl FnOnce() -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        if bytes <= QUICK_BYTES {
            return self.quick.run(job).await?;
        }
        run(self.reading.clone().acquire_owned().await, job).await?
    }

    /// Tries `job` briefly, and again on a worker if it needs more. Dropping the future stops it.
    pub async fn solve<T: Send + 'static>(
        &self,
        deadline: Instant,
        job: impl Fn(&Budget) -> Result<T, GaveUp> + Send + 'static,
    ) -> Result<Result<T, GaveUp>, Problem> {
        let budget = Budget::until(Some(deadline));
        let _cancel = CancelOnDrop(budget.handle());
        // The closure must own the job and the budget, so it returns them for the second try.
        let first_try = move || (budget.within(FIRST_TRY, || job(&budget)), job, budget);
        let (result, job, budget) = self.quick.run(first_try).await?;
        if let Some(result) = result.transpose() {
            return Ok(result);
        }
        let full = |_| Problem::Overloaded("Every worker is busy, and the queue is full.");
        let admission = self.admitted.clone().try_acquire_owned().map_err(full)?;
        let turn = self.running.clone().acquire_owned().await;
        run((admission, turn), move || job(&budget)).await
    }

    pub fn busy(&self) -> usize {
        self.workers - self.running.available_permits()
    }

    pub fn waiting(&self) -> usize {
        (self.workers + self.queue - self.admitted.available_permits()).saturating_sub(self.busy())
    }
}

/// Runs `job` on the blocking pool. The permits move to its thread, so they are held until it really ends.
async fn run<T: Send + 'static>(
    permits: impl Send + 'static,
    job: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Problem> {
    let with_permits = move || {
        let _held = permits;
        job()
    };
    tokio::task::spawn_blocking(with_permits).await.map_err(|_| Problem::Internal)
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
