//! Many ships on one labelled sheet.

use rayon::prelude::*;

use super::canvas::{Canvas, Type};
use super::{Shot, View, render};
use crate::error::{Result, error};
use crate::interrupt::Interrupt;
use crate::ship::model::Ship;

/// The most ships on a sheet, and the most pixels, which is what that many take at the least size.
pub const SHEET_LIMIT: usize = 1000;
const PIXEL_LIMIT: usize = 64_000_000;
/// Pixels between pictures.
const GUTTER: usize = 8;
/// Pixels under each picture for its name and its note.
const CAPTION: usize = 50;

/// Draws `ships` in rows, each with its name and a line of notes. Without a `size` for each
/// picture, they shrink as they grow in number.
pub fn sheet(
    ships: &[(&Ship, String, String)],
    view: View,
    size: Option<[usize; 2]>,
    interrupt: &Interrupt,
) -> Result<Canvas> {
    let columns = (ships.len() as f64).sqrt().ceil().max(1.0) as usize;
    let usual = (2400 / columns).clamp(260, 640);
    let [width, height] = size.unwrap_or([usual, usual * 5 / 8]);
    let shot = Shot { view, size: [width, height], transparent: false };
    let pitch = [width + GUTTER, height + CAPTION + GUTTER];
    let [wide, high] =
        [columns * pitch[0] + GUTTER, ships.len().div_ceil(columns) * pitch[1] + GUTTER];
    if wide.saturating_mul(high) > PIXEL_LIMIT {
        return Err(error!(Limit, "a sheet has at most {PIXEL_LIMIT} pixels, not {wide} × {high}")
            .with_hint("draw fewer ships, or give a smaller width"));
    }
    let mut canvas = Canvas::new(wide, high);

    let draw = |&(ship, ..): &(&Ship, _, _)| interrupt.check().map(|()| render(ship, shot));
    let pictures = ships.par_iter().map(draw).collect::<Result<Vec<_>>>()?;
    for (place, (picture, (_, name, note))) in pictures.iter().zip(ships).enumerate() {
        let [x, y] = [place % columns * pitch[0] + GUTTER, place / columns * pitch[1] + GUTTER];
        canvas.paste([x, y], picture);
        let (left, top, room) = (x as f64 + 6.0, (y + height) as f64, width as f64 - 12.0);
        canvas.text([left, top + 4.0], &Type::Label.fit(name, room), Type::Label);
        canvas.text([left, top + 27.0], &Type::Note.fit(note, room), Type::Note);
    }
    Ok(canvas)
}
