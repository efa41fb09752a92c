//! A run that is killed, again and again, ends as one that was never stopped.

use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use voxyard::{Database, Options, Rows};

use super::{add_barge, script};
use crate::support::{Expect, voxyard};

/// How many offers the database's one archive has had.
const OFFERS: &str = "coalesce((SELECT generation + 1 FROM archives), 0)";

/// Runs `text` to its end. If `patience` gives out first, the process is killed with SIGKILL and
/// another takes its place. Gives the number killed.
fn finish(path: &Path, text: &str, mut patience: impl FnMut() -> Duration) -> usize {
    Options::new().seed(5).open(path).unwrap().ok(&add_barge());
    let attempt = |patience| {
        let mut command = voxyard();
        let mut run = command.arg(path).args(["-c", text]).stdout(Stdio::null()).spawn().unwrap();
        let started = Instant::now();
        while started.elapsed() < patience && run.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(1));
        }
        run.kill().unwrap();
        run.wait().unwrap().code().inspect(|&code| assert_eq!(code, 0))
    };
    std::iter::repeat_with(|| attempt(patience())).take_while(Option::is_none).count()
}

fn assert_resumes(text: &str, queries: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let state = |path: &Path| -> Vec<Rows> {
        let database = Database::open(path).unwrap();
        database.is_sound();
        let queries = queries.iter().chain(&["* FROM progress", "* FROM lineage"]);
        queries.map(|rest| database.ok(&format!("SELECT {rest}"))).collect()
    };
    let (unbroken, started) = (folder.path().join("unbroken"), Instant::now());
    finish(&unbroken, text, || Duration::MAX);
    // Kills fall ever later, from the first instant on, so that any machine gets to the end.
    let (mut random, step) = (ChaCha8Rng::seed_from_u64(1), started.elapsed() / 100);
    let mut patience = Duration::ZERO;
    let broken = folder.path().join("broken");
    let kills = finish(&broken, text, || {
        let later = patience + step.mul_f64(random.random_range(0.0..4.0));
        std::mem::replace(&mut patience, later)
    });
    assert_eq!(state(&broken), state(&unbroken), "after {kills} kills");
}

fn ships(name: &str, queries: &[&str]) {
    let left = format!("generations = 21 - max({OFFERS}, 1)");
    let text = script(name, &["grammar = 'barge'", "population = 12", &left]);
    assert_resumes(&text, &[&["id, name, genome FROM ships"], queries].concat());
}

#[test]
fn map_elites_resumes() {
    ships("map_elites", &["* FROM fleet", "* FROM bins"]);
}

#[test]
fn the_genetic_algorithm_resumes() {
    ships("genetic", &["* FROM population"]);
}

#[test]
fn sifa_resumes_with_its_model() {
    ships(
        "sifa",
        &["* FROM population", "* FROM offspring", "predict('promise', traits) FROM infeasible"],
    );
}

#[test]
fn cma_mae_resumes_with_its_emitters_and_thresholds() {
    let left = format!("iterations = 40 - {OFFERS}");
    let text = script("sphere", &["method = 'cma_mae'", "batch = 16", "emitters = 2", &left]);
    assert_resumes(&text, &["* FROM solutions", "* FROM emitters"]);
}
