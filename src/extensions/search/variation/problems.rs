//! The linear projection problems of Fontaine and others, the usual yardstick for
//! quality-diversity search. Both objectives are 100 at the optimum and 0 where every number is
//! at the far bound; beyond that they are negative.

use std::f64::consts::TAU;

use crate::extensions::search::maths::sum_of;
use crate::geometry::vectorised;

/// The nominal range of each number is plus or minus this.
const BOUND: f64 = 5.12;
/// Each number's best value, set off centre so that the optimum is not where search starts.
const OPTIMUM: f64 = 0.4 * BOUND;

/// A smooth bowl.
pub fn sphere(x: &[f64]) -> f64 {
    objective(x, |offset| offset * offset)
}

/// A bowl with a local optimum at every whole step from the best one.
pub fn rastrigin(x: &[f64]) -> f64 {
    objective(x, |offset| offset * offset + 10.0 * (1.0 - (TAU * offset).cos()))
}

/// The sum of the `part`th (from 0) of `parts` equal runs of `x`. A number out of bounds is
/// folded back towards 0, so the extremes are hard to reach.
pub fn projection(x: &[f64], part: usize, parts: usize) -> f64 {
    let run = &x[x.len() * part / parts..x.len() * (part + 1) / parts];
    vectorised(
        #[inline(always)]
        || sum_of(run, |x| if x.abs() <= BOUND { x } else { BOUND / x }),
    )
}

fn objective(x: &[f64], cost: impl Fn(f64) -> f64) -> f64 {
    let worst = x.len() as f64 * cost(-BOUND - OPTIMUM);
    let total = vectorised(
        #[inline(always)]
        || sum_of(x, |x| cost(x - OPTIMUM)),
    );
    100.0 * (1.0 - total / worst)
}
