//! Work that can stop when a frame's budget is spent, and go on later.

use std::task::Poll;

use parking_lot::{Mutex, MutexGuard};

use crate::error::Result;
use crate::evaluators::Slice;
use crate::interrupt::Interrupt;

/// Nodes that a search takes between two looks at its budget: about ten microseconds.
pub const BURST: usize = 128;

/// How long work may go on.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    pub slice: Option<&'a Slice>,
    pub interrupt: &'a Interrupt,
}

impl<'a> Budget<'a> {
    pub fn unlimited(interrupt: &'a Interrupt) -> Self {
        Self { slice: None, interrupt }
    }

    /// Whether to stop for now. Ask only after making some progress, so that any budget will do.
    pub fn is_due(self) -> Result<bool> {
        self.interrupt.check()?;
        Ok(self.slice.is_some_and(Slice::is_spent))
    }

    /// Takes a shared search, unless another thread has it until the deadline.
    pub fn lock<T>(self, mutex: &Mutex<T>) -> Result<Poll<MutexGuard<'_, T>>> {
        if !matches!(self.slice, Some(Slice::Until(_))) {
            return Ok(Poll::Ready(mutex.lock()));
        }
        loop {
            match mutex.try_lock() {
                Some(guard) => return Ok(Poll::Ready(guard)),
                None if self.is_due()? => return Ok(Poll::Pending),
                None => std::hint::spin_loop(),
            }
        }
    }
}

/// Unwraps a `Result<Poll<T>>`, passing errors and pauses up.
macro_rules! ready {
    ($poll:expr) => {
        match $poll? {
            std::task::Poll::Ready(value) => value,
            std::task::Poll::Pending => return Ok(std::task::Poll::Pending),
        }
    };
}
pub(crate) use ready;

type Step<T> = dyn FnMut(Budget<'_>) -> Result<Poll<T>> + Send;

/// An answer on its way. Making one is quick; the work is done in [`Resumable::resume`].
pub struct Resumable<T>(Box<Step<T>>);

impl<T: 'static> Resumable<T> {
    pub fn new(step: impl FnMut(Budget<'_>) -> Result<Poll<T>> + Send + 'static) -> Self {
        Self(Box::new(step))
    }

    /// A task that cannot pause.
    pub fn at_once(answer: impl Fn() -> T + Send + 'static) -> Self {
        Self::new(move |_| Ok(Poll::Ready(answer())))
    }

    pub fn map<U: 'static>(mut self, f: impl Fn(T) -> U + Send + 'static) -> Resumable<U> {
        Resumable::new(move |budget| Ok(self.resume(budget)?.map(&f)))
    }

    /// Makes some progress, and gives the answer unless the budget ran out first.
    pub fn resume(&mut self, budget: Budget<'_>) -> Result<Poll<T>> {
        (self.0)(budget)
    }

    /// Runs to the end.
    pub fn finish(mut self, interrupt: &Interrupt) -> Result<T> {
        loop {
            if let Poll::Ready(answer) = self.resume(Budget::unlimited(interrupt))? {
                return Ok(answer);
            }
        }
    }
}
