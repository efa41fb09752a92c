//! Loading a file's rows into a table or a collection.

use super::mapping::{self, Mapping};
use super::source::{OPTIONS, Source};
use crate::engine::domain::{Import, Relation};
use crate::engine::{Rows, Task, schema};
use crate::error::{Error, ErrorKind, Result, Span, error};
use crate::evaluators::Options;
use crate::formats::text;
use crate::language::ast::{Action, Column, Definition, Existing, Name, Object};
use crate::store::Access;
use crate::value::Row;

/// Bytes. The text is held in memory; this is some twenty million points.
const MAX_FILE: u64 = 1 << 30;

/// Rows written at once: enough that setting up a write costs nothing, and few enough to stay small.
const BATCH: usize = 8192;

pub fn execute(task: &Task<'_>, import: &Import<'_>) -> Result<()> {
    if import.name.is_some() {
        return Err(error!(Invalid, "AS names a ship, a grammar or a world, not rows"));
    }
    let options = Options::new(import.options.clone(), OPTIONS)?;
    let (label, bytes) = (import.source.label(), import.source.read(MAX_FILE)?);
    let text = text::decode(&bytes);
    let in_file = |cause: Error| cause.in_text(&label, &text);

    let extension = label.rsplit_once('.').map_or("", |(_, extension)| extension);
    let source = Source::read(&text, extension, &options, &task.interrupt).map_err(in_file)?;
    if task.find_relation(&import.target.text)?.is_none() {
        create_target(task, import.target, &source)?;
    }
    let relation = task.relation(import.target)?;
    if source.columns.is_empty() {
        return Ok(());
    }
    let mapping =
        Mapping::new(&source.columns, &relation.table).map_err(|cause| cause.context(&label))?;
    load(task, &source, &mapping, &relation).map_err(in_file)?;
    source.warnings.into_iter().try_for_each(|warning| task.warn(&in_file(warning).to_string()))
}

/// Makes a collection if the rows have a geometry, and otherwise a table.
fn create_target(task: &Task<'_>, name: &Name, source: &Source<'_>) -> Result<()> {
    if source.columns.is_empty() {
        return Err(error!(Format, "the file has no rows to learn the columns of `{name}` from"));
    }
    let is_collection = mapping::has_geometry(&source.columns);
    let mut columns: Vec<Column> = Vec::new();
    for (column, ty) in &source.columns {
        // Keys that cannot be fields stay free-form.
        let is_taken =
            || schema::is_own_column(column) || columns.iter().any(|known| known.name.is(column));
        if !(is_collection && is_taken()) {
            let named = |text: &str| Name::new(text, name.span);
            columns.push(Column {
                name: named(column),
                type_name: Some(named(ty.name())),
                constraints: Vec::new(),
            });
        }
    }
    let object = match is_collection {
        true => Object::Collection { fields: columns, constraints: Vec::new() },
        false => Object::Table { columns, constraints: Vec::new() },
    };
    let action = Action::Create { existing: Existing::Fail, temporary: false, object };
    schema::execute(task, &Definition { name: name.clone(), action })
}

fn load(
    task: &Task<'_>,
    source: &Source<'_>,
    mapping: &Mapping,
    relation: &Relation,
) -> Result<()> {
    let columns = mapping.columns();
    let insert =
        |rows: &[Row]| task.insert(relation, Rows::new(&columns, rows.to_vec()), false).map(drop);
    let write = |rows: &[Row], spans: &[Span]| {
        let Err(cause) = task.store.atomically(Access::Write, || insert(rows)) else {
            return Ok(());
        };
        // Going through the batch again, a row at a time, finds the line to blame.
        if matches!(cause.kind(), ErrorKind::Constraint | ErrorKind::Type | ErrorKind::Invalid)
            && task.store.in_transaction()
        {
            for (row, &span) in rows.chunks(1).zip(spans) {
                insert(row).map_err(|cause| cause.at(span))?;
            }
        }
        Err(cause)
    };
    let (mut rows, mut spans) = (Vec::new(), Vec::new());
    source.rows(&mapping.readings, &task.interrupt, |row, span| {
        rows.push(mapping.apply(row).map_err(|cause| cause.at(span))?);
        spans.push(span);
        if rows.len() == BATCH {
            write(&rows, &spans)?;
            rows.clear();
            spans.clear();
        }
        Ok(())
    })?;
    write(&rows, &spans)
}
