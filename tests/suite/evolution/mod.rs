//! Archives, models, and the search scripts in `queries/`.

mod archives;
mod candidates;
mod kinds;
mod learning;
mod mazes;
mod oracle;
#[cfg(all(unix, feature = "cli"))]
mod resume;
mod sampling;
mod scripts;
mod steering;
mod vectors;

use voxyard::{Database, Options};

use crate::support::Expect;

/// Small ships, quick to grow, of which few can fly.
const BARGE: &str = include_str!("../../../benches/peers/evolution/barge.grammar");

fn add_barge() -> String {
    format!("INSERT INTO grammars (name, source) VALUES ('barge', '{}')", BARGE.replace('\'', "''"))
}

/// A database whose scripts grow barges.
fn yard(options: Options) -> Database {
    let database = options.in_memory().unwrap();
    database.ok(&format!("{}; SET $.grammar = 'barge'", add_barge()));
    database
}

fn seeded(seed: u64) -> Database {
    yard(Options::new().seed(seed))
}

/// The statements that run a built-in script after `settings`, such as `steps = 0`.
fn script(name: &str, settings: &[&str]) -> String {
    let settings: String = settings.iter().map(|setting| format!("SET $.{setting};")).collect();
    format!("{settings} RUN 'voxyard:{name}.vql'")
}
