//! rstar over the bounds of rows, in two dimensions while they all lie at z = 0.
//!
//! Boxes without volume give rstar's heuristics nothing to go by, so flat data in a
//! three-dimensional tree would be several times slower.

use rstar::{
    Envelope as _, ParentNode, RStarInsertionStrategy, RTree, RTreeNode, RTreeObject, RTreeParams,
};

use super::envelope::Envelope;
use super::nearest::Descent;
use crate::geometry::{Bounds, prefetch};

/// A row's place in its index.
pub type Slot = u32;

/// A row as a tree knows it.
#[derive(Clone, Copy)]
pub struct Item {
    pub slot: Slot,
    /// What settles ties. It is here so that a search need not read the rows that it only ranks.
    pub id: i64,
    pub bounds: Bounds,
}

#[derive(Clone, PartialEq)]
pub struct Entry<const N: usize> {
    pub slot: Slot,
    id: i64,
    pub envelope: Envelope<N>,
}

impl<const N: usize> Entry<N> {
    #[inline]
    fn new(Item { slot, id, bounds }: Item) -> Self {
        Self { slot, id, envelope: Envelope::of(&bounds) }
    }

    #[inline(always)]
    pub fn item(&self) -> Item {
        Item { slot: self.slot, id: self.id, bounds: self.envelope.bounds() }
    }
}

impl<const N: usize> RTreeObject for Entry<N> {
    type Envelope = Envelope<N>;
    fn envelope(&self) -> Self::Envelope {
        self.envelope
    }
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

fn load<const N: usize>(items: impl Iterator<Item = Item>) -> RTree<Entry<N>, Nodes> {
    RTree::bulk_load_with_params(items.map(Entry::new).collect())
}

impl Tree {
    pub fn load(items: impl Iterator<Item = Item> + Clone) -> Self {
        match items.clone().all(|item| is_flat(&item.bounds)) {
            true => Self::Flat(load(items)),
            false => Self::Solid(load(items)),
        }
    }

    /// False if it is flat, and `region` lies above or below it.
    pub(super) fn may_meet(&self, region: &Bounds) -> bool {
        matches!(self, Self::Solid(_)) || (region.low.z..=region.high.z).contains(&0.0)
    }

    /// Visits each entry that meets `region`.
    #[inline]
    pub fn each_in(&self, region: &Bounds, visit: &mut impl FnMut(Item)) {
        match self {
            _ if !self.may_meet(region) => {}
            Self::Flat(tree) => each_in(tree.root(), &Envelope::of(region), visit),
            Self::Solid(tree) => each_in(tree.root(), &Envelope::of(region), visit),
        }
    }

    /// Visits the entries that meet `region`, those near `target` mostly first. `visit` gives the
    /// distance past which no more are wanted.
    #[inline]
    pub fn each_near(&self, region: &Bounds, target: &Bounds, visit: impl FnMut(Item) -> f64) {
        match self {
            _ if !self.may_meet(region) => {}
            Self::Flat(tree) => Descent::new(region, target, visit).open(tree.root()),
            Self::Solid(tree) => Descent::new(region, target, visit).open(tree.root()),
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

    pub fn insert(&mut self, item: Item) {
        match self {
            Self::Flat(tree) if is_flat(&item.bounds) => tree.insert(Entry::new(item)),
            Self::Flat(tree) => {
                *self = Self::Solid(load(tree.iter().map(Entry::item).chain([item])))
            }
            Self::Solid(tree) => tree.insert(Entry::new(item)),
        }
    }

    pub fn remove(&mut self, item: Item) {
        match self {
            Self::Flat(tree) => _ = tree.remove(&Entry::new(item)),
            Self::Solid(tree) => _ = tree.remove(&Entry::new(item)),
        }
    }
}

/// The most children that are looked at together. Loading in bulk may leave a node with more.
pub const CHUNK: usize = 16;

/// Most of a search is waiting for memory, so all the nodes that it will open are sent for at once.
fn each_in<const N: usize>(
    node: &ParentNode<Entry<N>>,
    region: &Envelope<N>,
    visit: &mut impl FnMut(Item),
) {
    if region.contains_envelope(&node.envelope()) {
        return each(node, visit);
    }
    for children in node.children().chunks(CHUNK) {
        let (mut met, mut count) = ([&children[0]; CHUNK], 0);
        for child in children {
            met[count % CHUNK] = child;
            count += usize::from(region.intersects(&child.envelope()));
        }
        for child in &met[..count] {
            if let RTreeNode::Parent(child) = child {
                prefetch(child.children());
            }
        }
        for child in &met[..count] {
            match child {
                RTreeNode::Leaf(entry) => visit(entry.item()),
                RTreeNode::Parent(child) => each_in(child, region, visit),
            }
        }
    }
}

fn each<const N: usize>(node: &ParentNode<Entry<N>>, visit: &mut impl FnMut(Item)) {
    for child in node.children() {
        match child {
            RTreeNode::Leaf(entry) => visit(entry.item()),
            RTreeNode::Parent(child) => each(child, visit),
        }
    }
}
