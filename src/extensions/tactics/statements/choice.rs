//! The world that a connection has chosen.

use std::sync::Arc;

use parking_lot::Mutex;

use super::live_world::LiveWorld;
use super::worlds::load;
use super::{options, read};
use crate::engine::extension::{Context, ExtensionState};
use crate::error::{Result, error};
use crate::extensions::tactics::cells::VoxelWorld;
use crate::extensions::tactics::evaluators::ObstacleRows;
use crate::extensions::tactics::interiors::ShipInteriors;
use crate::extensions::tactics::levels::Level;
use crate::extensions::tactics::storage::worlds::{self, Owner};
use crate::extensions::tactics::world::{
    Change, Hosted, LevelFaces, Measures, Scene, Terrain, World, WorldOptions,
};
use crate::geometry::{Bounds, Up};
use crate::language::ast::{Expr, ExprKind};
use crate::store::Epoch;
use crate::value::{Object, ObjectRef, Record, Value};

#[derive(Default)]
struct Chosen {
    choice: Mutex<Choice>,
    /// Locked while it catches up. A layer that asks about the world meanwhile meets it as built.
    live: Mutex<LiveWorld>,
}

#[derive(Clone, Default)]
struct Choice {
    /// None for no world and for the host's, which have nothing to keep in step with.
    origin: Option<Origin>,
    options: Record,
    built: Scene,
    /// When the live world was last right, and the schema's epoch then.
    seen: Option<(Epoch, u64)>,
}

impl Chosen {
    fn set(&self, choice: Choice) {
        *self.live.lock() = LiveWorld::new(choice.built.clone());
        *self.choice.lock() = choice;
    }
}

/// What a world was built from.
#[derive(Clone)]
enum Origin {
    Level {
        name: Arc<str>,
        stamp: Option<i64>,
    },
    /// It has no id if it is not stored.
    Ship {
        id: Option<i64>,
        ship: Arc<dyn Object>,
        interiors: ShipInteriors,
    },
}

impl Origin {
    /// The same thing as it is stored now, if that is different.
    fn successor(&self, context: &Context<'_>) -> Result<Option<Self>> {
        Ok(match self {
            Self::Level { name, stamp: known } => {
                let stamp = worlds::stamp(context.store, name)?;
                (stamp != *known).then(|| Self::Level { name: Arc::clone(name), stamp })
            }
            Self::Ship { id: None, .. } => None,
            &Self::Ship { id: id @ Some(stored), ship: ref known, interiors } => {
                let ship = context.object(&ObjectRef::stored(stored))?;
                (!interiors.are_alike(&**known, &*ship)).then_some(Self::Ship {
                    id,
                    ship,
                    interiors,
                })
            }
        })
    }

    fn build(self, context: &Context<'_>, options: Record) -> Result<Choice> {
        let built = match &self {
            Self::Level { name, .. } => {
                options::build_level(Arc::clone(name), load(context, name)?, &options, context)?
            }
            Self::Ship { id, ship, interiors } => {
                let name = id.map_or("ship".into(), |id| format!("ship {id}").into());
                options::build_ship(name, *interiors, &**ship, &options)?
            }
        };
        Ok(Choice { origin: Some(self), options, built, seen: None })
    }

    fn owner(&self) -> Option<Owner<'_>> {
        Some(match self {
            Self::Level { name, .. } => Owner::World(name),
            Self::Ship { id, interiors, .. } => {
                Owner::Ship { table: interiors.table(), id: (*id)? }
            }
        })
    }
}

/// The world in use, as the running statement should see it.
pub fn scene(context: &Context<'_>) -> Result<Scene> {
    let chosen = context.state.get::<Chosen>();
    let Some(mut live) = chosen.live.try_lock() else {
        return Ok(chosen.choice.lock().built.clone());
    };
    let now = Some((context.store.epoch(), context.store.schema_epoch()));
    let origin =
        Some(chosen.choice.lock()).filter(|it| it.seen != now).and_then(|it| it.origin.clone());
    let Some(origin) = origin else { return Ok(live.scene.clone()) };
    let mut catch_up = || {
        if let Some(origin) = origin.successor(context)? {
            let options = chosen.choice.lock().options.clone();
            let choice = origin.build(context, options)?;
            (*live, *chosen.choice.lock()) = (LiveWorld::new(choice.built.clone()), choice);
        }
        live.catch_up(context, origin.owner())
    };
    catch_up().map_err(|cause| cause.context("the world in use"))?;
    chosen.choice.lock().seen = now.filter(|_| live.layers.are_stamped());
    Ok(live.scene.clone())
}

/// No layer turns a world over, so one that is at fault need not fail this.
pub fn up(context: &Context<'_>) -> Up {
    let built = || context.state.get::<Chosen>().choice.lock().built.up();
    scene(context).map_or_else(|_| built(), |scene| scene.up())
}

pub fn chosen_options(context: &Context<'_>) -> WorldOptions {
    WorldOptions(context.state.get::<Chosen>().choice.lock().options.clone())
}

pub fn obstacle_rows(context: &Context<'_>) -> Result<ObstacleRows> {
    scene(context)?.world()?;
    let chosen = context.state.get::<Chosen>();
    Ok(ObstacleRows(chosen.live.try_lock().map_or_else(Vec::new, |it| it.layers.obstacle_rows())))
}

pub fn level_faces(context: &Context<'_>) -> Result<LevelFaces> {
    if let Some(Origin::Level { name, .. }) = &context.state.get::<Chosen>().choice.lock().origin
        && let (_, Level::Mesh(triangles)) = load(context, name)?
    {
        return Ok(LevelFaces(triangles));
    }
    Ok(LevelFaces::default())
}

pub fn choose(context: &Context<'_>, world: &Expr, with: Option<&Expr>) -> Result<()> {
    let options =
        with.map(|with| read(context, with, |value| value.get::<Record>())).transpose()?;
    let options = options.unwrap_or_default();
    let build = |origin: Origin| origin.build(context, options.clone());
    let choice = read(context, world, |value| match value {
        Value::Null if matches!(world.kind, ExprKind::Literal(_)) => Ok(Ok(Choice::default())),
        Value::Text(name) => match worlds::stamp(context.store, name)? {
            None => Err(worlds::unknown(context.store, name)),
            stamp => Ok(build(Origin::Level { name: Arc::clone(name), stamp })),
        },
        Value::Ship(reference) if let Some(interiors) = context.resource::<ShipInteriors>()? => {
            Ok(build(Origin::Ship {
                id: reference.id(),
                ship: context.object(reference)?,
                interiors,
            }))
        }
        Value::Ship(_) => {
            Err(error!(Invalid, "no installed extension can make a world of {value}"))
        }
        Value::Null => Err(error!(Invalid, "this finds no world or ship to use")),
        other => Err(error!(Type, "expected a world's name or a ship, found {}", other.describe())),
    })?;
    context
        .state
        .get::<Chosen>()
        .set(choice.map_err(|cause| cause.at(with.unwrap_or(world).span))?);
    Ok(())
}

pub fn alter(context: &Context<'_>, region: &Expr, terrain: Option<&Expr>) -> Result<()> {
    let scene = scene(context)?;
    let Some(Measures { bounds: whole, .. }) = scene.world()?.measures() else {
        return Err(error!(Invalid, "ALTER WORLD needs a built-in world, not the host's own"));
    };
    let cells = scene.of_kind::<VoxelWorld>();
    let filling = |name: &Value| match Terrain::named(name.get()?)? {
        terrain if terrain.is_passable() && cells.is_none() => {
            Err(error!(Invalid, "the triangles of a mesh cannot be taken away")
                .with_hint("make a wall that may be breached a row, with CREATE OBSTACLES"))
        }
        terrain => Ok(terrain),
    };
    let terrain = terrain.map(|name| read(context, name, filling)).transpose()?;
    let touches = |bounds: Bounds| match cells {
        Some(cells) => cells.touches(bounds),
        None => scene.up().shaft(whole).intersects(&bounds),
    };
    let region = read(context, region, |shape| match shape.get::<Bounds>()? {
        _ if matches!(shape, Value::Line(_) | Value::Polygon(_)) => {
            Err(error!(Type, "expected a point or a box, found {}", shape.describe()))
        }
        bounds if touches(bounds) => Ok(bounds),
        _ => Err(error!(Invalid, "{shape} is outside the world")),
    })?;
    let chosen = context.state.get::<Chosen>();
    let origin = chosen.choice.lock().origin.clone();
    let owner = origin.as_ref().and_then(Origin::owner).ok_or_else(|| {
        error!(Invalid, "the cells of a ship that is not stored cannot be changed")
            .with_hint("INSERT it INTO ships first")
    })?;
    chosen.live.lock().edit(context.store, owner, cells, Change { region, terrain })
}

/// Starts a new connection in the world that another is using.
pub fn inherit(from: &ExtensionState, to: &ExtensionState) {
    let (from, to) = (from.get::<Chosen>(), to.get::<Chosen>());
    let mut live = from.live.lock().clone();
    live.layers.doubt();
    *to.live.lock() = live;
    *to.choice.lock() = Choice { seen: None, ..from.choice.lock().clone() };
}

pub fn use_host_world(state: &ExtensionState, world: Arc<dyn World>) {
    let built = Scene::new("host".into(), Arc::new(Hosted(world)));
    state.get::<Chosen>().set(Choice { built, ..Choice::default() });
}
