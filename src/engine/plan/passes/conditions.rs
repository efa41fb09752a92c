//! Orders conditions so that the cheap and the selective run first.

use crate::engine::ir::{Comparison, Expr, Op, Select};
use crate::evaluators::Cost;

/// Whether a condition or a key costs enough to be run only on rows that may still matter.
pub fn is_late(expr: &Expr) -> bool {
    expr.any_deep(&Expr::is_costly)
}

/// The cost of the costly calls in `expr`; the rest is too little to matter.
pub fn microseconds(expr: &Expr) -> f64 {
    // A subquery makes its calls for some rows, and nothing is known of how many.
    const ROWS_OF_A_SUBQUERY: f64 = 10.0;
    let own = match &expr.op {
        Op::Call(evaluator) if expr.is_costly() => evaluator.cost.microseconds(),
        Op::Subquery(_, query) if query.any_deep(&Expr::is_costly) => {
            ROWS_OF_A_SUBQUERY * Cost::Expensive.microseconds()
        }
        _ => 0.0,
    };
    own + expr.args.iter().map(microseconds).sum::<f64>()
}

/// The share of rows that a condition is expected to pass: the textbook guesses.
pub fn selectivity(condition: &Expr) -> f64 {
    match &condition.op {
        Op::Compare(Comparison::Equal | Comparison::Same) | Op::In => 0.1,
        Op::Compare(Comparison::NotEqual | Comparison::NotSame) => 0.9,
        Op::Compare(_) => 1.0 / 3.0,
        Op::Not => 1.0 - selectivity(&condition.args[0]),
        _ => 0.5,
    }
}

/// Sorts by cost for each row settled. Cheap conditions keep their written order, so one can
/// guard the next. The same goes for the operands of every AND and OR.
pub fn order_conditions(select: &mut Select) {
    let conditions = select.from.iter_mut().map(|join| &mut join.on).chain([&mut select.filter]);
    for conditions in conditions {
        conditions.iter_mut().for_each(order_operands);
        sort(conditions, true);
    }
}

fn order_operands(expr: &mut Expr) {
    expr.args.iter_mut().for_each(order_operands);
    if matches!(expr.op, Op::And | Op::Or) {
        sort(&mut expr.args, expr.op == Op::And);
    }
}

fn sort(conditions: &mut [Expr], all_must_hold: bool) {
    conditions.sort_by_cached_key(|condition| {
        let settled =
            if all_must_hold { 1.0 - selectivity(condition) } else { selectivity(condition) };
        (microseconds(condition) / settled).to_bits()
    });
}
