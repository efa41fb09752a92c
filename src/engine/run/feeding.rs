//! Spreading over frames the costly calls beneath a grouping, a window or a DISTINCT.
//!
//! SQLite does those, and cannot pause while it waits for a row. So if it reads nothing but nested
//! plans, they are run first, a slice at a time, and SQLite then finds their rows ready.

use std::sync::Arc;

use super::batch::{Batch, Buffer};
use super::evaluate::Frame;
use super::execution::{Execution, Operator, Reading, Supply};
use super::{Flow, Run};
use crate::engine::ir::Sql;
use crate::engine::plan::{Origin, Plan, Stage, StepId};
use crate::error::Result;
use crate::value::Value;

pub struct Feeding {
    /// None once it has run.
    sql: Option<Arc<Sql>>,
    parameters: Vec<Value>,
    step: StepId,
    /// The nested plans that have not ended, by their numbers. The last is under way.
    feeds: Vec<(usize, Execution)>,
    rows: Buffer,
}

impl Feeding {
    /// The origin of `plan`, if that is SQL which can wait.
    pub fn open(run: &Run<'_>, plan: &Plan, outer: &[Value]) -> Result<Option<Self>> {
        let Origin::Sql(sql, step) = &plan.origin else { return Ok(None) };
        let reads_later = !plan.stages[..plan.reading].iter().all(|it| matches!(it, Stage::Top(_)));
        if sql.feeds.is_empty() || reads_later {
            return Ok(None);
        }
        let parameters = run.frame(&[], outer).values(&sql.parameters)?.to_vec();
        let feeds = sql.feeds.iter().map(|&number| {
            Ok((
                number,
                Execution::open(run, &run.program.nested[number].plan, &[], Reading::AtStart)?,
            ))
        });
        let (sql, feeds) = (Some(Arc::clone(sql)), feeds.collect::<Result<_>>()?);
        Ok(Some(Self { sql, parameters, step: *step, feeds, rows: Buffer::default() }))
    }
}

impl Operator for Feeding {
    fn next(&mut self, frame: Frame<'_>, _: usize, _: &mut Supply<'_>) -> Flow<Option<Batch>> {
        let run = frame.run;
        if let Some((number, feed)) = self.feeds.last_mut() {
            if let Some(batch) = feed.next(run, run.batch_size())? {
                self.rows.push(batch)?;
            } else {
                run.state.nested_rows.borrow_mut().insert(*number, Some(self.rows.take()));
                self.feeds.pop();
            }
            return Ok(Some(Batch::default()));
        }
        let Some(sql) = self.sql.take() else { return Ok(None) };
        let gather = |rows: &mut Supply<'_>| {
            while let Some(batch) = rows(usize::MAX)? {
                self.rows.push(batch)?;
            }
            Ok(Some(self.rows.take()))
        };
        Ok(run.without_pausing(|| run.with_rows(&sql, &self.parameters, self.step, gather))?)
    }
}
