//! Long work that is spread over frames, and an influence map of many sources.

use std::path::Path;
use std::time::Duration;

use voxyard::{Database, Options};

use crate::support::{best_of, output, python, timed};

const BUDGET: Duration = Duration::from_millis(1);

pub fn run(maze: &Path) {
    let world = format!(
        "IMPORT '{}' INTO worlds AS 'maze'; USE WORLD 'maze'; CREATE COLLECTION units;
         INSERT INTO units (geometry) SELECT position FROM ground() SAMPLE 10000;",
        maze.display()
    );
    let database = Options::new().seed(1).threads(1).in_memory().unwrap();
    database.execute(&world).unwrap();
    for (work, query) in [
        (
            "a relative normalize of 1,000 walks",
            "SELECT id FROM units u WHERE id <= 1000
             ORDER BY normalize(walkingDistance(u, point(1, 1))) DESC LIMIT 1",
        ),
        (
            "squads of 1,000 units by walking distance",
            "SELECT count(*) FROM units u WHERE id <= 1000
             CLUSTER BY u.position WITHIN 20 USING walkingDistance",
        ),
    ] {
        let query = database.prepare(query).unwrap();
        let (mut search, starting) = timed(|| query.start(&()).unwrap());
        let work = format!("{work}, after a start of {starting:.1?}");
        in_steps(&work, || search.step(BUDGET).unwrap().is_some());
    }
    influence(&database, &world);
    upkeep();
}

/// Repeats `step` until it says that it is done.
fn in_steps(work: &str, mut step: impl FnMut() -> bool) {
    let (mut steps, mut is_done) = (Vec::new(), false);
    while !is_done {
        let took;
        (is_done, took) = timed(&mut step);
        steps.push(took);
    }
    steps.sort();
    let (count, high, worst) = (steps.len(), steps[steps.len() * 99 / 100], steps[steps.len() - 1]);
    println!(
        "- {work}: {count} steps of {BUDGET:?}, 99th percentile {high:.1?}, worst {worst:.1?}"
    );
}

fn upkeep() {
    let database = Options::new().seed(1).threads(1).in_memory().unwrap();
    let fill = "CREATE COLLECTION props; INSERT INTO props (geometry)
        SELECT point(1000 * random(), 1000 * random()) FROM series(1, 100000)";
    database.execute(fill).unwrap();
    in_steps("indexing 100,000 rows", || database.maintain(BUDGET).unwrap());
    let shift = "UPDATE props SET geometry = position + point(1, 0) WHERE id <= 5000";
    database.execute(shift).unwrap();
    in_steps("folding a log of 5,000 moves", || database.maintain(BUDGET).unwrap());
}

fn influence(database: &Database, world: &str) {
    let define = "CREATE INFLUENCE fear FROM units RADIUS 8 AROUND WALLS;";
    let sample = "SELECT sum(fear(position)) FROM ground(worldInUse().bounds, 4)";
    let first = timed(|| database.execute(&format!("{define} {sample}")).unwrap()).1;
    let shift = "UPDATE units SET geometry = position + point(0.01, 0) WHERE id = 7;
        SELECT fear(u) FROM units u WHERE id = 7";
    let shift = database.prepare(shift).unwrap();
    let again = best_of(9, || shift.run(&()).unwrap());
    println!(
        "- 10,000 sources around walls: {first:.1?} for the whole maze; {again:.1?} to move one"
    );
    if cfg!(unix) {
        let script = format!("{world} {define} {sample}");
        let command = ["-c", include_str!("peak.py"), env!("CARGO_BIN_EXE_voxyard"), "-c", &script];
        let peak: f64 = output(python(&[]).args(command)).trim().parse().unwrap();
        println!("- peak memory of the whole process, with those sources: {peak:.0} MB");
    }
}
