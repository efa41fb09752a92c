//! Aggregates. Each skips NULLs unless it says otherwise, and works over a window too.

use std::cmp::Ordering;

use super::accumulators::{Centroid, Gathered, Paired, Sum};
use crate::error::{Error, Result, error};
use crate::evaluators::{Accumulator, Evaluator, Role};
use crate::geometry::Bounds;
use crate::value::{Type, Value};

pub fn all() -> Vec<Evaluator> {
    [totals(), choices(), collectors(), ranks(), spreads()].into_iter().flatten().collect()
}

fn native(name: &'static str) -> Evaluator {
    Evaluator::sqlite(name, Role::Aggregate)
}

fn total(terms: &[Value]) -> Result<f64> {
    let mut sum = Sum::default();
    terms.chunks(1).try_for_each(|term| sum.add(term))?;
    Ok(sum.real())
}

fn totals() -> Vec<Evaluator> {
    vec![
        native("count")
            .twin(|| {
                Gathered::start("count", |xs: Vec<Value>, _| {
                    Ok(xs.iter().filter(|x| !x.is_null()).count().into())
                })
            })
            .may_take("x", Type::Any)
            .gives(Type::Integer)
            .help("How many rows there are, as count(*), or in how many x is not NULL.")
            .example("SELECT count(value) FROM each([4, NULL, 6])", "2"),
        Evaluator::aggregate("sum", || Box::new(Sum::default()))
            .takes("x", Type::Number)
            .gives(Type::Number)
            .help("The sum, or NULL of no rows. Past 64 bits it turns real, as + does.")
            .example("SELECT sum(value) FROM series(1, 4)", "10"),
        native("total")
            .twin(|| Gathered::start("total", |xs, _| Ok(total(&xs)?.into())))
            .takes("x", Type::Number)
            .gives(Type::Real)
            .help("The sum as a real, and 0.0 of no rows.")
            .example("SELECT total(value) FROM each([])", "0.0"),
        native("avg")
            .twin(|| Gathered::start("avg", |xs, _| Ok((total(&xs)? / xs.len() as f64).into())))
            .takes("x", Type::Number)
            .gives(Type::Real)
            .help("The mean.")
            .example("SELECT avg(value) FROM series(1, 4)", "2.5"),
        native("min")
            .twin(|| Gathered::start("min", |xs, _| Ok(xs.into_iter().min_by(Value::order).into())))
            .takes("x", Type::Any)
            .gives_like(&[0])
            .help("The least value. Plain columns beside it come from that row.")
            .example("SELECT min(value) FROM each([3, 1, 2])", "1"),
        native("max")
            // Among equals, SQLite keeps the first.
            .twin(|| {
                Gathered::start("max", |xs, _| Ok(xs.into_iter().rev().max_by(Value::order).into()))
            })
            .takes("x", Type::Any)
            .gives_like(&[0])
            .help("The greatest value. Plain columns beside it come from that row.")
            .example("SELECT max(value) FROM each([3, 1, 2])", "3"),
        Evaluator::aggregate("centroid", || Box::new(Centroid::default()))
            .takes("shape", Type::Geometry)
            .gives(Type::Point)
            .help("The mean of the shapes' centres.")
            .example("SELECT centroid(position) FROM ring(point(1, 2), 5, 4)", "point(1, 2, 0)"),
        Evaluator::aggregate("envelope", || Gathered::start("envelope", envelope))
            .takes("shape", Type::Geometry)
            .gives(Type::Box)
            .help("The smallest box around all the shapes.")
            .example(
                "SELECT envelope(position).high FROM ring(point(0, 0), 5, 4)",
                "point(5, 5, 0)",
            ),
    ]
}

fn choices() -> Vec<Evaluator> {
    let keyed = |name, start: fn() -> Box<dyn Accumulator>| {
        let of_x = Evaluator::aggregate(name, start).takes("x", Type::Any).accepts_null();
        of_x.takes("key", Type::Any).gives_like(&[0])
    };
    let testing = |name, start: fn() -> Box<dyn Accumulator>| {
        Evaluator::aggregate(name, start).takes("condition", Type::Bool).gives(Type::Bool)
    };
    vec![
        keyed("arg_min", || Paired::start(|rows| Ok(first_by(rows, |a, b| a.order(b)))))
            .help("x in the first row that has the least key.")
            .example("SELECT arg_min(id, value) FROM each([7, 5, 9])", "2"),
        keyed("arg_max", || Paired::start(|rows| Ok(first_by(rows, |a, b| b.order(a)))))
            .help("x in the first row that has the greatest key.")
            .example("SELECT arg_max(id, value) FROM each([7, 5, 9])", "3"),
        Evaluator::aggregate("mode", || Gathered::start("mode", |xs, _| Ok(mode(xs))))
            .takes("x", Type::Any)
            .gives_like(&[0])
            .help("The commonest value; of equally common ones, the least.")
            .example("SELECT mode(value) FROM each(['b', 'a', 'b'])", "b"),
        testing("bool_and", || Gathered::start("bool_and", |xs, _| Ok(truths(xs).min().into())))
            .help("Whether the condition holds in every row.")
            .example("SELECT bool_and(value > 1) FROM series(1, 3)", "false"),
        testing("bool_or", || Gathered::start("bool_or", |xs, _| Ok(truths(xs).max().into())))
            .help("Whether the condition holds in some row.")
            .example("SELECT bool_or(value > 1) FROM series(1, 3)", "true"),
    ]
}

fn collectors() -> Vec<Evaluator> {
    vec![
        Evaluator::aggregate("list", || {
            Gathered::<Value>::start("list", |items, _| Ok(items.into()))
        })
        .takes("x", Type::Any)
        .accepts_null()
        .gives(Type::List)
        .help("The values as a list, NULLs included.")
        .example("SELECT list(value ORDER BY value DESC) FROM series(1, 3)", "[3, 2, 1]"),
        native("group_concat")
            .takes("x", Type::Text)
            .may_take("separator", Type::Text)
            .gives(Type::Text)
            .help("The values as one text, with commas or the separator between them.")
            .example("SELECT group_concat(value) FROM series(1, 3)", "1,2,3"),
        native("string_agg")
            .takes("x", Type::Text)
            .takes("separator", Type::Text)
            .gives(Type::Text)
            .help("The same as group_concat with a separator.")
            .example("SELECT string_agg(value, '-') FROM series(1, 3)", "1-2-3"),
    ]
}

fn ranks() -> Vec<Evaluator> {
    let ranked = |name, start: fn() -> Box<dyn Accumulator>| {
        Evaluator::aggregate(name, start).takes("x", Type::Number).gives(Type::Real)
    };
    vec![
        ranked("median", || {
            Gathered::start("median", |xs, _| quantile(xs, &[1.into()], 2.0, true))
        })
        .help("The middle value, or the mean of the middle two.")
        .example("SELECT median(value) FROM each([1, 2, 4, 100])", "3.0"),
        ranked("percentile", || {
            Gathered::start("percentile", |xs, p| quantile(xs, p, 100.0, true))
        })
        .takes("percent", Type::Real)
        .help("The value that a percentage, 0 to 100, of the rest lie below, interpolated.")
        .example("SELECT percentile(value, 90) FROM series(0, 50, 10)", "45.0"),
        ranked("percentile_cont", || {
            Gathered::start("percentile_cont", |xs, p| quantile(xs, p, 1.0, true))
        })
        .takes("share", Type::Real)
        .help("The same as percentile, for a share from 0 to 1.")
        .example("SELECT percentile_cont(value, 0.9) FROM series(0, 50, 10)", "45.0"),
        ranked("percentile_disc", || {
            Gathered::start("percentile_disc", |xs, p| quantile(xs, p, 1.0, false))
        })
        .takes("share", Type::Real)
        .help("As percentile_cont, but the lower of the two values instead of one between them.")
        .example("SELECT percentile_disc(value, 0.9) FROM series(0, 50, 10)", "40.0"),
    ]
}

fn spreads() -> Vec<Evaluator> {
    let spread = |name, start: fn() -> Box<dyn Accumulator>, help, query, result| {
        Evaluator::aggregate(name, start)
            .takes("x", Type::Number)
            .gives(Type::Real)
            .help(help)
            .example(query, result)
    };
    vec![
        spread(
            "variance",
            || Gathered::start("variance", |xs, _| Ok(variance(&xs, 1).into())),
            "The variance of a sample, dividing by n - 1; NULL of fewer than two rows.",
            "SELECT variance(value) FROM each([2, 4, 6])",
            "4.0",
        ),
        spread(
            "stddev",
            || Gathered::start("stddev", |xs, _| Ok(variance(&xs, 1).map(f64::sqrt).into())),
            "The standard deviation of a sample: the root of its variance.",
            "SELECT stddev(value) FROM each([2, 4, 6])",
            "2.0",
        ),
        spread(
            "var_samp",
            || Gathered::start("var_samp", |xs, _| Ok(variance(&xs, 1).into())),
            "The same as variance.",
            "SELECT var_samp(value) FROM each([2, 4, 6])",
            "4.0",
        ),
        spread(
            "stddev_samp",
            || Gathered::start("stddev_samp", |xs, _| Ok(variance(&xs, 1).map(f64::sqrt).into())),
            "The same as stddev.",
            "SELECT stddev_samp(value) FROM each([2, 4, 6])",
            "2.0",
        ),
        spread(
            "corr",
            || Paired::start(correlation),
            "Pearson's correlation of x and y, from -1 to 1; NULL if either never varies.",
            "SELECT corr(id, value) FROM each([1, 3, 2])",
            "0.5",
        )
        .takes("y", Type::Number),
        spread(
            "var_pop",
            || Gathered::start("var_pop", |xs, _| Ok(variance(&xs, 0).into())),
            "The variance of a whole population, dividing by n.",
            "SELECT var_pop(value) FROM each([2, 8])",
            "9.0",
        ),
        spread(
            "stddev_pop",
            || Gathered::start("stddev_pop", |xs, _| Ok(variance(&xs, 0).map(f64::sqrt).into())),
            "The standard deviation of a whole population.",
            "SELECT stddev_pop(value) FROM each([2, 8])",
            "3.0",
        ),
    ]
}

fn first_by(rows: &[[Value; 2]], order: fn(&Value, &Value) -> Ordering) -> Value {
    rows.iter().min_by(|[_, a], [_, b]| order(a, b)).map(|[x, _]| x.clone()).unwrap_or_default()
}

fn mode(mut xs: Vec<Value>) -> Value {
    xs.sort_by(Value::order);
    let runs = xs.chunk_by(|a, b| a.order(b).is_eq());
    runs.rev().max_by_key(|run| run.len()).map(|run| run[0].clone()).unwrap_or_default()
}

fn truths(xs: Vec<f64>) -> impl Iterator<Item = bool> {
    xs.into_iter().map(|x| x != 0.0)
}

fn correlation(rows: &[[Value; 2]]) -> Result<Value> {
    let centred = |side: usize| {
        let numbers = rows.iter().map(|row| row[side].get()).collect::<Result<Vec<f64>>>();
        let numbers = numbers.map_err(|cause| cause.context("corr"))?;
        let mean = numbers.iter().sum::<f64>() / numbers.len() as f64;
        Ok::<Vec<f64>, Error>(numbers.iter().map(|number| number - mean).collect())
    };
    let (x, y) = (centred(0)?, centred(1)?);
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    Ok((dot(&x, &y) / (dot(&x, &x) * dot(&y, &y)).sqrt()).clamp(-1.0, 1.0).into())
}

fn envelope(boxes: Vec<Bounds>, _: &[Value]) -> Result<Value> {
    Ok(boxes.into_iter().reduce(|all, next| all.union(&next)).into())
}

/// The value a share of the way through `xs` in order. The share is `settings[0]` out of `whole`.
fn quantile(mut xs: Vec<f64>, settings: &[Value], whole: f64, interpolate: bool) -> Result<Value> {
    let (Some(part), Some(last)) = (settings.first(), xs.len().checked_sub(1)) else {
        return Ok(Value::Null);
    };
    let part = part.get::<f64>()?;
    if !(0.0..=whole).contains(&part) {
        return Err(error!(Invalid, "expected a number from 0 to {whole}, found {part}"));
    }
    let place = part * last as f64 / whole;
    let (_, &mut below, rest) = xs.select_nth_unstable_by(place as usize, f64::total_cmp);
    let share = place.fract();
    Ok(match rest.iter().copied().reduce(f64::min) {
        Some(above) if interpolate && share > 0.0 && above > below => {
            below * (1.0 - share) + above * share
        }
        _ => below,
    }
    .into())
}

/// In two passes, which loses nothing to a large mean. `spent` is the degrees of freedom lost.
fn variance(xs: &[f64], spent: usize) -> Option<f64> {
    let mean = xs.iter().sum::<f64>() / xs.len() as f64;
    let squares: f64 = xs.iter().map(|x| (x - mean).powi(2)).sum();
    (xs.len() > spent).then(|| squares / (xs.len() - spent) as f64)
}
