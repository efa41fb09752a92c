//! Worlds of triangles, and the files that they come from.

mod files;
mod layers;
mod optimum;
mod rays;
mod scenery;
mod tiled;
mod walks;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use scenery::Scenery;
use voxyard::{Database, Options, Point};

use super::{assert_close, rng};
use crate::support::Expect;

fn on_ground(x: impl Into<f64>, z: impl Into<f64>) -> Point {
    Point::new(x.into(), 0.0, z.into())
}

fn length(path: &[Point]) -> f64 {
    path.windows(2).map(|leg| leg[0].distance(leg[1])).sum()
}

impl Scenery {
    /// A box between two corners.
    fn block(self, [left, bottom, near]: [f32; 3], [right, top, far]: [f32; 3]) -> Self {
        self.prism([[left, near], [left, far], [right, far], [right, near]], bottom, top)
    }

    /// A field of 20 with a wall across it at x = 10, which has a doorway from z = 9 to 11.
    fn two_rooms() -> Self {
        let first = Self::field(20.0).block([9.9, 0.0, 0.0], [10.1, 3.0, 9.0]);
        first.block([9.9, 0.0, 11.0], [10.1, 3.0, 20.0])
    }

    /// A field of 20 with a deck at y = 3 from x = 12 on.
    fn deck() -> Self {
        let deck = [[12.0, 3.0, 0.0], [12.0, 3.0, 20.0], [20.0, 3.0, 20.0], [20.0, 3.0, 0.0]];
        Self::field(20.0).quad(deck)
    }

    /// The same with a ramp up to it, from z = 1 to 4.
    fn storeys() -> Self {
        Self::deck().quad([[4.0, 0.0, 1.0], [4.0, 0.0, 4.0], [12.0, 3.0, 4.0], [12.0, 3.0, 1.0]])
    }

    fn open_with(&self, options: Options, with: &str) -> Database {
        let database = options.in_memory().unwrap();
        database.create_world("level", &self.vertices, &self.triangles).unwrap();
        database.ok(&format!("USE WORLD 'level' WITH {with}"));
        database
    }

    #[track_caller]
    fn open(&self, with: &str) -> Database {
        self.open_with(Options::new(), with)
    }
}

/// Makes the collection `spots` of places to stand. Many are at round numbers, so that lines
/// between them graze corners.
fn strew(database: &Database, rng: &mut ChaCha8Rng, count: usize) -> Vec<Point> {
    let ground: Vec<Point> = database.all("SELECT position FROM ground(worldInUse().bounds, 0.5)");
    let spots: Vec<Point> = (0..count).map(|_| ground[rng.random_range(0..ground.len())]).collect();
    database.ok("CREATE COLLECTION spots");
    database.insert("spots", spots.iter().map(|at| serde_json::json!({"position": at}))).unwrap();
    spots
}

/// The value of `expression` for each pair `a`, `b` of spots, in order.
fn pairs<T: serde::de::DeserializeOwned>(database: &Database, expression: &str) -> Vec<T> {
    database.all(&format!("SELECT {expression} FROM spots a, spots b ORDER BY a.id, b.id"))
}

/// Asserts that nothing stands in the way of a path over level ground, at the height of the knee.
#[track_caller]
fn assert_unobstructed(database: &Database, path: &[Point]) {
    database.set("path", path).unwrap();
    let hits = "SELECT count(raycast($.path[value] + point(0, 0.6, 0), $.path[value + 1] + point(0, 0.6, 0)))";
    assert_eq!(
        database.one::<i64>(&format!("{hits} FROM series(1, {})", path.len() - 1)),
        0,
        "{path:?}"
    );
}
