//! The preference matrix: a value for each cell of a grid, learnt from that cell's samples alone.

use rustc_hash::FxHashMap;

use super::{Options, Regressor, Sample};

#[derive(Debug)]
pub struct Matrix {
    cells: usize,
    noise: f64,
    /// The total weight and weighted total target of each cell that has samples.
    totals: FxHashMap<Vec<usize>, (f64, f64)>,
}

impl Matrix {
    pub fn fit(samples: &[Sample], options: &Options) -> Self {
        let (cells, noise) = (options.cells, options.noise());
        let mut matrix = Self { cells, noise, totals: FxHashMap::default() };
        for sample in samples {
            let (weight, total) = matrix.totals.entry(matrix.cell(&sample.inputs)).or_default();
            *weight += sample.weight;
            *total += sample.weight * sample.target;
        }
        matrix
    }

    fn cell(&self, inputs: &[f64]) -> Vec<usize> {
        inputs.iter().map(|x| ((x * self.cells as f64) as usize).min(self.cells - 1)).collect()
    }

    fn totals(&self, inputs: &[f64]) -> (f64, f64) {
        self.totals.get(&self.cell(inputs)).copied().unwrap_or_default()
    }
}

impl Regressor for Matrix {
    /// The mean under a prior of 0, to which a cell therefore decays as its weights fade.
    fn predict(&self, inputs: &[f64]) -> f64 {
        let (weight, total) = self.totals(inputs);
        total / (weight + self.noise)
    }

    fn uncertainty(&self, inputs: &[f64]) -> f64 {
        let (weight, _) = self.totals(inputs);
        (self.noise / (weight + self.noise)).sqrt()
    }
}
