//! `evolve`: ships evaluated a second, and where the time goes.

use std::time::Duration;

use voxyard::{Database, Options};

use crate::support::{best_of, timed};

const CLASSES: [&str; 3] = ["frigate", "freighter", "fighter"];
const GENERATIONS: usize = 100;

/// Ships in each timing of a stage.
const SHIPS: u32 = 400;

/// The stages of making and judging one child of `a` and `b`. Each query does one stage more than
/// the one before it.
const STAGES: [(&str, &str); 5] = [
    ("breeding", "blocks(mutate(crossover(a, b)))"),
    ("hull", "blocks(hull(mutate(crossover(a, b)), 'trim'))"),
    ("paint", "blocks(breed(a, b))"),
    ("fitness", "merit(breed(a, b))"),
    ("constraints", "judged(breed(a, b))"),
];

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    for class in CLASSES {
        let [(database, alone), (_, paired)] = [1, 2].map(|threads| {
            let path = folder.path().join(format!("{class}-{threads}.db"));
            let database = Options::new().seed(1).threads(threads).open(path).unwrap();
            database.set("grammar", class).unwrap();
            database.set_expression("out", "NULL").unwrap();
            // Every child is offered, so that the stages below add up to the whole.
            database.set("fashion", &1).unwrap();
            evolve(&database, 0);
            let before = number(&database, "SELECT max(evaluations) FROM progress");
            let time = evolve(&database, GENERATIONS);
            let ships = number(&database, "SELECT max(evaluations) FROM progress") - before;
            (database, time.div_f64(ships))
        });
        let rate = |each: Duration| 1.0 / each.as_secs_f64();
        println!(
            "- {class}, {:.0} blocks a ship: {:.0} ships a second on one thread, {:.0} on two ({:.2}×)",
            number(&database, "SELECT avg(blocks(s)) FROM ships s"),
            rate(alone),
            rate(paired),
            rate(paired) / rate(alone),
        );
        println!("  - a ship takes {alone:.0?}: {}", stages(&database, alone).join(", "));

        database.set("out", &folder.path().join(class)).unwrap();
        let ships = number(&database, "SELECT count(elite) FROM bins");
        println!("  - exporting {ships} with pictures, one thread: {:.1?}", evolve(&database, 0));
    }
}

fn evolve(database: &Database, generations: usize) -> Duration {
    database.set("generations", &generations).unwrap();
    timed(|| database.execute("RUN 'voxyard:evolve.vql'").unwrap()).1
}

fn number(database: &Database, query: &str) -> f64 {
    database.execute(query).unwrap().deserialize::<f64>().unwrap()[0]
}

/// What each stage takes of the `whole` time for a ship.
fn stages(database: &Database, whole: Duration) -> Vec<String> {
    database.execute("CREATE EVALUATOR judged(s) AS merit(s) + length(defects(s))").unwrap();
    let so_far = STAGES.map(|(stage, work)| {
        let query = format!(
            "SELECT sum({work}) FROM pairs(SELECT s FROM ships s SAMPLE 2 * {SHIPS} WITH REPLACEMENT)"
        );
        (stage, best_of(3, || number(database, &query)) / SHIPS)
    });
    let mut before = Duration::ZERO;
    let shares =
        so_far.into_iter().chain([("selecting and storing", whole)]).map(|(stage, time)| {
            let own = time.saturating_sub(before);
            before += own;
            format!("{stage} {own:.0?}")
        });
    shares.collect()
}
