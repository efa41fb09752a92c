//! Bringing an index's rows, and then its tree, up to date.

use rusqlite::types::ValueRef;
use rusqlite::{Connection, params_from_iter};

use super::rows::{Index, Move};
use crate::error::Result;
use crate::interrupt;
use crate::store::collection::ID;
use crate::store::quote;
use crate::store::table::Table;

/// Changed rows are read this many to a statement, and their places in the index sent for at once.
const AT_ONCE: usize = 32;

/// The SQL that gives a row for each id that it is given, with NULLs if the table has none.
pub struct Rereading {
    one: String,
    many: String,
}

impl Rereading {
    pub fn of(table: &Table) -> Self {
        let columns = table.columns.iter().map(|column| format!("t.{}", quote(&column.name)));
        let (columns, from) = (Vec::from_iter(columns).join(", "), &table.from);
        let [one, many] = [1, AT_ONCE].map(|count| {
            let ids = vec!["(?)"; count].join(", ");
            format!("SELECT {columns} FROM (VALUES {ids}) v LEFT JOIN {from} t ON t.id = v.column1")
        });
        Self { one, many }
    }

    /// Makes `index` agree with the table about the rows with these `ids`, which differ.
    pub fn apply(&self, connection: &Connection, index: &mut Index, ids: &[i64]) -> Result<()> {
        let (many, rest) = ids.split_at(ids.len() - ids.len() % AT_ONCE);
        let mut moves = Vec::with_capacity(ids.len());
        for (sql, count, ids) in [(&self.many, AT_ONCE, many), (&self.one, 1, rest)] {
            for ids in ids.chunks(count) {
                interrupt::check()?;
                index.prefetch(ids);
                let mut statement = connection.prepare_cached(sql)?;
                let mut rows = statement.query(params_from_iter(ids))?;
                for id in ids {
                    let row = rows.next()?.filter(|row| row.get_ref(ID) != Ok(ValueRef::Null));
                    moves.extend(index.replace(*id, row)?);
                }
            }
        }
        // The tree misses the cache less if it is mended by itself, and a district at a time.
        moves.sort_by_cached_key(Move::slot);
        moves.into_iter().try_for_each(|moved| interrupt::check().map(|()| index.follow(moved)))
    }
}
