//! The ties between archives and the tables whose rows they keep.

use std::collections::BTreeSet;

use rusqlite::{Connection, params};

use super::ArchiveHeader;
use crate::error::Result;
use crate::interrupt;
use crate::store::{SchemaItem, Store, quote, quote_text};

/// The members, of any archive or checkpoint of the table `source`, that name `row`.
fn holders(source: &str, row: &str) -> String {
    format!(
        "FROM voxyard_members WHERE member = {row}
         AND (SELECT source FROM voxyard_archives WHERE id = archive) = {source}"
    )
}

/// These make a deleted row leave its archives, an edited one restamp them, and a member's id stay
/// as it is. The ids are in the column `key`.
fn triggers(source: &str, key: &str) -> [SchemaItem; 3] {
    let key = quote(key);
    let holders = holders(&quote_text(source), &format!("old.{key}"));
    let trigger = |job: &str, event: &str, condition: &str, body: &str| {
        let action = format!("WHEN {condition}EXISTS (SELECT 1 {holders}) BEGIN {body} END");
        SchemaItem::trigger(format!("voxyard_{job}_{source}"), event, source, &action)
    };
    let restamp = format!(
        "UPDATE voxyard_archives SET stamp = random() WHERE id IN (SELECT archive {holders});"
    );
    let (is_moved, refuse) = (
        format!("new.{key} <> old.{key} AND "),
        "SELECT raise(ABORT, 'a member of an archive cannot change its id');",
    );
    [
        trigger("release", "AFTER DELETE", "", &format!("{restamp} DELETE {holders};")),
        trigger("hold", &format!("BEFORE UPDATE OF {key}"), &is_moved, refuse),
        trigger("restamp", "AFTER UPDATE", "", &restamp),
    ]
}

/// Puts the [`triggers`] on `source`.
pub fn watch(connection: &Connection, source: &str, key: &str) -> Result<()> {
    triggers(source, key).iter().try_for_each(|trigger| trigger.install(connection).map(drop))
}

/// Undoes [`watch`], unless some archive of `source` is left.
pub fn unwatch(connection: &Connection, source: &str) -> Result<()> {
    if connection.prepare("SELECT 1 FROM voxyard_archives WHERE source = ?1")?.exists([source])? {
        return Ok(());
    }
    // Their names do not depend on the key.
    triggers(source, "").iter().try_for_each(|trigger| trigger.remove(connection))
}

/// The triggers of every table that archives keep rows of, and that still has its key.
pub fn needed_triggers(store: &Store) -> Result<Vec<SchemaItem>> {
    let sources: BTreeSet<_> =
        ArchiveHeader::all(store)?.into_iter().map(|header| header.source).collect();
    let tables = sources.iter().filter_map(|source| store.table(source).ok()?);
    let needed = tables.filter_map(|table| {
        let key = Some(&table.columns[table.key?]).filter(|key| !key.hidden)?;
        Some(triggers(&table.name, &key.name))
    });
    Ok(needed.flatten().collect())
}

impl ArchiveHeader {
    /// Whether another archive, or a checkpoint, may hold rows of its source.
    pub(super) fn shares_source(&self, connection: &Connection) -> Result<bool> {
        let sql = "SELECT 1 FROM voxyard_archives WHERE source = ?1 AND id <> ?2";
        Ok(connection.prepare_cached(sql)?.exists(params![self.source, self.id])?)
    }

    /// Those of the source's `rows` that no archive and no checkpoint holds.
    pub(super) fn unheld(
        &self,
        connection: &Connection,
        rows: impl IntoIterator<Item = i64>,
    ) -> Result<Vec<i64>> {
        let mut held = connection.prepare_cached(&format!("SELECT 1 {}", holders("?1", "?2")))?;
        let mut unheld = Vec::new();
        for row in rows {
            interrupt::check()?;
            if !held.exists(params![self.source, row])? {
                unheld.push(row);
            }
        }
        Ok(unheld)
    }

    /// Whether an archive that still holds `row` made it. The last to let go then deletes it.
    pub fn is_made(&self, connection: &Connection, row: i64) -> Result<bool> {
        let sql = format!("SELECT 1 {} AND made", holders("?1", "?2"));
        Ok(connection.prepare_cached(&sql)?.exists(params![self.source, row])?)
    }

    /// The highest id that the source has, or is known to have had; 0 if none is higher.
    pub fn last_id(&self, connection: &Connection, key: &str) -> Result<i64> {
        let sql = format!(
            "SELECT max(0, coalesce((SELECT max({}) FROM {}), 0),
                 coalesce((SELECT seq FROM main.sqlite_sequence WHERE name = ?1), 0), coalesce(max(
                 (SELECT max(member) FROM voxyard_lineage WHERE archive = a.id)), 0))
             FROM voxyard_archives a WHERE source = ?1",
            quote(key),
            quote(&self.source),
        );
        Ok(connection.prepare_cached(&sql)?.query_row([&self.source], |row| row.get(0))?)
    }
}
