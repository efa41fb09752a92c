//! The one registry of evaluators.
//!
//! Each entry gives a name, a signature, a cost, a purity, a help line and an example. The type
//! checker, the planner, the `evaluators` table and the reference page all read it from here.
//! Evaluators are plain functions of values: they never touch SQLite, and may run on any thread.

pub mod basic;
mod call;
mod definition;
mod dynamic;
mod host;
mod slice;
pub mod twins;

use std::sync::Arc;

use rustc_hash::FxHashMap;

pub use call::{Call, Options, Resource, Resources, Warnings};
pub use definition::{
    Accumulator, Body, Cost, Detail, Evaluator, GeneratedRows, Job, Parameter, Purity, Returns,
    Role,
};
pub use dynamic::{BatchCall, RowCall, Signature};
pub use host::{Arguments, Function, Outcome, StatefulFunction};
pub use slice::Slice;

/// The evaluators that a database can call. A name may have several signatures.
#[derive(Clone, Default)]
pub struct Registry {
    in_order: Vec<Arc<Evaluator>>,
    by_name: FxHashMap<String, Vec<Arc<Evaluator>>>,
}

impl Registry {
    /// Adds a host's evaluator in place of every other of its name.
    pub fn replace(&mut self, evaluator: Evaluator) {
        self.in_order.retain(|known| !known.name.eq_ignore_ascii_case(&evaluator.name));
        self.by_name.remove(&evaluator.name.to_ascii_lowercase());
        self.add(Evaluator { from_host: true, ..evaluator });
    }

    pub fn add(&mut self, evaluator: Evaluator) {
        let evaluator = Arc::new(evaluator);
        let signatures = self.by_name.entry(evaluator.name.to_ascii_lowercase()).or_default();
        signatures.push(Arc::clone(&evaluator));
        self.in_order.push(evaluator);
    }

    /// The signatures of `name`, in the order in which a call tries them.
    pub fn find(&self, name: &str) -> &[Arc<Evaluator>] {
        self.by_name.get(&name.to_ascii_lowercase()).map_or(&[], Vec::as_slice)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Arc<Evaluator>> {
        self.in_order.iter()
    }
}
