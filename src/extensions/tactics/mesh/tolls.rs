//! What makes some ground dearer to cross: areas, and influence.

use std::sync::Arc;
use std::task::Poll;

use super::navmesh::NavMesh;
use crate::error::Result;
use crate::extensions::tactics::world::box_index::BoxIndex;
use crate::extensions::tactics::world::{Budget, Danger, Obstacle, ready};
use crate::geometry::{Bounds, Point};

/// A toll is capped here, so that sums of costs stay exact.
const MAX_TOLL: f64 = 1e6;

/// Cells between the points at which a leg is priced.
const STRIDE: f64 = 2.0;

/// Points that lie near enough to each other to be priced in one batch.
const BATCH: usize = 32;

/// Ground on which a unit of distance costs more than 1.
#[derive(Clone)]
pub struct Area {
    pub prism: Obstacle,
    pub cost: f64,
}

#[derive(Clone)]
pub struct Tolls {
    pub areas: Arc<BoxIndex<Arc<Area>>>,
    pub danger: Option<Danger>,
}

impl Tolls {
    pub fn are_none(&self) -> bool {
        self.areas.is_empty() && self.danger.as_ref().is_none_or(|danger| danger.weight == 0.0)
    }

    /// What is added to the cost of a unit of distance at each of some points near each other.
    pub fn at(
        &self,
        mesh: &NavMesh,
        points: &[Point],
        budget: Budget<'_>,
    ) -> Result<Poll<Vec<f64>>> {
        let mut tolls = vec![0.0; points.len()];
        ready!(self.of_danger(points, &mut tolls, budget));
        tolls.iter_mut().zip(points).for_each(|(toll, &point)| *toll += self.of_areas(mesh, point));
        Ok(Poll::Ready(tolls))
    }

    fn of_danger(
        &self,
        points: &[Point],
        tolls: &mut [f64],
        budget: Budget<'_>,
    ) -> Result<Poll<()>> {
        if let Some(danger) = &self.danger {
            ready!(danger.tolls(points, tolls, budget));
            tolls.iter_mut().for_each(|toll| *toll = toll.min(MAX_TOLL));
        }
        Ok(Poll::Ready(()))
    }

    /// Where areas overlap, the dearest counts.
    fn of_areas(&self, mesh: &NavMesh, point: Point) -> f64 {
        if self.areas.is_empty() {
            return 0.0;
        }
        let (leeway, [x, y, _]) =
            (mesh.lattice.up.by(mesh.lattice.leeway()), mesh.lattice.up.upright(point));
        let near = self.areas.near(Bounds::new(point - leeway, point + leeway));
        let areas = near.into_iter().map(|slot| self.areas.get(slot));
        let costs = areas.filter(|area| area.prism.covers([x, y], [x, y])).map(|area| area.cost);
        (costs.fold(1.0, f64::max) - 1.0).min(MAX_TOLL)
    }

    /// What a straight leg costs beyond its length. It cannot pause.
    pub fn along(&self, mesh: &NavMesh, from: Point, to: Point, budget: Budget<'_>) -> Result<f64> {
        let points = mesh.draped(from, to, STRIDE * mesh.lattice.profile.cell);
        let mut dangers = vec![0.0; points.len()];
        for (points, tolls) in points.chunks(BATCH).zip(dangers.chunks_mut(BATCH)) {
            while self.of_danger(points, tolls, Budget::unlimited(budget.interrupt))?.is_pending() {
            }
        }
        let (mut total, mut before) = (0.0, self.of_areas(mesh, from));
        for (ends, dangers) in points.windows(2).zip(dangers.windows(2)) {
            let after = self.of_areas(mesh, ends[1]);
            // An area's edge is sharp, so find where it lies.
            let (mut share, mut doubt) = (0.5, 0.25);
            while before != after && doubt > 1e-4 {
                let is_before =
                    self.of_areas(mesh, ends[0] + (ends[1] - ends[0]) * share) == before;
                (share, doubt) =
                    (if is_before { share + doubt } else { share - doubt }, doubt / 2.0);
            }
            total += before * share + after * (1.0 - share) + (dangers[0] + dangers[1]) / 2.0;
            before = after;
        }
        Ok(total * from.distance(to) / (points.len() - 1) as f64)
    }
}

impl NavMesh {
    /// Evenly spaced points of a leg, ends included, at about the height of the ground it crosses.
    fn draped(&self, from: Point, to: Point, spacing: f64) -> Vec<Point> {
        let (up, count) = (self.lattice.up, (from.distance(to) / spacing).ceil().max(1.0));
        let (mut points, mut height) = (vec![from], up.height(from));
        for stride in 1..count as usize {
            let point = from + (to - from) * (stride as f64 / count);
            let floors = self.floors(self.lattice.spot(point)).map(|(_, floor)| floor - height);
            let rise = floors.min_by(|a, b| a.abs().total_cmp(&b.abs()));
            height +=
                rise.filter(|rise| rise.abs() < self.lattice.profile.agent.height).unwrap_or(0.0);
            points.push(up.at_height(point, height));
        }
        points.push(to);
        points
    }
}
