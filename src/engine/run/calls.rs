//! Calling evaluators: the cheap ones row by row, and the costly ones once for the same arguments.
//!
//! A costly call's results are cached. A batch makes only the calls that the cache lacks, and puts
//! each result there. So when a query pauses, it loses nothing by taking up the batch again.

use std::sync::Arc;

use super::batch::BATCH;
use super::call_cache::{CallKey, MissingCalls};
use super::evaluate::{Arguments, Arrays, Frame, rows_to_compute, widened};
use super::{Flow, Run, Stop};
use crate::engine::ir::Expr;
use crate::engine::session::Task;
use crate::error::Result;
use crate::evaluators::{Body, Call, Cost, Detail, Evaluator, Purity};
use crate::value::{Array, ObjectRef, Value};

/// Rows with costly calls that are evaluated together: enough to keep threads busy, few enough that
/// their objects fit memory.
const COSTLY_BATCH: usize = 256;
/// The same within a frame, where going over the rows once more must cost next to nothing.
const SLICED_BATCH: usize = 32;
/// Rows for an evaluator that answers many calls at once: a whole generation of a search.
const WHOLE_BATCH: usize = 16_384;
/// Stored objects kept decoded.
const MAX_OBJECTS: usize = 2 * COSTLY_BATCH;

/// Whether a NULL among the arguments settles the result without a call. The key of a random call's
/// stream is never NULL.
fn is_void(evaluator: &Evaluator, arguments: &[Array], row: usize) -> bool {
    evaluator.is_voided_by_nulls(arguments.iter().map(|array| array.is_null(row)))
}

pub(super) fn seed_of(key: &Value) -> u64 {
    key.as_integer().unwrap_or(0).cast_unsigned()
}

impl Frame<'_> {
    #[inline(never)]
    pub(super) fn call(
        &self,
        evaluator: &Arc<Evaluator>,
        expr: &Expr,
        rows: &[u32],
    ) -> Flow<Array> {
        let (run, arguments) = (self.run, self.evaluate_all(&expr.args, rows)?);
        let count = rows_to_compute(&arguments, rows);
        if evaluator.cost > Cost::Cheap
            && evaluator.purity != Purity::Impure
            && run.task.is_optimizing()
        {
            return match run.call_in_bulk(evaluator, &arguments, count)? {
                Some(results) => Ok(results),
                None => run.call_shared(evaluator, expr, arguments, rows.len()),
            };
        }
        let since = run.clock();
        if let Some(results) =
            evaluator.kernel.as_ref().filter(|_| count > 1).and_then(|it| it(&arguments, count))
        {
            run.count_calls(evaluator, count, count, since);
            return Ok(results);
        }
        let mut calls = 0;
        let results =
            self.each_row(expr, rows, arguments, |values| match evaluator.is_voided_by(values) {
                true => Ok(Value::Null),
                false => {
                    calls += 1;
                    run.call_now(evaluator, values)
                }
            });
        run.count_calls(evaluator, calls, calls, since);
        results
    }
}

impl Run<'_> {
    /// How many rows a stage should take at a time, at most.
    pub(super) fn batch_size(&self) -> usize {
        match self.slice {
            None if self.program.info.has_batched_calls => WHOLE_BATCH,
            None if self.program.info.has_costly_calls => COSTLY_BATCH,
            None => BATCH,
            // An impure call is made on the spot, so only a batch of one can keep to a budget.
            Some(_) if self.program.info.has_impure_calls => 1,
            Some(_) => SLICED_BATCH,
        }
    }

    /// Evaluates a batch, and forgets no result until that and any around it are done.
    #[inline]
    pub(super) fn keeping_results<T>(&self, evaluate: impl FnOnce() -> Flow<T>) -> Flow<T> {
        if !self.program.info.has_costly_calls {
            return evaluate();
        }
        self.state.depth.update(|depth| depth + 1);
        let outcome = evaluate();
        self.state.depth.update(|depth| depth - 1);
        if outcome.is_ok() && self.state.depth.get() == 0 {
            self.state.calls.borrow_mut().trim();
        }
        outcome
    }

    /// Such results are not kept, so they are of no use to a query that may pause.
    fn call_in_bulk(
        &self,
        evaluator: &Evaluator,
        arguments: &[Array],
        rows: usize,
    ) -> Result<Option<Array>> {
        let Some(bulk) = evaluator.bulk.filter(|_| rows > 1 && self.pausing_at().is_none()) else {
            return Ok(None);
        };
        if is_void(evaluator, arguments, 0) {
            return Ok(None);
        }
        let first: Arguments = arguments.iter().map(|array| array.get(0)).collect();
        let since = self.clock();
        let results =
            evaluator.guarded(|| bulk(&self.call(evaluator, &first, 0), arguments, rows))?;
        if results.is_some() {
            self.count_calls(evaluator, rows, rows, since);
        }
        Ok(results)
    }

    #[inline(never)]
    fn call_shared(
        &self,
        evaluator: &Arc<Evaluator>,
        expr: &Expr,
        arguments: Arrays,
        rows: usize,
    ) -> Flow<Array> {
        let (mut results, mut calls) = (vec![Value::Null; rows], 0);
        // Each later row that makes the same call as an earlier one, and that earlier row.
        let (mut missing, mut repeats) = (MissingCalls::default(), Vec::new());
        let cache = self.state.calls.borrow();
        for row in (0..rows).filter(|row| !is_void(evaluator, &arguments, *row)) {
            calls += 1;
            let key = CallKey::new(evaluator, &arguments, row);
            match cache.result(&key) {
                Some(result) => results[row] = result.clone(),
                None => repeats.extend(missing.add(key, row, rows).map(|first| (row, first))),
            }
        }
        drop(cache);
        self.call_missing(evaluator, &arguments, missing, &mut results)?;
        repeats.into_iter().for_each(|(row, first)| results[row] = results[first].clone());
        self.count_calls(evaluator, calls, 0, None);
        Ok(results.into_iter().map(|result| widened(result, expr.ty)).collect())
    }

    /// Makes these calls in order, and remembers their results.
    fn call_missing(
        &self,
        evaluator: &Evaluator,
        arguments: &[Array],
        MissingCalls { rows, keys, .. }: MissingCalls,
        results: &mut [Value],
    ) -> Flow<()> {
        let calls = rows.iter().copied().zip(keys);
        if self.pausing_at().is_some() && !matches!(evaluator.body, Body::Batch(_)) {
            for (row, key) in calls {
                let arguments = arguments.iter().map(|array| array.get(row)).collect();
                results[row] = self.call_within_budget(evaluator, arguments, key)?;
            }
        } else if !rows.is_empty() {
            let arguments = arguments.iter().map(|it| it.pick(rows.iter().copied())).collect();
            let fresh = self.call_together(evaluator, arguments, rows.len())?;
            let mut cache = self.state.calls.borrow_mut();
            cache.reserve(rows.len());
            for ((row, key), result) in calls.zip(fresh) {
                cache.remember(key, result.clone());
                results[row] = result;
            }
            drop(cache);
            self.checkpoint()?;
        }
        Ok(())
    }

    /// Works on one call until it is done, or the frame's budget is spent.
    fn call_within_budget(
        &self,
        evaluator: &Evaluator,
        mut arguments: Arguments,
        key: CallKey,
    ) -> Flow<Value> {
        let result = if let Body::Job(start) = &evaluator.body {
            let paused = self.state.calls.borrow_mut().job.take().filter(|(own, _)| *own == key);
            let (arguments, seed) = self.ready(evaluator, &mut arguments)?;
            let start = || evaluator.guarded(|| start(&self.call(evaluator, arguments, seed)));
            let mut job = paused.map_or_else(start, |(_, job)| Ok(job))?;
            let Some(result) =
                evaluator.guarded(|| job.resume(self.slice.as_ref(), self.task.interrupt))?
            else {
                self.state.calls.borrow_mut().job = Some((key, job));
                return Err(Stop::Paused);
            };
            result
        } else {
            self.call_now(evaluator, &mut arguments)?
        };
        self.state.calls.borrow_mut().remember(key, result.clone());
        self.checkpoint().map(|()| result)
    }

    #[inline]
    fn call_now(&self, evaluator: &Evaluator, arguments: &mut [Value]) -> Result<Value> {
        let (arguments, seed) = self.ready(evaluator, arguments)?;
        self.call(evaluator, arguments, seed).run()
    }

    #[inline]
    pub(super) fn call<'c>(
        &'c self,
        evaluator: &'c Evaluator,
        arguments: &'c [Value],
        seed: u64,
    ) -> Call<'c> {
        let (resources, &Task { interrupt, warnings, host_state, .. }) =
            (&self.state.resources, self.task);
        Call { evaluator, arguments, resources, interrupt, warnings, seed, state: host_state }
    }

    /// Makes the arguments as the evaluator takes them, and gives the key of its stream.
    #[inline]
    pub(super) fn ready<'v>(
        &self,
        evaluator: &Evaluator,
        values: &'v mut [Value],
    ) -> Result<(&'v [Value], u64)> {
        let (arguments, key) =
            values.split_at_mut(values.len() - usize::from(evaluator.purity == Purity::Random));
        for argument in &mut *arguments {
            if let Value::Ship(object) = argument {
                self.load_for(evaluator, object)?;
            }
        }
        Ok((arguments, key.first().map_or(0, seed_of)))
    }

    /// Loads as much of `object` as `evaluator` reads. Without a loader, a host's evaluator still
    /// gets its id.
    #[inline(never)]
    pub(super) fn load_for(&self, evaluator: &Evaluator, object: &mut ObjectRef) -> Result<()> {
        let Some(loader) = self.task.session.installed.object_loader else { return Ok(()) };
        let context = &self.task.for_extension();
        if let (Some(id), None) = (object.id(), object.loaded()) {
            *object = match evaluator.detail {
                Detail::Summary => ObjectRef::new(Some(id), loader.summary(context, id)?),
                Detail::Content | Detail::Digest | Detail::Attachments => self.load(id)?,
            };
        }
        let fuller = match evaluator.detail {
            Detail::Summary | Detail::Content => return Ok(()),
            Detail::Digest => loader.digest(context, context.object(object)?),
            Detail::Attachments => loader.attach(context, context.object(object)?),
        };
        *object = ObjectRef::new(object.id(), fuller?);
        Ok(())
    }

    fn load(&self, id: i64) -> Result<ObjectRef> {
        if let Some(object) = self.state.calls.borrow().objects.get(&id) {
            return Ok(object.clone());
        }
        let object =
            ObjectRef::new(Some(id), self.task.for_extension().object(&ObjectRef::stored(id))?);
        let objects = &mut self.state.calls.borrow_mut().objects;
        if objects.len() == MAX_OBJECTS {
            objects.clear();
        }
        objects.insert(id, object.clone());
        Ok(object)
    }
}
