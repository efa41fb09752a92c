//! Readying expressions for the interpreter.
//!
//! What the interpreter cannot compute, such as a date or a correlated subquery, it hands back to
//! SQLite as a one-row statement. So any expression can run in any stage.

use std::sync::Arc;

use super::{Nested, Planner};
use crate::engine::ir::{Answer, Expr, Mapping, Native, Op, SourceId, Subquery};
use crate::error::Result;
use crate::value::Type;

/// The expressions whose values a stage is given, each once.
pub struct Inputs {
    pub exprs: Vec<Expr>,
    is_input: fn(&Expr) -> bool,
}

impl Inputs {
    /// For an expression that reads no row.
    pub fn none() -> Self {
        Self { exprs: Vec::new(), is_input: |_| false }
    }

    /// For rows whose columns are these, in this order.
    pub fn columns(exprs: Vec<Expr>) -> Self {
        Self { exprs, is_input: |expr| matches!(expr.op, Op::Column(..)) }
    }

    /// For rows from SQL. SQLite keeps the set of an IN from row to row, which a one-row statement
    /// cannot.
    pub(super) fn from_sql() -> Self {
        let is_input = |expr: &Expr| match expr.op {
            Op::Subquery(Subquery::In { .. }, _) => expr.needs_sqlite(),
            _ => matches!(expr.op, Op::Column(..) | Op::Aggregate(_)),
        };
        Self { exprs: Vec::new(), is_input }
    }

    pub(super) fn aggregates() -> Self {
        Self {
            exprs: Vec::new(),
            is_input: |expr| matches!(expr.op, Op::Column(..) | Op::Aggregate(_)),
        }
    }

    /// For a callback, which computes only what SQLite cannot.
    pub(super) fn of_callback() -> Self {
        let is_input = |expr: &Expr| {
            !expr.needs_interpreter() && !matches!(expr.op, Op::Constant(_) | Op::Context(_))
        };
        Self { exprs: Vec::new(), is_input }
    }

    /// Which of its one source's columns each input is.
    pub(super) fn places(&self) -> Arc<[usize]> {
        let place = |input: &Expr| if let Op::Column(_, place) = input.op { place } else { 0 };
        self.exprs.iter().map(place).collect()
    }

    /// Makes the whole of `expr` an input.
    pub(super) fn take(&mut self, expr: Expr) -> Expr {
        let (ty, span) = (expr.ty, expr.span);
        Expr::new(Op::Input(self.place_of(expr)), Vec::new(), ty, span)
    }

    pub(super) fn place_of(&mut self, expr: Expr) -> usize {
        // A column is the same column under whatever type it is read.
        let is_same = |known: &Expr| match expr.op {
            Op::Column(..) => known.op == expr.op,
            _ => *known == expr && !expr.has_impure(),
        };
        self.exprs.iter().position(is_same).unwrap_or_else(|| {
            self.exprs.push(expr);
            self.exprs.len() - 1
        })
    }

    /// Leaves the columns of `source` NULL, for a stage to fill in. Gives each one's input, and its
    /// place in the source.
    pub(super) fn leave_blank(&mut self, source: SourceId) -> Vec<(usize, usize)> {
        let blank = |(input, expr): (usize, &mut Expr)| match expr.op {
            Op::Column(read, column) if read == source => {
                *expr = Expr::default();
                Some((input, column))
            }
            _ => None,
        };
        self.exprs.iter_mut().enumerate().filter_map(blank).collect()
    }
}

impl Planner<'_> {
    /// Readies an expression that stands outside any query.
    pub fn expression(&mut self, mut expr: Expr, inputs: &mut Inputs) -> Result<Expr> {
        self.rewrite_subqueries(&mut expr);
        self.lower(expr, inputs)
    }

    pub(super) fn lower(&mut self, expr: Expr, inputs: &mut Inputs) -> Result<Expr> {
        match expr.collation().is_none() && (inputs.is_input)(&expr) {
            true => Ok(inputs.take(expr)),
            false => self.lower_operation(expr, inputs),
        }
    }

    /// As [`Self::lower`], where only the parts of `expr` may be inputs.
    pub(super) fn lower_operation(&mut self, mut expr: Expr, inputs: &mut Inputs) -> Result<Expr> {
        let is_for_sqlite = matches!(expr.op, Op::Subquery(Subquery::Scalar | Subquery::Exists, _));
        if is_for_sqlite || expr.needs_sqlite() {
            let (ty, span) = (expr.ty, expr.span);
            self.parameterize(&mut expr, inputs)?;
            let sql = Arc::new(self.one_row(expr)?);
            return Ok(Expr::new(Op::Fallback(Arc::clone(&sql)), sql.parameters.clone(), ty, span));
        }
        if matches!(expr.op, Op::Subquery(..) | Op::Sqlite(_)) {
            expr = self.take_from_sqlite(expr)?;
        }
        if self.optimizing && matches!(expr.op, Op::Compare(_)) {
            cap_call(&mut expr.args);
        }
        if let Op::Map(mapping) = &mut expr.op {
            *mapping = Arc::new(self.lower_mapping(mapping, expr.args.len())?);
        }
        expr.args = self.lower_all(expr.args, inputs)?;
        Ok(expr)
    }

    #[inline(never)]
    fn lower_mapping(&mut self, mapping: &Mapping, arguments: usize) -> Result<Mapping> {
        let row = (0..=arguments).map(|place| Expr::column(mapping.source, place, Type::Any));
        let mut inputs = Inputs::columns(row.collect());
        let mut lower = |expr: &Expr| self.expression(expr.clone(), &mut inputs);
        let filter = mapping.filter.as_ref().map(&mut lower).transpose()?;
        Ok(Mapping { result: lower(&mapping.result)?, filter, ..*mapping })
    }

    /// Gives a lookup, a set or a function with a twin the operation that the interpreter has for it.
    #[inline(never)]
    fn take_from_sqlite(&mut self, Expr { op, mut args, ty, span }: Expr) -> Result<Expr> {
        let op = match op {
            Op::Subquery(Subquery::Lookup(answer), query) => {
                let lookup;
                (lookup, args) = self.lookup(*query, false, answer == Answer::Exists)?;
                self.program.lookups.push(lookup);
                Op::Lookup(answer, self.program.lookups.len() - 1)
            }
            Op::Subquery(_, query) => {
                let (types, plan) = (query.types(), self.plan(*query)?);
                self.program.nested.push(Nested { plan, types });
                Op::InSet(self.program.nested.len() - 1)
            }
            Op::Sqlite(native) => {
                let parameter = |(place, arg): (usize, &Expr)| {
                    let ty = if arg.op == Op::Text { Type::Any } else { arg.ty };
                    Expr::new(Op::Input(place), Vec::new(), ty, span).wrap(Op::Parameter, ty)
                };
                let original = Op::Sqlite(Native { twin: None, ..native.clone() });
                let call =
                    Expr::new(original, args.iter().enumerate().map(parameter).collect(), ty, span);
                Op::Twin(native, Arc::new(self.one_row(call)?))
            }
            other => other,
        };
        Ok(Expr { op, args, ty, span })
    }

    pub(super) fn lower_all(&mut self, exprs: Vec<Expr>, inputs: &mut Inputs) -> Result<Vec<Expr>> {
        exprs.into_iter().map(|expr| self.lower(expr, inputs)).collect()
    }

    pub(super) fn lower_optional(
        &mut self,
        expr: Option<Expr>,
        inputs: &mut Inputs,
    ) -> Result<Option<Expr>> {
        expr.map(|expr| self.lower(expr, inputs)).transpose()
    }

    /// Makes parameters of the parts that the interpreter has, or had better compute itself.
    fn parameterize(&mut self, expr: &mut Expr, inputs: &mut Inputs) -> Result<()> {
        for arg in &mut expr.args {
            if arg.collation().is_none() && (inputs.is_input)(arg)
                || arg.needs_interpreter()
                || matches!(arg.op, Op::Case | Op::And | Op::Or | Op::Coalesce)
            {
                let ty = if arg.op == Op::Text { Type::Any } else { arg.ty };
                *arg = self.lower(std::mem::take(arg), inputs)?.wrap(Op::Parameter, ty);
            } else {
                self.parameterize(arg, inputs)?;
            }
        }
        if let Op::Subquery(_, query) = &mut expr.op {
            let inner: Vec<SourceId> = query.inner_sources();
            query.rewrite(&mut |part| {
                let is_outer = matches!(part.op, Op::Column(source, _) if !inner.contains(&source));
                if is_outer {
                    let ty = part.ty;
                    *part = inputs.take(std::mem::take(part)).wrap(Op::Parameter, ty);
                }
                !is_outer
            });
        }
        Ok(())
    }
}

/// Tells a call that is compared with a cheap number to look no further than that.
fn cap_call(sides: &mut [Expr]) {
    for (call, limit) in [(0, 1), (1, 0)] {
        let is_plain = |part: &Expr| {
            matches!(part.op, Op::Constant(_) | Op::Context(_) | Op::Column(..) | Op::Arithmetic(_))
        };
        if let Op::Call(evaluator) = &sides[call].op
            && let Some(twin) = evaluator.capped.clone()
            && sides[limit].ty.is_numeric()
            && !sides[limit].any(&|part| !is_plain(part))
        {
            let limit = sides[limit].clone();
            sides[call].op = Op::Call(twin);
            sides[call].args.insert(0, limit);
        }
    }
}
