//! Influence maps, and the traces that their sources have left.
//!
//! - `voxyard_influences` keeps each map's CREATE statement, to show, and its parts, to use.
//!   `sources` is a query in our language for each source's id, position, radius and strength.
//!   `only_table` is left from format 1, and is not read.
//! - `voxyard_traces` holds where each source has been. `strength` is as it was then, and `fade`
//!   the share of it that is left, which is never below [`FAINTEST`]. `spot` names a small cube
//!   around the position, and a source keeps only its latest trace in each.

use rusqlite::params;

use crate::engine::extension::{Content, Extension, StoredDefinition};
use crate::error::Result;
use crate::extensions::tactics::Tactics;
use crate::extensions::tactics::world::{Influence, InfluenceSource};
use crate::geometry::Point;
use crate::store::{Store, TableSet};

pub const INFLUENCES: TableSet = TableSet {
    extension: Tactics::NAME,
    names: &["voxyard_influences"],
    create: |connection| Ok(connection.execute_batch(SCHEMA)?),
};

const SCHEMA: &str = "
    CREATE TABLE voxyard_influences (
        name TEXT NOT NULL PRIMARY KEY COLLATE NOCASE,
        definition TEXT NOT NULL,
        sources TEXT NOT NULL,
        only_table TEXT,
        falloff TEXT NOT NULL,
        around_walls INTEGER NOT NULL,
        half_life REAL
    ) WITHOUT ROWID;
    CREATE TABLE voxyard_traces (
        influence TEXT NOT NULL COLLATE NOCASE REFERENCES voxyard_influences ON DELETE CASCADE,
        source INTEGER NOT NULL,
        spot TEXT NOT NULL,
        x REAL NOT NULL, y REAL NOT NULL, z REAL NOT NULL,
        radius REAL NOT NULL,
        strength REAL NOT NULL,
        fade REAL NOT NULL,
        PRIMARY KEY (influence, source, spot)
    ) WITHOUT ROWID;";

/// A trace is forgotten after eight half-lives.
const FAINTEST: f64 = 1.0 / 256.0;

/// Traces along one radius of a trail. More would hardly change the map.
const TRACES_PER_RADIUS: f64 = 4.0;

#[derive(Clone, PartialEq)]
pub struct StoredInfluence {
    pub name: String,
    pub sources: String,
    pub falloff: String,
    pub around_walls: bool,
    pub half_life: Option<f64>,
}

/// The topic under which any change to a map's definition is announced.
pub const TOPIC: &str = "influences";

impl StoredInfluence {
    /// The topic under which any change to its traces is announced.
    pub fn traces_topic(&self) -> String {
        format!("traces of {}", self.name.to_ascii_lowercase())
    }

    pub fn definition(&self) -> StoredDefinition {
        let content = Content::Query(self.sources.clone());
        StoredDefinition { kind: Influence::KIND, name: self.name.clone(), content }
    }
}

/// Stores a map, in place of any of that name and its traces.
pub fn put(store: &Store, map: &StoredInfluence, definition: &str) -> Result<()> {
    let connection = &store.for_writing(&INFLUENCES)?.connection;
    let StoredInfluence { name, sources, falloff, around_walls, half_life } = map;
    remove(store, name)?;
    let sql = "INSERT INTO voxyard_influences VALUES (?1, ?2, ?3, NULL, ?4, ?5, ?6)";
    connection
        .execute(sql, params![name, definition, sources, falloff, around_walls, half_life])?;
    Ok(())
}

/// Stores other words for a map that is otherwise as it was.
pub fn restate(store: &Store, name: &str, definition: &str) -> Result<()> {
    let sql = "UPDATE voxyard_influences SET definition = ?2 WHERE name = ?1";
    store.connection.execute(sql, [name, definition])?;
    Ok(())
}

pub fn remove(store: &Store, name: &str) -> Result<()> {
    let connection = &store.for_writing(&INFLUENCES)?.connection;
    connection.execute("DELETE FROM voxyard_influences WHERE name = ?1", [name])?;
    Ok(())
}

pub fn all(store: &Store) -> Result<Vec<StoredInfluence>> {
    let connection = &store.for_reading(&INFLUENCES)?.connection;
    let sql = "SELECT name, sources, falloff, around_walls, half_life
        FROM voxyard_influences";
    let mut statement = connection.prepare_cached(sql)?;
    let maps = statement.query_map([], |row| {
        let (name, sources, falloff, around_walls, half_life) = row.try_into()?;
        Ok(StoredInfluence { name, sources, falloff, around_walls, half_life })
    })?;
    Ok(maps.collect::<Result<_, _>>()?)
}

/// Leaves a trace of each of `sources`, then multiplies what is left of every trace by `fade`.
pub fn advance(store: &Store, name: &str, sources: &[InfluenceSource], fade: f64) -> Result<()> {
    let connection = &store.for_writing(&INFLUENCES)?.connection;
    let sql = "INSERT OR REPLACE INTO voxyard_traces VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, 1)";
    let mut leave = connection.prepare_cached(sql)?;
    for &InfluenceSource { id, position, radius, strength } in sources {
        let spot = position
            .to_array()
            .map(|at| ((at * TRACES_PER_RADIUS / radius).floor() as i64).to_string());
        leave.execute(params![
            name,
            id,
            spot.join(" "),
            position.x,
            position.y,
            position.z,
            radius,
            strength
        ])?;
    }
    let forget = "DELETE FROM voxyard_traces WHERE influence = ?1 AND fade * ?2 < ?3";
    connection.prepare_cached(forget)?.execute(params![name, fade, FAINTEST])?;
    let weaken = "UPDATE voxyard_traces SET fade = fade * ?2 WHERE influence = ?1";
    connection.prepare_cached(weaken)?.execute(params![name, fade])?;
    Ok(())
}

/// A map's traces in the order of their sources, as strong as they now are.
pub fn traces(store: &Store, name: &str) -> Result<Vec<InfluenceSource>> {
    let connection = &store.for_reading(&INFLUENCES)?.connection;
    let sql = "SELECT source, x, y, z, radius, strength * fade
        FROM voxyard_traces WHERE influence = ?1 ORDER BY source, spot";
    let mut statement = connection.prepare_cached(sql)?;
    let traces = statement.query_map([name], |row| {
        let (id, x, y, z, radius, strength) = row.try_into()?;
        Ok(InfluenceSource { id, position: Point::new(x, y, z), radius, strength })
    })?;
    Ok(traces.collect::<Result<_, _>>()?)
}
