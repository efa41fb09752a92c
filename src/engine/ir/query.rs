//! Queries and their sources.

use std::sync::Arc;

use super::{Expr, Op};
use crate::engine::extension::Relation;
use crate::error::Span;
use crate::evaluators::Evaluator;
pub use crate::language::ast::{JoinKind, SetOp};
use crate::value::Type;

/// Tells one use of a table or a subquery from every other in its statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SourceId(pub usize);

#[derive(Clone, Debug, PartialEq)]
pub enum Query {
    Select(Box<Select>),
    Values(Vec<Vec<Expr>>),
    /// Applied left to right; the first operator is not used.
    Compound(Vec<(SetOp, Query)>),
    /// The first of these that has rows.
    Otherwise(Vec<Query>),
    /// The rows of a query taken two at a time, side by side after an `id`.
    Pairs(Box<Query>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Select {
    pub distinct: bool,
    pub outputs: Vec<Expr>,
    pub from: Vec<Join>,
    /// WHERE, as conditions that must all hold.
    pub filter: Vec<Expr>,
    pub group_by: Vec<Expr>,
    /// As bound, this groups the rows. Once the grouping is split off, it labels them instead,
    /// in one more output.
    pub cluster: Option<Box<Cluster>>,
    pub having: Option<Expr>,
    /// The planner turns this into a WHERE around a subquery.
    pub qualify: Option<Expr>,
    pub order: Vec<OrderKey>,
    pub limit: Option<Expr>,
    pub offset: Option<Expr>,
    pub sample: Option<Sample>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Join {
    pub kind: JoinKind,
    pub source: Source,
    pub on: Vec<Expr>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    pub id: SourceId,
    /// What a plan calls it.
    pub label: String,
    pub kind: SourceKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SourceKind {
    Table(Arc<Relation>),
    Query(Query),
    /// Its columns are `id` and then the generator's own.
    Generator(Arc<Evaluator>, Vec<Expr>, Span),
    Recursive(Box<Recursive>),
    /// The row that the recursive table with this name is working on.
    Recursion(SourceId),
    /// Sources in brackets.
    Group(Vec<Join>),
    /// A lateral query of one source that the planner has found to be a lookup in an index.
    Lookup(Query),
}

/// A common table that reads itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Recursive {
    pub name: SourceId,
    pub query: Query,
    /// The order in which rows are worked on, by constant positions from 1.
    pub order: Vec<OrderKey>,
    pub limit: Option<Expr>,
    pub offset: Option<Expr>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct OrderKey {
    pub expr: Expr,
    pub descending: bool,
    pub nulls_first: bool,
    /// Whether the planner added it to make the order total, so that it may put NULL anywhere.
    pub breaks_ties: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    pub count: Expr,
    pub weight: Option<Expr>,
    pub replacement: bool,
    /// An [`Op::Draw`].
    pub key: Expr,
    /// The one column of this says how often the row has been drawn before.
    pub repeats: SourceId,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cluster {
    pub position: Expr,
    /// What puts the rows in id order.
    pub identity: Vec<Expr>,
    pub within: Expr,
    /// The distance between the points [`Op::Input`] 0 and 1.
    pub using: Option<Expr>,
    pub score: Option<Expr>,
    pub up_to: Option<Expr>,
    pub keeping: Option<Expr>,
    pub margin: Option<Expr>,
    pub span: Span,
}

impl OrderKey {
    pub fn new(expr: Expr, descending: bool, nulls_first: bool) -> Self {
        Self { expr, descending, nulls_first, breaks_ties: false }
    }

    pub fn tie_breaker(expr: Expr) -> Self {
        Self { breaks_ties: true, ..Self::new(expr, false, false) }
    }

    pub fn direction_sql(&self) -> &'static str {
        match (self.descending, self.nulls_first) {
            (false, false) => " NULLS LAST",
            (false, true) => "",
            (true, false) => " DESC",
            (true, true) => " DESC NULLS FIRST",
        }
    }
}

impl Join {
    pub fn first(source: Source) -> Self {
        Self { kind: JoinKind::Inner, source, on: Vec::new() }
    }

    /// Whether a row of the sources before it stays when nothing matches it.
    pub fn keeps_left(&self) -> bool {
        matches!(self.kind, JoinKind::Left | JoinKind::Full)
    }

    /// Whether one of its own rows does.
    pub fn keeps_right(&self) -> bool {
        matches!(self.kind, JoinKind::Right | JoinKind::Full)
    }

    pub fn is_outer(&self) -> bool {
        self.keeps_left() || self.keeps_right()
    }
}

impl Source {
    pub fn relation(&self) -> Option<&Arc<Relation>> {
        if let SourceKind::Table(relation) = &self.kind { Some(relation) } else { None }
    }

    /// The source itself, or those in its brackets.
    pub fn members(&self) -> Vec<&Self> {
        match &self.kind {
            SourceKind::Group(joins) => {
                joins.iter().flat_map(|join| join.source.members()).collect()
            }
            _ => vec![self],
        }
    }

    /// Those of its columns, unless it is a group or the row of a recursive table.
    pub fn types(&self) -> Vec<Type> {
        match &self.kind {
            SourceKind::Table(relation) => relation.table.columns.iter().map(|it| it.ty).collect(),
            SourceKind::Query(query) | SourceKind::Lookup(query) => query.types(),
            SourceKind::Recursive(table) => table.query.types(),
            SourceKind::Generator(evaluator, ..) => {
                let own = evaluator.generated_columns().iter().map(|(_, ty)| *ty);
                [Type::Integer].into_iter().chain(own).collect()
            }
            SourceKind::Recursion(_) | SourceKind::Group(_) => Vec::new(),
        }
    }

    /// Whether `test` holds for any of its expressions. See [`Expr::any_deep`].
    pub fn any_deep(&self, test: &impl Fn(&Expr) -> bool) -> bool {
        let mut parts = Vec::new();
        source_parts(self, &mut parts);
        parts.iter().any(|part| part.any_deep(test))
    }

    pub fn is_collection(&self) -> bool {
        self.relation().is_some_and(|relation| relation.table.is_collection)
    }
}

/// Defines a traversal twice over, for shared and for mutable references.
macro_rules! traversals {
    ($parts:ident, $joins:ident, $source:ident, $Part:ident, $($mut:tt)?) => {
        /// An expression or a query that stands directly in a query.
        pub enum $Part<'a> {
            Expr(&'a $($mut)? Expr),
            Query(&'a $($mut)? Query),
        }

        impl Query {
            pub fn $parts(& $($mut)? self) -> Vec<$Part<'_>> {
                match self {
                    Self::Select(select) => select.$parts(),
                    Self::Values(rows) => IntoIterator::into_iter(rows).flatten().map($Part::Expr).collect(),
                    Self::Compound(all) => IntoIterator::into_iter(all).map(|(_, one)| $Part::Query(one)).collect(),
                    Self::Otherwise(all) => IntoIterator::into_iter(all).map($Part::Query).collect(),
                    Self::Pairs(query) => vec![$Part::Query(query)],
                }
            }
        }

        impl Select {
            pub fn $parts(& $($mut)? self) -> Vec<$Part<'_>> {
                let Self { outputs, from, filter, group_by, cluster, having, qualify, order, limit, offset, sample, .. } = self;
                let mut exprs: Vec<_> = [outputs, filter, group_by].into_iter().flatten().collect();
                exprs.extend([having, qualify, limit, offset].into_iter().flatten());
                exprs.extend(IntoIterator::into_iter(order).map(|key| & $($mut)? key.expr));
                if let Some(Sample { count, weight, key, .. }) = sample {
                    exprs.extend([count, key].into_iter().chain(weight));
                }
                if let Some(cluster) = cluster {
                    let Cluster { position, identity, within, score, up_to, keeping, margin, .. } = & $($mut)? **cluster;
                    exprs.extend([position, within].into_iter().chain(identity));
                    exprs.extend([score, up_to, keeping, margin].into_iter().flatten());
                }
                let mut parts = exprs.into_iter().map($Part::Expr).collect();
                $joins(from, &mut parts);
                parts
            }
        }

        fn $joins<'a>(joins: &'a $($mut)? [Join], parts: &mut Vec<$Part<'a>>) {
            for Join { source, on, .. } in joins {
                parts.extend(IntoIterator::into_iter(on).map($Part::Expr));
                $source(source, parts);
            }
        }

        fn $source<'a>(source: &'a $($mut)? Source, parts: &mut Vec<$Part<'a>>) {
            match & $($mut)? source.kind {
                SourceKind::Table(_) | SourceKind::Recursion(_) => {}
                SourceKind::Query(query) | SourceKind::Lookup(query) => parts.push($Part::Query(query)),
                SourceKind::Generator(_, args, _) => parts.extend(IntoIterator::into_iter(args).map($Part::Expr)),
                SourceKind::Group(joins) => $joins(joins, parts),
                SourceKind::Recursive(recursive) => {
                    let Recursive { query, limit, offset, .. } = & $($mut)? **recursive;
                    parts.push($Part::Query(query));
                    parts.extend([limit, offset].into_iter().flatten().map($Part::Expr));
                }
            }
        }
    };
}
traversals!(parts, join_parts, source_parts, Part,);
traversals!(parts_mut, join_parts_mut, source_parts_mut, PartMut, mut);

impl Query {
    pub fn types(&self) -> Vec<Type> {
        match self {
            Self::Select(select) => {
                let label = select.cluster.as_ref().filter(|_| select.group_by.is_empty());
                select
                    .outputs
                    .iter()
                    .map(|expr| expr.ty)
                    .chain(label.map(|_| Type::Integer))
                    .collect()
            }
            Self::Values(rows) => {
                common(rows.iter().map(|row| row.iter().map(|it| it.ty).collect()))
            }
            Self::Compound(operands) => Self::common_types(operands.iter().map(|(_, query)| query)),
            Self::Otherwise(branches) => Self::common_types(branches.iter()),
            Self::Pairs(query) => {
                [Type::Integer].into_iter().chain(query.types().repeat(2)).collect()
            }
        }
    }

    pub fn common_types<'q>(queries: impl Iterator<Item = &'q Self>) -> Vec<Type> {
        common(queries.map(Self::types))
    }

    /// The expression of the column at `place`, if this is a SELECT.
    pub fn output(&self, place: usize) -> Option<&Expr> {
        if let Self::Select(select) = self { select.outputs.get(place) } else { None }
    }

    /// See [`Expr::any_deep`].
    pub fn any_deep(&self, test: &impl Fn(&Expr) -> bool) -> bool {
        self.parts().iter().any(|part| part.any_deep(test))
    }

    /// See [`Expr::size`].
    pub fn size(&self) -> usize {
        let sizes = self.parts().into_iter().map(|part| match part {
            Part::Expr(expr) => expr.size(),
            Part::Query(query) => query.size(),
        });
        sizes.sum()
    }

    /// See [`Expr::rewrite`].
    pub fn rewrite(&mut self, visit: &mut impl FnMut(&mut Expr) -> bool) {
        self.parts_mut().into_iter().for_each(|part| part.rewrite(visit));
    }

    /// Every source in this query, at any depth.
    pub fn inner_sources(&self) -> Vec<SourceId> {
        let mut sources = Vec::new();
        self.collect_sources(&mut sources);
        sources
    }

    fn collect_sources(&self, sources: &mut Vec<SourceId>) {
        fn within(expr: &Expr, sources: &mut Vec<SourceId>) {
            expr.args.iter().for_each(|arg| within(arg, sources));
            if let Op::Subquery(_, query) = &expr.op {
                query.collect_sources(sources);
            }
        }
        if let Self::Select(select) = self {
            sources.extend(select.sources().iter().map(|source| source.id));
            sources.extend(select.sample.iter().map(|sample| sample.repeats));
        }
        for part in self.parts() {
            match part {
                Part::Expr(expr) => within(expr, sources),
                Part::Query(query) => query.collect_sources(sources),
            }
        }
    }

    /// Lets it be planned apart: whatever it reads of the rows around it becomes an
    /// [`Op::Outer`], and is returned.
    pub fn take_outer_values(&mut self) -> Vec<Expr> {
        let (inner, mut values) = (self.inner_sources(), Vec::<Expr>::new());
        let is_foreign =
            |expr: &Expr| matches!(expr.op, Op::Column(read, _) if !inner.contains(&read));
        self.rewrite(&mut |expr| {
            let is_outer = match expr.op {
                // One value in place of the four columns that it is made from.
                Op::Geometry => is_foreign(&expr.args[0]),
                Op::Outer(_) | Op::Parameter | Op::Input(_) => true,
                _ => is_foreign(expr),
            };
            if is_outer {
                let place = values.iter().position(|known| known == expr).unwrap_or(values.len());
                let outer = Expr::new(Op::Outer(place), Vec::new(), expr.ty, expr.span);
                values
                    .extend(Some(std::mem::replace(expr, outer)).filter(|_| place == values.len()));
            }
            !is_outer
        });
        values
    }

    /// Whether it reads a row of some query around it.
    pub fn is_correlated(&self) -> bool {
        let inner = self.inner_sources();
        self.any_deep(&|expr| match expr.op {
            Op::Column(source, _) => !inner.contains(&source),
            _ => matches!(expr.op, Op::Outer(_) | Op::Parameter | Op::Input(_)),
        })
    }
}

/// For each column, the type that covers it in all of the rows.
fn common(rows: impl Iterator<Item = Vec<Type>>) -> Vec<Type> {
    rows.reduce(|a, b| a.into_iter().zip(b).map(|(a, b)| a.common(b)).collect()).unwrap_or_default()
}

impl Part<'_> {
    fn any_deep(&self, test: &impl Fn(&Expr) -> bool) -> bool {
        match self {
            Self::Expr(expr) => expr.any_deep(test),
            Self::Query(query) => query.any_deep(test),
        }
    }
}

impl PartMut<'_> {
    fn rewrite(self, visit: &mut impl FnMut(&mut Expr) -> bool) {
        match self {
            Self::Expr(expr) => expr.rewrite(visit),
            Self::Query(query) => query.rewrite(visit),
        }
    }
}

impl From<Select> for Query {
    fn from(select: Select) -> Self {
        Self::Select(Box::new(select))
    }
}

impl Select {
    /// See [`Expr::any_deep`].
    pub fn any_deep(&self, test: &impl Fn(&Expr) -> bool) -> bool {
        self.parts().iter().any(|part| part.any_deep(test))
    }

    /// Its own sources, with those in brackets.
    pub fn sources(&self) -> Vec<&Source> {
        self.from.iter().flat_map(|join| join.source.members()).collect()
    }

    /// See [`Expr::rewrite`].
    pub fn rewrite(&mut self, visit: &mut impl FnMut(&mut Expr) -> bool) {
        self.parts_mut().into_iter().for_each(|part| part.rewrite(visit));
    }

    /// The expressions that are evaluated after any grouping.
    pub fn results(&self) -> impl Iterator<Item = &Expr> {
        let weight = self.sample.iter().flat_map(|sample| &sample.weight);
        self.outputs
            .iter()
            .chain(&self.having)
            .chain(&self.qualify)
            .chain(self.order.iter().map(|key| &key.expr))
            .chain(weight)
    }

    pub fn is_grouped(&self) -> bool {
        !self.group_by.is_empty() || self.results().any(|expr| expr.any(&Expr::is_aggregate))
    }

    /// Whether a row of the result depends on more than one row of the sources.
    pub fn combines_rows(&self) -> bool {
        self.distinct || self.is_grouped() || self.results().any(|expr| expr.any(&Expr::is_window))
    }

    /// Whether it is the step of a recursive table, which SQLite must see as it stands.
    pub fn is_recursive_step(&self) -> bool {
        self.sources().iter().any(|source| matches!(source.kind, SourceKind::Recursion(_)))
    }
}
