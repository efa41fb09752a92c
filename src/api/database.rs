//! A connection to a database.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::{ReentrantMutex, ReentrantMutexGuard};
use serde::Serialize;

use super::{Options, Query, Script};
use crate::engine::event::{Event, Listener};
use crate::engine::extension::Extension;
use crate::engine::script::{self, Parsed};
use crate::engine::session::{Session, Task};
use crate::engine::{connect, workers};
use crate::error::{Error, Result, Span, error};
use crate::evaluators::{Evaluator, Warnings};
use crate::extensions::Tactics;
use crate::extensions::tactics::{World, glb, use_host_world};
use crate::interrupt::Interrupt;
use crate::language;
use crate::language::ast::Name;
use crate::store::Access;
use crate::value::serde::to_value;
use crate::value::{Record, Rows, Value};

/// A connection to a database.
///
/// Clones share the connection and take turns on it, so a clone can go to another thread. For
/// readers that run at the same time, use [`Database::connect`].
///
/// ```
/// let database = voxyard::Database::in_memory()?;
/// database.execute("CREATE COLLECTION cover; INSERT INTO cover (geometry) VALUES (point(3, 4))")?;
/// let rows = database.execute("SELECT distance(c, point(0, 0)) FROM cover c")?;
/// assert_eq!(rows.deserialize::<f64>()?, [5.0]);
/// # Ok::<(), voxyard::Error>(())
/// ```
#[derive(Clone)]
pub struct Database {
    session: Arc<ReentrantMutex<Session>>,
    interrupt: Interrupt,
}

/// What one call into the database brings with it.
#[derive(Default)]
pub(super) struct Request<'a> {
    pub given: Record,
    pub host_state: Option<&'a dyn Any>,
    pub listener: Option<Listener<'a>>,
    pub forbids_files: bool,
    pub timeout: Option<Duration>,
}

impl Database {
    /// Opens the database file at `path`, and creates it if there is none.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Options::new().open(path)
    }

    /// Opens a new database that lives in memory.
    pub fn in_memory() -> Result<Self> {
        Options::new().in_memory()
    }

    /// Another connection to the same file, which starts with this one's options, evaluators,
    /// context and world. Connections read at the same time, beside one writer.
    ///
    /// A database in memory has only one connection, so there this gives a clone.
    pub fn connect(&self) -> Result<Self> {
        let session = self.idle_session()?;
        session
            .store
            .path()
            .map_or_else(|| Ok(self.clone()), |path| connect::sibling(&session, path).map(Self::of))
    }

    /// Runs statements, and gives the last result set; that is empty if none has one.
    ///
    /// The first statement that fails changes nothing, and ends the script.
    pub fn execute(&self, text: &str) -> Result<Rows> {
        self.prepare(text)?.run(&())
    }

    /// Parses statements that are to be run many times. They are planned when they first run.
    pub fn prepare(&self, text: &str) -> Result<Query> {
        let Script { name, first_line, .. } = Script::new(text);
        let parsed =
            self.serve(Request::default(), |task| Parsed::cached(task, name, text, first_line));
        Ok(Query::new(self.clone(), parsed?))
    }

    /// Runs a script, and tells `listener` of each result, warning and step forward. An error from
    /// the listener ends the script.
    pub fn run_script(
        &self,
        script: Script<'_>,
        listener: impl FnMut(Event<'_>) -> Result<()>,
    ) -> Result<()> {
        let listener = RefCell::new(listener);
        let listener = |event: Event<'_>| listener.borrow_mut()(event);
        let Script { text, name, first_line, context, files, timeout, traced, aside } = script;
        let request = Request {
            given: context?,
            host_state: None,
            listener: Some(&listener),
            forbids_files: !files,
            timeout,
        };
        self.serve(request, |task| {
            let parsed = Parsed::cached(task, name, text, first_line)?;
            let run = || script::run(task, &parsed, traced);
            if aside { task.session.aside(run) } else { run() }
        })
    }

    /// The names after `$.` in a script, in the scripts that it runs, and in the stored definitions.
    /// A value of any other name cannot matter to it, and is probably misspelt. This runs nothing,
    /// and gives none if the script computes the path of another.
    pub fn mentioned_names(&self, script: &Script<'_>) -> Result<Option<BTreeSet<String>>> {
        self.serve(Request { forbids_files: !script.files, ..Request::default() }, |task| {
            task.atomically(Access::Read, |task| {
                script::mentioned_names(task, script.name, script.text)
            })
        })
    }

    /// Sets `$.name` for every later statement on this connection.
    pub fn set(&self, name: &str, value: &(impl Serialize + ?Sized)) -> Result<()> {
        let value = to_value(value)?;
        self.assign(name, |_| Ok(value))
    }

    /// Sets `$.name` to the value of an expression, such as `point(3, 4)`.
    pub fn set_expression(&self, name: &str, expression: &str) -> Result<()> {
        self.assign(name, |task| {
            let value = language::parse_expression(expression)
                .and_then(|expr| Task { text: expression, ..*task }.value(&expr));
            value.map_err(|cause| cause.in_text(&format!("$.{name}"), expression))
        })
    }

    /// Lets queries call `evaluator`, in place of any other of its name.
    ///
    /// An evaluator cannot use the connection that is calling it.
    pub fn register(&self, evaluator: Evaluator) -> Result<()> {
        let session = self.idle_session()?;
        evaluator.check_signature()?;
        if let Some(bound) = &evaluator.lower_bound {
            let registry = session.registry.borrow();
            if registry.find(bound).is_empty() {
                return Err(Error::unknown(
                    "lower bound",
                    bound,
                    registry.iter().map(|known| &known.name),
                ));
            }
        }
        Arc::make_mut(&mut session.registry.borrow_mut()).replace(evaluator);
        session.store.forget_names();
        Ok(())
    }

    /// Makes the game's own [`World`] the one in use, as `USE WORLD` does for a stored one. This
    /// needs the [`Tactics`] extension.
    ///
    /// Nothing about it is remembered between statements, so it may change between them.
    /// Connections made with [`Database::connect`] from now on start with it too.
    pub fn use_world(&self, world: Arc<dyn World>) -> Result<()> {
        let session = self.idle_session()?;
        session.require(Tactics::NAME, "a world")?;
        use_host_world(&session.state, world);
        Ok(())
    }

    /// Stores a level of triangles as the world `name`, in place of any other of that name. Each
    /// triangle gives the places of three `vertices`. This needs the [`Tactics`] extension.
    ///
    /// ```
    /// let database = voxyard::Database::in_memory()?;
    /// let floor = [[0.0, 0.0, 0.0], [0.0, 0.0, 9.0], [9.0, 0.0, 9.0], [9.0, 0.0, 0.0]];
    /// database.create_world("hall", &floor, &[[0, 1, 2], [0, 2, 3]])?;
    /// database.execute("USE WORLD 'hall' WITH {radius: 0.5}")?;
    /// let walk = database.execute("SELECT walkingDistance(point(2, 0, 2), point(5, 0, 6))")?;
    /// assert_eq!(walk.deserialize::<f64>()?, [5.0]);
    /// # Ok::<(), voxyard::Error>(())
    /// ```
    pub fn create_world(
        &self,
        name: &str,
        vertices: &[[f32; 3]],
        triangles: &[[u32; 3]],
    ) -> Result<()> {
        self.idle_session()?.require(Tactics::NAME, "a world")?;
        let level = Value::Blob(glb::write(vertices, triangles)?.into());
        let context = Record::from_iter([("level", level), ("name", name.into())]);
        self.prepare("IMPORT $.level INTO worlds AS $.name")?.run_values(context, &()).map(drop)
    }

    /// Runs `work` in one transaction, which is committed if it succeeds and otherwise rolled back.
    /// Inside another transaction it is a savepoint. Other threads' clones wait until it ends.
    pub fn transaction<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let session = self.idle_session()?;
        let access = if session.settings.read_only { Access::Read } else { Access::Write };
        session.transactions.enclose(&session.store, access, work)
    }

    /// Builds the collections' indexes and folds their logs for about `budget`, and says whether
    /// nothing is left to do. Otherwise a query or a write in mid-play may stop to do that.
    ///
    /// Call it with `Duration::MAX` on a loading screen, or with a frame's spare time in each frame.
    /// It changes no answer. It cannot be called while a transaction is open.
    pub fn maintain(&self, budget: Duration) -> Result<bool> {
        let deadline = Instant::now().checked_add(budget);
        self.serve(Request::default(), |task| {
            let collections = task.atomically(Access::Read, |task| {
                let mut tables = Vec::new();
                for name in task.store.logged_names()? {
                    let relation = task.find_relation(&name)?.filter(|it| it.table.is_collection);
                    tables.extend(relation.map(|relation| Arc::clone(&relation.table)));
                }
                Ok(tables)
            })?;
            task.store.keep_up(&collections, deadline)
        })
    }

    /// The whole database as the bytes of a database file, with its place among the random draws.
    ///
    /// What belongs to the connection is not in them: the `$.` values, the host's evaluators and the
    /// choice of world.
    ///
    /// ```
    /// let database = voxyard::Database::in_memory()?;
    /// database.execute("CREATE COLLECTION loot; INSERT INTO loot (geometry) VALUES (point(3, 4))")?;
    /// let saved = database.save()?;
    /// let roll = database.execute("DELETE FROM loot; SELECT random()")?;
    ///
    /// database.restore(&saved)?;
    /// assert_eq!(database.execute("SELECT id FROM loot")?.len(), 1);
    /// assert_eq!(database.execute("SELECT random()")?, roll);
    /// # Ok::<(), voxyard::Error>(())
    /// ```
    pub fn save(&self) -> Result<Vec<u8>> {
        self.idle_session()?.store.save()
    }

    /// Replaces all that a database in memory holds with what [`Database::save`] gave.
    ///
    /// Prepared queries, evaluators, `$.` values and the choice of world stay. Bytes that are not a
    /// sound database give an error and change nothing.
    pub fn restore(&self, saved: &[u8]) -> Result<()> {
        self.idle_session()?.store.restore(saved)
    }

    /// The database's file, unless it lives in memory.
    pub fn path(&self) -> Option<PathBuf> {
        self.session.lock().store.path().map(Path::to_owned)
    }

    /// The seed of its random draws.
    pub fn seed(&self) -> Result<u64> {
        self.with_task(Access::Read, |task| task.store.seed())
    }

    /// Whether a transaction is open.
    pub fn in_transaction(&self) -> bool {
        self.session.lock().store.in_transaction()
    }

    /// A handle that cancels whatever this connection is running, from any thread.
    #[must_use]
    pub fn interrupt_handle(&self) -> Interrupt {
        self.interrupt.clone()
    }

    pub(super) fn of(session: Session) -> Self {
        Self { session: Arc::new(ReentrantMutex::new(session)), interrupt: Interrupt::new() }
    }

    fn idle_session(&self) -> Result<ReentrantMutexGuard<'_, Session>> {
        let is_awaited = workers::is_acting_for(self.session.data_ptr().addr());
        let session = (!is_awaited).then(|| self.session.lock());
        session.filter(|session| !session.is_running.get()).ok_or_else(|| {
            error!(Invalid, "the connection is in the middle of a statement")
                .with_hint("an evaluator or a listener needs a connection of its own")
        })
    }

    fn assign(&self, name: &str, value: impl FnOnce(&Task<'_>) -> Result<Value>) -> Result<()> {
        let path: Vec<Name> =
            name.split('.').map(|part| Name::new(part, Span::default())).collect();
        self.with_task(Access::Read, |task| task.set_context(&path, value(task)?))
    }

    /// Runs `work` as one statement.
    pub(super) fn with_task<T>(
        &self,
        access: Access,
        work: impl FnOnce(&Task<'_>) -> Result<T>,
    ) -> Result<T> {
        self.serve(Request::default(), |task| task.atomically(access, work))
    }

    pub(super) fn serve<T>(
        &self,
        request: Request<'_>,
        work: impl FnOnce(&Task<'_>) -> Result<T>,
    ) -> Result<T> {
        struct Leave<'a>(&'a Cell<bool>);
        impl Drop for Leave<'_> {
            fn drop(&mut self) {
                self.0.set(false);
            }
        }
        let session = self.idle_session()?;
        session.transactions.ensure_alive(&session.store)?;
        session.is_running.set(true);
        let _leave = Leave(&session.is_running);
        let timeout = [request.timeout, session.settings.timeout].into_iter().flatten().min();
        let task = Task {
            session: &session,
            store: &session.store,
            registry: &session.registry.borrow(),
            interrupt: &self
                .interrupt
                .rearm(timeout.and_then(|timeout| Instant::now().checked_add(timeout))),
            text: "",
            access: Access::Read,
            may_use_files: session.settings.files && !request.forbids_files,
            context: &session.context,
            given: &RefCell::new(request.given),
            host_state: request.host_state,
            listener: request.listener.unwrap_or(&|_| Ok(())),
            warnings: &Warnings::default(),
        };
        let was_in_transaction = session.store.in_transaction();
        task.interrupt.govern(|| work(&task)).map_err(|cause: Error| {
            if !was_in_transaction || session.store.in_transaction() {
                return cause;
            }
            let hints = cause.hint().into_iter().chain(["the transaction that was open has ended"]);
            let hint = hints.collect::<Vec<_>>().join("; ");
            cause.with_hint(hint)
        })
    }
}

impl fmt::Debug for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Database").finish_non_exhaustive()
    }
}
