//! Landing gear on which a ship stands level.

use std::sync::Arc;

use super::safety::OUTDOORS;
use super::sites::{Anchor, Berth, Search, Site, behind, height};
use super::yard::{CUBE, Part, Yard};
use crate::extensions::ships::catalogue::BlockDef;
use crate::extensions::ships::lattice::Direction::Down;
use crate::extensions::ships::lattice::{Cell, CellBox, Orientation};

/// The longest leg under which landing gear is put, in cells.
const LONGEST_LEG: i32 = 3;

impl<'a> Yard<'a> {
    /// Gear fore and aft on legs that reach one level, below all else; or failing that, magnetic
    /// plates in the belly.
    pub fn add_landing_gear(&mut self) {
        if !(self.has("LandingGear") || self.add_legs() || self.add_plates()) {
            self.lack("landing gear");
        }
    }

    fn add_legs(&mut self) -> bool {
        let gear = self.kind(self.by_grid("LargeBlockLandingGear", "SmallBlockLandingGear"));
        let keel = height(self.tally.bounds, self.pilot.direction(Down));
        (keel + 1..=keel + gear.size.y).any(|ground| {
            self.attempt(|yard| {
                yard.stand(gear, [40, -100, 60], 2, ground)
                    && (yard.stand(gear, [0, -100, -60], 1, ground)
                        || yard.stand(gear, [20, -100, -60], 2, ground))
            })
        })
    }

    /// Puts one `gear` on the centre line, or a pair, near `anchor` with its sole at `ground`.
    fn stand(
        &mut self,
        gear: &'a Arc<BlockDef>,
        anchor: Anchor,
        count: usize,
        ground: i32,
    ) -> bool {
        let down = self.pilot.direction(Down);
        let turn = self.poses(Down, down)[0];
        self.surface(down, anchor).into_iter().any(|hip| {
            let leg = ground - gear.size.y - height(CellBox::at(hip), down);
            let sole = hip + down.step() * (leg + gear.size.y);
            let foot =
                Part::new(gear, behind(sole, down, turn.extent(gear.size)), turn, self.color);
            self.spot(hip).has(CUBE)
                && (0..=LONGEST_LEG).contains(&leg)
                && self.plane.is_none_or(|plane| plane.halves(foot.cells()) == (count == 1))
                && self.offers(foot.cells(), OUTDOORS)
                && self.attempt(|yard| {
                    (1..=leg).all(|step| yard.add_strut(hip + down.step() * step, count))
                        && yard.install(foot, OUTDOORS, Some(down), &mut Search::new(count))
                })
        })
    }

    fn add_strut(&mut self, at: Cell, count: usize) -> bool {
        let strut = Part::new(self.armor(), at, Orientation::IDENTITY, self.color);
        self.install(strut, OUTDOORS, None, &mut Search::new(count))
    }

    fn add_plates(&mut self) -> bool {
        let name = self.by_grid("LargeBlockSmallMagneticPlate", "SmallBlockSmallMagneticPlate");
        [false, true].into_iter().any(|is_sunk| {
            let berth = Berth { side: Down, way: Down, is_sunk, anchor: [30, -100, 0] };
            self.place(self.kind(name), Site::Outside(berth), 2) > 0
        })
    }
}
