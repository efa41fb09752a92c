//! What a kind of world must answer, so that every evaluator works on it.

use std::any::Any;
use std::sync::Arc;
use std::task::Poll;

use smallvec::SmallVec;

use super::{Budget, Danger, Resumable, Update, ground};
use crate::error::Result;
use crate::geometry::{Bounds, Point, Up};

pub type Triangle = [Point; 3];

/// Rows that are made as they are asked for.
pub type Places<T> = Box<dyn Iterator<Item = T> + Send>;

/// Whoever walks and looks, in world units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Agent {
    /// How far it keeps from walls.
    pub radius: f64,
    /// The headroom needed.
    pub height: f64,
    /// The most climbed or dropped in one stride.
    pub step: f64,
    /// How far above a point sight starts and ends.
    pub eye: f64,
    /// The same when it crouches.
    pub crouch: f64,
}

impl Agent {
    /// A person in a level that is measured in metres.
    pub const PERSON: Self = Self::slim(1.8, 0.5, 1.5);

    /// One without width, whose eye is half as high when it crouches.
    pub const fn slim(height: f64, step: f64, eye: f64) -> Self {
        Self { radius: 0.0, height, step, eye, crouch: eye / 2.0 }
    }
}

/// What it takes to draw a world, in its own units.
#[derive(Clone, Copy)]
pub struct Measures {
    /// What `worldInUse` calls its kind.
    pub form: &'static str,
    pub bounds: Bounds,
    pub cell: f64,
}

/// Where a ray ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub point: Point,
    /// A unit vector, on the side that the ray came from.
    pub normal: Point,
}

/// A place on the edge of the walkable ground.
#[derive(Clone, Copy, Debug)]
pub struct Border {
    pub position: Point,
    /// The level unit vector that leads off the ground.
    pub outward: Point,
}

/// A question about the way between two points.
#[derive(Clone)]
pub struct Walk {
    pub from: Point,
    pub to: Point,
    pub danger: Option<Danger>,
    /// Whether its cost is wanted, which counts areas and danger, and not its length.
    pub is_weighed: bool,
    /// A longer walk may be taken for none.
    pub limit: f64,
    /// Whether a path that cannot reach its goal ends at the nearest place that it can.
    pub partial: bool,
}

impl Walk {
    pub fn between(from: Point, to: Point) -> Self {
        Self { from, to, danger: None, is_weighed: false, limit: f64::INFINITY, partial: false }
    }
}

/// A search outwards from one point, which goes on from one question to the next.
pub struct Spread {
    pub root: Point,
    pub limit: f64,
    /// Whatever the backend keeps of its progress.
    pub memo: Option<Box<dyn Any + Send>>,
}

impl Spread {
    pub fn new(root: Point, limit: f64) -> Self {
        Self { root, limit, memo: None }
    }
}

/// One version of one world, as one agent meets it.
pub trait Backend: Any + Send + Sync {
    fn up(&self) -> Up;

    fn agent(&self) -> Agent;

    /// None if it is the host's.
    fn measures(&self) -> Option<Measures>;

    /// Whether its walls may lean, which those of a grid map or a ship do not.
    fn has_slopes(&self) -> bool {
        true
    }

    /// Whether the line is clear that runs at these `heights` above its two ends.
    fn is_visible(&self, from: Point, to: Point, heights: [f64; 2]) -> bool;

    /// The first thing that stops sight on the line between the exact points.
    fn raycast(&self, from: Point, to: Point) -> Option<Hit>;

    /// Whether nothing that stops feet reaches into `space`.
    fn is_clear(&self, space: Bounds) -> bool;

    /// The length of the shortest walk, or with danger the cost of the cheapest.
    fn distance(self: Arc<Self>, walk: Walk) -> Result<Resumable<Option<f64>>>;

    /// The points of that walk, ends included.
    fn path(self: Arc<Self>, walk: Walk) -> Result<Resumable<Option<Vec<Point>>>>;

    fn reachable(self: Arc<Self>, from: Point, to: Point) -> Resumable<bool>;

    /// Sets each of `lengths` to the [distance](Self::distance) from the root of `spread` to its
    /// goal, or to infinity beyond the limit. After a pause it is called again with the same goals.
    fn spread(
        &self,
        spread: &mut Spread,
        goals: &[Point],
        lengths: &mut [f64],
        budget: Budget<'_>,
    ) -> Result<Poll<()>>;

    /// The most by which a walk between two places on the ground falls short of the straight line.
    fn slack(&self) -> f64 {
        0.0
    }

    /// A spread stays right in later versions while, seen from above, no change comes within this
    /// margin of its limit. With none, every change spoils it.
    fn spread_margin(&self) -> Option<f64> {
        None
    }

    /// The ground straight below `point`, or else the nearest within `radius`.
    fn snap(&self, point: Point, radius: f64) -> Option<Point>;

    /// The places to stand on an upright line, lowest first. Its ends may be infinite.
    fn floors(&self, line: Bounds) -> SmallVec<[Point; 4]>;

    /// Places to stand in `region`, as close together as this world tells them apart.
    fn ground(self: Arc<Self>, region: Bounds) -> Places<Point> {
        let spacing = ground::grain(self.measures());
        let lines = ground::lattice(self.up(), self.measures(), region, spacing);
        Box::new(lines.flat_map(move |line| self.floors(line)))
    }

    /// Places along the edges of the ground in `region`, none of them inside a closed solid.
    /// They need be no closer together than the spacing.
    fn borders(self: Arc<Self>, region: Bounds, _spacing: f64) -> Places<Border> {
        let (up, agent, stride) = (self.up(), self.agent(), ground::grain(self.measures()));
        let knee = up.by(agent.step.max(agent.crouch / 2.0));
        let places = Arc::clone(&self).ground(region);
        let sides = places.flat_map(move |position| {
            ground::SIDES.map(|[u, v]| Border { position, outward: up.restore([u, v, 0.0]) })
        });
        Box::new(sides.filter(move |&Border { position, outward }| {
            let (next, rise) = (position + outward * stride, up.by(agent.step.max(stride)));
            let onward = self.floors(Bounds::new(next - rise, next + rise));
            onward.iter().all(|&next| self.raycast(position + knee, next + knee).is_some())
                && self.raycast(position + knee, position + knee).is_none()
        }))
    }

    /// The next version of this world.
    fn updated(&self, update: &Update<'_>) -> Result<Arc<dyn Backend>>;

    /// The same world without the searches that it keeps between calls, if it keeps any.
    fn afresh(&self) -> Option<Arc<dyn Backend>> {
        None
    }
}
