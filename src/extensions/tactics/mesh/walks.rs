//! Shortest walks.
//!
//! A shortest walk is straight except where it goes round a corner or takes a link, so it is a
//! path in the graph of nodes that see each other. That graph, with each leg as long as the
//! straight line between its ends, is the one definition of walking distance. It does not matter
//! which end a search starts from, what it aims at, or how many goals share it.

use std::task::Poll;

use super::chart::Chart;
use super::lattice::{Cost, MAX_COST};
use super::locate::Place;
use super::navmesh::NavMesh;
use super::patch::Id;
use super::search::{Aim, Goal, Graph, Marks, Search, Step, Ways};
use crate::error::Result;
use crate::evaluators::Slice;
use crate::extensions::tactics::world::{Budget, ready};
use crate::geometry::Point;
use crate::interrupt::Interrupt;

/// Nodes up to which clearing a mark for each is quicker than hashing those that a search meets.
const DENSE_NODES: usize = 1 << 15;

/// Goals after which it pays to make a chart from the atlas.
const MANY_GOALS: usize = 16;

/// The graph of a mesh's nodes.
struct Corners<'a> {
    mesh: &'a NavMesh,
    /// A node near the root, if the search may be aimed by landmarks.
    start: Id,
}

impl Graph for Corners<'_> {
    const AIMS: u32 = 8;

    #[inline]
    fn position(&self, node: Id) -> Point {
        self.mesh.node(node).at
    }

    fn aim(&self, goal: &Goal<'_>) -> Aim {
        let lookouts = self.mesh.lookouts.get();
        Aim {
            at: goal.at,
            bearings: lookouts
                .and_then(|it| it.landmarks.bearings(self.mesh, self.start, goal.exits)),
        }
    }

    #[inline(always)]
    fn estimate(&self, node: Id, aim: &Aim) -> Cost {
        let mesh = self.mesh;
        let straight = mesh.lattice.cost(mesh.node(node).at.distance(aim.at)) - 1;
        match (&aim.bearings, mesh.lookouts.get()) {
            (Some(goal), Some(it)) => straight.max(it.landmarks.estimate(mesh.number(node), goal)),
            _ => straight,
        }
    }

    #[inline]
    fn prepare(&mut self, node: Id, budget: Budget<'_>) -> Result<Poll<()>> {
        if self.mesh.views[self.mesh.number(node)].get().is_none() {
            self.mesh.view(node);
            if !counts_steps(budget) && budget.is_due()? {
                return Ok(Poll::Pending);
            }
        }
        Ok(Poll::Ready(()))
    }

    #[inline]
    fn steps(&self, node: Id) -> &[Step] {
        &self.mesh.view(node).steps
    }
}

/// Whether the work must take the same number of steps, whatever the mesh has kept from before.
fn counts_steps(budget: Budget<'_>) -> bool {
    !matches!(budget.slice, None | Some(Slice::Until(_)))
}

/// The cost from a node to each, by number, and the node before each on its way.
pub fn from_node(mesh: &NavMesh, node: Id) -> Vec<(Cost, Id)> {
    let (mut graph, goal) =
        (Corners { mesh, start: Id::NONE }, Goal { at: mesh.node(node).at, exits: &[] });
    let first = [Step { to: node, cost: 0, ways: Ways::BOTH }];
    let mut search =
        Search::new(&graph, Marks::dense(&mesh.firsts), &first, Ways::FORWARD, MAX_COST, &goal);
    // Nothing can raise this interrupt, so the search runs to its end.
    _ = search.reach(&mut graph, &goal, MAX_COST, Budget::unlimited(&Interrupt::new()));
    search.into_tree()
}

pub struct Route {
    /// Both ends and the bends between them, each with its node if it is one.
    pub bends: Vec<(Point, Id)>,
    pub length: f64,
}

impl Route {
    pub fn points(&self) -> Vec<Point> {
        let mut points: Vec<Point> = self.bends.iter().map(|&(point, _)| point).collect();
        points.dedup();
        points
    }
}

/// The walks that start at one place, or that end there.
pub struct Walks {
    root: Place,
    way: Ways,
    /// No walk longer than this will be asked for. If it is finite, memory follows it.
    horizon: f64,
    /// Begun when a walk first has to bend.
    search: Option<Search>,
    /// The steps from the root, once they are known, and those to the latest goal.
    entrances: Option<Vec<Step>>,
    exits: Vec<Step>,
    /// The goals that were looked up in an atlas, and what serves them once they are many.
    goals: usize,
    chart: Option<Box<Chart>>,
}

impl Walks {
    pub fn new(root: Place, way: Ways, horizon: f64) -> Self {
        let (search, entrances, exits, goals, chart) = Default::default();
        Self { root, way, horizon, search, entrances, exits, goals, chart }
    }

    /// The length of the walk between the root and `other`, if there is one within the horizon.
    #[inline]
    pub fn length(
        &mut self,
        mesh: &NavMesh,
        other: &Place,
        budget: Budget<'_>,
    ) -> Result<Poll<Option<f64>>> {
        let arrival = match &self.chart {
            Some(chart) => chart.cost(mesh, &self.root, other),
            None => ready!(self.reach(mesh, other, None, budget)),
        };
        let length = arrival.map(|cost| mesh.lattice.length(cost + self.hops(mesh, other)));
        Ok(Poll::Ready(length.filter(|&length| length <= self.horizon)))
    }

    /// The walk from the root to `goal`.
    pub fn route(
        &mut self,
        mesh: &NavMesh,
        goal: &Place,
        budget: Budget<'_>,
    ) -> Result<Poll<Option<Route>>> {
        let mut bends = Vec::with_capacity(24);
        bends.extend([(goal.feet, Id::NONE), (goal.at, Id::NONE)]);
        let Some(cost) = ready!(self.reach(mesh, goal, Some(&mut bends), budget)) else {
            return Ok(Poll::Ready(None));
        };
        bends.extend([(self.root.at, Id::NONE), (self.root.feet, Id::NONE)]);
        bends.reverse();
        let length = mesh.lattice.length(cost + self.hops(mesh, goal));
        Ok(Poll::Ready(Some(Route { bends, length })))
    }

    /// The cost of getting on to the mesh and off it again.
    fn hops(&self, mesh: &NavMesh, other: &Place) -> Cost {
        let hop = |place: &Place| match place.feet == place.at {
            true => 0,
            false => mesh.lattice.cost(place.feet.distance(place.at)),
        };
        hop(&self.root) + hop(other)
    }

    /// The cost of the walk. Its nodes are added to `bends`, from `other` back to the root.
    fn reach(
        &mut self,
        mesh: &NavMesh,
        other: &Place,
        bends: Option<&mut Vec<(Point, Id)>>,
        budget: Budget<'_>,
    ) -> Result<Poll<Option<Cost>>> {
        let (root, lattice) = (&self.root, &mesh.lattice);
        // Lengths are rounded, so one that is just too long may yet come within its limit.
        let horizon = self.horizon + 1e-5;
        let straight = root.at.distance(other.at);
        if straight > horizon {
            return Ok(Poll::Ready(None));
        }
        if mesh.is_straight(root, other) {
            return Ok(Poll::Ready(Some(lattice.cost(straight))));
        }
        let (from, to) = if self.way == Ways::FORWARD { (root, other) } else { (other, root) };
        if !mesh.islands().connect(from.polygon, to.polygon) {
            return Ok(Poll::Ready(None));
        }
        self.exits.clear();
        mesh.steps_from(other, horizon, &mut self.exits);
        let entrances = self.entrances.get_or_insert_with(|| {
            let mut steps = Vec::new();
            mesh.steps_from(root, horizon, &mut steps);
            steps
        });
        let (bend, limit) = (|node| (mesh.node(node).at, node), lattice.cost(horizon));
        let lookouts = mesh.lookouts.get().filter(|_| !counts_steps(budget));
        if let Some(atlas) = lookouts.map(|it| &it.atlas).filter(|it| !it.is_empty()) {
            self.goals += 1;
            if self.goals == MANY_GOALS && horizon.is_infinite() {
                self.chart =
                    Some(Chart::new(mesh, root, atlas.costs(mesh, entrances, self.way)).into());
            }
            let entry = match self.way {
                Ways::FORWARD => atlas.look_up(mesh, entrances, &self.exits),
                _ => atlas.look_up(mesh, &self.exits, entrances),
            };
            match bends {
                _ if entry.cost >= limit => return Ok(Poll::Ready(None)),
                // Only a search chooses between equal walks as a mesh without an atlas does.
                Some(_) if entry.is_tied => {}
                _ => {
                    bends.into_iter().for_each(|it| it.extend(atlas.trail(mesh, &entry).map(bend)));
                    return Ok(Poll::Ready(Some(entry.cost)));
                }
            }
        }

        // A search with a horizon may outlive its mesh, and with it the landmarks.
        let guide = entrances.first().filter(|_| lookouts.is_some() && horizon.is_infinite());
        let mut graph = Corners { mesh, start: guide.map_or(Id::NONE, |step| step.to) };
        let goal = Goal { at: other.at, exits: &self.exits };
        let search = self.search.get_or_insert_with(|| {
            let is_dense = horizon.is_infinite() && mesh.nodes.len() <= DENSE_NODES;
            let marks = if is_dense { Marks::dense(&mesh.firsts) } else { Marks::sparse() };
            Search::new(&graph, marks, entrances, self.way, limit, &goal)
        });
        let arrival = ready!(search.reach(&mut graph, &goal, limit, budget));
        if let Some((bends, (_, last))) = bends.zip(arrival) {
            bends.extend(search.trail(last).map(bend));
        }
        Ok(Poll::Ready(arrival.map(|(cost, _)| cost)))
    }
}
