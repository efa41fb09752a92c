//! The dog's query on a maze: planned beside unplanned, and spread over frames.

use std::path::Path;
use std::time::Duration;

use serde::Serialize;
use voxyard::{Database, Options, Point, Query};

use crate::support::{best_of, compare, timed};

const QUERY: &str = "
    SELECT b FROM bones
    WHERE b.metadata.age < 20 AND catInfluence(b.position) < 0.1 AND isVisible($.street, b.position)
    ORDERED BY walkingDistance(b, $.position) LIMIT 1";

const GARDEN: &str = "
    CREATE COLLECTION bones (age INTEGER);
    INSERT INTO bones (geometry, age) SELECT position, floor(40 * random()) FROM ground() SAMPLE 10000;
    CREATE COLLECTION cats;
    INSERT INTO cats (geometry) SELECT position FROM ground() SAMPLE 200;
    CREATE INFLUENCE catInfluence FROM cats RADIUS 8 AROUND WALLS";

/// More dogs than there are kept searches, so that no run finds a search from the run before.
const DOGS: usize = 100;

const BUDGET: Duration = Duration::from_millis(1);
const TOLERATED: Duration = Duration::from_micros(1500);

#[derive(Serialize)]
struct Dog {
    position: Point,
    street: Point,
}

pub fn run(maze: &Path) {
    let (planned, unplanned) = (garden(maze, true), garden(maze, false));
    let near = dogs(&planned, 30, "walkingDistance(g.position, $.dog) <= 30");
    let far = dogs(&planned, 512, "distance(g.position, $.dog) > 250");
    let [planned, unplanned] = [planned, unplanned].map(|garden| garden.prepare(QUERY).unwrap());

    let answers =
        |query: &Query| near.iter().map(|dog| query.run(dog).unwrap()).collect::<Vec<_>>();
    assert!(answers(&planned) == answers(&unplanned), "planning changes the answers");
    compare(
        "the dog's query over 10,000 bones, the street within 30 steps",
        best_of(7, || answers(&planned)) / DOGS as u32,
        "with planning and shared searches off",
        best_of(2, || answers(&unplanned)) / DOGS as u32,
        50.0,
    );
    sliced(&planned, &near, 5, "within 30 steps");
    sliced(&planned, &far, 1, "over 250 cells away");
}

fn garden(maze: &Path, planning: bool) -> Database {
    let database = Options::new().seed(1).planning(planning).in_memory().unwrap();
    let options = if planning { "{}" } else { "{searches: 0}" };
    let world = format!("IMPORT '{}' INTO worlds AS 'maze'", maze.display());
    database.execute(&format!("{world}; USE WORLD 'maze' WITH {options}; {GARDEN}")).unwrap();
    database
}

/// Dogs anywhere, each with a street drawn from the ground around it that meets `condition`.
fn dogs(garden: &Database, reach: u32, condition: &str) -> Vec<Dog> {
    let draw = |query: &str| garden.execute(query).unwrap().deserialize::<Point>().unwrap();
    let streets = format!(
        "SELECT g.position FROM (SELECT position FROM ground(expand($.dog, {reach})) SAMPLE 200) g
         WHERE {condition} SAMPLE 1"
    );
    let dog = |position| {
        garden.set("dog", &position).unwrap();
        Dog { position, street: draw(&streets)[0] }
    };
    draw(&format!("SELECT position FROM ground() SAMPLE {DOGS}")).into_iter().map(dog).collect()
}

fn sliced(query: &Query, dogs: &[Dog], rounds: usize, street: &str) {
    let (mut starts, mut steps, mut undisturbed) = (Vec::new(), Vec::new(), Vec::new());
    let mut in_slices = |dog: &Dog| {
        let (mut search, took) = timed(|| query.start(dog).unwrap());
        starts.push(took);
        loop {
            let waited = waiting_for_a_core();
            let (rows, took) = timed(|| search.step(BUDGET).unwrap());
            undisturbed.push(took.saturating_sub(waiting_for_a_core() - waited));
            steps.push(took);
            if let Some(rows) = rows {
                return rows;
            }
        }
    };
    for _ in 0..rounds {
        let answers: Vec<_> = dogs.iter().map(&mut in_slices).collect();
        let mut both = dogs.iter().zip(answers);
        assert!(both.all(|(dog, rows)| query.run(dog).unwrap() == rows), "slicing changes a row");
    }
    starts.sort();
    println!("- {} steps of {BUDGET:?}, the street {street}", steps.len());
    println!("  - by the clock: {}", punctuality(steps));
    println!("  - less the time given to other processes: {}", punctuality(undisturbed));
    println!("  - starting, which copies the candidates: median {:.2?}", starts[starts.len() / 2]);
}

fn punctuality(mut steps: Vec<Duration>) -> String {
    steps.sort();
    let in_time = steps.partition_point(|&step| step <= TOLERATED) as f64 / steps.len() as f64;
    format!(
        "{:.2}% end within {TOLERATED:?} (target 99%, {}); 99th percentile {:.2?}",
        100.0 * in_time,
        if in_time >= 0.99 { "met" } else { "MISSED" },
        steps[steps.len() * 99 / 100],
    )
}

/// How long this thread has been ready to run without running, where Linux says; otherwise zero.
fn waiting_for_a_core() -> Duration {
    let figures = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    Duration::from_nanos(figures.split(' ').nth(1).and_then(|ns| ns.parse().ok()).unwrap_or(0))
}
