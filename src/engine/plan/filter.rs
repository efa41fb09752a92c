//! Cheap conditions in the form in which an index scan runs them.
//!
//! A scan tests many rows for each that it yields. So a comparison of a column with something that
//! no row changes is taken apart: the other side is evaluated once, and the test is a few
//! instructions on the row as the index holds it.

use crate::engine::ir::{Comparison, Expr, Op};

#[derive(Default)]
pub struct Filter {
    /// A row must pass them all.
    pub tests: Vec<Test>,
    /// Evaluated once for each scan.
    pub operands: Vec<Expr>,
}

pub enum Test {
    /// The column compares so with the operand.
    Compare {
        column: usize,
        comparison: Comparison,
        operand: usize,
    },
    All(Vec<Test>),
    Any(Vec<Test>),
    Interpreted(Expr),
}

impl Filter {
    /// The conditions' inputs are the stored columns.
    pub fn new(conditions: Vec<Expr>) -> Self {
        let mut filter = Self::default();
        filter.tests = conditions.into_iter().map(|condition| filter.test(condition)).collect();
        filter
    }

    /// Only whether a condition is true matters here, so nothing under a NOT is taken apart.
    fn test(&mut self, mut condition: Expr) -> Test {
        let (comparison, own) = match (&condition.op, &condition.args[..]) {
            (Op::And, _) => {
                return Test::All(condition.args.into_iter().map(|part| self.test(part)).collect());
            }
            (Op::Or, _) => {
                return Test::Any(condition.args.into_iter().map(|part| self.test(part)).collect());
            }
            (Op::Compare(comparison), [_, other]) if is_fixed(other) => (*comparison, 0),
            (Op::Compare(comparison), [other, _]) if is_fixed(other) => (comparison.flipped(), 1),
            _ => return Test::Interpreted(condition),
        };
        let Op::Input(column) = condition.args[own].op else { return Test::Interpreted(condition) };
        self.operands.push(condition.args.swap_remove(1 - own));
        Test::Compare { column, comparison, operand: self.operands.len() - 1 }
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
