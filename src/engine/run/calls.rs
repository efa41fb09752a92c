//! Calling evaluators: the cheap ones row by row, and the costly ones once for the same arguments.
//!
//! A costly call's results are cached. A batch first makes the calls that it lacks, and then reads
//! them all from there. So when a query pauses, it loses nothing by taking up the batch again.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::batch::BATCH;
use super::evaluate::{Arguments, Arrays, Frame, widened};
use super::{Flow, Run, Stop};
use crate::engine::ir::Expr;
use crate::engine::session::Task;
use crate::error::Result;
use crate::evaluators::{Body, Call, Cost, Detail, Evaluator, Job, Purity};
use crate::value::{Array, ObjectRef, Value};

/// Rows with costly calls that are evaluated together: enough to keep threads busy, few enough that
/// their objects fit memory.
const COSTLY_BATCH: usize = 256;
/// The same within a frame, where going over the rows once more must cost next to nothing.
const SLICED_BATCH: usize = 32;
/// Rows for an evaluator that answers many calls at once: a whole generation of a search.
const WHOLE_BATCH: usize = 16_384;
/// Results are forgotten past this weight. A number weighs 1.
const MAX_WEIGHT: usize = 250_000;
const WEIGHT_OF_AN_OBJECT: usize = 250;
/// Stored objects kept decoded.
const MAX_OBJECTS: usize = 2 * COSTLY_BATCH;

#[derive(Clone)]
pub struct Request {
    pub evaluator: Arc<Evaluator>,
    /// A random call's last argument is its key.
    pub arguments: Arguments,
}

impl PartialEq for Request {
    fn eq(&self, other: &Self) -> bool {
        // A NaN inside a vector equals nothing, but its call must still find its result.
        let same = |(a, b): (&Value, &Value)| a == b || a.ne(a) && a.order(b).is_eq();
        self.evaluator == other.evaluator
            && self.arguments.len() == other.arguments.len()
            && self.arguments.iter().zip(&other.arguments).all(same)
    }
}

impl Eq for Request {}

impl Hash for Request {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // Round numbers differ only in their high bits, which one pass leaves out of a table's tags.
        state.write_u64(FxBuildHasher.hash_one((Arc::as_ptr(&self.evaluator), &self.arguments)));
    }
}

#[derive(Default)]
pub struct Calls {
    results: FxHashMap<Request, Value>,
    weight: usize,
    /// The call that paused part way.
    job: Option<(Request, Box<dyn Job>)>,
    objects: FxHashMap<i64, ObjectRef>,
}

impl Calls {
    fn remember(&mut self, request: &Request, result: Value) {
        self.weight += match &result {
            Value::Ship(object) if object.id().is_none() => WEIGHT_OF_AN_OBJECT,
            Value::Blob(bytes) => 1 + bytes.len() / 128,
            Value::List(items) => 1 + items.len() / 4,
            Value::Vector(numbers) => 1 + numbers.len() / 16,
            _ => 1,
        };
        self.results.insert(request.clone(), result);
    }
}

/// Whether a NULL among the arguments settles the result without a call.
fn is_void(evaluator: &Evaluator, arguments: &[Value]) -> bool {
    let keys = usize::from(evaluator.purity == Purity::Random);
    evaluator.is_voided_by(&arguments[..arguments.len() - keys])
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
        let count = if arguments.iter().all(Array::is_constant) { 1 } else { rows.len() };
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
            self.each_row(expr, rows, arguments, |values| match is_void(evaluator, values) {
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
        let calls = &mut *self.state.calls.borrow_mut();
        if outcome.is_ok() && calls.weight > MAX_WEIGHT && self.state.depth.get() == 0 {
            calls.results.clear();
            calls.weight = 0;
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
        let first: Arguments = arguments.iter().map(|array| array.get(0)).collect();
        if is_void(evaluator, &first) {
            return Ok(None);
        }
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
        mut arguments: Arrays,
        rows: usize,
    ) -> Flow<Array> {
        let request = |row| {
            let arguments: Arguments =
                arguments.iter_mut().map(|array| array.remove(row)).collect();
            (!is_void(evaluator, &arguments))
                .then(|| Request { evaluator: Arc::clone(evaluator), arguments })
        };
        let requests: Vec<Option<Request>> = (0..rows).map(request).collect();
        let (mut seen, calls) = (FxHashSet::default(), self.state.calls.borrow());
        let unknown = requests.iter().flatten().filter(|it| !calls.results.contains_key(*it));
        let missing: Vec<&Request> = unknown.filter(|it| seen.insert(*it)).collect();
        drop(calls);
        if self.pausing_at().is_some() && !matches!(evaluator.body, Body::Batch(_)) {
            missing.into_iter().try_for_each(|request| self.call_within_budget(request))?;
        } else if !missing.is_empty() {
            let results = self.call_together(evaluator, &missing)?;
            for (request, result) in missing.into_iter().zip(results) {
                self.state.calls.borrow_mut().remember(request, result);
            }
            self.checkpoint()?;
        }
        self.count_calls(evaluator, requests.iter().flatten().count(), 0, None);
        let calls = self.state.calls.borrow();
        let result = |request: &Option<Request>| Some(calls.results[request.as_ref()?].clone());
        Ok(requests.iter().map(|it| widened(result(it).unwrap_or_default(), expr.ty)).collect())
    }

    /// Works on one call until it is done, or the frame's budget is spent.
    fn call_within_budget(&self, request: &Request) -> Flow<()> {
        let (evaluator, mut arguments) = (&*request.evaluator, request.arguments.clone());
        let result = if let Body::Job(start) = &evaluator.body {
            let paused = self.state.calls.borrow_mut().job.take().filter(|(own, _)| own == request);
            let (arguments, seed) = self.ready(evaluator, &mut arguments)?;
            let start = || evaluator.guarded(|| start(&self.call(evaluator, arguments, seed)));
            let mut job = paused.map_or_else(start, |(_, job)| Ok(job))?;
            let Some(result) =
                evaluator.guarded(|| job.resume(self.slice.as_ref(), self.task.interrupt))?
            else {
                self.state.calls.borrow_mut().job = Some((request.clone(), job));
                return Err(Stop::Paused);
            };
            result
        } else {
            self.call_now(evaluator, &mut arguments)?
        };
        self.state.calls.borrow_mut().remember(request, result);
        self.checkpoint()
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
        Ok((arguments, key.first().and_then(Value::as_integer).unwrap_or(0).cast_unsigned()))
    }

    /// Loads as much of `object` as `evaluator` reads. Without a loader, a host's evaluator still
    /// gets its id.
    #[inline(never)]
    fn load_for(&self, evaluator: &Evaluator, object: &mut ObjectRef) -> Result<()> {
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
