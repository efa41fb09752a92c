//! The language's values and types.

mod array;
mod collation;
mod column;
mod convert;
mod corners;
mod footprint;
mod json;
mod object;
mod order;
mod parts;
mod record;
mod rows;
pub mod serde;
mod sort_key;
mod types;
mod vectors;

use std::fmt;
use std::sync::Arc;

pub use array::{Array, ArrayBuilder, BatchSink};
pub use collation::Collation;
pub use column::{Column, Matrix};
pub use convert::{FromValue, Numbers};
pub use footprint::{MAX_VALUE_BYTES, MemoryBudget, bytes_of};
pub use json::MAX_NESTING;
pub(crate) use object::ObjectRef;
pub use object::{Object, ShipRef};
pub use parts::{item, key, with_key};
pub use record::Record;
pub use rows::{ColumnarRows, Columns, Rows, distinct_names};
pub use types::Type;
pub use vectors::Vectors;

use crate::error::clip;
use crate::geometry::{Bounds, Line, Point, Polygon, Shape};

/// One row's values, in column order.
pub type Row = Vec<Value>;

/// Anything that an expression can give. Cloning is cheap.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// No value.
    #[default]
    Null,
    /// A truth value, which counts as 1 or 0 in arithmetic.
    Bool(bool),
    /// A whole number.
    Integer(i64),
    /// A real number. No query gives NaN: that becomes NULL, as it does in SQLite.
    Real(f64),
    /// Text.
    Text(Arc<str>),
    /// Bytes.
    Blob(Arc<[u8]>),
    /// `point(x, y, z)`.
    Point(Point),
    /// `box(low, high)`.
    Box(Arc<Bounds>),
    /// `polygon([point, …])`.
    Polygon(Arc<Polygon>),
    /// `[1, 2]`.
    List(Arc<[Value]>),
    /// `{key: value}`.
    Record(Record),
    /// A list of reals packed for speed, such as a solution of a numeric search.
    Vector(Arc<[f64]>),
    /// A ship, stored or not.
    Ship(ShipRef),
    /// `line([point, …])`.
    Line(Arc<Line>),
}

impl Value {
    /// Whether this is NULL.
    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    /// This value as a Rust type, or an error that says what it is instead.
    ///
    /// ```
    /// # use voxyard::Value;
    /// assert_eq!(Value::from(3).get::<f64>()?, 3.0);
    /// assert!(Value::from("three").get::<f64>().is_err());
    /// # Ok::<(), voxyard::Error>(())
    /// ```
    pub fn get<'a, T: FromValue<'a>>(&'a self) -> crate::Result<T> {
        T::from_value(self)
    }

    /// The narrowest type that this value has.
    pub fn ty(&self) -> Type {
        match self {
            Self::Null => Type::Null,
            Self::Bool(_) => Type::Bool,
            Self::Integer(_) => Type::Integer,
            Self::Real(_) => Type::Real,
            Self::Text(_) => Type::Text,
            Self::Blob(_) => Type::Blob,
            Self::Point(_) => Type::Point,
            Self::Box(_) => Type::Box,
            Self::Line(_) => Type::Line,
            Self::Polygon(_) => Type::Polygon,
            Self::List(_) => Type::List,
            Self::Record(_) => Type::Record,
            Self::Vector(_) => Type::Vector,
            Self::Ship(_) => Type::Object,
        }
    }

    pub(crate) fn as_real(&self) -> Option<f64> {
        match *self {
            Self::Real(real) => Some(real),
            Self::Integer(integer) => Some(integer as f64),
            Self::Bool(truth) => Some(truth.into()),
            _ => None,
        }
    }

    /// The value of an integer or a truth value; a real is none, even if whole.
    pub(crate) fn as_integer(&self) -> Option<i64> {
        match *self {
            Self::Integer(integer) => Some(integer),
            Self::Bool(truth) => Some(truth.into()),
            _ => None,
        }
    }

    pub(crate) fn as_shape(&self) -> Option<Shape<'_>> {
        match self {
            Self::Point(point) => Some(Shape::Point(*point)),
            Self::Box(bounds) => Some(Shape::Box(**bounds)),
            Self::Line(line) => Some(Shape::Line(line)),
            Self::Polygon(polygon) => Some(Shape::Polygon(polygon)),
            _ => None,
        }
    }

    /// The value as a message names it, such as `text 'abc'`.
    pub(crate) fn describe(&self) -> String {
        match self {
            Self::Text(text) => format!("text '{}'", clip(text)),
            Self::Integer(_) | Self::Real(_) => format!("the number {self}"),
            Self::Null | Self::Bool(_) => self.to_string(),
            _ => self.ty().described().to_owned(),
        }
    }
}

/// Text as it is; anything else as it would be written in a query.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("NULL"),
            Self::Bool(truth) => write!(f, "{truth}"),
            Self::Integer(integer) => write!(f, "{integer}"),
            Self::Real(real) => write!(f, "{real:?}"),
            Self::Text(text) => f.write_str(text),
            Self::Blob(bytes) => {
                f.write_str("x'")?;
                bytes.iter().try_for_each(|byte| write!(f, "{byte:02x}"))?;
                f.write_str("'")
            }
            Self::Point(Point { x, y, z }) => write!(f, "point({x}, {y}, {z})"),
            Self::Box(bounds) => {
                write!(f, "box({}, {})", Self::Point(bounds.low), Self::Point(bounds.high))
            }
            Self::Line(_) => write!(f, "line({})", self.corners()),
            Self::Polygon(_) => write!(f, "polygon({})", self.corners()),
            Self::List(items) => listed(f, "[", items.iter().map(Literal), "]"),
            Self::Record(record) => {
                let entries =
                    record.iter().map(|(key, value)| format!("{key}: {}", Literal(value)));
                listed(f, "{", entries, "}")
            }
            Self::Vector(numbers) => listed(f, "[", numbers.iter(), "]"),
            Self::Ship(object) => write!(f, "{object}"),
        }
    }
}

/// Shows a value with text in quotes.
pub(crate) struct Literal<'a>(pub &'a Value);

impl fmt::Display for Literal<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Value::Text(text) => write!(f, "'{}'", text.replace('\'', "''")),
            other => write!(f, "{other}"),
        }
    }
}

fn listed(
    f: &mut fmt::Formatter<'_>,
    open: &str,
    items: impl Iterator<Item = impl fmt::Display>,
    close: &str,
) -> fmt::Result {
    f.write_str(open)?;
    for (place, item) in items.enumerate() {
        write!(f, "{}{item}", if place == 0 { "" } else { ", " })?;
    }
    f.write_str(close)
}
