//! Expressions: an operation, its arguments, a type and the text to blame.

use super::{Arithmetic, Choice, Comparison, Native, Op, SourceId, Subquery};
use crate::error::Span;
use crate::evaluators::{Cost, Purity};
use crate::value::{Collation, Type, Value};

#[derive(Clone, Debug)]
pub struct Expr {
    pub op: Op,
    pub args: Vec<Expr>,
    pub ty: Type,
    pub span: Span,
}

/// Expressions are equal when they compute the same, wherever they were written.
impl PartialEq for Expr {
    fn eq(&self, other: &Self) -> bool {
        self.op == other.op && self.ty == other.ty && self.args == other.args
    }
}

impl Default for Expr {
    fn default() -> Self {
        Self::constant(Value::Null, Span::default())
    }
}

impl Expr {
    pub fn new(op: Op, args: Vec<Self>, ty: Type, span: Span) -> Self {
        Self { op, args, ty, span }
    }

    pub fn constant(value: impl Into<Value>, span: Span) -> Self {
        let value = value.into();
        let ty = value.ty();
        Self::new(Op::Constant(value), Vec::new(), ty, span)
    }

    pub fn column(source: SourceId, place: usize, ty: Type) -> Self {
        Self::new(Op::Column(source, place), Vec::new(), ty, Span::default())
    }

    pub fn compare(comparison: Comparison, left: Self, right: Self) -> Self {
        let span = left.span.to(right.span);
        Self::new(Op::Compare(comparison), vec![left, right], Type::Bool, span)
    }

    pub fn at(self, span: Span) -> Self {
        Self { span, ..self }
    }

    /// This expression as the first argument of `op`.
    pub fn wrap(self, op: Op, ty: Type) -> Self {
        let span = self.span;
        Self::new(op, vec![self], ty, span)
    }

    /// The conditions that must all hold for this one to.
    pub fn into_conditions(self) -> Vec<Self> {
        match self.op {
            Op::And => self.args.into_iter().flat_map(Self::into_conditions).collect(),
            _ => vec![self],
        }
    }

    /// What `connective` joins here, however it is bracketed.
    pub fn operands_of(&self, connective: &Op) -> Vec<&Self> {
        match self.op == *connective {
            true => self.args.iter().flat_map(|arg| arg.operands_of(connective)).collect(),
            false => vec![self],
        }
    }

    /// What it says of each of its sides, if it is a comparison or the negation of one.
    pub fn as_comparison(&self) -> Option<[(&Self, Comparison, &Self); 2]> {
        match (&self.op, &self.args[..]) {
            (Op::Compare(is), [a, b]) => Some([(a, *is, b), (b, is.flipped(), a)]),
            (Op::Not, [inner]) => {
                Some(inner.as_comparison()?.map(|(a, is, b)| (a, is.negated(), b)))
            }
            _ => None,
        }
    }

    /// Whether `test` holds here or below, not counting the insides of subqueries.
    pub fn any(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.args.iter().any(|arg| arg.any(test))
    }

    /// Whether `test` holds here or below, inside subqueries too.
    pub fn any_deep(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self)
            || self.args.iter().any(|arg| arg.any_deep(test))
            || matches!(&self.op, Op::Subquery(_, query) if query.any_deep(test))
    }

    /// How many nodes it has, with those of its subqueries.
    pub fn size(&self) -> usize {
        let inner = match &self.op {
            Op::Subquery(_, query) => query.size(),
            Op::Map(mapping) => mapping.exprs().map(Self::size).sum(),
            _ => 0,
        };
        1 + inner + self.args.iter().map(Self::size).sum::<usize>()
    }

    /// Visits every node from the top, inside subqueries too. `visit` says whether to go below.
    pub fn rewrite(&mut self, visit: &mut impl FnMut(&mut Self) -> bool) {
        if visit(self) {
            self.args.iter_mut().for_each(|arg| arg.rewrite(visit));
            if let Op::Subquery(_, query) = &mut self.op {
                query.rewrite(visit);
            }
        }
    }

    pub fn reads(&self, source: SourceId) -> bool {
        self.any_deep(&|expr| matches!(expr.op, Op::Column(read, _) if read == source))
    }

    pub fn is_aggregate(&self) -> bool {
        matches!(&self.op, Op::Aggregate(call) if !call.windowed)
    }

    pub fn is_window(&self) -> bool {
        matches!(&self.op, Op::Aggregate(call) if call.windowed)
    }

    /// Whether this is a call or a lookup that costs enough to be run late, and in batches.
    pub fn is_costly(&self) -> bool {
        matches!(&self.op, Op::Call(evaluator) if evaluator.cost > Cost::Cheap)
            || matches!(self.op, Op::Subquery(Subquery::Lookup(_), _))
            || matches!(&self.op, Op::Map(mapping) if mapping.any(Self::is_costly))
    }

    pub fn has_costly(&self) -> bool {
        self.any(&Self::is_costly)
    }

    pub fn is_impure(&self) -> bool {
        matches!(&self.op, Op::Call(call) if call.purity == Purity::Impure)
            || matches!(&self.op, Op::Map(mapping) if mapping.any(Self::is_impure))
    }

    pub fn has_impure(&self) -> bool {
        self.any_deep(&Self::is_impure)
    }

    /// The arguments, if this calls the built-in evaluator `name`, and not its namesake for vectors.
    pub fn as_call(&self, name: &str) -> Option<&[Self]> {
        let Op::Call(call) = &self.op else { return None };
        let is_for_vectors = call.parameter_at(0).is_some_and(|first| first.ty == Type::Vector);
        (call.name == name && call.is_built_in() && !is_for_vectors).then_some(&self.args)
    }

    pub fn is_index_probe(&self) -> bool {
        matches!(self.op, Op::Subquery(Subquery::In { is_probe: true }, _))
    }

    pub fn collate(self, collation: Collation, is_declared: bool) -> Self {
        let (ty, span) = (self.ty, self.span);
        self.into_uncollated().wrap(Op::Collate { collation, is_declared }, ty).at(span)
    }

    pub fn collation(&self) -> Option<Collation> {
        if let Op::Collate { collation, .. } = self.op { Some(collation) } else { None }
    }

    /// Whether this is a column under the collation that it was declared with. That yields to a
    /// written COLLATE, and does not reach through a function.
    pub fn has_declared_collation(&self) -> bool {
        matches!(self.op, Op::Collate { is_declared: true, .. })
    }

    /// A column without a declared collation has the binary one, whereas a literal has none.
    pub fn implied_collation(&self) -> Option<Collation> {
        self.collation().or(matches!(self.op, Op::Column(..)).then_some(Collation::Binary))
    }

    /// What `convert` makes of this, under the collation that this has.
    pub fn beneath_collation(self, convert: impl FnOnce(Self) -> Self) -> Self {
        match self.op {
            Op::Collate { collation, is_declared } => {
                convert(self.into_uncollated()).collate(collation, is_declared)
            }
            _ => convert(self),
        }
    }

    pub fn uncollated(&self) -> &Self {
        if self.collation().is_some() { self.args[0].uncollated() } else { self }
    }

    pub fn into_uncollated(mut self) -> Self {
        match self.collation() {
            Some(_) => self.args.remove(0).into_uncollated().at(self.span),
            None => self,
        }
    }

    /// The value that compares by its bytes as this does under its collation.
    pub fn folded(self, collation: Option<Collation>) -> Self {
        let (ty, plain) = (self.ty, self.into_uncollated());
        collation.into_iter().fold(plain, |plain, collation| plain.wrap(Op::Fold(collation), ty))
    }

    /// Whether this is a value out of free-form data, whose type is checked as it is used.
    pub fn is_free_form(&self) -> bool {
        self.ty == Type::Any && matches!(self.op, Op::Key(_) | Op::Item)
    }

    /// Whether SQLite, given the arguments, could not compute this node as the language defines it.
    pub fn needs_interpreter(&self) -> bool {
        let all = |args: &[Self], test: fn(Type) -> bool| {
            args.iter().all(|arg| arg.ty == Type::Null || test(arg.ty))
        };
        let can_compare = |side: &Self| {
            !side.uncollated().is_free_form() && (side.ty.is_scalar() || side.ty == Type::Any)
        };
        match &self.op {
            Op::Arithmetic(Arithmetic::Quotient | Arithmetic::Remainder) => {
                !all(&self.args, |ty| matches!(ty, Type::Integer | Type::Bool))
            }
            Op::Negate | Op::Arithmetic(_) => !all(&self.args, Type::is_numeric),
            Op::Compare(_) | Op::In if self.needs_sqlite() => false,
            Op::Compare(_) => !self.args.iter().all(can_compare),
            Op::In => !can_compare(&self.args[0]) || !all(&self.args[1..], Type::is_scalar),
            Op::Choose(Choice::Min | Choice::Max | Choice::NullIf) => {
                !all(&self.args, |ty| ty.is_scalar() && ty != Type::Blob) || self.ty == Type::Any
            }
            Op::Sqlite(Native { twin: Some(twin), .. }) => {
                twin.pattern().is_some_and(|place| !is_quick_to_match(&self.args[place]))
            }
            Op::Call(_) | Op::Draw(_) | Op::Key(_) | Op::WithKey(_) | Op::Item | Op::List => true,
            Op::Record(_) | Op::Geometry | Op::Metadata(_) | Op::Object | Op::Coerce => true,
            Op::Text | Op::Count | Op::Stored(..) | Op::Fold(_) | Op::Choose(_) => true,
            Op::Map(_) => true,
            Op::Subquery(kind, _) => matches!(kind, Subquery::Lookup(_)),
            _ => false,
        }
    }

    /// Whether the interpreter, given the arguments, would have to ask SQLite for each row.
    pub fn needs_sqlite(&self) -> bool {
        match &self.op {
            Op::Sqlite(native) => native.twin.is_none(),
            Op::RowValue | Op::Aggregate(_) => true,
            Op::Compare(_) | Op::In => self.args[0].op == Op::RowValue,
            Op::Subquery(Subquery::Lookup(_), _) => false,
            Op::Subquery(_, query) => {
                query.is_correlated() || self.args.iter().any(|arg| arg.op == Op::RowValue)
            }
            _ => false,
        }
    }

    /// Whether it has a subquery that SQLite had better run within its own loop over the rows,
    /// where it can keep the sets and the indexes that it builds.
    pub fn has_sql_subquery(&self) -> bool {
        self.any(&|part| matches!(part.op, Op::Subquery(..)) && part.needs_sqlite())
    }
}

/// SQLite cannot be interrupted while it matches, which takes as long as the text times the pattern.
fn is_quick_to_match(pattern: &Expr) -> bool {
    const SHORT: usize = 24;
    let Op::Constant(Value::Text(pattern)) = &pattern.op else { return false };
    pattern.len() <= SHORT || !pattern.trim_end_matches(['%', '*']).contains(['%', '*'])
}
