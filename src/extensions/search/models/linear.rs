//! Bayesian ridge regression: a plane, and so the one model here that extrapolates a trend.

use nalgebra::{Cholesky, DMatrix, DVector, Dyn};

use super::{Options, Regressor, Sample, ill_conditioned};
use crate::error::Result;
use crate::interrupt;

/// The prior's precision for each coefficient: a target may change by some 3 units over a range.
const PRIOR: f64 = 0.1;

#[derive(Debug)]
pub struct Linear {
    coefficients: DVector<f64>,
    precision: Cholesky<f64, Dyn>,
}

impl Linear {
    pub fn fit(samples: &[Sample], options: &Options) -> Result<Self> {
        let size = samples[0].inputs.len() + 1;
        let mut precision = DMatrix::identity(size, size) * PRIOR;
        let mut evidence = DVector::zeros(size);
        for sample in samples {
            interrupt::check()?;
            let (features, trust) = (features(&sample.inputs), sample.weight / options.noise());
            precision.syger(trust, &features, &features, 1.0);
            evidence.axpy(trust * sample.target, &features, 1.0);
        }
        let precision = precision.cholesky().ok_or_else(ill_conditioned)?;
        Ok(Self { coefficients: precision.solve(&evidence), precision })
    }
}

impl Regressor for Linear {
    fn predict(&self, inputs: &[f64]) -> f64 {
        self.coefficients.dot(&features(inputs))
    }

    fn uncertainty(&self, inputs: &[f64]) -> f64 {
        let features = features(inputs);
        features.dot(&self.precision.solve(&features)).max(0.0).sqrt()
    }
}

/// The inputs about the middle of their range, and a constant.
fn features(inputs: &[f64]) -> DVector<f64> {
    DVector::from_iterator(inputs.len() + 1, inputs.iter().map(|x| x - 0.5).chain([1.0]))
}
