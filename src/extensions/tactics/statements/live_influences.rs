//! Influence maps, kept in step with their collections, their traces and the world.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;
use rustc_hash::FxHashSet;

use super::choice;
use super::following::{Bookmark, News, blame, follow};
use crate::engine::extension::Context;
use crate::error::{ErrorKind, Result, error};
use crate::extensions::tactics::evaluators::Influences;
use crate::extensions::tactics::storage::influences::{self, StoredInfluence, TOPIC};
use crate::extensions::tactics::world::{Falloff, Influence, InfluenceSource, Scene, Trail};
use crate::store::Epoch;
use crate::store::collection::MAX_COORDINATE;
use crate::value::Row;

#[derive(Default)]
struct Loaded {
    live: Mutex<Live>,
    /// Set while sources are being read, which must not need the maps themselves.
    is_reading: AtomicBool,
}

#[derive(Default)]
struct Live {
    /// The schema's epoch and the revision of [`TOPIC`], for which the definitions are these.
    defined_at: Option<(u64, Option<i64>)>,
    followed: Vec<Followed>,
    /// What the latest statement was given, when, and in which world, if that may be given again.
    latest: Option<(Arc<Influences>, Epoch, Scene)>,
}

struct Followed {
    stored: StoredInfluence,
    bookmark: Option<Bookmark>,
    /// The revision at which its traces were read.
    traces: Option<Option<i64>>,
    /// It is changed in place, unless a query that is spread over frames still holds it.
    map: Option<Arc<Influence>>,
}

/// Every map, as the running statement should see it.
pub fn current(context: &Context<'_>) -> Result<Arc<Influences>> {
    let (store, loaded) = (context.store, context.state.get::<Loaded>());
    let (epoch, scene) = (store.epoch(), choice::scene(context)?);
    if loaded.is_reading.load(Ordering::Relaxed) {
        return Err(error!(Invalid, "an influence map cannot read influence maps"));
    }
    let live = &mut *loaded.live.lock();
    let is_defined = live.defined_at.is_some_and(|(schema, _)| schema == store.schema_epoch());
    live.latest.take_if(|(_, seen, world)| !(is_defined && *seen == epoch && world.is(&scene)));
    if let Some((maps, ..)) = &live.latest {
        return Ok(Arc::clone(maps));
    }
    let defined_at = Some((store.schema_epoch(), store.revision(TOPIC)?));
    if live.defined_at != defined_at {
        let (all, mut earlier) = (influences::all(store)?, std::mem::take(&mut live.followed));
        for stored in all {
            let kept =
                earlier.iter().position(|it| it.stored == stored).map(|at| earlier.remove(at));
            live.followed.push(kept.unwrap_or(Followed {
                stored,
                bookmark: None,
                traces: None,
                map: None,
            }));
        }
        live.defined_at = defined_at;
    }
    let (mut maps, mut is_lasting) = (Vec::new(), true);
    for followed in &mut live.followed {
        let map = match followed.catch_up(context, &scene) {
            Err(cause) if cause.kind() == ErrorKind::Interrupted => return Err(cause),
            map => map.map_err(|cause| blame(&followed.stored.definition(), cause)),
        };
        is_lasting &= followed.bookmark.as_ref().is_some_and(Bookmark::is_stamped);
        maps.push((followed.stored.name.clone(), map));
    }
    let maps = Arc::new(Influences(maps));
    live.latest = is_lasting.then(|| (Arc::clone(&maps), epoch, scene));
    Ok(maps)
}

impl Followed {
    fn catch_up(&mut self, context: &Context<'_>, scene: &Scene) -> Result<Arc<Influence>> {
        let StoredInfluence { name, falloff, around_walls, .. } = &self.stored;
        let falloff = Falloff::named(falloff)?;
        let map = self
            .map
            .get_or_insert_with(|| Influence::new(falloff, *around_walls, scene.clone()).into());
        if !map.scene().is(scene) {
            Arc::make_mut(map).move_to(scene.clone());
            self.bookmark.iter_mut().for_each(Bookmark::doubt_the_world);
        }
        let (definition, earlier) = (self.stored.definition(), self.bookmark.take());
        let (mut bookmark, News { ids, rows }) =
            reading_sources(context, || follow(context, &definition, earlier.as_ref()))?;
        take_in(map, false, ids, &sources(&rows)?);
        let traces = Some(context.store.revision(&self.stored.traces_topic())?);
        if self.traces != traces {
            take_in(map, true, None, &influences::traces(context.store, name)?);
            self.traces = traces;
        }
        // A host's world may change at any time.
        if scene.is_hosted() {
            bookmark.doubt_the_world();
        }
        self.bookmark = Some(bookmark);
        Ok(Arc::clone(map))
    }
}

/// Makes `sources` those of the rows `ids`, or of all rows. Those of one row must lie together.
fn take_in(
    map: &mut Arc<Influence>,
    is_past: bool,
    ids: Option<Vec<i64>>,
    sources: &[InfluenceSource],
) {
    let present: FxHashSet<i64> = sources.iter().map(|source| source.id).collect();
    let all =
        || map.trails().filter(|trail| trail.is_past == is_past).map(|trail| trail.id).collect();
    let gone = ids.unwrap_or_else(all).into_iter().filter(|id| !present.contains(id));
    let trails = sources.chunk_by(|a, b| a.id == b.id).map(|trail| (trail[0].id, trail));
    let trails =
        trails.chain(gone.map(|id| (id, &[][..]))).map(|(id, it)| (Trail { id, is_past }, it));
    let changed: Vec<_> = trails.filter(|&(trail, sources)| !map.holds(trail, sources)).collect();
    if !changed.is_empty() {
        Arc::make_mut(map).replace(&changed);
    }
}

/// Runs `read`, during which no influence map may be asked about.
pub fn reading_sources<T>(context: &Context<'_>, read: impl FnOnce() -> T) -> T {
    let loaded = context.state.get::<Loaded>();
    loaded.is_reading.store(true, Ordering::Relaxed);
    let outcome = read();
    loaded.is_reading.store(false, Ordering::Relaxed);
    outcome
}

pub fn sources(rows: &[Row]) -> Result<Vec<InfluenceSource>> {
    rows.iter().filter_map(|row| source(row).transpose()).collect()
}

fn source(row: &Row) -> Result<Option<InfluenceSource>> {
    let id = row[0].get()?;
    let number = |place: usize, clause: &str, least: f64| {
        let number = row[place].get::<Option<f64>>().and_then(|number| match number {
            Some(number) if !(least..=MAX_COORDINATE).contains(&number) => {
                Err(error!(Invalid, "{number} is out of range"))
            }
            number => Ok(number),
        });
        number.map_err(|cause| cause.context(format_args!("the {clause} of row {id}")))
    };
    let (position, measures) =
        (row[1].get()?, number(2, "RADIUS", 0.0)?.zip(number(3, "STRENGTH", -MAX_COORDINATE)?));
    Ok(measures.map(|(radius, strength)| InfluenceSource { id, position, radius, strength }))
}
