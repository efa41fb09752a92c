//! A ship as the member of an archive.

use super::model::Ship;
use super::{storage, tables};
use crate::engine::extension::Context;
use crate::error::Result;
use crate::extensions::search::ObjectTable;
use crate::store::Store;
use crate::store::collection::{self, SHAPE, X};
use crate::store::table::{Column, Table};
use crate::value::{Object, Row, Type, Value};

/// A candidate takes some 50 kB.
const MOST_OFFERED: usize = 20_000;

pub struct ShipMembers;

impl ObjectTable for ShipMembers {
    fn name(&self) -> &'static str {
        "ships"
    }

    fn most_offered(&self) -> usize {
        MOST_OFFERED
    }

    fn offered_columns(&self) -> Table {
        Table::new(
            "ships",
            &[("ship", Type::Object), ("name", Type::Text), ("metadata", Type::Record)],
        )
    }

    fn candidate<'a>(
        &self,
        table: &Table,
        offered: &dyn Fn(&str) -> &'a Value,
        generation: u64,
    ) -> Result<Row> {
        let ship: &Ship = offered("ship").get()?;
        let column = |column: &Column| match &*column.name {
            name @ ("ship" | "name" | "metadata") => offered(name).clone(),
            "grammar" => ship.details.grammar.as_deref().into(),
            "genome" => ship.details.genome.as_deref().into(),
            "parents" => ship.details.parents.clone().into(),
            "generation" => generation.into(),
            _ => Value::Null,
        };
        let mut row: Row = table.columns.iter().map(column).collect();
        row.splice(X..=SHAPE, collection::spread(&ship.main().bounds().to_bounds().into())?);
        Ok(row)
    }

    fn fingerprint(&self, ship: &dyn Object) -> u64 {
        Ship::of(ship).main().fingerprint()
    }

    fn insert(
        &self,
        context: &Context<'_>,
        table: &Table,
        rows: &[&Row],
        stored: &mut dyn FnMut(i64) -> Result<()>,
    ) -> Result<()> {
        let rows: Vec<_> = rows.iter().map(|row| row.as_slice()).collect();
        tables::store_all(context, &rows, |name| table.find(name), stored)
    }

    fn copy_from(&self, context: &Context<'_>, other: &Store, ids: &[i64]) -> Result<Vec<Value>> {
        let catalogue = storage::catalogue(other)?;
        let copy = |&id: &i64| {
            context.interrupt.check()?;
            let mut ship = storage::load(other, &catalogue, id)?;
            (ship.details.id, ship.details.parents) = (None, Vec::new());
            if let Some(document) = &mut ship.details.document {
                document.text = Some(storage::document(&other.connection, document)?);
            }
            Ok(ship.into())
        };
        ids.iter().map(copy).collect()
    }
}
