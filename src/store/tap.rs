//! Reading many rows of a collection.
//!
//! SQLite hands a row's cells to a function in two thirds of the time that it takes to return them.
//! So the scan has no result, and a condition passes each row on to the reader.

use std::ops::ControlFlow;

use rusqlite::functions::{Context, FunctionFlags};
use rusqlite::{Connection, Params};

use super::collection::ID;
use super::table::Table;
use super::{Store, quote};
use crate::error::Result;

const TAP: &str = "voxyard_tap";
/// SQLite's limit on a function's arguments. A wider row comes in parts.
const MOST_CELLS: usize = 1000;

#[allow(unsafe_code, reason = "the macro's expansion ties the borrow to the scope")]
mod current {
    use rusqlite::functions::Context;

    /// Says whether to stop.
    pub type Reader<'a> = dyn FnMut(&Context<'_>) -> bool + 'a;

    scoped_tls_hkt::scoped_thread_local!(pub static mut READER: for<'a> &'a mut Reader<'a>);
}

/// Some cells of a row, which stand side by side.
pub struct Cells<'a> {
    /// The place of the first among the columns that are read.
    pub first: usize,
    pub values: &'a Context<'a>,
    pub ends_row: bool,
}

pub(super) fn install(connection: &Connection) -> Result<()> {
    let flags = FunctionFlags::SQLITE_UTF8 | FunctionFlags::SQLITE_DIRECTONLY;
    Ok(connection.create_scalar_function(TAP, -1, flags, |cells| {
        Ok(!current::READER.is_set() || current::READER.with(|read| read(cells)))
    })?)
}

impl Store {
    /// Hands `read` these `columns` of the rows whose ids meet the SQL `condition`, in the order of
    /// the ids, until it breaks off.
    pub fn tap(
        &self,
        (table, columns): (&Table, &[usize]),
        (condition, parameters): (&str, impl Params),
        mut read: impl FnMut(Cells<'_>) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        let names = Vec::from_iter(columns.iter().map(|place| quote(&table.columns[*place].name)));
        let calls = names.chunks(MOST_CELLS).map(|names| format!("{TAP}({})", names.join(", ")));
        let calls = Vec::from_iter(calls).join(" OR ");
        let rows = match table.key {
            Some(ID) => format!("{} NOT INDEXED", table.from),
            // Another tool has rebuilt it. The LIMIT keeps SQLite from calling before it has sorted.
            _ => format!("({} ORDER BY id LIMIT -1)", table.select_all()),
        };
        let sql = format!("SELECT 1 FROM {rows} WHERE {condition} AND ({calls})");
        let mut statement = self.connection.prepare_cached(&sql)?;
        let (mut first, mut outcome) = (0, Ok(()));
        let mut reader = |values: &Context<'_>| {
            let ends_row = first + values.len() == columns.len();
            let cells = Cells { first, values, ends_row };
            first = if ends_row { 0 } else { first + values.len() };
            read(cells).map_err(|cause| outcome = Err(cause)) != Ok(ControlFlow::Continue(()))
        };
        current::READER.set(&mut reader, || statement.exists(parameters))?;
        outcome
    }
}
