//! Keeping each [collection](super::collection)'s log short, and its R*Tree true.

use rusqlite::{OptionalExtension, params};
use rustc_hash::{FxHashMap, FxHashSet};

use super::codec::decode;
use super::collection::{ID, SHAPE, X, log, no_geometry, rtree, rtree_name};
use super::rtree::{self, Cell, Extent, extent_of};
use super::table::Table;
use super::{Access, Store, quote};
use crate::error::Result;
use crate::geometry::{Bounds, Point};
use crate::interrupt;
use crate::value::Type;

/// A log is looked at after this many changes, of which at most half are its entries: a
/// millisecond's reading for a probe.
const LOG_STRIDE: u64 = 32_768;
/// A log that names no more rows than this is only cut. A game that keeps moving fewer never pays
/// for the R*Tree.
const MAX_UNFOLDED: usize = 4096;
/// Inserting one entry into an R*Tree costs as much as packing this many.
const PACKED_PER_INSERT: i64 = 16;
/// A statement that logs this many rows is no frame, and takes about as long as its fold.
const BULK_WRITE: i64 = 65_536;
/// The entries that a lapsed log keeps, so that an index in memory can follow it.
const KEPT_ENTRIES: i64 = 32_768;
/// Entries that are folded in one step of upkeep, which takes about a fifth of a millisecond.
const FOLDED_PER_STEP: usize = 12;
/// The `seq` of the entry which says that the R*Tree has lapsed.
const LAPSED: i64 = -1;

/// When a log was last looked at.
#[derive(Clone, Copy)]
struct Look {
    /// The connection's count of changes.
    changes: u64,
    log_end: i64,
}

/// The collections that this connection has written to.
#[derive(Default)]
pub(super) struct Logs {
    looks: FxHashMap<String, Look>,
    /// Those written since the last look.
    touched: Vec<String>,
    /// Those with a foreign key, which a write to another table may reach, as of a schema epoch.
    dependent: Option<(u64, Vec<String>)>,
}

impl Store {
    /// Notes a write to a collection, so that its log is kept short.
    pub fn touch(&self, collection: &str) {
        let touched = &mut self.logs.borrow_mut().touched;
        if !touched.iter().any(|known| known == collection) {
            touched.push(collection.to_owned());
        }
    }

    /// Notes a write to any table, and to the collections that it may cascade to.
    pub fn note_write(&self, table: &Table) -> Result<()> {
        const DEPENDENT: &str = "SELECT name FROM sqlite_schema t WHERE type = 'table'
            AND 'voxyard_log_' || name IN (SELECT name FROM sqlite_schema)
            AND EXISTS (SELECT 1 FROM pragma_foreign_key_list(t.name))";
        let known = self.logs.borrow_mut().dependent.take();
        let dependent = match known.filter(|(epoch, _)| *epoch == self.schema_epoch()) {
            Some((_, names)) => names,
            None => self.texts(DEPENDENT, [])?,
        };
        let own = table.is_collection.then_some(&table.name);
        dependent.iter().chain(own).for_each(|name| self.touch(name));
        self.logs.borrow_mut().dependent = Some((self.schema_epoch(), dependent));
        Ok(())
    }

    pub fn log_end(&self, collection: &str) -> Result<i64> {
        self.number(&format!("SELECT coalesce(max(seq), 0) FROM {}", log(collection)))
    }

    /// The ids in a log after the entry `seq`, unless it has lost some or has more than `most`.
    pub fn logged_since(
        &self,
        collection: &str,
        seq: i64,
        most: usize,
    ) -> Result<Option<Vec<i64>>> {
        let sql = format!("SELECT id FROM {} WHERE seq > ?1 LIMIT {}", log(collection), most + 1);
        let mut entries = self.connection.prepare_cached(&sql)?;
        let ids = entries.query_map([seq], |row| row.get::<_, Option<i64>>(0))?;
        let ids: Option<Vec<i64>> = ids.collect::<Result<_, _>>()?;
        Ok(ids.filter(|ids| ids.len() <= most))
    }

    pub(super) fn log_length(&self, collection: &str) -> Result<i64> {
        self.number(&format!("SELECT count(*) FROM {}", log(collection)))
    }

    /// Whether a collection's R*Tree may be wrong for any row.
    pub(super) fn has_lapsed(&self, collection: &str) -> Result<bool> {
        Ok(self
            .number(&format!("SELECT count(*) FROM {} WHERE seq = {LAPSED}", log(collection)))?
            > 0)
    }

    pub(super) fn tend_logs(&self) -> Result<()> {
        let touched = std::mem::take(&mut self.logs.borrow_mut().touched);
        for name in touched {
            let last = self.logs.borrow().looks.get(&name).copied();
            if last.is_some_and(|last| self.connection.total_changes() < last.changes + LOG_STRIDE)
            {
                continue;
            }
            // One that was written and then dropped has no log left.
            let Ok(log_end) = self.log_end(&name) else { continue };
            let length = self.log_length(&name)?;
            if length > MAX_UNFOLDED as i64 {
                self.shorten_log(
                    &name,
                    last.map_or(length, |last| length.min(log_end - last.log_end)),
                )?;
            }
            let look = Look { changes: self.connection.total_changes(), log_end };
            self.logs.borrow_mut().looks.insert(name, look);
        }
        Ok(())
    }

    /// Does what is least dear for a long log, of which `recent` entries are new since the last look.
    fn shorten_log(&self, name: &str, recent: i64) -> Result<()> {
        if !self.has_lapsed(name)? && self.cut_log(name)? {
            Ok(())
        } else if recent >= BULK_WRITE {
            self.fold(name)
        } else if self.is_worth_packing(name)? {
            // A frame would stall for a tree that the next few frames make wrong again.
            self.let_lapse(name)
        } else if self.indexes.borrow().has(name) {
            // No query of this connection is waiting for the R*Tree.
            Ok(())
        } else {
            self.fold(name)
        }
    }

    /// Cuts a log to each id's latest entry, unless that leaves too many.
    pub(super) fn cut_log(&self, name: &str) -> Result<bool> {
        let (log, mut seen, mut kept) = (log(name), FxHashSet::default(), Vec::new());
        let sql = format!("SELECT seq, id FROM {log} ORDER BY seq DESC");
        let mut entries = self.connection.prepare_cached(&sql)?;
        for entry in entries.query_map([], |row| <(i64, Option<i64>)>::try_from(row))? {
            kept.extend(Some(entry?).filter(|(_, id)| seen.insert(*id)));
            if kept.len() > MAX_UNFOLDED {
                return Ok(false);
            }
        }
        // SQLite empties a table a page at a time, but deletes chosen rows one by one.
        self.run(&format!("DELETE FROM {log}"))?;
        let mut add =
            self.connection.prepare_cached(&format!("INSERT INTO {log} VALUES (?, ?)"))?;
        kept.into_iter().rev().try_for_each(|entry| add.execute(entry).map(drop))?;
        Ok(true)
    }

    /// Gives the R*Tree up until the next fold, and drops the log's older entries.
    fn let_lapse(&self, name: &str) -> Result<()> {
        let (log, last_dropped) = (log(name), self.log_end(name)? - KEPT_ENTRIES);
        let run = |sql: String, seq: i64| self.connection.prepare_cached(&sql)?.execute([seq]);
        let mark = |seq| run(format!("INSERT OR IGNORE INTO {log} VALUES (?1, NULL)"), seq);
        if run(format!("DELETE FROM {log} WHERE seq BETWEEN 0 AND ?1"), last_dropped)? > 0 {
            mark(last_dropped)?;
        }
        Ok(mark(LAPSED).map(drop)?)
    }

    /// Whether a new R*Tree costs less than mending the old one.
    fn is_worth_packing(&self, name: &str) -> Result<bool> {
        if self.has_lapsed(name)? {
            return Ok(true);
        }
        let changed = self.number(&format!("SELECT count(id) FROM {}", log(name)))?;
        let rows = format!("SELECT count(*) FROM (SELECT 1 FROM {} LIMIT ?1)", quote(name));
        let affordable = changed * PACKED_PER_INSERT;
        Ok(self.connection.query_row(&rows, [affordable], |row| row.get::<_, i64>(0))? < affordable)
    }

    /// Brings the R*Tree up to date and empties the log.
    pub fn fold(&self, name: &str) -> Result<()> {
        if self.is_worth_packing(name)? {
            return self.pack_rtree(name);
        }
        self.update_rtree(name, i64::MAX)?;
        self.empty_log(name)
    }

    /// Whether a log is so long that a write may soon stop to shorten it, or its R*Tree has lapsed.
    pub(super) fn has_long_log(&self, name: &str) -> Result<bool> {
        let beyond = format!("SELECT 1 FROM {} LIMIT 1 OFFSET {MAX_UNFOLDED}", log(name));
        Ok(self.has_lapsed(name)? || self.connection.prepare_cached(&beyond)?.exists([])?)
    }

    /// Shortens a long log a little, which must not have lapsed: its oldest entries are folded.
    pub(super) fn fold_oldest(&self, name: &str) -> Result<()> {
        let log = log(name);
        let last = self.number(&format!(
            "SELECT seq FROM {log} ORDER BY seq LIMIT 1 OFFSET {FOLDED_PER_STEP}"
        ))?;
        self.update_rtree(name, last)?;
        self.catch_up_index(name)?;
        self.connection
            .prepare_cached(&format!("DELETE FROM {log} WHERE seq <= ?1"))?
            .execute([last])?;
        self.connection
            .prepare_cached(&format!("INSERT INTO {log} VALUES (?1, NULL)"))?
            .execute([last])?;
        Ok(())
    }

    /// Throws the R*Tree away and builds it again from the rows.
    pub(super) fn pack_rtree(&self, name: &str) -> Result<()> {
        let mut rows =
            self.connection.prepare(&format!("SELECT id, x, y, z, shape FROM {}", quote(name)))?;
        let cells = rows.query_and_then([], |row| {
            interrupt::check()?;
            Ok(Cell { id: row.get(0)?, extent: extent_of(&bounds_in(name, row)?) })
        })?;
        rtree::load(&self.connection, &rtree_name(name), cells.collect::<Result<_>>()?)?;
        self.empty_log(name)
    }

    fn empty_log(&self, name: &str) -> Result<()> {
        self.catch_up_index(name)?;
        let (log, end) = (log(name), self.log_end(name)?);
        self.connection.execute_batch(&format!("DELETE FROM {log}"))?;
        self.connection.execute(&format!("INSERT INTO {log} VALUES (?1, NULL)"), [end])?;
        Ok(())
    }

    /// Makes the R*Tree right for the ids in the log up to the entry `last`.
    fn update_rtree(&self, name: &str, last: i64) -> Result<()> {
        let (table, rtree, log) = (quote(name), rtree(name), log(name));
        let mut entries = Vec::new();
        let mut remove =
            self.connection.prepare_cached(&format!("DELETE FROM {rtree} WHERE id = ?1"))?;
        let mut held =
            self.connection.prepare_cached(&format!("SELECT * FROM {rtree} WHERE id = ?1"))?;
        let mut changed = self.connection.prepare_cached(&format!(
            "SELECT l.id, x, y, z, shape, c.id IS NOT NULL
             FROM (SELECT DISTINCT id FROM {log} WHERE seq <= ?1 AND id IS NOT NULL) l LEFT JOIN {table} c USING (id)"
        ))?;
        let mut rows = changed.query([last])?;
        while let Some(row) = rows.next()? {
            interrupt::check()?;
            let id: i64 = row.get(0)?;
            let new = if row.get(5)? { Some(extent_of(&bounds_in(name, row)?)) } else { None };
            let old = held.query_row([id], |row| stored_extent(row, 1)).optional()?;
            if old != new {
                if old.is_some() {
                    remove.execute([id])?;
                }
                entries.extend(new.map(|entry| (id, entry)));
            }
        }
        let mut add = self
            .connection
            .prepare_cached(&format!("INSERT INTO {rtree} VALUES (?, ?, ?, ?, ?, ?, ?)"))?;
        for (id, [x0, x1, y0, y1, z0, z1]) in entries {
            interrupt::check()?;
            add.execute(params![id, x0, x1, y0, y1, z0, z1])?;
        }
        Ok(())
    }

    /// Folds what this connection has written, so that a file at rest has whole R*Trees. Nothing
    /// depends on it, so it gives way to any other writer.
    pub fn fold_before_closing(&self) {
        let written: Vec<String> = self.logs.take().looks.into_keys().collect();
        if self.path.is_some() && !written.is_empty() && !self.in_transaction() {
            self.indexes.take();
            self.lock_wait.take();
            for name in written {
                let _ = self.atomically(Access::Write, || self.fold(&name));
            }
        }
    }
}

pub(super) fn stored_extent(row: &rusqlite::Row<'_>, first: usize) -> rusqlite::Result<Extent> {
    let mut extent = Extent::default();
    for (place, side) in extent.iter_mut().enumerate() {
        *side = row.get(first + place)?;
    }
    Ok(extent)
}

/// The bounds of a row of `collection` that begins with `id, x, y, z, shape`.
pub(super) fn bounds_in(collection: &str, row: &rusqlite::Row<'_>) -> Result<Bounds> {
    if let Some(shape) = decode(row.get_ref(SHAPE)?, Type::Geometry, None)?.as_shape() {
        return Ok(shape.bounds());
    }
    match (row.get(X), row.get(X + 1), row.get(X + 2)) {
        (Ok(x), Ok(y), Ok(z)) => Ok(Bounds::at(Point::new(x, y, z))),
        _ => Err(no_geometry(collection, row.get(ID)?)),
    }
}
