//! A world seen from above, as text.

use std::cmp::Reverse;

use super::VoxelWorld;
use super::voxels::{Build, columns};
use crate::extensions::tactics::world::Terrain;
use crate::geometry::Point;
use crate::interrupt::until_raised;

/// A horizontal cut through a world.
pub struct Plan {
    /// The centre of the first cell of the first row.
    pub origin: Point,
    pub cell: f64,
    /// `.` above ground, `@` solid, `W` water, and a space above nothing to stand on.
    pub rows: Vec<String>,
}

impl VoxelWorld {
    /// The cut at `height`, or else just above the level with the most ground.
    pub fn plan(&self, height: Option<f64>) -> Plan {
        let (voxels, floors) = (self.voxels(), self.graph());
        let [width, depth, layers] = voxels.size;
        let level = match height {
            Some(height) => voxels.to_grid(voxels.up.restore([0.0, 0.0, height]))[2] as usize,
            None => self.busiest_level(),
        };
        let level = level.min(layers - 1);
        // A surface is never quite level, so cut above what an agent would step over.
        let lift = if voxels.build == Build::Surfaces { floors.step + 1 } else { 0 };
        let cut = (level + lift).min(layers - 1);
        let letter = |cell| match voxels.at(cell) {
            Terrain::Solid | Terrain::Steep | Terrain::Obstacle => '@',
            Terrain::Water => 'W',
            _ if floors.beneath(cell).is_some() => '.',
            _ => ' ',
        };
        let rows =
            until_raised(0..depth).map(|v| (0..width).map(|u| letter([u, v, cut])).collect());
        Plan { origin: voxels.centre([0, 0, level]), cell: voxels.cell, rows: rows.collect() }
    }

    fn busiest_level(&self) -> usize {
        let (voxels, floors) = (self.voxels(), self.graph());
        // A ship's roof is as large as its deck, but the deck is what people want to see.
        let mut counts = vec![(0, 0); voxels.size[2]];
        for (u, v) in until_raised(columns(0..voxels.size[0], 0..voxels.size[1])) {
            for level in floors.at(u, v).map(|node| floors.level(node)) {
                let roofed = voxels.column(u, v)[level..].contains(&Terrain::Solid);
                counts[level].0 += usize::from(roofed && voxels.build == Build::Blocks);
                counts[level].1 += 1;
            }
        }
        (0..counts.len()).min_by_key(|&level| Reverse(counts[level])).unwrap_or(0)
    }
}
