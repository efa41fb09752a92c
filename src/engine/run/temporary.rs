//! An index that one statement builds over any rows: a hash table of their keys, with an rstar tree
//! of their places under each.

use std::collections::hash_map::Entry;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

use super::Run;
use super::batch::{BATCH, Batch};
use super::evaluate::Frame;
use super::scan::place_of;
use crate::engine::ir::Expr;
use crate::engine::plan::{Lookup, Way};
use crate::error::Result;
use crate::geometry::{Bounds, Shape};
use crate::store::index::{Item, Slot, Tree};
use crate::value::Value;

/// Stands for an infinite side of a box, which rstar cannot hold.
const FAR: f64 = 1e300;

/// Building a tree takes as long as going through its items this many times.
pub const SEARCHES_PER_TREE: usize = 48;

/// Its rows are numbered from 0, in the order that settles ties.
pub struct TemporaryIndex {
    pub rows: Batch,
    /// One for each of the lookup's ways.
    pub directories: Vec<Directory>,
}

#[derive(Default)]
pub struct Directory {
    places: Vec<Value>,
    /// By the digest of the keys.
    partitions: FxHashMap<u64, Partition>,
    /// Where only the first few rows are wanted, those on one spot share an entry of the tree, and
    /// each leads to the next.
    next_on_spot: FxHashMap<Slot, Slot>,
}

#[derive(Default)]
pub struct Partition {
    pub items: Vec<Item>,
    pub placeless: Vec<Slot>,
    tree: OnceLock<Tree>,
    searches: AtomicUsize,
}

impl Partition {
    /// A tree of its items, once going through them all has cost as much as building that.
    pub fn tree(&self) -> Option<&Tree> {
        /// So few fit in one node.
        const FEW: usize = 8;
        let is_due = self.tree.get().is_some()
            || self.items.len() > FEW
                && self.searches.fetch_add(1, Ordering::Relaxed) >= SEARCHES_PER_TREE;
        is_due.then(|| self.tree.get_or_init(|| Tree::load(self.items.iter().copied())))
    }
}

impl Frame<'_> {
    /// For each row a digest of its `keys`, which equal keys share. None where a NULL matches nothing.
    pub(super) fn digests(
        &self,
        keys: &[Expr],
        null_matches: &[bool],
        rows: &[u32],
    ) -> Result<Vec<Option<u64>>> {
        if keys.is_empty() {
            return Ok(vec![Some(0); rows.len()]);
        }
        let (mut keys, mut bytes) = (self.project(keys, rows)?, Vec::new());
        let digest = |row| {
            bytes.clear();
            for (key, null_matches) in keys.iter_mut().zip(null_matches) {
                Some(key.remove(row))
                    .filter(|key| *null_matches || !key.is_null())?
                    .write_sort_key(&mut bytes);
            }
            Some(xxh3_64(&bytes))
        };
        Ok((0..rows.len()).map(digest).collect())
    }
}

impl TemporaryIndex {
    pub fn build(run: &Run<'_>, lookup: &Lookup) -> Result<Self> {
        let rows = run.gather(&lookup.rows)?.compacted();
        let directories = lookup.ways.iter().map(|way| Directory::build(run, lookup, way, &rows));
        Ok(Self { directories: directories.collect::<Result<_>>()?, rows })
    }
}

impl Directory {
    fn build(run: &Run<'_>, lookup: &Lookup, way: &Way, rows: &Batch) -> Result<Self> {
        let places = vec![Value::Null; way.place.as_ref().map_or(0, |_| rows.len())];
        let mut directory = Self { places, ..Self::default() };
        let frame = run.frame(&[], &[]).over(rows.source());
        let mut last_on_spot = FxHashMap::default();
        for slots in rows.rows.chunks(BATCH) {
            run.task.interrupt.check()?;
            let mut slots = slots.to_vec();
            if !lookup.is_filtered {
                frame.filter(&lookup.own_conditions, &mut slots)?;
            }
            frame.filter(&way.own_guards, &mut slots)?;
            let digests = frame.digests(&way.own_keys, &way.null_matches, &slots)?;
            let envelopes = directory.envelopes(frame, way, &slots)?;
            for ((slot, digest), envelope) in slots.into_iter().zip(digests).zip(envelopes) {
                let Some(digest) = digest else { continue };
                let Some(envelope) = envelope else {
                    directory.partitions.entry(digest).or_default().placeless.push(slot);
                    continue;
                };
                if lookup.limit.is_some() && envelope.low == envelope.high {
                    match last_on_spot.entry((digest, envelope.low.to_array().map(f64::to_bits))) {
                        Entry::Vacant(spot) => _ = spot.insert(slot),
                        Entry::Occupied(mut spot) => {
                            directory.next_on_spot.insert(spot.insert(slot), slot);
                            continue;
                        }
                    }
                }
                directory.partitions.entry(digest).or_default().items.push(Item {
                    slot,
                    id: slot.into(),
                    bounds: envelope,
                });
            }
        }
        Ok(directory)
    }

    /// Notes the places of these rows, and gives the box in which each can be found.
    fn envelopes(
        &mut self,
        frame: Frame<'_>,
        way: &Way,
        slots: &[Slot],
    ) -> Result<Vec<Option<Bounds>>> {
        let Some(expr) = &way.place else { return Ok(vec![None; slots.len()]) };
        let mut places = frame.project(std::slice::from_ref(expr), slots)?.remove(0);
        let reaches = frame.project(way.reach.as_slice(), slots)?;
        let envelope = |(row, slot): (usize, &Slot)| {
            let place = &mut self.places[*slot as usize];
            *place = places.remove(row);
            // A radius that is no number reaches everywhere, and its condition reports it.
            let reach = reaches.first().map_or(0.0, |reaches| match reaches.get(row) {
                Value::Null => 0.0,
                reach => reach.as_real().map_or(FAR, |reach| reach.clamp(0.0, FAR)),
            });
            let bounds = place_of(place).map_err(|cause| cause.at(expr.span))?.map(Shape::bounds);
            Ok(bounds.map(|bounds| match reach {
                0.0 => bounds,
                _ => bounds.grown(
                    reach + 1e-12 * (reach + bounds.low.length() + bounds.high.length()).min(FAR),
                ),
            }))
        };
        slots.iter().enumerate().map(envelope).collect()
    }

    pub fn partition(&self, digest: u64) -> Option<&Partition> {
        self.partitions.get(&digest)
    }

    pub fn place(&self, slot: Slot) -> Option<Shape<'_>> {
        self.places.get(slot as usize)?.as_shape()
    }

    /// The row in `slot`, and the later ones that share its entry.
    pub fn on_spot(&self, slot: Slot) -> impl Iterator<Item = Slot> {
        std::iter::successors(Some(slot), |slot| self.next_on_spot.get(slot).copied())
    }
}
