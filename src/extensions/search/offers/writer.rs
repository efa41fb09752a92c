//! Writing to an archive: INSERT offers candidates, UPDATE pins members and DELETE evicts them.

use std::sync::Arc;

use parking_lot::Mutex;

use super::member_table::MemberTable;
use super::memory::change;
use super::objects::ObjectTable;
use super::offered::Offered;
use super::scoring::Scorer;
use crate::engine::extension::{ColumnarWriter, Context, TableWriter};
use crate::error::{Result, error};
use crate::extensions::search::archive::{Candidate, NO_BIN, Verdict};
use crate::extensions::search::storage::{ArchiveHeader, Definition, StoredArchive};
use crate::store::table::Table;
use crate::value::{ColumnarRows, Row, Rows, Type, Value};

/// Every candidate of an offer is in memory at once, at some 200 bytes.
const MOST_ROWS: usize = 1_000_000;

/// What RETURNING knows of each candidate, beside its own columns.
const VERDICT: [(&str, Type); 10] = [
    ("candidate", Type::Integer),
    ("member", Type::Integer),
    ("parents", Type::List),
    ("bin", Type::Integer),
    ("behaviour", Type::Vector),
    ("fitness", Type::Real),
    ("feasible", Type::Bool),
    ("violations", Type::Integer),
    ("improvement", Type::Real),
    ("outcome", Type::Text),
];

/// What it also knows in an archive by novelty, and in one of fronts.
const NOVELTY: [(&str, Type); 2] = [("novelty", Type::Real), ("competition", Type::Integer)];
const FRONT: [(&str, Type); 1] = [("objectives", Type::Vector)];

pub struct ArchiveWriter {
    name: String,
    alias: String,
    source: MemberTable,
    /// The columns that RETURNING has after those of [`VERDICT`].
    extras: &'static [(&'static str, Type)],
    /// The clauses as last bound. ALTER ARCHIVE changes them under a relation that lives on.
    scorer: Mutex<Option<Arc<Scorer>>>,
}

impl ArchiveWriter {
    pub fn new(header: &ArchiveHeader, definition: &Definition, source: MemberTable) -> Self {
        let extras: &[_] = match definition {
            Definition { novelty: Some(_), .. } => &NOVELTY,
            _ if !definition.objectives.is_empty() => &FRONT,
            _ => &[],
        };
        let (name, alias) = (header.name.clone(), definition.alias.clone());
        Self { name, alias, source, extras, scorer: Mutex::default() }
    }

    fn change<T>(
        &self,
        context: &Context<'_>,
        edit: impl FnOnce(&mut StoredArchive) -> Result<T>,
    ) -> Result<T> {
        change(context, ArchiveHeader::required(context.store, &self.name)?, &self.source, edit)
    }

    fn scorer(&self, context: &Context<'_>, stored: &StoredArchive) -> Result<Arc<Scorer>> {
        let mut bound = self.scorer.lock();
        let scorer = match bound.take().filter(|scorer| scorer.definition == stored.definition) {
            Some(scorer) => scorer,
            None => Arc::new(Scorer::new(context, &self.name, &self.source, &stored.definition)?),
        };
        Ok(Arc::clone(bound.insert(scorer)))
    }

    /// Runs one generation.
    fn offer(
        &self,
        context: &Context<'_>,
        stored: &mut StoredArchive,
        given: ColumnarRows,
    ) -> Result<Generation<'_>> {
        let connection = &context.store.connection;
        let offered =
            Offered::read(context, &self.source, given, stored.archive.clock().generations)?;
        let (scorer, mut ids) = (self.scorer(context, stored)?, offered.stored.clone());
        let who = |index| format!("candidate {} for `{}`", index + 1, self.name);
        let mut scores = scorer.place(context, &offered.columns, ids.len(), &who)?;
        scorer.rate(context, &offered.columns, &mut scores, &who)?;
        let candidates: Vec<_> =
            ids.iter().zip(scores).map(|(&row, score)| Candidate { row, score }).collect();
        offered.prepare_fingerprints(context);
        let fingerprint = |index: usize| offered.fingerprint(context, index);
        let verdicts = stored.archive.offer(&candidates, fingerprint, context.interrupt)?;

        let winners = || (0..verdicts.len()).filter(|&index| verdicts[index].outcome.is_member());
        let new: Vec<usize> = winners().filter(|&winner| ids[winner].is_none()).collect();
        for (&winner, id) in new.iter().zip(offered.store(context, &stored.header, &new)?) {
            ids[winner] = Some(id);
        }
        let mut lineage = Vec::with_capacity(new.len());
        for (winner, id) in winners().filter_map(|winner| Some((winner, ids[winner]?))) {
            context.interrupt.check()?;
            let Candidate { row, score } = &candidates[winner];
            let made = row.is_none() || stored.header.is_made(connection, id)?;
            stored.archive.stored(&verdicts[winner], score, id, made);
            lineage.push((id, offered.parents(winner)?, score.fitness));
        }
        let lineage = lineage.iter().map(|(id, parents, fitness)| (*id, &parents[..], *fitness));
        stored.note_lineage(connection, lineage)?;
        stored.note_progress(connection)?;
        Ok(Generation { offered, candidates, verdicts, ids })
    }

    /// A candidate's columns, then those of [`VERDICT`] and the extras.
    fn returned_row(
        &self,
        context: &Context<'_>,
        generation: &Generation<'_>,
        index: usize,
    ) -> Result<Row> {
        let Generation { offered, candidates, verdicts, ids } = generation;
        let (Candidate { row: known, score }, verdict) = (&candidates[index], &verdicts[index]);
        let mut row = Vec::with_capacity(offered.columns.len() + VERDICT.len() + self.extras.len());
        row.extend(offered.columns.iter().map(|column| column.get(index)));
        if let (None, Some(id)) = (known, ids[index]) {
            let (table, key) = (&self.source.table, self.source.key);
            row[key] = id.into();
            // Storing fills in the columns of an object, and those that are generated from the id.
            if self.source.objects.is_some() || table.columns.iter().any(|it| it.generated) {
                let width = table.columns.len();
                row.splice(..width, self.source.row(context.store, id)?.into_iter().take(width));
            }
        }
        let values: [Value; VERDICT.len()] = [
            (index + 1).into(),
            ids[index].filter(|_| verdict.outcome.is_member()).into(),
            offered.parents(index)?.into_vec().into(),
            Some(verdict.bin).filter(|bin| *bin != NO_BIN).into(),
            Value::vector_or_null(&score.behaviour),
            score.fitness.into(),
            score.feasible().into(),
            score.violations.into(),
            verdict.improvement.into(),
            verdict.outcome.name().into(),
        ];
        row.extend(values);
        row.extend(self.extras.iter().map(|(name, _)| match *name {
            "novelty" => verdict.surroundings.map(|it| it.novelty).into(),
            "competition" => verdict.surroundings.map(|it| it.competition).into(),
            _ => score.feasible().then(|| Value::Vector(score.objectives[..].into())).into(),
        }));
        Ok(row)
    }
}

struct Generation<'a> {
    offered: Offered<'a>,
    candidates: Vec<Candidate>,
    verdicts: Vec<Verdict>,
    /// Of the candidates that are stored by now.
    ids: Vec<Option<i64>>,
}

impl ColumnarWriter for ArchiveWriter {
    fn insert(
        &self,
        context: &Context<'_>,
        rows: ColumnarRows,
        returning: bool,
    ) -> Result<Vec<Row>> {
        let returned = if returning { rows.length } else { 0 };
        let generation = self.change(context, |stored| self.offer(context, stored, rows))?;
        (0..returned).map(|index| self.returned_row(context, &generation, index)).collect()
    }
}

impl TableWriter for ArchiveWriter {
    fn inserted(&self, _: &Arc<Table>) -> Arc<Table> {
        Arc::new(self.source.offerable())
    }

    fn returned(&self) -> Option<Vec<(String, Arc<Table>)>> {
        let verdict = Table::new(&self.name, &[&VERDICT, self.extras].concat());
        // A bare name means the verdict's column; the candidate's own is reached by its alias.
        let mut own = Table::clone(&self.source.seen);
        own.columns
            .iter_mut()
            .for_each(|column| column.hidden |= verdict.find(&column.name).is_some());
        Some(vec![(self.alias.clone(), own.into()), (self.name.clone(), verdict.into())])
    }

    fn most_rows(&self) -> usize {
        self.source.objects.map_or(MOST_ROWS, ObjectTable::most_offered)
    }

    fn insert(
        &self,
        context: &Context<'_>,
        _: &Arc<Table>,
        rows: Rows,
        returning: bool,
    ) -> Result<Vec<Row>> {
        ColumnarWriter::insert(self, context, rows.into(), returning)
    }

    fn columnar(&self) -> Option<&dyn ColumnarWriter> {
        Some(self)
    }

    fn update(
        &self,
        context: &Context<'_>,
        table: &Arc<Table>,
        mut old: Vec<Row>,
        new: Rows,
        _: bool,
    ) -> Result<Vec<Row>> {
        if let Some(other) =
            new.columns().iter().find(|column| !column.eq_ignore_ascii_case("pinned"))
        {
            return Err(error!(Invalid, "the `{other}` of a member cannot be set")
                .with_hint("only `pinned` can; ALTER ARCHIVE changes how members are scored"));
        }
        let [member, pinned] =
            ["member", "pinned"].map(|name| table.find(name).unwrap_or_default());
        for (row, new) in old.iter_mut().zip(new.iter()) {
            row[pinned] = new[0].get::<bool>().map_err(|cause| cause.context("pinned"))?.into();
        }
        self.change(context, |stored| {
            for row in &old {
                stored.archive.pin(row[member].get()?, row[pinned].get()?);
            }
            Ok(())
        })?;
        Ok(old)
    }

    fn delete(&self, context: &Context<'_>, table: &Arc<Table>, old: Vec<Row>) -> Result<()> {
        let member = table.find("member").unwrap_or_default();
        self.change(context, |stored| {
            old.iter().try_for_each(|row| row[member].get().map(|id| stored.archive.evict(id)))
        })
    }
}
