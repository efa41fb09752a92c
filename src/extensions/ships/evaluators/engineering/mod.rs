//! Mass, power, thrust, and whether a ship flies.

mod conditions;
mod survival;

use self::conditions::Given;
pub use self::conditions::{amount, environment_named};
use super::{choice, measure, of_ship};
use crate::error::{Result, error};
use crate::evaluators::{Call, Cost, Detail, Evaluator};
use crate::extensions::ships::blueprint::{Folder, FolderNames, Settings, pack};
use crate::extensions::ships::engineering::{Conditions, Environment, Flight, Spans};
use crate::extensions::ships::lattice::Direction;
use crate::extensions::ships::model::{Block, Ship};
use crate::geometry::Point;
use crate::value::{Type, Value};

pub fn all() -> Vec<Evaluator> {
    measures().into_iter().chain(survival::all()).collect()
}

fn measures() -> Vec<Evaluator> {
    vec![
        measure("mass", Type::Real, |ship| ship.mass())
            .help("Kilograms, over all grids, without cargo.")
            .example("SELECT mass(grow('frigate')) > mass(grow('fighter'))", "true"),
        measure("pcu", Type::Integer, |ship| ship.pcu())
            .help("The game's performance cost units, over all grids.")
            .example("SELECT pcu(s) >= blocks(s) FROM (SELECT grow('frigate') AS s)", "true"),
        measure("power", Type::Real, |ship| ship.power())
            .help("The most megawatts that the sources of all grids give, batteries included.")
            .example("SELECT power(grow('frigate')) > 0", "true"),
        of_ship("powerDraw", Type::Real, |ship, call| {
            Ok(direction(call)?.map_or_else(|| ship.power_draw(), |way| ship.main().thrust_draw(way)))
        })
        .may_take("direction", Type::Text)
        .help("The most megawatts drawn at once, thrusting three ways; with a direction, by the thrusters that push that way.")
        .example("SELECT powerDraw(s, 'up') < powerDraw(s) FROM (SELECT grow('frigate') AS s)", "true"),
        of_ship("thrust", Type::Real, |ship, call| {
            let (main, environment) = (ship.main(), Given::at(call, 2)?.environment()?);
            Ok(direction(call)?.map(|way| match environment {
                Some(Environment { air, .. }) => main.push(main.pilot_frame().direction(way), air).newtons,
                None => main.thrust(way),
            }))
        })
        .takes("direction", Type::Text)
        .may_take("environment", Type::Any)
        .help("Newtons that push the ship 'forward', 'backward', 'left', 'right', 'up' or 'down', as the main cockpit faces: as rated, or in an environment.")
        .example("SELECT thrust(grow('frigate'), 'backward') > 0", "true"),
        of_ship("acceleration", Type::Real, |ship, call| {
            let given = Given::at(call, 2)?;
            let (environment, load) = (given.environment()?, given.load(ship)?);
            Ok(direction(call)?.map(|way| match environment {
                Some(environment) => ship.acceleration_in(way, &Conditions { environment, load }),
                None => ship.acceleration(way, load),
            }))
        })
        .takes("direction", Type::Text)
        .may_take("conditions", Type::Any)
        .help("Thrust in a direction over mass, in metres a second squared. Conditions add a load, and a planet's air and gravity.")
        .example("SELECT acceleration(grow('fighter'), 'forward') > 2", "true"),
        of_ship("lift", Type::Real, |ship, call| {
            let conditions = Given::at(call, 1)?.conditions(ship, Environment::PLANET)?;
            match conditions.environment.gravity {
                gravity if gravity > 0.0 => Ok(ship.lift(&conditions)),
                gravity => Err(error!(Invalid, "gravity must be above 0 g, not {gravity}")),
            }
        })
        .may_take("conditions", Type::Any)
        .help("Upward thrust over weight, in thick air at 1 g; or at another gravity, on a named planet, or with a load. Above 1, the ship can climb.")
        .example("SELECT lift(s, 0.25) > lift(s) FROM (SELECT grow('fighter') AS s)", "true"),
        measure("centreOfMass", Type::Point, |ship| ship.main().centre_of_mass())
            .help("The main grid's centre of mass, in cells.")
            .example("SELECT abs(centreOfMass(grow('frigate')).x) < 5", "true"),
        of_flight("flyable", Type::Bool, &[], |flight, _| Ok(flight.is_possible()))
            .help("Whether the ship is one piece without overlaps, and has controls, a gyroscope, power and thrusters that work there, six ways; under gravity, five ways and lift.")
            .example("SELECT flyable(grow('frigate'))", "true"),
        of_flight("problems", Type::List, &[], |flight, _| Ok(flight.verdict(flight.findings().problems)))
            .help("The reasons why the ship is not flyable, as a list of sentences.")
            .example("SELECT problems(grow('frigate'))", "[]"),
        measure("looseBlocks", Type::List, |ship| corners(ship.main().loose_blocks()))
            .cost(Cost::Expensive)
            .help("The low corners of the blocks that mounts do not join to the largest part.")
            .example("SELECT looseBlocks(grow('frigate'))", "[]"),
        measure("burntBlocks", Type::List, |ship| corners(ship.main().burnt_blocks()))
            .help("The low corners of the blocks that a thruster's flame harms.")
            .example("SELECT burntBlocks(grow('frigate'))", "[]"),
        measure("burnt", Type::Integer, |ship| ship.main().burnt_blocks().len())
            .help("The number of blocks that a thruster's flame harms.")
            .example("SELECT burnt(grow('frigate'))", "0"),
        of_ship("rooms", Type::Integer, |ship, _| Ok(rooms(ship)?.len()))
            .reads(Detail::Digest)
            .cost(Cost::Expensive)
            .help("The number of rooms that hold air with the doors shut.")
            .example("SELECT rooms(s) <= airtight(s) FROM (SELECT grow('frigate') AS s)", "true"),
        of_ship("airtight", Type::Integer, |ship, _| Ok(rooms(ship)?.iter().sum::<u64>()))
            .reads(Detail::Digest)
            .cost(Cost::Expensive)
            .help("The number of free cells in airtight rooms.")
            .example("SELECT airtight(s) < volume(s) FROM (SELECT grow('frigate') AS s)", "true"),
        measure("boardable", Type::Bool, |ship| ship.main().is_boardable())
            .cost(Cost::Expensive)
            .help("Whether a person with a jetpack can come into a large grid, and get from a door to the main cockpit indoors.")
            .example("SELECT boardable(grow('frigate'))", "true"),
        measure("unknownBlocks", Type::Integer, |ship| ship.unknown_blocks())
            .help("The number of blocks, over all grids, that the catalogue does not describe.")
            .example("SELECT unknownBlocks(grow('frigate'))", "0"),
        of_ship("blueprint", Type::Blob, |ship, call| {
            let title = call.get::<Option<&str>>(1)?.unwrap_or(ship.name());
            let folder = Folder::new(FolderNames::default().claim(title), title, ship, true)?;
            Ok(Value::Blob(pack(&[folder])?.into()))
        })
        .may_take("name", Type::Text)
        .reads(Detail::Attachments)
        .cost(Cost::Expensive)
        .help("A zip of the ship's blueprint folder, with bp.sbc and thumb.png, which IMPORT reads back.")
        .example("SELECT CAST(substr(blueprint(grow('fighter')), 1, 2) AS TEXT)", "PK"),
    ]
}

fn direction(call: &Call) -> Result<Option<Direction>> {
    choice(call, "direction", &Direction::ALL.map(|direction| (direction.name(), direction)))
}

/// An evaluator of a ship, some `words` of text, and the conditions in which it is to fly.
fn of_flight<T: Into<Value>>(
    name: &'static str,
    gives: Type,
    words: &'static [&'static str],
    body: impl Fn(&Flight<'_>, &Call) -> Result<T> + Send + Sync + 'static,
) -> Evaluator {
    let evaluator = of_ship(name, gives, move |ship, call| {
        let conditions = Given::at(call, 1 + words.len())?.conditions(ship, Environment::SPACE)?;
        body(&Flight::new(ship, &*Settings::of(ship)?, conditions), call)
    });
    let evaluator =
        words.iter().fold(evaluator, |evaluator, word| evaluator.takes(word, Type::Text));
    evaluator.may_take("environment", Type::Any).reads(Detail::Digest).cost(Cost::Expensive)
}

fn rooms(ship: &Ship) -> Result<Vec<u64>> {
    Ok(Spans::of(ship.main()).air(&*Settings::of(ship)?).rooms())
}

fn corners<'a>(blocks: impl IntoIterator<Item = &'a Block>) -> Vec<Point> {
    blocks.into_iter().map(|block| block.at.to_point()).collect()
}
