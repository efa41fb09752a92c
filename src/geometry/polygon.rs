//! Flat polygons, with holes and in several parts.

use std::sync::Arc;

use geo::indexed::IntervalTreeMultiPolygon;
use geo::{Coord, Intersects};

use super::edges::Edges;
use super::plane::{Plane, area_of, fan};
use super::prepared::Prepared;
use super::raster::Raster;
use super::segment::Segment;
use super::{Bounds, Line, Point, validity};
use crate::error::{Error, Result};
use crate::interrupt;

/// A corner may lie this share of the polygon's size off its plane, as 32-bit sources leave them.
const FLATNESS: f64 = 1e-6;

/// Making a raster costs about as much as testing this many points without one.
const POINTS_PER_RASTER: u32 = 64;

/// An outer ring of corners, and then the rings of its holes.
pub type Part = Vec<Vec<Point>>;

/// A flat polygon in any plane: the language's `polygon([point, …])`.
///
/// It may be concave, have holes and come in several parts, which makes it what a GIS calls a
/// multi-polygon. Its edges count as inside, those of its holes too.
#[derive(Clone, Debug, PartialEq)]
pub struct Polygon {
    parts: Arc<[Part]>,
    bounds: Bounds,
    pub(super) plane: Plane,
    /// How far from the plane a corner may be.
    thickness: f64,
    centre: Prepared<Point>,
    edges: Prepared<Edges>,
    interior: Prepared<IntervalTreeMultiPolygon<f64>>,
    raster: Prepared<Raster>,
}

impl Polygon {
    /// The polygon with these corners, in either winding. Repeating the first at the end is fine.
    ///
    /// # Errors
    ///
    /// Fails unless there are 3 to 5 million finite corners in one plane that enclose some area,
    /// and no two edges cross.
    pub fn new(vertices: Vec<Point>) -> Result<Self> {
        Self::from_parts(vec![vec![vertices]])
    }

    /// The polygon of these parts. Each is an outer ring of corners, and then one for each hole.
    ///
    /// # Errors
    ///
    /// Fails as [`Self::new`] does for any ring, if a hole reaches outside its part, or if two
    /// holes or two parts overlap. They may touch.
    pub fn from_parts(parts: Vec<Vec<Vec<Point>>>) -> Result<Self> {
        let polygon = Self::trusted(parts)?;
        let checked = polygon.check_edges();
        interrupt::check().and(checked).map(|()| polygon)
    }

    /// As [`Self::from_parts`] for a polygon that was made once already, so that how its edges lie
    /// to each other is not checked again.
    pub(crate) fn trusted(mut parts: Vec<Part>) -> Result<Self> {
        validity::drop_repeated_corners(&mut parts);
        let (bounds, plane) = validity::extent(&parts)?;
        Ok(Self::assemble(parts, bounds, plane))
    }

    /// Makes what it can of a polygon from a file, and gives the first fault that it let pass.
    /// Rings without area are left out. Where edges cross, all that they wind round is inside.
    pub(crate) fn lenient(mut parts: Vec<Part>) -> Result<(Self, Option<Error>)> {
        let dropped = validity::drop_empty_rings(&mut parts)?;
        let polygon = Self::trusted(parts)?;
        let fault = dropped.or_else(|| polygon.check_edges().err());
        interrupt::check().map(|()| (polygon, fault))
    }

    pub(super) fn assemble(parts: Vec<Part>, bounds: Bounds, plane: Plane) -> Self {
        let (centre, edges, interior, raster) = Default::default();
        Self {
            parts: parts.into(),
            bounds,
            plane,
            thickness: thickness(&bounds),
            centre,
            edges,
            interior,
            raster,
        }
    }

    /// The corners of the first part's outer ring, in the order given.
    pub fn vertices(&self) -> &[Point] {
        &self.parts[0][0]
    }

    /// Each part's outer ring and then its holes. No ring repeats its first corner at the end.
    pub fn parts(&self) -> &[Vec<Vec<Point>>] {
        &self.parts
    }

    /// The smallest box around the polygon.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    pub(crate) fn rings(&self) -> impl Iterator<Item = &Vec<Point>> {
        self.parts.iter().flatten()
    }

    /// Whether it has one part and no hole.
    pub(crate) fn is_one_ring(&self) -> bool {
        self.rings().nth(1).is_none()
    }

    pub(crate) fn area(&self) -> f64 {
        self.signed_rings().map(|(ring, sign)| sign * self.plane.signed_area(ring)).sum()
    }

    /// All its rings, closed, as one line.
    pub(crate) fn boundary(&self) -> Result<Line> {
        Line::from_parts(self.rings().map(|ring| [ring, &ring[..1]].concat()).collect())
    }

    /// The centre of area.
    pub(super) fn centre(&self) -> Point {
        *self.centre.get_or(|| {
            let (origin, mut moment, mut total) = (self.vertices()[0], Point::default(), 0.0);
            for (ring, sign) in self.signed_rings() {
                for (a, b) in fan(ring) {
                    let area = sign * area_of((a, b)).dot(self.plane.normal);
                    moment = moment + ((a + b) / 3.0 + (ring[0] - origin)) * area;
                    total += area;
                }
            }
            self.bounds.clamp(if total == 0.0 {
                self.bounds.centre()
            } else {
                origin + moment / total
            })
        })
    }

    pub(super) fn edges(&self) -> &Edges {
        self.edges.get_or(|| Edges::new(self.rings().map(|ring| Segment::around(ring))))
    }

    /// Whether the foot of `point` on the plane is inside, or exactly on an edge.
    #[inline]
    pub(super) fn encloses(&self, point: Point) -> bool {
        // Asking the box first often spares the preparing.
        self.bounds.grown(self.thickness).contains(&Bounds::at(self.plane.foot(point)))
            && self.interior().intersects(&self.plane.flatten(point))
    }

    /// Whether `point` is within `radius` of it, if its raster can tell.
    #[inline(always)]
    pub(super) fn plainly_reaches(&self, point: Point, radius: f64) -> Option<bool> {
        let raster = self.raster.get_after(POINTS_PER_RASTER, || self.draw_raster())?;
        let is_inside = raster.is_inside(self.plane.flatten(point))?;
        // Which side a point is on cannot be predicted, so there is no branch on it.
        let is_near = self.plane.height(point).abs() <= radius;
        let is_settled = std::hint::select_unpredictable(is_inside, is_near, radius <= 0.0);
        is_settled.then_some(is_inside)
    }

    fn draw_raster(&self) -> Raster {
        let flatten = |ring: &Vec<Point>| ring.iter().map(|at| self.plane.flatten(*at)).collect();
        let rings: Vec<Vec<Coord>> = self.rings().map(flatten).collect();
        Raster::new(&rings, 4.0 * self.bounds.slack(), |at| self.interior().intersects(&at))
    }

    /// The point of the polygon straight below or above `point`, if there is one.
    pub(super) fn point_under(&self, point: Point) -> Option<Point> {
        self.encloses(point).then(|| self.plane.foot(point))
    }

    /// How far `point` is from the polygon if it lies over it, and otherwise infinity.
    #[inline]
    pub(super) fn height_over(&self, point: Point) -> f64 {
        if self.encloses(point) { self.plane.height(point).abs() } else { f64::INFINITY }
    }

    /// The distance to `segment` if the polygon's nearest point is on none of its edges. Otherwise
    /// it may be any greater number.
    pub(super) fn clearance(&self, segment: Segment) -> f64 {
        let (from, to) = (self.plane.height(segment.from), self.plane.height(segment.to));
        if from * to < 0.0 && self.encloses(segment.at(from / (from - to))) {
            return 0.0;
        }
        self.height_over(segment.from).min(self.height_over(segment.to))
    }

    /// Points just to the left and the right of its edges within `region`, from between each two
    /// places where `others` meet them. Every patch that those edges bound holds one of the points.
    pub(super) fn beside_edges(
        &self,
        region: Bounds,
        others: &Edges,
        slack: f64,
    ) -> impl Iterator<Item = [Point; 2]> {
        // Well past what rounding can do, and still well short of the piece's length.
        let (step, shortest) = (8.0 * slack, 128.0 * slack);
        let edges = self.edges().matching(|edge| edge.intersects(&region));
        let pieces = interrupt::until_raised(edges).flat_map(move |edge| others.cut(edge, slack));
        pieces.filter(move |piece| piece.length() > shortest).map(move |piece| {
            let aside = self.plane.normal.cross(piece.to - piece.from) * (step / piece.length());
            [piece.at(0.5) + aside, piece.at(0.5) - aside]
        })
    }

    /// Each ring, and the sign that makes its area positive, or negative if it is a hole.
    fn signed_rings(&self) -> impl Iterator<Item = (&Vec<Point>, f64)> {
        self.parts.iter().flat_map(|part| part.iter().enumerate()).map(|(place, ring)| {
            let is_clockwise = self.plane.signed_area(ring) < 0.0;
            (ring, if is_clockwise == (place == 0) { -1.0 } else { 1.0 })
        })
    }

    /// geo counts windings over all rings alike, so each hole must run against the outer rings.
    fn interior(&self) -> &IntervalTreeMultiPolygon<f64> {
        self.interior.get_or(|| {
            let rings = self.signed_rings().map(|(ring, sign)| {
                let mut corners: Vec<_> = ring.iter().map(|at| self.plane.flatten(*at)).collect();
                if sign < 0.0 {
                    corners.reverse();
                }
                geo::Polygon::new(corners.into(), Vec::new())
            });
            IntervalTreeMultiPolygon::new(&rings.collect())
        })
    }
}

/// How far from its plane the corners of a polygon with these bounds may be.
pub fn thickness(bounds: &Bounds) -> f64 {
    FLATNESS * bounds.diagonal() + bounds.slack()
}
