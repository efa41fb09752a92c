//! Loading a file's rows into a table or a collection, or into memory for one query.

use std::sync::Arc;

use super::content;
use super::geojson;
use super::mapping::Mapping;
use super::new_rows::NewRows;
use super::row_file::{ENDINGS, OPTIONS, Syntax};
use super::shapes::ShapeReader;
use super::source::Source;
use crate::engine::extension::{Context, Import, Input, Relation, Snapshot};
use crate::error::{Error, Result, Span, error};
use crate::evaluators::Options;
use crate::language::ast::{Action, Column, Definition, Existing, Name, Object};
use crate::store::collection::is_own_column;
use crate::store::table::{Column as StoredColumn, Table};
use crate::store::writes;
use crate::value::{MemoryBudget, Record, Rows, Type};

const SHAPE_OPTIONS: &[&str] = &["geometry", "altitude"];

pub fn rows(context: &Context<'_>, import: &Import<'_>) -> Result<()> {
    if import.name.is_some() {
        return Err(error!(Invalid, "AS cannot name rows, which go by their table"));
    }
    let existing = context.engine.find_relation(&import.target.text)?;
    let table = existing.as_ref().map(|target| &*target.table);
    with_file(context, import, |file| {
        let mut source = file.source(table)?;
        if table.map_or(source.has_geometry(), |table| table.is_collection) {
            source.give_up_clashing_ids(context.interrupt).map_err(|cause| file.blame(cause))?;
        }
        if existing.is_none() {
            create_target(context, import.target, &source)?;
        }
        let relation = context.engine.relation(import.target)?;
        file.map_rows(&source, &relation.table, |rows| load(context, rows, &relation))
    })
}

/// The rows as an import would put them into a table with the file's own columns.
pub fn snapshot(context: &Context<'_>, input: &Input, options: &Record) -> Result<Snapshot> {
    let target = &Name::new(input.label(), Span::default());
    let import = Import { source: input.clone(), target, name: None, options: options.clone() };
    with_file(context, &import, |file| {
        let source = file.source(None)?;
        let column = |(place, (name, ty)): (usize, &(Arc<str>, Type))| {
            StoredColumn::new(name, if source.shapes == Some(place) { Type::Geometry } else { *ty })
        };
        let columns = source.columns.iter().enumerate().map(column).collect();
        let table = Table { columns, ..Table::new(&target.text, &[]) };
        let (mut rows, mut budget) = (Vec::new(), MemoryBudget::default());
        file.map_rows(&source, &table, |unread| {
            while let Some(row) = unread.read()? {
                context.interrupt.check().and(budget.take(&row))?;
                rows.push(row);
            }
            Ok(())
        })?;
        Ok(Snapshot { columns: table.columns, rows })
    })
}

/// The text of a file, and how it is to be read.
struct TextFile<'a> {
    context: &'a Context<'a>,
    label: &'a str,
    text: &'a str,
    syntax: Option<Syntax>,
    options: Options,
}

fn with_file<T>(
    context: &Context<'_>,
    import: &Import<'_>,
    work: impl FnOnce(&TextFile<'_>) -> Result<T>,
) -> Result<T> {
    let options = Options::new(import.options.clone(), &[OPTIONS, SHAPE_OPTIONS].concat())?;
    let ending = import.source.ending().unwrap_or_default();
    let syntax = ENDINGS.iter().find(|(known, _)| *known == ending).map(|(_, syntax)| *syntax);
    let (label, bytes) = (import.source.label(), content::read(&import.source, context.interrupt)?);
    let text = import.decode(context, &label, &bytes)?;
    let text = &geojson::without_separators(&text);
    work(&TextFile { context, label: &label, text, syntax, options })
}

impl<'a> TextFile<'a> {
    fn blame(&self, cause: Error) -> Error {
        cause.in_text(self.label, self.text)
    }

    fn source(&self, target: Option<&Table>) -> Result<Source<'a>> {
        Source::read(self.text, self.syntax, &self.options, target, self.context.interrupt)
            .map_err(|cause| self.blame(cause))
    }

    /// Hands `take` the rows of `source` as rows of `table`, and then gives any warnings.
    fn map_rows(
        &self,
        source: &Source<'_>,
        table: &Table,
        take: impl FnOnce(&mut NewRows<'_>) -> Result<()>,
    ) -> Result<()> {
        if !source.has_rows_to_map() {
            return Ok(());
        }
        let mapping = Mapping::new(source, table).map_err(|cause| cause.context(self.label))?;
        let shapes = ShapeReader::new(self.options.get("altitude")?.unwrap_or(true));
        let mut rows = NewRows::new(source, &mapping, shapes, table, self.context.interrupt);
        take(&mut rows).map_err(|cause| self.blame(cause))?;
        let remarks = rows.remarks.into_warnings(self.label);
        let mut warnings = source.warnings.iter().chain(&mapping.warnings).cloned().chain(remarks);
        warnings.try_for_each(|warning| self.context.warn(&self.blame(warning).to_string()))
    }
}

/// Makes a collection if the rows have a geometry, and otherwise a table.
fn create_target(context: &Context<'_>, name: &Name, source: &Source<'_>) -> Result<()> {
    if source.columns.is_empty() {
        return Err(error!(Format, "the file has no rows to learn the columns of `{name}` from"));
    }
    let is_collection = source.has_geometry();
    let mut columns: Vec<Column> = Vec::new();
    for (place, (column, ty)) in source.columns.iter().enumerate() {
        // Keys that cannot be fields stay free-form.
        let is_taken = || {
            [source.id, source.shapes].contains(&Some(place))
                || is_own_column(column)
                || columns.iter().any(|known| known.name.is(column))
        };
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
    let action =
        Action::Create { existing: Existing::Fail, temporary: false, object: Box::new(object) };
    context.engine.define(&Definition { name: name.clone(), action })
}

fn load(context: &Context<'_>, rows: &mut NewRows<'_>, relation: &Relation) -> Result<()> {
    let columns = rows.mapping.columns();
    if relation.writer()?.is_some() {
        let rows = std::iter::from_fn(|| rows.read().transpose()).collect::<Result<_>>()?;
        return context.engine.insert(relation, Rows::new(&columns, rows));
    }
    let names: Vec<_> = columns.iter().map(|(name, _)| (*name).to_owned()).collect();
    let mut outcome = Ok(());
    let each = std::iter::from_fn(|| {
        rows.read().unwrap_or_else(|fault| {
            outcome = Err(fault);
            None
        })
    });
    writes::insert_each(context.store, context.interrupt, &relation.table, &names, each)
        .map_err(|cause| cause.at(rows.last))?;
    outcome
}
