//! The tables through which queries read archives and models.

use super::clauses;
use super::member_cache::MemberCache;
use super::merge::merge;
use super::offers::member_table::MemberTable;
use super::offers::writer::ArchiveWriter;
use super::storage::{ArchiveHeader, AxisDefinition, KIND, tables};
use crate::engine::extension::{Context, Pushdown, Relation, RowStream, TableKind, TableProvider};
use crate::error::Result;
use crate::store::Store;
use crate::store::table::Table;
use crate::value::{Record, Row, Type, Value};

const COLUMNS: [(&str, Type); 15] = [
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
    ("lifespan", Type::Integer),
    ("rate", Type::Real),
];

const ADVICE: &str = "it follows from the archives";

pub const ARCHIVE: TableKind = TableKind {
    name: KIND,
    advice: "an archive has ALTER ARCHIVE and DROP ARCHIVE",
    open: members,
    definition,
};

fn members(context: &Context<'_>, name: &str) -> Result<Relation> {
    let header = ArchiveHeader::required(context.store, name)?;
    let (definition, _) = header.definition(&context.store.connection)?;
    let source = MemberTable::named(context, &header.source)?;
    let cache = MemberCache { archive: header.name.clone(), source: source.clone() };
    let writer = ArchiveWriter::new(&header, &definition, source);
    Ok(Relation::written_by(tables::members(&header, &definition), writer)
        .cached_by(cache)
        .imported_by(merge))
}

fn definition(context: &Context<'_>, name: &str) -> Result<String> {
    let header = ArchiveHeader::required(context.store, name)?;
    Ok(clauses::statement(&header, &header.definition(&context.store.connection)?.0))
}

pub fn derived(table: Table) -> Result<Relation> {
    Ok(Relation::read_only(table, ADVICE))
}

pub fn models() -> Relation {
    Relation::read_only(tables::models(), "use TRAIN MODEL or DROP MODEL")
}

pub fn archives() -> Relation {
    Relation::read_only(Table::new("archives", &COLUMNS), ADVICE).provided_by(Archives)
}

struct Archives;

impl TableProvider for Archives {
    fn open(&self, context: &Context<'_>, _: &Pushdown) -> Result<Box<dyn RowStream>> {
        let headers = ArchiveHeader::all(context.store)?;
        let rows = headers.iter().map(|header| describe(context.store, header));
        Ok(Box::new(Some(rows.collect::<Result<Vec<Row>>>()?)))
    }
}

fn describe(store: &Store, header: &ArchiveHeader) -> Result<Row> {
    let (definition, clock) = header.definition(&store.connection)?;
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
    let row: [Value; COLUMNS.len()] = [
        header.name.as_str().into(),
        header.source.as_str().into(),
        clock.generations.checked_sub(1).into(),
        clock.evaluations.into(),
        axes.collect::<Vec<_>>().into(),
        corner(|axis| axis.low),
        corner(|axis| axis.high),
        definition.fitness.as_str().into(),
        definition.require.clone().into(),
        definition.keep.into(),
        u32::from(definition.subdivide).into(),
        header.checkpoints(&store.connection)?.len().into(),
        clauses::statement(header, &definition).into(),
        definition.lifespan.into(),
        definition.threshold.map(|threshold| threshold.rate).into(),
    ];
    Ok(row.into())
}
