//! What the planner makes, and the executor runs.

use std::sync::Arc;

use super::{LateFetch, Lookup, Region, Step, StepId};
use crate::engine::bind::StatementInfo;
use crate::engine::extension::Relation;
use crate::engine::ir::{Aggregate, Cluster, Expr, OrderKey, Sample, Sql};
use crate::error::Span;
use crate::evaluators::Evaluator;
use crate::store::table::Table;
use crate::value::Type;

/// What a statement's plans and SQL refer to by number.
#[derive(Default)]
pub struct Program {
    pub info: StatementInfo,
    pub nested: Vec<Nested>,
    pub lookups: Vec<Arc<Lookup>>,
    pub callbacks: Vec<Callback>,
    /// Empty unless the plan is to be explained.
    pub steps: Vec<Step>,
}

/// A plan whose rows SQL or an expression reads, and the types of their columns.
pub struct Nested {
    pub plan: Plan,
    pub types: Vec<Type>,
}

/// An expression that SQL calls back for, and the types of its inputs.
pub struct Callback {
    pub expr: Expr,
    pub inputs: Vec<Type>,
}

pub struct Plan {
    pub origin: Origin,
    pub stages: Vec<Stage>,
    /// A query that is spread over frames runs its origin and this many stages when it starts, so
    /// that it is done with the tables.
    pub reading: usize,
}

pub enum Origin {
    Sql(Arc<Sql>, StepId),
    Scan(Arc<Scan>),
    Values(Arc<[Vec<Expr>]>),
    Generator(Arc<Generator>),
    /// Its outer values are one for each of these lookup columns, and then the region's operands.
    Provided(Arc<Relation>, Vec<usize>, Region),
    /// The keys of a row cache, in rows this wide.
    CachedKeys(Arc<LateFetch>, usize, StepId),
    /// The first of these that has rows.
    Otherwise(Arc<[Plan]>),
}

pub enum Stage {
    Join(Arc<Join>),
    /// Appends to each row its number.
    Number,
    Top(Arc<Top>),
    Cluster(Arc<Clustering>),
    Sample(Arc<Sampling>),
    /// Puts rows side by side, two at a time, after an `id`.
    Pairs,
    Project(Arc<Projection>),
}

/// A walk over a collection by place.
pub struct Scan {
    pub step: StepId,
    pub table: Arc<Table>,
    pub region: Region,
    /// Rows come nearest to this first, or else in id order.
    pub target: Option<Expr>,
    pub filter: Vec<Expr>,
    /// The stored columns that the filter and the stages read.
    pub columns: Arc<[usize]>,
}

pub struct Generator {
    pub step: StepId,
    pub evaluator: Arc<Evaluator>,
    pub arguments: Vec<Expr>,
    pub span: Span,
}

/// Pairs each row that it is given, on the left, with those that a lookup finds for it.
pub struct Join {
    pub lookup: Arc<Lookup>,
    /// The lookup's outer values, from the left row.
    pub arguments: Vec<Expr>,
    pub keeps_left: bool,
    pub keeps_right: bool,
    pub columns: Vec<Joined>,
}

#[derive(Clone, Copy)]
pub enum Joined {
    Left(usize),
    Right(usize),
}

/// The conditions that the origin has left undone, the order, and the limit.
#[derive(Default)]
pub struct Top {
    pub step: StepId,
    pub conditions: Vec<Condition>,
    /// Empty if the rows arrive in their final order.
    pub keys: Vec<OrderKey>,
    /// A value that the first key never comes before, and in whose order the rows arrive.
    pub bound: Option<Expr>,
    pub limit: Option<Expr>,
    pub offset: Option<Expr>,
}

pub struct Condition {
    pub step: StepId,
    pub expr: Expr,
    pub microseconds: f64,
    /// The share of rows expected to pass.
    pub selectivity: f64,
}

/// The inputs of the clause's score are the values of `aggregates`.
pub struct Clustering {
    pub step: StepId,
    pub clause: Cluster,
    pub aggregates: Vec<(Arc<Aggregate>, Vec<Expr>)>,
    /// The column that gets the place of the first row of each row's squad.
    pub label: usize,
}

pub struct Sampling {
    pub step: StepId,
    pub clause: Sample,
    /// The column that gets how often each row has been drawn before, if that is read.
    pub repeats: Option<usize>,
    /// If the sample is of a row cache, the columns that are filled in for the rows drawn.
    pub late_fetch: Option<Arc<LateFetch>>,
}

pub struct Projection {
    pub step: StepId,
    pub outputs: Vec<Expr>,
}

impl From<Origin> for Plan {
    fn from(origin: Origin) -> Self {
        Self { origin, stages: Vec::new(), reading: 0 }
    }
}

impl Plan {
    pub(super) fn then(mut self, stage: Stage) -> Self {
        self.stages.push(stage);
        self
    }

    /// Counts all its stages so far as [reading](Self::reading).
    pub(super) fn read_at_start(self) -> Self {
        Self { reading: self.stages.len(), ..self }
    }
}
