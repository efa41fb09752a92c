//! What an evaluator is handed when it runs.

use std::any::Any;
use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use parking_lot::Mutex;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{Body, Evaluator};
use crate::error::{Error, Result, error};
use crate::interrupt::{self, Interrupt};
use crate::value::{Array, FromValue, Record, Value};

/// What the engine has loaded for a statement's evaluators.
#[derive(Clone, Default)]
pub struct Resources(Vec<Resource>);

pub type Resource = Arc<dyn Any + Send + Sync>;

impl Resources {
    pub fn add(&mut self, resource: Resource) {
        self.0.push(resource);
    }

    /// Puts whatever `twin` gives for a resource in its place.
    pub fn exchange(&mut self, twin: fn(&Resource) -> Option<Resource>) {
        self.0.iter_mut().for_each(|it| *it = twin(it).unwrap_or_else(|| Arc::clone(it)));
    }

    pub fn get<T: Any>(&self) -> Option<&T> {
        self.0.iter().find_map(|resource| resource.downcast_ref())
    }
}

/// What evaluators have warned of, and the host is yet to hear. Each is kept once and they are in
/// order, so that they are the same whatever the plan and the threads.
#[derive(Default)]
pub struct Warnings(Mutex<BTreeSet<String>>);

impl Warnings {
    /// The most that one statement gives.
    const LIMIT: usize = 1000;

    fn add(&self, warning: String) {
        let mut kept = self.0.lock();
        kept.insert(warning);
        if kept.len() > Self::LIMIT + 1 {
            kept.pop_last();
        }
    }

    pub fn take(&self) -> Vec<String> {
        let mut warnings = Vec::from_iter(std::mem::take(&mut *self.0.lock()));
        if let Some(excess) = warnings.get_mut(Self::LIMIT) {
            *excess = format!("there are more warnings than these {}", Self::LIMIT);
        }
        warnings
    }
}

/// One call of an evaluator.
pub struct Call<'a> {
    pub evaluator: &'a Evaluator,
    pub arguments: &'a [Value],
    pub resources: &'a Resources,
    pub interrupt: &'a Interrupt,
    pub warnings: &'a Warnings,
    /// The key of this call's random stream.
    pub seed: u64,
    /// What the host lent to the query, if this is the calling thread.
    pub state: Option<&'a dyn Any>,
}

impl<'a> Call<'a> {
    /// The argument at `place`. Read one that may be left out as an `Option`.
    #[inline]
    pub fn get<T: FromValue<'a>>(&self, place: usize) -> Result<T> {
        self.evaluator.argument(self.arguments, place)
    }

    /// The record of options at `place`, which may be left out and may hold only `known` keys.
    pub fn options(&self, place: usize, known: &[&str]) -> Result<Options> {
        Options::new(self.get::<Option<Record>>(place)?.unwrap_or_default(), known)
    }

    /// A resource that the evaluator declared with [`Evaluator::needs`].
    pub fn resource<T: Any>(&self) -> Result<&'a T> {
        self.resources.get().ok_or_else(|| {
            error!(Evaluator, "{} has no {}", self.evaluator.name, std::any::type_name::<T>())
        })
    }

    /// Tells the host, when the statement has ended, that the result falls short in some way.
    pub fn warn(&self, warning: String) {
        self.warnings.add(warning);
    }

    /// This call's own random stream, from its start.
    pub fn rng(&self) -> ChaCha8Rng {
        ChaCha8Rng::seed_from_u64(self.seed)
    }

    /// Runs a scalar evaluator to the end.
    #[inline]
    pub fn run(&self) -> Result<Value> {
        self.evaluator.guarded(|| match &self.evaluator.body {
            Body::Scalar(body) => body(self),
            Body::Batch(body) => {
                let arguments = Vec::from_iter(self.arguments.iter().cloned().map(Array::Constant));
                Ok(body(self.evaluator, &arguments, vec![self.seed])?.pop().unwrap_or_default())
            }
            Body::Job(start) => {
                let mut job = start(self)?;
                loop {
                    if let Some(result) = job.resume(None, self.interrupt)? {
                        return Ok(result);
                    }
                }
            }
            _ => Err(error!(Type, "{} does not give a single value", self.evaluator.name)),
        })
    }
}

impl Evaluator {
    #[inline]
    pub(crate) fn argument<'a, T: FromValue<'a>>(
        &self,
        arguments: &'a [Value],
        place: usize,
    ) -> Result<T> {
        let argument = arguments.get(place).unwrap_or(&Value::Null);
        argument.get().map_err(|cause| self.in_argument(place, cause))
    }

    #[cold]
    pub(super) fn in_argument(&self, place: usize, cause: Error) -> Error {
        let name = self.parameter_at(place).map_or("", |parameter| &parameter.name);
        cause.context(format_args!("argument `{name}` of {}", self.name))
    }

    /// Runs part of the body, turning a panic into an error that names the evaluator. Even a cheap
    /// call takes long on a huge value, and one that was interrupted may have given up.
    #[inline]
    pub(crate) fn guarded<T>(&self, body: impl FnOnce() -> Result<T>) -> Result<T> {
        let outcome = catch_unwind(AssertUnwindSafe(body));
        interrupt::check()?;
        outcome.unwrap_or_else(|panic| {
            let owned = panic.downcast_ref::<String>().map(String::as_str);
            let message = owned.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message");
            Err(error!(Evaluator, "{} panicked: {message}", self.name))
        })
    }
}

/// A record of options whose keys are all known, such as `{style: 'close', thickness: 2}`.
#[derive(Clone, Debug, Default)]
pub struct Options(Record);

impl Options {
    pub fn new(record: Record, known: &[&str]) -> Result<Self> {
        let Some((key, _)) = record.iter().find(|(key, _)| !known.contains(key)) else {
            return Ok(Self(record));
        };
        let error = Error::unknown("option", key, known);
        Err(match (error.hint(), known) {
            (Some(_), _) => error,
            (None, []) => error.with_hint("there are no options here"),
            (None, _) => error.with_hint(format!("the options are {}", known.join(", "))),
        })
    }

    /// The option `key`, unless it is missing or NULL.
    pub fn get<'a, T: FromValue<'a>>(&'a self, key: &str) -> Result<Option<T>> {
        let value = self.0.get(key).unwrap_or(&Value::Null);
        value.get().map_err(|cause| cause.context(format_args!("option `{key}`")))
    }
}
