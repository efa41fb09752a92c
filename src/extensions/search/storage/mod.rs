//! Archives and models, as stored.
//!
//! | table | a row for each |
//! |---|---|
//! | `voxyard_archives` | archive, and checkpoint of one |
//! | `voxyard_members` | member, with its score |
//! | `voxyard_splits` | bin that was split, in order |
//! | `voxyard_thresholds` | bin whose threshold has moved |
//! | `voxyard_progress` | generation |
//! | `voxyard_bins`, `voxyard_bin_tree` | bin that is not split, and in a grid its box in an R*Tree |
//! | `voxyard_lineage` | parent of each row that was ever kept |
//! | `voxyard_models` | model, with the samples that it is fitted to |
//!
//! What always holds:
//!
//! - A checkpoint is a nameless archive with a copy of the members, splits, thresholds and
//!   progress. So a row is held, by an archive or a checkpoint, exactly when a member names it.
//! - Every member's row exists. Triggers on its table see to that, whoever deletes from it.
//! - The bins follow from the definition and the splits, and a member's bin from its behaviour.
//! - An archive's `stamp` takes a new random value at every change to it or to a member's row, so
//!   a copy in memory is good for as long as the stamp is the same, whatever was rolled back or
//!   written meanwhile.

mod archives;
mod bins;
mod cached_members;
mod check;
mod checkpoints;
mod definition;
mod holders;
pub mod models;
pub mod tables;

pub use archives::{ArchiveHeader, KIND, StoredArchive};
pub use cached_members::CachedMembers;
pub use check::{check_archives, check_models};
pub use definition::{AxisDefinition, Cells, Definition, Objective, Preference};
pub use holders::needed_triggers;

use super::Search;
use crate::engine::extension::Extension;
use crate::error::Result;
use crate::store::TableSet;
use crate::store::codec::{Encoded, encode};
use crate::value::Value;

pub const ARCHIVES: TableSet = TableSet {
    extension: Search::NAME,
    names: &["voxyard_archives"],
    create: |connection| Ok(connection.execute_batch(include_str!("schema.sql"))?),
};

fn vector(numbers: &[f64]) -> Result<Encoded> {
    encode(Value::Vector(numbers.into()), None)
}
