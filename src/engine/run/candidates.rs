//! The first stage: rows from SQLite, or from the rstar index.

use super::Run;
use super::sieve::Sieve;
use crate::engine::plan::{Candidates, Scan, Staged, searchable};
use crate::error::Result;
use crate::geometry::shape::Shape;
use crate::store::index::Search;
use crate::value::{Room, Row, Value};

/// Gives the next candidate, in order.
pub type Supply<'a> = dyn FnMut() -> Result<Option<Row>> + 'a;

impl Run<'_> {
    /// Lets `consume` take as many candidates as it needs. An index is walked only that far.
    pub(super) fn with_candidates<T>(
        &self,
        candidates: &Staged<Candidates>,
        outer: &[Value],
        consume: impl FnOnce(&mut Supply<'_>) -> Result<T>,
    ) -> Result<T> {
        let Candidates::Index(scan) = &candidates.stage else {
            let mut rows = self.all_candidates(candidates, outer, usize::MAX)?.into_iter();
            return consume(&mut || Ok(rows.next()));
        };
        let Scan { table, region, target, filter, columns } = scan;
        let (frame, since) = (self.frame(&[], outer), self.clock());
        let Some(region) = region.bounds(&frame.values(&region.operands)?)? else {
            return consume(&mut || Ok(None));
        };
        let place =
            target.as_ref().map(|target| frame.value(target)).transpose()?.unwrap_or_default();
        let blame = |cause: crate::Error| {
            cause.at(target.as_ref().map(|target| target.span).unwrap_or_default())
        };
        let place: Option<Shape<'_>> = place.get().map_err(blame)?;
        place.map(|place| searchable(place.bounds())).transpose().map_err(blame)?;
        let index = self.task.store.index(table, &region)?;
        let mut search = Search::new(&index, region, place);
        self.count_rows(candidates.step, 0, 0, since);

        let sieve = Sieve::new(frame, filter)?;
        let mut looked_at: usize = 0;
        consume(&mut || {
            let (since, before) = (self.clock(), looked_at);
            let found = search.next(|row| {
                looked_at += 1;
                if looked_at.is_multiple_of(4096) {
                    self.task.interrupt.check()?;
                }
                sieve.all(&filter.tests, row)
            })?;
            self.count_rows(candidates.step, looked_at - before, found.is_some().into(), since);
            Ok(found.map(|row| columns.iter().map(|column| row.get(*column)).collect()))
        })
    }

    /// Every candidate, but no more than `most`.
    pub(super) fn all_candidates(
        &self,
        candidates: &Staged<Candidates>,
        outer: &[Value],
        most: usize,
    ) -> Result<Vec<Row>> {
        let Candidates::Sql(sql) = &candidates.stage else {
            return self.with_candidates(candidates, outer, |supply| {
                let mut rows = Vec::new();
                while let Some(row) = supply()?.filter(|_| rows.len() < most) {
                    Room::ensure_for(rows.len(), row.len())?;
                    rows.push(row);
                }
                Ok(rows)
            });
        };
        let since = self.clock();
        let rows = self.fetch(sql, self.frame(&[], outer).values(&sql.parameters)?, most)?;
        self.count_rows(candidates.step, 0, rows.len(), since);
        Ok(rows)
    }
}
