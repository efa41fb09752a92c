//! `evolve`: the fleet of a default run, ships evaluated a second, and where the time goes.

use std::path::Path;
use std::time::Duration;

use voxyard::{Database, Options};

use crate::support::timed;

const CLASSES: [&str; 4] = ["frigate", "freighter", "fighter", "miner"];
const GENERATIONS: usize = 40;

/// Children bred and judged to see where the time goes.
const SHIPS: u32 = 400;

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    for class in CLASSES {
        default_run(class, folder.path());
        let [(database, alone), (_, paired)] = [1, 2].map(|threads| {
            let path = folder.path().join(format!("{class}-{threads}.db"));
            let database = Options::new().seed(1).threads(threads).open(path).unwrap();
            database.set("grammar", class).unwrap();
            database.set_expression("out", "NULL").unwrap();
            // Every child is offered, so that every one that is bred is counted.
            database.set("fashion", &1).unwrap();
            evolve(&database, 0);
            let before = number(&database, "SELECT max(evaluations) FROM progress");
            let time = evolve(&database, GENERATIONS);
            let ships = number(&database, "SELECT max(evaluations) FROM progress") - before;
            (database, time.div_f64(ships))
        });
        let rate = |each: Duration| 1.0 / each.as_secs_f64();
        println!(
            "  - {:.0} blocks a ship: {:.0} ships a second on one thread, {:.0} on two ({:.2}×)",
            number(&database, "SELECT avg(blocks(s)) FROM ships s"),
            rate(alone),
            rate(paired),
            rate(paired) / rate(alone),
        );
        println!("  - a ship takes {alone:.1?}: {}", stages(&database).join(", "));
    }
}

fn default_run(class: &str, folder: &Path) {
    let database = Options::new().seed(1).open(folder.join(format!("{class}.db"))).unwrap();
    database.set("grammar", class).unwrap();
    database.set("out", &folder.join(format!("{class}-fleet"))).unwrap();
    let time = timed(|| database.execute("RUN 'voxyard:evolve.vql'").unwrap()).1;
    let fleet = |figure: &str| {
        number(&database, &format!("SELECT {figure} FROM bins b JOIN ships s ON s.id = b.elite"))
    };
    println!(
        "- {class}: {} survivable ships in {time:.1?}, with medians of {:.0} blocks, {:.0}% not \
         armour, {:.0} kinds, braking at {:.1} m/s² and {:.0} t a gyroscope",
        fleet("total(survivable(s))"),
        fleet("median(blocks(s))"),
        fleet("median(100 - 100 * blocks(s, 'armor') / blocks(s))"),
        fleet("median((SELECT count(*) FROM blockCounts(s)))"),
        fleet("median(acceleration(s, 'backward'))"),
        fleet("median(mass(s) / 1000 / blocks(s, 'gyro'))"),
    );
}

fn evolve(database: &Database, generations: usize) -> Duration {
    database.set("generations", &generations).unwrap();
    timed(|| database.execute("RUN 'voxyard:evolve.vql'").unwrap()).1
}

fn number(database: &Database, query: &str) -> f64 {
    database.execute(query).unwrap().deserialize::<f64>().unwrap()[0]
}

/// The evaluators that take the most of breeding and judging a child, by `EXPLAIN ANALYZE`.
fn stages(database: &Database) -> Vec<String> {
    #[derive(serde::Deserialize)]
    struct Line {
        step: String,
        detail: String,
        ms: Option<f64>,
    }
    database.execute("CREATE EVALUATOR judged(s) AS merit(s) + length(defects(s))").unwrap();
    let analysis = format!(
        "EXPLAIN ANALYZE SELECT judged(breed(a, b))
         FROM pairs(SELECT s FROM ships s SAMPLE 2 * {SHIPS} WITH REPLACEMENT)"
    );
    let lines: Vec<Line> = database.execute(&analysis).unwrap().deserialize().unwrap();
    let mut times: Vec<_> = (lines.into_iter().filter(|line| line.step == "Evaluator"))
        .map(|line| (Duration::from_secs_f64(line.ms.unwrap_or(0.0) / 1e3) / SHIPS, line.detail))
        .collect();
    times.sort_by(|a, b| b.cmp(a));
    let others: Duration = times.drain(6..).map(|(time, _)| time).sum();
    times.push((others, "other evaluators".to_owned()));
    times.iter().map(|(time, name)| format!("{name} {} µs", time.as_micros())).collect()
}
