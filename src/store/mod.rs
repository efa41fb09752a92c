//! One ordinary SQLite file, and the indexes over it.
//!
//! The stored schema uses stock SQLite only, so the `sqlite3` shell can open, check and vacuum a
//! database. Tables that users see carry their own names; all others begin with `voxyard_`.
//! Each module describes the tables that it owns and what always holds in them.

mod check;
mod checkpointer;
mod claims;
pub mod codec;
pub mod collection;
pub mod definitions;
pub mod delivery;
mod file;
mod folding;
mod ids;
pub mod index;
pub mod layout;
pub mod mentions;
pub mod ownership;
mod protected;
mod repair;
mod reshape;
mod rtree;
mod saving;
mod schema_item;
mod seed;
mod space;
mod sqlite;
pub mod table;
mod table_set;
mod tap;
#[cfg(test)]
mod tests;
mod transaction;
mod upkeep;
mod watch;
pub mod writes;

use std::cell::{Cell, OnceCell, RefCell};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use rusqlite::{Connection, OptionalExtension};

use checkpointer::Checkpointer;
use file::{Attachment, resolved};
pub use file::{Migration, remove_idle_log};
use ownership::OwnedName;
pub use schema_item::SchemaItem;
pub use sqlite::{quote, quote_text, table_members};
pub use table_set::TableSet;
pub use transaction::Access;
pub use watch::InterruptWatch;

use crate::error::Result;
use folding::Logs;
use index::Indexes;

/// Names that begin so are ours.
pub const RESERVED_PREFIX: &str = "voxyard_";

/// What the core is called where an extension would be named.
pub const CORE: &str = "Core";

/// A connection, and what is kept in memory beside it.
pub struct Store {
    /// Dropped first, so that the connection is the last to close and removes the log.
    checkpointer: Checkpointer,
    pub connection: Connection,
    /// Dropped after the connection.
    attachment: Option<Attachment>,
    pub watch: InterruptWatch,
    path: Option<PathBuf>,
    read_only: bool,
    lock_wait: Cell<Duration>,
    migrations: &'static [Migration],
    /// Where the [`TableSet`]s that this database has not made are read from.
    blank: OnceCell<Box<Self>>,
    /// As of a schema epoch.
    owned_names: RefCell<Option<(u64, Arc<[OwnedName]>)>>,
    indexes: RefCell<Indexes>,
    logs: RefCell<Logs>,
    /// The table and column of each claim index known to exist, as of a count of invalidations.
    claim_indexes: RefCell<Vec<(u64, [String; 2])>>,
    /// When the latest transaction began.
    begun: Cell<Instant>,
    /// Counts rollbacks, schema changes and other connections' commits.
    invalidations: Cell<u64>,
    /// SQLite's `data_version` and `schema_version` as last seen.
    versions: Cell<(i64, i64)>,
    schema_epoch: Cell<u64>,
    /// Whether the open transaction has changed the schema, which a rollback would undo.
    schema_uncommitted: Cell<bool>,
    /// The stored random counter as last seen, and the read-only draws made since it moved.
    pub read_draws: Cell<(i64, u64)>,
    /// The host's seed, if it could not be stored.
    pub unstored_seed: Option<u64>,
}

/// Equal at two moments only if nothing in the database changed between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Epoch(u64, u64);

impl Store {
    /// Opens or creates the file at `path`, or a database in memory.
    pub fn open(
        path: Option<&Path>,
        read_only: bool,
        lock_wait: Duration,
        migrations: &'static [Migration],
    ) -> Result<Self> {
        // SQLite counts milliseconds in 32 bits.
        let lock_wait = lock_wait.min(Duration::from_millis(i32::MAX as u64));
        let (connection, attachment) = file::open(path, read_only, lock_wait, migrations)?;
        tap::install(&connection)?;
        Ok(Self {
            checkpointer: Checkpointer::default(),
            connection,
            attachment,
            watch: InterruptWatch::default(),
            path: path.map(resolved),
            read_only,
            lock_wait: Cell::new(lock_wait),
            migrations,
            blank: OnceCell::new(),
            owned_names: RefCell::default(),
            indexes: RefCell::default(),
            logs: RefCell::default(),
            claim_indexes: RefCell::default(),
            begun: Cell::new(Instant::now()),
            invalidations: Cell::new(0),
            versions: Cell::new((-1, -1)),
            schema_epoch: Cell::new(0),
            schema_uncommitted: Cell::new(false),
            read_draws: Cell::new((0, 0)),
            unstored_seed: None,
        })
    }

    /// Opens a file with the migrations that this store was given.
    pub fn open_other(&self, path: &Path, read_only: bool, lock_wait: Duration) -> Result<Self> {
        Self::open(Some(path), read_only, lock_wait, self.migrations)
    }

    fn in_memory() -> Result<Self> {
        Self::open(None, false, Duration::ZERO, &[])
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn epoch(&self) -> Epoch {
        Epoch(self.invalidations.get(), self.connection.total_changes())
    }

    /// Changes at each rollback, each change of schema and each commit of another connection.
    pub fn invalidations(&self) -> u64 {
        self.invalidations.get()
    }

    /// Changes whenever a name may have come to mean something else.
    pub fn schema_epoch(&self) -> u64 {
        self.schema_epoch.get()
    }

    /// Declares that the running statement has created, altered or dropped something, so that
    /// every connection plans its statements afresh.
    pub fn change_schema(&self) -> Result<()> {
        // Other connections watch SQLite's schema version, which only real DDL advances.
        self.connection
            .execute_batch("CREATE VIEW voxyard_tick AS SELECT 1; DROP VIEW voxyard_tick")?;
        self.schema_uncommitted.set(true);
        self.forget_schema();
        Ok(())
    }

    /// Makes this connection plan its statements afresh.
    pub fn forget_names(&self) {
        self.schema_epoch.update(|epoch| epoch + 1);
    }

    fn forget_schema(&self) {
        self.forget_names();
        self.invalidations.update(|count| count + 1);
        self.indexes.take();
    }

    /// Marks whatever is stored under `topic` as changed; see [`Self::revision`].
    pub fn revise(&self, topic: &str) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO voxyard_revisions VALUES (?1, random())";
        self.connection.prepare_cached(sql)?.execute([topic])?;
        Ok(())
    }

    /// A stamp of `topic` for caches to compare. It is random, not counted, so that a stamp which
    /// was rolled back never comes again.
    pub fn revision(&self, topic: &str) -> Result<Option<i64>> {
        let sql = "SELECT stamp FROM voxyard_revisions WHERE topic = ?1";
        Ok(self.connection.prepare_cached(sql)?.query_row([topic], |row| row.get(0)).optional()?)
    }

    fn run(&self, sql: &str) -> Result<()> {
        self.connection.prepare_cached(sql)?.execute([])?;
        Ok(())
    }

    fn number(&self, sql: &str) -> Result<i64> {
        Ok(self.connection.prepare_cached(sql)?.query_row([], |row| row.get(0))?)
    }

    /// The first column of a query, as text.
    pub fn texts(&self, sql: &str, parameters: impl rusqlite::Params) -> Result<Vec<String>> {
        let mut statement = self.connection.prepare_cached(sql)?;
        let texts = statement.query_map(parameters, |row| row.get(0))?;
        Ok(texts.collect::<Result<_, _>>()?)
    }
}
