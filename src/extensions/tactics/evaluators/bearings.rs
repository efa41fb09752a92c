//! Directions and distances over the ground, which need to know only which way is up.

use super::not_negative;
use crate::error::{Result, error};
use crate::evaluators::basic::{finite, on_circle};
use crate::evaluators::{Call, Evaluator, GeneratedRows};
use crate::extensions::tactics::world::ground;
use crate::geometry::{Point, Up};
use crate::value::Type;

/// Points from one call. More is surely a slip.
const MAX_POINTS: f64 = 1e8;

pub fn all() -> Vec<Evaluator> {
    let fan = |name, rows: fn(&Call<'_>) -> Result<GeneratedRows>| {
        Evaluator::generator(name, &[("position", Type::Point)], rows)
            .takes("centre", Type::Geometry)
            .takes("facing", Type::Point)
            .takes("degrees", Type::Real)
            .takes("radius", Type::Real)
            .needs::<Up>()
    };
    vec![
        fan("arc", arc)
            .takes("count", Type::Integer)
            .help("Points spaced evenly, from right to left, along an arc so many degrees wide on the ground plane.")
            .example("SELECT position FROM arc(point(0, 0), point(0, 1), 180, 5, 3) WHERE id = 2", "point(0, 5, 0)"),
        fan("cone", cone)
            .takes("spacing", Type::Real)
            .help("Points about `spacing` apart that fill a cone so many degrees wide on the ground plane, nearest first.")
            .example("SELECT count(*) FROM cone(point(0, 0), point(1, 0), 90, 2, 1)", "7"),
        Evaluator::scalar("inCone", in_cone)
            .takes("p", Type::Geometry)
            .takes("centre", Type::Geometry)
            .takes("facing", Type::Point)
            .takes("degrees", Type::Real)
            .may_take("radius", Type::Real)
            .gives(Type::Bool)
            .needs::<Up>()
            .help("Whether, seen from above, `p` lies in a cone so many degrees wide.")
            .example("SELECT inCone(point(4, 3), point(0, 0), point(1, 0), 90, 5)", "true"),
        Evaluator::scalar("rotate", rotate)
            .takes("v", Type::Point)
            .takes("degrees", Type::Real)
            .may_take("axis", Type::Point)
            .gives(Type::Point)
            .needs::<Up>()
            .help("A vector turned about an axis by the right-hand rule. The axis points up unless it is given.")
            .example("SELECT rotate(point(2, 0), 90)", "point(0, 2, 0)"),
        Evaluator::scalar("flatDistance", |call| Ok(call.resource::<Up>()?.flat_distance(call.get(0)?, call.get(1)?)))
            .takes("a", Type::Geometry)
            .takes("b", Type::Geometry)
            .gives(Type::Real)
            .needs::<Up>()
            .help("The distance between the centres of two shapes, as seen from above.")
            .example("SELECT flatDistance(point(0, 0, 0), point(3, 4, 9))", "5.0"),
        Evaluator::scalar("distanceToRay", distance_to_ray)
            .takes("p", Type::Geometry)
            .takes("start", Type::Geometry)
            .takes("through", Type::Geometry)
            .gives(Type::Real)
            .help("The distance from `p` to a line of fire, which begins at `start` and goes on past `through`.")
            .example("SELECT distanceToRay(point(9, 2), point(0, 0), point(1, 0))", "2.0"),
    ]
}

/// `vector` turned about a unit `axis`.
fn turned(vector: Point, axis: Point, degrees: f64) -> Point {
    let ((cos, sin), along) =
        (on_circle((degrees / 360.0).rem_euclid(1.0)), axis * axis.dot(vector));
    along + (vector - along) * cos + axis.cross(vector) * sin
}

fn direction(what: &str, vector: Point) -> Result<Point> {
    let length = vector.x.hypot(vector.y).hypot(vector.z);
    (length > 0.0).then(|| vector / length).ok_or_else(|| error!(Invalid, "{what} points nowhere"))
}

fn rotate(call: &Call<'_>) -> Result<Point> {
    let axis = call.get::<Option<Point>>(2)?.unwrap_or(call.resource::<Up>()?.by(1.0));
    finite(turned(call.get(0)?, direction("the axis", axis)?, call.get(1)?))
}

fn in_cone(call: &Call<'_>) -> Result<bool> {
    let (up, point, centre) =
        (*call.resource::<Up>()?, call.get::<Point>(0)?, call.get::<Point>(1)?);
    let is_near =
        call.get::<Option<f64>>(4)?.is_none_or(|radius| up.flat_distance(point, centre) <= radius);
    Ok(is_near && ground::is_in_view(up, point - centre, call.get(2)?, call.get(3)?))
}

fn distance_to_ray(call: &Call<'_>) -> Result<f64> {
    let start = call.get::<Point>(1)?;
    let offset = call.get::<Point>(0)? - start;
    let ahead = direction("the ray", call.get::<Point>(2)? - start).unwrap_or_default();
    Ok(offset.distance(ahead * offset.dot(ahead).max(0.0)))
}

/// What an arc and a cone have in common.
#[derive(Clone, Copy)]
struct Fan {
    centre: Point,
    /// Unit vectors.
    ahead: Point,
    axis: Point,
    degrees: f64,
    radius: f64,
}

impl Fan {
    fn of(call: &Call<'_>) -> Result<Self> {
        let (up, centre) = (*call.resource::<Up>()?, call.get::<Point>(0)?);
        let ahead = direction("seen from above, the facing", up.at_height(call.get(1)?, 0.0))?;
        let degrees = not_negative("the angle", call.get(2)?)?.min(360.0);
        let radius = not_negative("the radius", call.get(3)?)?;
        finite(centre.map(|coordinate| coordinate.abs() + radius))?;
        Ok(Self { centre, ahead, axis: up.by(1.0), degrees, radius })
    }

    /// So many points at `radius`. The two ends of a full circle are one point.
    fn points(self, radius: f64, count: u64) -> GeneratedRows {
        let gap = self.degrees / (count as f64 - f64::from(self.degrees < 360.0)).max(1.0);
        Box::new((0..count).map(move |number| {
            let degrees = (number as f64 - (count - 1) as f64 / 2.0) * gap;
            vec![(self.centre + turned(self.ahead, self.axis, degrees) * radius).into()]
        }))
    }
}

fn ensure_few(call: &Call<'_>, count: f64) -> Result<()> {
    if count <= MAX_POINTS {
        return Ok(());
    }
    Err(error!(Limit, "{} would make too many rows; the most is {MAX_POINTS}", call.evaluator.name))
}

fn arc(call: &Call<'_>) -> Result<GeneratedRows> {
    let (fan, count) = (Fan::of(call)?, call.get::<u64>(4)?);
    ensure_few(call, count as f64)?;
    Ok(fan.points(fan.radius, count))
}

fn cone(call: &Call<'_>) -> Result<GeneratedRows> {
    let (fan, spacing) = (Fan::of(call)?, super::spacing(call.get(4)?)?);
    let (rings, radians) = ((fan.radius / spacing + 1e-9).floor(), fan.degrees.to_radians());
    ensure_few(call, rings * (rings * radians / 2.0 + 1.0))?;
    Ok(Box::new((1..=rings as u64).flat_map(move |ring| {
        fan.points(ring as f64 * spacing, (ring as f64 * radians).round() as u64 + 1)
    })))
}
