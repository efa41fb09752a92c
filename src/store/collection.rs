//! Collections: rows with a place, and the R*Tree beside them.
//!
//! A collection `c` is three tables:
//!
//! - `c (id, x, y, z, shape, metadata, fields…)` is the truth. A point is its exact `x, y, z`. A
//!   box or a polygon is encoded in `shape`, with its centre in `x, y, z`. `metadata` holds the
//!   free-form keys as JSON, or NULL.
//! - `voxyard_rtree_c` holds each row's bounds, rounded outward to 32 bits.
//! - `voxyard_log_c (seq, id)` is filled by plain triggers with the id of every row written.
//!
//! Moving an R*Tree entry costs some twenty times as much as updating a row, so writes only log.
//! What always holds: the R*Tree is right for every id that is not in the log. A probe therefore
//! reads both. A long log is first cut to each id's latest entry, and if still long it is *folded*
//! into the R*Tree and replaced by one entry with a NULL id, which tells a reader that was behind
//! that it has missed something.

use rusqlite::{Connection, OptionalExtension, params};
use rustc_hash::FxHashMap;

use super::codec::{decode, encode};
use super::table::Table;
use super::{Access, Store, quote, quote_text};
use crate::error::{Result, error};
use crate::geometry::{Bounds, Point};
use crate::value::{Type, Value};

/// The places of a collection's own columns. Declared fields follow them.
pub const ID: usize = 0;
pub const X: usize = 1;
pub const SHAPE: usize = 4;
pub const FREE_KEYS: usize = 5;
pub const OWN_COLUMNS: [&str; 6] = ["id", "x", "y", "z", "shape", "metadata"];

/// Far inside the range of the R*Tree's 32-bit floats, and of the volumes that rstar computes.
pub const MAX_COORDINATE: f64 = 1e30;

/// The log is looked at after this many entries: a millisecond's reading for a probe.
const LOG_STRIDE: i64 = 16_384;
/// More changed rows than this are folded. A game that keeps moving fewer never pays for the R*Tree.
const MAX_UNFOLDED: i64 = 4096;

pub fn log_name(collection: &str) -> String {
    format!("voxyard_log_{collection}")
}

fn log(collection: &str) -> String {
    quote(&log_name(collection))
}

fn rtree(collection: &str) -> String {
    quote(&format!("voxyard_rtree_{collection}"))
}

/// Creates a collection. `more` is the SQL of its further columns and constraints.
pub fn create(connection: &Connection, name: &str, more: &[&str]) -> Result<()> {
    let more: String = more.iter().map(|part| format!(", {part}")).collect();
    connection.execute_batch(&format!(
        "CREATE TABLE {} (id INTEGER PRIMARY KEY AUTOINCREMENT, \
             x REAL NOT NULL, y REAL NOT NULL, z REAL NOT NULL, shape BLOB, metadata TEXT{more});
         CREATE VIRTUAL TABLE {} USING rtree (id, min_x, max_x, min_y, max_y, min_z, max_z);
         CREATE TABLE {} (seq INTEGER PRIMARY KEY, id INTEGER);",
        quote(name),
        rtree(name),
        log(name),
    ))?;
    create_triggers(connection, name)
}

const TRIGGERS: [(&str, &str); 3] = [
    ("insert", "VALUES (new.id)"),
    ("update", "SELECT new.id UNION ALL SELECT old.id WHERE old.id <> new.id"),
    ("delete", "VALUES (old.id)"),
];

fn trigger(event: &str, collection: &str) -> String {
    quote(&format!("voxyard_{event}_{collection}"))
}

fn create_triggers(connection: &Connection, name: &str) -> Result<()> {
    for (event, ids) in TRIGGERS {
        connection.execute_batch(&format!(
            "CREATE TRIGGER {} AFTER {event} ON {} BEGIN INSERT INTO {} (id) {ids}; END",
            trigger(event, name),
            quote(name),
            log(name),
        ))?;
    }
    Ok(())
}

pub fn remove(connection: &Connection, name: &str) -> Result<()> {
    let tables = [quote(name), rtree(name), log(name)];
    Ok(tables
        .iter()
        .try_for_each(|table| connection.execute_batch(&format!("DROP TABLE {table}")))?)
}

pub fn rename(connection: &Connection, from: &str, to: &str) -> Result<()> {
    for (event, _) in TRIGGERS {
        connection.execute_batch(&format!("DROP TRIGGER {}", trigger(event, from)))?;
    }
    for name in [quote, rtree, log] {
        connection.execute_batch(&format!("ALTER TABLE {} RENAME TO {}", name(from), name(to)))?;
    }
    create_triggers(connection, to)
}

/// Completes the description of a table that has turned out to be a collection.
pub(super) fn describe(table: &mut Table) -> Result<()> {
    if !table.columns.iter().map(|column| &*column.name).take(OWN_COLUMNS.len()).eq(OWN_COLUMNS) {
        return Err(error!(
            Storage,
            "the collection `{}` has lost one of its own columns", table.name
        ));
    }
    table.is_collection = true;
    table.columns[SHAPE].ty = Type::Geometry;
    table.columns[FREE_KEYS].ty = Type::Record;
    table.columns[OWN_COLUMNS.len()..].iter_mut().for_each(|column| column.is_field = true);
    Ok(())
}

/// The `x, y, z, shape` that hold `geometry`.
pub fn spread(geometry: &Value) -> Result<[Value; 4]> {
    let Some(shape) = geometry.as_shape() else {
        return Err(error!(
            Type,
            "expected a point, a box or a polygon, found {}",
            geometry.describe()
        ));
    };
    let Bounds { low, high } = shape.bounds();
    for (axis, value) in "xyzxyz".chars().zip([low, high].into_iter().flat_map(Point::to_array)) {
        if value.is_nan() || value.abs() > MAX_COORDINATE {
            return Err(error!(
                Invalid,
                "{axis} is {value:e}, and must lie within ±{MAX_COORDINATE:e}"
            ));
        }
    }
    let [x, y, z] = shape.centre().to_array().map(Value::Real);
    Ok([x, y, z, if matches!(geometry, Value::Point(_)) { Value::Null } else { geometry.clone() }])
}

/// The bounds of a row whose `x, y, z, shape` begin at column `first`.
fn bounds_in(row: &rusqlite::Row<'_>, first: usize) -> Result<Bounds> {
    Ok(match decode(row.get_ref(first + 3)?, Type::Geometry, None)?.as_shape() {
        Some(shape) => shape.bounds(),
        None => Bounds::at(Point::new(row.get(first)?, row.get(first + 1)?, row.get(first + 2)?)),
    })
}

/// The R*Tree's `min_x, max_x, …` for `bounds`.
fn rounded_outward(bounds: &Bounds) -> [f64; 6] {
    let (low, high) = (bounds.low.to_array(), bounds.high.to_array());
    std::array::from_fn(|place| {
        let exact = if place % 2 == 0 { low[place / 2] } else { high[place / 2] };
        let rounded = exact as f32;
        f64::from(match place % 2 {
            0 if f64::from(rounded) > exact => rounded.next_down(),
            1 if f64::from(rounded) < exact => rounded.next_up(),
            _ => rounded,
        })
    })
}

/// An SQL condition on `id` that holds for every row that may meet the box `?1` to `?6`.
pub(super) fn probe(collection: &str) -> String {
    format!(
        "id IN (SELECT id FROM {} WHERE max_x >= ?1 AND max_y >= ?2 AND max_z >= ?3 \
                AND min_x <= ?4 AND min_y <= ?5 AND min_z <= ?6 UNION ALL SELECT id FROM {})",
        rtree(collection),
        log(collection),
    )
}

/// The collections that this connection has written to.
#[derive(Default)]
pub(super) struct Logs {
    /// For each, the log entry at which it is next looked at.
    due: FxHashMap<String, i64>,
    /// Those written since the last look.
    touched: Vec<String>,
}

impl Store {
    /// Notes a write to a collection, so that its log is kept short.
    pub fn touch(&self, collection: &str) {
        let touched = &mut self.logs.borrow_mut().touched;
        if !touched.iter().any(|known| known == collection) {
            touched.push(collection.to_owned());
        }
    }

    pub(super) fn log_end(&self, collection: &str) -> Result<i64> {
        self.number(&format!("SELECT coalesce(max(seq), 0) FROM {}", log(collection)))
    }

    pub(super) fn tend_logs(&self) -> Result<()> {
        let touched = std::mem::take(&mut self.logs.borrow_mut().touched);
        for name in touched {
            // One that was written and then dropped has no log left.
            let Ok(end) = self.log_end(&name) else { continue };
            if self
                .logs
                .borrow()
                .due
                .get(&name)
                .is_some_and(|due| (due - LOG_STRIDE..*due).contains(&end))
            {
                continue;
            }
            let log = log(&name);
            if self.number(&format!("SELECT count(*) FROM {log}"))? > MAX_UNFOLDED {
                if self.number(&format!("SELECT count(DISTINCT id) FROM {log}"))? > MAX_UNFOLDED {
                    self.fold(&name)?;
                } else {
                    self.run(&format!(
                        "DELETE FROM {log} WHERE seq NOT IN (SELECT max(seq) FROM {log} GROUP BY id)"
                    ))?;
                }
            }
            self.logs.borrow_mut().due.insert(name, end + LOG_STRIDE);
        }
        Ok(())
    }

    /// Brings the R*Tree up to date and empties the log.
    pub fn fold(&self, name: &str) -> Result<()> {
        self.catch_up_index(name)?;
        let (table, rtree, log) = (quote(name), rtree(name), log(name));
        let mut entries = Vec::new();
        let mut remove = self.connection.prepare(&format!("DELETE FROM {rtree} WHERE id = ?1"))?;
        let mut held = self.connection.prepare(&format!("SELECT * FROM {rtree} WHERE id = ?1"))?;
        let mut changed = self.connection.prepare(&format!(
            "SELECT l.id, c.id IS NOT NULL, x, y, z, shape
             FROM (SELECT DISTINCT id FROM {log} WHERE id IS NOT NULL) l LEFT JOIN {table} c USING (id)"
        ))?;
        let mut rows = changed.query([])?;
        while let Some(row) = rows.next()? {
            let id: i64 = row.get(0)?;
            let new = if row.get(1)? { Some(rounded_outward(&bounds_in(row, 2)?)) } else { None };
            let old = held.query_row([id], |row| rtree_entry(row, 1)).optional()?;
            if old != new {
                if old.is_some() {
                    remove.execute([id])?;
                }
                entries.extend(new.map(|entry| (id, entry.map(|side| side as f32))));
            }
        }
        let mut add = self
            .connection
            .prepare(&format!("INSERT INTO {rtree} VALUES (?, ?, ?, ?, ?, ?, ?)"))?;
        for (id, [x0, x1, y0, y1, z0, z1]) in entries {
            add.execute(params![id, x0, x1, y0, y1, z0, z1])?;
        }
        let end = self.log_end(name)?;
        self.connection.execute_batch(&format!("DELETE FROM {log}"))?;
        self.connection.execute(&format!("INSERT INTO {log} VALUES (?1, NULL)"), [end])?;
        Ok(())
    }

    /// Folds what this connection has written, so that a file at rest has whole R*Trees. Nothing
    /// depends on it, so it gives way to any other writer.
    pub fn fold_before_closing(&self) {
        let written: Vec<String> = self.logs.take().due.into_keys().collect();
        if self.path.is_some() && !written.is_empty() && !self.in_transaction() {
            self.indexes.take();
            let _ = self.connection.busy_timeout(std::time::Duration::ZERO);
            for name in written {
                let _ = self.atomically(Access::Write, || self.fold(&name));
            }
        }
    }

    /// What is wrong between a collection and its R*Tree.
    pub fn check_collection(&self, name: &str) -> Result<Vec<String>> {
        let (table, rtree, log) = (quote(name), rtree(name), log(name));
        let settled = format!("NOT IN (SELECT id FROM {log} WHERE id IS NOT NULL)");
        let rtree_name = quote_text(&format!("voxyard_rtree_{name}"));
        let mut faults =
            self.texts(&format!("SELECT rtreecheck({rtree_name}) EXCEPT SELECT 'ok'"), [])?;
        faults.extend(self.texts(
            &format!(
                "SELECT 'the R*Tree holds ' || id || ', which is no row' FROM {rtree}
                 WHERE id {settled} AND id NOT IN (SELECT id FROM {table})
                 UNION ALL SELECT 'the metadata of row ' || id || ' is not a JSON object' FROM {table}
                 WHERE iif(json_valid(metadata), json_type(metadata) <> 'object', metadata NOTNULL)"
            ),
            [],
        )?);
        let mut statement = self.connection.prepare(&format!(
            "SELECT c.id, x, y, z, shape, r.* FROM {table} c LEFT JOIN {rtree} r USING (id) WHERE c.id {settled}"
        ))?;
        let mut rows = statement.query([])?;
        while let Some(row) = rows.next()? {
            let id: i64 = row.get(0)?;
            match (bounds_in(row, 1), rtree_entry(row, 6)) {
                (Err(_), _) => faults.push(format!("row {id} has no valid geometry")),
                (_, Err(_)) => faults.push(format!("row {id} is missing from the R*Tree")),
                (Ok(bounds), Ok(entry)) if rounded_outward(&bounds) != entry => {
                    faults.push(format!("row {id} is not where the R*Tree has it"));
                }
                _ => {}
            }
        }
        Ok(faults)
    }

    /// Throws the R*Tree away and builds it again from the rows.
    pub fn reindex(&self, name: &str) -> Result<()> {
        let (table, rtree, log) = (quote(name), rtree(name), log(name));
        self.connection.execute_batch(&format!(
            "DELETE FROM {rtree}; INSERT INTO {log} (id) SELECT id FROM {table}"
        ))?;
        self.fold(name)
    }
}

fn rtree_entry(row: &rusqlite::Row<'_>, first: usize) -> rusqlite::Result<[f64; 6]> {
    let mut entry = [0.0; 6];
    for (place, side) in entry.iter_mut().enumerate() {
        *side = row.get(first + place)?;
    }
    Ok(entry)
}

/// The `x, y, z, shape` of `geometry`, ready to bind to a statement.
pub fn encoded(geometry: &Value) -> Result<[super::codec::Encoded; 4]> {
    let [x, y, z, shape] = spread(geometry)?;
    Ok([encode(x, None)?, encode(y, None)?, encode(z, None)?, encode(shape, None)?])
}
