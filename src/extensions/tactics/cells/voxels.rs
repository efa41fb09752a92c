//! A box of cells, and where it lies in the world.
//!
//! Inside this module's callers a cell is `[u, v, w]`, counted from the box's corner with `w`
//! pointing up, whichever axis that is to the user.

use std::ops::Range;
use std::sync::Arc;

use crate::error::{Result, error};
use crate::extensions::tactics::world::Terrain;
use crate::geometry::{Bounds, Point, Up};

/// Cells in a world, a byte each.
pub const MAX_CELLS: f64 = (1 << 28) as f64;

/// Columns in a world: 4096 by 4096.
pub const MAX_COLUMNS: f64 = (1 << 24) as f64;

/// Cells along one axis, so that a level fits 16 bits and a ray's arithmetic 64.
pub const MAX_SIDE: f64 = 32_000.0;

/// A cell, as `[u, v, w]`.
pub type Index = [usize; 3];

/// What the cells stand for, which decides where the ground is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Build {
    /// One layer on an endless floor.
    Flat,
    /// Solid cells are blocks, and one stands in the cell above.
    Blocks,
    /// Solid cells are those that a surface passes through, so one stands *in* the topmost.
    Surfaces,
}

#[derive(Clone, Debug)]
pub struct Voxels {
    pub(super) build: Build,
    pub(super) up: Up,
    /// The edge of a cell, in world units.
    pub(super) cell: f64,
    pub(super) size: Index,
    /// The centre of cell `[0, 0, 0]`, in cells from the world's origin.
    origin: [f64; 3],
    /// A slab for each `v`, column after column. Changed copies share the slabs they leave alone.
    slabs: Vec<Arc<[Terrain]>>,
}

impl Voxels {
    /// An open grid map: x is the column, y the row and z 0.
    pub fn flat(width: usize, height: usize) -> Result<Self> {
        let far = Point::new(width as f64 - 1.0, height as f64 - 1.0, 0.0);
        Self::around(Bounds::new(Point::default(), far), Build::Flat, Up::Z, 1.0)
    }

    /// Open unit cells, centred on the whole numbers in `bounds`.
    pub fn blocks(bounds: Bounds, up: Up) -> Result<Self> {
        Self::around(bounds, Build::Blocks, up, 1.0)
    }

    pub(super) fn around(bounds: Bounds, build: Build, up: Up, cell: f64) -> Result<Self> {
        let [origin, last] =
            [bounds.low, bounds.high].map(|p| up.upright(p).map(|c| (c / cell + 0.5).floor()));
        let [u, v, w] = [0, 1, 2].map(|axis| last[axis] - origin[axis] + 1.0);
        let sides_fit = [u, v, w].iter().all(|&side| side <= MAX_SIDE);
        if !(sides_fit && u * v <= MAX_COLUMNS && u * v * w <= MAX_CELLS) {
            let [u, v, w] = [u, v, w].map(|side| side.min(u64::MAX as f64));
            return Err(error!(
                Limit,
                "a world of {u} by {v} cells, {w} high, is too large: the most is {MAX_SIDE} a \
                 side, {MAX_COLUMNS} in a layer and {MAX_CELLS} in all"
            ));
        }
        let size = [u, v, w].map(|side| side as usize);
        let empty: Arc<[Terrain]> = vec![Terrain::Open; size[0] * size[2]].into();
        Ok(Self { build, up, cell, size, origin, slabs: vec![empty; size[1]] })
    }

    /// Fills every cell that `region` reaches into.
    pub fn fill(&mut self, region: Bounds, terrain: Terrain) {
        let [us, vs, ws] = self.ranges(region);
        for (u, v) in columns(us, vs) {
            self.column_mut(u, v)[ws.clone()].fill(terrain);
        }
    }

    /// One row of a grid map.
    pub fn row_mut(&mut self, row: usize) -> &mut [Terrain] {
        Arc::make_mut(&mut self.slabs[row])
    }

    #[inline]
    pub(super) fn at(&self, [u, v, w]: Index) -> Terrain {
        self.slabs[v][u * self.size[2] + w]
    }

    #[inline]
    pub(super) fn column(&self, u: usize, v: usize) -> &[Terrain] {
        &self.slabs[v][u * self.size[2]..][..self.size[2]]
    }

    pub(super) fn column_mut(&mut self, u: usize, v: usize) -> &mut [Terrain] {
        let height = self.size[2];
        &mut self.row_mut(v)[u * height..][..height]
    }

    /// `point` in cells from the box's corner: its whole parts are its cell.
    #[inline]
    pub(super) fn to_grid(&self, point: Point) -> [f64; 3] {
        let upright = self.up.upright(point);
        [0, 1, 2].map(|axis| upright[axis] / self.cell + 0.5 - self.origin[axis])
    }

    /// The column in which these grid coordinates lie.
    #[inline]
    pub(super) fn column_at(&self, grid: [f64; 3]) -> Option<[usize; 2]> {
        let inside = (0..2).all(|axis| (0.0..self.size[axis] as f64).contains(&grid[axis]));
        inside.then(|| [grid[0] as usize, grid[1] as usize])
    }

    pub(super) fn centre(&self, cell: Index) -> Point {
        self.up.restore([0, 1, 2].map(|axis| (cell[axis] as f64 + self.origin[axis]) * self.cell))
    }

    /// The space that the cells from `low` to `high` take up.
    pub(super) fn around_cells(&self, low: Index, high: Index) -> Bounds {
        let half = self.cell / 2.0;
        Bounds::new(self.centre(low).map(|c| c - half), self.centre(high).map(|c| c + half))
    }

    /// The cells along each axis whose inside `region` reaches into: not those that it only touches,
    /// unless it is flat. A map's one layer is as high as anything.
    pub(super) fn inner_ranges(&self, region: Bounds) -> [Range<usize>; 3] {
        let hair = (region.high - region.low).map(|side| (side / 2.0).min(self.cell * 1e-6));
        let [us, vs, ws] = self.ranges(Bounds { low: region.low + hair, high: region.high - hair });
        [us, vs, if self.build == Build::Flat { 0..1 } else { ws }]
    }

    /// The cells along each axis that `region` reaches into.
    pub(super) fn ranges(&self, region: Bounds) -> [Range<usize>; 3] {
        let (low, high) = (self.to_grid(region.low), self.to_grid(region.high));
        [0, 1, 2].map(|axis| {
            let clamp = |edge: f64| (edge as usize).min(self.size[axis]);
            clamp(low[axis].floor())..clamp(high[axis].floor() + 1.0)
        })
    }
}

/// Every `(u, v)`, row by row.
pub(super) fn columns(
    us: Range<usize>,
    vs: Range<usize>,
) -> impl Iterator<Item = (usize, usize)> + Send {
    vs.flat_map(move |v| us.clone().map(move |u| (u, v)))
}
