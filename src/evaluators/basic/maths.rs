//! Maths, with the results that SQLite's optional maths functions give: NULL outside a domain.

use std::f64::consts::PI;

use super::native;
use crate::error::Result;
use crate::evaluators::{Call, Evaluator};
use crate::value::{Array, Type, Value};

/// A name, the function, its help, an example and the example's result.
type Declaration<F> = (&'static str, F, &'static str, &'static str, &'static str);

type OfOne = fn(f64) -> f64;
type OfTwo = fn(f64, f64) -> f64;

#[rustfmt::skip]
const ROUNDINGS: &[Declaration<OfOne>] = &[
    ("floor", f64::floor, "x rounded down.", "SELECT floor(-1.5)", "-2.0"),
    ("ceil", f64::ceil, "x rounded up.", "SELECT ceil(1.2)", "2.0"),
    ("ceiling", f64::ceil, "The same as ceil.", "SELECT ceiling(1.2)", "2.0"),
    ("trunc", f64::trunc, "x rounded towards 0.", "SELECT trunc(-1.5)", "-1.0"),
];

#[rustfmt::skip]
const OF_ONE: &[Declaration<OfOne>] = &[
    ("sqrt", f64::sqrt, "The square root.", "SELECT sqrt(9)", "3.0"),
    ("cbrt", f64::cbrt, "The cube root.", "SELECT round(cbrt(27), 6)", "3.0"),
    ("exp", f64::exp, "e to the power x.", "SELECT round(exp(1), 3)", "2.718"),
    ("ln", |x| positive(x).ln(), "The natural logarithm.", "SELECT round(ln(10), 3)", "2.303"),
    ("log", |x| positive(x).log10(), "The logarithm to base 10.", "SELECT log(100)", "2.0"),
    ("log10", |x| positive(x).log10(), "The same as log.", "SELECT log10(100)", "2.0"),
    ("log2", |x| positive(x).log2(), "The logarithm to base 2.", "SELECT log2(8)", "3.0"),
    ("degrees", f64::to_degrees, "Radians as degrees.", "SELECT degrees(pi())", "180.0"),
    ("radians", f64::to_radians, "Degrees as radians.", "SELECT round(radians(90), 3)", "1.571"),
    ("sin", f64::sin, "The sine of x radians.", "SELECT round(sin(1), 3)", "0.841"),
    ("cos", f64::cos, "The cosine of x radians.", "SELECT round(cos(1), 3)", "0.54"),
    ("tan", f64::tan, "The tangent of x radians.", "SELECT round(tan(1), 3)", "1.557"),
    ("asin", f64::asin, "The arc sine, in radians.", "SELECT round(asin(0.5), 3)", "0.524"),
    ("acos", f64::acos, "The arc cosine, in radians.", "SELECT round(acos(0.5), 3)", "1.047"),
    ("atan", f64::atan, "The arc tangent, in radians.", "SELECT round(atan(1), 3)", "0.785"),
    ("sinh", f64::sinh, "The hyperbolic sine.", "SELECT round(sinh(1), 3)", "1.175"),
    ("cosh", f64::cosh, "The hyperbolic cosine.", "SELECT round(cosh(1), 3)", "1.543"),
    ("tanh", f64::tanh, "The hyperbolic tangent.", "SELECT round(tanh(1), 3)", "0.762"),
    ("asinh", f64::asinh, "The inverse of sinh.", "SELECT round(asinh(1), 3)", "0.881"),
    ("acosh", f64::acosh, "The inverse of cosh.", "SELECT round(acosh(2), 3)", "1.317"),
    ("atanh", f64::atanh, "The inverse of tanh.", "SELECT round(atanh(0.5), 3)", "0.549"),
];

#[rustfmt::skip]
const OF_TWO: &[Declaration<OfTwo>] = &[
    ("pow", power, "a to the power b.", "SELECT pow(2, 10)", "1024.0"),
    ("power", power, "The same as pow.", "SELECT power(2, 10)", "1024.0"),
    ("log", logarithm, "The logarithm of b to base a.", "SELECT round(log(3, 81), 6)", "4.0"),
    ("mod", |a, b| a % b, "What is left of a after taking out b.", "SELECT mod(5.5, 2)", "1.5"),
    ("hypot", f64::hypot, "The root of a² + b².", "SELECT hypot(3, 4)", "5.0"),
    ("atan2", f64::atan2, "The direction of x = b, y = a, in radians.", "SELECT degrees(atan2(1, 0))", "90.0"),
];

pub fn all() -> Vec<Evaluator> {
    let mut all = vec![
        Evaluator::scalar("abs", abs)
            .kernel(|x, _| of_reals(&x[0], f64::abs))
            .takes("x", Type::Number)
            .gives(Type::Number)
            .help("x without its sign. Past 64 bits it turns real, as arithmetic does.")
            .example("SELECT abs(-3)", "3"),
        native("sign")
            .takes("x", Type::Number)
            .gives(Type::Integer)
            .help("-1, 0 or 1, as x is below, at or above 0.")
            .example("SELECT sign(-2.5)", "-1"),
        Evaluator::scalar("finite", |call| {
            Ok(call.get::<f64>(0)?.is_finite().then(|| call.arguments[0].clone()))
        })
        .takes("x", Type::Number)
        .gives(Type::Number)
        .help("x, or NULL if it is infinite, so that an aggregate skips it.")
        .example("SELECT avg(finite(value)) FROM each([2, 4, 9e999])", "3.0"),
        Evaluator::scalar("pi", |_| Ok(PI))
            .gives(Type::Real)
            .help("Half a turn, in radians.")
            .example("SELECT round(pi(), 3)", "3.142"),
        native("round")
            .takes("x", Type::Number)
            .may_take("digits", Type::Integer)
            .gives(Type::Real)
            .help("x rounded to a whole number, or to so many digits after the point.")
            .example("SELECT round(2.567, 2)", "2.57"),
    ];
    all.extend(declare(ROUNDINGS, |name, round| {
        Evaluator::scalar(name, move |call| whole_or(call, round))
            .kernel(move |x, _| of_reals(&x[0], round))
            .takes("x", Type::Number)
            .gives(Type::Number)
    }));
    all.extend(declare(OF_ONE, |name, function| {
        Evaluator::scalar(name, move |call| call.get(0).map(function))
            .kernel(move |x, _| of_reals(&x[0], function))
            .takes("x", Type::Real)
            .gives(Type::Real)
    }));
    all.extend(declare(OF_TWO, |name, function| {
        Evaluator::scalar(name, move |call| Ok(function(call.get(0)?, call.get(1)?)))
            .kernel(move |sides, rows| of_pairs(sides, rows, function))
            .takes("a", Type::Real)
            .takes("b", Type::Real)
            .gives(Type::Real)
    }));
    all
}

fn declare<F: Copy>(
    entries: &[Declaration<F>],
    make: fn(&'static str, F) -> Evaluator,
) -> impl Iterator<Item = Evaluator> {
    entries.iter().map(move |&(name, function, help, query, result)| {
        make(name, function).help(help).example(query, result)
    })
}

/// `function` must give NaN for NaN, which stands for NULL.
fn of_reals(x: &Array, function: impl Fn(f64) -> f64) -> Option<Array> {
    let Array::Reals(reals) = x else { return None };
    Some(Array::Reals(reals.iter().map(|real| function(*real)).collect()))
}

fn of_pairs(sides: &[Array], rows: usize, function: OfTwo) -> Option<Array> {
    let (a, b) = (sides[0].numbers(rows)?, sides[1].numbers(rows)?);
    let result = |(a, b): (&f64, &f64)| match a.is_nan() || b.is_nan() {
        true => f64::NAN,
        false => function(*a, *b),
    };
    Some(Array::Reals(a.iter().zip(&*b).map(result).collect()))
}

fn power(base: f64, exponent: f64) -> f64 {
    if exponent == 2.0 { base * base } else { base.powf(exponent) }
}

fn abs(call: &Call<'_>) -> Result<Value> {
    match call.arguments[0].as_integer() {
        Some(whole) => Ok(whole.unsigned_abs().into()),
        None => Ok(call.get::<f64>(0)?.abs().into()),
    }
}

/// An integer as it is, and a real rounded.
fn whole_or(call: &Call<'_>, round: fn(f64) -> f64) -> Result<Value> {
    match call.arguments[0].as_integer() {
        Some(whole) => Ok(whole.into()),
        None => Ok(round(call.get(0)?).into()),
    }
}

fn positive(x: f64) -> f64 {
    if x > 0.0 { x } else { f64::NAN }
}

fn logarithm(base: f64, x: f64) -> f64 {
    if base == 1.0 { f64::NAN } else { positive(x).ln() / positive(base).ln() }
}
