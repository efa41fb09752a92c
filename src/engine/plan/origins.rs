//! Where a SELECT's rows come from: SQLite, a collection's index, or rows that Rust makes.

use std::mem::take;
use std::sync::Arc;

use super::bounds::Side;
use super::cost::is_late;
use super::region::Locus;
use super::{Generator, Inputs, Origin, Plan, Planner, Region, Scan, Stage};
use crate::engine::ir::{
    Expr, Op, OrderKey, Query, ROW_NUMBER, Select, Source, SourceKind, Subquery,
};
use crate::error::Result;
use crate::store::collection::ID;
use crate::value::{Type, Value};

pub enum Access {
    Sql,
    Index(Box<IndexUse>),
    /// A generator, a subquery that has stages, or a join of ours. Such rows need not cross SQLite.
    Rows,
}

/// How a SELECT can be answered from its collection's rstar index.
#[derive(Default)]
pub struct IndexUse {
    pub region: Region,
    pub target: Option<Expr>,
    /// Whether the index leaves the rows to be sorted.
    pub is_unsorted: bool,
    pub bound: Option<Expr>,
}

impl Planner<'_> {
    pub(super) fn access(&self, select: &Select) -> Access {
        match self.index_use(select) {
            Some(index_use) => Access::Index(Box::new(index_use)),
            None if ends_in_lookup(select) || self.passes_rows_on(select) => Access::Rows,
            None => Access::Sql,
        }
    }

    /// Whether a subquery should be a plan of its own rather than part of the SQL around it.
    pub(super) fn needs_stages(&self, query: &Query) -> bool {
        let select = match query {
            Query::Select(select) => select,
            Query::Values(_) | Query::Compound(_) => return false,
            Query::Otherwise(_) | Query::Pairs(_) => return true,
        };
        let is_literal = |count: &Expr| matches!(count.op, Op::Constant(Value::Integer(0..)));
        let is_costly = || select.filter.iter().chain(select.results()).any(Expr::has_costly);
        select.sample.is_some()
            || select.cluster.is_some()
            || !select.limit.iter().chain(&select.offset).all(is_literal)
            || self.optimizing
                && !select.is_recursive_step()
                && (is_costly() || ends_in_lookup(select) || self.index_use(select).is_some())
    }

    fn passes_rows_on(&self, select: &Select) -> bool {
        let [join] = &select.from[..] else { return false };
        let is_made_here = match &join.source.kind {
            SourceKind::Generator(..) => true,
            // Within SQL, a subquery that reads no outer row is run only once.
            SourceKind::Query(query) => {
                self.needs_stages(query)
                    && (query.is_correlated()
                        || !select.any_deep(&|expr| matches!(expr.op, Op::Outer(_))))
            }
            _ => false,
        };
        self.optimizing && is_made_here && can_do_without_sql(select)
    }

    pub(super) fn index_use(&self, select: &Select) -> Option<IndexUse> {
        let [join] = &select.from[..] else { return None };
        let locus =
            Locus::of(&join.source).filter(|_| self.optimizing && join.source.is_collection())?;
        let has_sql_set = select.any_deep(&|expr| {
            matches!(expr.op, Op::Subquery(Subquery::In { .. }, _))
                && expr.needs_sqlite()
                && expr.reads(join.source.id)
        });
        if select.combines_rows() || has_sql_set || select.filter.iter().any(Expr::is_index_probe) {
            return None;
        }
        let known = |expr: &Expr| !expr.reads(join.source.id) && !expr.has_impure();
        let mut region = Region::default();
        select.filter.iter().for_each(|condition| _ = region.narrow(&locus, condition, &known));

        let by_id = |keys: &[OrderKey]| match keys {
            [] => true,
            [key, ..] => key.expr.op == Op::Column(join.source.id, ID) && !key.descending,
        };
        let mut target: Option<Expr> = None;
        let bound = select.order.first().filter(|key| !key.nulls_first).and_then(|key| {
            self.bound(&key.expr, Side::of(key), &mut |part, side| match locus
                .distance_target(part, &known)
            {
                Some(found) => {
                    side == Side::Below && target.get_or_insert_with(|| found.clone()) == found
                }
                None => known(part),
            })
        });
        let target = target.filter(|_| bound.is_some());
        let is_sorted = match (&target, &select.order[..]) {
            (Some(_), [first, rest @ ..]) => {
                locus.distance_target(&first.expr, &known).is_some() && by_id(rest)
            }
            (_, keys) => by_id(keys),
        };
        let is_cut = select.limit.is_some();
        // To spare costly calls the rows must come in some useful order, and SQLite can sort.
        let is_costly =
            select.filter.iter().chain(select.order.iter().map(|key| &key.expr)).any(is_late);
        let is_useful = match target {
            Some(_) => is_cut || region.is_bounded(),
            None => region.is_bounded() && (is_sorted || !is_cut || !is_costly),
        };
        let bound = bound.filter(|_| target.is_some() && !is_sorted);
        is_useful.then_some(IndexUse { region, target, is_unsorted: !is_sorted, bound })
    }

    /// The inputs that the stages start with. Rows that are passed on keep their columns.
    pub(super) fn first_inputs(&self, select: &Select, access: &Access) -> Inputs {
        let source = match (access, &select.from[..]) {
            (Access::Sql, _) => return Inputs::from_sql(),
            (Access::Rows, [only]) if !ends_in_lookup(select) => &only.source,
            _ => return Inputs::columns(Vec::new()),
        };
        let number = self.is_numbered(source).then_some((ROW_NUMBER, Type::Integer));
        let columns = source.types().into_iter().enumerate().chain(number);
        Inputs::columns(columns.map(|(place, ty)| Expr::column(source.id, place, ty)).collect())
    }

    pub(super) fn is_numbered(&self, source: &Source) -> bool {
        self.program.info.numbered.contains(&source.id)
    }

    /// The plan that gives `inputs` for each row of `select`, which has only its FROM left and what
    /// its origin is to do. Its step is the current parent.
    pub(super) fn origin(
        &mut self,
        mut select: Select,
        access: Access,
        inputs: &mut Inputs,
    ) -> Result<Plan> {
        let step = self.parent;
        Ok(match access {
            Access::Index(index_use) => Origin::Scan(self.scan(select, *index_use, inputs)?).into(),
            Access::Sql => {
                select.outputs.clone_from(&inputs.exprs);
                if select.outputs.is_empty() {
                    select.outputs.push(Expr::default());
                }
                Origin::Sql(self.sql(select.into())?.into(), step).into()
            }
            Access::Rows if ends_in_lookup(&select) => self.join(select.from, inputs)?,
            Access::Rows => {
                let source = select.from.remove(0).source;
                match (self.is_numbered(&source), source.kind) {
                    (_, SourceKind::Generator(evaluator, arguments, span)) => {
                        let arguments = self.lower_all(arguments, &mut Inputs::none())?;
                        Origin::Generator(Generator { step, evaluator, arguments, span }.into())
                            .into()
                    }
                    (true, SourceKind::Query(query)) => self.plan(query)?.then(Stage::Number),
                    (false, SourceKind::Query(query)) => self.plan(query)?,
                    _ => unreachable!("only a generator or a subquery passes its rows on"),
                }
            }
        }
        .read_at_start())
    }

    fn scan(&mut self, select: Select, index: IndexUse, inputs: &mut Inputs) -> Result<Arc<Scan>> {
        let relation = select.from[0].source.relation().expect("only collections are scanned");
        let table = Arc::clone(&relation.table);
        let filter = self.lower_all(select.filter, inputs)?;
        let IndexUse { mut region, target, .. } = index;
        region.operands = self.lower_all(take(&mut region.operands), &mut Inputs::none())?;
        let target = self.lower_optional(target, &mut Inputs::none())?;

        let columns = inputs.places();
        Ok(Arc::new(Scan { step: self.parent, table, region, target, filter, columns }))
    }
}

/// Whether its last source is a lookup, which the passes leave only in a join that is ours.
pub fn ends_in_lookup(select: &Select) -> bool {
    select.from.last().is_some_and(|join| matches!(join.source.kind, SourceKind::Lookup(_)))
}

/// Whether the stages can do all that `select` does to the rows of its sources, and as well.
pub fn can_do_without_sql(select: &Select) -> bool {
    // SQLite would sort by a cheap bound, and so spare costly calls.
    let is_ranked = select.limit.is_some() && select.order.iter().any(|key| is_late(&key.expr));
    !select.combines_rows()
        && !is_ranked
        && !select.filter.iter().chain(select.results()).any(Expr::has_sql_subquery)
}
