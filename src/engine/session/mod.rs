//! What one connection keeps between statements, and what one statement adds to that.

mod names;
mod task;
mod transactions;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use names::NameCache;
pub use names::StoredEvaluator;

pub use task::Task;
use transactions::TransactionStack;

use super::extension::{ExtensionState, Installed};
use super::workers::Workers;
use crate::error::Result;
use crate::evaluators::Registry;
use crate::store::Store;
use crate::value::Record;

/// What a host chooses when it opens a database; see [`Options`](crate::Options).
#[derive(Clone, Debug)]
pub struct Settings {
    pub read_only: bool,
    pub files: bool,
    pub threads: Option<usize>,
    pub seed: Option<u64>,
    pub timeout: Option<Duration>,
    pub lock_wait: Duration,
    pub planning: bool,
}

pub struct Session {
    pub store: Store,
    pub settings: Settings,
    pub registry: RefCell<Arc<Registry>>,
    pub(in crate::engine) installed: Arc<Installed>,
    pub workers: Workers,
    /// The `$.` values that outlast a run.
    pub context: RefCell<Record>,
    /// The paths of the attached databases, with any wildcards, by their names in lower case.
    pub attached: RefCell<BTreeMap<String, PathBuf>>,
    names: RefCell<NameCache>,
    pub transactions: TransactionStack,
    pub state: ExtensionState,
    /// Whether a statement is under way, and so whoever calls is an evaluator or a listener.
    pub is_running: Cell<bool>,
}

impl Session {
    pub(in crate::engine) fn new(
        store: Store,
        settings: Settings,
        registry: Arc<Registry>,
        installed: Arc<Installed>,
        workers: Workers,
    ) -> Self {
        Self {
            store,
            settings,
            registry: RefCell::new(registry),
            installed,
            workers,
            context: RefCell::default(),
            attached: RefCell::default(),
            names: RefCell::default(),
            transactions: TransactionStack::default(),
            state: ExtensionState::default(),
            is_running: Cell::new(false),
        }
    }

    /// Runs `work`, and then puts back the `$.` values and the place among the random draws.
    pub fn aside<T>(&self, work: impl FnOnce() -> T) -> T {
        let (context, draws) = (self.context.borrow().clone(), self.store.read_draws.get());
        let outcome = work();
        self.context.replace(context);
        self.store.read_draws.set(draws);
        outcome
    }

    /// Refuses `what` unless `extension` is installed.
    pub fn require(&self, extension: &str, what: &str) -> Result<()> {
        self.installed.require(extension, what)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.store.fold_before_closing();
    }
}
