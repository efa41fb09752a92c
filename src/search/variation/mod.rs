//! Ways to make new vectors from old ones, and the field's test problems to try them on.

mod cma;
pub mod problems;

pub use cma::Cma;
use rand::{Rng, RngExt};
use rand_distr::StandardNormal;

/// One draw from the standard normal distribution.
pub fn normal(random: &mut impl Rng) -> f64 {
    random.sample(StandardNormal)
}

/// `parent` with independent noise of the given deviation on each number.
pub fn gaussian(
    parent: &[f64],
    deviation: f64,
    random: &mut impl Rng,
) -> impl Iterator<Item = f64> {
    parent.iter().map(move |x| x + deviation * normal(random))
}

/// Vassiliades and Mouret's iso-line operator: Gaussian noise on `a`, plus one random step along
/// the line to `b`, which follows whatever the two elites have in common.
pub fn iso_line(
    [a, b]: [&[f64]; 2],
    deviation: f64,
    line_deviation: f64,
    random: &mut impl Rng,
) -> impl Iterator<Item = f64> {
    let step = line_deviation * normal(random);
    a.iter().zip(b).map(move |(a, b)| a + deviation * normal(random) + step * (b - a))
}
