//! Queries and their clauses.

use super::{Expr, ExprKind, Name, Path, Window};
use crate::error::Span;

#[derive(Clone, Debug)]
pub struct Query {
    pub with: Option<With>,
    pub body: Body,
    pub order_by: Vec<OrderKey>,
    pub limit: Option<Expr>,
    pub offset: Option<Expr>,
    pub sample: Option<Sample>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Body {
    Select(Box<Select>),
    /// One or more rows, all of one width.
    Values(Vec<Vec<Expr>>),
    /// Applied left to right. Every operand is a `Select` or `Values`.
    Compound(Box<Body>, Vec<(SetOp, Body)>),
    /// Two or more branches, each with its own order, limit and sample. The query around them has
    /// only the WITH clause that they share.
    Otherwise(Vec<Query>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetOp {
    Union,
    UnionAll,
    Intersect,
    Except,
}

#[derive(Clone, Debug)]
pub struct With {
    /// As in SQLite, a table may read itself whether or not RECURSIVE is written.
    pub tables: Vec<CommonTable>,
}

#[derive(Clone, Debug)]
pub struct CommonTable {
    pub name: Name,
    pub columns: Vec<Name>,
    pub query: Query,
}

#[derive(Clone, Debug, Default)]
pub struct Select {
    pub distinct: bool,
    pub columns: Vec<ResultColumn>,
    pub from: Vec<Join>,
    /// WHERE
    pub filter: Option<Expr>,
    pub group_by: Vec<Expr>,
    /// GROUP BY ALL, which leaves `group_by` empty.
    pub groups_by_all: bool,
    /// Never beside GROUP BY.
    pub cluster: Option<Box<Cluster>>,
    pub having: Option<Expr>,
    pub windows: Vec<(Name, Window)>,
    pub qualify: Option<Expr>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ResultColumn {
    /// `[row.]* [EXCLUDE (excluded)]`
    All {
        row: Option<Name>,
        excluded: Vec<Path>,
        span: Span,
    },
    Expr {
        expr: Expr,
        alias: Option<Name>,
    },
}

/// A source, and how it joins those before it. The first is `Inner` with no constraint.
#[derive(Clone, Debug)]
pub struct Join {
    pub kind: JoinKind,
    pub source: FromItem,
    pub constraint: JoinConstraint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JoinKind {
    /// A comma, JOIN or INNER JOIN.
    Inner,
    /// An inner join whose loop order is fixed.
    Cross,
    Left,
    Right,
    Full,
}

#[derive(Clone, Debug)]
pub enum JoinConstraint {
    None,
    On(Expr),
    Using(Vec<Name>),
    Natural,
}

#[derive(Clone, Debug)]
pub struct FromItem {
    pub kind: FromItemKind,
    pub alias: Option<Name>,
    /// New names for the columns: `AS t(a, b)`.
    pub columns: Vec<Name>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum FromItemKind {
    Table(Name),
    /// `database.table`
    Attached(Name, Name),
    /// `series(1, 5)`. A bare query as argument is an [`ExprKind::Subquery`](super::ExprKind).
    Function(Name, Vec<Expr>),
    /// `'runs/*.csv'`
    File(Name),
    Query(Box<Query>),
    /// A query that may read the sources before it.
    Lateral(Box<Query>),
    /// Two or more sources in brackets.
    Group(Vec<Join>),
}

#[derive(Clone, Debug)]
pub struct OrderKey {
    pub expr: Expr,
    pub descending: bool,
    pub nulls_first: bool,
}

/// `SAMPLE count [WEIGHTED BY weight] [WITH REPLACEMENT]`
#[derive(Clone, Debug)]
pub struct Sample {
    pub count: Expr,
    pub weight: Option<Expr>,
    pub replacement: bool,
    pub span: Span,
}

/// `CLUSTER BY position WITHIN within [USING using] [SCORE score] [UP TO up_to]
/// [KEEPING keeping [MARGIN margin]]`
#[derive(Clone, Debug)]
pub struct Cluster {
    pub position: Expr,
    pub within: Expr,
    pub using: Option<Name>,
    pub score: Option<Expr>,
    pub up_to: Option<Expr>,
    /// The label of the squad that a row was in before.
    pub keeping: Option<Expr>,
    pub margin: Option<Expr>,
    pub span: Span,
}

impl Query {
    /// A query with no clause around `body`.
    pub fn of(body: Body, span: Span) -> Self {
        let order_by = Vec::new();
        Self { with: None, body, order_by, limit: None, offset: None, sample: None, span }
    }

    /// `SELECT * FROM source`
    pub fn all_of(source: FromItemKind, span: Span) -> Self {
        Self::projection(ResultColumn::All { row: None, excluded: Vec::new(), span }, source, span)
    }

    /// `SELECT column FROM source`
    pub fn column_of(column: &str, source: FromItemKind, span: Span) -> Self {
        let expr = Expr { kind: ExprKind::Path(vec![Name::new(column, span)]), span };
        Self::projection(ResultColumn::Expr { expr, alias: None }, source, span)
    }

    fn projection(column: ResultColumn, kind: FromItemKind, span: Span) -> Self {
        let from = vec![Join::first(FromItem { kind, alias: None, columns: Vec::new(), span })];
        let select = Select { columns: vec![column], from, span, ..Select::default() };
        Self::of(Body::Select(Box::new(select)), span)
    }
}

impl Join {
    pub fn first(source: FromItem) -> Self {
        Self { kind: JoinKind::Inner, source, constraint: JoinConstraint::None }
    }
}
