//! Sources that make their rows: counts, list items, and points to try.

use std::f64::consts::FRAC_PI_2;

use super::geometry::finite;
use crate::error::{Result, error};
use crate::evaluators::{Call, Evaluator, GeneratedRows};
use crate::geometry::{Bounds, Point, Up};
use crate::value::{Record, Type, Value};

/// Rows from one call. Merely counting this many takes seconds, so more is surely a slip.
const MAX_ROWS: f64 = 1e8;

/// A last lattice point that misses the box by this share of a step has only been rounded out.
const ROUNDING: f64 = 1e-9;

pub fn all() -> Vec<Evaluator> {
    let counting = |name| {
        Evaluator::generator(name, &[("value", Type::Integer)], series)
            .takes("first", Type::Integer)
            .takes("last", Type::Integer)
            .may_take("step", Type::Integer)
    };
    vec![
        counting("series")
            .help("The whole numbers from first to last, in steps of 1 or as given.")
            .example("SELECT list(value) FROM series(1, 9, 4)", "[1, 5, 9]"),
        counting("generate_series")
            .help("The same as series.")
            .example("SELECT sum(value) FROM generate_series(1, 4)", "10"),
        Evaluator::generator("each", &[("value", Type::Any)], each)
            .takes("items", Type::List)
            .help("A list's items.")
            .example("SELECT sum(value) FROM each([1, 2, 3])", "6"),
        Evaluator::generator("entries", &[("key", Type::Text), ("value", Type::Any)], entries)
            .takes("record", Type::Record)
            .help("A record's keys and values.")
            .example("SELECT key FROM entries({a: 1, b: 2}) WHERE value = 2", "b"),
        Evaluator::generator("ring", &[("position", Type::Point)], ring)
            .takes("centre", Type::Point)
            .takes("radius", Type::Real)
            .takes("count", Type::Integer)
            .needs::<Up>()
            .help("Points spaced evenly round a circle on the ground plane, starting along x.")
            .example("SELECT position FROM ring(point(0, 0), 5, 4) WHERE id = 2", "point(0, 5, 0)"),
        Evaluator::generator("lattice", &[("position", Type::Point)], lattice)
            .takes("region", Type::Box)
            .takes("step", Type::Real)
            .help("Points a step apart through a box, from its low corner; x changes fastest.")
            .example("SELECT count(*) FROM lattice(box(point(0, 0), point(4, 2)), 2)", "6"),
    ]
}

/// The rows that `value` makes of the numbers below `count`.
fn numbered(
    call: &Call<'_>,
    count: f64,
    value: impl Fn(i64) -> Value + Send + 'static,
) -> Result<GeneratedRows> {
    if count > MAX_ROWS {
        let name = &call.evaluator.name;
        return Err(error!(Limit, "{name} would make too many rows; the most is {MAX_ROWS}"));
    }
    Ok(Box::new((0..count as i64).map(move |number| vec![value(number)])))
}

fn series(call: &Call<'_>) -> Result<GeneratedRows> {
    let (first, last) = (call.get::<i64>(0)?, call.get::<i64>(1)?);
    let step = call.get::<Option<i64>>(2)?.unwrap_or(1);
    if step == 0 {
        return Err(error!(Invalid, "the step of a series cannot be 0"));
    }
    let ahead = if step > 0 { first <= last } else { first >= last };
    let count = if ahead { (first.abs_diff(last) / step.unsigned_abs()) as f64 + 1.0 } else { 0.0 };
    numbered(call, count, move |number| first.wrapping_add(number.wrapping_mul(step)).into())
}

fn each(call: &Call<'_>) -> Result<GeneratedRows> {
    Ok(Box::new(call.get::<Vec<Value>>(0)?.into_iter().map(|item| vec![item])))
}

fn entries(call: &Call<'_>) -> Result<GeneratedRows> {
    let entries = call.get::<Record>(0)?.entries().to_vec();
    Ok(Box::new(entries.into_iter().map(|(key, value)| vec![Value::Text(key), value])))
}

fn ring(call: &Call<'_>) -> Result<GeneratedRows> {
    let (centre, radius, count) = (call.get::<Point>(0)?, call.get::<f64>(1)?, call.get::<u64>(2)?);
    if !(0.0..f64::INFINITY).contains(&radius) {
        return Err(error!(Invalid, "a ring's radius must be finite and 0 or more, not {radius}"));
    }
    finite(centre.map(|coordinate| coordinate.abs() + radius))?;
    let sideways = match call.resource::<Up>()? {
        Up::Y => Point::new(0.0, 0.0, 1.0),
        Up::Z => Point::new(0.0, 1.0, 0.0),
    };
    numbered(call, count as f64, move |number| {
        let (along, across) = on_circle(number as f64 / count as f64);
        (centre + (Point::new(along, 0.0, 0.0) + sideways * across) * radius).into()
    })
}

/// The cosine and sine of a share of a turn, exact at each quarter.
pub fn on_circle(turn: f64) -> (f64, f64) {
    let quarters = 4.0 * turn;
    let (sin, cos) = (quarters.fract() * FRAC_PI_2).sin_cos();
    [(cos, sin), (-sin, cos), (-cos, -sin), (sin, -cos)][quarters as usize % 4]
}

fn lattice(call: &Call<'_>) -> Result<GeneratedRows> {
    let (Bounds { low, high }, step) = (call.get(0)?, call.get::<f64>(1)?);
    if !(step > 0.0 && step.is_finite()) {
        return Err(error!(Invalid, "a lattice's step must be finite and above 0, not {step}"));
    }
    let counts = (high - low).map(|extent| (extent / step + ROUNDING).floor() + 1.0);
    let (columns, rows) = (counts.x as i64, counts.y as i64);
    numbered(call, counts.x * counts.y * counts.z, move |number| {
        let steps = [number % columns, number / columns % rows, number / columns / rows];
        (low + Point::from(steps.map(|steps| steps as f64)) * step).zip(high, f64::min).into()
    })
}
