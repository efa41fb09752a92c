//! A CSV or JSON file as typed columns and rows of values.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::frame::Frame;
use super::syntax::{self, Cell, DecimalMark, Dialect, Expected, Kind, Number, Sheet, SheetRows};
use crate::error::{Error, Result, Span, clip, error};
use crate::evaluators::Options;
use crate::interrupt::Interrupt;
use crate::store::table::Table;
use crate::value::{Record, Row, Type, Value};

pub const OPTIONS: &[&str] = &["encoding", "separator", "decimal", "quotes", "skip", "columns"];

/// Well within the 2,000 that SQLite allows a table.
const MAX_COLUMNS: usize = 1000;

#[derive(Clone, Copy)]
pub enum Syntax {
    Csv,
    Json,
    /// JSON whose every object is a row, even if there is only one.
    JsonLines,
}

pub const ENDINGS: [(&str, Syntax); 8] = [
    ("csv", Syntax::Csv),
    ("tsv", Syntax::Csv),
    ("json", Syntax::Json),
    ("geojson", Syntax::Json),
    ("jsonl", Syntax::JsonLines),
    ("ndjson", Syntax::JsonLines),
    ("geojsonl", Syntax::JsonLines),
    ("geojsons", Syntax::JsonLines),
];

/// What a column is read as.
#[derive(Clone, Copy)]
pub enum Reading {
    As(Type),
    /// A real, where `NaN` and `n/a` are faults and not ways to write NULL.
    Coordinate,
}

impl Reading {
    fn ty(self) -> Type {
        if let Self::As(ty) = self { ty } else { Type::Real }
    }
}

pub struct RowFile<'a> {
    /// The names, and the narrowest type of all that stands under each.
    pub columns: Vec<(Arc<str>, Type)>,
    pub warnings: Vec<Error>,
    body: Body<'a>,
}

enum Body<'a> {
    Sheet(Sheet<'a>),
    Objects {
        text: &'a str,
        spans: Vec<Span>,
        places: FxHashMap<Arc<str>, usize>,
    },
    /// Rows that have no place of their own in the text.
    Frame(Vec<Row>, Span),
}

impl<'a> RowFile<'a> {
    /// Reads through `text` once, for `target` if that exists. Unless the syntax is known, the
    /// first character tells it.
    pub fn read(
        text: &'a str,
        syntax: Option<Syntax>,
        options: &Options,
        target: Option<&Table>,
        interrupt: &Interrupt,
    ) -> Result<Self> {
        if text.bytes().take(1024).filter(|&byte| byte == 0).count() > 8 {
            return Err(error!(Format, "this is not text"));
        }
        let guess =
            || if text.trim_start().starts_with(['[', '{']) { Syntax::Json } else { Syntax::Csv };
        let source = match syntax.unwrap_or_else(guess) {
            Syntax::Csv => Self::of_csv(text, options, target, interrupt)?,
            Syntax::Json => Self::of_json(text, interrupt)?,
            Syntax::JsonLines => Self::of_objects(text, syntax::objects(text, true)?, interrupt)?,
        };
        check_width(source.columns.len()).map(|()| source)
    }

    fn of_csv(
        text: &'a str,
        options: &Options,
        target: Option<&Table>,
        interrupt: &Interrupt,
    ) -> Result<Self> {
        let known = target.map(Table::visible_columns).unwrap_or_default();
        let declared = |name: &str| match known.iter().find(|it| it.0.eq_ignore_ascii_case(name))?.1
        {
            Type::Text => Some(Expected::Text),
            ty => ty.is_numeric().then_some(Expected::Numbers),
        };
        let mut sheet = Sheet::read(text, &dialect(options)?, declared, interrupt)?;
        let mut seen = FxHashSet::default();
        if let Some(twin) =
            sheet.columns.iter().find(|column| !seen.insert(column.name.to_ascii_lowercase()))
        {
            return Err(
                error!(Format, "two columns are named `{}`", clip(&twin.name)).at(sheet.header)
            );
        }
        let columns =
            sheet.columns.iter().map(|column| (column.name.as_str().into(), type_of(column.kind)));
        Ok(Self {
            columns: columns.collect(),
            warnings: std::mem::take(&mut sheet.warnings),
            body: Body::Sheet(sheet),
        })
    }

    fn of_json(text: &'a str, interrupt: &Interrupt) -> Result<Self> {
        let spans = syntax::objects(text, false)?;
        let whole = match spans[..] {
            [span] if span.of(text) == text.trim() => span,
            _ => return Self::of_objects(text, spans, interrupt),
        };
        let record = object(text, whole)?;
        if let Some(frame) = Frame::of(&record) {
            return Ok(Self::of_frame(text, frame, whole));
        }
        let mut file = Self::of_objects(text, spans, interrupt)?;
        if may_hold_rows(&record) {
            let warning = error!(Format, "read the whole file as one row");
            file.warnings
                .push(warning.with_hint("rows are an array with an object for each").at(whole));
        }
        Ok(file)
    }

    /// The JSON objects that lie at `spans`, a row each.
    pub fn of_objects(text: &'a str, spans: Vec<Span>, interrupt: &Interrupt) -> Result<Self> {
        let (mut columns, mut places) = (Vec::<(Arc<str>, Narrowest)>::new(), FxHashMap::default());
        for &span in &spans {
            interrupt.check()?;
            for (key, value) in object(text, span)?.entries() {
                let place = *places.entry(Arc::clone(key)).or_insert_with(|| {
                    columns.push((Arc::clone(key), Narrowest::NULL));
                    columns.len() - 1
                });
                columns[place].1 = columns[place].1.with(value);
            }
            check_width(columns.len()).map_err(|cause| cause.at(span))?;
        }
        Ok(Self {
            columns: columns.into_iter().map(|(name, narrowest)| (name, narrowest.ty)).collect(),
            warnings: Vec::from_iter(spans.iter().find_map(|&span| long_integer(text, span))),
            body: Body::Objects { text, spans, places },
        })
    }

    fn of_frame(text: &str, Frame { names, rows }: Frame, span: Span) -> Self {
        let ty =
            |place: usize| rows.iter().fold(Narrowest::NULL, |ty, row| ty.with(&row[place])).ty;
        Self {
            columns: names.into_iter().enumerate().map(|(place, name)| (name, ty(place))).collect(),
            warnings: Vec::from_iter(long_integer(text, span)),
            body: Body::Frame(rows, span),
        }
    }

    /// One pass over the rows, with each column read as `readings` says.
    pub fn rows<'s>(&'s self, readings: &'s [Reading]) -> FileRows<'s> {
        let rest = match &self.body {
            Body::Sheet(sheet) => Rest::Sheet(sheet.rows(), &sheet.columns),
            Body::Objects { text, spans, places } => Rest::Objects(spans.iter(), text, places),
            Body::Frame(rows, span) => Rest::Frame(rows.iter(), *span),
        };
        FileRows { columns: &self.columns, readings, rest, row: vec![Value::Null; readings.len()] }
    }
}

pub struct FileRows<'a> {
    columns: &'a [(Arc<str>, Type)],
    readings: &'a [Reading],
    rest: Rest<'a>,
    row: Row,
}

enum Rest<'a> {
    Sheet(SheetRows<'a>, &'a [syntax::Column]),
    Objects(std::slice::Iter<'a, Span>, &'a str, &'a FxHashMap<Arc<str>, usize>),
    Frame(std::slice::Iter<'a, Row>, Span),
}

impl FileRows<'_> {
    /// The next row, and its place in the text.
    pub fn read(&mut self) -> Result<Option<(&mut Row, Span)>> {
        let Self { columns, readings, rest, row } = self;
        let fit = |place: usize, value: Value, span| {
            value.coerce(readings[place].ty()).map_err(|cause| {
                cause.context(format_args!("column `{}`", clip(&columns[place].0))).at(span)
            })
        };
        match rest {
            Rest::Sheet(rows, kinds) => {
                let Some((cells, span)) = rows.read()? else { return Ok(None) };
                for (place, (cell, kind)) in cells.iter().zip(*kinds).enumerate() {
                    row[place] = fit(place, value_of(cell, kind, readings[place]), cell.span)?;
                }
                Ok(Some((row, span)))
            }
            Rest::Objects(spans, text, places) => {
                let Some(&span) = spans.next() else { return Ok(None) };
                row.fill(Value::Null);
                for (key, value) in object(text, span)?.entries() {
                    let place = places[key];
                    row[place] = fit(place, unquoted(value, readings[place]), span)?;
                }
                Ok(Some((row, span)))
            }
            Rest::Frame(rows, span) => {
                let Some(values) = rows.next() else { return Ok(None) };
                for (place, value) in values.iter().enumerate() {
                    row[place] = fit(place, unquoted(value, readings[place]), *span)?;
                }
                Ok(Some((row, *span)))
            }
        }
    }
}

/// The narrowest type that holds some JSON values as they are.
#[derive(Clone, Copy)]
struct Narrowest {
    ty: Type,
    /// Whether a real would round one of them.
    any_long_integer: bool,
}

impl Narrowest {
    const NULL: Self = Self { ty: Type::Null, any_long_integer: false };

    fn with(self, value: &Value) -> Self {
        let is_long = matches!(value, Value::Integer(whole) if !syntax::is_exact_as_real(*whole));
        let any_long_integer = self.any_long_integer || is_long;
        let ty = match self.ty.common(value.ty()) {
            Type::Number if any_long_integer || [self.ty, value.ty()].contains(&Type::Bool) => {
                Type::Any
            }
            Type::Number => Type::Real,
            common => common,
        };
        Self { ty, any_long_integer }
    }
}

fn check_width(columns: usize) -> Result<()> {
    match columns {
        ..=MAX_COLUMNS => Ok(()),
        _ => Err(error!(Limit, "a file may have at most {MAX_COLUMNS} columns")),
    }
}

fn dialect(options: &Options) -> Result<Dialect> {
    let separator = options.get("separator")?.map(|text: &str| match text.as_bytes() {
        b"tab" | br"\t" => Ok(b'\t'),
        &[symbol] if !b"\"\r\n".contains(&symbol) => Ok(symbol),
        _ => {
            Err(error!(Invalid, "the separator must be 'tab' or one ASCII character, and no quote"))
        }
    });
    let decimal = options.get("decimal")?.map(|text: &str| match text {
        "." => Ok(DecimalMark::Point),
        "," => Ok(DecimalMark::Comma),
        _ => Err(error!(Invalid, "the decimal mark must be '.' or ','")),
    });
    Ok(Dialect {
        separator: separator.transpose()?,
        decimal: decimal.transpose()?,
        quotes: options.get("quotes")?.unwrap_or(true),
        skip: options.get("skip")?,
        columns: options.get::<Vec<_>>("columns")?.filter(|names| !names.is_empty()),
    })
}

fn object(text: &str, span: Span) -> Result<Record> {
    let json = syntax::quote_long_integers(span.of(text));
    Record::from_json(&json).map_err(|cause| cause.at(span))
}

/// A warning for the first number in `span` that [`object`] turns into text.
fn long_integer(text: &str, span: Span) -> Option<Error> {
    let Span { start, end } = syntax::long_integers(span.of(text)).next()?;
    let warning = error!(Format, "whole numbers that are too long for 64 bits were read as text");
    Some(warning.at(Span::new(span.start + start, span.start + end)))
}

/// Whether a file's only object looks more like a table in some other form than like a row.
fn may_hold_rows(record: &Record) -> bool {
    let values = || record.iter().map(|(_, value)| value);
    values().any(has_rows) || values().len() > 1 && values().all(|value| !value.ty().is_scalar())
}

/// Whether this is a list of more than plain values, or a record with one at any depth.
fn has_rows(value: &Value) -> bool {
    match value {
        Value::List(items) => items.first().is_some_and(|item| !item.ty().is_scalar()),
        Value::Record(record) => record.iter().any(|(_, value)| has_rows(value)),
        _ => false,
    }
}

/// JSON has blobs only as strings, and some programs write every number as one.
fn unquoted(value: &Value, reading: Reading) -> Value {
    let read = match (value, reading.ty()) {
        (Value::Text(text), Type::Real) => {
            text.trim().parse::<f64>().ok().filter(|real| !real.is_nan()).map(Value::from)
        }
        (Value::Text(text), Type::Blob) => syntax::from_hex(text).map(|it| Value::Blob(it.into())),
        _ => None,
    };
    read.unwrap_or_else(|| value.clone())
}

fn type_of(kind: Kind) -> Type {
    match kind {
        Kind::Empty => Type::Null,
        Kind::Truth => Type::Bool,
        Kind::Integer => Type::Integer,
        Kind::Real => Type::Real,
        Kind::Blob => Type::Blob,
        Kind::Json | Kind::Mixed => Type::Any,
        Kind::Text => Type::Text,
    }
}

/// What a cell means when read so. If nothing, it stays text, for the error to quote.
fn value_of(cell: &Cell<'_>, column: &syntax::Column, reading: Reading) -> Value {
    let wanted = match (reading.ty(), column.kind) {
        (Type::Any, Kind::Mixed) if cell.is_quoted => Type::Text,
        (Type::Any, Kind::Mixed) => Type::Number,
        (Type::Any, kind) => type_of(kind),
        (ty, _) => ty,
    };
    let is_null = match wanted {
        Type::Text if cell.is_quoted => false,
        Type::Text if !column.quotes_its_text => cell.is_null(),
        _ if matches!(reading, Reading::Coordinate) => cell.text.is_empty(),
        _ => cell.is_blank(),
    };
    let read = match wanted {
        _ if is_null => Some(Value::Null),
        Type::Text => None,
        _ if wanted.is_numeric() => match column.decimal.read(cell.text.trim()) {
            Some(Number::Integer(integer)) if wanted == Type::Real => Some((integer as f64).into()),
            Some(Number::Integer(integer)) => Some(integer.into()),
            Some(Number::Real(real)) => Some(real.into()),
            None => cell.truth().map(Value::from),
        },
        Type::Blob => cell.blob().map(|bytes| Value::Blob(bytes.into())),
        _ => Value::from_json(&syntax::quote_long_integers(&cell.words())).ok(),
    };
    read.unwrap_or_else(|| Value::from(&*cell.words()))
}
