//! Voronoi cells: a behaviour belongs to the nearest of some centres, and to the first of equals.
//!
//! Distances are measured with each axis scaled to a length of 1, so that units do not matter.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::grid::Axis;
use super::space::{Behaviour, BinId, MAX_BINS, too_many_bins};
use super::tree::{Neighbour, Tree};
use crate::error::{Result, error};
use crate::interrupt::Interrupt;

/// The centres are part of an archive's definition, which this keeps to some 40 MB.
const MAX_NUMBERS: usize = 2_000_000;

#[derive(Debug)]
pub struct Voronoi {
    axes: Vec<Axis>,
    centres: Vec<f64>,
    /// Of the scaled centres.
    tree: Tree,
}

impl PartialEq for Voronoi {
    fn eq(&self, other: &Self) -> bool {
        (&self.axes, &self.centres) == (&other.axes, &other.centres)
    }
}

impl Voronoi {
    /// `centres` has a number for each axis of each.
    pub fn new(axes: Vec<Axis>, centres: Vec<f64>) -> Result<Self> {
        ensure_room(axes.len(), centres.len().checked_div(axes.len()).unwrap_or(0))?;
        if !centres.len().is_multiple_of(axes.len()) {
            return Err(error!(Invalid, "each centre needs {} numbers", axes.len()));
        }
        let mut along = centres.iter().zip(axes.iter().cycle());
        if let Some((x, Axis { low, high, .. })) =
            along.find(|(x, it)| !(it.low..=it.high).contains(x))
        {
            return Err(error!(Invalid, "a centre lies at {x}, outside {low} to {high}"));
        }
        let scaled = centres.iter().zip(axes.iter().cycle()).map(|(x, axis)| scale(axis, *x));
        Ok(Self { tree: Tree::new(axes.len(), &scaled.collect::<Vec<_>>()), axes, centres })
    }

    /// Centres that cut the axes into `count` cells of about one size, by k-means over uniform
    /// samples. They are the same in every database.
    pub fn spread(axes: &[Axis], count: usize, interrupt: &Interrupt) -> Result<Vec<f64>> {
        const ROUNDS: usize = 20;
        /// The numbers that may be compared, which takes a second or so. Where that is too few for
        /// one round, the centres stay uniform draws, which in many dimensions do about as well.
        const WORK: usize = 1_000_000_000;
        ensure_room(axes.len(), count)?;
        let (width, samples) = (axes.len(), (10 * count).max((200 * count).min(4000)));
        let stream = || Xoshiro256PlusPlus::seed_from_u64(1).random_iter::<f64>();
        let (mut centres, mut work) = (Vec::from_iter(stream().take(count * width)), 0);
        'rounds: for _ in 0..ROUNDS {
            let (tree, mut draws) = (Tree::new(width, &centres), stream());
            let (mut sums, mut counts) = (vec![0.0; centres.len()], vec![0.0; count]);
            for _ in 0..samples {
                interrupt.check()?;
                let sample: Behaviour = draws.by_ref().take(width).collect();
                let mut found = [Neighbour::NONE];
                work += tree.nearest(&sample, &mut found) * width.max(4);
                if work > WORK {
                    break 'rounds;
                }
                counts[found[0].index] += 1.0;
                sums[found[0].index * width..]
                    .iter_mut()
                    .zip(sample)
                    .for_each(|(sum, x)| *sum += x);
            }
            for (place, sum) in
                sums.into_iter().enumerate().filter(|(it, _)| counts[it / width] > 0.0)
            {
                centres[place] = sum / counts[place / width];
            }
        }
        Ok(centres.iter().zip(axes.iter().cycle()).map(|(x, axis)| unscale(axis, *x)).collect())
    }

    pub fn dimensions(&self) -> usize {
        self.axes.len()
    }

    pub fn last(&self) -> BinId {
        (self.centres.len() / self.axes.len()) as BinId
    }

    pub fn centre(&self, bin: BinId) -> &[f64] {
        &self.centres[(bin as usize - 1) * self.axes.len()..][..self.axes.len()]
    }

    pub fn locate(&self, behaviour: &[f64]) -> BinId {
        let mut found = [Neighbour::NONE];
        self.tree.nearest(&self.scaled(behaviour), &mut found);
        found[0].index as BinId + 1
    }

    fn scaled(&self, behaviour: &[f64]) -> Behaviour {
        self.axes.iter().zip(behaviour).map(|(axis, x)| scale(axis, *x)).collect()
    }

    /// The corners of a cell, if there are one or two axes. A missing axis runs from 0 to 1.
    pub fn outline(&self, bin: BinId) -> Option<Vec<[f64; 2]>> {
        let scaled = (self.axes.len() <= 2).then(|| self.scaled(self.centre(bin)))?;
        let flat = |at: &[f64]| [at[0], at.get(1).copied().unwrap_or(0.5)];
        let (centre, all) = (flat(&scaled), self.last() as usize);
        let mut corners = vec![[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
        let mut known = 0;
        while known < all {
            let mut found = vec![Neighbour::NONE; (2 * known).max(16).min(all)];
            self.tree.nearest(&scaled, &mut found);
            for other in found[known..].iter().filter(|it| it.index + 1 != bin as usize) {
                let other = flat(&self.scaled(self.centre(other.index as BinId + 1)));
                corners = nearer_part(&corners, centre, other);
            }
            known = found.len();
            // A centre cuts nothing off once it is twice as far away as every corner.
            let axes = 0..self.axes.len();
            let reach = |at: &[f64; 2]| axes.clone().map(|it| (at[it] - centre[it]).powi(2)).sum();
            if found[known - 1].squared_distance
                > 4.0 * corners.iter().map(reach).fold(0.0, f64::max)
            {
                break;
            }
        }
        let placed = |[x, y]: [f64; 2]| {
            [unscale(&self.axes[0], x), self.axes.get(1).map_or(y, |axis| unscale(axis, y))]
        };
        Some(corners.into_iter().map(placed).collect())
    }
}

/// The part of a convex polygon that is at least as near to `own` as to `other`.
fn nearer_part(corners: &[[f64; 2]], own: [f64; 2], other: [f64; 2]) -> Vec<[f64; 2]> {
    /// Corners nearer together than this are one, as where four cells meet.
    const APART: f64 = 1e-12;
    let excess = |at: [f64; 2]| -> f64 {
        (0..2).map(|it| (at[it] - own[it].midpoint(other[it])) * (other[it] - own[it])).sum()
    };
    let mut part: Vec<[f64; 2]> = Vec::new();
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let (before, after) = (excess(from), excess(to));
        part.extend((before <= 0.0).then_some(from));
        if (before <= 0.0) != (after <= 0.0) {
            part.push([0, 1].map(|it| from[it] + (to[it] - from[it]) * before / (before - after)));
        }
    }
    let are_one = |a: &[f64; 2], b: &[f64; 2]| (a[0] - b[0]).abs() + (a[1] - b[1]).abs() < APART;
    part.dedup_by(|a, b| are_one(a, b));
    if part.len() > 1 && are_one(&part[0], &part[part.len() - 1]) {
        part.pop();
    }
    part
}

fn scale(axis: &Axis, x: f64) -> f64 {
    (x.clamp(axis.low, axis.high) - axis.low) / (axis.high - axis.low)
}

fn unscale(axis: &Axis, share: f64) -> f64 {
    (axis.low + share * (axis.high - axis.low)).clamp(axis.low, axis.high)
}

fn ensure_room(axes: usize, cells: usize) -> Result<()> {
    match (axes, cells) {
        (0, _) => Err(error!(Invalid, "CELLS need at least one axis")),
        (_, 0) => Err(error!(Invalid, "CELLS is at least 1")),
        _ if cells > MAX_BINS => Err(too_many_bins()),
        _ if cells.saturating_mul(axes) > MAX_NUMBERS => {
            Err(error!(Limit, "CELLS times the axes is at most {MAX_NUMBERS}"))
        }
        _ => Ok(()),
    }
}
