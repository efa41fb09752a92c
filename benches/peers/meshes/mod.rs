//! Navigation meshes and rays, beside Recast, Detour and Embree.

#[path = "../../../tests/suite/tactics/meshes/optimum.rs"]
mod optimum;
#[path = "../../../tests/suite/tactics/meshes/scenery.rs"]
mod scenery;

use std::collections::HashMap;
use std::fmt::Write;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use nalgebra::Vector3;
use optimum::{Optimum, flat_length};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use scenery::Scenery;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use voxyard::{Database, Options, Point};

use crate::support::{best_of, compare, output, shared, timed};

/// The profile that `peer.cpp` builds for. Each turn must search for itself.
const USE: &str =
    "USE WORLD 'level' WITH {radius: 0.6, height: 2, step: 0.9, slope: 45, cell: 0.3, searches: 1}";

/// What `peer.cpp` prints.
#[derive(Deserialize)]
struct Peer {
    starts: Vec<[f64; 3]>,
    goals: Vec<[f64; 3]>,
    vertices: Vec<[f64; 3]>,
    polygons: Vec<Vec<u32>>,
    building: f64,
    walking: f64,
    fanning: f64,
    looking: f64,
    length: f64,
    visible: usize,
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let (source, program) = (folder.path().join("peer.cpp"), folder.path().join("peer"));
    std::fs::write(&source, include_str!("peer.cpp")).unwrap();
    let mut compile = Command::new("c++");
    compile.args(["-O2", "-o"]).args([&program, &source]).args([
        "-lRecast",
        "-lDetour",
        "-lembree3",
    ]);
    if !compile.output().is_ok_and(|it| it.status.success()) {
        return println!("skipped: this needs a C++ compiler, librecast-dev and libembree-dev");
    }
    for name in ["nav_test", "dungeon"] {
        if let Some(path) = shared().map(|it| it.join(format!("maps/{name}.obj"))) {
            level(name, &read(&path), &program);
        }
    }
    level("town", &Scenery::town(1, 300.0), &program);
}

fn all<T: DeserializeOwned>(database: &Database, query: &str) -> Vec<T> {
    database.execute(query).unwrap().deserialize().unwrap()
}

fn read(path: &Path) -> Scenery {
    let database = Database::in_memory().unwrap();
    database.set("path", path).unwrap();
    let faces: Vec<[Point; 3]> = all(
        &database,
        "IMPORT $.path INTO worlds AS 'w'; USE WORLD 'w'; SELECT [a, b, c] FROM levelFaces()",
    );
    let vertices =
        faces.iter().flatten().map(|at| [at.x as f32, at.y as f32, at.z as f32]).collect();
    Scenery {
        vertices,
        triangles: (0..faces.len() as u32).map(|n| [3 * n, 3 * n + 1, 3 * n + 2]).collect(),
    }
}

fn ask_peer(scenery: &Scenery, program: &Path) -> Peer {
    let (mut text, path) = (String::new(), program.with_extension("obj"));
    scenery.vertices.iter().for_each(|[x, y, z]| writeln!(text, "v {x} {y} {z}").unwrap());
    scenery
        .triangles
        .iter()
        .for_each(|[a, b, c]| writeln!(text, "f {} {} {}", a + 1, b + 1, c + 1).unwrap());
    std::fs::write(&path, text).unwrap();
    serde_json::from_str(&output(Command::new(program).arg(path))).unwrap()
}

fn level(name: &str, scenery: &Scenery, program: &Path) {
    println!("{name}, {} triangles:", scenery.triangles.len());
    let (peer, seconds) = (ask_peer(scenery, program), Duration::from_secs_f64);
    let database = Options::new().threads(1).in_memory().unwrap();
    database.create_world("level", &scenery.vertices, &scenery.triangles).unwrap();
    let time = |runs, query: &str| {
        let query = database.prepare(query).unwrap();
        best_of(runs, || query.run(&()).unwrap())
    };
    compare(
        "build the mesh and the rays' tree",
        time(3, USE),
        "Recast",
        seconds(peer.building),
        1.0 / 1.5,
    );

    database.execute("CREATE COLLECTION trips (goal POINT); CREATE COLLECTION goals").unwrap();
    let trips: Vec<(Point, Point)> =
        peer.starts.iter().zip(&peer.goals).map(|(&a, &b)| (a.into(), b.into())).collect();
    database.insert("trips", trips.iter().map(|(a, b)| json!({"position": a, "goal": b}))).unwrap();
    database.insert("goals", trips.iter().map(|(_, b)| json!({"position": b}))).unwrap();
    let walk = "SELECT walkingPath(position, goal) FROM trips";
    compare("1,000 paths", time(7, walk), "Detour", seconds(peer.walking), 1.0);
    judge(&database, &all(&database, walk), &trips, &peer);

    database.set("start", &trips[0].0).unwrap();
    let (fan, forget) = (
        database.prepare("SELECT walkingDistance($.start, g) FROM goals g").unwrap(),
        "SELECT walkingDistance(position, goal) FROM trips WHERE id = 9",
    );
    let fanning = (0..7)
        .map(|_| (database.execute(forget).unwrap(), best_of(1, || fan.run(&()).unwrap())).1)
        .min()
        .unwrap();
    compare(
        "one to 1,000 distances",
        fanning,
        "Detour's 1,000 paths above",
        seconds(peer.walking),
        10.0,
    );
    println!("- Detour's paths from that one place: {:.1?}", seconds(peer.fanning));

    let unbounded = "SELECT count(*) FROM trips t, goals g WHERE t.id <= 100 AND isVisible(t, g)";
    let look = &format!("{unbounded} AND within(g, t, 1000)");
    compare("100,000 lines of sight", time(7, look), "Embree", seconds(peer.looking), 0.7);
    println!("- the same without a range, when SQLite makes the pairs: {:.1?}", time(3, unbounded));
    println!("- clear lines: {}; Embree {}", all::<usize>(&database, look)[0], peer.visible);
    println!("- leaks among 100,000 rays at shared edges: {}", leaks(&database, scenery));

    database
        .execute("CREATE COLLECTION cars; CREATE OBSTACLES parked FROM cars BLOCKING 'both'")
        .unwrap();
    let park = "REPLACE INTO cars (id, geometry) VALUES (1, box($.at, $.at + point(4, 2, 2)));
        SELECT walkingDistance($.start, $.goal)";
    let park = database.prepare(park).unwrap();
    let drive = |step: u32| {
        let at = trips[1].0 + Point::new(0.1 * f64::from(step), 0.0, 0.0);
        park.run(&json!({"at": at, "goal": trips[0].1})).unwrap()
    };
    let each = timed(|| (0..100).map(drive).collect::<Vec<_>>()).1 / 100;
    println!("- moving a car, and then finding one walk: {each:.1?}");
}

/// Compares paths with the shortest on Recast's own mesh, and looks for walls across them.
fn judge(database: &Database, paths: &[Vec<Point>], trips: &[(Point, Point)], peer: &Peer) {
    let vertices: Vec<Point> = peer.vertices.iter().map(|&it| it.into()).collect();
    let polygons: Vec<Vec<u32>> =
        peer.polygons.iter().map(|it| it.iter().rev().copied().collect()).collect();
    let optimum = Optimum::new(&vertices, &polygons);
    let both = paths
        .iter()
        .zip(trips)
        .filter_map(|(path, &(a, b))| Some((flat_length(path), optimum.length(a, b)?)));
    let (count, ours, least) =
        both.fold((0, 0.0, 0.0), |sum, it| (sum.0 + 1, sum.1 + it.0, sum.2 + it.1));
    let whole: f64 = paths.iter().map(|path| flat_length(path)).sum();
    println!(
        "- mean length: {:.4} of polyanya's, over {count} paths; {:.4} of Detour's",
        ours / least,
        whole / peer.length
    );

    // Each stride follows the ground, with a ray just above the highest step.
    let stride = database.prepare("SELECT raycast($.a + point(0, 1.2, 0), $.b + point(0, 1.2, 0)), raycast($.b + point(0, 1.2, 0), $.b - point(0, 2, 0))").unwrap();
    let is_blocked = |path: &&Vec<Point>| {
        let mut feet = path[0];
        path.windows(2).any(|leg| {
            let strides = (flat_length(leg) / 0.5).ceil() as u32;
            (1..=strides).any(|n| {
                let next = leg[0] + (leg[1] - leg[0]) * (f64::from(n) / f64::from(strides));
                let next = Point::new(next.x, feet.y, next.z);
                let (wall, floor): (Option<Point>, Option<Point>) =
                    stride.fetch(&json!({"a": feet, "b": next})).unwrap()[0];
                feet = floor.unwrap_or(next);
                wall.is_some()
            })
        })
    };
    println!("- paths through a wall: {}", paths.iter().filter(is_blocked).count());
}

/// Aims rays at edges that two triangles share, from where the two lie on either side of the ray.
fn leaks(database: &Database, scenery: &Scenery) -> usize {
    let (mut edges, mut shared) = (HashMap::new(), Vec::<[Vector3<f64>; 4]>::new());
    for triangle in &scenery.triangles {
        for turn in 0..3 {
            let [a, b, tip] =
                [0, 1, 2].map(|n| scenery.vertices[triangle[(turn + n) % 3] as usize]);
            let ends = [a, b].map(|end| end.map(f32::to_bits));
            if let Some(other) = edges.insert((ends[0].min(ends[1]), ends[0].max(ends[1])), tip) {
                shared.push([a, b, tip, other].map(|it| Vector3::from(it.map(f64::from))));
            }
        }
    }
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let rays = std::iter::repeat_with(|| {
        let [a, b, left, right] = shared[rng.random_range(0..shared.len())];
        let (target, way) = (
            a.lerp(&b, rng.random_range(0.01..0.99)),
            Vector3::<f64>::from([(); 3].map(|()| rng.random_range(-1.0..1.0))),
        );
        let side = |tip: Vector3<f64>| (b - a).cross(&(tip - a)).normalize().dot(&way);
        let [from, to] = [target - way, target + way].map(|end| Point::new(end.x, end.y, end.z));
        (side(left) * side(right) < -0.01).then(|| json!({"position": from, "goal": to}))
    });
    database.execute("CREATE COLLECTION rays (goal POINT)").unwrap();
    database.insert("rays", rays.flatten().take(100_000)).unwrap();
    all(
        database,
        "SELECT count(*) FROM rays WHERE raycast(position, goal) IS NULL OR isVisible(position, goal, {from: 0, to: 0})",
    )[0]
}
