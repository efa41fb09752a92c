//! `queries/benchmark.vql` and `queries/sphere.vql` beside the same searches in pyribs.

use std::time::Duration;

use rayon::prelude::*;

use super::{beside, last_row, voxyard};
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

/// A script, its problem, method and iterations, and how many times as fast as pyribs it should be.
const RACES: [(&str, &str, &str, u32, f64); 5] = [
    ("sphere", "sphere", "map_elites", ITERATIONS, 2.5),
    ("sphere", "sphere", "iso_line", ITERATIONS, 2.5),
    ("benchmark", "arm", "map_elites", 5000, 1.5),
    ("benchmark", "sphere", "cvt", 5000, 1.5),
    ("benchmark", "sphere", "cma_mae", 500, 2.0),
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

/// Both times are of the search alone, without starting up or placing Voronoi cells. The two take
/// turns, and the better time of each counts.
pub fn speed() {
    for (script, problem, method, iterations, target) in RACES {
        let mut pyribs = python(&["ribs==0.12.2"]);
        pyribs.env("OMP_NUM_THREADS", "1").env("OPENBLAS_NUM_THREADS", "1");
        pyribs.arg(beside("benchmark.py")).args([problem, method, &iterations.to_string()]);
        let [(ours, theirs), (ours_again, theirs_again)] = [(); 2].map(|()| {
            let theirs = Duration::from_secs_f64(output(&mut pyribs).trim().parse().unwrap());
            let time = |iterations| timed(|| ours(script, problem, method, iterations, 1)).1;
            (time(iterations + 1).saturating_sub(time(1)), theirs)
        });
        let work = format!("{script}.vql, {problem}, {method}, {iterations} iterations");
        compare(&work, ours.min(ours_again), "pyribs", theirs.min(theirs_again), target);
    }
}

pub fn scores() {
    println!("| Problem | Method | QD score | Published | Lead | Coverage, % | Published | Lead |");
    println!("|---|---|---|---|---|---|---|---|");
    let runs: Vec<_> = PUBLISHED
        .par_iter()
        .map(|(problem, method, ..)| ours("benchmark", problem, method, ITERATIONS, 1))
        .collect();
    for ((problem, method, their_score, their_coverage), [score, coverage]) in
        PUBLISHED.into_iter().zip(runs)
    {
        let beside = |ours: f64, theirs: f64, places: usize| {
            let lead = 100.0 * (ours / theirs - 1.0);
            format!("{ours:.places$} | {theirs:.places$} | {lead:+.1}%")
        };
        let (score, coverage) =
            (beside(score, their_score, 0), beside(coverage, their_coverage, 2));
        println!("| {problem} | `{method}` | {score} | {coverage} |");
    }
}
