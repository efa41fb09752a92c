//! A grid of bins, any of which can be halved along every axis.
//!
//! A bin holds its low edge and not its high one, but the last bin of an axis holds both, and a
//! value out of range counts as the nearest edge. The grid's bins are numbered from 1, the last
//! axis fastest; halves take the next free numbers, so the list of splits rebuilds the grid.

use rustc_hash::FxHashMap;

use super::space::{Behaviour, BinId, MAX_BINS, too_many_bins};
use crate::error::{Result, error};

/// SQLite's R*Tree, which indexes the bins, has at most five dimensions.
pub const MAX_AXES: usize = 5;
/// Keeps a position along an axis, at most [`MAX_BINS`] doubled this often, within 32 bits.
pub const MAX_DEPTH: u8 = 12;

/// One dimension of behaviour space, cut into equal bins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    pub low: f64,
    pub high: f64,
    bins: u32,
}

impl Axis {
    pub fn new(low: f64, high: f64, bins: usize) -> Result<Self> {
        // The R*Tree holds 32-bit floats.
        if ![low, high].iter().all(|end| end.abs() <= f64::from(f32::MAX)) {
            return Err(error!(Invalid, "an axis must lie between -3.4e38 and 3.4e38"));
        }
        if low >= high {
            return Err(error!(Invalid, "an axis must run upwards, not from {low} to {high}"));
        }
        if bins > MAX_BINS {
            return Err(too_many_bins());
        }
        if bins == 0 {
            return Err(error!(Invalid, "an axis needs at least one bin"));
        }
        let finest = (high - low) / (bins << MAX_DEPTH) as f64;
        if finest <= 4.0 * f64::EPSILON * low.abs().max(high.abs()) {
            return Err(error!(Invalid, "{low} to {high} is too narrow to cut into {bins} bins"));
        }
        Ok(Self { low, high, bins: bins as u32 })
    }

    /// The low edge of the `index`th slice after `depth` halvings.
    fn edge(&self, depth: u8, index: u32) -> f64 {
        let slices = self.bins << depth;
        match index {
            0 => self.low,
            _ if index == slices => self.high,
            // With whole ends only the division rounds, so an edge is the decimal one would type.
            _ => {
                (self.low * f64::from(slices - index) + self.high * f64::from(index))
                    / f64::from(slices)
            }
        }
    }

    /// The unsplit slice that holds `value`.
    fn slice(&self, value: f64) -> u32 {
        let share = (value - self.low) / (self.high - self.low);
        let guess = ((share * f64::from(self.bins)) as u32).min(self.bins - 1);
        if guess > 0 && value < self.edge(0, guess) {
            guess - 1
        } else if guess + 1 < self.bins && value >= self.edge(0, guess + 1) {
            guess + 1
        } else {
            guess
        }
    }
}

/// Where a bin lies: its position along each axis among the slices of its depth.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Cell {
    depth: u8,
    position: [u32; MAX_AXES],
}

/// With no axes it has just one bin.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    axes: Vec<Axis>,
    /// How many bins there were before any split.
    grid: usize,
    /// The bins that have been split, oldest first.
    splits: Vec<BinId>,
    /// The first of each split bin's halves.
    first_half: FxHashMap<BinId, BinId>,
    /// The cells of the bins numbered after the grid's.
    halves: Vec<Cell>,
}

impl Grid {
    pub fn new(axes: Vec<Axis>) -> Result<Self> {
        if axes.len() > MAX_AXES {
            return Err(error!(Limit, "an archive has at most {MAX_AXES} axes of BINS")
                .with_hint("with CELLS in their place it takes more"));
        }
        let grid = axes.iter().fold(1, |bins: usize, axis| bins.saturating_mul(axis.bins as usize));
        if grid > MAX_BINS {
            return Err(too_many_bins());
        }
        Ok(Self { axes, grid, splits: vec![], first_half: FxHashMap::default(), halves: vec![] })
    }

    pub fn axes(&self) -> &[Axis] {
        &self.axes
    }

    /// The bins that have been split, oldest first.
    pub fn splits(&self) -> &[BinId] {
        &self.splits
    }

    /// The highest number given to a bin, split or not.
    pub fn last(&self) -> BinId {
        (self.grid + self.halves.len()) as BinId
    }

    /// Whether `bin` exists and has not given way to its halves.
    pub fn is_leaf(&self, bin: BinId) -> bool {
        (1..=self.last()).contains(&bin) && !self.first_half.contains_key(&bin)
    }

    /// The bin that holds a finite `behaviour`.
    pub fn locate(&self, behaviour: &[f64]) -> BinId {
        let along = || self.axes.iter().zip(behaviour);
        let mut bin =
            1 + along().fold(0, |bin, (axis, &value)| bin * axis.bins + axis.slice(value));
        while let Some(first) = self.first_half.get(&bin) {
            let Cell { depth, position } = self.cell(*first);
            let half = along().zip(position).fold(0, |half, ((axis, &value), lower)| {
                2 * half + u32::from(value >= axis.edge(depth, lower + 1))
            });
            bin = first + half;
        }
        bin
    }

    /// How many splits lie between the grid and `bin`.
    pub fn depth(&self, bin: BinId) -> u8 {
        (bin as usize).checked_sub(self.grid + 1).map_or(0, |half| self.halves[half].depth)
    }

    /// The low and high corners of `bin`.
    pub fn corners(&self, bin: BinId) -> [Behaviour; 2] {
        let Cell { depth, position } = self.cell(bin);
        [0, 1].map(|side| {
            self.axes.iter().zip(position).map(|(axis, at)| axis.edge(depth, at + side)).collect()
        })
    }

    /// The share of the whole space that `bins` cover.
    pub fn share(&self, bins: impl Iterator<Item = BinId>) -> f64 {
        if self.halves.is_empty() {
            return bins.count() as f64 / self.grid as f64;
        }
        let halvings = |bin| u32::from(self.depth(bin)) * self.axes.len() as u32;
        bins.fold(0.0, |sum, bin| sum + 1.0 / (1_u64 << halvings(bin)) as f64) / self.grid as f64
    }

    /// Whether there are axes to halve, and room for the halves.
    pub fn can_split(&self) -> bool {
        !self.axes.is_empty() && self.last() as usize + (1 << self.axes.len()) <= MAX_BINS
    }

    /// Replaces `bin` by its halves along every axis, unless it is `deepest` already.
    pub fn split(&mut self, bin: BinId, deepest: u8) -> Result<()> {
        if self.axes.is_empty() {
            return Err(error!(Invalid, "an archive without axes cannot be subdivided"));
        }
        if !self.is_leaf(bin) {
            return Err(error!(Invalid, "there is no bin {bin}"));
        }
        let Cell { depth, position } = self.cell(bin);
        if depth >= deepest.min(MAX_DEPTH) {
            return Err(error!(Invalid, "bin {bin} is at depth {depth}, the deepest allowed")
                .with_hint("raise the archive's SUBDIVIDE"));
        }
        if !self.can_split() {
            return Err(too_many_bins());
        }
        self.splits.push(bin);
        self.first_half.insert(bin, self.last() + 1);
        let axes = self.axes.len();
        self.halves.extend((0..1_u32 << axes).map(|half| {
            let mut cell = Cell { depth: depth + 1, position };
            for (axis, at) in cell.position[..axes].iter_mut().enumerate() {
                *at = 2 * *at + (half >> (axes - 1 - axis) & 1);
            }
            cell
        }));
        Ok(())
    }

    fn cell(&self, bin: BinId) -> Cell {
        if let Some(half) = (bin as usize).checked_sub(self.grid + 1) {
            return self.halves[half];
        }
        let mut cell = Cell::default();
        let mut rest = bin - 1;
        for (at, axis) in cell.position.iter_mut().zip(&self.axes).rev() {
            *at = rest % axis.bins;
            rest /= axis.bins;
        }
        cell
    }
}
