//! Ways to make new vectors from old ones, and the field's test problems to try them on.

mod cma;
pub mod noise;
pub mod problems;

pub use cma::Cma;
use rand::{Rng, RngExt};
use rand_distr::StandardNormal;

/// One draw from the standard normal distribution.
pub fn normal(random: &mut impl Rng) -> f64 {
    random.sample(StandardNormal)
}
