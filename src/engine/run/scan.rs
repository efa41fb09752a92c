//! The rows of a collection that lie in a region, by id or nearest first.
//!
//! They come from its rstar index if that is built. Until then, a small region's come through the
//! R*Tree, and a large one's from the table itself.

use std::ops::ControlFlow;
use std::sync::Arc;

use self_cell::self_cell;

use super::batch::{BATCH, Batch, BatchBuilder, Columns};
use super::evaluate::Frame;
use super::execution::{Operator, Supply};
use super::filter::Filter;
use super::{Flow, Run};
use crate::engine::plan::{Scan, searchable};
use crate::error::Result;
use crate::geometry::{Bounds, Shape};
use crate::store::collection::ID;
use crate::store::index::{Index, Search, Slot};
use crate::value::Value;

/// With more rows than this in a region, reading the table beats fetching them one by one.
pub const MOST_PROBED: i64 = 50_000;
/// The rows that a ring around the target may hold at first.
const MOST_IN_RING: i64 = 4096;
/// How much wider each ring is than the one before.
const RING_GROWTH: f64 = 8.0;

pub struct Scanning {
    scan: Arc<Scan>,
    region: Bounds,
    filter: Filter,
    order: Order,
}

enum Order {
    /// With the least id that is still to come.
    ById(Option<i64>),
    Nearest(Rings),
}

/// A search that covers ever wider rings around the target, the last of which has no end.
struct Rings {
    target: Value,
    walk: Option<Walk>,
    /// The distance out to which `walk` goes.
    radius: f64,
}

self_cell!(
    struct Walk {
        owner: (Arc<Index>, Value),
        #[covariant]
        dependent: Search,
    }
);

impl Scanning {
    /// None if a NULL rules out every row.
    pub fn open(frame: Frame<'_>, scan: &Arc<Scan>) -> Result<Option<Self>> {
        let Some(region) = scan.region.bounds(&frame.values(&scan.region.operands)?)? else {
            return Ok(None);
        };
        let mut order = Order::ById(Some(i64::MIN));
        if let Some(expr) = &scan.target {
            let target = frame.value(expr)?;
            if place_of(&target).map_err(|cause| cause.at(expr.span))?.is_some() {
                order = Order::Nearest(Rings { target, walk: None, radius: -1.0 });
            }
        }
        Ok(Some(Self { scan: Arc::clone(scan), region, filter: Filter::new(frame, scan), order }))
    }
}

/// The shape that a search starts from, unless that is NULL.
pub fn place_of(target: &Value) -> Result<Option<Shape<'_>>> {
    let place: Option<Shape<'_>> = target.get()?;
    place.map(|place| searchable(place.bounds()).map(|_| place)).transpose()
}

impl Operator for Scanning {
    fn next(&mut self, frame: Frame<'_>, wanted: usize, _: &mut Supply<'_>) -> Flow<Option<Batch>> {
        let (scan, since, sought) = (&*self.scan, frame.run.clock(), (&self.region, &self.filter));
        let batch = match &mut self.order {
            Order::ById(None) => None,
            Order::ById(next) => by_id(frame, scan, sought, next, wanted)?,
            Order::Nearest(rings) => rings.nearest(frame, scan, sought, wanted.min(BATCH))?,
        };
        frame.run.count_rows(scan.step, 0, batch.as_ref().map_or(0, Batch::len), since);
        Ok(batch)
    }
}

fn of_slots(scan: &Scan, index: &Arc<Index>, rows: Vec<Slot>) -> Batch {
    Batch { columns: Columns::Index(Arc::clone(index), Arc::clone(&scan.columns)), rows }
}

fn by_id(
    frame: Frame<'_>,
    scan: &Scan,
    (region, filter): (&Bounds, &Filter),
    next: &mut Option<i64>,
    wanted: usize,
) -> Result<Option<Batch>> {
    let (store, Some(first)) = (frame.run.task.store, next.take()) else { return Ok(None) };
    let index = match store.index(&scan.table)? {
        None if first == i64::MIN && *region != Bounds::EVERYWHERE => {
            frame.run.note(scan.step, "the R*Tree was asked");
            store.probe(&scan.table, region, MOST_PROBED, 1)?.map(Arc::new)
        }
        built => built,
    };
    let Some(index) = index else { return page(frame, scan, first, next, wanted) };
    let (mut found, mut passed) = (Vec::new(), Vec::new());
    index.tree().each_in(region, &mut |item| found.push(item.slot));
    for slots in found.chunks(BATCH) {
        let mut slots = slots.to_vec();
        frame.run.task.interrupt.check()?;
        filter.apply(frame, scan, &index, &mut slots)?;
        let with_ids = slots.into_iter().map(|slot| (index.row(slot).id(), slot));
        passed.extend(with_ids.filter(|(id, _)| *id >= first));
    }
    passed.sort_unstable();
    Ok(Some(of_slots(scan, &index, passed.into_iter().map(|(_, slot)| slot).collect())))
}

/// The rows of the table from the id `first` on that fill one batch and pass the filter.
fn page(
    frame: Frame<'_>,
    scan: &Scan,
    first: i64,
    next: &mut Option<i64>,
    wanted: usize,
) -> Result<Option<Batch>> {
    let (run, width) = (frame.run, scan.columns.len());
    let size = if scan.filter.is_empty() { wanted } else { BATCH };
    run.note(scan.step, "the table was read");
    let columns = [&scan.columns[..], &[ID]].concat();
    let (mut all, handles) =
        (BatchBuilder::new(columns.len(), size.min(BATCH)), &run.state.handles);
    run.task.store.tap((&scan.table, &columns), ("id >= ?1", [first]), |cells| {
        for (cell, place) in (0..cells.values.len()).zip(cells.first..) {
            let ty = scan.table.columns[columns[place]].ty;
            all.push_cell(place, || cells.values.get_raw(cell), ty, handles)?;
        }
        if cells.ends_row {
            all.end_row();
        }
        Ok(if !cells.ends_row || all.has_room(size) {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        })
    })?;
    let Some(all) = all.finish() else { return Ok(None) };
    let last = all.source().value(width, all.rows[all.len() - 1]);
    *next = last.as_integer().and_then(|id| id.checked_add(1));
    let mut rows = all.rows.clone();
    run.count_rows(scan.step, rows.len(), 0, None);
    frame.over(all.source()).filter(&scan.filter, &mut rows)?;
    run.task.store.note_skipped_rows(&scan.table, all.len() - rows.len());
    let arrays = (0..width).map(|place| all.source().column(place, &rows));
    Ok(Some(Batch::new(arrays, rows.len())))
}

impl Rings {
    fn nearest(
        &mut self,
        frame: Frame<'_>,
        scan: &Scan,
        (region, filter): (&Bounds, &Filter),
        wanted: usize,
    ) -> Result<Option<Batch>> {
        // A filter costs less for each row if it has more at once, but some then go unused.
        let at_once = (4 * wanted).clamp(8, 64);
        loop {
            if let Some(walk) = &mut self.walk {
                let found = walk.with_dependent_mut(|(index, _), search| {
                    search.take(wanted, at_once, |slots| filter.apply(frame, scan, index, slots))
                })?;
                if !found.is_empty() {
                    return Ok(Some(of_slots(scan, &walk.borrow_owner().0, found)));
                }
            }
            if self.radius == f64::INFINITY {
                return Ok(None);
            }
            let (inner, (index, outer)) = (self.radius, self.next_ring(frame.run, scan, region)?);
            self.radius = outer;
            self.walk = Some(Walk::new((index, self.target.clone()), |(index, target)| {
                let target = target.as_shape().expect("the target was checked");
                Search::new(index, *region, target, (inner, outer))
            }));
        }
    }

    /// An index that holds the rows of the region out to some greater radius, and that radius.
    fn next_ring(&self, run: &Run<'_>, scan: &Scan, region: &Bounds) -> Result<(Arc<Index>, f64)> {
        let (store, inner) = (run.task.store, self.radius.max(0.0));
        let target = self.target.as_shape().map_or(Bounds::EVERYWHERE, Shape::bounds);
        let wider = (RING_GROWTH * inner).max(1.0);
        let is_first = self.walk.is_none() && *region != Bounds::EVERYWHERE;
        let (mut outer, mut most) = (if is_first { f64::INFINITY } else { wider }, MOST_IN_RING);
        loop {
            if let Some(index) = store.index(&scan.table)? {
                return Ok((index, f64::INFINITY));
            }
            run.task.interrupt.check()?;
            run.note(scan.step, "the R*Tree was asked");
            let rounding = 1e-9 * (outer + target.low.length() + target.high.length());
            let ring = region.overlap(&target.grown(outer + rounding));
            if let Some(index) = store.probe(&scan.table, &ring, most, 1)? {
                return Ok((Arc::new(index), outer));
            }
            outer = wider.min(inner + (outer - inner) / RING_GROWTH);
            most = most.saturating_mul(2);
        }
    }
}
