//! `IMPORT 'other.db' INTO archive`: the members of another database's archive, offered to this one.
//!
//! Only their rows cross over. They are scored by this archive's clauses, so nothing that the other
//! file says is ever run, and its ids, which mean nothing here, stay behind.

use std::time::Duration;

use super::offers::member_table::MemberTable;
use super::storage::ArchiveHeader;
use crate::engine::extension::{Context, Import, Input};
use crate::error::{Result, error};
use crate::geometry::Point;
use crate::language::ast::Name;
use crate::store::Store;
use crate::store::collection::{FREE_KEYS, SHAPE, X};
use crate::value::{Row, Rows, Type, Value};

/// Reading a file in WAL mode waits only while another process recovers it.
const LOCK_WAIT: Duration = Duration::from_secs(30);

pub fn merge(context: &Context<'_>, import: &Import<'_>) -> Result<()> {
    let header = ArchiveHeader::required(context.store, &import.target.text)?;
    let Input::Path(path) = &import.source else {
        return Err(error!(Invalid, "an archive is imported from a database file"));
    };
    crate::evaluators::Options::new(import.options.clone(), &[])?;
    let other = context.store.open_other(path, true, LOCK_WAIT)?;
    // One snapshot, even if a run there is still going on.
    other.connection.execute_batch("BEGIN")?;
    let name = import.name.as_ref().unwrap_or(&header.name);
    let rows = members(context, &other, name).map_err(|cause| cause.context(path.display()))?;

    let relation = context.engine.relation(&Name::new(&header.name, import.target.span))?;
    let offerable = MemberTable::named(context, &header.source)?.offerable();
    for column in rows.columns() {
        offerable.target(column).map_err(|_| {
            error!(
                Invalid,
                "the members of `{name}` in {} are not rows like those of `{}`",
                path.display(),
                header.source
            )
            .with_hint(format!("they have a column `{column}`"))
        })?;
    }
    context.engine.insert(&relation, rows)
}

/// The members of the archive `name`, oldest first, as the rows of an offer.
fn members(context: &Context<'_>, other: &Store, name: &str) -> Result<Rows> {
    let header = ArchiveHeader::required(other, name)?;
    let (definition, _) = header.definition(&other.connection)?;
    let mut members = header.members(&other.connection, &definition)?;
    members.sort_by_key(|(_, member)| member.serial);
    let ids: Vec<i64> = members.iter().filter_map(|(_, member)| member.row).collect();
    let source = MemberTable::in_store(context, other, &header.source)?;
    let rows = ids.iter().map(|&id| context.interrupt.check().and_then(|()| source.row(other, id)));

    if let Some(objects) = source.objects {
        let copies = objects.copy_from(context, other, &ids)?.into_iter();
        let rows = copies.zip(rows).map(|(copy, row)| Ok(vec![copy, row?.swap_remove(FREE_KEYS)]));
        let columns = [(Type::Object.name(), Type::Object), ("metadata", Type::Record)];
        return Ok(Rows::new(&columns, rows.collect::<Result<_>>()?));
    }
    let table = &source.table;
    let first = if table.is_collection { FREE_KEYS } else { 0 };
    let places = (first..table.columns.len())
        .filter(|&place| place != source.key && !table.columns[place].generated);
    let columns =
        places.clone().map(|place| (&*table.columns[place].name, table.columns[place].ty));
    let columns: Vec<_> =
        columns.chain(table.is_collection.then_some(("geometry", Type::Geometry))).collect();
    let rows = rows.map(|row| {
        let row = row?;
        let geometry = table.is_collection.then(|| geometry(&row));
        places.clone().map(|place| Ok(row[place].clone())).chain(geometry).collect()
    });
    Ok(Rows::new(&columns, rows.collect::<Result<_>>()?))
}

fn geometry(row: &Row) -> Result<Value> {
    match &row[SHAPE] {
        Value::Null => Ok(Point::new(row[X].get()?, row[X + 1].get()?, row[X + 2].get()?).into()),
        shape => Ok(shape.clone()),
    }
}
