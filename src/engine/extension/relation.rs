//! A table as queries see it, and the ways in which an extension can stand behind one.

use std::fmt;
use std::sync::Arc;

use super::{Context, Importer};
use crate::error::{Error, Result, error};
use crate::geometry::Bounds;
use crate::store::TableSet;
use crate::store::table::Table;
use crate::value::{Array, ColumnarRows, Row, Rows, Value};

/// A table as queries see it: where its rows come from, and who writes them.
pub struct Relation {
    pub table: Arc<Table>,
    /// None if SQLite reads the rows itself.
    pub provider: Option<Box<dyn TableProvider>>,
    pub row_cache: Option<Box<dyn RowCache>>,
    writes: Writes,
    /// What `IMPORT … INTO` it does, if that is not to read rows.
    pub importer: Option<Importer>,
    /// The stored tables that it reads, if they are made on first use.
    pub table_set: Option<&'static TableSet>,
    /// Whether voxyard keeps it, so that users cannot alter or drop it.
    pub built_in: bool,
}

enum Writes {
    Direct,
    By(Box<dyn TableWriter>),
    /// With advice on what to do instead.
    Refused(String),
}

impl Relation {
    pub fn of_user(table: Table) -> Self {
        Self {
            table: Arc::new(table),
            provider: None,
            row_cache: None,
            writes: Writes::Direct,
            importer: None,
            table_set: None,
            built_in: false,
        }
    }

    pub fn read_only(table: Table, advice: &str) -> Self {
        Self { writes: Writes::Refused(advice.to_owned()), built_in: true, ..Self::of_user(table) }
    }

    pub fn written_by(table: Table, writer: impl TableWriter + 'static) -> Self {
        Self { writes: Writes::By(Box::new(writer)), built_in: true, ..Self::of_user(table) }
    }

    pub fn provided_by(self, provider: impl TableProvider + 'static) -> Self {
        Self { provider: Some(Box::new(provider)), ..self }
    }

    pub fn cached_by(self, row_cache: impl RowCache + 'static) -> Self {
        Self { row_cache: Some(Box::new(row_cache)), ..self }
    }

    pub fn imported_by(self, importer: Importer) -> Self {
        Self { importer: Some(importer), ..self }
    }

    /// Its writer, or none if rows go straight to SQLite.
    pub fn writer(&self) -> Result<Option<&dyn TableWriter>> {
        match &self.writes {
            Writes::Direct => Ok(None),
            Writes::By(writer) => Ok(Some(&**writer)),
            Writes::Refused(advice) => {
                Err(error!(Invalid, "`{}` cannot be written", self.table.name).with_hint(advice))
            }
        }
    }
}

impl fmt::Debug for Relation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.table.name)
    }
}

impl PartialEq for Relation {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// The source of a table whose rows are made in Rust.
pub trait TableProvider: Send + Sync {
    /// The columns by whose value it can find rows without a scan.
    fn lookup_columns(&self) -> &[usize] {
        &[]
    }

    /// The columns that hold x, y and z, if it can search by place.
    fn axes(&self) -> Option<[usize; 3]> {
        None
    }

    /// It may give more rows than are wanted, since the conditions still run.
    fn open(&self, context: &Context<'_>, pushdown: &Pushdown) -> Result<Box<dyn RowStream>>;
}

/// What a query's conditions say of the rows that it needs from a [`TableProvider`].
pub struct Pushdown {
    /// For each lookup column, the value that it must have.
    pub lookups: Vec<Option<Value>>,
    pub region: Bounds,
}

pub trait RowStream: Send {
    fn next(&mut self, context: &Context<'_>) -> Result<Option<Vec<Row>>>;
}

impl RowStream for Option<Vec<Row>> {
    fn next(&mut self, _: &Context<'_>) -> Result<Option<Vec<Row>>> {
        Ok(self.take())
    }
}

/// For a table each of whose keys is also that of one row of another table, its source: those keys
/// and rows, kept in memory. A SAMPLE draws among the keys, and fetches only the rows drawn.
pub trait RowCache: Send + Sync {
    fn source(&self) -> &str;

    /// Every key, in order.
    fn keys(&self, context: &Context<'_>) -> Result<Vec<i64>>;

    /// Hands `take` the place of each of `keys`, and its row of the source.
    fn rows(
        &self,
        context: &Context<'_>,
        keys: &[i64],
        take: &mut dyn FnMut(usize, &[Value]),
    ) -> Result<()>;
}

/// Writes to a table that is more than its rows. Each method is handed all of a statement's rows at
/// once, and if `returning` is set it gives them back as they are stored.
pub trait TableWriter: Send + Sync {
    /// The columns that an INSERT may name.
    fn inserted(&self, table: &Arc<Table>) -> Arc<Table> {
        Arc::clone(table)
    }

    /// The named rows that an INSERT gives back side by side, if they are not rows of the table.
    fn returned(&self) -> Option<Vec<(String, Arc<Table>)>> {
        None
    }

    /// The most rows that one INSERT may bring.
    fn most_rows(&self) -> usize {
        usize::MAX
    }

    fn insert(
        &self,
        _: &Context<'_>,
        table: &Arc<Table>,
        _rows: Rows,
        _returning: bool,
    ) -> Result<Vec<Row>> {
        Err(unsupported("INSERT", table))
    }

    /// Itself, if it would rather have the rows of an INSERT column by column.
    fn columnar(&self) -> Option<&dyn ColumnarWriter> {
        None
    }

    /// `old` holds whole stored rows, and `new` the columns assigned in each.
    fn update(
        &self,
        _: &Context<'_>,
        table: &Arc<Table>,
        _old: Vec<Row>,
        _new: Rows,
        _returning: bool,
    ) -> Result<Vec<Row>> {
        Err(unsupported("UPDATE", table))
    }

    fn delete(&self, context: &Context<'_>, table: &Arc<Table>, old: Vec<Row>) -> Result<()>;
}

pub trait ColumnarWriter {
    /// If it is `returning`, gives the columns of [`TableWriter::returned`] for each of `rows`.
    fn insert(&self, _: &Context<'_>, rows: ColumnarRows, returning: bool) -> Result<Vec<Array>>;
}

fn unsupported(statement: &str, table: &Table) -> Error {
    error!(Invalid, "`{}` takes no {statement}", table.name)
}
