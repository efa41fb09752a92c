//! Prepared statements, run at once or a slice at a time.

use std::ffi::c_char;
use std::sync::Arc;

use parking_lot::Mutex;
use voxyard::{Query, Record, Result, Rows, Search, Value};

use crate::boundary::{
    Handle, duration, free_handle, guard, handle, invalid, new_handle, output, terminated, text,
};
use crate::database::{connection, voxyard_database};
use crate::error::{voxyard_error, voxyard_status};
use crate::rows::{give_rows, voxyard_rows};
use crate::value::voxyard_value;

/// Statements that are parsed and planned once, and the `$.` values that are bound to them. Threads
/// that bind different values need a query each.
pub struct voxyard_query {
    query: Query,
    bindings: Mutex<Vec<(Arc<str>, Value)>>,
}

impl Handle for voxyard_query {
    const TAG: [u8; 8] = *b"voxyardQ";
}

impl voxyard_query {
    fn context(&self) -> Record {
        self.bindings.lock().iter().cloned().collect()
    }
}

/// A query under way. It holds no lock between steps, and only one thread at a time may step it.
pub struct voxyard_search(Mutex<Search>);

impl Handle for voxyard_search {
    const TAG: [u8; 8] = *b"voxyardS";
}

/// Parses statements that are to be run many times. They are planned when they first run.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_prepare(
    database: *const voxyard_database,
    statements: *const c_char,
    length: usize,
    query: *mut *mut voxyard_query,
    error: *mut *mut voxyard_error,
) -> voxyard_status {
    unsafe {
        guard(error, || {
            let given = output(query, "query")?;
            let query = connection(database)?.prepare(text(statements, length, "statements")?)?;
            *given = new_handle(voxyard_query { query, bindings: Mutex::default() });
            Ok(())
        })
    }
}

/// Sets `$.name` for every later run of this query. A name such as "enemy.position" sets one key
/// of a record.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_query_bind(
    query: *mut voxyard_query,
    name: *const c_char,
    value: voxyard_value,
    error: *mut *mut voxyard_error,
) -> voxyard_status {
    unsafe {
        guard(error, || {
            let (query, name, value) = (handle(query)?, terminated(name, "name")?, value.read()?);
            let mut keys = name.split('.');
            if keys.clone().any(|key| key.is_empty() || key == "$") || keys.clone().count() > 100 {
                return Err(invalid(format!("`{name}` is no name to bind"))
                    .with_hint("for `$.enemy.position`, bind \"enemy.position\""));
            }
            let (first, mut bindings) = (keys.next().unwrap_or_default(), query.bindings.lock());
            match bindings.iter_mut().find(|(known, _)| **known == *first) {
                Some((_, old)) => *old = with_path(Some(old), keys, value),
                None => bindings.push((first.into(), with_path(None, keys, value))),
            }
            Ok(())
        })
    }
}

/// `whole`, with `value` at the end of this path through its records.
fn with_path<'a>(
    whole: Option<&Value>,
    mut keys: impl Iterator<Item = &'a str>,
    value: Value,
) -> Value {
    let Some(key) = keys.next() else { return value };
    let record: Record = whole.and_then(|whole| whole.get().ok()).unwrap_or_default();
    let inner = with_path(record.get(key), keys, value);
    let entries = record.iter().map(|(key, value)| (key, value.clone()));
    Record::from_iter(entries.chain([(key, inner)])).into()
}

/// Runs the statements, and gives the last result set unless `rows` is NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_query_run(
    query: *const voxyard_query,
    rows: *mut *mut voxyard_rows,
    error: *mut *mut voxyard_error,
) -> voxyard_status {
    unsafe {
        let run = || handle(query).and_then(|it| it.query.run_values(it.context(), &()));
        guard(error, || give_rows(rows, run))
    }
}

/// Starts a single SELECT that is to be spread over frames. This copies the bindings and the rows
/// that pass the cheap conditions, and leaves the costly calls to `voxyard_search_step`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_query_start(
    query: *const voxyard_query,
    search: *mut *mut voxyard_search,
    error: *mut *mut voxyard_error,
) -> voxyard_status {
    unsafe {
        guard(error, || {
            let (search, query) = (output(search, "search")?, handle(query)?);
            let started = query.query.start_values(query.context(), &())?;
            *search = new_handle(voxyard_search(Mutex::new(started)));
            Ok(())
        })
    }
}

/// Frees a query. Its rows and searches stay.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_query_free(query: *mut voxyard_query) {
    unsafe { free_handle(query) }
}

/// Works for about so many seconds. Gives the rows if that was enough, and otherwise NULL in their
/// place. Every step makes progress, and overruns by at most one call of the game's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_search_step(
    search: *mut voxyard_search,
    seconds: f64,
    rows: *mut *mut voxyard_rows,
    error: *mut *mut voxyard_error,
) -> voxyard_status {
    unsafe { advance(search, rows, error, |search| search.step(duration(seconds, "seconds")?)) }
}

/// As `voxyard_search_step`, with a budget that is a count of steps, for games that run in lockstep.
/// A step is one costly call, one batch of rows or some ten microseconds of a built-in search, and
/// their count is the same on every machine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_search_step_by(
    search: *mut voxyard_search,
    steps: u64,
    rows: *mut *mut voxyard_rows,
    error: *mut *mut voxyard_error,
) -> voxyard_status {
    unsafe { advance(search, rows, error, |search| search.step_by(steps)) }
}

unsafe fn advance(
    search: *mut voxyard_search,
    rows: *mut *mut voxyard_rows,
    error: *mut *mut voxyard_error,
    step: impl FnOnce(&mut Search) -> Result<Option<Rows>>,
) -> voxyard_status {
    unsafe {
        guard(error, || {
            let (rows, search) = (output(rows, "rows")?, handle(search)?.0.try_lock());
            let mut search =
                search.ok_or_else(|| invalid("the search is in the middle of a step"))?;
            if let Some(found) = step(&mut search)? {
                *rows = voxyard_rows::new(found);
            }
            Ok(())
        })
    }
}

/// Frees a search, which cancels it if it has not ended.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_search_free(search: *mut voxyard_search) {
    unsafe { free_handle(search) }
}
