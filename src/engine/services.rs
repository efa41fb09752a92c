//! The engine's side of what an extension may ask of it.

use std::sync::Arc;

use super::bind::{self, Examined};
use super::compiled::{Compiled, RowExprs};
use super::extension::{Engine, Formula, Reads, Relation, Snapshot, StoredDefinition};
use super::session::Task;
use super::{attached, schema};
use crate::error::Result;
use crate::evaluators::Registry;
use crate::language::ast::{self, Name};
use crate::language::parse_query;
use crate::store::table::Table;
use crate::value::{Array, BatchSink, Rows, Type, Value};

impl Engine for Task<'_> {
    fn evaluators(&self) -> &Registry {
        self.registry
    }

    fn value(&self, expr: &ast::Expr) -> Result<Value> {
        Task::value(self, expr)
    }

    fn context_value(&self, path: &[Name]) -> Result<Value> {
        Task::context_value(self, path)
    }

    fn query(&self, query: &ast::Query) -> Result<Rows> {
        Task::query(self, query)
    }

    fn query_text(&self, label: &str, text: &str) -> Result<Rows> {
        let rows = parse_query(text).and_then(|query| Task { text, ..*self }.query(&query));
        rows.map_err(|cause| cause.in_text(label, text))
    }

    fn formula(&self, alias: &str, table: &Arc<Table>, exprs: &[&ast::Expr]) -> Result<Formula> {
        let compiled = self.compile_exprs(&[(alias, table)], exprs)?;
        Ok(Formula { types: compiled.types(), plan: Box::new(compiled) })
    }

    fn evaluate(
        &self,
        formula: &Formula,
        columns: &[Array],
        rows: &[u32],
        take: &mut BatchSink<'_>,
    ) -> Result<()> {
        let compiled = formula.plan.downcast_ref::<Compiled<RowExprs>>();
        compiled.expect("only `formula` makes one").evaluate_columns(self, (columns, rows), take)
    }

    fn relation(&self, name: &Name) -> Result<Arc<Relation>> {
        Task::relation(self, name)
    }

    fn find_relation(&self, name: &str) -> Result<Option<Arc<Relation>>> {
        Task::find_relation(self, name)
    }

    fn attached_table(&self, database: &Name, table: &Name) -> Result<Snapshot> {
        attached::table(self, database, table)
    }

    fn relation_names(&self) -> Result<Vec<String>> {
        Task::relation_names(self)
    }

    fn columns_of(&self, name: &str) -> Result<Vec<(String, Type)>> {
        Task::columns_of(self, name)
    }

    fn ensure_name_is_free(&self, name: &Name) -> Result<()> {
        Task::ensure_name_is_free(self, name)
    }

    fn define(&self, definition: &ast::Definition) -> Result<()> {
        schema::execute(self, definition)
    }

    fn reads(&self, definition: &StoredDefinition) -> Result<Reads> {
        let Examined { reads, outcome, .. } = bind::examine(self, definition);
        outcome.map(|()| reads)
    }

    fn changing(&self, name: &str, change: &dyn Fn() -> Result<()>) -> Result<()> {
        schema::dependents::changing(self, name, change)
    }

    fn insert(&self, relation: &Relation, rows: Rows) -> Result<()> {
        Task::insert(self, relation, rows, false).map(drop)
    }
}
