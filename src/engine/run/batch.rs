//! Batches of rows: some columns, and a selection of the rows in them.

use std::sync::Arc;

use rusqlite::types::ValueRef;

use crate::error::Result;
use crate::store::codec::{Handles, decode};
use crate::store::index::Index;
use crate::value::{Array, ArrayBuilder, MemoryBudget, Row, Type, Value};

/// The most rows that a stage makes at a time.
pub const BATCH: usize = 1024;

/// Columns that an expression can read. A value is fetched only for the rows that ask for it.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    /// Every row is this one.
    Row(&'a [Value]),
    Rows(&'a [Row]),
    Arrays(&'a [Array]),
    /// These stored columns. A row is a slot.
    Index(&'a Index, &'a [usize]),
    /// Some rows of another source, numbered from 0.
    Picked(&'a Source<'a>, &'a [u32]),
}

impl Source<'_> {
    #[inline]
    pub fn column(&self, place: usize, rows: &[u32]) -> Array {
        match (self, rows) {
            (_, [only]) => Array::Constant(self.value(place, *only)),
            (Self::Arrays(arrays), _) => arrays[place].select(rows),
            (Self::Picked(all, picks), _) => {
                all.gather(place, rows.iter().map(|row| picks[*row as usize] as usize))
            }
            _ => self.gather(place, rows.iter().map(|row| *row as usize)),
        }
    }

    fn gather(&self, place: usize, rows: impl ExactSizeIterator<Item = usize> + Clone) -> Array {
        match self {
            Self::Row(values) => Array::Constant(values[place].clone()),
            Self::Arrays(arrays) => arrays[place].pick(rows),
            Self::Index(index, columns) => index.column(columns[place], rows),
            Self::Rows(_) | Self::Picked(..) => {
                rows.map(|row| self.value(place, row as u32)).collect()
            }
        }
    }

    /// Puts a column's values for these rows into `room`.
    pub fn copy<'v>(&self, place: usize, rows: &[u32], room: impl Iterator<Item = &'v mut Value>) {
        let pairs = rows.iter().map(|row| *row as usize).zip(room);
        match self {
            Self::Arrays(arrays) => arrays[place].copy(pairs),
            _ => pairs.for_each(|(row, to)| *to = self.value(place, row as u32)),
        }
    }

    #[inline]
    pub fn value(&self, place: usize, row: u32) -> Value {
        match self {
            Self::Row(values) => values[place].clone(),
            Self::Rows(rows) => rows[row as usize][place].clone(),
            Self::Arrays(arrays) => arrays[place].get(row as usize),
            Self::Index(index, columns) => index.row(row).get(columns[place]),
            Self::Picked(all, picks) => all.value(place, picks[row as usize]),
        }
    }
}

/// Columns that several batches may share.
#[derive(Clone)]
pub enum Columns {
    Arrays(Arc<[Array]>),
    Index(Arc<Index>, Arc<[usize]>),
}

impl Columns {
    pub fn source(&self) -> Source<'_> {
        match self {
            Self::Arrays(arrays) => Source::Arrays(arrays),
            Self::Index(index, columns) => Source::Index(index, columns),
        }
    }
}

#[derive(Clone)]
pub struct Batch {
    pub columns: Columns,
    pub rows: Vec<u32>,
}

impl Default for Batch {
    fn default() -> Self {
        Self { columns: Columns::Arrays(Arc::default()), rows: Vec::new() }
    }
}

/// The first `count` rows.
pub fn all_rows(count: usize) -> Vec<u32> {
    (0..count as u32).collect()
}

impl Batch {
    pub fn new(arrays: impl IntoIterator<Item = Array>, length: usize) -> Self {
        Self { columns: Columns::Arrays(arrays.into_iter().collect()), rows: all_rows(length) }
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn width(&self) -> usize {
        match &self.columns {
            Columns::Arrays(arrays) => arrays.len(),
            Columns::Index(_, columns) => columns.len(),
        }
    }

    pub fn source(&self) -> Source<'_> {
        self.columns.source()
    }

    /// Its rows at these places.
    pub fn select(&self, places: impl IntoIterator<Item = usize>) -> Self {
        let rows = places.into_iter().map(|place| self.rows[place]).collect();
        Self { columns: self.columns.clone(), rows }
    }

    /// A copy of each column, with just its rows.
    pub fn arrays(&self) -> Vec<Array> {
        (0..self.width()).map(|place| self.source().column(place, &self.rows)).collect()
    }

    /// The same rows, numbered from 0 in arrays.
    pub fn compacted(self) -> Self {
        let is_numbered = self.rows.iter().copied().eq(0..self.len() as u32);
        if is_numbered && matches!(self.columns, Columns::Arrays(_)) { self } else { self.with([]) }
    }

    /// The same rows with more columns, or with others in these places.
    pub fn with(&self, columns: impl IntoIterator<Item = (usize, Array)>) -> Self {
        let mut arrays = self.arrays();
        for (place, array) in columns {
            arrays.resize(arrays.len().max(place + 1), Array::NULL);
            arrays[place] = array;
        }
        Self::new(arrays, self.len())
    }

    pub fn each_row(&self) -> impl ExactSizeIterator<Item = Row> {
        let (source, width) = (self.source(), self.width());
        self.rows.iter().map(move |row| (0..width).map(|place| source.value(place, *row)).collect())
    }
}

/// Rows that arrive one by one, on their way into a batch.
pub struct BatchBuilder {
    columns: Vec<ArrayBuilder>,
    length: usize,
    bytes: usize,
}

impl BatchBuilder {
    /// Past this many bytes, a batch is passed on however few rows it has.
    const FULL: usize = 16 << 20;

    pub fn new(width: usize, capacity: usize) -> Self {
        Self { columns: vec![ArrayBuilder::with_capacity(capacity); width], length: 0, bytes: 0 }
    }

    pub fn has_room(&self, wanted: usize) -> bool {
        self.length < wanted.min(BATCH) && self.bytes < Self::FULL
    }

    pub fn push(&mut self, row: impl IntoIterator<Item = Value>) {
        (0..self.columns.len()).zip(row).for_each(|(place, value)| self.push_value(place, value));
        self.end_row();
    }

    fn push_value(&mut self, place: usize, value: Value) {
        self.bytes += value.held_bytes();
        self.columns[place].push(value);
    }

    /// Numbers and NULL, which are most cells, need no decoding and hold no memory. Binding the
    /// whole of a `cell` would copy it, so any other is fetched again.
    #[inline(always)]
    pub fn push_cell<'a>(
        &mut self,
        place: usize,
        cell: impl Fn() -> ValueRef<'a>,
        ty: Type,
        handles: &Handles,
    ) -> Result<()> {
        let column = &mut self.columns[place];
        match cell() {
            ValueRef::Null => column.push_null(),
            ValueRef::Real(real) => column.push_real(real),
            ValueRef::Integer(whole) if ty != Type::Bool => column.push_integer(whole),
            _ => self.push_value(place, decode(cell(), ty, Some(handles))?),
        }
        Ok(())
    }

    pub fn end_row(&mut self) {
        self.length += 1;
    }

    /// None if it has no rows.
    pub fn finish(self) -> Option<Batch> {
        let arrays = self.columns.into_iter().map(ArrayBuilder::finish);
        (self.length > 0).then(|| Batch::new(arrays, self.length))
    }
}

/// The rows that a stage holds until it has them all. A single batch is kept as it came.
#[derive(Default)]
pub struct Buffer {
    only: Option<Batch>,
    columns: Vec<ArrayBuilder>,
    length: usize,
    budget: MemoryBudget,
}

impl Buffer {
    pub fn len(&self) -> usize {
        self.length
    }

    pub fn push(&mut self, batch: Batch) -> Result<()> {
        self.length += batch.len();
        match self.length == batch.len() {
            _ if batch.is_empty() => {}
            true => self.only = Some(batch),
            false => self.only.take().iter().chain([&batch]).try_for_each(|it| self.copy(it))?,
        }
        Ok(())
    }

    fn copy(&mut self, batch: &Batch) -> Result<()> {
        self.columns.resize(batch.width(), ArrayBuilder::with_capacity(self.length));
        let (source, mut bytes) = (batch.source(), batch.len() * size_of::<u32>());
        for (place, column) in self.columns.iter_mut().enumerate() {
            let array = source.column(place, &batch.rows);
            // The batch holds its values too, but not for long.
            bytes += 2 * array.held_bytes();
            column.append(array, batch.len());
            bytes += batch.len() * column.bytes_per_row();
        }
        self.budget.take_bytes(bytes)
    }

    /// All that it holds, which leaves it empty.
    pub fn take(&mut self) -> Batch {
        let Self { only, columns, length, .. } = std::mem::take(self);
        only.unwrap_or_else(|| Batch::new(columns.into_iter().map(ArrayBuilder::finish), length))
    }
}
