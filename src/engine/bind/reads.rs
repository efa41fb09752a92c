//! Recording what a stored definition reads, and refusing one that has lost a column.

use std::cell::Cell;
use std::sync::Arc;

use super::Binder;
use super::scope::{NamedRow, Scope, Term};
use crate::engine::extension::{Content, Reads, Relation, StoredDefinition};
use crate::engine::ir::{Expr, Op, SourceId};
use crate::engine::session::Task;
use crate::error::{Result, Span, error};
use crate::evaluators::{Evaluator, Role};
use crate::language::ast::Name;
use crate::language::{parse_expression, parse_query};
use crate::store::definitions::Kind;
use crate::store::mentions::{Mention, Passage};
use crate::value::{Type, Value};

/// The tables, views and subqueries that have been bound, and the stored text being bound.
#[derive(Default)]
pub struct Recorder {
    sources: Vec<BoundSource>,
    passage: Passage,
    /// Only a definition that is being examined needs this.
    reads: Option<Reads>,
    unknown_evaluator: Option<Mention>,
}

struct BoundSource {
    id: SourceId,
    name: String,
    columns: Vec<Arc<str>>,
}

impl BoundSource {
    fn has(&self, column: &str) -> bool {
        self.columns.iter().any(|known| known.eq_ignore_ascii_case(column))
    }
}

/// What comes of binding a stored definition.
pub struct Examined {
    /// If binding failed, this holds what was read before that.
    pub reads: Reads,
    pub outcome: Result<()>,
    /// The call at which binding stopped, if this connection has no such evaluator.
    pub unknown_evaluator: Option<Mention>,
}

/// Binds `definition` as any statement might use it, with no `$.` value set.
pub fn examine(task: &Task<'_>, definition: &StoredDefinition) -> Examined {
    task.without_context(|task| {
        let mut binder = Binder::for_definition(task);
        binder.recorder.reads = Some(Reads::default());
        let outcome = binder.stored(definition);
        let Binder { info, recorder, .. } = binder;
        let mut reads = recorder.reads.unwrap_or_default();
        reads.reads_other_state |= !info.needs.is_empty() || info.draws > 0;
        reads.is_volatile |= !info.context.is_empty() || info.reads_outside;
        Examined { reads, outcome, unknown_evaluator: recorder.unknown_evaluator }
    })
}

impl Binder<'_> {
    fn stored(&mut self, definition: &StoredDefinition) -> Result<()> {
        let (label, span) = (format!("{} {}", definition.kind, definition.name), Span::default());
        match &definition.content {
            Content::View(view) => self.view(view, span).map(drop),
            Content::Evaluator(evaluator) => {
                let parameters = evaluator.names.iter().map(|name| Name::new(name, span));
                let (parameters, text): (Vec<_>, _) = (parameters.collect(), &evaluator.body);
                self.inline(label, text, Scope::default(), span, |binder| {
                    binder.evaluator_body(&parameters, &parse_expression(text)?)
                })
            }
            Content::Query(text) => self.inline(label, text, Scope::default(), span, |binder| {
                binder.query(&parse_query(text)?).map(drop)
            }),
            Content::Formulas { alias, table, texts } => texts.iter().try_for_each(|text| {
                self.inline(label.clone(), text, Scope::default(), span, |binder| {
                    let bind = |binder: &mut Self| binder.row_value(&parse_expression(text)?);
                    binder.over_rows(&[(alias, table)], bind).map(drop)
                })
            }),
            Content::ForeignKeys | Content::Data => Ok(()),
        }
    }

    /// Binds the stored text of the definition `label`, unless a column that it named has gone.
    pub(super) fn passage<T>(
        &mut self,
        (label, text): (&str, &str),
        bind: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let outer = std::mem::replace(&mut self.recorder.passage, Passage::new(label, text));
        let bound = bind(self);
        let passage = std::mem::replace(&mut self.recorder.passage, outer);
        let (bound, kept) = (bound?, self.task.kept_mentions()?);
        let is_lost = |mention: &&Mention| {
            let sources = self.recorder.sources.iter();
            let mut named = sources.filter(|it| it.name.eq_ignore_ascii_case(&mention.source));
            named.clone().next().is_some() && !named.any(|source| source.has(&mention.name))
        };
        let mut columns = kept
            .iter()
            .filter(|mention| mention.passage == passage && mention.kind == Mention::COLUMN);
        match columns.find(is_lost) {
            None => Ok(bound),
            Some(Mention { source, name, .. }) => {
                let source =
                    if source.is_empty() { "a subquery".to_owned() } else { format!("`{source}`") };
                Err(error!(Name, "the column `{name}` of {source} has gone")
                    .with_hint(format!("bring it back, or define the {label} again")))
            }
        }
    }

    fn mention(&mut self, mention: impl FnOnce(Passage) -> Mention) {
        let Recorder { reads, passage, .. } = &mut self.recorder;
        if let Some(reads) = reads {
            reads.mentions.insert(mention(passage.clone()));
        }
    }

    /// Notes a source of rows. A subquery's `name` is empty.
    pub(super) fn note_source(&mut self, id: SourceId, name: &str, row: &NamedRow) {
        let columns = row.columns.iter().map(|column| Arc::clone(&column.name)).collect();
        self.recorder.sources.push(BoundSource { id, name: name.to_owned(), columns });
        self.mention(|passage| Mention::new(passage, Mention::TABLE, name));
    }

    pub(super) fn note_table(&mut self, id: SourceId, relation: &Arc<Relation>, row: &NamedRow) {
        self.note_source(id, &relation.table.name, row);
        self.recorder.reads.iter_mut().for_each(|reads| reads.tables.push(Arc::clone(relation)));
    }

    /// Notes that `name` has come to mean `term`, if that is a column of a source.
    pub(super) fn note_column(&mut self, name: &Name, term: &Term) {
        let (Term::Value(expr), Some(_)) = (term, &self.recorder.reads) else { return };
        let read = Cell::new(None);
        expr.any(&|part: &Expr| {
            read.set(if let Op::Column(source, _) = part.op { Some(source) } else { None });
            read.get().is_some()
        });
        let mut sources = self.recorder.sources.iter();
        let owner = sources.find(|source| Some(source.id) == read.get() && source.has(&name.text));
        if let Some(owner) = owner.map(|source| source.name.clone()) {
            self.mention(|passage| Mention::column(passage, &owner, &name.text));
        }
    }

    pub(super) fn note_evaluator(&mut self, name: &str) {
        self.mention(|passage| Mention::new(passage, Kind::Evaluator.name(), name));
    }

    /// Notes a call of the registered evaluator `name`, before its signature is chosen.
    pub(super) fn note_call(&mut self, name: &Name, terms: &[Term]) {
        if self.recorder.reads.is_none() {
            return;
        }
        self.note_evaluator(&name.text);
        let signatures = self.task.registry.find(&name.text);
        if signatures.is_empty() {
            let passage = self.recorder.passage.clone();
            self.recorder.unknown_evaluator =
                Some(Mention::new(passage, Kind::Evaluator.name(), &name.text));
        }
        let fitting = signatures.iter().filter(|evaluator| evaluator.accepts_count(terms.len()));
        fitting.for_each(|evaluator| self.note_signature(evaluator, terms));
    }

    fn note_signature(&mut self, evaluator: &Evaluator, terms: &[Term]) {
        if let Some((place, kind)) = evaluator.naming
            && let Some(Term::Value(Expr { op: Op::Constant(Value::Text(name)), .. })) =
                terms.get(place)
        {
            self.mention(|passage| Mention::new(passage, kind, name));
        }
        let mut given = evaluator.parameters.iter().zip(terms);
        if let Some(reads) = &mut self.recorder.reads {
            reads.combines_rows |= matches!(evaluator.role(), Role::Aggregate | Role::Window)
                || evaluator.name == "normalize";
            reads.is_volatile |= evaluator.reads_clock || !evaluator.is_built_in();
            reads.reads_other_state |= given
                .any(|(parameter, term)| parameter.ty == Type::Object && term.fits(Type::Object));
        }
    }
}
