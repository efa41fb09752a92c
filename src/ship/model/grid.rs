//! Blocks on one lattice.

use super::{Block, Palette};
use crate::geometry::lattice::{BitGrid, Cell, CellBox};
use crate::ship::catalogue::{BlockDef, GridSize};
use crate::ship::measures::Cache;

/// Blocks on one lattice. It cannot change, so its measures are worked out once, on demand.
#[derive(Debug)]
pub struct Grid {
    size: GridSize,
    palette: Palette,
    blocks: Vec<Block>,
    bounds: CellBox,
    /// Its position among the grids of the ship's document.
    element: Option<u32>,
    pub(in crate::ship) cache: Cache,
}

impl Grid {
    /// A grid of `blocks`, whose kinds point into `palette`.
    pub fn new(size: GridSize, palette: Palette, blocks: Vec<Block>) -> Self {
        let boxes = blocks.iter().map(|block| block.cells(&palette[block.kind]));
        let bounds = boxes.reduce(CellBox::union).unwrap_or(CellBox::at(Cell::ZERO));
        Self { size, palette, blocks, bounds, element: None, cache: Cache::default() }
    }

    /// Ties the grid to its place in the ship's document.
    pub fn with_element(self, element: Option<u32>) -> Self {
        Self { element, ..self }
    }

    /// The same grid of the same document, with other blocks.
    pub fn with_blocks(&self, palette: Palette, blocks: Vec<Block>) -> Self {
        Self::new(self.size, palette, blocks).with_element(self.element)
    }

    pub fn size(&self) -> GridSize {
        self.size
    }

    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// The smallest box that holds every block; cell zero if there is none.
    pub fn bounds(&self) -> CellBox {
        self.bounds
    }

    pub fn element(&self) -> Option<u32> {
        self.element
    }

    #[inline]
    pub fn definition(&self, block: &Block) -> &BlockDef {
        &self.palette[block.kind]
    }

    /// The cells that `block` takes.
    #[inline]
    pub fn cells(&self, block: &Block) -> CellBox {
        block.cells(self.definition(block))
    }

    /// The occupied cells within `bounds`, at the cost of that whole box.
    pub fn occupancy_within(&self, bounds: CellBox) -> BitGrid {
        let mut occupied = BitGrid::new(bounds);
        for block in &self.blocks {
            if self.definition(block).size != Cell::ONE {
                occupied.insert_box(self.cells(block));
            } else if bounds.contains(block.at) {
                occupied.insert(block.at);
            }
        }
        occupied
    }
}
