//! The world in use from above, with the points of the last result.

use clap::builder::styling::{AnsiColor, Style};
use serde::Deserialize;
use serde_json::json;

use super::{Screen, extent, heat, nothing_to_draw};
use crate::shell::session::Session;
use crate::shell::terminal::{FAINT, STRONG, counted, harmless};
use crate::{Point, Result, Value};

/// What `worldMap()` gives.
#[derive(Deserialize)]
struct Plan {
    name: Option<String>,
    up: String,
    origin: Point,
    cell: f64,
    rows: Vec<String>,
}

impl Plan {
    /// Open ground under `points`, for when no world is in use.
    fn around(points: &[Point], screen: Screen) -> Option<Self> {
        points.first()?;
        let (left, right) = extent(points.iter().map(|point| point.x));
        let (top, bottom) = extent(points.iter().map(|point| point.y));
        let cell = ((right - left) / (screen.size.width / 2 - 1) as f64)
            .max((bottom - top) / (screen.size.height - 1) as f64)
            .max(f64::MIN_POSITIVE);
        let cells = |span: f64| (span / cell).round() as usize + 1;
        let rows = vec![".".repeat(cells(right - left)); cells(bottom - top)];
        Some(Self { name: None, up: "z".into(), origin: Point::new(left, top, 0.0), cell, rows })
    }

    /// The column and row of a point, counted from the corner of the first cell.
    fn locate(&self, point: Point) -> (f64, f64) {
        let offset = (point - self.origin) / self.cell;
        (offset.x + 0.5, 0.5 + if self.up == "y" { offset.z } else { offset.y })
    }

    /// The terrain of a block of cells. It is solid from a third on, so thin walls survive shrinking.
    fn terrain(
        &self,
        (left, top): (usize, usize),
        (width, height): (usize, usize),
    ) -> (char, Style) {
        let cells = || {
            self.rows
                .iter()
                .skip(top)
                .take(height)
                .flat_map(|row| row.bytes().skip(left).take(width))
        };
        let count = |kind| cells().filter(|cell| *cell == kind).count();
        match (count(b'@'), count(b'W'), count(b'.')) {
            (0, 0, 0) => (' ', Style::new()),
            (solid, water, open) if 2 * solid >= water + open => ('█', FAINT),
            (_, water, open) if water > open => ('~', AnsiColor::Blue.on_default()),
            _ => ('·', FAINT),
        }
    }
}

pub fn draw(session: &Session, screen: Screen) -> Result<String> {
    let point_of = |row: &[Value]| {
        row.iter()
            .find_map(|value| if let Value::Point(point) = value { Some(*point) } else { None })
    };
    let points: Vec<Point> =
        session.last.iter().flat_map(|rows| rows.iter()).filter_map(point_of).collect();
    // An unset `$.position` is an error to the language, and here just nothing to mark.
    let position = session.fetch::<Point>("SELECT $.position", &json!({})).unwrap_or_default();
    let plan =
        session.fetch::<Option<Plan>>("SELECT worldMap() AS plan", &json!({}))?.pop().flatten();
    let plan = plan
        .or_else(|| Plan::around(&[&points[..], &position].concat(), screen))
        .ok_or_else(nothing_to_draw)?;

    // A character is half as wide as it is tall, so a line takes twice the cells that a column does.
    // A small world may scroll rather than lose its detail.
    let (columns, rows) = (plan.rows.first().map_or(0, String::len), plan.rows.len());
    let shrink =
        (2 * columns).div_ceil(screen.size.width).max(rows.div_ceil(3 * screen.size.height)).max(1);
    let (across, down) = (shrink as f64 / 2.0, shrink as f64);
    let terrain = |column: usize, line: usize| {
        plan.terrain((column * shrink / 2, line * shrink), (shrink.div_ceil(2), shrink))
    };
    let mut grid: Vec<Vec<_>> = (0..rows.div_ceil(shrink))
        .map(|line| {
            (0..(2 * columns).div_ceil(shrink)).map(|column| terrain(column, line)).collect()
        })
        .collect();

    let ranked = points.iter().enumerate().rev().map(|(rank, point)| {
        let digit = char::from_digit(rank as u32 + 1, 10).unwrap_or('o');
        (*point, digit, heat(1.0 - rank as f64 / points.len() as f64).on_default().bold())
    });
    let own = position.iter().map(|point| (*point, '@', AnsiColor::Red.on_default().bold()));
    for (point, mark, style) in ranked.chain(own) {
        let (x, y) = plan.locate(point);
        let spot =
            grid.get_mut((y / down) as usize).and_then(|line| line.get_mut((x / across) as usize));
        if let Some(spot) = spot.filter(|_| x >= 0.0 && y >= 0.0) {
            *spot = (mark, style);
        }
    }

    let painted = |run: &[(char, Style)]| {
        screen.palette.paint(run[0].1, run.iter().map(|(mark, _)| mark).collect::<String>())
    };
    let lines = grid
        .iter()
        .map(|line| line.chunk_by(|a, b| a.1 == b.1).map(painted).collect::<String>() + "\n");
    let caption = [
        plan.name.as_ref().map(|name| screen.palette.paint(STRONG, harmless(name))),
        points.first().map(|_| format!("{}, the first by rank", counted(points.len(), "point"))),
        position.first().map(|_| "@ is $.position".to_owned()),
    ];
    Ok(lines.collect::<String>()
        + &caption.into_iter().flatten().collect::<Vec<_>>().join("; ")
        + "\n")
}
