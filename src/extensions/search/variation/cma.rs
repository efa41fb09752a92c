//! CMA-ES: a normal distribution that moves and stretches towards the best of its own samples.
//!
//! The rates are Hansen's defaults. The covariance is kept only as its Cholesky factor and updated
//! in place (Krause, Arbonès and Igel), so no step needs an eigendecomposition.
//!
//! The whole state is one run of numbers, so that a script can keep it in a table: the number of
//! dimensions, the step size, the updates so far, the mean, the two evolution paths, and the lower
//! triangle of the factor, column by column. A *separable* strategy (Ros and Hansen) keeps only the
//! diagonal, so its time and memory grow with the dimensions and not with their square.

use std::sync::Arc;

use super::noise;
use crate::error::{Result, error};
use crate::geometry::vectorised;
use crate::interrupt::Interrupt;

/// The state grows with the square of this, to 4 MB.
const MAX_DIMENSIONS: usize = 1000;
const MAX_SEPARABLE_DIMENSIONS: usize = 1_000_000;
/// The samples that are drawn, and the directions that are learnt, in one pass over the factor.
const SAMPLES: usize = 12;
const DIRECTIONS: usize = 4;
/// The numbers before the mean.
const HEADER: usize = 3;
/// A distribution narrower than this has converged.
const LEAST_SPREAD: f64 = 1e-11;
/// Axes further apart in length than this leave too few digits to go on with.
const MOST_STRETCH: f64 = 1e7;

/// A view of a strategy's state.
#[derive(Clone, Copy, Debug)]
pub struct Cma<'a> {
    step: f64,
    updates: f64,
    mean: &'a [f64],
    step_path: &'a [f64],
    shape_path: &'a [f64],
    factor: &'a [f64],
}

impl<'a> Cma<'a> {
    /// The state of a distribution about `mean`, with a deviation along each axis.
    pub fn start(mean: &[f64], deviations: &[f64], is_separable: bool) -> Result<Vec<f64>> {
        let n = mean.len();
        let most = if is_separable { MAX_SEPARABLE_DIMENSIONS } else { MAX_DIMENSIONS };
        if !(1..=most).contains(&n) {
            let error = error!(Limit, "CMA-ES takes 1 to {most} dimensions, not {n}");
            return Err(match n > most && !is_separable {
                true => error.with_hint("with {separable: true} it takes a million"),
                false => error,
            });
        }
        if let Some(odd) = deviations.iter().find(|it| !(**it > 0.0 && it.is_finite())) {
            return Err(error!(Invalid, "CMA-ES needs a deviation above 0, not {odd}"));
        }
        let step = deviations.iter().copied().fold(0.0, f64::max);
        let mut state = [&[n as f64, step, 0.0], mean, &vec![0.0; 2 * n]].concat();
        for (deviation, below) in deviations.iter().zip((0..n).rev()) {
            state.push(deviation / step);
            state.extend(std::iter::repeat_n(0.0, if is_separable { 0 } else { below }));
        }
        Ok(state)
    }

    pub fn read(state: &'a [f64]) -> Result<Self> {
        let n = state.first().map_or(0, |&n| n as usize);
        let has_factor_of = |size| state.len() == HEADER + 3 * n + size;
        if !(1..=MAX_SEPARABLE_DIMENSIONS).contains(&n)
            || !(has_factor_of(n) || n <= MAX_DIMENSIONS && has_factor_of(n * (n + 1) / 2))
        {
            return Err(error!(Invalid, "this vector is not the state of a CMA-ES")
                .with_hint("make one with cma_start"));
        }
        let (mean, rest) = state[HEADER..].split_at(n);
        let (step_path, rest) = rest.split_at(n);
        let (shape_path, factor) = rest.split_at(n);
        Ok(Self { step: state[1], updates: state[2], mean, step_path, shape_path, factor })
    }

    pub fn dimensions(&self) -> usize {
        self.mean.len()
    }

    fn is_separable(&self) -> bool {
        self.factor.len() == self.dimensions()
    }

    /// So many samples.
    pub fn ask(
        &self,
        count: usize,
        random: &mut noise::Stream,
        interrupt: &Interrupt,
    ) -> Result<Vec<Arc<[f64]>>> {
        let (mut samples, mut draws) = (Vec::new(), vec![[0.0; SAMPLES]; self.dimensions()]);
        while samples.len() < count {
            interrupt.check()?;
            noise::fill(draws.as_flattened_mut(), random);
            let offsets = vectorised(
                #[inline(always)]
                || self.shaped(&draws),
            );
            samples.extend((0..SAMPLES.min(count - samples.len())).map(|sample| {
                let pairs = self.mean.iter().zip(&offsets);
                pairs.map(|(mean, offsets)| mean + self.step * offsets[sample]).collect()
            }));
        }
        Ok(samples)
    }

    /// The factor times several standard normal draws, which lie side by side.
    #[inline(always)]
    fn shaped(&self, draws: &[[f64; SAMPLES]]) -> Vec<[f64; SAMPLES]> {
        let mut offsets = vec![[0.0; SAMPLES]; draws.len()];
        for (index, (column, &draw)) in self.columns().zip(draws).enumerate() {
            for (offset, entry) in offsets[index..].iter_mut().zip(column) {
                *offset = std::array::from_fn(|sample| offset[sample] + entry * draw[sample]);
            }
        }
        offsets
    }

    /// The state after learning from some of its samples, best first.
    pub fn tell(&self, ranked: &[Arc<[f64]>], interrupt: &Interrupt) -> Result<Vec<f64>> {
        let n = self.dimensions();
        let rates = Rates::new(n as f64, ranked.len(), self.is_separable());
        let offset = |sample: &[f64]| -> Vec<f64> {
            sample.iter().zip(self.mean).map(|(x, mean)| (x - mean) / self.step).collect()
        };
        let selected: Vec<(Vec<f64>, f64)> =
            ranked.iter().zip(&rates.weights).map(|(x, &weight)| (offset(x), weight)).collect();
        let mut shift = vec![0.0; n];
        selected.iter().for_each(|(offset, weight)| add_scaled(&mut shift, offset, *weight));
        let mut mean = self.mean.to_vec();
        add_scaled(&mut mean, &shift, self.step);

        let updates = self.updates + 1.0;
        let step_path = rates.extend(self.step_path, rates.step_path, &self.whiten(&shift));
        // 1 when selection is blind; more when successive shifts line up.
        let stride = step_path.iter().map(|x| x * x).sum::<f64>() / n as f64;
        let warmed_up = 1.0 - (1.0 - rates.step_path).powf(2.0 * updates);
        // While the step size is catching up, the shape must not grow on the same evidence.
        let stalled = stride / warmed_up >= 2.0 + 4.0 / (n as f64 + 1.0);
        let mut retained = 1.0 - rates.rank_one - rates.rank_many;
        if stalled {
            shift.fill(0.0);
            retained += rates.rank_one * rates.shape_path * (2.0 - rates.shape_path);
        }
        let shape_path = rates.extend(self.shape_path, rates.shape_path, &shift);

        let scale = retained.max(f64::EPSILON).sqrt();
        let mut factor: Vec<f64> = self.factor.iter().map(|x| x * scale).collect();
        let weighted = selected.iter().map(|(offset, weight)| (offset, rates.rank_many * weight));
        let mut directions: Vec<Vec<f64>> = (weighted.chain([(&shape_path, rates.rank_one)]))
            .map(|(direction, weight)| direction.iter().map(|x| x * weight.sqrt()).collect())
            .collect();
        directions.resize(directions.len().next_multiple_of(DIRECTIONS), vec![0.0; n]);
        for directions in directions.as_chunks_mut().0 {
            interrupt.check()?;
            vectorised(
                #[inline(always)]
                || stretch(&mut factor, directions),
            );
        }
        let step =
            self.step * (rates.step_path / rates.damping * (stride - 1.0) / 2.0).min(1.0).exp();
        Ok([&[n as f64, step, updates], &mean[..], &step_path, &shape_path, &factor].concat())
    }

    /// Whether the distribution has shrunk to a point, or degenerated, and should start afresh.
    pub fn converged(&self) -> bool {
        let diagonal = || self.columns().map(|column| column[0]);
        let (least, most) = (diagonal().fold(f64::MAX, f64::min), diagonal().fold(0.0, f64::max));
        !(LEAST_SPREAD..f64::MAX).contains(&(self.step * most)) || most > MOST_STRETCH * least
    }

    /// Each column of the factor, from its diagonal down.
    fn columns(&self) -> impl Iterator<Item = &'a [f64]> {
        let (mut rest, tallest) = (self.factor, if self.is_separable() { 1 } else { usize::MAX });
        (1..=self.dimensions())
            .rev()
            .filter_map(move |height| rest.split_off(..height.min(tallest)))
    }

    /// The standard normal draw that the factor would turn into `offset`.
    fn whiten(&self, offset: &[f64]) -> Vec<f64> {
        let mut draw = offset.to_vec();
        for (index, column) in self.columns().enumerate() {
            let solved = draw[index] / column[0];
            draw[index] = solved;
            add_scaled(&mut draw[index + 1..], &column[1..], -solved);
        }
        draw
    }
}

/// How fast each part of the state learns.
struct Rates {
    /// The weight of each selected sample; they sum to 1.
    weights: Vec<f64>,
    /// How many equally weighted samples those are worth.
    mass: f64,
    step_path: f64,
    shape_path: f64,
    rank_one: f64,
    rank_many: f64,
    damping: f64,
}

impl Rates {
    fn new(n: f64, selected: usize, is_separable: bool) -> Self {
        let raw = (1..=selected).map(|rank| ((selected as f64 + 0.5) / rank as f64).ln());
        let total: f64 = raw.clone().sum();
        let weights: Vec<f64> = raw.map(|weight| weight / total).collect();
        let mass = 1.0 / weights.iter().map(|weight| weight * weight).sum::<f64>();
        let step_path = (mass + 2.0) / (n + mass + 5.0);
        // A diagonal has far fewer numbers to learn, and so can learn them faster.
        let haste = if is_separable { (n + 2.0) / 3.0 } else { 1.0 };
        let rank_one = haste * 2.0 / ((n + 1.3).powi(2) + mass);
        let rank_many = haste * 2.0 * (mass - 2.0 + 1.0 / mass) / ((n + 2.0).powi(2) + mass);
        Self {
            weights,
            mass,
            step_path,
            shape_path: (4.0 + mass / n) / (n + 4.0 + 2.0 * mass / n),
            rank_one,
            rank_many: rank_many.min(1.0 - rank_one),
            damping: 1.0 + step_path + 2.0 * (((mass - 1.0) / (n + 1.0)).sqrt() - 1.0).max(0.0),
        }
    }

    /// An evolution path, faded at `rate` and with `shift` added so that its variance stays 1.
    fn extend(&self, path: &[f64], rate: f64, shift: &[f64]) -> Vec<f64> {
        let gain = (rate * (2.0 - rate) * self.mass).sqrt();
        path.iter().zip(shift).map(|(path, shift)| (1.0 - rate) * path + gain * shift).collect()
    }
}

fn add_scaled(sum: &mut [f64], term: &[f64], scale: f64) {
    sum.iter_mut().zip(term).for_each(|(sum, term)| *sum += scale * term);
}

/// Adds the outer product of each direction to the covariance, by rotating them all into each
/// column of its factor in turn.
#[inline(always)]
fn stretch(mut factor: &mut [f64], directions: &mut [Vec<f64>; DIRECTIONS]) {
    let n = directions[0].len();
    let is_separable = factor.len() == n;
    for index in 0..n {
        let height = if is_separable { 1 } else { n - index };
        let (column, later) = factor.split_at_mut(height);
        let [a, b, c, d] = directions.each_mut().map(|it| &mut it[index..][..height]);
        let (diagonal, top) = (column[0], [a[0], b[0], c[0], d[0]]);
        let length = top.iter().fold(diagonal * diagonal, |sum, x| sum + x * x).sqrt();
        let (cos, sines) = (diagonal / length, top.map(|x| x / length));
        let tangents = top.map(|x| x / (diagonal + length));
        for row in 0..height {
            let gained =
                sines[0] * a[row] + sines[1] * b[row] + sines[2] * c[row] + sines[3] * d[row];
            let turned = cos * column[row] + gained;
            let both = column[row] + turned;
            column[row] = turned;
            a[row] -= tangents[0] * both;
            b[row] -= tangents[1] * both;
            c[row] -= tangents[2] * both;
            d[row] -= tangents[3] * both;
        }
        factor = later;
    }
}

#[cfg(test)]
mod tests {
    use super::super::normal;
    use super::*;
    use nalgebra::{DMatrix, DVector};

    fn covariance(state: &[f64]) -> DMatrix<f64> {
        let cma = Cma::read(state).unwrap();
        let columns: Vec<_> = cma.columns().collect();
        let factor = DMatrix::from_fn(columns.len(), columns.len(), |row, column| {
            let entry = row.checked_sub(column).and_then(|below| columns[column].get(below));
            entry.copied().unwrap_or(0.0)
        });
        &factor * factor.transpose()
    }

    #[test]
    fn stretching_the_factor_adds_outer_products_to_the_covariance() {
        for is_separable in [false, true] {
            let mut random = noise::Stream::new(1);
            let mut state = Cma::start(&[0.0; 6], &[1.0; 6], is_separable).unwrap();
            let mut whole = DMatrix::identity(6, 6);
            for _ in 0..5 {
                let directions = [(); 4].map(|()| DVector::from_fn(6, |_, _| normal(&mut random)));
                directions.iter().for_each(|direction| whole += direction * direction.transpose());
                stretch(&mut state[HEADER + 18..], &mut directions.map(|it| it.as_slice().into()));
                let diagonal = DMatrix::from_diagonal(&whole.diagonal());
                let expected = if is_separable { &diagonal } else { &whole };
                assert!((covariance(&state) - expected).norm() < 1e-12);
            }
        }
    }

    /// The cost of the mean once a strategy has converged, which it must within 800 updates.
    fn least(n: usize, is_separable: bool, cost: impl Fn(&[f64]) -> f64) -> f64 {
        let (mut random, interrupt) = (noise::Stream::new(2), Interrupt::new());
        let mut state = Cma::start(&vec![3.0; n], &vec![1.0; n], is_separable).unwrap();
        for _ in 0..800 {
            let cma = Cma::read(&state).unwrap();
            if cma.converged() {
                return cost(cma.mean);
            }
            let mut samples = cma.ask(14, &mut random, &interrupt).unwrap();
            samples.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
            state = cma.tell(&samples[..7], &interrupt).unwrap();
        }
        panic!("no convergence");
    }

    #[test]
    fn it_learns_the_shape_of_a_slanted_valley_and_converges_at_its_bottom() {
        // Running sums slant the axes; their scales differ a thousandfold.
        let cost = |x: &[f64]| -> f64 {
            (0..8).map(|i| 1e6_f64.powf(i as f64 / 7.0) * x[..=i].iter().sum::<f64>().powi(2)).sum()
        };
        assert!(least(8, false, cost) < 1e-15);
    }

    #[test]
    fn a_separable_strategy_learns_the_scale_of_each_axis() {
        let cost = |x: &[f64]| (0..16).map(|i| 1e6_f64.powf(i as f64 / 15.0) * x[i] * x[i]).sum();
        assert!(least(16, true, cost) < 1e-15);
    }
}
