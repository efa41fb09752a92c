//! DESCRIBE and SHOW TABLES.

use crate::engine::bind::Binder;
use crate::engine::extension::Engine;
use crate::engine::ir::{Expr, Op, Query};
use crate::engine::session::Task;
use crate::error::{Error, Result};
use crate::language::ast::{self, Name};
use crate::store::ownership::BUILT_IN;
use crate::store::table::Table;
use crate::store::{quote, quote_text};
use crate::value::{Rows, Type};

/// The names are DuckDB's.
const DESCRIPTION: [(&str, Type); 5] = [
    ("column_name", Type::Text),
    ("column_type", Type::Text),
    ("null", Type::Bool),
    ("key", Type::Bool),
    ("default", Type::Text),
];

/// A row for each column of `query`, which is not run.
pub fn columns(task: &Task<'_>, query: &ast::Query) -> Result<Rows> {
    let bound = Binder::for_definition(task).query(query)?;
    let rows = bound.visible().enumerate().map(|(place, heading)| {
        let stored = stored_column(&bound.query, place);
        let is_key = stored.is_some_and(|(table, place)| table.key == Some(place));
        let column = stored.map(|(table, place)| &table.columns[place]);
        let may_be_null = !is_key && column.is_none_or(|column| !column.not_null);
        let default = column.and_then(|column| column.default.as_deref());
        let (name, ty) = (heading.name.as_str(), heading.ty.name());
        vec![name.into(), ty.into(), may_be_null.into(), is_key.into(), default.into()]
    });
    Ok(Rows::new(&DESCRIPTION, rows.collect()))
}

/// The table and the place in it of a result that is plainly a column of the query's one table.
fn stored_column(query: &Query, place: usize) -> Option<(&Table, usize)> {
    let Query::Select(select) = query else { return None };
    match (&select.from[..], select.outputs[place].uncollated()) {
        ([only], Expr { op: Op::Column(_, stored), .. }) if !select.is_grouped() => {
            Some((&only.source.relation()?.table, *stored))
        }
        _ => None,
    }
}

/// The tables that users have made, or `all`, in this database or an attached one.
pub fn tables(task: &Task<'_>, all: bool, database: Option<&Name>) -> Result<Rows> {
    let prefix = database.map(|name| quote(&name.text) + ".").unwrap_or_default();
    let listed = format!("{all} OR kind <> {}", quote_text(BUILT_IN));
    let text = format!("SELECT DISTINCT name, kind FROM {prefix}tables WHERE {listed}");
    // Nobody wrote that text, so an error shows no place in it.
    task.query_text("SHOW TABLES", &text).map_err(|cause| {
        cause.hint().into_iter().fold(Error::new(cause.kind(), cause.message()), Error::with_hint)
    })
}
