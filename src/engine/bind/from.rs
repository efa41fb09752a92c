//! FROM: sources, and how they join.

use std::sync::Arc;

use super::Binder;
use super::comparison::compare;
use super::expression::common_type;
use super::query::{Bound, Heading, derived_rows, rename};
use super::scope::{NamedColumn, NamedRow, Scope};
use crate::engine::extension::Relation;
use crate::engine::ir::{
    Comparison, Expr, Join, JoinKind, Op, Query, Source, SourceId, SourceKind,
};
use crate::error::{Result, Span, error};
use crate::language::ast::{self, ExprKind, JoinConstraint, Name};
use crate::language::parse_query;
use crate::store::definitions::{Definition, Kind};
use crate::value::Type;

impl Binder<'_> {
    /// Binds sources, and adds their rows to the current scope.
    pub(super) fn joins(&mut self, joins: &[ast::Join]) -> Result<Vec<Join>> {
        let first = self.scope().rows.len();
        let mut bound = Vec::new();
        for join in joins {
            let split = self.scope().rows.len();
            let source = self.source(&join.source)?;
            let shared = match &join.constraint {
                JoinConstraint::Using(names) => names.clone(),
                JoinConstraint::Natural => self.common_columns(first, split, join.source.span),
                _ => Vec::new(),
            };
            let merged = shared.iter().map(|name| self.merge_column(name, first, split, join.kind));
            let mut on: Vec<Expr> = merged.collect::<Result<_>>()?;
            if let JoinConstraint::On(condition) = &join.constraint {
                on = self.filter(Some(condition), "ON")?;
            }
            bound.push(Join { kind: join.kind, source, on });
        }
        Ok(bound)
    }

    fn common_columns(&mut self, first: usize, split: usize, span: Span) -> Vec<Name> {
        let (left, right) = self.scope().rows[first..].split_at(split - first);
        let names = |rows: &[NamedRow]| -> Vec<Name> {
            let columns = rows.iter().filter(|row| !row.is_synonym).flat_map(NamedRow::visible);
            columns
                .filter(|column| !column.merged)
                .map(|column| Name::new(&*column.name, span))
                .collect()
        };
        let left = names(left);
        names(right)
            .into_iter()
            .filter(|name| left.iter().any(|other| name.is(&other.text)))
            .collect()
    }

    /// Makes one column of the two that USING names, and gives the condition that they are equal.
    fn merge_column(
        &mut self,
        name: &Name,
        first: usize,
        split: usize,
        kind: JoinKind,
    ) -> Result<Expr> {
        let Scope { rows, either_side, .. } = self.scope();
        let (left, right) = rows[first..].split_at_mut(split - first);
        let is_it = |column: &&mut NamedColumn| !column.merged && name.is(&column.name);
        let [left, right] = [left, right].map(|rows| {
            rows.iter_mut()
                .filter(|row| !row.is_synonym)
                .flat_map(|row| &mut row.columns)
                .find(is_it)
        });
        let left = left.or_else(|| either_side.iter_mut().find(is_it));
        let (Some(left), Some(right)) = (left, right) else {
            return Err(error!(Name, "`{name}` is not a column of both sides").at(name.span));
        };
        let sides = vec![left.expr.clone().at(name.span), right.expr.clone().at(name.span)];
        let equal = compare(Comparison::Equal, sides[0].clone(), sides[1].clone())
            .map_err(|cause| cause.at(name.span))?;
        right.merged = true;
        if matches!(kind, JoinKind::Right | JoinKind::Full) {
            // The left side may be missing, so the bare name means whichever is there.
            let ty = common_type(&sides);
            let either =
                NamedColumn { expr: Expr::new(Op::Coalesce, sides, ty, name.span), ..left.clone() };
            left.merged = true;
            self.scope().either_side.push(either);
        }
        Ok(equal)
    }

    fn source(&mut self, source: &ast::FromItem) -> Result<Source> {
        let id = self.info.new_source();
        if let Some((relation, name)) = self.outside(source)? {
            let name = source.alias.as_ref().unwrap_or(&name);
            return self.table(id, Arc::new(relation), name, &source.columns);
        }
        let (label, kind, mut headings) = match &source.kind {
            ast::FromItemKind::Attached(..) | ast::FromItemKind::File(_) => {
                unreachable!("these lie outside")
            }
            ast::FromItemKind::Group(joins) => {
                let kind = SourceKind::Group(self.group(joins, source.alias.as_ref())?);
                return Ok(Source { id, label: "a join".to_owned(), kind });
            }
            ast::FromItemKind::Table(name) => match self.named_query(name)? {
                Some((kind, headings)) => (name.text.as_str(), kind, headings),
                None => {
                    let is_schema = name.is("sqlite_master") || name.is("sqlite_schema");
                    let relation = self.task.relation(name).map_err(|cause| match is_schema {
                        true => cause.with_hint("the table `tables` lists tables and views"),
                        false => cause,
                    })?;
                    return self.table(
                        id,
                        relation,
                        source.alias.as_ref().unwrap_or(name),
                        &source.columns,
                    );
                }
            },
            ast::FromItemKind::Query(query) => {
                // Unless it is lateral, it cannot see the sources before it.
                let own = std::mem::take(self.scope());
                let bound = self.query(query);
                *self.scope() = own;
                let bound = bound?;
                ("", SourceKind::Query(bound.query), bound.headings)
            }
            ast::FromItemKind::Lateral(query) => {
                let bound = self.subquery(query)?;
                ("", SourceKind::Query(bound.query), bound.headings)
            }
            ast::FromItemKind::Function(name, args) => {
                let (kind, headings) = self.generator(name, args, source.span)?;
                (name.text.as_str(), kind, headings)
            }
        };
        rename_source(&mut headings, &source.columns, &kind)?;
        let name = source.alias.as_ref().map_or(label, |alias| &alias.text);
        let mut rows = derived_rows(name, &headings, id);
        self.note_source(id, label, &rows[0]);
        match kind {
            SourceKind::Generator(..) | SourceKind::Query(Query::Pairs(_)) => {
                rows[0].identity = vec![Expr::column(id, 0, Type::Integer)];
            }
            SourceKind::Recursion(_) => {
                let descent = rows[0].columns.iter().filter(|column| column.name.is_empty());
                let identity =
                    descent.map(|column| column.expr.clone()).next().map(|key| vec![key]);
                rows[0].identity = identity.unwrap_or_else(|| {
                    rows[0].visible().map(|column| column.expr.clone()).collect()
                });
            }
            _ => {}
        }
        self.add_rows(rows, source.alias.as_ref())?;
        Ok(Source {
            id,
            label: if label.is_empty() { "a subquery" } else { label }.to_owned(),
            kind,
        })
    }

    /// Sources in brackets. An alias is one more name for all of their columns.
    fn group(&mut self, joins: &[ast::Join], alias: Option<&Name>) -> Result<Vec<Join>> {
        let first = self.scope().rows.len();
        let joins = self.joins(joins)?;
        if let Some(alias) = alias {
            let rows = self.scope().rows[first..].iter().filter(|row| !row.is_synonym);
            let columns = rows.flat_map(NamedRow::visible).filter(|column| !column.merged);
            let whole = NamedRow::new(&alias.text, columns.cloned().collect(), Vec::new());
            self.add_rows(vec![NamedRow { is_synonym: true, ..whole }], Some(alias))?;
        }
        Ok(joins)
    }

    pub(super) fn table(
        &mut self,
        id: SourceId,
        relation: Arc<Relation>,
        name: &Name,
        columns: &[Name],
    ) -> Result<Source> {
        let mut row = NamedRow::of_table(&name.text, &relation.table, id);
        self.note_table(id, &relation, &row);
        for (column, name) in row.columns.iter_mut().filter(|column| !column.hidden).zip(columns) {
            column.name = name.text.as_str().into();
        }
        self.add_rows(vec![row], Some(name))?;
        Ok(Source { id, label: relation.table.name.clone(), kind: SourceKind::Table(relation) })
    }

    fn add_rows(&mut self, rows: Vec<NamedRow>, name: Option<&Name>) -> Result<()> {
        if let Some(name) = name.filter(|name| self.scope().sources().any(|row| name.is(&row.name)))
        {
            return Err(error!(Name, "two sources are called `{name}`")
                .with_hint("give one an alias")
                .at(name.span));
        }
        self.scope().rows.extend(rows);
        Ok(())
    }

    /// Whether there is a table, a view or a common table called `name`.
    pub(super) fn is_source(&self, name: &Name) -> Result<bool> {
        Ok(self.common_tables.iter().any(|table| name.is(&table.name))
            || self.task.find_relation(&name.text)?.is_some()
            || self.task.unreserved_table(name).is_some()
            || self.task.store.definition(Kind::View, &name.text)?.is_some())
    }

    /// The common table or the view called `name`.
    fn named_query(&mut self, name: &Name) -> Result<Option<(SourceKind, Vec<Heading>)>> {
        if let Some(table) = self.common_tables.iter_mut().rev().find(|table| name.is(&table.name))
        {
            let was_read = std::mem::replace(&mut table.is_read, true);
            let (kind, headings) = (table.kind.clone(), table.headings.clone());
            match &kind {
                SourceKind::Query(query) if was_read => self.expand(query.size(), name.span)?,
                SourceKind::Recursive(table) if was_read => {
                    self.expand(table.query.size(), name.span)?
                }
                _ => {}
            }
            return Ok(Some((kind, headings)));
        }
        if self.task.find_relation(&name.text)?.is_some() {
            return Ok(None);
        }
        let Some(view) = self.task.store.definition(Kind::View, &name.text)? else {
            return Ok(None);
        };
        let bound = self.view(&view, name.span)?;
        Ok(Some((SourceKind::Query(bound.query), bound.headings)))
    }

    pub fn view(&mut self, view: &Definition, span: Span) -> Result<Bound> {
        let label = format!("view {}", view.name);
        let mut bound = self.inline(label, &view.body, Scope::default(), span, |binder| {
            binder.query(&parse_query(&view.body)?)
        })?;
        bound.query.rewrite(&mut |part| {
            part.span = span;
            true
        });
        let names: Vec<Name> = view.names.iter().map(|name| Name::new(name, span)).collect();
        rename(&mut bound.headings, &names)?;
        Ok(bound)
    }

    /// Checks the query of a view that is being defined.
    pub fn view_body(&mut self, query: &ast::Query, names: &[Name]) -> Result<()> {
        rename(&mut self.query(query)?.headings, names)
    }

    fn generator(
        &mut self,
        name: &Name,
        args: &[ast::Expr],
        span: Span,
    ) -> Result<(SourceKind, Vec<Heading>)> {
        let id = Heading::new("id", Type::Integer);
        if name.is("pairs") {
            let [ast::Expr { kind: ExprKind::Subquery(query), .. }] = args else {
                return Err(error!(Type, "pairs takes one query")
                    .with_hint("write `pairs(SELECT …)`")
                    .at(span));
            };
            let bound = self.subquery(query)?;
            return Ok(self.pairs(bound));
        }
        let terms = self.terms(args)?;
        let (evaluator, args) = self.signature(name, terms, true, span)?;
        args.iter().try_for_each(|arg| super::select::refuse_aggregates(arg, "FROM"))?;
        let columns = evaluator.generated_columns();
        let headings = [id]
            .into_iter()
            .chain(columns.iter().map(|(name, ty)| Heading::new(*name, *ty)))
            .collect();
        Ok((SourceKind::Generator(evaluator, args, span), headings))
    }

    /// Each of a pair is the query's one column, its object, or a record of its columns.
    fn pairs(&mut self, bound: Bound) -> (SourceKind, Vec<Heading>) {
        let (bound, single) = match bound.sole_object().or((bound.headings.len() == 1).then_some(0))
        {
            Some(place) => {
                let single = Heading::new("", bound.headings[place].ty);
                (self.keep_columns(bound, &[place]), single)
            }
            None => {
                let bound = self.without_hidden(bound);
                let parts = bound.headings.clone();
                (bound, Heading { parts, ..Heading::new("", Type::Record) })
            }
        };
        let [a, b] = ["a", "b"].map(|name| Heading { name: name.to_owned(), ..single.clone() });
        let pairs = Query::Pairs(Box::new(bound.query));
        (SourceKind::Query(pairs), vec![Heading::new("id", Type::Integer), a, b])
    }
}

/// A generator's `id` need not be given a new name: `series(1, 9) AS s(n)` names its `value`.
fn rename_source(headings: &mut [Heading], names: &[Name], kind: &SourceKind) -> Result<()> {
    let is_numbered =
        matches!(kind, SourceKind::Generator(..) | SourceKind::Query(Query::Pairs(_)));
    let skipped = usize::from(is_numbered && names.len() < headings.len());
    rename(&mut headings[skipped..], names)
}
