//! Sums and waves over whole vectors. Each does the same plain arithmetic on every processor, and
//! takes several numbers at a time where it can.

use std::f64::consts::FRAC_2_PI;

use crate::geometry::vectorised;

/// The sum of `term` over the pairs of two vectors of one length. Four running totals keep each
/// addition from waiting for the last one.
#[inline(always)]
pub fn sum_of_pairs(a: &[f64], b: &[f64], term: impl Fn(f64, f64) -> f64) -> f64 {
    let ((a_fours, a_rest), (b_fours, b_rest)) = (a.as_chunks::<4>(), b.as_chunks::<4>());
    let mut totals = [0.0; 4];
    for (a, b) in a_fours.iter().zip(b_fours) {
        totals = std::array::from_fn(|lane| totals[lane] + term(a[lane], b[lane]));
    }
    let mut total = totals[0] + totals[1] + totals[2] + totals[3];
    for (a, b) in a_rest.iter().zip(b_rest) {
        total += term(*a, *b);
    }
    total
}

#[inline(always)]
pub fn sum_of(x: &[f64], term: impl Fn(f64) -> f64) -> f64 {
    sum_of_pairs(x, x, |x, _| term(x))
}

pub fn sum(x: &[f64]) -> f64 {
    sum_of(x, |x| x)
}

/// The greatest of numbers that are not NaN, four at a time.
pub fn greatest(x: &[f64]) -> f64 {
    let greater = |a: f64, b: f64| if a > b { a } else { b };
    let (fours, rest) = x.as_chunks::<4>();
    let tops = fours.iter().fold([f64::NEG_INFINITY; 4], |tops, four| {
        std::array::from_fn(|lane| greater(tops[lane], four[lane]))
    });
    tops.iter().chain(rest).copied().fold(f64::NEG_INFINITY, greater)
}

pub fn mean(x: &[f64]) -> f64 {
    sum(x) / x.len() as f64
}

/// The squares about the mean, divided by the count less `spent`.
pub fn variance(x: &[f64], spent: usize) -> f64 {
    let mean = mean(x);
    sum_of(x, |x| (x - mean) * (x - mean)) / x.len().saturating_sub(spent) as f64
}

pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    sum_of_pairs(a, b, |a, b| a * b)
}

#[inline(always)]
pub fn squared_distance(a: &[f64], b: &[f64]) -> f64 {
    sum_of_pairs(a, b, |a, b| (a - b) * (a - b))
}

pub fn accumulate(x: &mut [f64]) {
    let mut total = 0.0;
    for x in x {
        total += *x;
        *x = total;
    }
}

pub fn sines(angles: &mut [f64]) {
    waves(angles, 0, f64::sin);
}

pub fn cosines(angles: &mut [f64]) {
    waves(angles, 1, f64::cos);
}

/// Up to this angle, the products in [`shifted_sine`] that must be exact are so.
const LARGEST_ANGLE: f64 = 1e6;

fn waves(angles: &mut [f64], quarters: u64, exact: fn(f64) -> f64) {
    let is_small = |angle: f64| angle.abs() <= LARGEST_ANGLE;
    if !angles.iter().fold(true, |all, angle| all & is_small(*angle)) {
        for x in angles {
            *x = if is_small(*x) { shifted_sine(*x, quarters) } else { exact(*x) };
        }
        return;
    }
    vectorised(
        #[inline(always)]
        || {
            for x in angles {
                *x = shifted_sine(*x, quarters);
            }
        },
    );
}

/// The sine of `angle` and so many quarter turns more, without a branch: Cody and Waite's
/// reduction to within an eighth of a turn, and then Taylor's series.
#[inline(always)]
fn shifted_sine(angle: f64, quarters: u64) -> f64 {
    /// A quarter turn, in parts of which the first two have 33 bits.
    const QUARTER: [f64; 3] =
        [1.570_796_326_734_125_6, 6.077_100_506_303_966e-11, 2.022_266_248_795_950_6e-21];
    /// Adding this rounds to a whole number, and leaves that in the lowest bits.
    const ROUNDER: f64 = (3_u64 << 51) as f64;
    /// The coefficient of each power, in the sine if that is odd and else in the cosine.
    const TAYLOR: [f64; 18] = {
        let (mut terms, mut power) = ([1.0; 18], 2);
        while power < terms.len() {
            terms[power] = -terms[power - 2] / (power * (power - 1)) as f64;
            power += 1;
        }
        terms
    };
    let rounded = angle * FRAC_2_PI + ROUNDER;
    let (turned, quadrant) = (rounded - ROUNDER, rounded.to_bits().wrapping_add(quarters));
    let x = angle - turned * QUARTER[0] - turned * QUARTER[1] - turned * QUARTER[2];
    let square = x * x;
    let (mut sine, mut cosine) = (TAYLOR[17], TAYLOR[16]);
    for pair in (1..8).rev() {
        sine = sine * square + TAYLOR[2 * pair + 1];
        cosine = cosine * square + TAYLOR[2 * pair];
    }
    let wave = if quadrant & 1 == 0 { x + x * square * sine } else { 1.0 + square * cosine };
    f64::from_bits(wave.to_bits() ^ (quadrant & 2) << 62)
}

#[cfg(test)]
mod tests {
    use std::f64::consts::FRAC_PI_2;

    use super::*;

    #[test]
    fn waves_are_within_a_few_roundings_of_the_standard_ones() {
        let spread = (-5000..5000).map(|n| f64::from(n).powi(3) * 7.3e-6);
        let near_zeros = (-40..40).map(|n| f64::from(n) * FRAC_PI_2);
        for far in [0.5, 1e22] {
            let angles: Vec<f64> = spread.clone().chain(near_zeros.clone()).chain([far]).collect();
            let (mut sin, mut cos) = (angles.clone(), angles.clone());
            sines(&mut sin);
            cosines(&mut cos);
            for (place, angle) in angles.iter().enumerate() {
                for (ours, exact) in [(sin[place], angle.sin()), (cos[place], angle.cos())] {
                    assert!((ours - exact).abs() <= 2.0 * f64::EPSILON * exact.abs(), "{angle}");
                }
            }
        }
    }
}
