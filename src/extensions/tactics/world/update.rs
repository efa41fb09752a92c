//! What makes a world differ from the level that it was built from.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Blocking, Obstacles, Terrain};
use crate::geometry::Bounds;
use crate::language::ast::tactics::LayerKind;
use crate::value::Row;

/// One `ALTER WORLD`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    pub region: Bounds,
    /// `None` puts back what was there at first.
    pub terrain: Option<Terrain>,
}

/// The rows that one definition, such as `CREATE OBSTACLES`, puts into the world.
#[derive(Clone)]
pub struct Layer {
    pub kind: LayerKind,
    pub name: String,
    /// By id, each row's geometry and then the value of each clause.
    pub rows: Arc<BTreeMap<i64, Row>>,
}

/// All of that as it is now, and where it differs from the version before.
pub struct Update<'a> {
    /// In the order in which they were made.
    pub edits: &'a [Change],
    pub obstacles: &'a Arc<Obstacles>,
    /// The old and the new box of each obstacle or edit that came, went or moved.
    pub touched: &'a [(Bounds, Blocking)],
    pub layers: &'a [Layer],
}
