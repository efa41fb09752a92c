//! INSERT.

use std::sync::Arc;

use super::copied::CopiedFields;
use super::returning::{BoundReturning, Returning};
use super::upsert::BoundUpserts;
use crate::engine::bind::{Binder, Bound};
use crate::engine::compiled::{Compiled, Selection};
use crate::engine::extension::Relation;
use crate::engine::ir::{Query, Sql};
use crate::engine::run::Run;
use crate::engine::session::Task;
use crate::error::{Error, Result, error};
use crate::language::ast::{Insert, Name};
use crate::store::layout::Layout;
use crate::store::table::Table;
use crate::store::writes::RowWrite;
use crate::value::{Columns, Rows, Type};

pub struct Insertion {
    relation: Arc<Relation>,
    /// Its columns are named for where they go.
    source: Selection,
    copied: Option<CopiedFields>,
    /// Unless the relation has a writer. The SQL holds the parameters of any upserts.
    direct: Option<(RowWrite, Sql)>,
    returning: Option<Returning>,
    /// The table that the returned rows are appended to, and its columns for them.
    returning_into: Option<(Arc<Relation>, Vec<String>)>,
}

impl Insertion {
    pub fn compile(
        task: &Task<'_>,
        mut binder: Binder<'_>,
        insert: &Insert,
    ) -> Result<Compiled<Self>> {
        let name = &insert.target.name;
        let relation = task.relation(name)?;
        let (table, writer) =
            (&relation.table, relation.writer().map_err(|cause| cause.at(name.span))?);
        if writer.is_some() && (insert.conflict.is_some() || !insert.upserts.is_empty()) {
            return Err(error!(Invalid, "`{name}` has no conflicts to resolve").at(name.span));
        }
        let row = (insert.target.alias.as_ref().unwrap_or(name).text.as_str(), table);
        let inserted = writer.map_or(Arc::clone(table), |writer| writer.inserted(table));
        let (source, upserts, returning) = binder.with(insert.with.as_ref(), |binder| {
            let source = match &insert.rows {
                Some(query) => {
                    let bound = binder.query(query)?;
                    aimed(binder, bound, &inserted, &insert.columns)
                        .map_err(|cause| cause.at(query.span))?
                }
                None => Bound { query: Query::Values(vec![Vec::new()]), headings: Vec::new() },
            };
            let returned = writer.and_then(|writer| writer.returned());
            let returned = returned.as_ref().map_or(vec![row], |rows| {
                rows.iter().map(|(name, table)| (name.as_str(), table)).collect()
            });
            Ok((
                source,
                BoundUpserts::new(task, binder, row, &insert.upserts)?,
                BoundReturning::new(binder, &returned, &insert.returning)?,
            ))
        })?;
        let returning_into =
            insert.returning_into.as_ref().zip(returning.as_ref()).map(|(name, returning)| {
                let target = task.relation(name)?;
                let names = columns_for(&target.table, &returning.columns.names)
                    .map_err(|cause| cause.at(name.span))?;
                Ok::<_, Error>((target, names))
            });
        let returning_into = returning_into.transpose()?;
        let copied = CopiedFields::of(&source, &inserted);

        Compiled::new(task, binder.info, |planner| {
            let source = Selection::plan(planner, source)?;
            let direct = writer.is_none().then(|| {
                let (layout, upserts) =
                    (Layout::new(table, &source.columns.names)?, upserts.plan(planner)?);
                let write = RowWrite::insert(
                    layout,
                    insert.conflict,
                    (&upserts.text, upserts.parameters.len()),
                    returning.is_some(),
                )?;
                let sql = Sql { text: write.sql.clone(), ..upserts };
                Ok::<_, Error>((write, sql))
            });
            let direct = direct.transpose()?;
            planner.step("Write", |_| format!("insert into {}", table.name));
            let returning = returning.map(|returning| returning.plan(planner)).transpose()?;
            Ok(Self {
                relation: Arc::clone(&relation),
                source,
                copied,
                direct,
                returning,
                returning_into,
            })
        })
    }

    pub fn columns(&self) -> Option<&Arc<Columns>> {
        let shown = self.returning.as_ref().filter(|_| self.returning_into.is_none());
        shown.map(|returning| &returning.columns)
    }

    /// Gives the rows of RETURNING.
    fn store(&self, run: &mut Run<'_>) -> Result<Option<Rows>> {
        let (task, writer, returning) =
            (run.task, self.relation.writer()?, self.returning.as_ref());
        run.most_rows = writer.map_or(usize::MAX, |writer| writer.most_rows());
        if let (Some(writer), None) = (writer.and_then(|writer| writer.columnar()), &self.copied) {
            let rows = self.source.columnar_rows(run)?;
            run.most_rows = usize::MAX;
            let count = rows.length;
            let stored = writer.insert(&task.for_extension(), rows, returning.is_some())?;
            return returning.map(|it| it.rows_of_columns(run, &stored, count)).transpose();
        }
        let mut rows = self.source.rows(run)?;
        run.most_rows = usize::MAX;
        if let Some(copied) = &self.copied {
            rows.iter_mut().for_each(|row| copied.restore(row));
        }
        let stored = match &self.direct {
            Some((write, sql)) => run.store(|| {
                let rows = rows.into_rows().map(|row| (row, None));
                write.apply_with(
                    task.store,
                    task.interrupt,
                    &mut *run.prepare(sql)?,
                    rows,
                    |failure| run.explain_failure(failure),
                )
            }),
            None => task.insert(&self.relation, rows, returning.is_some()),
        }?;
        returning.map(|it| it.rows(run, &stored)).transpose()
    }

    pub fn run(&self, run: &mut Run<'_>) -> Result<Option<Rows>> {
        let task = run.task;
        match (self.store(run)?, &self.returning_into) {
            (Some(returned), Some((target, names))) => {
                let columns: Vec<_> = names
                    .iter()
                    .map(String::as_str)
                    .zip(returned.types().iter().copied())
                    .collect();
                task.insert(target, returned.renamed(&columns), false).map(|_| None)
            }
            (returned, _) => Ok(returned),
        }
    }
}

/// `bound` with each column named for the column of `table` that it goes to.
fn aimed(binder: &mut Binder<'_>, bound: Bound, table: &Table, listed: &[Name]) -> Result<Bound> {
    let takes_object =
        *table.columns[0].name == *Type::Object.name() && table.columns[0].ty != Type::Integer;
    let object = bound.sole_object().filter(|_| takes_object && listed.is_empty());
    let mut bound = match object {
        Some(place) => binder.keep_columns(bound, &[place]),
        None if takes_object && !listed.is_empty() => {
            let places = objects_for_rows(&bound);
            binder.keep_columns(bound, &places)
        }
        None => binder.without_hidden(bound),
    };
    let names: Vec<String> = match (listed, object) {
        ([], Some(_)) => vec![Type::Object.name().to_owned()],
        ([], None) => columns_for(
            table,
            &bound.headings.iter().map(|heading| heading.name.clone()).collect::<Vec<_>>(),
        )?,
        _ => listed.iter().map(Name::to_string).collect(),
    };
    if names.len() != bound.headings.len() {
        return Err(error!(
            Invalid,
            "{} value(s) for {} column(s)",
            bound.headings.len(),
            names.len()
        ));
    }
    for (place, (heading, name)) in bound.headings.iter_mut().zip(names).enumerate() {
        let span = listed.get(place).map(|name| name.span).unwrap_or_default();
        let wanted = table.type_of(table.target(&name).map_err(|cause| cause.at(span))?);
        if !wanted.admits(heading.ty) {
            let (wanted, found) = (wanted.described(), heading.ty.described());
            return Err(error!(Type, "`{name}` takes {wanted}, not {found}").at(span));
        }
        (heading.name, heading.hidden) = (name, false);
    }
    Ok(bound)
}

/// The places of the visible columns, with a row that is selected whole as just its object.
fn objects_for_rows(bound: &Bound) -> Vec<usize> {
    let places = bound.visible().enumerate().map(|(place, heading)| {
        bound
            .headings
            .iter()
            .position(|object| object.hidden && object.row == heading.row)
            .unwrap_or(place)
    });
    let mut places: Vec<usize> = places.collect();
    places.dedup();
    places
}

/// The columns that values called `given` go to when none are listed: all of them in order, or
/// else those of the same names, or else a collection's geometry and metadata.
fn columns_for(table: &Table, given: &[String]) -> Result<Vec<String>> {
    let writable = table
        .visible_columns()
        .into_iter()
        .map(|(name, _)| name)
        .filter(|name| table.target(name).is_ok());
    let writable: Vec<String> = writable.map(str::to_owned).collect();
    match given.len() {
        count if count == writable.len() => Ok(writable),
        _ if given.iter().all(|name| table.target(name).is_ok()) => Ok(given.to_vec()),
        count @ (1 | 2) if table.is_collection => Ok(writable[1..=count].to_vec()),
        count => Err(error!(
            Invalid,
            "{count} value(s) for the {} columns of `{}`",
            writable.len(),
            table.name
        )
        .with_hint(format!("list those that you mean, out of {}", writable.join(", ")))),
    }
}
