//! Checking statements against the schema without running them.

use std::sync::Arc;

use super::{Action, Parsed};
use crate::engine::bind::Binder;
use crate::engine::session::Task;
use crate::error::{Result, error};
use crate::language::ast::{Expr, Name, Repeat, Statement, StatementKind};
use crate::value::Columns;

/// What some statements give and need.
#[derive(Clone, Debug, Default)]
pub struct Outline {
    /// Those of the last result.
    pub columns: Arc<Columns>,
    /// The `$.` paths that are read before they are set, joined by dots.
    pub context_names: Vec<String>,
}

impl Outline {
    pub fn of(task: &Task<'_>, script: &Parsed) -> Result<Self> {
        let (mut outline, mut assigned) = (Self::default(), Vec::new());
        for piece in &script.pieces {
            task.without_context(|task| {
                script.within(piece, task, |task| {
                    let mut checker =
                        Checker { task, outline: &mut outline, assigned: &mut assigned };
                    checker.statements(&piece.unit.statements)
                })
            })?;
        }
        Ok(outline)
    }
}

struct Checker<'a> {
    task: &'a Task<'a>,
    outline: &'a mut Outline,
    /// The `$.` paths that are sure to have been set by now.
    assigned: &'a mut Vec<Vec<String>>,
}

fn spelt(path: &[Name]) -> Vec<String> {
    path.iter().map(Name::to_string).collect()
}

impl<'a> Checker<'a> {
    /// What a block sets does not count after it, since it may not run.
    fn block(&mut self, statements: &[Statement]) -> Result<()> {
        let known = self.assigned.len();
        self.statements(statements).map(|()| self.assigned.truncate(known))
    }

    fn statements(&mut self, statements: &[Statement]) -> Result<()> {
        statements
            .iter()
            .try_for_each(|one| self.statement(one).map_err(|cause| cause.at(one.span)))
    }

    fn statement(&mut self, statement: &Statement) -> Result<()> {
        match &statement.kind {
            StatementKind::Query(_)
            | StatementKind::Insert(_)
            | StatementKind::Update(_)
            | StatementKind::Delete(_)
            | StatementKind::Claim { .. }
            | StatementKind::Unclaim { .. } => self.action(statement),
            StatementKind::Set { default, path, value } => {
                self.values([value])?;
                if *default {
                    self.read(path)
                } else {
                    self.assigned.push(spelt(path))
                }
                Ok(())
            }
            StatementKind::If { condition, then, otherwise } => {
                self.values([condition])?;
                self.block(then).and_then(|()| self.block(otherwise))
            }
            StatementKind::Repeat(repeat) => self.repeat(repeat),
            StatementKind::Export(export) => {
                self.bind(|binder| binder.query(&export.query).map(drop))?;
                self.values([&export.path].into_iter().chain(&export.options))
            }
            StatementKind::Backup { path, .. } => self.values([path]),
            StatementKind::SetSeed(seed) => self.values([seed]),
            StatementKind::Transaction(_) => Ok(()),
            _ => Err(error!(Invalid, "this statement cannot be checked without running it")),
        }
    }

    fn repeat(&mut self, Repeat { times, counter, until, body }: &Repeat) -> Result<()> {
        self.values([times])?;
        let known = self.assigned.len();
        self.assigned.extend(counter.as_deref().map(spelt));
        self.values(until).and_then(|()| self.block(body))?;
        self.assigned.truncate(known);
        Ok(())
    }

    fn action(&mut self, statement: &Statement) -> Result<()> {
        let compiled = Action::compile(self.task, Binder::for_definition(self.task), statement)?;
        compiled.program.info.context.iter().for_each(|(path, _)| self.read(path));
        if let Some(columns) = compiled.plan.columns() {
            self.outline.columns = Arc::clone(columns);
        }
        Ok(())
    }

    fn values<'e>(&mut self, exprs: impl IntoIterator<Item = &'e Expr>) -> Result<()> {
        let each = |binder: &mut Binder<'_>| {
            exprs.into_iter().try_for_each(|expr| binder.row_value(expr).map(drop))
        };
        self.bind(|binder| binder.over_rows(&[], each).map(drop))
    }

    fn bind(&mut self, bind: impl FnOnce(&mut Binder<'a>) -> Result<()>) -> Result<()> {
        let mut binder = Binder::for_definition(self.task);
        bind(&mut binder)?;
        binder.info.context.iter().for_each(|(path, _)| self.read(path));
        Ok(())
    }

    fn read(&mut self, path: &[Name]) {
        // Only the literals of a template have values here.
        if self.task.find_context(path).is_some() {
            return;
        }
        let (path, names) = (spelt(path), &mut self.outline.context_names);
        let is_assigned = self.assigned.iter().any(|set| path.starts_with(set));
        if !is_assigned && !names.contains(&path.join(".")) {
            names.push(path.join("."));
        }
    }
}
