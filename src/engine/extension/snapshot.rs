//! Rows from outside the database, held in memory for one statement.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Context, Pushdown, Relation, RowStream, TableProvider};
use crate::error::Result;
use crate::store::table::{Column, Table};
use crate::value::{MemoryBudget, Row, Type, Value};

/// The rows that are handed over at a time.
const PAGE: usize = 1024;

#[derive(Default)]
pub struct Snapshot {
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
}

impl Snapshot {
    /// The rows of several files, with their columns matched by name. Two hidden columns, `filename`
    /// and `rowid`, say where each row came from, unless the files have columns of those names.
    pub fn of_files(
        paths: &[PathBuf],
        read: &mut dyn FnMut(&Path) -> Result<Self>,
    ) -> Result<Self> {
        let (mut all, mut origins) = (Self::default(), Vec::new());
        let mut budget = MemoryBudget::default();
        for path in paths {
            all.append(read(path)?, &mut budget)?;
            origins.resize(all.rows.len(), Value::from(&*path.to_string_lossy()));
        }
        let width = all.columns.len();
        for ((row, origin), number) in all.rows.iter_mut().zip(origins).zip(1..) {
            row.resize(width, Value::Null);
            row.extend([origin, Value::Integer(number)]);
        }
        all.columns.push(Column::new("filename", Type::Text).hidden());
        all.columns.push(Column::new("rowid", Type::Integer).hidden());
        Ok(all)
    }

    fn append(&mut self, part: Self, budget: &mut MemoryBudget) -> Result<()> {
        let mut places = Vec::new();
        for column in part.columns {
            let is_namesake = |&place: &usize| {
                self.columns[place].name.eq_ignore_ascii_case(&column.name)
                    && !places.contains(&place)
            };
            let place = (0..self.columns.len()).find(is_namesake).unwrap_or(self.columns.len());
            match self.columns.get_mut(place) {
                Some(known) => known.ty = known.ty.common(column.ty),
                None => self.columns.push(column),
            }
            places.push(place);
        }
        for values in part.rows {
            let mut row = Vec::with_capacity(self.columns.len() + 2);
            row.resize(self.columns.len(), Value::Null);
            places.iter().zip(values).for_each(|(place, value)| row[*place] = value);
            budget.take(&row)?;
            self.rows.push(row);
        }
        Ok(())
    }

    /// The result of [`Self::of_files`] as a table.
    pub fn into_relation(self, name: &str) -> Relation {
        let Self { columns, rows } = self;
        let table = Table { key: Some(columns.len() - 1), columns, ..Table::new(name, &[]) };
        Relation::read_only(table, "it lies outside the database")
            .provided_by(Pages { rows: rows.into(), next: 0 })
    }
}

#[derive(Clone)]
struct Pages {
    rows: Arc<[Row]>,
    next: usize,
}

impl TableProvider for Pages {
    fn open(&self, _: &Context<'_>, _: &Pushdown) -> Result<Box<dyn RowStream>> {
        Ok(Box::new(self.clone()))
    }
}

impl RowStream for Pages {
    fn next(&mut self, _: &Context<'_>) -> Result<Option<Vec<Row>>> {
        self.next += 1;
        Ok(self.rows.chunks(PAGE).nth(self.next - 1).map(<[Row]>::to_vec))
    }
}
