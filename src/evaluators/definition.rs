//! What an evaluator declares about itself.

use std::any::{Any, TypeId};
use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use super::{Call, Resources, Slice};
use crate::error::Result;
use crate::geometry::Point;
use crate::interrupt::Interrupt;
use crate::value::{Array, Row, Type, Value};

/// Roughly how long one call takes. The planner runs cheaper conditions first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Cost {
    /// A microsecond or less, such as arithmetic or a look-up. Called wherever it is written.
    #[default]
    Cheap,
    /// Some microseconds, such as a ray cast. Called as seldom as possible, in batches.
    Moderate,
    /// A hundred microseconds or more, such as a path search. As `Moderate`, and run last.
    Expensive,
}

impl Cost {
    pub(crate) fn microseconds(self) -> f64 {
        match self {
            Self::Cheap => 0.1,
            Self::Moderate => 10.0,
            Self::Expensive => 300.0,
        }
    }
}

/// What an evaluator's result depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purity {
    /// Its arguments and resources alone, so equal calls share one result.
    Pure,
    /// Those and a random stream, which the engine keys by call site and row.
    Random,
    /// Anything: every call is made, in row order, on the calling thread.
    Impure,
}

/// Where in a query a call may stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Scalar,
    Aggregate,
    Window,
    Generator,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: Cow<'static, str>,
    pub ty: Type,
    pub optional: bool,
    /// Whether the evaluator sees a NULL here. Otherwise the result is NULL without a call.
    pub nullable: bool,
}

#[derive(Clone, Copy)]
pub enum Returns {
    Always(Type),
    /// Whatever these arguments have in common; with none listed, all of them.
    Like(&'static [usize]),
}

/// Work that can pause and go on later, so that a frame is never overrun.
pub trait Job: Send {
    /// Makes some progress, and gives the result unless `slice` was spent first.
    fn resume(&mut self, slice: Option<&Slice>, interrupt: &Interrupt) -> Result<Option<Value>>;
}

/// Starts to measure a distance from one point to many by a single search, if these resources allow
/// that. The result is a vector, in which a distance beyond the limit may be infinite.
pub type OneToMany = fn(&Resources, Point, &[Point], f64) -> Option<Box<dyn Job>>;

/// How much of a stored object an evaluator reads, and so how much is loaded for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Only what the object's own row says.
    Summary,
    Content,
    /// Also the little that the loader draws from the attachments, without the bulk of them.
    Digest,
    /// Also what is kept apart from the content, because it is large and seldom needed.
    Attachments,
}

/// The running state of an aggregate. Rows with a NULL argument never reach it, unless the
/// evaluator accepts NULL.
pub trait Accumulator: Send {
    fn add(&mut self, arguments: &[Value]) -> Result<()>;
    /// Takes back the oldest row, whose arguments these were, as a window frame moves on.
    fn remove(&mut self, arguments: &[Value]) -> Result<()>;
    fn value(&self) -> Result<Value>;
}

/// A generator's rows, made as they are asked for, without their `id`.
pub type GeneratedRows = Box<dyn Iterator<Item = Row> + Send>;

type Callback<T> = Box<dyn Fn(&Call<'_>) -> Result<T> + Send + Sync>;
/// Takes an array of each argument, and the seed of each call.
type BatchCallback =
    Box<dyn Fn(&Evaluator, &[Array], Vec<u64>) -> Result<Vec<Value>> + Send + Sync>;

/// A cheap evaluator's results for so many rows of arguments at once. It gives none unless they are
/// all of the usual kind, and each row then has its own call.
pub type Kernel = Box<dyn Fn(&[Array], usize) -> Option<Array> + Send + Sync>;

/// The same for a costly evaluator, where making every call is quicker than looking for equal ones.
/// The call that it is given holds the arguments of the first row.
pub type Bulk = fn(&Call<'_>, &[Array], usize) -> Result<Option<Array>>;

pub enum Body {
    Scalar(Callback<Value>),
    Batch(BatchCallback),
    Job(Callback<Box<dyn Job>>),
    Aggregate(fn() -> Box<dyn Accumulator>),
    Generator(Vec<(&'static str, Type)>, Callback<GeneratedRows>),
    /// SQLite's own function of the same name.
    Sqlite(Role),
}

/// A function that queries can call, and what the planner should know about it.
///
/// ```
/// use voxyard::{Cost, Evaluator, Point};
///
/// let height = Evaluator::new("height", |at: Point| at.z);
/// let travel = Evaluator::new("travel", |a: Point, b: Point| 1.4 * a.distance(b))
///     .cost(Cost::Expensive)
///     .lower_bound("distance");
/// ```
#[must_use]
pub struct Evaluator {
    pub(crate) name: Cow<'static, str>,
    pub(crate) parameters: Vec<Parameter>,
    /// Whether the last parameter may be given any number of times.
    pub(crate) variadic: bool,
    pub(crate) returns: Returns,
    pub(crate) body: Body,
    pub(crate) kernel: Option<Kernel>,
    pub(crate) bulk: Option<Bulk>,
    pub(crate) cost: Cost,
    pub(crate) purity: Purity,
    pub(crate) lower_bound: Option<Cow<'static, str>>,
    pub(crate) slack: Option<Arc<Evaluator>>,
    pub(crate) one_to_many: Option<OneToMany>,
    pub(crate) capped: Option<Arc<Evaluator>>,
    /// One of SQLite's aggregates once more, for numbers alone.
    pub(crate) twin: Option<fn() -> Box<dyn Accumulator>>,
    pub(crate) needs: Vec<TypeId>,
    pub(crate) detail: Detail,
    /// The place of an argument that is the name of a stored definition, and the kind of that.
    pub(crate) naming: Option<(usize, &'static str)>,
    pub(crate) reads_clock: bool,
    /// Whether it borrows the host's state, and so must run on the calling thread.
    pub(crate) stateful: bool,
    pub(crate) from_host: bool,
    pub(crate) group: &'static str,
    pub(crate) help: Cow<'static, str>,
    /// A query, and its first value as the shell prints it.
    pub(crate) example: Option<(&'static str, &'static str)>,
}

// Hundreds of evaluators are declared by these methods. Inlined, they would swell every program.
impl Evaluator {
    /// Declares how long a call takes. The default is [`Cost::Cheap`].
    #[inline(never)]
    pub fn cost(mut self, cost: Cost) -> Self {
        self.cost = cost;
        self
    }

    /// Declares that equal arguments may give different results within one statement, or that a
    /// call has effects. Results are then never shared, and calls stay on the calling thread.
    pub fn impure(mut self) -> Self {
        self.purity = Purity::Impure;
        self
    }

    /// Declares that the result depends on the arguments and on the call's
    /// [seed](crate::RowCall::seed), which differs from row to row and follows from the database's.
    #[inline(never)]
    pub fn random(mut self) -> Self {
        self.purity = Purity::Random;
        self
    }

    /// Promises that the result is never below that of the named cheap evaluator, given as many
    /// of the same arguments as it takes. `ORDER BY … LIMIT` can then stop early.
    pub fn lower_bound(mut self, evaluator: impl Into<Cow<'static, str>>) -> Self {
        self.lower_bound = Some(evaluator.into());
        self
    }

    /// Sets the sentence that the `evaluators` table and the shell's help show.
    #[inline(never)]
    pub fn help(mut self, text: impl Into<Cow<'static, str>>) -> Self {
        self.help = text.into();
        self
    }

    #[inline(never)]
    pub(super) fn of(name: impl Into<Cow<'static, str>>, body: Body) -> Self {
        Self {
            name: name.into(),
            parameters: Vec::new(),
            variadic: false,
            returns: Returns::Always(Type::Any),
            body,
            kernel: None,
            bulk: None,
            cost: Cost::Cheap,
            purity: Purity::Pure,
            lower_bound: None,
            slack: None,
            one_to_many: None,
            capped: None,
            needs: Vec::new(),
            detail: Detail::Content,
            twin: None,
            naming: None,
            reads_clock: false,
            stateful: false,
            from_host: false,
            group: "Host",
            help: "".into(),
            example: None,
        }
    }

    pub(crate) fn scalar<T: Into<Value>>(
        name: &'static str,
        body: impl Fn(&Call<'_>) -> Result<T> + Send + Sync + 'static,
    ) -> Self {
        Self::of(name, Body::Scalar(Box::new(move |call| body(call).map(T::into))))
    }

    /// A scalar whose work can be spread over frames. `start` itself must be quick.
    pub(crate) fn job(
        name: &'static str,
        start: impl Fn(&Call<'_>) -> Result<Box<dyn Job>> + Send + Sync + 'static,
    ) -> Self {
        Self::of(name, Body::Job(Box::new(start))).cost(Cost::Expensive)
    }

    #[inline(never)]
    pub(crate) fn aggregate(name: &'static str, start: fn() -> Box<dyn Accumulator>) -> Self {
        Self::of(name, Body::Aggregate(start))
    }

    /// A source of rows with these columns. The engine numbers them in `id`, from 1.
    pub(crate) fn generator(
        name: &'static str,
        columns: &[(&'static str, Type)],
        rows: impl Fn(&Call<'_>) -> Result<GeneratedRows> + Send + Sync + 'static,
    ) -> Self {
        Self::of(name, Body::Generator(columns.to_vec(), Box::new(rows)))
    }

    #[inline(never)]
    pub(crate) fn sqlite(name: &'static str, role: Role) -> Self {
        Self::of(name, Body::Sqlite(role))
    }

    pub(crate) fn twin(self, start: fn() -> Box<dyn Accumulator>) -> Self {
        Self { twin: Some(start), ..self }
    }

    /// A new running state, if this is an aggregate that can be computed without SQLite.
    pub(crate) fn accumulator(&self) -> Option<Box<dyn Accumulator>> {
        if let Body::Aggregate(start) = self.body { Some(start()) } else { Some(self.twin?()) }
    }

    #[inline(never)]
    pub(crate) fn takes(self, name: &'static str, ty: Type) -> Self {
        self.parameter(Parameter { name: name.into(), ty, optional: false, nullable: false })
    }

    /// Adds a parameter that may be left out. Passing NULL is the same as leaving it out.
    #[inline(never)]
    pub(crate) fn may_take(self, name: &'static str, ty: Type) -> Self {
        self.parameter(Parameter { name: name.into(), ty, optional: true, nullable: true })
    }

    /// Adds a parameter for the name of a stored definition of this `kind`.
    pub(crate) fn takes_name(self, name: &'static str, kind: &'static str) -> Self {
        Self { naming: Some((self.parameters.len(), kind)), ..self }.takes(name, Type::Text)
    }

    fn parameter(mut self, parameter: Parameter) -> Self {
        self.parameters.push(parameter);
        self
    }

    #[inline(never)]
    pub(crate) fn variadic(mut self) -> Self {
        self.variadic = true;
        self
    }

    /// Lets NULL through to every parameter declared so far.
    #[inline(never)]
    pub(crate) fn accepts_null(mut self) -> Self {
        self.parameters.iter_mut().for_each(|parameter| parameter.nullable = true);
        self
    }

    #[inline(never)]
    pub(crate) fn gives(mut self, ty: Type) -> Self {
        self.returns = Returns::Always(ty);
        self
    }

    #[inline(never)]
    pub(crate) fn gives_like(mut self, arguments: &'static [usize]) -> Self {
        self.returns = Returns::Like(arguments);
        self
    }

    pub(crate) fn kernel(
        self,
        kernel: impl Fn(&[Array], usize) -> Option<Array> + Send + Sync + 'static,
    ) -> Self {
        self.boxed_kernel(Box::new(kernel))
    }

    #[inline(never)]
    fn boxed_kernel(mut self, kernel: Kernel) -> Self {
        self.kernel = Some(kernel);
        self
    }

    pub(crate) fn in_bulk(mut self, bulk: Bulk) -> Self {
        self.bulk = Some(bulk);
        self
    }

    /// Declares that the result may depend on the time of the statement.
    #[inline(never)]
    pub(crate) fn reads_clock(mut self) -> Self {
        self.reads_clock = true;
        self
    }

    /// Loosens the lower bound by the value of `slack`, which takes no arguments.
    pub(crate) fn slack(mut self, slack: Self) -> Self {
        self.slack = Some(Arc::new(slack));
        self
    }

    /// Lets clustering measure this distance from each point to all of its neighbours at once.
    pub(crate) fn one_to_many(mut self, start: OneToMany) -> Self {
        self.one_to_many = Some(start);
        self
    }

    /// Names a twin that takes a limit before the other arguments, and may give infinity for any
    /// result above that. A call that is only compared with a number is made through the twin.
    pub(crate) fn capped(mut self, twin: Self) -> Self {
        self.capped = Some(Arc::new(twin));
        self
    }

    pub(crate) fn reads(mut self, detail: Detail) -> Self {
        self.detail = detail;
        self
    }

    /// Declares that the body reads [`Call::resource`] of this type.
    #[inline(never)]
    pub(crate) fn needs<T: Any>(mut self) -> Self {
        self.needs.push(TypeId::of::<T>());
        self
    }

    /// Sets the heading under which the reference lists it.
    pub(crate) fn group(mut self, group: &'static str) -> Self {
        self.group = group;
        self
    }

    #[inline(never)]
    pub(crate) fn example(mut self, query: &'static str, result: &'static str) -> Self {
        self.example = Some((query, result));
        self
    }

    pub(crate) fn is_built_in(&self) -> bool {
        !self.from_host
    }

    pub(crate) fn role(&self) -> Role {
        match self.body {
            Body::Scalar(_) | Body::Batch(_) | Body::Job(_) => Role::Scalar,
            Body::Aggregate(_) => Role::Aggregate,
            Body::Generator(..) => Role::Generator,
            Body::Sqlite(role) => role,
        }
    }

    pub(crate) fn generated_columns(&self) -> &[(&'static str, Type)] {
        if let Body::Generator(columns, _) = &self.body { columns } else { &[] }
    }

    pub(crate) fn accepts_count(&self, arguments: usize) -> bool {
        let required = self.parameters.iter().filter(|parameter| !parameter.optional).count();
        arguments >= required && (self.variadic || arguments <= self.parameters.len())
    }

    /// The parameter that the argument at `place` fills.
    pub(crate) fn parameter_at(&self, place: usize) -> Option<&Parameter> {
        self.parameters.get(place).or(self.parameters.last().filter(|_| self.variadic))
    }

    /// Whether a NULL among `arguments` settles the result without a call.
    #[inline]
    pub(crate) fn is_voided_by(&self, arguments: &[Value]) -> bool {
        self.is_voided_by_nulls(arguments.iter().map(Value::is_null))
    }

    /// The same, given whether each argument is NULL.
    #[inline]
    pub(crate) fn is_voided_by_nulls(&self, nulls: impl Iterator<Item = bool>) -> bool {
        let is_strict = |place| self.parameter_at(place).is_some_and(|it| !it.nullable);
        nulls.enumerate().any(|(place, is_null)| is_null && is_strict(place))
    }
}

/// The signature, such as `round(x real, [digits integer])`.
impl fmt::Display for Evaluator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parameters = self.parameters.iter().map(|Parameter { name, ty, optional, .. }| {
            let declared = format!("{name} {}", ty.name());
            if *optional { format!("[{declared}]") } else { declared }
        });
        let parameters: Vec<_> = parameters.chain(self.variadic.then(|| "…".into())).collect();
        write!(f, "{}({})", self.name, parameters.join(", "))
    }
}

impl fmt::Debug for Evaluator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Two evaluators are equal only if they are one and the same.
#[doc(hidden)]
impl PartialEq for Evaluator {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}
