//! Influence maps: how strongly a set of sources is felt at a point.
//!
//! Nothing is rasterised. A point asks an R-tree for the sources in reach, so a map costs its
//! sources and not its area, and needs no world unless it spreads around walls. Then each source
//! keeps its own search, until it moves or the world changes within its reach.

use std::any::{Any, TypeId};
use std::sync::Arc;
use std::task::Poll;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::box_index::BoxIndex;
use super::{Budget, Resumable, Scene, Spread, ready};
use crate::error::{Error, Result};
use crate::geometry::{Bounds, Point};
use crate::store::index::Slot;

/// A number for each of a batch of points.
type Numbers = SmallVec<[f64; 64]>;

/// How influence weakens between a source and its radius.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Falloff {
    Constant,
    #[default]
    Linear,
    Quadratic,
    Smooth,
}

impl Falloff {
    const NAMED: [(&str, Self); 4] = [
        ("constant", Self::Constant),
        ("linear", Self::Linear),
        ("quadratic", Self::Quadratic),
        ("smooth", Self::Smooth),
    ];

    pub fn named(name: &str) -> Result<Self> {
        let found = Self::NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        found.map(|&(_, falloff)| falloff).ok_or_else(|| {
            let names = Self::NAMED.map(|(name, _)| name);
            Error::unknown("falloff", name, names)
                .with_hint(format!("a falloff is one of {}", names.join(", ")))
        })
    }

    fn share(self, distance: f64, radius: f64) -> f64 {
        let left = if distance == 0.0 { 1.0 } else { 1.0 - distance / radius };
        match self {
            _ if left < 0.0 => 0.0,
            Self::Constant => 1.0,
            Self::Linear => left,
            Self::Quadratic => left * left,
            Self::Smooth => left * left * (3.0 - 2.0 * left),
        }
    }
}

/// A row of a collection, or a trace that it left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct InfluenceSource {
    /// Of the sources with one id only the strongest counts, so that a row and its own trail do
    /// not add up.
    pub id: i64,
    pub position: Point,
    pub radius: f64,
    pub strength: f64,
}

/// The sources that are replaced together: a row itself, or all of its traces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Trail {
    pub id: i64,
    pub is_past: bool,
}

#[derive(Clone)]
struct Entry {
    source: InfluenceSource,
    /// Its trail, and its place there. Sums are taken in this order, whatever came and went.
    rank: (Trail, usize),
    /// Versions of a map share a search for as long as it is right in both.
    spread: Arc<Mutex<Spread>>,
}

impl Entry {
    fn forget_search(&mut self) {
        self.spread = new_spread(&self.source);
    }
}

fn new_spread(source: &InfluenceSource) -> Arc<Mutex<Spread>> {
    Arc::new(Mutex::new(Spread::new(source.position, source.radius)))
}

/// What backends keep for one version of a map, one value of each type.
#[derive(Default)]
struct Memos(Mutex<Vec<(TypeId, Arc<dyn Any + Send + Sync>)>>);

impl Clone for Memos {
    /// A map is copied only in order to be changed.
    fn clone(&self) -> Self {
        Self::default()
    }
}

#[derive(Clone)]
pub struct Influence {
    entries: BoxIndex<Entry>,
    trails: FxHashMap<Trail, SmallVec<[Slot; 2]>>,
    falloff: Falloff,
    around_walls: bool,
    scene: Scene,
    memos: Memos,
}

impl Influence {
    /// What messages call one.
    pub const KIND: &str = "influence map";

    /// A map without sources.
    pub fn new(falloff: Falloff, around_walls: bool, scene: Scene) -> Self {
        let (entries, trails, memos) = Default::default();
        Self { entries, trails, falloff, around_walls, scene, memos }
    }

    pub fn trails(&self) -> impl Iterator<Item = Trail> {
        self.trails.keys().copied()
    }

    /// Whether `trail` has just these sources.
    pub fn holds(&self, trail: Trail, sources: &[InfluenceSource]) -> bool {
        let held = self.trails.get(&trail).into_iter().flatten();
        held.map(|&slot| &self.entries.get(slot).source).eq(sources)
    }

    /// Gives each of these trails new sources, which must be finite. One that is where an old one
    /// was keeps its search.
    pub fn replace(&mut self, trails: &[(Trail, &[InfluenceSource])]) {
        let (mut gone, mut new) = (Vec::new(), Vec::new());
        for &(trail, sources) in trails {
            let mut old = self.trails.remove(&trail).unwrap_or_default();
            let mut kept = SmallVec::new();
            for (place, &source) in sources.iter().enumerate() {
                let reach = |source: &InfluenceSource| (source.position, source.radius);
                let is_alike =
                    |&slot: &Slot| reach(&self.entries.get(slot).source) == reach(&source);
                if let Some(slot) = old.iter().position(is_alike).map(|at| old.remove(at)) {
                    let entry = self.entries.get_mut(slot);
                    (entry.source, entry.rank) = (source, (trail, place));
                    kept.push(slot);
                } else {
                    let entry = Entry { source, rank: (trail, place), spread: new_spread(&source) };
                    new.push((Bounds::at(source.position).grown(source.radius), entry));
                    kept.push(Slot::MAX);
                }
            }
            gone.extend(old);
            self.trails.extend((!kept.is_empty()).then_some((trail, kept)));
        }
        for slot in self.entries.exchange(&gone, new) {
            let (trail, place) = self.entries.get(slot).rank;
            self.trails.entry(trail).and_modify(|slots| slots[place] = slot);
        }
        self.memos = Memos::default();
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// Puts the map into another world, and keeps the searches that are still right there.
    pub fn move_to(&mut self, scene: Scene) {
        let margin = scene.world().ok().and_then(|world| world.spread_margin());
        match scene.changed_since(&self.scene).zip(margin) {
            _ if !self.around_walls => {}
            Some((changed, margin)) => {
                let near =
                    |bounds: Bounds| self.entries.near(scene.up().shaft(bounds.grown(margin)));
                for slot in changed.flat_map(near).collect::<Vec<_>>() {
                    self.entries.get_mut(slot).forget_search();
                }
            }
            None => self.entries.all_mut().for_each(Entry::forget_search),
        }
        (self.scene, self.memos) = (scene, Memos::default());
    }

    /// This map without the searches that earlier calls have left in it.
    pub fn afresh(&self) -> Self {
        let mut map = self.clone();
        map.entries.all_mut().for_each(Entry::forget_search);
        map
    }

    /// A value that lasts as long as this version of the map, such as the searches that it weighs.
    pub fn memo<T: Any + Default + Send + Sync>(&self) -> Arc<T> {
        let mut memos = self.memos.0.lock();
        let place = memos.iter().position(|(kind, _)| *kind == TypeId::of::<T>());
        let place = place.unwrap_or_else(|| {
            memos.push((TypeId::of::<T>(), Arc::new(T::default())));
            memos.len() - 1
        });
        Arc::clone(&memos[place].1).downcast().expect("a memo has the type that it is filed under")
    }

    pub fn sample(self: Arc<Self>, point: Point) -> Resumable<f64> {
        Resumable::new(move |budget| {
            let mut total = [0.0];
            Ok(self.at(&[point], &mut total, budget)?.map(|()| total[0]))
        })
    }

    /// The sum over the sources at each of some points that lie near each other. After a pause it
    /// starts over, and finds its searches further on.
    fn at(&self, points: &[Point], totals: &mut [f64], budget: Budget<'_>) -> Result<Poll<()>> {
        if self.around_walls {
            self.scene.world()?;
        }
        let region = points.iter().map(|&point| Bounds::at(point)).reduce(|a, b| a.union(&b));
        let near = region.map(|region| self.entries.near(region.grown(self.scene.slack())));
        let near = near.into_iter().flatten().map(|slot| self.entries.get(slot));
        let mut near: SmallVec<[&Entry; 16]> = near.collect();
        near.sort_unstable_by_key(|entry| entry.rank);

        totals.fill(0.0);
        let mut lengths: Numbers = smallvec![0.0; points.len()];
        for trail in near.chunk_by(|a, b| a.source.id == b.source.id) {
            let mut strongest: Numbers = smallvec![0.0; points.len()];
            for entry in trail {
                let InfluenceSource { radius, strength, .. } = entry.source;
                ready!(self.measure(entry, points, &mut lengths, budget));
                for (strongest, &length) in strongest.iter_mut().zip(&lengths) {
                    let felt = strength * self.falloff.share(length, radius);
                    if felt.abs() > strongest.abs() {
                        *strongest = felt;
                    }
                }
            }
            totals.iter_mut().zip(strongest).for_each(|(total, felt)| *total += felt);
        }
        Ok(Poll::Ready(()))
    }

    /// How far each point is from a source; anything above its radius if it is out of reach.
    fn measure(
        &self,
        Entry { source, spread, .. }: &Entry,
        points: &[Point],
        lengths: &mut [f64],
        budget: Budget<'_>,
    ) -> Result<Poll<()>> {
        if !self.around_walls {
            lengths.iter_mut().zip(points).for_each(|(it, at)| *it = source.position.distance(*at));
            return Ok(Poll::Ready(()));
        }
        let mut spread = ready!(budget.lock(spread));
        ready!(self.scene.world()?.spread(&mut spread, points, lengths, budget));
        // A point high in the air may have been brought here by others in its batch.
        let reach = Bounds::at(source.position).grown(source.radius + self.scene.slack());
        for (length, &point) in lengths.iter_mut().zip(points) {
            if !reach.contains(&Bounds::at(point)) {
                *length = f64::INFINITY;
            }
        }
        Ok(Poll::Ready(()))
    }
}

/// An influence map that makes walking dearer: a unit of distance costs `1 + weight × influence`.
#[derive(Clone)]
pub struct Danger {
    pub map: Arc<Influence>,
    pub weight: f64,
}

impl Danger {
    /// What is added to the cost of a unit of distance at each of some points that lie near each
    /// other. It is never negative.
    pub fn tolls(
        &self,
        points: &[Point],
        tolls: &mut [f64],
        budget: Budget<'_>,
    ) -> Result<Poll<()>> {
        ready!(self.map.at(points, tolls, budget));
        tolls.iter_mut().for_each(|toll| *toll = (*toll * self.weight).max(0.0));
        Ok(Poll::Ready(()))
    }
}
