//! Worlds, influence, squads, and the library as a game uses it.

mod frames;
mod host;
mod influence;
mod levels;
mod meshes;
mod obstacles;
mod places;
mod saving;
mod scripts;
mod squads;
mod threads;
mod worlds;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::Serialize;
use voxyard::{Database, Options, Point};

use crate::support::Expect;

const DOGS_QUERY: &str = "
    SELECT b FROM bones
    WHERE b.metadata.age < 20 AND catInfluence(b.position) < 0.1 AND isVisible($.street, b.position)
    ORDERED BY walkingDistance(b, $.position) LIMIT 1";

/// Two rooms with a doorway at (3, 1).
const ROOMS: &str = "
    CREATE WORLD 'rooms' AS '
      ...@...
      .......
      ...@...';
    USE WORLD 'rooms';";

#[derive(Serialize)]
struct Dog {
    position: Point,
    street: Point,
}

fn at(x: impl Into<f64>, y: impl Into<f64>) -> Point {
    Point::new(x.into(), y.into(), 0.0)
}

fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// Anywhere on a square map, seldom at a cell's centre.
fn anywhere(rng: &mut ChaCha8Rng, side: usize) -> Point {
    let mut coordinate = || rng.random_range(0..4 * side) as f64 / 4.0 - 0.5;
    at(coordinate(), coordinate())
}

/// Makes a square map with walls and water strewn over it the world in use.
fn use_random_map(database: &Database, rng: &mut ChaCha8Rng, side: usize) {
    let mut cell = |_| ['@', '@', 'W'].get(rng.random_range(0..20)).unwrap_or(&'.').to_owned();
    let rows: Vec<String> = (0..side).map(|_| (0..side).map(&mut cell).collect()).collect();
    database.set("map", &rows.join("\n")).unwrap();
    database.ok("CREATE OR REPLACE WORLD 'random' AS $.map; USE WORLD 'random'");
}

/// A random map with bones and cats, which is the same for a seed whatever the options, and dogs.
fn garden(options: Options, seed: u64, side: usize, bones: usize) -> (Database, Vec<Dog>) {
    let (database, rng) = (options.in_memory().unwrap(), &mut rng(seed));
    use_random_map(&database, rng, side);
    database.ok("CREATE COLLECTION bones (age INTEGER); CREATE COLLECTION cats;
         CREATE INFLUENCE catInfluence FROM cats RADIUS 4 AROUND WALLS");
    for (collection, count) in [("bones", bones), ("cats", side / 4)] {
        let row = |_| serde_json::json!({"position": anywhere(rng, side), "age": rng.random_range(0..40)});
        database.insert(collection, (0..count).map(row)).unwrap();
    }
    let dog = |_| Dog { position: anywhere(rng, side), street: anywhere(rng, side) };
    (database, (0..8).map(dog).collect())
}

/// An OBJ level, built face by face. y is up.
#[derive(Default)]
struct Level(String);

impl Level {
    /// A floor at `height`, from the origin to `width` along x and `depth` along z.
    fn floor(self, width: f64, depth: f64, height: f64) -> Self {
        self.face(
            [[0.0, 0.0], [width, 0.0], [width, depth], [0.0, depth]].map(|[x, z]| [x, height, z]),
        )
    }

    fn face(self, corners: [[f64; 3]; 4]) -> Self {
        let corners: String = corners.iter().map(|[x, y, z]| format!("v {x} {y} {z}\n")).collect();
        Self(format!("{}{corners}f -4 -3 -2 -1\n", self.0))
    }

    /// A face that runs along z, from a line at the foot `[x, y]` to one at the `top`.
    fn wall(self, [x, y]: [f64; 2], top: [f64; 2], [near, far]: [f64; 2]) -> Self {
        self.face([[x, y, near], [x, y, far], [top[0], top[1], far], [top[0], top[1], near]])
    }

    /// A closed box that stands at the height 0.
    fn block(self, [left, right]: [f64; 2], height: f64, zs: [f64; 2]) -> Self {
        let end = |z| [[left, 0.0, z], [right, 0.0, z], [right, height, z], [left, height, z]];
        (self.wall([left, 0.0], [left, height], zs).wall([right, 0.0], [right, height], zs))
            .wall([left, height], [right, height], zs)
            .face(end(zs[0]))
            .face(end(zs[1]))
    }

    fn used(self, options: &str) -> Database {
        crate::support::database(&format!(
            "CREATE WORLD 'w' AS '{}'; USE WORLD 'w' WITH {options}",
            self.0
        ))
    }
}

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!(found == expected || (found - expected).abs() < 1e-6, "{found}, not {expected}");
}
