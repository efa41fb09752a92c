//! Whole rows as result columns: `*`, `row.*`, and what EXCLUDE leaves of them.

use super::query::Heading;
use super::scope::{NamedColumn, NamedRow, Scope};
use crate::engine::ir::Expr;
use crate::error::{Error, Result, Span, error};
use crate::language::ast::{Name, Path};
use crate::value::Type;

impl Scope {
    /// The columns of the row `name`, or else of every source.
    pub fn star(
        &self,
        name: Option<&Name>,
        excluded: &[Path],
        span: Span,
    ) -> Result<Vec<(Expr, Heading)>> {
        let mut rows = match name {
            Some(name) => vec![self.known_row(name)?.clone()],
            None if self.rows.is_empty() => {
                return Err(error!(Invalid, "`*` needs a FROM clause").at(span));
            }
            None => self.joined_rows(),
        };
        excluded.iter().try_for_each(|column| exclude(&mut rows, column))?;
        if rows.iter().all(|row| row.visible().next().is_none()) && !excluded.is_empty() {
            return Err(error!(Invalid, "EXCLUDE leaves no column").at(span));
        }
        Ok(rows.iter().flat_map(|row| expand(row, &row.name, span)).collect())
    }

    fn known_row(&self, name: &Name) -> Result<&NamedRow> {
        let known = self.rows.iter().map(|row| &row.name);
        self.row(name).ok_or_else(|| Error::unknown("name", &name.text, known).at(name.span))
    }

    /// The sources' rows, with each column that USING has merged given once.
    fn joined_rows(&self) -> Vec<NamedRow> {
        let either_side = NamedRow::new("", self.either_side.clone(), Vec::new());
        let mut rows: Vec<_> = [either_side].into_iter().chain(self.sources().cloned()).collect();
        rows.iter_mut().for_each(|row| row.columns.retain(|column| !column.merged));
        rows
    }
}

/// Takes the column at `path` out of every one of `rows` that has it.
fn exclude(rows: &mut [NamedRow], path: &Path) -> Result<()> {
    let (name, owner) = path.split_last().expect("a path has a name");
    let mut is_found = false;
    for row in rows.iter_mut().filter(|row| owner.iter().all(|owner| owner.is(&row.name))) {
        let Some(named) = row.find(&name.text).cloned() else { continue };
        // `position` is a hidden name of `geometry`.
        let is_named = |column: &NamedColumn| !column.hidden && column.expr == named.expr;
        is_found |= row.columns.extract_if(.., |column| is_named(column)).count() > 0;
    }
    let known = rows.iter().flat_map(NamedRow::visible).map(|column| &column.name);
    match is_found {
        true => Ok(()),
        false => Err(Error::unknown("column", &name.text, known).at(path[0].span.to(name.span))),
    }
}

/// A row as result columns, with its object going along unseen.
pub fn expand(row: &NamedRow, name: &str, span: Span) -> Vec<(Expr, Heading)> {
    let result = |column: &NamedColumn| {
        let called = if column.hidden { Type::Object.name() } else { &column.name };
        let heading = Heading::of(called, &column.expr);
        let heading = Heading { hidden: column.hidden, row: Some(name.to_owned()), ..heading };
        (column.expr.clone().at(span), heading)
    };
    let is_selected = |column: &&NamedColumn| !column.hidden || column.expr.ty == Type::Object;
    row.columns.iter().filter(is_selected).map(result).collect()
}
