//! Many ships on one labelled sheet.

use rayon::prelude::*;

use super::canvas::{Canvas, Type};
use super::{Shot, View, render};
use crate::error::{Result, error};
use crate::interrupt::Interrupt;
use crate::ship::model::Ship;

/// The most ships on a sheet, which is then 20 megapixels.
pub const SHEET_LIMIT: usize = 400;
/// Pixels between pictures.
const GUTTER: usize = 8;
/// Pixels under each picture for its name and its note.
const CAPTION: usize = 50;

/// Draws `ships` in rows. Each comes with its name and a line of notes.
pub fn sheet(ships: &[(&Ship, &str, &str)], view: View, interrupt: &Interrupt) -> Result<Canvas> {
    if ships.len() > SHEET_LIMIT {
        return Err(error!(
            Limit,
            "a sheet holds at most {SHEET_LIMIT} ships, not {}",
            ships.len()
        )
        .with_hint("add a LIMIT"));
    }
    let columns = (ships.len() as f64).sqrt().ceil().max(1.0) as usize;
    let width = (2400 / columns).clamp(240, 640);
    let shot = Shot { view, size: [width, width * 5 / 8], transparent: false };
    let pitch = [width + GUTTER, shot.size[1] + CAPTION + GUTTER];
    let rows = ships.len().div_ceil(columns);
    let mut canvas = Canvas::new(columns * pitch[0] + GUTTER, rows * pitch[1] + GUTTER);

    let draw = |&(ship, ..): &(&Ship, &str, &str)| interrupt.check().map(|()| render(ship, shot));
    let pictures = ships.par_iter().map(draw).collect::<Result<Vec<_>>>()?;
    for (place, (picture, (_, name, note))) in pictures.iter().zip(ships).enumerate() {
        let [x, y] = [place % columns * pitch[0] + GUTTER, place / columns * pitch[1] + GUTTER];
        canvas.paste([x, y], picture);
        let (left, top, room) = (x as f64 + 6.0, (y + shot.size[1]) as f64, width as f64 - 12.0);
        canvas.text([left, top + 4.0], &Type::Label.fit(name, room), Type::Label);
        canvas.text([left, top + 27.0], &Type::Note.fit(note, room), Type::Note);
    }
    Ok(canvas)
}
