//! Worlds, and the changes made to their cells.
//!
//! - `voxyard_worlds` keeps each level's source, so that it can be built for any agent: text, or
//!   a blob of GLB. `stamp` is drawn afresh whenever the source is, for caches to compare.
//! - `voxyard_world_changes` holds boxes of changed cells in world units, to be applied in `id`
//!   order. Each belongs to a world or to a ship. A NULL terrain puts back the original. No box
//!   lies wholly inside a later one, so a door that opens and shuts all day is one row.

use rusqlite::{OptionalExtension, params};

use crate::engine::extension::Extension;
use crate::error::{Error, Result};
use crate::extensions::tactics::Tactics;
use crate::extensions::tactics::levels::{Format, Source};
use crate::extensions::tactics::world::{Change, Terrain};
use crate::geometry::{Bounds, Point};
use crate::store::{Store, TableSet, quote};

pub const WORLDS: TableSet = TableSet {
    extension: Tactics::NAME,
    names: &["voxyard_worlds"],
    create: |connection| Ok(connection.execute_batch(SCHEMA)?),
};

/// The topic under which any change to a world or its cells is announced.
pub const TOPIC: &str = "worlds";

const SCHEMA: &str = "
    CREATE TABLE voxyard_worlds (
        name TEXT NOT NULL PRIMARY KEY COLLATE NOCASE,
        format TEXT NOT NULL CHECK (format IN ('map', 'obj', 'gltf')),
        stamp INTEGER NOT NULL,
        source NOT NULL
    );
    CREATE TABLE voxyard_world_changes (
        id INTEGER PRIMARY KEY,
        world TEXT COLLATE NOCASE REFERENCES voxyard_worlds ON DELETE CASCADE,
        ship INTEGER,
        low_x REAL NOT NULL, low_y REAL NOT NULL, low_z REAL NOT NULL,
        high_x REAL NOT NULL, high_y REAL NOT NULL, high_z REAL NOT NULL,
        terrain TEXT,
        CHECK ((world IS NULL) <> (ship IS NULL))
    );
    CREATE INDEX voxyard_world_changes_by_ship ON voxyard_world_changes (ship);";

/// Whose cells are changed.
#[derive(Clone, Copy)]
pub enum Owner<'a> {
    World(&'a str),
    Ship { table: &'static str, id: i64 },
}

impl<'a> Owner<'a> {
    fn columns(self) -> (Option<&'a str>, Option<i64>) {
        match self {
            Self::World(name) => (Some(name), None),
            Self::Ship { id, .. } => (None, Some(id)),
        }
    }
}

/// Stores a world, in place of any of that name and its changes.
pub fn put(store: &Store, name: &str, Source { format, bytes }: &Source<'_>) -> Result<()> {
    let connection = &store.for_writing(&WORLDS)?.connection;
    remove(store, name)?;
    let sql = "INSERT INTO voxyard_worlds
        VALUES (?1, ?2, random(), iif(?2 = 'gltf', ?3, CAST(?3 AS TEXT)))";
    connection.execute(sql, params![name, format.name(), &bytes[..]])?;
    Ok(())
}

/// Whether there was such a world.
pub fn remove(store: &Store, name: &str) -> Result<bool> {
    let sql = "DELETE FROM voxyard_worlds WHERE name = ?1";
    Ok(store.has(&WORLDS)? && store.connection.execute(sql, [name])? > 0)
}

pub fn stamp(store: &Store, name: &str) -> Result<Option<i64>> {
    let connection = &store.for_reading(&WORLDS)?.connection;
    let mut statement =
        connection.prepare_cached("SELECT stamp FROM voxyard_worlds WHERE name = ?1")?;
    Ok(statement.query_row([name], |row| row.get(0)).optional()?)
}

pub fn source(store: &Store, name: &str) -> Result<Source<'static>> {
    let connection = &store.for_reading(&WORLDS)?.connection;
    let sql = "SELECT format, CAST(source AS BLOB) FROM voxyard_worlds WHERE name = ?1";
    let found = connection.query_row(sql, [name], |row| row.try_into()).optional()?;
    let (format, bytes): (String, Vec<u8>) = found.ok_or_else(|| unknown(store, name))?;
    let known = Format::ALL.into_iter().find(|known| known.name() == format);
    let format = known.ok_or_else(|| Error::unknown("format", &format, [""; 0]))?;
    Ok(Source { format, bytes: bytes.into() })
}

pub fn names(store: &Store) -> Result<Vec<String>> {
    let connection = &store.for_reading(&WORLDS)?.connection;
    let mut statement = connection.prepare("SELECT name FROM voxyard_worlds ORDER BY name")?;
    Ok(statement.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
}

pub fn unknown(store: &Store, name: &str) -> Error {
    let error = Error::unknown("world", name, names(store).unwrap_or_default());
    match error.hint() {
        Some(_) => error,
        None => error.with_hint("IMPORT a map INTO worlds; `SELECT * FROM worlds` lists them"),
    }
}

/// Stores a change after all the others, and gives its id.
pub fn change(store: &Store, owner: Owner<'_>, change: Change) -> Result<i64> {
    let connection = &store.for_writing(&WORLDS)?.connection;
    if let Owner::Ship { table, .. } = owner {
        free_with_row(store, table)?;
    }
    let ((world, ship), Bounds { low, high }) = (owner.columns(), change.region);
    let terrain = change.terrain.map(Terrain::name);
    let row = params![world, ship, low.x, low.y, low.z, high.x, high.y, high.z, terrain];
    let add = "INSERT INTO voxyard_world_changes VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)";
    Ok(connection.prepare_cached(add)?.insert(row)?)
}

pub fn forget_change(store: &Store, id: i64) -> Result<()> {
    let sql = "DELETE FROM voxyard_world_changes WHERE id = ?1";
    store.connection.prepare_cached(sql)?.execute([id])?;
    Ok(())
}

/// Makes a ship's changes go when its row does. A foreign key would need `table` in every database.
fn free_with_row(store: &Store, table: &str) -> Result<()> {
    let find = "SELECT 1 FROM sqlite_schema WHERE name = 'voxyard_free_world_changes'";
    if store.connection.prepare_cached(find)?.exists([])? {
        return Ok(());
    }
    store.connection.execute_batch(&format!(
        "CREATE TRIGGER voxyard_free_world_changes AFTER DELETE ON {} BEGIN
             DELETE FROM voxyard_world_changes WHERE ship = old.id;
         END",
        quote(table),
    ))?;
    store.change_schema()
}

/// The changes in order, each with its id.
pub fn changes(store: &Store, owner: Owner<'_>) -> Result<Vec<(i64, Change)>> {
    let connection = &store.for_reading(&WORLDS)?.connection;
    let sql = "SELECT low_x, low_y, low_z, high_x, high_y, high_z, terrain, id
        FROM voxyard_world_changes WHERE world IS ?1 AND ship IS ?2 ORDER BY id";
    let mut statement = connection.prepare_cached(sql)?;
    let changes = statement.query_and_then(owner.columns(), |row| {
        let corner =
            |at| Ok::<_, Error>(Point::new(row.get(at)?, row.get(at + 1)?, row.get(at + 2)?));
        let terrain = row.get::<_, Option<String>>(6)?;
        let terrain = terrain.as_deref().map(Terrain::named).transpose()?;
        Ok((row.get(7)?, Change { region: Bounds::new(corner(0)?, corner(3)?), terrain }))
    })?;
    changes.collect()
}
