//! Finding where on the mesh a point stands.

use super::lattice::Spot;
use super::navmesh::NavMesh;
use super::patch::{Floor, Id, sides};
use crate::geometry::{Bounds, Point};

/// Where a walk starts or ends.
#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub polygon: Id,
    /// Strictly inside the polygon, so that it belongs to no other.
    pub spot: Spot,
    /// The point on the floor.
    pub at: Point,
    /// Where the feet really are. It differs from `at` when they are nearer a wall than the mesh.
    pub feet: Point,
}

impl NavMesh {
    /// The polygons over and under `spot`, each with its rough height there.
    #[inline]
    pub fn floors(&self, spot: Spot) -> impl Iterator<Item = (Id, f64)> {
        let tile = self.lattice.tile_at(spot);
        let around = tile.map_or(&[][..], |tile| self.tiles[tile].patch.around(spot));
        around.iter().filter_map(move |&within| {
            let polygon = Id::new(tile?, within.into());
            (self.least_turn(polygon, spot) >= 0)
                .then(|| (polygon, self.rough_height(polygon, spot)))
        })
    }

    /// Above 0 if `spot` is inside a polygon, and 0 if it is on an edge.
    #[inline(always)]
    pub fn least_turn(&self, polygon: Id, spot: Spot) -> i64 {
        let edges = self.edges(polygon);
        let (mut start, mut least) = (edges[edges.len() - 1].start, i64::MAX);
        for edge in edges {
            (start, least) = (edge.start, least.min(start.turn(edge.start, spot)));
        }
        least
    }

    /// The place on a polygon at `point`, which is inside it or on its outline.
    pub fn place(&self, polygon: Id, point: Point) -> Place {
        let (mut spot, at) = (self.lattice.spot(point), self.on_floor(polygon, point));
        if self.least_turn(polygon, spot) <= 0 {
            spot = self.inwards(polygon, spot);
        }
        Place { polygon, spot, at, feet: at }
    }

    /// A spot strictly inside a polygon, as near `spot` as the lattice allows.
    pub fn inwards(&self, polygon: Id, spot: Spot) -> Spot {
        let starts = self.edges(polygon).iter().map(|edge| edge.start).zip(1..);
        let middle = starts.fold(spot, |mean, (start, n)| mean.towards(start, 1.0 / f64::from(n)));
        let tries = (0..16).rev().map(|halvings| spot.towards(middle, 0.5f64.powi(halvings)));
        tries.into_iter().find(|&spot| self.least_turn(polygon, spot) > 0).unwrap_or(middle)
    }

    /// The place that is at `point`, give or take a step up or down.
    #[inline]
    pub fn standing_at(&self, point: Point) -> Option<Place> {
        let lattice = &self.lattice;
        let (spot, height) = (lattice.spot(point), lattice.up.height(point));
        let (tile, mut least, mut best) = (lattice.tile_at(spot)?, lattice.leeway(), None);
        for &within in self.tiles[tile].patch.around(spot) {
            let polygon = Id::new(tile, within.into());
            let turn = self.least_turn(polygon, spot);
            if turn >= 0
                && let gap = (self.rough_height(polygon, spot) - height).abs()
                && gap <= least
            {
                (least, best) = (gap, Some((polygon, turn)));
            }
        }
        let (polygon, turn) = best?;
        // Where the mesh knows its floor no better, a point that is so near is taken at its word.
        let is_on_floor =
            least <= 2.0 * lattice.layer && matches!(self.polygon(polygon).floor, Floor::Uneven(_));
        let at = if is_on_floor { point } else { self.on_floor(polygon, point) };
        let spot = if turn == 0 { self.inwards(polygon, spot) } else { spot };
        Some(Place { polygon, spot, at, feet: at })
    }

    /// The level's surface straight below `point`, or just above it.
    pub fn landing(&self, point: Point) -> Option<Point> {
        let (lattice, bounds) = (&self.lattice, self.level.bounds);
        let (top, bottom) = (lattice.up.height(bounds.high), lattice.up.height(bounds.low));
        let from = lattice.up.height(point).min(top) + lattice.leeway();
        let [from, to] = [from, from.min(bottom) - 1.0].map(|h| lattice.up.at_height(point, h));
        Some(lattice.up.at_height(point, lattice.up.height(self.level.raycast(from, to)?.point)))
    }

    /// The place from which someone at `point` walks. They may be in the air, or against a wall.
    #[inline]
    pub fn locate(&self, point: Point) -> Option<Place> {
        self.standing_at(point).or_else(|| self.locate_off_mesh(point))
    }

    fn locate_off_mesh(&self, point: Point) -> Option<Place> {
        let (lattice, feet) = (&self.lattice, self.landing(point)?);
        if let Some(place) = self.standing_at(feet) {
            return Some(place);
        }
        let knees =
            |feet: Point| lattice.up.at_height(feet, lattice.up.height(feet) + lattice.leeway());
        // The corner of a room is farther from the mesh than its walls are.
        let reach = lattice.rim() * 1.5;
        let place = self.nearest(feet, reach, &|_, at| {
            let rise = (lattice.up.height(at) - lattice.up.height(feet)).abs();
            let is_free = |eighths: u8| {
                let on_the_way = knees(feet + (at - feet) * (f64::from(eighths) / 8.0));
                self.obstacles.is_clear(Bounds::at(on_the_way).grown(at.distance(feet) / 1e3))
            };
            let climbs =
                lattice.leeway().max(at.distance(feet) * lattice.profile.slope.to_radians().sin());
            rise <= climbs && !self.level.blocks(knees(feet), knees(at)) && (0..8).all(is_free)
        })?;
        Some(Place { feet, ..place })
    }

    /// The place nearest to `point` within `radius`, of those that are wanted.
    pub fn nearest(
        &self,
        point: Point,
        radius: f64,
        wanted: &dyn Fn(Id, Point) -> bool,
    ) -> Option<Place> {
        let (lattice, spot) = (&self.lattice, self.lattice.spot(point));
        let whole = self.level.bounds.grown(lattice.rim());
        let farthest = point.distance(whole.centre()) + whole.low.distance(whole.high);
        let mut reach = radius.min(lattice.rim() * 4.0 + whole.distance(&Bounds::at(point)));
        loop {
            let (mut least, mut best) = (reach, None);
            for tile in lattice.tiles_under(Bounds::at(point).grown(reach)) {
                for (within, outline) in self.tiles[tile].patch.polygons.iter().enumerate() {
                    if spot.distance(spot.max(outline.low).min(outline.high)) > lattice.spots(least)
                    {
                        continue;
                    }
                    let polygon = Id::new(tile, within);
                    let closest = self.closest(polygon, spot);
                    let at = lattice.point(closest, self.rough_height(polygon, closest));
                    if at.distance(point) <= least && wanted(polygon, at) {
                        (least, best) = (at.distance(point), Some((polygon, at)));
                    }
                }
            }
            if best.is_some() || reach >= radius.min(farthest) {
                return best.map(|(polygon, at)| self.place(polygon, at));
            }
            reach = radius.min(reach * 4.0);
        }
    }

    /// The spot inside a polygon that is closest to `spot`, seen from above.
    fn closest(&self, polygon: Id, spot: Spot) -> Spot {
        if self.least_turn(polygon, spot) > 0 {
            return spot;
        }
        let on_edges = sides(self.edges(polygon)).map(|(edge, end)| {
            let share = edge.start.dot(end, spot) as f64 / edge.start.dot(end, end) as f64;
            edge.start.towards(end, share.clamp(0.0, 1.0))
        });
        self.inwards(polygon, on_edges.min_by_key(|&near| spot.dot(near, near)).unwrap_or(spot))
    }
}
