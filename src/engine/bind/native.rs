//! Calling SQLite's own functions.
//!
//! They know only numbers, text and blobs. To them a point or a list is the blob that carries it,
//! and a word is the number 0, so arguments are spelt out or checked on their way in.

use std::sync::{Arc, LazyLock};

use super::Binder;
use super::collation;
use super::expression::case;
use super::scope::Term;
use crate::engine::ir::{Choice, Expr, Native, Op};
use crate::error::{Result, Span, error};
use crate::evaluators::{Body, Evaluator, Returns, Role};
use crate::value::Type;

const ORDERING: &[&str] = &["min", "max", "least", "greatest"];

/// `value`, failing unless it is a number.
pub fn checked_number(value: Expr) -> Expr {
    static CHECK: LazyLock<Arc<Evaluator>> = LazyLock::new(|| {
        let check = Evaluator::scalar("number", |call| {
            call.arguments[0].get::<f64>().map(|_| call.arguments[0].clone())
        });
        Arc::new(check.takes("x", Type::Number))
    });
    value.wrap(Op::Call(Arc::clone(&CHECK)), Type::Number)
}

pub fn is_native(evaluator: &Evaluator) -> bool {
    matches!(evaluator.body, Body::Sqlite(_))
}

/// Whether `evaluator` takes these terms once values are spelt as text where it wants that. A name
/// with several signatures spells only numbers and blobs, so that `length(point)` is an error.
pub fn takes(evaluator: &Evaluator, terms: &[Term], is_sole_signature: bool) -> bool {
    let fits = |(place, term): (usize, &Term)| match (wanted(evaluator, place), term) {
        (Type::Text, Term::Value(value)) => is_sole_signature || value.ty.is_scalar(),
        (wanted, _) => term.fits(wanted),
    };
    is_native(evaluator) && terms.iter().enumerate().all(fits)
}

fn wanted(evaluator: &Evaluator, place: usize) -> Type {
    evaluator.parameter_at(place).map_or(Type::Any, |parameter| parameter.ty)
}

/// Whether it gives the least or the greatest of its arguments, which lists cannot be.
pub fn picks_an_extreme(evaluator: &Evaluator) -> bool {
    evaluator.is_built_in() && ORDERING.contains(&&*evaluator.name)
}

impl Binder<'_> {
    /// `term` as the argument of `evaluator` at `place`.
    pub(super) fn argument(
        &mut self,
        evaluator: &Evaluator,
        place: usize,
        term: Term,
    ) -> Result<Expr> {
        let wanted = wanted(evaluator, place);
        let value = match wanted {
            Type::Text | Type::Any if is_native(evaluator) => term.into_any()?,
            Type::Any if matches!(evaluator.returns, Returns::Like(_)) => term.into_any()?,
            _ => term.into_value(wanted)?,
        };
        if picks_an_extreme(evaluator) && !value.ty.is_scalar() && value.ty != Type::Any {
            let what = value.ty.described();
            let error = error!(Type, "{what} is neither less nor greater than another");
            return Err(error.with_hint("arg_min and arg_max choose by a key").at(value.span));
        }
        if evaluator.is_built_in() && evaluator.name.starts_with("arg_") && place == 1 {
            let collation = value.collation();
            return Ok(value.folded(collation));
        }
        let is_aggregate = evaluator.role() == Role::Aggregate;
        let gives_text = matches!(evaluator.returns, Returns::Always(Type::Text));
        Ok(match wanted {
            // SQLite calls our aggregates too, and cannot say what row and key were at fault.
            Type::Integer | Type::Real | Type::Number => {
                let is_doubtful = match (is_native(evaluator), is_aggregate) {
                    (true, true) => may_be_tagged(&value),
                    (false, false) => false,
                    _ => value.is_free_form(),
                };
                if is_doubtful { checked_number(value) } else { value }
            }
            _ if !is_native(evaluator) || !may_be_tagged(&value) => value,
            Type::Any if is_json_value(&evaluator.name, place) => {
                let span = value.span;
                call("json", vec![self.registered("to_json", vec![value], span)?], Type::Text, span)
            }
            Type::Text => textual(value),
            Type::Any if gives_text => textual(value),
            _ => value,
        })
    }
}

/// Whether this argument goes into the JSON that the function builds, and is no key or path.
fn is_json_value(name: &str, place: usize) -> bool {
    match name {
        "json_array" | "json_group_array" => true,
        "json_object" | "json_group_object" => place % 2 == 1,
        "json_set" | "json_insert" | "json_replace" => place.is_multiple_of(2),
        _ => false,
    }
}

/// Whether the value may be one that crosses SQLite as a tagged blob.
fn may_be_tagged(value: &Expr) -> bool {
    match value.op {
        _ if value.ty.is_scalar() => false,
        Op::Sqlite(_) | Op::Collate { .. } | Op::Choose(_) | Op::Case | Op::Coalesce => {
            value.args.iter().any(may_be_tagged)
        }
        _ => true,
    }
}

/// `value` in a form that SQLite can treat as text. A number stays a number.
pub fn textual(value: Expr) -> Expr {
    match may_be_tagged(&value) {
        true => value.beneath_collation(|value| value.wrap(Op::Text, Type::Text)),
        false => value,
    }
}

/// A call of SQLite's scalar function `name`.
pub fn call(name: &str, mut args: Vec<Expr>, ty: Type, span: Span) -> Expr {
    // The first two evaluate only the arguments that they need, which no function can.
    match name {
        "coalesce" | "ifnull" => Expr::new(Op::Coalesce, args, ty, span),
        "iif" | "if" => {
            args.resize_with(args.len() | 1, Expr::default);
            case(args, span)
        }
        _ if let Some(choice) = Choice::named(name) => {
            collation::settle_first_found(&mut args);
            Expr::new(Op::Choose(choice), args, ty, span)
        }
        _ if args.is_empty() => {
            Expr::new(Op::Sqlite(Native::new(name, [format!("{name}()")])), args, ty, span)
        }
        _ => {
            let commas = args.iter().skip(1).map(|_| ", ".to_owned());
            let pieces = [format!("{name}(")].into_iter().chain(commas).chain([")".to_owned()]);
            Expr::new(Op::Sqlite(Native::new(name, pieces)), args, ty, span)
        }
    }
}
