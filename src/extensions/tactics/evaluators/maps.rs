//! A grid map as a value. Its text is the world, so one statement can ask about many.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::Arc;

use super::Setting::Map;
use super::{places, sight, walking};
use crate::error::{Result, error};
use crate::evaluators::{Call, Evaluator};
use crate::extensions::tactics::cells::VoxelWorld;
use crate::extensions::tactics::levels::{Format, Level};
use crate::extensions::tactics::world::{Agent, Scene};
use crate::value::{Type, Value};

/// Maps whose worlds each thread keeps, since a query asks many things of one map in a row.
const KEPT_MAPS: usize = 4;

pub fn all() -> Vec<Evaluator> {
    vec![
        Evaluator::scalar("gridMap", grid_map)
            .takes("cells", Type::List)
            .takes("width", Type::Integer)
            .gives(Type::Text)
            .help("The text of a map, from its cells row by row. Each is a letter, or is solid if it is true or above 0.")
            .example("SELECT gridMap([0, 1, 'W'], 3)", ".@W"),
        sight::is_visible(Map)
            .help("Whether someone at `a` can see someone at `b`, on the map with this text.")
            .example("SELECT isVisible('.W.@.', point(0, 0), point(4, 0))", "false"),
        walking::between(Map, "walkingDistance", walking::DISTANCE)
            .gives(Type::Real)
            .help("The length of the shortest walk on it, or infinity.")
            .example("SELECT walkingDistance('.....', point(0, 0), point(4, 0))", "4.0"),
        walking::between(Map, "isReachable", walking::REACH)
            .gives(Type::Bool)
            .help("Whether there is a walk on it.")
            .example("SELECT isReachable('.W.', point(0, 0), point(2, 0))", "false"),
        walking::between(Map, "walkingPath", walking::PATH)
            .gives(Type::List)
            .help("The points of a shortest walk on it, or NULL.")
            .example("SELECT length(walkingPath('...', point(0, 0), point(2, 0)))", "3"),
        walking::snap(Map)
            .help("Its ground at `p`, or else the nearest within `radius`, or NULL.")
            .example("SELECT snap('.@@', point(1, 0), 3)", "point(0, 0, 0)"),
        places::ground(Map)
            .help("Its places to stand.")
            .example("SELECT count(*) FROM ground('.W.@')", "2"),
        places::cover_points(Map)
            .help("Its places beside an obstacle.")
            .example("SELECT direction FROM coverPoints('..@')", "point(1, 0, 0)"),
        places::cells(Map)
            .help("Its cells.")
            .example("SELECT terrain FROM cells('W')", "water"),
        places::terrain_boxes(Map)
            .help("Its cells that are not open, merged into boxes.")
            .example("SELECT geometry.high.x FROM terrainBoxes('.@@')", "2.5"),
    ]
}

pub fn scene(text: &Arc<str>) -> Result<Scene> {
    thread_local! {
        static KEPT: RefCell<VecDeque<(Arc<str>, Scene)>> = RefCell::default();
    }
    KEPT.with_borrow_mut(|kept| {
        // A map that comes by way of SQLite is a new copy in each call.
        let is_same = |known: &Arc<str>| Arc::ptr_eq(known, text) || known == text;
        if let Some((_, scene)) = kept.iter().find(|(known, _)| is_same(known)) {
            return Ok(scene.clone());
        }
        let Level::Map(voxels) = Level::read(Format::Map, "the map", text.as_bytes())? else {
            unreachable!("a map is read as a map")
        };
        let world = VoxelWorld::new(voxels, Agent::PERSON, VoxelWorld::KEPT_SEARCHES)?;
        let scene = Scene::new("map".into(), Arc::new(world));
        kept.truncate(KEPT_MAPS - 1);
        kept.push_front((Arc::clone(text), scene.clone()));
        Ok(scene)
    })
}

fn grid_map(call: &Call<'_>) -> Result<String> {
    let (cells, width) = (call.get::<Vec<Value>>(0)?, call.get::<usize>(1)?);
    if cells.is_empty() || !cells.len().is_multiple_of(width) {
        return Err(error!(Invalid, "{} cells do not make rows of {width}", cells.len()));
    }
    let mut text = String::with_capacity(cells.len() + cells.len() / width);
    for (place, cell) in cells.iter().enumerate() {
        if place > 0 && place % width == 0 {
            text.push('\n');
        }
        text.push(match (cell, cell.as_real()) {
            (_, Some(number)) if number > 0.0 => '@',
            (_, Some(_)) => '.',
            (Value::Text(letter), _) if let [letter @ b'!'..=b'~'] = letter.as_bytes() => {
                char::from(*letter)
            }
            _ => {
                let (place, found) = (place + 1, cell.describe());
                return Err(error!(Type, "cell {place} must be a number or a letter, not {found}"));
            }
        });
    }
    Ok(text)
}
