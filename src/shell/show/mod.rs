//! `.show`: ships, archives and worlds drawn with characters.

mod archive;
mod ship;
mod world;

use std::io;

use clap::builder::styling::RgbColor;
use serde_json::json;

use super::session::Session;
use super::terminal::{self, Palette, Size, harmless};
use super::{Outcome, invalid, output};
use crate::{Error, ErrorKind, Result, Value};

/// Lines kept free for a caption, a legend and the next prompt.
const SPARE_LINES: usize = 5;

/// Dark to bright, as in the studio.
const RAMP: [[u8; 3]; 5] =
    [[59, 63, 143], [42, 122, 176], [37, 176, 155], [164, 214, 94], [255, 225, 90]];

/// Where a drawing goes.
#[derive(Clone, Copy)]
struct Screen {
    size: Size,
    palette: Palette,
}

pub fn draw(session: &mut Session, subject: &str) -> Outcome {
    let Size { width, height } = terminal::size().unwrap_or(Size::USUAL);
    let size = Size { width: width.max(24), height: height.saturating_sub(SPARE_LINES).max(8) };
    let screen = Screen { size, palette: Palette::of(&io::stdout()) };
    let drawing = match subject {
        "" => match first_ship(session) {
            Some(ship) => ship::draw(session, ship, screen),
            None => world::draw(session, screen),
        },
        "world" => world::draw(session, screen),
        name => named(session, name, screen),
    };
    output::text(&drawing?)
}

fn named(session: &Session, name: &str, screen: Screen) -> Result<String> {
    if let Some(drawing) = archive::draw(session, name, screen)? {
        return Ok(drawing);
    }
    match name.parse() {
        Ok(id) => ship::draw(session, Value::Integer(id), screen),
        Err(_) => {
            let query =
                "SELECT id FROM ships WHERE lower(name) = lower($.name) ORDER BY id LIMIT 1";
            let id = session.fetch(query, &json!({"name": name}))?.pop().ok_or_else(|| {
                Error::new(
                    ErrorKind::Name,
                    format!("no archive or ship is called `{}`", harmless(name)),
                )
            })?;
            ship::draw(session, id, screen)
        }
    }
}

/// The ship, or its id, in the first row of the last result.
fn first_ship(session: &Session) -> Option<Value> {
    let rows = session.last.as_ref()?;
    let row = rows.iter().next()?;
    let cell = |name| Some(&row[rows.columns().iter().position(|column| column == name)?]);
    let has_point = row.iter().any(|value| matches!(value, Value::Point(_)));
    let id = cell("name").filter(|_| !has_point).and(cell("id"));
    let held = row.iter().find(|value| matches!(value, Value::Ship(_)));
    held.or(id).or(cell("member")).or(cell("elite")).cloned()
}

fn nothing_to_draw() -> Error {
    invalid("there is nothing to draw").with_hint(
        "select a ship or some points, USE a WORLD, or name a ship or an archive: .show fleet",
    )
}

/// The colour of `level`, from 0 to 1.
fn heat(level: f64) -> RgbColor {
    let along = level.clamp(0.0, 1.0) * (RAMP.len() - 1) as f64;
    let stop = (along as usize).min(RAMP.len() - 2);
    let mixed = |channel: usize| {
        let (from, to) = (f64::from(RAMP[stop][channel]), f64::from(RAMP[stop + 1][channel]));
        (from + (to - from) * (along - stop as f64)) as u8
    };
    RgbColor(mixed(0), mixed(1), mixed(2))
}

/// The least and the greatest of `numbers`.
fn extent(numbers: impl Iterator<Item = f64>) -> (f64, f64) {
    numbers.fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), number| {
        (low.min(number), high.max(number))
    })
}
