//! rstar over the bounds of rows, in two dimensions while they all lie at z = 0.
//!
//! Boxes without volume give rstar's heuristics nothing to go by, so flat data in a
//! three-dimensional tree would be several times slower.

use rstar::{AABB, RStarInsertionStrategy, RTree, RTreeObject, RTreeParams};

use crate::geometry::{Bounds, Point};

/// A row's place in its index.
pub type Slot = u32;

#[derive(Clone, PartialEq)]
pub struct Entry<const N: usize> {
    pub slot: Slot,
    pub envelope: AABB<[f64; N]>,
}

impl<const N: usize> Entry<N> {
    fn new(slot: Slot, bounds: &Bounds) -> Self {
        let corner = |point: Point| std::array::from_fn(|axis| point.to_array()[axis]);
        Self { slot, envelope: AABB::from_corners(corner(bounds.low), corner(bounds.high)) }
    }
}

impl<const N: usize> RTreeObject for Entry<N> {
    type Envelope = AABB<[f64; N]>;
    fn envelope(&self) -> Self::Envelope {
        self.envelope
    }
}

#[inline]
pub fn bounds_of<const N: usize>(envelope: &AABB<[f64; N]>) -> Bounds {
    let point =
        |corner: [f64; N]| Point::new(corner[0], corner[1], corner.get(2).copied().unwrap_or(0.0));
    Bounds { low: point(envelope.lower()), high: point(envelope.upper()) }
}

/// Wider nodes than rstar's default of six: a shallower tree misses the cache less often.
#[derive(Clone)]
pub struct Nodes;

impl RTreeParams for Nodes {
    const MIN_SIZE: usize = 4;
    const MAX_SIZE: usize = 12;
    const REINSERTION_COUNT: usize = 2;
    type DefaultInsertionStrategy = RStarInsertionStrategy;
}

#[derive(Clone)]
pub enum Tree {
    Flat(RTree<Entry<2>, Nodes>),
    Solid(RTree<Entry<3>, Nodes>),
}

fn is_flat(bounds: &Bounds) -> bool {
    bounds.low.z == 0.0 && bounds.high.z == 0.0
}

fn load<const N: usize>(rows: impl Iterator<Item = (Slot, Bounds)>) -> RTree<Entry<N>, Nodes> {
    RTree::bulk_load_with_params(rows.map(|(slot, bounds)| Entry::new(slot, &bounds)).collect())
}

impl Tree {
    pub fn load(rows: impl Iterator<Item = (Slot, Bounds)> + Clone) -> Self {
        if rows.clone().all(|(_, bounds)| is_flat(&bounds)) {
            Self::Flat(load(rows))
        } else {
            Self::Solid(load(rows))
        }
    }

    /// Gives each entry a new slot, leaf by leaf.
    pub fn renumber(&mut self, mut new_slot: impl FnMut(Slot) -> Slot) {
        match self {
            Self::Flat(tree) => tree.iter_mut().for_each(|entry| entry.slot = new_slot(entry.slot)),
            Self::Solid(tree) => {
                tree.iter_mut().for_each(|entry| entry.slot = new_slot(entry.slot))
            }
        }
    }

    pub fn insert(&mut self, slot: Slot, bounds: &Bounds) {
        match self {
            Self::Flat(tree) if is_flat(bounds) => tree.insert(Entry::new(slot, bounds)),
            Self::Flat(tree) => {
                let rows = tree.iter().map(|entry| (entry.slot, bounds_of(&entry.envelope)));
                *self = Self::Solid(load(rows.chain([(slot, *bounds)])));
            }
            Self::Solid(tree) => tree.insert(Entry::new(slot, bounds)),
        }
    }

    pub fn remove(&mut self, slot: Slot, bounds: &Bounds) {
        match self {
            Self::Flat(tree) => _ = tree.remove(&Entry::new(slot, bounds)),
            Self::Solid(tree) => _ = tree.remove(&Entry::new(slot, bounds)),
        }
    }
}
