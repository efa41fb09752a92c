//! A whole database as bytes, and back.
//!
//! The bytes are those of a database file. The draws that readers have made are counted in memory
//! only, so a saved copy carries their count as one more row of `voxyard_revisions`.

use std::time::Duration;

use rusqlite::{Connection, MAIN_DB, OptionalExtension, ffi};

use super::file::{configure, format_of, migrate};
use super::{Access, Store};
use crate::error::{Result, error};

const READ_DRAWS: &str = "read draws";

/// The bytes of SQLite's header that say whether a file has a write-ahead log. A database in memory
/// cannot have one.
const JOURNAL_MODE: std::ops::Range<usize> = 18..20;

impl Store {
    pub fn save(&self) -> Result<Vec<u8>> {
        self.refuse_in_transaction("saved")?;
        let mut saved = Connection::open_in_memory()?;
        self.atomically(Access::Read, || Ok(overwrite(&saved, &self.connection)?))?;
        let (counter, (seen, draws)) = (counter_of(&saved)?, self.read_draws.get());
        let draws = if seen == counter { draws.cast_signed() } else { 0 };
        saved.execute(
            "INSERT OR REPLACE INTO voxyard_revisions VALUES (?1, ?2)",
            (READ_DRAWS, draws),
        )?;
        Ok(saved.serialize(MAIN_DB)?.to_vec())
    }

    /// Changes nothing unless `saved` is a sound database.
    pub fn restore(&self, saved: &[u8]) -> Result<()> {
        self.permit(Access::Write)?;
        self.refuse_in_transaction("restored")?;
        if self.path.is_some() {
            return Err(error!(Invalid, "only a database in memory can be restored")
                .with_hint("saved bytes are a database file: write them out, and open that"));
        }
        let (saved, read_draws) = self
            .examine(saved)
            .map_err(|cause| cause.context("cannot restore the saved database"))?;
        overwrite(&self.connection, &saved)?;
        self.read_draws.set(read_draws);
        self.logs.take();
        self.forget_schema();
        Ok(())
    }

    /// The saved database in today's format, and its place among the draws.
    fn examine(&self, saved: &[u8]) -> Result<(Connection, (i64, u64))> {
        if !saved.starts_with(b"SQLite format 3\0") || !saved.len().is_multiple_of(512) {
            return Err(error!(Storage, "the bytes are not a whole voxyard database"));
        }
        let saved = open_image(saved.to_vec())?;
        if format_of(&saved)? == 0 {
            return Err(error!(Storage, "it is empty"));
        }
        let verdict: String = saved.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        if verdict != "ok" {
            return Err(error!(Storage, "it is damaged: {verdict}"));
        }
        migrate(&saved, self.migrations)?;
        let take = "DELETE FROM voxyard_revisions WHERE topic = ?1 RETURNING stamp";
        let draws: Option<i64> =
            saved.query_row(take, [READ_DRAWS], |row| row.get(0)).optional()?;
        let counter = counter_of(&saved)?;
        Ok((saved, (counter, draws.unwrap_or(0).max(0).cast_unsigned())))
    }

    fn refuse_in_transaction(&self, done: &str) -> Result<()> {
        match self.in_transaction() {
            true => Err(error!(Invalid, "a database cannot be {done} while a transaction is open")),
            false => Ok(()),
        }
    }
}

fn counter_of(connection: &Connection) -> rusqlite::Result<i64> {
    connection.query_row("SELECT counter FROM voxyard_random", [], |row| row.get(0))
}

fn open_image(mut image: Vec<u8>) -> Result<Connection> {
    image.get_mut(JOURNAL_MODE).unwrap_or_default().fill(1);
    let mut connection = Connection::open_in_memory()?;
    connection.deserialize_read_exact(MAIN_DB, &image[..], image.len(), false)?;
    configure(&connection, Duration::ZERO)?;
    Ok(connection)
}

/// Copies all of `source` over `target`, or nothing. rusqlite's backup wants the target to itself,
/// which a connection that clones of a database share cannot give.
#[allow(unsafe_code)]
fn overwrite(target: &Connection, source: &Connection) -> rusqlite::Result<()> {
    // SAFETY: both connections are open, neither is `Sync`, and the backup ends within this block.
    let code = unsafe {
        let main = c"main".as_ptr();
        let backup = ffi::sqlite3_backup_init(target.handle(), main, source.handle(), main);
        if backup.is_null() {
            ffi::sqlite3_errcode(target.handle())
        } else {
            let code = ffi::sqlite3_backup_step(backup, -1);
            ffi::sqlite3_backup_finish(backup);
            code
        }
    };
    match code {
        ffi::SQLITE_DONE => Ok(()),
        _ => Err(rusqlite::Error::SqliteFailure(ffi::Error::new(code), None)),
    }
}
