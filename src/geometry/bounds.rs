//! Axis-aligned boxes.

use serde::{Deserialize, Serialize};

use super::Point;

/// An axis-aligned box: the language's `box(low, high)`. Its edges count as inside.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bounds {
    /// The corner with the least coordinates.
    pub low: Point,
    /// The corner with the greatest coordinates.
    pub high: Point,
}

impl Bounds {
    pub(crate) const EVERYWHERE: Self = Self {
        low: Point::new(f64::NEG_INFINITY, f64::NEG_INFINITY, f64::NEG_INFINITY),
        high: Point::new(f64::INFINITY, f64::INFINITY, f64::INFINITY),
    };

    /// The box between two opposite corners, given in any order.
    pub fn new(a: Point, b: Point) -> Self {
        Self { low: a.zip(b, f64::min), high: a.zip(b, f64::max) }
    }

    pub(crate) fn at(point: Point) -> Self {
        Self { low: point, high: point }
    }

    pub(crate) fn centre(&self) -> Point {
        (self.low + self.high) / 2.0
    }

    pub(crate) fn union(&self, other: &Self) -> Self {
        Self { low: self.low.zip(other.low, f64::min), high: self.high.zip(other.high, f64::max) }
    }

    pub(crate) fn intersects(&self, other: &Self) -> bool {
        ordered(self.low, other.high) && ordered(other.low, self.high)
    }

    pub(crate) fn contains(&self, other: &Self) -> bool {
        ordered(self.low, other.low) && ordered(other.high, self.high)
    }

    /// The distance between the nearest points of the two boxes.
    #[inline]
    pub(crate) fn distance(&self, other: &Self) -> f64 {
        // One instruction, where `f64::max` takes several to pass over NaN.
        let greater = |a: f64, b: f64| if a > b { a } else { b };
        let gaps = (self.low - other.high).zip(other.low - self.high, greater);
        gaps.map(|gap| greater(gap, 0.0)).length()
    }
}

fn ordered(a: Point, b: Point) -> bool {
    a.x <= b.x && a.y <= b.y && a.z <= b.z
}
