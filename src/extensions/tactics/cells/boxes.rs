//! A world's filled cells, merged into boxes that are few enough to draw.

use rustc_hash::FxHashMap;

use super::VoxelWorld;
use super::voxels::Index;
use crate::error::Result;
use crate::extensions::tactics::world::Terrain;
use crate::geometry::Bounds;
use crate::interrupt::Interrupt;

/// The cells from `low` to `high`, which all hold `terrain`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Piece {
    low: Index,
    high: Index,
    terrain: Terrain,
}

/// Joins slices, which must come in order along `axis`, to the like ones that they continue.
struct Merger {
    axis: usize,
    pieces: Vec<Piece>,
    /// For each cross-section, the position of the latest piece that has it.
    latest: FxHashMap<Piece, usize>,
}

impl Merger {
    fn along(axis: usize) -> Self {
        Self { axis, pieces: Vec::new(), latest: FxHashMap::default() }
    }

    fn add(&mut self, slice: Piece) {
        let (axis, mut section) = (self.axis, slice);
        (section.low[axis], section.high[axis]) = (0, 0);
        match self.latest.get(&section).map(|&place| &mut self.pieces[place]) {
            Some(piece) if piece.high[axis] + 1 == slice.low[axis] => piece.high[axis] += 1,
            _ => {
                self.latest.insert(section, self.pieces.len());
                self.pieces.push(slice);
            }
        }
    }
}

impl VoxelWorld {
    /// Boxes that hold, once each, the cells of `region` that are not open.
    pub fn boxes(&self, region: Bounds, interrupt: &Interrupt) -> Result<Vec<(Bounds, Terrain)>> {
        let voxels = self.voxels();
        let [us, vs, ws] = voxels.ranges(region);
        let mut whole = Merger::along(1);
        for v in vs {
            interrupt.check()?;
            let mut slab = Merger::along(0);
            for u in us.clone() {
                let mut w = ws.start;
                for run in voxels.column(u, v)[ws.clone()].chunk_by(Terrain::eq) {
                    let (low, high) = ([u, v, w], [u, v, w + run.len() - 1]);
                    if run[0] != Terrain::Open {
                        slab.add(Piece { low, high, terrain: run[0] });
                    }
                    w += run.len();
                }
            }
            slab.pieces.into_iter().for_each(|piece| whole.add(piece));
        }
        let boxes = whole.pieces.into_iter();
        Ok(boxes.map(|piece| (voxels.around_cells(piece.low, piece.high), piece.terrain)).collect())
    }
}
