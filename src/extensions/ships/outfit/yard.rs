//! A ship's main grid while it is worked on: a table of its cells, with a journal to undo changes.

use std::sync::Arc;

use super::sites::Site;
use crate::error::{Result, error};
use crate::extensions::ships::catalogue::{BlockDef, Catalogue, Category, GridSize, Pose};
use crate::extensions::ships::edits::Plane;
use crate::extensions::ships::engineering::doubt::Extents;
use crate::extensions::ships::engineering::passage;
use crate::extensions::ships::hull::Surroundings;
use crate::extensions::ships::lattice::{Cell, CellBox, Direction, Orientation, Transform};
use crate::extensions::ships::model::{Block, Color, Grid, Kind, Ship};

/// Empty cells around the ship. The longest thing that is stood on a hull takes five.
const MARGIN: i32 = 7;
/// The most cells in the yard, which then takes 130 MB.
const MOST_CELLS: u64 = 1 << 24;
/// The share of a ship's blocks that must have a mirror image for new ones to get one too.
const SYMMETRIC: f64 = 0.8;
pub const INTERIOR_WALL: &str = "LargeBlockInteriorWall";

/// Nothing may be built here: it is in a flame, a line of sight or a doorway.
pub const KEPT: u8 = 1;
/// It lies within the ship.
pub const INSIDE: u8 = 1 << 1;
/// A person walks here.
pub const WALKED: u8 = 1 << 2;
/// Its block is on the main conveyor network.
pub const FED: u8 = 1 << 3;
/// Its block is a cube of armour or a wall, which may make way.
pub const CUBE: u8 = 1 << 4;
/// Likewise, but of another shape.
pub const SHAPED: u8 = 1 << 5;

/// What is known of one cell.
#[derive(Clone, Copy, Default)]
pub struct Spot {
    /// The position of its block, counted from 1.
    owner: u32,
    /// The airtight room that it belongs to, counted from 1.
    pub room: u16,
    marks: u8,
}

impl Spot {
    #[inline]
    pub fn has(self, marks: u8) -> bool {
        self.marks & marks != 0
    }

    #[inline]
    pub fn owner(self) -> Option<usize> {
        (self.owner as usize).checked_sub(1)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.owner == 0
    }

    #[inline]
    pub fn is_outdoors(self) -> bool {
        self.is_empty() && !self.has(INSIDE | WALKED)
    }
}

/// A block, with what is asked of its kind most often.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub block: Block,
    pub kind: &'a Arc<BlockDef>,
    pub pose: &'a Pose,
    /// What it is to become, if it is a junction that stands in for a pipe of a route.
    pub casing: Option<Casing>,
}

/// The sort of pipe that a cell of a route gets.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Casing {
    Tube,
    /// One that takes the place of outer armour.
    Duct,
}

impl<'a> Part<'a> {
    /// Its `block.kind` is settled when the ship leaves the yard.
    pub fn new(kind: &'a Arc<BlockDef>, at: Cell, orientation: Orientation, color: Color) -> Self {
        let block = Block { color, ..Block::new(Kind(0), at, orientation) };
        Self { block, kind, pose: kind.pose(orientation), casing: None }
    }

    #[inline]
    pub fn cells(&self) -> CellBox {
        CellBox::sized(self.block.at, self.pose.extent)
    }

    /// Its outermost layer of cells toward `way`.
    pub fn side(&self, way: Direction) -> CellBox {
        self.cells().beyond(way, 1).shifted(-way.step())
    }

    /// Each cell that touches it, with the side on which that lies.
    pub fn surroundings(&self) -> impl Iterator<Item = (Cell, Direction)> + use<> {
        let cells = self.cells();
        let on = move |side| cells.beyond(side, 1).cells().map(move |cell| (cell, side));
        Direction::ALL.into_iter().flat_map(on)
    }

    pub fn seals(&self, cell: Cell, side: Direction) -> bool {
        self.pose.seals(side, cell - self.block.at)
    }
}

/// Sums over the blocks in the yard.
#[derive(Clone, Copy)]
pub struct Tally {
    /// Kilograms, with those of the other grids.
    pub mass: f64,
    pub pcu: f64,
    pub bounds: CellBox,
}

/// A moment to come back to.
#[derive(Clone, Copy)]
pub struct Checkpoint {
    changes: usize,
    parts: usize,
    removals: usize,
    tally: Tally,
}

pub struct Yard<'a> {
    pub ship: &'a Ship,
    pub catalogue: &'a Catalogue,
    /// The turn from the pilot's directions to the grid's.
    pub pilot: Orientation,
    /// The plane in which the ship is its own mirror image, if it nearly is.
    pub plane: Option<Plane>,
    /// The colour of new machinery.
    pub color: Color,
    /// The largest size that the ship may grow to, along the grid's axes.
    pub hangar: Option<Cell>,
    /// The cells that lay within the ship at the start.
    pub body: Vec<Cell>,
    /// The cells that people walk in, for each airtight room.
    pub rooms: Vec<Vec<Cell>>,
    /// What could not be done, in a player's words.
    pub faults: Vec<String>,
    /// The searches that found no place: the block, the site, and whether a pair was wanted.
    pub refused: Vec<(&'a str, Site, bool)>,
    pub tally: Tally,
    /// The ship's own blocks in their order, then the new ones. Those taken out stay listed.
    pub parts: Vec<Part<'a>>,
    is_removed: Vec<bool>,
    /// The positions of the parts that are not armour.
    devices: Vec<usize>,
    frame: CellBox,
    size: Cell,
    spots: Vec<Spot>,
    /// Each change to a spot, as its position and what it was before.
    changes: Vec<(usize, Spot)>,
    removals: Vec<usize>,
}

impl<'a> Yard<'a> {
    pub fn new(ship: &'a Ship, catalogue: &'a Catalogue) -> Result<Self> {
        let (grid, bounds) = (ship.main(), ship.main().bounds());
        let frame = bounds.grown(MARGIN);
        if frame.volume() > MOST_CELLS {
            let Cell { x, y, z } = bounds.size();
            return Err(error!(Limit, "a ship of {x} × {y} × {z} cells is too large to outfit")
                .with_hint(format!("its box, with a margin, may hold {MOST_CELLS} cells")));
        }
        let thruster = grid.blocks_where(|kind| kind.category == Category::Thruster).next();
        let mut yard = Self {
            ship,
            catalogue,
            pilot: grid.control_frame(),
            plane: None,
            color: thruster.map_or(Color::UNPAINTED, |(_, block)| block.color),
            hangar: None,
            body: Vec::new(),
            rooms: Vec::new(),
            faults: Vec::new(),
            refused: Vec::new(),
            tally: Tally { mass: ship.mass(), pcu: ship.pcu() as f64, bounds },
            parts: Vec::with_capacity(2 * grid.blocks().len()),
            is_removed: vec![false; grid.blocks().len()],
            devices: Vec::new(),
            frame,
            size: frame.size(),
            spots: vec![Spot::default(); frame.volume() as usize],
            changes: Vec::new(),
            removals: Vec::new(),
        };
        yard.take_in(grid);
        yard.survey(grid);
        yard.plane = yard.mirror_plane(grid);
        Ok(yard)
    }

    fn take_in(&mut self, grid: &'a Grid) {
        let fabrics: Vec<_> = grid.palette().definitions().iter().map(|it| fabric(it)).collect();
        for (index, &block) in grid.blocks().iter().enumerate() {
            let (kind, marks) = (&grid.palette()[block.kind], fabrics[usize::from(block.kind.0)]);
            let part = Part { block, kind, pose: kind.pose(block.orientation), casing: None };
            for cell in part.cells().cells() {
                let place = self.place_of(cell);
                match &mut self.spots[place] {
                    spot if spot.is_empty() => (spot.owner, spot.marks) = (index as u32 + 1, marks),
                    contested => contested.marks |= KEPT,
                }
            }
            self.devices.extend((marks == 0).then_some(index));
            self.parts.push(part);
        }
    }

    fn survey(&mut self, grid: &Grid) {
        let Surroundings { enclosed, kept_clear } = Surroundings::of(self.ship, self.frame);
        self.body = enclosed.cells().collect();
        let mut kept: Vec<_> = kept_clear.cells().collect();
        // An unknown block may be larger than the one cell that is known of it.
        if let Some(unknown) = Extents::of(grid, |kind| !kind.known) {
            kept.extend(self.frame.cells().filter(|&cell| unknown.contains(cell)));
        }
        for (cells, mark) in [(&self.body, INSIDE), (&kept, KEPT)] {
            for &cell in cells {
                let place = self.place_of(cell);
                self.spots[place].marks |= mark;
            }
        }
        // A turret turns above the pipes that come to its base.
        let turrets = self.devices().filter(|(_, part)| part.kind.type_id.contains("Turret"));
        let ports: Vec<_> = turrets.flat_map(|(_, turret)| turret.ports()).collect();
        ports.into_iter().for_each(|port| self.unmark(port.cell + port.face, KEPT));
    }

    /// The plane through the middle of the box or of the cockpit, whichever suits more blocks.
    fn mirror_plane(&self, grid: &Grid) -> Option<Plane> {
        let axis = self.pilot.direction(Direction::Right).axis();
        let through = |cells: CellBox| Plane { axis, doubled: cells.low[axis] + cells.high[axis] };
        let mut planes = vec![through(grid.bounds())];
        planes.extend(grid.helm().map(|helm| through(grid.cells(helm))));
        let scored = planes.into_iter().map(|plane| {
            let has_image = |part: &&Part| !self.spot(plane.image(part.block.at)).is_empty();
            (self.parts.iter().filter(has_image).count(), plane)
        });
        let (matched, plane) = scored.max_by_key(|&(matched, _)| matched)?;
        (matched as f64 >= SYMMETRIC * self.parts.len() as f64).then_some(plane)
    }

    #[inline]
    fn place_of(&self, cell: Cell) -> usize {
        let (size, Cell { x, y, z }) = (self.size, cell - self.frame.low);
        ((z * size.y + y) * size.x + x) as usize
    }

    /// What is at `cell`, which may lie anywhere. Nothing can be built beyond the yard.
    #[inline]
    pub fn spot(&self, cell: Cell) -> Spot {
        let (Cell { x, y, z }, size) = (cell - self.frame.low, self.size);
        // A negative offset becomes a large one, so one comparison does for both ends.
        match (x as u32) < size.x as u32 && (y as u32) < size.y as u32 && (z as u32) < size.z as u32
        {
            true => self.spots[self.place_of(cell)],
            false => Spot { marks: KEPT, ..Spot::default() },
        }
    }

    pub fn part_at(&self, cell: Cell) -> Option<Part<'a>> {
        Some(self.parts[self.spot(cell).owner()?])
    }

    fn change(&mut self, cell: Cell, change: impl FnOnce(&mut Spot)) {
        if self.frame.contains(cell) {
            let place = self.place_of(cell);
            self.changes.push((place, self.spots[place]));
            change(&mut self.spots[place]);
        }
    }

    pub fn mark(&mut self, cells: CellBox, marks: u8) {
        cells.cells().for_each(|cell| self.change(cell, |spot| spot.marks |= marks));
    }

    pub fn unmark(&mut self, cell: Cell, marks: u8) {
        self.change(cell, |spot| spot.marks &= !marks);
    }

    pub fn set_room(&mut self, cell: Cell, room: u16) {
        self.change(cell, |spot| spot.room = room);
    }

    /// Puts a part into empty cells, and gives its position.
    pub fn insert(&mut self, part: Part<'a>) -> usize {
        let (index, marks) = (self.parts.len(), fabric(part.kind));
        let blocked = if passage(part.kind).is_some() { 0 } else { WALKED };
        for cell in part.cells().cells() {
            self.change(cell, |spot| {
                spot.owner = index as u32 + 1;
                spot.marks = spot.marks & !blocked | marks;
            });
        }
        self.tally.mass += part.kind.mass;
        self.tally.pcu += f64::from(part.kind.pcu);
        self.tally.bounds = self.tally.bounds.union(part.cells());
        self.devices.extend((marks == 0).then_some(index));
        self.parts.push(part);
        self.is_removed.push(false);
        index
    }

    pub fn remove(&mut self, index: usize) {
        let part = self.parts[index];
        for cell in part.cells().cells() {
            self.change(cell, |spot| {
                spot.owner = 0;
                spot.marks &= !(CUBE | SHAPED | FED);
            });
        }
        self.tally.mass -= part.kind.mass;
        self.tally.pcu -= f64::from(part.kind.pcu);
        self.is_removed[index] = true;
        self.removals.push(index);
    }

    pub fn checkpoint(&self) -> Checkpoint {
        let (changes, parts) = (self.changes.len(), self.parts.len());
        Checkpoint { changes, parts, removals: self.removals.len(), tally: self.tally }
    }

    pub fn roll_back(&mut self, to: Checkpoint) {
        self.changes.drain(to.changes..).rev().for_each(|(place, old)| self.spots[place] = old);
        self.removals.drain(to.removals..).for_each(|index| self.is_removed[index] = false);
        self.devices.truncate(self.devices.partition_point(|&index| index < to.parts));
        self.parts.truncate(to.parts);
        self.is_removed.truncate(to.parts);
        self.tally = to.tally;
    }

    /// Does `work`, and takes it back unless it succeeds.
    pub fn attempt(&mut self, work: impl FnOnce(&mut Self) -> bool) -> bool {
        let start = self.checkpoint();
        work(self) || {
            self.roll_back(start);
            false
        }
    }

    /// The parts that are in the ship, each with its position.
    pub fn standing(&self) -> impl Iterator<Item = (usize, &Part<'a>)> {
        self.parts.iter().enumerate().filter(|(index, _)| !self.is_removed[*index])
    }

    /// Those of them that are not armour.
    pub fn devices(&self) -> impl Iterator<Item = (usize, &Part<'a>)> {
        let standing = self.devices.iter().filter(|&&index| !self.is_removed[index]);
        standing.map(|&index| (index, &self.parts[index]))
    }

    /// The sum of some figure over the devices.
    pub fn sum(&self, figure: impl Fn(&BlockDef) -> f64) -> f64 {
        self.devices().map(|(_, part)| figure(part.kind)).sum()
    }

    pub fn count(&self, wanted: impl Fn(&BlockDef) -> bool) -> usize {
        self.devices().filter(|(_, part)| wanted(part.kind)).count()
    }

    pub fn has(&self, type_id: &str) -> bool {
        self.count(|kind| kind.type_id == type_id) > 0
    }

    pub fn is_large(&self) -> bool {
        self.ship.main().size() == GridSize::Large
    }

    /// Of the large grid's and the small grid's, the one for this ship.
    pub fn by_grid<T>(&self, large: T, small: T) -> T {
        if self.is_large() { large } else { small }
    }

    /// One of the game's blocks, by its subtype or else its type.
    pub fn kind(&self, name: &str) -> &'a Arc<BlockDef> {
        let by_type = || self.catalogue.with_subtype("").find(|kind| kind.type_id == name);
        let found = self.catalogue.with_subtype(name).next().or_else(by_type);
        found.expect("the catalogue has the game's blocks")
    }

    pub fn armor(&self) -> &'a Arc<BlockDef> {
        self.kind(self.by_grid("LargeBlockArmorBlock", "SmallBlockArmorBlock"))
    }

    /// The mirror image of a cell, or in a lopsided ship the cell itself.
    pub fn mirrored(&self, cell: Cell) -> Cell {
        self.plane.map_or(cell, |plane| plane.image(cell))
    }

    /// The mirror image of a part, unless the ship is lopsided or the part lies across its middle.
    pub fn image(&self, part: Part<'a>) -> Option<Part<'a>> {
        let plane = self.plane.filter(|plane| plane.side_of(part.cells()).is_some())?;
        let mut block = part.block.transformed(part.kind, Transform::reflection(plane.axis));
        block.at[plane.axis] += plane.doubled;
        Some(Part::new(part.kind, block.at, block.orientation, block.color))
    }

    /// The ship as it now is.
    pub fn launch(mut self) -> Ship {
        self.shape_pipes();
        let grid = self.ship.main();
        let mut palette = grid.palette().clone();
        let mut known: Vec<(&Arc<BlockDef>, Kind)> = Vec::new();
        let blocks = self.standing().map(|(index, &Part { block, kind, .. })| {
            if index < grid.blocks().len() {
                return block;
            }
            let found = known.iter().find(|(other, _)| Arc::ptr_eq(other, kind)).map(|it| it.1);
            let number = found.unwrap_or_else(|| palette.intern(kind));
            known.extend(found.is_none().then_some((kind, number)));
            Block { kind: number, ..block }
        });
        let blocks = blocks.collect();
        self.ship.with_main(grid.with_blocks(palette, blocks))
    }
}

/// The mark of a block that may make way for another, or 0.
fn fabric(kind: &BlockDef) -> u8 {
    match kind.category {
        Category::Armor if kind.shape.as_deref() == Some("Box") => CUBE,
        Category::Armor if kind.size == Cell::ONE => SHAPED,
        _ if kind.subtype == INTERIOR_WALL => CUBE,
        _ => 0,
    }
}
