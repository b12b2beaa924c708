//! All blocking work runs here, so that quick requests never wait behind long ones.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::runtime::{Builder, Runtime};
use tokio::sync::Semaphore;

use super::config::{Config, cores};
use crate::library::budget::{Budget, BudgetHandle, GaveUp};
use crate::service::questions::Problem;

/// About a millisecond of work. It is counted, not timed, so that a busy machine can't make a quick
/// request look long.
const FIRST_TRY: u64 = 25_000;

/// A body of this size is cut into fields in about the time of a first try.
const QUICK_BYTES: usize = 512 << 10;

/// An idle thread ends after so long, which gives its memory back.
pub const KEEP_ALIVE: Duration = Duration::from_secs(5);

/// The size of the blocking pool. Readers and long solves take permits, which leaves a thread for
/// each core to write the chunks of streams.
pub fn threads(config: &Config) -> usize {
    usize::from(config.workers) + 2 * usize::from(cores())
}

pub struct Workers {
    quick: QuickPool,
    /// The large bodies that are being cut into fields.
    reading: Arc<Semaphore>,
    /// The long solves that run.
    running: Arc<Semaphore>,
    /// Those that run or wait.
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

    /// Cuts a body of so many `bytes` into fields. Only a large one waits for other large ones.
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
        // The thread borrows nothing, so it hands the job and the budget back.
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

/// The permits go with the job, so that they are held for as long as it really runs.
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

/// A blocking pool with just one thread a core, for work that is sure to be short. Under load its threads
/// never sleep, where a larger pool would wake another for each request, which costs as much as a solve.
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
    /// By itself a runtime would wait for its threads, which async code must not do.
    fn drop(&mut self) {
        if let Some(pool) = self.0.take() {
            pool.shutdown_background();
        }
    }
}

/// `spawn_blocking` can't be aborted, so a request that ends early tells its work to stop.
struct CancelOnDrop(BudgetHandle);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
