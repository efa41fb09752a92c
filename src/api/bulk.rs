//! Writing many rows without a statement.

use std::cell::Cell;
use std::sync::Arc;

use serde::Serialize;

use super::Database;
use crate::engine::extension::Relation;
use crate::engine::session::Task;
use crate::error::{Error, ErrorKind, Result, Span, error};
use crate::geometry::Point;
use crate::language::ast::Name;
use crate::store::layout::Target;
use crate::store::table::Table;
use crate::store::{Access, writes};
use crate::value::serde::to_context;
use crate::value::{Column, Numbers, Record, Rows, Type, Value};

/// Structs converted and written at a time.
const BATCH: usize = 4096;

type Columns = Vec<(Arc<str>, Column)>;

impl Database {
    /// Inserts a row for each struct or map, all in one transaction.
    ///
    /// A field goes to the column of its name. In a collection, `position`, `geometry` or `x`, `y`
    /// and `z` give the geometry, and fields that are no column become free-form metadata.
    pub fn insert<T: Serialize>(
        &self,
        table: &str,
        rows: impl IntoIterator<Item = T>,
    ) -> Result<()> {
        self.with_task(Access::Write, |task| {
            let (relation, mut batch, mut done) = (relation(task, table)?, Vec::new(), 0);
            let insert = |batch: &[Record], done| {
                Insertion { columns: transposed(batch), rows: batch.len(), done }
                    .run(task, &relation)
            };
            for row in rows {
                let fields = to_context(&row).map_err(|cause| in_row(done + batch.len(), cause))?;
                if batch.len() == BATCH || batch.first().is_some_and(|it| !are_alike(it, &fields)) {
                    insert(&batch, done)?;
                    done += batch.drain(..).len();
                }
                batch.push(fields);
            }
            insert(&batch, done)
        })
    }

    /// Inserts a row for each place in these columns, all in one transaction. The columns must be
    /// equally long, and are named as the fields of [`Database::insert`] are. For a geometry or a
    /// point, vectors and lists of two or three numbers count as points.
    ///
    /// ```
    /// use voxyard::{Column, Matrix};
    ///
    /// # let database = voxyard::Database::in_memory()?;
    /// database.execute("CREATE COLLECTION cover (height REAL)")?;
    /// let positions = Column::from(Matrix::new(2, vec![1.0, 0.0, 3.0, 4.0])?);
    /// database.insert_columns("cover", [("position", positions), ("height", vec![0.5, 2.0].into())])?;
    /// # Ok::<(), voxyard::Error>(())
    /// ```
    pub fn insert_columns<S: AsRef<str>>(
        &self,
        table: &str,
        columns: impl IntoIterator<Item = (S, Column)>,
    ) -> Result<()> {
        let columns: Columns =
            columns.into_iter().map(|(name, column)| (name.as_ref().into(), column)).collect();
        let rows = common_length(columns.iter().map(|(name, column)| (&**name, column)))?;
        self.with_task(Access::Write, |task| {
            Insertion { columns, rows, done: 0 }.run(task, &*relation(task, table)?)
        })
    }

    /// Moves the rows of a collection that have these ids, all in one transaction. An id that is
    /// no row's is passed over, as it is by an UPDATE.
    pub fn move_to<P: Into<Point>>(
        &self,
        collection: &str,
        moves: impl IntoIterator<Item = (i64, P)>,
    ) -> Result<()> {
        let (ids, points) = moves.into_iter().map(|(id, to)| (id, to.into())).unzip();
        self.move_columns(collection, &Column::Integers(ids), &Column::Points(points))
    }

    /// As [`Database::move_to`], with a column of ids and one of any geometries. Vectors and lists
    /// of two or three numbers count as points.
    pub fn move_columns(&self, collection: &str, ids: &Column, geometries: &Column) -> Result<()> {
        let rows = common_length([("id", ids), ("geometry", geometries)].into_iter())?;
        let id = |(row, id): (usize, Value)| id.get::<i64>().map_err(|cause| in_row(row, cause));
        let ids: Vec<i64> = ids.iter().enumerate().map(id).collect::<Result<_>>()?;
        self.with_task(Access::Write, |task| {
            let relation = relation(task, collection)?;
            if !relation.table.is_collection || relation.built_in {
                return Err(error!(
                    Invalid,
                    "`{collection}` is not a collection whose rows can move"
                ));
            }
            each_row(rows, 0, |rows| {
                let moves = rows.map(|row| (ids[row], as_geometry(geometries, row)));
                writes::move_each(task.store, task.interrupt, &relation.table, moves)
            })
        })
    }
}

fn relation(task: &Task<'_>, name: &str) -> Result<Arc<Relation>> {
    task.relation(&Name::new(name, Span::default()))
}

fn are_alike(a: &Record, b: &Record) -> bool {
    a.iter().map(|(name, _)| name).eq(b.iter().map(|(name, _)| name))
}

/// The columns of records that [are alike](are_alike).
fn transposed(records: &[Record]) -> Columns {
    let names = records.first().map_or(&[][..], Record::entries).iter().map(|(name, _)| name);
    let values = |place: usize| records.iter().map(move |record| record.entries()[place].1.clone());
    let column = |(place, name)| (Arc::clone(name), Column::Values(values(place).collect()));
    names.enumerate().map(column).collect()
}

fn common_length<'a>(mut columns: impl Iterator<Item = (&'a str, &'a Column)>) -> Result<usize> {
    let Some((first, rows)) = columns.next().map(|(name, column)| (name, column.len())) else {
        return Err(error!(Invalid, "there are no columns to take rows from"));
    };
    match columns.find(|(_, column)| column.len() != rows) {
        None => Ok(rows),
        Some((name, other)) => {
            Err(error!(Invalid, "`{first}` has {rows} rows, but `{name}` has {}", other.len()))
        }
    }
}

/// Blames the row at `place`, counted from 0.
fn in_row(place: usize, cause: Error) -> Error {
    cause.context(format_args!("row {}", place + 1))
}

/// Lets `write` take the places below `rows`, and blames a fault on the last one that it took.
/// `done` rows came before the first.
fn each_row(
    rows: usize,
    done: usize,
    write: impl FnOnce(&mut dyn Iterator<Item = usize>) -> Result<()>,
) -> Result<()> {
    let last = Cell::new(None);
    let outcome = write(&mut (0..rows).inspect(|row| last.set(Some(*row))));
    outcome.map_err(|cause| match last.get() {
        Some(row) if cause.kind() != ErrorKind::Interrupted => in_row(done + row, cause),
        _ => cause,
    })
}

fn as_geometry(column: &Column, row: usize) -> Value {
    let point = |numbers: &[f64]| match *numbers {
        [x, y] => Some(Point::new(x, y, 0.0)),
        [x, y, z] => Some(Point::new(x, y, z)),
        _ => None,
    };
    let point = match column {
        Column::Vectors(all) => point(&all.as_slice()[row * all.width()..][..all.width()]),
        Column::Values(all) if matches!(all[row], Value::Vector(_) | Value::List(_)) => {
            all[row].get().ok().and_then(|Numbers(numbers)| point(&numbers))
        }
        _ => None,
    };
    point.map_or_else(|| column.value(row), Value::Point)
}

/// New rows, after `done` others of the same call.
struct Insertion {
    columns: Columns,
    rows: usize,
    done: usize,
}

impl Insertion {
    fn run(mut self, task: &Task<'_>, relation: &Relation) -> Result<()> {
        let table = &relation.table;
        if self.rows == 0 {
            return Ok(());
        }
        if table.is_collection {
            self.gather_metadata(table)?;
        }
        let is_geometry = |name: &str| {
            table.find_target(name).is_some_and(|target| table.type_of(target).is_geometry())
        };
        let reader = |name| if is_geometry(name) { as_geometry } else { Column::value };
        let readers: Vec<_> = self.columns.iter().map(|(name, it)| (reader(name), it)).collect();
        let row = |row| readers.iter().map(move |(read, column)| read(column, row));
        if relation.writer()?.is_some() {
            let names: Vec<_> = self.columns.iter().map(|(name, _)| (&**name, Type::Any)).collect();
            let rows = (0..self.rows).map(|place| row(place).collect()).collect();
            return task.insert(relation, Rows::new(&names, rows), false).map(drop);
        }
        let names: Vec<_> = self.columns.iter().map(|(name, _)| name.to_string()).collect();
        each_row(self.rows, self.done, |rows| {
            writes::insert_each(task.store, task.interrupt, table, &names, rows.map(row))
        })
    }

    /// Puts the columns that a collection lacks under `metadata`.
    fn gather_metadata(&mut self, table: &Table) -> Result<()> {
        let is_metadata = |name: &str| table.find_target(name) == Some(Target::Metadata);
        let is_free = |(name, _): &mut (Arc<str>, Column)| {
            table.find_target(name).is_none() || is_metadata(name)
        };
        let free: Columns = self.columns.extract_if(.., is_free).collect();
        if free.is_empty() {
            return Ok(());
        }
        let metadata = |row| {
            let mut entries = Vec::new();
            for (name, column) in &free {
                match column.value(row) {
                    whole if is_metadata(name) => {
                        let whole: Option<Record> =
                            whole.get().map_err(|cause| in_row(self.done + row, cause))?;
                        entries.extend(whole.iter().flat_map(Record::entries).cloned());
                    }
                    value => entries.push((Arc::clone(name), value)),
                }
            }
            Ok(Record::from_iter(entries).into())
        };
        let metadata = (0..self.rows).map(metadata).collect::<Result<_>>()?;
        self.columns.push(("metadata".into(), Column::Values(metadata)));
        Ok(())
    }
}
