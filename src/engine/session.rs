//! All that one connection keeps between statements.

use std::any::{Any, TypeId};
use std::cell::{Cell, RefCell};
use std::path::Path;
use std::sync::{Arc, LazyLock};

use rayon::{ThreadPool, ThreadPoolBuilder};
use rustc_hash::FxHashMap;

use super::Options;
use super::domain::Resource;
use super::names::Names;
use super::run;
use super::script::{Levels, Texts};
use crate::error::{Result, error};
use crate::evaluators::Registry;
use crate::store::{Access, Store};
use crate::value::Record;

/// Evaluators recurse through grammars and formulas, so give them what a main thread has.
const WORKER_STACK: usize = 8 << 20;

pub struct Session {
    pub store: Store,
    pub options: Options,
    pub registry: RefCell<Arc<Registry>>,
    /// The `$.` values that outlast a run.
    pub context: RefCell<Record>,
    pub names: RefCell<Names>,
    pub texts: RefCell<Texts>,
    pub levels: Levels,
    pub slots: Slots,
    /// Whether a statement is under way, and so whoever calls is an evaluator or a listener.
    pub is_running: Cell<bool>,
    /// The threads of [`Options::threads`], if that asks for several.
    own_threads: Option<Arc<ThreadPool>>,
}

impl Session {
    pub fn open(path: Option<&Path>, options: Options) -> Result<Self> {
        let own_threads =
            options.threads.filter(|count| *count > 1).map(thread_pool).transpose()?;
        let session = Self::with_threads(path, options, own_threads.map(Arc::new))?;
        if let Some(seed) = session.options.seed.filter(|_| !session.options.read_only) {
            session.store.atomically(Access::Write, || session.store.set_seed(seed))?;
        }
        Ok(session)
    }

    /// Another connection to `path`, with this one's evaluators, context, world and threads.
    pub fn sibling(&self, path: &Path) -> Result<Self> {
        let sibling =
            Self::with_threads(Some(path), self.options.clone(), self.own_threads.clone())?;
        sibling.registry.replace(Arc::clone(&self.registry.borrow()));
        sibling.context.replace(self.context.borrow().clone());
        super::tactics::inherit(&self.slots, &sibling.slots);
        Ok(sibling)
    }

    fn with_threads(
        path: Option<&Path>,
        options: Options,
        own_threads: Option<Arc<ThreadPool>>,
    ) -> Result<Self> {
        let mut store = Store::open(path, options.read_only, options.lock_wait)?;
        let registry = Registry::built_in();
        run::install(&mut store.connection, &registry)?;
        Ok(Self {
            store,
            options,
            registry: RefCell::new(registry),
            context: RefCell::default(),
            names: RefCell::default(),
            texts: RefCell::default(),
            levels: Levels::default(),
            slots: Slots::default(),
            is_running: Cell::new(false),
            own_threads,
        })
    }

    /// The threads to share work among, unless it is all to stay on the calling one.
    pub fn threads(&self) -> Option<&ThreadPool> {
        static ONE_A_CORE: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
            let cores = std::thread::available_parallelism().ok()?.get();
            (cores > 1).then(|| thread_pool(cores).ok())?
        });
        match self.options.threads {
            Some(_) => self.own_threads.as_deref(),
            None => ONE_A_CORE.as_ref(),
        }
    }
}

thread_local! {
    /// The address of the session that this thread is calling evaluators for, if it is a worker.
    static EMPLOYER: Cell<usize> = const { Cell::new(0) };
}

/// Runs `work` on a worker thread, for the session at `address`.
pub fn work_for<T>(address: usize, work: impl FnOnce() -> T) -> T {
    let outer = EMPLOYER.replace(address);
    let result = work();
    EMPLOYER.set(outer);
    result
}

/// Whether that session is waiting for this thread, which must then not wait for it.
pub fn is_working_for(address: usize) -> bool {
    EMPLOYER.get() == address
}

impl Drop for Session {
    fn drop(&mut self) {
        self.store.fold_before_closing();
    }
}

fn thread_pool(count: usize) -> Result<ThreadPool> {
    const MAX_THREADS: usize = 1024;
    if count > MAX_THREADS {
        return Err(error!(Limit, "at most {MAX_THREADS} threads can be used"));
    }
    let builder = ThreadPoolBuilder::new().num_threads(count).stack_size(WORKER_STACK);
    let named = builder.thread_name(|number| format!("voxyard {number}"));
    named.build().map_err(|cause| error!(Io, "cannot start {count} threads: {cause}"))
}

/// One value of each type, in which a domain keeps what it likes for the life of a connection.
#[derive(Default)]
pub struct Slots(RefCell<FxHashMap<TypeId, Resource>>);

impl Slots {
    pub fn get<T: Any + Default + Send + Sync>(&self) -> Arc<T> {
        let mut slots = self.0.borrow_mut();
        let slot = slots.entry(TypeId::of::<T>()).or_insert_with(|| Arc::new(T::default()));
        Arc::clone(slot).downcast().expect("a slot holds the type that it is filed under")
    }
}
