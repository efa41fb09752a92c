//! Opening a database, and what is done with a whole connection.

use std::ffi::c_char;

use voxyard::extensions::Tactics;
use voxyard::{Database, Options, Result};

use crate::boundary::{
    Handle, check_flags, duration, free_handle, guard, handle, new_handle, output, terminated, text,
};
use crate::error::{voxyard_error, voxyard_status};
use crate::rows::{give_rows, voxyard_rows};
use crate::value::voxyard_value;

/// A connection to a database.
pub struct voxyard_database(Database);

impl Handle for voxyard_database {
    const TAG: [u8; 8] = *b"voxyardD";
}

pub(crate) unsafe fn connection<'a>(database: *const voxyard_database) -> Result<&'a Database> {
    Ok(&unsafe { handle(database) }?.0)
}

/// Refuses every statement that would change the database.
pub const VOXYARD_OPEN_READ_ONLY: u32 = 1;
/// Refuses every statement that names a file, which suits queries that players write.
pub const VOXYARD_OPEN_NO_FILES: u32 = 2;
/// Uses the `seed` of the options.
pub const VOXYARD_OPEN_SEEDED: u32 = 4;

/// How to open a database. All zeros, or a NULL in its place, gives the defaults.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct voxyard_options {
    /// Any of the `VOXYARD_OPEN_` flags.
    pub flags: u32,
    /// How many threads share costly calls, or 0 for one a core. With 1, voxyard starts no thread.
    pub threads: u32,
    /// The seed of every random draw, which the database keeps.
    pub seed: u64,
    /// The seconds after which any one call is stopped, or 0 for no limit.
    pub timeout: f64,
    /// The seconds for which a write waits for another connection's, or 0 for thirty.
    pub lock_wait: f64,
}

unsafe fn options_from(given: *const voxyard_options) -> Result<Options> {
    let given = unsafe { given.as_ref() }.copied().unwrap_or_default();
    let voxyard_options { flags, threads, seed, timeout, lock_wait } = given;
    check_flags(flags, VOXYARD_OPEN_READ_ONLY | VOXYARD_OPEN_NO_FILES | VOXYARD_OPEN_SEEDED)?;

    let options = Options::bare().with(Tactics);
    #[cfg(feature = "ships")]
    let options = options.with(voxyard::extensions::Ships);
    #[cfg(feature = "search")]
    let options = options.with(voxyard::extensions::Search);
    #[cfg(feature = "files")]
    let options = options.with(voxyard::extensions::Files);

    let mut options = options
        .read_only(flags & VOXYARD_OPEN_READ_ONLY != 0)
        .files(flags & VOXYARD_OPEN_NO_FILES == 0);
    if flags & VOXYARD_OPEN_SEEDED != 0 {
        options = options.seed(seed);
    }
    if threads != 0 {
        options = options.threads(threads as usize);
    }
    if timeout != 0.0 {
        options = options.timeout(duration(timeout, "timeout")?);
    }
    if lock_wait != 0.0 {
        options = options.lock_wait(duration(lock_wait, "lock_wait")?);
    }
    Ok(options)
}

/// The library's version, such as "0.1.0". The string lasts for ever.
#[unsafe(no_mangle)]
pub extern "C" fn voxyard_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Opens the database file at `path`, and creates it if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_open(
    path: *const c_char,
    options: *const voxyard_options,
    database: *mut *mut voxyard_database,
    error: *mut *mut voxyard_error,
) -> voxyard_status {
    unsafe {
        give_database(database, error, || options_from(options)?.open(terminated(path, "path")?))
    }
}

/// Opens a new database that lives in memory.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_open_in_memory(
    options: *const voxyard_options,
    database: *mut *mut voxyard_database,
    error: *mut *mut voxyard_error,
) -> voxyard_status {
    unsafe { give_database(database, error, || options_from(options)?.in_memory()) }
}

/// Opens another connection to the same file, with the same options, evaluators, context and world.
/// Connections read at the same time, beside one writer. In memory there is only one, and this
/// gives another handle to it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_connect(
    database: *const voxyard_database,
    another: *mut *mut voxyard_database,
    error: *mut *mut voxyard_error,
) -> voxyard_status {
    unsafe { give_database(another, error, || connection(database)?.connect()) }
}

unsafe fn give_database(
    database: *mut *mut voxyard_database,
    error: *mut *mut voxyard_error,
    open: impl FnOnce() -> Result<Database>,
) -> voxyard_status {
    unsafe {
        guard(error, || {
            let database = output(database, "database")?;
            *database = new_handle(voxyard_database(open()?));
            Ok(())
        })
    }
}

/// Frees the handle. The connection closes when its queries and searches are freed too, and rolls
/// back any open transaction.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_database_free(database: *mut voxyard_database) {
    unsafe { free_handle(database) }
}

/// Runs statements, and gives the last result set unless `rows` is NULL. The first statement that
/// fails changes nothing, and ends the script.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_execute(
    database: *const voxyard_database,
    statements: *const c_char,
    length: usize,
    rows: *mut *mut voxyard_rows,
    error: *mut *mut voxyard_error,
) -> voxyard_status {
    unsafe {
        let run = || connection(database)?.execute(text(statements, length, "statements")?);
        guard(error, || give_rows(rows, run))
    }
}

/// Sets `$.name` for every later statement on this connection. A query's own binding hides it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_set(
    database: *const voxyard_database,
    name: *const c_char,
    value: voxyard_value,
    error: *mut *mut voxyard_error,
) -> voxyard_status {
    unsafe { guard(error, || connection(database)?.set(terminated(name, "name")?, &value.read()?)) }
}

/// Begins a transaction, which holds whatever any thread does on this connection until it ends.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_begin(
    database: *const voxyard_database,
    error: *mut *mut voxyard_error,
) -> voxyard_status {
    unsafe { guard(error, || connection(database)?.execute("BEGIN").map(drop)) }
}

/// Commits the open transaction.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_commit(
    database: *const voxyard_database,
    error: *mut *mut voxyard_error,
) -> voxyard_status {
    unsafe { guard(error, || connection(database)?.execute("COMMIT").map(drop)) }
}

/// Rolls the open transaction back.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_rollback(
    database: *const voxyard_database,
    error: *mut *mut voxyard_error,
) -> voxyard_status {
    unsafe { guard(error, || connection(database)?.execute("ROLLBACK").map(drop)) }
}

/// Gives 1 if a transaction is open. A failed statement leaves it open, unless that was a write
/// which was interrupted or met a full disk.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_in_transaction(database: *const voxyard_database) -> i32 {
    unsafe { connection(database) }.is_ok_and(Database::in_transaction).into()
}

/// Stops whatever the connection is running, which then fails and changes nothing. This never
/// waits for its turn, so it is for another thread or a callback to call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_interrupt(database: *const voxyard_database) {
    if let Ok(database) = unsafe { connection(database) } {
        database.interrupt_handle().cancel();
    }
}

/// Builds the collections' indexes and folds their logs for about so many seconds, so that no query
/// or write in mid-play stops to do that. Unless `is_done` is NULL, it gets 1 if nothing is left to
/// do. Pass infinity on a loading screen. This cannot be called while a transaction is open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_maintain(
    database: *const voxyard_database,
    seconds: f64,
    is_done: *mut i32,
    error: *mut *mut voxyard_error,
) -> voxyard_status {
    unsafe {
        guard(error, || {
            let done = connection(database)?.maintain(duration(seconds, "seconds")?)?;
            if !is_done.is_null() {
                is_done.write(done.into());
            }
            Ok(())
        })
    }
}
