//! Writing to `ships` and to `exemplars`.

use std::sync::Arc;

use crate::engine::extension::{Context, Relation, TableWriter};
use crate::error::{Result, error};
use crate::extensions::ships::likeness::Traits;
use crate::extensions::ships::loading::{self, load};
use crate::extensions::ships::model::Ship;
use crate::extensions::ships::storage::{self, Labels, Packed, SHIPS};
use crate::store::table::Table;
use crate::store::{Store, collection, quote, writes};
use crate::value::{Record, Row, Rows, Type, Value};

/// Ships in one INSERT, all of which are in memory at once.
const MOST_SHIPS: usize = 100_000;

/// Ships that are packed side by side at a time.
const BATCH: usize = 64;

pub fn ships(store: &Store) -> Result<Relation> {
    let mut table = store.required_table("ships")?.without_fields();
    table.object = Some(collection::ID);
    Ok(Relation::written_by(table, ShipWriter))
}

pub fn exemplars(store: &Store) -> Result<Relation> {
    Ok(Relation::written_by(store.required_table("exemplars")?, ExemplarWriter))
}

/// The value that `row` has in the column `name` of `rows`; NULL if there is no such column.
pub fn field<'a>(rows: &Rows, row: &'a [Value], name: &str) -> &'a Value {
    rows.place(name).map_or(&Value::Null, |place| &row[place])
}

fn ship_in(context: &Context<'_>, value: &Value) -> Result<Arc<Ship>> {
    match value {
        Value::Ship(ship) => loading::ship(context, ship),
        other => Err(error!(Type, "expected a ship, found {}", other.describe())
            .with_hint("give a row of `ships`, or a ship such as grow('frigate')")),
    }
}

/// Stores the `ship` of each row with its `name`, `generation` and `metadata`, and hands `stored`
/// each id. `place` finds those columns. Packing is most of the work, so the threads share it.
pub fn store_all(
    context: &Context<'_>,
    rows: &[&[Value]],
    place: impl Fn(&str) -> Option<usize>,
    stored: &mut dyn FnMut(i64) -> Result<()>,
) -> Result<()> {
    let field = |row: &[Value], name| place(name).map_or(Value::Null, |place| row[place].clone());
    for batch in rows.chunks(BATCH) {
        let ships = batch.iter().map(|row| ship_in(context, &field(row, "ship")));
        let ships = ships.collect::<Result<Vec<_>>>()?;
        let pack = |(row, ship)| (row, Packed::of(ship));
        let ships = batch.iter().copied().zip(ships.iter().map(Arc::as_ref)).collect();
        context.workers.pipeline(ships, pack, |(row, packed)| {
            context.interrupt.check()?;
            let metadata = field(row, "metadata").get::<Option<Record>>()?;
            let labels = Labels {
                name: field(row, "name").get()?,
                source: None,
                generation: field(row, "generation").get()?,
                metadata: metadata.map(|record| Value::from(record).to_json()),
            };
            stored(packed?.insert(context.store, labels)?)
        })?;
    }
    Ok(())
}

/// The stored rows with these keys, if the statement returns any.
fn stored_rows(
    context: &Context<'_>,
    table: &Table,
    keys: &[i64],
    returning: bool,
) -> Result<Vec<Row>> {
    let sql =
        format!("SELECT {} FROM {} WHERE rowid = ?1", table.column_list(), quote(&table.name));
    let mut select = context.store.for_reading(&SHIPS)?.connection.prepare_cached(&sql)?;
    let mut found = Vec::new();
    for key in keys.iter().filter(|_| returning) {
        if let Some(row) = select.query([key])?.next()? {
            found.push(table.decode_row(row)?);
        }
    }
    Ok(found)
}

fn delete_rows(context: &Context<'_>, table: &Table, old: Vec<Row>) -> Result<()> {
    let key = table.key.unwrap_or_default();
    if old.is_empty() {
        // The table may not have been made.
        return Ok(());
    }
    writes::delete(
        context.store,
        context.interrupt,
        table,
        old.into_iter().map(|mut row| row.swap_remove(key)),
    )
}

struct ShipWriter;

impl TableWriter for ShipWriter {
    fn inserted(&self, _: &Arc<Table>) -> Arc<Table> {
        let columns = [
            ("ship", Type::Object),
            ("name", Type::Text),
            ("generation", Type::Integer),
            ("metadata", Type::Record),
        ];
        Arc::new(Table::new("ships", &columns))
    }

    fn most_rows(&self) -> usize {
        MOST_SHIPS
    }

    fn insert(
        &self,
        context: &Context<'_>,
        table: &Arc<Table>,
        rows: Rows,
        returning: bool,
    ) -> Result<Vec<Row>> {
        let (mut ids, all): (_, Vec<_>) = (Vec::new(), rows.iter().collect());
        store_all(context, &all, |name| rows.place(name), &mut |id| {
            ids.push(id);
            Ok(())
        })?;
        stored_rows(context, table, &ids, returning)
    }

    fn update(
        &self,
        context: &Context<'_>,
        table: &Arc<Table>,
        old: Vec<Row>,
        new: Rows,
        returning: bool,
    ) -> Result<Vec<Row>> {
        let names: Vec<String> = new.columns().iter().map(|name| name.to_string()).collect();
        let is_free = |name: &&String| {
            ["ship", "name", "source", "generation", "metadata"].contains(&name.as_str())
        };
        if let Some(fixed) = names.iter().find(|name| !is_free(name)) {
            return Err(error!(Invalid, "the `{fixed}` of a ship cannot be set")
                .with_hint("edit its blocks through `voxels`, or SET ship to another ship"));
        }
        let ids = old.iter().map(|row| row[collection::ID].get()).collect::<Result<Vec<i64>>>()?;
        // Every new ship is in hand before any old one is overwritten.
        let replacements =
            new.place("ship").into_iter().flat_map(|place| new.iter().map(move |row| &row[place]));
        let replacements =
            replacements.map(|ship| loading::with_document(context, ship_in(context, ship)?));
        let replacements: Vec<_> = replacements.collect::<Result<_>>()?;

        let plain = names.iter().zip(new.types()).filter(|(name, _)| *name != "ship");
        let plain: Vec<(&str, Type)> = plain.map(|(name, ty)| (name.as_str(), *ty)).collect();
        if !plain.is_empty() && !ids.is_empty() {
            let values = new
                .iter()
                .map(|row| plain.iter().map(|(name, _)| field(&new, row, name).clone()).collect());
            writes::update(
                context.store,
                context.interrupt,
                table,
                ids.iter().copied().map(Value::from),
                Rows::new(&plain, values.collect()),
            )?;
        }
        for (id, ship) in ids.iter().zip(replacements) {
            context.interrupt.check()?;
            storage::replace(context.store, *id, &ship)?;
        }
        stored_rows(context, table, &ids, returning)
    }

    fn delete(&self, context: &Context<'_>, table: &Arc<Table>, old: Vec<Row>) -> Result<()> {
        delete_rows(context, table, old)
    }
}

struct ExemplarWriter;

impl TableWriter for ExemplarWriter {
    fn inserted(&self, _: &Arc<Table>) -> Arc<Table> {
        Arc::new(Table::new("exemplars", &[("ship", Type::Any)]))
    }

    fn most_rows(&self) -> usize {
        MOST_SHIPS
    }

    fn insert(
        &self,
        context: &Context<'_>,
        table: &Arc<Table>,
        rows: Rows,
        returning: bool,
    ) -> Result<Vec<Row>> {
        let mut keys = Vec::new();
        for row in rows.iter() {
            context.interrupt.check()?;
            let ship = match field(&rows, row, "ship") {
                Value::Integer(id) => load(context, *id)?,
                other => ship_in(context, other)?,
            };
            keys.push(storage::add_exemplar(
                context.store,
                ship.details.id,
                Traits::of(ship.main()),
            )?);
        }
        stored_rows(context, table, &keys, returning)
    }

    fn delete(&self, context: &Context<'_>, table: &Arc<Table>, old: Vec<Row>) -> Result<()> {
        delete_rows(context, table, old)
    }
}
