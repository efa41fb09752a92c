//! The world in use, whether ours, the host's or none.

use std::any::Any;
use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::task::Poll;

use super::{Backend, Resumable, Spread, Triangle, Update, Walk, ready};
use crate::error::{Error, Result, error};
use crate::geometry::{Bounds, Point, Up};
use crate::value::Record;

/// Changed boxes that a scene remembers, so that what was worked out before them can be kept.
const REMEMBERED_CHANGES: usize = 512;

/// What a stored world was chosen `WITH`.
#[derive(Default)]
pub struct WorldOptions(pub Record);

/// The triangles that the world in use was made of; none unless it is a level.
#[derive(Default)]
pub struct LevelFaces(pub Vec<Triangle>);

/// One version of a world. Clones are cheap.
#[derive(Clone, Default)]
pub struct Scene {
    pub name: Arc<str>,
    world: Option<Arc<dyn Backend>>,
    /// The same world for each named agent.
    agents: Option<Arc<[Scene]>>,
    /// No two scenes that differ have the same.
    version: u64,
    /// Versions that led to this one, each with a box in which walking then changed, if it did.
    history: Arc<VecDeque<(u64, Option<Bounds>)>>,
}

impl Scene {
    pub fn new(name: Arc<str>, world: Arc<dyn Backend>) -> Self {
        static VERSIONS: AtomicU64 = AtomicU64::new(1);
        let version = VERSIONS.fetch_add(1, Ordering::Relaxed);
        Self { name, world: Some(world), agents: None, version, history: Arc::default() }
    }

    #[inline]
    pub fn world(&self) -> Result<&Arc<dyn Backend>> {
        self.world.as_ref().ok_or_else(|| {
            error!(Invalid, "no world is chosen")
                .with_hint("IMPORT a map INTO worlds, then choose it with USE WORLD 'name'")
        })
    }

    /// The world, if it is of this kind.
    pub fn of_kind<T: Backend>(&self) -> Option<&T> {
        (self.world.as_deref()? as &dyn Any).downcast_ref()
    }

    pub fn is_hosted(&self) -> bool {
        self.world.as_ref().is_some_and(|world| world.measures().is_none())
    }

    pub fn up(&self) -> Up {
        self.world.as_ref().map_or(Up::Z, |world| world.up())
    }

    /// The most by which [`Scene::distance`] falls short of the straight line.
    pub fn slack(&self) -> f64 {
        self.world.as_ref().map_or(0.0, |world| world.slack())
    }

    /// Whether the two hold one and the same world.
    pub fn is(&self, other: &Self) -> bool {
        self.version == other.version
    }

    /// This scene with others, each of which is named for its agent.
    pub fn with_agents(self, agents: Vec<Self>) -> Self {
        Self { agents: (!agents.is_empty()).then(|| agents.into()), ..self }
    }

    fn agents(&self) -> &[Self] {
        self.agents.as_deref().unwrap_or_default()
    }

    /// This scene as the agent of that name meets it.
    pub fn for_agent(&self, name: &str) -> Result<&Self> {
        self.world()?;
        self.agents().iter().find(|it| it.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let error = Error::unknown("agent", name, self.agents().iter().map(|it| &it.name));
            match error.hint() {
                Some(_) => error,
                None => error
                    .with_hint("name agents with USE WORLD … WITH {agents: {tank: {height: 3}}}"),
            }
        })
    }

    /// This scene without the searches that earlier calls have left in it.
    pub fn afresh(&self) -> Self {
        let world = self.world.as_ref().map(|world| world.afresh().unwrap_or(Arc::clone(world)));
        Self { world, ..self.clone() }.with_agents(self.agents().iter().map(Self::afresh).collect())
    }

    /// The next version. `is_local` says that it differs only where `update` has touched it.
    pub fn updated(&self, update: &Update<'_>, is_local: bool) -> Result<Self> {
        let mut next = Self::new(Arc::clone(&self.name), self.world()?.updated(update)?);
        if is_local {
            let mut history = VecDeque::clone(&self.history);
            let underfoot = update.touched.iter().filter(|(_, blocking)| blocking.feet);
            history.push_back((self.version, None));
            history.extend(underfoot.map(|&(bounds, _)| (self.version, Some(bounds))));
            history.drain(..history.len().saturating_sub(REMEMBERED_CHANGES));
            next.history = Arc::new(history);
        }
        let agents = self.agents().iter().map(|it| it.updated(update, false));
        Ok(next.with_agents(agents.collect::<Result<_>>()?))
    }

    /// The boxes in which walking has changed since `earlier`, if that is known.
    pub fn changed_since(&self, earlier: &Self) -> Option<impl Iterator<Item = Bounds>> {
        let first = self.history.iter().position(|entry| *entry == (earlier.version, None))?;
        Some(self.history.range(first..).filter_map(|&(_, bounds)| bounds))
    }

    /// The length of the shortest walk, or with danger the cost of the cheapest. Infinite if there
    /// is none.
    pub fn distance(&self, walk: Walk) -> Result<Resumable<f64>> {
        // The planner relies on this bound, also for points in mid-air.
        let least = walk.from.distance(walk.to) - self.slack();
        let world = Arc::clone(self.world()?);
        if least > walk.limit {
            return Ok(Resumable::at_once(|| f64::INFINITY));
        }
        Ok(world
            .distance(walk)?
            .map(move |length| length.map_or(f64::INFINITY, |it| it.max(least))))
    }

    /// That distance from one point to each of many, by one search that looks no further than
    /// `limit`. What lies beyond that is at infinity.
    pub fn distances(
        &self,
        from: Point,
        goals: Vec<Point>,
        limit: f64,
    ) -> Result<Resumable<Vec<f64>>> {
        let (world, mut spread) = (Arc::clone(self.world()?), Spread::new(from, limit));
        let mut lengths = vec![0.0; goals.len()];
        Ok(Resumable::new(move |budget| {
            ready!(world.spread(&mut spread, &goals, &mut lengths, budget));
            let raise =
                |(length, goal): (&f64, &Point)| length.max(from.distance(*goal) - world.slack());
            Ok(Poll::Ready(lengths.iter().zip(&goals).map(raise).collect()))
        }))
    }

    pub fn path(&self, walk: Walk) -> Result<Resumable<Option<Vec<Point>>>> {
        Arc::clone(self.world()?).path(walk)
    }

    pub fn reachable(&self, Walk { from, to, .. }: Walk) -> Result<Resumable<bool>> {
        Ok(Arc::clone(self.world()?).reachable(from, to))
    }
}
