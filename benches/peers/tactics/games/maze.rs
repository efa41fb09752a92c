//! The published scenarios of a Moving AI maze, one statement each.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use voxyard::{Options, Point};

use super::time;

/// The time of every `stride`th scenario, each of which must come out at its published length.
pub fn run(shared: &Path, stride: usize) -> Vec<Duration> {
    let maze = shared.join("maps/maze512-32-9.map");
    let database = Options::new().threads(1).in_memory().unwrap();
    let world = format!("IMPORT '{}' INTO worlds AS 'maze'; USE WORLD 'maze'", maze.display());
    database.execute(&world).unwrap();
    let query = database.prepare("SELECT walkingDistance($.a, $.b)").unwrap();
    let walk = |line: &str| {
        let numbers: Vec<f64> = line.split('\t').skip(4).map(|it| it.parse().unwrap()).collect();
        let end = |at: usize| Point::new(numbers[at], numbers[at + 1], 0.0);
        time(|| {
            let found: f64 =
                query.fetch(&BTreeMap::from([("a", end(0)), ("b", end(2))])).unwrap()[0];
            assert!((found - numbers[4]).abs() < 0.001, "{line} has the length {found}");
        })
    };
    let scenarios = std::fs::read_to_string(maze.with_extension("map.scen")).unwrap();
    scenarios.lines().skip(1).step_by(stride).map(walk).collect()
}
