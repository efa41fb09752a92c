//! What the conditions of a join say about where a row's partners are.

use super::Region;
use super::cost::is_cheap;
use super::region::Locus;
use crate::engine::ir::{Arithmetic, Choice, Comparison, Expr, Op, Source, SourceId};
use crate::value::Type;

/// Each operand of an OR has an index of its own, which is not worth building for more.
const MOST_WAYS: usize = 16;

/// How the rows of one source, its own, can be found from values that are known before it is read.
/// It may find more rows than the conditions allow, never fewer.
#[derive(Default)]
pub struct Probe<'a> {
    pub equalities: Vec<Equality<'a>>,
    /// Where each row is, if they are found by place.
    pub locus: Option<Locus>,
    /// What each row adds to the radius of the region.
    pub reach: Option<Expr>,
    pub region: Region,
    /// The place to which the nearest rows are wanted.
    pub target: Option<Expr>,
    /// Conditions on one side alone, for a probe that stands for an operand of an OR.
    pub guards: Vec<Expr>,
}

pub struct Equality<'a> {
    pub condition: &'a Expr,
    pub own: &'a Expr,
    pub other: &'a Expr,
}

/// Whether `expr` reads nothing that varies with another source than `own`.
pub fn reads_only(expr: &Expr, own: SourceId) -> bool {
    !expr.any(&|part| match &part.op {
        Op::Column(source, _) => *source != own,
        Op::Subquery(_, query) => query.is_correlated(),
        op => matches!(op, Op::Outer(_) | Op::Parameter | Op::Input(_)),
    })
}

impl<'a> Probe<'a> {
    /// Probes that between them find every match: one, or one for each operand of an OR.
    pub fn ways(source: &Source, conditions: &[&'a Expr], distance: Option<&Expr>) -> Vec<Self> {
        let whole = Self::new(source, conditions, distance);
        let is_better = |way: &Self| {
            way.locus.is_some() || whole.equalities.is_empty() && !way.equalities.is_empty()
        };
        let may_split = whole.locus.is_none() && distance.is_none();
        let choices = conditions.iter().filter(|one| may_split && is_link(one, source.id));
        let mut splits = choices.filter_map(|choice| whole.split_by(choice, source, conditions));
        splits.find(|ways| ways.iter().any(is_better)).unwrap_or_else(|| vec![whole])
    }

    /// A narrower probe for each operand of `choice`, if that is an OR and all have one.
    fn split_by(
        &self,
        choice: &'a Expr,
        source: &Source,
        conditions: &[&'a Expr],
    ) -> Option<Vec<Self>> {
        let operands = choice.operands_of(&Op::Or);
        let is_one_sided = |one: &&Expr| !is_link(one, source.id);
        let way = |(place, operand): (usize, &&'a Expr)| {
            let parts = operand.operands_of(&Op::And);
            let way = Self::new(source, &[conditions, &parts].concat(), None);
            let own: Vec<Expr> = parts.into_iter().filter(is_one_sided).cloned().collect();
            let is_narrower = way.locus.is_some()
                || way.equalities.len() > self.equalities.len()
                || !own.is_empty();
            // An earlier operand may be there to keep this one from rows that it would fail on.
            let earlier = operands[..place].iter().copied().filter(is_one_sided).map(is_not_true);
            is_narrower.then(|| Self { guards: earlier.chain(own).collect(), ..way })
        };
        let ways = operands.iter().enumerate().map(way);
        (2..=MOST_WAYS).contains(&operands.len()).then(|| ways.collect())?
    }

    /// With `distance`, the rows are wanted in the order of that call.
    pub fn new(source: &Source, conditions: &[&'a Expr], distance: Option<&Expr>) -> Self {
        let own = source.id;
        let links = Vec::from_iter(conditions.iter().copied().filter(|one| is_link(one, own)));
        let calls = distance.into_iter().chain(links.iter().flat_map(|link| spatial_calls(link)));
        let places = calls.flat_map(|call| call.args.iter().take(2)).filter(|it| is_own(it, own));
        let loci = Locus::of(source).into_iter().chain(places.map(|it| Locus::at(own, it.clone())));
        let mut by_place = loci.filter_map(|locus| Self::by_place(locus, own, &links, distance));
        let equalities = links.iter().filter_map(|link| Equality::of(link, own)).collect();
        Self { equalities, ..by_place.next().unwrap_or_default() }
    }

    fn by_place(
        locus: Locus,
        own: SourceId,
        links: &[&Expr],
        distance: Option<&Expr>,
    ) -> Option<Self> {
        let known = |expr: &Expr| !expr.reads(own) && !expr.has_impure();
        let mut probe = Self::default();
        if let Some(distance) = distance {
            probe.target = Some(locus.distance_target(distance, &known)?.clone());
        }
        links.iter().for_each(|link| _ = probe.region.narrow(&locus, link, &known));
        let nearness = links.iter().filter_map(|link| locus.nearness(link, &known));
        let mut shared = nearness.filter_map(|(near, radius)| Some((near, split(&radius, own)?)));
        if let Some((near, [radius, reach])) =
            shared.next().filter(|_| probe.region.near().is_none())
        {
            probe.region.keep_near(near.clone(), radius);
            probe.reach = Some(reach);
        }
        (probe.region.is_bounded() || probe.target.is_some())
            .then_some(Self { locus: Some(locus), ..probe })
    }
}

impl<'a> Equality<'a> {
    fn of(condition: &'a Expr, source: SourceId) -> Option<Self> {
        let (Op::Compare(Comparison::Equal | Comparison::Same), [a, b]) =
            (&condition.op, &condition.args[..])
        else {
            return None;
        };
        let fits = |(own, other): &(&Expr, &Expr)| {
            own.op != Op::RowValue && is_own(own, source) && !other.reads(source)
        };
        [(a, b), (b, a)].into_iter().find(fits).map(|(own, other)| Self { condition, own, other })
    }
}

fn is_own(expr: &Expr, own: SourceId) -> bool {
    expr.reads(own) && reads_only(expr, own)
}

/// Whether `condition` is cheap, and ties the rows of `own` to others.
fn is_link(condition: &Expr, own: SourceId) -> bool {
    is_cheap(condition) && condition.reads(own) && !reads_only(condition, own)
}

fn is_not_true(condition: &Expr) -> Expr {
    let (negation, span) = (condition.clone().wrap(Op::Not, Type::Bool), condition.span);
    Expr::new(Op::Coalesce, vec![negation, Expr::constant(true, span)], Type::Bool, span)
}

/// The condition itself and the sides that it compares, if they are calls.
fn spatial_calls(condition: &Expr) -> impl Iterator<Item = &Expr> {
    let sides = condition.as_comparison().into_iter().flatten().map(|(side, ..)| side);
    [condition].into_iter().chain(sides).filter(|part| matches!(part.op, Op::Call(_)))
}

/// A part of `radius` that does not read the row and one that reads nothing else, such that it is
/// at most their sum once a negative part is taken as zero.
fn split(radius: &Expr, own: SourceId) -> Option<[Expr; 2]> {
    fn terms(sum: &Expr, own: SourceId) -> Vec<&Expr> {
        match sum.op {
            Op::Arithmetic(Arithmetic::Add) if sum.reads(own) && !reads_only(sum, own) => {
                sum.args.iter().flat_map(|term| terms(term, own)).collect()
            }
            _ => vec![sum],
        }
    }
    let terms = match (&radius.op, &radius.args[..]) {
        (Op::Choose(Choice::Min | Choice::Max), [a, b]) if a.reads(own) != b.reads(own) => {
            vec![a, b]
        }
        _ => terms(radius, own),
    };
    let (reaches, radii): (Vec<_>, Vec<_>) = terms.into_iter().partition(|term| term.reads(own));
    let add =
        |a, b| Expr::new(Op::Arithmetic(Arithmetic::Add), vec![a, b], Type::Number, radius.span);
    let sum = |terms: Vec<&Expr>| terms.into_iter().cloned().reduce(add);
    let reach = sum(reaches).filter(|reach| reads_only(reach, own))?;
    Some([sum(radii).unwrap_or(Expr::constant(0, radius.span)), reach])
}
