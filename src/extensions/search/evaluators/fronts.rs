//! Evaluators that compare by several objectives at once.

use std::sync::Arc;

use crate::error::{Result, error};
use crate::evaluators::{Call, Cost, Evaluator};
use crate::extensions::search::pareto::{self, MAX_OBJECTIVES};
use crate::value::{Type, Value};

type Vector = Arc<[f64]>;

pub fn all() -> Vec<Evaluator> {
    vec![
        Evaluator::scalar("pareto_sort", pareto_sort)
            .takes("items", Type::List)
            .takes("objectives", Type::List)
            .gives(Type::List)
            .cost(Cost::Moderate)
            .help(
                "The items in NSGA-II's order by a vector of objectives for each: front by front, \
                 and in each the least crowded first. Higher is better.",
            )
            .example(
                "SELECT pareto_sort(['a', 'b', 'c'], [[1, 1], [0, 3], [2, 2]])",
                "['b', 'c', 'a']",
            ),
        Evaluator::scalar("hypervolume", hypervolume)
            .takes("points", Type::List)
            .takes("reference", Type::Vector)
            .gives(Type::Real)
            .cost(Cost::Moderate)
            .help("The volume that lies above the reference and below some one of the points.")
            .example("SELECT hypervolume([[1, 3], [2, 2]], [0, 0])", "5.0"),
    ]
}

fn pareto_sort(call: &Call<'_>) -> Result<Vec<Value>> {
    let (items, points) = (call.get::<Vec<Value>>(0)?, call.get::<Vec<Vector>>(1)?);
    if items.len() != points.len() {
        let (items, points) = (items.len(), points.len());
        return Err(error!(Invalid, "there are {items} items, and objectives for {points}"));
    }
    let points = of_length(&points, points.first().map_or(0, |point| point.len()))?;
    Ok(pareto::order(&points).into_iter().map(|index| items[index].clone()).collect())
}

fn hypervolume(call: &Call<'_>) -> Result<f64> {
    let (points, reference) = (call.get::<Vec<Vector>>(0)?, call.get::<Vector>(1)?);
    if !(1..=MAX_OBJECTIVES).contains(&reference.len()) {
        return Err(error!(Limit, "a hypervolume has 1 to {MAX_OBJECTIVES} objectives"));
    }
    Ok(pareto::hypervolume(of_length(&points, reference.len())?.into_iter(), &reference))
}

fn of_length(points: &[Vector], length: usize) -> Result<Vec<&[f64]>> {
    match points.iter().find(|point| point.len() != length) {
        Some(odd) => Err(error!(Invalid, "a point has {} objectives, not {length}", odd.len())),
        None => Ok(points.iter().map(|point| &**point).collect()),
    }
}
