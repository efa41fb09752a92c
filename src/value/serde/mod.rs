//! Between values and any type that serde knows: a query's context in, its rows out.

mod intact;
mod reader;
mod row;
#[cfg(test)]
mod tests;
mod writer;

use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Serialize, de, ser};

use super::{Record, Value};
use crate::error::{Error, Result, error};

/// `source` as a value.
///
/// Structs and maps become records, sequences lists, and an enum's variant its name, or a record
/// of its name and data. `{x, y[, z]}` and vector types such as glam's become points, and
/// `{low, high}` of two points a box.
pub fn to_value<T: Serialize + ?Sized>(source: &T) -> Result<Value> {
    source.serialize(writer::Writer::VALUE).map_err(|fault| fault.blame("field", ""))
}

/// `source` as a query's context. Its own fields never turn into geometry, so `{x, y}` sets `$.x`
/// and `$.y`; `()` sets nothing.
pub fn to_context<T: Serialize + ?Sized>(source: &T) -> Result<Record> {
    match source.serialize(writer::Writer::CONTEXT).map_err(|fault| fault.blame("context", "$."))? {
        Value::Record(record) => Ok(record),
        Value::Null => Ok(Record::default()),
        other => Err(error!(Type, "a context must be a struct or a map, not {}", other.describe())),
    }
}

/// A row as a `T`: a struct or a map by column names, a tuple by position, and a row of one
/// column as that column's value.
pub fn from_row<T: DeserializeOwned>(columns: &[String], values: &[Value]) -> Result<T> {
    T::deserialize(row::RowReader { columns, values }).map_err(|fault| fault.blame("column", ""))
}

/// A failed conversion, which learns where it lies as it unwinds.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
struct Fault {
    message: String,
    /// Keys and places from the outside in, such as `.squad[2].id`.
    path: String,
}

impl Fault {
    fn new(message: impl fmt::Display) -> Self {
        Self { message: message.to_string(), path: String::new() }
    }

    fn under(mut self, key: &str) -> Self {
        self.path = format!(".{key}{}", self.path);
        self
    }

    fn at(mut self, place: usize) -> Self {
        self.path = format!("[{place}]{}", self.path);
        self
    }

    fn blame(self, what: &str, prefix: &str) -> Error {
        match self.path.strip_prefix('.').unwrap_or(&self.path) {
            "" => error!(Type, "{self}"),
            path => error!(Type, "{what} `{prefix}{path}`: {self}"),
        }
    }
}

impl ser::Error for Fault {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::new(message)
    }
}

impl de::Error for Fault {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::new(message)
    }

    fn invalid_type(found: de::Unexpected<'_>, expected: &dyn de::Expected) -> Self {
        match found {
            de::Unexpected::Unit => Self::new(format!("expected {expected}, found NULL")),
            found => Self::new(format!("expected {expected}, found {found}")),
        }
    }

    fn missing_field(field: &'static str) -> Self {
        Self::new("missing, but the Rust type needs it").under(field)
    }
}
