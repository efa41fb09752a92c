//! Expressions that are worked out for each item of a list: comprehensions, and arithmetic and
//! functions of numbers that are given vectors.

use std::sync::Arc;

use super::scope::{Scope, Term};
use super::{Binder, native};
use crate::engine::ir::{Expr, Mapping, Op, SourceId};
use crate::error::{Result, Span, error};
use crate::evaluators::{Evaluator, Returns, Role};
use crate::language::ast::{Comprehension, Name};
use crate::value::Type;

/// The column of a [`Mapping`]'s row that holds the item's place.
const PLACE: usize = 0;

/// A mapping that is being bound, and the arguments that it has so far.
struct Closure {
    source: SourceId,
    arguments: Vec<Expr>,
    lists: usize,
    /// The call sites that drew before it was begun. They draw once for a row, not for each item.
    earlier_draws: u64,
}

impl Closure {
    /// Makes `expr` an argument, and gives the column that stands for it or for its item.
    fn take(&mut self, expr: Expr, ty: Type) -> Expr {
        self.arguments.push(expr);
        Expr::column(self.source, self.arguments.len(), ty)
    }

    fn capture(&mut self, expr: &mut Expr) {
        if !matches!(expr.op, Op::Constant(_) | Op::Context(_)) {
            let (ty, span) = (expr.ty, expr.span);
            *expr = self.take(std::mem::take(expr), ty).at(span);
        }
    }

    /// Turns the largest parts that are the same for every item into arguments.
    fn enclose(&mut self, expr: &mut Expr) -> Result<()> {
        let varies = expr.any_deep(&|part| match part.op {
            Op::Column(source, _) => source == self.source,
            _ => part.is_impure(),
        });
        // These mean something only to the operation above them.
        if !varies && !matches!(expr.op, Op::Collate { .. } | Op::RowValue | Op::Text) {
            self.capture(expr);
            return Ok(());
        }
        match &mut expr.op {
            Op::Aggregate(call) => {
                let name = &call.evaluator.name;
                return Err(error!(Invalid, "{name} combines rows, and cannot read a list's item")
                    .with_hint("`each` makes rows of a list")
                    .at(expr.span));
            }
            Op::Subquery(_, query) => {
                let mut own = query.inner_sources();
                own.push(self.source);
                query.rewrite(&mut |part| {
                    if matches!(part.op, Op::Column(source, _) if !own.contains(&source)) {
                        self.capture(part);
                    }
                    true
                });
            }
            _ => {}
        }
        expr.args.iter_mut().try_for_each(|argument| self.enclose(argument))
    }
}

pub fn is_list(ty: Type) -> bool {
    matches!(ty, Type::Vector | Type::List)
}

/// Whether this comes of a parameter of an evaluator that is being defined, and so may yet turn
/// out to be a vector.
pub fn is_undecided(expr: &Expr) -> bool {
    expr.ty == Type::Any && expr.any(&|part| matches!(part.op, Op::Input(_)))
}

fn holds_list(term: &Term) -> bool {
    matches!(term, Term::Value(value) if is_list(value.ty))
}

impl Binder<'_> {
    #[inline(never)]
    pub(super) fn comprehension(&mut self, it: &Comprehension, span: Span) -> Result<Expr> {
        let list = self.typed(&it.list, Type::List)?;
        let (is_vector, mut closure) = (list.ty == Type::Vector, self.closure(1));
        let item = closure.take(list, if is_vector { Type::Real } else { Type::Any });
        let mut aliases = vec![(it.item.text.clone(), Term::Value(item))];
        if let Some(name) = &it.place {
            let place = Expr::column(closure.source, PLACE, Type::Integer);
            aliases.push((name.text.clone(), Term::Value(place)));
        }
        let (result, filter) = self.scoped(Scope { aliases, ..Scope::default() }, |binder| {
            let filter = it.filter.as_ref().map(|filter| binder.typed(filter, Type::Bool));
            Ok((binder.value(&it.result)?, filter.transpose()?))
        })?;
        let is_real = matches!(result.ty, Type::Real | Type::Number);
        let ty = if is_vector && is_real { Type::Vector } else { Type::List };
        self.close(closure, result, filter, ty, span)
    }

    /// Whether `name` takes no such lists as are among `terms`, but would take their numbers.
    #[inline(never)]
    pub(super) fn applies_by_element(&self, name: &Name, terms: &[Term]) -> bool {
        let takes = |evaluator: &Evaluator, by_element: bool| {
            let fits = |(place, term): (usize, &Term)| match evaluator.parameter_at(place) {
                Some(_) if holds_list(term) && native::picks_an_extreme(evaluator) => {
                    by_element && terms.len() > 1
                }
                Some(it) if by_element && holds_list(term) => {
                    matches!(it.ty, Type::Real | Type::Number)
                }
                parameter => parameter.is_some_and(|it| term.fits(it.ty)),
            };
            evaluator.accepts_count(terms.len()) && terms.iter().enumerate().all(fits)
        };
        let gives_number = |evaluator: &Evaluator| {
            evaluator.role() == Role::Scalar
                && !matches!(evaluator.returns, Returns::Always(ty) if !ty.is_numeric())
        };
        let signatures = self.task.registry.find(&name.text);
        terms.iter().any(holds_list)
            && !signatures.iter().any(|evaluator| takes(evaluator, false))
            && signatures.iter().any(|evaluator| gives_number(evaluator) && takes(evaluator, true))
    }

    /// The vector of what `bind` makes of `terms`, with each list among them replaced by a number.
    #[inline(never)]
    pub(super) fn by_element(
        &mut self,
        mut terms: Vec<Term>,
        span: Span,
        bind: &mut dyn FnMut(&mut Self, Vec<Term>) -> Result<Expr>,
    ) -> Result<Expr> {
        let mut closure = self.closure(terms.iter().filter(|term| holds_list(term)).count());
        let (lists, others): (Vec<_>, Vec<_>) = terms.iter_mut().partition(|term| holds_list(term));
        for term in lists.into_iter().chain(others) {
            let Term::Value(value) = term else { continue };
            let (ty, span) = (value.ty, value.span);
            // Reals alone are worked on unboxed.
            match ty {
                Type::List => *value = std::mem::take(value).wrap(Op::Coerce, Type::Vector),
                Type::Integer => *value = std::mem::take(value).wrap(Op::Coerce, Type::Real),
                _ => {}
            }
            match is_list(ty) {
                true => *value = closure.take(std::mem::take(value), Type::Real).at(span),
                false => closure.capture(value),
            }
        }
        let result = bind(self, terms)?;
        self.close(closure, result, None, Type::Vector, span)
    }

    fn closure(&mut self, lists: usize) -> Closure {
        let (source, earlier_draws) = (self.info.new_source(), self.info.draws);
        Closure { source, arguments: Vec::new(), lists, earlier_draws }
    }

    fn close(
        &mut self,
        mut closure: Closure,
        mut result: Expr,
        mut filter: Option<Expr>,
        ty: Type,
        span: Span,
    ) -> Result<Expr> {
        let Closure { source, lists, earlier_draws, .. } = closure;
        let place = Expr::column(source, PLACE, Type::Integer);
        let mut identity = Vec::new();
        if self.info.draws > earlier_draws {
            identity = vec![closure.take(self.draw(span), Type::Integer), place.clone()];
        }
        let mut reads_place = false;
        for expr in filter.iter_mut().chain([&mut result]) {
            expr.rewrite(&mut |part| {
                if matches!(part.op, Op::Draw(site) if site > earlier_draws) {
                    part.args.extend(identity.iter().cloned());
                }
                reads_place |= part.op == place.op;
                true
            });
            closure.enclose(expr)?;
            // A failure is blamed on the whole, whose span follows it out of a stored text.
            expr.rewrite(&mut |part| {
                part.span = Span::default();
                true
            });
        }
        let mapping = Mapping { source, lists, reads_place, result, filter };
        Ok(Expr::new(Op::Map(Arc::new(mapping)), closure.arguments, ty, span))
    }
}
