//! Results as text for people to read.

use tabled::builder::Builder;
use tabled::settings::object::Columns;
use tabled::settings::width::{Truncate, Wrap};
use tabled::settings::{Alignment, Style};
use unicode_width::UnicodeWidthStr;

use super::terminal::{counted, harmless};
use crate::{Rows, Value};

/// Columns are left out rather than squeezed below this many characters.
const NARROWEST: usize = 12;

/// A rule and a space on either side of a cell.
const FRAME: usize = 3;

/// Lines shared out among the rows, so that a short result wraps its cells and a long one cuts them.
const LINES: usize = 24;

/// A longer blob shows as its size.
const BLOB_BYTES: usize = 32;

const GAP: &str = "…";

/// What a terminal has room for.
#[derive(Clone, Copy)]
pub struct Room {
    pub width: usize,
    pub rows: usize,
}

struct Column {
    /// The header, then a cell for each row shown.
    cells: Vec<String>,
    width: usize,
    numeric: bool,
}

impl Column {
    /// `None` among `values` stands for the rows left out.
    fn new<'a>(name: &str, values: impl Iterator<Item = Option<&'a Value>> + Clone) -> Self {
        let cells = values.clone().map(|value| value.map_or_else(|| GAP.to_owned(), cell));
        let cells: Vec<_> = [harmless(name)].into_iter().chain(cells).collect();
        let width = cells.iter().flat_map(|cell| cell.lines()).map(str::width).max().unwrap_or(0);
        let numeric = values
            .flatten()
            .all(|value| matches!(value, Value::Integer(_) | Value::Real(_) | Value::Null));
        Self { cells, width, numeric }
    }

    fn gap(rows: usize) -> Self {
        Self { cells: vec![GAP.to_owned(); rows + 1], width: 1, numeric: false }
    }

    /// The least width at which it still reads. A number cut short would be another number.
    fn least(&self) -> usize {
        let cells = self.cells.iter().skip(1).filter(|_| self.numeric);
        cells.map(|cell| cell.width()).fold(NARROWEST, usize::max).min(self.width)
    }
}

/// A table in a frame: whole, or else cut to `room` with a count of what is left out.
pub fn boxed(rows: &Rows, room: Option<Room>) -> String {
    let mut shown: Vec<Option<&[Value]>> = rows.iter().map(Some).collect();
    let (row_count, column_count) = (shown.len(), rows.columns().len());
    let mut counts = Vec::new();
    if let Some(Room { rows: most, .. }) = room.filter(|room| row_count > room.rows) {
        shown.splice(most.div_ceil(2)..row_count - most / 2, [None]);
        counts.push(format!("{} ({most} shown)", counted(row_count, "row")));
    }
    let mut columns: Vec<_> = (rows.columns().iter().enumerate())
        .map(|(place, name)| Column::new(name, shown.iter().map(|row| row.map(|row| &row[place]))))
        .collect();
    if let Some(room) = room {
        let kept = drop_columns(&mut columns, room.width);
        if kept < column_count {
            counts.push(format!("{column_count} columns ({kept} shown; .mode line shows all)"));
        }
        squeeze(&mut columns, room.width, (LINES / shown.len().max(1)).max(1));
    }

    let mut builder = Builder::new();
    columns.iter_mut().for_each(|column| builder.push_column(std::mem::take(&mut column.cells)));
    let mut table = builder.build();
    if shown.is_empty() {
        table.with(Style::rounded().remove_horizontals());
        counts.insert(0, counted(0, "row"));
    } else {
        table.with(Style::rounded());
    }
    for (place, _) in columns.iter().enumerate().filter(|(_, column)| column.numeric) {
        table.modify(Columns::one(place), Alignment::right());
    }
    counts.iter().fold(format!("{table}\n"), |text, count| text + count + "\n")
}

/// Puts one gap in place of the middle columns that cannot fit, and counts those kept.
fn drop_columns(columns: &mut Vec<Column>, width: usize) -> usize {
    let needed =
        |columns: &[Column]| columns.iter().map(|column| column.least() + FRAME).sum::<usize>() + 1;
    if needed(columns) <= width || columns.len() == 1 {
        return columns.len();
    }
    let gap = Column::gap(columns[0].cells.len() - 1);
    while columns.len() > 1 && needed(columns) + gap.width + FRAME > width {
        columns.remove(columns.len() / 2);
    }
    let kept = columns.len();
    columns.insert(kept.div_ceil(2), gap);
    kept
}

/// Narrows the widest columns until the table fits, giving each cell at most `lines` lines.
fn squeeze(columns: &mut [Column], width: usize, lines: usize) {
    let at = |cap: usize, column: &Column| column.width.min(cap).max(column.least());
    let fits =
        |cap: &usize| columns.iter().map(|column| at(*cap, column) + FRAME).sum::<usize>() < width;
    let cap = (0..width).rev().find(fits).unwrap_or(0);
    for column in columns {
        let width = at(cap, column).max(1);
        column.cells.iter_mut().for_each(|cell| *cell = fitted(cell, width, lines));
    }
}

fn fitted(cell: &str, width: usize, most: usize) -> String {
    let wrapped = cell.lines().flat_map(|line| {
        if line.width() <= width {
            return vec![line.to_owned()];
        }
        let enough = Truncate::truncate(line, width * (most + 1));
        Wrap::wrap(&enough, width, most > 1).lines().map(|line| line.trim().to_owned()).collect()
    });
    let mut lines: Vec<_> = wrapped.take(most + 1).collect();
    if lines.len() > most {
        lines.pop();
        lines[most - 1] = format!("{}{GAP}", Truncate::truncate(&lines[most - 1], width - 1));
    }
    lines.join("\n")
}

/// Each value whole on a line of its own, with a blank line between rows.
pub fn lines(rows: &Rows) -> String {
    let names: Vec<_> = rows.columns().iter().map(|name| harmless(name)).collect();
    let width = names.iter().map(|name| name.width()).max().unwrap_or(0);
    let line = |(name, value): (&String, _)| {
        format!("{}{name} = {}\n", " ".repeat(width - name.width()), cell(value))
    };
    let rows: Vec<String> =
        rows.iter().map(|row| names.iter().zip(row).map(line).collect()).collect();
    rows.join("\n")
}

fn cell(value: &Value) -> String {
    match value {
        Value::Blob(bytes) if bytes.len() > BLOB_BYTES => format!("<{} bytes>", bytes.len()),
        _ => harmless(&value.to_string()),
    }
}
