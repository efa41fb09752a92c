//! The published scenarios of a Moving AI maze, one statement each.

use std::path::Path;

use voxyard::{Options, Point, Record};

use crate::support::timed;

/// Runs every `stride`th scenario.
pub fn run(maze: &Path, stride: usize) {
    let database = Options::new().threads(1).in_memory().unwrap();
    let world = format!("IMPORT '{}' INTO worlds AS 'maze'; USE WORLD 'maze'", maze.display());
    database.execute(&world).unwrap();
    let scenarios = std::fs::read_to_string(maze.with_extension("map.scen")).unwrap();
    let numbers = |line: &str| line.split('\t').skip(4).map(|it| it.parse().unwrap()).collect();
    let scenarios: Vec<Vec<f64>> = scenarios.lines().skip(1).step_by(stride).map(numbers).collect();
    for length in ["walkingDistance($.a, $.b)", "length(line(walkingPath($.a, $.b)))"] {
        let query = database.prepare(&format!("SELECT {length}")).unwrap();
        let walk = |scenario: &Vec<f64>| {
            let end = |at: usize| Point::new(scenario[at], scenario[at + 1], 0.0).into();
            let rows = query.run_values(Record::from_iter([("a", end(0)), ("b", end(2))]), &());
            let found = rows.unwrap().deserialize::<f64>().unwrap()[0];
            assert!((found - scenario[4]).abs() < 0.001, "{scenario:?} has the length {found}");
        };
        let each = timed(|| scenarios.iter().for_each(walk)).1 / scenarios.len() as u32;
        println!("- {length} in {} scenarios of the maze: {each:.1?} each", scenarios.len());
    }
}
