//! The value of a subquery that is a lookup, for a batch of outer rows.

use std::ops::Range;

use super::evaluate::{Arguments, Arrays, Frame, MAX_ARRAY_BYTES};
use super::lookup::Probing;
use super::{Flow, Stop};
use crate::engine::ir::{Answer, Expr};
use crate::error::Result;
use crate::evaluators::Evaluator;
use crate::value::{Array, Value};

impl Frame<'_> {
    #[inline(never)]
    pub(super) fn look_up(
        &self,
        answer: &Answer,
        number: usize,
        expr: &Expr,
        rows: &[u32],
    ) -> Flow<Array> {
        let (run, outer) = (self.run, self.evaluate_all(&expr.args, rows)?);
        let of_none = answer.of(&mut Arrays::new(), 0..0)?;
        let (mut values, mut bytes) = (vec![of_none; rows.len()], 0);
        run.without_pausing(|| -> Flow<()> {
            let mut probing = Probing::new(run, &run.program.lookups[number], outer, rows.len())?;
            while !probing.is_done() {
                let matches = probing.next(run)?;
                let (mut outputs, mut first) = (probing.outputs(run, &matches)?, 0);
                for own in matches.outer_rows.chunk_by(|a, b| a == b) {
                    let value = answer.of(&mut outputs, first..first + own.len())?;
                    bytes += value.held_bytes();
                    (values[own[0] as usize], first) = (value, first + own.len());
                }
                if bytes > MAX_ARRAY_BYTES && rows.len() > 1 {
                    return Err(Stop::Oversized);
                }
            }
            Ok(())
        })?;
        Ok(values.into_iter().collect())
    }
}

impl Answer {
    /// The answer for an outer row whose matches are these `pairs` of `outputs`.
    fn of(&self, outputs: &mut [Array], pairs: Range<usize>) -> Result<Value> {
        Ok(match self {
            Self::Exists => (!pairs.is_empty()).into(),
            Self::Count => pairs.len().into(),
            Self::First => outputs.first_mut().map(|it| it.remove(pairs.start)).into(),
            Self::Aggregate(evaluator) => aggregate(evaluator, outputs, pairs)?,
        })
    }
}

fn aggregate(evaluator: &Evaluator, arguments: &mut [Array], rows: Range<usize>) -> Result<Value> {
    let mut running = evaluator.accumulator().expect("the planner leaves the others to SQLite");
    for row in rows {
        let values: Arguments = arguments.iter_mut().map(|array| array.remove(row)).collect();
        if !evaluator.is_voided_by(&values) {
            running.add(&values).map_err(|cause| cause.context(&evaluator.name))?;
        }
    }
    running.value()
}
