//! Grammars, the ships that grow from them, and `evolve`.

mod breeding;
mod classes;
mod drawing;
mod evolve;
mod faults;
mod outfitting;
mod tables;
mod wishes;

use std::collections::BTreeSet;

use voxyard::{Database, Options};

use crate::support::Expect;

const CLASSES: [&str; 4] = ["frigate", "freighter", "fighter", "miner"];

/// A small class that flies, for tests that need many ships or their pictures.
const SKIFF: &str = include_str!("skiff.grammar");

/// Stores `$.source` as the grammar `test`.
const DEFINE: &str = "INSERT INTO grammars (name, source) VALUES ('test', $.source)";

fn seeded(seed: u64) -> Database {
    Options::new().seed(seed).in_memory().unwrap()
}

#[track_caller]
fn define(database: &Database, source: &str) {
    database.set("source", source).unwrap();
    database.ok(DEFINE);
}

/// A database with `source` as the grammar `test`.
#[track_caller]
fn with_grammar(source: &str) -> Database {
    let database = seeded(1);
    define(&database, source);
    database
}

/// The low corner of every block of a ship.
#[track_caller]
fn cells(database: &Database, ship: &str) -> BTreeSet<(i32, i32, i32)> {
    let id: i64 = database.one(&format!("INSERT INTO ships SELECT {ship} RETURNING id"));
    database.all(&format!("SELECT x, y, z FROM voxels WHERE ship = {id}")).into_iter().collect()
}
