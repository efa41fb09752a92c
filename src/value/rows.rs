//! A result set.

use std::sync::Arc;

use serde::de::DeserializeOwned;

use super::serde::from_row;
use super::{Array, Column, Row, Type, Value};
use crate::error::Result;

/// The names and types of a result's columns, which every run of a statement shares.
#[derive(Debug, Default, PartialEq)]
pub struct Columns {
    pub names: Vec<String>,
    pub types: Vec<Type>,
}

impl<S: Into<String>> FromIterator<(S, Type)> for Columns {
    fn from_iter<I: IntoIterator<Item = (S, Type)>>(columns: I) -> Self {
        let (names, types) = columns.into_iter().map(|(name, ty)| (name.into(), ty)).unzip();
        Self { names, types }
    }
}

/// The rows that a statement gave.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rows {
    columns: Arc<Columns>,
    /// Row after row, so that a row costs no allocation.
    values: Vec<Value>,
    length: usize,
}

impl Rows {
    /// The names of the columns.
    pub fn columns(&self) -> &[String] {
        &self.columns.names
    }

    /// The type of each column, as far as it was known before the statement ran.
    pub fn types(&self) -> &[Type] {
        &self.columns.types
    }

    /// A copy of the column at `place`, counted from 0.
    pub fn column(&self, place: usize) -> Option<Column> {
        let ty = *self.types().get(place)?;
        Some(Column::gather(ty, self.iter().map(|row| &row[place])))
    }

    /// The number of rows.
    pub fn len(&self) -> usize {
        self.length
    }

    /// Whether there are no rows.
    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    /// Each row's values, in the order of the columns.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[Value]> + DoubleEndedIterator + Clone {
        (0..self.length).map(|row| self.row(row))
    }

    /// The values of the row at `row`, counted from 0.
    pub fn get_row(&self, row: usize) -> Option<&[Value]> {
        (row < self.length).then(|| self.row(row))
    }

    /// The value in `column`, named in any letter case, of the row at `row`, counted from 0.
    pub fn get(&self, row: usize, column: &str) -> Option<&Value> {
        self.get_row(row)?.get(self.place(column)?)
    }

    /// Each row as a `T`: a struct by column names, a tuple by position, or a sole column's value.
    pub fn deserialize<T: DeserializeOwned>(&self) -> Result<Vec<T>> {
        self.iter().map(|row| from_row(self.columns(), row)).collect()
    }

    pub(crate) fn new(columns: &[(&str, Type)], rows: Vec<Row>) -> Self {
        Self::under(&Arc::new(columns.iter().copied().collect()), rows)
    }

    /// Rows that may go on past `columns` with values that are not shown.
    pub(crate) fn under(columns: &Arc<Columns>, rows: Vec<Row>) -> Self {
        let mut flat = Self { columns: Arc::clone(columns), ..Self::default() };
        flat.reserve(rows.len());
        rows.into_iter().for_each(|row| flat.push(row.into_iter()));
        flat
    }

    pub(crate) fn reserve(&mut self, rows: usize) {
        self.values.reserve(rows * self.width());
    }

    /// Adds so many rows of NULLs, and lends their values.
    pub(crate) fn grow(&mut self, rows: usize) -> &mut [Value] {
        let first = self.values.len();
        self.length += rows;
        self.values.resize_with(self.length * self.width(), Value::default);
        &mut self.values[first..]
    }

    /// Adds a row of the first of `values`.
    #[inline]
    pub(crate) fn push(&mut self, values: impl Iterator<Item = Value>) {
        self.values.extend(values.take(self.width()));
        self.length += 1;
        debug_assert_eq!(self.values.len(), self.length * self.width());
    }

    #[inline]
    fn width(&self) -> usize {
        self.columns.names.len()
    }

    #[inline]
    pub(crate) fn row(&self, row: usize) -> &[Value] {
        &self.values[row * self.width()..][..self.width()]
    }

    pub(crate) fn place(&self, column: &str) -> Option<usize> {
        self.columns().iter().position(|name| name.eq_ignore_ascii_case(column))
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut [Value]> {
        let width = self.width().max(1);
        self.values.chunks_mut(width)
    }

    pub(crate) fn into_rows(self) -> impl ExactSizeIterator<Item = Row> {
        let (width, mut values) = (self.width(), self.values.into_iter());
        (0..self.length).map(move |_| values.by_ref().take(width).collect())
    }

    /// The same rows under other names.
    pub(crate) fn renamed(self, columns: &[(&str, Type)]) -> Self {
        Self { columns: Arc::new(columns.iter().copied().collect()), ..self }
    }
}

/// Rows that are kept column by column, as the executor makes them.
pub struct ColumnarRows {
    pub columns: Arc<Columns>,
    pub arrays: Vec<Array>,
    pub length: usize,
}

impl ColumnarRows {
    pub fn place(&self, column: &str) -> Option<usize> {
        self.columns.names.iter().position(|name| name.eq_ignore_ascii_case(column))
    }
}

impl From<Rows> for ColumnarRows {
    fn from(rows: Rows) -> Self {
        let column = |place: usize| rows.iter().map(|row| row[place].clone()).collect();
        let arrays = (0..rows.width()).map(column).collect();
        Self { arrays, columns: rows.columns, length: rows.length }
    }
}

/// The names, with a number after each that repeats an earlier one.
pub fn distinct_names(names: impl Iterator<Item = String>) -> Vec<String> {
    let mut distinct: Vec<String> = Vec::new();
    for name in names {
        let numbered = (2..).map(|number| format!("{name}:{number}"));
        let free =
            std::iter::once(name.clone()).chain(numbered).find(|name| !distinct.contains(name));
        distinct.extend(free);
    }
    distinct
}
