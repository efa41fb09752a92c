//! A ship's picture, two pixels to a character.

use std::io::Cursor;

use clap::builder::styling::RgbColor;

use super::Screen;
use crate::shell::session::Session;
use crate::shell::terminal::{Palette, STRONG, harmless};
use crate::{Error, ErrorKind, Record, Result, Value};

/// Without colour, brightness is shown by how much ink a character has.
const INK: [char; 8] = ['.', ':', '-', '=', '+', '*', '#', '@'];

type Pixel = Option<RgbColor>;

/// Draws a ship, or the stored ship of an id.
pub fn draw(session: &Session, ship: Value, screen: Screen) -> Result<String> {
    let (name, source) = match ship {
        Value::Ship(_) => (format!("'{ship}'"), "(SELECT $.ship AS s)"),
        _ => ("name".to_owned(), "ships s WHERE id = $.ship"),
    };
    let query = format!(
        "SELECT {name}, blocks(s), picture(s, {{width: $.width, height: $.height, transparent: true}}) FROM {source}"
    );
    let missing = Error::new(ErrorKind::Name, format!("no ship has the id {ship}"));
    let (width, height) = (screen.size.width, 2 * screen.size.height);
    let context =
        Record::from_iter([("ship", ship), ("width", width.into()), ("height", height.into())]);
    let (name, blocks, png): (String, u64, Vec<u8>) =
        session.fetch(&query, &context)?.pop().ok_or(missing)?;
    let pixels = decode(&png).map_err(|cause| {
        Error::new(ErrorKind::Format, format!("cannot read the picture: {cause}"))
    })?;

    let lines = pixels.chunks_exact(2 * width).filter(|rows| rows.iter().any(Option::is_some)).map(
        |rows| {
            let (upper, lower) = rows.split_at(width);
            let line: String = upper
                .iter()
                .zip(lower)
                .map(|(upper, lower)| character(*upper, *lower, screen.palette))
                .collect();
            format!("{}\n", line.trim_end())
        },
    );
    let caption = screen.palette.paint(STRONG, harmless(&name));
    Ok(format!("{}{caption}, {blocks} blocks\n", lines.collect::<String>()))
}

fn decode(png: &[u8]) -> Result<Vec<Pixel>, png::DecodingError> {
    let mut decoder = png::Decoder::new(Cursor::new(png));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info()?;
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or_default()];
    reader.next_frame(&mut bytes)?;
    let pixels = bytes.as_chunks().0.iter();
    Ok(pixels
        .map(|&[red, green, blue, alpha]| (alpha >= 128).then_some(RgbColor(red, green, blue)))
        .collect())
}

fn character(upper: Pixel, lower: Pixel, palette: Palette) -> String {
    match (upper, lower) {
        (None, None) => " ".to_owned(),
        (Some(RgbColor(red, green, blue)), _) | (_, Some(RgbColor(red, green, blue)))
            if !palette.color =>
        {
            INK[usize::from(red.max(green).max(blue)) * INK.len() / 256].to_string()
        }
        (Some(upper), Some(lower)) => palette.paint(upper.on(lower), '▀'),
        (Some(upper), None) => palette.paint(upper.on_default(), '▀'),
        (None, Some(lower)) => palette.paint(lower.on_default(), '▄'),
    }
}
