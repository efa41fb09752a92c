//! What a model is made from: its kind, options and samples.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result, error};

/// Samples are stored with the model and read again whenever it is loaded.
const MAX_SAMPLES: usize = 100_000;
/// The linear model's fit grows with the cube of this.
const MAX_INPUTS: usize = 256;
/// Beyond this, the squares that every fit takes would overflow.
const MAX_MAGNITUDE: f64 = 1e100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Matrix,
    Linear,
    Neighbours,
    Kernel,
    Neural,
    Ideal,
}

impl Kind {
    const ALL: [Self; 6] =
        [Self::Matrix, Self::Linear, Self::Neighbours, Self::Kernel, Self::Neural, Self::Ideal];

    pub fn named(name: &str) -> Result<Self> {
        let found = Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| {
            let names = Self::ALL.map(Self::name);
            Error::unknown("kind of model", name, names)
                .with_hint(format!("the kinds are {}", names.join(", ")))
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Matrix => "matrix",
            Self::Linear => "linear",
            Self::Neighbours => "neighbours",
            Self::Kernel => "kernel",
            Self::Neural => "neural",
            Self::Ideal => "ideal",
        }
    }

    /// How many things the inputs of one sample describe, each after the other.
    pub(super) fn things(self) -> usize {
        if self == Self::Ideal { 2 } else { 1 }
    }
}

/// Every kind takes every option and uses its own, so a script can swap kinds by name alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// The low corner of the inputs' range; by default that of the samples.
    pub low: Option<Vec<f64>>,
    pub high: Option<Vec<f64>>,
    /// The variance of a target of weight 1, against that of the targets.
    pub noise: Option<f64>,
    /// The matrix's cells along each input.
    pub cells: usize,
    /// How many neighbours are asked.
    pub k: usize,
    /// How far the kernel reaches, or an ideal may lie from the winners, as a share of the inputs' range.
    pub width: f64,
    /// The units in each network's hidden layer.
    pub hidden: usize,
    /// Whether targets are taken about their mean. A model that was stored without this took them
    /// about 0, and must go on predicting what it did.
    #[serde(default)]
    pub is_centred: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            low: None,
            high: None,
            noise: None,
            cells: 10,
            k: 5,
            width: 0.2,
            hidden: 16,
            is_centred: true,
        }
    }
}

impl Options {
    const NAMES: [&str; 7] = ["low", "high", "noise", "cells", "k", "width", "hidden"];
    /// The most cells, neighbours or hidden units; a network this wide trains in about a second.
    const MAX_COUNT: usize = 1000;

    pub fn set(&mut self, name: &str, numbers: &[f64]) -> Result<()> {
        let one = || match numbers {
            [number] => Ok(*number),
            _ => Err(error!(Type, "the option `{name}` takes one number")),
        };
        match name {
            "low" => self.low = Some(numbers.to_vec()),
            "high" => self.high = Some(numbers.to_vec()),
            "noise" => self.noise = Some(one()?),
            "cells" => self.cells = one()? as usize,
            "k" => self.k = one()? as usize,
            "width" => self.width = one()?,
            "hidden" => self.hidden = one()? as usize,
            _ => return Err(Error::unknown("model option", name, Self::NAMES)),
        }
        Ok(())
    }

    pub(super) fn noise(&self) -> f64 {
        self.noise.unwrap_or(0.5)
    }

    /// The low end and the width of the range of each of a thing's `inputs`.
    pub(super) fn ranges(&self, samples: &[Sample], inputs: usize) -> Vec<(f64, f64)> {
        let things = || samples.iter().flat_map(|sample| sample.inputs.chunks(inputs));
        let range = |input: usize| {
            let end = |given: &Option<Vec<f64>>, further: fn(f64, f64) -> f64| match given {
                Some(corner) => corner[input],
                None => things().map(|thing| thing[input]).fold(f64::NAN, further),
            };
            let (low, high) = (end(&self.low, f64::min), end(&self.high, f64::max));
            (low, if high > low { high - low } else { 1.0 })
        };
        (0..inputs).map(range).collect()
    }

    fn check(&self) -> Result<()> {
        for (name, count) in [("cells", self.cells), ("k", self.k), ("hidden", self.hidden)] {
            if !(1..=Self::MAX_COUNT).contains(&count) {
                return Err(error!(
                    Invalid,
                    "the option `{name}` is from 1 to {}",
                    Self::MAX_COUNT
                ));
            }
        }
        for (name, size) in [("noise", self.noise()), ("width", self.width)] {
            if !(size > 0.0 && size.is_finite()) {
                return Err(error!(Invalid, "the option `{name}` must be above 0, not {size}"));
            }
        }
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    pub inputs: Vec<f64>,
    pub target: f64,
    /// How many observations it is worth. Weights that fade with age make a model forget.
    pub weight: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Training {
    pub kind: Kind,
    pub options: Options,
    pub samples: Vec<Sample>,
}

impl Training {
    pub(super) fn check(&self) -> Result<()> {
        self.options.check()?;
        if self.samples.len() > MAX_SAMPLES {
            return Err(error!(Limit, "a model learns from at most {MAX_SAMPLES} rows"));
        }
        let Some(first) = self.samples.first() else { return Ok(()) };
        let inputs = first.inputs.len();
        if !(1..=MAX_INPUTS).contains(&inputs) {
            return Err(error!(Limit, "a model takes 1 to {MAX_INPUTS} inputs, not {inputs}"));
        }
        let sound = |number: &f64| number.abs() <= MAX_MAGNITUDE;
        if !inputs.is_multiple_of(self.kind.things()) {
            return Err(error!(Invalid, "{inputs} inputs do not describe two things alike")
                .with_hint("write `flatten([first, second])`"));
        }
        for (name, corner) in [("low", &self.options.low), ("high", &self.options.high)] {
            let inputs = inputs / self.kind.things();
            if corner.as_ref().is_some_and(|at| at.len() != inputs || !at.iter().all(sound)) {
                return Err(error!(Invalid, "the option `{name}` needs {inputs} finite numbers"));
            }
        }
        for (row, Sample { inputs: given, target, weight }) in (1..).zip(&self.samples) {
            if given.len() != inputs {
                let given = given.len();
                return Err(error!(
                    Invalid,
                    "row {row} has {given} inputs, but row 1 has {inputs}"
                ));
            }
            if !given.iter().chain([target, weight]).all(sound) {
                return Err(error!(
                    Invalid,
                    "row {row} holds a number that is infinite or too large"
                ));
            }
            if self.kind == Kind::Ideal && !(0.0..=1.0).contains(target) {
                return Err(error!(
                    Invalid,
                    "row {row} has the target {target}, which is no chance"
                ));
            }
            if *weight < 0.0 {
                return Err(error!(Invalid, "row {row} has the negative weight {weight}"));
            }
        }
        Ok(())
    }

    /// One sample for each place, with the mean target and total weight of those given there.
    pub(super) fn merged_samples(&self) -> Vec<Sample> {
        let mut merged: Vec<Sample> = Vec::new();
        let mut places = FxHashMap::default();
        for sample in self.samples.iter().filter(|sample| sample.weight.is_normal()) {
            let place: Vec<u64> = sample.inputs.iter().map(|input| input.to_bits()).collect();
            let index = *places.entry(place).or_insert(merged.len());
            match merged.get_mut(index) {
                Some(sum) => {
                    sum.weight += sample.weight;
                    sum.target += (sample.target - sum.target) * sample.weight / sum.weight;
                }
                None => merged.push(sample.clone()),
            }
        }
        merged
    }
}
