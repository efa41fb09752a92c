//! Small regression models that also say how unsure they are: a user's taste over behaviour
//! space, or the promise of an infeasible parent.
//!
//! A model is wholly determined by its [`Training`], so that is what gets stored. Inputs are scaled
//! to the unit cube and targets to a mean of 0 and a variance of 1, so the defaults suit any units.

mod ideal;
mod kernel;
mod linear;
mod matrix;
mod neighbours;
mod neural;
mod training;

use std::fmt::Debug;

pub use training::{Kind, Options, Sample, Training};

use crate::error::{Result, error};
use crate::extensions::search::maths::squared_distance;
use crate::interrupt;

/// One kind of model, fitted to at least one scaled sample.
trait Regressor: Debug + Send + Sync {
    fn predict(&self, inputs: &[f64]) -> f64;

    /// The standard deviation of the model's belief about [`Regressor::predict`].
    fn uncertainty(&self, inputs: &[f64]) -> f64;
}

#[derive(Debug)]
pub struct Model(Option<Fitted>);

#[derive(Debug)]
struct Fitted {
    regressor: Box<dyn Regressor>,
    /// The low end and the width of each input's range.
    ranges: Vec<(f64, f64)>,
    /// What a scaled target of 0 stands for, and how much more one of 1 does.
    origin: f64,
    unit: f64,
}

impl Model {
    /// What messages call one.
    pub const KIND: &str = "model";

    pub fn fit(training: &Training) -> Result<Self> {
        training.check()?;
        let Training { kind, options, .. } = training;
        let mut samples = training.merged_samples();
        if samples.is_empty() {
            return Ok(Self(None));
        }
        let ranges = options.ranges(&samples, samples[0].inputs.len() / kind.things());
        let (origin, unit) = target_scale(*kind, options, &samples);
        for sample in &mut samples {
            sample.inputs = scale(&sample.inputs, &ranges);
            sample.target = (sample.target - origin) / unit;
        }
        let regressor: Box<dyn Regressor> = match kind {
            Kind::Matrix => Box::new(matrix::Matrix::fit(&samples, options)),
            Kind::Linear => Box::new(linear::Linear::fit(&samples, options)?),
            Kind::Neighbours => Box::new(neighbours::Neighbours::fit(samples, options)),
            Kind::Kernel => Box::new(kernel::Kernel::fit(samples, options)?),
            Kind::Neural => Box::new(neural::Ensemble::fit(&samples, options)),
            Kind::Ideal => Box::new(ideal::Ideal::fit(&samples, options)?),
        };
        interrupt::check().map(|()| Self(Some(Fitted { regressor, ranges, origin, unit })))
    }

    /// The expected target; 0 before any samples.
    pub fn predict(&self, inputs: &[f64]) -> Result<f64> {
        self.0.as_ref().map_or(Ok(0.0), |it| Ok(it.origin + it.ask(inputs, Regressor::predict)?))
    }

    /// The standard deviation of the model's belief about the prediction; 1 before any samples.
    pub fn uncertainty(&self, inputs: &[f64]) -> Result<f64> {
        self.0.as_ref().map_or(Ok(1.0), |fitted| fitted.ask(inputs, Regressor::uncertainty))
    }
}

impl Fitted {
    fn ask(
        &self,
        inputs: &[f64],
        question: fn(&(dyn Regressor + 'static), &[f64]) -> f64,
    ) -> Result<f64> {
        let (given, trained) = (inputs.len(), self.ranges.len());
        if given != trained {
            return Err(error!(Invalid, "the model was trained on {trained} inputs, not {given}"));
        }
        Ok(self.unit * question(&*self.regressor, &scale(inputs, &self.ranges)))
    }
}

/// The origin and the unit of the targets.
fn target_scale(kind: Kind, options: &Options, samples: &[Sample]) -> (f64, f64) {
    let weight: f64 = samples.iter().map(|sample| sample.weight).sum();
    let mean = |term: &dyn Fn(f64) -> f64| {
        samples.iter().map(|sample| sample.weight / weight * term(sample.target)).sum::<f64>()
    };
    let origin = match kind {
        // Its targets are chances.
        Kind::Ideal => return (0.0, 1.0),
        // Its cells are meant to fade to 0.
        Kind::Matrix => 0.0,
        _ if options.is_centred => mean(&|target| target),
        _ => 0.0,
    };
    // Targets that differ only by rounding have no spread to go by.
    let spread = mean(&|target| (target - origin).powi(2)).sqrt();
    let units = [if spread > 1e-12 * origin.abs() { spread } else { 0.0 }, origin.abs()];
    (origin, units.into_iter().find(|unit| unit.is_normal()).unwrap_or(1.0))
}

fn scale(inputs: &[f64], ranges: &[(f64, f64)]) -> Vec<f64> {
    inputs
        .iter()
        .zip(ranges.iter().cycle())
        .map(|(input, (low, width))| (input - low) / width)
        .collect()
}

fn ill_conditioned() -> crate::Error {
    error!(Invalid, "the samples are too alike, or their weights too large, to fit")
        .with_hint("raise the option `noise`")
}
