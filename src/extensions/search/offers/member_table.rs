//! The table whose rows an archive keeps: finding a member's row, and deleting a loser's.

use std::sync::{Arc, OnceLock};

use rusqlite::ErrorCode;

use super::objects::{ObjectMembers, ObjectTable};
use crate::engine::extension::Context;
use crate::error::{Result, error};
use crate::store::table::{Column, Table};
use crate::store::{Store, quote};
use crate::value::{ObjectRef, Row, Type, Value};

#[derive(Clone)]
pub struct MemberTable {
    /// As SQLite holds it.
    pub table: Arc<Table>,
    /// As an archive's clauses see it. For objects, a last column holds the object itself.
    pub seen: Arc<Table>,
    pub key: usize,
    pub objects: Option<ObjectMembers>,
    /// The SQL that finds a row by its key.
    lookup: Arc<str>,
    /// For each foreign key to the table, the SQL that finds what refers to a row by it.
    referrers: OnceLock<Vec<String>>,
}

impl MemberTable {
    pub fn named(context: &Context<'_>, name: &str) -> Result<Self> {
        Self::in_store(context, context.store, name)
    }

    pub fn in_store(context: &Context<'_>, store: &Store, name: &str) -> Result<Self> {
        let unfit = || {
            error!(Invalid, "an archive cannot keep rows of `{name}`")
                .with_hint("it takes ships, a collection, or a table with an INTEGER PRIMARY KEY")
        };
        let mut table = store.table(name)?.ok_or_else(unfit)?;
        let key = table.key.filter(|&key| !table.columns[key].hidden).ok_or_else(unfit)?;
        let mut seen = table.clone();
        // A user's own table may go by the same name.
        let is_owned = store.owned_name(name)?.is_some();
        let objects = context
            .resource::<ObjectMembers>()?
            .filter(|objects| is_owned && objects.name() == table.name);
        if objects.is_some() {
            table = table.without_fields();
            seen = Table { object: Some(table.columns.len()), ..table.clone() };
            seen.columns.push(Column::new(Type::Object.name(), Type::Object).hidden());
        }
        let (columns, id) = (table.column_list(), quote(&table.columns[key].name));
        let lookup = format!("SELECT {columns} FROM {} WHERE {id} = ?1", table.from).into();
        Ok(Self {
            table: table.into(),
            seen: seen.into(),
            key,
            objects,
            lookup,
            referrers: OnceLock::new(),
        })
    }

    pub fn key_name(&self) -> &str {
        &self.table.columns[self.key].name
    }

    /// Refuses a table that belongs to an extension which is not installed.
    pub fn ensure_writable(&self, context: &Context<'_>) -> Result<()> {
        context
            .engine
            .find_relation(&self.table.name)?
            .map_or(Ok(()), |table| table.writer().map(drop))
    }

    /// The columns that an offer may name: the table's, `member` and `parents`.
    pub fn offerable(&self) -> Table {
        let mut table =
            self.objects.map_or_else(|| Table::clone(&self.table), ObjectTable::offered_columns);
        for (name, ty) in [("member", Type::Integer), ("parents", Type::List)] {
            if table.find(name).is_none() {
                table.columns.push(Column::new(name, ty).hidden());
            }
        }
        table
    }

    /// The stored row `id`, as [`Self::seen`].
    pub fn find(&self, store: &Store, id: i64) -> Result<Option<Row>> {
        let mut select = store.connection.prepare_cached(&self.lookup)?;
        let mut found = select.query([id])?;
        let Some(found) = found.next()? else { return Ok(None) };
        let mut row = self.table.decode_row(found)?;
        row.extend(self.objects.is_some().then(|| Value::Ship(ObjectRef::stored(id))));
        Ok(Some(row))
    }

    pub fn row(&self, store: &Store, id: i64) -> Result<Row> {
        self.find(store, id)?
            .ok_or_else(|| error!(Invalid, "`{}` has no row {id}", self.table.name))
    }

    /// Deletes these rows, but for any that a foreign key still holds, whatever its ON DELETE says.
    pub fn delete(&self, context: &Context<'_>, ids: &[i64]) -> Result<()> {
        if ids.is_empty() {
            return Ok(());
        }
        let (connection, referrers) = (&context.store.connection, self.referrers(context.store)?);
        let sql = format!("DELETE FROM {} WHERE {} = ?1", self.table.from, quote(self.key_name()));
        let mut delete = connection.prepare_cached(&sql)?;
        'rows: for id in ids {
            context.interrupt.check()?;
            for sql in referrers {
                if connection.prepare_cached(sql)?.exists([id])? {
                    continue 'rows;
                }
            }
            match delete.execute([id]) {
                Err(held) if held.sqlite_error_code() == Some(ErrorCode::ConstraintViolation) => {}
                outcome => _ = outcome?,
            }
        }
        context.store.note_write(&self.table)
    }

    fn referrers(&self, store: &Store) -> Result<&[String]> {
        if let Some(known) = self.referrers.get() {
            return Ok(known);
        }
        let sql = r#"SELECT t.name, k.id, k."from", coalesce(k."to", ?2)
                     FROM sqlite_schema t, pragma_foreign_key_list(t.name) k
                     WHERE t.type = 'table' AND k."table" = ?1 COLLATE NOCASE ORDER BY 1, 2"#;
        let mut select = store.connection.prepare_cached(sql)?;
        let links = select.query_map([&*self.table.name, self.key_name()], |row| row.try_into())?;
        let links: Vec<(String, i64, String, String)> = links.collect::<Result<_, _>>()?;
        let (parent, id) = (&self.table.from, quote(self.key_name()));
        let found = links.chunk_by(|a, b| (&a.0, a.1) == (&b.0, b.1)).map(|key| {
            let equal = |(.., from, to): &(_, _, String, String)| {
                format!(" AND p.{} = c.{}", quote(to), quote(from))
            };
            let (child, equal) = (quote(&key[0].0), key.iter().map(equal).collect::<String>());
            // A row does not hold itself.
            let other = if key[0].0 == self.table.name {
                format!(" AND c.{id} <> ?1")
            } else {
                String::new()
            };
            format!("SELECT 1 FROM {parent} p CROSS JOIN {child} c WHERE p.{id} = ?1{equal}{other}")
        });
        Ok(self.referrers.get_or_init(|| found.collect()))
    }
}
