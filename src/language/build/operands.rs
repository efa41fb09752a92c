//! What operators apply to: literals, names, calls and everything in brackets.

use rustc_hash::FxHashSet;

use super::parts::{Parts, span_of};
use super::queries::{order_key, query};
use super::{expr, tokens};
use crate::error::{Result, Span, clip, error};
use crate::language::ast::{
    Call, Comprehension, Expr, ExprKind, Frame, FrameBound, FrameExclusion, FrameUnit, Literal,
    Name, Window,
};
use crate::language::{Pair, Rule};

pub fn primary(pair: Pair<'_>) -> Result<Expr> {
    let span = span_of(&pair);
    let kind = match pair.as_rule() {
        Rule::number | Rule::string | Rule::blob => ExprKind::Literal(tokens::literal(&pair)?),
        Rule::path => ExprKind::Path(tokens::names(pair)),
        Rule::context => ExprKind::Context(tokens::names(pair)),
        rule => compound(rule, Parts::of(pair))?,
    };
    Ok(Expr { kind, span })
}

fn compound(rule: Rule, mut parts: Parts<'_>) -> Result<ExprKind> {
    Ok(match rule {
        Rule::constant => constant(parts),
        Rule::call => ExprKind::Call(Box::new(call(parts)?)),
        Rule::list => list(parts)?,
        Rule::record => ExprKind::Record(record(parts)?),
        Rule::exists => ExprKind::Exists(Box::new(parts.query()?)),
        Rule::quantified => {
            ExprKind::Quantified { all: parts.has(Rule::ALL), query: Box::new(parts.query()?) }
        }
        Rule::cast => ExprKind::Cast(Box::new(parts.expr()?), tokens::type_name(parts.part())),
        Rule::case => ExprKind::Case {
            operand: parts.optional(Rule::expr, expr)?.map(Box::new),
            arms: parts.all(Rule::arm, |arm| {
                let mut arm = Parts::of(arm);
                Ok((arm.expr()?, arm.expr()?))
            })?,
            otherwise: parts.clause(Rule::ELSE)?.map(Box::new),
        },
        _ => match <[Expr; 1]>::try_from(arguments(parts)?) {
            Ok([only]) => only.kind,
            Err(several) => ExprKind::Row(several),
        },
    })
}

fn list(mut parts: Parts<'_>) -> Result<ExprKind> {
    let mut items = parts.all(Rule::expr, expr)?;
    let Some(mut each) = parts.take(Rule::each_item).map(Parts::of) else {
        return Ok(ExprKind::List(items));
    };
    Ok(ExprKind::Comprehension(Box::new(Comprehension {
        result: items.remove(0),
        item: each.name(),
        place: each.optional_name(),
        list: each.expr()?,
        filter: each.clause(Rule::IF)?,
    })))
}

/// What stands between brackets: expressions, or one query.
pub fn arguments(mut parts: Parts<'_>) -> Result<Vec<Expr>> {
    match parts.optional(Rule::query, query)? {
        Some(query) => {
            Ok(vec![Expr { span: query.span, kind: ExprKind::Subquery(Box::new(query)) }])
        }
        None => parts.all(Rule::expr, expr),
    }
}

fn constant(mut parts: Parts<'_>) -> ExprKind {
    let clocks = [
        (Rule::CURRENT_TIMESTAMP, "datetime"),
        (Rule::CURRENT_DATE, "date"),
        (Rule::CURRENT_TIME, "time"),
    ];
    if let Some(clock) = parts.choose(&clocks) {
        return now(clock, parts.span);
    }
    let truth = parts.choose(&[(Rule::TRUE, true), (Rule::FALSE, false)]);
    ExprKind::Literal(truth.map_or(Literal::Null, Literal::Bool))
}

fn now(function: &str, span: Span) -> ExprKind {
    let now = Expr { kind: ExprKind::Literal(Literal::Text("now".into())), span };
    ExprKind::Call(Box::new(Call::plain(Name::new(function, span), vec![now])))
}

fn record(mut parts: Parts<'_>) -> Result<Vec<(Name, Expr)>> {
    let mut seen = FxHashSet::default();
    parts.all(Rule::entry, |entry| {
        let mut entry = Parts::of(entry);
        let key = entry.name();
        if !seen.insert(key.text.clone()) {
            return Err(error!(Name, "the key `{}` appears twice", clip(&key.text)).at(key.span));
        }
        Ok((key, entry.expr()?))
    })
}

fn call(mut parts: Parts<'_>) -> Result<Call> {
    let (name, star, distinct) = (parts.name(), parts.has(Rule::star), parts.has(Rule::DISTINCT));
    let mut args = parts.all(Rule::expr, expr)?;
    let order_by = parts.list(Rule::order_by, Rule::order_key, order_key)?;
    // `percentile_cont(0.9) WITHIN GROUP (ORDER BY x)` is `percentile_cont(x, 0.9)`.
    if let Some(mut group) = parts.take(Rule::within_group).map(Parts::of) {
        if !["percentile", "percentile_cont", "percentile_disc", "mode"].iter().any(|n| name.is(n))
        {
            let error = error!(Syntax, "`{name}` takes no WITHIN GROUP").at(group.span);
            return Err(error.with_hint("write the ORDER BY inside the call's brackets"));
        }
        args.insert(0, group.expr()?);
    }
    Ok(Call {
        name,
        star,
        distinct,
        args,
        order_by,
        filter: parts.take(Rule::filter).map(|filter| Parts::of(filter).expr()).transpose()?,
        over: parts.optional(Rule::window, window)?.map(Box::new),
    })
}

pub fn window(pair: Pair<'_>) -> Result<Window> {
    let mut parts = Parts::of(pair);
    Ok(Window {
        base: parts.optional_name(),
        partition_by: parts.list(Rule::partition_by, Rule::expr, expr)?,
        order_by: parts.list(Rule::order_by, Rule::order_key, order_key)?,
        frame: parts.optional(Rule::frame, frame)?,
    })
}

fn frame(pair: Pair<'_>) -> Result<Frame> {
    let mut parts = Parts::of(pair);
    let units = [(Rule::ROWS, FrameUnit::Rows), (Rule::GROUPS, FrameUnit::Groups)];
    let exclusions = [
        (Rule::CURRENT, FrameExclusion::CurrentRow),
        (Rule::GROUP, FrameExclusion::Group),
        (Rule::TIES, FrameExclusion::Ties),
    ];
    let frame = Frame {
        unit: parts.choose(&units).unwrap_or(FrameUnit::Range),
        start: frame_bound(parts.part())?,
        end: parts.optional(Rule::frame_bound, frame_bound)?.unwrap_or(FrameBound::CurrentRow),
        exclude: parts.choose(&exclusions).unwrap_or(FrameExclusion::NoOthers),
    };
    let rank = |bound: &FrameBound| match bound {
        FrameBound::UnboundedPreceding => 0,
        FrameBound::Preceding(_) => 1,
        FrameBound::CurrentRow => 2,
        FrameBound::Following(_) => 3,
        FrameBound::UnboundedFollowing => 4,
    };
    if rank(&frame.start).max(1) > rank(&frame.end).min(3) {
        return Err(error!(Syntax, "this frame ends before it starts").at(parts.span));
    }
    Ok(frame)
}

fn frame_bound(pair: Pair<'_>) -> Result<FrameBound> {
    let mut parts = Parts::of(pair);
    if parts.has(Rule::CURRENT) {
        return Ok(FrameBound::CurrentRow);
    }
    Ok(match (parts.optional(Rule::expr, expr)?, parts.has(Rule::PRECEDING)) {
        (None, true) => FrameBound::UnboundedPreceding,
        (Some(offset), true) => FrameBound::Preceding(offset),
        (Some(offset), false) => FrameBound::Following(offset),
        (None, false) => FrameBound::UnboundedFollowing,
    })
}
