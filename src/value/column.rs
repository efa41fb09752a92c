//! Values side by side, as a host passes and receives many at once.

use super::{Type, Value};
use crate::error::{Result, error};
use crate::geometry::Point;

/// One value for each of many rows. Values of one simple type lie in one slice, with no NULL
/// among them except as a NaN among reals.
///
/// Collecting values gives the first of these forms that holds them all as they are.
///
/// ```
/// use voxyard::{Column, Value};
///
/// let numbers = Column::from_iter([Value::from(1), Value::from(2)]);
/// assert_eq!(numbers, Column::Integers(vec![1, 2]));
/// assert_eq!(numbers.get(1), Some(Value::Integer(2)));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Column {
    /// Truth values.
    Bools(Vec<bool>),
    /// Whole numbers.
    Integers(Vec<i64>),
    /// Reals, with NaN for NULL.
    Reals(Vec<f64>),
    /// Points.
    Points(Vec<Point>),
    /// Vectors of one length.
    Vectors(Matrix),
    /// Anything else, such as text, or whole numbers with a NULL among them.
    Values(Vec<Value>),
}

impl Column {
    /// The number of rows.
    pub fn len(&self) -> usize {
        match self {
            Self::Bools(truths) => truths.len(),
            Self::Integers(integers) => integers.len(),
            Self::Reals(reals) => reals.len(),
            Self::Points(points) => points.len(),
            Self::Vectors(matrix) => matrix.rows().len(),
            Self::Values(values) => values.len(),
        }
    }

    /// Whether there are no rows.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The value in the row at `row`, counted from 0.
    pub fn get(&self, row: usize) -> Option<Value> {
        (row < self.len()).then(|| self.value(row))
    }

    /// Each row's value.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Value> {
        (0..self.len()).map(|row| self.value(row))
    }

    /// Panics unless there is such a row.
    pub(crate) fn value(&self, row: usize) -> Value {
        match self {
            Self::Bools(truths) => truths[row].into(),
            Self::Integers(integers) => integers[row].into(),
            Self::Reals(reals) => reals[row].into(),
            Self::Points(points) => points[row].into(),
            Self::Vectors(Matrix { width, numbers }) => {
                Value::Vector(numbers[row * width..][..*width].into())
            }
            Self::Values(values) => values[row].clone(),
        }
    }

    /// The column of `values`. With none, or only NULLs, its form is that of the type `expected`.
    pub(crate) fn gather<'a>(
        expected: Type,
        values: impl Iterator<Item = &'a Value> + Clone,
    ) -> Self {
        macro_rules! packed {
            ($form:ident, $($pattern:pat => $item:expr),+) => {{
                let item = |value: &Value| match value {
                    $($pattern => Some($item),)+
                    _ => None,
                };
                values.clone().map(item).collect::<Option<_>>().map(Self::$form)
            }};
        }
        let packed = match values.clone().find(|value| !value.is_null()).map_or(expected, Value::ty)
        {
            Type::Bool => packed!(Bools, Value::Bool(truth) => *truth),
            Type::Integer => packed!(Integers, Value::Integer(integer) => *integer),
            Type::Real => packed!(Reals, Value::Real(real) => *real, Value::Null => f64::NAN),
            Type::Point => packed!(Points, Value::Point(point) => *point),
            Type::Vector => Matrix::gather(values.clone()).map(Self::Vectors),
            _ => None,
        };
        packed.unwrap_or_else(|| Self::Values(values.cloned().collect()))
    }
}

impl FromIterator<Value> for Column {
    fn from_iter<I: IntoIterator<Item = Value>>(values: I) -> Self {
        Self::gather(Type::Any, Vec::from_iter(values).iter())
    }
}

macro_rules! into_column {
    ($($form:ident($rust:ty)),*) => {$(
        impl From<$rust> for Column {
            fn from(items: $rust) -> Self {
                Self::$form(items)
            }
        }
    )*};
}
into_column! {
    Bools(Vec<bool>), Integers(Vec<i64>), Reals(Vec<f64>), Points(Vec<Point>), Vectors(Matrix),
    Values(Vec<Value>)
}

/// Vectors of one length, each after the one before it.
#[derive(Clone, Debug, PartialEq)]
pub struct Matrix {
    width: usize,
    numbers: Vec<f64>,
}

impl Matrix {
    /// The vectors that are each `width` of these numbers.
    ///
    /// # Errors
    ///
    /// Fails if `width` is 0, or does not divide the count of the numbers.
    pub fn new(width: usize, numbers: Vec<f64>) -> Result<Self> {
        if numbers.len().checked_rem(width) != Some(0) {
            return Err(error!(Invalid, "{} numbers make no rows of {width}", numbers.len()));
        }
        Ok(Self { width, numbers })
    }

    /// The length of each vector.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Each vector.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[f64]> {
        self.numbers.chunks_exact(self.width)
    }

    /// All the numbers, row after row.
    pub fn as_slice(&self) -> &[f64] {
        &self.numbers
    }

    /// The same, to keep.
    pub fn into_vec(self) -> Vec<f64> {
        self.numbers
    }

    fn gather<'a>(values: impl Iterator<Item = &'a Value>) -> Option<Self> {
        let row = |value: &'a Value| match value {
            Value::Vector(numbers) => Some(&numbers[..]),
            _ => None,
        };
        let rows: Vec<&[f64]> = values.map(row).collect::<Option<_>>()?;
        let width = rows.first()?.len();
        rows.iter().all(|row| row.len() == width).then(|| Self::new(width, rows.concat()).ok())?
    }
}
