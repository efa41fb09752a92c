//! Doors, vehicles and smoke: upright prisms that stop feet, sight or both.

use std::sync::Arc;

use super::Hit;
use super::box_index::BoxIndex;
use crate::error::{Error, Result};
use crate::geometry::{Bounds, Point, Shape, Up};
use crate::store::index::Slot;

/// A place on the ground, in the order of [`Up::upright`].
type Spot = [f64; 2];

/// A footprint that reaches this share of a rectangle's width into it only touches it.
const HAIR: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blocking {
    pub feet: bool,
    pub sight: bool,
}

impl Blocking {
    pub const BOTH: Self = Self { feet: true, sight: true };

    const NAMED: [(&str, Self); 3] = [
        ("feet", Self { feet: true, sight: false }),
        ("sight", Self { feet: false, sight: true }),
        ("both", Self::BOTH),
    ];

    pub fn named(name: &str) -> Result<Self> {
        let found = Self::NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        found.map(|&(_, blocking)| blocking).ok_or_else(|| {
            Error::unknown("kind of blocking", name, [""; 0])
                .with_hint("an obstacle blocks 'feet', 'sight' or 'both'")
        })
    }

    pub fn name(self) -> &'static str {
        Self::NAMED.iter().find(|(_, known)| *known == self).map_or("", |(name, _)| name)
    }
}

/// All that lies above a footprint, between the heights of `bounds`.
#[derive(Clone, Debug, PartialEq)]
pub struct Obstacle {
    pub bounds: Bounds,
    pub blocking: Blocking,
    up: Up,
    /// The footprint's rings, each of which ends where it began, or the parts of a line.
    outline: Vec<Vec<Spot>>,
    /// Whether the footprint has an inside, as that of a fence or of an upright sheet does not.
    is_filled: bool,
}

impl Obstacle {
    /// The prism over `shape`, from its lowest point. Without a `height` it reaches to the shape's
    /// highest point, or `usual` high if the shape is level.
    pub fn new(
        shape: Shape<'_>,
        blocking: Blocking,
        up: Up,
        height: Option<f64>,
        usual: f64,
    ) -> Self {
        let (mut bounds, flat) = (shape.bounds(), |point| spot(up, point));
        let (bottom, top) = (up.height(bounds.low), up.height(bounds.high));
        if let Some(height) = height.or((bottom == top).then_some(usual)) {
            bounds.high = up.at_height(bounds.high, bottom + height);
        }
        let outline: Vec<Vec<Spot>> = match shape {
            Shape::Point(_) | Shape::Box(_) => {
                let ([left, near], [right, far]) = (flat(bounds.low), flat(bounds.high));
                vec![vec![[left, near], [right, near], [right, far], [left, far], [left, near]]]
            }
            Shape::Line(line) => {
                line.parts().iter().map(|part| part.iter().copied().map(flat).collect()).collect()
            }
            Shape::Polygon(polygon) => (polygon.rings())
                .map(|ring| ring.iter().chain(ring.first()).copied().map(flat).collect())
                .collect(),
        };
        let ring = &outline[0];
        let area: f64 = ring.windows(2).map(|edge| side(ring[0], edge[0], edge[1])).sum();
        let width = up.flat_distance(bounds.low, bounds.high);
        let is_filled = !matches!(shape, Shape::Line(_)) && area.abs() > HAIR * width * width;
        Self { bounds, blocking, up, outline, is_filled }
    }

    /// Whether the footprint reaches into the rectangle between these corners.
    pub fn covers(&self, low: Spot, high: Spot) -> bool {
        let hair = if self.is_filled { HAIR } else { -HAIR };
        let middle = [0, 1].map(|axis| (low[axis] + high[axis]) / 2.0);
        let half = [0, 1].map(|axis| (high[axis] - low[axis]) * (0.5 - hair));
        let crosses = |[a, b]: [Spot; 2]| {
            let is_beside = |axis: usize| {
                a[axis].min(b[axis]) <= middle[axis] + half[axis]
                    && a[axis].max(b[axis]) >= middle[axis] - half[axis]
            };
            let reach = half[0] * (b[1] - a[1]).abs() + half[1] * (b[0] - a[0]).abs();
            is_beside(0) && is_beside(1) && side(a, b, middle).abs() <= reach
        };
        self.encloses(middle) || self.edges().any(crosses)
    }

    /// The shares of the way at which a line crosses the footprint's outline, as seen from above.
    pub fn crossings(&self, from: Point, to: Point) -> impl Iterator<Item = f64> {
        let ends = [from, to].map(|end| spot(self.up, end));
        self.edges().filter_map(move |edge| crossing(ends, edge))
    }

    /// For each corner of the footprint, the spot so far off its tip, at the height of its base.
    pub fn tips(&self, gap: f64) -> impl Iterator<Item = Point> {
        let point = |[u, v]: Spot| self.up.restore([u, v, self.up.height(self.bounds.low)]);
        let unit = |way: Point| way / way.length();
        let pairs = self.outline.iter().flat_map(|ring| {
            let edges = ring.windows(2);
            edges.clone().zip(edges.cycle().skip(1))
        });
        let tips = pairs.map(move |(arriving, leaving)| {
            let [before, corner, after] = [arriving[0], arriving[1], leaving[1]].map(point);
            corner + unit(unit(corner - before) + unit(corner - after)) * gap
        });
        tips.filter(|tip| tip.length().is_finite())
    }

    fn edges(&self) -> impl Iterator<Item = [Spot; 2]> {
        self.outline.iter().flat_map(|part| part.windows(2)).map(|edge| [edge[0], edge[1]])
    }

    fn encloses(&self, spot: Spot) -> bool {
        let is_to_the_right = |&[a, b]: &[Spot; 2]| {
            (a[1] > spot[1]) != (b[1] > spot[1]) && (side(a, b, spot) > 0.0) == (b[1] > a[1])
        };
        self.is_filled && self.edges().filter(is_to_the_right).count() % 2 == 1
    }

    /// The share of the way at which a line first meets it, and the normal there.
    fn entry(&self, from: Point, to: Point) -> Option<(f64, Point)> {
        let up = self.up;
        let (start, rise) = (up.height(from), up.height(to - from));
        let [bottom, top] = [self.bounds.low, self.bounds.high].map(|it| up.height(it) - start);
        let (first, last) = match rise {
            0.0 if bottom <= 0.0 && top >= 0.0 => (0.0, 1.0),
            0.0 => return None,
            ..0.0 => ((top / rise).max(0.0), (bottom / rise).min(1.0)),
            _ => ((bottom / rise).max(0.0), (top / rise).min(1.0)),
        };
        if first <= last && self.encloses(spot(up, from + (to - from) * first)) {
            return Some((first, up.by(-rise.signum())));
        }
        let [from, to] = [from, to].map(|end| spot(up, end));
        let meeting = |[a, b]: [Spot; 2]| {
            let share = crossing([from, to], [a, b]).filter(|it| (first..=last).contains(it))?;
            let left = up.restore([a[1] - b[1], b[0] - a[0], 0.0]);
            Some((share, left * ((side(a, b, from) - side(a, b, to)).signum() / left.length())))
        };
        self.edges().filter_map(meeting).reduce(earlier)
    }
}

fn spot(up: Up, point: Point) -> Spot {
    let [across, along, _] = up.upright(point);
    [across, along]
}

/// Twice the area of the triangle, which is positive if `spot` lies left of the line from `a` to `b`.
fn side(a: Spot, b: Spot, spot: Spot) -> f64 {
    (b[0] - a[0]) * (spot[1] - a[1]) - (b[1] - a[1]) * (spot[0] - a[0])
}

/// The share of the way at which a line crosses an edge.
fn crossing([from, to]: [Spot; 2], [a, b]: [Spot; 2]) -> Option<f64> {
    // Two edges judge the corner that they share alike, so no line slips between them.
    let straddles = side(from, to, a) * side(from, to, b) <= 0.0;
    let (before, after) = (side(a, b, from), side(a, b, to));
    Some(before / (before - after)).filter(|share| straddles && (0.0..=1.0).contains(share))
}

fn earlier(a: (f64, Point), b: (f64, Point)) -> (f64, Point) {
    if b.0 < a.0 { b } else { a }
}

/// The obstacles of one version of a world.
#[derive(Clone, Default)]
pub struct Obstacles(BoxIndex<Arc<Obstacle>>);

impl Obstacles {
    pub fn get(&self, slot: Slot) -> &Obstacle {
        self.0.get(slot)
    }

    /// As [`BoxIndex::exchange`].
    pub fn exchange(&mut self, gone: &[Slot], new: Vec<Obstacle>) -> Vec<Slot> {
        self.0.exchange(gone, new.into_iter().map(|it| (it.bounds, Arc::new(it))).collect())
    }

    /// Those whose boxes meet `region`.
    pub fn near(&self, region: Bounds) -> impl Iterator<Item = &Obstacle> {
        self.0.near(region).into_iter().map(|slot| self.get(slot))
    }

    /// Where the line first meets one that stops sight.
    #[inline(always)]
    pub fn raycast(&self, from: Point, to: Point) -> Option<Hit> {
        if self.0.is_empty() { None } else { self.first_hit(from, to) }
    }

    fn first_hit(&self, from: Point, to: Point) -> Option<Hit> {
        let opaque = self.near(Bounds::new(from, to)).filter(|obstacle| obstacle.blocking.sight);
        let (share, normal) = opaque.filter_map(|it| it.entry(from, to)).reduce(earlier)?;
        Some(Hit { point: from + (to - from) * share, normal })
    }

    /// Whether none that stops feet reaches into `space`.
    pub fn is_clear(&self, space: Bounds) -> bool {
        let covers = |it: &Obstacle| it.covers(spot(it.up, space.low), spot(it.up, space.high));
        !self.near(space).any(|obstacle| obstacle.blocking.feet && covers(obstacle))
    }
}
