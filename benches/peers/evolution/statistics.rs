//! Summaries of what some seeds gave.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub fn mean(numbers: &[f64]) -> f64 {
    numbers.iter().sum::<f64>() / numbers.len() as f64
}

pub fn median(numbers: &[f64]) -> f64 {
    let mut sorted = numbers.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() - 1) / 2].midpoint(sorted[sorted.len() / 2])
}

/// The mean and the sample's standard deviation, to `places` decimals.
pub fn spread(numbers: &[f64], places: usize) -> String {
    let mean = mean(numbers);
    let squares: f64 = numbers.iter().map(|number| (number - mean).powi(2)).sum();
    format!("{mean:.places$} ± {:.places$}", (squares / (numbers.len() - 1) as f64).sqrt())
}

/// What `statistic` makes of all the seeds, given by their places, and the ends of its 95%
/// interval. That is a bootstrap of whole seeds, so runs that share one stay together.
pub fn interval(seeds: usize, statistic: impl Fn(&[usize]) -> f64) -> [f64; 3] {
    const DRAWS: usize = 2000;
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let draw = |_| statistic(&Vec::from_iter((0..seeds).map(|_| random.random_range(0..seeds))));
    let mut drawn: Vec<f64> = (0..DRAWS).map(draw).collect();
    drawn.sort_by(f64::total_cmp);
    [statistic(&Vec::from_iter(0..seeds)), drawn[DRAWS / 40], drawn[DRAWS - 1 - DRAWS / 40]]
}

pub fn pick(numbers: &[f64], places: &[usize]) -> Vec<f64> {
    places.iter().map(|place| numbers[*place]).collect()
}
