//! Rewrites of a query, listed in [`Planner::rewrite_select`] in the order in which they run.

mod conditions;
mod enclose;
mod flatten;
mod grouping;
mod join_order;
mod joins;
mod qualify;
mod regions;
mod subqueries;

use super::Planner;
use super::cost::is_late;
use crate::engine::ir::{
    Expr, Join, Op, OrderKey, PartMut, Query, Select, SourceId, SourceKind, Subquery,
};
use crate::store::collection::ID;
use crate::value::Type;

/// What the passes know of the whole statement.
struct RewriteState {
    /// Sources that stand in it more than once, as those of a common table read twice do.
    repeated: Vec<SourceId>,
    /// Nodes that flattening may still add.
    allowance: usize,
}

impl Planner<'_> {
    pub(super) fn rewrite(&mut self, query: &mut Query) {
        let mut sources = query.inner_sources();
        sources.sort_unstable_by_key(|source| source.0);
        let repeated =
            sources.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect();
        self.rewrite_query(query, true, &mut RewriteState { repeated, allowance: 100_000 });
    }

    /// Rewrites the subqueries of an expression that stands outside any query.
    pub(super) fn rewrite_subqueries(&mut self, expr: &mut Expr) {
        if expr.any(&|part| matches!(part.op, Op::Subquery(..))) {
            let mut query = Query::Values(vec![vec![std::mem::take(expr)]]);
            self.rewrite(&mut query);
            if let Some(PartMut::Expr(rewritten)) = query.parts_mut().pop() {
                *expr = std::mem::take(rewritten);
            }
        }
    }

    fn rewrite_query(&mut self, query: &mut Query, order_shows: bool, survey: &mut RewriteState) {
        if let Query::Select(select) = query {
            return self.with_spare_stack(|planner| {
                planner.rewrite_select(select, order_shows, survey);
                planner.rewrite_parts(select, survey);
            });
        }
        let order_shows = order_shows || matches!(query, Query::Pairs(_));
        for part in query.parts_mut() {
            match part {
                PartMut::Query(query) => self.rewrite_query(query, order_shows, survey),
                PartMut::Expr(expr) => {
                    if self.optimizing {
                        self.find_lookups_in(expr, survey);
                    }
                    self.rewrite_expr(expr, survey);
                }
            }
        }
    }

    fn rewrite_parts(&mut self, select: &mut Select, survey: &mut RewriteState) {
        // A lookup stays as it is, and only its own parts are rewritten.
        let lookup = |join: &mut Join| match &mut join.source.kind {
            SourceKind::Lookup(query) => Some(std::mem::replace(query, Query::Values(Vec::new()))),
            _ => None,
        };
        let lookups: Vec<_> = select.from.iter_mut().map(lookup).collect();
        for part in select.parts_mut() {
            match part {
                PartMut::Query(query) => self.rewrite_query(query, false, survey),
                PartMut::Expr(expr) => self.rewrite_expr(expr, survey),
            }
        }
        for (join, lookup) in select.from.iter_mut().zip(lookups) {
            if let Some(mut query) = lookup {
                self.rewrite_lookup(&mut query, survey);
                join.source.kind = SourceKind::Lookup(query);
            }
        }
    }

    fn rewrite_lookup(&mut self, query: &mut Query, survey: &mut RewriteState) {
        if let Query::Select(select) = query {
            self.find_lookups(select, survey);
            conditions::order_conditions(select);
            self.rewrite_parts(select, survey);
        }
    }

    fn rewrite_expr(&mut self, expr: &mut Expr, survey: &mut RewriteState) {
        expr.args.iter_mut().for_each(|arg| self.rewrite_expr(arg, survey));
        match &mut expr.op {
            Op::Subquery(Subquery::Lookup(_), query) => self.rewrite_lookup(query, survey),
            Op::Subquery(kind, query) => {
                if self.optimizing {
                    stop_at_first_row(kind, query);
                }
                self.rewrite_query(query, *kind == Subquery::Scalar, survey);
            }
            _ => {}
        }
    }

    fn rewrite_select(
        &mut self,
        select: &mut Select,
        order_shows: bool,
        survey: &mut RewriteState,
    ) {
        let order_shows = order_shows || self.program.info.draws > 0;
        if let Some(condition) = select.qualify.clone() {
            break_ties(select, order_shows);
            select.qualify = None;
            qualify::split_qualify(select, condition, self.program.info.new_source());
        }
        if self.optimizing {
            if !select.is_recursive_step() && select.any_deep(&Expr::needs_interpreter) {
                self.enclose_groups(select);
            }
            self.flatten_subqueries(select, survey);
            self.keep_only_nearest(select);
            self.find_lookups(select, survey);
        }
        self.split_grouping(select);
        break_ties(select, order_shows);
        if self.optimizing {
            conditions::order_conditions(select);
            self.take_over_joins(select);
            self.scan_regions(select);
        }
    }
}

/// A subquery that is asked for one value, or whether it has rows, can stop after one.
fn stop_at_first_row(kind: &Subquery, query: &mut Query) {
    if let Query::Select(select) = query
        && matches!(kind, Subquery::Scalar | Subquery::Exists)
        && select.sample.is_none()
        && select.sources().iter().any(|source| source.is_collection())
    {
        select.limit.get_or_insert_with(|| Expr::constant(1, Default::default()));
    }
}

/// Ends the order with each collection's id, and the key of a sampled row cache, so that no result
/// depends on the index used.
fn break_ties(select: &mut Select, order_shows: bool) {
    let is_cut = select.limit.is_some() || select.sample.is_some();
    let is_free = select.order.is_empty() && select.sample.is_none() && select.from.len() > 1;
    if select.distinct || select.is_grouped() || select.is_recursive_step() || is_free {
        return;
    }
    if order_shows || is_cut || !select.order.is_empty() || select.filter.iter().any(is_late) {
        let sources = select.sources();
        let collections = sources.iter().filter(|source| source.is_collection());
        let cached = sources.iter().filter(|_| select.sample.is_some()).filter_map(|source| {
            let relation = source.relation().filter(|relation| relation.row_cache.is_some())?;
            Some((source.id, relation.table.key?))
        });
        let ids: Vec<_> = collections.map(|source| (source.id, ID)).chain(cached).collect();
        for id in ids.into_iter().map(|(source, key)| Expr::column(source, key, Type::Integer)) {
            if !select.order.iter().any(|key| key.expr == id) {
                select.order.push(OrderKey::tie_breaker(id));
            }
        }
    }
}
