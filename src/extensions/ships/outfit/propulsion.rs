//! Thrusters of the wanted kind and strength, with the gyroscopes, power and fuel to match.

use std::sync::Arc;

use super::Mission;
use super::sites::{Anchor, Site};
use super::yard::Yard;
use crate::extensions::ships::catalogue::ThrustKind::{Atmospheric, Hydrogen, Ion};
use crate::extensions::ships::catalogue::{BlockDef, Category, Gas, GasRole, Item, ThrustKind};
use crate::extensions::ships::engineering::{Environment, Push};
use crate::extensions::ships::lattice::Direction;
use crate::extensions::ships::lattice::Direction::{Backward, Down, Forward, Left, Right, Up};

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
    pub fn thruster_models(&self, kind: ThrustKind) -> [&'a Arc<BlockDef>; 2] {
        let [large, small] = models(kind);
        self.by_grid(large, small).map(|name| self.kind(name))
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
