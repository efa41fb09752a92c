//! Carrying out statements, each in its transaction, and the control flow around them.

mod action;
mod describe;
mod explain;
mod maintenance;
mod mentions;
mod outline;
mod parsed;
mod transfer;
mod unit;
mod why;

use std::sync::Arc;

pub use action::Action;
pub use mentions::mentioned_names;
pub use outline::Outline;
pub use parsed::{Parsed, Piece};
pub use unit::Unit;

use super::event::Event;
use super::session::Task;
use super::{attached, schema};
use crate::error::{Result, error};
use crate::language::ast::{self, Explain, Repeat, Statement, StatementKind, Transaction};
use crate::store::Access;
use crate::value::{Rows, Value};

/// Blocks and scripts within one another.
const MAX_DEPTH: usize = 64;

/// Bytes of stack for a block's own frames, when unoptimised.
const STACK_PER_BLOCK: usize = 128 << 10;

/// Runs a script. If it `is_traced`, each of its outermost statements is announced.
pub fn run(task: &Task<'_>, script: &Parsed, is_traced: bool) -> Result<()> {
    run_nested(task, script, Nesting { is_traced, ..Nesting::default() })
}

fn run_nested(task: &Task<'_>, script: &Parsed, nesting: Nesting) -> Result<()> {
    script.pieces.iter().try_for_each(|piece| {
        script.within(piece, task, |&task| {
            Runner { task, script, piece, nesting }.block(&piece.unit.statements)
        })
    })
}

/// A place in a running script.
#[derive(Clone, Copy)]
struct Runner<'a> {
    task: Task<'a>,
    script: &'a Parsed,
    piece: &'a Piece,
    nesting: Nesting,
}

/// What the blocks and scripts around a statement mean for it.
#[derive(Clone, Copy, Default)]
struct Nesting {
    depth: usize,
    /// Whether this is in a pass of REPEAT, which reports progress, and is undone whole on failure.
    is_in_loop: bool,
    /// Whether the open transaction is that of such a pass, and holds nothing else.
    is_in_own_transaction: bool,
    /// Whether the statements of this block are announced. Those of the blocks within it are not.
    is_traced: bool,
}

impl Runner<'_> {
    fn block(&self, statements: &[Statement]) -> Result<()> {
        if self.nesting.depth == MAX_DEPTH {
            let error = error!(Limit, "blocks and scripts nest more than {MAX_DEPTH} deep");
            return Err(error.with_hint("a script may be running itself"));
        }
        let nesting = Nesting { depth: self.nesting.depth + 1, is_traced: false, ..self.nesting };
        let inner = Self { nesting, ..*self };
        stacker::maybe_grow(STACK_PER_BLOCK, 16 * STACK_PER_BLOCK, || {
            statements.iter().try_for_each(|statement| {
                if self.nesting.is_traced {
                    let start = self.piece.start + statement.span.start;
                    (self.task.listener)(Event::Statement { start })?;
                }
                let draws = self.task.store.read_draws.get();
                let rows = inner.statement(statement).map_err(|cause| {
                    // A statement that fails changes nothing, not even what the next one draws.
                    self.task.store.read_draws.set(draws);
                    cause.at(statement.span)
                })?;
                for warning in self.task.warnings.take() {
                    (self.task.listener)(Event::Warning(&warning))?;
                }
                rows.map_or(Ok(()), |rows| (self.task.listener)(Event::Rows(rows)))
            })
        })
    }

    fn statement(&self, statement: &Statement) -> Result<Option<Rows>> {
        let task = &self.task;
        // Giving up is always allowed, however late.
        if !matches!(statement.kind, StatementKind::Transaction(Transaction::Rollback)) {
            task.interrupt.check()?;
        }
        match &statement.kind {
            StatementKind::Transaction(transaction) => {
                task.session.transactions.apply(task.store, transaction)
            }
            StatementKind::Repeat(repeat) => self.repeat(repeat),
            StatementKind::If { condition, then, otherwise } => {
                self.block(if self.holds(condition)? { then } else { otherwise })
            }
            StatementKind::Run(path) => self.run_script(path),
            StatementKind::Backup { path, overwrite } => transfer::backup(task, path, *overwrite),
            StatementKind::Vacuum => maintenance::vacuum(task),
            _ => {
                let task = &Task { access: self.access(statement), ..*task };
                let is_watched = task.access == Access::Read || self.owns_transaction();
                let work = || self.atomic_statement(task, statement);
                let work = || match is_watched {
                    true => task.store.watch.over(task.interrupt, work),
                    false => work(),
                };
                return match self.nesting.is_in_loop {
                    true => task.store.as_part(work),
                    false => task.store.atomically(task.access, work),
                };
            }
        }
        .map(|()| None)
    }

    fn atomic_statement(&self, task: &Task<'_>, statement: &Statement) -> Result<Option<Rows>> {
        match &statement.kind {
            StatementKind::Explain(Explain::Why(id), inner) => {
                return task.unless_interrupted(why::explain(task, id, inner)).map(Some);
            }
            StatementKind::Explain(mode, inner) => {
                let steps = explain::explain(task, inner, matches!(mode, Explain::Analyze));
                return task.unless_interrupted(steps).map(Some);
            }
            StatementKind::CheckDatabase => return maintenance::check(task).map(Some),
            StatementKind::Describe(query) => return describe::columns(task, query).map(Some),
            StatementKind::ShowTables { all, database } => {
                return describe::tables(task, *all, database.as_ref()).map(Some);
            }
            StatementKind::Set { default: true, path, .. } if task.find_context(path).is_some() => {
                Ok(())
            }
            StatementKind::Set { path, value, .. } => task.set_context(path, self.value(value)?),
            StatementKind::SetSeed(seed) => {
                task.store.restart_draws(self.value(seed)?.get::<i64>()?.cast_unsigned())
            }
            StatementKind::Attach { path, name } => {
                attached::attach(task, self.value(path)?.get()?, name)
            }
            StatementKind::Detach(name) => attached::detach(task, name),
            StatementKind::Define(definition) => schema::execute(task, definition),
            StatementKind::Import(import) => transfer::import(task, import),
            StatementKind::Export(export) => transfer::export(task, export),
            StatementKind::Analyze(name) => maintenance::analyze(task, name.as_ref()),
            StatementKind::Reindex(name) => maintenance::reindex(task, name.as_ref()),
            StatementKind::Extension(statement) => {
                task.session.installed.execute(&task.for_extension(), &**statement)
            }
            _ => return self.piece.unit.action(task, statement)?.run(task),
        }
        .map(|()| None)
    }

    /// Whether a statement that fails here takes its whole transaction with it in any case.
    fn owns_transaction(&self) -> bool {
        self.nesting.is_in_own_transaction || !self.task.store.in_transaction()
    }

    /// The lock that a statement takes when it begins.
    fn access(&self, statement: &Statement) -> Access {
        match &statement.kind {
            StatementKind::Explain(Explain::Analyze, inner) => self.access(inner),
            StatementKind::Query(_)
            | StatementKind::Set { .. }
            | StatementKind::Attach { .. }
            | StatementKind::Detach(_)
            | StatementKind::Explain(..)
            | StatementKind::Describe(_)
            | StatementKind::ShowTables { .. }
            | StatementKind::CheckDatabase => Access::Read,
            StatementKind::Repeat(repeat) => self.widest_access(&repeat.body),
            StatementKind::If { then, otherwise, .. } => {
                self.widest_access(then).max(self.widest_access(otherwise))
            }
            StatementKind::Extension(statement) if !statement.writes() => Access::Read,
            // An export's options may ask it to record what it wrote, and a script may do anything.
            StatementKind::Export(export) if export.options.is_none() => Access::Read,
            StatementKind::Export(_) | StatementKind::Run(_)
                if self.task.session.settings.read_only =>
            {
                Access::Read
            }
            _ => Access::Write,
        }
    }

    fn widest_access(&self, statements: &[Statement]) -> Access {
        statements.iter().map(|statement| self.access(statement)).max().unwrap_or(Access::Read)
    }

    fn value(&self, expr: &ast::Expr) -> Result<Value> {
        self.task.atomically(Access::Read, |task| self.piece.unit.formula(task, expr)?.value(task))
    }

    fn holds(&self, condition: &ast::Expr) -> Result<bool> {
        let truth = self
            .value(condition)?
            .get::<Option<f64>>()
            .map_err(|cause| cause.at(condition.span))?;
        Ok(truth.is_some_and(|truth| truth != 0.0))
    }

    fn repeat(&self, Repeat { times, counter, until, body }: &Repeat) -> Result<()> {
        let (task, access) = (&self.task, self.widest_access(body));
        let total: u64 = self.value(times)?.get().map_err(|cause| cause.at(times.span))?;
        let label = counter.as_ref().and_then(|path| path.last()).map_or("pass", |name| &name.text);
        let report = |done| {
            if self.nesting.is_in_loop {
                Ok(())
            } else {
                task.for_extension().progress(label, done, total)
            }
        };
        for pass in 1..=total {
            task.interrupt.check()?;
            report(pass - 1)?;
            if let Some(counter) = counter {
                task.set_context(counter, pass.into())?;
            }
            if until.as_ref().map_or(Ok(false), |until| self.holds(until))? {
                break;
            }
            let is_in_own_transaction = self.owns_transaction();
            let nesting = Nesting { is_in_loop: true, is_in_own_transaction, ..self.nesting };
            let inner = Self { nesting, ..*self };
            task.session.transactions.enclose(task.store, access, || inner.block(body))?;
        }
        report(total)
    }

    fn run_script(&self, path: &ast::Expr) -> Result<()> {
        let script: Arc<Parsed> = self
            .value(path)?
            .get()
            .and_then(|path| Parsed::run_by(&self.task, &self.script.name, path))
            .map_err(|cause| cause.at(path.span))?;
        run_nested(&self.task, &script, self.nesting)
    }
}
