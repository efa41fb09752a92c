//! SQL that is ready to run, and the names by which it calls back into the engine.

use super::Expr;
use crate::evaluators::{Body, Evaluator};
use crate::value::Type;

pub const CALLBACK: &str = "voxyard_call";
pub const NESTED_ROWS: &str = "voxyard_rows";

/// A virtual table's columns are fixed when it is declared.
pub const MAX_NESTED_COLUMNS: usize = 200;

#[derive(Debug, PartialEq)]
pub struct Sql {
    pub text: String,
    pub parameters: Vec<Expr>,
    pub types: Vec<Type>,
    /// The numbers of the nested plans that it reads, if it reads no table and passes them nothing.
    pub feeds: Vec<usize>,
}

/// SQLite sees only bytes where we see a list, a record or a truth value of unknown type. These
/// put such a value into a form on which SQLite's own operations mean what ours do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conversion {
    /// What compares and sorts as the value does.
    Key,
    /// The key of a value that is sought among text or among numbers. One of the other kind is made
    /// a blob, so that SQLite cannot convert it.
    KeyAmong {
        text: bool,
    },
    /// The key with the value behind it, for `min` and `max` to choose from.
    Keyed,
    Unkeyed,
    /// The first value equal to it that this site has seen, for DISTINCT to compare and keep.
    Alike(usize),
    /// A truth value as a number, and a blob as its own bytes, for SQLite's functions.
    Plain,
    /// The blob that such a function gives, tagged if it could be mistaken.
    Escape,
    /// A truth value, tagged so that it can be among values of any type.
    Tag,
    /// The value without its column's affinity.
    Bare,
}

impl Conversion {
    /// The SQL function that does it, unless plain SQL does.
    pub fn function(self) -> Option<&'static str> {
        Some(match self {
            Self::Key => "voxyard_key",
            Self::KeyAmong { .. } => "voxyard_key_among",
            Self::Keyed => "voxyard_keyed",
            Self::Unkeyed => "voxyard_unkeyed",
            Self::Alike(_) => "voxyard_alike",
            Self::Plain => "voxyard_plain",
            Self::Escape => "voxyard_escape",
            Self::Tag | Self::Bare => return None,
        })
    }
}

/// What SQL calls an aggregate. Ours go by other names, so that SQLite's own stay as they are.
pub fn aggregate_name(evaluator: &Evaluator) -> String {
    match evaluator.body {
        Body::Aggregate(_) => format!("voxyard_{}_{}", evaluator.name, evaluator.parameters.len()),
        _ => evaluator.name.to_string(),
    }
}
