//! Calls: choosing a signature, and expanding what is defined in the language itself.

use std::cmp::Reverse;
use std::sync::Arc;

use super::expression::common_type;
use super::mapping::{is_list, is_undecided};
use super::scope::{Scope, Term};
use super::{Binder, native};
use crate::engine::ir::{Expr, Op};
use crate::engine::session::StoredEvaluator;
use crate::error::{Error, Result, Span, error};
use crate::evaluators::{Body, Cost, Evaluator, Purity, Returns, Role};
use crate::language::ast::{self, Name};
use crate::store::definitions::{Definition, Kind};
use crate::value::Type;

/// SQLite's functions that have no like here, and what to write in their place.
const ABSENT: &[(&str, &str)] = &[
    ("last_insert_rowid", "end the INSERT with `RETURNING id`"),
    ("changes", "end the statement with RETURNING, which gives a row for each one changed"),
    ("now", "write `CURRENT_TIMESTAMP`"),
];

impl Binder<'_> {
    pub(super) fn call(&mut self, call: &ast::Call, span: Span) -> Result<Term> {
        let terms = self.terms(&call.args)?;
        if let Some(definition) = self.task.stored_evaluator(&call.name.text)? {
            refuse_aggregate_clauses(call)?;
            return self.expand_evaluator(&definition, terms, span);
        }
        let is_count = call.name.is("count");
        let terms = match <[Term; 1]>::try_from(terms) {
            // The missing row of an outer join has no id, and so is not counted.
            Ok([counted]) if is_count => vec![Term::Value(counted.into_key()?)],
            Ok(only) => only.into(),
            Err(none) if is_count && none.is_empty() => vec![Term::Value(Expr::constant(1, span))],
            Err(_) if call.star => return Err(error!(Syntax, "only `count` takes `*`")),
            Err(terms) => terms,
        };
        let mut bind = |binder: &mut Self, terms| binder.registered_call(call, terms, span);
        match self.applies_by_element(&call.name, &terms) {
            true => self.by_element(terms, span, &mut bind),
            false => bind(self, terms),
        }
        .map(Term::Value)
    }

    fn registered_call(&mut self, call: &ast::Call, terms: Vec<Term>, span: Span) -> Result<Expr> {
        let (evaluator, mut args) = self.signature(&call.name, terms, false, span)?;
        Ok(match evaluator.role() {
            Role::Aggregate | Role::Window => self.aggregate(evaluator, args, call, span)?,
            _ if evaluator.name == "normalize" && native::is_native(&evaluator) => {
                self.normalize(args.remove(0), call, span)?
            }
            _ => {
                refuse_aggregate_clauses(call)?;
                scalar_call(evaluator, args, span)
            }
        })
    }

    pub(super) fn terms(&mut self, exprs: &[ast::Expr]) -> Result<Vec<Term>> {
        exprs.iter().map(|expr| self.term(expr)).collect()
    }

    /// A call of the scalar `name`, stored or registered, on terms that are bound already.
    pub(super) fn apply(&mut self, name: &Name, terms: Vec<Term>) -> Result<Term> {
        if let Some(definition) = self.task.stored_evaluator(&name.text)? {
            return self.expand_evaluator(&definition, terms, name.span);
        }
        let (evaluator, args) = self.signature(name, terms, false, name.span)?;
        Ok(Term::Value(scalar_call(evaluator, args, name.span)))
    }

    /// The first signature of `name` that takes these terms, and the terms as its arguments.
    pub(super) fn signature(
        &mut self,
        name: &Name,
        terms: Vec<Term>,
        as_source: bool,
        span: Span,
    ) -> Result<(Arc<Evaluator>, Vec<Expr>)> {
        self.note_call(name, &terms);
        let registry = self.task.registry;
        let named = registry.find(&name.text);
        let placed: Vec<_> =
            named.iter().filter(|one| (one.role() == Role::Generator) == as_source).collect();
        let counted: Vec<_> = placed.iter().filter(|one| one.accepts_count(terms.len())).collect();
        let misfit = |evaluator: &Evaluator| {
            terms.iter().enumerate().find_map(|(place, term)| {
                let parameter = evaluator.parameter_at(place)?;
                (!term.fits(parameter.ty)).then_some((place, parameter.ty))
            })
        };
        // A row that is an object has a geometry too, but is first of all that object.
        // Likewise, a list of numbers is a vector rather than just any value.
        let close_fits = |evaluator: &Evaluator| {
            let is_close = |(place, term): &(usize, &Term)| {
                evaluator.parameter_at(*place).is_some_and(|parameter| match term {
                    Term::Row(..) => parameter.ty == Type::Object,
                    Term::Value(value) => parameter.ty == Type::Vector && is_list(value.ty),
                })
            };
            terms.iter().enumerate().filter(is_close).count()
        };
        let fitting = counted.iter().filter(|one| misfit(one).is_none());
        let exact = fitting.min_by_key(|one| Reverse(close_fits(one)));
        let loose = || counted.iter().find(|one| native::takes(one, &terms, placed.len() == 1));
        let Some(evaluator) = exact.or_else(loose) else {
            let usage = placed.iter().map(ToString::to_string).collect::<Vec<_>>().join(" or ");
            let closest =
                counted.iter().rev().filter_map(|one| misfit(one)).max_by_key(|(place, _)| *place);
            return Err(match (named.first(), placed.is_empty(), closest) {
                (None, ..) => self.unknown_evaluator(name)?,
                (_, true, _) if as_source => {
                    error!(Type, "`{name}` gives a value, not rows").at(name.span)
                }
                (_, true, _) => {
                    error!(Type, "`{name}` gives rows, and belongs after FROM").at(name.span)
                }
                (Some(known), _, Some((place, wanted))) => {
                    let (wanted, found) = (wanted.described(), terms[place].described());
                    error!(Type, "{} takes {wanted} here, not {found}", known.name)
                        .with_hint(format!("the signature is {usage}"))
                        .at(terms[place].span())
                }
                (Some(known), _, None) => {
                    error!(Type, "{} does not take {} argument(s)", known.name, terms.len())
                        .with_hint(format!("the signature is {usage}"))
                        .at(span)
                }
            });
        };
        let evaluator = Arc::clone(evaluator);
        let mut args = Vec::new();
        for (place, term) in terms.into_iter().enumerate() {
            args.push(self.argument(&evaluator, place, term)?);
        }
        let slack_needs = evaluator.slack.iter().flat_map(|slack| &slack.needs);
        for need in evaluator.needs.iter().chain(slack_needs) {
            if !self.info.needs.iter().any(|(known, _)| known == need) {
                self.info.needs.push((*need, span));
            }
        }
        self.info.has_costly_calls |= evaluator.cost > Cost::Cheap;
        self.info.has_batched_calls |= matches!(evaluator.body, Body::Batch(_));
        self.info.has_impure_calls |= evaluator.purity == Purity::Impure;
        if evaluator.purity == Purity::Random {
            args.push(self.draw(span));
        }
        Ok((evaluator, args))
    }

    fn unknown_evaluator(&self, name: &Name) -> Result<Error> {
        if let Some((_, advice)) = ABSENT.iter().find(|(absent, _)| name.is(absent)) {
            return Ok(error!(Name, "unknown evaluator `{name}`").with_hint(*advice).at(name.span));
        }
        let mut known = self.task.store.definition_names(Kind::Evaluator)?;
        known.extend(self.task.registry.iter().map(|evaluator| evaluator.name.to_string()));
        Ok(Error::unknown("evaluator", &name.text, known).at(name.span))
    }

    /// The key of a new call site's random stream, for the current row.
    pub(super) fn draw(&mut self, span: Span) -> Expr {
        self.info.draws += 1;
        Expr::new(Op::Draw(self.info.draws), self.row_identity(), Type::Integer, span)
    }

    /// A call of the registered scalar `name`, whatever a stored evaluator of that name does.
    pub(super) fn registered(&mut self, name: &str, args: Vec<Expr>, span: Span) -> Result<Expr> {
        let terms = args.into_iter().map(Term::Value).collect();
        let (evaluator, args) = self.signature(&Name::new(name, span), terms, false, span)?;
        Ok(scalar_call(evaluator, args, span))
    }

    fn expand_evaluator(
        &mut self,
        stored: &StoredEvaluator,
        terms: Vec<Term>,
        span: Span,
    ) -> Result<Term> {
        let Definition { name, names, body } = &stored.definition;
        self.note_evaluator(name);
        if names.len() != terms.len() {
            return Err(error!(Type, "{name} does not take {} argument(s)", terms.len())
                .with_hint(format!("the signature is {name}({})", names.join(", ")))
                .at(span));
        }
        let scope =
            Scope { aliases: names.iter().cloned().zip(terms).collect(), ..Scope::default() };
        let label = format!("evaluator {name}");
        Ok(
            match self.inline(label, body, scope, span, |binder| {
                binder.term(stored.body.as_ref().map_err(Error::clone)?)
            })? {
                Term::Row(row, _) => Term::Row(row, span),
                Term::Value(mut expr) => {
                    expr.rewrite(&mut |part| {
                        part.span = span;
                        true
                    });
                    Term::Value(expr)
                }
            },
        )
    }

    /// Checks the body of an evaluator that is being defined, as far as that can be done without
    /// knowing its arguments.
    pub fn evaluator_body(&mut self, parameters: &[Name], body: &ast::Expr) -> Result<()> {
        let unknown = || Term::Value(Expr::new(Op::Input(0), Vec::new(), Type::Any, body.span));
        let aliases = parameters.iter().map(|name| (name.text.clone(), unknown())).collect();
        self.scoped(Scope { aliases, ..Scope::default() }, |binder| binder.term(body)).map(drop)
    }

    /// `normalize(x)`: where `x` lies between its least and its greatest among the candidates.
    /// Infinite ones set no bound, so one unreachable spot does not flatten the others' scores.
    fn normalize(&mut self, value: Expr, call: &ast::Call, span: Span) -> Result<Expr> {
        let over = ast::Call { over: Some(call.over.clone().unwrap_or_default()), ..call.clone() };
        let mut bound = |name: &str| {
            let value = self.reuse(&value, value.span)?;
            let finite = self.registered("finite", vec![value], span)?;
            let extreme = self.aggregate_of(name, finite, &over, span)?;
            let or_zero = vec![extreme, Expr::constant(0, span)];
            Ok::<_, Error>(Expr::new(Op::Coalesce, or_zero, Type::Number, span))
        };
        let (low, high) = (bound("min")?, bound("max")?);
        self.registered("normalize", vec![value, low, high], span)
    }

    /// The registered aggregate `name` of one value, with the clauses of `call`.
    pub(super) fn aggregate_of(
        &mut self,
        name: &str,
        value: Expr,
        call: &ast::Call,
        span: Span,
    ) -> Result<Expr> {
        let terms = vec![Term::Value(value)];
        let (evaluator, args) = self.signature(&Name::new(name, span), terms, false, span)?;
        self.aggregate(evaluator, args, call, span)
    }
}

fn scalar_call(evaluator: Arc<Evaluator>, args: Vec<Expr>, span: Span) -> Expr {
    let may_be_by_element = |(place, arg): (usize, &Expr)| {
        is_undecided(arg) && evaluator.parameter_at(place).is_some_and(|it| it.ty.is_numeric())
    };
    let ty = match result_type(&evaluator, &args) {
        ty if ty.is_numeric() && args.iter().enumerate().any(may_be_by_element) => Type::Any,
        ty => ty,
    };
    match native::is_native(&evaluator) {
        true => native::call(&evaluator.name, args, ty, span),
        false => Expr::new(Op::Call(evaluator), args, ty, span),
    }
}

pub fn result_type(evaluator: &Evaluator, args: &[Expr]) -> Type {
    match evaluator.returns {
        Returns::Always(ty) => ty,
        Returns::Like([]) => common_type(args.iter().filter(|arg| !matches!(arg.op, Op::Draw(_)))),
        Returns::Like(places) => common_type(places.iter().filter_map(|place| args.get(*place))),
    }
}

fn refuse_aggregate_clauses(call: &ast::Call) -> Result<()> {
    let clauses = [
        ("DISTINCT", call.distinct),
        ("ORDER BY", !call.order_by.is_empty()),
        ("FILTER", call.filter.is_some()),
        ("OVER", call.over.is_some()),
    ];
    match clauses.iter().find(|(_, present)| *present) {
        Some((clause, _)) => {
            Err(error!(Type, "`{}` is not an aggregate, and takes no {clause}", call.name))
        }
        None => Ok(()),
    }
}
