//! Keeping a NULL field NULL when one row's `metadata` becomes another's.
//!
//! As a value, `metadata` leaves out the fields that are NULL, and a field that a new row's
//! metadata leaves out takes its default. So an INSERT puts those fields back.

use std::sync::Arc;

use crate::engine::bind::Bound;
use crate::engine::ir::{Expr, Join, Op, Query, SourceKind, Subquery};
use crate::store::layout::Target;
use crate::store::table::Table;
use crate::value::{Record, Value};

/// The fields with a default that the inserted metadata is sure to speak of.
pub struct CopiedFields {
    place: usize,
    fields: Vec<Arc<str>>,
}

impl CopiedFields {
    /// `source` has its columns named for those of `table`.
    pub fn of(source: &Bound, table: &Table) -> Option<Self> {
        let mut targets = source.headings.iter().map(|heading| table.find_target(&heading.name));
        let place = targets.position(|target| target == Some(Target::Metadata))?;
        let mut fields = of_output(&source.query, place);
        fields
            .retain(|name| table.fields().any(|(_, it)| it.name == *name && it.default.is_some()));
        (!fields.is_empty()).then_some(Self { place, fields })
    }

    pub fn restore(&self, row: &mut [Value]) {
        if let Value::Record(metadata) = &mut row[self.place] {
            let left_out = self.fields.iter().filter(|field| metadata.get(field).is_none());
            let nulls = left_out.map(|field| (Arc::clone(field), Value::Null));
            *metadata = Record::of_distinct(metadata.entries().iter().cloned().chain(nulls));
        }
    }
}

/// The declared fields of the rows whose metadata `query` gives at `place`.
fn of_output(query: &Query, place: usize) -> Vec<Arc<str>> {
    match query {
        Query::Select(select) => of_expr(&select.outputs[place], &select.from),
        Query::Values(rows) => shared(rows.iter().map(|row| of_expr(&row[place], &[]))),
        Query::Compound(parts) => shared(parts.iter().map(|(_, part)| of_output(part, place))),
        Query::Otherwise(branches) => shared(branches.iter().map(|one| of_output(one, place))),
        Query::Pairs(_) => Vec::new(),
    }
}

fn of_expr(expr: &Expr, from: &[Join]) -> Vec<Arc<str>> {
    match &expr.op {
        Op::Metadata(fields) => fields.clone(),
        Op::Subquery(Subquery::Scalar, query) => of_output(query, 0),
        Op::Column(id, place) => {
            let mut sources = from.iter().flat_map(|join| join.source.members());
            match sources.find(|source| source.id == *id).map(|source| &source.kind) {
                Some(SourceKind::Query(query)) => of_output(query, *place),
                _ => Vec::new(),
            }
        }
        _ => Vec::new(),
    }
}

fn shared(all: impl Iterator<Item = Vec<Arc<str>>>) -> Vec<Arc<str>> {
    let in_both = |a: Vec<_>, b: Vec<_>| a.into_iter().filter(|field| b.contains(field)).collect();
    all.reduce(in_both).unwrap_or_default()
}
