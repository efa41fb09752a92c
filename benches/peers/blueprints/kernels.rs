//! Connectivity, enclosed cells and symmetry of real ships, against array libraries.

use std::fs;
use std::path::Path;
use std::time::Duration;

use serde::Deserialize;
use voxyard::{Bounds, Database, Options};

use crate::support::{compare, output, python, shared, timed};

const MEASURES: [&str; 3] = ["connectivity", "enclosed", "symmetry"];

/// One library's work on one measure.
#[derive(Deserialize)]
struct Peer {
    measure: String,
    library: String,
    seconds: f64,
    answers: Vec<f64>,
}

/// Both sides start from each ship's occupied cells in memory, on one thread. Our time is that of a
/// whole prepared query.
pub fn run(folder: &Path) {
    let Some(shared) = shared() else {
        return println!("- measures of real ships: skipped, since the samples are not there");
    };
    let database = Options::new().threads(1).in_memory().unwrap();
    database.set("samples", &shared.join("blueprints/samples")).unwrap();
    let real = "IMPORT $.samples INTO ships; DELETE FROM ships WHERE source LIKE '%made-%.sbc'";
    database.execute(real).unwrap();
    let peers = peers(&database, &folder.join("cells.json"));

    let mut peers_in_all = Duration::ZERO;
    for measure in MEASURES {
        let query = format!("SELECT {measure}(s) FROM ships s");
        let answers: Vec<f64> = database.execute(&query).unwrap().deserialize().unwrap();
        let rivals = || peers.iter().filter(|peer| peer.measure == measure);
        rivals().for_each(|peer| assert_eq!(peer.answers, answers, "{measure}, {}", peer.library));
        let fastest = rivals().min_by(|a, b| a.seconds.total_cmp(&b.seconds)).unwrap();
        let theirs = Duration::from_secs_f64(fastest.seconds);
        let ours = uncached(&database, "SELECT volume(s) FROM ships s", &query);
        let work = format!("{measure} of {} real ships", answers.len());
        compare(&work, ours, &fastest.library, theirs, 5.0);
        peers_in_all += theirs;
    }
    let all = MEASURES.map(|measure| format!("{measure}(s)")).join(", ");
    let ours = uncached(&database, "SELECT 1", &format!("SELECT {all} FROM ships s"));
    println!(
        "- all three, reading the ships from storage too: {ours:.1?}; \
         the peers on ready arrays {peers_in_all:.1?}"
    );
}

/// The best time of `query` on ships of which only `before` has asked anything.
fn uncached(database: &Database, before: &str, query: &str) -> Duration {
    let [before, query] = [before, query].map(|text| database.prepare(text).unwrap());
    let once = || {
        // A write makes the connection forget its decoded ships, and their measures with them.
        database.execute("UPDATE ships SET generation = 0").unwrap();
        // Repeated, so that the processor's caches are as warm as in the peers' loops.
        for _ in 0..5 {
            before.run(&()).unwrap();
        }
        timed(|| query.run(&()).unwrap()).1
    };
    (0..200).map(|_| once()).min().unwrap()
}

fn peers(database: &Database, file: &Path) -> Vec<Peer> {
    let blocks = database.execute("SELECT ship, geometry FROM voxels WHERE grid = 0").unwrap();
    let blocks: Vec<(i64, Bounds)> = blocks.deserialize().unwrap();
    let corner_cells = |(_, Bounds { low, high }): &(i64, Bounds)| {
        [[low.x, low.y, low.z].map(f64::ceil), [high.x, high.y, high.z].map(f64::floor)]
    };
    let ships = blocks.chunk_by(|(a, _), (b, _)| a == b);
    let ships: Vec<Vec<_>> = ships.map(|ship| ship.iter().map(corner_cells).collect()).collect();
    fs::write(file, serde_json::to_vec(&ships).unwrap()).unwrap();
    let mut python = python(&["numpy", "scipy", "connected-components-3d"]);
    serde_json::from_str(&output(python.args(["-c", include_str!("kernels.py")]).arg(file)))
        .unwrap()
}
