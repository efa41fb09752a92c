//! The rows that an index offers for one outer row of a lookup, before its conditions are tested.

use std::collections::BinaryHeap;
use std::sync::Arc;

use super::batch::Columns;
use super::probes::{Probes, Sought};
use super::temporary::{Directory, TemporaryIndex};
use crate::geometry::{Bounds, Shape, each_passing};
use crate::store::index::{Index, Item, Ranked, Slot, Tree};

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
    heap: BinaryHeap<Ranked>,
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
        self.rank(Ranked::new(distance, order, slot))
    }

    #[inline]
    fn rank(&mut self, entry: Ranked) -> bool {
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
        last.map_or(f64::INFINITY, |last| last.distance())
    }

    #[inline]
    fn search(
        &mut self,
        tree: &Tree,
        (region, target): (&Bounds, Option<&Shape<'_>>),
        mut offer: impl FnMut(&mut Self, Item),
    ) {
        match target.filter(|_| self.most < usize::MAX) {
            Some(target) => tree.each_near(
                region,
                &target.bounds(),
                #[inline(always)]
                |item| {
                    offer(self, item);
                    self.reach()
                },
            ),
            None => tree.each_in(region, &mut |item| offer(self, item)),
        }
    }

    /// Adds to `slots` the first `most` rows that any way offers to a probe, in order.
    #[inline(always)]
    pub fn find(
        &mut self,
        searched: &Searched,
        (probes, probe): (&Probes, usize),
        most: usize,
        slots: &mut Vec<Slot>,
    ) {
        let (ways, target) = (probes.sought(probe), probes.target(probe));
        let target = target.as_ref();
        (self.most, self.takes_all) = (most, most == usize::MAX && target.is_none());
        for (way, sought) in ways.iter().enumerate() {
            match (sought, searched) {
                (None, _) => continue,
                (Some(sought), Searched::Stored(index, _)) => self.in_stored(index, sought, target),
                (Some(sought), Searched::Temporary(index)) => {
                    self.in_temporary(&index.directories[way], sought, target);
                }
            }
            let mut ranked = std::mem::take(&mut self.heap).into_vec();
            ranked.sort_unstable_by_key(|it| it.rank);
            self.found.extend(ranked.drain(..).map(|it| (it.order(), it.slot)));
            self.heap = ranked.into();
        }
        if target.is_none() {
            sort(&mut self.found);
        }
        if ways.len() > 1 {
            self.found.dedup();
            self.found.truncate(most);
        }
        slots.extend(self.found.iter().map(|(_, slot)| slot));
        self.found.clear();
    }

    fn in_stored(&mut self, index: &Index, sought: &Sought, target: Option<&Shape<'_>>) {
        if self.takes_all {
            let found = &mut self.found;
            index.tree().each_in(&sought.region, &mut |item| found.push((item.id, item.slot)));
            self.offered += found.len();
            return;
        }
        self.search(
            index.tree(),
            (&sought.region, target),
            #[inline(always)]
            |leaders, item| {
                let distance = match (target, item.bounds) {
                    (None, _) => 0.0,
                    (Some(Shape::Point(target)), Bounds { low, high }) if low == high => {
                        low.distance(*target)
                    }
                    (Some(target), _) => index.row(item.slot).shape().distance(*target),
                };
                leaders.offer(distance, item.id, item.slot);
            },
        );
    }

    /// Rows without a place come last, unless the region is confined.
    fn in_temporary(&mut self, directory: &Directory, sought: &Sought, target: Option<&Shape<'_>>) {
        let Some(partition) = directory.partition(sought.digest) else { return };
        let distance = |slot: Slot| match target {
            // It sorts after infinity.
            Some(target) => directory.place(slot).map_or(f64::NAN, |place| place.distance(*target)),
            None => 0.0,
        };
        let offer = |leaders: &mut Self, item: Item| {
            let distance = distance(item.slot);
            _ = directory.on_spot(item.slot).all(|slot| leaders.offer(distance, slot.into(), slot));
        };
        match partition.tree() {
            Some(tree) => self.search(tree, (&sought.region, target), offer),
            None => each_passing(
                &partition.items,
                |item| item.bounds.intersects(&sought.region),
                |item| offer(self, *item),
            ),
        }
        let mut placeless = partition.placeless.iter().take_while(|_| !sought.is_confined);
        _ = placeless.all(|slot| self.offer(distance(*slot), (*slot).into(), *slot));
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
