//! Defining the layers of rows that lie in the world, and keeping them in step with their tables.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::choice;
use super::following::{Bookmark, News, blame, follow, refuse_context};
use crate::engine::extension::{
    Context, Pushdown, Relation, RowStream, StoredDefinition, TableProvider,
};
use crate::error::{Error, ErrorKind, Result, error};
use crate::extensions::tactics::evaluators::not_negative;
use crate::extensions::tactics::mesh::{Furniture, MeshWorld};
use crate::extensions::tactics::storage::layers::{self, StoredLayer, TOPIC};
use crate::extensions::tactics::world::{Agent, Backend, Blocking, Layer, Obstacle, Obstacles};
use crate::geometry::{Bounds, Up};
use crate::language::ast::tactics::{self, LayerKind};
use crate::language::ast::{Existing, ExprKind, Literal, Name};
use crate::store::collection::MAX_COORDINATE;
use crate::store::index::Slot;
use crate::store::table::Table;
use crate::value::{Row, Type, Value};

/// A database's layers, as one world has last seen them.
#[derive(Clone, Default)]
pub struct Layers {
    /// The revision of [`TOPIC`] at which the definitions were read.
    revision: Option<Option<i64>>,
    followed: Vec<Followed>,
    pub obstacles: Arc<Obstacles>,
}

#[derive(Clone)]
struct Followed {
    stored: StoredLayer,
    bookmark: Option<Bookmark>,
    layer: Layer,
    /// By the id of its row, where each obstacle is kept.
    slots: FxHashMap<i64, Slot>,
}

/// What has changed since a world was last updated.
#[derive(Clone, Default)]
pub struct Pending {
    pub touched: Vec<(Bounds, Blocking)>,
    /// Whether a layer has changed that is not made of obstacles.
    pub is_global: bool,
}

impl Layers {
    pub fn all(&self) -> Vec<Layer> {
        self.followed.iter().map(|followed| followed.layer.clone()).collect()
    }

    /// Whether they stay as they are for as long as nothing is written.
    pub fn are_stamped(&self) -> bool {
        self.followed.iter().all(|it| it.bookmark.as_ref().is_some_and(Bookmark::is_stamped))
    }

    /// Makes the next [`Self::catch_up`] read everything again.
    pub fn doubt(&mut self) {
        self.revision = None;
        self.followed.iter_mut().for_each(|followed| followed.bookmark = None);
    }

    /// A row for each obstacle: its layer's name, its id, its geometry, its box and what it blocks.
    pub fn obstacle_rows(&self) -> Vec<Row> {
        let rows = self.followed.iter().flat_map(|Followed { layer, slots, .. }| {
            layer.rows.iter().filter_map(|(&id, row)| {
                let Obstacle { bounds, blocking, .. } = *self.obstacles.get(*slots.get(&id)?);
                Some(vec![
                    layer.name.as_str().into(),
                    id.into(),
                    row[0].clone(),
                    bounds.into(),
                    blocking.name().into(),
                ])
            })
        });
        rows.collect()
    }

    /// Reads what has been written. If that fails, whatever was read before it is in `pending`.
    pub fn catch_up(
        &mut self,
        context: &Context<'_>,
        world: &dyn Backend,
        pending: &mut Pending,
    ) -> Result<()> {
        let revision = Some(context.store.revision(TOPIC)?);
        if self.revision != revision {
            self.redefine(layers::all(context.store)?, world, pending)?;
            self.revision = revision;
        }
        for followed in &mut self.followed {
            let definition = followed.stored.definition();
            let taken = follow(context, &definition, followed.bookmark.as_ref()).and_then(
                |(bookmark, news)| {
                    followed.take_in(news, world, &mut self.obstacles, pending).map(|()| bookmark)
                },
            );
            followed.bookmark = Some(taken.map_err(|cause| blame(&definition, cause))?);
        }
        Ok(())
    }

    fn redefine(
        &mut self,
        all: Vec<StoredLayer>,
        world: &dyn Backend,
        pending: &mut Pending,
    ) -> Result<()> {
        let mut earlier = std::mem::take(&mut self.followed);
        for stored in all {
            let kept = earlier
                .iter()
                .position(|it| it.stored == stored)
                .map(|place| earlier.remove(place));
            self.followed.push(kept.unwrap_or_else(|| {
                let layer =
                    Layer { kind: stored.kind, name: stored.name.clone(), rows: Arc::default() };
                Followed { stored, bookmark: None, layer, slots: FxHashMap::default() }
            }));
        }
        earlier.iter_mut().try_for_each(|dropped| {
            dropped.take_in(
                News { ids: None, rows: Vec::new() },
                world,
                &mut self.obstacles,
                pending,
            )
        })
    }
}

impl Followed {
    /// Changes nothing if a row is at fault.
    fn take_in(
        &mut self,
        News { ids, rows }: News,
        world: &dyn Backend,
        obstacles: &mut Arc<Obstacles>,
        pending: &mut Pending,
    ) -> Result<()> {
        let (known, mut present, mut written) =
            (&self.layer.rows, FxHashSet::default(), Vec::new());
        for mut row in rows {
            let id: i64 = row.remove(0).get()?;
            present.insert(id);
            written.extend((known.get(&id) != Some(&row)).then_some((id, row)));
        }
        let mut gone = ids.unwrap_or_else(|| known.keys().copied().collect());
        gone.retain(|id| !present.contains(id) && known.contains_key(id));
        if gone.is_empty() && written.is_empty() {
            return Ok(());
        }
        if self.layer.kind == LayerKind::Obstacles {
            self.exchange_obstacles(&gone, &written, world, Arc::make_mut(obstacles), pending)?;
        } else {
            pending.is_global = true;
        }
        let rows = Arc::make_mut(&mut self.layer.rows);
        gone.iter().for_each(|id| _ = rows.remove(id));
        written.into_iter().for_each(|(id, row)| _ = rows.insert(id, row));
        Ok(())
    }

    fn exchange_obstacles(
        &mut self,
        gone: &[i64],
        written: &[(i64, Row)],
        world: &dyn Backend,
        obstacles: &mut Obstacles,
        pending: &mut Pending,
    ) -> Result<()> {
        let (mut ids, mut new) = (Vec::new(), Vec::new());
        for (id, row) in written {
            if let Some(obstacle) = obstacle(*id, row, world.up(), world.agent())? {
                ids.push(*id);
                new.push(obstacle);
            }
        }
        let replaced = gone.iter().chain(written.iter().map(|(id, _)| id));
        let old: Vec<Slot> = replaced.filter_map(|id| self.slots.remove(id)).collect();
        let moved = old.iter().map(|&slot| obstacles.get(slot)).chain(&new);
        pending.touched.extend(moved.map(|obstacle| (obstacle.bounds, obstacle.blocking)));
        self.slots.extend(ids.into_iter().zip(obstacles.exchange(&old, new)));
        Ok(())
    }
}

/// The obstacle that a row's geometry, BLOCKING and HEIGHT describe, unless it blocks NULL.
fn obstacle(id: i64, row: &[Value], up: Up, agent: Agent) -> Result<Option<Obstacle>> {
    let read = || {
        let Some(blocking) = row[1].get::<Option<&str>>()?.map(Blocking::named).transpose()? else {
            return Ok(None);
        };
        let height = row[2]
            .get::<Option<f64>>()?
            .map(|height| not_negative("HEIGHT", height))
            .transpose()?;
        let height = height.map(|height| height.min(MAX_COORDINATE));
        let usual = agent.height.max(agent.eye).min(MAX_COORDINATE);
        Ok(Some(Obstacle::new(row[0].get()?, blocking, up, height, usual)))
    };
    read().map_err(|cause: Error| cause.context(format_args!("row {id}")))
}

pub fn create(context: &Context<'_>, existing: Existing, layer: &tactics::Layer) -> Result<()> {
    let tactics::Layer { kind, name, table, clauses, rows, rows_text, span } = layer;
    match (find(context, *kind, name).is_ok(), existing) {
        (true, Existing::Keep) => return Ok(()),
        (true, Existing::Fail) => {
            let taken = error!(Name, "there is a {} `{name}` already", kind.noun());
            let hint = format!("use CREATE OR REPLACE {}", kind.word().to_uppercase());
            return Err(taken.with_hint(hint).at(name.span));
        }
        _ => {}
    }
    if !context.engine.relation(table)?.table.is_collection {
        return Err(error!(Type, "`{table}` is not a collection").at(table.span));
    }
    refuse_context(&format!("a {}", kind.noun()), rows)?;
    // Running the query as it was written puts any fault in it at its place in the user's text.
    let rows = context.engine.query(rows)?;
    if rows.columns().len() > 2 + clauses.len() {
        let error = error!(Type, "a clause takes a value, not the whole row");
        return Err(error.with_hint("a name of one letter that is no column means the row"));
    }
    if *kind == LayerKind::Obstacles {
        if let ExprKind::Literal(Literal::Text(blocking)) = &clauses[0].kind {
            Blocking::named(blocking).map_err(|cause| cause.at(clauses[0].span))?;
        }
        for row in rows.iter() {
            obstacle(row[0].get()?, &row[1..], Up::default(), Agent::PERSON)?;
        }
    } else {
        for row in rows.into_rows() {
            Furniture::check(*kind, &row[1..])
                .map_err(|cause| cause.context(format_args!("row {}", row[0])))?;
        }
        if choice::scene(context)
            .is_ok_and(|it| it.world().is_ok() && it.of_kind::<MeshWorld>().is_none())
        {
            context.warn(&format!(
                "only a mesh has {}, and the world in use is not one",
                kind.word()
            ))?;
        }
    }
    let (statement, query) = (span.of(context.text).to_owned(), rows_text.clone());
    let stored = StoredLayer { kind: *kind, name: name.text.clone(), statement, query };
    context
        .engine
        .reads(&stored.definition())
        .map_err(|cause| blame(&stored.definition(), cause))?;
    context.store.forget_mentions(&stored.definition().passage(&stored.query))?;
    layers::put(context.store, &stored)
}

pub fn remove(context: &Context<'_>, if_exists: bool, kind: LayerKind, name: &Name) -> Result<()> {
    match find(context, kind, name) {
        Err(unknown) if if_exists && unknown.kind() == ErrorKind::Name => Ok(()),
        found => layers::remove(context.store, &found?),
    }
}

fn find(context: &Context<'_>, kind: LayerKind, name: &Name) -> Result<StoredLayer> {
    let mut all = layers::all(context.store)?;
    all.retain(|stored| stored.kind == kind);
    match all.iter().position(|stored| name.is(&stored.name)) {
        Some(place) => Ok(all.swap_remove(place)),
        None => {
            Err(Error::unknown(kind.noun(), &name.text, all.iter().map(|it| &it.name))
                .at(name.span))
        }
    }
}

pub fn definitions(context: &Context<'_>) -> Result<Vec<StoredDefinition>> {
    Ok(layers::all(context.store)?.iter().map(StoredLayer::definition).collect())
}

pub fn table() -> Relation {
    let columns = ["kind", "name", "definition"].map(|column| (column, Type::Text));
    let table = Table::new("world_layers", &columns);
    Relation::read_only(table, "use CREATE OBSTACLES, DROP OBSTACLES and their like")
        .provided_by(Listing)
}

struct Listing;

impl TableProvider for Listing {
    fn open(&self, context: &Context<'_>, _: &Pushdown) -> Result<Box<dyn RowStream>> {
        let row =
            |it: StoredLayer| vec![it.kind.word().into(), it.name.into(), it.statement.into()];
        Ok(Box::new(Some(layers::all(context.store)?.into_iter().map(row).collect::<Vec<Row>>())))
    }
}
