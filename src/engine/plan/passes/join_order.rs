//! The order in which the sources of a join of ours are looped over.

use crate::engine::ir::{Comparison, Expr, JoinKind, Op, Select, SourceId, SourceKind};
use crate::engine::plan::region::Locus;
use crate::engine::plan::{Planner, Region};
use crate::store::collection::ID;

/// Starting a probe costs several times as much as finding a row in one. So the smaller collection
/// goes first if the other has at least this many rows, and is this many times as large.
const MANY_ROWS: i64 = 1000;
const TIMES_AS_LARGE: i64 = 8;

impl Planner<'_> {
    /// The places of the sources: as written, unless the kinds of join leave a choice. Each then
    /// follows one that a condition ties it to, so that no rows are paired blindly.
    pub(super) fn loop_order(&self, select: &Select) -> Vec<usize> {
        let count = select.from.len();
        if count < 2 || !select.from.iter().all(|join| join.kind == JoinKind::Inner) {
            return (0..count).collect();
        }
        let sources_read = |reads: &dyn Fn(SourceId) -> bool| -> u64 {
            let is_read =
                |place: &usize| select.from[*place].source.members().iter().any(|it| reads(it.id));
            (0..count).filter(is_read).map(|place| 1 << place).sum()
        };
        let ties: Vec<u64> = conditions(select)
            .filter(|one| can_find_rows(one))
            .map(|one| sources_read(&|id| one.reads(id)))
            .collect();
        let needs = select.from.iter().map(|join| {
            sources_read(&|id| {
                join.source.any_deep(&|it| matches!(it.op, Op::Column(read, _) if read == id))
            })
        });
        let needs: Vec<u64> = needs.collect();
        let (mut waiting, mut order, mut placed) = (self.preferred_order(select), Vec::new(), 0);
        while !waiting.is_empty() {
            let is_ready = |place: &usize| needs[*place] & !(placed | 1 << place) == 0;
            let is_tied = |place: &usize| {
                ties.iter().any(|tie| tie & placed != 0 && tie & !placed == 1 << place)
            };
            let next = waiting.iter().position(|place| is_ready(place) && is_tied(place));
            let place = waiting.remove(next.or(waiting.iter().position(is_ready)).unwrap_or(0));
            placed |= 1 << place;
            order.push(place);
        }
        order
    }

    /// First the row of a recursive table, and tables that an equality pins down. Otherwise as
    /// written, but a small collection before a large one.
    fn preferred_order(&self, select: &Select) -> Vec<usize> {
        let mut places: Vec<usize> = (0..select.from.len()).collect();
        if self.is_better_reversed(select) {
            places.reverse();
        }
        let is_fixed = |expr: &Expr| !select.from.iter().any(|join| expr.reads(join.source.id));
        places.sort_by_cached_key(|place| {
            let source = &select.from[*place].source;
            let pinned =
                conditions(select).filter_map(|it| pinned_column(it, source.id, &is_fixed));
            match source.kind {
                SourceKind::Recursion(_) => 0,
                SourceKind::Table(_) => pinned.map(|it| 1 + u8::from(it != ID)).min().unwrap_or(3),
                _ => 3,
            }
        });
        places
    }

    /// About how many rows of the source at `place` are looped over, if they will be all of a
    /// collection's.
    fn rows_looped_over(&self, select: &Select, place: usize) -> Option<i64> {
        let source = &select.from[place].source;
        let others = || select.sources().into_iter().filter(|other| other.id != source.id);
        let is_its_own =
            |one: &Expr| one.reads(source.id) && !others().any(|other| one.reads(other.id));
        let is_cut_short =
            select.limit.is_some() && select.order.is_empty() && !select.combines_rows();
        let is_whole =
            source.is_collection() && !is_cut_short && !conditions(select).any(is_its_own);
        self.store.estimate_rows(&source.relation().filter(|_| is_whole)?.table).ok()
    }

    fn is_better_reversed(&self, select: &Select) -> bool {
        let [first, second] = &select.from[..] else { return false };
        let (Some(locus), Some(other)) = (Locus::of(&first.source), second.source.relation())
        else {
            return false;
        };
        let known = |expr: &Expr| !expr.reads(first.source.id) && !expr.has_impure();
        let probes_first = |one: &Expr| {
            one.reads(second.source.id) && Region::default().narrow(&locus, one, &known)
        };
        second.source.is_collection()
            && conditions(select).any(probes_first)
            && !conditions(select)
                .any(|one| pinned_column(one, second.source.id, &|_| true) == Some(ID))
            && self.rows_looped_over(select, 0).is_some_and(|rows| {
                let is_far_fewer = |fewer| fewer <= rows / TIMES_AS_LARGE;
                rows >= MANY_ROWS && self.store.estimate_rows(&other.table).is_ok_and(is_far_fewer)
            })
    }
}

/// Whether `condition` is of a kind that an index can answer.
fn can_find_rows(condition: &Expr) -> bool {
    let is_spatial = |part: &Expr| {
        ["within", "intersects", "contains", "distance"]
            .iter()
            .any(|name| part.as_call(name).is_some())
    };
    matches!(condition.op, Op::Compare(Comparison::Equal | Comparison::Same))
        || matches!(condition.op, Op::And | Op::Or) && condition.args.iter().any(can_find_rows)
        || condition.any(&is_spatial)
}

fn conditions(select: &Select) -> impl Iterator<Item = &Expr> {
    select.filter.iter().chain(select.from.iter().flat_map(|join| &join.on))
}

/// The column of `source` that `condition` holds equal to something `known`.
pub fn pinned_column(
    condition: &Expr,
    source: SourceId,
    known: &impl Fn(&Expr) -> bool,
) -> Option<usize> {
    let (Op::Compare(Comparison::Equal | Comparison::Same), [a, b]) =
        (&condition.op, &condition.args[..])
    else {
        return None;
    };
    [(a, b), (b, a)].into_iter().find_map(|(own, other)| match own.op {
        Op::Column(read, column) if read == source && known(other) => Some(column),
        _ => None,
    })
}
