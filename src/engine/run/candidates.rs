//! The rows that an index offers for one outer row of a lookup, before its conditions are tested.

use std::collections::BinaryHeap;
use std::sync::Arc;

use super::batch::Columns;
use super::temporary::TemporaryIndex;
use crate::geometry::{Bounds, Shape, each_passing};
use crate::store::index::{Index, Item, Slot, Tree};
use crate::value::Value;

/// What one outer row asks for.
pub struct Probe {
    pub row: u32,
    pub digest: u64,
    pub region: Bounds,
    /// NULL unless the nearest rows are wanted.
    pub target: Value,
}

#[derive(Clone)]
pub enum Searched {
    /// With the stored columns that are read.
    Stored(Arc<Index>, Arc<[usize]>),
    Temporary(Arc<TemporaryIndex>),
}

/// The first few of the rows offered, by distance and then by the order that settles ties.
#[derive(Default)]
pub struct Leaders {
    most: usize,
    /// The bits of a distance order as it does, since it is never negative.
    heap: BinaryHeap<(u64, i64, Slot)>,
    /// The rows that are found, which go straight here if all are wanted and none is nearer.
    found: Vec<(i64, Slot)>,
    takes_all: bool,
    /// How many rows it has been offered, in all its uses.
    pub offered: usize,
}

impl Leaders {
    /// Says whether the row is among them now.
    #[inline(always)]
    fn offer(&mut self, distance: f64, order: i64, slot: Slot) -> bool {
        self.offered += 1;
        if self.takes_all {
            self.found.push((order, slot));
            return true;
        }
        self.rank((distance.to_bits(), order, slot))
    }

    fn rank(&mut self, entry: (u64, i64, Slot)) -> bool {
        if self.heap.len() < self.most {
            self.heap.push(entry);
            return true;
        }
        self.heap.peek_mut().filter(|last| entry < **last).map(|mut last| *last = entry).is_some()
    }

    /// The distance past which no row can be among them.
    #[inline]
    fn reach(&self) -> f64 {
        let last = self.heap.peek().filter(|_| self.heap.len() == self.most);
        last.map_or(f64::INFINITY, |(distance, ..)| f64::from_bits(*distance))
    }

    #[inline]
    fn search(&mut self, tree: &Tree, probe: &Probe, mut offer: impl FnMut(&mut Self, Item)) {
        match probe.target.as_shape().filter(|_| self.most < usize::MAX) {
            Some(target) => tree.each_near(&probe.region, &target.bounds(), &mut |item| {
                offer(self, item);
                self.reach()
            }),
            None => tree.each_in(&probe.region, &mut |item| offer(self, item)),
        }
    }

    /// The first `most` rows that `probe` may match, in order. Those without a place come last,
    /// unless it `needs_place`.
    pub fn find(
        &mut self,
        searched: &Searched,
        probe: &Probe,
        most: usize,
        needs_place: bool,
    ) -> impl ExactSizeIterator<Item = Slot> {
        let target = probe.target.as_shape();
        (self.most, self.takes_all) = (most, most == usize::MAX && target.is_none());
        let distance = |place: Option<Shape<'_>>| match (place, target) {
            (_, None) => 0.0,
            (Some(place), Some(target)) => place.distance(target),
            // It sorts after infinity.
            (None, Some(_)) => f64::NAN,
        };
        match searched {
            Searched::Stored(index, _) if self.takes_all => {
                let found = &mut self.found;
                index.tree().each_in(&probe.region, &mut |item| found.push((item.id, item.slot)));
                self.offered += found.len();
            }
            Searched::Stored(index, _) => self.search(index.tree(), probe, |leaders, item| {
                let place = || match item.bounds {
                    Bounds { low, high } if low == high => Shape::Point(low),
                    _ => index.row(item.slot).shape(),
                };
                leaders.offer(distance(target.map(|_| place())), item.id, item.slot);
            }),
            Searched::Temporary(index) if let Some(partition) = index.partition(probe.digest) => {
                let offer = |leaders: &mut Self, item: Item| {
                    let distance = distance(target.and_then(|_| index.place(item.slot)));
                    _ = index
                        .on_spot(item.slot)
                        .all(|slot| leaders.offer(distance, slot.into(), slot));
                };
                match partition.tree() {
                    Some(tree) => self.search(tree, probe, offer),
                    None => each_passing(
                        &partition.items,
                        |item| item.bounds.intersects(&probe.region),
                        |item| offer(self, *item),
                    ),
                }
                let mut placeless = partition.placeless.iter().take_while(|_| !needs_place);
                _ = placeless.all(|slot| self.offer(distance(None), (*slot).into(), *slot));
            }
            Searched::Temporary(_) => {}
        }
        sort(&mut self.found);
        while let Some((_, order, slot)) = self.heap.pop() {
            self.found.push((order, slot));
        }
        if !self.takes_all {
            self.found.reverse();
        }
        self.found.drain(..).map(|(_, slot)| slot)
    }
}

/// Many rows are sorted in half the time if each fits in one word.
fn sort(rows: &mut [(i64, Slot)]) {
    const FEW: usize = 32;
    if rows.len() <= FEW || rows.iter().any(|(order, _)| u32::try_from(*order).is_err()) {
        return rows.sort_unstable_by_key(|(order, _)| *order);
    }
    let word = |&(order, slot): &(i64, Slot)| order.cast_unsigned() << 32 | u64::from(slot);
    let mut words: Vec<u64> = rows.iter().map(word).collect();
    words.sort_unstable();
    for (row, word) in rows.iter_mut().zip(words) {
        *row = ((word >> 32).cast_signed(), word as Slot);
    }
}

impl Searched {
    pub fn columns(&self) -> Columns {
        match self {
            Self::Stored(index, columns) => Columns::Index(Arc::clone(index), Arc::clone(columns)),
            Self::Temporary(index) => index.rows.columns.clone(),
        }
    }
}
