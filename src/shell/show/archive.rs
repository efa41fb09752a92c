//! An archive's heat map: the best fitness over its first two axes.

use std::ops::Range;

use serde::Deserialize;
use serde_json::json;

use super::{Screen, extent, heat};
use crate::Result;
use crate::shell::invalid;
use crate::shell::session::Session;
use crate::shell::terminal::{FAINT, Palette, STRONG, harmless};

/// Characters left of the map for the numbers of the upright axis.
const MARGIN: usize = 9;

/// Lines that a bin gets at most. A character is twice as tall as it is wide.
const BIN_LINES: usize = 2;

const SHADES: [char; 4] = ['░', '▒', '▓', '█'];

#[derive(Deserialize)]
struct Axis {
    name: String,
    low: f64,
    high: f64,
    bins: usize,
}

impl Axis {
    /// Characters along this axis: a whole number for each bin, where there is room.
    fn length(&self, room: usize, most_per_bin: usize) -> usize {
        if self.bins > room { room } else { self.bins * (room / self.bins).min(most_per_bin) }
    }

    /// The characters, of `length`, that a stretch of this axis covers; at least one.
    fn covered(&self, low: f64, high: f64, length: usize) -> Range<usize> {
        let at = |value: f64| {
            ((value - self.low) / (self.high - self.low) * length as f64).round() as usize
        };
        let start = at(low).min(length - 1);
        start..at(high).clamp(start + 1, length)
    }
}

/// `None` if there is no archive of that name.
pub fn draw(session: &Session, name: &str, screen: Screen) -> Result<Option<String>> {
    let context = json!({"name": name});
    let query = "SELECT axes FROM archives WHERE lower(name) = lower($.name)";
    let Some(axes) = session.fetch::<Vec<Axis>>(query, &context)?.pop() else { return Ok(None) };
    let (across, up) =
        (axes.first().ok_or_else(|| invalid("an archive without axes has no map"))?, axes.get(1));
    let query = "SELECT low, high, best FROM bins WHERE lower(archive) = lower($.name) AND best IS NOT NULL ORDER BY best";
    let bins: Vec<(Vec<f64>, Vec<f64>, f64)> = session.fetch(query, &context)?;

    let width = across.length(screen.size.width - MARGIN, 3 * BIN_LINES);
    let height = up.map_or(BIN_LINES, |up| up.length(screen.size.height, BIN_LINES));
    let (worst, best) = extent(bins.iter().map(|(.., fitness)| *fitness));
    let mut levels = vec![vec![None; width]; height];
    for (low, high, fitness) in &bins {
        let level = if best > worst { (fitness - worst) / (best - worst) } else { 1.0 };
        for line in &mut levels[up.map_or(0..height, |up| up.covered(low[1], high[1], height))] {
            line[across.covered(low[0], high[0], width)].fill(Some(level));
        }
    }

    let palette = screen.palette;
    let title = |axis: &Axis| palette.paint(STRONG, harmless(&axis.name));
    let mut text = up.map(|up| format!("{:MARGIN$}{}\n", "", title(up))).unwrap_or_default();
    for (place, line) in levels.iter().enumerate().rev() {
        let number = match up {
            Some(up) if place == height - 1 => short(up.high),
            Some(up) if place == 0 => short(up.low),
            _ => String::new(),
        };
        let line: String = line.iter().map(|level| shade(*level, palette)).collect();
        text += &format!("{number:>0$} {line}\n", MARGIN - 1);
    }
    let (low, high) = (short(across.low), short(across.high));
    let gap = " ".repeat(
        width.saturating_sub(low.len() + high.len() + across.name.chars().count()).max(2) / 2,
    );
    text += &format!("{:MARGIN$}{low}{gap}{}{gap}{high}\n", "", title(across));
    if !bins.is_empty() {
        let ramp: String =
            (0..12).map(|step| shade(Some(f64::from(step) / 11.0), palette)).collect();
        text += &format!("{:MARGIN$}fitness {} {ramp} {}\n", "", short(worst), short(best));
    }
    Ok(Some(text))
}

fn shade(level: Option<f64>, palette: Palette) -> String {
    match level {
        None => palette.paint(FAINT, '·'),
        Some(level) if palette.color => palette.paint(heat(level).on_default(), '█'),
        Some(level) => {
            SHADES[((level * SHADES.len() as f64) as usize).min(SHADES.len() - 1)].to_string()
        }
    }
}

fn short(number: f64) -> String {
    ((number * 1e3).round() / 1e3).to_string()
}
