//! One allowance for all the memory that waits on clients: their bodies, and their unread replies.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::service::questions::Problem;

pub struct Held {
    /// A permit is a KiB.
    free: Arc<Semaphore>,
    total: usize,
}

/// A share of the allowance, given back when it is dropped.
pub type Hold = OwnedSemaphorePermit;

impl Held {
    pub fn new(mib: u32) -> Self {
        let total = mib as usize * 1024;
        Self { free: Arc::new(Semaphore::new(total)), total }
    }

    /// A share larger than the whole gets the whole, or it could never be served.
    pub fn hold(&self, bytes: usize) -> Result<Hold, Problem> {
        let kib = bytes.div_ceil(1024).min(self.total).try_into().unwrap_or(u32::MAX);
        let full = |_| Problem::Overloaded("Too much memory is held for other clients.");
        self.free.clone().try_acquire_many_owned(kib).map_err(full)
    }

    pub fn bytes(&self) -> usize {
        (self.total - self.free.available_permits()) * 1024
    }
}
