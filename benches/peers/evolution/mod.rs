//! Search: speed beside pyribs.
//!
//! The experiments of `docs/evolution.md` take minutes, and run only when named:
//! `cargo bench -- evolution benchmark taste constraints endurance`. All of it runs the `voxyard`
//! command, or the one that `VOXYARD` names.

mod benchmark;
mod constraints;
mod endurance;
mod statistics;
mod taste;

use std::path::{Path, PathBuf};
use std::process::Command;

use rayon::prelude::*;
use serde_json::Value;

use crate::support::output;

const EXPERIMENTS: [(&str, fn()); 4] = [
    ("benchmark", benchmark::quality),
    ("taste", taste::run),
    ("constraints", constraints::run),
    ("endurance", endurance::run),
];

pub fn run() {
    let is_named = |name: &str| std::env::args().any(|argument| argument == name);
    let mut named = EXPERIMENTS.iter().filter(|(name, _)| is_named(name)).peekable();
    if named.peek().is_none() {
        benchmark::speed();
    }
    for (name, run) in named {
        println!("### {name}\n");
        run();
        println!();
    }
}

/// A file of this folder.
fn beside(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/peers/evolution").join(name)
}

/// The command, printing JSON, with `settings` such as `steps=3`.
fn voxyard(seed: u64, settings: &[&str]) -> Command {
    let program = std::env::var_os("VOXYARD").unwrap_or(env!("CARGO_BIN_EXE_voxyard").into());
    let mut command = Command::new(program);
    command.current_dir(env!("CARGO_MANIFEST_DIR"));
    command.args(["--format", "json", "--seed", &seed.to_string()]);
    command.args(settings.iter().flat_map(|setting| ["--set", setting]));
    command
}

/// The same, with scripts set to grow the barges of `barge.grammar`.
fn barge_yard(seed: u64, settings: &[&str]) -> Command {
    let mut command = voxyard(seed, &[settings, &["grammar='barge'"]].concat());
    command.args(["-c", "IMPORT 'benches/peers/evolution/barge.grammar' INTO grammars"]);
    command
}

/// The numbers under `names` in the first row of the last result that `command` prints.
fn last_row<const N: usize>(command: &mut Command, names: [&str; N]) -> [f64; N] {
    let printed = output(command);
    let rows: Value = serde_json::from_str(printed.lines().last().unwrap_or_default()).unwrap();
    names.map(|name| rows[0][name].as_f64().unwrap_or_else(|| panic!("no {name} in {rows}")))
}

/// What each of `seeds` gives, as one list a measure.
fn over_seeds<const N: usize>(seeds: u64, run: impl Fn(u64) -> [f64; N] + Sync) -> [Vec<f64>; N] {
    let runs: Vec<_> = (1..=seeds).into_par_iter().map(&run).collect();
    std::array::from_fn(|measure| runs.iter().map(|run| run[measure]).collect())
}
