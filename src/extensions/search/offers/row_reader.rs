//! From the values of an offer to the rows that its table would store for them.

use rusqlite::{Connection, params_from_iter};

use super::member_table::MemberTable;
use crate::engine::extension::Context;
use crate::error::{Result, error};
use crate::store::codec::{decode, encode};
use crate::store::collection::FREE_KEYS;
use crate::store::layout::Layout;
use crate::store::table::{Column, Table};
use crate::store::{Store, quote};
use crate::value::{Array, Record, Row, Type, Value};

pub struct RowReader<'a> {
    source: &'a MemberTable,
    names: Vec<String>,
    layout: Layout,
    /// The DEFAULT of each column that the offer leaves out.
    defaults: Vec<(usize, Value)>,
    rehearsal: Option<Rehearsal>,
}

impl<'a> RowReader<'a> {
    /// For an offer of the columns `names`.
    pub fn new(context: &Context<'_>, source: &'a MemberTable, names: Vec<String>) -> Result<Self> {
        let layout = Layout::new(&source.table, &names)?;
        let mut defaults = Vec::new();
        for (place, column) in source.table.columns.iter().enumerate() {
            let is_given = layout.written.contains(&place) && !layout.defaulted.contains(&place);
            if let Some(default) = column.default.as_ref().filter(|_| !is_given) {
                let mut select =
                    context.store.connection.prepare_cached(&format!("SELECT {default}"))?;
                let mut values =
                    select.query_and_then([], |row| decode(row.get_ref(0)?, column.ty, None))?;
                let value = values.next().transpose()?.unwrap_or_default();
                defaults.push((place, value.coerce(column.ty)?));
            }
        }
        let is_generated = source.table.columns.iter().any(|column| column.generated);
        let rehearsal = is_generated.then(|| Rehearsal::new(context.store, &source.table));
        Ok(Self { source, names, layout, defaults, rehearsal: rehearsal.transpose()? })
    }

    /// The table's columns for so many new rows, if the offered ones are stored just as they are.
    pub fn columns(&self, offered: &[&Array], count: usize) -> Option<Vec<Array>> {
        let table = &self.source.table;
        if table.is_collection
            || self.rehearsal.is_some()
            || self.layout.written.contains(&self.source.key)
        {
            return None;
        }
        let mut columns = vec![Array::NULL; table.columns.len()];
        for (place, default) in &self.defaults {
            columns[*place] = Array::Constant(default.clone());
        }
        for (name, &array) in self.names.iter().zip(offered) {
            let place = table.find(name)?;
            let fits = |ty| ty == Type::Null || [ty, Type::Any].contains(&table.columns[place].ty);
            let is_fit = match array {
                Array::Vectors(_) => fits(Type::Vector),
                _ => (0..count).all(|row| fits(array.lend(row).ty())),
            };
            columns[place] = is_fit.then(|| array.clone())?;
        }
        Some(columns)
    }

    /// The row, and its id if it is one that the table has.
    pub fn row(
        &self,
        context: &Context<'_>,
        values: impl Iterator<Item = Value>,
    ) -> Result<(Option<i64>, Row)> {
        let (source, mut omitted) = (self.source, Vec::new());
        let mut row = self.layout.spread_new(values, &mut omitted)?;
        let id = row[source.key].as_integer();
        if let Some(stored) = id.map_or(Ok(None), |id| source.find(context.store, id))? {
            self.read_free_keys(&mut row)?;
            if self.layout.written.iter().any(|&place| row[place] != stored[place]) {
                let (table, id) = (&source.table.name, &row[source.key]);
                return Err(error!(Constraint, "`{table}` already has another row {id}"));
            }
            return Ok((id, stored));
        }
        for (place, default) in &self.defaults {
            if omitted.contains(place) || !self.layout.written.contains(place) {
                row[*place] = default.clone();
            }
        }
        if let Some(rehearsal) = &self.rehearsal {
            rehearsal.generate(&source.table, &mut row)?;
        }
        self.read_free_keys(&mut row).map(|()| (None, row))
    }

    fn read_free_keys(&self, row: &mut Row) -> Result<()> {
        if let (true, Some(Value::Text(json))) =
            (self.source.table.is_collection, row.get(FREE_KEYS))
        {
            row[FREE_KEYS] = Record::from_json(json)?.into();
        }
        Ok(())
    }
}

/// An empty copy of a table, in which SQLite works out the generated columns of a row. Constraints
/// are left for the real table, since only winners need to meet them.
struct Rehearsal {
    connection: Connection,
    insert: String,
    clear: String,
}

impl Rehearsal {
    fn new(store: &Store, table: &Table) -> Result<Self> {
        let sql = "SELECT sql FROM sqlite_schema WHERE type = 'table' AND name = ?1";
        let connection = Connection::open_in_memory()?;
        connection
            .execute_batch("PRAGMA foreign_keys = OFF; PRAGMA ignore_check_constraints = ON")?;
        connection.execute(&store.texts(sql, [&table.name])?.concat(), [])?;
        connection.execute_batch("BEGIN")?;
        let written = || table.columns.iter().filter(|column| !column.generated);
        let listed =
            |item: fn(&Column) -> String| written().map(item).collect::<Vec<_>>().join(", ");
        let (name, names, values) =
            (quote(&table.name), listed(|it| quote(&it.name)), listed(|_| "?".into()));
        let insert = format!(
            "INSERT OR IGNORE INTO {name} ({names}) VALUES ({values}) RETURNING {}",
            table.column_list()
        );
        Ok(Self { connection, insert, clear: format!("DELETE FROM {name}") })
    }

    fn generate(&self, table: &Table, row: &mut Row) -> Result<()> {
        let written = row.iter().zip(&table.columns).filter(|(_, column)| !column.generated);
        let values: Vec<_> =
            written.map(|(value, _)| encode(value.clone(), None)).collect::<Result<_>>()?;
        let mut insert = self.connection.prepare_cached(&self.insert)?;
        if let Some(stored) = insert.query(params_from_iter(values))?.next()? {
            for (place, value) in table.decode_row(stored)?.into_iter().enumerate() {
                if table.columns[place].generated {
                    row[place] = value;
                }
            }
        }
        self.connection.prepare_cached(&self.clear)?.execute([])?;
        Ok(())
    }
}
