//! Random values. Each call draws from its own stream, so a seed repeats them exactly.

use rand::RngExt;
use rand_distr::StandardNormal;

use super::geometry::finite;
use crate::error::{Result, error};
use crate::evaluators::{Call, Evaluator};
use crate::geometry::{Bounds, Point};
use crate::value::Type;

/// The seed of the database's draws.
pub struct Seed(pub u64);

pub fn all() -> Vec<Evaluator> {
    let draws = [
        Evaluator::scalar("random", |call| Ok(call.rng().random::<f64>()))
            .gives(Type::Real)
            .help("A number from 0 up to 1. SQLite's function of this name gives any integer instead.")
            .example("SELECT random() < 1", "true"),
        Evaluator::scalar("random", |call| Ok(between(call.get(0)?, call.get(1)?, call.rng().random())))
            .takes("low", Type::Real)
            .takes("high", Type::Real)
            .gives(Type::Real)
            .help("A number between low and high.")
            .example("SELECT random(5, 6) BETWEEN 5 AND 6", "true"),
        Evaluator::scalar("random_integer", integer)
            .takes("low", Type::Integer)
            .takes("high", Type::Integer)
            .gives(Type::Integer)
            .help("A whole number from low to high, both included.")
            .example("SELECT count(DISTINCT random_integer(1, 6)) FROM series(1, 500)", "6"),
        Evaluator::scalar("random_normal", normal)
            .may_take("mean", Type::Real)
            .may_take("deviation", Type::Real)
            .gives(Type::Real)
            .help("A normally distributed number, by default about 0 with a deviation of 1.")
            .example("SELECT round(avg(random_normal(10, 2))) FROM series(1, 1000)", "10.0"),
        Evaluator::scalar("random_point", point)
            .takes("region", Type::Box)
            .gives(Type::Point)
            .help("A point anywhere in a box.")
            .example("SELECT random_point(box(point(0, 0), point(1, 1))).z", "0.0"),
    ];
    let seed = Evaluator::scalar("seed", |call| Ok(call.resource::<Seed>()?.0.cast_signed()))
        .gives(Type::Integer)
        .needs::<Seed>()
        .help("The seed of the random draws.")
        .example("SET SEED 7; SELECT seed()", "7");
    draws.map(Evaluator::random).into_iter().chain([seed]).collect()
}

fn between(low: f64, high: f64, share: f64) -> f64 {
    low + (high - low) * share
}

fn integer(call: &Call<'_>) -> Result<i64> {
    let (low, high) = (call.get::<i64>(0)?, call.get(1)?);
    if low > high {
        return Err(error!(Invalid, "random_integer's low ({low}) is above its high ({high})"));
    }
    Ok(call.rng().random_range(low..=high))
}

fn normal(call: &Call<'_>) -> Result<f64> {
    let mean = call.get::<Option<f64>>(0)?.unwrap_or(0.0);
    let deviation = call.get::<Option<f64>>(1)?.unwrap_or(1.0);
    if deviation < 0.0 {
        return Err(error!(Invalid, "a deviation must be 0 or more, not {deviation}"));
    }
    Ok(mean + deviation * call.rng().sample::<f64, _>(StandardNormal))
}

fn point(call: &Call<'_>) -> Result<Point> {
    let Bounds { low, high } = call.get(0)?;
    let [x, y, z] = call.rng().random();
    finite(Point::new(
        between(low.x, high.x, x),
        between(low.y, high.y, y),
        between(low.z, high.z, z),
    ))
}
