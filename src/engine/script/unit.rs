//! Statements that were parsed together, with the plans made for them so far.

use std::sync::Arc;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::Action;
use crate::engine::bind::Binder;
use crate::engine::compiled::{Compiled, RowExprs};
use crate::engine::session::Task;
use crate::error::{Result, Span};
use crate::language::{self, ast};

/// Plans kept for one statement, since each is good for one set of context types.
const MAX_VARIANTS: usize = 4;

pub struct Unit {
    pub text: String,
    pub statements: Vec<ast::Statement>,
    actions: Plans<Action>,
    formulas: Plans<RowExprs>,
}

impl Unit {
    pub fn parse(text: &str) -> Result<Arc<Self>> {
        let (statements, actions, formulas) = (language::parse(text)?, Plans::new(), Plans::new());
        Ok(Arc::new(Self { text: text.to_owned(), statements, actions, formulas }))
    }

    pub fn action(
        &self,
        task: &Task<'_>,
        statement: &ast::Statement,
    ) -> Result<Arc<Compiled<Action>>> {
        self.actions
            .get(task, statement.span, || Action::compile(task, Binder::new(task), statement))
    }

    pub fn formula(&self, task: &Task<'_>, expr: &ast::Expr) -> Result<Arc<Compiled<RowExprs>>> {
        self.formulas.get(task, expr.span, || task.compile_exprs(&[], &[expr]))
    }
}

/// The plans for the parts of a script, by where they are written, and the schema that they fit.
struct Plans<T>(Mutex<(u64, FxHashMap<Span, Variants<T>>)>);

type Variants<T> = Vec<Arc<Compiled<T>>>;

impl<T> Plans<T> {
    fn new() -> Self {
        Self(Mutex::default())
    }

    fn get(
        &self,
        task: &Task<'_>,
        span: Span,
        compile: impl FnOnce() -> Result<Compiled<T>>,
    ) -> Result<Arc<Compiled<T>>> {
        let (schema_epoch, plans) = &mut *self.0.lock();
        if std::mem::replace(schema_epoch, task.store.schema_epoch()) != task.store.schema_epoch() {
            plans.clear();
        }
        let variants = plans.entry(span).or_default();
        if let Some(known) = variants.iter().find(|known| known.fits_context(task)) {
            return Ok(Arc::clone(known));
        }
        let compiled = Arc::new(compile()?);
        if !compiled.program.info.reads_outside {
            variants.truncate(MAX_VARIANTS - 1);
            variants.insert(0, Arc::clone(&compiled));
        }
        Ok(compiled)
    }
}
