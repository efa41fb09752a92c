//! Walking the tree: the rows that meet a box, by id or nearest first.
//!
//! rstar's own nearest-first iterator cannot be confined to a box, knows no ties, and would sort
//! rows that a cheap condition is about to drop.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use rstar::{ParentNode, RTreeNode};

use super::rows::{Index, IndexedRow};
use super::tree::{Entry, Slot, Tree, bounds_of};
use crate::error::Result;
use crate::geometry::Bounds;
use crate::geometry::shape::Shape;

/// Rows in order of their exact distance from a target, and of id among equals. With no target,
/// all are equal.
pub struct Search<'a> {
    index: &'a Index,
    region: Bounds,
    target: Option<(Shape<'a>, Bounds)>,
    queue: BinaryHeap<Queued<'a>>,
}

struct Queued<'a> {
    /// The distance's bits, which order as it does since it is never negative.
    distance: u64,
    /// Below every id for a node, which may hold an equally distant row of any id.
    id: i64,
    item: Item<'a>,
}

enum Item<'a> {
    Flat(&'a ParentNode<Entry<2>>),
    Solid(&'a ParentNode<Entry<3>>),
    Row(Slot),
}

impl<'a> Search<'a> {
    pub fn new(index: &'a Index, region: Bounds, target: Option<Shape<'a>>) -> Self {
        let item = match &index.tree {
            Tree::Flat(tree) => Item::Flat(tree.root()),
            Tree::Solid(tree) => Item::Solid(tree.root()),
        };
        let mut queue = BinaryHeap::with_capacity(96);
        queue.push(Queued { distance: 0, id: i64::MIN, item });
        Self { index, region, target: target.map(|shape| (shape, shape.bounds())), queue }
    }

    /// The next row that `keep` accepts.
    #[inline]
    pub fn next(
        &mut self,
        mut keep: impl FnMut(IndexedRow<'a>) -> Result<bool>,
    ) -> Result<Option<IndexedRow<'a>>> {
        while let Some(Queued { item, .. }) = self.queue.pop() {
            match item {
                Item::Flat(node) => self.open(node, Item::Flat, &mut keep)?,
                Item::Solid(node) => self.open(node, Item::Solid, &mut keep)?,
                Item::Row(slot) => return Ok(Some(self.index.row(slot))),
            }
        }
        Ok(None)
    }

    fn open<const N: usize>(
        &mut self,
        node: &'a ParentNode<Entry<N>>,
        as_item: fn(&'a ParentNode<Entry<N>>) -> Item<'a>,
        keep: &mut impl FnMut(IndexedRow<'a>) -> Result<bool>,
    ) -> Result<()> {
        for child in node.children() {
            match child {
                RTreeNode::Parent(child) => {
                    let bounds = bounds_of(&child.envelope());
                    if bounds.intersects(&self.region) {
                        let distance =
                            self.target.map_or(0.0, |(_, target)| bounds.distance(&target));
                        self.queue.push(Queued {
                            distance: distance.to_bits(),
                            id: i64::MIN,
                            item: as_item(child),
                        });
                    }
                }
                RTreeNode::Leaf(entry) if bounds_of(&entry.envelope).intersects(&self.region) => {
                    let row = self.index.row(entry.slot);
                    if keep(row)? {
                        let distance =
                            self.target.map_or(0.0, |(target, _)| row.shape().distance(target));
                        self.queue.push(Queued {
                            distance: distance.to_bits(),
                            id: row.id(),
                            item: Item::Row(entry.slot),
                        });
                    }
                }
                RTreeNode::Leaf(_) => {}
            }
        }
        Ok(())
    }
}

/// Reversed, since the heap gives its greatest first.
impl Ord for Queued<'_> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        (other.distance, other.id).cmp(&(self.distance, self.id))
    }
}

impl PartialOrd for Queued<'_> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Queued<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Queued<'_> {}
