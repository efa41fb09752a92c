//! Operators, and the types that they take and give.

use super::Binder;
use super::expression::textual;
use super::scope::Term;
use crate::engine::ir::{Arithmetic, Comparison, Expr, Op, Subquery};
use crate::error::{Result, Span, error};
use crate::language::ast::{self, BinaryOp, ExprKind, Literal, UnaryOp};
use crate::value::Type;

impl Binder<'_> {
    pub(super) fn operator(&mut self, expr: &ast::Expr) -> Result<Expr> {
        let node = |op, args| Expr::new(op, args, Type::Bool, expr.span);
        let (test, negated) = match &expr.kind {
            ExprKind::Unary(op, operand) => return self.unary(*op, operand),
            ExprKind::Binary(op, left, right) => return self.binary(*op, left, right),
            ExprKind::And(all) => (node(Op::And, self.conditions(all)?), false),
            ExprKind::Or(any) => (node(Op::Or, self.conditions(any)?), false),
            ExprKind::Between { negated, value, low, high } => {
                let value = self.comparand(value)?;
                let above = compare(
                    Comparison::GreaterOrEqual,
                    self.reuse(&value, value.span)?,
                    self.comparand(low)?,
                )?;
                let below = compare(Comparison::LessOrEqual, value, self.comparand(high)?)?;
                (node(Op::And, vec![above.at(expr.span), below.at(expr.span)]), *negated)
            }
            ExprKind::InList { negated, value, list } => {
                let mut args = vec![self.comparand(value)?];
                for item in list {
                    let item = self.comparand(item)?;
                    check_comparable(&args[0], &item).map_err(|cause| cause.at(item.span))?;
                    args.push(item);
                }
                (
                    if list.is_empty() {
                        Expr::constant(false, expr.span)
                    } else {
                        node(Op::In, args)
                    },
                    *negated,
                )
            }
            ExprKind::InQuery { negated, value, query } => {
                let value = self.comparand(value)?;
                let bound = self.subquery(query)?;
                let bound = self.without_hidden(bound);
                let (found, wanted) = (bound.headings.len(), width(&value));
                if found != wanted {
                    return Err(error!(
                        Type,
                        "IN needs a query of {wanted} column(s), not {found}"
                    )
                    .at(query.span));
                }
                if wanted == 1 {
                    check_types(value.ty, bound.headings[0].ty)?;
                }
                (node(Op::Subquery(Subquery::In, Box::new(bound.query)), vec![value]), *negated)
            }
            ExprKind::Like { negated, glob, value, pattern, escape } => {
                let mut args = vec![textual(self.value(value)?), textual(self.value(pattern)?)];
                let mut between = vec![if *glob { " GLOB " } else { " LIKE " }];
                if let Some(escape) = escape {
                    args.push(self.typed(escape, Type::Text)?);
                    between.push(" ESCAPE ");
                }
                (infix(&between, args, Type::Bool), *negated)
            }
            _ => unreachable!("every other kind of expression is bound before it gets here"),
        };
        Ok(if negated { test.at(expr.span).wrap(Op::Not, Type::Bool) } else { test })
    }

    fn conditions(&mut self, exprs: &[ast::Expr]) -> Result<Vec<Expr>> {
        exprs.iter().map(|expr| self.typed(expr, Type::Bool)).collect()
    }

    fn unary(&mut self, op: UnaryOp, operand: &ast::Expr) -> Result<Expr> {
        Ok(match op {
            UnaryOp::Plus => self.value(operand)?,
            UnaryOp::Not => self.typed(operand, Type::Bool)?.wrap(Op::Not, Type::Bool),
            UnaryOp::BitNot => self
                .typed(operand, Type::Integer)?
                .wrap(Op::Sqlite(vec!["(~".into(), ")".into()]), Type::Integer),
            UnaryOp::Negate => {
                let operand = self.quantity(operand)?;
                let ty = result_type(Arithmetic::Multiply, Type::Integer, operand.ty)
                    .ok_or_else(|| error!(Type, "cannot negate {}", operand.ty.described()))?;
                operand.wrap(Op::Negate, ty)
            }
        })
    }

    fn binary(&mut self, op: BinaryOp, left: &ast::Expr, right: &ast::Expr) -> Result<Expr> {
        if let Some(op) = as_arithmetic(op) {
            return arithmetic(op, self.quantity(left)?, self.quantity(right)?);
        }
        if let (BinaryOp::Is | BinaryOp::IsNot, ExprKind::Literal(Literal::Bool(truth))) =
            (op, &right.kind)
        {
            let mut tested = self.typed(left, Type::Bool)?.wrap(Op::Not, Type::Bool);
            tested = Expr::compare(Comparison::Same, tested, Expr::constant(!truth, right.span));
            return Ok(if op == BinaryOp::Is { tested } else { tested.wrap(Op::Not, Type::Bool) });
        }
        if let Some(op) = as_comparison(op) {
            return compare(op, self.comparand(left)?, self.comparand(right)?);
        }
        let (symbol, ty) = match op {
            BinaryOp::BitAnd => (" & ", Type::Integer),
            BinaryOp::BitOr => (" | ", Type::Integer),
            BinaryOp::ShiftLeft => (" << ", Type::Integer),
            BinaryOp::ShiftRight => (" >> ", Type::Integer),
            BinaryOp::Json => (" -> ", Type::Text),
            BinaryOp::JsonValue => (" ->> ", Type::Any),
            _ => (" || ", Type::Text),
        };
        let operands = [left, right].into_iter().map(|operand| match ty {
            Type::Integer => self.typed(operand, Type::Integer),
            _ => self.value(operand).map(textual),
        });
        Ok(infix(&[symbol], operands.collect::<Result<_>>()?, ty))
    }

    /// An operand of arithmetic, where a row stands for its geometry.
    fn quantity(&mut self, expr: &ast::Expr) -> Result<Expr> {
        match self.term(expr)? {
            Term::Value(value) => Ok(value),
            row => row.into_value(Type::Point),
        }
    }

    /// An operand of a comparison, which may be several values. A row stands for its id.
    fn comparand(&mut self, expr: &ast::Expr) -> Result<Expr> {
        let parts = match &expr.kind {
            ExprKind::Row(parts) => self.values(parts)?,
            ExprKind::Subquery(query) => {
                let bound = self.descend(expr.span, |binder| binder.subquery(query))?;
                let id = bound
                    .sole_row()
                    .and(bound.headings.iter().position(|heading| heading.name == "id"));
                match (id, bound.visible().count()) {
                    (Some(id), _) => vec![self.scalar(bound, id, expr.span)],
                    (None, 1) => vec![self.scalar(bound, 0, expr.span)],
                    (None, width) => (0..width)
                        .map(|place| self.scalar(bound.clone(), place, expr.span))
                        .collect(),
                }
            }
            _ => vec![self.term(expr)?.into_key()?],
        };
        Ok(match <[Expr; 1]>::try_from(parts) {
            Ok([single]) => single,
            Err(parts) => Expr::new(
                Op::Modifier(pieces(&vec![", "; parts.len() - 1])),
                parts,
                Type::Any,
                expr.span,
            ),
        })
    }
}

fn pieces(between: &[&str]) -> Vec<String> {
    ["("].iter().chain(between).chain(&[")"]).map(ToString::to_string).collect()
}

fn infix(between: &[&str], args: Vec<Expr>, ty: Type) -> Expr {
    Expr::new(Op::Sqlite(pieces(between)), args, ty, Span::default())
}

/// How many values a comparand holds.
fn width(expr: &Expr) -> usize {
    if matches!(expr.op, Op::Modifier(_)) { expr.args.len() } else { 1 }
}

fn as_arithmetic(op: BinaryOp) -> Option<Arithmetic> {
    Some(match op {
        BinaryOp::Add => Arithmetic::Add,
        BinaryOp::Subtract => Arithmetic::Subtract,
        BinaryOp::Multiply => Arithmetic::Multiply,
        BinaryOp::Divide => Arithmetic::Divide,
        BinaryOp::Quotient => Arithmetic::Quotient,
        BinaryOp::Remainder => Arithmetic::Remainder,
        _ => return None,
    })
}

fn as_comparison(op: BinaryOp) -> Option<Comparison> {
    Some(match op {
        BinaryOp::Less => Comparison::Less,
        BinaryOp::LessOrEqual => Comparison::LessOrEqual,
        BinaryOp::Greater => Comparison::Greater,
        BinaryOp::GreaterOrEqual => Comparison::GreaterOrEqual,
        BinaryOp::Equal => Comparison::Equal,
        BinaryOp::NotEqual => Comparison::NotEqual,
        BinaryOp::Same | BinaryOp::Is => Comparison::Same,
        BinaryOp::NotSame | BinaryOp::IsNot => Comparison::NotSame,
        _ => return None,
    })
}

pub fn arithmetic(op: Arithmetic, left: Expr, right: Expr) -> Result<Expr> {
    let span = left.span.to(right.span);
    let Some(ty) = result_type(op, left.ty, right.ty) else {
        let (symbol, first, second) = (op.symbol(), left.ty.described(), right.ty.described());
        let error = error!(Type, "cannot apply `{symbol}` to {first} and {second}");
        let has_text = [left.ty, right.ty].contains(&Type::Text);
        return Err(if has_text {
            error.with_hint("`||` joins text, and CAST reads a number in it")
        } else {
            error
        });
    };
    Ok(Expr::new(Op::Arithmetic(op), vec![left, right], ty, span))
}

fn result_type(op: Arithmetic, left: Type, right: Type) -> Option<Type> {
    use Arithmetic::{Add, Divide, Multiply, Subtract};
    let is_whole = |ty| matches!(ty, Type::Integer | Type::Bool);
    let vector = |ty| match ty {
        Type::Point | Type::Geometry => Some(Type::Point),
        Type::Vector | Type::List => Some(Type::Vector),
        _ => None,
    };
    let is_quantity =
        |ty: Type| ty.is_numeric() || matches!(ty, Type::Any | Type::Null) || vector(ty).is_some();
    Some(match (left, right) {
        _ if !is_quantity(left) || !is_quantity(right) => return None,
        (Type::Null, _) | (_, Type::Null) => Type::Null,
        _ if left.is_numeric() && right.is_numeric() => match op {
            Divide => Type::Real,
            _ if is_whole(left) && is_whole(right) => Type::Integer,
            _ if left == Type::Real || right == Type::Real => Type::Real,
            _ => Type::Number,
        },
        (Type::Any, other) | (other, Type::Any) => match op {
            Add | Subtract if other.is_numeric() => Type::Number,
            _ => vector(other).unwrap_or(Type::Any),
        },
        _ => match (op, vector(left), vector(right)) {
            (Add | Subtract | Multiply, Some(a), Some(b)) if a == b => a,
            (Multiply | Divide, Some(ty), None) | (Multiply, None, Some(ty)) => ty,
            _ => return None,
        },
    })
}

pub fn compare(op: Comparison, left: Expr, right: Expr) -> Result<Expr> {
    check_comparable(&left, &right)?;
    let unordered =
        [&left, &right].into_iter().find(|side| !side.ty.is_scalar() && side.ty != Type::Any);
    if let Some(side) = unordered.filter(|_| op.is_ordering()) {
        return Err(error!(
            Type,
            "{} is neither less nor greater than another",
            side.ty.described()
        )
        .at(side.span));
    }
    Ok(Expr::compare(op, left, right))
}

fn check_comparable(left: &Expr, right: &Expr) -> Result<()> {
    match (width(left), width(right)) {
        (1, 1) => check_types(left.ty, right.ty),
        (a, b) if a == b => {
            left.args.iter().zip(&right.args).try_for_each(|(a, b)| check_comparable(a, b))
        }
        (a, b) => Err(error!(Type, "cannot compare {a} value(s) with {b}")),
    }
}

fn check_types(left: Type, right: Type) -> Result<()> {
    if left.admits(right) {
        return Ok(());
    }
    Err(error!(Type, "cannot compare {} with {}", left.described(), right.described()))
}
