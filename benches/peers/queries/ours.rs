//! The work, through voxyard's library.

use std::path::Path;

use serde::Serialize;
use voxyard::{Database, Options, Point, Query, Rows};

use super::scene::{ASKER, Frame, Scene};

pub const CREATE: &str = "CREATE COLLECTION interest_points (type INTEGER, assignee INTEGER)";

pub const COVER: &str = "
SELECT p FROM interest_points
WHERE p.metadata.type == 2
  AND (p.metadata.assignee == NULL OR p.metadata.assignee == $.id)
  AND p.geometry.x > $.position.x - 10 AND p.geometry.x < $.position.x + 10
  AND p.geometry.y > $.position.y - 10 AND p.geometry.y < $.position.y + 10
ORDERED BY distance(p.geometry, $.position)";

#[derive(Serialize)]
struct Unit {
    id: i64,
    position: Point,
}

pub struct Voxyard {
    database: Database,
    cover: Query,
    claim: Query,
}

impl Voxyard {
    pub fn new(scene: &Scene) -> Self {
        Self::at(scene, None)
    }

    /// In this file, or else in memory.
    pub fn at(scene: &Scene, file: Option<&Path>) -> Self {
        let database = match file {
            Some(file) => Options::new().threads(1).open(file),
            None => Options::new().threads(1).in_memory(),
        };
        let database = database.unwrap();
        database.execute(CREATE).unwrap();
        database.insert("interest_points", &scene.spots).unwrap();
        let cover = database.prepare(&format!("{COVER} LIMIT 10")).unwrap();
        let claim =
            database.prepare(&format!("CLAIM assignee = $.id FOR {COVER} LIMIT 1")).unwrap();
        Self { database, cover, claim }
    }

    pub fn cover(&self, [x, y]: [f64; 2]) -> Vec<i64> {
        ids(&self.cover.run(&Unit { id: ASKER, position: Point::new(x, y, 0.0) }).unwrap())
    }

    pub fn frame(&self, frame: &Frame) -> Vec<i64> {
        let placed = |&(id, [x, y]): &(i64, [f64; 2])| (id, Point::new(x, y, 0.0));
        let claimed: voxyard::Result<Vec<_>> = self.database.transaction(|| {
            self.database.move_to("interest_points", frame.moves.iter().map(placed))?;
            frame
                .units
                .iter()
                .map(placed)
                .map(|(id, position)| Ok(ids(&self.claim.run(&Unit { id, position })?)))
                .collect()
        });
        claimed.unwrap().concat()
    }
}

fn ids(rows: &Rows) -> Vec<i64> {
    rows.iter().map(|row| row[0].get().unwrap()).collect()
}

pub fn load(csv: &Path, file: &Path) -> i64 {
    let database = Database::open(file).unwrap();
    database.set("csv", csv).unwrap();
    let count = database.execute(&format!(
        "{CREATE}; IMPORT $.csv INTO interest_points; SELECT count(*) FROM interest_points"
    ));
    count.unwrap().deserialize().unwrap()[0]
}
