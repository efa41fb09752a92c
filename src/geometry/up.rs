//! Which way is up.

use super::{Bounds, Point};

/// The axis that points away from the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Up {
    /// The ground is the x–z plane, as in OBJ levels and most 3D games.
    Y,
    /// The ground is the x–y plane, as in grid maps and flat games.
    #[default]
    Z,
}

impl Up {
    /// The coordinates with the height last.
    #[inline]
    pub(crate) fn upright(self, Point { x, y, z }: Point) -> [f64; 3] {
        match self {
            Self::Y => [x, z, y],
            Self::Z => [x, y, z],
        }
    }

    /// The point whose [upright](Self::upright) coordinates these are.
    #[inline]
    pub(crate) fn restore(self, upright: [f64; 3]) -> Point {
        self.upright(upright.into()).into()
    }

    #[inline]
    pub(crate) fn height(self, point: Point) -> f64 {
        self.upright(point)[2]
    }

    /// The vector that points up by `height`.
    #[inline]
    pub(crate) fn by(self, height: f64) -> Point {
        self.restore([0.0, 0.0, height])
    }

    /// The point straight above or below `point` that lies at `height`.
    #[inline]
    pub(crate) fn at_height(self, point: Point, height: f64) -> Point {
        let [across, along, _] = self.upright(point);
        self.restore([across, along, height])
    }

    /// The distance between two points as seen from above.
    pub(crate) fn flat_distance(self, a: Point, b: Point) -> f64 {
        self.at_height(a - b, 0.0).length()
    }

    /// `bounds`, reaching up and down without end.
    pub(crate) fn shaft(self, Bounds { low, high }: Bounds) -> Bounds {
        Bounds::new(self.at_height(low, f64::NEG_INFINITY), self.at_height(high, f64::INFINITY))
    }
}
