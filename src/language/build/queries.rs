//! Queries, their sources and their clauses.

use super::operands::{arguments, window};
use super::parts::Parts;
use super::{expr, tokens};
use crate::error::{Result, error};
use crate::language::ast::{
    Body, Cluster, CommonTable, Expr, FromItem, FromItemKind, Join, JoinConstraint, JoinKind, Name,
    OrderKey, Query, ResultColumn, Sample, Select, SetOp, With,
};
use crate::language::{Pair, Rule};

pub fn query(pair: Pair<'_>) -> Result<Query> {
    let mut parts = Parts::of(pair);
    let with = parts.optional(Rule::with, with)?;
    branches(with, parts)
}

/// The rest of a query whose WITH clause has been read.
pub fn branches(with: Option<With>, mut parts: Parts<'_>) -> Result<Query> {
    let query = match <[Query; 1]>::try_from(parts.all(Rule::branch, branch)?) {
        Ok([only]) if with.is_none() => return Ok(only),
        Ok([only]) if only.with.is_none() => only,
        Ok([only]) => Query::all_of(FromItemKind::Query(Box::new(only)), parts.span),
        Err(several) => Query::of(Body::Otherwise(several), parts.span),
    };
    Ok(Query { with, span: parts.span, ..query })
}

pub fn with(pair: Pair<'_>) -> Result<With> {
    let tables = Parts::of(pair).all(Rule::common_table, |table| {
        let mut parts = Parts::of(table);
        Ok(CommonTable { name: parts.name(), columns: parts.names(), query: parts.query()? })
    })?;
    Ok(With { tables })
}

fn branch(pair: Pair<'_>) -> Result<Query> {
    // A query that is only in brackets stays itself.
    let mut children = pair.clone().into_inner();
    if let (Some(only), None) =
        (children.next().filter(|c| c.as_rule() == Rule::query), children.next())
    {
        return query(only);
    }
    let mut parts = Parts::of(pair);
    let first = core(parts.part())?;
    let mut rest = Vec::new();
    while let Some(op) = parts.take(Rule::set_op) {
        let ops = [
            (Rule::ALL, SetOp::UnionAll),
            (Rule::INTERSECT, SetOp::Intersect),
            (Rule::EXCEPT, SetOp::Except),
        ];
        rest.push((Parts::of(op).choose(&ops).unwrap_or(SetOp::Union), core(parts.part())?));
    }
    let body = if rest.is_empty() { first } else { Body::Compound(Box::new(first), rest) };
    let order_by = parts.list(Rule::order_by, Rule::order_key, order_key)?;
    let (limit, offset) = parts.optional(Rule::limit, limit)?.unwrap_or_default();
    let sample = parts.optional(Rule::sample, sample)?;
    Ok(Query { with: None, body, order_by, limit, offset, sample, span: parts.span })
}

fn core(pair: Pair<'_>) -> Result<Body> {
    match pair.as_rule() {
        Rule::select => Ok(Body::Select(Box::new(select(pair)?))),
        Rule::values => values(pair),
        _ => {
            let query = query(pair)?;
            let span = query.span;
            Ok(Query::all_of(FromItemKind::Query(Box::new(query)), span).body)
        }
    }
}

fn values(pair: Pair<'_>) -> Result<Body> {
    let mut first = None;
    let rows = Parts::of(pair).all(Rule::row, |row| {
        let span = row.as_span().into();
        let row = row.into_inner().map(expr).collect::<Result<Vec<_>>>()?;
        match *first.get_or_insert(row.len()) {
            width if width == row.len() => Ok(row),
            width => {
                let error =
                    error!(Syntax, "the first row has {width} values, but this has {}", row.len());
                Err(error.at(span))
            }
        }
    })?;
    Ok(Body::Values(rows))
}

fn select(pair: Pair<'_>) -> Result<Select> {
    let mut parts = Parts::of(pair);
    let distinct = parts.has(Rule::DISTINCT);
    let columns = parts.all(Rule::result_column, result_column)?;
    let from = parts.optional(Rule::from, sources)?.unwrap_or_default();
    let filter = parts.clause(Rule::WHERE)?;
    let keys = parts.optional(Rule::group_by, |keys| Parts::of(keys).all(Rule::expr, expr))?;
    Ok(Select {
        distinct,
        columns,
        from,
        filter,
        groups_by_all: keys.as_ref().is_some_and(Vec::is_empty),
        group_by: keys.unwrap_or_default(),
        cluster: parts.optional(Rule::cluster_by, cluster_by)?.map(Box::new),
        having: parts.clause(Rule::HAVING)?,
        windows: parts.all(Rule::named_window, |named| {
            let mut named = Parts::of(named);
            Ok((named.name(), window(named.part())?))
        })?,
        qualify: parts.clause(Rule::QUALIFY)?,
        span: parts.span,
    })
}

pub fn result_column(pair: Pair<'_>) -> Result<ResultColumn> {
    let mut parts = Parts::of(pair);
    let row = parts.optional_name();
    if !parts.has(Rule::star) {
        return Ok(ResultColumn::Expr { expr: parts.expr()?, alias: parts.alias() });
    }
    let excluded = parts.list(Rule::exclude, Rule::path, |path| Ok(tokens::names(path)))?;
    Ok(ResultColumn::All { row, excluded, span: parts.span })
}

pub fn sources(pair: Pair<'_>) -> Result<Vec<Join>> {
    let mut parts = Parts::of(pair);
    let mut joins = vec![Join::first(source(parts.part())?)];
    joins.extend(parts.all(Rule::join, join)?);
    Ok(joins)
}

fn join(pair: Pair<'_>) -> Result<Join> {
    let kinds = [
        (Rule::CROSS, JoinKind::Cross),
        (Rule::LEFT, JoinKind::Left),
        (Rule::RIGHT, JoinKind::Right),
        (Rule::FULL, JoinKind::Full),
    ];
    let mut parts = Parts::of(pair);
    let mut words = parts.take(Rule::join_kind).map(Parts::of);
    let natural = words.as_mut().is_some_and(|words| words.has(Rule::NATURAL));
    let kind = words.and_then(|mut words| words.choose(&kinds)).unwrap_or(JoinKind::Inner);
    let source = source(parts.part())?;
    let constraint = match (natural, parts.clause(Rule::ON)?, parts.take(Rule::names)) {
        (false, Some(condition), _) => JoinConstraint::On(condition),
        (false, _, Some(columns)) => JoinConstraint::Using(tokens::names(columns)),
        (false, None, None) => JoinConstraint::None,
        (true, None, None) => JoinConstraint::Natural,
        (true, ..) => {
            return Err(error!(Syntax, "a NATURAL join takes no ON or USING").at(parts.span));
        }
    };
    Ok(Join { kind, source, constraint })
}

pub fn source(pair: Pair<'_>) -> Result<FromItem> {
    let mut parts = Parts::of(pair);
    let lateral = parts.has(Rule::LATERAL);
    let relation = parts.part();
    let mut inner_alias = None;
    let kind = match relation.as_rule() {
        Rule::name => named(tokens::name(relation), &mut parts)?,
        Rule::string => FromItemKind::File(tokens::name(relation)),
        Rule::query if lateral => FromItemKind::Lateral(Box::new(query(relation)?)),
        Rule::query => FromItemKind::Query(Box::new(query(relation)?)),
        _ => match <[Join; 1]>::try_from(sources(relation)?) {
            Ok([Join { source, .. }]) => {
                inner_alias = source.alias.map(|alias| (alias, source.columns));
                source.kind
            }
            Err(several) => FromItemKind::Group(several),
        },
    };
    let (alias, columns) =
        parts.alias().map(|alias| (alias, parts.names())).or(inner_alias).unzip();
    Ok(FromItem { kind, alias, columns: columns.unwrap_or_default(), span: parts.span })
}

/// A table, a database if its table comes next, or a table function if arguments do.
fn named(name: Name, parts: &mut Parts<'_>) -> Result<FromItemKind> {
    if let Some(table) = parts.take(Rule::key) {
        return Ok(FromItemKind::Attached(name, tokens::name(table)));
    }
    Ok(match parts.take(Rule::arguments) {
        Some(pair) => FromItemKind::Function(name, arguments(Parts::of(pair))?),
        None => FromItemKind::Table(name),
    })
}

fn cluster_by(pair: Pair<'_>) -> Result<Cluster> {
    let mut parts = Parts::of(pair);
    Ok(Cluster {
        position: parts.expr()?,
        within: parts.expr()?,
        using: parts.optional_name(),
        score: parts.clause(Rule::SCORE)?,
        up_to: parts.clause(Rule::UP)?,
        keeping: parts.clause(Rule::KEEPING)?,
        margin: parts.clause(Rule::MARGIN)?,
        span: parts.span,
    })
}

pub fn order_key(pair: Pair<'_>) -> Result<OrderKey> {
    let mut parts = Parts::of(pair);
    Ok(OrderKey {
        expr: parts.expr()?,
        descending: parts.has(Rule::DESC),
        nulls_first: parts.has(Rule::FIRST),
    })
}

/// The count and the offset. With a comma, SQLite has the offset come first.
fn limit(pair: Pair<'_>) -> Result<(Option<Expr>, Option<Expr>)> {
    let mut parts = Parts::of(pair);
    let first = Some(parts.expr()?);
    let offset = parts.clause(Rule::OFFSET)?;
    Ok(match parts.optional(Rule::expr, expr)? {
        Some(count) => (Some(count), first),
        None => (first, offset),
    })
}

fn sample(pair: Pair<'_>) -> Result<Sample> {
    let mut parts = Parts::of(pair);
    Ok(Sample {
        count: parts.expr()?,
        weight: parts.clause(Rule::WEIGHTED)?,
        replacement: parts.has(Rule::REPLACEMENT),
        span: parts.span,
    })
}
