//! What an extension can reach while a statement runs.

use std::any::{Any, TypeId};
use std::sync::Arc;

use parking_lot::Mutex;

use super::{ExtensionState, Installed, Reads, Relation, Snapshot, StoredDefinition};
use crate::engine::event::{Event, Listener};
use crate::engine::workers::Workers;
use crate::error::{Result, error};
use crate::evaluators::Registry;
use crate::interrupt::Interrupt;
use crate::language::ast::{self, Name};
use crate::store::Store;
use crate::store::table::Table;
use crate::value::{Array, BatchSink, Object, ObjectRef, Rows, Type, Value};

/// The running statement, as an extension sees it. Its transaction is already open, and is undone
/// if the extension returns an error.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub store: &'a Store,
    pub engine: &'a dyn Engine,
    pub state: &'a ExtensionState,
    pub workers: &'a Workers,
    pub interrupt: &'a Interrupt,
    /// The text that the statement's spans lie in.
    pub text: &'a str,
    pub(in crate::engine) installed: &'a Installed,
    pub(in crate::engine) listener: Listener<'a>,
}

/// The language, at an extension's service. No plan, binder or transaction shows through it.
pub trait Engine {
    fn evaluators(&self) -> &Registry;

    /// The value of an expression that reads no row.
    fn value(&self, expr: &ast::Expr) -> Result<Value>;

    /// The value of `$.path`.
    fn context_value(&self, path: &[Name]) -> Result<Value>;

    fn query(&self, query: &ast::Query) -> Result<Rows>;

    /// Runs a query that is stored as text, and that errors call `label`.
    fn query_text(&self, label: &str, text: &str) -> Result<Rows>;

    /// Plans `exprs` over one row of `table`, which they call `alias`.
    fn formula(&self, alias: &str, table: &Arc<Table>, exprs: &[&ast::Expr]) -> Result<Formula>;

    /// Hands `take` the values of `formula` for some `rows` of `columns`, a batch at a time. The
    /// rows are in rising order.
    fn evaluate(
        &self,
        formula: &Formula,
        columns: &[Array],
        rows: &[u32],
        take: &mut BatchSink<'_>,
    ) -> Result<()>;

    /// The table `name`, or an error that suggests another.
    fn relation(&self, name: &Name) -> Result<Arc<Relation>>;

    fn find_relation(&self, name: &str) -> Result<Option<Arc<Relation>>>;

    /// All that `table` holds now in the attached `database`.
    fn attached_table(&self, database: &Name, table: &Name) -> Result<Snapshot>;

    /// Every table and view, in order.
    fn relation_names(&self) -> Result<Vec<String>>;

    /// The columns of a table or a view.
    fn columns_of(&self, name: &str) -> Result<Vec<(String, Type)>>;

    fn ensure_name_is_free(&self, name: &Name) -> Result<()>;

    /// Carries out a CREATE, an ALTER or a DROP.
    fn define(&self, definition: &ast::Definition) -> Result<()>;

    /// What a definition reads, which holds for as long as the schema stays as it is. Fails if the
    /// definition no longer works.
    fn reads(&self, definition: &StoredDefinition) -> Result<Reads>;

    /// Carries out `change`, which drops or replaces the thing called `name`, and warns of each
    /// stored definition that this breaks.
    fn changing(&self, name: &str, change: &dyn Fn() -> Result<()>) -> Result<()>;

    /// Inserts rows whose columns are named as an INSERT would name them.
    fn insert(&self, relation: &Relation, rows: Rows) -> Result<()>;
}

/// Planned expressions, which are good for as long as the schema stays as it is.
pub struct Formula {
    pub types: Vec<Type>,
    pub(in crate::engine) plan: Box<dyn Any + Send + Sync>,
}

/// A value, and the revision of its topic that it was loaded at.
type Cached<T> = Mutex<Option<(Option<i64>, Arc<T>)>>;

impl Context<'_> {
    /// What `load` gives, loaded again only when the store's `topic` has been revised.
    pub fn cached<T: Any + Send + Sync>(
        &self,
        topic: &str,
        load: impl FnOnce() -> Result<T>,
    ) -> Result<Arc<T>> {
        let (cached, revision) = (self.state.get::<Cached<T>>(), self.store.revision(topic)?);
        match &mut *cached.lock() {
            Some((loaded_at, value)) if *loaded_at == revision => Ok(Arc::clone(value)),
            stale => Ok(Arc::clone(&stale.insert((revision, Arc::new(load()?))).1)),
        }
    }

    /// The resource of this type, if some extension offers one.
    pub fn resource<T: Any + Clone>(&self) -> Result<Option<T>> {
        let resource = self.installed.load_resource(self, TypeId::of::<T>())?;
        Ok(resource.and_then(|resource| resource.downcast_ref().cloned()))
    }

    /// The content of an object, which is loaded if need be.
    pub fn object(&self, object: &ObjectRef) -> Result<Arc<dyn Object>> {
        match (object.loaded(), object.id().zip(self.installed.object_loader)) {
            (Some(content), _) => Ok(Arc::clone(content)),
            (None, Some((id, loader))) => loader.content(self, id),
            (None, None) => Err(error!(Invalid, "no installed extension can read {object}")),
        }
    }

    pub fn warn(&self, warning: &str) -> Result<()> {
        (self.listener)(Event::Warning(warning))
    }

    pub fn progress(&self, task: &str, done: u64, total: u64) -> Result<()> {
        (self.listener)(Event::Progress { task, done, total })
    }
}
