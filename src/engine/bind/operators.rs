//! Operators, and the types that they take and give.

use super::Binder;
use super::mapping::{is_list, is_undecided};
use super::native::textual;
use super::scope::Term;
use crate::engine::ir::{Arithmetic, Comparison, Expr, Native, Op};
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
                (self.between(value, low, high, expr.span)?, *negated)
            }
            ExprKind::InList { negated, value, list } => (self.in_list(value, list)?, *negated),
            ExprKind::InQuery { negated, value, query } => (self.in_query(value, query)?, *negated),
            ExprKind::InSet { negated, value, set } => (self.in_set(value, set)?, *negated),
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
                .wrap(Op::Sqlite(Native::new("~", ["(~", ")"])), Type::Integer),
            UnaryOp::Negate => {
                let operand = self.quantity(operand)?;
                if is_list(operand.ty) {
                    let minus_one = Expr::constant(-1.0, operand.span);
                    return self.arithmetic(Arithmetic::Multiply, minus_one, operand);
                }
                let ty = result_type(Arithmetic::Multiply, Type::Integer, operand.ty)
                    .ok_or_else(|| error!(Type, "cannot negate {}", operand.ty.described()))?;
                operand.wrap(Op::Negate, ty)
            }
        })
    }

    fn binary(&mut self, op: BinaryOp, left: &ast::Expr, right: &ast::Expr) -> Result<Expr> {
        if let Some(op) = as_arithmetic(op) {
            let (left, right) = (self.quantity(left)?, self.quantity(right)?);
            return self.arithmetic(op, left, right);
        }
        if let (BinaryOp::Is | BinaryOp::IsNot, ExprKind::Literal(Literal::Bool(truth))) =
            (op, &right.kind)
        {
            let mut tested = self.typed(left, Type::Bool)?.wrap(Op::Not, Type::Bool);
            tested = Expr::compare(Comparison::Same, tested, Expr::constant(!truth, right.span));
            return Ok(if op == BinaryOp::Is { tested } else { tested.wrap(Op::Not, Type::Bool) });
        }
        if let Some(op) = as_comparison(op) {
            return self.comparison(op, left, right);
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

    fn arithmetic(&mut self, op: Arithmetic, left: Expr, right: Expr) -> Result<Expr> {
        let (types, span) = ([left.ty, right.ty], left.span.to(right.span));
        if types.into_iter().any(is_list) && types.iter().all(|ty| is_list(*ty) || ty.is_numeric())
        {
            let sides = vec![Term::Value(left), Term::Value(right)];
            return self.by_element(sides, span, &mut |_, mut sides| {
                arithmetic(op, sides.remove(0).into_any()?, sides.remove(0).into_any()?)
            });
        }
        arithmetic(op, left, right)
    }

    /// An operand of arithmetic, where a row stands for its geometry.
    fn quantity(&mut self, expr: &ast::Expr) -> Result<Expr> {
        match self.term(expr)? {
            Term::Value(value) => Ok(value),
            row => row.into_value(Type::Point),
        }
    }
}

/// SQLite's operator with these words between its operands.
fn infix(between: &[&str], args: Vec<Expr>, ty: Type) -> Expr {
    let pieces = ["("].iter().chain(between).chain(&[")"]).copied();
    Expr::new(Op::Sqlite(Native::new(between[0].trim(), pieces)), args, ty, Span::default())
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

fn arithmetic(op: Arithmetic, left: Expr, right: Expr) -> Result<Expr> {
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
    let may_be_vector = ty.is_numeric() && (is_undecided(&left) || is_undecided(&right));
    let ty = if may_be_vector { Type::Any } else { ty };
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
