//! The genetic algorithm, FI-2Pop and SIFA at equal evaluations, where few ships are feasible.

use super::{barge_yard, last_row, over_seeds, spread};

const SEEDS: u64 = 20;

/// The goal is far larger than a random barge. FI-2Pop's bonus is off, so that all share one fitness.
const TASK: [&str; 3] =
    ["goal={symmetry: 1, length: 60, volume: 2000}", "generations=50", "bonus=0"];

const METHODS: [(&str, &str, &str); 5] = [
    ("GA", "genetic", "mean"),
    ("FI-2Pop", "fi2pop", "mean"),
    ("SIFA, mean", "sifa", "mean"),
    ("SIFA, max", "sifa", "max"),
    ("SIFA, min", "sifa", "min"),
];

const OUTCOME: &str = "
    SELECT coalesce(min(evaluations) FILTER (WHERE best >= 0.95), max(evaluations)) AS effort,
           coalesce(max(best) FILTER (WHERE generation = 10), 0) AS early,
           coalesce(max(best) FILTER (WHERE generation = 25), 0) AS middle,
           coalesce(max(best), 0) AS final
    FROM progress";

pub fn run() {
    let share = "SELECT 100 * avg(flyable(grow('barge'))) AS share FROM series(1, 10000)";
    let [share] = last_row(barge_yard(1, &[]).args(["-c", share]), ["share"]);
    println!("{share:.1}% of 10,000 random barges are feasible.\n");
    println!(
        "| Method | Evaluations to 0.95 | Best at 440 | at 1,040 | at 2,040 |\n|---|---|---|---|---|"
    );
    for (method, script, variant) in METHODS {
        let (script, variant) = (format!("queries/{script}.vql"), format!("variant='{variant}'"));
        let [effort, best @ ..] = over_seeds(SEEDS, |seed| {
            let mut command = barge_yard(seed, &[&TASK[..], &[&variant]].concat());
            last_row(
                command.args(["-f", &script, "-c", OUTCOME]),
                ["effort", "early", "middle", "final"],
            )
        });
        println!(
            "| {method} | {} | {} |",
            spread(&effort, 0),
            best.map(|best| spread(&best, 3)).join(" | ")
        );
    }
}
