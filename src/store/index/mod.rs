//! The in-memory rstar index, and how it follows the table.
//!
//! An index covers every column of its collection, so a query that uses it never crosses into
//! SQLite. Before each read it catches up from the collection's log, whoever wrote it. A rollback
//! takes entries back out of the log, so the ids applied since the last commit are remembered
//! and read again.

mod changes;
mod envelope;
mod nearest;
mod packed;
mod policy;
mod ranked;
mod rows;
mod search;
mod tree;
mod upkeep;

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

pub use ranked::Ranked;
pub use rows::Index;
pub use search::Search;
pub use tree::{Item, Slot, Tree};

use super::collection::log_name;
use super::table::Table;
use super::{Epoch, Store, quote};
use crate::error::Result;

#[derive(Default)]
pub(super) struct Indexes {
    built: FxHashMap<String, LiveIndex>,
    partial: FxHashMap<String, upkeep::PartialIndex>,
    accounts: FxHashMap<String, policy::Account>,
}

struct LiveIndex {
    index: Arc<Index>,
    rereading: changes::Rereading,
    /// When the index was last known to be right.
    epoch: Epoch,
    /// The last log entry applied.
    position: i64,
    /// The last one that no rollback can take back; none if the index was built from rows that
    /// are not committed yet.
    committed_position: Option<i64>,
    uncommitted: FxHashSet<i64>,
    /// Ids whose changes a rollback may have undone.
    doubtful: Vec<i64>,
}

impl Indexes {
    pub fn has(&self, collection: &str) -> bool {
        self.built.contains_key(collection)
    }

    pub fn committed(&mut self) {
        for live in self.built.values_mut() {
            live.committed_position = Some(live.position);
            live.uncommitted.clear();
        }
    }

    pub fn rolled_back(&mut self) {
        self.built.retain(|_, live| {
            live.doubtful.extend(live.uncommitted.drain());
            live.committed_position.inspect(|position| live.position = *position).is_some()
        });
    }
}

impl Store {
    pub fn build_index(&self, table: &Arc<Table>) -> Result<Arc<Index>> {
        let index = Arc::new(Index::build(self, table, ("1", []))?);
        let live = self.live_index(Arc::clone(&index), table)?;
        self.indexes.borrow_mut().built.insert(table.name.clone(), live);
        Ok(index)
    }

    /// An index that is right as of now.
    fn live_index(&self, index: Arc<Index>, table: &Table) -> Result<LiveIndex> {
        let position = self.log_end(&table.name)?;
        Ok(LiveIndex {
            index,
            rereading: changes::Rereading::of(table),
            epoch: self.epoch(),
            position,
            committed_position: (!self.is_writing()?).then_some(position),
            uncommitted: FxHashSet::default(),
            doubtful: Vec::new(),
        })
    }

    fn is_writing(&self) -> Result<bool> {
        Ok(self.connection.transaction_state(None::<&str>)? == rusqlite::TransactionState::Write)
    }

    /// The index of `collection`, brought up to date, if there is one and that is worth doing.
    pub(super) fn catch_up_index(&self, collection: &str) -> Result<Option<Arc<Index>>> {
        let built = &mut self.indexes.borrow_mut().built;
        let Some(live) = built.get_mut(collection) else { return Ok(None) };
        if live.epoch != self.epoch() {
            let outcome = self.follow(live, collection);
            if !matches!(outcome, Ok(true)) {
                built.remove(collection);
                return outcome.map(|_| None);
            }
        }
        Ok(Some(Arc::clone(&live.index)))
    }

    /// Applies the log, or says that the index must be built again.
    fn follow(&self, live: &mut LiveIndex, collection: &str) -> Result<bool> {
        // Replacing a row costs several times as much as loading it in bulk.
        let affordable = live.index.len() / 8 + 1024;
        let mut changed = std::mem::take(&mut live.doubtful);
        let sql = format!("SELECT seq, id FROM {} WHERE seq > ?1", quote(&log_name(collection)));
        let mut log = self.connection.prepare_cached(&sql)?;
        let mut entries = log.query([live.position])?;
        while let Some(entry) = entries.next()? {
            match entry.get(1)? {
                Some(id) if changed.len() < affordable => changed.push(id),
                _ => return Ok(false),
            }
            live.position = entry.get(0)?;
        }
        if !changed.is_empty() {
            changed.sort_unstable();
            changed.dedup();
            live.rereading.apply(&self.connection, Arc::make_mut(&mut live.index), &changed)?;
        }
        if self.is_writing()? {
            live.uncommitted.extend(changed);
        } else {
            live.committed_position = Some(live.position);
        }
        live.epoch = self.epoch();
        Ok(true)
    }
}
