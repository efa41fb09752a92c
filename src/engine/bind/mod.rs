//! Resolving names and checking types: from the syntax tree to [`ir`](super::ir).
//!
//! Views, common tables and stored evaluators are expanded here, so the planner sees through them.

mod call;
mod claim;
mod collation;
mod comparison;
mod computed;
mod expression;
mod from;
mod mapping;
mod native;
mod operators;
mod outside;
mod query;
mod reads;
mod scope;
mod select;
mod star;
mod window;
mod with;
mod write;

use std::any::TypeId;

pub use claim::BoundClaim;
pub use comparison::compare;
pub use query::Bound;
pub use reads::{Examined, examine};
pub use write::{Assigned, TableRow};

use super::ir::{Expr, Op, SourceId};
use super::session::Task;
use crate::error::{Result, Span, error};
use crate::language::ast;
use crate::value::Type;
use reads::Recorder;
use scope::{NamedRow, Scope};
use with::CommonTable;

/// SQLite refuses deeper expressions.
const MAX_DEPTH: usize = 1000;
/// Nodes that aliases, views and evaluators may add to a statement. Each can double what it is
/// given, so thirty of them could otherwise fill any memory.
const MAX_EXPANSION: usize = 250_000;
/// Views and evaluators within one another.
const MAX_INLINING: usize = 32;
/// Bytes of stack for one more level, and for copying the deepest expression there.
const SPARE_STACK: usize = 768 << 10;

/// What the rest of the engine needs to know about a bound statement as a whole.
#[derive(Clone, Default)]
pub struct StatementInfo {
    /// The `$.` paths read, and the types that the plan is good for.
    pub context: Vec<(ast::Path, Type)>,
    /// The resources that its evaluators need, and who asked first.
    pub needs: Vec<(TypeId, Span)>,
    /// The call sites that draw random numbers.
    pub draws: u64,
    /// The sources whose [`ROW_NUMBER`](super::ir::ROW_NUMBER) is read.
    pub numbered: Vec<SourceId>,
    pub has_costly_calls: bool,
    /// Whether it calls an evaluator that answers many calls at once.
    pub has_batched_calls: bool,
    pub has_impure_calls: bool,
    /// Whether it holds rows of a file or of another database, as they were when it was bound.
    pub reads_outside: bool,
    /// How deeply the expressions nest.
    pub depth: usize,
    /// Whether the plan is to be put into words.
    pub is_explained: bool,
    sources: usize,
}

impl StatementInfo {
    pub fn new_source(&mut self) -> SourceId {
        self.sources += 1;
        SourceId(self.sources)
    }
}

pub struct Binder<'a> {
    task: &'a Task<'a>,
    pub info: StatementInfo,
    /// The queries being bound, innermost last.
    scopes: Vec<Scope>,
    common_tables: Vec<CommonTable>,
    /// The views and evaluators being expanded.
    inlining: Vec<String>,
    /// Their stored texts.
    texts: Vec<String>,
    /// The row that each SELECT of the statement is about.
    subjects: Vec<(Span, NamedRow)>,
    /// Whether a `$.` name may be unset, as in a definition that is only being checked.
    lenient: bool,
    recorder: Recorder,
    depth: usize,
    expansion: usize,
}

impl<'a> Binder<'a> {
    pub fn new(task: &'a Task<'a>) -> Self {
        Self {
            task,
            info: StatementInfo::default(),
            scopes: Vec::new(),
            common_tables: Vec::new(),
            inlining: Vec::new(),
            texts: Vec::new(),
            subjects: Vec::new(),
            lenient: false,
            recorder: Recorder::default(),
            depth: 0,
            expansion: 0,
        }
    }

    /// A binder for a view or an evaluator that is being defined, and will run in some other context.
    pub fn for_definition(task: &'a Task<'a>) -> Self {
        Self { lenient: true, ..Self::new(task) }
    }

    fn descend<T>(&mut self, span: Span, bind: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.task.interrupt.check()?;
        self.depth += 1;
        self.info.depth = self.info.depth.max(self.depth);
        if self.depth > MAX_DEPTH {
            return Err(error!(Limit, "expressions nest more than {MAX_DEPTH} deep").at(span));
        }
        self.expand(usize::from(!self.inlining.is_empty()), span)?;
        let bound = stacker::maybe_grow(SPARE_STACK, 8 * SPARE_STACK, || bind(self));
        self.depth -= 1;
        bound
    }

    fn expand(&mut self, nodes: usize, span: Span) -> Result<()> {
        self.expansion += nodes;
        if self.expansion > MAX_EXPANSION {
            let limit =
                error!(Limit, "the statement grows past {MAX_EXPANSION} parts when written out");
            return Err(limit
                .with_hint("keep a result in a table instead of repeating it")
                .at(span));
        }
        Ok(())
    }

    /// A copy of an expression that is used once more, at `span`.
    fn reuse(&mut self, expr: &Expr, span: Span) -> Result<Expr> {
        fn height(expr: &Expr) -> usize {
            1 + expr.args.iter().map(height).max().unwrap_or(0)
        }
        // A column is no expansion, though one such as `geometry` is made of a few nodes.
        if expr.args.iter().any(|arg| !matches!(arg.op, Op::Column(..)))
            || matches!(expr.op, Op::Subquery(..))
        {
            self.expand(expr.size(), span)?;
        }
        let depth = self.depth + height(expr);
        self.info.depth = self.info.depth.max(depth);
        if depth > MAX_DEPTH {
            return Err(error!(Limit, "expressions nest more than {MAX_DEPTH} deep").at(span));
        }
        Ok(expr.clone().at(span))
    }

    /// Binds the stored text of a view or an evaluator, which sees no names of the statement.
    fn inline<T>(
        &mut self,
        label: String,
        text: &str,
        scope: Scope,
        span: Span,
        bind: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        if self.inlining.contains(&label) {
            return Err(error!(Invalid, "{label} is defined in terms of itself").at(span));
        }
        if self.inlining.len() == MAX_INLINING {
            return Err(
                error!(Limit, "views and evaluators nest more than {MAX_INLINING} deep").at(span)
            );
        }
        let (needs, context) = (self.info.needs.len(), self.info.context.len());
        let common_tables = std::mem::take(&mut self.common_tables);
        self.inlining.push(label.clone());
        self.texts.push(text.to_owned());
        let scope = Scope { sealed: true, ..scope };
        let bound = self.passage((&label, text), |binder| binder.scoped(scope, bind));
        self.inlining.pop();
        self.texts.pop();
        self.common_tables = common_tables;
        // Whatever fails later is blamed on the place of use, the only text at hand by then.
        self.info.needs[needs..].iter_mut().for_each(|need| need.1 = span);
        self.info.context[context..]
            .iter_mut()
            .flat_map(|(path, _)| path)
            .for_each(|name| name.span = span);
        bound.map_err(|cause| cause.in_text(&label, text))
    }
}
