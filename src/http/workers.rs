//! All blocking work runs here, in lanes that keep quick requests from waiting behind long ones.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use tokio::runtime::{Builder, Runtime};
use tokio::sync::Semaphore;

use super::config::{Config, cores};
use super::problem::Problem;
use crate::solve::{Budget, GaveUp, Stop};

/// A few milliseconds of work. It is counted, not timed, so that a busy machine can't make a quick
/// request look long.
const FIRST_TRY: u64 = 100_000;

pub struct Workers {
    /// Parses large bodies.
    reading: Lane,
    /// Gives every solve its first try.
    quick: Lane,
    long: Lane,
    /// The long solves that run, and those that run or wait.
    running: Arc<Semaphore>,
    admitted: Arc<Semaphore>,
    workers: usize,
    queue: usize,
}

impl Workers {
    pub fn new(config: &Config) -> Self {
        let (workers, queue) = (config.workers.into(), config.queue as usize);
        Self {
            reading: Lane::new("reading", cores().into()),
            quick: Lane::new("quick", cores().into()),
            long: Lane::new("long", workers),
            running: Arc::new(Semaphore::new(workers)),
            admitted: Arc::new(Semaphore::new(workers + queue)),
            workers,
            queue,
        }
    }

    pub async fn read<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        self.reading.run(job).await
    }

    /// Tries `job` briefly, and again on a worker if it needs more. Dropping the future stops it.
    pub async fn solve<T: Send + 'static>(
        &self,
        deadline: Instant,
        job: impl Fn(&Budget) -> Result<T, Stop> + Send + 'static,
    ) -> Result<Result<T, Stop>, Problem> {
        let cancel = CancelOnDrop(Arc::default());
        let budget = Budget::new(Some(deadline), cancel.0.clone());
        budget.allow(FIRST_TRY);
        let (result, job, budget) = self.quick.run(move || (job(&budget), job, budget)).await?;
        if !matches!(result, Err(Stop::GaveUp(GaveUp::Work))) {
            return Ok(result);
        }
        budget.allow(u64::MAX);
        let full = |_| Problem::Overloaded("Every worker is busy, and the queue is full.");
        let admission = self.admitted.clone().try_acquire_owned().map_err(full)?;
        let turn = self.running.clone().acquire_owned().await;
        // The permits go with the job, so that they are held for as long as it really runs.
        let with_permits = move || {
            let _permits = (admission, turn);
            job(&budget)
        };
        self.long.run(with_permits).await
    }

    pub fn busy(&self) -> usize {
        self.workers - self.running.available_permits()
    }

    pub fn waiting(&self) -> usize {
        (self.workers + self.queue - self.admitted.available_permits()).saturating_sub(self.busy())
    }
}

/// `spawn_blocking` can't be aborted, so a request that ends early tells its work to stop.
struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// A blocking pool of its own. The allocator keeps freed memory for the thread that used it, so
/// large solves that wandered over a shared pool would leave their peak behind on every thread.
struct Lane(Option<Runtime>);

impl Lane {
    fn new(name: &str, threads: usize) -> Self {
        let mut pool = Builder::new_current_thread();
        Self(pool.max_blocking_threads(threads).thread_name(name).build().ok())
    }

    async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let pool = self.0.as_ref().ok_or(Problem::Internal)?;
        pool.spawn_blocking(job).await.map_err(|_| Problem::Internal)
    }
}

impl Drop for Lane {
    /// Work that outlasts the drain must not hold up the exit.
    fn drop(&mut self) {
        if let Some(pool) = self.0.take() {
            pool.shutdown_background();
        }
    }
}
