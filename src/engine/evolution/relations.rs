//! The tables that evolution adds to a database.

use super::clauses;
use super::offers::ArchiveWriter;
use super::roster::Members;
use super::source::Source;
use crate::engine::Task;
use crate::engine::domain::{Batches, Feed, Relation, Wanted};
use crate::error::Result;
use crate::store::Store;
use crate::store::evolution::{AxisDefinition, Entry, tables};
use crate::store::table::Table;
use crate::value::{Record, Row, Type, Value};

const ARCHIVES: [(&str, Type); 13] = [
    ("name", Type::Text),
    ("source", Type::Text),
    ("generation", Type::Integer),
    ("evaluations", Type::Integer),
    ("axes", Type::List),
    ("low", Type::Vector),
    ("high", Type::Vector),
    ("fitness", Type::Text),
    ("require", Type::List),
    ("keep", Type::Integer),
    ("subdivide", Type::Integer),
    ("checkpoints", Type::Integer),
    ("definition", Type::Text),
];

pub fn named(store: &Store, name: &str) -> Result<Option<Relation>> {
    let hint = if name == "models" {
        "use TRAIN MODEL or DROP MODEL"
    } else {
        "it follows from the archives"
    };
    if name == "archives" {
        return Ok(Some(Relation::read_only(Table::new(name, &ARCHIVES), hint).fed_by(Archives)));
    }
    if let Some(table) = tables::shared(name) {
        return Ok(Some(Relation::read_only(table, hint)));
    }
    let Some(entry) = Entry::named(&store.connection, name)? else { return Ok(None) };
    let (definition, _) = entry.definition(&store.connection)?;
    let source = Source::named(store, &entry.source)?;
    let members = Members { archive: entry.name.clone(), source: source.clone() };
    let writer = ArchiveWriter::new(&entry, definition.alias, source);
    Ok(Some(Relation::written_by(tables::members(&entry), writer).listing(members)))
}

struct Archives;

impl Feed for Archives {
    fn open(&self, task: &Task<'_>, _: &Wanted) -> Result<Box<dyn Batches>> {
        let entries = Entry::all(&task.store.connection)?;
        let rows = entries.iter().map(|entry| describe(task.store, entry));
        Ok(Box::new(Some(rows.collect::<Result<Vec<Row>>>()?)))
    }
}

fn describe(store: &Store, entry: &Entry) -> Result<Row> {
    let (definition, clock) = entry.definition(&store.connection)?;
    let corner =
        |end: fn(&AxisDefinition) -> f64| Value::Vector(definition.axes.iter().map(end).collect());
    let axes = definition.axes.iter().map(|axis| {
        Record::from_iter([
            ("name", axis.name.as_str().into()),
            ("expression", axis.expression.as_str().into()),
            ("low", axis.low.into()),
            ("high", axis.high.into()),
            ("bins", axis.bins.into()),
        ])
    });
    let row: [Value; ARCHIVES.len()] = [
        entry.name.as_str().into(),
        entry.source.as_str().into(),
        clock.generations.checked_sub(1).into(),
        clock.evaluations.into(),
        axes.collect::<Vec<_>>().into(),
        corner(|axis| axis.low),
        corner(|axis| axis.high),
        definition.fitness.as_str().into(),
        definition.require.clone().into(),
        definition.keep.into(),
        u32::from(definition.subdivide).into(),
        entry.checkpoints(&store.connection)?.len().into(),
        clauses::statement(entry, &definition).into(),
    ];
    Ok(row.into())
}
