//! When a collection's rstar index is worth building.
//!
//! Until it is, a question goes to the R*Tree if that finds few rows, and to a scan of the table
//! otherwise. Each adds what it cost to an account, in rows that could have been indexed instead.
//! Building once the account reaches the size of the collection is never worse than twice the best
//! choice.

use std::sync::Arc;

use super::Index;
use crate::error::Result;
use crate::geometry::Bounds;
use crate::store::Store;
use crate::store::collection::{probe, rtree_probe};
use crate::store::table::Table;

/// Up to this many rows, building takes a few milliseconds and is done at first use.
const ALWAYS_BUILT: i64 = 10_000;
/// A probe of the R*Tree costs about as much as indexing this many rows.
const ROWS_PER_PROBE: i64 = 500;
/// And so many more for each row that it finds.
const ROWS_PER_ROW_FOUND: i64 = 3;
/// Indexing a row costs as much as passing over this many in a scan.
const SKIPPED_ROWS_PER_ROW: usize = 4;

#[derive(Clone, Copy, Default)]
pub struct Account {
    total: i64,
    /// The collection is known to have more rows than this.
    counted: i64,
}

impl Account {
    fn add(&mut self, cost: i64) {
        self.total = self.total.saturating_add(cost);
    }
}

impl Store {
    /// The index of `table`, if it is built or is now worth building.
    pub fn index(&self, table: &Arc<Table>) -> Result<Option<Arc<Index>>> {
        match self.catch_up_index(&table.name)? {
            None if self.is_worth_indexing(table)? => self.build_index(table).map(Some),
            built => Ok(built),
        }
    }

    /// Whether [`Self::index`] would give one.
    pub fn has_index(&self, table: &Table) -> Result<bool> {
        Ok(self.indexes.borrow().has(&table.name) || self.is_worth_indexing(table)?)
    }

    fn is_worth_indexing(&self, table: &Table) -> Result<bool> {
        let account = self.indexes.borrow().accounts.get(&table.name).copied().unwrap_or_default();
        let affordable = ALWAYS_BUILT.max(account.total);
        let is_due = self.estimate_rows(table)? <= affordable || self.has_lapsed(&table.name)?;
        if is_due || affordable / 2 < account.counted {
            return Ok(is_due);
        }
        // Its ids may be far apart. Counting so many rows costs little beside indexing them.
        let beyond = format!("SELECT 1 FROM {} LIMIT 1 OFFSET ?1", table.from);
        let has_more = self.connection.prepare_cached(&beyond)?.exists([affordable])?;
        self.charge(table, |account| account.counted = if has_more { affordable } else { 0 });
        Ok(!has_more)
    }

    /// A small index that holds at least the rows of `table` that meet `region`. None if the R*Tree
    /// finds more than `most` there, or if so many `times` as much would cost more than the index.
    pub fn probe(
        &self,
        table: &Arc<Table>,
        region: &Bounds,
        most: i64,
        times: i64,
    ) -> Result<Option<Index>> {
        let corners = [region.low.to_array(), region.high.to_array()];
        let corners = || rusqlite::params_from_iter(corners.as_flattened());
        let counting = format!("SELECT count(*) FROM ({} LIMIT {most})", rtree_probe(&table.name));
        let count: i64 =
            self.connection.prepare_cached(&counting)?.query_row(corners(), |row| row.get(0))?;
        // Every probe also goes through the rows that have changed since the last fold.
        let overhead = ROWS_PER_PROBE + self.log_length(&table.name)?;
        let cost = overhead + ROWS_PER_ROW_FOUND * count;
        if count == most || times > 1 && cost.saturating_mul(times) > self.estimate_rows(table)? {
            self.charge(table, |account| account.add(overhead + count / 8));
            return Ok(None);
        }
        self.charge(table, |account| account.add(cost));
        Index::build(self, table, (&probe(&table.name), corners())).map(Some)
    }

    /// Notes that a scan of `table` has read so many rows only to drop them.
    pub fn note_skipped_rows(&self, table: &Table, rows: usize) {
        self.charge(table, |account| account.add((rows / SKIPPED_ROWS_PER_ROW) as i64));
    }

    /// Notes that a statement has made its own copy of `table`, so that the next one builds the index.
    pub fn note_copy(&self, table: &Table) -> Result<()> {
        let rows = self.estimate_rows(table)?;
        self.charge(table, |account| account.total = account.total.max(rows));
        Ok(())
    }

    fn charge(&self, table: &Table, entry: impl FnOnce(&mut Account)) {
        entry(self.indexes.borrow_mut().accounts.entry(table.name.clone()).or_default());
    }

    /// About how many rows a collection has. The range of the ids stands in for their count, which
    /// would take a scan.
    pub fn estimate_rows(&self, table: &Table) -> Result<i64> {
        let span = format!(
            "SELECT coalesce(1.0 + (SELECT max(id) FROM {0}) - (SELECT min(id) FROM {0}), 0.0)",
            table.from
        );
        Ok(self.connection.prepare_cached(&span)?.query_row([], |row| row.get::<_, f64>(0))? as i64)
    }
}
