//! A game's own world.

use std::sync::Arc;
use std::task::Poll;

use smallvec::{SmallVec, smallvec};

use super::{Agent, Backend, Budget, Hit, Measures, Resumable, Spread, Update, Walk};
use crate::error::{Result, error};
use crate::geometry::{Bounds, Point, Up};

/// The most storeys that are looked for above one another.
const MAX_STOREYS: usize = 256;

/// A game's own answers about sight and walking.
///
/// The tactical evaluators call these methods, from any thread. Equal calls within one statement
/// must give equal answers. A panic fails the query and leaves the database usable.
///
/// ```
/// use voxyard::{Point, World};
///
/// /// A plain cut in two by a river along x = 0.
/// struct Plain;
///
/// impl World for Plain {
///     fn is_visible(&self, _: Point, _: Point) -> bool {
///         true
///     }
///
///     fn path(&self, from: Point, to: Point) -> Option<Vec<Point>> {
///         (from.x * to.x > 0.0).then(|| vec![from, to])
///     }
/// }
///
/// assert_eq!(Plain.walking_distance([1.0, 0.0].into(), [4.0, 4.0].into()), Some(5.0));
/// ```
pub trait World: Send + Sync + 'static {
    /// Whether someone standing at `from` can see someone standing at `to`.
    fn is_visible(&self, from: Point, to: Point) -> bool;

    /// The corners of a shortest walk, or `None` if there is none. The two ends may be left out.
    fn path(&self, from: Point, to: Point) -> Option<Vec<Point>>;

    /// The length of that walk. An answer below the straight-line distance is raised to it,
    /// because the planner relies on that bound.
    fn walking_distance(&self, from: Point, to: Point) -> Option<f64> {
        let corners = [vec![from], self.path(from, to)?, vec![to]].concat();
        Some(corners.windows(2).map(|leg| leg[0].distance(leg[1])).sum())
    }

    /// Whether there is a walk between the two points.
    fn is_reachable(&self, from: Point, to: Point) -> bool {
        self.walking_distance(from, to).is_some_and(f64::is_finite)
    }

    /// The ground beneath `point`, or else the nearest within `radius` of it. By default every
    /// point is on the ground.
    fn snap(&self, point: Point, radius: f64) -> Option<Point> {
        let _ = radius;
        Some(point)
    }

    /// The axis that points away from the ground. By default z.
    fn up(&self) -> Up {
        Up::Z
    }

    /// How far above its two points [`World::is_visible`] looks. By default it looks from the one
    /// point straight to the other.
    fn eye(&self) -> f64 {
        0.0
    }

    /// The first point that stops sight on the straight line between these exact points. `raycast`,
    /// `isClear`, `coverPoints` and sight at a chosen height use this.
    ///
    /// By default it is found by bisection, in some twenty calls of [`World::is_visible`].
    fn raycast(&self, from: Point, to: Point) -> Option<Point> {
        let (eye, along) = (self.up().by(self.eye()), |share| from + (to - from) * share);
        let is_seen = |point| self.is_visible(from - eye, point - eye);
        if is_seen(to) {
            return None;
        }
        let (mut seen, mut hidden) = (0.0, 1.0);
        while hidden - seen > 1e-6 {
            let middle = (seen + hidden) / 2.0;
            *if is_seen(along(middle)) { &mut seen } else { &mut hidden } = middle;
        }
        Some(along(seen))
    }
}

/// A game's [`World`] as a backend. Nothing is kept about it, since it may change at any time.
#[derive(Clone)]
pub struct Hosted(pub Arc<dyn World>);

impl Hosted {
    fn length(&self, from: Point, to: Point) -> Option<f64> {
        let length = self.0.walking_distance(from, to).filter(|length| !length.is_nan())?;
        Some(length.max(from.distance(to)))
    }
}

/// Refuses what takes a search of our own.
fn plain(walk: Walk) -> Result<(Point, Point)> {
    let purpose = match walk {
        Walk { danger: Some(_), .. } => "weighing a walk",
        Walk { partial: true, .. } => "a partial path",
        Walk { from, to, .. } => return Ok((from, to)),
    };
    Err(error!(Invalid, "{purpose} needs a built-in world, not the host's own"))
}

impl Backend for Hosted {
    fn up(&self) -> Up {
        self.0.up()
    }

    fn agent(&self) -> Agent {
        let (Agent { height, step, eye: usual, .. }, eye) = (Agent::PERSON, self.0.eye());
        let scale = if eye > 0.0 { eye / usual } else { 1.0 };
        Agent::slim(height * scale, step * scale, eye)
    }

    fn measures(&self) -> Option<Measures> {
        None
    }

    fn is_visible(&self, from: Point, to: Point, heights: [f64; 2]) -> bool {
        if heights == [self.0.eye(); 2] {
            return self.0.is_visible(from, to);
        }
        let [above_from, above_to] = heights.map(|height| self.up().by(height));
        self.0.raycast(from + above_from, to + above_to).is_none()
    }

    fn raycast(&self, from: Point, to: Point) -> Option<Hit> {
        let normal = if from == to { self.up().by(1.0) } else { (from - to) / from.distance(to) };
        self.0.raycast(from, to).map(|point| Hit { point, normal })
    }

    /// Rays are all that a host offers, so they run between every two corners.
    fn is_clear(&self, Bounds { low, high }: Bounds) -> bool {
        let corner = |bits: usize| {
            let side = |axis: usize| [low, high][bits >> axis & 1].to_array()[axis];
            Point::from([0, 1, 2].map(side))
        };
        (0..8).all(|a| (0..a).all(|b| self.0.raycast(corner(a), corner(b)).is_none()))
    }

    fn distance(self: Arc<Self>, walk: Walk) -> Result<Resumable<Option<f64>>> {
        let (from, to) = plain(walk)?;
        Ok(Resumable::at_once(move || self.length(from, to)))
    }

    fn path(self: Arc<Self>, walk: Walk) -> Result<Resumable<Option<Vec<Point>>>> {
        let (from, to) = plain(walk)?;
        Ok(Resumable::at_once(move || {
            let mut corners = [vec![from], self.0.path(from, to)?, vec![to]].concat();
            corners.dedup();
            Some(corners)
        }))
    }

    fn reachable(self: Arc<Self>, from: Point, to: Point) -> Resumable<bool> {
        Resumable::at_once(move || self.0.is_reachable(from, to))
    }

    fn spread(
        &self,
        &mut Spread { root, limit, .. }: &mut Spread,
        goals: &[Point],
        lengths: &mut [f64],
        _: Budget<'_>,
    ) -> Result<Poll<()>> {
        for (&goal, length) in goals.iter().zip(lengths) {
            let walked = (root.distance(goal) <= limit).then(|| self.length(root, goal)).flatten();
            *length = walked.filter(|&walked| walked <= limit).unwrap_or(f64::INFINITY);
        }
        Ok(Poll::Ready(()))
    }

    fn snap(&self, point: Point, radius: f64) -> Option<Point> {
        self.0.snap(point, radius)
    }

    fn floors(&self, line: Bounds) -> SmallVec<[Point; 4]> {
        let (up, headroom) = (self.up(), self.agent().height);
        let is_ground = |point| self.0.snap(point, 0.0) == Some(point);
        // A world that leaves `snap` as it is has ground everywhere.
        if is_ground(line.high) && is_ground(line.centre()) {
            return smallvec![line.centre()];
        }
        let (mut floors, mut top) = (SmallVec::new(), line.high);
        while let Some(floor) = self.0.snap(top, 0.0).filter(|_| floors.len() < MAX_STOREYS)
            && (up.height(line.low)..=up.height(top)).contains(&up.height(floor))
        {
            floors.insert(0, floor);
            top = up.at_height(top, up.height(floor) - headroom);
        }
        floors
    }

    /// A game keeps its own obstacles.
    fn updated(&self, _: &Update<'_>) -> Result<Arc<dyn Backend>> {
        Ok(Arc::new(self.clone()))
    }
}
