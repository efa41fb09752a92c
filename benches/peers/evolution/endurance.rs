//! Memory and time a generation over 10,000 generations of `queries/map_elites.vql` in a file.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use super::barge_yard;

const LEGS: usize = 10;
const GENERATIONS_A_LEG: u32 = 1000;

pub fn run() {
    if !cfg!(target_os = "linux") {
        return println!("- endurance: skipped, since it reads /proc");
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("fleet.db");
    // Ageing keeps the archive's size level, so that any growth is the engine's own.
    let mut command = barge_yard(1, &[&format!("generations={GENERATIONS_A_LEG}"), "lifespan=100"]);
    // One leg more, so that the process is still there to be measured after the last.
    command
        .arg(&path)
        .args(["--threads", "1"])
        .args(["-f", "queries/map_elites.vql"].repeat(LEGS + 1));
    let mut run = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut ends_of_legs = BufReader::new(run.stdout.take().unwrap()).lines();

    let (mut spent, mut times, mut memory) = (0.0, Vec::new(), Vec::new());
    for _ in 0..LEGS {
        ends_of_legs.next().expect("the run goes on").unwrap();
        let nanoseconds = figure(run.id(), "schedstat", "");
        times.push((nanoseconds - spent) / 1e6 / f64::from(GENERATIONS_A_LEG));
        memory.push(figure(run.id(), "status", "VmRSS:") / 1024.0);
        spent = nanoseconds;
    }
    run.kill().unwrap();
    run.wait().unwrap();

    // The first leg fills the archive, so growth is counted from the second.
    for (what, figures) in [("ms of CPU a generation", times), ("MB resident", memory)] {
        let listed: Vec<_> = figures.iter().map(|figure| format!("{figure:.1}")).collect();
        let growth = figures[LEGS - 1] / figures[1];
        println!(
            "- {what}, by thousands of generations: {}; last over second {growth:.2}×",
            listed.join(" ")
        );
    }
    println!("- the file ends at {:.1} MB", path.metadata().unwrap().len() as f64 / 1e6);
}

/// The number after `label` in one of a process's files under /proc.
fn figure(process: u32, file: &str, label: &str) -> f64 {
    let text = std::fs::read_to_string(format!("/proc/{process}/{file}")).unwrap();
    let (_, rest) = text.split_once(label).unwrap();
    rest.split_whitespace().next().unwrap().parse().unwrap()
}
