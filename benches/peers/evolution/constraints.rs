//! The genetic algorithm, FI-2Pop, SIFA and two controls, where hardly any ship is feasible.

use std::process::Command;

use super::statistics::{interval, median, pick};
use super::{beside, last_row, over_seeds, yard};

const SEEDS: u64 = 30;
/// The seeds up to this one are for trying things out, and so are not reported.
const TUNING_SEEDS: u64 = 100;
/// Generations of 40, after the first.
const BUDGET: u32 = 100;

/// A barge that is nearly all holds, and so seldom has everything that it needs.
const HULK: &str = "INSERT INTO grammars (name, source)
    SELECT 'hulk', replace(source, '3: hold', '20: hold') FROM grammars WHERE name = 'barge'";

/// The first is what the others are compared with.
const METHODS: [(&str, &str); 7] = [
    ("FI-2Pop", "ranked"),
    ("FI-2Pop, infeasible ships ranked at random", "random"),
    ("FI-2Pop, infeasible ships deleted", "deleted"),
    ("genetic algorithm", "genetic"),
    ("SIFA, mean", "mean"),
    ("SIFA, max", "max"),
    ("SIFA, min", "min"),
];

fn hulk_yard(seed: u64, settings: &[&str]) -> Command {
    let mut command = yard("barge", seed, settings);
    command.args(["--threads", "1", "-c", HULK]);
    command
}

pub fn run() {
    let count = "SELECT sum(flyable(grow('hulk'))) AS count FROM series(1, 100000)";
    let [count] = last_row(hulk_yard(1, &[]).args(["-c", count]), ["count"]);
    println!("{count} of 100,000 random hulks are feasible.\n");
    println!("| Method | To a feasible ship | To 0.95 | Runs that got there | Against FI-2Pop |");
    println!("|---|---|---|---|---|");
    let outcomes = METHODS.map(|(_, method)| evaluations(method));
    let shown = |[middle, low, high]: [f64; 3], places: usize| {
        let one =
            |it: f64| if it.is_finite() { format!("{it:.places$}") } else { "∞".to_owned() };
        format!("{} ({} to {})", one(middle), one(low), one(high))
    };
    let typical = |runs: &[f64]| interval(runs.len(), |seeds| median(&pick(runs, seeds)));
    for ((method, _), [feasible, good]) in METHODS.iter().zip(&outcomes) {
        let ratio =
            |seeds: &[usize]| median(&pick(good, seeds)) / median(&pick(&outcomes[0][1], seeds));
        println!(
            "| {method} | {} | {} | {} | {} |",
            shown(typical(feasible), 0),
            shown(typical(good), 0),
            good.iter().filter(|count| count.is_finite()).count(),
            shown(interval(good.len(), ratio), 2),
        );
    }
}

/// For each seed, those until a feasible ship and until a good one. Infinity stands for never.
fn evaluations(method: &str) -> [Vec<f64>; 2] {
    let settings = [&*format!("method='{method}'"), &format!("budget={BUDGET}")];
    over_seeds(SEEDS, |seed| {
        let mut command = hulk_yard(TUNING_SEEDS + seed, &settings);
        let counts = last_row(command.arg("-f").arg(beside("scarce.vql")), ["feasible", "good"]);
        counts.map(|count| if count < 0.0 { f64::INFINITY } else { count })
    })
}
