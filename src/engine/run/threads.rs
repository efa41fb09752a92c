//! Making the costly calls of a batch together: across threads, or in one call of the host's.

use std::cmp::Reverse;

use super::Run;
use super::calls::seed_of;
use super::evaluate::{Arguments, Arrays};
use crate::engine::workers;
use crate::error::Result;
use crate::evaluators::{Body, Call, Evaluator, Purity};
use crate::value::{Array, Value};

/// Less work than this, in microseconds, is not worth waking other threads for.
const WORTH_SHARING: f64 = 200.0;
/// What a pass over an object adds to a call, for each byte of its weight.
const MICROSECONDS_PER_BYTE: f64 = 1.0 / 16_000.0;

/// A call with its objects loaded.
struct Ready {
    arguments: Arguments,
    seed: u64,
}

impl Ready {
    fn weight(&self) -> usize {
        let Some(Value::Ship(object)) = self.arguments.first() else { return 0 };
        object.loaded().map_or(0, |object| object.weight())
    }
}

impl Run<'_> {
    /// The results for so many `rows` of `arguments`.
    pub(super) fn call_together(
        &self,
        evaluator: &Evaluator,
        mut arguments: Arrays,
        rows: usize,
    ) -> Result<Vec<Value>> {
        let keys = (evaluator.purity == Purity::Random).then(|| arguments.pop()).flatten();
        let seeds = (0..rows).map(|row| keys.as_ref().map_or(0, |keys| seed_of(&keys.get(row))));
        for value in arguments.iter_mut().flat_map(Array::boxed_mut) {
            if let Value::Ship(object) = value {
                self.load_for(evaluator, object)?;
            }
        }
        let since = self.clock();
        let results = if let Body::Batch(body) = &evaluator.body {
            evaluator.guarded(|| body(evaluator, &arguments, seeds.collect()))
        } else {
            let ready = |(row, seed)| {
                let arguments = arguments.iter_mut().map(|array| array.remove(row)).collect();
                Ready { arguments, seed }
            };
            self.call_each(evaluator, &Vec::from_iter(seeds.enumerate().map(ready)))
        };
        self.count_calls(evaluator, 0, rows, since);
        results
    }

    fn call_each(&self, evaluator: &Evaluator, calls: &[Ready]) -> Result<Vec<Value>> {
        let microseconds = |call: &Ready| {
            evaluator.cost.microseconds() + MICROSECONDS_PER_BYTE * call.weight() as f64
        };
        if !evaluator.stateful && calls.iter().map(microseconds).sum::<f64>() >= WORTH_SHARING {
            return self.call_across_threads(evaluator, calls);
        }
        calls.iter().map(|it| make(&self.call(evaluator, &it.arguments, it.seed))).collect()
    }

    fn call_across_threads(&self, evaluator: &Evaluator, calls: &[Ready]) -> Result<Vec<Value>> {
        let mut calls: Vec<_> = calls.iter().enumerate().collect();
        // The largest objects go first, so that the threads finish together.
        calls.sort_unstable_by_key(|(place, call)| (Reverse(call.weight()), *place));
        let (resources, interrupt, warnings) =
            (&self.state.resources, self.task.interrupt, self.task.warnings);
        let caller = std::ptr::from_ref(self.task.session).addr();
        let mut results =
            self.task.session.workers.map(calls, |(place, &Ready { ref arguments, seed })| {
                let call = Call {
                    evaluator,
                    arguments,
                    resources,
                    interrupt,
                    warnings,
                    seed,
                    state: None,
                };
                (place, workers::on_behalf_of(caller, || make(&call)))
            });
        // In order again, so that the error reported is the same with any number of threads.
        results.sort_unstable_by_key(|(place, _)| *place);
        results.into_iter().map(|(_, result)| result).collect()
    }
}

fn make(call: &Call<'_>) -> Result<Value> {
    call.interrupt.check().and_then(|()| call.run())
}
