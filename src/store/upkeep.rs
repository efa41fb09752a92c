//! Building indexes and folding logs when the host has time, so that no query or write must stop to.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::collection::of_part;
use super::table::Table;
use super::{Access, Store};
use crate::error::{Result, error};
use crate::interrupt;

/// A generous time for each row when a whole index, or a whole R*Tree, is made at once.
const BULK_PER_ROW: Duration = Duration::from_micros(3);

impl Store {
    /// The names that have a log. It is quick enough for each frame, but some may be no collection.
    pub fn logged_names(&self) -> Result<Vec<String>> {
        let logs =
            self.texts("SELECT name FROM sqlite_schema WHERE name GLOB 'voxyard_log_*'", [])?;
        Ok(logs.iter().filter_map(|log| of_part(log)).map(str::to_owned).collect())
    }

    /// Works on these collections until about `deadline`, and says whether nothing is left to do.
    pub fn keep_up(&self, collections: &[Arc<Table>], deadline: Option<Instant>) -> Result<bool> {
        if self.in_transaction() {
            return Err(error!(
                Invalid,
                "a database cannot be maintained while a transaction is open"
            ));
        }
        let left = || deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        let fits = |table: &Table| -> Result<bool> {
            let rows = u32::try_from(self.estimate_rows(table)?).unwrap_or(u32::MAX);
            Ok(left().is_none_or(|left| BULK_PER_ROW * rows < left))
        };
        // Every call takes one step, however little time it has.
        let may_go_on = || interrupt::check().map(|()| left() != Some(Duration::ZERO));
        for table in collections {
            while !self.atomically(Access::Read, || self.advance_index(table, fits(table)?))? {
                if !may_go_on()? {
                    return Ok(false);
                }
            }
        }
        for table in collections.iter().filter(|_| !self.read_only) {
            let name = &table.name;
            let is_long = || self.atomically(Access::Read, || self.has_long_log(name));
            let fold = || {
                let has_lapsed = self.has_lapsed(name)?;
                if !has_lapsed && self.cut_log(name)? {
                    return Ok(true);
                } else if fits(table)? {
                    return self.fold(name).map(|()| true);
                }
                // Only a whole fold mends a tree that has lapsed. Nothing waits for it, given the index.
                while !has_lapsed && self.has_long_log(name)? {
                    self.fold_oldest(name)?;
                    if !may_go_on()? {
                        return Ok(false);
                    }
                }
                Ok(true)
            };
            if is_long()? && !self.atomically(Access::Write, fold)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
