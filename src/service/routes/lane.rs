//! A fixed number of workers on the blocking pool, behind a bounded queue.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::library::budget::Threads;
use crate::service::questions::Problem;

pub struct Lane {
    /// A permit for each worker.
    turns: Arc<Semaphore>,
    /// A permit for each job that may run or wait.
    places: Arc<Semaphore>,
    /// How many jobs are running.
    jobs: Arc<AtomicUsize>,
    workers: usize,
    queue: usize,
}

/// A job's place in a lane, which it keeps until it has run.
pub type Place = OwnedSemaphorePermit;

impl Lane {
    pub fn new(workers: usize, queue: usize) -> Self {
        let semaphore = |permits| Arc::new(Semaphore::new(permits));
        Self {
            turns: semaphore(workers),
            places: semaphore(workers + queue),
            jobs: Arc::default(),
            workers,
            queue,
        }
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
        let running = Running::among(self.jobs.clone());
        let with_permits = move || {
            let _held = (place, turn, running);
            job()
        };
        tokio::task::spawn_blocking(with_permits).await.map_err(|_| Problem::Internal)
    }

    /// The threads that a job may use: its share of all the workers, so that it borrows only idle ones.
    pub fn threads(&self) -> Threads {
        Threads::Share { workers: self.workers, jobs: self.jobs.clone() }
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

/// Counts as one running job for as long as it lives.
struct Running(Arc<AtomicUsize>);

impl Running {
    fn among(jobs: Arc<AtomicUsize>) -> Self {
        jobs.fetch_add(1, Relaxed);
        Self(jobs)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::library::Budget;

    #[tokio::test]
    async fn a_job_gets_the_threads_of_idle_workers_only() {
        let lane = Lane::new(4, 0);
        let threads = || {
            let budget = Budget::unlimited().using(lane.threads());
            move || budget.threads()
        };
        let mut waited = Duration::ZERO;
        assert_eq!(lane.run(None, &mut waited, threads()).await.unwrap(), 4);
        let _other = Running::among(lane.jobs.clone());
        assert_eq!(lane.run(None, &mut waited, threads()).await.unwrap(), 2);
    }
}
