//! Calls: choosing a signature, and expanding what is defined in the language itself.

use std::sync::Arc;

use super::Binder;
use super::expression::{case, common_type, textual};
use super::operators::arithmetic;
use super::scope::{Scope, Term};
use crate::engine::ir::{Arithmetic, Expr, Op};
use crate::error::{Error, Result, Span, error};
use crate::evaluators::{Body, Cost, Evaluator, Purity, Returns, Role};
use crate::language::{self, ast, ast::Name};
use crate::store::definitions::{Definition, Kind};
use crate::value::Type;

impl Binder<'_> {
    pub(super) fn call(&mut self, call: &ast::Call, span: Span) -> Result<Term> {
        let terms = self.terms(&call.args)?;
        if let Some(definition) = self.task.stored_evaluator(&call.name.text)? {
            refuse_aggregate_clauses(call)?;
            return self.expand_evaluator(&definition, terms, span);
        }
        if call.name.is("normalize") && terms.len() == 1 {
            return self.normalize(call, terms, span).map(Term::Value);
        }
        let count_all = call.name.is("count") && terms.is_empty();
        if call.star && !count_all {
            return Err(error!(Syntax, "only `count` takes `*`"));
        }
        let terms = if count_all { vec![Term::Value(Expr::constant(1, span))] } else { terms };
        let (evaluator, args) = self.signature(&call.name, terms, false, span)?;
        let bound = match evaluator.role() {
            Role::Aggregate | Role::Window => self.aggregate(evaluator, args, call, span)?,
            _ => {
                refuse_aggregate_clauses(call)?;
                self.scalar_call(evaluator, args, span)?
            }
        };
        Ok(Term::Value(bound))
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
        self.scalar_call(evaluator, args, name.span).map(Term::Value)
    }

    /// The first signature of `name` that takes these terms, and the terms as its arguments.
    pub(super) fn signature(
        &mut self,
        name: &Name,
        terms: Vec<Term>,
        as_source: bool,
        span: Span,
    ) -> Result<(Arc<Evaluator>, Vec<Expr>)> {
        let registry = self.task.registry();
        let named = registry.find(&name.text);
        let placed: Vec<_> =
            named.iter().filter(|one| (one.role() == Role::Generator) == as_source).collect();
        let counted: Vec<_> = placed.iter().filter(|one| one.accepts_count(terms.len())).collect();
        let misfit = |evaluator: &Evaluator| {
            terms.iter().enumerate().find_map(|(place, term)| {
                let parameter = evaluator.parameter_at(place)?;
                (!term.fits(parameter.ty)).then(|| (place, parameter.ty))
            })
        };
        let Some(evaluator) = counted.iter().find(|one| misfit(one).is_none()) else {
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
            args.push(term.into_value(
                evaluator.parameter_at(place).map_or(Type::Any, |parameter| parameter.ty),
            )?);
        }
        let slack_needs = evaluator.slack.iter().flat_map(|slack| &slack.needs);
        for need in evaluator.needs.iter().chain(slack_needs) {
            if !self.facts.needs.iter().any(|(known, _)| known == need) {
                self.facts.needs.push((*need, span));
            }
        }
        self.facts.has_costly_calls |= evaluator.cost > Cost::Cheap;
        self.facts.has_impure_calls |= evaluator.purity == Purity::Impure;
        if evaluator.purity == Purity::Random {
            args.push(self.draw(span));
        }
        Ok((evaluator, args))
    }

    fn unknown_evaluator(&self, name: &Name) -> Result<Error> {
        let mut known = self.task.store.definition_names(Kind::Evaluator)?;
        known.extend(self.task.registry().iter().map(|evaluator| evaluator.name.to_string()));
        Ok(Error::unknown("evaluator", &name.text, known).at(name.span))
    }

    /// The key of a new call site's random stream, for the current row.
    pub(super) fn draw(&mut self, span: Span) -> Expr {
        self.facts.draws += 1;
        Expr::new(Op::Draw(self.facts.draws), self.row_identity(), Type::Integer, span)
    }

    fn scalar_call(
        &mut self,
        evaluator: Arc<Evaluator>,
        mut args: Vec<Expr>,
        span: Span,
    ) -> Result<Expr> {
        let ty = result_type(&evaluator, &args);
        if !matches!(evaluator.body, Body::Sqlite(_)) {
            return Ok(Expr::new(Op::Call(evaluator), args, ty, span));
        }
        // These evaluate only the arguments that they need, which no function can.
        Ok(match &*evaluator.name {
            "coalesce" | "ifnull" if args.len() == 1 => args.remove(0),
            "coalesce" | "ifnull" => Expr::new(Op::Coalesce, args, ty, span),
            "iif" | "if" => {
                args.resize_with(args.len() | 1, Expr::default);
                case(args, span)
            }
            name => {
                let mut pieces = vec![format!("{name}(")];
                pieces.extend(args.iter().skip(1).map(|_| ", ".to_owned()));
                match args.is_empty() {
                    true => pieces[0].push(')'),
                    false => pieces.push(")".to_owned()),
                }
                let args = if ty == Type::Text {
                    args.into_iter().map(textual_unless_free).collect()
                } else {
                    args
                };
                Expr::new(Op::Sqlite(pieces), args, ty, span)
            }
        })
    }

    fn expand_evaluator(
        &mut self,
        definition: &Definition,
        terms: Vec<Term>,
        span: Span,
    ) -> Result<Term> {
        let Definition { name, names, body } = definition;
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
                binder.term(&language::parse_expression(body)?)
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
    /// If they are all equal, each is the best there is.
    fn normalize(&mut self, call: &ast::Call, mut terms: Vec<Term>, span: Span) -> Result<Expr> {
        let value = terms.remove(0).into_value(Type::Number)?;
        let everywhere = ast::Window {
            base: None,
            partition_by: Vec::new(),
            order_by: Vec::new(),
            frame: None,
            span,
        };
        let over =
            ast::Call { over: call.over.clone().or(Some(Box::new(everywhere))), ..call.clone() };
        let mut extreme = |name: &str| {
            let terms = vec![Term::Value(self.reuse(&value, value.span)?)];
            let (evaluator, args) = self.signature(&Name::new(name, span), terms, false, span)?;
            self.aggregate(evaluator, args, &over, span)
        };
        let (low, high) = (extreme("min")?, extreme("max")?);
        let above = arithmetic(Arithmetic::Subtract, value, low.clone())?;
        let range = arithmetic(Arithmetic::Subtract, high, low)?;
        let share = arithmetic(Arithmetic::Divide, above.clone(), range)?;
        let alone = arithmetic(Arithmetic::Add, above, Expr::constant(1.0, span))?;
        Ok(Expr::new(Op::Coalesce, vec![share, alone], Type::Real, span))
    }
}

/// A point in `printf('%s', p)` should read as a point, while a free-form number stays a number.
fn textual_unless_free(arg: Expr) -> Expr {
    if arg.ty == Type::Any { arg } else { textual(arg) }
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
