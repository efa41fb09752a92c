//! Defining influence maps, and letting time pass in them.

use super::following::{blame, follow, refuse_context};
use super::live_influences::{reading_sources, sources};
use super::{listing, read};
use crate::engine::extension::{Context, Relation, StoredDefinition};
use crate::error::{Error, ErrorKind, Result, error};
use crate::extensions::tactics::evaluators::not_negative;
use crate::extensions::tactics::storage::influences::{self, StoredInfluence, TOPIC};
use crate::extensions::tactics::world::{Falloff, InfluenceSource};
use crate::language::ast::{Existing, Expr, Name, tactics};
use crate::store::definitions::{Definition, Kind};
use crate::value::Literal;

pub fn table() -> Relation {
    Relation::read_only(
        listing("influences", "definition"),
        "use CREATE INFLUENCE and DROP INFLUENCE",
    )
}

fn live_sources(context: &Context<'_>, stored: &StoredInfluence) -> Result<Vec<InfluenceSource>> {
    let definition = stored.definition();
    let news = reading_sources(context, || follow(context, &definition, None));
    news.and_then(|(_, news)| sources(&news.rows)).map_err(|cause| blame(&definition, cause))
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
    refuse_context("an influence map", &map.sources)?;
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
    context.store.forget_mentions(&stored.definition().passage(&stored.sources))?;
    live_sources(context, &stored)?;
    // A designer's file that is loaded again must not wipe what the map remembers.
    if find(context, name).is_ok_and(|known| known == stored) {
        influences::restate(context.store, &stored.name, map.span.of(context.text))?;
    } else {
        influences::put(context.store, &stored, map.span.of(context.text))?;
        context.store.revise(&stored.traces_topic())?;
        context.store.revise(TOPIC)?;
    }

    let body = format!("influence({}, p)", Literal(&name.text.as_str().into()));
    context.store.define(
        Kind::Evaluator,
        &Definition { name: stored.name, names: vec!["p".into()], body },
        false,
    )
}

pub fn advance(context: &Context<'_>, name: &Name, time: &Expr) -> Result<()> {
    let stored = find(context, name)?;
    let half_life = stored.half_life.ok_or_else(|| {
        error!(Invalid, "`{name}` does not decay")
            .with_hint("create it with a HALFLIFE")
            .at(name.span)
    })?;
    let time = read(context, time, |time| not_negative("the time", time.get()?))?;
    let fade = 0.5f64.powf(time / half_life);
    influences::advance(context.store, &stored.name, &live_sources(context, &stored)?, fade)?;
    context.store.revise(&stored.traces_topic())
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
