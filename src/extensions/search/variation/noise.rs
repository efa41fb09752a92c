//! Normal noise for whole vectors, by Marsaglia and Tsang's ziggurat.
//!
//! `rand_distr` has the same method, but as a call for each number, which takes three times as
//! long as this loop and would be most of a vector search.

use std::convert::Infallible;
use std::sync::LazyLock;

use rand::{Rng, RngExt, TryRng};
use rand_distr::Exp1;

/// Wang Yi's wyrand. Every vector has a stream of its own, and this one takes no time to seed.
#[derive(Clone)]
pub struct Stream(fastrand::Rng);

impl Stream {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }
}

impl TryRng for Stream {
    type Error = Infallible;

    #[inline]
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.0.u32(..))
    }

    #[inline]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(self.0.u64(..))
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.0.fill(bytes);
        Ok(())
    }
}

/// So many that only one draw in 230 lands near the curve.
const LAYERS: usize = 1024;
/// Where the lowest layer gives way to the tail, and the area that each layer then has.
const TAIL: f64 = 4.038_849_846_109_505;
const AREA: f64 = 0.001_226_324_646_353_085;

/// Half the width of each layer from the bottom up, and 0 for the top.
static EDGES: LazyLock<[f64; LAYERS + 1]> = LazyLock::new(|| {
    let mut edges = [0.0; LAYERS + 1];
    (edges[0], edges[1]) = (AREA / bell(TAIL), TAIL);
    for layer in 2..LAYERS {
        let below = edges[layer - 1];
        edges[layer] = (-2.0 * (AREA / below + bell(below)).ln()).sqrt();
    }
    edges
});

/// The height of the curve at each edge.
static HEIGHTS: LazyLock<[f64; LAYERS + 1]> = LazyLock::new(|| EDGES.map(bell));

fn bell(x: f64) -> f64 {
    (-0.5 * x * x).exp()
}

/// Adds so many draws to the end of `numbers`, and lends them.
pub fn appended<'a>(numbers: &'a mut Vec<f64>, count: usize, random: &mut Stream) -> &'a mut [f64] {
    let start = numbers.len();
    numbers.resize(start + count, 0.0);
    fill(&mut numbers[start..], random);
    &mut numbers[start..]
}

/// Fills `numbers` with draws from the standard normal distribution.
pub fn fill(numbers: &mut [f64], random: &mut Stream) {
    // A copy that no call is lent stays in registers.
    let (edges, mut stream) = (&*EDGES, random.clone());
    for number in numbers {
        *number = loop {
            let bits = stream.next_u64();
            let layer = bits as usize % LAYERS;
            let x = (bits.cast_signed() >> 11) as f64 / (1_u64 << 52) as f64 * edges[layer];
            if x.abs() < edges[layer + 1] {
                break x;
            }
            *random = stream;
            let kept = at_edge(x, layer, random);
            stream = random.clone();
            if let Some(x) = kept {
                break x;
            }
        };
    }
    *random = stream;
}

/// The draw for an `x` in the part of its layer that may stick out of the curve, if there is one.
#[cold]
fn at_edge(x: f64, layer: usize, random: &mut Stream) -> Option<f64> {
    if layer == 0 {
        return Some(tail(random).copysign(x));
    }
    let (floor, ceiling) = (HEIGHTS[layer], HEIGHTS[layer + 1]);
    (floor + random.random::<f64>() * (ceiling - floor) < bell(x)).then_some(x)
}

fn tail(random: &mut Stream) -> f64 {
    loop {
        let [beyond, height]: [f64; 2] = [random.sample(Exp1), random.sample(Exp1)];
        if 2.0 * height > (beyond / TAIL).powi(2) {
            return TAIL + beyond / TAIL;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_stretch_of_the_line_gets_its_share_of_the_draws() {
        const STEP: f64 = 0.25;
        let mut numbers = vec![0.0; 2_000_000];
        fill(&mut numbers, &mut Stream::new(1));
        let mut counts = [0.0; 36];
        for x in numbers.iter().filter(|x| x.abs() < 4.5) {
            counts[((x + 4.5) / STEP) as usize] += 1.0;
        }
        for (place, count) in counts.into_iter().enumerate() {
            let heights =
                (0..100).map(|at| bell(-4.5 + STEP * (place as f64 + (at as f64 + 0.5) / 100.0)));
            let share = heights.sum::<f64>() * STEP / 100.0 / std::f64::consts::TAU.sqrt();
            let expected = share * numbers.len() as f64;
            assert!(
                (count - expected).abs() < 4.0 * expected.sqrt(),
                "{place}: {count}, {expected}"
            );
        }
    }
}
