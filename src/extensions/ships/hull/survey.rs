//! What a hull needs to know of the ship under it: what to wrap, and what to leave clear.

use super::morphology::{dilated, sides, surrounded, union};
use crate::extensions::ships::catalogue::{BlockDef, Category};
use crate::extensions::ships::lattice::{Axis, BitGrid, Cell, CellBox, Direction};
use crate::extensions::ships::model::{Block, Clearance, Grid, Purpose, Ship};
use crate::extensions::ships::solids::Shape;
use crate::geometry::Bounds;

/// How a hull treats a kind of block.
#[derive(Clone, Copy, Debug)]
pub enum Role {
    /// Armour, or anything else that fills its cells and needs no cover.
    Structure,
    /// Armour that fills a part of its cell.
    Shaped(&'static Shape),
    /// Fills its cells, and is best under armour.
    Machinery,
    /// Part of the body, but nothing for a slope to lean on.
    Fitting,
    /// Looks, fires or opens toward these of its own sides.
    Facing(&'static [Direction]),
    /// Stands out of the hull, on one of its own sides.
    Fixture(Direction),
}

impl Role {
    fn of(block: &BlockDef) -> Self {
        use Direction::*;
        match (block.category, block.type_id.as_str()) {
            (_, "RadioAntenna" | "LaserAntenna" | "Beacon" | "WindTurbine" | "Searchlight")
            | (Category::Mechanical, _) => Self::Fixture(Down),
            (Category::Weapon, kind) if kind.contains("Turret") => Self::Fixture(Down),
            (_, "LandingGear") => Self::Fixture(Up),
            (_, "SolarPanel" | "OxygenFarm") | (Category::Door, _) => {
                Self::Facing(&[Forward, Backward])
            }
            (_, "ShipConnector" | "Collector" | "CameraBlock" | "ReflectorLight")
            | (Category::Thruster | Category::Weapon | Category::Tool, _) => {
                Self::Facing(&[Forward])
            }
            (_, "MergeBlock") => Self::Facing(&[Right]),
            (Category::Cockpit, _) => Self::Facing(&[Forward, Up]),
            (Category::Window, _) => Self::Facing(&Direction::ALL),
            (_, "HydrogenEngine")
            | (Category::Reactor | Category::Battery | Category::Gyro | Category::Remote, _)
            | (Category::Cargo | Category::Tank | Category::Conveyor | Category::Production, _) => {
                Self::Machinery
            }
            _ => match Shape::of(block) {
                Some(shape) if shape.name != "Box" => Self::Shaped(shape),
                _ if block.pose(Default::default()).full_faces.count_ones() > 4 => Self::Structure,
                _ => Self::Fitting,
            },
        }
    }
}

/// A ship without its hull, as sets of cells that share one box.
pub struct Survey<'a> {
    pub grid: &'a Grid,
    roles: Vec<Role>,
    pub occupied: BitGrid,
    /// All but the fixtures.
    pub body: BitGrid,
    /// Structure and machinery.
    pub bulk: BitGrid,
    pub machinery: BitGrid,
    /// Where the hull may put a block.
    pub free: BitGrid,
}

/// The space in and around a ship, for whoever adds blocks to it.
pub struct Surroundings {
    /// The ship's own cells, and any with a block in all six directions, airtight or not.
    pub enclosed: BitGrid,
    pub kept_clear: BitGrid,
}

impl Surroundings {
    pub fn of(ship: &Ship, frame: CellBox) -> Self {
        let survey = Survey::of_blocks(ship, frame);
        Self { enclosed: surrounded(&survey.occupied), kept_clear: survey.kept_clear(ship) }
    }
}

impl<'a> Survey<'a> {
    pub fn new(ship: &'a Ship, frame: CellBox) -> Self {
        let mut survey = Self::of_blocks(ship, frame);
        let mut clear = union(&surrounded(&survey.occupied), &survey.kept_clear(ship));
        // A symmetric ship gets a symmetric hull, even if only one side has a door.
        for axis in Axis::ALL {
            if survey.occupied.mirror_misses(axis) == 0 {
                clear.union_with(&clear.mirrored(axis));
            }
        }
        survey.free = clear.complement();
        survey
    }

    /// All but `free`.
    fn of_blocks(ship: &'a Ship, frame: CellBox) -> Self {
        let grid = ship.main();
        let roles: Vec<_> =
            grid.palette().definitions().iter().map(|kind| Role::of(kind)).collect();
        let [mut bulk, mut machinery, mut body, mut occupied] =
            [(); 4].map(|()| BitGrid::new(frame));
        for block in grid.blocks() {
            let set = match roles[usize::from(block.kind.0)] {
                Role::Structure => &mut bulk,
                Role::Machinery => &mut machinery,
                Role::Fixture(_) => &mut occupied,
                _ => &mut body,
            };
            if grid.definition(block).size == Cell::ONE {
                set.insert(block.at);
            } else {
                set.insert_box(grid.cells(block));
            }
        }
        bulk.union_with(&machinery);
        body.union_with(&bulk);
        occupied.union_with(&body);
        let free = BitGrid::new(frame);
        Self { grid, roles, occupied, body, bulk, machinery, free }
    }

    #[inline]
    pub fn role(&self, block: &Block) -> Role {
        self.roles[usize::from(block.kind.0)]
    }

    /// The cells next to machinery or, if `all`, to any of the body.
    pub fn skin(&self, all: bool) -> BitGrid {
        dilated(if all { &self.body } else { &self.machinery }, &Direction::ALL)
    }

    /// A grammar's rooms, the ship's sub-grids, and the ways out for flames, sight, shots and crew.
    fn kept_clear(&self, ship: &Ship) -> BitGrid {
        let mut clear = BitGrid::new(self.occupied.bounds());
        for block in self.grid.blocks() {
            match self.role(block) {
                Role::Facing(own_sides) => self.clear_outlook(&mut clear, block, own_sides),
                Role::Fixture(base) => {
                    let (cells, base) = (self.grid.cells(block), block.orientation.direction(base));
                    self.clear_lanes(&mut clear, cells.beyond(base.opposite(), 1), base.opposite());
                    let around = base.axis().others().map(sides).concat();
                    clear.insert_box(widened(cells, &around));
                }
                _ => {}
            }
        }
        for &Clearance { cells, purpose } in &ship.details.clearances {
            clear.insert_box(cells);
            let way = Axis::ALL.into_iter().max_by_key(|&axis| cells.size()[axis]);
            for side in way.filter(|_| purpose == Purpose::Opening).into_iter().flat_map(sides) {
                self.clear_lanes(&mut clear, cells.beyond(side, 1), side);
            }
        }
        for carried in &ship.grids()[1..] {
            for block in carried.blocks() {
                clear.insert_box(cells_under(carried, block, self.grid));
            }
        }
        clear
    }

    fn clear_outlook(&self, clear: &mut BitGrid, block: &Block, own_sides: &[Direction]) {
        let (cells, category) = (self.grid.cells(block), self.grid.definition(block).category);
        let turn = |side| block.orientation.direction(side);
        // A flame burns on through whatever is in its way.
        self.grid.flame(block).into_iter().for_each(|flame| clear.insert_box(flame));
        for &own_side in own_sides {
            let side = turn(own_side);
            let mut mouth = cells.beyond(side, 1);
            if (category, own_side) == (Category::Cockpit, Direction::Forward) {
                mouth =
                    widened(mouth, &[Direction::Left, Direction::Right, Direction::Up].map(turn));
            }
            self.clear_lanes(clear, mouth, side);
        }
    }

    /// Clears a straight lane from each cell of `mouth`, as far as the first block.
    fn clear_lanes(&self, clear: &mut BitGrid, mouth: CellBox, way: Direction) {
        let frame = clear.bounds();
        for mut cell in mouth.intersection(frame).into_iter().flat_map(CellBox::cells) {
            while frame.contains(cell) && !self.occupied.contains(cell) {
                clear.insert(cell);
                cell = cell + way;
            }
        }
    }
}

fn widened(cells: CellBox, sides: &[Direction]) -> CellBox {
    sides.iter().fold(cells, |cells, &side| cells.union(cells.beyond(side, 1)))
}

/// The cells of `main` that a block of the grid `carried` reaches into.
fn cells_under(carried: &Grid, block: &Block, main: &Grid) -> CellBox {
    /// Cells by which a block may stray from the lattice, as one on a rotor does, and not count.
    const PLAY: f64 = 0.1;
    let Bounds { low, high } = carried.cells(block).to_bounds();
    let middle = (low + high) / 2.0;
    let corners = CellBox::between(Cell::ZERO, Cell::ONE).cells().map(|corner| {
        let corner = low + (high - low).zip(corner.to_point(), |side, far| side * far);
        let corner = corner - (corner - middle).map(|outward| PLAY.copysign(outward));
        let nearest = |place: f64| (place.round() as i32).clamp(-Cell::REACH, Cell::REACH);
        CellBox::at(carried.locate_in(main, corner).to_array().map(nearest).into())
    });
    corners.reduce(CellBox::union).unwrap_or_default()
}
