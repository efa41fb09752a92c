//! Planning a lookup, and the join that is made of one.
//!
//! A lookup is a correlated query of one source, answered for a whole batch of outer rows from an
//! index. That is the collection's own if it can be, and otherwise a temporary one: a hash table
//! of the rows' keys, with an rstar tree of their places under each.

use std::mem::take;
use std::sync::Arc;

use super::cost::is_late;
use super::origins::Access;
use super::probe::{Equality, Probe, reads_only};
use super::region::Locus;
use super::{Inputs, Join, Joined, Origin, Plan, Planner, Region, Stage, StepId};
use crate::engine::ir::{self, Comparison, Expr, Op, OrderKey, Query, Select, Source, SourceKind};
use crate::error::Result;
use crate::store::collection::ID;
use crate::store::table::Table;
use crate::value::Type;

/// Its expressions read the row that is found as their inputs, and the asker as their outer values.
pub struct Lookup {
    pub step: StepId,
    /// The rows for a temporary index, in the order that settles ties.
    pub rows: Plan,
    /// Whether `rows` holds only those that pass `own_conditions`.
    pub is_filtered: bool,
    /// The index to use instead, for as long as that serves well.
    pub stored: Option<StoredIndex>,
    /// Between them they find every match. There are several only for an OR.
    pub ways: Vec<Way>,
    /// Rows come nearest to this first.
    pub target: Option<Expr>,
    pub limit: Option<Expr>,

    pub outer_conditions: Vec<Expr>,
    pub own_conditions: Vec<Expr>,
    pub pair_conditions: Vec<Expr>,
    pub outputs: Vec<Expr>,
}

/// How a lookup's rows are filed, and how an outer row asks for them.
pub struct Way {
    /// The rows that fail these are not filed.
    pub own_guards: Vec<Expr>,
    pub own_keys: Vec<Expr>,
    pub place: Option<Expr>,
    /// How far around its place a row counts as being.
    pub reach: Option<Expr>,

    /// The outer rows that fail these do not ask.
    pub outer_guards: Vec<Expr>,
    pub outer_keys: Vec<Expr>,
    /// For each key, whether NULL equals NULL.
    pub null_matches: Vec<bool>,
    pub region: Region,
}

pub struct StoredIndex {
    pub table: Arc<Table>,
    /// The stored column that each input is.
    pub columns: Arc<[usize]>,
}

/// The call of `distance` that `order` begins with, if it does, and the keys after that.
pub fn nearest_first<'o>(
    order: &'o [OrderKey],
    source: &Source,
) -> (Option<&'o Expr>, &'o [OrderKey]) {
    let is_distance = |key: &OrderKey| {
        key.expr.as_call("distance").is_some_and(|args| args.len() == 2)
            && !(key.descending || key.nulls_first || reads_only(&key.expr, source.id))
    };
    match order {
        [first, rest @ ..] if is_distance(first) => (Some(&first.expr), rest),
        _ => (None, order),
    }
}

/// Whether these keys leave a collection's rows in the order of their ids.
pub fn keeps_id_order(keys: &[OrderKey], source: &Source) -> bool {
    keys.first().is_none_or(|key| key.expr.op == Op::Column(source.id, ID) && !key.descending)
}

impl Planner<'_> {
    /// The plan that gives `inputs` from a lookup, and from the one source before it if there is one.
    pub(super) fn join(&mut self, mut from: Vec<ir::Join>, inputs: &Inputs) -> Result<Plan> {
        let right = from.pop().expect("a join ends in its lookup");
        let (keeps_left, keeps_right) = (right.keeps_left(), right.keeps_right());
        let (left, mut left_inputs) = match from.pop().map(|join| join.source) {
            Some(source) => self.left_side(source)?,
            None => (Origin::Values([vec![Expr::default()]].into()).into(), Inputs::none()),
        };
        let SourceKind::Lookup(query) = right.source.kind else {
            unreachable!("a join ends in its lookup");
        };
        let (lookup, arguments) = self.lookup(query, keeps_right, false)?;
        let arguments = self.lower_all(arguments, &mut left_inputs)?;
        let column = |input: &Expr| match input.op {
            Op::Column(source, place) if source == right.source.id => Joined::Right(place),
            Op::Column(_, place) => Joined::Left(place),
            _ => Joined::Left(0),
        };
        let columns = inputs.exprs.iter().map(column).collect();
        let join = Join { lookup, arguments, keeps_left, keeps_right, columns };
        Ok(left.then(Stage::Join(join.into())))
    }

    fn left_side(&mut self, source: Source) -> Result<(Plan, Inputs)> {
        let columns = source.types().into_iter().enumerate();
        let columns = columns.map(|(place, ty)| Expr::column(source.id, place, ty)).collect();
        let SourceKind::Query(Query::Select(select)) = source.kind else {
            unreachable!("the sources before a lookup are enclosed in one subquery");
        };
        // The index has the shapes decoded and prepared.
        let plan = match &select.from[..] {
            [only] if only.source.is_collection() && select.filter.is_empty() => {
                self.stages(*select, Access::Index(Box::default()), None)?
            }
            _ => self.plan(Query::Select(select))?,
        };
        Ok((plan, Inputs::columns(columns)))
    }

    /// Plans a query that the passes have found to be a lookup, and gives its outer values.
    /// `keeps_all` says that the rows which match nothing are wanted too, and `any_will_do` that
    /// only one row is, whichever it is.
    pub(super) fn lookup(
        &mut self,
        mut query: Query,
        keeps_all: bool,
        any_will_do: bool,
    ) -> Result<(Arc<Lookup>, Vec<Expr>)> {
        let arguments = query.take_outer_values();
        let Query::Select(select) = query else { unreachable!("a lookup is a SELECT") };
        let Select { outputs, from, filter, order, limit, .. } = *select;
        let source = &from[0].source;
        let (distance, ties) = nearest_first(&order, source);
        let ways = Probe::ways(source, &Vec::from_iter(&filter), distance);
        let sole = ways.first().filter(|_| ways.len() == 1);
        let can_use_stored = source.is_collection()
            && sole.is_some_and(|it| {
                it.locus.as_ref().is_some_and(Locus::is_stored) && it.reach.is_none()
            })
            && (!keeps_all && keeps_id_order(ties, source));
        let table = source.relation().filter(|_| can_use_stored).map(|it| Arc::clone(&it.table));
        let step = self.describe_lookup(source, &ways, table.as_deref(), &filter, limit.as_ref());
        // The nearest is found sooner than the first by id.
        let target = sole
            .and_then(|it| if any_will_do { it.region.near() } else { it.target.as_ref() })
            .cloned();

        let mut pair = filter.clone();
        let outer = pair.extract_if(.., |one| !is_late(one) && !one.reads(source.id)).collect();
        let is_own = |one: &mut Expr| !is_late(one) && reads_only(one, source.id);
        let own: Vec<Expr> = pair.extract_if(.., is_own).collect();
        let mut rows = Select { order: ties.to_vec(), ..Select::default() };
        if source.is_collection() {
            rows.order.push(OrderKey::tie_breaker(Expr::column(source.id, ID, Type::Integer)));
        }
        if !keeps_all {
            rows.filter.clone_from(&own);
        }
        let own = if keeps_all || table.is_some() { own } else { Vec::new() };

        let lookup = self.beneath(step, |planner| {
            let mut inputs = Inputs::columns(Vec::new());
            let ways = ways.into_iter().map(|probe| planner.way(probe, source, &mut inputs));
            let ways = ways.collect::<Result<_>>()?;
            let mut lower = |exprs: Vec<Expr>| planner.lower_all(exprs, &mut inputs);
            let target = lower(Vec::from_iter(target))?.pop();
            let limit =
                lower(Vec::from_iter(limit.map(|it| it.wrap(Op::Count, Type::Integer))))?.pop();
            let (outer_conditions, own_conditions) = (lower(outer)?, lower(own)?);
            let (pair_conditions, outputs) = (lower(pair)?, lower(outputs)?);

            let stored = table.map(|table| StoredIndex { table, columns: inputs.places() });
            let rows = Select { outputs: inputs.exprs, from: from.clone(), ..rows };
            let rows = match stored {
                // It is seldom needed, and EXPLAIN ANALYZE says when it was.
                Some(_) => planner.unexplained(|planner| planner.plan(rows.into())),
                None => planner.plan(rows.into()),
            }?;
            Ok::<_, crate::Error>(Lookup {
                step,
                rows,
                is_filtered: !keeps_all,
                stored,
                ways,
                target,
                limit,
                outer_conditions,
                own_conditions,
                pair_conditions,
                outputs,
            })
        })?;
        Ok((Arc::new(lookup), arguments))
    }

    fn way(&mut self, probe: Probe<'_>, source: &Source, inputs: &mut Inputs) -> Result<Way> {
        let Probe { equalities, locus, reach, mut region, guards, .. } = probe;
        let mut lower = |exprs: Vec<Expr>| self.lower_all(exprs, inputs);
        let keys = |side: for<'e> fn(&'e Equality<'e>) -> &'e Expr| {
            let keys = equalities.iter();
            keys.map(|it| side(it).clone().folded(it.condition.args[0].collation())).collect()
        };
        let is_same = |it: &Equality<'_>| it.condition.op == Op::Compare(Comparison::Same);
        let (own_guards, outer_guards) = guards.into_iter().partition(|it| it.reads(source.id));
        region.operands = lower(take(&mut region.operands))?;
        Ok(Way {
            own_guards: lower(own_guards)?,
            own_keys: lower(keys(|it| it.own))?,
            place: lower(Vec::from_iter(locus.and_then(Locus::into_place)))?.pop(),
            reach: lower(Vec::from_iter(reach))?.pop(),
            outer_guards: lower(outer_guards)?,
            outer_keys: lower(keys(|it| it.other))?,
            null_matches: equalities.iter().map(is_same).collect(),
            region,
        })
    }
}
