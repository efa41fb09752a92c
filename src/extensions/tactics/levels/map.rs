//! Moving AI grid maps: a header of `type`, `height`, `width` and `map`, then a letter a cell.
//!
//! The header may be left out, so that a small map can be drawn inside a query.

use super::{fault, lines};
use crate::error::{Result, clip};
use crate::extensions::tactics::cells::Voxels;
use crate::extensions::tactics::world::Terrain;
use crate::interrupt;

pub fn read(text: &str) -> Result<Voxels> {
    let mut lines = lines(text).peekable();
    let has_header = lines.peek().is_some_and(|line| line.contains(char::is_whitespace));
    let declared = has_header.then(|| header(text, &mut lines)).transpose()?;
    if let Some((width, height)) = declared {
        Voxels::flat(width, height)?;
    }
    let rows: Vec<&str> = lines.collect();
    let Some(&last) = rows.last() else {
        return Err(fault(text, text.trim(), "the map has no rows"));
    };
    let (width, height) = declared.unwrap_or((rows[0].chars().count(), rows.len()));
    if rows.len() != height {
        let message = format!("the height is {height}, but there are {} rows", rows.len());
        return Err(fault(text, rows.get(height).unwrap_or(&last), message));
    }

    let mut voxels = Voxels::flat(width, height)?;
    for (y, row) in rows.into_iter().enumerate() {
        interrupt::check()?;
        let cells = row.char_indices().map(|(at, letter)| {
            terrain(letter).ok_or_else(|| {
                let message = format!("{letter:?} is not a cell of a map");
                fault(text, &row[at..at + letter.len_utf8()], message).with_hint(
                    "`.`, `G` and `S` are open, `W` is water, and `@` and other letters are solid",
                )
            })
        });
        let cells = cells.collect::<Result<Vec<_>>>()?;
        if cells.len() != width {
            let message =
                format!("the map is {width} cells wide, but this row has {}", cells.len());
            return Err(fault(text, row, message));
        }
        voxels.row_mut(y).copy_from_slice(&cells);
    }
    Ok(voxels)
}

/// The declared width and height.
fn header<'a>(text: &'a str, lines: impl Iterator<Item = &'a str>) -> Result<(usize, usize)> {
    let (mut width, mut height) = (None, None);
    for line in lines {
        let (key, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let size = || match value.trim().parse() {
            Ok(cells @ 1..) => Ok(Some(cells)),
            _ => Err(fault(text, line, format!("the {key} must be a whole number above 0"))),
        };
        match key.to_ascii_lowercase().as_str() {
            "type" => {}
            "width" => width = size()?,
            "height" => height = size()?,
            "map" => {
                let missing = if width.is_none() { "width" } else { "height" };
                let message = format!("the map's header gives no {missing}");
                return width.zip(height).ok_or_else(|| fault(text, line, message));
            }
            _ => {
                let message = format!("expected type, height, width or map, found `{}`", clip(key));
                return Err(fault(text, key, message));
            }
        }
    }
    Err(fault(text, text.trim(), "the map's header does not end with the line `map`"))
}

fn terrain(letter: char) -> Option<Terrain> {
    match letter.to_ascii_uppercase() {
        '.' | 'G' | 'S' => Some(Terrain::Open),
        'W' => Some(Terrain::Water),
        '@' | '#' | 'A'..='Z' => Some(Terrain::Solid),
        _ => None,
    }
}
