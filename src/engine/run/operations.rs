//! The operations that are done for one row at a time, on the values of their arguments.

use std::sync::Arc;

use super::evaluate::{Frame, rows_to_compute};
use super::{Flow, Run, operators};
use crate::engine::ir::{Expr, Op};
use crate::error::Result;
use crate::value::{self, Array, ObjectRef, Record, Value};

impl Run<'_> {
    #[inline]
    pub(super) fn operate(&self, expr: &Expr, values: &[Value]) -> Result<Value> {
        let first = values.first().unwrap_or(&Value::Null);
        Ok(match &expr.op {
            Op::Key(keys) => {
                let part = value::key(first, &keys[0]);
                keys[1..].iter().fold(part, |part, key| value::key(&part?, key)).unwrap_or_default()
            }
            Op::Record(keys) => {
                Record::of_distinct(keys.iter().cloned().zip(values.iter().cloned())).into()
            }
            Op::Negate => operators::negate(first)?,
            Op::Choose(choice) => {
                operators::choose(*choice, expr.args[0].collation().unwrap_or_default(), values)
            }
            Op::Fold(collation) => collation.fold(first.clone()),
            Op::WithKey(keys) => value::with_key(first, keys, values[1].clone())?,
            Op::Object => first.as_integer().map(|id| Value::Ship(ObjectRef::stored(id))).into(),
            Op::Coerce => first.clone().coerce(expr.ty)?,
            Op::Count => first.get::<u64>()?.into(),
            Op::Text => operators::text(first.clone()),
            Op::Stored(layout, column) => {
                layout.spread(values.iter().cloned())?.swap_remove(*column)
            }
            Op::Twin(native, sql) => {
                self.task.interrupt.check()?;
                match native.twin.map(|twin| twin.call(values)).transpose()? {
                    Some(Some(result)) => result,
                    _ => self.first_value(sql, values)?,
                }
            }
            _ => unreachable!("the planner leaves no other operation to be done by row"),
        })
    }
}

impl Frame<'_> {
    /// The declared fields that are not NULL, and then the free-form keys. The first two arguments
    /// are the row's `x`, which only an outer join leaves NULL, and those keys.
    #[inline(never)]
    pub(super) fn metadata(&self, fields: &[Arc<str>], expr: &Expr, rows: &[u32]) -> Flow<Array> {
        let columns = self.evaluate_all(&expr.args, rows)?;
        let record = |row: usize| {
            let declared = fields.iter().zip(&columns[2..]).filter(|(_, it)| !it.is_null(row));
            let mut entries = declared.clone().map(|(field, it)| (Arc::clone(field), it.get(row)));
            Value::Record(match &*columns[1].lend(row) {
                _ if columns[0].is_null(row) => return Value::Null,
                Value::Record(free) => {
                    let free = free.entries().iter().filter(|(key, _)| !fields.contains(key));
                    Record::of_distinct(entries.chain(free.cloned()))
                }
                // Going by a range lets the record be built in place.
                _ => Record::of_distinct(
                    (0..declared.count()).map(|_| entries.next().expect("they were counted")),
                ),
            })
        };
        Ok(match rows_to_compute(&columns, rows) {
            1 => Array::Constant(record(0)),
            count => Array::Values((0..count).map(record).collect()),
        })
    }
}
