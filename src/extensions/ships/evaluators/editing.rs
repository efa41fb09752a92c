//! Edits of a whole ship, each of which gives a new one.

use super::{choose, of_ship};
use crate::error::{Result, error};
use crate::evaluators::{Call, Cost, Detail, Evaluator};
use crate::extensions::ships::catalogue::Catalogue;
use crate::extensions::ships::edits::{self, Plane, Report, Weight};
use crate::extensions::ships::lattice::{Axis, Cell, Direction};
use crate::extensions::ships::model::Ship;
use crate::geometry::Point;
use crate::value::Type;

pub fn all() -> Vec<Evaluator> {
    vec![
        edit("mirror", |ship, call, report| {
            edits::mirror(ship, plane(ship, axis(call)?, call)?, call.resource()?, report)
        })
        .takes("axis", Type::Text)
        .may_take("plane", Type::Real)
        .needs::<Catalogue>()
        .help("The ship's mirror image across 'x', 'y' or 'z', in the plane at that coordinate or else in the middle of its box.")
        .example("SELECT mass(mirror(s, 'x')) = mass(s) FROM (SELECT grow('frigate') AS s)", "true"),
        edit("symmetrize", |ship, call, report| {
            let sides = Direction::ALL.map(|side| (side.name(), side));
            let side = choose("side", call.get(1)?, &sides)?;
            edits::symmetrize(ship, side, plane(ship, side.axis(), call)?, call.resource()?, report)
        })
        .takes("side", Type::Text)
        .may_take("plane", Type::Real)
        .needs::<Catalogue>()
        .reads(Detail::Attachments)
        .help("The ship with one side of the plane kept, such as 'left', and the other made its mirror image.")
        .example("SELECT symmetry(symmetrize(grow('fighter'), 'forward'), 'z') > 0.9", "true"),
        edit("rotate", |ship, call, report| {
            edits::rotate(ship, axis(call)?, quarter_turns(call.get(2)?)?, report)
        })
        .takes("axis", Type::Text)
        .takes("degrees", Type::Real)
        .help("The ship turned about the 'x', 'y' or 'z' axis by a multiple of 90 degrees, anticlockwise as seen from the axis's positive end.")
        .example("SELECT size(rotate(s, 'y', 90)).x = size(s).z FROM (SELECT grow('frigate') AS s)", "true"),
        edit("move", |ship, call, _| edits::translate(ship, offset(call.get(1)?)?))
            .takes("offset", Type::Point)
            .help("The ship with its blocks shifted by whole cells.")
            .example("SELECT round(centreOfMass(move(s, point(0, 3, 0))).y - centreOfMass(s).y) FROM (SELECT grow('fighter') AS s)", "3.0"),
        edit("mergeShips", |ship, call, report| edits::merge(ship, call.get(1)?, report))
            .takes("other", Type::Object)
            .reads(Detail::Attachments)
            .help("The ship with the other's blocks built into its main grid, each in the cells that it has.")
            .example("SELECT blocks(mergeShips(s, move(s, point(0, 99, 0)))) / blocks(s) FROM (SELECT grow('fighter') AS s)", "2.0"),
        edit("armor", |ship, call, report| {
            let weights = [("light", Weight::Light), ("heavy", Weight::Heavy)];
            let weight = choose("kind of armour", call.get(1)?, &weights)?;
            Ok(edits::armor(ship, weight, call.resource()?, report))
        })
        .takes("weight", Type::Text)
        .needs::<Catalogue>()
        .help("The ship with all of its armour made 'light' or 'heavy'.")
        .example("SELECT mass(armor(s, 'heavy')) > mass(s) FROM (SELECT hull(grow('fighter')) AS s)", "true"),
        edit("baseGame", |ship, call, report| Ok(edits::base_game(ship, call.resource()?, report)))
            .needs::<Catalogue>()
            .help("The ship with the blocks of paid packs replaced by their twins in the base game.")
            .example("SELECT blocks(baseGame(s)) = blocks(s) FROM (SELECT grow('fighter') AS s)", "true"),
    ]
}

/// An evaluator that makes a ship of its first argument, and warns of what it reports.
pub fn edit(name: &'static str, body: fn(&Ship, &Call, &mut Report) -> Result<Ship>) -> Evaluator {
    let edit_and_warn = move |ship: &Ship, call: &Call| {
        let mut report = Report::default();
        let edited = body(ship, call, &mut report)?;
        report.about(ship).for_each(|warning| call.warn(warning));
        Ok(edited)
    };
    of_ship(name, Type::Object, edit_and_warn).cost(Cost::Expensive).group("Editing ships")
}

fn axis(call: &Call) -> Result<Axis> {
    choose("axis", call.get(1)?, &Axis::ALL.map(|axis| (axis.name(), axis)))
}

/// The plane across `axis` that the third argument places, or else the one that halves the ship.
fn plane(ship: &Ship, axis: Axis, call: &Call) -> Result<Plane> {
    match call.get::<Option<f64>>(2)? {
        None => Ok(Plane::halving(ship.main(), axis)),
        Some(at) if at.abs() > f64::from(Cell::REACH) => {
            Err(error!(Limit, "the plane is more than {} cells from the origin", Cell::REACH))
        }
        Some(at) if (2.0 * at).fract() == 0.0 => Ok(Plane { axis, doubled: (2.0 * at) as i32 }),
        Some(at) => Err(error!(Invalid, "a plane cannot lie at {at}")
            .with_hint("a whole number goes through the middle of cells, and a half between two")),
    }
}

fn quarter_turns(degrees: f64) -> Result<u8> {
    if degrees % 90.0 != 0.0 {
        return Err(error!(Invalid, "a ship turns by multiples of 90 degrees, not by {degrees}"));
    }
    Ok((degrees.rem_euclid(360.0) / 90.0) as u8)
}

fn offset(point: Point) -> Result<Cell> {
    if point.to_array().iter().any(|part| part.fract() != 0.0) {
        return Err(
            error!(Invalid, "a ship moves by whole cells").with_hint("round each coordinate")
        );
    }
    // A larger offset than this can hold is out of reach in any case.
    Ok(point.to_array().map(|part| part as i32).into())
}
