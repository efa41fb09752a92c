//! Building an index a few rows at a time, so that no frame pays for all of it.
//!
//! Until it is whole, no query uses it. It follows the log as any index does, and reads on through
//! the table in the order of the ids.

use std::sync::Arc;

use super::{Index, LiveIndex};
use crate::error::Result;
use crate::store::Store;
use crate::store::collection::ID;
use crate::store::table::Table;

/// Rows that are added in one step, which takes about a tenth of a millisecond.
const ROWS_PER_STEP: usize = 32;

pub(super) struct PartialIndex {
    live: LiveIndex,
    /// The least id that has not been read.
    next: i64,
}

impl Store {
    /// Brings the index of `table` up to date or a step nearer to being built, and says whether it is
    /// ready. `at_once` builds all of it, which is quicker. No transaction may be writing.
    pub fn advance_index(&self, table: &Arc<Table>, at_once: bool) -> Result<bool> {
        let partial = self.indexes.borrow_mut().partial.remove(&table.name);
        if self.catch_up_index(&table.name)?.is_some() {
            return Ok(true);
        }
        if at_once {
            return self.build_index(table).map(|_| true);
        }
        let mut partial = partial.map_or_else(|| self.empty_index(table), Ok)?;
        if partial.live.epoch != self.epoch() && !self.follow(&mut partial.live, &table.name)? {
            partial = self.empty_index(table)?;
        }
        let PartialIndex { mut live, next } = partial;
        let sql =
            format!("{} WHERE id >= ?1 ORDER BY id LIMIT {ROWS_PER_STEP}", table.select_all());
        let mut statement = self.connection.prepare_cached(&sql)?;
        let (mut rows, mut after) = (statement.query([next])?, None);
        while let Some(row) = rows.next()? {
            let id: i64 = row.get(ID)?;
            let index = Arc::make_mut(&mut live.index);
            if let Some(moved) = index.replace(id, Some(row))? {
                index.follow(moved);
            }
            after = id.checked_add(1);
        }
        let indexes = &mut *self.indexes.borrow_mut();
        // While someone sees to it, no query need build it.
        indexes.accounts.remove(&table.name);
        match after {
            Some(next) => {
                _ = indexes.partial.insert(table.name.clone(), PartialIndex { live, next })
            }
            None => _ = indexes.built.insert(table.name.clone(), live),
        }
        Ok(after.is_none())
    }

    fn empty_index(&self, table: &Arc<Table>) -> Result<PartialIndex> {
        let live = self.live_index(Arc::new(Index::build(self, table, ("0", []))?), table)?;
        Ok(PartialIndex { live, next: i64::MIN })
    }
}
