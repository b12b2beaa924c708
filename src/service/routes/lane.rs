//! A fixed number of workers on the blocking pool, behind a bounded queue.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::service::questions::Problem;

pub struct Lane {
    /// A permit for each worker.
    turns: Arc<Semaphore>,
    /// A permit for each job that may run or wait.
    places: Arc<Semaphore>,
    workers: usize,
    queue: usize,
}

/// A job's place in a lane, which it keeps until it has run.
pub type Place = OwnedSemaphorePermit;

impl Lane {
    pub fn new(workers: usize, queue: usize) -> Self {
        let semaphore = |permits| Arc::new(Semaphore::new(permits));
        Self { turns: semaphore(workers), places: semaphore(workers + queue), workers, queue }
    }

    /// Takes a place, unless the queue is full.
    pub fn place(&self) -> Option<Place> {
        self.places.clone().try_acquire_owned().ok()
    }

    /// Waits for a worker, and runs `job` on it. The wait is added to `waited`, even if it is cut short.
    pub async fn run<T: Send + 'static>(
        &self,
        place: Option<Place>,
        waited: &mut Duration,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let waiting = Stopwatch { began: Instant::now(), total: waited };
        let turn = self.turns.clone().acquire_owned().await;
        drop(waiting);
        // The permits move to the job's thread, so they are held until it really ends.
        let with_permits = move || {
            let _held = (place, turn);
            job()
        };
        tokio::task::spawn_blocking(with_permits).await.map_err(|_| Problem::Internal)
    }

    /// Whether a new job would have to wait.
    pub fn is_busy(&self) -> bool {
        self.running() == self.workers
    }

    pub fn running(&self) -> usize {
        self.workers - self.turns.available_permits()
    }

    pub fn waiting(&self) -> usize {
        (self.workers + self.queue - self.places.available_permits()).saturating_sub(self.running())
    }
}

/// Adds its lifetime to `total`.
struct Stopwatch<'a> {
    began: Instant,
    total: &'a mut Duration,
}

impl Drop for Stopwatch<'_> {
    fn drop(&mut self) {
        *self.total += self.began.elapsed();
    }
}
