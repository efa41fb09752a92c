//! Stopping a statement from another thread, or when its time is up.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use crate::error::{Result, error};

/// A handle that cancels whatever a database is running, from any thread.
#[derive(Clone, Debug)]
pub struct Interrupt {
    raised: Arc<AtomicBool>,
    deadline: Option<Instant>,
}

impl Interrupt {
    /// Cancels the running statement, which fails and changes nothing. Does nothing if none runs.
    pub fn cancel(&self) {
        self.raised.store(true, Ordering::Relaxed);
    }

    pub(crate) fn new() -> Self {
        Self { raised: Arc::default(), deadline: None }
    }

    /// Forgets earlier cancellations and returns the handle that a new run polls.
    pub(crate) fn rearm(&self, deadline: Option<Instant>) -> Self {
        self.raised.store(false, Ordering::Relaxed);
        Self { raised: Arc::clone(&self.raised), deadline }
    }

    /// Fails once the work should stop. Long loops call this every so often.
    pub(crate) fn check(&self) -> Result<()> {
        if self.raised.load(Ordering::Relaxed) {
            return Err(error!(Interrupted, "the statement was cancelled"));
        }
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return Err(error!(Interrupted, "the statement ran past its time limit"));
        }
        Ok(())
    }
}
