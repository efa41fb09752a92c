//! The places where people walk and breathe, which outfitting must leave as good as it finds them.

use rustc_hash::FxHashSet;

use super::safety::{CAVITY, OUTDOORS, SLOPE};
use super::yard::{INTERIOR_WALL, KEPT, Part, SHAPED, WALKED, Yard};
use crate::extensions::ships::catalogue::Category;
use crate::extensions::ships::engineering::{Passage, passage};
use crate::extensions::ships::hull::base_color;
use crate::extensions::ships::lattice::{Cell, CellBox, Direction, Orientation};
use crate::extensions::ships::model::Purpose;

impl Yard<'_> {
    /// The cells that the ship's grammar has set aside as rooms.
    fn planned_rooms(&self) -> Vec<Cell> {
        let planned = self.ship.details.clearances.iter().filter(|it| it.purpose == Purpose::Room);
        let is_free = |cell: &Cell| self.part_at(*cell).is_none_or(|it| passage(it.kind).is_some());
        let within = planned.filter_map(|room| room.cells.intersection(self.tally.bounds));
        within.flat_map(CellBox::cells).filter(is_free).collect()
    }

    /// The cells to which air passes from `cell` while the doors are shut.
    fn draughts(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let is_open = move |side: &Direction| {
            !self.seals(cell + *side, side.opposite()) && !self.seals(cell, *side)
        };
        Direction::ALL.into_iter().filter(is_open).map(move |side| cell + side)
    }

    fn has_doors(&self) -> bool {
        self.is_large() && self.count(|kind| kind.category == Category::Door) > 0
    }

    /// Builds walls wherever a planned room is open to the hollow of the hull.
    pub fn wall_in_rooms(&mut self) {
        if !self.has_doors() {
            return;
        }
        let mut pending = self.planned_rooms();
        let mut seen: FxHashSet<Cell> = pending.iter().copied().collect();
        let mut gaps = Vec::new();
        while let Some(cell) = pending.pop() {
            for next in self.draughts(cell).filter(|&next| seen.insert(next)) {
                let spot = self.spot(next);
                if spot.is_empty() || spot.has(SHAPED) { &mut gaps } else { &mut pending }
                    .push(next);
            }
        }
        // A wall may have only other new walls to hold on to.
        let (wall, armor) = (self.kind(INTERIOR_WALL), self.armor());
        let base = base_color(self.ship.main());
        let mut left = usize::MAX;
        while gaps.len() < std::mem::replace(&mut left, gaps.len()) {
            gaps.retain(|&cell| {
                let kind = if self.ground(cell) == CAVITY { wall } else { armor };
                let color = self.part_at(cell).map_or(base, |slope| slope.block.color);
                let part = Part::new(kind, cell, Orientation::IDENTITY, color);
                // A window's line of sight runs on inside the ship, where it may be walled off.
                if !self.spot(cell).is_outdoors() && !self.is_in_flame(cell) {
                    self.unmark(cell, KEPT);
                }
                !self.fit(part, CAVITY | SLOPE | OUTDOORS)
            });
        }
    }

    fn is_in_flame(&self, cell: Cell) -> bool {
        let grid = self.ship.main();
        self.spot(cell).has(KEPT)
            && self.devices().any(|(index, part)| {
                index < grid.blocks().len()
                    && grid.flame(&part.block).is_some_and(|flame| flame.contains(cell))
            })
    }

    /// Marks where people walk, and numbers the rooms that hold air.
    pub fn find_rooms(&mut self) {
        let mut walked = self.planned_rooms();
        if self.ship.details.clearances.is_empty() {
            walked = self.ship.main().quarters().into_iter().flat_map(CellBox::cells).collect();
        }
        for &cell in &walked {
            self.mark(CellBox::at(cell), WALKED);
            self.unmark(cell, KEPT);
        }
        let mut seen = FxHashSet::default();
        let outlets = self.outlets();
        for &start in walked.iter().chain(&outlets) {
            if self.rooms.len() < usize::from(u16::MAX) && seen.insert(start) {
                self.fill_room(start, &mut seen);
            }
        }
        self.keep_aisles();
        self.keep_entrances(&walked);
        outlets.into_iter().for_each(|cell| self.mark(CellBox::at(cell), KEPT));
    }

    /// The cells that vents blow into.
    pub fn outlets(&self) -> Vec<Cell> {
        let vents = self.devices().filter(|(_, part)| part.kind.type_id == "AirVent");
        vents.map(|(_, vent)| vent.block.at + vent.pose.forward).collect()
    }

    /// Gives the next number to all that air reaches from `start`, unless it gets outside.
    fn fill_room(&mut self, start: Cell, seen: &mut FxHashSet<Cell>) {
        let (mut cells, mut next, mut leaks) = (vec![start], 0, false);
        while let Some(&cell) = cells.get(next) {
            for beyond in self.draughts(cell) {
                if self.spot(beyond).is_outdoors() {
                    leaks = true;
                } else if seen.insert(beyond) {
                    cells.push(beyond);
                }
            }
            next += 1;
        }
        if !leaks {
            let number = self.rooms.len() as u16 + 1;
            cells.iter().for_each(|&cell| self.set_room(cell, number));
            cells.retain(|&cell| self.spot(cell).has(WALKED));
            cells.sort_unstable_by_key(|cell| (cell.z, cell.y, cell.x));
            self.rooms.push(cells);
        } else if !self.ship.details.clearances.is_empty() && self.has_doors() {
            self.faults.push(format!("the room at {start} cannot be made airtight"));
        }
    }

    /// Keeps clear both sides of each opening by which the `walked` cells are reached without a door.
    fn keep_entrances(&mut self, walked: &[Cell]) {
        for &cell in walked {
            for side in Direction::ALL {
                let beyond = self.spot(cell + side);
                let is_open = beyond.is_outdoors()
                    || beyond.has(SHAPED)
                        && !beyond.has(WALKED)
                        && !self.seals(cell + side, side.opposite());
                if is_open && !self.seals(cell, side) {
                    self.mark(CellBox::between(cell, cell + side + side), KEPT);
                }
            }
        }
    }

    /// Keeps clear the cells before doors, seats, ladders and stairs.
    fn keep_aisles(&mut self) {
        let is_used = |part: &&Part<'_>| {
            matches!(part.kind.purpose(), Category::Cockpit | Category::Seat)
                || passage(part.kind) == Some(Passage::Floored)
        };
        let used = self.devices().map(|(_, part)| part).filter(is_used);
        let beside = used.flat_map(Part::surroundings).map(|(cell, _)| cell);
        for cell in beside.filter(|&cell| self.spot(cell).has(WALKED)).collect::<Vec<_>>() {
            self.mark(CellBox::at(cell), KEPT);
        }
    }
}
