//! Thrusters of the wanted kind and strength, with the gyroscopes, power and fuel to match.

use std::sync::Arc;

use super::Mission;
use super::safety::HULL;
use super::sites::{Anchor, Search, Site, behind};
use super::yard::{INSIDE, KEPT, Part, Yard};
use crate::extensions::ships::catalogue::ThrustKind::{Atmospheric, Hydrogen, Ion};
use crate::extensions::ships::catalogue::{BlockDef, Category, Gas, GasRole, Item, ThrustKind};
use crate::extensions::ships::engineering::{Environment, Push};
use crate::extensions::ships::lattice::Direction::{Backward, Down, Forward, Left, Right, Up};
use crate::extensions::ships::lattice::{Cell, CellBox, Direction, Orientation};

/// Metres a second squared for the empty ship. Real large ships brake at a median of 5.
const ACCELERATIONS: [(Direction, f64); 5] =
    [(Up, 2.0), (Forward, 6.0), (Backward, 5.0), (Left, 2.0), (Down, 1.5)];
/// Upward thrust over weight, with the load.
const LIFT: f64 = 1.25;
/// Kilograms for each gyroscope on the large grid and on the small, as real ships have it.
const GYROSCOPE_LOADS: [f64; 2] = [177e3, 10e3];
/// Seconds for which the tanks feed the thirstiest direction at full thrust.
const BURN: f64 = 240.0;
/// The density of air from which fans lift better than ion thrusters.
const THICK_AIR: f64 = 0.6;
/// Thrusters in a row, and the rows that one direction may get in one round.
const BANK: usize = 4;
const MOST_BANKS: usize = 24;
/// Rounds of adding. What one adds has a mass of its own, for the next to make up for.
const ROUNDS: usize = 4;

/// The thrusters of a kind, the strongest first, for the large grid and the small.
fn models(kind: ThrustKind) -> [[&'static str; 2]; 2] {
    match kind {
        Hydrogen => [
            ["LargeBlockLargeHydrogenThrust", "LargeBlockSmallHydrogenThrust"],
            ["SmallBlockLargeHydrogenThrust", "SmallBlockSmallHydrogenThrust"],
        ],
        Atmospheric => [
            ["LargeBlockLargeAtmosphericThrust", "LargeBlockSmallAtmosphericThrust"],
            ["SmallBlockLargeAtmosphericThrust", "SmallBlockSmallAtmosphericThrust"],
        ],
        Ion | ThrustKind::Prototech => [
            ["LargeBlockLargeThrust", "LargeBlockSmallThrust"],
            ["SmallBlockLargeThrust", "SmallBlockSmallThrust"],
        ],
    }
}

/// The places of the banks whose flames go one way, in the order of their use.
fn anchors(flame: Direction) -> [Anchor; 3] {
    match flame {
        Forward => [[70, 0, 0], [35, 0, -40], [50, -40, 0]],
        Backward => [[30, 0, 100], [70, 0, 100], [0, 40, 100]],
        Left | Right => [[100, 0, 55], [100, 0, -45], [100, 0, 5]],
        Up | Down => [[30, 0, 55], [20, 0, -45], [50, 0, 10]],
    }
}

impl<'a> Yard<'a> {
    fn thruster_models(&self, kind: ThrustKind) -> [&'a Arc<BlockDef>; 2] {
        let [large, small] = models(kind);
        self.by_grid(large, small).map(|name| self.kind(name))
    }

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
            let way = thruster.pose.forward;
            let nozzle = thruster.cells().beyond(way, 1).shifted(-way.step());
            let is_done =
                |yard: &Self, cell| yard.part_at(cell).is_some_and(|it| it.kind.thrust > 0.0);
            if nozzle.cells().any(|cell| is_done(self, cell)) {
                continue;
            }
            let has_twin = self
                .image(thruster)
                .is_some_and(|image| old.iter().any(|other| other.cells() == image.cells()));
            let refit = |yard: &mut Self, kind: &'a Arc<BlockDef>, front: Cell| {
                let turns = [thruster.block.orientation, yard.poses(Forward, way)[0]];
                (0..kind.size.z).flat_map(|proud| turns.map(|turn| (proud, turn))).any(
                    |(proud, turn)| {
                        let at = behind(front + way.step() * proud, way, turn.extent(kind.size));
                        let part = Part::new(kind, at, turn, thruster.block.color);
                        yard.reopen(part.cells(), thruster.cells(), way, |yard| {
                            yard.install(
                                part,
                                HULL,
                                Some(way),
                                &mut Search::new(1 + usize::from(has_twin)),
                            )
                        })
                    },
                )
            };
            let mut fronts: Vec<_> = nozzle.cells().collect();
            fronts.sort_by_key(|&cell| {
                (cell * 2 - nozzle.low - nozzle.high).map(i32::abs).to_array().iter().sum::<i32>()
            });
            if fronts.len() == 1 || !fronts.iter().any(|&front| refit(self, large, front)) {
                fronts.into_iter().for_each(|front| _ = refit(self, small, front));
            }
        }
    }

    /// Tries `work` with those of `cells` set free that lay in the flame of the thruster at `old`.
    fn reopen(
        &mut self,
        cells: CellBox,
        old: CellBox,
        way: Direction,
        work: impl FnOnce(&mut Self) -> bool,
    ) -> bool {
        let flame = cells.intersection(old.beyond(way, cells.size()[way.axis()]));
        let freed: Vec<_> = flame.into_iter().flat_map(CellBox::cells).collect();
        self.attempt(|yard| {
            for cell in freed {
                yard.unmark(cell, KEPT);
                yard.unmark(yard.plane.map_or(cell, |plane| plane.image(cell)), KEPT);
            }
            work(yard)
        })
    }

    /// All thrusters that push one way, as the pilot faces.
    fn push(&self, direction: Direction, air: f64) -> Push {
        let flame = self.pilot.direction(direction).opposite();
        let thrusters =
            self.devices().filter(|(_, it)| it.kind.thrust > 0.0 && it.pose.forward == flame);
        thrusters.map(|(_, part)| Push::of(part.kind, air)).sum()
    }

    /// The kind of thruster to add: the wanted, or else that of which the ship has most.
    fn thruster_kind(&self, mission: &Mission) -> ThrustKind {
        let usable = [Atmospheric, Hydrogen, Ion].into_iter();
        let usable =
            usable.filter(|&kind| kind != Atmospheric || mission.environment.air > THICK_AIR);
        let own = usable.max_by_key(|&kind| self.count(|it| it.thrust_kind == Some(kind)));
        mission.thrusters.or(own).unwrap_or(Ion)
    }

    pub fn add_propulsion(&mut self, mission: &Mission) {
        for _ in 0..ROUNDS {
            let before = self.parts.len();
            self.add_gyroscopes(mission);
            self.add_thrust(mission);
            self.add_tanks();
            self.add_power();
            if self.parts.len() == before {
                break;
            }
        }
    }

    fn add_gyroscopes(&mut self, mission: &Mission) {
        let [large, small] = GYROSCOPE_LOADS;
        let wanted =
            ((self.tally.mass + mission.load) / self.by_grid(large, small)).round().max(1.0);
        let lacking =
            (wanted as usize).saturating_sub(self.count(|it| it.purpose() == Category::Gyro));
        let gyroscope = self.kind(self.by_grid("LargeBlockGyro", "SmallBlockGyro"));
        self.place(gyroscope, Site::MIDSHIPS, lacking);
    }

    fn add_thrust(&mut self, mission: &Mission) {
        let kind = self.thruster_kind(mission);
        // Thrusters are judged where they are at their best. Only lift must do in the ship's air.
        let best_air = if kind == Atmospheric { 1.0 } else { 0.0 };
        for (direction, acceleration) in ACCELERATIONS {
            let newtons = (self.tally.mass + mission.load) * acceleration;
            self.add_thrusters(kind, direction, newtons, best_air);
            if direction == Left {
                self.add_thrusters(kind, Right, newtons, best_air);
            }
        }
        self.add_lift(kind, mission);
    }

    /// A ship with drills must lift itself full of ore, and at 1 g even if it is meant for space.
    fn add_lift(&mut self, usual: ThrustKind, mission: &Mission) {
        let (mut environment, mut cargo) = (mission.environment, mission.cargo);
        let burns_hydrogen = self.count(|it| it.thrust_kind == Some(Hydrogen)) > 0;
        let kind = match mission.thrusters {
            Some(wanted) => wanted,
            None if burns_hydrogen => Hydrogen,
            None if environment.air > THICK_AIR => Atmospheric,
            None => usual,
        };
        if self.has("Drill") {
            cargo = self.cargo_litres() * Item::ORE.density().unwrap_or(0.0);
            if environment.gravity == 0.0 {
                let air = if kind == Ion { 0.0 } else { 1.0 };
                environment = Environment { air, ..Environment::PLANET };
            }
        }
        let weight = (self.tally.mass + mission.load + cargo) * environment.pull();
        self.add_thrusters(kind, Up, LIFT * weight, environment.air);
    }

    /// Adds banks of thrusters until those that push one way give `newtons`, or there is no room.
    fn add_thrusters(&mut self, kind: ThrustKind, direction: Direction, newtons: f64, air: f64) {
        let (models, flame) = (self.thruster_models(kind), direction.opposite());
        // Those at the sides come in pairs that push opposite ways.
        let is_sideways = matches!(direction, Left | Right);
        let sign = if flame == Left { -1 } else { 1 };
        for (number, model) in models.into_iter().enumerate() {
            let each = Push::of(model, air).newtons;
            for [across, up, along] in anchors(flame).into_iter().cycle().take(MOST_BANKS) {
                let lacking = (newtons - self.push(direction, air).newtons) / each;
                let is_smallest = number + 1 == models.len();
                // A large model is worth its place only if most of a pair is needed.
                if each == 0.0 || lacking <= if is_smallest { 0.0 } else { 1.2 } {
                    break;
                }
                let pairs = (if is_sideways { lacking } else { lacking / 2.0 }).ceil() as usize;
                let count = if is_smallest { pairs.min(BANK) } else { 1 };
                let count = if self.plane.is_some() || !is_sideways { 2 * count } else { count };
                if self.place(model, Site::sunk(flame, [sign * across, up, along]), count) == 0 {
                    break;
                }
            }
        }
    }

    /// Adds the larger block while much of one is lacking, and then the smaller.
    pub fn make_up(
        &mut self,
        wanted: f64,
        names: &[&str],
        site: Site,
        figure: impl Fn(&BlockDef) -> f64,
    ) -> bool {
        const MOST: f64 = 200.0;
        for (number, name) in names.iter().enumerate() {
            let kind = self.kind(name);
            let lacking = (wanted - self.sum(&figure)) / figure(kind);
            let count =
                if number + 1 == names.len() { lacking.ceil() } else { (lacking + 0.65).floor() };
            self.place(kind, site, count.clamp(0.0, MOST) as usize);
        }
        self.sum(&figure) >= wanted
    }

    fn hungriest(&self, appetite: impl Fn(&BlockDef) -> f64) -> f64 {
        let mut sums = [0.0; 6];
        for (_, part) in self.devices().filter(|(_, part)| part.kind.thrust > 0.0) {
            sums[part.pose.forward as usize] += appetite(part.kind);
        }
        sums.into_iter().fold(0.0, f64::max)
    }

    fn add_tanks(&mut self) {
        let litres = BURN * self.hungriest(|kind| Push::of(kind, 0.0).hydrogen);
        let tanks = self.by_grid(
            ["LargeHydrogenTank", "LargeHydrogenTankSmall"],
            ["SmallHydrogenTank", "SmallHydrogenTankSmall"],
        );
        let held = |kind: &BlockDef| {
            kind.workings.gas(Gas::Hydrogen, GasRole::Store).map_or(0.0, |it| it.litres)
        };
        self.make_up(litres, &tanks, Site::AFT, held);
    }

    /// Enough for the hungriest direction, with all else idling.
    fn add_power(&mut self) {
        let megawatts = self.hungriest(|kind| kind.power_draw) + self.sum(BlockDef::idle_draw);
        let sources = self.by_grid(
            &["LargeBlockLargeGenerator", "LargeBlockSmallGenerator"][..],
            &["SmallBlockLargeGenerator", "SmallBlockBatteryBlock", "SmallBlockSmallGenerator"],
        );
        self.make_up(megawatts, sources, Site::AFT, |kind| kind.power_output);
    }
}
