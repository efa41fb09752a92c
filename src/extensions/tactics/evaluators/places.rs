//! What a world is made of: its cells, its ground, its cover and its plan.

use std::sync::Arc;

use super::{Setting, for_agent, not_negative, spacing};
use crate::error::{Result, error};
use crate::evaluators::{Call, Cost, Evaluator, GeneratedRows};
use crate::extensions::tactics::cells::VoxelWorld;
use crate::extensions::tactics::mesh::{MeshWorld, Outline};
use crate::extensions::tactics::world::cover::{self, Cover};
use crate::extensions::tactics::world::{
    Backend, LevelFaces, Measures, Scene, WorldOptions, ground,
};
use crate::geometry::{Bounds, Up};
use crate::value::{Record, Row, Type, Value};

/// The rows of `obstacles()`.
pub struct ObstacleRows(pub Vec<Row>);

const OBSTACLE_COLUMNS: [(&str, Type); 5] = [
    ("name", Type::Text),
    ("source", Type::Integer),
    ("geometry", Type::Geometry),
    ("bounds", Type::Box),
    ("blocking", Type::Text),
];

const POLYGON_COLUMNS: [(&str, Type); 3] =
    [("corners", Type::List), ("tile", Type::Integer), ("island", Type::Integer)];

const COVER_COLUMNS: [(&str, Type); 7] = [
    ("position", Type::Point),
    ("direction", Type::Point),
    ("tall", Type::Bool),
    ("height", Type::Real),
    ("normal", Type::Point),
    ("lean_left", Type::Point),
    ("lean_right", Type::Point),
];

pub fn all() -> Vec<Evaluator> {
    vec![
        cover_points(Setting::Chosen)
            .help("Places beside an obstacle, a row for each direction from which they are shielded.")
            .example("CREATE WORLD 'w' AS '..@'; USE WORLD 'w'; SELECT direction FROM coverPoints()", "point(1, 0, 0)"),
        cover_points(Setting::Ship)
            .help("The same, for a ship.")
            .example(aboard!("EXISTS (SELECT 1 FROM coverPoints(s, expand(doors[1], 9)))"), "true"),
        ground(Setting::Chosen)
            .help("Every place to stand in the world or in a box; or with a spacing, those on a lattice.")
            .example("CREATE WORLD 'w' AS '.W.@'; USE WORLD 'w'; SELECT count(*) FROM ground()", "2"),
        ground(Setting::Ship)
            .help("The same, for a ship.")
            .example(aboard!("(SELECT count(*) FROM ground(s, expand(doors[1], 0)))"), "1"),
        cells(Setting::Chosen)
            .help("Every cell of the world, or of a box, with what fills it.")
            .example("CREATE WORLD 'w' AS '.W.@'; USE WORLD 'w'; SELECT terrain FROM cells() WHERE position.x = 1", "water"),
        cells(Setting::Ship)
            .help("The same, for a ship.")
            .example(aboard!("(SELECT terrain FROM cells(s, expand(doors[1], 0)))"), "deck"),
        terrain_boxes(Setting::Chosen)
            .help("The cells that are not open, merged into boxes.")
            .example("CREATE WORLD 'w' AS '.@@'; USE WORLD 'w'; SELECT geometry.high.x FROM terrainBoxes()", "2.5"),
        terrain_boxes(Setting::Ship)
            .help("The same, for a ship.")
            .example(aboard!("(SELECT terrain FROM terrainBoxes(s, expand(doors[1], 0)))"), "deck"),
        Evaluator::generator("obstacles", &OBSTACLE_COLUMNS, |call| Ok(Box::new(call.resource::<ObstacleRows>()?.0.clone().into_iter())))
            .needs::<ObstacleRows>()
            .help("The obstacles in the world: each one's layer, the id and geometry of its row, the box that it fills and what it blocks.")
            .example("CREATE WORLD 'w' AS '...'; USE WORLD 'w'; CREATE COLLECTION doors; INSERT INTO doors (geometry) VALUES (point(1, 0)); CREATE OBSTACLES shut FROM doors BLOCKING 'feet'; SELECT blocking FROM obstacles()", "feet"),
        Evaluator::generator("levelFaces", &["a", "b", "c"].map(|corner| (corner, Type::Point)), level_faces)
            .needs::<LevelFaces>()
            .help("The triangles of the OBJ or glTF level in use, with their corners in the file's order.")
            .example("CREATE WORLD 'w' AS 'v 0 0 0' || char(10) || 'v 0 0 2' || char(10) || 'v 2 0 0' || char(10) || 'f 1 2 3'; USE WORLD 'w'; SELECT b FROM levelFaces()", "point(0, 0, 2)"),
        Evaluator::generator("navigationPolygons", &POLYGON_COLUMNS, navigation_polygons)
            .may_take("region", Type::Box)
            .may_take("options", Type::Record)
            .needs::<Scene>()
            .help("The convex polygons of the navigation mesh, or of an `{agent}`'s. One can walk both ways between those of one island.")
            .example("CREATE WORLD 'w' AS replace('v 0 0 0,v 0 0 9,v 9 0 0,f 1 2 3', ',', char(10)); USE WORLD 'w' WITH {kind: 'mesh'}; SELECT max(island) FROM navigationPolygons()", "1"),
        Evaluator::scalar("worldInUse", world_in_use)
            .gives(Type::Record)
            .cost(Cost::Moderate)
            .needs::<Scene>()
            .needs::<WorldOptions>()
            .help("The world in use, as `{form, up, name, options, bounds, cell, eye}`; NULL if there is none.")
            .example("CREATE WORLD 'w' AS '...'; USE WORLD 'w' WITH {searches: 4}; SELECT worldInUse().options", "{searches: 4}"),
        Evaluator::scalar("worldMap", world_map)
            .may_take("height", Type::Real)
            .gives(Type::Record)
            .cost(Cost::Expensive)
            .needs::<Scene>()
            .help("The world from above, as `{name, up, origin, cell, rows}`; NULL if it has no cells.")
            .example("CREATE WORLD 'w' AS '.WT'; USE WORLD 'w'; SELECT worldMap().rows", "['.W@']"),
        ]
}

/// The world, for something that only one made of cells can do.
fn cells_of<'a>(scene: &'a Scene, purpose: &str) -> Result<&'a VoxelWorld> {
    let other = scene
        .world()?
        .measures()
        .map_or("the host's own world".into(), |it| format!("a {}", it.form));
    scene.of_kind().ok_or_else(|| error!(Invalid, "{purpose} needs a world of cells, not {other}"))
}

fn region(setting: Setting, call: &Call<'_>) -> Result<Bounds> {
    Ok(setting.get::<Option<Bounds>>(call, 0)?.unwrap_or(Bounds::EVERYWHERE))
}

/// A generator over the cells of a region.
fn of_cells(
    setting: Setting,
    name: &'static str,
    columns: &[(&'static str, Type)],
    rows: fn(&VoxelWorld, Bounds, &Call<'_>) -> Result<GeneratedRows>,
) -> Evaluator {
    let evaluator = Evaluator::generator(name, columns, move |call| {
        rows(cells_of(&*setting.scene(call)?, name)?, region(setting, call)?, call)
    });
    setting.declare(evaluator).may_take("region", Type::Box)
}

/// A generator over the ground of a region, at a spacing.
fn of_ground(
    setting: Setting,
    name: &'static str,
    columns: &[(&'static str, Type)],
    rows: fn(Arc<dyn Backend>, Bounds, Option<f64>) -> Result<GeneratedRows>,
) -> Evaluator {
    let evaluator = Evaluator::generator(name, columns, move |call| {
        let (scene, options) = (setting.scene(call)?, call.options(setting.place(2), &["agent"])?);
        let world = Arc::clone(for_agent(&scene, &options)?.world()?);
        rows(world, region(setting, call)?, setting.get(call, 1)?)
    });
    let evaluator = setting.declare(evaluator).may_take("region", Type::Box);
    evaluator.may_take("spacing", Type::Real).may_take("options", Type::Record)
}

pub(super) fn cover_points(setting: Setting) -> Evaluator {
    of_ground(setting, "coverPoints", &COVER_COLUMNS, |world, region, spacing| {
        let spacing = not_negative("the spacing", spacing.unwrap_or(1.0))?;
        ground::check_region(&*world, region, ground::grain(world.measures()))?;
        let row = |Cover { position, direction, tall, height, normal, leans: [left, right] }| {
            vec![
                position.into(),
                direction.into(),
                tall.into(),
                height.into(),
                normal.into(),
                left.into(),
                right.into(),
            ]
        };
        Ok(Box::new(cover::find(world, region, spacing).map(row)))
    })
}

pub(super) fn ground(setting: Setting) -> Evaluator {
    of_ground(setting, "ground", &[("position", Type::Point)], |world, region, wanted| {
        let wanted = wanted.map(spacing).transpose()?;
        ground::check_region(&*world, region, wanted.unwrap_or(ground::grain(world.measures())))?;
        let places = match wanted {
            Some(spacing) => ground::spaced(world, region, spacing),
            None => world.ground(region),
        };
        Ok(Box::new(places.map(|position| vec![position.into()])))
    })
}

pub(super) fn cells(setting: Setting) -> Evaluator {
    let columns = [("position", Type::Point), ("terrain", Type::Text)];
    of_cells(setting, "cells", &columns, |world, region, _| {
        let cells = world.clone().cells(region);
        Ok(Box::new(cells.map(|(position, terrain)| vec![position.into(), terrain.name().into()])))
    })
}

pub(super) fn terrain_boxes(setting: Setting) -> Evaluator {
    let columns = [("geometry", Type::Box), ("terrain", Type::Text)];
    of_cells(setting, "terrainBoxes", &columns, |world, region, call| {
        let boxes = world.boxes(region, call.interrupt)?.into_iter();
        Ok(Box::new(boxes.map(|(bounds, terrain)| vec![bounds.into(), terrain.name().into()])))
    })
}

fn navigation_polygons(call: &Call<'_>) -> Result<GeneratedRows> {
    let scene = for_agent(call.resource()?, &call.options(1, &["agent"])?)?;
    scene.world()?;
    let world = scene.of_kind::<MeshWorld>().ok_or_else(|| {
        error!(Invalid, "the world in use has no navigation mesh")
            .with_hint("choose an OBJ or glTF level WITH {kind: 'mesh'}")
    })?;
    let row = |Outline { corners, tile, island }| {
        vec![corners.into(), (tile as i64).into(), i64::from(island).into()]
    };
    Ok(Box::new(world.outlines(region(Setting::Chosen, call)?).map(row)))
}

fn level_faces(call: &Call<'_>) -> Result<GeneratedRows> {
    let faces = call.resource::<LevelFaces>()?.0.clone();
    Ok(Box::new(faces.into_iter().map(|corners| corners.map(Value::from).into())))
}

fn axis(up: Up) -> Value {
    if up == Up::Y { "y" } else { "z" }.into()
}

fn world_in_use(call: &Call<'_>) -> Result<Option<Record>> {
    let scene = call.resource::<Scene>()?;
    let Ok(world) = scene.world() else { return Ok(None) };
    Ok(Some(match world.measures() {
        None => Record::from_iter([("form", "host".into()), ("up", axis(world.up()))]),
        Some(Measures { form, bounds, cell }) => Record::from_iter([
            ("form", form.into()),
            ("up", axis(world.up())),
            ("name", Value::Text(Arc::clone(&scene.name))),
            ("options", call.resource::<WorldOptions>()?.0.clone().into()),
            ("bounds", bounds.into()),
            ("cell", cell.into()),
            ("eye", world.agent().eye.into()),
        ]),
    }))
}

fn world_map(call: &Call<'_>) -> Result<Option<Record>> {
    let scene = call.resource::<Scene>()?;
    let Some(world) = scene.of_kind::<VoxelWorld>() else { return Ok(None) };
    let plan = world.plan(call.get(0)?);
    Ok(Some(Record::from_iter([
        ("name", Value::Text(Arc::clone(&scene.name))),
        ("up", axis(world.up())),
        ("origin", plan.origin.into()),
        ("cell", plan.cell.into()),
        ("rows", plan.rows.into()),
    ])))
}
