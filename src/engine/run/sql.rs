//! Running SQL, and reading its rows as batches.

use std::sync::Arc;

use rusqlite::CachedStatement;

use super::Run;
use super::batch::BatchBuilder;
use super::execution::Supply;
use crate::engine::ir::Sql;
use crate::engine::plan::StepId;
use crate::error::{Error, Result};
use crate::store::codec::{decode, encode_in_flight};
use crate::value::{Type, Value};

impl Run<'_> {
    /// Our own error if a callback failed, or else SQLite's.
    pub fn explain_failure(&self, failure: rusqlite::Error) -> Error {
        self.state.failure.take().unwrap_or_else(|| failure.into())
    }

    /// Prepares `sql` and binds its parameters, which may not read a row.
    pub fn prepare(&self, sql: &Sql) -> Result<CachedStatement<'_>> {
        self.bound(sql, &self.frame(&[], &[]).values(&sql.parameters)?)
    }

    fn bound(&self, sql: &Sql, parameters: &[Value]) -> Result<CachedStatement<'_>> {
        let mut statement = self.task.store.connection.prepare_cached(&sql.text)?;
        for (place, value) in parameters.iter().enumerate() {
            let ty = sql.parameters.get(place).map_or(Type::Integer, |parameter| parameter.ty);
            statement.raw_bind_parameter(
                place + 1,
                encode_in_flight(value.clone(), ty, &self.state.handles)?,
            )?;
        }
        Ok(statement)
    }

    /// Lets `consume` take as many rows of `sql` as it needs.
    pub(super) fn with_rows<T>(
        &self,
        sql: &Sql,
        parameters: &[Value],
        step: StepId,
        consume: impl FnOnce(&mut Supply<'_>) -> Result<T>,
    ) -> Result<T> {
        let mut statement = self.bound(sql, parameters)?;
        let (mut cursor, mut expected) = (statement.raw_query(), 0);
        consume(&mut |wanted| {
            let (mut batch, since) = (BatchBuilder::new(sql.types.len(), expected), self.clock());
            while batch.has_room(wanted)
                && let Some(row) = cursor.next().map_err(|failure| self.explain_failure(failure))?
            {
                for (place, ty) in sql.types.iter().enumerate() {
                    batch.push_cell(
                        place,
                        || row.get_ref_unwrap(place),
                        *ty,
                        &self.state.handles,
                    )?;
                }
                batch.end_row();
            }
            let batch = batch.finish();
            expected = batch.as_ref().map_or(0, |batch| batch.len());
            self.count_rows(step, 0, expected, since);
            Ok(batch)
        })
    }

    /// The value of a statement of one row and one column.
    pub(super) fn first_value(&self, sql: &Sql, parameters: &[Value]) -> Result<Value> {
        self.task.interrupt.check()?;
        let mut statement = self.bound(sql, parameters)?;
        match statement.raw_query().next().map_err(|failure| self.explain_failure(failure))? {
            Some(row) => decode(row.get_ref(0)?, sql.types[0], Some(&self.state.handles)),
            None => Ok(Value::Null),
        }
    }

    /// The same for a statement whose parameters never change, which is run only once.
    pub(super) fn fixed_value(&self, sql: &Arc<Sql>, parameters: &[Value]) -> Result<Value> {
        let address = Arc::as_ptr(sql).addr();
        if let Some(value) = self.state.fixed_values.borrow().get(&address) {
            return Ok(value.clone());
        }
        let value = self.first_value(sql, parameters)?;
        Ok(self.state.fixed_values.borrow_mut().entry(address).or_insert(value).clone())
    }
}
