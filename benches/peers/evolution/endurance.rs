//! Memory and time a generation over 10,000 generations of `queries/map_elites.vql` in a file.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use super::statistics::spread;
use super::{over_seeds, yard};

const SEEDS: u64 = 10;
const LEGS: usize = 10;
const GENERATIONS_A_LEG: u32 = 1000;

pub fn run() {
    if !cfg!(target_os = "linux") {
        return println!("Skipped, since it reads /proc.");
    }
    let [early_time, late_time, early_memory, late_memory] = over_seeds(SEEDS, |seed| {
        // The first leg fills the archive, so growth is counted from the second.
        let [_, (early_time, early_memory), .., (late_time, late_memory)] = legs(seed);
        [early_time, late_time, early_memory, late_memory]
    });
    println!("| | Second thousand | Tenth thousand |\n|---|---|---|");
    println!(
        "| CPU time a generation, ms | {} | {} |",
        spread(&early_time, 1),
        spread(&late_time, 1)
    );
    println!("| memory, MB | {} | {} |", spread(&early_memory, 1), spread(&late_memory, 1));
}

/// For each leg, the milliseconds of CPU that a generation took, and the megabytes held at its end.
fn legs(seed: u64) -> [(f64, f64); LEGS] {
    let folder = tempfile::tempdir().unwrap();
    // Ageing keeps the archive's size level, so that any growth is the engine's own.
    let mut command =
        yard("barge", seed, &[&format!("generations={GENERATIONS_A_LEG}"), "lifespan=100"]);
    // One leg more, so that the process is still there to be measured after the last.
    command
        .arg(folder.path().join("fleet.db"))
        .args(["--threads", "1"])
        .args(["-f", "queries/map_elites.vql"].repeat(LEGS + 1));
    let mut run = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut ends_of_legs = BufReader::new(run.stdout.take().unwrap()).lines();

    let mut spent = 0.0;
    let legs = [(); LEGS].map(|()| {
        ends_of_legs.next().expect("the run goes on").unwrap();
        let before = std::mem::replace(&mut spent, figure(run.id(), "schedstat", ""));
        let time = (spent - before) / 1e6 / f64::from(GENERATIONS_A_LEG);
        (time, figure(run.id(), "status", "VmRSS:") / 1024.0)
    });
    run.kill().unwrap();
    run.wait().unwrap();
    legs
}

/// The number after `label` in one of a process's files under /proc.
fn figure(process: u32, file: &str, label: &str) -> f64 {
    let text = std::fs::read_to_string(format!("/proc/{process}/{file}")).unwrap();
    let (_, rest) = text.split_once(label).unwrap();
    rest.split_whitespace().next().unwrap().parse().unwrap()
}
