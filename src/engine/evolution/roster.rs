//! An archive's members and their rows, served from memory to a query that samples them.

use super::memory;
use super::source::Source;
use crate::engine::Task;
use crate::engine::domain::Roster;
use crate::error::Result;
use crate::store::evolution::{Entry, Roll};
use crate::value::Value;

pub struct Members {
    pub archive: String,
    pub source: Source,
}

impl Members {
    fn with_roll<T>(
        &self,
        task: &Task<'_>,
        work: impl FnOnce(&mut Roll) -> Result<T>,
    ) -> Result<T> {
        let entry = Entry::required(&task.store.connection, &self.archive)?;
        memory::borrow(task, entry, |stored| work(stored.roll(task.store.schema_epoch())))
    }
}

impl Roster for Members {
    fn source(&self) -> &str {
        &self.source.table.name
    }

    fn keys(&self, task: &Task<'_>) -> Result<Vec<i64>> {
        self.with_roll(task, |roll| Ok(roll.ids().to_vec()))
    }

    fn rows(
        &self,
        task: &Task<'_>,
        keys: &[i64],
        take: &mut dyn FnMut(usize, &[Value]),
    ) -> Result<()> {
        self.with_roll(task, |roll| {
            roll.prefetch(keys);
            for (place, &key) in keys.iter().enumerate() {
                match roll.row(key) {
                    Some(row) => take(place, row),
                    None => {
                        task.interrupt.check()?;
                        let row = self.source.row(task.store, key)?;
                        take(place, &row);
                        roll.remember(key, row);
                    }
                }
            }
            Ok(())
        })
    }
}
