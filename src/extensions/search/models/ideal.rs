//! An ideal-point model, which learns from comparisons of pairs. A thing's utility falls with the
//! square of its distance from an ideal, more steeply along the inputs that matter more. As in
//! Bradley and Terry's model, a difference in utility is the log-odds of being preferred.

use nalgebra::{Cholesky, DMatrix, DVector, Dyn};

use super::{Options, Regressor, Sample, ill_conditioned};
use crate::error::Result;
use crate::interrupt;

/// The steepness that is expected where the noise is 1, and the deviation of its logarithm.
const STEEPNESS: f64 = 5.0;
const DOUBT: f64 = 1.5;
const STEPS: usize = 30;
/// A step that lowers the loss by less than this share is the last.
const SETTLED: f64 = 1e-4;

#[derive(Debug)]
pub struct Ideal {
    /// For each input, its ideal and then the logarithm of its steepness.
    parameters: DVector<f64>,
    /// Laplace's approximation of the belief about them.
    precision: Cholesky<f64, Dyn>,
}

impl Ideal {
    /// The likeliest parameters, by the method of Gauss and Newton.
    pub fn fit(samples: &[Sample], options: &Options) -> Result<Self> {
        let belief = Belief::before(samples, options);
        let mut parameters = belief.mean.clone();
        let (mut loss, mut slope, mut curvature) = belief.after(samples, &parameters)?;
        for _ in 0..STEPS {
            let step = curvature.clone().cholesky().ok_or_else(ill_conditioned)?.solve(&slope);
            let before = loss;
            for length in [1.0, 0.5, 0.25, 0.1, 0.02] {
                let tried = &parameters - length * &step;
                let outcome = belief.after(samples, &tried)?;
                if outcome.0 < loss {
                    (parameters, (loss, slope, curvature)) = (tried, outcome);
                    break;
                }
            }
            if before - loss <= SETTLED * before {
                break;
            }
        }
        Ok(Self { parameters, precision: curvature.cholesky().ok_or_else(ill_conditioned)? })
    }
}

impl Regressor for Ideal {
    fn predict(&self, inputs: &[f64]) -> f64 {
        utility(&self.parameters, inputs).0
    }

    fn uncertainty(&self, inputs: &[f64]) -> f64 {
        let (_, slope) = utility(&self.parameters, inputs);
        slope.dot(&self.precision.solve(&slope)).max(0.0).sqrt()
    }
}

/// A thing's utility, and how that changes with each parameter.
fn utility(parameters: &DVector<f64>, thing: &[f64]) -> (f64, DVector<f64>) {
    let (mut utility, mut slope) = (0.0, DVector::zeros(parameters.len()));
    for (input, x) in thing.iter().enumerate() {
        let (miss, steepness) = (x - parameters[2 * input], parameters[2 * input + 1].exp());
        utility -= steepness * miss * miss;
        (slope[2 * input], slope[2 * input + 1]) =
            (2.0 * steepness * miss, -steepness * miss * miss);
    }
    (utility, slope)
}

/// An independent normal belief about each parameter.
struct Belief {
    mean: DVector<f64>,
    precision: DVector<f64>,
}

impl Belief {
    /// That the ideal lies near the mean of the things that were preferred.
    fn before(samples: &[Sample], options: &Options) -> Self {
        let size = samples[0].inputs.len();
        let weight: f64 = samples.iter().map(|sample| sample.weight).sum();
        let preferred = |input: usize| -> f64 {
            let share = |Sample { inputs, target, weight: own }: &Sample| {
                own / weight * (target * inputs[input] + (1.0 - target) * inputs[size / 2 + input])
            };
            samples.iter().map(share).sum()
        };
        let steepness = (STEEPNESS / options.noise()).ln();
        Self {
            mean: DVector::from_fn(
                size,
                |it, _| if it % 2 == 0 { preferred(it / 2) } else { steepness },
            ),
            precision: DVector::from_fn(size, |it, _| [options.width, DOUBT][it % 2].powi(-2)),
        }
    }

    /// How unlikely `parameters` are once the samples are known, and the first two derivatives.
    fn after(
        &self,
        samples: &[Sample],
        parameters: &DVector<f64>,
    ) -> Result<(f64, DVector<f64>, DMatrix<f64>)> {
        let offset = parameters - &self.mean;
        let mut slope = offset.component_mul(&self.precision);
        let (mut loss, mut curvature) =
            (offset.dot(&slope) / 2.0, DMatrix::from_diagonal(&self.precision));
        for Sample { inputs, target, weight } in samples {
            interrupt::check()?;
            let (first, second) = inputs.split_at(inputs.len() / 2);
            let (first, second) = (utility(parameters, first), utility(parameters, second));
            let (lead, direction) = (first.0 - second.0, first.1 - second.1);
            let chance = 1.0 / (1.0 + (-lead).exp());
            loss += weight * (lead.max(0.0) + (-lead.abs()).exp().ln_1p() - target * lead);
            slope.axpy(weight * (chance - target), &direction, 1.0);
            curvature.syger(weight * chance * (1.0 - chance), &direction, &direction, 1.0);
        }
        Ok((loss, slope, curvature))
    }
}
