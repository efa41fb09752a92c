//! Cheap conditions in the form in which an index scan runs them.
//!
//! A scan tests many rows for each that it yields. So a comparison of a column with something that
//! no row changes is taken apart: the other side is evaluated once, and the test is a few
//! instructions on the row as the index holds it.

use std::ops::Range;

use crate::engine::ir::{Comparison, Expr, Op};

#[derive(Default)]
pub struct Filter {
    /// A row must pass them all, in this order.
    pub tests: Vec<Test>,
    pub comparisons: Vec<ColumnComparison>,
}

pub enum Test {
    /// At least one of these comparisons holds.
    AnyOf(Range<usize>),
    Interpreted(Expr),
}

pub struct ColumnComparison {
    pub column: usize,
    pub comparison: Comparison,
    /// Evaluated once for each scan.
    pub operand: Expr,
}

impl Filter {
    /// The conditions' inputs are the stored columns.
    pub fn new(conditions: Vec<Expr>) -> Self {
        let mut filter = Self::default();
        for condition in conditions {
            let alternatives = if condition.op == Op::Or {
                &condition.args[..]
            } else {
                std::slice::from_ref(&condition)
            };
            filter.tests.push(
                match alternatives.iter().map(ColumnComparison::of).collect::<Option<Vec<_>>>() {
                    Some(comparisons) => {
                        let first = filter.comparisons.len();
                        filter.comparisons.extend(comparisons);
                        Test::AnyOf(first..filter.comparisons.len())
                    }
                    None => Test::Interpreted(condition),
                },
            );
        }
        filter
    }
}

impl ColumnComparison {
    fn of(condition: &Expr) -> Option<Self> {
        let (Op::Compare(comparison), [a, b]) = (&condition.op, &condition.args[..]) else {
            return None;
        };
        [(a, *comparison, b), (b, comparison.flipped(), a)].into_iter().find_map(
            |(own, comparison, other)| match own.op {
                Op::Input(column) if is_fixed(other) => {
                    Some(Self { column, comparison, operand: other.clone() })
                }
                _ => None,
            },
        )
    }
}

/// Whether `expr` is the same for every row, and can be evaluated early without failing.
fn is_fixed(expr: &Expr) -> bool {
    match expr.op {
        Op::Constant(_) | Op::Context(_) | Op::Outer(_) => true,
        Op::Negate | Op::Arithmetic(_) => {
            expr.args.iter().all(|arg| arg.ty.is_numeric() && is_fixed(arg))
        }
        _ => false,
    }
}
