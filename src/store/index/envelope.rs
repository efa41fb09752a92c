//! The box that rstar keeps for each node and entry.
//!
//! rstar's own minds NaN in every comparison, and branches on each. None gets in here, and
//! without those branches moving an entry takes half as long.

use std::array::from_fn;

use rstar::RTreeObject;

use crate::geometry::{Bounds, Point, greater, lesser};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Envelope<const N: usize> {
    low: [f64; N],
    high: [f64; N],
}

impl<const N: usize> Envelope<N> {
    /// The first `N` axes of `bounds`.
    #[inline(always)]
    pub fn of(bounds: &Bounds) -> Self {
        let corner = |point: Point| from_fn(|axis| point.to_array()[axis]);
        Self { low: corner(bounds.low), high: corner(bounds.high) }
    }

    #[inline(always)]
    pub fn bounds(&self) -> Bounds {
        let point = |at: [f64; N]| Point::new(at[0], at[1], at.get(2).copied().unwrap_or(0.0));
        Bounds { low: point(self.low), high: point(self.high) }
    }

    /// The square of the distance to `other`.
    #[inline(always)]
    fn squared_gap(&self, other: &Self) -> f64 {
        let gaps: [f64; N] = from_fn(|axis| {
            let before = self.low[axis] - other.high[axis];
            greater(greater(before, other.low[axis] - self.high[axis]), 0.0).powi(2)
        });
        gaps.iter().sum()
    }

    #[inline(always)]
    fn sides(&self) -> [f64; N] {
        from_fn(|axis| greater(self.high[axis] - self.low[axis], 0.0))
    }
}

/// A box that distances are measured from. It may lie above or below a flat tree.
pub struct Target<const N: usize> {
    envelope: Envelope<N>,
    squared_height: f64,
}

impl<const N: usize> Target<N> {
    #[inline(always)]
    pub fn of(bounds: &Bounds) -> Self {
        let envelope = Envelope::of(bounds);
        Self { envelope, squared_height: envelope.bounds().gaps(bounds).z.powi(2) }
    }

    #[inline(always)]
    pub fn squared_gap(&self, other: &Envelope<N>) -> f64 {
        self.envelope.squared_gap(other) + self.squared_height
    }
}

/// Orders as `real` does.
#[inline(always)]
fn key(real: f64) -> i64 {
    let bits = real.to_bits().cast_signed();
    bits ^ ((bits >> 63).cast_unsigned() >> 1).cast_signed()
}

impl<const N: usize> rstar::Envelope for Envelope<N> {
    type Point = [f64; N];

    #[inline(always)]
    fn new_empty() -> Self {
        Self { low: [f64::MAX; N], high: [f64::MIN; N] }
    }

    fn contains_point(&self, point: &[f64; N]) -> bool {
        self.contains_envelope(&Self { low: *point, high: *point })
    }

    #[inline(always)]
    fn contains_envelope(&self, other: &Self) -> bool {
        (0..N).fold(true, |all, axis| {
            all & (self.low[axis] <= other.low[axis]) & (other.high[axis] <= self.high[axis])
        })
    }

    #[inline(always)]
    fn merge(&mut self, other: &Self) {
        *self = self.merged(other);
    }

    #[inline(always)]
    fn merged(&self, other: &Self) -> Self {
        Self {
            low: from_fn(|axis| lesser(self.low[axis], other.low[axis])),
            high: from_fn(|axis| greater(self.high[axis], other.high[axis])),
        }
    }

    #[inline(always)]
    fn intersects(&self, other: &Self) -> bool {
        (0..N).fold(true, |all, axis| {
            all & (self.low[axis] <= other.high[axis]) & (other.low[axis] <= self.high[axis])
        })
    }

    #[inline(always)]
    fn intersection_area(&self, other: &Self) -> f64 {
        let low = from_fn(|axis| greater(self.low[axis], other.low[axis]));
        Self { low, high: from_fn(|axis| lesser(self.high[axis], other.high[axis])) }.area()
    }

    #[inline(always)]
    fn area(&self) -> f64 {
        self.sides().iter().product()
    }

    fn distance_2(&self, point: &[f64; N]) -> f64 {
        self.squared_gap(&Self { low: *point, high: *point })
    }

    fn min_max_dist_2(&self, point: &[f64; N]) -> f64 {
        rstar::AABB::from_corners(self.low, self.high).min_max_dist_2(point)
    }

    #[inline(always)]
    fn center(&self) -> [f64; N] {
        from_fn(|axis| (self.low[axis] + self.high[axis]) / 2.0)
    }

    #[inline(always)]
    fn perimeter_value(&self) -> f64 {
        self.sides().iter().sum()
    }

    fn sort_envelopes<T: RTreeObject<Envelope = Self>>(axis: usize, all: &mut [T]) {
        all.sort_unstable_by_key(|it| key(it.envelope().low[axis]));
    }

    fn partition_envelopes<T: RTreeObject<Envelope = Self>>(axis: usize, all: &mut [T], at: usize) {
        all.select_nth_unstable_by_key(at, |it| key(it.envelope().low[axis]));
    }
}
