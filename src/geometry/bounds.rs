//! Axis-aligned boxes.

use serde::{Deserialize, Serialize};

use super::Point;
use crate::error::{Result, error};

/// In one line or polygon. Stored, that many take half of what a value may.
const MAX_CORNERS: usize = 5_000_000;

/// A gap this small a share of the coordinates is rounding error: some tens of ulps.
const ROUNDING: f64 = 1e-14;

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

    /// The smallest box around the points. With none, it is inside out and holds nothing.
    pub(super) fn around(points: impl Iterator<Item = Point>) -> Self {
        let nowhere = Self { low: Self::EVERYWHERE.high, high: Self::EVERYWHERE.low };
        points.fold(nowhere, |all, point| Self {
            low: all.low.zip(point, lesser),
            high: all.high.zip(point, greater),
        })
    }

    #[inline]
    pub(super) fn diagonal(&self) -> f64 {
        self.low.distance(self.high)
    }

    /// Whether it has no depth along some axis.
    pub(super) fn is_flat(&self) -> bool {
        (self.high - self.low).to_array().contains(&0.0)
    }

    /// The two longest of its three sides.
    pub(super) fn largest_face(&self) -> [f64; 2] {
        let mut sides = (self.high - self.low).to_array();
        sides.sort_unstable_by(f64::total_cmp);
        [sides[1], sides[2]]
    }

    /// The largest gap that rounding alone can open in or near this box.
    #[inline]
    pub(super) fn slack(&self) -> f64 {
        ROUNDING * self.low.zip(self.high, |a, b| a.abs().max(b.abs())).length()
    }

    #[inline]
    pub(crate) fn grown(&self, margin: f64) -> Self {
        Self { low: self.low.map(|low| low - margin), high: self.high.map(|high| high + margin) }
    }

    /// The point of the box that is nearest to `point`.
    pub(super) fn clamp(&self, point: Point) -> Point {
        point.zip(self.low, f64::max).zip(self.high, f64::min)
    }

    pub(crate) fn centre(&self) -> Point {
        (self.low + self.high) / 2.0
    }

    pub(crate) fn union(&self, other: &Self) -> Self {
        Self { low: self.low.zip(other.low, f64::min), high: self.high.zip(other.high, f64::max) }
    }

    /// What lies in both. If nothing does, it is inside out.
    pub(crate) fn overlap(&self, other: &Self) -> Self {
        Self { low: self.low.zip(other.low, f64::max), high: self.high.zip(other.high, f64::min) }
    }

    #[inline]
    pub(crate) fn intersects(&self, other: &Self) -> bool {
        ordered(self.low, other.high) & ordered(other.low, self.high)
    }

    #[inline]
    pub(crate) fn contains(&self, other: &Self) -> bool {
        ordered(self.low, other.low) && ordered(other.high, self.high)
    }

    /// The distance between the nearest points of the two boxes.
    #[inline]
    pub(crate) fn distance(&self, other: &Self) -> f64 {
        self.gaps(other).length()
    }

    /// How far apart the two boxes are along each axis.
    #[inline]
    pub(crate) fn gaps(&self, other: &Self) -> Point {
        (self.low - other.high).zip(other.low - self.high, greater).map(|gap| greater(gap, 0.0))
    }
}

/// The box around the corners of a line or a polygon, if they are finite and not too many.
pub(super) fn checked_bounds<'a>(
    shape: &str,
    paths: impl Iterator<Item = &'a Vec<Point>> + Clone,
) -> Result<Bounds> {
    let count: usize = paths.clone().map(Vec::len).sum();
    if count > MAX_CORNERS {
        return Err(error!(Limit, "a {shape} has at most {MAX_CORNERS} corners, not {count}"));
    }
    let corners = paths.flatten().copied();
    // Nought times any finite number is nought, and times anything else is NaN.
    if corners.clone().fold(Point::default(), |sum, corner| sum + corner * 0.0) != Point::default()
    {
        return Err(error!(Invalid, "a {shape}'s corner is NaN or infinite"));
    }
    Ok(Bounds::around(corners))
}

/// One instruction, where `f64::max` takes several to pass over NaN.
#[inline]
pub fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

#[inline]
pub fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

#[inline]
fn ordered(a: Point, b: Point) -> bool {
    (a.x <= b.x) & (a.y <= b.y) & (a.z <= b.z)
}
