//! What makes some ground dearer to cross: areas, and influence.

use std::sync::Arc;
use std::task::Poll;

use smallvec::{SmallVec, smallvec};

use super::navmesh::NavMesh;
use crate::error::Result;
use crate::extensions::tactics::world::box_index::BoxIndex;
use crate::extensions::tactics::world::{Budget, Danger, Obstacle, ready};
use crate::geometry::{Bounds, Point, Up};

/// A toll is capped here, so that sums of costs stay exact.
const MAX_TOLL: f64 = 1e6;

/// Cells between the points at which the danger of a leg is found.
const STRIDE: f64 = 4.0;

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

    /// What danger adds to the cost of a unit of distance, at each of some points near each other.
    pub fn of_danger(&self, points: &[Point], budget: Budget<'_>) -> Result<Poll<Vec<f64>>> {
        let mut tolls = vec![0.0; points.len()];
        if let Some(danger) = &self.danger {
            ready!(danger.tolls(points, &mut tolls, budget));
            tolls.iter_mut().for_each(|toll| *toll = toll.min(MAX_TOLL));
        }
        Ok(Poll::Ready(tolls))
    }

    /// The areas that may cover the ground in `region`.
    pub fn areas_near(&self, mesh: &NavMesh, region: Bounds) -> Areas<'_> {
        let (up, leeway) = (mesh.lattice.up, mesh.lattice.leeway());
        let slots = self.areas.near(region.grown(leeway));
        Areas { near: slots.into_iter().map(|slot| &**self.areas.get(slot)).collect(), up, leeway }
    }

    /// What a straight leg costs beyond its length. It cannot pause.
    pub fn along(&self, mesh: &NavMesh, from: Point, to: Point, budget: Budget<'_>) -> Result<f64> {
        let points = mesh.draped(from, to, STRIDE * mesh.lattice.profile.cell);
        let (mut dangers, mut total) = (Vec::with_capacity(points.len()), 0.0);
        for points in points.chunks(BATCH) {
            if let Poll::Ready(tolls) =
                self.of_danger(points, Budget::unlimited(budget.interrupt))?
            {
                dangers.extend(tolls);
            }
        }
        let region = points.iter().fold(Bounds::at(from), |all, &it| all.union(&Bounds::at(it)));
        let areas = self.areas_near(mesh, region);
        for (ends, dangers) in points.windows(2).zip(dangers.windows(2)) {
            total += areas.mean_toll(ends[0], ends[1]) + (dangers[0] + dangers[1]) / 2.0;
        }
        Ok(total * from.distance(to) / (points.len() - 1) as f64)
    }
}

/// The areas in one neighbourhood.
pub struct Areas<'a> {
    pub near: SmallVec<[&'a Area; 4]>,
    up: Up,
    leeway: f64,
}

impl Areas<'_> {
    /// The mean along a short line, cut where it crosses an outline, however thin the area is.
    pub fn mean_toll(&self, from: Point, to: Point) -> f64 {
        let reach = Bounds::new(from, to).grown(self.leeway);
        let areas = || self.near.iter().filter(|area| area.prism.bounds.intersects(&reach));
        if areas().next().is_none() {
            return 0.0;
        }
        let mut cuts: SmallVec<[f64; 8]> = smallvec![0.0, 1.0];
        cuts.extend(areas().flat_map(|area| area.prism.crossings(from, to)));
        cuts.sort_unstable_by(f64::total_cmp);
        let piece = |ends: &[f64]| {
            let middle = from + (to - from) * ((ends[0] + ends[1]) / 2.0);
            let ([x, y, _], feet) =
                (self.up.upright(middle), Bounds::at(middle).grown(self.leeway));
            let covering = areas().filter(|Area { prism, .. }| {
                prism.bounds.intersects(&feet) && prism.covers([x, y], [x, y])
            });
            // Where areas overlap, the dearest counts.
            let cost = covering.map(|area| area.cost).fold(1.0, f64::max);
            (cost - 1.0).min(MAX_TOLL) * (ends[1] - ends[0])
        };
        cuts.windows(2).map(piece).sum()
    }
}

impl NavMesh {
    /// Evenly spaced points of a leg, ends included, at about the height of the ground it crosses.
    fn draped(&self, from: Point, to: Point, spacing: f64) -> Vec<Point> {
        let (up, count) = (self.lattice.up, (from.distance(to) / spacing).ceil().max(1.0));
        let (mut points, mut height) = (vec![from], up.height(from));
        let aside = up.by(1.0).cross(to - from) / (count * 1024.0);
        for stride in 1..count as usize {
            let point = from + (to - from) * (stride as f64 / count);
            let rise_at = |point| {
                let rises = self.floors(self.lattice.spot(point)).map(|(_, floor)| floor - height);
                let rises = rises.filter(|rise| rise.abs() < self.lattice.profile.agent.height);
                Some((point, rises.min_by(|a, b| a.abs().total_cmp(&b.abs()))?))
            };
            // Rounding takes a leg that runs along a wall off the mesh, where it is slow to find.
            let on_mesh = [point, point + aside, point - aside].into_iter().find_map(rise_at);
            let (point, rise) = on_mesh.unwrap_or((point, 0.0));
            height += rise;
            points.push(up.at_height(point, height));
        }
        points.push(to);
        points
    }
}
