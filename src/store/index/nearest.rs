//! Branch and bound over a tree, for a caller that keeps the nearest few entries itself.

use rstar::{Envelope as _, ParentNode, RTreeNode, RTreeObject};

use super::envelope::{Envelope, Target};
use super::tree::{CHUNK, Entry, Item};
use crate::geometry::{Bounds, prefetch};

/// Covers the rounding of a root that is squared again.
const SLACK: f64 = 1.0 + 1e-12;

/// A squared distance's bits order as it does. These last few give way to a child's place.
const PLACE: u64 = CHUNK as u64 - 1;

pub struct Descent<const N: usize, Visit> {
    region: Option<Envelope<N>>,
    target: Target<N>,
    /// The greatest squared distance that is still wanted.
    reach: f64,
    visit: Visit,
}

impl<const N: usize, Visit: FnMut(Item) -> f64> Descent<N, Visit> {
    #[inline]
    pub fn new(region: &Bounds, target: &Bounds, visit: Visit) -> Self {
        let region = (*region != Bounds::EVERYWHERE).then(|| Envelope::of(region));
        Self { region, target: Target::of(target), reach: f64::INFINITY, visit }
    }

    /// Goes through the children of `node` nearest first, for as long as they are within reach.
    pub fn open(&mut self, node: &ParentNode<Entry<N>>) {
        prefetch(node.children());
        for children in node.children().chunks(CHUNK) {
            let (mut ranks, mut nearest) = ([u64::MAX; CHUNK], u64::MAX);
            for (place, (rank, child)) in ranks.iter_mut().zip(children).enumerate() {
                let envelope = child.envelope();
                let is_outside = self.region.is_some_and(|region| !region.intersects(&envelope));
                let own = self.target.squared_gap(&envelope).to_bits() & !PLACE | place as u64;
                *rank = std::hint::select_unpredictable(is_outside, u64::MAX, own);
                nearest = nearest.min(*rank);
            }
            while nearest & !PLACE <= self.reach.to_bits() {
                let place = (nearest & PLACE) as usize;
                ranks[place] = u64::MAX;
                nearest = ranks[..children.len()].iter().fold(u64::MAX, |a, b| a.min(*b));
                match &children[place] {
                    RTreeNode::Leaf(entry) => {
                        self.reach = (self.visit)(entry.item()).powi(2) * SLACK + f64::MIN_POSITIVE
                    }
                    RTreeNode::Parent(child) => self.open(child),
                }
            }
        }
    }
}
