//! Turning a measurement into a score: bring it to 0..1, shape it with a curve, then weight it.

use super::geometry::finite;
use crate::error::{Error, Result, error};
use crate::evaluators::{Call, Evaluator, Role};
use crate::value::{Array, Type, Value};

type Curve = fn(f64) -> f64;

/// Each maps 0..1 into 0..1.
const CURVES: &[(&str, Curve)] = &[
    ("linear", |t| t),
    ("inverse", |t| 1.0 - t),
    ("square", |t| t * t),
    ("root", f64::sqrt),
    ("smooth", |t| t * t * (3.0 - 2.0 * t)),
    ("bell", |t| 4.0 * t * (1.0 - t)),
    ("constant", |_| 1.0),
];

pub fn all() -> Vec<Evaluator> {
    let ranged = |evaluator: Evaluator| {
        evaluator.takes("x", Type::Number).takes("low", Type::Number).takes("high", Type::Number)
    };
    vec![
        Evaluator::sqlite("normalize", Role::Scalar)
            .takes("x", Type::Number)
            .gives(Type::Real)
            .help("Where x lies from the least (0) to the greatest (1) finite x among the rows that pass WHERE.")
            .example("SELECT normalize(value) FROM each([15, 10, 30]) ORDER BY id", "0.25"),
        ranged(Evaluator::scalar("normalize", |call| Ok(normalize(call.get(0)?, call.get(1)?, call.get(2)?))))
            .gives(Type::Real)
            .help("Where x lies from low (0) to high (1), held to that range. Swap the two to invert.")
            .example("SELECT normalize(15, 10, 30)", "0.25"),
        ranged(Evaluator::scalar("clamp", clamp))
            .kernel(clamp_reals)
            .gives_like(&[])
            .help("x, raised to low or lowered to high if it lies beyond them.")
            .example("SELECT clamp(12, 0, 10)", "10"),
        Evaluator::scalar("curve", curve)
            .takes("x", Type::Real)
            .takes("shape", Type::Any)
            .gives(Type::Real)
            .help(
                "Shapes a score from 0 to 1 by 'linear', 'inverse', 'square', 'root', 'smooth', \
                 'bell' or 'constant'; or any number by straight lines through a list of [x, y] \
                 knots, level beyond its ends.",
            )
            .example("SELECT curve(15, [[0, 0], [10, 1], [30, 0]])", "0.75"),
        Evaluator::scalar("lerp", lerp)
            .takes("a", Type::Any)
            .takes("b", Type::Any)
            .takes("t", Type::Real)
            .help("The number or point a share t of the way from a to b.")
            .example("SELECT lerp(point(0, 0), point(8, 4), 0.25)", "point(2, 1, 0)"),
    ]
}

fn normalize(x: f64, low: f64, high: f64) -> f64 {
    if x == high { 1.0 } else { ((x - low) / (high - low)).clamp(0.0, 1.0) + 0.0 }
}

fn clamp(call: &Call<'_>) -> Result<Value> {
    let number = |place| call.get::<f64>(place).map(|_| &call.arguments[place]);
    let (x, low, high) = (number(0)?, number(1)?, number(2)?);
    if low.order(high).is_gt() {
        return Err(error!(Invalid, "clamp's low ({low}) is above its high ({high})"));
    }
    Ok(std::cmp::min_by(std::cmp::max_by(low, x, |a, b| a.order(b)), high, |a, b| a.order(b))
        .clone())
}

fn clamp_reals(arguments: &[Array], rows: usize) -> Option<Array> {
    let reals =
        |place: usize| arguments[place].numbers(rows).filter(|_| arguments[place].is_real());
    let (mut all, lows, highs) = (reals(0)?.into_owned(), reals(1)?, reals(2)?);
    for ((x, low), high) in all.iter_mut().zip(&*lows).zip(&*highs) {
        *x = (low <= high).then(|| x.clamp(*low, *high))?;
    }
    Some(Array::Reals(all))
}

fn curve(call: &Call<'_>) -> Result<f64> {
    let x = call.get::<f64>(0)?;
    let Value::Text(name) = &call.arguments[1] else {
        return through_knots(x, &call.get::<Vec<Vec<f64>>>(1)?);
    };
    match CURVES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
        Some((_, shape)) => Ok(shape(x.clamp(0.0, 1.0))),
        None => Err(Error::unknown("curve", name, CURVES.iter().map(|(known, _)| known))),
    }
}

fn through_knots(x: f64, knots: &[Vec<f64>]) -> Result<f64> {
    let pairs = knots.iter().all(|knot| knot.len() == 2);
    if knots.is_empty() || !pairs || !knots.is_sorted_by_key(|knot| knot[0]) {
        return Err(error!(Invalid, "a curve's knots are [x, y] pairs in rising order of x"));
    }
    let (before, after) = knots.split_at(knots.partition_point(|knot| knot[0] <= x));
    Ok(match (before.last(), after.first()) {
        (Some(a), Some(b)) => a[1] + (b[1] - a[1]) * (x - a[0]) / (b[0] - a[0]),
        (end, start) => end.or(start).map_or(0.0, |knot| knot[1]),
    })
}

fn lerp(call: &Call<'_>) -> Result<Value> {
    let t = call.get::<f64>(2)?;
    let between = |a: f64, b: f64| a * (1.0 - t) + b * t;
    Ok(match call.arguments[0].as_shape() {
        Some(shape) => finite(shape.centre().zip(call.get(1)?, between))?.into(),
        None => between(call.get(0)?, call.get(1)?).into(),
    })
}
