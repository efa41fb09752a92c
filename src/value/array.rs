//! The values of one column for a batch of rows.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::mem::take;

use super::{Value, Vectors};
use crate::error::Result;
use crate::geometry::{Point, Shape, prefetch};

/// Takes some rows, by their places, and an array of each expression's values for them.
pub type BatchSink<'a> = dyn FnMut(&[u32], &[Array]) -> Result<()> + 'a;

/// What stands for NULL among whole numbers. The number itself goes into [`Array::Values`].
const NO_INTEGER: i64 = i64::MIN;

/// Values side by side, unboxed while they are all of one simple type. Whoever holds an array
/// knows its length.
#[derive(Clone, Debug)]
pub enum Array {
    /// The same value in every row. One row's value is always this, and so needs no allocation.
    Constant(Value),
    Truths(Vec<Option<bool>>),
    Integers(Vec<i64>),
    /// NaN stands for NULL.
    Reals(Vec<f64>),
    Points(Vec<Point>),
    /// Vectors that were computed together. Stored ones stay values, and so are never copied.
    Vectors(Vectors),
    /// Lists of whole numbers, with an array for each item. One is made only when it is asked for.
    Lists(Vec<Array>),
    Values(Vec<Value>),
}

impl Array {
    pub const NULL: Self = Self::Constant(Value::Null);

    pub fn is_constant(&self) -> bool {
        matches!(self, Self::Constant(_))
    }

    #[inline]
    pub fn get(&self, row: usize) -> Value {
        match self {
            Self::Constant(value) => value.clone(),
            Self::Truths(truths) => truths[row].into(),
            Self::Integers(integers) => Some(integers[row]).filter(|n| *n != NO_INTEGER).into(),
            Self::Reals(reals) => reals[row].into(),
            Self::Points(points) => Value::Point(points[row]),
            Self::Vectors(vectors) => vectors.value(row),
            Self::Lists(items) => list_at(items, row),
            Self::Values(values) => values[row].clone(),
        }
    }

    /// As [`Self::get`] for each of some rows, into a place that holds NULL. A loop for each kind
    /// makes the values where they belong, which is quicker than moving them there.
    #[inline]
    pub fn copy<'v>(&self, pairs: impl Iterator<Item = (usize, &'v mut Value)>) {
        match self {
            Self::Integers(integers) => (pairs.filter(|(row, _)| integers[*row] != NO_INTEGER))
                .for_each(|(row, to)| *to = Value::Integer(integers[row])),
            Self::Points(points) => pairs.for_each(|(row, to)| *to = Value::Point(points[row])),
            _ => pairs.for_each(|(row, to)| *to = self.get(row)),
        }
    }

    /// As [`Self::get`], without a copy of a value that it holds as it is.
    #[inline]
    pub fn lend(&self, row: usize) -> Cow<'_, Value> {
        match self {
            Self::Constant(value) => Cow::Borrowed(value),
            Self::Values(values) => Cow::Borrowed(&values[row]),
            _ => Cow::Owned(self.get(row)),
        }
    }

    /// As [`Self::get`], for a value that will not be asked for again.
    #[inline]
    pub fn remove(&mut self, row: usize) -> Value {
        if let Self::Values(values) = self { take(&mut values[row]) } else { self.get(row) }
    }

    /// The values that it holds as they are, and not unboxed.
    pub fn boxed_mut(&mut self) -> &mut [Value] {
        match self {
            Self::Constant(value) => std::slice::from_mut(value),
            Self::Values(values) => values,
            _ => &mut [],
        }
    }

    /// Starts loading the vector in `row`, if there is one. Each is an allocation of its own, so a
    /// pass over them would otherwise wait for memory at every row.
    #[inline]
    pub fn prefetch(&self, row: usize) {
        /// Past this many numbers the processor sees the pattern by itself.
        const FIRST: usize = 128;
        if let Self::Values(values) = self
            && let Some(Value::Vector(numbers)) = values.get(row)
        {
            prefetch(&numbers[..numbers.len().min(FIRST)]);
        }
    }

    #[inline]
    pub fn is_null(&self, row: usize) -> bool {
        match self {
            Self::Constant(value) => value.is_null(),
            Self::Truths(truths) => truths[row].is_none(),
            Self::Integers(integers) => integers[row] == NO_INTEGER,
            Self::Reals(reals) => reals[row].is_nan(),
            Self::Points(_) | Self::Vectors(_) | Self::Lists(_) => false,
            Self::Values(values) => values[row].is_null(),
        }
    }

    #[inline(always)]
    pub fn truth(&self, row: usize) -> Option<bool> {
        if let Self::Truths(truths) = self { truths[row] } else { self.get(row).truth() }
    }

    /// The value as a real if that loses nothing, with NaN for NULL.
    #[inline(always)]
    pub fn number(&self, row: usize) -> Option<f64> {
        let exactly = |whole: i64| {
            let is_null = whole == NO_INTEGER;
            let real = std::hint::select_unpredictable(is_null, f64::NAN, whole as f64);
            (is_null | (whole.unsigned_abs() < 1 << f64::MANTISSA_DIGITS)).then_some(real)
        };
        match self {
            Self::Reals(reals) => Some(reals[row]),
            Self::Integers(integers) => exactly(integers[row]),
            Self::Constant(Value::Real(real)) => Some(*real),
            Self::Constant(Value::Integer(whole)) if *whole != NO_INTEGER => exactly(*whole),
            Self::Constant(Value::Null) => Some(f64::NAN),
            _ => None,
        }
    }

    /// Every one of its `rows` as [`Self::number`] gives it.
    #[inline(never)]
    pub fn numbers(&self, rows: usize) -> Option<Cow<'_, [f64]>> {
        match self {
            Self::Reals(reals) => Some(reals.into()),
            Self::Constant(_) => Some(vec![self.number(0)?; rows].into()),
            _ => (0..rows).map(|row| self.number(row)).collect::<Option<Vec<_>>>().map(Cow::Owned),
        }
    }

    /// Whether every row is a real or NULL.
    pub fn is_real(&self) -> bool {
        matches!(self, Self::Reals(_) | Self::Constant(Value::Real(_)))
    }

    #[inline(always)]
    pub fn shape(&self, row: usize) -> Option<Shape<'_>> {
        match self {
            Self::Points(points) => Some(Shape::Point(points[row])),
            Self::Constant(value) => value.as_shape(),
            Self::Values(values) => values[row].as_shape(),
            _ => None,
        }
    }

    /// The memory that lies behind its values.
    pub fn held_bytes(&self) -> usize {
        match self {
            Self::Constant(value) => value.held_bytes(),
            Self::Vectors(vectors) => vectors.bytes(),
            Self::Lists(items) => items.iter().map(Self::bytes_as_items).sum(),
            Self::Values(values) => values.iter().map(Value::held_bytes).sum(),
            _ => 0,
        }
    }

    /// What its whole numbers will take once they are in lists.
    fn bytes_as_items(&self) -> usize {
        if let Self::Integers(all) = self { all.len() * size_of::<Value>() } else { 0 }
    }

    /// How two of its rows that are not NULL compare.
    #[inline]
    pub fn order(&self, a: usize, b: usize) -> Ordering {
        match self {
            Self::Constant(_) => Ordering::Equal,
            Self::Integers(integers) => integers[a].cmp(&integers[b]),
            Self::Reals(reals) => reals[a].partial_cmp(&reals[b]).unwrap_or(Ordering::Equal),
            Self::Values(values) => values[a].order(&values[b]),
            Self::Truths(_) | Self::Points(_) | Self::Vectors(_) | Self::Lists(_) => {
                self.get(a).order(&self.get(b))
            }
        }
    }

    /// The values of these rows, in this order.
    #[inline]
    pub fn pick(&self, mut rows: impl ExactSizeIterator<Item = usize>) -> Self {
        match self {
            Self::Constant(_) => self.clone(),
            _ if rows.len() == 1 => rows.map(|row| self.get(row)).collect(),
            Self::Truths(truths) => Self::Truths(rows.map(|row| truths[row]).collect()),
            Self::Integers(integers) => Self::Integers(rows.map(|row| integers[row]).collect()),
            Self::Reals(reals) => Self::Reals(rows.map(|row| reals[row]).collect()),
            Self::Points(points) => Self::Points(rows.map(|row| points[row]).collect()),
            Self::Vectors(vectors) => Self::Vectors(vectors.pick(&mut rows)),
            Self::Lists(items) => pick_lists(items, &mut rows),
            Self::Values(values) => Self::Values(rows.map(|row| values[row].clone()).collect()),
        }
    }

    /// As [`Self::pick`]. Reals that lie side by side, as a list's items do, are copied at once.
    #[inline]
    pub fn select(&self, rows: &[u32]) -> Self {
        if let (Self::Reals(reals), &[first, .., last]) = (self, rows)
            && last.wrapping_sub(first) as usize == rows.len() - 1
            && rows.iter().zip(&rows[1..]).fold(true, |rises, (a, b)| rises & (a < b))
        {
            return Self::Reals(reals[first as usize..=last as usize].to_vec());
        }
        self.pick(rows.iter().map(|row| *row as usize))
    }

    /// The first `width` columns of `rows`.
    pub fn columns_of(mut rows: Vec<Vec<Value>>, width: usize) -> Vec<Self> {
        (0..width).map(|place| rows.iter_mut().map(|row| take(&mut row[place])).collect()).collect()
    }

    #[inline(always)]
    pub fn of_truths(mut truths: impl ExactSizeIterator<Item = Option<bool>>) -> Self {
        match truths.len() {
            1 => Self::Constant(truths.next().flatten().into()),
            _ => Self::Truths(truths.collect()),
        }
    }

    /// Whole numbers, none of which is the least that there is.
    #[inline(always)]
    pub fn of_integers(integers: impl Iterator<Item = Option<i64>>) -> Self {
        Self::Integers(integers.map(|whole| whole.unwrap_or(NO_INTEGER)).collect())
    }
}

#[inline(never)]
fn list_at(items: &[Array], row: usize) -> Value {
    Value::List(items.iter().map(|item| item.get(row)).collect())
}

#[inline(never)]
fn pick_lists(items: &[Array], rows: &mut dyn Iterator<Item = usize>) -> Array {
    let rows: Vec<u32> = rows.map(|row| row as u32).collect();
    Array::Lists(items.iter().map(|item| item.select(&rows)).collect())
}

impl From<Vec<i64>> for Array {
    fn from(integers: Vec<i64>) -> Self {
        match integers.contains(&NO_INTEGER) {
            true => Self::Values(integers.into_iter().map(Value::Integer).collect()),
            false => Self::Integers(integers),
        }
    }
}

impl FromIterator<Value> for Array {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Value>>(values: I) -> Self {
        let values = values.into_iter();
        let mut builder = ArrayBuilder::with_capacity(values.size_hint().0);
        values.for_each(|value| builder.push(value));
        builder.finish()
    }
}

/// An array that grows, and is of the narrowest kind that holds its values so far.
#[derive(Clone)]
pub struct ArrayBuilder {
    array: Array,
    length: usize,
    capacity: usize,
}

impl ArrayBuilder {
    pub fn with_capacity(capacity: usize) -> Self {
        Self { array: Array::NULL, length: 0, capacity }
    }

    #[inline]
    pub fn push(&mut self, value: Value) {
        match (&mut self.array, value) {
            (Array::Reals(reals), Value::Real(real)) => reals.push(real),
            (Array::Integers(all), Value::Integer(whole)) if whole != NO_INTEGER => all.push(whole),
            (Array::Values(values), value) => values.push(value),
            (Array::Points(points), Value::Point(point)) => points.push(point),
            (Array::Truths(truths), Value::Bool(truth)) => truths.push(Some(truth)),
            (Array::Reals(reals), Value::Null) => reals.push(f64::NAN),
            (Array::Integers(integers), Value::Null) => integers.push(NO_INTEGER),
            (Array::Truths(truths), Value::Null) => truths.push(None),
            (Array::Constant(Value::Null), Value::Null) => {}
            (Array::Constant(only), value) if self.length == 0 => *only = value,
            (_, value) => return self.widen_for(value),
        }
        self.length += 1;
    }

    /// This and the next two spare the making of a value, which is most of the work of a push.
    #[inline(always)]
    pub fn push_real(&mut self, real: f64) {
        let Array::Reals(reals) = &mut self.array else { return self.push(Value::Real(real)) };
        reals.push(real);
        self.length += 1;
    }

    #[inline(always)]
    pub fn push_integer(&mut self, whole: i64) {
        match &mut self.array {
            Array::Integers(integers) if whole != NO_INTEGER => integers.push(whole),
            _ => return self.push(Value::Integer(whole)),
        }
        self.length += 1;
    }

    #[inline(always)]
    pub fn push_null(&mut self) {
        let Array::Constant(Value::Null) = self.array else { return self.push(Value::Null) };
        self.length += 1;
    }

    /// Adds the rows of `array`, of which there are `count`.
    pub fn append(&mut self, array: Array, count: usize) {
        match (&mut self.array, array) {
            (Array::Reals(all), Array::Reals(more)) => all.extend(more),
            (Array::Integers(all), Array::Integers(more)) => all.extend(more),
            (Array::Points(all), Array::Points(more)) => all.extend(more),
            (Array::Constant(Value::Null), Array::Constant(Value::Null)) => {}
            (_, Array::Reals(mut first)) if self.length == 0 => {
                first.reserve_exact(self.capacity.saturating_sub(count));
                self.array = Array::Reals(first);
            }
            (_, mut other) => return (0..count).for_each(|row| self.push(other.remove(row))),
        }
        self.length += count;
    }

    #[inline(never)]
    fn widen_for(&mut self, value: Value) {
        let capacity = self.capacity.max(self.length + 1);
        let first = if let Array::Constant(first) = &self.array { first } else { &Value::Null };
        let wider = match if first.is_null() { &value } else { first } {
            _ if !self.array.is_constant() => Array::Values(Vec::with_capacity(capacity)),
            Value::Bool(_) => Array::Truths(Vec::with_capacity(capacity)),
            Value::Integer(_) => Array::Integers(Vec::with_capacity(capacity)),
            Value::Real(_) => Array::Reals(Vec::with_capacity(capacity)),
            Value::Point(_) => Array::Points(Vec::with_capacity(capacity)),
            _ => Array::Values(Vec::with_capacity(capacity)),
        };
        let narrower = std::mem::replace(&mut self.array, wider);
        (0..take(&mut self.length)).for_each(|row| self.push(narrower.get(row)));
        self.push(value);
    }

    /// Without what lies behind a value.
    pub fn bytes_per_row(&self) -> usize {
        match self.array {
            Array::Constant(_) => 0,
            Array::Truths(_) => size_of::<bool>(),
            Array::Integers(_) | Array::Reals(_) => size_of::<f64>(),
            Array::Points(_) | Array::Vectors(_) | Array::Lists(_) | Array::Values(_) => {
                size_of::<Value>()
            }
        }
    }

    pub fn finish(self) -> Array {
        self.array
    }
}
