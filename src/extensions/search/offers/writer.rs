//! Writing to an archive: INSERT offers candidates, UPDATE pins members and DELETE evicts them.

use std::sync::Arc;

use parking_lot::Mutex;

use super::generation::{FRONT, Generation, NOVELTY, VERDICT};
use super::member_table::MemberTable;
use super::memory::change;
use super::objects::ObjectTable;
use super::offered::Offered;
use super::scoring::Scorer;
use crate::engine::extension::{ColumnarWriter, Context, TableWriter};
use crate::error::{Result, error};
use crate::extensions::search::archive::Candidate;
use crate::extensions::search::storage::{ArchiveHeader, Definition, StoredArchive};
use crate::store::table::Table;
use crate::value::{Array, ColumnarRows, Row, Rows, Type};

/// Every candidate of an offer is in memory at once, at some 200 bytes.
const MOST_ROWS: usize = 1_000_000;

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
}

impl ColumnarWriter for ArchiveWriter {
    fn insert(
        &self,
        context: &Context<'_>,
        rows: ColumnarRows,
        returning: bool,
    ) -> Result<Vec<Array>> {
        let is_asked = returning && rows.length > 0;
        let generation = self.change(context, |stored| self.offer(context, stored, rows))?;
        if is_asked { generation.returned(context, &self.source, self.extras) } else { Ok(vec![]) }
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
        let count = if returning { rows.len() } else { 0 };
        let columns = ColumnarWriter::insert(self, context, rows.into(), returning)?;
        Ok((0..count).map(|row| columns.iter().map(|column| column.get(row)).collect()).collect())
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
