//! `CLUSTER BY` beside SciPy's complete linkage, which must find the same squads.

use std::collections::BTreeMap;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tempfile::NamedTempFile;
use voxyard::Database;

use crate::support::{best_of, compare, output, python};

const UNITS: usize = 10_000;
const RADIUS: f64 = 12.0;
/// Other units within the radius of each, on average: a thin line, and a crowd.
const NEIGHBOURS: [f64; 2] = [5.0, 30.0];

pub fn run() {
    NEIGHBOURS.into_iter().for_each(beside_scipy);
    if cfg!(unix) {
        memory(NEIGHBOURS[1]);
    }
}

/// A file of units, strewn evenly over a square that gives each so many neighbours.
fn scatter(units: usize, neighbours: f64) -> NamedTempFile {
    let side = RADIUS * (std::f64::consts::PI * units as f64 / neighbours).sqrt();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut coordinate = || rng.random_range(0.0..side);
    let rows: String = (0..units).map(|_| format!("{},{}\n", coordinate(), coordinate())).collect();
    let file = NamedTempFile::with_suffix(".csv").unwrap();
    std::fs::write(&file, format!("x,y\n{rows}")).unwrap();
    file
}

fn import(file: &NamedTempFile) -> String {
    format!("IMPORT '{}' INTO units", file.path().display())
}

fn query() -> String {
    format!("SELECT list(u.id) FROM units u CLUSTER BY u.position WITHIN {RADIUS}")
}

fn beside_scipy(neighbours: f64) {
    let (file, database) = (scatter(UNITS, neighbours), Database::in_memory().unwrap());
    database.execute(&import(&file)).unwrap();
    let query = database.prepare(&query()).unwrap();
    let cluster = || query.fetch::<Vec<i64>>(&()).unwrap();

    let mut scipy = python(&["scipy"]);
    scipy.args(["-c", include_str!("linkage.py")]).arg(file.path()).arg(RADIUS.to_string());
    let (seconds, labels): (f64, Vec<u32>) = serde_json::from_str(&output(&mut scipy)).unwrap();
    let mut theirs = BTreeMap::<u32, Vec<i64>>::new();
    labels.into_iter().zip(1..).for_each(|(label, id)| theirs.entry(label).or_default().push(id));
    let (mut ours, mut theirs) = (cluster(), theirs.into_values().collect::<Vec<_>>());
    ours.sort();
    theirs.sort();
    assert!(ours == theirs, "SciPy forms other squads");

    let work = format!(
        "clustering {UNITS} units with {neighbours} neighbours each into the same {} squads",
        ours.len()
    );
    compare(&work, best_of(7, cluster), "SciPy", Duration::from_secs_f64(seconds), 20.0);
}

/// Four times the units at one density have four times the near pairs, and sixteen times the pairs.
fn memory(neighbours: f64) {
    let peak = |command: &[&str]| -> f64 {
        let printed = output(python(&[]).args(["-c", include_str!("peak.py")]).args(command));
        printed.trim().parse().unwrap()
    };
    let folder = tempfile::tempdir().unwrap();
    let figures = [UNITS, 4 * UNITS, 16 * UNITS].map(|units| {
        let path = folder.path().join(format!("{units}.db"));
        Database::open(&path).unwrap().execute(&import(&scatter(units, neighbours))).unwrap();
        let command = [env!("CARGO_BIN_EXE_voxyard"), path.to_str().unwrap(), "-c", &query()];
        format!("{:.0} MB for {units} units", peak(&command))
    });
    let (file, interpreter) = (scatter(UNITS, neighbours), python(&[]));
    let scipy = [
        interpreter.get_program().to_str().unwrap(),
        "-c",
        include_str!("linkage.py"),
        file.path().to_str().unwrap(),
        &RADIUS.to_string(),
    ];
    println!(
        "- peak memory of the whole process, at {neighbours} neighbours each: {}; SciPy {:.0} MB for {UNITS}",
        figures.join(", "),
        peak(&scipy)
    );
}
