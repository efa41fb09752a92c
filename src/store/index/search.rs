//! The rows that meet a box, nearest first, found only as they are asked for.
//!
//! rstar's own nearest-first iterator cannot be confined to a box, knows no ties, and would sort
//! rows that a cheap condition is about to drop. Here only nodes wait in a heap. Rows are found in
//! rounds, and each round settles those that are nearer than every unopened node.

use std::cmp::Ordering;
use std::collections::{BinaryHeap, VecDeque};

use rstar::{Envelope as _, ParentNode, RTreeNode};

use super::envelope::{Envelope, Target};
use super::ranked::Ranked;
use super::rows::Index;
use super::tree::{Entry, Slot, Tree};
use crate::error::Result;
use crate::geometry::{Bounds, Shape, prefetch};

/// Room for so many rows or nodes is made at first. Any more would take glibc's slow path, which is
/// for blocks of over a kilobyte.
const ROOM: usize = 40;

/// Rows in order of their exact distance from a target, and of id among equals.
pub struct Search<'a> {
    index: &'a Index,
    target: Shape<'a>,
    /// A row must be farther than the first of these, and no farther than the second.
    band: (f64, f64),
    unopened: Unopened<'a>,
    /// The rows found that an unopened node may still beat.
    unsettled: Vec<Ranked>,
    /// The others, in order.
    settled: VecDeque<Ranked>,
}

enum Unopened<'a> {
    Flat(Frontier<'a, 2>),
    Solid(Frontier<'a, 3>),
}

impl<'a> Search<'a> {
    pub fn new(index: &'a Index, region: Bounds, target: Shape<'a>, band: (f64, f64)) -> Self {
        let (has_rows, around) = (index.tree().may_meet(&region), target.bounds());
        let unopened = match index.tree() {
            Tree::Flat(tree) => {
                Unopened::Flat(Frontier::new(has_rows.then(|| tree.root()), &region, &around))
            }
            Tree::Solid(tree) => {
                Unopened::Solid(Frontier::new(has_rows.then(|| tree.root()), &region, &around))
            }
        };
        let (unsettled, settled) = (Vec::with_capacity(ROOM), VecDeque::with_capacity(ROOM));
        Self { index, target, band, unopened, unsettled, settled }
    }

    /// The next rows that `sift` keeps, and fewer than `wanted` only if there are no more. It is
    /// handed some `at_once` rows at a time.
    pub fn take(
        &mut self,
        wanted: usize,
        at_once: usize,
        mut sift: impl FnMut(&mut Vec<Slot>) -> Result<()>,
    ) -> Result<Vec<Slot>> {
        let (mut slots, sorted) = (Vec::with_capacity(2 * ROOM), self.settled.len());
        while self.settled.len() < wanted {
            // Each round goes through the unsettled rows, so it must find at least as many.
            let least = at_once.max(self.unsettled.len());
            let horizon = match &mut self.unopened {
                Unopened::Flat(frontier) => frontier.advance(self.index, least, &mut slots),
                Unopened::Solid(frontier) => frontier.advance(self.index, least, &mut slots),
            };
            if !slots.is_empty() {
                sift(&mut slots)?;
            }
            slots.drain(..).for_each(|slot| self.rank(slot));
            self.settle(horizon);
            if horizon.is_none() {
                break;
            }
        }
        self.settled.make_contiguous()[sorted..].sort_unstable_by_key(|row| row.rank);
        slots.extend(self.settled.drain(..wanted.min(self.settled.len())).map(|row| row.slot));
        Ok(slots)
    }

    #[inline]
    fn rank(&mut self, slot: Slot) {
        let row = self.index.row(slot);
        let distance = row.shape().distance(self.target);
        if self.band.0 < distance && distance <= self.band.1 {
            self.unsettled.push(Ranked::new(distance, row.id(), slot));
        }
    }

    /// A row at the `horizon` itself must wait, since a node there may hold one with a lower id.
    #[inline]
    fn settle(&mut self, horizon: Option<f64>) {
        let is_settled = |row: &mut Ranked| horizon.is_none_or(|horizon| row.distance() < horizon);
        self.settled.extend(self.unsettled.extract_if(.., is_settled));
    }
}

/// The unopened nodes that meet the region.
struct Frontier<'a, const N: usize> {
    region: Envelope<N>,
    target: Target<N>,
    queue: BinaryHeap<Queued<'a, N>>,
}

struct Queued<'a, const N: usize> {
    /// The bits of its squared distance.
    rank: u64,
    children: &'a [RTreeNode<Entry<N>>],
}

impl<'a, const N: usize> Frontier<'a, N> {
    fn new(root: Option<&'a ParentNode<Entry<N>>>, region: &Bounds, target: &Bounds) -> Self {
        let mut queue = BinaryHeap::with_capacity(ROOM);
        queue.extend(root.map(|root| Queued { rank: 0, children: root.children() }));
        Self { region: Envelope::of(region), target: Target::of(target), queue }
    }

    /// Opens the nearest nodes until `slots` has at `least` so many rows, and gives the distance
    /// of the next node if there is one.
    fn advance(&mut self, index: &Index, least: usize, slots: &mut Vec<Slot>) -> Option<f64> {
        while slots.len() < least {
            let children = self.queue.pop()?.children;
            if let Some(RTreeNode::Leaf(last)) = children.last() {
                // rstar numbers a leaf from its end.
                index.prefetch_rows(last.slot, children.len());
            }
            self.open(children, slots);
        }
        self.queue.peek().map(|next| f64::from_bits(next.rank).sqrt())
    }

    #[inline]
    fn open(&mut self, children: &'a [RTreeNode<Entry<N>>], slots: &mut Vec<Slot>) {
        let (region, mut kept) = (self.region, slots.len());
        slots.resize(kept + children.len(), 0);
        let room = slots.as_mut_slice();
        for child in children {
            match child {
                RTreeNode::Leaf(entry) => {
                    // Writing it in any case spares a branch that cannot be predicted.
                    room[kept] = entry.slot;
                    kept += usize::from(region.intersects(&entry.envelope));
                }
                RTreeNode::Parent(node) if region.intersects(&node.envelope()) => {
                    let rank = self.target.squared_gap(&node.envelope()).to_bits();
                    // Most of a search is waiting for memory, so a node is sent for when it is queued.
                    prefetch(node.children());
                    self.queue.push(Queued { rank, children: node.children() });
                }
                RTreeNode::Parent(_) => {}
            }
        }
        slots.truncate(kept);
    }
}

/// Reversed, since the heap gives its greatest first.
impl<const N: usize> Ord for Queued<'_, N> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        other.rank.cmp(&self.rank)
    }
}

impl<const N: usize> PartialOrd for Queued<'_, N> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<const N: usize> PartialEq for Queued<'_, N> {
    fn eq(&self, other: &Self) -> bool {
        self.rank == other.rank
    }
}

impl<const N: usize> Eq for Queued<'_, N> {}
