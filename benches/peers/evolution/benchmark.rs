//! `queries/benchmark.vql` and `queries/sphere.vql` beside the same searches in pyribs.

use std::time::Duration;

use super::statistics::{mean, spread};
use super::{beside, last_row, over_seeds, voxyard};
use crate::support::{compare, output, python, timed};

/// Each problem and method, and the QD score and percentage of coverage that are published for it.
const PUBLISHED: [(&str, &str, f64, f64); 12] = [
    ("sphere", "map_elites", 416_112.0, 50.72),
    ("sphere", "iso_line", 491_014.0, 60.44),
    ("sphere", "cvt", 416_350.0, 50.67),
    ("sphere", "cma_me", 498_464.0, 61.11),
    ("sphere", "cma_mae", 633_369.0, 81.02),
    ("sphere", "nslc", 509_331.0, 63.01),
    ("rastrigin", "map_elites", 314_300.0, 47.88),
    ("rastrigin", "iso_line", 382_900.0, 56.51),
    ("rastrigin", "cma_mae", 526_500.0, 80.46),
    ("arm", "map_elites", 714_000.0, 74.09),
    ("arm", "iso_line", 745_500.0, 75.61),
    ("arm", "cma_mae", 790_300.0, 79.24),
];
const ITERATIONS: u32 = 10_000;
const SEEDS: u64 = 1;

/// A script, its problem, method and iterations, and how many times as fast as pyribs it should be.
const RACES: [(&str, &str, &str, u32, f64); 5] = [
    ("sphere", "sphere", "map_elites", ITERATIONS, 2.5),
    ("sphere", "sphere", "iso_line", ITERATIONS, 2.5),
    ("benchmark", "arm", "map_elites", 2000, 1.5),
    ("benchmark", "sphere", "cvt", 2000, 1.5),
    ("benchmark", "sphere", "cma_mae", 300, 2.0),
];

fn ours(script: &str, problem: &str, method: &str, iterations: u32, seed: u64) -> [f64; 2] {
    let (method, iterations) = (format!("method='{method}'"), format!("iterations={iterations}"));
    let mut command = voxyard(seed, &[&method, &iterations]);
    if script == "benchmark" {
        command.args(["--set", &format!("problem='{problem}'")]);
    }
    command.args(["--threads", "1", "-f", &format!("queries/{script}.vql")]);
    let [score, coverage] = last_row(&mut command, ["qd_score", "coverage"]);
    [score, 100.0 * coverage]
}

/// Ours is the whole process; pyribs' is its loop alone, without the seconds that it takes to load,
/// to compile and to place Voronoi cells. The two take turns, and the better time of each counts.
pub fn speed() {
    for (script, problem, method, iterations, target) in RACES {
        let mut pyribs = python(&["ribs==0.12.2"]);
        pyribs.env("OMP_NUM_THREADS", "1").env("OPENBLAS_NUM_THREADS", "1");
        pyribs.arg(beside("benchmark.py")).args([problem, method, &iterations.to_string()]);
        let [(ours, theirs), (ours_again, theirs_again)] = [(); 2].map(|()| {
            let theirs = Duration::from_secs_f64(output(&mut pyribs).trim().parse().unwrap());
            (timed(|| ours(script, problem, method, iterations, 1)).1, theirs)
        });
        let work = format!("{script}.vql, {problem}, {method}, {iterations} iterations");
        compare(&work, ours.min(ours_again), "pyribs", theirs.min(theirs_again), target);
    }
}

pub fn quality() {
    println!(
        "| Problem | Method | QD score | Against published | Coverage, % | Against published |"
    );
    println!("|---|---|---|---|---|---|");
    for (problem, method, their_score, their_coverage) in PUBLISHED {
        let [score, coverage] =
            over_seeds(SEEDS, |seed| ours("benchmark", problem, method, ITERATIONS, seed));
        let against =
            |ours: &[f64], theirs: f64| format!("{:+.1}%", 100.0 * (mean(ours) / theirs - 1.0));
        println!(
            "| {problem} | `{method}` | {} | {} | {} | {} |",
            spread(&score, 0),
            against(&score, their_score),
            spread(&coverage, 2),
            against(&coverage, their_coverage),
        );
    }
}
