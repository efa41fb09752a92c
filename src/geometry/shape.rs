//! Points, boxes and flat polygons as one type, with distances between them.

use super::{Bounds, Point};
use crate::error::{Result, error};

/// Checking that no two edges cross takes every pair; this many corners check in milliseconds.
const MAX_VERTICES: usize = 4096;

/// A gap this small a share of the coordinates is rounding error: some tens of ulps.
const ROUNDING: f64 = 1e-14;

/// A corner may lie this share of the polygon's size off its plane, as 32-bit sources leave them.
const FLATNESS: f64 = 1e-6;

/// A flat polygon in any plane: the language's `polygon([point, …])`.
///
/// It may be concave, but its outline does not cross itself. Its edges count as inside.
#[derive(Clone, Debug, PartialEq)]
pub struct Polygon {
    vertices: Vec<Point>,
    bounds: Bounds,
    /// Of length 1.
    normal: Point,
}

impl Polygon {
    /// The polygon with these corners, in either winding. Repeating the first at the end is fine.
    ///
    /// # Errors
    ///
    /// Fails unless there are 3 to 4,096 finite corners in one plane that enclose some area, and
    /// no two edges cross.
    pub fn new(mut vertices: Vec<Point>) -> Result<Self> {
        if vertices.iter().flat_map(|vertex| vertex.to_array()).any(|c| !c.is_finite()) {
            return Err(error!(Invalid, "a polygon's corner is NaN or infinite"));
        }
        vertices.dedup();
        if vertices.len() > 1 && vertices.first() == vertices.last() {
            vertices.pop();
        }
        let count = vertices.len();
        if count < 3 {
            return Err(error!(Invalid, "a polygon needs 3 different corners, but has {count}"));
        }
        if count > MAX_VERTICES {
            return Err(error!(Limit, "a polygon has at most {MAX_VERTICES} corners, not {count}"));
        }
        let origin = vertices[0];
        let bounds = vertices.iter().fold(Bounds::at(origin), |all, &v| all.union(&Bounds::at(v)));
        let across = fan(&vertices)
            .map(|(_, area)| area)
            .fold(Point::default(), |a, b| if b.length() > a.length() { b } else { a });
        if !across.length().is_normal() {
            return Err(error!(
                Invalid,
                "a polygon's corners enclose no area that can be measured"
            ));
        }
        let polygon = Self { vertices, bounds, normal: across / across.length() };
        let allowed = FLATNESS * bounds.low.distance(bounds.high) + polygon.slack();
        if let Some(stray) =
            polygon.vertices.iter().position(|&v| polygon.height(v).abs() > allowed)
        {
            let corner = stray + 1;
            return Err(error!(
                Invalid,
                "a polygon must be flat, but corner {corner} is off its plane"
            ));
        }
        if let Some((a, b)) = polygon.crossing_edges() {
            return Err(error!(Invalid, "edges {} and {} of a polygon cross", a + 1, b + 1));
        }
        Ok(polygon)
    }

    /// The corners, in the order given.
    pub fn vertices(&self) -> &[Point] {
        &self.vertices
    }

    /// The smallest box around the polygon.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    pub(crate) fn area(&self) -> f64 {
        fan(&self.vertices).map(|(_, area)| area.dot(self.normal)).sum::<f64>().abs()
    }

    /// The centre of area.
    fn centre(&self) -> Point {
        let (mut moment, mut total) = (Point::default(), 0.0);
        for (centre, area) in fan(&self.vertices) {
            moment = moment + centre * area.dot(self.normal);
            total += area.dot(self.normal);
        }
        if total == 0.0 { self.bounds.centre() } else { self.vertices[0] + moment / total }
    }

    fn edges(&self) -> impl Iterator<Item = Segment> {
        let next = self.vertices.iter().cycle().skip(1);
        self.vertices.iter().zip(next).map(|(&from, &to)| Segment { from, to })
    }

    /// The largest gap that rounding alone can open near this polygon.
    fn slack(&self) -> f64 {
        ROUNDING * self.bounds.low.zip(self.bounds.high, |a, b| a.abs().max(b.abs())).length()
    }

    /// How far `point` lies above the polygon's plane.
    fn height(&self, point: Point) -> f64 {
        (point - self.vertices[0]).dot(self.normal)
    }

    /// Positive if `point` lies to the left of `edge`, seen from above the plane.
    fn side(&self, edge: Segment, point: Point) -> f64 {
        (edge.to - edge.from).cross(point - edge.from).dot(self.normal)
    }

    fn crossing_edges(&self) -> Option<(usize, usize)> {
        let edges: Vec<_> = self.edges().map(|e| (e, Bounds::new(e.from, e.to))).collect();
        let straddles = |a: Segment, b: Segment| {
            let margin = self.slack() * a.from.distance(a.to);
            let (from, to) = (self.side(a, b.from), self.side(a, b.to));
            from.min(to) < -margin && from.max(to) > margin
        };
        edges.iter().enumerate().find_map(|(i, &(a, around))| {
            let crosses = |&(b, other): &(Segment, Bounds)| {
                around.distance(&other) <= self.slack() && straddles(a, b) && straddles(b, a)
            };
            edges[i + 1..].iter().position(crosses).map(|j| (i, i + 1 + j))
        })
    }

    /// Whether the foot of `point` on the plane is inside, by counting the edges beside it.
    fn encloses(&self, point: Point) -> bool {
        let [x, y, z] = self.normal.map(f64::abs).to_array();
        let (u, v) = if z >= x.max(y) {
            (0, 1)
        } else if y >= x {
            (0, 2)
        } else {
            (1, 2)
        };
        let foot = point - self.normal * self.height(point);
        let beside = |edge: &Segment| {
            let (a, b) = ((edge.from - foot).to_array(), (edge.to - foot).to_array());
            (a[v] > 0.0) != (b[v] > 0.0) && (a[u] * b[v] > b[u] * a[v]) == (b[v] > 0.0)
        };
        self.edges().filter(beside).count() % 2 == 1
    }

    fn distance_to_point(&self, point: Point) -> f64 {
        if self.encloses(point) {
            return self.height(point).abs();
        }
        least(self.edges().map(|edge| edge.distance_to_point(point)))
    }

    fn distance_to_segment(&self, segment: Segment) -> f64 {
        let (from, to) = (self.height(segment.from), self.height(segment.to));
        if from * to < 0.0 && self.encloses(segment.at(from / (from - to))) {
            return 0.0;
        }
        let ends = [segment.from, segment.to].map(|end| self.distance_to_point(end));
        least(self.edges().map(|edge| edge.distance_between_middles(segment)).chain(ends))
    }

    /// Of any two nearest points, one lies on an edge of the polygon or of the other shape.
    fn distance(&self, other: Shape<'_>) -> f64 {
        let gap = match other {
            Shape::Point(point) => self.distance_to_point(point),
            Shape::Polygon(other) => least(
                (other.edges().map(|edge| self.distance_to_segment(edge)))
                    .chain(self.edges().map(|edge| other.distance_to_segment(edge))),
            ),
            Shape::Box(bounds) if self.edges().any(|edge| edge.meets(&bounds)) => 0.0,
            Shape::Box(bounds) => least(
                (box_edges(bounds).map(|edge| self.distance_to_segment(edge)))
                    .chain(self.vertices.iter().map(|&v| bounds.distance(&Bounds::at(v)))),
            ),
        };
        // An index prunes by the distance between boxes, so rounding must never undercut that.
        let floor = self.bounds.distance(&other.bounds());
        if gap <= self.slack() { floor } else { gap.max(floor) }
    }

    /// Cuts `segment` wherever it meets the outline; each piece is then all inside or all outside.
    fn covers(&self, segment: Segment) -> bool {
        let mut cuts = vec![0.0, 1.0];
        for edge in self.edges() {
            let (from, to) = (self.side(edge, segment.from), self.side(edge, segment.to));
            cuts.extend((from * to < 0.0).then(|| from / (from - to)));
            cuts.push(segment.nearest(edge.from));
        }
        cuts.sort_by(f64::total_cmp);
        cuts.dedup();
        let middles = cuts.windows(2).map(|pair| segment.at(pair[0].midpoint(pair[1])));
        middles.chain([segment.from, segment.to]).all(|p| self.distance_to_point(p) <= self.slack())
    }
}

/// Any value that can be a row's geometry.
#[derive(Clone, Copy, Debug)]
pub enum Shape<'a> {
    Point(Point),
    Box(Bounds),
    Polygon(&'a Polygon),
}

impl Shape<'_> {
    pub fn bounds(self) -> Bounds {
        match self {
            Self::Point(point) => Bounds::at(point),
            Self::Box(bounds) => bounds,
            Self::Polygon(polygon) => polygon.bounds,
        }
    }

    pub fn centre(self) -> Point {
        match self {
            Self::Point(point) => point,
            Self::Box(bounds) => bounds.centre(),
            Self::Polygon(polygon) => polygon.centre(),
        }
    }

    /// The distance between nearest points; never less than that between the bounding boxes.
    pub fn distance(self, other: Shape<'_>) -> f64 {
        match (self, other) {
            (Self::Point(a), Shape::Point(b)) => a.distance(b),
            (Self::Polygon(polygon), _) => polygon.distance(other),
            (_, Shape::Polygon(polygon)) => polygon.distance(self),
            _ => self.bounds().distance(&other.bounds()),
        }
    }

    /// Whether the two share a point.
    pub fn intersects(self, other: Shape<'_>) -> bool {
        self.bounds().intersects(&other.bounds()) && self.distance(other) == 0.0
    }

    /// Whether every point of `other` lies in this shape or on its edge.
    pub fn contains(self, other: Shape<'_>) -> bool {
        self.bounds().contains(&other.bounds())
            && match (self, other) {
                (Self::Polygon(_), Shape::Point(_)) => self.distance(other) == 0.0,
                (Self::Polygon(a), Shape::Box(b)) => box_edges(b).all(|edge| a.covers(edge)),
                (Self::Polygon(a), Shape::Polygon(b)) => b.edges().all(|edge| a.covers(edge)),
                _ => true,
            }
    }
}

#[derive(Clone, Copy)]
struct Segment {
    from: Point,
    to: Point,
}

impl Segment {
    fn at(self, share: f64) -> Point {
        self.from + (self.to - self.from) * share
    }

    /// The share of the way along at which the segment comes nearest to `point`.
    fn nearest(self, point: Point) -> f64 {
        let along = self.to - self.from;
        let share = (point - self.from).dot(along) / along.dot(along);
        if share.is_nan() { 0.0 } else { share.clamp(0.0, 1.0) }
    }

    fn distance_to_point(self, point: Point) -> f64 {
        self.at(self.nearest(point)).distance(point)
    }

    /// The distance to `other` where their lines come nearest, held to this segment's extent.
    /// It is the true distance unless an end of `other` is nearer.
    fn distance_between_middles(self, other: Self) -> f64 {
        let (a, b) = (self.to - self.from, other.to - other.from);
        let across = a.cross(b);
        let share = (other.from - self.from).cross(b).dot(across) / across.dot(across);
        let share = if share.is_nan() { 0.0 } else { share.clamp(0.0, 1.0) };
        least([self.from, self.at(share), self.to].map(|point| other.distance_to_point(point)))
    }

    /// Clips the segment to each pair of the box's faces in turn.
    fn meets(self, bounds: &Bounds) -> bool {
        let (low, high) =
            ((bounds.low - self.from).to_array(), (bounds.high - self.from).to_array());
        let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
        for (axis, step) in (self.to - self.from).to_array().into_iter().enumerate() {
            if step != 0.0 {
                let (a, b) = (low[axis] / step, high[axis] / step);
                (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
            } else if low[axis] > 0.0 || high[axis] < 0.0 {
                return false;
            }
        }
        enter <= leave
    }
}

/// The triangles from the first corner to each edge: their centres, relative to that corner, and
/// their areas as vectors.
fn fan(vertices: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    vertices[1..].windows(2).map(|edge| {
        let (a, b) = (edge[0] - vertices[0], edge[1] - vertices[0]);
        ((a + b) / 3.0, a.cross(b) / 2.0)
    })
}

fn box_edges(bounds: Bounds) -> impl Iterator<Item = Segment> {
    let ends = [bounds.low, bounds.high];
    let corner =
        move |bits: usize| Point::new(ends[bits & 1].x, ends[bits >> 1 & 1].y, ends[bits >> 2].z);
    (0..8).flat_map(move |from| {
        let axes = [1, 2, 4].into_iter().filter(move |axis| from & axis == 0);
        axes.map(move |axis| Segment { from: corner(from), to: corner(from | axis) })
    })
}

fn least(distances: impl IntoIterator<Item = f64>) -> f64 {
    distances.into_iter().fold(f64::INFINITY, f64::min)
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    /// Samples along each side of a triangle or a box; the spacing bounds the oracle's error.
    const STEPS: usize = 12;

    fn anywhere(rng: &mut ChaCha8Rng, flat: bool) -> Point {
        let [x, y, z] = rng.random::<[f64; 3]>().map(|share| 4.0 * share);
        Point::new(x, y, if flat { 0.0 } else { z })
    }

    /// Points that fill the shape, and how far any point of it may be from the nearest of them.
    fn samples(shape: Shape<'_>) -> (Vec<Point>, f64) {
        let shares = || (0..=STEPS).map(|step| step as f64 / STEPS as f64);
        let pairs = shares().flat_map(|a| shares().map(move |b| (a, b)));
        let Bounds { low, high } = shape.bounds();
        let points = match shape {
            Shape::Point(point) => vec![point],
            Shape::Box(_) => pairs
                .flat_map(|(a, b)| shares().map(move |c| Point::new(a, b, c)))
                .map(|share| low + (high - low).zip(share, |extent, share| extent * share))
                .collect(),
            Shape::Polygon(Polygon { vertices: v, .. }) => {
                pairs.map(|(a, b)| v[0] + (v[1] - v[0] + (v[2] - v[1]) * b) * a).collect()
            }
        };
        (points, low.distance(high) / STEPS as f64)
    }

    #[test]
    fn a_polygons_distance_is_that_of_the_nearest_sampled_points() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for round in 0..150 {
            let mut corners = || [(); 3].map(|()| anywhere(&mut rng, round % 2 == 0));
            let (first, [a, b, c]) = (Polygon::new(corners().into()).unwrap(), corners());
            let second = Polygon::new(vec![a, b, c]).unwrap();
            let other = [Shape::Point(a), Shape::Box(Bounds::new(a, b)), Shape::Polygon(&second)]
                [round % 3];
            let ((ours, our_gap), (theirs, their_gap)) =
                (samples(Shape::Polygon(&first)), samples(other));
            let sampled = least(ours.iter().flat_map(|p| theirs.iter().map(|q| p.distance(*q))));
            let exact = other.distance(Shape::Polygon(&first));
            assert!(
                exact <= sampled + 1e-9 && sampled <= exact + our_gap + their_gap,
                "round {round}"
            );
            assert!(
                ours.iter()
                    .all(|&point| Shape::Polygon(&first).distance(Shape::Point(point)) < 1e-9)
            );
        }
    }
}
