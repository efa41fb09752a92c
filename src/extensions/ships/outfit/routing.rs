//! Routing pipes that are one cell wide: any on a large grid, and the small ones of a small grid.
//!
//! The main network grows as Prim's tree does. The nearest group of blocks that is not on it is
//! joined by the cheapest route, which Dijkstra's search finds, and then by that route's mirror
//! image. Routes are laid as junctions, and become tubes and bends once all of them are known.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::safety::{BURIED, CAVITY, FLOOR, HULL, OUTDOORS, SKIN, SLOPE};
use super::yard::{Casing, FED, KEPT, Part, Yard};
use crate::extensions::ships::catalogue::{BlockDef, Flow, Port, PortSize};
use crate::extensions::ships::lattice::{Cell, CellBox, Direction, Orientation};
use crate::extensions::ships::model::Block;
use crate::interrupt;

/// Routes tried for one group. One fails if it would block a corridor.
const ROUTES: usize = 6;
/// What a route pays for a bend, for leaving the ship's middle, and for a cell whose mirror image
/// is taken.
const BEND: u32 = 2;
const OFF_CENTRE: u32 = 1;
const LOPSIDED: u32 = 6;

impl Part<'_> {
    /// Its ports, in the grid's cells.
    pub fn ports(&self) -> impl Iterator<Item = Port> {
        self.pose.ports.iter().map(|&port| Port { cell: self.block.at + port.cell, ..port })
    }
}

impl<'a> Yard<'a> {
    fn junction(&self) -> &'a Arc<BlockDef> {
        self.kind(self.by_grid("LargeBlockConveyor", "SmallBlockConveyor"))
    }

    fn bore(&self) -> PortSize {
        self.by_grid(PortSize::Large, PortSize::Small)
    }

    /// The part that has a port of `size` which looks back at `cell` from that `side`.
    pub fn mate(&self, cell: Cell, side: Direction, size: PortSize) -> Option<(usize, Port)> {
        let index = self.spot(cell + side).owner()?;
        let wanted = (cell + side, side.opposite(), size);
        let port = self.parts[index].ports().find(|it| (it.cell, it.face, it.size) == wanted)?;
        Some((index, port))
    }

    /// The parts that joints which are `wanted` join to the one at `index`, that one first.
    pub fn network_of(&self, index: usize, wanted: impl Fn(usize, Port) -> bool) -> Vec<usize> {
        let (mut members, mut seen, mut next) = (vec![index], FxHashSet::from_iter([index]), 0);
        while let Some(&member) = members.get(next) {
            let mates =
                self.parts[member].ports().filter_map(|it| self.mate(it.cell, it.face, it.size));
            let mates = mates.filter(|&(mate, port)| wanted(mate, port) && seen.insert(mate));
            members.extend(mates.map(|(mate, _)| mate));
            next += 1;
        }
        members
    }

    pub fn is_fed(&self, index: usize) -> bool {
        self.spot(self.parts[index].block.at).has(FED)
    }

    /// The parts off the main network that are joined to the one at `index`.
    fn group_of(&self, index: usize) -> Vec<usize> {
        self.network_of(index, |mate, _| !self.is_fed(mate))
    }

    fn feed(&mut self, group: &[usize]) {
        group.iter().for_each(|&member| self.mark(self.parts[member].cells(), FED));
    }

    /// Marks the group of the part at `index` as on the main network if it is, and says so.
    pub fn settle(&mut self, index: usize) -> bool {
        if self.is_fed(index) {
            return true;
        }
        let group = self.group_of(index);
        let is_joined = self.ports_of(&group).any(|port| {
            self.mate(port.cell, port.face, port.size).is_some_and(|(mate, _)| self.is_fed(mate))
        });
        if is_joined {
            self.feed(&group);
        }
        is_joined
    }

    fn ported(&self) -> impl Iterator<Item = usize> {
        self.devices().filter(|(_, part)| !part.pose.ports.is_empty()).map(|(index, _)| index)
    }

    pub fn ports_of(&self, group: &[usize]) -> impl Iterator<Item = Port> {
        group.iter().flat_map(|&member| self.parts[member].ports())
    }

    /// The ports of these parts at which a route can start.
    fn outlets_of(&self, group: &[usize]) -> Vec<Port> {
        let is_usable = |port: &Port| {
            (port.size, port.flow) == (self.bore(), Flow::Both)
                && self.toll(port.cell + port.face).is_some()
        };
        self.ports_of(group).filter(is_usable).collect()
    }

    /// Takes the largest network that pipes can get to as the main one.
    pub fn choose_network(&mut self) {
        let (mut seen, mut groups) = (FxHashSet::default(), Vec::new());
        for index in self.ported() {
            if !seen.contains(&index) {
                groups.push(self.group_of(index));
                seen.extend(groups.last().into_iter().flatten().copied());
            }
        }
        let merit = |group: &Vec<usize>| {
            let outlets = self.outlets_of(group).len();
            (outlets > 0, group.len(), outlets)
        };
        if let Some(main) = groups.into_iter().rev().max_by_key(merit) {
            self.feed(&main);
        }
    }

    /// Pipes every group of blocks to the main network, as far as there is a way.
    pub fn join_networks(&mut self) {
        self.choose_network();
        let Some(root) = self.ported().find(|&index| self.is_fed(index)) else { return };
        let mut pending: Vec<_> = self.ported().filter(|&index| !self.is_fed(index)).collect();
        let origin = self.parts[root].block.at;
        pending.sort_by_key(|&index| steps(self.parts[index].block.at, origin));
        let mut tried = FxHashSet::default();
        for index in interrupt::until_raised(pending) {
            if !tried.contains(&index) && !self.connect(index) {
                tried.extend(self.group_of(index));
            }
        }
    }

    /// Puts the part at `index` on the main network, which it founds if there is none.
    pub fn connect(&mut self, index: usize) -> bool {
        if self.parts[index].pose.ports.is_empty() || self.settle(index) {
            return true;
        }
        let group = self.group_of(index);
        if !self.ported().any(|other| self.is_fed(other)) {
            let can_grow = !self.outlets_of(&group).is_empty();
            if can_grow {
                self.feed(&group);
            }
            return can_grow;
        }
        let is_wide = group.iter().any(|&member| self.takes_large_items(member));
        is_wide && self.lay_trunk(&group)
            || self.lay_pipe(index)
            || is_wide && self.attempt(|yard| yard.add_converter(&group) && yard.lay_pipe(index))
    }

    fn lay_pipe(&mut self, index: usize) -> bool {
        for _ in 0..ROUTES {
            let Some(route) = self.route(&self.outlets_of(&self.group_of(index))) else { break };
            let start = self.checkpoint();
            let Err(obstacle) = self.lay(&route) else {
                self.settle(index);
                self.lay_image(&route);
                return true;
            };
            self.roll_back(start);
            self.mark(CellBox::at(obstacle), KEPT);
        }
        false
    }

    /// What a route pays for a cell, if it may pass there. Pipes are best unseen and out of the way.
    fn toll(&self, cell: Cell) -> Option<u32> {
        let is_supported = || Direction::ALL.iter().any(|&side| !self.spot(cell + side).is_empty());
        match self.ground(cell) {
            CAVITY => Some(3),
            BURIED => Some(4),
            SKIN => Some(9),
            OUTDOORS if self.may_grow_to(cell) && is_supported() => Some(20),
            SLOPE => Some(24),
            FLOOR => Some(30),
            _ => None,
        }
    }

    fn may_grow_to(&self, cell: Cell) -> bool {
        self.hangar.is_none() || self.tally.bounds.contains(cell)
    }

    /// The cells of the cheapest route from any of `starts` to a port of the main network.
    fn route(&self, starts: &[Port]) -> Option<Vec<Cell>> {
        let price = |cell: Cell| {
            let image = self.mirrored(cell);
            let is_free = || self.ground(image) != 0 || self.spot(image).has(FED);
            let extra = match image == cell {
                true => 0,
                false if is_free() => OFF_CENTRE,
                false => LOPSIDED,
            };
            Some(self.toll(cell)? + extra)
        };
        let mut frontier: BinaryHeap<_> = (starts.iter())
            .filter_map(|port| {
                let cell = port.cell + port.face;
                Some(Reverse((price(cell)?, cell, port.face)))
            })
            .collect();
        // The way in which each cell was entered. A cell costs the same from every side, but for a
        // bend, so the first to find it is kept.
        let mut entered: FxHashMap<Cell, Option<Direction>> =
            frontier.iter().map(|Reverse((_, cell, _))| (*cell, None)).collect();
        while let Some(Reverse((cost, cell, heading))) = frontier.pop() {
            for side in Direction::ALL {
                let next = cell + side;
                if self.spot(next).has(FED) {
                    if self.mate(cell, side, self.bore()).is_some_and(|it| it.1.flow == Flow::Both)
                    {
                        let back = |cell: &Cell| entered[cell].map(|way| *cell + way.opposite());
                        return Some(std::iter::successors(Some(cell), back).collect());
                    }
                } else if !entered.contains_key(&next)
                    && let Some(price) = price(next)
                {
                    entered.insert(next, Some(side));
                    let bend = if side == heading { 0 } else { BEND };
                    frontier.push(Reverse((cost + price + bend, next, side)));
                }
            }
        }
        None
    }

    /// Builds a junction in each cell, or else gives the first in which none can stand.
    fn lay(&mut self, route: &[Cell]) -> Result<(), Cell> {
        let junction = self.junction();
        for &cell in route {
            let displaced = self.part_at(cell);
            if displaced.is_some_and(|part| part.kind.is(junction)) {
                continue;
            }
            let color = displaced.map_or(self.color, |armor| armor.block.color);
            let mut pipe = Part::new(junction, cell, Orientation::IDENTITY, color);
            let is_seen = self.ground(cell) & (SKIN | SLOPE) != 0;
            pipe.casing = Some(if is_seen { Casing::Duct } else { Casing::Tube });
            if !self.fit(pipe, HULL | FLOOR) {
                return Err(cell);
            }
        }
        Ok(())
    }

    /// Lays the mirror image of a route, if that leads somewhere at both ends.
    fn lay_image(&mut self, route: &[Cell]) {
        let Some(plane) = self.plane else { return };
        let image: Vec<_> = route.iter().map(|&cell| plane.image(cell)).collect();
        let is_laid = self.attempt(|yard| {
            yard.lay(&image).is_ok() && image.iter().all(|&cell| yard.joints(cell).count_ones() > 1)
        });
        for &cell in image.iter().filter(|_| is_laid) {
            if let Some(pipe) = self.spot(cell).owner() {
                self.settle(pipe);
            }
        }
    }

    /// A bit for each side of `cell` from which a port looks at it.
    pub fn joints(&self, cell: Cell) -> u8 {
        let joined =
            Direction::ALL.into_iter().filter(|&it| self.mate(cell, it, self.bore()).is_some());
        joined.map(|side| 1 << side as u8).sum()
    }

    /// The ship's blocks that have ports and are not on the main network.
    pub fn unpiped(&self) -> impl Iterator<Item = &Block> {
        let own = self.ship.main().blocks();
        self.ported().filter(|&index| !self.is_fed(index)).filter_map(|index| own.get(index))
    }
}

/// The steps from face to face between two cells.
pub fn steps(from: Cell, to: Cell) -> i32 {
    (to - from).map(i32::abs).to_array().iter().sum()
}
