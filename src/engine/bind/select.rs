//! One SELECT and its clauses.

use super::Binder;
use super::query::{Bound, Heading};
use super::scope::{NamedRow, Scope, Term};
use super::star::expand;
use crate::engine::ir::{Cluster, Expr, Op, OrderKey, Sample, Select, Subquery};
use crate::error::{Result, Span, error};
use crate::language::ast::{self, ExprKind, Literal, Name, ResultColumn};
use crate::value::Type;

impl Binder<'_> {
    /// Binds `select` with the clauses that follow it in `whole`.
    pub(super) fn select(
        &mut self,
        select: &ast::Select,
        whole: Option<&ast::Query>,
    ) -> Result<Bound> {
        self.scoped(Scope::for_select(select), |binder| binder.clauses(select, whole))
    }

    /// As [`Self::select`], within the scope that has been opened for it.
    pub(super) fn clauses(
        &mut self,
        select: &ast::Select,
        whole: Option<&ast::Query>,
    ) -> Result<Bound> {
        let from = self.joins(&select.from)?;
        self.name_the_row(select, whole)?;
        let earlier_draws = self.info.draws;
        let (outputs, headings) = self.result_columns(&select.columns)?;
        self.note_subject(select.span, &outputs, &headings);
        let mut bound = Select { distinct: select.distinct, outputs, from, ..Select::default() };
        bound.filter = self.filter(select.filter.as_ref(), "WHERE")?;
        for key in &select.group_by {
            let key = match position(key, &bound.outputs, &headings)? {
                Some(output) => output,
                None => self.term(key)?.into_key()?,
            };
            refuse_aggregates(&key, "GROUP BY")?;
            bound.group_by.push(key);
        }
        if select.groups_by_all {
            bound.group_by = implied_keys(&bound.outputs)?;
        }
        if let Some(cluster) = &select.cluster {
            let cluster = self.cluster(cluster)?;
            bound.group_by.push(cluster.position.clone());
            bound.cluster = Some(Box::new(cluster));
        }
        if let Some(having) = &select.having {
            bound.having = Some(self.typed(having, Type::Bool)?);
            if !bound.is_grouped() {
                return Err(
                    error!(Invalid, "HAVING needs GROUP BY or an aggregate").at(having.span)
                );
            }
        }
        bound.qualify = select.qualify.as_ref().map(|it| self.typed(it, Type::Bool)).transpose()?;
        if let Some(whole) = whole {
            self.order_by(&mut bound, &headings, &whole.order_by)?;
            self.limit_and_sample(&mut bound, whole)?;
        }
        draw_again_for_repeats(&mut bound, earlier_draws);
        if let Some(condition) = &bound.qualify
            && !bound.results().any(|expr| expr.any(&Expr::is_window))
        {
            let error = error!(Invalid, "QUALIFY needs a window").at(condition.span);
            return Err(error.with_hint("put the condition in WHERE or HAVING"));
        }
        Ok(Bound { query: bound.into(), headings })
    }

    /// `SELECT b FROM bones` calls the row `b`, if that can hardly be a misspelt column.
    fn name_the_row(&mut self, select: &ast::Select, whole: Option<&ast::Query>) -> Result<()> {
        let [ast::Join { source: ast::FromItem { alias: None, .. }, .. }] = &select.from[..] else {
            return Ok(());
        };
        let results = || {
            select.columns.iter().filter_map(|column| match column {
                ResultColumn::Expr { expr, .. } => Some(expr),
                _ => None,
            })
        };
        let is_qualifier = |name: &Name| {
            let order = whole.iter().flat_map(|whole| &whole.order_by).map(|key| &key.expr);
            let weight =
                whole.iter().flat_map(|whole| &whole.sample).flat_map(|sample| &sample.weight);
            let place = select.cluster.iter().map(|cluster| &cluster.position);
            let grouping = select.group_by.iter().chain(place).chain(&select.having);
            let grouping = grouping.chain(&select.qualify);
            let mut clauses =
                results().chain(&select.filter).chain(grouping).chain(order).chain(weight);
            clauses.any(|expr| qualifies(name, expr))
        };
        let Some(row) = self.scope().rows.first().cloned() else { return Ok(()) };
        // `z` is also short for a coordinate, but hardly in `SELECT z FROM zones`.
        let is_no_coordinate = |name: &Name| {
            let is_initial = row.name.get(..1).is_some_and(|initial| name.is(initial));
            row.find(&name.text).is_some_and(|column| column.hidden && column.name.len() == 1)
                && (is_qualifier(name) || is_initial && select.columns.len() == 1)
        };
        for expr in results() {
            if let ExprKind::Path(path) = &expr.kind
                && let [name] = &path[..]
                && (name.text.chars().count() == 1 || is_qualifier(name))
                && (is_no_coordinate(name) || self.find_name(path)?.is_none())
            {
                self.scope().rows.push(NamedRow {
                    name: name.text.clone(),
                    is_synonym: true,
                    ..row
                });
                break;
            }
        }
        Ok(())
    }

    pub(super) fn result_columns(
        &mut self,
        columns: &[ResultColumn],
    ) -> Result<(Vec<Expr>, Vec<Heading>)> {
        let mut results: Vec<(Expr, Heading)> = Vec::new();
        for column in columns {
            match column {
                ResultColumn::All { row, excluded, span } => {
                    results.extend(self.scope().star(row.as_ref(), excluded, *span)?);
                }
                ResultColumn::Expr { expr, alias } => {
                    let term = self.term(expr)?;
                    if let Some(alias) = alias {
                        self.scope().aliases.push((alias.text.clone(), term.clone()));
                    }
                    let name = alias.as_ref().map(|alias| alias.text.clone());
                    match term {
                        Term::Row(row, span) => {
                            results.extend(expand(&row, name.as_ref().unwrap_or(&row.name), span));
                        }
                        Term::Value(value) => {
                            let heading = Heading::of(
                                name.unwrap_or_else(|| self.heading(expr, &value)),
                                &value,
                            );
                            results.push((value, heading));
                        }
                    }
                }
            }
        }
        let (hidden, shown): (Vec<_>, Vec<_>) = results.into_iter().partition(|it| it.1.hidden);
        Ok(shown.into_iter().chain(hidden).unzip())
    }

    /// What a result without an alias is called: as its column was declared, or by its last key,
    /// or else by its text.
    fn heading(&self, expr: &ast::Expr, value: &Expr) -> String {
        let ExprKind::Path(path) = &expr.kind else { return self.written(expr.span).to_owned() };
        let last = &path[path.len() - 1];
        let rows = self.scopes.last().into_iter().flat_map(|scope| &scope.rows);
        let declared = rows.filter_map(|row| row.find(&last.text)).find(|one| one.expr == *value);
        declared.map_or(last.text.clone(), |column| column.name.to_string())
    }

    /// The text at `span` of the statement, view or evaluator that is being bound.
    pub(super) fn written(&self, span: Span) -> &str {
        span.of(self.texts.last().map_or(self.task.text, String::as_str))
    }

    pub(super) fn filter(&mut self, filter: Option<&ast::Expr>, clause: &str) -> Result<Vec<Expr>> {
        let Some(filter) = filter else { return Ok(Vec::new()) };
        let filter = self.typed(filter, Type::Bool)?;
        let is_own = |part: &Expr| part.is_window() || part.is_aggregate() && !self.is_outer(part);
        if filter.any(&is_own) {
            refuse_aggregates(&filter, clause)?;
        }
        Ok(filter.into_conditions())
    }

    pub(super) fn order_by(
        &mut self,
        select: &mut Select,
        headings: &[Heading],
        keys: &[ast::OrderKey],
    ) -> Result<()> {
        for key in keys {
            let alias = match &key.expr.kind {
                ExprKind::Path(path) if let [name] = &path[..] => self.scope().alias(name).cloned(),
                _ => None,
            };
            let expr = match (position(&key.expr, &select.outputs, headings)?, alias) {
                (Some(output), _) | (_, Some(Term::Value(output))) => {
                    self.reuse(&output, key.expr.span)?
                }
                _ => match self.sole_result(&key.expr, headings) {
                    Some(place) => self.reuse(&select.outputs[place], key.expr.span)?,
                    None => self.term(&key.expr)?.into_key()?,
                },
            };
            select.order.push(order_key(expr, key)?);
        }
        Ok(())
    }

    /// The place of the one result that `key` names, if that is no column's name or an ambiguous
    /// one, as `id` is in `SELECT a.id FROM a, b`.
    fn sole_result(&self, key: &ast::Expr, headings: &[Heading]) -> Option<usize> {
        let ExprKind::Path(path) = &key.kind else { return None };
        let ([name], Ok(None) | Err(_)) = (&path[..], self.find_name(path)) else { return None };
        let mut named = headings.iter().enumerate().filter(|(_, heading)| name.is(&heading.name));
        named.next().filter(|_| named.next().is_none()).map(|(place, _)| place)
    }

    pub(super) fn limit_and_sample(
        &mut self,
        select: &mut Select,
        clauses: &ast::Query,
    ) -> Result<()> {
        select.limit =
            clauses.limit.as_ref().map(|limit| self.setting(limit, Type::Integer)).transpose()?;
        select.offset = clauses
            .offset
            .as_ref()
            .map(|offset| self.setting(offset, Type::Integer))
            .transpose()?;
        if let Some(ast::Sample { count, weight, replacement, span }) = &clauses.sample {
            select.sample = Some(Sample {
                count: self.setting(count, Type::Integer)?,
                weight: weight
                    .as_ref()
                    .map(|weight| self.typed(weight, Type::Number))
                    .transpose()?,
                replacement: *replacement,
                key: self.scoped(Scope::default(), |binder| Ok(binder.draw(*span)))?,
                repeats: self.info.new_source(),
                span: *span,
            });
        }
        Ok(())
    }

    /// A value that holds for the whole query, and so cannot read its rows.
    fn setting(&mut self, expr: &ast::Expr, ty: Type) -> Result<Expr> {
        let own = std::mem::take(self.scope());
        let bound = self.typed(expr, ty);
        *self.scope() = own;
        bound.and_then(|bound| refuse_aggregates(&bound, "this clause").map(|()| bound))
    }

    fn cluster(&mut self, cluster: &ast::Cluster) -> Result<Cluster> {
        let mut setting = |expr: &Option<ast::Expr>| {
            expr.as_ref().map(|expr| self.setting(expr, Type::Number)).transpose()
        };
        let (up_to, margin) = (setting(&cluster.up_to)?, setting(&cluster.margin)?);
        let ends = [0, 1].map(|end| {
            Term::Value(Expr::new(Op::Input(end), Vec::new(), Type::Point, cluster.position.span))
        });
        let using = cluster.using.as_ref().map(|name| {
            self.scoped(Scope::default(), |binder| binder.apply(name, ends.to_vec()))?
                .into_value(Type::Number)
        });
        let bound = Cluster {
            using: using.transpose()?,
            position: self.typed(&cluster.position, Type::Point)?,
            identity: self.row_identity(),
            within: self.setting(&cluster.within, Type::Number)?,
            score: cluster
                .score
                .as_ref()
                .map(|score| self.typed(score, Type::Number))
                .transpose()?,
            keeping: cluster.keeping.as_ref().map(|keeping| self.value(keeping)).transpose()?,
            up_to,
            margin,
            span: cluster.span,
        };
        [&bound.position]
            .into_iter()
            .chain(&bound.keeping)
            .try_for_each(|expr| refuse_aggregates(expr, "CLUSTER BY"))?;
        Ok(bound)
    }
}

/// A row that is drawn twice should mutate in two ways, so the draws that the select list makes for
/// a row are also keyed by how often it has come before. Those up to `earlier` are not its own.
fn draw_again_for_repeats(select: &mut Select, earlier: u64) {
    let sample = select.sample.as_ref().filter(|sample| sample.replacement && !select.distinct);
    let Some(repeats) = sample.map(|sample| Expr::column(sample.repeats, 0, Type::Integer)) else {
        return;
    };
    let sources: Vec<_> = select.sources().iter().map(|source| source.id).collect();
    let mut key_by_repeats = |part: &mut Expr| {
        let is_own_draw = matches!(part.op, Op::Draw(site) if site > earlier)
            && (sources.is_empty() || sources.iter().any(|own| part.reads(*own)));
        part.args.extend(is_own_draw.then(|| repeats.clone()));
        true
    };
    let mut parts: Vec<&mut Expr> = select.outputs.iter_mut().collect();
    while let Some(part) = parts.pop() {
        match part.op {
            // These are settled before the sample is drawn.
            Op::Aggregate(_) | Op::Subquery(Subquery::In { .. }, _) => {}
            Op::Draw(_) | Op::Subquery(..) => part.rewrite(&mut key_by_repeats),
            _ => parts.extend(&mut part.args),
        }
    }
}

fn qualifies(name: &Name, expr: &ast::Expr) -> bool {
    let mut found = false;
    expr.walk(&mut |part| {
        found |=
            matches!(&part.kind, ExprKind::Path(path) if path.len() > 1 && name.is(&path[0].text));
    });
    found
}

/// What GROUP BY ALL groups by: the results that hold no aggregate, and are not constant.
fn implied_keys(outputs: &[Expr]) -> Result<Vec<Expr>> {
    fn ungrouped<'e>(expr: &'e Expr, keys: &[Expr]) -> Option<&'e Expr> {
        match expr.op {
            _ if expr.is_aggregate() || keys.contains(expr) => None,
            Op::Column(..) => Some(expr),
            _ => expr.args.iter().find_map(|arg| ungrouped(arg, keys)),
        }
    }
    let is_key = |output: &&Expr| {
        !output.any(&|part| matches!(part.op, Op::Aggregate(_)))
            && output.any_deep(&|part| matches!(part.op, Op::Column(..) | Op::Draw(_)))
    };
    let keys: Vec<Expr> = outputs.iter().filter(is_key).cloned().collect();
    match outputs.iter().find_map(|output| ungrouped(output, &keys)) {
        None => Ok(keys),
        Some(column) => Err(error!(Invalid, "GROUP BY ALL cannot tell whether to group by this")
            .with_hint("select it by itself too, or name the keys")
            .at(column.span)),
    }
}

/// The result column that a whole number stands for in ORDER BY or GROUP BY.
fn position(key: &ast::Expr, outputs: &[Expr], headings: &[Heading]) -> Result<Option<Expr>> {
    let ExprKind::Literal(Literal::Integer(number)) = key.kind else { return Ok(None) };
    let width = headings.iter().filter(|heading| !heading.hidden).count();
    match usize::try_from(number) {
        Ok(number) if (1..=width).contains(&number) => Ok(Some(outputs[number - 1].clone())),
        _ => {
            Err(error!(Invalid, "there is no column {number}: the query gives {width}")
                .at(key.span))
        }
    }
}

pub fn order_key(expr: Expr, written: &ast::OrderKey) -> Result<OrderKey> {
    if !expr.ty.is_scalar() && expr.ty != Type::Any {
        let error = error!(Type, "cannot order by {}", expr.ty.described()).at(expr.span);
        return Err(error.with_hint("order by a number that it gives, such as a distance or `.x`"));
    }
    Ok(OrderKey::new(expr, written.descending, written.nulls_first))
}

pub fn refuse_aggregates(expr: &Expr, clause: &str) -> Result<()> {
    if let Op::Aggregate(call) = &expr.op {
        let error =
            error!(Invalid, "an aggregate or a window cannot stand in {clause}").at(expr.span);
        return Err(match (clause, call.windowed) {
            ("WHERE", false) => error.with_hint("put the condition in HAVING"),
            _ => error.with_hint("compute it in a subquery"),
        });
    }
    expr.args.iter().try_for_each(|arg| refuse_aggregates(arg, clause))
}
