//! Finds the correlated subqueries that are lookups, and so can be answered a batch at a time.

use std::mem::take;
use std::sync::Arc;

use super::joins::{MAX_SOURCES, Setting, can_be_looked_up};
use super::{RewriteState, is_late};
use crate::engine::ir::{
    Answer, Expr, Join, JoinKind, Op, OrderKey, PartMut, Query, Select, SourceKind, Subquery,
};
use crate::engine::plan::Planner;
use crate::engine::plan::lookup::{keeps_id_order, nearest_first};
use crate::engine::plan::probe::{Probe, reads_only};
use crate::error::Span;
use crate::evaluators::Body;
use crate::value::{Type, Value};

impl Planner<'_> {
    /// Marks those among the expressions and the lateral sources of `select`.
    pub(super) fn find_lookups(&mut self, select: &mut Select, survey: &mut RewriteState) {
        let may_join = select.from.len() <= MAX_SOURCES;
        for join in select.from.iter_mut().filter(|_| may_join) {
            let matches_all = join.on.iter().all(|on| on.op == Op::Constant(Value::Bool(true)));
            let may_be = !join.keeps_right() && (matches_all || !join.is_outer());
            if may_be
                && !self.is_numbered(&join.source)
                && let SourceKind::Query(query) = &mut join.source.kind
                && let Some(inner) = self.flattened_if_correlated(query, survey)
                && self.is_lookup(inner)
            {
                join.source.kind = SourceKind::Lookup(take(inner).into());
            }
        }
        for part in select.parts_mut() {
            if let PartMut::Expr(expr) = part {
                self.find_lookups_in(expr, survey);
            }
        }
    }

    pub(super) fn find_lookups_in(&mut self, expr: &mut Expr, survey: &mut RewriteState) {
        expr.args.iter_mut().for_each(|arg| self.find_lookups_in(arg, survey));
        let Op::Subquery(kind @ (Subquery::Scalar | Subquery::Exists), query) = &mut expr.op else {
            return;
        };
        let Some(select) = self.flattened_if_correlated(query, survey) else { return };
        let gives_rows = |limit: &Expr| matches!(limit.op, Op::Constant(Value::Integer(1..)));
        if !select.limit.iter().all(gives_rows)
            || !select.group_by.is_empty()
            || select.having.is_some()
        {
            return;
        }
        let lookups = match (kind, select.outputs.first().filter(|_| select.is_grouped())) {
            (Subquery::Exists, None) => {
                let any = Select { outputs: Vec::new(), order: Vec::new(), ..select.clone() };
                self.as_lookup(Answer::Exists, first_of(any), expr.ty)
            }
            (_, None) => self.as_lookup(Answer::First, first_of(select.clone()), expr.ty),
            // What is no number may compare in another way once it stands outside the subquery.
            (Subquery::Scalar, Some(output))
                if select.order.is_empty() && (output.is_aggregate() || output.ty.is_numeric()) =>
            {
                self.with_aggregates_looked_up(output, select)
            }
            _ => None,
        };
        if let Some(lookups) = lookups {
            *expr = lookups.at(expr.span);
        }
    }

    fn as_lookup(&self, answer: Answer, rows: Select, ty: Type) -> Option<Expr> {
        let op = self
            .is_lookup(&rows)
            .then(|| Op::Subquery(Subquery::Lookup(answer), Box::new(rows.into())))?;
        Some(Expr::new(op, Vec::new(), ty, Span::default()))
    }

    /// `output` with a lookup for each aggregate, if nothing else in it needs the rows of `select`.
    fn with_aggregates_looked_up(&self, output: &Expr, select: &Select) -> Option<Expr> {
        match &output.op {
            Op::Aggregate(_) => {
                let (answer, rows) = as_question(output, select)?;
                Some(self.as_lookup(answer, rows, output.ty)?.at(output.span))
            }
            Op::Column(read, _) if *read == select.from[0].source.id => None,
            Op::Subquery(..) => None,
            op => {
                let args =
                    output.args.iter().map(|arg| self.with_aggregates_looked_up(arg, select));
                Some(Expr::new(op.clone(), args.collect::<Option<_>>()?, output.ty, output.span))
            }
        }
    }

    fn flattened_if_correlated<'q>(
        &mut self,
        query: &'q mut Query,
        survey: &mut RewriteState,
    ) -> Option<&'q mut Select> {
        let (true, Query::Select(select)) = (query.is_correlated(), query) else { return None };
        self.flatten_subqueries(select, survey);
        Some(&mut **select).filter(|select| select.from.len() == 1)
    }

    fn is_lookup(&self, select: &Select) -> bool {
        let source = &select.from[0].source;
        let (distance, ties) = nearest_first(&select.order, source);
        let is_fixed = |count: &Expr| reads_only(count, source.id);
        let is_plain = !select.combines_rows()
            && (select.sample.is_none() && select.cluster.is_none() && select.offset.is_none())
            && select.limit.iter().all(is_fixed)
            && ties.iter().all(|key| reads_only(&key.expr, source.id) && !is_late(&key.expr))
            && !select.any_deep(&|part| part.is_aggregate() || part.is_impure());
        // A scan makes fewer costly calls, and sorts no more rows than it finds.
        let suits_scan = select.filter.iter().any(is_late) || !keeps_id_order(ties, source);
        if !is_plain || !can_be_looked_up(source) || suits_scan && self.index_use(select).is_some()
        {
            return false;
        }
        let ways = Probe::ways(source, &Vec::from_iter(&select.filter), distance);
        ways[0].target.is_some() == distance.is_some()
            && (distance.is_none() || select.limit.is_some() || ways[0].region.is_bounded())
            && self.beats_sqlite(source, &ways, &Setting::default())
    }

    /// Where a query asks only for the least distance to the rows of a source, gives it just the
    /// nearest of them.
    pub(super) fn keep_only_nearest(&mut self, select: &mut Select) {
        let Some(distance) = sole_least_distance(select).cloned() else { return };
        let last = select.from.len().saturating_sub(1);
        let all_inner = select.from.iter().all(|join| join.kind == JoinKind::Inner);
        let is_measured_to = |place: &usize| {
            let Join { source, kind, .. } = &select.from[*place];
            let reads = |expr: &Expr| expr.reads(source.id);
            let is_last_outer = *place == last && *kind == JoinKind::Left;
            (all_inner || is_last_outer && !select.filter.iter().any(reads))
                && can_be_looked_up(source)
                && Probe::new(source, &[], Some(&distance)).target.is_some()
                && !reads_only(&distance, source.id)
                && !select.group_by.iter().any(reads)
                && !select.from.iter().any(|other| other.source.any_deep(&reads))
        };
        let Some(place) = (0..select.from.len()).rev().find(is_measured_to) else { return };
        let Join { kind, source, on: mut filter } = select.from.remove(place);
        let others = select.from.iter_mut().map(|join| &mut join.on).chain([&mut select.filter]);
        for conditions in others {
            filter.extend(conditions.extract_if(.., |condition| condition.reads(source.id)));
        }
        let label = source.label.clone();
        let nearest = Select { from: vec![Join::first(source)], filter, ..nearest(distance) };
        let source = self.subquery(select, Select { outputs: Vec::new(), ..nearest }, label);
        select.from.push(Join { kind, source, on: Vec::new() });
    }
}

/// What an `aggregate` of `select` asks, and the query without aggregates that finds the rows for it.
fn as_question(aggregate: &Expr, select: &Select) -> Option<(Answer, Select)> {
    let (Op::Aggregate(call), args) = (&aggregate.op, &aggregate.args) else { return None };
    let rows = Select { outputs: Vec::new(), limit: None, ..select.clone() };
    let counts_all = |arg: &Expr| matches!(arg.op, Op::Constant(Value::Integer(_)));
    if argument_of("count", aggregate).is_some_and(counts_all) {
        return Some((Answer::Count, rows));
    }
    // An aggregate of outer values alone is the outer query's.
    if !args.iter().any(|arg| arg.reads(select.from[0].source.id)) {
        return None;
    }
    if let Some(distance) = least_distance(aggregate) {
        let Select { outputs, order, limit, .. } = nearest(distance.clone());
        return Some((Answer::First, Select { outputs, order, limit, ..rows }));
    }
    let is_plain = args.len() == call.arity && !call.distinct && !call.windowed;
    let is_ours = matches!(call.evaluator.body, Body::Aggregate(_))
        || call.evaluator.twin.is_some() && args.iter().all(|arg| arg.ty.is_numeric());
    let answer = Answer::Aggregate(Arc::clone(&call.evaluator));
    (is_plain && is_ours).then(|| (answer, Select { outputs: args.clone(), ..rows }))
}

fn first_of(select: Select) -> Select {
    Select { limit: Some(Expr::constant(1, Span::default())), ..select }
}

/// `SELECT distance ORDER BY distance LIMIT 1`
fn nearest(distance: Expr) -> Select {
    let order = vec![OrderKey::new(distance.clone(), false, false)];
    first_of(Select { order, outputs: vec![distance], ..Select::default() })
}

/// What `expr` aggregates, if it is a plain call of the aggregate `name`.
fn argument_of<'e>(name: &str, expr: &'e Expr) -> Option<&'e Expr> {
    let (Op::Aggregate(call), [argument]) = (&expr.op, &expr.args[..]) else { return None };
    let is_named = call.evaluator.name == name && call.evaluator.is_built_in();
    (is_named && !call.windowed && !call.distinct).then_some(argument)
}

fn least_distance(expr: &Expr) -> Option<&Expr> {
    argument_of("min", expr).filter(|argument| argument.as_call("distance").is_some())
}

/// The distance of `min(distance(…))`, if that is the one aggregate in `select`.
fn sole_least_distance(select: &Select) -> Option<&Expr> {
    fn first(expr: &Expr) -> Option<&Expr> {
        least_distance(expr).or_else(|| expr.args.iter().find_map(first))
    }
    let distance = select.results().find_map(first).filter(|_| select.cluster.is_none())?;
    let is_other =
        |part: &Expr| matches!(part.op, Op::Aggregate(_)) && least_distance(part) != Some(distance);
    (!select.results().any(|result| result.any_deep(&is_other))).then_some(distance)
}
