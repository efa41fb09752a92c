//! What a ship carries in survival besides its engines.

use super::Mission;
use super::routing::steps;
use super::sites::{Search, Site};
use super::yard::{Part, Yard};
use crate::extensions::ships::catalogue::{BlockDef, Category, Gas, GasRole, Item};
use crate::extensions::ships::lattice::Cell;
use crate::extensions::ships::lattice::Direction::{Backward, Down, Forward, Right, Up};

/// Cells from one light of a room to the next, and the same where PCU are short.
const LIGHT_SPACING: [i32; 2] = [3, 7];
/// The share of a limit of PCU up to which comforts are added. The rest is for the thrusters that
/// carry them, the landing gear and a hull.
const COMFORTABLE: f64 = 0.75;

/// A block that a ship is better for having, unless it has one of the same type.
struct Comfort {
    /// For the large grid and for the small; empty if that grid does without.
    names: [&'static str; 2],
    site: Site,
    count: usize,
    /// The blocks of armour that a ship must have to be worth it.
    from: u64,
}

const fn comfort(names: [&'static str; 2], site: Site, count: usize, from: u64) -> Comfort {
    Comfort { names, site, count, from }
}

/// The most useful first.
const COMFORTS: [Comfort; 10] = [
    comfort(
        ["LargeBlockFrontLight", "SmallBlockFrontLight"],
        Site::sunk(Forward, [20, -20, -100]),
        2,
        0,
    ),
    comfort(
        ["LargeCameraBlock", "SmallCameraBlock"],
        Site::standing(Forward, Forward, [0, 0, -100]),
        1,
        0,
    ),
    comfort(["LargeJumpDrive", ""], Site::AFT, 1, 1200),
    comfort(["LargeRefinery", ""], Site::MIDSHIPS, 1, 2000),
    comfort(["Blast Furnace", ""], Site::MIDSHIPS, 1, 700),
    comfort(["LargeAssembler", ""], Site::MIDSHIPS, 1, 700),
    comfort(["LargeBlockCryoChamber", ""], Site::Cabin, 2, 700),
    comfort(["LargeBlockRemoteControl", "SmallBlockRemoteControl"], Site::Hold([0, 0, -30]), 1, 0),
    comfort(["LargeOreDetector", "SmallBlockOreDetector"], Site::Hold([0, 0, -80]), 1, 400),
    comfort(["LargeBlockBeacon", "SmallBlockBeacon"], Site::Hold([0, 0, 30]), 1, 400),
];

fn cargo_litres(kind: &BlockDef) -> f64 {
    if kind.category == Category::Cargo { kind.workings.litres } else { 0.0 }
}

impl Yard<'_> {
    pub fn cargo_litres(&self) -> f64 {
        self.sum(cargo_litres)
    }

    pub fn lack(&mut self, what: &str) {
        self.faults.push(format!("there is no room for {what}"));
    }

    /// Unless the ship `has` it, places the first of `choices` that finds room.
    fn provide(&mut self, what: &str, has: bool, choices: &[(&str, Site)]) {
        if !has && !choices.iter().any(|&(name, site)| self.place(self.kind(name), site, 1) > 0) {
            self.lack(what);
        }
    }

    pub fn add_connector(&mut self) {
        let docks = |index: usize| {
            let kind = self.parts[index].kind;
            // The smallest connector only throws things out.
            kind.type_id == "ShipConnector"
                && kind.subtype != "ConnectorSmall"
                && self.is_fed(index)
        };
        let has = self.devices().any(|(index, _)| docks(index));
        let name = self.by_grid("Connector", "ConnectorMedium");
        let sites = [Down, Up, Backward, Right].map(|way| (name, Site::sunk(way, [0, 0, 15])));
        self.provide("a connector", has, &sites);
    }

    /// All that it takes to start, load and live in the ship.
    pub fn add_essentials(&mut self, mission: &Mission) {
        self.add_connector();
        let battery = self.by_grid("LargeBlockBatteryBlock", "SmallBlockBatteryBlock");
        self.provide("a battery", self.has("BatteryBlock"), &[(battery, Site::AFT)]);
        let generator = self.by_grid("OxygenGenerator", "OxygenGeneratorSmall");
        let forward = Site::Hold([0, 0, -20]);
        self.provide("a gas generator", self.has("OxygenGenerator"), &[(generator, forward)]);
        self.add_cargo(mission);
        if self.is_large() {
            self.add_life_support(mission);
        }
        let antenna = self.by_grid("LargeBlockCompactRadioAntenna", "SmallBlockRadioAntenna");
        let mast = self.by_grid(Site::standing(Up, Up, [0, 100, 30]), Site::sunk(Up, [0, 0, 40]));
        let choices = [(antenna, mast), (antenna, Site::MIDSHIPS)];
        self.provide("an antenna", self.has("RadioAntenna"), &choices);
        self.add_position_lights();
    }

    fn add_cargo(&mut self, mission: &Mission) {
        let containers = self.by_grid(
            &["LargeBlockLargeContainer", "LargeBlockSmallContainer"][..],
            &["SmallBlockLargeContainer", "SmallBlockMediumContainer", "SmallBlockSmallContainer"],
        );
        let litres = mission.cargo / Item::ORE.density().unwrap_or(1.0);
        if !self.make_up(litres.max(1.0), containers, Site::MIDSHIPS, cargo_litres) {
            self.lack("all the cargo");
        }
    }

    fn add_life_support(&mut self, mission: &Mission) {
        let heals = self.has("MedicalRoom") || self.has("SurvivalKit");
        let choices = [
            ("LargeMedicalRoom", Site::Cabin),
            ("SurvivalKitLarge", Site::Cabin),
            ("SurvivalKitLarge", Site::Wall),
            ("SurvivalKitLarge", Site::standing(Up, Up, [0; 3])),
        ];
        self.provide("a medical room or survival kit", heals, &choices);
        let (vent, outlets) = (self.kind("AirVentFull"), self.outlets());
        for (number, cells) in (1..).zip(self.rooms.clone()) {
            let is_free = |cell: &Cell| self.spot(*cell).is_empty();
            let free: Vec<_> = cells.into_iter().filter(is_free).collect();
            if !outlets.iter().any(|&cell| self.spot(cell).room == number) {
                let mut search = Search::new(1);
                self.furnish(vent, Site::Wall, &free, &mut search);
                if let (0, Some(cell)) = (search.placed, free.first()) {
                    self.lack(&format!("a vent in the room at {cell}"));
                }
            }
            self.light(number, &free, LIGHT_SPACING[usize::from(mission.pcu.is_some())]);
        }
        if self.has("AirVent") {
            let stores = |kind: &BlockDef| kind.workings.gas(Gas::Oxygen, GasRole::Store).is_some();
            self.provide(
                "an oxygen tank",
                self.count(stores) > 0,
                &[("OxygenTank", Site::MIDSHIPS)],
            );
            let has_gravity = self.has("GravityGenerator") || self.has("GravityGeneratorSphere");
            self.provide(
                "a gravity generator",
                has_gravity,
                &[("GravityGenerator", Site::MIDSHIPS)],
            );
        }
    }

    /// Hangs lights until each of a room's `cells` that has a ceiling is near one.
    fn light(&mut self, room: u16, cells: &[Cell], spacing: i32) {
        let lights = self.devices().map(|(_, part)| part).filter(|part| {
            part.kind.category == Category::Light && self.spot(part.block.at).room == room
        });
        let mut lights: Vec<_> = lights.map(|part| part.block.at).collect();
        let (lamp, mut cells) = (self.kind("SmallLight"), cells.to_vec());
        cells.sort_by_key(|&cell| steps(cell, self.mirrored(cell)));
        for cell in cells {
            if lights.iter().all(|&light| steps(light, cell) >= spacing) {
                let mut search = Search::new(1);
                self.furnish(lamp, Site::Ceiling, &[cell], &mut search);
                lights.extend((search.placed > 0).then_some(cell));
            }
        }
    }

    /// A light at either side, by which others see the ship.
    fn add_position_lights(&mut self) {
        let is_outside = |part: &Part<'_>| {
            part.kind.type_id == "InteriorLight" && self.spot(part.block.at).room == 0
        };
        if !self.devices().any(|(_, part)| is_outside(part)) {
            let lamp = self.kind(self.by_grid("SmallLight", "SmallBlockSmallLight"));
            self.place(lamp, Site::standing(Forward, Up, [100, 0, 50]), 2);
        }
    }

    pub fn add_comforts(&mut self, mission: &Mission) {
        // Outfitting adds next to no armour, so a second time finds the ship no larger.
        let blocks = self.ship.main().count(Category::Armor);
        for Comfort { names: [large, small], site, count, from } in COMFORTS {
            let name = self.by_grid(large, small);
            if name.is_empty() {
                continue;
            }
            let kind = self.kind(name);
            let is_worthwhile =
                blocks >= from || kind.type_id == "OreDetector" && self.has("Drill");
            let pcu = self.tally.pcu + (count as f64) * f64::from(kind.pcu);
            let is_affordable = mission.pcu.is_none_or(|most| pcu <= COMFORTABLE * most);
            if is_worthwhile && is_affordable && !self.has(&kind.type_id) {
                self.place(kind, site, count);
            }
        }
    }
}
