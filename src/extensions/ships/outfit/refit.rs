//! Changing a ship's thrusters for those of another kind, each where it stands.

use std::sync::Arc;

use super::Mission;
use super::routing::steps;
use super::safety::HULL;
use super::sites::{Search, behind};
use super::yard::{INSIDE, KEPT, Part, Yard};
use crate::extensions::ships::catalogue::BlockDef;
use crate::extensions::ships::lattice::{Cell, CellBox, Direction, Orientation};

impl<'a> Yard<'a> {
    /// Replaces each thruster of another kind than the wanted with armour, and gives those.
    pub fn strip_thrusters(&mut self, mission: &Mission) -> Vec<Part<'a>> {
        let Some(wanted) = mission.thrusters else { return Vec::new() };
        let is_other = |part: &Part<'a>| part.kind.thrust_kind.is_some_and(|kind| kind != wanted);
        let others = self.devices().filter(|(_, part)| is_other(part));
        let others: Vec<_> = others.map(|(index, part)| (index, *part)).collect();
        let armor = self.armor();
        for &(index, thruster) in &others {
            self.remove(index);
            for cell in thruster.cells().cells() {
                self.insert(Part::new(armor, cell, Orientation::IDENTITY, thruster.block.color));
                self.mark(CellBox::at(cell), INSIDE);
            }
        }
        others.into_iter().map(|(_, thruster)| thruster).collect()
    }

    /// Puts a thruster of the wanted kind where each of the `old` was, or several small ones.
    pub fn refit_thrusters(&mut self, old: &[Part<'a>], mission: &Mission) {
        let Some([large, small]) = mission.thrusters.map(|kind| self.thruster_models(kind)) else {
            return;
        };
        for &thruster in old {
            let nozzle = thruster.side(thruster.pose.forward);
            if nozzle.cells().any(|cell| self.part_at(cell).is_some_and(|it| it.kind.thrust > 0.0))
            {
                continue;
            }
            let is_old = |image: Part<'a>| old.iter().any(|other| other.cells() == image.cells());
            let count = 1 + usize::from(self.image(thruster).is_some_and(is_old));
            let mut fronts: Vec<_> = nozzle.cells().collect();
            fronts.sort_by_key(|&cell| steps(cell * 2, nozzle.low + nozzle.high));
            let is_replaced = fronts.len() > 1
                && fronts.iter().any(|&front| self.refit(thruster, large, front, count));
            for front in fronts.into_iter().filter(|_| !is_replaced) {
                self.refit(thruster, small, front, count);
            }
        }
    }

    /// Builds `count` of `kind` with the nozzle at `front` of the `old` one's, or as little beyond
    /// it as will do.
    fn refit(&mut self, old: Part<'a>, kind: &'a Arc<BlockDef>, front: Cell, count: usize) -> bool {
        let way = old.pose.forward;
        let turns = [old.block.orientation, self.poses(Direction::Forward, way)[0]];
        (0..kind.size.z).flat_map(|proud| turns.map(|turn| (proud, turn))).any(|(proud, turn)| {
            let at = behind(front + way.step() * proud, way, turn.extent(kind.size));
            let new = Part::new(kind, at, turn, old.block.color);
            let flame = new.cells().intersection(old.cells().beyond(way, kind.size.z));
            self.attempt(|yard| {
                // What was kept clear for the old flame is free for the new thruster.
                for cell in flame.into_iter().flat_map(CellBox::cells) {
                    yard.unmark(cell, KEPT);
                    yard.unmark(yard.mirrored(cell), KEPT);
                }
                yard.install(new, HULL, Some(way), &mut Search::new(count))
            })
        })
    }
}
