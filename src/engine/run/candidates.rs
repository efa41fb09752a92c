//! The first stage: rows from SQLite, or from the rstar index.

use super::Run;
use super::interpret::{Frame, RowRef};
use super::sieve::Sieve;
use crate::engine::ir::Expr;
use crate::engine::plan::{Candidates, Scan, Staged, StepId, searchable};
use crate::error::Result;
use crate::geometry::shape::Shape;
use crate::store::index::Search;
use crate::value::{Room, Row, Value};

/// Gives the next candidate, in order.
pub type Supply<'a> = dyn FnMut() -> Result<Option<Row>> + 'a;

/// Leaves opened between two looks at the interrupt.
const LEAVES_BETWEEN_CHECKS: usize = 256;

impl Run<'_> {
    /// Lets `consume` take as many candidates as it needs. An index is walked only that far.
    pub(super) fn with_candidates<T>(
        &self,
        candidates: &Staged<Candidates>,
        outer: &[Value],
        consume: impl FnOnce(&mut Supply<'_>) -> Result<T>,
    ) -> Result<T> {
        match &candidates.stage {
            Candidates::Index(scan) => self.with_scan(scan, candidates.step, None, outer, consume),
            Candidates::Sql(_) => {
                let mut rows = self.all_candidates(candidates, outer, usize::MAX)?.into_iter();
                consume(&mut || Ok(rows.next()))
            }
        }
    }

    /// As [`Self::with_candidates`]. With `outputs`, each row is those, evaluated where it lies.
    pub(super) fn with_scan<T>(
        &self,
        Scan { table, region, target, filter, columns }: &Scan,
        step: StepId,
        outputs: Option<&[Expr]>,
        outer: &[Value],
        consume: impl FnOnce(&mut Supply<'_>) -> Result<T>,
    ) -> Result<T> {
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
        let (mut search, sieve) = (Search::new(&index, region, place), Sieve::new(frame, filter)?);
        self.count_rows(step, 0, 0, since);

        let mut leaves: usize = 0;
        consume(&mut || {
            let (since, mut looked_at) = (self.clock(), 0);
            let found = search.next(|leaf| {
                (leaves, looked_at) = (leaves + 1, looked_at + leaf.len());
                if leaves.is_multiple_of(LEAVES_BETWEEN_CHECKS) {
                    self.task.interrupt.check()?;
                }
                sieve.sift(leaf)
            })?;
            self.count_rows(step, looked_at, found.is_some().into(), since);
            Ok(match (found, outputs) {
                (Some(row), Some(outputs)) => {
                    Some(Frame { row: RowRef::Narrowed(row, columns), ..frame }.row_of(outputs)?)
                }
                (found, _) => {
                    found.map(|row| columns.iter().map(|column| row.get(*column)).collect())
                }
            })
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
            return self.with_candidates(candidates, outer, |supply| take(supply, most));
        };
        let since = self.clock();
        let rows = self.fetch(sql, self.frame(&[], outer).values(&sql.parameters)?, most)?;
        self.count_rows(candidates.step, 0, rows.len(), since);
        Ok(rows)
    }
}

/// The first rows of `supply`, but no more than `most`.
pub fn take(supply: &mut Supply<'_>, most: usize) -> Result<Vec<Row>> {
    const FEW: usize = 16;
    let (mut rows, mut room) = (Vec::with_capacity(most.min(FEW)), Room::default());
    while rows.len() < most
        && let Some(row) = supply()?
    {
        if rows.len() >= FEW {
            room.take(&row)?;
        }
        rows.push(row);
    }
    Ok(rows)
}
