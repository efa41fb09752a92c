//! Running a plan.
//!
//! A [`Run`] is one execution of one [`Program`]. [`execution`] moves [batches](batch) through the
//! stages, [`evaluate`] computes expressions over them, [`calls`] shares the costly ones, and
//! [`bridge`] lets SQL call back into all of that.

mod analysis;
mod answers;
mod batch;
mod branches;
mod bridge;
mod call_cache;
mod calls;
mod candidates;
mod cluster;
mod conversions;
mod draws;
mod evaluate;
mod execution;
mod feeding;
mod filter;
mod join;
mod lookup;
mod mapping;
mod operations;
mod operators;
mod origins;
mod probes;
mod rows_table;
mod sample;
mod sampling;
mod scan;
mod sets;
mod sql;
mod squad_score;
mod stages;
mod temporary;
mod threads;
mod top;

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use rustc_hash::FxHashMap;

pub use analysis::{Analysis, Metrics};
pub use bridge::install;
pub use execution::Sliced;

use super::plan::Program;
use super::session::Task;
use crate::error::{Error, Result, Span, error};
use crate::evaluators::{Resources, Slice};
use crate::store::codec::Handles;
use crate::value::Value;

/// Bytes of stack that running needs at all, and for each level of nesting, when unoptimised.
const BASE_STACK: usize = 192 << 10;
const STACK_PER_LEVEL: usize = 16 << 10;

pub struct Run<'a> {
    pub task: &'a Task<'a>,
    program: &'a Program,
    pub state: State,
    /// When to pause, if the query is being spread over frames.
    pub slice: Option<Slice>,
    /// A result with more rows is refused before its select list is evaluated.
    pub most_rows: usize,
}

/// All of a run that outlasts a pause.
#[derive(Default)]
pub struct State {
    context: Vec<Value>,
    resources: Resources,
    seed: u64,
    handles: Handles,
    calls: RefCell<call_cache::CallCache>,
    /// How many batches are being evaluated, one inside the other.
    depth: Cell<usize>,
    /// How many calls of [`Run::without_pausing`] are under way.
    unpausable: Cell<usize>,
    /// Whether SQLite is storing rows, when only the store's watch may stop it.
    is_storing: Cell<bool>,
    /// The values of one-row statements that read no row, by their address.
    fixed_values: RefCell<FxHashMap<usize, Value>>,
    /// By their number, the nested plans without arguments that have been read, and any rows kept.
    nested_rows: RefCell<FxHashMap<usize, Option<batch::Batch>>>,
    sets: RefCell<FxHashMap<usize, Arc<sets::Set>>>,
    /// By the address of each lookup.
    lookups: RefCell<FxHashMap<usize, lookup::Experience>>,
    /// The first value that each site of a DISTINCT has seen with each sort key.
    distinct_values: RefCell<FxHashMap<(i64, Vec<u8>), Value>>,
    /// The error behind a failure that is on its way out through SQLite.
    failure: RefCell<Option<Error>>,
    pub analysis: Option<Analysis>,
}

/// Why there is no value, for now or for good.
#[derive(Debug)]
pub enum Stop {
    Failed(Error),
    /// The batch's values take too much memory, and it must be evaluated in parts.
    Oversized,
    /// The frame's budget is spent. Asking again goes on from here.
    Paused,
}

pub type Flow<T> = Result<T, Stop>;

impl Stop {
    fn at(self, span: Span) -> Self {
        if let Self::Failed(error) = self { Self::Failed(error.at(span)) } else { self }
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl From<Stop> for Error {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Failed(error) => error,
            Stop::Oversized | Stop::Paused => {
                error!(Interrupted, "the query paused where it cannot go on")
            }
        }
    }
}

impl<'a> Run<'a> {
    /// Reads the context, loads what the evaluators need, and keys the random streams.
    pub fn start(task: &'a Task<'a>, program: &'a Program) -> Result<Self> {
        let info = &program.info;
        let mut state =
            State { context: Vec::with_capacity(info.context.len()), ..State::default() };
        for (path, _) in &info.context {
            state.context.push(task.context_value(path)?);
        }
        for (kind, span) in &info.needs {
            let loaded = task.session.installed.load_resource(&task.for_extension(), *kind);
            let resource = loaded.map_err(|cause| cause.at(*span))?;
            state
                .resources
                .add(resource.expect("an evaluator is left out unless its needs are met"));
        }
        if info.draws > 0 {
            state.seed = task.draw_key()?;
        }
        Ok(Self::resume(task, program, state))
    }

    pub fn resume(task: &'a Task<'a>, program: &'a Program, state: State) -> Self {
        Self { task, program, state, slice: None, most_rows: usize::MAX }
    }

    /// Stops sharing work with other statements.
    pub fn isolate(&mut self) {
        let twins = &self.task.session.installed.isolations;
        twins.iter().for_each(|&twin| self.state.resources.exchange(twin));
    }

    /// Runs `work` where SQL can call back into this run, and with stack enough for its nesting.
    #[inline]
    pub fn enter<T>(&self, work: impl FnOnce() -> T) -> T {
        let stack = BASE_STACK + STACK_PER_LEVEL * self.program.info.depth;
        stacker::maybe_grow(stack, 2 * stack, || bridge::with_current(self, work))
    }

    /// As [`Self::enter`], for SQL that writes.
    pub fn store<T>(&self, work: impl FnOnce() -> T) -> T {
        self.state.is_storing.set(true);
        let result = self.enter(work);
        self.state.is_storing.set(false);
        result
    }

    /// Pauses if the frame's budget is spent.
    fn checkpoint(&self) -> Flow<()> {
        self.task.interrupt.check()?;
        match self.pausing_at() {
            Some(slice) if slice.is_spent() => Err(Stop::Paused),
            _ => Ok(()),
        }
    }

    fn pausing_at(&self) -> Option<&Slice> {
        self.slice.as_ref().filter(|_| self.state.unpausable.get() == 0)
    }

    /// Runs work whose caller has no way to take it up again, as when SQL is waiting for it.
    fn without_pausing<T>(&self, work: impl FnOnce() -> T) -> T {
        self.state.unpausable.update(|depth| depth + 1);
        let result = work();
        self.state.unpausable.update(|depth| depth - 1);
        result
    }
}
