//! A Gaussian process with a bell-shaped kernel; its mean is kernel ridge regression.

use nalgebra::{Cholesky, DMatrix, DVector, Dyn};

use super::{Options, Regressor, Sample, ill_conditioned, squared_distance};
use crate::error::Result;

/// The fit is cubic in the samples; this many take about 10 ms. The heaviest are used, and of
/// equals the latest.
const MAX_POINTS: usize = 400;
const LOWER_NOISES: [f64; 3] = [0.05, 0.005, 0.0005];

#[derive(Debug)]
pub struct Kernel {
    width: f64,
    samples: Vec<Sample>,
    coefficients: DVector<f64>,
    covariance: Cholesky<f64, Dyn>,
}

impl Kernel {
    /// Unless the noise is given, it is lowered for as long as that makes the targets likelier.
    pub fn fit(mut samples: Vec<Sample>, options: &Options) -> Result<Self> {
        samples.sort_by(|a, b| a.weight.total_cmp(&b.weight));
        samples.drain(..samples.len().saturating_sub(MAX_POINTS));
        let (count, width) = (samples.len(), options.width);
        let likenesses = DMatrix::from_fn(count, count, |row, column| {
            likeness(&samples[row].inputs, &samples[column].inputs, width)
        });
        let targets = DVector::from_iterator(count, samples.iter().map(|sample| sample.target));
        let with_noise = |noise: f64| {
            let mut covariance = likenesses.clone();
            for (place, sample) in samples.iter().enumerate() {
                covariance[(place, place)] += (noise / sample.weight).min(f64::MAX);
            }
            let covariance = covariance.cholesky()?;
            let coefficients = covariance.solve(&targets);
            let surprise = coefficients.dot(&targets) + covariance.ln_determinant();
            Some((surprise, coefficients, covariance))
        };
        let mut best = with_noise(options.noise()).ok_or_else(ill_conditioned)?;
        // Equal targets would call for no noise at all, and so for a certainty that nothing backs.
        let is_tuned = options.noise.is_none() && targets.amax() > 0.1;
        for noise in LOWER_NOISES.into_iter().filter(|_| is_tuned) {
            match with_noise(noise) {
                Some(fit) if fit.0 < best.0 => best = fit,
                _ => break,
            }
        }
        let (_, coefficients, covariance) = best;
        Ok(Self { width, samples, coefficients, covariance })
    }

    fn likenesses(&self, inputs: &[f64]) -> DVector<f64> {
        let each = self.samples.iter().map(|sample| likeness(&sample.inputs, inputs, self.width));
        DVector::from_iterator(self.samples.len(), each)
    }
}

impl Regressor for Kernel {
    fn predict(&self, inputs: &[f64]) -> f64 {
        self.coefficients.dot(&self.likenesses(inputs))
    }

    fn uncertainty(&self, inputs: &[f64]) -> f64 {
        let mut explained = self.likenesses(inputs);
        self.covariance.l_dirty().solve_lower_triangular_unchecked_mut(&mut explained);
        (1.0 - explained.norm_squared()).max(0.0).sqrt()
    }
}

fn likeness(a: &[f64], b: &[f64], width: f64) -> f64 {
    (-0.5 * squared_distance(a, b) / width / width).exp()
}
