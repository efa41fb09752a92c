//! Evaluators that make vectors, and that take one as a whole. Functions of numbers need none of
//! their own here, since the language applies them to each element.

use std::sync::Arc;

use super::operands::{Operands, giving_number, giving_vector};
use super::within_limit;
use crate::error::{Result, error};
use crate::evaluators::Evaluator;
use crate::extensions::search::maths;
use crate::value::Type;

/// A name, the function, its help, an example and the example's result.
type Reduction = (&'static str, fn(&[f64]) -> f64, &'static str, &'static str, &'static str);

#[rustfmt::skip]
const REDUCTIONS: &[Reduction] = &[
    ("list_sum", maths::sum, "The sum of the numbers; 0 of none.", "SELECT list_sum([1, 2, 4])", "7.0"),
    ("list_product", |x| x.iter().product(), "Their product; 1 of none.", "SELECT list_product([1, 2, 4])", "8.0"),
    ("list_avg", maths::mean, "Their mean.", "SELECT list_avg([1, 2, 6])", "3.0"),
    ("list_min", |x| x.iter().copied().fold(f64::NAN, f64::min), "The least of them.", "SELECT list_min([3, 1, 2])", "1.0"),
    ("list_max", |x| x.iter().copied().fold(f64::NAN, f64::max), "The greatest of them.", "SELECT list_max([3, 1, 2])", "3.0"),
    ("list_var_pop", |x| maths::variance(x, 0), "Their variance as a whole population, dividing by n.", "SELECT list_var_pop([2, 8])", "9.0"),
    ("list_var_samp", |x| maths::variance(x, 1), "Their variance as a sample, dividing by n - 1.", "SELECT list_var_samp([2, 8])", "18.0"),
    ("list_stddev_pop", |x| maths::variance(x, 0).sqrt(), "The root of list_var_pop.", "SELECT list_stddev_pop([2, 8])", "3.0"),
    ("list_stddev_samp", |x| maths::variance(x, 1).sqrt(), "The root of list_var_samp.", "SELECT list_stddev_samp([2, 4, 6])", "2.0"),
    ("magnitude", |x| maths::dot(x, x).sqrt(), "The Euclidean norm.", "SELECT magnitude([1, 2, 2, 4])", "5.0"),
];

pub fn all() -> Vec<Evaluator> {
    let of_two = |evaluator: Evaluator| evaluator.takes("a", Type::Vector).takes("b", Type::Vector);
    let mut all = vec![
        Evaluator::scalar("vector", |call| call.get::<Arc<[f64]>>(0))
            .takes("numbers", Type::Vector)
            .gives(Type::Vector)
            .help("A list of numbers, packed as a VECTOR column holds it.")
            .example("SELECT vector([1, 2.5])", "[1, 2.5]"),
        Evaluator::scalar("vector", |call| {
            let count = within_limit(call.get(0)?, 1)?;
            Ok(std::iter::repeat_n(call.get::<f64>(1)?, count).collect::<Arc<[f64]>>())
        })
        .takes("count", Type::Integer)
        .takes("number", Type::Real)
        .gives(Type::Vector)
        .help("A vector of one number repeated.")
        .example("SELECT vector(3, 0.5)", "[0.5, 0.5, 0.5]"),
        giving_vector("subvector", subvector)
            .takes("x", Type::Vector)
            .takes("first", Type::Integer)
            .takes("count", Type::Integer)
            .help("So many numbers of a vector, from the place first on, which counts from 1.")
            .example("SELECT subvector([4, 5, 6, 7], 2, 2)", "[5, 6]"),
        giving_vector("cumsum", |it, numbers| changed(it, numbers, maths::accumulate))
            .takes("x", Type::Vector)
            .help("The running sums.")
            .example("SELECT cumsum([1, 2, 4])", "[1, 3, 7]"),
        giving_vector("sin", |it, numbers| changed(it, numbers, maths::sines))
            .takes("x", Type::Vector)
            .help("The sine of each number, by a quicker way that may differ in the last digit.")
            .example("SELECT sin([0, pi() / 2])", "[0, 1]"),
        giving_vector("cos", |it, numbers| changed(it, numbers, maths::cosines))
            .takes("x", Type::Vector)
            .help("The same for the cosine.")
            .example("SELECT cos([0, pi()])", "[1, -1]"),
        of_two(giving_number("dot", |it| it.pair().map(|[a, b]| maths::dot(&a, &b))))
            .help("The dot product of two vectors of one length.")
            .example("SELECT dot([1, 2, 3, 4], [1, 0, 1, 1])", "8.0"),
        of_two(giving_number("distance", |it| {
            it.pair().map(|[a, b]| maths::squared_distance(&a, &b).sqrt())
        }))
        .help("The Euclidean distance between two vectors of one length.")
        .example("SELECT distance([1, 1, 1, 1], [0, 2, 0, 2])", "2.0"),
    ];
    all.extend(REDUCTIONS.iter().map(|&(name, reduce, help, query, result)| {
        let evaluator = giving_number(name, move |it| Ok(reduce(&it.vector(0)?)));
        evaluator.takes("x", Type::Vector).help(help).example(query, result)
    }));
    all
}

fn changed(operands: Operands<'_>, numbers: &mut Vec<f64>, change: fn(&mut [f64])) -> Result<()> {
    let start = numbers.len();
    numbers.extend_from_slice(&operands.vector(0)?);
    change(&mut numbers[start..]);
    Ok(())
}

fn subvector(operands: Operands<'_>, numbers: &mut Vec<f64>) -> Result<()> {
    let (x, first, count) =
        (operands.vector(0)?, operands.get::<usize>(1)?, operands.get::<usize>(2)?);
    let part = first.checked_sub(1).and_then(|before| x.get(before..)?.get(..count));
    let missing =
        || error!(Invalid, "a vector of {} numbers has no {count} from place {first}", x.len());
    part.map(|part| numbers.extend_from_slice(part)).ok_or_else(missing)
}
