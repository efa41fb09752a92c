//! Prepared statements, run at once or a slice at a time.

use std::any::Any;
use std::cell::Cell;
use std::fmt;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Database;
use super::database::Request;
use crate::engine::compiled::{Compiled, Selection};
use crate::engine::event::Event;
use crate::engine::run::{Run, Sliced, State, Stop};
use crate::engine::script::{self, Action, Outline, Parsed};
use crate::engine::session::Task;
use crate::error::{Error, Result, error};
use crate::evaluators::Slice;
use crate::language::ast::{Statement, StatementKind};
use crate::store::Access;
use crate::value::serde::to_context;
use crate::value::{Record, Rows, Type};

/// Statements that are parsed and planned once, from [`Database::prepare`].
///
/// Each run takes a context: a struct or a map whose fields are its `$.` values, or `&()`.
///
/// ```
/// # let database = voxyard::Database::in_memory()?;
/// #[derive(serde::Serialize)]
/// struct Span { first: i64, last: i64 }
///
/// let squares = database.prepare("SELECT value * value FROM series($.first, $.last)")?;
/// assert_eq!(squares.fetch::<i64>(&Span { first: 2, last: 4 })?, [4, 9, 16]);
/// # Ok::<(), voxyard::Error>(())
/// ```
#[derive(Clone)]
pub struct Query {
    database: Database,
    script: Arc<Parsed>,
}

impl Query {
    pub(super) fn new(database: Database, script: Arc<Parsed>) -> Self {
        Self { database, script }
    }

    /// Runs the statements, and gives the last result set; that is empty if none has one.
    pub fn run(&self, context: &(impl Serialize + ?Sized)) -> Result<Rows> {
        self.run_with(context, &())
    }

    /// As [`Query::run`], lending `state` to [stateful evaluators](crate::Evaluator::stateful).
    pub fn run_with(&self, context: &(impl Serialize + ?Sized), state: &dyn Any) -> Result<Rows> {
        self.run_values(to_context(context)?, state)
    }

    /// As [`Query::run_with`], for a context that is made of values already.
    pub fn run_values(&self, context: Record, state: &dyn Any) -> Result<Rows> {
        let last = Cell::new(None);
        let keep_rows = |event: Event<'_>| {
            if let Event::Rows(rows) = event {
                last.set(Some(rows));
            }
            Ok(())
        };
        let request = Request {
            given: context,
            host_state: Some(state),
            listener: Some(&keep_rows),
            ..Request::default()
        };
        self.database.serve(request, |task| script::run(task, &self.script, false))?;
        Ok(last.take().unwrap_or_default())
    }

    /// Runs the statements, and reads each row as [`Rows::deserialize`] does.
    pub fn fetch<T: DeserializeOwned>(
        &self,
        context: &(impl Serialize + ?Sized),
    ) -> Result<Vec<T>> {
        self.run(context)?.deserialize()
    }

    /// Starts a SELECT that is to be spread over frames.
    ///
    /// This copies the context and the rows that pass the cheap conditions. Costly calls are left
    /// for [`Search::step`], and meet the candidates and the world as they are now, whatever is
    /// written in between. Only a subquery in a costly condition or in the select list reads its
    /// tables later.
    pub fn start(&self, context: &(impl Serialize + ?Sized)) -> Result<Search> {
        self.start_with(context, &())
    }

    /// As [`Query::start`], lending `state` to the stateful evaluators that are cheap.
    pub fn start_with(
        &self,
        context: &(impl Serialize + ?Sized),
        state: &dyn Any,
    ) -> Result<Search> {
        self.start_values(to_context(context)?, state)
    }

    /// As [`Query::start_with`], for a context that is made of values already.
    pub fn start_values(&self, context: Record, state: &dyn Any) -> Result<Search> {
        let [piece] = &self.script.pieces[..] else { return Err(not_one_select()) };
        let [statement @ Statement { kind: StatementKind::Query(_), .. }] =
            &piece.unit.statements[..]
        else {
            return Err(not_one_select());
        };
        self.reading(
            Request { given: context, host_state: Some(state), ..Request::default() },
            |task| {
                let compiled = piece.unit.action(task, statement)?;
                let run = Run::start(task, &compiled.program)?;
                let Selection { plan, columns } = selection(&compiled);
                let execution = task.unless_interrupted(Sliced::start(&run, plan, columns))?;
                let progress = Some((run.state, execution));
                Ok(Search { query: self.clone(), compiled, progress, is_isolated: false })
            },
        )
    }

    /// Checks the statements against the schema without running them, and describes them.
    ///
    /// No `$.` value need be set, and each counts as being of any type. This takes queries, writes,
    /// `SET`, `EXPORT`, `BACKUP`, blocks and transactions. Any other statement is refused, since what
    /// follows a change to the schema could be checked only by making it.
    ///
    /// ```
    /// # let database = voxyard::Database::in_memory()?;
    /// database.execute("CREATE COLLECTION cover")?;
    /// let near = database.prepare("SELECT id FROM cover c WHERE within(c, $.enemy.position, 5)")?;
    /// assert_eq!(near.check()?.context_names(), ["enemy.position"]);
    /// assert!(database.prepare("SELECT height FROM cover")?.check().is_err());
    /// # Ok::<(), voxyard::Error>(())
    /// ```
    pub fn check(&self) -> Result<Description> {
        self.database
            .with_task(Access::Read, |task| Outline::of(task, &self.script))
            .map(Description)
    }

    /// Runs `work` on a query that is a single SELECT.
    fn reading<T>(
        &self,
        request: Request<'_>,
        work: impl FnOnce(&Task<'_>) -> Result<T>,
    ) -> Result<T> {
        let (script, piece) = (&self.script, &self.script.pieces[0]);
        self.database.serve(request, |task| {
            script.within(piece, task, |task| task.atomically(Access::Read, work))
        })
    }
}

fn not_one_select() -> Error {
    error!(Invalid, "only a single SELECT can be spread over frames")
}

impl fmt::Debug for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Query").field(&self.script.text).finish()
    }
}

/// What a query gives and needs, from [`Query::check`].
#[derive(Clone, Debug)]
pub struct Description(Outline);

impl Description {
    /// The names of the columns of the last statement that has a result.
    pub fn columns(&self) -> &[String] {
        &self.0.columns.names
    }

    /// The types of those columns, as far as they are known without the context.
    pub fn types(&self) -> &[Type] {
        &self.0.columns.types
    }

    /// What follows `$.` in each name that is read, also by a view or a stored evaluator, unless
    /// the statements are sure to set it first.
    pub fn context_names(&self) -> &[String] {
        &self.0.context_names
    }
}

fn selection(compiled: &Compiled<Action>) -> &Selection {
    match &compiled.plan {
        Action::Select(selection) => selection,
        _ => unreachable!("only a SELECT is started"),
    }
}

/// A query under way, from [`Query::start`]. It holds no lock between steps; drop it to cancel it.
///
/// ```
/// # use std::time::Duration;
/// # let database = voxyard::Database::in_memory()?;
/// let mut search = database.prepare("SELECT value FROM series(1, 3)")?.start(&())?;
/// let rows = loop {
///     if let Some(rows) = search.step(Duration::from_millis(1))? {
///         break rows;
///     }
///     // The rest of the frame.
/// };
/// assert_eq!(rows.len(), 3);
/// # Ok::<(), voxyard::Error>(())
/// ```
#[must_use]
pub struct Search {
    query: Query,
    compiled: Arc<Compiled<Action>>,
    /// None once it has ended.
    progress: Option<(State, Sliced)>,
    is_isolated: bool,
}

impl Search {
    /// Works for about `budget`, and gives the rows if that was enough. Every step makes progress.
    ///
    /// Built-in path searches pause part way; a host's evaluator overruns by at most one call.
    pub fn step(&mut self, budget: Duration) -> Result<Option<Rows>> {
        self.step_with(budget, &())
    }

    /// As [`Search::step`], lending `state` to stateful evaluators.
    pub fn step_with(&mut self, budget: Duration, state: &dyn Any) -> Result<Option<Rows>> {
        self.advance(Instant::now().checked_add(budget).map(Slice::Until), state)
    }

    /// As [`Search::step`], with a budget that is a count of steps, for games that run in lockstep.
    ///
    /// A step is one costly call, one batch of rows or some ten microseconds of a built-in search.
    /// Their count depends only on the query and on what it reads: not on the machine, the threads
    /// or the statements before it, with which such a query shares no path search.
    pub fn step_by(&mut self, steps: u64) -> Result<Option<Rows>> {
        self.step_by_with(steps, &())
    }

    /// As [`Search::step_by`], lending `state` to stateful evaluators.
    pub fn step_by_with(&mut self, steps: u64, state: &dyn Any) -> Result<Option<Rows>> {
        self.advance(Some(Slice::Steps(steps.into())), state)
    }

    fn advance(&mut self, slice: Option<Slice>, state: &dyn Any) -> Result<Option<Rows>> {
        self.query.reading(Request { host_state: Some(state), ..Request::default() }, |task| {
            let (state, mut execution) =
                self.progress.take().ok_or_else(|| error!(Invalid, "the search has ended"))?;
            let mut run = Run::resume(task, &self.compiled.program, state);
            if matches!(slice, Some(Slice::Steps(_))) && !self.is_isolated {
                run.isolate();
                self.is_isolated = true;
            }
            run.slice = slice;
            let outcome = execution.advance(&run);
            task.interrupt.check()?;
            match outcome {
                Ok(rows) => Ok(Some(rows)),
                Err(Stop::Paused) => {
                    self.progress = Some((run.state, execution));
                    Ok(None)
                }
                Err(stop) => Err(stop.into()),
            }
        })
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("query", &self.query).finish_non_exhaustive()
    }
}
