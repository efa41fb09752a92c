//! Binding and planning in one step.

use std::borrow::Cow;
use std::sync::Arc;

use super::bind::{Binder, Bound, StatementInfo, TableRow};
use super::ir::Expr;
use super::plan::{Inputs, Plan, Planner, Program};
use super::run::Run;
use super::session::Task;
use crate::error::{Result, Span};
use crate::language::ast::{self, Name};
use crate::store::definitions::Kind;
use crate::store::table::Table;
use crate::value::{Array, BatchSink, ColumnarRows, Columns, Row, Rows, Type, Value};

/// Something planned, and the program that it refers to.
pub struct Compiled<T> {
    pub program: Program,
    pub plan: T,
}

impl<T> Compiled<T> {
    pub fn new(
        task: &Task<'_>,
        info: StatementInfo,
        plan: impl FnOnce(&mut Planner<'_>) -> Result<T>,
    ) -> Result<Self> {
        let explained = info.is_explained.then_some(task.text);
        let mut planner =
            Planner::new(info, task.registry, task.store, task.is_optimizing(), explained);
        let plan = planner.with_spare_stack(plan)?;
        Ok(Self { program: planner.finish(), plan })
    }

    /// Whether the context still has the types that this was planned for.
    pub fn fits_context(&self, task: &Task<'_>) -> bool {
        let fits = |(path, ty): &(ast::Path, Type)| task.with_context(path, Value::ty) == Some(*ty);
        self.program.info.context.iter().all(fits)
    }
}

/// A planned query, and the columns that it shows.
pub struct Selection {
    pub plan: Plan,
    pub columns: Arc<Columns>,
}

impl Selection {
    pub fn plan(planner: &mut Planner<'_>, bound: Bound) -> Result<Self> {
        let columns = bound.visible().map(|heading| (&heading.name, heading.ty)).collect();
        Ok(Self { columns: Arc::new(columns), plan: planner.query(bound.query)? })
    }

    pub fn rows(&self, run: &Run<'_>) -> Result<Rows> {
        run.task.unless_interrupted(run.result(&self.plan, &self.columns))
    }

    pub fn columnar_rows(&self, run: &Run<'_>) -> Result<ColumnarRows> {
        let columns = run.columns(&self.plan, self.columns.names.len());
        let (arrays, length) = run.task.unless_interrupted(columns)?;
        Ok(ColumnarRows { columns: Arc::clone(&self.columns), arrays, length })
    }
}

/// Expressions over rows that Rust holds, which are whole rows of some tables side by side.
pub struct RowExprs {
    exprs: Vec<Expr>,
    /// How many of the tables' row numbers are read, which follow the columns.
    numbers: usize,
}

impl RowExprs {
    pub fn plan(planner: &mut Planner<'_>, tables: &[TableRow], exprs: Vec<Expr>) -> Result<Self> {
        let columns = tables.iter().flat_map(|(source, table)| {
            table
                .columns
                .iter()
                .enumerate()
                .map(|(place, column)| Expr::column(*source, place, column.ty))
        });
        let mut inputs = Inputs::columns(columns.collect());
        let width = inputs.exprs.len();
        let exprs = exprs
            .into_iter()
            .map(|expr| planner.expression(expr, &mut inputs))
            .collect::<Result<_>>()?;
        Ok(Self { exprs, numbers: inputs.exprs.len() - width })
    }

    pub fn evaluate(&self, run: &Run<'_>, rows: &[Row]) -> Result<Vec<Row>> {
        let values = run.enter(|| run.evaluate_rows(&self.exprs, &self.numbered(rows), &[]));
        run.task.unless_interrupted(values)
    }

    /// Hands `take` some of the `rows` of `columns` at a time, with their values.
    pub fn evaluate_columns(
        &self,
        run: &Run<'_>,
        (columns, rows): (&[Array], &[u32]),
        take: &mut BatchSink<'_>,
    ) -> Result<()> {
        let mut columns = Cow::Borrowed(columns);
        for _ in 0..self.numbers {
            let last = rows.last().map_or(0, |last| i64::from(*last));
            columns.to_mut().push(Array::Integers((1..=last + 1).collect()));
        }
        let outcome = run.enter(|| run.evaluate_columns(&self.exprs, (&columns, rows), take));
        run.task.unless_interrupted(outcome)
    }

    fn numbered<'r>(&self, rows: &'r [Row]) -> Cow<'r, [Row]> {
        let number = |(row, number): (&Row, i64)| {
            row.iter().cloned().chain(vec![number.into(); self.numbers]).collect()
        };
        if self.numbers == 0 { rows.into() } else { rows.iter().zip(1..).map(number).collect() }
    }
}

impl Compiled<RowExprs> {
    pub fn types(&self) -> Vec<Type> {
        self.plan.exprs.iter().map(|expr| expr.ty).collect()
    }

    pub fn evaluate_columns(
        &self,
        task: &Task<'_>,
        (columns, rows): (&[Array], &[u32]),
        take: &mut BatchSink<'_>,
    ) -> Result<()> {
        self.plan.evaluate_columns(&Run::start(task, &self.program)?, (columns, rows), take)
    }

    /// The value of the one expression of a formula over no tables.
    pub fn value(&self, task: &Task<'_>) -> Result<Value> {
        Ok(self
            .plan
            .evaluate(&Run::start(task, &self.program)?, &[Row::new()])?
            .remove(0)
            .remove(0))
    }
}

impl Task<'_> {
    /// Plans `exprs` over one row of each of these named tables.
    pub fn compile_exprs(
        &self,
        tables: &[(&str, &Arc<Table>)],
        exprs: &[&ast::Expr],
    ) -> Result<Compiled<RowExprs>> {
        let mut binder = Binder::new(self);
        let (sources, exprs) = binder.over_rows(tables, |binder| {
            exprs.iter().map(|expr| binder.row_value(expr)).collect()
        })?;
        Compiled::new(self, binder.info, |planner| RowExprs::plan(planner, &sources, exprs))
    }

    pub fn value(&self, expr: &ast::Expr) -> Result<Value> {
        self.compile_exprs(&[], &[expr])?.value(self)
    }

    pub fn query(&self, query: &ast::Query) -> Result<Rows> {
        let mut binder = Binder::new(self);
        let bound = binder.query(query)?;
        let compiled = Compiled::new(self, binder.info, |planner| Selection::plan(planner, bound))?;
        compiled.plan.rows(&Run::start(self, &compiled.program)?)
    }

    /// The columns of a table or a view.
    pub fn columns_of(&self, name: &str) -> Result<Vec<(String, Type)>> {
        if let Some(view) = self.store.definition(Kind::View, name)? {
            let bound = Binder::for_definition(self).view(&view, Span::default())?;
            return Ok(bound.visible().map(|heading| (heading.name.clone(), heading.ty)).collect());
        }
        let relation = self.relation(&Name::new(name, Span::default()))?;
        Ok(relation
            .table
            .visible_columns()
            .into_iter()
            .map(|(name, ty)| (name.to_owned(), ty))
            .collect())
    }

    /// An expression over `table`'s row as SQL that a schema can keep.
    pub fn stock_sql(&self, expr: &ast::Expr, table: Option<&Arc<Table>>) -> Result<String> {
        let tables: Vec<_> = table.map(|table| (table.name.as_str(), table)).into_iter().collect();
        let mut binder = Binder::new(self);
        let (sources, mut bound) = binder.over_rows(&tables, |binder| binder.row_value(expr))?;
        // A column compares by its own collation there, and naming that would make it no plain column.
        bound.rewrite(&mut |part| {
            if part.has_declared_collation() {
                *part = std::mem::take(part).into_uncollated();
            }
            true
        });
        let compiled = Compiled::new(self, binder.info, |planner| {
            sources.iter().for_each(|(source, table)| planner.name_table(*source, "", table));
            planner.stock_sql(bound)
        });
        Ok(compiled?.plan)
    }
}
