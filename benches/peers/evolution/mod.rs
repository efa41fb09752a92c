//! Search: its speed beside pyribs, and experiments on how well its methods do. All of it runs the
//! `voxyard` command, or the one that `VOXYARD` names.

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

pub use benchmark::speed as run;

/// The groups of `docs/experiments.md`.
pub const EXPERIMENTS: [(&str, fn()); 4] = [
    ("scores", benchmark::scores),
    ("taste", taste::run),
    ("constraints", constraints::run),
    ("endurance", endurance::run),
];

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

/// The same, with scripts set to grow ships of the grammar `class` in this folder.
fn yard(class: &str, seed: u64, settings: &[&str]) -> Command {
    let mut command = voxyard(seed, &[settings, &[&format!("grammar='{class}'")]].concat());
    command
        .args(["-c", &format!("IMPORT 'benches/peers/evolution/{class}.grammar' INTO grammars")]);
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
