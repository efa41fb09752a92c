//! A k-d tree, for the nearest points in any number of dimensions. rstar needs to know that number
//! when it is compiled.

use std::hint::select_unpredictable;
use std::ops::Range;

use crate::extensions::search::maths::squared_distance;

/// The most points in a leaf.
const LEAF: usize = 8;

/// A point that has been found. Of two as near, the one that was given first comes first.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Neighbour {
    pub squared_distance: f64,
    pub index: usize,
}

#[derive(Debug)]
pub struct Tree {
    width: usize,
    /// Leaf after leaf. Each node splits its run of them in the middle.
    points: Vec<f64>,
    indexes: Vec<usize>,
    /// The axis of each split and its place there. The children of node `n` are `2n` and `2n + 1`.
    splits: Vec<(usize, f64)>,
}

impl Tree {
    /// `points` has `width` finite numbers for each, and `width` is at least 1.
    pub fn new(width: usize, points: &[f64]) -> Self {
        let mut indexes: Vec<usize> = (0..points.len() / width).collect();
        let splits = vec![(0, 0.0); indexes.len().div_ceil(LEAF).next_power_of_two()];
        let mut tree = Self { width, points: Vec::new(), indexes: Vec::new(), splits };
        tree.split(1, points, &mut indexes);
        let in_order = indexes.iter().flat_map(|index| &points[index * width..][..width]);
        Self { points: in_order.copied().collect(), indexes, ..tree }
    }

    fn split(&mut self, node: usize, points: &[f64], run: &mut [usize]) {
        /// The points by which the widest axis is judged.
        const PROBES: usize = 16;
        if run.len() <= LEAF {
            return;
        }
        let at = |index: usize, axis: usize| points[index * self.width + axis];
        let spread = |axis| {
            let probes = run.iter().step_by(run.len().div_ceil(PROBES)).map(|it| at(*it, axis));
            probes.clone().fold(f64::MIN, f64::max) - probes.fold(f64::MAX, f64::min)
        };
        let spreads = (0..self.width).map(|axis| (spread(axis), axis));
        let (_, axis) = spreads.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        let middle = run.len() / 2;
        run.select_nth_unstable_by(middle, |a, b| at(*a, axis).total_cmp(&at(*b, axis)));
        self.splits[node] = (axis, at(run[middle], axis));
        let (low, high) = run.split_at_mut(middle);
        self.split(2 * node, points, low);
        self.split(2 * node + 1, points, high);
    }

    /// Fills `found` with as many of the points nearest to `to` as it holds, nearest first, and
    /// gives the number that it had to measure. It must hold at least one, and no more than exist.
    pub fn nearest(&self, to: &[f64], found: &mut [Neighbour]) -> usize {
        found.fill(Neighbour::NONE);
        self.search(1, 0..self.indexes.len(), to, found)
    }

    fn search(&self, node: usize, run: Range<usize>, to: &[f64], found: &mut [Neighbour]) -> usize {
        let last = found.len() - 1;
        if run.len() <= LEAF {
            self.search_leaf(run.clone(), to, found);
            return run.len();
        }
        let ((axis, edge), middle) = (self.splits[node], run.start + run.len() / 2);
        let (low, high) = ((2 * node, run.start..middle), (2 * node + 1, middle..run.end));
        let gap = to[axis] - edge;
        let (near, far) = select_unpredictable(gap < 0.0, (&low, &high), (&high, &low));
        let measured = self.search(near.0, near.1.clone(), to, found);
        let may_be_nearer = gap * gap <= found[last].squared_distance;
        measured + if may_be_nearer { self.search(far.0, far.1.clone(), to, found) } else { 0 }
    }

    #[inline(always)]
    fn search_leaf(&self, run: Range<usize>, to: &[f64], found: &mut [Neighbour]) {
        let points = &self.points[run.start * self.width..run.end * self.width];
        let measured = self.indexes[run].iter().enumerate().map(|(place, &index)| {
            let squared_distance = match (&points[place * self.width..][..self.width], to) {
                // Most spaces are planes, where the loops would cost more than the sums.
                ([a, b], [x, y]) => (a - x) * (a - x) + (b - y) * (b - y),
                (point, _) => squared_distance(point, to),
            };
            Neighbour { squared_distance, index }
        });
        if let [best] = found {
            let nearer = |best: u128, one: Neighbour| best.min(one.rank());
            *best = Neighbour::of_rank(measured.fold(best.rank(), nearer));
            return;
        }
        for one in measured {
            let mut place = found.len() - 1;
            if one.rank() < found[place].rank() {
                while place > 0 && one.rank() < found[place - 1].rank() {
                    found[place] = found[place - 1];
                    place -= 1;
                }
                found[place] = one;
            }
        }
    }
}

impl Neighbour {
    pub const NONE: Self = Self { squared_distance: f64::INFINITY, index: usize::MAX };

    /// A number that orders as it does, and can be compared without a branch.
    #[inline(always)]
    fn rank(self) -> u128 {
        u128::from(self.squared_distance.to_bits()) << 64 | self.index as u128
    }

    fn of_rank(rank: u128) -> Self {
        Self { squared_distance: f64::from_bits((rank >> 64) as u64), index: rank as usize }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn it_finds_what_sorting_every_point_finds() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for count in (1..70).chain([129, 700]) {
            // Few distinct coordinates, so that ties are common.
            let (width, steps) = (random.random_range(1..8), random.random_range(1..30));
            let mut point =
                || Vec::from_iter((0..width).map(|_| random.random_range(0..steps) as f64));
            let points: Vec<Vec<f64>> = (0..count).map(|_| point()).collect();
            let tree = Tree::new(width, &points.concat());
            for wanted in [1, 2, 15].map(|wanted: usize| wanted.min(count)) {
                let (to, mut found) = (point(), vec![Neighbour::NONE; wanted]);
                let measure = |index: usize| Neighbour {
                    squared_distance: squared_distance(&points[index], &to),
                    index,
                };
                let mut all: Vec<Neighbour> = (0..count).map(measure).collect();
                all.sort_by(|a, b| a.partial_cmp(b).unwrap());
                tree.nearest(&to, &mut found);
                assert_eq!(found, all[..wanted]);
            }
        }
    }
}
