//! The dog's query, answered through a game's own navmesh and its own cats.
//!
//! `cargo run --example navmesh`

use std::sync::Arc;

use polyanya::{Coords, Mesh, Triangulation};
use serde::{Deserialize, Serialize};
use voxyard::{Database, Evaluator, Point, Result, World};

/// A flat navmesh, whose holes are walls and hedges.
struct Navmesh(Mesh);

impl Navmesh {
    fn garden() -> Self {
        let rectangle = |[left, top, right, bottom]: [f32; 4]| {
            [[left, top], [right, top], [right, bottom], [left, bottom]].map(Into::into)
        };
        let (shed, hedge) = ([3.0, 8.0, 9.0, 10.0], [18.0, 9.0, 18.5, 19.0]);
        let mut outline = Triangulation::from_outer_edges(&rectangle([0.0, 0.0, 30.0, 20.0]));
        outline.add_obstacles([shed, hedge].map(rectangle));
        Self(outline.as_navmesh())
    }
}

impl World for Navmesh {
    fn path(&self, from: Point, to: Point) -> Option<Vec<Point>> {
        let on_mesh = |at: Point| Coords::on_mesh([at.x as f32, at.y as f32].into());
        let corners = self.0.path(on_mesh(from), on_mesh(to))?.path;
        Some(corners.iter().map(|at| Point::new(at.x.into(), at.y.into(), 0.0)).collect())
    }

    /// Whatever stops feet here stops sight too, so one sees as far as one walks straight.
    fn is_visible(&self, from: Point, to: Point) -> bool {
        self.walking_distance(from, to).is_some_and(|walk| walk < from.distance(to) + 1e-3)
    }
}

/// State that the game changes every frame, and only lends to a query.
struct Cats(Vec<Point>);

impl Cats {
    fn influence(&self, at: Point) -> f64 {
        self.0.iter().map(|cat| (1.0 - cat.distance(at) / 3.0).max(0.0)).sum()
    }
}

#[derive(Serialize, Deserialize)]
struct Bone {
    position: Point,
    age: u32,
    note: String,
}

#[derive(Serialize)]
struct Dog {
    position: Point,
    street: Point,
}

const FETCH: &str = "
    SELECT b FROM bones
    WHERE b.metadata.age < 20 AND catInfluence(b.position) < 0.1 AND isVisible($.street, b.position)
    ORDERED BY walkingDistance(b, $.position) LIMIT 1";

fn garden() -> Result<Database> {
    let database = Database::in_memory()?;
    database.use_world(Arc::new(Navmesh::garden()))?;
    database.register(Evaluator::stateful("catInfluence", Cats::influence))?;
    database.execute("CREATE COLLECTION bones (age INTEGER, note TEXT)")?;
    let bones = [
        ([16.0, 16.0], 45, "too old"),
        ([14.0, 12.0], 3, "on the lawn"),
        ([5.0, 12.0], 8, "out of sight behind the shed"),
        ([21.0, 14.0], 5, "near, but beyond the hedge"),
        ([15.0, 6.0], 12, "by the gate"),
    ];
    let bones = bones.map(|(at, age, note)| Bone { position: at.into(), age, note: note.into() });
    database.insert("bones", bones)?;
    Ok(database)
}

/// The bone that the dog fetches when the cat is at each of these places.
fn choices(prowl: [Point; 2]) -> Result<Vec<Bone>> {
    let fetch = garden()?.prepare(FETCH)?;
    let dog = Dog { position: [17.0, 14.0].into(), street: [20.0, 1.0].into() };
    let mut fetched = Vec::new();
    for cat in prowl {
        fetched.extend(fetch.run_with(&dog, &Cats(vec![cat]))?.deserialize()?);
    }
    Ok(fetched)
}

const PROWL: [Point; 2] = [Point::new(2.0, 2.0, 0.0), Point::new(13.0, 12.0, 0.0)];

fn main() -> Result<()> {
    for (cat, bone) in PROWL.iter().zip(choices(PROWL)?) {
        println!("With the cat at ({}, {}), the dog fetches the bone {}.", cat.x, cat.y, bone.note);
    }
    Ok(())
}

#[test]
fn the_dog_walks_round_the_hedge_and_avoids_the_cat() {
    let notes: Vec<_> = choices(PROWL).unwrap().into_iter().map(|bone| bone.note).collect();
    assert_eq!(notes, ["on the lawn", "by the gate"]);
}
