//! Rows that come from neither SQLite nor an index.

use std::collections::VecDeque;
use std::sync::Arc;

use super::batch::{BATCH, Batch, BatchBuilder};
use super::evaluate::Frame;
use super::execution::{Execution, Operator, Reading, Supply};
use super::{Flow, Run};
use crate::engine::extension::{Pushdown, Relation, RowStream};
use crate::engine::ir::Expr;
use crate::engine::plan::{Generator, LateFetch, Plan, Region, StepId};
use crate::error::Result;
use crate::evaluators::{Body, GeneratedRows};
use crate::value::{Array, Value};

pub fn values(frame: Frame<'_>, rows: &[Vec<Expr>]) -> Result<Batch> {
    let mut batch = BatchBuilder::new(rows.first().map_or(0, Vec::len), rows.len());
    for exprs in rows {
        frame.run.task.interrupt.check()?;
        batch.push(frame.values(exprs)?);
    }
    Ok(batch.finish().unwrap_or_default())
}

pub fn cached_keys(run: &Run<'_>, fetch: &LateFetch, width: usize, step: StepId) -> Result<Batch> {
    let (since, keys) = (run.clock(), fetch.row_cache().keys(&run.task.for_extension())?);
    let (count, mut columns) = (keys.len(), vec![Array::NULL; width]);
    columns[fetch.key] = Array::from(keys);
    run.count_rows(step, count, count, since);
    Ok(Batch::new(columns, count))
}

/// A generator's rows, each with its `id` put in front.
pub struct Generating {
    step: StepId,
    rows: GeneratedRows,
    width: usize,
    count: i64,
}

impl Generating {
    pub fn open(frame: Frame<'_>, generator: &Generator) -> Result<Self> {
        let Generator { step, evaluator, arguments, span } = generator;
        let mut arguments = frame.values(arguments)?;
        let (arguments, seed) = frame.run.ready(evaluator, &mut arguments)?;
        let rows = match &evaluator.body {
            Body::Generator(_, generate) if !evaluator.is_voided_by(arguments) => {
                generate(&frame.run.call(evaluator, arguments, seed)).map_err(|it| it.at(*span))?
            }
            _ => Box::new(std::iter::empty()),
        };
        Ok(Self { step: *step, rows, width: 1 + evaluator.generated_columns().len(), count: 0 })
    }
}

impl Operator for Generating {
    fn next(&mut self, frame: Frame<'_>, wanted: usize, _: &mut Supply<'_>) -> Flow<Option<Batch>> {
        let (since, before) = (frame.run.clock(), self.count);
        let mut batch =
            BatchBuilder::new(self.width, self.rows.size_hint().0.min(wanted).min(BATCH));
        while batch.has_room(wanted)
            && let Some(row) = self.rows.next()
        {
            self.count += 1;
            batch.push([Value::Integer(self.count)].into_iter().chain(row));
        }
        frame.run.count_rows(self.step, 0, (self.count - before) as usize, since);
        Ok(batch.finish())
    }
}

/// The rows of a table that an extension provides.
pub struct Provided {
    rows: Option<Box<dyn RowStream>>,
    width: usize,
}

impl Provided {
    pub fn open(
        run: &Run<'_>,
        relation: &Relation,
        looked_up: &[usize],
        region: &Region,
        arguments: &[Value],
    ) -> Result<Self> {
        let (values, operands) = arguments.split_at(looked_up.len());
        let rows =
            relation.provider.as_ref().zip(region.bounds(operands)?).map(|(provider, region)| {
                let mut lookups = vec![None; provider.lookup_columns().len()];
                looked_up
                    .iter()
                    .zip(values)
                    .for_each(|(place, it)| lookups[*place] = Some(it.clone()));
                provider.open(&run.task.for_extension(), &Pushdown { lookups, region })
            });
        Ok(Self { rows: rows.transpose()?, width: relation.table.columns.len() })
    }
}

impl Operator for Provided {
    fn next(&mut self, frame: Frame<'_>, _: usize, _: &mut Supply<'_>) -> Flow<Option<Batch>> {
        let Some(stream) = &mut self.rows else { return Ok(None) };
        let Some(rows) = stream.next(&frame.run.task.for_extension())? else { return Ok(None) };
        let mut batch = BatchBuilder::new(self.width, rows.len());
        for row in rows {
            batch.push(row.into_iter().chain(std::iter::repeat(Value::Null)));
        }
        Ok(Some(batch.finish().unwrap_or_default()))
    }
}

/// OTHERWISE: the rows of the first branch that has any.
pub struct FirstWithRows {
    plans: Arc<[Plan]>,
    outer: Vec<Value>,
    /// The branches that are open, the current one first.
    open: VecDeque<Execution>,
    /// The first that is yet to be opened.
    unopened: usize,
}

impl FirstWithRows {
    pub fn open(
        run: &Run<'_>,
        plans: &Arc<[Plan]>,
        outer: &[Value],
        reading: Reading,
    ) -> Result<Self> {
        let unopened = if reading == Reading::AtStart { plans.len() } else { 0 };
        let open = plans[..unopened].iter().map(|plan| Execution::open(run, plan, outer, reading));
        Ok(Self {
            open: open.collect::<Result<_>>()?,
            plans: Arc::clone(plans),
            outer: outer.to_vec(),
            unopened,
        })
    }
}

impl Operator for FirstWithRows {
    fn next(&mut self, frame: Frame<'_>, wanted: usize, _: &mut Supply<'_>) -> Flow<Option<Batch>> {
        loop {
            if self.open.is_empty() {
                let Some(plan) = self.plans.get(self.unopened) else { return Ok(None) };
                self.open.push_back(Execution::open(
                    frame.run,
                    plan,
                    &self.outer,
                    Reading::AsNeeded,
                )?);
                self.unopened += 1;
            }
            if let Some(batch) = self.open[0].next(frame.run, wanted)? {
                self.open.truncate(1);
                self.unopened = self.plans.len();
                return Ok(Some(batch));
            }
            self.open.pop_front();
        }
    }
}
