//! A collection's rows in memory, and the tree over them.

use std::ops::ControlFlow;
use std::sync::Arc;

use rusqlite::Params;
use rusqlite::types::ValueRef;
use rustc_hash::FxHashMap;

use super::packed::{Heap, Packed};
use super::tree::{Item, Slot, Tree};
use crate::error::{Result, error};
use crate::geometry::{Bounds, Point, Shape, prefetch};
use crate::interrupt;
use crate::store::Store;
use crate::store::codec::decode;
use crate::store::collection::{self, ID, SHAPE, X};
use crate::store::table::Table;
use crate::value::{Array, Type, Value};

/// Every column of some rows of a collection, and a tree of their bounds.
#[derive(Clone)]
pub struct Index {
    table: Arc<Table>,
    /// The number of its columns.
    width: usize,
    /// Row after row; a row's place here is its slot.
    values: Vec<Packed>,
    heap: Heap,
    slots: FxHashMap<i64, Slot>,
    free_slots: Vec<Slot>,
    tree: Tree,
}

/// Where a row was and where it is, if it was or is at all.
pub(super) struct Move {
    from: Option<Item>,
    to: Option<Item>,
}

impl Move {
    /// Rows that were near each other at the build have slots that are.
    pub fn slot(&self) -> Option<Slot> {
        self.from.map(|item| item.slot)
    }
}

#[derive(Clone, Copy)]
pub struct IndexedRow<'a> {
    values: &'a [Packed],
    heap: &'a Heap,
}

impl<'a> IndexedRow<'a> {
    #[inline]
    pub fn get(self, column: usize) -> Value {
        self.heap.unpack(self.values[column])
    }

    #[inline]
    fn centre(self) -> Point {
        Point::from([0, 1, 2].map(|axis| self.values[X + axis].real()))
    }

    #[inline]
    fn is_point(self) -> bool {
        self.values[SHAPE] == Packed::NULL
    }

    #[inline]
    pub fn id(self) -> i64 {
        let id = self.values[ID];
        id.integer().or_else(|| self.heap.unpack(id).as_integer()).unwrap_or_default()
    }

    #[inline]
    pub fn shape(self) -> Shape<'a> {
        let point = || Shape::Point(self.centre());
        self.heap.find(self.values[SHAPE]).and_then(Value::as_shape).unwrap_or_else(point)
    }
}

impl Index {
    /// Of the rows whose ids meet an SQL condition.
    pub(super) fn build(
        store: &Store,
        table: &Arc<Table>,
        condition: (&str, impl Params),
    ) -> Result<Self> {
        let mut index = Self {
            table: Arc::clone(table),
            width: table.columns.len(),
            values: Vec::new(),
            heap: Heap::default(),
            slots: FxHashMap::default(),
            free_slots: Vec::new(),
            tree: Tree::load(std::iter::empty()),
        };
        store.tap((table, &Vec::from_iter(0..index.width)), condition, |cells| {
            for cell in 0..cells.values.len() {
                let packed = index.pack(cells.first + cell, || cells.values.get_raw(cell))?;
                index.values.push(packed);
            }
            if cells.ends_row {
                index.ensure_placed(index.last_slot()?)?;
            }
            interrupt::check().map(ControlFlow::Continue)
        })?;
        let slots = 0..(index.values.len() / index.width) as Slot;
        index.tree = Tree::load(slots.clone().map(|slot| index.item(slot)));
        interrupt::check()?;
        index.lay_out_as_tree();
        interrupt::check()?;
        index.slots = slots.map(|slot| (index.row(slot).id(), slot)).collect();
        Ok(index)
    }

    /// Puts rows that are near each other in space near each other in memory.
    fn lay_out_as_tree(&mut self) {
        let (width, mut values) = (self.width, Vec::with_capacity(self.values.len()));
        self.tree.renumber(|slot| {
            values.extend(&self.values[slot as usize * width..][..width]);
            (values.len() / width - 1) as Slot
        });
        self.values = values;
    }

    pub fn len(&self) -> usize {
        self.slots.len()
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The stored column at `place`, for the rows in these slots.
    #[inline]
    pub fn column(
        &self,
        place: usize,
        slots: impl ExactSizeIterator<Item = usize> + Clone,
    ) -> Array {
        let cells = slots.map(|slot| self.values[slot * self.width + place]);
        match self.table.columns[place].ty {
            Type::Real if cells.len() > 1 && cells.clone().all(Packed::is_real_or_null) => {
                Array::Reals(cells.map(Packed::real).collect())
            }
            Type::Integer if cells.len() > 1 && cells.clone().all(Packed::is_integer_or_null) => {
                Array::of_integers(cells.map(Packed::integer))
            }
            _ if cells.clone().all(|cell| cell == Packed::NULL) => Array::NULL,
            _ => cells.map(|cell| self.heap.unpack(cell)).collect(),
        }
    }

    /// The geometries of the rows in these slots.
    #[inline]
    pub fn geometries(&self, slots: impl ExactSizeIterator<Item = Slot> + Clone) -> Array {
        let (rows, mut are_points) = (slots.map(|slot| self.row(slot)), true);
        if rows.len() > 1 {
            let centres =
                rows.clone().inspect(|row| are_points &= row.is_point()).map(IndexedRow::centre);
            let points = centres.collect();
            if are_points {
                return Array::Points(points);
            }
        }
        rows.map(|row| if row.is_point() { row.centre().into() } else { row.get(SHAPE) }).collect()
    }

    #[inline]
    pub fn row(&self, slot: Slot) -> IndexedRow<'_> {
        let width = self.width;
        IndexedRow { values: &self.values[slot as usize * width..][..width], heap: &self.heap }
    }

    /// See [`Packed::number`].
    #[inline]
    pub fn number(&self, slot: Slot, column: usize) -> Option<f64> {
        self.values[slot as usize * self.width + column].number()
    }

    /// Sends for a leaf's rows, which stand together unless they have moved since the build.
    #[inline]
    pub(super) fn prefetch_rows(&self, first: Slot, count: usize) {
        let (width, first) = (self.width, first as usize);
        prefetch(self.values.get(first * width..(first + count) * width).unwrap_or_default());
    }

    /// Sends for the rows with these ids.
    pub(super) fn prefetch(&self, ids: &[i64]) {
        ids.iter().filter_map(|id| self.slots.get(id)).for_each(|at| self.prefetch_rows(*at, 1));
    }

    /// Makes the rows agree with the table, where `id` is now `row`. The tree must then
    /// [follow](Self::follow).
    pub(super) fn replace(
        &mut self,
        id: i64,
        row: Option<&rusqlite::Row<'_>>,
    ) -> Result<Option<Move>> {
        let known = self.slots.get(&id).copied();
        let from = known.map(|slot| self.item(slot));
        let Some(row) = row else {
            self.free_slots.extend(self.slots.remove(&id));
            return Ok(Some(Move { from, to: None }));
        };
        let slot = known.map_or_else(|| self.new_slot(), Ok)?;
        self.fill(slot, row)?;
        if known.is_none() {
            self.slots.insert(id, slot);
        }
        let to = self.item(slot);
        Ok(from.is_none_or(|from| from.bounds != to.bounds).then_some(Move { from, to: Some(to) }))
    }

    pub(super) fn follow(&mut self, Move { from, to }: Move) {
        from.into_iter().for_each(|item| self.tree.remove(item));
        to.into_iter().for_each(|item| self.tree.insert(item));
    }

    #[inline]
    fn item(&self, slot: Slot) -> Item {
        let row = self.row(slot);
        Item { slot, id: row.id(), bounds: row.shape().bounds() }
    }

    fn new_slot(&mut self) -> Result<Slot> {
        if let Some(slot) = self.free_slots.pop() {
            return Ok(slot);
        }
        self.values.resize(self.values.len() + self.width, Packed::NULL);
        self.last_slot()
    }

    fn last_slot(&self) -> Result<Slot> {
        Slot::try_from(self.values.len() / self.width - 1)
            .map_err(|_| error!(Limit, "`{}` has too many rows to index", self.table.name))
    }

    fn fill(&mut self, slot: Slot, row: &rusqlite::Row<'_>) -> Result<()> {
        let first = slot as usize * self.width;
        for place in 0..self.width {
            let packed = self.pack(place, || row.get_ref_unwrap(place))?;
            self.heap.release(std::mem::replace(&mut self.values[first + place], packed));
        }
        self.ensure_placed(slot)
    }

    /// Binding the whole of a `cell` would copy it, so any but the plainest is fetched again.
    #[inline(always)]
    fn pack<'a>(&mut self, place: usize, cell: impl Fn() -> ValueRef<'a>) -> Result<Packed> {
        let ty = self.table.columns[place].ty;
        let plain = match cell() {
            ValueRef::Null => Some(Packed::NULL),
            ValueRef::Real(real) => Packed::of_real(real),
            ValueRef::Integer(whole) if ty != Type::Bool => Packed::of_whole(whole),
            _ => None,
        };
        plain.map_or_else(|| Ok(self.heap.pack(decode(cell(), ty, None)?)), Ok)
    }

    #[inline]
    fn ensure_placed(&self, slot: Slot) -> Result<()> {
        // Another tool may have written anything, and rstar must never see a NaN.
        let Bounds { low, high } = self.row(slot).shape().bounds();
        if [low, high]
            .iter()
            .flat_map(|corner| corner.to_array())
            .all(|c| c.abs() <= collection::MAX_COORDINATE)
        {
            return Ok(());
        }
        Err(collection::no_geometry(&self.table.name, self.row(slot).id()))
    }
}
