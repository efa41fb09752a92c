//! The building blocks of search: maths and variation of vectors, test problems and trained models.

mod fronts;
mod models;
mod operands;
mod variation;
mod vectors;

pub use models::Models;

use crate::error::{Result, error};
use crate::evaluators::Evaluator;

/// The most numbers that one call makes from a count: 80 MB.
const MAX_NUMBERS: usize = 10_000_000;

pub fn all() -> Vec<Evaluator> {
    let search = [
        variation::operators(),
        variation::cma(),
        variation::problems(),
        fronts::all(),
        models::all(),
    ];
    let vectors = vectors::all().into_iter().map(|evaluator| evaluator.group("Vectors"));
    vectors.chain(search.into_iter().flatten().map(|evaluator| evaluator.group("Search"))).collect()
}

/// `count`, if that many things of `size` numbers are not too many.
fn within_limit(count: usize, size: usize) -> Result<usize> {
    if count.saturating_mul(size) > MAX_NUMBERS {
        return Err(error!(Limit, "one call makes at most {MAX_NUMBERS} numbers"));
    }
    Ok(count)
}
