//! A squad shooter's frames, unsliced, while a truck drives through the level.
//!
//! The scene is a script whose comments say how often each of its queries runs. All of them count
//! from the same frame, so every sixtieth frame has them all.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use voxyard::{Bounds, Database, Options, Point, Query, Value};

use super::time;

const AGENTS: usize = 300;
const ENEMIES: usize = 8;

/// How far a unit goes in a frame: 3.75 m a second at 60 frames.
const PACE: f64 = 0.0625;

/// A way to get the truck into the world: what it needs first, and what it runs in each frame.
pub type Truck = [&'static str; 2];

pub const ALTERING: Truck =
    ["", "ALTER WORLD SET $.was TO DEFAULT; ALTER WORLD SET $.now TO 'solid'"];

type Context = BTreeMap<&'static str, Value>;

pub struct Job {
    pub name: String,
    times: usize,
    every: usize,
    query: Query,
    pub took: Vec<Duration>,
}

pub struct Shooter {
    database: Database,
    truck: Query,
    /// The truck's, then the agents' and then the enemies'.
    patrols: Vec<Patrol>,
    pub jobs: Vec<Job>,
}

/// Where a unit is in each frame of a walk that it goes up and down.
struct Patrol(Vec<Point>);

impl Patrol {
    fn along(walk: &[Point]) -> Self {
        let strides = walk.windows(2).flat_map(|leg| {
            let frames = (leg[0].distance(leg[1]) / PACE).ceil();
            (0..frames as u32).map(move |n| leg[0] + (leg[1] - leg[0]) * (f64::from(n) / frames))
        });
        Self(strides.collect())
    }

    fn at(&self, frame: usize) -> Point {
        let last = self.0.len() - 1;
        self.0[last - (frame % (2 * last)).abs_diff(last)]
    }
}

impl Shooter {
    /// `with` is the options of its world.
    pub fn new(shared: &Path, with: &str, [garage, drive]: Truck) -> Self {
        let script = std::fs::read_to_string(shared.join("cases/tactics/shooter-frame.vql"));
        let script = (script.unwrap().replace("../shared", &shared.display().to_string()))
            .replace("USE WORLD 'w'", &format!("USE WORLD 'w' WITH {with}"));
        let (scene, jobs) = script.split_at(script.find("-- see:").unwrap());
        let database = Options::new().seed(1).threads(1).in_memory().unwrap();
        database.execute(&format!("{scene} {garage}")).unwrap();
        for (units, count) in [("agents", AGENTS), ("enemies", ENEMIES)] {
            let rows = format!("SELECT point(0, 0) FROM series(1, {count})");
            database.execute(&format!("INSERT INTO {units} (geometry) {rows}")).unwrap();
        }
        Self {
            truck: database.prepare(drive).unwrap(),
            patrols: patrols(&database, 1 + AGENTS + ENEMIES),
            jobs: jobs.split("-- ").skip(1).map(|job| read_job(&database, job)).collect(),
            database,
        }
    }

    /// The time of each frame, for as long as they are asked for.
    pub fn frames(&mut self) -> impl Iterator<Item = Duration> {
        (0..).map(|frame| time(|| self.play(frame)))
    }

    fn play(&mut self, frame: usize) {
        let (agents, enemies) = self.patrols[1..].split_at(AGENTS);
        for (collection, units) in [("agents", agents), ("enemies", enemies)] {
            let places = units.iter().map(|unit| unit.at(frame));
            self.database.move_to(collection, (1..).zip(places)).unwrap();
        }
        let [was, now] = [frame.max(1) - 1, frame].map(|frame| {
            // A driver never comes back to the very same spot.
            let middle = self.patrols[0].at(frame) + Point::new(1e-6 * frame as f64, 0.0, 0.0);
            let [low, high] = [Point::new(-2.5, 0.25, -1.25), Point::new(2.5, 2.5, 1.25)];
            Bounds::new(middle + low, middle + high).into()
        });
        self.truck.run(&Context::from([("was", was), ("now", now)])).unwrap();
        for job in self.jobs.iter_mut().filter(|job| frame.is_multiple_of(job.every)) {
            let turns = (0..job.times).map(|turn| frame / job.every * job.times + turn);
            let contexts =
                turns.map(|turn| context(turn % AGENTS, agents, &enemies[turn % ENEMIES], frame));
            job.took.push(time(|| contexts.for_each(|it| _ = job.query.run(&it).unwrap())));
        }
    }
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
        "SELECT CASE WHEN a.id % 8 = 0 THEN walkingPath(a, b) ELSE walkingPath(b, a) END
         FROM nodes a JOIN nodes b ON b.id = a.id * 7 % 1400 + 1
         WHERE a.id % 4 = 0 AND distance(a, b) > 5 ORDER BY a.id LIMIT {count}"
    );
    let walks: Vec<Vec<Point>> = database.execute(&walks).unwrap().deserialize().unwrap();
    assert_eq!(walks.len(), count);
    walks.iter().map(|walk| Patrol::along(walk)).collect()
}

fn context(agent: usize, agents: &[Patrol], enemy: &Patrol, frame: usize) -> Context {
    let (position, enemy) = (agents[agent].at(frame), enemy.at(frame));
    let facing = agents[agent].at(frame + 32) - position + Point::new(0.01, 0.0, 0.0);
    Context::from([
        ("id", (agent as i64 + 1).into()),
        ("frame", (frame as i64).into()),
        ("position", position.into()),
        ("facing", facing.into()),
        ("enemy", enemy.into()),
        ("a", position.into()),
        ("b", enemy.into()),
    ])
}
