//! Expressions, apart from operators and calls.

use std::sync::Arc;

use super::comparison::compare;
use super::native::{self, textual};
use super::query::Bound;
use super::scope::{NamedColumn, NamedRow, Term};
use super::{Binder, collation};
use crate::engine::ir::{Comparison, Expr, Native, Op, Subquery};
use crate::error::{Error, Result, Span, error};
use crate::language::ast::{self, ExprKind, Literal, Name};
use crate::store::collection::ID;
use crate::value::{Collation, Record, Type, Value};

impl Binder<'_> {
    /// Binds an expression whose value must be able to serve as a `wanted`.
    pub fn typed(&mut self, expr: &ast::Expr, wanted: Type) -> Result<Expr> {
        self.term(expr)?.into_value(wanted)
    }

    /// Binds an expression of any type. A row stands for its object, or else for a record.
    pub fn value(&mut self, expr: &ast::Expr) -> Result<Expr> {
        self.term(expr)?.into_any()
    }

    pub(super) fn values(&mut self, exprs: &[ast::Expr]) -> Result<Vec<Expr>> {
        exprs.iter().map(|expr| self.value(expr)).collect()
    }

    pub(super) fn term(&mut self, expr: &ast::Expr) -> Result<Term> {
        self.descend(expr.span, |binder| {
            let mut term = match &expr.kind {
                ExprKind::Path(path) => binder.path(path)?,
                ExprKind::Field(whole, name) => {
                    let whole = binder.term(whole)?;
                    binder.field(whole, name)?
                }
                ExprKind::Call(call) => binder.call(call, expr.span)?,
                ExprKind::Subquery(query) => {
                    let bound = binder.subquery(query)?;
                    binder.single_row(bound, expr.span)?
                }
                _ => Term::Value(binder.composite(expr)?.at(expr.span)),
            };
            if let Term::Value(value) = &mut term {
                collation::pass_up(value);
            }
            Ok(term)
        })
        .map_err(|cause| cause.at(expr.span))
    }

    fn composite(&mut self, expr: &ast::Expr) -> Result<Expr> {
        let node = |op, args, ty| Expr::new(op, args, ty, expr.span);
        Ok(match &expr.kind {
            ExprKind::Literal(literal) => Expr::constant(value_of(literal), expr.span),
            ExprKind::Context(path) => self.context(path)?,
            ExprKind::Index(list, place) => {
                let (list, place) = (self.value(list)?, self.value(place)?);
                if !Type::List.admits(list.ty) && list.ty != Type::Record {
                    return Err(error!(Type, "{} has no items", list.ty.described()).at(list.span));
                }
                if place.op == Op::Constant(Value::Integer(0)) {
                    let error = error!(Invalid, "there is no item 0").at(place.span);
                    return Err(error.with_hint("the first is `[1]`, and the last `[-1]`"));
                }
                let ty = if list.ty == Type::Vector { Type::Real } else { Type::Any };
                node(Op::Item, vec![list, place], ty)
            }
            ExprKind::List(items) => {
                let items = self.values(items)?;
                match constants(&items) {
                    Some(items) => Expr::constant(items, expr.span),
                    None => node(Op::List, items, Type::List),
                }
            }
            ExprKind::Comprehension(it) => self.comprehension(it, expr.span)?,
            ExprKind::Record(entries) => {
                let keys: Vec<Arc<str>> =
                    entries.iter().map(|(key, _)| key.text.as_str().into()).collect();
                let values: Vec<_> =
                    entries.iter().map(|(_, value)| self.value(value)).collect::<Result<_>>()?;
                match constants(&values) {
                    Some(values) => {
                        Expr::constant(Record::of_distinct(keys.into_iter().zip(values)), expr.span)
                    }
                    None => node(Op::Record(keys), values, Type::Record),
                }
            }
            ExprKind::Case { operand, arms, otherwise } => {
                let operand = operand.as_ref().map(|operand| self.value(operand)).transpose()?;
                let mut args = Vec::new();
                for (when, then) in arms {
                    args.push(match &operand {
                        Some(operand) => {
                            let (left, right) =
                                (self.reuse(operand, operand.span)?, self.value(when)?);
                            compare(Comparison::Equal, left, right)?
                        }
                        None => self.typed(when, Type::Bool)?,
                    });
                    args.push(self.value(then)?);
                }
                args.push(
                    otherwise
                        .as_ref()
                        .map(|otherwise| self.value(otherwise))
                        .transpose()?
                        .unwrap_or_default(),
                );
                case(args, expr.span)
            }
            ExprKind::Cast(value, ty) => cast(self.value(value)?, ty)?,
            ExprKind::Collate(value, collation) => {
                let known = Collation::ALL.map(Collation::name);
                let unknown = || Error::unknown("collation", &collation.text, known);
                let named = Collation::named(&collation.text);
                self.value(value)?
                    .collate(named.ok_or_else(|| unknown().at(collation.span))?, false)
            }
            ExprKind::Exists(query) => {
                let query = Box::new(self.subquery(query)?.query);
                node(Op::Subquery(Subquery::Exists, query), Vec::new(), Type::Bool)
            }
            ExprKind::Row(_) => {
                let error = error!(Type, "several values in brackets can only be compared");
                return Err(error.with_hint("a point is `point(x, y)`, and a list `[a, b]`"));
            }
            ExprKind::Quantified { .. } => {
                return Err(error!(
                    Syntax,
                    "ALL and ANY belong after `=`, `<>`, `<`, `<=`, `>` or `>=`"
                ));
            }
            _ => self.operator(expr)?,
        })
    }

    fn context(&mut self, path: &ast::Path) -> Result<Expr> {
        let ty = match self.task.context_value(path) {
            Ok(value) => value.ty(),
            Err(_) if self.lenient => Type::Any,
            Err(unset) => return Err(unset),
        };
        let known = &mut self.info.context;
        let same = |other: &ast::Path| {
            other.iter().map(|name| &name.text).eq(path.iter().map(|name| &name.text))
        };
        let slot = known.iter().position(|(other, _)| same(other)).unwrap_or_else(|| {
            known.push((path.clone(), ty));
            known.len() - 1
        });
        Ok(Expr::new(Op::Context(slot), Vec::new(), ty, Span::default()))
    }

    /// `whole.name`
    pub(super) fn field(&mut self, whole: Term, name: &Name) -> Result<Term> {
        let span = whole.span().to(name.span);
        let computed =
            |binder: &mut Self, whole| binder.apply(&Name::new(&*name.text, span), whole);
        let part = match whole {
            Term::Value(Expr { ty: Type::Object, .. }) if self.is_computed(&whole, name)? => {
                return computed(self, vec![whole]);
            }
            Term::Value(whole) => key(whole, name)?,
            Term::Row(ref row, _) => match (row.find(&name.text), row.as_value(Type::Geometry)) {
                (Some(column), _) => self.reuse(&column.expr, span)?,
                (None, Some(geometry)) if axis(name).is_some() => key(geometry, name)?,
                (None, _) if self.is_computed(&whole, name)? => return computed(self, vec![whole]),
                (None, _) => return Err(self.unknown_column(row, name)),
            },
        };
        Ok(Term::Value(part.at(span)))
    }

    fn unknown_column(&self, row: &NamedRow, name: &Name) -> Error {
        let known = row.columns.iter().map(|column| &*column.name).filter(|known| known.len() > 1);
        let known = known.chain(self.computed_names(row));
        let error = Error::unknown("column", &name.text, known).at(name.span);
        match (error.hint(), row.find("metadata")) {
            (None, Some(_)) => {
                error.with_hint(format!("a free-form key is `{}.metadata.{name}`", row.name))
            }
            _ => error,
        }
    }

    /// Binds a query inside an expression or a lateral join.
    pub(super) fn subquery(&mut self, query: &ast::Query) -> Result<Bound> {
        let draws = self.info.draws;
        let mut bound = self.query(query)?;
        // A correlated query runs once for each outer row, and must draw afresh for each. So must
        // one in an evaluator's body, which stands for a call on that row.
        let is_in_evaluator = self.scopes.last().is_some_and(|scope| scope.sealed);
        if self.info.draws > draws && (is_in_evaluator || bound.query.is_correlated()) {
            let outer = self.row_identity();
            bound.query.rewrite(&mut |expr| {
                if matches!(expr.op, Op::Draw(site) if site > draws) {
                    expr.args.extend(outer.iter().cloned());
                }
                true
            });
        }
        Ok(bound)
    }

    /// A subquery as a value, or as a row if it selects one.
    fn single_row(&mut self, bound: Bound, span: Span) -> Result<Term> {
        let width = bound.visible().count();
        if width == 1 {
            return Ok(Term::Value(self.scalar(bound, 0, span)));
        }
        let Some(name) = bound.sole_row() else {
            return Err(error!(
                Type,
                "a subquery used as a value must give one column, not {width}"
            ));
        };
        let columns = bound.headings.iter().enumerate().map(|(place, heading)| {
            NamedColumn::new(&heading.name, self.scalar(bound.clone(), place, span), heading.hidden)
        });
        Ok(Term::Row(NamedRow::new(name, columns.collect(), Vec::new()), span))
    }

    /// The column at `place` of a query's first row.
    pub(super) fn scalar(&mut self, bound: Bound, place: usize, span: Span) -> Expr {
        let ty = bound.headings[place].ty;
        let query = self.keep_columns(bound, &[place]).query;
        Expr::new(Op::Subquery(Subquery::Scalar, Box::new(query)), Vec::new(), ty, span)
    }
}

fn value_of(literal: &Literal) -> Value {
    match literal {
        Literal::Null => Value::Null,
        Literal::Bool(truth) => (*truth).into(),
        Literal::Integer(integer) => (*integer).into(),
        Literal::Real(real) => (*real).into(),
        Literal::Text(text) => text.as_str().into(),
        Literal::Blob(bytes) => Value::Blob(bytes.as_slice().into()),
    }
}

fn constants(exprs: &[Expr]) -> Option<Vec<Value>> {
    exprs
        .iter()
        .map(|expr| if let Op::Constant(value) = &expr.op { Some(value.clone()) } else { None })
        .collect()
}

/// The narrowest type that covers all of these.
pub fn common_type<'a>(exprs: impl IntoIterator<Item = &'a Expr>) -> Type {
    exprs.into_iter().fold(Type::Null, |ty, expr| ty.common(expr.ty))
}

/// CASE, from pairs of condition and result, and the result if none holds.
pub fn case(args: Vec<Expr>, span: Span) -> Expr {
    let ty = common_type(args.iter().skip(1).step_by(2).chain(args.last()));
    Expr::new(Op::Case, args, ty, span)
}

fn cast(value: Expr, name: &Name) -> Result<Expr> {
    let sqlite = |value: Expr, sql: &str, ty: Type| {
        let twin = format!("AS {}", ty.name());
        let native = Native::new(&twin, ["CAST(".to_owned(), format!(" AS {sql})")]);
        value.beneath_collation(|value| value.wrap(Op::Sqlite(native), ty))
    };
    // SQLite would make the number 2024 of '2024-03-01'.
    let clocks =
        [("date", "date"), ("time", "time"), ("datetime", "datetime"), ("timestamp", "datetime")];
    if let Some((_, function)) = clocks.iter().find(|(ty, _)| name.is(ty)) {
        return Ok(native::call(function, vec![textual(value)], Type::Text, name.span));
    }
    let ty = Type::declared(&name.text);
    let is_plain = value.ty.is_scalar() || value.ty == Type::Any;
    Ok(match ty {
        Type::Text => sqlite(textual(value), "TEXT", ty),
        Type::Bool if is_plain => {
            let zero = Expr::constant(0, value.span);
            Expr::compare(Comparison::NotEqual, sqlite(value, "NUMERIC", Type::Number), zero)
        }
        Type::Integer | Type::Real | Type::Blob if is_plain => sqlite(value, ty.name(), ty),
        Type::Number | Type::Any if is_plain => sqlite(value, "NUMERIC", Type::Number),
        _ if ty.admits(value.ty) => value.wrap(Op::Coerce, ty),
        _ => return Err(error!(Type, "cannot cast {} to {name}", value.ty.described())),
    })
}

fn axis(name: &Name) -> Option<usize> {
    ["x", "y", "z"].iter().position(|axis| name.is(axis))
}

/// `whole.name`, going straight to a stored column where there is one.
pub fn key(whole: Expr, name: &Name) -> Result<Expr> {
    let mut whole = whole.into_uncollated();
    let step = |whole: Expr, key: &str, ty| whole.wrap(Op::Key(vec![key.into()]), ty);
    let is_corner = name.is("low") || name.is("high");
    Ok(match (&mut whole.op, whole.ty, axis(name)) {
        (Op::Geometry, _, Some(axis)) => whole.args.swap_remove(axis),
        (Op::Metadata(fields), ..) => match fields.iter().position(|field| **field == name.text) {
            Some(field) => whole.args.swap_remove(field + 2),
            None => {
                let free = whole.args.swap_remove(1);
                let id = if let Op::Column(source, _) = free.op {
                    Some(Expr::column(source, ID, Type::Integer))
                } else {
                    None
                };
                let mut part = step(free, &name.text, Type::Any);
                part.args.extend(id);
                part
            }
        },
        (Op::Record(keys), ..) if keys.iter().any(|key| **key == name.text) => {
            let place = keys.iter().position(|key| **key == name.text).unwrap_or_default();
            whole.args.swap_remove(place)
        }
        (Op::Key(keys), Type::Any, _) => {
            keys.push(name.text.as_str().into());
            whole
        }
        (_, Type::Any | Type::Null | Type::Record, _) => step(whole, &name.text, Type::Any),
        (_, ty, Some(axis)) if ty.is_geometry() => step(whole, ["x", "y", "z"][axis], Type::Real),
        (_, ty, None) if ty.is_geometry() && is_corner => {
            step(whole, &name.text.to_lowercase(), Type::Point)
        }
        (_, ty, _) => {
            let error = error!(Type, "{} has no `{name}`", ty.described()).at(name.span);
            return Err(if ty.is_geometry() {
                error.with_hint("it has x, y, z, low and high")
            } else {
                error
            });
        }
    })
}
