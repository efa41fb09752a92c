//! The nearest-ten query, frames, scripts and a bulk load, beside SQLite, rstar, SpatiaLite and PostGIS.

mod extensions;
pub mod ours;
mod peers;
pub mod scene;
mod scripts;

use std::time::Duration;

use ours::Voxyard;
use peers::{Rstar, Sqlite};
use scene::{Scene, Work};

use crate::support::{best_of, compare, timed};

const QUERIES: usize = 5000;
const TURNS: usize = 10;

pub fn run() {
    let only = std::env::var("ONLY").unwrap_or_default();
    let wanted = |part: &str| only.is_empty() || only == part;
    for points in [10_000, 100_000, 1_000_000].into_iter().filter(|_| wanted("cover")) {
        cover(&Scene::new(points));
    }
    if wanted("frame") {
        frames(1000, Work { moves: 1000, are_different: false, claims: 200 }, false);
    }
    if wanted("crowd") {
        let crowd = Work { moves: 5000, are_different: true, claims: 200 };
        frames(100, crowd, false);
        frames(100, crowd, true);
        frames(100, Work { claims: 0, ..crowd }, true);
        for moves in [4000, 10_000, 20_000] {
            frames(30, Work { moves, ..crowd }, true);
        }
    }
    if wanted("script") {
        scripts::run();
    }
    if wanted("load") {
        load(&Scene::new(1_000_000));
    }
}

/// The answers to every query, and the time for one.
fn each_query(
    places: &[[f64; 2]],
    answer: impl Fn([f64; 2]) -> Vec<i64>,
) -> (Vec<Vec<i64>>, Duration) {
    // The first pass also warms the caches, which the peer's turn has filled with its own data.
    let answers = places.iter().map(|place| answer(*place)).collect();
    let time = best_of(2, || places.iter().map(|place| answer(*place).len()).sum::<usize>());
    (answers, time / QUERIES as u32)
}

fn cover(scene: &Scene) {
    let work = format!("the nearest-ten query, {} points", scene.spots.len());
    let (voxyard, sqlite, rstar) = (Voxyard::new(scene), Sqlite::new(scene), Rstar::new(scene));
    let places = scene.places(QUERIES);
    // They take turns, so that each meets the machine at its best.
    let contenders: [&dyn Fn([f64; 2]) -> Vec<i64>; 3] =
        [&|at| voxyard.cover(at), &|at| rstar.cover(at), &|at| sqlite.cover(scene::ASKER, at)];
    let turns: Vec<_> = (0..TURNS).map(|_| contenders.map(|it| each_query(&places, it))).collect();
    let best =
        |who: usize| turns.iter().map(|turn| &turn[who]).min_by_key(|it| it.1).unwrap().clone();
    let (answers, ours) = best(0);
    let beside = |peer, (theirs, time): (Vec<Vec<i64>>, Duration), target| {
        assert!(answers.starts_with(&theirs), "{peer} gives other answers");
        compare(&work, ours, peer, time, target);
    };
    beside("rstar", best(1), 1.0);
    beside("SQLite", best(2), 5.0);
    for (peer, measure) in [
        ("SpatiaLite", extensions::spatialite as fn(&Scene) -> _),
        ("PostGIS", extensions::postgis),
    ] {
        match measure(scene) {
            Some(measured) => beside(peer, measured, 5.0),
            None => println!("- {work}: {peer} is not installed"),
        }
    }
}

/// Each frame moves some of 100,000 points, and then units each claim the nearest cover. The time
/// includes building the index in memory, and closing the database with any fold that was put off.
fn frames(count: u32, work: Work, is_on_file: bool) {
    let (scene, folder) = (Scene::new(100_000), tempfile::tempdir().unwrap());
    let file = |name| is_on_file.then(|| folder.path().join(name));
    let voxyard = Voxyard::at(&scene, file("voxyard.db").as_deref());
    let sqlite = Sqlite::at(&scene, file("sqlite.db").as_deref());
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for number in 0..count {
        let frame = scene.frame(number as usize, work);
        let (claimed, our_time) = timed(|| voxyard.frame(&frame));
        let (expected, their_time) = timed(|| sqlite.frame(&frame));
        assert_eq!(claimed, expected, "SQLite claims other points in frame {number}");
        ours.push(our_time);
        theirs.push(their_time);
    }
    let (our_close, their_close) = (timed(|| drop(voxyard)).1, timed(|| drop(sqlite)).1);
    let mean = |frames: &[Duration], close| (frames.iter().sum::<Duration>() + close) / count;
    let Work { moves, are_different, claims } = work;
    let which = if are_different { "different" } else { "unchanging" };
    let place = if is_on_file { "on a file" } else { "in memory" };
    let title = format!("a frame of {moves} {which} points and {claims} claims, {place}");
    compare(&title, mean(&ours, our_close), "SQLite", mean(&theirs, their_close), 3.0);
    for (who, frames, close) in [("voxyard", ours, our_close), ("SQLite", theirs, their_close)] {
        let (first, worst) = (frames[0], frames[1..].iter().max().unwrap());
        println!(
            "  - {who}: first frame {first:.1?}, worst later one {worst:.1?}, closing {close:.1?}"
        );
    }
}

fn load(scene: &Scene) {
    let folder = tempfile::tempdir().unwrap();
    let csv = scene.write_csv(folder.path());
    let (count, ours) = timed(|| ours::load(&csv, &folder.path().join("voxyard.db")));
    let (expected, theirs) = timed(|| peers::load(&csv, &folder.path().join("sqlite.db")));
    assert_eq!(count, expected);
    compare(&format!("loading {count} points from CSV into a file"), ours, "SQLite", theirs, 1.0);
}
