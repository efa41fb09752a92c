//! Making any ship fit to use: placing equipment, and routing conveyors to it.
//!
//! All work is done in a [`Yard`], which knows what each cell may be used for and takes back any
//! change that would loosen a block, let air out of a room or block a way through it. On top of it:
//!
//! - [`rooms`] finds the rooms, and walls in those that a grammar has left open;
//! - [`routing`] joins ports with pipes one cell wide, which [`pipes`] gives their shapes, and
//!   [`trunks`] with those of three;
//! - [`sites`] looks for a place for one kind of block;
//! - [`equipment`], [`propulsion`] and [`landing`] decide what a ship lacks, and [`refit`] changes
//!   its thrusters.
//!
//! Nothing is drawn at random, and what a ship has already is not added again.

mod equipment;
mod landing;
mod pipes;
mod propulsion;
mod refit;
mod rooms;
mod routing;
mod safety;
mod sites;
mod trunks;
mod yard;

use std::sync::Arc;

use self::sites::Site;
use self::yard::Yard;
use super::catalogue::{BlockDef, Catalogue, ThrustKind};
use super::edits::Report;
use super::engineering::{Environment, counted};
use super::lattice::{Cell, Direction};
use super::model::Ship;
use crate::error::{Result, error};
use crate::interrupt;

/// What a ship is outfitted for.
#[derive(Clone, Copy, Debug)]
pub struct Mission {
    pub environment: Environment,
    /// The one kind of thruster that it may have. Without this it keeps its own.
    pub thrusters: Option<ThrustKind>,
    /// Kilograms of ore that its containers must hold, and its thrusters lift.
    pub cargo: f64,
    /// Kilograms that it will gain afterwards, such as a hull's.
    pub load: f64,
    /// The most PCU. Comforts are left out to stay below it, but nothing that the ship needs.
    pub pcu: Option<f64>,
    /// The width, height and length that nothing added may make it exceed.
    pub hangar: Option<Cell>,
}

/// `ship` with every port of its main grid on one network, which has a connector.
pub fn pipe(ship: &Ship, catalogue: &Catalogue, report: &mut Report) -> Result<Ship> {
    let mut yard = Yard::new(ship, catalogue)?;
    yard.find_rooms();
    yard.join_networks();
    yard.add_connector();
    finish(yard, report)
}

/// `ship` with `count` more blocks of `kind`, each piped to its largest network.
pub fn equip(
    ship: &Ship,
    kind: &Arc<BlockDef>,
    count: usize,
    facing: Option<Direction>,
    catalogue: &Catalogue,
    report: &mut Report,
) -> Result<Ship> {
    let (name, grid) = (kind.name(), ship.main().size());
    if kind.grid != grid {
        let grid = grid.name().to_lowercase();
        return Err(error!(Invalid, "`{name}` is not a block of the {grid} grid"));
    }
    if kind.workings.has_unknown_ports {
        return Err(error!(Invalid, "the conveyor ports of `{name}` are unknown")
            .with_hint("insert it into `voxels` at a place of your own choice"));
    }
    let mut yard = Yard::new(ship, catalogue)?;
    yard.find_rooms();
    yard.choose_network();
    let placed = yard.place(kind, Site::for_kind(kind, facing), count);
    if placed < count {
        report.add(format!("there is room for {placed} of {count} {name}"));
    }
    interrupt::check()?;
    Ok(yard.launch())
}

/// `ship` with all that it lacks for `mission` in survival, as far as there is room.
pub fn outfit(
    ship: &Ship,
    mission: &Mission,
    catalogue: &Catalogue,
    report: &mut Report,
) -> Result<Ship> {
    let mut yard = Yard::new(ship, catalogue)?;
    yard.hangar = mission.hangar.map(|size| yard.pilot.extent(size));
    yard.wall_in_rooms();
    yard.find_rooms();
    let sockets = yard.strip_thrusters(mission);
    yard.join_networks();
    yard.refit_thrusters(&sockets, mission);
    yard.add_essentials(mission);
    // Engines get their places before comforts do, and then make up for what each stage weighs.
    yard.add_propulsion(mission);
    yard.add_comforts(mission);
    yard.add_propulsion(mission);
    yard.add_landing_gear();
    yard.add_propulsion(mission);
    finish(yard, report)
}

fn finish(yard: Yard<'_>, report: &mut Report) -> Result<Ship> {
    interrupt::check()?;
    let main = yard.ship.main();
    yard.faults.iter().for_each(|fault| report.add(fault.clone()));
    report.blocks("no conveyor can get to these blocks", (0, main), yard.unpiped());
    if let narrow @ 1.. = yard.narrowly_piped() {
        let blocks = counted(narrow, "block has", "blocks have");
        report.add(format!("{blocks} only small conveyors, which large items do not pass"));
    }
    Ok(yard.launch())
}
