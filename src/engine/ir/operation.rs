//! What a node of an expression does, and who can do it.

use std::sync::Arc;

use super::{Conversion, Expr, Query, SourceId, Sql};
use crate::evaluators::Evaluator;
use crate::evaluators::twins::Twin;
use crate::store::layout::Layout;
use crate::value::{Collation, Value};

#[derive(Clone, Debug, PartialEq)]
pub enum Op {
    Constant(Value),
    /// One of the statement's `$.` values.
    Context(usize),
    /// A stored column of a source, or [`ROW_NUMBER`].
    Column(SourceId, usize),

    // Both SQLite and the interpreter can do these, at least on numbers and text.
    Negate,
    Not,
    And,
    Or,
    Arithmetic(Arithmetic),
    Compare(Comparison),
    /// Whether the first argument is among the others.
    In,
    /// Pairs of condition and result, then the result if none holds.
    Case,
    Coalesce,
    /// One of the arguments, chosen by comparing them.
    Choose(Choice),
    /// The argument. Whatever compares values does so under the collation of its first operand, and
    /// the binder has put there the one that decides.
    Collate {
        collation: Collation,
        /// Whether it is a column's own, and not written in the statement.
        is_declared: bool,
    },

    // Only the interpreter can do these.
    /// A scalar evaluator. A random one has an [`Op::Draw`] as an extra, last argument.
    Call(Arc<Evaluator>),
    /// The key of a random stream: a hash of this call site and of the arguments, which identify
    /// the row. A random call is thereby a pure function, whatever the plan and the threads.
    Draw(u64),
    /// Follows keys into the first argument. A second argument is the row's id, for messages.
    Key(Vec<Arc<str>>),
    /// The first argument with the second put under these keys.
    WithKey(Vec<Arc<str>>),
    Item,
    List,
    /// A list or a vector, made item by item from the first arguments.
    Map(Arc<Mapping>),
    Record(Vec<Arc<str>>),
    /// A collection's geometry, from its `x, y, z, shape`.
    Geometry,
    /// A collection's metadata, from its `x`, its free-form keys and then these declared fields.
    Metadata(Vec<Arc<str>>),
    /// The value that compares by its bytes as the argument does under this collation.
    Fold(Collation),
    /// The stored object with an id.
    Object,
    /// The argument as a value of this expression's type.
    Coerce,
    /// The argument, if it is a whole number that is not negative.
    Count,
    /// Any value as text.
    Text,
    /// One stored column of the row that the arguments are assigned to.
    Stored(Arc<Layout>, usize),

    // SQLite does these, unless there is a twin or the planner finds a way.
    Sqlite(Native),
    /// `(a, b)` in a comparison.
    RowValue,
    Aggregate(Arc<Aggregate>),
    Subquery(Subquery, Box<Query>),

    // The planner leaves these.
    /// A value of the row that a stage is working on.
    Input(usize),
    /// A value that a nested plan was called with.
    Outer(usize),
    /// In SQL: the argument, which the interpreter evaluates and binds.
    Parameter,
    /// In the interpreter: a part that it hands back to SQLite. The arguments are the parameters.
    Fallback(Arc<Sql>),
    /// In the interpreter: a twin, and the SQL for the arguments that it declines.
    Twin(Native, Arc<Sql>),
    /// In the interpreter: whether the argument is among the rows of this nested plan.
    InSet(usize),
    /// In the interpreter: what this lookup finds, given the arguments as its outer values.
    Lookup(Answer, usize),
    /// In SQL: the argument in another form.
    Convert(Conversion),
}

/// What an [`Op::Map`] works out for each item. It reads a row of its own source alone: the item's
/// place, then the item of each list, then the other arguments. So passes need not look inside.
#[derive(Debug, PartialEq)]
pub struct Mapping {
    pub source: SourceId,
    /// How many of the arguments are lists, which are gone through side by side.
    pub lists: usize,
    pub reads_place: bool,
    pub result: Expr,
    pub filter: Option<Expr>,
}

impl Mapping {
    pub fn exprs(&self) -> impl Iterator<Item = &Expr> {
        self.filter.iter().chain([&self.result])
    }

    #[inline(never)]
    pub(super) fn any(&self, test: fn(&Expr) -> bool) -> bool {
        self.exprs().any(|expr| expr.any_deep(&test))
    }
}

/// A function or an operator of SQLite's own.
#[derive(Clone, Debug)]
pub struct Native {
    /// SQL with an argument between each piece and the next.
    pub pieces: Vec<String>,
    pub twin: Option<Twin>,
}

impl Native {
    /// `name` is that by which its twin is found.
    pub fn new(name: &str, pieces: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { pieces: pieces.into_iter().map(Into::into).collect(), twin: Twin::of(name) }
    }
}

impl PartialEq for Native {
    fn eq(&self, other: &Self) -> bool {
        self.pieces == other.pieces
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// NULL if any is.
    Min,
    Max,
    /// Of those that are not NULL.
    Least,
    Greatest,
    NullIf,
}

impl Choice {
    const NAMES: [(&str, Self); 5] = [
        ("min", Self::Min),
        ("max", Self::Max),
        ("least", Self::Least),
        ("greatest", Self::Greatest),
        ("nullif", Self::NullIf),
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES.into_iter().find(|(known, _)| *known == name).map(|(_, choice)| choice)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}

/// The column that numbers the rows of a source which has no key.
pub const ROW_NUMBER: usize = usize::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    Quotient,
    Remainder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual,
    /// Equal, with NULL as a value like any other.
    Same,
    NotSame,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Subquery {
    Scalar,
    Exists,
    /// Whether the one argument is among the rows.
    In {
        /// Whether the planner added it to reach an index, so that SQLite tests it first.
        is_probe: bool,
    },
    /// A correlated query that the planner has found to be a lookup in an index.
    Lookup(Answer),
}

/// What is asked of the rows that a lookup finds.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Exists,
    Count,
    /// The value that the first of them gives.
    First,
    /// This aggregate of the values that they give.
    Aggregate(Arc<Evaluator>),
}

/// An aggregate or a window call. Its arguments come first, then its FILTER if it has one, then
/// whatever it orders and partitions by.
#[derive(Debug, PartialEq)]
pub struct Aggregate {
    pub evaluator: Arc<Evaluator>,
    pub arity: usize,
    pub distinct: bool,
    pub filtered: bool,
    pub windowed: bool,
    /// The SQL, with a hole after each piece for the argument at that place.
    pub pieces: Vec<(String, Option<usize>)>,
}

impl Arithmetic {
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Quotient => "//",
            Self::Remainder => "%",
        }
    }
}

impl Comparison {
    /// The comparison that says the same with its sides swapped.
    pub fn flipped(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::LessOrEqual => Self::GreaterOrEqual,
            Self::Greater => Self::Less,
            Self::GreaterOrEqual => Self::LessOrEqual,
            symmetric => symmetric,
        }
    }

    /// The comparison that NOT makes of it.
    pub fn negated(self) -> Self {
        match self {
            Self::Less => Self::GreaterOrEqual,
            Self::LessOrEqual => Self::Greater,
            Self::Greater => Self::LessOrEqual,
            Self::GreaterOrEqual => Self::Less,
            Self::Equal => Self::NotEqual,
            Self::NotEqual => Self::Equal,
            Self::Same => Self::NotSame,
            Self::NotSame => Self::Same,
        }
    }

    /// As SQL writes it between its sides.
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Less => " < ",
            Self::LessOrEqual => " <= ",
            Self::Greater => " > ",
            Self::GreaterOrEqual => " >= ",
            Self::Equal => " = ",
            Self::NotEqual => " <> ",
            Self::Same => " IS ",
            Self::NotSame => " IS NOT ",
        }
    }

    pub fn is_ordering(self) -> bool {
        self.flipped() != self
    }
}
