//! The operations that are done for one row at a time, on the values of their arguments.

use std::sync::Arc;

use super::{Run, operators};
use crate::engine::ir::{Expr, Op};
use crate::error::Result;
use crate::value::{self, ObjectRef, Record, Value};

impl Run<'_> {
    #[inline]
    pub(super) fn operate(&self, expr: &Expr, values: &[Value]) -> Result<Value> {
        let first = values.first().unwrap_or(&Value::Null);
        Ok(match &expr.op {
            Op::Key(keys) => {
                let part = value::key(first, &keys[0]);
                keys[1..].iter().fold(part, |part, key| value::key(&part?, key)).unwrap_or_default()
            }
            Op::Metadata(fields) => metadata(fields, values),
            Op::List => Value::List(values.into()),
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

/// The declared fields that are not NULL, and then the free-form keys. The first two values are
/// the row's `x`, which only an outer join leaves NULL, and those keys.
fn metadata(fields: &[Arc<str>], values: &[Value]) -> Value {
    let declared = fields.iter().zip(&values[2..]).filter(|(_, value)| !value.is_null());
    let mut entries = declared.clone().map(|(field, value)| (Arc::clone(field), value.clone()));
    match values {
        [Value::Null, ..] => Value::Null,
        [_, Value::Record(free), ..] => {
            let free = free.entries().iter().filter(|(key, _)| !fields.contains(key));
            Record::of_distinct(entries.chain(free.cloned())).into()
        }
        // Going by a range lets the record be built in place.
        _ => {
            let counted = (0..declared.count()).map(|_| entries.next().expect("they were counted"));
            Record::of_distinct(counted).into()
        }
    }
}
