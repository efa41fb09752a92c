//! Evaluators that make a ship fit to use.

use super::choose;
use super::editing::edit;
use super::engineering::{amount, environment_named};
use crate::error::{Error, Result, error};
use crate::evaluators::{Call, Detail, Evaluator, Options};
use crate::extensions::ships::blueprint::commission;
use crate::extensions::ships::catalogue::{Catalogue, ThrustKind};
use crate::extensions::ships::edits::Report;
use crate::extensions::ships::engineering::Environment;
use crate::extensions::ships::lattice::{Cell, Direction};
use crate::extensions::ships::model::Ship;
use crate::extensions::ships::outfit::{self, Mission};
use crate::geometry::Point;
use crate::value::Type;

/// The most blocks that one call of `equip` may be asked for.
const MOST_BLOCKS: u32 = 1000;

pub fn all() -> Vec<Evaluator> {
    let all = [
        edit("pipe", |ship, call, report| outfit::pipe(ship, call.resource()?, report))
            .needs::<Catalogue>()
            .help("The ship with conveyors that join every port of its main grid to one network with a connector.")
            .example("SELECT networks(pipe(grow('frigate', 'cockpit corridor(4) thrusters')))", "1"),
        edit("equip", equip)
            .takes("block", Type::Text)
            .may_take("options", Type::Record)
            .needs::<Catalogue>()
            .help("The ship with one more such block, in free space and piped. Options: count, facing.")
            .example("SELECT blocks(equip(grow('frigate', 'cockpit thrusters'), 'LargeHydrogenTankSmall', {count: 2}), 'tank')", "2"),
        edit("outfit", |ship, call, report| {
            let known = ["environment", "thrusters", "cargo", "load", "pcu", "hangar", "quiet"];
            let options = call.options(1, &known)?;
            let mut unheard = Report::default();
            let report = if options.get("quiet")?.unwrap_or(false) { &mut unheard } else { report };
            outfit::outfit(ship, &mission(&options)?, call.resource()?, report)
        })
        .may_take("options", Type::Record)
        .needs::<Catalogue>()
        .help("The ship with the equipment, thrusters and conveyors that it lacks for survival. Options: environment, thrusters, cargo, load, pcu, hangar, quiet.")
        .example("SELECT survivable(outfit(grow('frigate', 'cockpit corridor(4) thrusters')))", "true"),
        edit("commission", |ship, _, report| {
            let commissioned = commission(ship)?;
            commissioned.warnings.into_iter().for_each(|warning| report.add(warning));
            let ship = commissioned.ship;
            Ok(ship.with_grids(ship.grids().to_vec()))
        })
        .reads(Detail::Attachments)
        .help("The ship with its blocks named and grouped, its cockpit's toolbar set up and its guns loaded.")
        .example("SELECT blocks(commission(s)) = blocks(s) FROM (SELECT grow('fighter') AS s)", "true"),
    ];
    all.into_iter().map(|one| one.group("Outfitting ships")).collect()
}

fn equip(ship: &Ship, call: &Call, report: &mut Report) -> Result<Ship> {
    let (catalogue, name) = (call.resource::<Catalogue>()?, call.get::<&str>(1)?);
    let names = || catalogue.all().map(|kind| kind.name());
    let kind = catalogue.named(name).ok_or_else(|| Error::unknown("block", name, names()))?;
    let options = call.options(2, &["count", "facing"])?;
    let count = options.get::<u32>("count")?.unwrap_or(1);
    if count > MOST_BLOCKS {
        return Err(error!(Limit, "option `count` must be at most {MOST_BLOCKS}, not {count}"));
    }
    let ways = Direction::ALL.map(|way| (way.name(), way));
    let facing = options.get("facing")?.map(|way| choose("direction", way, &ways)).transpose()?;
    outfit::equip(ship, &kind, count as usize, facing, catalogue, report)
}

fn mission(options: &Options) -> Result<Mission> {
    let kinds = [ThrustKind::Ion, ThrustKind::Hydrogen, ThrustKind::Atmospheric];
    let kind = |name| choose("kind of thruster", name, &kinds.map(|kind| (kind.name(), kind)));
    let environment = options.get("environment")?.map(environment_named).transpose()?;
    Ok(Mission {
        environment: environment.unwrap_or(Environment::SPACE),
        thrusters: options.get("thrusters")?.map(kind).transpose()?,
        cargo: 1000.0 * amount(options, "cargo")?.unwrap_or(0.0),
        load: amount(options, "load")?.unwrap_or(0.0),
        pcu: amount(options, "pcu")?,
        hangar: hangar(options)?,
    })
}

/// The option `hangar`, in whole cells.
pub fn hangar(options: &Options) -> Result<Option<Cell>> {
    let Some(size) = options.get::<Point>("hangar")? else { return Ok(None) };
    if size.to_array().iter().any(|&side| side < 1.0) {
        return Err(error!(Invalid, "each side of `hangar` must be 1 cell or more")
            .with_hint("write point(width, height, length)"));
    }
    Ok(Some(size.to_array().map(|side| side.min(Cell::REACH.into()) as i32).into()))
}
