//! A graph of places spread evenly over the mesh, for walks that may bend anywhere.
//!
//! A polygon is sampled when a search first comes to it: inside, along its edges and at the corners
//! of areas. Samples are joined to those near them in the same polygon, and to their twins across an
//! edge or a link.

use std::ops::Range;
use std::sync::Arc;
use std::task::Poll;

use rustc_hash::FxHashMap;

use super::lattice::{CELL, Cost, Spot};
use super::locate::Place;
use super::navmesh::NavMesh;
use super::patch::{Id, sides};
use super::search::{Aim, Graph, Step, Ways};
use super::tolls::Tolls;
use crate::error::Result;
use crate::extensions::tactics::world::{Budget, ready};
use crate::geometry::{Bounds, Point};

const SPACING: i32 = 5 * CELL;

/// The square of the longest step: a knight's move, which gives sixteen directions.
const REACH: i64 = 5 * (SPACING as i64).pow(2);

/// Corners of areas that are sampled in one polygon. So many lie closer than other samples do.
const MAX_TIPS: usize = 128;

#[derive(Clone, Copy)]
pub struct Sample {
    pub polygon: Id,
    pub spot: Spot,
    pub at: Point,
    /// That of danger.
    toll: f64,
    /// The polygon across the edge that it lies on, if any.
    beyond: Id,
    /// The link's end that it stands for, if any.
    pub end: Id,
}

/// Samples are numbered as they are made.
pub struct Samples {
    pub mesh: Arc<NavMesh>,
    pub tolls: Tolls,
    pub all: Vec<Sample>,
    by_polygon: FxHashMap<Id, Range<usize>>,
    steps: Vec<Step>,
}

impl Samples {
    pub fn new(mesh: Arc<NavMesh>, tolls: Tolls) -> Self {
        Self { mesh, tolls, all: Vec::new(), by_polygon: FxHashMap::default(), steps: Vec::new() }
    }

    /// The steps between a place and the samples round it.
    pub fn steps_from(&mut self, place: &Place, budget: Budget<'_>) -> Result<Poll<Vec<Step>>> {
        let toll = ready!(self.tolls.of_danger(&[place.at], budget))[0];
        let (Place { polygon, spot, at, .. }, none) = (*place, Id::NONE);
        let others = ready!(self.of(polygon, budget));
        self.join(&Sample { polygon, spot, at, toll, beyond: none, end: none }, others);
        Ok(Poll::Ready(std::mem::take(&mut self.steps)))
    }

    fn join(&mut self, from: &Sample, others: Range<usize>) {
        let lattice = &self.mesh.lattice;
        let around =
            Bounds::at(from.at).grown(3.0 * f64::from(SPACING / CELL) * lattice.profile.cell);
        let areas = self.tolls.areas_near(&self.mesh, around);
        self.steps.clear();
        for other in others {
            let Sample { spot, at, toll, .. } = self.all[other];
            if from.spot.dot(spot, spot) <= REACH {
                let toll = (from.toll + toll) / 2.0 + areas.mean_toll(from.at, at);
                let cost = lattice.cost(from.at.distance(at) * (1.0 + toll));
                self.steps.push(Step { to: Id(other as u32), cost, ways: Ways::BOTH });
            }
        }
    }

    fn of(&mut self, polygon: Id, budget: Budget<'_>) -> Result<Poll<Range<usize>>> {
        if let Some(known) = self.by_polygon.get(&polygon) {
            return Ok(Poll::Ready(known.clone()));
        }
        let (mesh, none) = (&*self.mesh, Id::NONE);
        let sample = |spot, beyond| {
            let at = mesh.lattice.point(spot, mesh.rough_height(polygon, spot));
            Sample { polygon, spot, at, toll: 0.0, beyond, end: none }
        };
        let mut samples = Vec::new();
        for (edge, end) in sides(mesh.edges(polygon)) {
            // The polygon beyond must come to the same spots.
            let (a, b) = (edge.start, end);
            let (a, b) = if (a.0, a.1) < (b.0, b.1) { (a, b) } else { (b, a) };
            let parts = (a.distance(b) / f64::from(SPACING)).ceil();
            let spots = (0..=parts as u32).map(|part| a.towards(b, f64::from(part) / parts));
            samples.extend(spots.map(|spot| sample(spot, edge.beyond)));
        }
        let outline = mesh.polygon(polygon);
        for y in outline.low.1 / SPACING..=outline.high.1 / SPACING {
            let row = outline.low.0 / SPACING..=outline.high.0 / SPACING;
            let spots = row.map(|x| Spot(x * SPACING, y * SPACING));
            let inside = spots.filter(|&spot| mesh.least_turn(polygon, spot) > 0);
            samples.extend(inside.map(|spot| sample(spot, none)));
        }
        let all_round = samples.iter().map(|it| Bounds::at(it.at)).reduce(|a, b| a.union(&b));
        let areas = all_round.into_iter().flat_map(|it| self.tolls.areas_near(mesh, it).near);
        let tips = areas.flat_map(|area| area.prism.tips(mesh.lattice.profile.cell / 16.0));
        let spots = tips.map(|tip| mesh.lattice.spot(tip));
        let inside = spots.filter(|&spot| mesh.least_turn(polygon, spot) > 0);
        samples.extend(inside.take(MAX_TIPS).map(|spot| sample(spot, none)));
        for &end in mesh.links.ends_on(polygon) {
            samples.push(Sample {
                at: mesh.node(end).at,
                end,
                ..sample(mesh.node(end).spot, none)
            });
        }

        let points: Vec<Point> = samples.iter().map(|sample| sample.at).collect();
        let (tolls, first) = (ready!(self.tolls.of_danger(&points, budget)), self.all.len());
        self.all.extend(samples.iter().zip(tolls).map(|(&sample, toll)| Sample { toll, ..sample }));
        self.by_polygon.insert(polygon, first..self.all.len());
        Ok(Poll::Ready(first..self.all.len()))
    }
}

impl Graph for Samples {
    /// Spreading evenly would sample far more of the mesh.
    const AIMS: u32 = 1024;

    fn position(&self, node: Id) -> Point {
        self.all[node.0 as usize].at
    }

    fn estimate(&self, node: Id, aim: &Aim) -> Cost {
        self.mesh.lattice.cost(self.position(node).distance(aim.at)) - 1
    }

    fn prepare(&mut self, node: Id, budget: Budget<'_>) -> Result<Poll<()>> {
        let from = self.all[node.0 as usize];
        let onward = if from.beyond != Id::NONE {
            let mut others = ready!(self.of(from.beyond, budget));
            others.find(|&other| self.all[other].spot == from.spot).map(|twin| {
                let cost = self.mesh.lattice.cost(from.at.distance(self.all[twin].at));
                Step { to: Id(twin as u32), cost, ways: Ways::BOTH }
            })
        } else if let Some(link) = self.mesh.links.step(&self.mesh, from.end) {
            let mut others = ready!(self.of(self.mesh.node(link.to).polygon, budget));
            let twin = others.find(|&other| self.all[other].end == link.to);
            twin.map(|twin| Step { to: Id(twin as u32), ..link })
        } else {
            None
        };
        self.join(&from, self.by_polygon[&from.polygon].clone());
        self.steps.extend(onward);
        Ok(Poll::Ready(()))
    }

    fn steps(&self, _: Id) -> &[Step] {
        &self.steps
    }
}
