//! The definitions that put rows into the world, such as obstacles.
//!
//! `voxyard_layers` keeps each one's CREATE statement, to show, and its `query`, to use. That is in
//! our language, and gives each row's id, its geometry and the value of each clause.

use crate::engine::extension::{Content, Extension, StoredDefinition};
use crate::error::{Result, error};
use crate::extensions::tactics::Tactics;
use crate::language::ast::tactics::LayerKind;
use crate::store::{Store, TableSet};

pub const LAYERS: TableSet = TableSet {
    extension: Tactics::NAME,
    names: &["voxyard_layers"],
    create: |connection| Ok(connection.execute_batch(SCHEMA)?),
};

const SCHEMA: &str = "
    CREATE TABLE voxyard_layers (
        kind TEXT NOT NULL,
        name TEXT NOT NULL COLLATE NOCASE,
        definition TEXT NOT NULL,
        query TEXT NOT NULL,
        PRIMARY KEY (kind, name)
    ) WITHOUT ROWID;";

/// The topic under which any change to these definitions is announced.
pub const TOPIC: &str = "layers";

#[derive(Clone, PartialEq)]
pub struct StoredLayer {
    pub kind: LayerKind,
    pub name: String,
    pub statement: String,
    pub query: String,
}

impl StoredLayer {
    pub fn definition(&self) -> StoredDefinition {
        let content = Content::Query(self.query.clone());
        StoredDefinition { kind: self.kind.noun(), name: self.name.clone(), content }
    }
}

/// Stores a layer, in place of any of that kind and name.
pub fn put(
    store: &Store,
    StoredLayer { kind, name, statement, query }: &StoredLayer,
) -> Result<()> {
    let sql = "INSERT OR REPLACE INTO voxyard_layers VALUES (?1, ?2, ?3, ?4)";
    store.for_writing(&LAYERS)?.connection.execute(sql, [kind.word(), name, statement, query])?;
    store.revise(TOPIC)
}

pub fn remove(store: &Store, StoredLayer { kind, name, .. }: &StoredLayer) -> Result<()> {
    let sql = "DELETE FROM voxyard_layers WHERE kind = ?1 AND name = ?2";
    store.connection.execute(sql, [kind.word(), name])?;
    store.revise(TOPIC)
}

pub fn all(store: &Store) -> Result<Vec<StoredLayer>> {
    if !store.has(&LAYERS)? {
        return Ok(Vec::new());
    }
    let sql = "SELECT kind, name, definition, query FROM voxyard_layers ORDER BY kind, name";
    let mut layers = store.connection.prepare_cached(sql)?;
    let layers = layers.query_and_then([], |row| {
        let (word, name, statement, query): (String, _, _, _) = row.try_into()?;
        let kind = LayerKind::ALL.into_iter().find(|kind| kind.word() == word);
        let kind =
            kind.ok_or_else(|| error!(Storage, "`{name}` is an unknown kind of layer, `{word}`"))?;
        Ok(StoredLayer { kind, name, statement, query })
    })?;
    layers.collect()
}
