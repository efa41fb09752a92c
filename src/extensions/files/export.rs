//! Result rows as CSV and JSON.

use std::io::{self, Write};

use super::result_types::ResultTypes;
use super::syntax::{CsvWriter, Quoting, Texts};
use super::well_known;
use crate::engine::extension::{Context, Export};
use crate::error::Result;
use crate::evaluators::Options;
use crate::store::collection::is_geometry_name;
use crate::value::{Row, Rows, Type, Value, distinct_names};

const AXES: [&str; 3] = ["x", "y", "z"];

pub fn csv(context: &Context<'_>, export: &Export) -> Result<()> {
    delimited(context, export, b',')
}

pub fn tsv(context: &Context<'_>, export: &Export) -> Result<()> {
    delimited(context, export, b'\t')
}

pub fn json(context: &Context<'_>, export: &Export) -> Result<()> {
    Options::new(export.options.clone(), &[])?;
    export.write_rows(context, |rows, out| {
        write_array(objects(&export.rows.columns.names, rows), out)
    })
}

pub fn json_lines(context: &Context<'_>, export: &Export) -> Result<()> {
    Options::new(export.options.clone(), &[])?;
    export.write_rows(context, |rows, out| {
        objects(&export.rows.columns.names, rows).try_for_each(|object| writeln!(out, "{object}"))
    })
}

fn delimited(context: &Context<'_>, export: &Export, separator: u8) -> Result<()> {
    let options = Options::new(export.options.clone(), &["guard", "geometry"])?;
    let is_guarded = options.get("guard")?.unwrap_or(true);
    let (names, spell): (_, fn(Row) -> Row) =
        match well_known::column_names(context, export, &options)? {
            Some(names) => (names, well_known::spell),
            None => (export.rows.columns.names.clone(), std::convert::identity),
        };
    let mut survey = Survey::new(names.len(), is_guarded);
    export
        .rows
        .read(context.interrupt)
        .try_for_each(|row| row.map(|row| survey.add(&spell(row))))?;
    export.write_rows(context, |rows, out| {
        write_delimited(
            &names,
            &survey,
            rows.map(spell),
            CsvWriter::new(out, separator, is_guarded),
        )
    })
}

/// One line: an array with an object a row.
pub fn write_json(rows: &Rows, out: impl Write) -> io::Result<()> {
    write_array(objects(rows.columns(), rows.iter()), out)
}

fn write_array(objects: impl Iterator<Item = String>, mut out: impl Write) -> io::Result<()> {
    write!(out, "[")?;
    for (place, object) in objects.enumerate() {
        write!(out, "{}{object}", if place == 0 { "" } else { "," })?;
    }
    writeln!(out, "]")
}

/// Each row as a JSON object. A name that repeats gets a number, as in `id:2`.
fn objects(
    columns: &[impl AsRef<str>],
    rows: impl Iterator<Item = impl AsRef<[Value]>>,
) -> impl Iterator<Item = String> {
    let names = distinct_names(columns.iter().map(|name| name.as_ref().to_owned()));
    let keys: Vec<_> = names.into_iter().map(|name| Value::from(name).to_json()).collect();
    rows.map(move |row| {
        let mut object = String::from("{");
        for (place, (key, value)) in keys.iter().zip(row.as_ref()).enumerate() {
            object.extend([if place == 0 { "" } else { "," }, key, ":", &value.to_json()]);
        }
        object + "}"
    })
}

pub fn write_csv(rows: &Rows, out: impl Write) -> io::Result<()> {
    let columns = rows.columns();
    let mut survey = Survey::new(columns.len(), true);
    rows.iter().for_each(|row| survey.add(row));
    write_delimited(columns, &survey, rows.iter(), CsvWriter::new(out, b',', true))
}

/// What must be known of all the rows before the header can be written.
struct Survey {
    types: ResultTypes,
    texts: Vec<Texts>,
    is_guarded: bool,
}

impl Survey {
    fn new(width: usize, is_guarded: bool) -> Self {
        Self { types: ResultTypes::new(width), texts: vec![Texts::default(); width], is_guarded }
    }

    fn add(&mut self, row: &[Value]) {
        self.types.add(row);
        for (texts, value) in self.texts.iter_mut().zip(row) {
            if let Value::Text(text) = value {
                texts.add(text, self.is_guarded);
            }
        }
    }

    fn quoting(&self, place: usize) -> Quoting {
        self.texts[place].quoting(!self.types.has_only(place, |ty| ty == Type::Text))
    }

    fn holds_points(&self, name: &str, place: usize) -> bool {
        (self.types.has_values(place) || is_geometry_name(name))
            && self.types.has_only(place, |ty| ty == Type::Point)
    }
}

/// A header and the rows. A column of points becomes three, and other structures JSON.
fn write_delimited(
    columns: &[impl AsRef<str>],
    survey: &Survey,
    rows: impl Iterator<Item = impl AsRef<[Value]>>,
    mut csv: CsvWriter<impl Write>,
) -> io::Result<()> {
    let columns: Vec<_> = columns.iter().map(AsRef::as_ref).collect();
    let spread: Vec<_> =
        columns.iter().enumerate().map(|(place, name)| survey.holds_points(name, place)).collect();
    let quotings: Vec<_> = (0..columns.len()).map(|place| survey.quoting(place)).collect();
    let width = |spread: bool| if spread { AXES.len() } else { 1 };
    let of_names = (quotings.iter().zip(&spread))
        .flat_map(|(&quoting, &spread)| std::iter::repeat_n(quoting, width(spread)));
    for (name, quoting) in header(&columns, &spread).iter().zip(of_names) {
        csv.name(name, quoting)?;
    }
    csv.end_row()?;
    for row in rows {
        let row = row.as_ref();
        let is_empty = row.iter().all(Value::is_null);
        for ((value, &spread), &quoting) in row.iter().zip(&spread).zip(&quotings) {
            match value {
                Value::Null => (0..width(spread)).try_for_each(|_| csv.null(is_empty))?,
                Value::Point(point) if spread => {
                    point
                        .to_array()
                        .iter()
                        .try_for_each(|&c| cell(&mut csv, &c.into(), quoting))?;
                }
                _ => cell(&mut csv, value, quoting)?,
            }
        }
        csv.end_row()?;
    }
    csv.finish()
}

fn cell(csv: &mut CsvWriter<impl Write>, value: &Value, quoting: Quoting) -> io::Result<()> {
    match value {
        Value::Text(text) => csv.text(text, quoting),
        Value::Bool(_) | Value::Integer(_) | Value::Blob(_) => csv.plain(value),
        Value::Real(real) if real.is_finite() => csv.plain(value),
        Value::Real(_) => csv.plain(value.to_json()),
        _ => csv.json(&value.to_json()),
    }
}

/// The geometry, or else the first column of points, is `x, y, z`; another is `name_x, …`.
fn header(columns: &[&str], spread: &[bool]) -> Vec<String> {
    let places = || columns.iter().zip(spread);
    let is_axis = |name: &str| AXES.iter().any(|axis| name.eq_ignore_ascii_case(axis));
    let main = (places().position(|(name, &spread)| spread && is_geometry_name(name)))
        .or_else(|| spread.iter().position(|&spread| spread))
        .filter(|_| !places().any(|(name, &spread)| !spread && is_axis(name)));
    distinct_names(places().enumerate().flat_map(|(place, (name, &spread))| match spread {
        true if main == Some(place) => AXES.map(String::from).to_vec(),
        true => AXES.map(|axis| format!("{name}_{axis}")).to_vec(),
        false => vec![(*name).to_owned()],
    }))
}
