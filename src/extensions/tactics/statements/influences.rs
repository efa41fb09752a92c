//! Defining influence maps, and keeping them in step with their collections.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;

use super::{choice, listing, read};
use crate::engine::extension::{Context, Reads, Relation, Stamp, StoredDefinition};
use crate::error::{Error, ErrorKind, Result, error};
use crate::extensions::tactics::evaluators::{Influences, not_negative};
use crate::extensions::tactics::storage::influences::{self, StoredInfluence, TOPIC};
use crate::extensions::tactics::world::{Falloff, Influence, InfluenceSource, Scene};
use crate::language::ast::{Existing, Expr, ExprKind, Name, tactics};
use crate::store::Epoch;
use crate::store::collection::MAX_COORDINATE;
use crate::store::definitions::{Definition, Kind};
use crate::value::{Literal, Value};

#[derive(Default)]
struct Loaded {
    last: Mutex<Option<Snapshot>>,
    /// Set while sources are being read, which must not need the maps themselves.
    loading: AtomicBool,
}

struct Snapshot {
    epoch: Epoch,
    /// The schema's epoch and the revision of [`TOPIC`], for which the definitions are these.
    defined_at: (u64, Option<i64>),
    scene: Scene,
    maps: Arc<Influences>,
    /// In the order of the maps.
    watches: Vec<Watch>,
}

/// What a map reads, and the stamp of that when its sources were last read.
struct Watch {
    reads: Result<Arc<Reads>>,
    stamp: Option<Stamp>,
}

pub fn table() -> Relation {
    Relation::read_only(
        listing("influences", "definition"),
        "use CREATE INFLUENCE and DROP INFLUENCE",
    )
}

/// Every map, as the running statement should see it.
pub fn current(context: &Context<'_>) -> Result<Arc<Influences>> {
    let (store, loaded) = (context.store, context.state.get::<Loaded>());
    let (epoch, scene) = (store.epoch(), choice::scene(context)?);
    if loaded.loading.load(Ordering::Relaxed) {
        return Err(error!(Invalid, "an influence map cannot read influence maps"));
    }
    let mut last = loaded.last.lock();
    let earlier = last.as_ref().filter(|earlier| earlier.scene.is(&scene));
    let is_current = |earlier: &&Snapshot| {
        let is_stamped = |watch: &Watch| watch.stamp.is_some() || watch.reads.is_err();
        (earlier.epoch, earlier.defined_at.0) == (epoch, store.schema_epoch())
            && earlier.watches.iter().all(is_stamped)
    };
    if let Some(earlier) = earlier.filter(is_current) {
        return Ok(Arc::clone(&earlier.maps));
    }
    let defined_at = (store.schema_epoch(), store.revision(TOPIC)?);
    let (mut maps, mut watches) = (Vec::new(), Vec::new());
    for (place, stored) in influences::all(store)?.into_iter().enumerate() {
        let alike = earlier.filter(|earlier| earlier.defined_at == defined_at);
        let watched = alike.and_then(|earlier| earlier.watches.get(place));
        let reads = watched.map_or_else(|| reads_of(context, &stored), |watch| watch.reads.clone());
        // A host's world may change at any time.
        let may_read_host =
            |reads: &Reads| reads.reads_other_state && matches!(scene, Scene::Host(_));
        let stamped = reads.as_ref().ok().filter(|reads| !may_read_host(reads));
        let stamp = stamped.and_then(|reads| reads.stamp(store).ok()?);
        // A frame writes many times, to claims above all, and seldom to a map's own collection.
        let is_untouched = stamp.is_some() && watched.is_some_and(|watch| watch.stamp == stamp);
        let map = match (&reads, earlier.and_then(|earlier| earlier.maps.named(&stored.name).ok()))
        {
            (Err(cause), _) => Err(cause.clone()),
            (_, Some(known)) if is_untouched => Ok(known),
            (_, known) => build(context, &stored, &scene, known),
        };
        match map {
            Err(cause) if cause.kind() == ErrorKind::Interrupted => return Err(cause),
            map => maps.push((stored.name, map)),
        }
        watches.push(Watch { reads, stamp });
    }
    let maps = Arc::new(Influences(maps));
    *last = Some(Snapshot { epoch, defined_at, scene, maps: Arc::clone(&maps), watches });
    Ok(maps)
}

fn reads_of(context: &Context<'_>, stored: &StoredInfluence) -> Result<Arc<Reads>> {
    context.engine.reads(&stored.definition()).map(Arc::new).map_err(|cause| blame(stored, &cause))
}

/// The stored query is not as the user wrote it, so a place in it would only mislead.
fn blame(stored: &StoredInfluence, cause: &Error) -> Error {
    Error::new(cause.kind(), format!("influence map `{}`: {}", stored.name, cause.message()))
}

/// The map as it stands, which is `earlier`, with its searches, if nothing about it has changed.
fn build(
    context: &Context<'_>,
    stored: &StoredInfluence,
    scene: &Scene,
    earlier: Option<Arc<Influence>>,
) -> Result<Arc<Influence>> {
    let mut sources = live_sources(context, stored)?;
    sources.extend(influences::traces(context.store, &stored.name)?);
    sources.sort_by_key(|source| source.id);
    let (falloff, around_walls) = (Falloff::named(&stored.falloff)?, stored.around_walls);
    let kept = earlier.filter(|map| map.is(&sources, falloff, around_walls, scene));
    Ok(kept
        .unwrap_or_else(|| Arc::new(Influence::new(sources, falloff, around_walls, scene.clone()))))
}

fn live_sources(context: &Context<'_>, stored: &StoredInfluence) -> Result<Vec<InfluenceSource>> {
    let loaded = context.state.get::<Loaded>();
    loaded.loading.store(true, Ordering::Relaxed);
    let rows = context.engine.query_text(&stored.name, &stored.sources);
    loaded.loading.store(false, Ordering::Relaxed);
    let sources =
        rows.and_then(|rows| rows.iter().filter_map(|row| source(row).transpose()).collect());
    sources.map_err(|cause| blame(stored, &cause))
}

fn source(row: &[Value]) -> Result<Option<InfluenceSource>> {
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

pub fn create(context: &Context<'_>, existing: Existing, map: &tactics::Influence) -> Result<()> {
    let tactics::Influence { name, collection, .. } = map;
    let is_evaluator = context.store.definition(Kind::Evaluator, &name.text)?.is_some()
        || !context.engine.evaluators().find(&name.text).is_empty();
    match (find(context, name).is_ok(), existing) {
        (true, Existing::Keep) => return Ok(()),
        (true, Existing::Fail) => {
            let taken = error!(Name, "there is an influence map `{name}` already");
            return Err(taken.with_hint("use CREATE OR REPLACE INFLUENCE").at(name.span));
        }
        (false, _) if is_evaluator => {
            return Err(error!(Name, "there is an evaluator `{name}` already").at(name.span));
        }
        _ => {}
    }
    let relation = context.engine.relation(collection)?;
    if !relation.table.is_collection {
        return Err(error!(Type, "`{collection}` is not a collection").at(collection.span));
    }
    refuse_context(map)?;
    // Running the query as it was written puts any fault in it at its place in the user's text.
    if context.engine.query(&map.sources)?.columns().len() > 4 {
        let error = error!(Type, "RADIUS and STRENGTH take a number, not the whole row");
        return Err(error.with_hint("a name of one letter that is no column means the row"));
    }

    let falloff = map.falloff.as_ref().map(|falloff| {
        read(context, falloff, |name| Falloff::named(name.get()?).and(name.get::<String>()))
    });
    let half_life = map.half_life.as_ref().map(|half_life| {
        read(context, half_life, |time| match not_negative("HALFLIFE", time.get()?)? {
            0.0 => Err(error!(Invalid, "HALFLIFE must be above 0")),
            time => Ok(time),
        })
    });
    let stored = StoredInfluence {
        name: name.text.clone(),
        sources: map.sources_text.clone(),
        falloff: falloff.transpose()?.unwrap_or_else(|| "linear".into()),
        around_walls: map.around_walls,
        half_life: half_life.transpose()?,
    };
    live_sources(context, &stored)?;
    context.store.forget_mentions(&stored.definition().passage(&stored.sources))?;
    influences::put(context.store, &stored, map.span.of(context.text))?;
    context.store.revise(TOPIC)?;

    let body = format!("influence({}, p)", Literal(&name.text.as_str().into()));
    context.store.define(
        Kind::Evaluator,
        &Definition { name: stored.name, names: vec!["p".into()], body },
        false,
    )
}

fn refuse_context(map: &tactics::Influence) -> Result<()> {
    let mut found = None;
    map.sources.walk(&mut |expr| {
        if matches!(expr.kind, ExprKind::Context(_)) {
            found.get_or_insert(expr.span);
        }
    });
    found.map_or(Ok(()), |span| {
        let refusal = error!(
            Invalid,
            "an influence map is shared by all queries, so it cannot read their context"
        );
        Err(refusal.with_hint("keep the value in a field of the collection").at(span))
    })
}

pub fn advance(context: &Context<'_>, name: &Name, time: &Expr) -> Result<()> {
    let stored = find(context, name)?;
    let half_life = stored.half_life.ok_or_else(|| {
        error!(Invalid, "`{name}` does not decay")
            .with_hint("create it with a HALFLIFE")
            .at(name.span)
    })?;
    let time = read(context, time, |time| not_negative("the time", time.get()?))?;
    reads_of(context, &stored)?;
    let fade = 0.5f64.powf(time / half_life);
    influences::advance(context.store, &stored.name, &live_sources(context, &stored)?, fade)?;
    context.store.revise(TOPIC)
}

pub fn remove(context: &Context<'_>, if_exists: bool, name: &Name) -> Result<()> {
    match find(context, name) {
        Err(unknown) if if_exists && unknown.kind() == ErrorKind::Name => Ok(()),
        found => {
            let found = found?;
            context.engine.changing(&found.name, &|| {
                influences::remove(context.store, &found.name)?;
                context.store.undefine(Kind::Evaluator, &name.text)
            })
        }
    }
}

pub fn definitions(context: &Context<'_>) -> Result<Vec<StoredDefinition>> {
    Ok(influences::all(context.store)?.iter().map(StoredInfluence::definition).collect())
}

pub fn check(context: &Context<'_>) -> Result<Vec<String>> {
    let fault = |stored: StoredInfluence| {
        let cause = Falloff::named(&stored.falloff).err()?;
        Some(format!("influence map `{}` cannot be read: {}", stored.name, cause.message()))
    };
    Ok(influences::all(context.store)?.into_iter().filter_map(fault).collect())
}

fn find(context: &Context<'_>, name: &Name) -> Result<StoredInfluence> {
    let mut all = influences::all(context.store)?;
    match all.iter().position(|stored| name.is(&stored.name)) {
        Some(place) => Ok(all.swap_remove(place)),
        None => Err(Error::unknown("influence map", &name.text, all.iter().map(|map| &map.name))
            .at(name.span)),
    }
}
