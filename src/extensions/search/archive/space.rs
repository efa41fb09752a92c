//! Behaviour space, cut into bins: by a grid, or into Voronoi cells.

use std::sync::Arc;

use smallvec::SmallVec;

use super::grid::{Grid, MAX_AXES};
use super::voronoi::Voronoi;
use crate::error::{Error, Result, error};

/// Every bin is a row, and that of a grid an R*Tree entry too; a million take some 150 MB.
pub const MAX_BINS: usize = 1_000_000;

/// The number of a bin, from 1.
pub type BinId = u32;
/// A place in behaviour space: a number an axis.
pub type Behaviour = SmallVec<[f64; MAX_AXES]>;

#[derive(Clone, Debug, PartialEq)]
pub enum Space {
    Grid(Grid),
    Voronoi(Arc<Voronoi>),
}

impl Space {
    pub fn grid(&self) -> Option<&Grid> {
        if let Self::Grid(grid) = self { Some(grid) } else { None }
    }

    pub fn dimensions(&self) -> usize {
        match self {
            Self::Grid(grid) => grid.axes().len(),
            Self::Voronoi(cells) => cells.dimensions(),
        }
    }

    /// The highest number given to a bin, split or not.
    pub fn last(&self) -> BinId {
        match self {
            Self::Grid(grid) => grid.last(),
            Self::Voronoi(cells) => cells.last(),
        }
    }

    /// The bin that holds a finite `behaviour`.
    pub fn locate(&self, behaviour: &[f64]) -> BinId {
        match self {
            Self::Grid(grid) => grid.locate(behaviour),
            Self::Voronoi(cells) => cells.locate(behaviour),
        }
    }

    /// Whether `bin` exists and has not given way to its halves.
    pub fn is_leaf(&self, bin: BinId) -> bool {
        self.grid().map_or_else(|| (1..=self.last()).contains(&bin), |grid| grid.is_leaf(bin))
    }

    /// The share of the whole that `bins` cover. Voronoi cells count alike.
    pub fn share(&self, bins: impl Iterator<Item = BinId>) -> f64 {
        match self {
            Self::Grid(grid) => grid.share(bins),
            Self::Voronoi(cells) => bins.count() as f64 / f64::from(cells.last()),
        }
    }

    /// Replaces `bin` by its halves along every axis, unless it is `deepest` already.
    pub fn split(&mut self, bin: BinId, deepest: u8) -> Result<()> {
        match self {
            Self::Grid(grid) => grid.split(bin, deepest),
            Self::Voronoi(_) => Err(error!(Invalid, "an archive of CELLS cannot be subdivided")),
        }
    }
}

pub fn too_many_bins() -> Error {
    error!(Limit, "an archive has at most {MAX_BINS} bins")
}
