//! rstar over the bounds of rows, in two dimensions while they all lie at z = 0.
//!
//! Boxes without volume give rstar's heuristics nothing to go by, so flat data in a
//! three-dimensional tree would be several times slower.

use rstar::{AABB, ParentNode, RStarInsertionStrategy, RTree, RTreeNode, RTreeObject, RTreeParams};

use crate::geometry::{Bounds, Point, prefetch};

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
    pub envelope: AABB<[f64; N]>,
}

impl<const N: usize> Entry<N> {
    #[inline]
    fn new(Item { slot, id, bounds }: Item) -> Self {
        let corner = |point: Point| std::array::from_fn(|axis| point.to_array()[axis]);
        Self { slot, id, envelope: AABB::from_corners(corner(bounds.low), corner(bounds.high)) }
    }

    #[inline(always)]
    fn item(&self) -> Item {
        Item { slot: self.slot, id: self.id, bounds: bounds_of(&self.envelope) }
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

/// Without a branch, since the answer is close to a coin toss.
#[inline(always)]
pub fn meets<const N: usize>(envelope: &AABB<[f64; N]>, region: &Bounds) -> bool {
    let (low, high) = (region.low.to_array(), region.high.to_array());
    let (from, to) = (envelope.lower(), envelope.upper());
    (0..N).fold(true, |meets, axis| meets & (from[axis] <= high[axis]) & (low[axis] <= to[axis]))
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
            Self::Flat(tree) => each_in(tree.root(), region, visit),
            Self::Solid(tree) => each_in(tree.root(), region, visit),
        }
    }

    /// Visits the entries that meet `region`, those near `target` mostly first. `visit` gives the
    /// distance past which no more are wanted.
    #[inline]
    pub fn each_near(&self, region: &Bounds, target: &Bounds, visit: &mut impl FnMut(Item) -> f64) {
        let mut reach = f64::INFINITY;
        match self {
            _ if !self.may_meet(region) => {}
            Self::Flat(tree) => each_near(tree.root(), (region, target), &mut reach, visit),
            Self::Solid(tree) => each_near(tree.root(), (region, target), &mut reach, visit),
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
const CHUNK: usize = 16;

/// Most of a search is waiting for memory, so all the nodes that it will open are sent for at once.
fn each_in<const N: usize>(
    node: &ParentNode<Entry<N>>,
    region: &Bounds,
    visit: &mut impl FnMut(Item),
) {
    if region.contains(&bounds_of(&node.envelope())) {
        return each(node, visit);
    }
    for children in node.children().chunks(CHUNK) {
        let (mut met, mut count) = ([&children[0]; CHUNK], 0);
        for child in children {
            met[count % CHUNK] = child;
            count += usize::from(meets(&child.envelope(), region));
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

/// Branch and bound on squared distances, of which `reach` is the greatest that is still wanted.
fn each_near<const N: usize>(
    node: &ParentNode<Entry<N>>,
    (region, target): (&Bounds, &Bounds),
    reach: &mut f64,
    visit: &mut impl FnMut(Item) -> f64,
) {
    /// Covers the rounding of a root that is squared again.
    const SLACK: f64 = 1.0 + 1e-12;
    prefetch(node.children());
    let is_confined = *region != Bounds::EVERYWHERE;
    for children in node.children().chunks(CHUNK) {
        // A distance's bits order as it does. Its last few give way to the child's place.
        let mut ranks = [i32::MAX; CHUNK];
        for (place, (rank, child)) in ranks.iter_mut().zip(children).enumerate() {
            let envelope = child.envelope();
            let is_outside = is_confined && !meets(&envelope, region);
            let bits = rounded_down(squared_gap(&envelope, target)).to_bits().cast_signed();
            let own = bits & !(CHUNK as i32 - 1) | place as i32;
            *rank = std::hint::select_unpredictable(is_outside, i32::MAX, own);
        }
        loop {
            let nearest = ranks.iter().fold(i32::MAX, |least, rank| least.min(*rank)) as usize;
            let place = nearest % CHUNK;
            let gap = f64::from(f32::from_bits((nearest - place) as u32));
            if gap.is_nan() || gap > *reach {
                break;
            }
            ranks[place] = i32::MAX;
            match &children[place] {
                RTreeNode::Leaf(entry) => {
                    *reach = visit(entry.item()).powi(2) * SLACK + f64::MIN_POSITIVE
                }
                RTreeNode::Parent(child) => each_near(child, (region, target), reach, visit),
            }
        }
    }
}

/// The square of the distance between two boxes.
#[inline(always)]
fn squared_gap<const N: usize>(envelope: &AABB<[f64; N]>, target: &Bounds) -> f64 {
    let Bounds { low, high } = bounds_of(envelope);
    let [before, after] = [low - target.high, target.low - high].map(Point::to_array);
    // Comparing is quicker than `max`, which has NaN to think of.
    let greater = |a: f64, b: f64| if a > b { a } else { b };
    let gap = |axis: usize| greater(greater(before[axis], after[axis]), 0.0).powi(2);
    gap(0) + gap(1) + gap(2)
}

/// A narrow real that is no greater, since four of those are compared at once.
#[inline(always)]
fn rounded_down(square: f64) -> f32 {
    let narrow = square as f32;
    f32::from_bits(narrow.to_bits().saturating_sub(1))
}
