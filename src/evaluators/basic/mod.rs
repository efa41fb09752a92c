//! The evaluators of the core: SQLite's everyday functions, geometry, statistics,
//! generators, random draws and scoring.
//!
//! What SQLite already does well is only declared here, and runs inside it.

mod accumulators;
mod aggregates;
mod containers;
mod dates;
mod draws;
mod general;
mod generators;
mod geometry;
mod json;
mod maths;
mod scoring;
mod text;
mod windows;

pub use draws::Seed;
pub use generators::on_circle;
pub use geometry::finite;

use super::{Evaluator, Role};

pub fn all() -> Vec<Evaluator> {
    let groups = [
        ("Geometry", geometry::all()),
        ("Scoring", scoring::all()),
        ("Generators", generators::all()),
        ("Random draws", draws::all()),
        ("Aggregates", aggregates::all()),
        ("Window functions", windows::all()),
        ("General", general::all()),
        ("Maths", maths::all()),
        ("Text", text::all()),
        ("Lists and records", containers::all()),
        ("JSON", json::all()),
        ("Dates and times", dates::all()),
    ];
    let label =
        |(group, members): (_, Vec<Evaluator>)| members.into_iter().map(move |e| e.group(group));
    groups.into_iter().flat_map(label).collect()
}

/// SQLite's own scalar function of this name.
fn native(name: &'static str) -> Evaluator {
    Evaluator::sqlite(name, Role::Scalar)
}
