//! Moving batches through a plan, in one go or a slice at a time.
//!
//! Each stage is an [`Operator`] that pulls what it needs from the one before it. Only those that
//! sort, sample or cluster hold rows. An operator keeps all of its progress itself, so a query can
//! pause between any two calls and go on in a later frame.

use std::sync::Arc;

use super::batch::{Batch, Buffer};
use super::cluster::Squadding;
use super::evaluate::Frame;
use super::feeding::Feeding;
use super::join::Joining;
use super::origins::{FirstWithRows, Generating, Provided, cached_keys, values};
use super::scan::Scanning;
use super::stages::{Gathering, Numbering, Projecting, pairs};
use super::top::TopN;
use super::{Flow, Run};
use crate::engine::plan::{Origin, Plan, Stage};
use crate::error::{Result, error};
use crate::value::{Array, ArrayBuilder, Columns, MemoryBudget, Row, Rows, Value};

/// Gives the next rows, at least one and at most so many, until there are no more.
pub type Supply<'a> = dyn FnMut(usize) -> Flow<Option<Batch>> + 'a;

pub trait Operator: Send {
    /// The next rows, or none at the end. It may give more than are `wanted`, or an empty batch to
    /// say that it has done some work.
    fn next(
        &mut self,
        frame: Frame<'_>,
        wanted: usize,
        input: &mut Supply<'_>,
    ) -> Flow<Option<Batch>>;
}

/// The origin of a plan whose rows are those of its SQL.
struct FromSql;

impl Operator for FromSql {
    fn next(&mut self, _: Frame<'_>, wanted: usize, sql: &mut Supply<'_>) -> Flow<Option<Batch>> {
        sql(wanted)
    }
}

/// An operator, and the rows that it has made but nobody has taken yet.
pub struct Slot {
    operator: Option<Box<dyn Operator>>,
    surplus: Option<Batch>,
    taken: usize,
}

impl Slot {
    fn of(operator: impl Operator + 'static) -> Self {
        Self { operator: Some(Box::new(operator)), surplus: None, taken: 0 }
    }

    fn holding(batch: Batch) -> Self {
        Self { operator: None, surplus: Some(batch).filter(|batch| !batch.is_empty()), taken: 0 }
    }

    fn take(&mut self, wanted: usize) -> Option<Batch> {
        let (surplus, first) = (self.surplus.as_ref()?, self.taken);
        if first == 0 && surplus.len() <= wanted {
            return self.surplus.take();
        }
        self.taken = surplus.len().min(first.saturating_add(wanted));
        let part = surplus.select(first..self.taken);
        if self.taken == surplus.len() {
            (self.surplus, self.taken) = (None, 0);
        }
        Some(part)
    }
}

fn pull(
    slots: &mut [Slot],
    frame: Frame<'_>,
    wanted: usize,
    sql: &mut Supply<'_>,
) -> Flow<Option<Batch>> {
    let Some((slot, before)) = slots.split_last_mut() else { return sql(wanted) };
    loop {
        if let Some(batch) = slot.take(wanted) {
            return Ok(Some(batch));
        }
        let Some(operator) = &mut slot.operator else { return Ok(None) };
        match operator.next(frame, wanted, &mut |wanted| pull(before, frame, wanted, sql))? {
            Some(batch) if batch.is_empty() => frame.run.checkpoint()?,
            Some(batch) => slot.surplus = Some(batch),
            None => slot.operator = None,
        }
    }
}

/// When an execution reads the tables.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    AsNeeded,
    /// So that they may change while it is paused.
    AtStart,
}

/// A plan under way.
pub struct Execution {
    /// The origin's, and then one for each stage.
    slots: Vec<Slot>,
    outer: Row,
}

impl Execution {
    fn new(run: &Run<'_>, plan: &Plan, outer: &[Value], reading: Reading) -> Result<Self> {
        let frame = run.frame(&[], outer);
        let mut slots = Vec::with_capacity(1 + plan.stages.len());
        slots.push(match &plan.origin {
            Origin::Sql(..) => Slot::of(FromSql),
            Origin::Scan(scan) => {
                Scanning::open(frame, scan)?.map_or(Slot::holding(Batch::default()), Slot::of)
            }
            Origin::Values(rows) => Slot::holding(values(frame, rows)?),
            Origin::Generator(generator) => Slot::of(Generating::open(frame, generator)?),
            Origin::Provided(relation, looked_up, region) => {
                Slot::of(Provided::open(run, relation, looked_up, region, outer)?)
            }
            Origin::CachedKeys(fetch, width, step) => {
                Slot::holding(cached_keys(run, fetch, *width, *step)?)
            }
            Origin::Otherwise(branches) => {
                Slot::of(FirstWithRows::open(run, branches, outer, reading)?)
            }
        });
        for stage in &plan.stages {
            slots.push(match stage {
                Stage::Join(join) => Slot::of(Joining::new(Arc::clone(join))),
                Stage::Number => Slot::of(Numbering::default()),
                Stage::Top(top) => Slot::of(TopN::new(frame, top)?),
                Stage::Cluster(clustering) => Slot::of(Squadding::new(Arc::clone(clustering))),
                Stage::Sample(sampling) => {
                    let sampling = Arc::clone(sampling);
                    Slot::of(Gathering::new(move |frame, all| frame.sample(&sampling, &all)))
                }
                Stage::Pairs => Slot::of(Gathering::new(|_, all| Ok(pairs(&all)))),
                Stage::Project(projection) => Slot::of(Projecting::new(Arc::clone(projection))),
            });
        }
        Ok(Self { slots, outer: outer.to_vec() })
    }

    /// An execution that has no SQL statement open, and so can outlast this call.
    pub(super) fn open(
        run: &Run<'_>,
        plan: &Plan,
        outer: &[Value],
        reading: Reading,
    ) -> Result<Self> {
        let mut execution = Self::new(run, plan, outer, reading)?;
        match (reading, &plan.origin, plan.reading) {
            // Its branches have seen to that.
            (Reading::AtStart, Origin::Otherwise(_), 0) => {}
            (Reading::AtStart, ..) if let Some(feeding) = Feeding::open(run, plan, outer)? => {
                execution.slots[0] = Slot::of(feeding);
            }
            (Reading::AtStart, _, stages) => {
                // A batch that shared the index would have the next write copy all of that.
                let rows = execution.gather(run, plan, stages, usize::MAX)?;
                execution.hold(stages, rows.compacted());
            }
            (Reading::AsNeeded, Origin::Sql(..), _) => {
                let rows = execution.gather(run, plan, 0, usize::MAX)?;
                execution.hold(0, rows);
            }
            (Reading::AsNeeded, ..) => {}
        }
        Ok(execution)
    }

    /// The next rows of an execution that has been [opened](Self::open).
    pub(super) fn next(&mut self, run: &Run<'_>, wanted: usize) -> Flow<Option<Batch>> {
        pull(&mut self.slots, run.frame(&[], &self.outer), wanted, &mut |_| Ok(None))
    }

    /// Hands `take` all that comes out of the first `stages`, for as long as it says to go on.
    fn drain(
        &mut self,
        run: &Run<'_>,
        plan: &Plan,
        stages: usize,
        take: &mut dyn FnMut(Batch) -> Result<bool>,
    ) -> Result<()> {
        let frame = run.frame(&[], &self.outer);
        let is_from_sql = self.slots[0].operator.is_some();
        let mut drain = |sql: &mut Supply<'_>| {
            while let Some(batch) = pull(&mut self.slots[..=stages], frame, usize::MAX, sql)?
                && take(batch)?
            {
                run.task.interrupt.check()?;
            }
            Ok(())
        };
        run.without_pausing(|| match &plan.origin {
            Origin::Sql(sql, step) if is_from_sql => {
                run.with_rows(sql, &frame.values(&sql.parameters)?, *step, drain)
            }
            _ => drain(&mut |_| Ok(None)),
        })
    }

    /// What comes out of the first `stages`, until that is more than `most` rows.
    fn gather(&mut self, run: &Run<'_>, plan: &Plan, stages: usize, most: usize) -> Result<Batch> {
        let mut all = Buffer::default();
        self.drain(run, plan, stages, &mut |batch| all.push(batch).map(|()| all.len() <= most))?;
        Ok(all.take())
    }

    /// Puts `rows` in the place of the origin and the first `stages`.
    fn hold(&mut self, stages: usize, rows: Batch) {
        self.slots[..stages].fill_with(|| Slot::holding(Batch::default()));
        self.slots[stages] = Slot::holding(rows);
    }
}

impl Run<'_> {
    /// Hands `take` the rows of `plan`, a batch at a time.
    fn stream(&self, plan: &Plan, mut take: impl FnMut(Batch) -> Result<()>) -> Result<()> {
        self.enter(|| {
            let (mut execution, stages) =
                (Execution::new(self, plan, &[], Reading::AsNeeded)?, plan.stages.len());
            if self.most_rows < usize::MAX {
                let chosen =
                    stages - usize::from(matches!(plan.stages.last(), Some(Stage::Project(_))));
                let rows = execution.gather(self, plan, chosen, self.most_rows)?;
                if rows.len() > self.most_rows {
                    return Err(error!(
                        Limit,
                        "at most {} rows can be inserted here at once", self.most_rows
                    ));
                }
                execution.hold(chosen, rows);
            }
            execution.drain(self, plan, stages, &mut |batch| take(batch).map(|()| true))
        })
    }

    /// Hands `take` each row of `plan` as it comes.
    pub fn each_row(&self, plan: &Plan, mut take: impl FnMut(Row) -> Result<()>) -> Result<()> {
        self.stream(plan, |batch| batch.each_row().try_for_each(&mut take))
    }

    /// All the rows of `plan`, each by itself.
    pub fn rows(&self, plan: &Plan) -> Result<Vec<Row>> {
        let (mut rows, mut budget) = (Vec::new(), MemoryBudget::default());
        self.each_row(plan, |row| budget.take(&row).map(|()| rows.push(row)))?;
        Ok(rows)
    }

    /// All the rows of `plan`, as far as `columns` go.
    pub fn result(&self, plan: &Plan, columns: &Arc<Columns>) -> Result<Rows> {
        let mut result = Collected::under(columns);
        self.stream(plan, |batch| result.push(&batch))?;
        Ok(result.rows)
    }

    /// The first `width` columns of all the rows of `plan`, and the number of those.
    pub fn columns(&self, plan: &Plan, width: usize) -> Result<(Vec<Array>, usize)> {
        let (mut parts, mut budget) = (Vec::new(), MemoryBudget::default());
        self.stream(plan, |batch| {
            let (mut arrays, length) = (batch.arrays(), batch.len());
            drop(batch);
            arrays.truncate(width);
            let held: usize = arrays.iter().map(Array::held_bytes).sum();
            parts.push((arrays, length));
            budget.take_bytes(held + length * width * size_of::<Value>())
        })?;
        if parts.len() == 1 {
            return Ok(parts.remove(0));
        }
        let total = parts.iter().map(|(_, length)| length).sum();
        let mut columns = vec![ArrayBuilder::with_capacity(total); width];
        for (arrays, length) in parts {
            columns.iter_mut().zip(arrays).for_each(|(all, array)| all.append(array, length));
        }
        Ok((columns.into_iter().map(ArrayBuilder::finish).collect(), total))
    }

    /// All the rows of a plan that reads no outer value, as one batch.
    pub(super) fn gather(&self, plan: &Plan) -> Result<Batch> {
        Execution::new(self, plan, &[], Reading::AsNeeded)?.gather(
            self,
            plan,
            plan.stages.len(),
            usize::MAX,
        )
    }
}

/// A result, as it grows.
struct Collected {
    rows: Rows,
    budget: MemoryBudget,
}

impl Collected {
    fn under(columns: &Arc<Columns>) -> Self {
        Self { rows: Rows::under(columns, Vec::new()), budget: MemoryBudget::default() }
    }

    fn push(&mut self, batch: &Batch) -> Result<()> {
        /// Most results are smaller, and not worth weighing.
        const FEW: usize = 256;
        let (source, width) = (batch.source(), self.rows.columns().len());
        for rows in batch.rows.chunks(FEW) {
            let (first, room) = (self.rows.len(), self.rows.grow(rows.len()));
            for place in 0..width {
                source.copy(place, rows, room[place..].iter_mut().step_by(width));
            }
            (first.max(FEW)..self.rows.len())
                .try_for_each(|row| self.budget.take(self.rows.row(row)))?;
        }
        Ok(())
    }
}

/// A query that is being run a slice at a time, on the rows that its tables had when it started.
pub struct Sliced {
    execution: Execution,
    result: Collected,
}

impl Sliced {
    pub fn start(run: &Run<'_>, plan: &Plan, columns: &Arc<Columns>) -> Result<Self> {
        let execution = run.enter(|| Execution::open(run, plan, &[], Reading::AtStart))?;
        Ok(Self { execution, result: Collected::under(columns) })
    }

    /// Works until the rows are ready or the run's slice is spent.
    pub fn advance(&mut self, run: &Run<'_>) -> Flow<Rows> {
        run.enter(|| {
            while let Some(batch) = self.execution.next(run, run.batch_size())? {
                self.result.push(&batch)?;
                run.checkpoint()?;
            }
            Ok(std::mem::take(&mut self.result.rows))
        })
    }
}
