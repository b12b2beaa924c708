//! One limit on all the memory that is held for clients: request bodies, and replies not yet read.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::service::questions::Problem;

pub struct Held {
    /// The unreserved memory, at one permit for each KiB.
    free: Arc<Semaphore>,
    total: usize,
}

/// A reservation of memory, which is released when dropped.
pub type Hold = OwnedSemaphorePermit;

impl Held {
    pub fn new(mib: u32) -> Self {
        let total = mib as usize * 1024;
        Self { free: Arc::new(Semaphore::new(total)), total }
    }

    /// Reserves `bytes`, or fails as overloaded. A request for more than the total reserves the total,
    /// since it could otherwise never be served.
    pub fn hold(&self, bytes: usize) -> Result<Hold, Problem> {
        let kib = bytes.div_ceil(1024).min(self.total).try_into().unwrap_or(u32::MAX);
        let full = |_| Problem::Overloaded("Too much memory is held for other clients.");
        self.free.clone().try_acquire_many_owned(kib).map_err(full)
    }

    pub fn bytes(&self) -> usize {
        (self.total - self.free.available_permits()) * 1024
    }
}
