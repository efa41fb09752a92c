//! Rows of ships as a picture of one, or as a labelled sheet.

use std::sync::Arc;

use super::{each_ship, only_ship};
use crate::engine::extension::{Context, Export};
use crate::error::{Result, error};
use crate::evaluators::Options;
use crate::extensions::ships::evaluators::hull::{SHOT_OPTIONS, shot};
use crate::extensions::ships::model::Ship;
use crate::extensions::ships::picture::{Sheet, render};
use crate::extensions::ships::storage::SHIPS;
use crate::store::collection::FREE_KEYS;
use crate::value::{Rows, Value};

/// Ships that are in memory, and drawn side by side, at a time.
const BATCH: usize = 16;

pub fn portraits(context: &Context<'_>, export: &Export) -> Result<()> {
    export.write_drawing(context, &SHOT_OPTIONS, |options| draw(context, export, options))
}

fn draw(context: &Context<'_>, export: &Export, options: &Options) -> Result<Vec<u8>> {
    let (shot, rows) = (shot(options)?, &export.rows.hold(context.interrupt)?);
    if rows.len() == 1 {
        return render(&*only_ship(context, export)?, shot).png();
    }
    if shot.transparent {
        return Err(error!(Invalid, "a sheet cannot be transparent")
            .with_hint("export the ships one by one"));
    }
    let is_sized = options.get::<u32>("width")?.or(options.get("height")?).is_some();
    let mut sheet = Sheet::new(rows.len(), shot.view, is_sized.then_some(shot.size))?;
    let (shot, noted) = (sheet.shot(), noted_columns(context, rows)?);
    let mut ships = each_ship(context, export)?;
    for (batch, done) in Vec::from_iter(rows.iter()).chunks(BATCH).zip((0..).step_by(BATCH)) {
        context.interrupt.check()?;
        context.progress("drawing", done, rows.len() as u64)?;
        let ships = ships.by_ref().take(BATCH).collect::<Result<Vec<_>>>()?;
        let drawn = context.workers.map(ships, |ship: Arc<Ship>| (render(&ship, shot), ship));
        for ((picture, ship), row) in drawn.iter().zip(batch) {
            let name = match rows.place("name").map(|place| &row[place]) {
                None | Some(Value::Null) => ship.name().to_owned(),
                Some(given) => given.to_string(),
            };
            let notes = noted.iter().filter_map(|&place| note(&rows.columns()[place], &row[place]));
            sheet.add(picture, &name, &notes.collect::<Vec<_>>());
        }
    }
    context.progress("drawing", rows.len() as u64, rows.len() as u64)?;
    sheet.finish().png()
}

/// The columns that go under a picture: all but the name, and those of a whole row of `ships`.
fn noted_columns(context: &Context<'_>, rows: &Rows) -> Result<Vec<usize>> {
    const LEADING: [&str; 3] = ["id", "geometry", "metadata"];
    let table = context.store.for_reading(&SHIPS)?.required_table("ships")?;
    let length = LEADING.len() + table.columns.len() - (FREE_KEYS + 1);
    let start = rows.columns().windows(LEADING.len()).position(|names| names == LEADING);
    let skipped = start.map_or(0..0, |start| start..start + length);
    let is_noted = |place: &usize| !skipped.contains(place) && Some(*place) != rows.place("name");
    Ok((0..rows.columns().len()).filter(is_noted).collect())
}

/// A number reads as a quantity, as in `412 blocks`, and a real one is cut to three figures.
fn note(column: &str, value: &Value) -> Option<String> {
    match *value {
        Value::Text(ref text) => Some(text.to_string()),
        Value::Bool(true) => Some(column.to_owned()),
        Value::Bool(false) => Some(format!("not {column}")),
        Value::Integer(count) => Some(format!("{count} {column}")),
        Value::Real(real) => {
            let decimals = [10.0, 100.0].iter().filter(|&&limit| real.abs() < limit).count();
            Some(format!("{real:.decimals$} {column}"))
        }
        Value::Point(_) | Value::List(_) | Value::Record(_) => Some(format!("{column} {value}")),
        _ => None,
    }
}
