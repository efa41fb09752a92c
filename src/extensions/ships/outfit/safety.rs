//! Where a block may go, and the checks that putting it there does no harm.

use smallvec::SmallVec;

use super::yard::{CUBE, KEPT, Part, SHAPED, WALKED, Yard};
use crate::extensions::ships::engineering::passage;
use crate::extensions::ships::lattice::{Cell, CellBox, Direction};

/// How far around a block another joint or another way past it is looked for, in cells.
const DETOUR: i32 = 2;
const EVERY_FACE: u8 = 0b11_1111;

/// What a cell offers to build on, as one bit of a set.
pub type Ground = u8;
/// Unused space within the ship.
pub const CAVITY: Ground = 1;
/// A cube that cannot be seen from outside.
pub const BURIED: Ground = 1 << 1;
/// A cube that can.
pub const SKIN: Ground = 1 << 2;
pub const SLOPE: Ground = 1 << 3;
pub const OUTDOORS: Ground = 1 << 4;
pub const FLOOR: Ground = 1 << 5;
/// A part of a room that must stay passable.
pub const AISLE: Ground = 1 << 6;
/// Any ground but that of rooms.
pub const HULL: Ground = CAVITY | BURIED | SKIN | SLOPE | OUTDOORS;

type Few<T> = SmallVec<[T; 32]>;

impl<'a> Yard<'a> {
    /// The ground at `cell`, or 0 if nothing may be built there.
    #[inline]
    pub fn ground(&self, cell: Cell) -> Ground {
        let spot = self.spot(cell);
        match spot.is_empty() {
            true if spot.has(WALKED) && spot.has(KEPT) => AISLE,
            true if spot.has(WALKED) => FLOOR,
            _ if spot.has(KEPT | WALKED) => 0,
            true if spot.is_outdoors() => OUTDOORS,
            true => CAVITY,
            false if spot.has(SHAPED) => SLOPE,
            false if !spot.has(CUBE) => 0,
            false if Direction::ALL.iter().any(|&side| self.spot(cell + side).is_outdoors()) => {
                SKIN
            }
            false => BURIED,
        }
    }

    #[inline]
    pub fn offers(&self, cells: CellBox, grounds: Ground) -> bool {
        [cells.low, cells.high]
            .into_iter()
            .chain(cells.cells())
            .all(|cell| self.ground(cell) & grounds != 0)
    }

    /// Builds `part` on these grounds, in place of any armour, if that does no harm.
    pub fn fit(&mut self, part: Part<'a>, grounds: Ground) -> bool {
        self.offers(part.cells(), grounds) && self.substitute(part)
    }

    /// Builds `part` in place of whatever is in its cells, if that does no harm.
    pub fn substitute(&mut self, part: Part<'a>) -> bool {
        let size = self.tally.bounds.union(part.cells()).size();
        let most = self.hangar.map(|hangar| hangar.zip(self.tally.bounds.size(), i32::max));
        if most.is_some_and(|most| size.zip(most, i32::max) != most) {
            return false;
        }
        let Some(room) = self.room_of(part) else { return false };
        let is_in_the_way = passage(part.kind).is_none()
            && part.cells().cells().any(|cell| self.spot(cell).has(WALKED));
        self.attempt(|yard| {
            // A solid cube in place of one cell of armour has every mount that the armour had.
            let is_solid = part.pose.extent == Cell::ONE && part.pose.full_faces == EVERY_FACE;
            let is_as_sound = is_solid && yard.spot(part.block.at).has(CUBE | SHAPED);
            let mut dependents = Few::new();
            for cell in part.cells().cells() {
                if let Some(displaced) = yard.spot(cell).owner() {
                    if !is_as_sound {
                        dependents.extend(yard.joined_to(displaced));
                    }
                    yard.remove(displaced);
                }
                if yard.spot(cell).room != room {
                    yard.set_room(cell, room);
                }
            }
            let index = yard.insert(part);
            (is_as_sound || yard.holds(index, dependents))
                && !(is_in_the_way && yard.bars_the_way(part))
        })
    }

    /// The room whose air would get into `part`, or 0; none if air would pass through it from one
    /// room to another or to the outside.
    fn room_of(&self, part: Part<'a>) -> Option<u16> {
        if part.surroundings().all(|(cell, _)| self.spot(cell).room == 0) {
            return Some(0);
        }
        let open = part.surroundings().filter(|&(cell, side)| {
            !part.seals(cell + side.opposite(), side) && !self.seals(cell, side.opposite())
        });
        let mut rooms = open.map(|(cell, _)| self.spot(cell).room);
        let first = rooms.next().unwrap_or(0);
        rooms.all(|room| room == first).then_some(first)
    }

    /// Whether the block at `cell` stops air at that side of the cell.
    pub fn seals(&self, cell: Cell, side: Direction) -> bool {
        self.spot(cell).has(CUBE) || self.part_at(cell).is_some_and(|part| part.seals(cell, side))
    }

    /// The parts that mounts join to the one at `index`. One may come several times.
    fn joined_to(&self, index: usize) -> impl Iterator<Item = usize> {
        let ours = &self.parts[index];
        ours.surroundings().filter_map(move |(cell, side)| {
            let other = self.spot(cell).owner()?;
            let theirs = &self.parts[other];
            let offset = theirs.block.at - ours.block.at;
            ours.pose
                .joins(side, theirs.pose, offset, || ours.kind.is(theirs.kind))
                .then_some(other)
        })
    }

    /// Whether the part at `index` is joined to the ship, and by a short way to each of the
    /// `dependents` that were joined to what it replaces.
    fn holds(&self, index: usize, mut dependents: Few<usize>) -> bool {
        dependents.retain(|other| self.spot(self.parts[*other].block.at).owner() == Some(*other));
        let near = self.parts[index].cells().grown(DETOUR);
        let (mut reached, mut next) = (Few::from_slice(&[index]), 0);
        while let Some(&from) = reached.get(next) {
            for other in self.joined_to(from) {
                if !reached.contains(&other) && self.parts[other].cells().intersects(near) {
                    reached.push(other);
                    dependents.retain(|dependent| *dependent != other);
                    if dependents.is_empty() {
                        return true;
                    }
                }
            }
            next += 1;
        }
        false
    }

    /// Whether there is no short walk around `part`, or none up to it.
    fn bars_the_way(&self, part: Part<'a>) -> bool {
        let is_walked = |cell: &Cell| self.spot(*cell).has(WALKED);
        let beside: Few<Cell> =
            part.surroundings().map(|(cell, _)| cell).filter(is_walked).collect();
        let near = part.cells().grown(DETOUR);
        let (mut reached, mut next): (Few<Cell>, _) = (beside.iter().copied().take(1).collect(), 0);
        while let Some(&from) = reached.get(next) {
            for cell in Direction::ALL.map(|side| from + side) {
                if near.contains(cell) && is_walked(&cell) && !reached.contains(&cell) {
                    reached.push(cell);
                }
            }
            next += 1;
        }
        beside.is_empty() || !beside.iter().all(|cell| reached.contains(cell))
    }
}
