//! The same work as PCGSEPy.
//!
//! PCGSEPy is not run. Its times were recorded once on another machine, beside the time of a plain
//! Python loop, and are scaled by that loop's time here. `measure.py` has the loop, written afresh
//! from the record's description.

use std::fs;
use std::path::Path;
use std::time::Duration;

use serde::Deserialize;
use serde_json::json;
use voxyard::{Database, Options};

use crate::support::{best_of, compare, output, python, shared};

const MEASURE: &str = include_str!("measure.py");
const PEER: &str = "PCGSEPy (recorded, rescaled)";

// The recorded seconds: the loop, a bare ship, its hull, a smoothed hull, and one evaluation.
const LOOP: f64 = 0.60;
const SHIP: f64 = 0.320;
const HULL: f64 = 3.2;
const SMOOTHED_HULL: f64 = 121.0;
const EVALUATION: f64 = 1.0 / 0.26;

/// A line of `ships.jsonl`.
#[derive(Deserialize)]
struct Original {
    id: String,
    rules: String,
    hl: String,
    blocks: u64,
    feasible: bool,
    fitness: Fitness,
}

#[derive(Deserialize)]
struct Fitness {
    box_filling: f64,
    functional_blocks: f64,
    major_medium: f64,
    major_minimum: f64,
}

pub fn run() {
    let Some(home) = shared().map(|shared| shared.join("pcgsepy")) else {
        return println!("Skipped: PCGSEPy's rules and ships are not beside the repository.");
    };
    let here: f64 = output(python(&[]).args(["-c", MEASURE])).trim().parse().unwrap();
    println!("The Python loop takes {here:.2} s here, and took {LOOP:.2} s beside PCGSEPy.\n");
    let recorded = |seconds: f64| Duration::from_secs_f64(seconds * here / LOOP);

    let lines = fs::read_to_string(home.join("ships.jsonl")).unwrap();
    let ships: Vec<Original> =
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let database = with_deterministic_rules(&home.join("rules"));
    let time = median(ships.iter().map(|ship| evaluation(&database, ship)));
    let work =
        format!("string to ship, constraints, fitness and descriptors, median of {}", ships.len());
    compare(&work, time, PEER, recorded(SHIP), 2000.0);

    // As in the record: every second feasible ship by size, and for smoothing the smallest.
    let mut sample: Vec<_> =
        ships.iter().filter(|ship| ship.feasible && ship.rules == "hlrules_sm").collect();
    sample.sort_by_key(|ship| ship.blocks);
    let mut hulls: Vec<_> =
        sample.iter().step_by(2).map(|ship| hull(&database, ship, false)).collect();
    let work = format!("hull fill and erosion, median of {}", hulls.len());
    compare(&work, median(hulls.iter().map(|&(_, time)| time)), PEER, recorded(HULL), 2000.0);
    let work = format!("the same with smoothing, {}", sample[0].id);
    compare(&work, hull(&database, sample[0], true).1, PEER, recorded(SMOOTHED_HULL), 20_000.0);
    hulls.sort_unstable();
    let [least, middle, most] = [0, hulls.len() / 2, hulls.len() - 1].map(|place| hulls[place]);
    assert!(middle.0.abs_diff(22_061) < 220, "PCGSEPy's median hull has 22,061 blocks");
    println!(
        "- from {} to {} blocks, a hull goes from {:.1?} to {:.1?}",
        least.0, most.0, least.1, most.1
    );

    let search = |generations, threads| Search::run(&home.join("rules"), generations, threads);
    let short = search(40, 1);
    // The two take turns, so that both meet the machine at its best.
    let (one, two): (Vec<_>, Vec<_>) = (0..3).map(|_| (search(400, 1), search(400, 2))).unzip();
    let [one, two] = [one, two].map(|runs| runs.into_iter().min_by_key(|run| run.time).unwrap());
    assert_eq!((one.evaluations, one.score), (two.evaluations, two.score));
    let work = format!(
        "an evaluation of the whole search on a file, one thread ({} of them, median ship {} blocks)",
        one.evaluations, one.blocks
    );
    compare(&work, one.time / one.evaluations, PEER, recorded(EVALUATION), 2000.0);
    let verdict = if one.megabytes < 200.0 { "met" } else { "MISSED" };
    println!(
        "- its peak memory: {:.0} MB; PCGSEPy 1,600 MB (target under 200 MB, {verdict})",
        one.megabytes
    );
    compare("that search with two threads", two.time, "one thread", one.time, 1.6);
    println!(
        "- from 40 to 400 generations, an evaluation goes from {:.1?} to {:.1?}, and memory from {:.0} to {:.0} MB",
        short.time / short.evaluations,
        one.time / one.evaluations,
        short.megabytes,
        one.megabytes
    );
}

fn median(times: impl Iterator<Item = Duration>) -> Duration {
    let mut times: Vec<_> = times.collect();
    times.sort_unstable();
    times[times.len() / 2]
}

fn with_deterministic_rules(rules: &Path) -> Database {
    let folder = tempfile::tempdir().unwrap();
    for name in ["hlrules_sm", "llrules", "hl_atoms.json", "common_atoms.json"] {
        let source = rules.join(name.replace("llrules", "llrules_deterministic"));
        fs::write(folder.path().join(name), fs::read(source).unwrap()).unwrap();
    }
    let database = Options::new().threads(1).in_memory().unwrap();
    database.set("rules", folder.path()).unwrap();
    database.execute("IMPORT $.rules INTO grammars AS 'p'").unwrap();
    database
}

/// The time of one query that grows `ship` and scores it, as the original does.
fn evaluation(database: &Database, ship: &Original) -> Duration {
    let text = "SELECT blocks(s), pcgsepyFitness(s),
                  [instr($.string, 'cockpit'), instr($.string, 'thrusters'), instr($.string, 'corridorcargo'),
                   instr($.string, 'corridorgyros'), instr($.string, 'corridorreactors'),
                   overwritten(s), pcgsepySymmetric(s), aspect(s), flatness(s)]
                FROM (SELECT grow('p', $.string) AS s)";
    let (query, context) = (database.prepare(text).unwrap(), json!({"string": ship.hl}));
    let rows: Vec<(u64, f64, serde_json::Value)> = query.fetch(&context).unwrap();
    let Fitness { box_filling, functional_blocks, major_medium, major_minimum } = ship.fitness;
    let fitness = box_filling + functional_blocks + major_medium + major_minimum;
    assert!(rows[0].0 == ship.blocks && (rows[0].1 - fitness).abs() < 1e-9, "{} differs", ship.id);
    best_of(20, || query.run(&context).unwrap())
}

/// The blocks of `ship` with an eroded hull, and the time of the query that adds it.
fn hull(database: &Database, ship: &Original, smooth: bool) -> (u64, Duration) {
    database.set("string", &ship.hl).unwrap();
    database.execute("DELETE FROM ships; INSERT INTO ships SELECT grow('p', $.string)").unwrap();
    let query = database.prepare("SELECT blocks(hull(s, $.options)) FROM ships s").unwrap();
    let context = json!({"options": {"erode": 2, "smooth": smooth}});
    (query.fetch(&context).unwrap()[0], best_of(10, || query.run(&context).unwrap()))
}

/// A run of `queries/pcgsepy.vql`, from the start of the process to its end.
struct Search {
    time: Duration,
    megabytes: f64,
    evaluations: u32,
    score: f64,
    /// Of the median ship in the archive.
    blocks: f64,
}

impl Search {
    fn run(rules: &Path, generations: u32, threads: u32) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("fleet.db");
        let binary = std::env::var_os("VOXYARD").unwrap_or(env!("CARGO_BIN_EXE_voxyard").into());
        let figures = output(
            python(&[])
                .args(["-c", MEASURE])
                .args([binary.as_os_str(), path.as_os_str()])
                .args(["--seed", "1", "--threads", &threads.to_string()])
                .args(["--set", &format!("rules='{}'", rules.display())])
                .args(["--set", &format!("generations={generations}")])
                .args(["-c", "RUN 'voxyard:pcgsepy.vql'"]),
        );
        let [seconds, megabytes] =
            [0, 1].map(|n| figures.split_whitespace().nth(n).unwrap().parse().unwrap());
        let summary = "SELECT evaluations, qd_score, (SELECT median(blocks(s)) FROM ships s)
                       FROM progress ORDER BY generation DESC LIMIT 1";
        let rows = Database::open(path).unwrap().execute(summary).unwrap();
        let (evaluations, score, blocks) = rows.deserialize().unwrap()[0];
        Self { time: Duration::from_secs_f64(seconds), megabytes, evaluations, score, blocks }
    }
}
