//! Building a world as `USE WORLD … WITH {…}` asks.

use std::sync::Arc;

use crate::engine::extension::Context;
use crate::error::{Result, clip, error};
use crate::evaluators::Options;
use crate::extensions::tactics::cells::{VoxelWorld, Voxels, voxelise};
use crate::extensions::tactics::evaluators::not_negative;
use crate::extensions::tactics::interiors::ShipInteriors;
use crate::extensions::tactics::levels::{Format, Level};
use crate::extensions::tactics::mesh::{Bvh, MeshWorld, Profile};
use crate::extensions::tactics::world::{Agent, Backend, Scene};
use crate::geometry::{Bounds, Up};
use crate::value::{Object, Record, Value};

/// Cells fine enough for doors and stairs, in a level that is measured in metres.
const CELL: f64 = 0.25;
const SLOPE_DEGREES: f64 = 45.0;

/// Half the width of a person's shoulders, and a little more.
const RADIUS: f64 = 0.4;

/// Named agents in a world. Each has a mesh or a table of floors to itself.
const MAX_AGENTS: usize = 32;

/// What describes an agent: on a mesh all of these, and in other worlds the first few.
const ON_MESHES: &[&str] = &["height", "step", "eye", "crouch", "cell", "slope", "radius"];
const ON_SURFACES: &[&str] = ON_MESHES.split_at(6).0;
const ON_CELLS: &[&str] = ON_MESHES.split_at(4).0;

pub fn build_level(
    name: Arc<str>,
    (format, level): (Format, Level),
    with: &Record,
    context: &Context<'_>,
) -> Result<Scene> {
    let triangles = match level {
        Level::Map(voxels) => {
            return scene(name, with, [ON_CELLS, &[]], &|_, it| {
                of_cells(voxels.clone(), Agent::PERSON, it)
            });
        }
        Level::Mesh(triangles) => triangles,
    };
    let options =
        Options::new(with.clone(), &[ON_MESHES, &["kind", "up", "searches", "agents"]].concat())?;
    let up = match options.get::<&str>("up")? {
        None | Some("y" | "Y") => Up::Y,
        Some("z" | "Z") => Up::Z,
        Some(_) => return Err(error!(Invalid, "option `up` must be 'y' or 'z'")),
    };
    let is_mesh = match options.get::<&str>("kind")? {
        None => format == Format::Gltf,
        Some(kind) if kind.eq_ignore_ascii_case("mesh") => true,
        Some(kind) if kind.eq_ignore_ascii_case("cells") => false,
        Some(_) => return Err(error!(Invalid, "option `kind` must be 'mesh' or 'cells'")),
    };
    if is_mesh {
        let level = Arc::new(Bvh::new(triangles)?);
        return scene(name, with, [ON_MESHES, &["kind", "up"]], &|name, options| {
            let (level, profile) = (Arc::clone(&level), profile(options)?);
            Ok(Arc::new(MeshWorld::new(name, level, up, profile, searches(options)?, context)?))
        });
    }
    if with.get("radius").is_some() {
        return Err(error!(Invalid, "in a world of cells, agents have no `radius`")
            .with_hint("add kind: 'mesh' to walk on a navigation mesh"));
    }
    scene(name, with, [ON_SURFACES, &["kind", "up"]], &|agent_name, options| {
        let Agent { height, eye, .. } = agent(options, Agent::PERSON)?;
        let measures = [cell(options, CELL)?, height.max(eye), slope(options)?];
        let voxels = voxelise(&triangles, up, measures, context.interrupt)?;
        let world = of_cells(voxels, Agent::PERSON, options)?;
        if Arc::clone(&world).ground(Bounds::EVERYWHERE).next().is_none() {
            let complaint = format!("an agent of height {height} has nowhere to stand");
            // The world may still be wanted for sight, or be given a floor by ALTER WORLD.
            match agent_name {
                "" => context.warn(&complaint)?,
                _ => return Err(error!(Invalid, "{complaint}")),
            }
        }
        Ok(world)
    })
}

pub fn build_ship(
    name: Arc<str>,
    interiors: ShipInteriors,
    ship: &dyn Object,
    with: &Record,
) -> Result<Scene> {
    let (voxels, crew) = interiors.cells(ship)?;
    scene(name, with, [ON_CELLS, &[]], &|_, options| of_cells(voxels.clone(), crew, options))
}

/// Makes a world for the agent of this name and these options.
type Build<'a> = &'a dyn Fn(&str, &Options) -> Result<Arc<dyn Backend>>;

/// A world for the agent that `with` describes, and one for each of its `agents`. Those may differ
/// from it in the `personal` options, but not in the `shared` ones.
fn scene(
    name: Arc<str>,
    with: &Record,
    [personal, shared]: [&[&str]; 2],
    build: Build<'_>,
) -> Result<Scene> {
    let known = [personal, shared, &["searches", "agents"]].concat();
    let options = Options::new(with.clone(), &known)?;
    let named = named_agents(with.get("agents").unwrap_or(&Value::Null))
        .map_err(|cause| cause.context("option `agents`"))?;
    let (usual, mut others) = (build("", &options)?, Vec::new());
    for (name, own) in named {
        let world = Options::new(own.clone(), personal).and_then(|_| {
            let given = own.iter().filter(|(_, value)| !value.is_null());
            let inherited = with.iter().filter(|(key, _)| own.get(key).is_none_or(Value::is_null));
            let all = inherited.chain(given).map(|(key, value)| (key, value.clone())).collect();
            build(&name, &Options::new(all, &known)?)
        });
        let world =
            world.map_err(|cause| cause.context(format_args!("agent '{}'", clip(&name))))?;
        others.push(Scene::new(name.into(), world));
    }
    Ok(Scene::new(name, usual).with_agents(others))
}

/// The agents of a record of records, or of a list of records that each have a `name`.
fn named_agents(given: &Value) -> Result<Vec<(String, Record)>> {
    let mut named: Vec<(String, Record)> = Vec::new();
    let mut add = |name: &str, own: Record| match () {
        _ if name.is_empty() => Err(error!(Invalid, "an agent's name may not be empty")),
        _ if named.iter().any(|(other, _)| other.eq_ignore_ascii_case(name)) => {
            Err(error!(Invalid, "two agents are named '{}'", clip(name)))
        }
        _ if named.len() == MAX_AGENTS => Err(error!(Limit, "there may be at most {MAX_AGENTS}")),
        _ => {
            named.push((name.to_owned(), own));
            Ok(())
        }
    };
    if let Value::List(rows) = given {
        for row in rows.iter() {
            let row: Record = row.get()?;
            let name =
                row.get("name").ok_or_else(|| error!(Invalid, "each agent needs a `name`"))?;
            let rest = row.iter().filter(|(key, _)| *key != "name");
            add(name.get()?, rest.map(|(key, value)| (key, value.clone())).collect())?;
        }
    } else if let Some(all) = given.get::<Option<Record>>()? {
        for (name, own) in all.iter() {
            add(name, own.get()?)?;
        }
    }
    Ok(named)
}

fn of_cells(voxels: Voxels, usual: Agent, options: &Options) -> Result<Arc<dyn Backend>> {
    Ok(Arc::new(VoxelWorld::new(voxels, agent(options, usual)?, searches(options)?)?))
}

fn searches(options: &Options) -> Result<usize> {
    Ok(options.get("searches")?.unwrap_or(VoxelWorld::KEPT_SEARCHES))
}

fn profile(options: &Options) -> Result<Profile> {
    let agent = agent(options, Agent { radius: RADIUS, ..Agent::PERSON })?;
    if agent.height == 0.0 {
        return Err(error!(Invalid, "option `height` must be above 0"));
    }
    // Two cells to the radius follow a wall well, and two to the step keep a ramp of 45 degrees.
    let usual = (agent.radius.min(agent.step) / 2.0).max(agent.height / 12.0);
    Ok(Profile { agent, slope: slope(options)?, cell: cell(options, usual)? })
}

fn agent(options: &Options, usual: Agent) -> Result<Agent> {
    let eye = measure(options, "eye", usual.eye)?;
    Ok(Agent {
        radius: measure(options, "radius", usual.radius)?,
        height: measure(options, "height", usual.height)?,
        step: measure(options, "step", usual.step)?,
        eye,
        crouch: measure(options, "crouch", eye / 2.0)?,
    })
}

fn cell(options: &Options, usual: f64) -> Result<f64> {
    let cell = Some(measure(options, "cell", usual)?).filter(|&cell| cell > 0.0);
    cell.ok_or_else(|| error!(Invalid, "option `cell` must be above 0"))
}

fn slope(options: &Options) -> Result<f64> {
    let slope = Some(measure(options, "slope", SLOPE_DEGREES)?).filter(|&slope| slope < 90.0);
    slope.ok_or_else(|| error!(Invalid, "option `slope` must be below 90 degrees"))
}

fn measure(options: &Options, key: &str, usual: f64) -> Result<f64> {
    not_negative(&format!("option `{key}`"), options.get(key)?.unwrap_or(usual))
}
