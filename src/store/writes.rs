//! Writing rows to an SQLite table, one prepared statement for them all.

use std::sync::Arc;

use rusqlite::{Statement, ffi};

use super::codec::encode;
use super::collection::X;
use super::ids::IdSequence;
use super::layout::Layout;
use super::table::Table;
use super::{Store, quote};
use crate::error::{Error, Result, error};
use crate::interrupt::Interrupt;
use crate::language::ast::Conflict;
use crate::value::{MAX_VALUE_BYTES, Row, Rows, Value};

/// What an INSERT calls its table, whose own name might be `excluded`.
pub const WRITTEN_ROW: &str = "voxyard_row";

/// An INSERT or an UPDATE of one row.
pub struct RowWrite {
    pub sql: String,
    layout: Layout,
    /// The number of the parameter for the first column. An UPDATE's key follows the last.
    first_parameter: usize,
    /// The fields of an INSERT that may be left to their defaults. For each, a parameter after the
    /// last column's says whether it is.
    defaulted: Vec<usize>,
    ids: Option<IdSequence>,
}

impl RowWrite {
    /// `upserts` is SQL that uses the first `taken` parameters.
    pub fn insert(
        layout: Layout,
        conflict: Option<Conflict>,
        (upserts, taken): (&str, usize),
        returning: bool,
    ) -> Result<Self> {
        let table = &layout.table;
        if table.is_collection && !layout.written.contains(&X) {
            let error = error!(Invalid, "a row of `{}` needs a geometry", table.name);
            return Err(error.with_hint(
                "name the column, as in `(geometry, metadata) VALUES (point(3, 4), {type: 2})`",
            ));
        }
        let (names, values): (Vec<_>, Vec<_>) = (layout.written.iter().zip(taken + 1..))
            .map(|(&place, number)| {
                let column = &table.columns[place];
                let defaulted = layout.defaulted.iter().position(|field| *field == place);
                let value = match defaulted.zip(column.default.as_ref()) {
                    Some((field, default)) => {
                        let is_omitted = taken + layout.written.len() + 1 + field;
                        format!("iif(?{is_omitted}, {default}, ?{number})")
                    }
                    None => format!("?{number}"),
                };
                (quote(&column.name), value)
            })
            .unzip();
        let values = match names.is_empty() {
            true => "DEFAULT VALUES".to_owned(),
            false => format!("({}) VALUES ({})", names.join(", "), values.join(", ")),
        };
        let sql = format!(
            "INSERT{} INTO {} AS {WRITTEN_ROW} {values}{upserts}{}",
            or(conflict, table),
            table.from,
            returned(table, returning)
        );
        let (ids, defaulted) = (IdSequence::of(table), layout.defaulted.clone());
        Ok(Self { sql, layout, first_parameter: taken + 1, defaulted, ids })
    }

    pub fn update(layout: Layout, conflict: Option<Conflict>, returning: bool) -> Result<Self> {
        let table = &layout.table;
        let set: Vec<_> = layout
            .written
            .iter()
            .map(|place| format!("{} = ?", quote(&table.columns[*place].name)))
            .collect();
        let (key, returned) =
            (quote(&table.columns[key_of(table)?].name), returned(table, returning));
        let sql = format!(
            "UPDATE{} {} SET {} WHERE {key} = ?{returned}",
            or(conflict, table),
            table.from,
            set.join(", ")
        );
        Ok(Self { sql, layout, first_parameter: 1, defaulted: Vec::new(), ids: None })
    }

    /// Writes rows, each the values assigned and, for an UPDATE, the key.
    pub fn apply<A: IntoIterator<Item = Value>>(
        &self,
        store: &Store,
        interrupt: &Interrupt,
        rows: impl Iterator<Item = (A, Option<Value>)>,
    ) -> Result<Vec<Row>> {
        self.apply_with(
            store,
            interrupt,
            &mut *store.connection.prepare_cached(&self.sql)?,
            rows,
            Error::from,
        )
    }

    pub fn apply_with<A: IntoIterator<Item = Value>>(
        &self,
        store: &Store,
        interrupt: &Interrupt,
        statement: &mut Statement<'_>,
        rows: impl Iterator<Item = (A, Option<Value>)>,
        explain: impl Fn(rusqlite::Error) -> Error,
    ) -> Result<Vec<Row>> {
        let (table, mut returned, mut spare_ids) = (&self.layout.table, Vec::new(), 0);
        let mut omitted = Vec::new();
        store.note_write(table)?;
        for (assigned, key) in rows {
            interrupt.check()?;
            let mut stored = self.layout.spread_new(assigned, &mut omitted)?;
            if let Some(ids) = &self.ids {
                ids.admit(store, table, &stored, &mut spare_ids)?;
            }
            let values = self
                .layout
                .written
                .iter()
                .map(|place| std::mem::take(&mut stored[*place]))
                .chain(key)
                .chain(self.defaulted.iter().map(|field| omitted.contains(field).into()));
            let mut bytes = 0;
            for (value, number) in values.zip(self.first_parameter..) {
                let value = encode(value, None)?;
                bytes += value.bytes();
                statement.raw_bind_parameter(number, value)?;
            }
            // SQLite would refuse it too, but roll the whole transaction back.
            if bytes > MAX_VALUE_BYTES {
                return Err(error!(Limit, "a row may take {} MiB", MAX_VALUE_BYTES >> 20));
            }
            let mut cursor = statement.raw_query();
            while let Some(row) = cursor.next().map_err(&explain)? {
                returned.push(table.decode_row(row)?);
            }
        }
        Ok(returned)
    }
}

/// A failed statement is undone whole by the savepoint around it, whatever the user asks for. So
/// SQLite need not undo the one row, and with FAIL it keeps no journal for each.
fn or(conflict: Option<Conflict>, table: &Table) -> &'static str {
    match conflict {
        None if table.has_plain_conflicts => " OR FAIL",
        None => "",
        Some(Conflict::Ignore) => " OR IGNORE",
        Some(Conflict::Replace) => " OR REPLACE",
        Some(Conflict::Abort | Conflict::Fail | Conflict::Rollback) => " OR FAIL",
    }
}

fn returned(table: &Table, returning: bool) -> String {
    if returning { format!(" RETURNING {}", table.column_list()) } else { String::new() }
}

pub fn key_of(table: &Table) -> Result<usize> {
    table.key.ok_or_else(|| {
        error!(Invalid, "the rows of `{}` have no key to tell them apart", table.name)
    })
}

pub fn insert(
    store: &Store,
    interrupt: &Interrupt,
    table: &Arc<Table>,
    rows: Rows,
    returning: bool,
) -> Result<Vec<Row>> {
    let write = RowWrite::insert(Layout::new(table, rows.columns())?, None, ("", 0), returning)?;
    write.apply(store, interrupt, rows.into_rows().map(|row| (row, None)))
}

/// Inserts rows as they are made. A failure is about the last row taken.
pub fn insert_each(
    store: &Store,
    interrupt: &Interrupt,
    table: &Arc<Table>,
    names: &[String],
    rows: impl Iterator<Item = impl IntoIterator<Item = Value>>,
) -> Result<()> {
    let write = RowWrite::insert(Layout::new(table, names)?, None, ("", 0), false)?;
    write.apply(store, interrupt, rows.map(|row| (row, None))).map(drop)
}

/// Gives the rows with these keys the values of `new`.
pub fn update(
    store: &Store,
    interrupt: &Interrupt,
    table: &Arc<Table>,
    keys: impl Iterator<Item = Value>,
    new: Rows,
) -> Result<()> {
    let write = RowWrite::update(Layout::new(table, new.columns())?, None, false)?;
    write.apply(store, interrupt, new.into_rows().zip(keys.map(Some))).map(drop)
}

/// Gives rows of a collection, by their ids, new geometries. A failure is about the last one taken.
pub fn move_each(
    store: &Store,
    interrupt: &Interrupt,
    table: &Arc<Table>,
    moves: impl Iterator<Item = (i64, Value)>,
) -> Result<()> {
    let write = RowWrite::update(Layout::new(table, &["geometry".to_owned()])?, None, false)?;
    write.apply(store, interrupt, moves.map(|(id, to)| ([to], Some(id.into())))).map(drop)
}

pub fn delete(
    store: &Store,
    interrupt: &Interrupt,
    table: &Table,
    keys: impl Iterator<Item = Value>,
) -> Result<()> {
    let (connection, key) = (&store.connection, quote(&table.columns[key_of(table)?].name));
    let sql = format!("DELETE FROM {} WHERE {key}", table.from);
    let mut statement = connection.prepare_cached(&format!("{sql} = ?1"))?;
    store.note_write(table)?;
    let mut keys = keys.filter_map(|key| key.as_integer());
    while let Some(key) = keys.next() {
        interrupt.check()?;
        match statement.execute([key]) {
            // The rows that refer to this one may be going too, which only one statement can see.
            Err(held)
                if held.sqlite_extended_error_code() == Some(ffi::SQLITE_CONSTRAINT_FOREIGNKEY) =>
            {
                let rest: String = keys.by_ref().map(|key| format!(", {key}")).collect();
                connection.execute(&format!("{sql} IN ({key}{rest})"), [])?
            }
            outcome => outcome?,
        };
    }
    Ok(())
}
