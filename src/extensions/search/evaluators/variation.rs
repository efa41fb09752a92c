//! Evaluators that vary vectors, and the test problems that score them.

use std::sync::Arc;

use super::operands::{Operands, giving_number, giving_vector};
use super::within_limit;
use crate::error::{Result, error};
use crate::evaluators::{Call, Cost, Evaluator};
use crate::extensions::search::variation::{Cma, noise, normal, problems};
use crate::value::{Type, Value};

type Vector = Arc<[f64]>;

pub fn operators() -> Vec<Evaluator> {
    vec![
        Evaluator::scalar("gaussian", gaussian_of_any)
            .takes("mean", Type::Any)
            .takes("deviation", Type::Any)
            .gives(Type::Any)
            .random()
            .help("A number with normal noise added.")
            .example("SELECT abs(gaussian(10, 0.01) - 10) < 1", "true"),
        giving_vector("gaussian", gaussian)
            .takes("mean", Type::Vector)
            .takes("deviation", Type::Any)
            .random()
            .help(
                "The same for each number of a vector, with one deviation for all or one for each.",
            )
            .example("SELECT gaussian([1, 2], [0, 3])[1]", "1.0"),
        giving_vector("iso_line", iso_line)
            .takes("a", Type::Vector)
            .takes("b", Type::Vector)
            .takes("deviation", Type::Any)
            .takes("line_deviation", Type::Real)
            .random()
            .help("The vector a with normal noise, and a random step along the line to b.")
            .example("SELECT iso_line([1, 2], [1, 2], 0, 0.2)", "[1, 2]"),
    ]
}

pub fn cma() -> Vec<Evaluator> {
    vec![
        Evaluator::scalar("cma_start", cma_start)
            .takes("mean", Type::Vector)
            .takes("deviation", Type::Any)
            .may_take("options", Type::Record)
            .gives(Type::Vector)
            .help(
                "The state of a new CMA-ES, to keep in a VECTOR column. With {separable: true} it \
                 learns only a deviation for each number, which suits long vectors.",
            )
            .example("SELECT cma_converged(cma_start([0, 0], 0.5))", "false"),
        Evaluator::scalar("cma_ask", cma_ask)
            .takes("state", Type::Vector)
            .takes("count", Type::Integer)
            .gives(Type::List)
            .random()
            .cost(Cost::Expensive)
            .help("A list of vectors drawn from a CMA-ES.")
            .example("SELECT count(*) FROM each(cma_ask(cma_start([0, 0], 0.5), 6))", "6"),
        Evaluator::scalar("cma_tell", cma_tell)
            .takes("state", Type::Vector)
            .takes("ranked", Type::List)
            .may_take("selected", Type::Integer)
            .gives(Type::Vector)
            .cost(Cost::Expensive)
            .help(
                "A CMA-ES after it learns from its samples, listed best first: from the better \
                 half, or from so many.",
            )
            .example("SELECT cma_converged(cma_tell(cma_start([0], 1), [[1], [-1]]))", "false"),
        Evaluator::scalar("cma_converged", |call| {
            Ok(Cma::read(&call.get::<Vector>(0)?)?.converged())
        })
        .takes("state", Type::Vector)
        .gives(Type::Bool)
        .help("Whether a CMA-ES has shrunk to a point or degenerated, and should start afresh.")
        .example("SELECT cma_converged(cma_start([0, 0], 1e-12))", "true"),
    ]
}

pub fn problems() -> Vec<Evaluator> {
    let objective = |name, score: fn(&[f64]) -> f64| {
        giving_number(name, move |it| Ok(score(&it.vector(0)?))).takes("x", Type::Vector)
    };
    vec![
        objective("sphere", problems::sphere)
            .help(
                "A smooth test objective: 100 where every number is 2.048, 0 where each is -5.12.",
            )
            .example("SELECT sphere([2.048, -5.12])", "50.0"),
        objective("rastrigin", problems::rastrigin)
            .help("A test objective with the ends of sphere, and many local optima.")
            .example("SELECT rastrigin([2.048, 2.048])", "100.0"),
        giving_number("projection", projection)
            .takes("x", Type::Vector)
            .takes("part", Type::Integer)
            .takes("parts", Type::Integer)
            .help(
                "A test measure: the sum of one part of a vector, with 5.12 / x for x past ±5.12.",
            )
            .example("SELECT projection([1, 2, 3, 10.24], 2, 2)", "3.5"),
    ]
}

fn gaussian_of_any(call: &Call<'_>) -> Result<Value> {
    let (operands, mut numbers) = (Operands::Call(call), Vec::new());
    let Some(mean) = call.arguments[0].as_real() else {
        return gaussian(operands, &mut numbers).map(|()| Value::vector_or_null(&numbers));
    };
    let mut noise = [normal(&mut operands.random()?)];
    operands.deviation(1, 1)?.scale(&mut noise);
    Ok((mean + noise[0]).into())
}

fn gaussian(operands: Operands<'_>, numbers: &mut Vec<f64>) -> Result<()> {
    let mean = operands.vector(0)?;
    let child = noise::appended(numbers, mean.len(), &mut operands.random()?);
    operands.deviation(1, mean.len())?.around(child, mean.iter().copied());
    Ok(())
}

/// Vassiliades and Mouret's operator. The step follows whatever the two elites have in common.
fn iso_line(operands: Operands<'_>, numbers: &mut Vec<f64>) -> Result<()> {
    let ([a, b], mut random) = (operands.pair()?, operands.random()?);
    let mut step = [normal(&mut random)];
    operands.deviation(3, 1)?.scale(&mut step);
    let child = noise::appended(numbers, a.len(), &mut random);
    let on_line = a.iter().zip(&*b).map(move |(a, b)| a + step[0] * (b - a));
    operands.deviation(2, a.len())?.around(child, on_line);
    Ok(())
}

fn cma_start(call: &Call<'_>) -> Result<Vector> {
    let mean = call.get::<Vector>(0)?;
    let mut deviations = vec![1.0; mean.len()];
    Operands::Call(call).deviation(1, mean.len())?.scale(&mut deviations);
    let is_separable = call.options(2, &["separable"])?.get("separable")?.unwrap_or(false);
    Cma::start(&mean, &deviations, is_separable).map(Vector::from)
}

fn cma_ask(call: &Call<'_>) -> Result<Vec<Vector>> {
    let state = call.get::<Vector>(0)?;
    let cma = Cma::read(&state)?;
    let count = within_limit(call.get(1)?, cma.dimensions())?;
    cma.ask(count, &mut Operands::Call(call).random()?, call.interrupt)
}

fn cma_tell(call: &Call<'_>) -> Result<Vector> {
    let (state, ranked) = (call.get::<Vector>(0)?, call.get::<Vec<Vector>>(1)?);
    let selected = match (call.get::<Option<usize>>(2)?, ranked.len()) {
        (None, 0 | 1) => {
            return Err(error!(Invalid, "CMA-ES learns from at least 2 ranked samples"));
        }
        (None, all) => all / 2,
        (Some(count), all) if (1..=all).contains(&count) => count,
        (Some(count), all) => {
            return Err(error!(Invalid, "cannot select {count} of {all} samples"));
        }
    };
    let cma = Cma::read(&state)?;
    if let Some(odd) = ranked.iter().find(|sample| sample.len() != cma.dimensions()) {
        return Err(error!(
            Invalid,
            "a sample has {} numbers, not {}",
            odd.len(),
            cma.dimensions()
        ));
    }
    cma.tell(&ranked[..selected], call.interrupt).map(Vector::from)
}

fn projection(operands: Operands<'_>) -> Result<f64> {
    let x = operands.vector(0)?;
    let (part, parts) = (operands.get::<usize>(1)?, operands.get::<usize>(2)?);
    if !(1..=parts).contains(&part) || parts > x.len() {
        let length = x.len();
        return Err(error!(Invalid, "a vector of {length} numbers has no part {part} of {parts}"));
    }
    Ok(problems::projection(&x, part - 1, parts))
}
