//! Where a person can get to. An engineer has a jetpack, and so needs neither floors nor stairs.

use rustc_hash::FxHashSet;

use super::passage::leaves_room;
use super::spans::{ALL_WALLS, OUTDOORS, Regions, Spans, Walls, wall, walls_where};
use crate::extensions::ships::catalogue::{BlockDef, Category, GridSize, Pose};
use crate::extensions::ships::lattice::{Cell, CellBox};
use crate::extensions::ships::model::{Block, Grid};

impl<'a> Spans<'a> {
    /// The regions that a person cannot pass between while the doors are open. Indoors is wherever
    /// the ship lies both above and below.
    pub fn ways(&'a self) -> Regions<'a> {
        let mut walls = self.walls(obstacles);
        // The empty part of a slope on the roof is no corridor.
        for (span, block, outward) in self.ends() {
            if self.grid.definition(block).category == Category::Armor
                && walls[span] & wall(outward) == 0
            {
                walls[span] |= OUTDOORS;
            }
        }
        self.regions(walls)
    }
}

/// The sides by which a person cannot enter one cell of a block.
fn obstacles(block: &BlockDef, pose: &Pose, cell: Cell) -> Walls {
    if block.purpose() == Category::Door {
        // A hatch opens in its top, and any other door in its front.
        let opening = pose.door_faces.iter().find(|door| door.opens);
        let axis = opening.map_or(pose.forward, |door| door.face).axis();
        walls_where(|side| side.axis() != axis)
    } else if !leaves_room(block) {
        ALL_WALLS
    } else if !block.known || block.subtype.starts_with("Corridor") {
        // An unknown block's mounts are a guess. The corridors have their full mounts on the sides
        // through which a real ship's corridors run, so they do not show the walls either.
        0
    } else {
        walls_where(|side| pose.bars(side, cell))
    }
}

impl Grid {
    /// The cockpit that is marked as the main one, or else all of them.
    pub fn pilot_seats(&self) -> Vec<&Block> {
        let cockpits = self.blocks_where(|kind| kind.purpose() == Category::Cockpit);
        let cockpits: Vec<_> = cockpits.map(|(_, block)| block).collect();
        let main = self.source().and_then(|source| source.main_cockpit);
        let marked = cockpits.iter().find(|block| Some(block.element) == main).copied();
        marked.map_or(cockpits, |block| vec![block])
    }

    /// The cells of a large grid that a person gets to from a door or a seat, staying indoors.
    pub fn quarters(&self) -> Vec<CellBox> {
        if self.size() != GridSize::Large {
            return Vec::new();
        }
        let spans = Spans::of(self);
        let ways = spans.ways();
        let is_used = |kind: &BlockDef| {
            matches!(kind.purpose(), Category::Door | Category::Cockpit | Category::Seat)
        };
        let around = self.blocks_where(is_used).flat_map(|(_, it)| ways.around(self.cells(it)));
        let used: FxHashSet<u32> = around.collect();
        let labelled = spans.iter().zip(&ways.labels);
        labelled.filter(|(_, label)| used.contains(label)).map(|((cells, _), _)| cells).collect()
    }

    /// Whether a person can come in from outside, and get both to a door and to the side of a
    /// pilot's seat without going out again.
    ///
    /// A person fits one cell of a large grid, so a small grid is never boardable.
    pub fn is_boardable(&self) -> bool {
        let seats = self.pilot_seats();
        if seats.is_empty() || self.size() != GridSize::Large {
            return false;
        }
        let spans = Spans::of(self);
        let ways = spans.ways();
        let around = seats.into_iter().flat_map(|seat| ways.around(self.cells(seat)));
        let entered: FxHashSet<u32> =
            around.filter(|&label| ways.is_open[label as usize]).collect();
        let is_door = self.kinds_where(|kind| kind.purpose() == Category::Door);
        let mut labelled = spans.iter().zip(&ways.labels);
        labelled.any(|((_, block), label)| block.is_some_and(&is_door) && entered.contains(label))
    }
}
