//! A squad shooter's frames, unsliced, while a truck drives through the level.
//!
//! The scene is a script whose comments say how often each of its queries runs. All of them count
//! from the same frame, so every sixtieth frame has them all.

use std::path::Path;
use std::time::Duration;

use voxyard::{Database, Options, Point, Query, Record, Value};

use crate::support::timed;

const AGENTS: usize = 300;
const ENEMIES: usize = 8;

/// Half of the truck's length and width, and its height.
const TRUCK: Point = Point::new(2.5, 2.5, 1.25);

/// Frames that a unit takes for one cell: 3.75 m a second at 60 frames.
const FRAMES_PER_CELL: usize = 4;

/// How the truck gets into the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Truck {
    Obstacle,
    AlterWorld,
    Absent,
}

struct Job {
    name: String,
    times: usize,
    every: usize,
    query: Query,
    took: Vec<Duration>,
}

/// A walk that a unit goes up and down.
struct Patrol(Vec<Point>);

impl Patrol {
    fn at(&self, frame: usize) -> Point {
        let last = self.0.len() - 1;
        let corner = |step: usize| self.0[last - (step % (2 * last)).abs_diff(last)];
        let (from, to) = (corner(frame / FRAMES_PER_CELL), corner(frame / FRAMES_PER_CELL + 1));
        from + (to - from) * ((frame % FRAMES_PER_CELL) as f64 / FRAMES_PER_CELL as f64)
    }
}

pub fn run(shared: &Path, truck: Truck, frames: usize) {
    let script = std::fs::read_to_string(shared.join("cases/tactics/shooter-frame.vql")).unwrap();
    let script = script.replace("../shared", &shared.display().to_string());
    let (scene, jobs) = script.split_at(script.find("-- see:").unwrap());
    let database = Options::new().seed(1).threads(1).in_memory().unwrap();
    database.execute(scene).unwrap();
    let mut jobs: Vec<Job> =
        jobs.split("-- ").skip(1).map(|job| read_job(&database, job)).collect();

    let patrols = patrols(&database, AGENTS + ENEMIES + 1);
    let (agents, enemies) = patrols[1..].split_at(AGENTS);
    let drive = driver(&database, truck);
    for (collection, count) in [("agents", AGENTS), ("enemies", ENEMIES)] {
        let fill = format!(
            "INSERT INTO {collection} (geometry) SELECT point(0, 0) FROM series(1, {count})"
        );
        database.execute(&fill).unwrap();
    }
    let mut play = |frame: usize| {
        for (collection, units) in [("agents", agents), ("enemies", enemies)] {
            database
                .move_to(collection, (1..).zip(units.iter().map(|unit| unit.at(frame))))
                .unwrap();
        }
        let [was, is] = [frame.max(1) - 1, frame].map(|frame| patrols[0].at(frame).into());
        drive.iter().for_each(|it| {
            _ = it
                .run_values(
                    Record::from_iter([("was", Value::clone(&was)), ("is", Value::clone(&is))]),
                    &(),
                )
                .unwrap()
        });
        for job in jobs.iter_mut().filter(|job| frame.is_multiple_of(job.every)) {
            let turns = (0..job.times).map(|turn| frame / job.every * job.times + turn);
            let contexts =
                turns.map(|turn| context(turn % AGENTS, agents, &enemies[turn % ENEMIES], frame));
            job.took.push(
                timed(|| contexts.for_each(|it| _ = job.query.run_values(it, &()).unwrap())).1,
            );
        }
    };
    let took: Vec<Duration> = (0..frames).map(|frame| timed(|| play(frame)).1).collect();

    let fifth = frames / 5;
    println!("- {frames} frames of the shooter, truck {truck:?}: {}", spread(&took));
    println!("  - the first fifth: {}", spread(&took[..fifth]));
    println!("  - the last fifth: {}", spread(&took[frames - fifth..]));
    jobs.iter().for_each(|job| println!("  - {}: {}", job.name, spread(&job.took)));
}

/// `see: 30 time(s), every 1 frame(s).`, and the statements beneath it.
fn read_job(database: &Database, text: &str) -> Job {
    let (heading, statements) = text.split_once('\n').unwrap();
    let numbers: Vec<usize> = heading.split(' ').filter_map(|word| word.parse().ok()).collect();
    let (name, query) =
        (heading.split(':').next().unwrap().into(), database.prepare(statements).unwrap());
    Job { name, times: numbers[0], every: numbers[1], query, took: Vec::new() }
}

/// Walks between nodes that lie at least 5 apart.
fn patrols(database: &Database, count: usize) -> Vec<Patrol> {
    let walks = format!(
        "SELECT walkingPath(a, b) FROM nodes a JOIN nodes b ON b.id = a.id * 7 % 1400 + 1
         WHERE a.id % 4 = 0 AND distance(a, b) > 5 ORDER BY a.id LIMIT {count}"
    );
    let walks: Vec<Vec<Point>> = database.execute(&walks).unwrap().deserialize().unwrap();
    assert_eq!(walks.len(), count);
    let either_way = |(number, mut walk): (usize, Vec<Point>)| {
        if number % 2 == 1 {
            walk.reverse();
        }
        Patrol(walk)
    };
    walks.into_iter().enumerate().map(either_way).collect()
}

fn driver(database: &Database, truck: Truck) -> Option<Query> {
    let Point { x, y, z } = TRUCK;
    let around =
        |name| format!("box($.{name} - point({x}, -0.25, {z}), $.{name} + point({x}, {y}, {z}))");
    let statements = match truck {
        Truck::Obstacle => {
            database.execute("CREATE COLLECTION trucks; CREATE OBSTACLES traffic FROM trucks BLOCKING 'both'").unwrap();
            format!("REPLACE INTO trucks (id, geometry) VALUES (1, {})", around("is"))
        }
        Truck::AlterWorld => {
            format!(
                "ALTER WORLD SET {} TO DEFAULT; ALTER WORLD SET {} TO 'solid'",
                around("was"),
                around("is")
            )
        }
        Truck::Absent => return None,
    };
    Some(database.prepare(&statements).unwrap())
}

fn context(agent: usize, agents: &[Patrol], enemy: &Patrol, frame: usize) -> Record {
    let (position, enemy) = (agents[agent].at(frame), enemy.at(frame));
    let facing =
        agents[agent].at(frame + 8 * FRAMES_PER_CELL) - position + Point::new(0.01, 0.0, 0.0);
    let places = [
        ("position", position),
        ("facing", facing),
        ("enemy", enemy),
        ("a", position),
        ("b", enemy),
    ];
    let numbers = [("id", agent as i64 + 1), ("frame", frame as i64)];
    let places = places.into_iter().map(|(name, place)| (name, Value::from(place)));
    places.chain(numbers.map(|(name, number)| (name, number.into()))).collect()
}

fn spread(times: &[Duration]) -> String {
    let mut times = times.to_vec();
    times.sort();
    let [median, high, worst] = [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100]);
    format!("median {median:.2?}, 99th percentile {high:.2?}, worst {worst:.2?}")
}
