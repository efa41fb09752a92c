//! Opening a database: whose file it is, which format, and bringing it up to date.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rusqlite::backup::{Backup, StepResult};
use rusqlite::config::DbConfig;
use rusqlite::limits::Limit;
use rusqlite::{Connection, ErrorCode, MAIN_DB, OpenFlags, Transaction, TransactionBehavior};

use super::Store;
use super::protected::{Stamp, immutable_uri, unprotect_sidecars};
use crate::error::{ErrorKind, Result, error};
use crate::interrupt::Interrupt;
use crate::io::live::{Hold, JOURNAL, LOG, sidecar};
use crate::value::MAX_VALUE_BYTES;

/// SQLite's `application_id`: "voxy".
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"voxy");

/// The format of a new file, as SQLite's `user_version`.
const FORMAT: usize = 2;

/// How a file gets from one format to the next. In a list of these, the first starts from format 1.
pub struct Migration {
    /// SQL that changes the file.
    pub upgrade: &'static str,
    /// SQL that makes temporary views, through which a file that cannot be written reads as if it
    /// had been changed.
    pub views: &'static str,
}

/// Enough for every statement of a long script, and the storage statements under them.
const CACHED_STATEMENTS: usize = 256;

const CORE_TABLES: &str = "
    CREATE TABLE voxyard_random (seed INTEGER NOT NULL, counter INTEGER NOT NULL);
    INSERT INTO voxyard_random VALUES (0, 0);
    CREATE TABLE voxyard_revisions (topic TEXT PRIMARY KEY, stamp INTEGER NOT NULL) WITHOUT ROWID;
    CREATE TABLE voxyard_definitions (
        kind TEXT NOT NULL,
        name TEXT NOT NULL COLLATE NOCASE,
        names TEXT NOT NULL,
        body TEXT NOT NULL,
        PRIMARY KEY (kind, name)
    ) WITHOUT ROWID;
    CREATE TABLE voxyard_owned (
        name TEXT NOT NULL PRIMARY KEY COLLATE NOCASE,
        extension TEXT NOT NULL,
        kind TEXT NOT NULL,
        source TEXT COLLATE NOCASE
    ) WITHOUT ROWID;";

/// A connection's ties to its file.
pub(super) struct Attachment {
    _hold: Hold,
    /// The file as it was when it was opened, if it is read as it lies.
    pub unlocked: Option<Stamp>,
}

/// What a file says of itself.
#[derive(Clone, Copy)]
struct Header {
    /// 0 if the file is empty.
    format: usize,
    /// Whether it has its `application_id` and `user_version`, which a dump leaves out.
    is_marked: bool,
}

pub(super) fn open(
    path: Option<&Path>,
    read_only: bool,
    lock_wait: Duration,
    migrations: &[Migration],
) -> Result<(Connection, Option<Attachment>)> {
    let Some(path) = path else {
        let connection = Connection::open_in_memory()?;
        configure(&connection, lock_wait)?;
        migrate(&connection, migrations)?;
        return Ok((connection, None));
    };
    let attached = Hold::on(path).and_then(|hold| {
        let (connection, unlocked) = open_file(path, read_only, lock_wait, migrations)?;
        Ok((connection, Some(Attachment { _hold: hold, unlocked })))
    });
    attached.map_err(|cause| cause.context(format_args!("cannot open {}", path.display())))
}

/// A connection with nothing configured. Somebody must have a [`Hold`] on the file, unless that is
/// a draft which nothing else can name.
#[expect(clippy::disallowed_methods)]
pub(super) fn connect(name: &Path, flags: OpenFlags) -> rusqlite::Result<Connection> {
    Connection::open_with_flags(name, flags | OpenFlags::SQLITE_OPEN_NO_MUTEX)
}

fn open_file(
    path: &Path,
    read_only: bool,
    lock_wait: Duration,
    migrations: &[Migration],
) -> Result<(Connection, Option<Stamp>)> {
    // An absolute path is never taken for a URI or for `:memory:`.
    let path = std::path::absolute(path).map_err(|cause| error!(Io, "{cause}"))?;
    match path.metadata() {
        Ok(found) if found.is_dir() => return Err(error!(Io, "it is a folder")),
        // SQLite takes a file of one byte for an empty database, and would write over it.
        Ok(found) if found.len() == 1 => {
            return Err(error!(Storage, "the file is not a voxyard database"));
        }
        Err(cause) if read_only || !path.parent().is_some_and(Path::is_dir) => {
            return Err(error!(Io, "{cause}"));
        }
        _ => {}
    }
    let access = match read_only {
        true => OpenFlags::SQLITE_OPEN_READ_ONLY,
        false => OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE,
    };
    let read_header = |name: &Path, flags, unlocked: Option<Stamp>| -> Result<_> {
        let connection = connect(name, flags)?;
        configure(&connection, lock_wait)?;
        header_of(&connection).map(|header| (connection, header, unlocked))
    };
    let as_it_lies = || {
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let stamp = Stamp::of_idle(&path)?;
        Some(read_header(immutable_uri(&path).as_ref(), flags, Some(stamp)))
    };
    unprotect_sidecars(&path);
    let protected = is_protected(&path, read_only).then(as_it_lies).flatten();
    let (connection, header, unlocked) =
        protected.unwrap_or_else(|| match read_header(&path, access, None) {
            // The folder may be what cannot be written.
            Err(refusal) if matches!(refusal.kind(), ErrorKind::Denied | ErrorKind::Io) => {
                as_it_lies().and_then(Result::ok).ok_or(refusal)
            }
            opened => opened,
        })?;
    match (header.format, read_only || connection.is_readonly(MAIN_DB)?) {
        (0, true) => return Err(error!(Denied, "it is empty, and is opened read-only")),
        (format, true) => migrations[format - 1..]
            .iter()
            .try_for_each(|step| connection.execute_batch(step.views))?,
        // Another tool's copy may have lost the mode. It works without, only with more waiting.
        (FORMAT, false) if header.is_marked => _ = use_write_ahead_log(&connection, Duration::ZERO),
        (_, false) => {
            use_write_ahead_log(&connection, lock_wait)?;
            migrate(&connection, migrations)?;
        }
    }
    Ok((connection, unlocked))
}

/// Whether this process cannot write the file, or only reads one that is not meant to be written.
fn is_protected(path: &Path, read_only: bool) -> bool {
    // Until its first statement, a connection makes nothing beside the file.
    let probe = || connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?.is_readonly(MAIN_DB);
    read_only && path.metadata().is_ok_and(|file| file.permissions().readonly())
        || probe().unwrap_or(false)
}

/// The file that `path` leads to, beside which SQLite keeps its own.
pub(super) fn resolved(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    if absolute.is_symlink() { absolute.canonicalize().unwrap_or(absolute) } else { absolute }
}

/// Has SQLite remove the log or the journal beside `database`, which it does unless a connection is
/// using it.
pub fn remove_idle_log(database: &Path) {
    if [LOG, JOURNAL].iter().any(|ending| sidecar(database, ending).exists())
        && let Ok(_hold) = Hold::on(database)
        && let Ok(connection) = connect(&resolved(database), OpenFlags::SQLITE_OPEN_READ_WRITE)
    {
        let _ = header_of(&connection);
    }
}

pub(super) fn configure(connection: &Connection, lock_wait: Duration) -> Result<()> {
    connection.busy_timeout(lock_wait)?;
    connection.set_limit(Limit::SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES as i32)?;
    // In KiB. The usual 2 MiB is less than one large statement writes.
    connection.pragma_update(None, "cache_size", -16 << 10)?;
    connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_DQS_DML, false)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_DQS_DDL, false)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_DEFENSIVE, true)?;
    // Without recursive triggers, a row that REPLACE deletes would not reach the change log.
    connection.execute_batch(
        "PRAGMA recursive_triggers = ON; PRAGMA foreign_keys = ON;
         PRAGMA trusted_schema = OFF; PRAGMA synchronous = NORMAL",
    )?;
    Ok(())
}

/// 0 if the database is empty.
pub(super) fn format_of(connection: &Connection) -> Result<usize> {
    Ok(header_of(connection)?.format)
}

/// Refuses a file that is not ours to touch.
fn header_of(connection: &Connection) -> Result<Header> {
    // A table or a view in the file could stand in for a `pragma_` function, but not for these.
    let pragma = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    let snapshot = connection.is_autocommit().then(|| connection.unchecked_transaction());
    let _snapshot = snapshot.transpose()?;
    let occupied = connection.prepare("SELECT 1 FROM sqlite_schema")?.exists([])?;
    let (owner, version) = (pragma("application_id")?, pragma("user_version")?);
    let is_marked = owner == APPLICATION_ID && version != 0;
    let format = match (owner, version) {
        (0, 0) if !occupied => return Ok(Header { format: 0, is_marked }),
        _ if is_marked => Some(version),
        (0 | APPLICATION_ID, _) => format_by_tables(connection)?.map(|least| least.max(version)),
        _ => None,
    };
    let format = format
        .ok_or_else(|| error!(Storage, "it is an SQLite file, but not a voxyard database"))?;
    match usize::try_from(format) {
        Ok(format @ 1..=FORMAT) => Ok(Header { format, is_marked }),
        _ => Err(error!(Storage, "it has format {format}, and this voxyard reads up to {FORMAT}")
            .with_hint("use a newer voxyard")),
    }
}

/// The format of a file that was restored from a dump, or none if it lacks our tables.
fn format_by_tables(connection: &Connection) -> Result<Option<i32>> {
    let mut find = connection.prepare("SELECT 1 FROM sqlite_schema WHERE name = ?1")?;
    let mut has = |table| find.exists([table]);
    if !(has("voxyard_random")? && has("voxyard_revisions")? && has("voxyard_definitions")?) {
        return Ok(None);
    }
    Ok(Some(if has("voxyard_owned")? { 2 } else { 1 }))
}

/// SQLite does not wait for the lock that this needs, and two processes may create a file at once.
fn use_write_ahead_log(connection: &Connection, lock_wait: Duration) -> Result<()> {
    let start = Instant::now();
    loop {
        match connection.pragma_update(None, "journal_mode", "WAL") {
            Err(failure)
                if failure.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)
                    && start.elapsed() < lock_wait =>
            {
                std::thread::sleep(Duration::from_millis(2));
            }
            outcome => return Ok(outcome?),
        }
    }
}

pub(super) fn migrate(connection: &Connection, migrations: &[Migration]) -> Result<()> {
    let transaction = Transaction::new_unchecked(connection, TransactionBehavior::Immediate)?;
    // Asked again under the lock: another process may have been quicker.
    match header_of(connection)?.format {
        0 => connection.execute_batch(CORE_TABLES)?,
        format => migrations[format - 1..]
            .iter()
            .try_for_each(|step| connection.execute_batch(step.upgrade))?,
    }
    connection.pragma_update(None, "application_id", APPLICATION_ID)?;
    connection.pragma_update(None, "user_version", FORMAT as i32)?;
    Ok(transaction.commit()?)
}

impl Store {
    /// Copies one snapshot of the database into the empty file at `path`. Writers need not wait.
    pub fn copy_to(&self, path: &Path, interrupt: &Interrupt) -> Result<()> {
        const PAGES_BETWEEN_CHECKS: i32 = 4096;
        let mut copy = connect(&resolved(path), OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        // Outside a transaction, each write by another connection would start the copy over.
        self.atomically(super::Access::Read, || {
            let backup = Backup::new(&self.connection, &mut copy)?;
            while backup.step(PAGES_BETWEEN_CHECKS)? != StepResult::Done {
                interrupt.check()?;
            }
            Ok(())
        })?;
        use_write_ahead_log(&copy, Duration::ZERO)
    }

    /// What SQLite finds wrong with the file.
    pub fn check_file(&self) -> Result<Vec<String>> {
        let mut faults = self.texts("PRAGMA integrity_check", [])?;
        faults.retain(|fault| fault != "ok");
        let orphans = self.connection.pragma_query(None, "foreign_key_check", |row| {
            let [table, parent]: [String; 2] = [row.get(0)?, row.get(2)?];
            faults.push(format!("a row of {table} refers to one that {parent} lacks"));
            Ok(())
        });
        faults
            .extend(orphans.err().map(|cause| format!("foreign keys cannot be checked: {cause}")));
        // SQLite reads what is missing of the last page as zeros.
        let page = self.number("PRAGMA page_size")?.unsigned_abs();
        if self
            .path()
            .and_then(|path| path.metadata().ok())
            .is_some_and(|file| file.len() % page != 0)
        {
            faults.push("the file ends in the middle of a page".to_owned());
        }
        Ok(faults)
    }
}
