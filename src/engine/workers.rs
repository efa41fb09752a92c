//! Sharing work between the calling thread and some workers.
//!
//! The caller works too. It then needs no waking when the last item is done, and can store early
//! results, which only it may do, while the workers make later ones.

use std::cell::Cell;
use std::convert::Infallible;
use std::sync::{Arc, LazyLock, mpsc};

use parking_lot::Mutex;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::error::{Result, error};
use crate::interrupt::Interrupt;

const MAX_THREADS: usize = 1024;
/// Evaluators recurse through grammars and formulas, so give them what a main thread has.
const WORKER_STACK: usize = 8 << 20;

/// The threads among which a connection shares its work.
#[derive(Clone)]
pub enum Workers {
    /// One for each core, started when first needed and shared by all such connections.
    OnePerCore,
    Own(Option<Arc<WorkerPool>>),
}

impl Workers {
    pub fn new(threads: Option<usize>) -> Result<Self> {
        let Some(threads) = threads else { return Ok(Self::OnePerCore) };
        Ok(Self::Own(WorkerPool::of(threads)?.map(Arc::new)))
    }

    /// Whether any work can leave the calling thread.
    pub fn are_several(&self) -> bool {
        self.pool().is_some()
    }

    /// The result of `work` for each item, in order.
    pub fn map<T: Send, R: Send>(&self, items: Vec<T>, work: impl Fn(T) -> R + Sync) -> Vec<R> {
        let mut results = Vec::with_capacity(items.len());
        let Ok(()) = self.pipeline(items, work, |result| {
            results.push(result);
            Ok::<_, Infallible>(())
        });
        results
    }

    /// The same, handing each result to `take` on this thread while later ones are being made.
    pub fn pipeline<T: Send, R: Send, E>(
        &self,
        items: Vec<T>,
        work: impl Fn(T) -> R + Sync,
        take: impl FnMut(R) -> Result<(), E>,
    ) -> Result<(), E> {
        match (items.len() > 1).then(|| self.pool()).flatten() {
            Some(pool) => pool.share(items, work, take),
            None => items.into_iter().map(work).try_for_each(take),
        }
    }

    fn pool(&self) -> Option<&WorkerPool> {
        static ONE_PER_CORE: LazyLock<Option<WorkerPool>> = LazyLock::new(|| {
            WorkerPool::of(std::thread::available_parallelism().ok()?.get()).ok()?
        });
        let pool = match self {
            Self::OnePerCore => ONE_PER_CORE.as_ref(),
            Self::Own(pool) => pool.as_deref(),
        };
        pool.filter(|pool| pool.process == std::process::id())
    }
}

/// The threads beside the calling one.
pub struct WorkerPool {
    threads: ThreadPool,
    /// The process that started them. Its forks inherit none, and would wait for them for ever.
    process: u32,
}

impl WorkerPool {
    /// The workers that make `threads` threads with the caller, who needs none to make one.
    fn of(threads: usize) -> Result<Option<Self>> {
        match threads {
            0 | 1 => Ok(None),
            2..=MAX_THREADS => ThreadPoolBuilder::new()
                .num_threads(threads - 1)
                .stack_size(WORKER_STACK)
                .thread_name(|number| format!("voxyard {number}"))
                .build()
                .map(|threads| Some(Self { threads, process: std::process::id() }))
                .map_err(|cause| error!(Io, "cannot start {threads} threads: {cause}")),
            _ => Err(error!(Limit, "at most {MAX_THREADS} threads can be used")),
        }
    }

    /// Does `work` on each item, and hands the results to `take`, in order and on this thread.
    fn share<T: Send, R: Send, E>(
        &self,
        items: Vec<T>,
        work: impl Fn(T) -> R + Sync,
        mut take: impl FnMut(R) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut results: Vec<Option<R>> = items.iter().map(|_| None).collect();
        let waiting = Mutex::new(items.into_iter().enumerate());
        let work_on_next = || {
            let (place, item) = waiting.lock().next()?;
            Some((place, work(item)))
        };
        let ((outbox, inbox), interrupt) = (mpsc::channel(), &Interrupt::governing());
        self.threads.in_place_scope(|scope| {
            for _ in 1..results.len().min(self.threads.current_num_threads() + 1) {
                let (outbox, work_on_next) = (outbox.clone(), &work_on_next);
                scope.spawn(move |_| {
                    let results = std::iter::from_fn(work_on_next);
                    interrupt.govern(|| results.for_each(|done| _ = outbox.send(done)));
                });
            }
            drop(outbox);
            let mut taken = 0;
            // The inbox closes early only if a worker has panicked, which the scope passes on.
            while taken < results.len()
                && let Some((place, result)) =
                    inbox.try_recv().ok().or_else(&work_on_next).or_else(|| inbox.recv().ok())
            {
                results[place] = Some(result);
                while let Some(result) = results.get_mut(taken).and_then(Option::take) {
                    take(result).inspect_err(|_| waiting.lock().by_ref().for_each(drop))?;
                    taken += 1;
                }
            }
            Ok(())
        })
    }
}

thread_local! {
    /// The address of the session that this thread is calling evaluators for.
    static CALLER: Cell<usize> = const { Cell::new(0) };
}

/// Runs `work` for the session at `address`, on whichever thread.
pub fn on_behalf_of<T>(address: usize, work: impl FnOnce() -> T) -> T {
    let outer = CALLER.replace(address);
    let result = work();
    CALLER.set(outer);
    result
}

/// Whether that session is waiting for this thread, which must then not wait for it.
pub fn is_acting_for(address: usize) -> bool {
    CALLER.get() == address
}
