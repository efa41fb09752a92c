//! Takes over the joins that SQLite could do only by trying every pair of rows.
//!
//! Such a source and its conditions become a lookup, `SELECT … FROM b WHERE within(a, b, 5)`. The
//! sources before it become one subquery, and the join of the two is then a stage of ours.

use std::mem::take;

use super::enclose::ids;
use crate::engine::ir::{Expr, Join, JoinKind, Op, Query, Select, Source, SourceKind};
use crate::engine::plan::Planner;
use crate::engine::plan::cost::{is_cheap, is_late};
use crate::engine::plan::origins::can_do_without_sql;
use crate::engine::plan::probe::{Equality, Probe};
use crate::store::table::Table;
use crate::value::Type;

/// SQLite refuses a join of more.
pub const MAX_SOURCES: usize = 64;
/// The stack that a join adds to running a plan, in levels of nested expressions.
const LEVELS_PER_JOIN: usize = 2;

impl Planner<'_> {
    pub(super) fn take_over_joins(&mut self, select: &mut Select) {
        // A scan that goes nearest first can stop sooner than a lookup, which gives all at once.
        let is_nearest_first = self.index_use(select).is_some_and(|it| it.target.is_some());
        if is_nearest_first || select.from.len() > MAX_SOURCES {
            return;
        }
        let order = self.loop_order(select);
        let turns: Vec<_> =
            (0..order.len()).filter(|turn| self.needs_lookup(select, &order, *turn)).collect();
        let Some(&last) = turns.last() else { return };
        if !select.from.iter().any(Join::keeps_right) {
            let inner = select.from.iter_mut().filter(|join| !join.is_outer());
            select.filter.splice(..0, inner.flat_map(|join| take(&mut join.on)));
        }
        let mut from: Vec<_> = select.from.drain(..).map(Some).collect();
        select.from = order.iter().filter_map(|place| from[*place].take()).collect();

        if select.is_recursive_step() {
            // SQLite must see its sources, and so calls each lookup for one row at a time.
            for turn in turns {
                self.look_up(select, turn);
            }
        } else if last + 1 < select.from.len() || !can_do_without_sql(select) {
            self.enclose(select, last + 1, is_cheap);
        } else {
            self.program.info.depth += LEVELS_PER_JOIN;
            self.look_up(select, last);
            if last > 0 {
                self.enclose(select, last, |one| !is_late(one) && !one.has_impure());
            }
        }
    }

    /// Makes a lookup of the source at `place`, unless it is one.
    fn look_up(&mut self, select: &mut Select, place: usize) {
        let later = ids(&select.from[place + 1..]
            .iter()
            .flat_map(|it| it.source.members())
            .collect::<Vec<_>>());
        let join = &mut select.from[place];
        let (own, mut filter) = (join.source.id, take(&mut join.on));
        if matches!(join.source.kind, SourceKind::Lookup(_)) {
            return select.filter.extend(filter.into_iter().filter(|_| !join.is_outer()));
        }
        if !join.is_outer() {
            let belongs = |one: &mut Expr| {
                is_cheap(one)
                    && (place == 0 || one.reads(own))
                    && !later.iter().any(|id| one.reads(*id))
            };
            filter.extend(select.filter.extract_if(.., belongs));
        }
        let kind = std::mem::replace(&mut join.source.kind, SourceKind::Group(Vec::new()));
        let label = take(&mut join.source.label);
        let from = vec![Join::first(Source { id: own, label: label.clone(), kind })];
        let mut source = self.subquery(select, Select { from, filter, ..Select::default() }, label);
        if let SourceKind::Query(query) = source.kind {
            source.kind = SourceKind::Lookup(query);
        }
        select.from[place].source = source;
    }

    /// Whether the source whose `turn` it is in `order` should be looked up from those before it.
    fn needs_lookup(&self, select: &Select, order: &[usize], turn: usize) -> bool {
        let join = &select.from[order[turn]];
        if matches!(join.source.kind, SourceKind::Lookup(_)) {
            return true;
        }
        let sources = |places: &[usize]| -> Vec<&Source> {
            places.iter().flat_map(|place| select.from[*place].source.members()).collect()
        };
        let later = ids(&sources(&order[turn + 1..]));
        let mut conditions: Vec<&Expr> = join.on.iter().collect();
        // WHERE says nothing about which rows an outer join matches.
        if !join.is_outer() && !select.from[order[turn]..].iter().any(Join::keeps_right) {
            let others = select.from.iter().filter(|it| !it.is_outer() && !std::ptr::eq(*it, join));
            let is_free = !select.from.iter().any(Join::keeps_right);
            conditions
                .extend(others.filter(|_| is_free).flat_map(|it| &it.on).chain(&select.filter));
        }
        conditions.retain(|one| !later.iter().any(|id| one.reads(*id)));
        let all_inner = select.from.iter().all(|join| join.kind == JoinKind::Inner);
        let setting = Setting {
            before: sources(&order[..turn]),
            may_swap: all_inner && !select.is_recursive_step(),
            keeps_right: join.keeps_right(),
        };
        let needs_sqlite = select.is_recursive_step() && select.from.iter().any(Join::keeps_right);
        !needs_sqlite
            && !join.on.iter().any(Expr::has_impure)
            && can_be_looked_up(&join.source)
            && self.beats_sqlite(
                &join.source,
                &Probe::ways(&join.source, &conditions, None),
                &setting,
            )
    }

    /// Whether one of these `ways` to find the rows of `source` is one that SQLite has not.
    pub(super) fn beats_sqlite(
        &self,
        source: &Source,
        ways: &[Probe<'_>],
        setting: &Setting<'_>,
    ) -> bool {
        let key = source.relation().and_then(|relation| relation.table.key);
        let is_by_key =
            |it: &Equality<'_>| key.is_some_and(|key| it.own.op == Op::Column(source.id, key));
        let serves = |it: &Equality<'_>, may_build: bool| {
            let is_joined = setting.before.iter().any(|before| it.other.reads(before.id));
            let may_build_own = may_build && is_joined && !setting.keeps_right;
            let can_swap =
                |before: &&Source| self.sqlite_can_find(before, it.other, it.own, may_build);
            !it.condition.needs_interpreter()
                && (self.sqlite_can_find(source, it.own, it.other, may_build_own)
                    || setting.may_swap && setting.before.iter().any(can_swap))
        };
        // It builds no index for an operand of an OR.
        let may_build = ways.len() == 1;
        ways.iter().any(|Probe { equalities, locus, .. }| {
            let mut indexed = equalities.iter().filter(|it| serves(it, false));
            match locus {
                Some(_) => !indexed.any(is_by_key),
                // An index that SQLite built would lack any key that it cannot use.
                None => {
                    indexed.next().is_none() && !equalities.iter().all(|it| serves(it, may_build))
                }
            }
        })
    }

    /// Whether SQLite can find the rows of `source` whose `own` equals `other` through an index,
    /// which it `may_build` for the statement.
    fn sqlite_can_find(&self, source: &Source, own: &Expr, other: &Expr, may_build: bool) -> bool {
        let place = match own.uncollated().op {
            Op::Column(read, place) if read == source.id => place,
            _ => return false,
        };
        let is_typed = own.ty != Type::Any;
        match &source.kind {
            SourceKind::Table(relation) if relation.built_in || relation.row_cache.is_some() => {
                true
            }
            SourceKind::Table(relation) => {
                let is_plain = is_typed || own.collation().is_none() && other.ty == Type::Any;
                is_typed && may_build || is_plain && self.is_indexed(&relation.table, place)
            }
            SourceKind::Query(query @ Query::Select(select)) if !self.needs_stages(query) => {
                let is_stored = |source: &&Source| source.relation().is_some();
                let is_copied = select.combines_rows() || select.limit.is_some();
                let through = |inner: &&Source| {
                    self.sqlite_can_find(inner, &select.outputs[place], other, may_build)
                };
                is_typed
                    && select.sources().iter().all(is_stored)
                    && !select.any_deep(&Expr::needs_interpreter)
                    && if is_copied { may_build } else { select.sources().iter().any(through) }
            }
            _ => false,
        }
    }

    pub(in crate::engine::plan) fn is_indexed(&self, table: &Table, place: usize) -> bool {
        self.store.is_indexed(table, place).unwrap_or(false)
    }
}

/// Where a source stands in its join.
#[derive(Default)]
pub struct Setting<'a> {
    before: Vec<&'a Source>,
    /// Whether SQLite may read it first, and find the others from it.
    may_swap: bool,
    keeps_right: bool,
}

/// Whether its rows are the same for every outer row, and have no better way to be found.
pub fn can_be_looked_up(source: &Source) -> bool {
    match &source.kind {
        SourceKind::Table(relation) => relation.provider.is_none(),
        SourceKind::Query(_) | SourceKind::Generator(..) | SourceKind::Recursive(_) => {
            let from = vec![Join::first(source.clone())];
            !Query::from(Select { from, ..Select::default() }).is_correlated()
        }
        SourceKind::Recursion(_) | SourceKind::Group(_) | SourceKind::Lookup(_) => false,
    }
}
