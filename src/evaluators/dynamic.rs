//! Evaluators whose signatures a host gives at run time.

use std::any::Any;
use std::borrow::Cow;

use super::{Body, Call, Cost, Evaluator, Parameter, Returns};
use crate::error::{Error, ErrorKind, Result, error};
use crate::value::{Array, Column, Type, Value};

/// What an evaluator takes and gives. Queries are checked against it before they run.
///
/// Each argument arrives as a value of its parameter's type, so a whole number becomes a real or
/// a list a vector if need be. Only a list may also arrive as a vector.
///
/// ```
/// use voxyard::{Signature, Type};
///
/// let travel = Signature::new(Type::Real).takes("to", Type::Point).may_take("speed", Type::Real);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Signature {
    parameters: Vec<Parameter>,
    variadic: bool,
    returns: Type,
}

impl Signature {
    /// A signature with no parameters yet, whose results are of the type `returns`.
    pub fn new(returns: Type) -> Self {
        Self { parameters: Vec::new(), variadic: false, returns }
    }

    /// Adds a parameter. If its argument is NULL, the result is NULL without a call.
    pub fn takes(self, name: impl Into<Cow<'static, str>>, ty: Type) -> Self {
        self.with(Parameter { name: name.into(), ty, optional: false, nullable: false })
    }

    /// Adds a parameter whose argument may be NULL.
    pub fn takes_nullable(self, name: impl Into<Cow<'static, str>>, ty: Type) -> Self {
        self.with(Parameter { name: name.into(), ty, optional: false, nullable: true })
    }

    /// Adds a parameter that may be left out, and is then NULL. Only such may follow it.
    pub fn may_take(self, name: impl Into<Cow<'static, str>>, ty: Type) -> Self {
        self.with(Parameter { name: name.into(), ty, optional: true, nullable: true })
    }

    /// Lets the last parameter be given any number of further times.
    pub fn variadic(self) -> Self {
        Self { variadic: true, ..self }
    }

    fn with(mut self, parameter: Parameter) -> Self {
        self.parameters.push(parameter);
        self
    }
}

/// One call of an evaluator that works [by row](Evaluator::by_row).
#[derive(Debug)]
#[non_exhaustive]
pub struct RowCall<'a> {
    /// A value for each parameter.
    pub arguments: &'a [Value],
    /// What a [random](Evaluator::random) evaluator must draw from, and otherwise 0.
    pub seed: u64,
    /// What was lent to the query, for an evaluator that runs
    /// [on the calling thread](Evaluator::on_calling_thread).
    pub state: Option<&'a dyn Any>,
}

/// Many calls of an evaluator that works [by batch](Evaluator::by_batch).
#[derive(Debug)]
#[non_exhaustive]
pub struct BatchCall {
    /// A column for each parameter, with a row for each call.
    pub columns: Vec<Column>,
    /// For each call, its [`RowCall::seed`]. So this also tells how many calls there are.
    pub seeds: Vec<u64>,
}

impl Evaluator {
    /// An evaluator that answers one call at a time, on any thread.
    ///
    /// An error or a panic fails the query and leaves the database usable. So does a result that
    /// is not of the signature's type.
    ///
    /// ```
    /// use voxyard::{Evaluator, Point, Signature, Type};
    ///
    /// let signature = Signature::new(Type::Real).takes("at", Type::Point);
    /// let height = Evaluator::by_row("height", signature, |call| {
    ///     Ok(call.arguments[0].get::<Point>()?.z.into())
    /// });
    /// ```
    pub fn by_row(
        name: impl Into<Cow<'static, str>>,
        signature: Signature,
        function: impl Fn(RowCall<'_>) -> Result<Value> + Send + Sync + 'static,
    ) -> Self {
        let body = move |&Call { evaluator, arguments, seed, state, .. }: &Call<'_>| {
            let arguments = &evaluator.conform(arguments)?;
            let state = state.filter(|_| evaluator.stateful);
            let result = function(RowCall { arguments, seed, state });
            evaluator.accept(result.map_err(|cause| evaluator.blame(cause))?)
        };
        Self::declared(name.into(), signature, Body::Scalar(Box::new(body)))
    }

    /// An evaluator that answers many calls at once, on the calling thread. It gives a column with
    /// a row for each call, and fails as [`Evaluator::by_row`] does.
    pub fn by_batch(
        name: impl Into<Cow<'static, str>>,
        signature: Signature,
        function: impl Fn(BatchCall) -> Result<Column> + Send + Sync + 'static,
    ) -> Self {
        let body = move |evaluator: &Self, arguments: &[Array], seeds: Vec<u64>| {
            let (asked, width) = (seeds.len(), arguments.len().max(evaluator.least_arguments()));
            let column = |place| {
                evaluator.column_at(place, arguments.get(place).unwrap_or(&Array::NULL), asked)
            };
            let columns = (0..width).map(column).collect::<Result<_>>()?;
            let results = function(BatchCall { columns, seeds });
            let results = results.map_err(|cause| evaluator.blame(cause))?;
            if results.len() != asked {
                let (name, given) = (&evaluator.name, results.len());
                return Err(error!(Evaluator, "{name} gave {given} results for {asked} calls"));
            }
            results.iter().map(|result| evaluator.accept(result)).collect()
        };
        Self::declared(name.into(), signature, Body::Batch(Box::new(body))).cost(Cost::Moderate)
    }

    /// Keeps every call on the thread that runs the query, where it can borrow the state that was
    /// lent with [`Query::run_with`](crate::Query::run_with).
    pub fn on_calling_thread(self) -> Self {
        Self { stateful: true, ..self }
    }

    fn declared(name: Cow<'static, str>, signature: Signature, body: Body) -> Self {
        let Signature { parameters, variadic, returns } = signature;
        Self { parameters, variadic, ..Self::of(name, body) }.gives(returns)
    }

    /// Refuses a signature that no call could fill as it says.
    pub(crate) fn check_signature(&self) -> Result<()> {
        let fault = if !self.parameters.is_sorted_by_key(|parameter| parameter.optional) {
            "a required parameter after one that may be left out"
        } else if self.variadic && self.parameters.is_empty() {
            "no parameter to repeat"
        } else {
            return Ok(());
        };
        Err(error!(Invalid, "the signature of {} has {fault}", self.name))
    }

    /// `arguments` with the types of the parameters, and with NULL for each that is left out.
    fn conform<'a>(&self, arguments: &'a [Value]) -> Result<Cow<'a, [Value]>> {
        let mut conforming = Cow::Borrowed(arguments);
        for (place, argument) in arguments.iter().enumerate() {
            if let Some(converted) = self.converted(place, argument)? {
                conforming.to_mut()[place] = converted;
            }
        }
        if arguments.len() < self.least_arguments() {
            conforming.to_mut().resize(self.least_arguments(), Value::Null);
        }
        Ok(conforming)
    }

    /// So many `rows` of the argument at `place`, with the type of its parameter.
    fn column_at(&self, place: usize, argument: &Array, rows: usize) -> Result<Column> {
        let ty = self.type_at(place);
        if let (Array::Vectors(vectors), Type::Any | Type::List | Type::Vector) = (argument, ty) {
            return Ok(Column::Vectors(vectors.to_matrix()));
        }
        let conforming = |value| Ok(self.converted(place, &value)?.unwrap_or(value));
        let values = (0..rows).map(|row| conforming(argument.get(row)));
        Ok(Column::gather(ty, values.collect::<Result<Vec<_>>>()?.iter()))
    }

    /// None if `argument` has the type of the parameter at `place` already.
    fn converted(&self, place: usize, argument: &Value) -> Result<Option<Value>> {
        let converted = match (self.type_at(place), argument.ty()) {
            (Type::Any, _) | (_, Type::Null) | (Type::List, Type::Vector) => return Ok(None),
            (Type::Geometry, given) if given.is_geometry() => return Ok(None),
            (ty, given) if given == ty => return Ok(None),
            (Type::Bool, _) => argument.get().map(Value::Bool),
            (Type::Point, _) => argument.get().map(Value::Point),
            (ty, _) => argument.clone().coerce(ty),
        };
        converted.map(Some).map_err(|cause| self.in_argument(place, cause))
    }

    fn type_at(&self, place: usize) -> Type {
        self.parameter_at(place).map_or(Type::Any, |parameter| parameter.ty)
    }

    /// How many arguments the host's function is always handed.
    fn least_arguments(&self) -> usize {
        self.parameters.len() - usize::from(self.variadic)
    }

    fn accept(&self, result: Value) -> Result<Value> {
        let Returns::Always(ty) = self.returns else { return Ok(result) };
        match result {
            Value::Real(real) if real.is_nan() => Ok(Value::Null),
            // A whole number too large for 64 bits is a real, as it is in arithmetic.
            Value::Real(real) if ty == Type::Integer && real.abs() >= i64::MAX as f64 => Ok(result),
            _ => result.coerce(ty).map_err(|cause| {
                error!(Evaluator, "{} gave a wrong result: {}", self.name, cause.message())
            }),
        }
    }

    fn blame(&self, cause: Error) -> Error {
        match cause.kind() {
            ErrorKind::Evaluator => cause.context(format_args!("{} failed", self.name)),
            _ => cause.context(&self.name),
        }
    }
}
