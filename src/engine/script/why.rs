//! EXPLAIN WHY: following one row through a query.
//!
//! Each question is a variant of the query itself, run as any other is, so the answer is about what
//! the query does and not about a second reading of it.

use crate::engine::bind::{Binder, Bound, StatementInfo, compare};
use crate::engine::compiled::Compiled;
use crate::engine::ir::{Comparison, Expr, JoinKind, Op, OrderKey, Query, Select, SourceKind};
use crate::engine::plan::one_line;
use crate::engine::run::Run;
use crate::engine::session::Task;
use crate::error::{Error, Result, Span, error};
use crate::language::ast::{self, Statement, StatementKind};
use crate::value::{Literal, Row, Rows, Type, Value};

const COLUMNS: [(&str, Type); 4] = [
    ("step", Type::Text),
    ("expression", Type::Text),
    ("value", Type::Any),
    ("verdict", Type::Text),
];

pub fn explain(task: &Task<'_>, asked: &ast::Expr, statement: &Statement) -> Result<Rows> {
    let mut binder = Binder::new(task);
    let (query, mut bound, claim) = match &statement.kind {
        StatementKind::Query(query) => (query, binder.query(query)?, None),
        StatementKind::Claim { field, claimant, query } => {
            let chosen = binder.claim(field, claimant, query)?.chosen;
            (query, chosen.expect("a CLAIM has a query"), Some(field[0].span.to(claimant.span)))
        }
        _ => {
            return Err(error!(Invalid, "EXPLAIN WHY takes a SELECT or a CLAIM").at(statement.span));
        }
    };
    let (column, id) =
        question(task.value(asked)?, &bound).map_err(|cause| cause.at(asked.span))?;
    let id = Expr::constant(id, asked.span);
    let branches = binder.branches(query, &mut bound.query)?;
    let mut inquiry = Inquiry { task, info: binder.info, claim, findings: Vec::new() };
    let count = branches.len();
    for (number, (select, subject)) in (1..).zip(branches) {
        let own_id = || subject.find("id").or(subject.find("rowid")).map(|key| &key.expr);
        let Some(key) = column.map(|place| &select.outputs[place]).or_else(own_id) else {
            return Err(error!(Name, "the rows of this query have no `id` to ask about")
                .with_hint("name a column of the result, as in EXPLAIN WHY {name: 'Rex'}")
                .at(query.span));
        };
        if is_of_many_rows(key) {
            return Err(error!(Invalid, "this column is worked out from many rows").at(asked.span));
        }
        let branch = if count > 1 { format!("branch {number}") } else { String::new() };
        let (rank, verdict) = inquiry.follow(select, key, &id)?;
        inquiry.note("result", branch, rank.into(), verdict);
        if number < count && !inquiry.ask(select.clone())?.is_empty() {
            inquiry.note(
                "OTHERWISE",
                "",
                Value::Null,
                "this branch has rows, so the later ones do not run",
            );
            break;
        }
    }
    Ok(Rows::new(&COLUMNS, inquiry.findings))
}

/// The place of the result's column that tells the row, unless its id does, and the value sought.
fn question(asked: Value, bound: &Bound) -> Result<(Option<usize>, Value)> {
    let Value::Record(record) = &asked else { return Ok((None, asked)) };
    let [(name, value)] = record.iter().collect::<Vec<_>>()[..] else {
        return Err(error!(Invalid, "this takes one column and its value, as in {{name: 'Rex'}}"));
    };
    let names = || bound.visible().map(|heading| &heading.name);
    match names().position(|known| known.eq_ignore_ascii_case(name)) {
        None => Err(Error::unknown("result column", name, names())),
        place => Ok((place, value.clone())),
    }
}

fn is_of_many_rows(key: &Expr) -> bool {
    key.any(&|part| part.is_aggregate() || part.is_window())
}

/// The common table or subquery of which `key` is a column, if that can run alone: its label, its
/// SELECT, and what `key` is in there.
fn origin<'q>(select: &'q Select, key: &Expr) -> Option<(&'q str, &'q Select, &'q Expr)> {
    let Op::Column(id, place) = key.op else { return None };
    let sources = select.sources();
    let source = *sources.iter().find(|source| source.id == id)?;
    let SourceKind::Query(query @ Query::Select(inner)) = &source.kind else { return None };
    let is_lateral = query.any_deep(
        &|part| matches!(part.op, Op::Column(id, _) if sources.iter().any(|it| it.id == id)),
    );
    let key = inner.outputs.get(place).filter(|key| !is_lateral && !is_of_many_rows(key))?;
    Some((&source.label, inner, key))
}

struct Inquiry<'a> {
    task: &'a Task<'a>,
    info: StatementInfo,
    /// The words of a CLAIM, to which the condition that it adds is put down.
    claim: Option<Span>,
    findings: Vec<Row>,
}

impl Inquiry<'_> {
    fn ask(&self, select: Select) -> Result<Vec<Row>> {
        let compiled =
            Compiled::new(self.task, self.info.clone(), |planner| planner.query(select.into()))?;
        Run::start(self.task, &compiled.program)?.rows(&compiled.plan)
    }

    fn note(
        &mut self,
        step: &str,
        expression: impl Into<Value>,
        value: Value,
        verdict: impl Into<Value>,
    ) {
        self.findings.push(vec![step.into(), expression.into(), value, verdict.into()]);
    }

    fn words(&self, span: Span) -> String {
        one_line(span.of(self.task.text))
    }

    fn is_claim(&self, condition: &Expr) -> bool {
        self.claim == Some(condition.span)
    }

    /// The row's rank if it has one, and what became of it.
    fn follow(
        &mut self,
        select: &Select,
        key: &Expr,
        id: &Expr,
    ) -> Result<(Option<usize>, String)> {
        let origin = origin(select, key);
        if let Some((label, inner, key)) = origin {
            let (rank, verdict) = self.follow(inner, key, id)?;
            self.note("FROM", label, rank.into(), verdict);
        }
        let mut own = Select {
            from: select.from.clone(),
            limit: Some(Expr::constant(1, Span::default())),
            ..Select::default()
        };
        let mut conditions = Vec::new();
        if own.from.iter().all(|join| matches!(join.kind, JoinKind::Inner | JoinKind::Cross)) {
            conditions.extend(
                own.from
                    .iter_mut()
                    .flat_map(|join| std::mem::take(&mut join.on))
                    .map(|condition| ("ON", condition)),
            );
        }
        conditions.extend(select.filter.iter().map(|condition| {
            (if self.is_claim(condition) { "CLAIM" } else { "WHERE" }, condition.clone())
        }));
        let is_sought = compare(Comparison::Equal, key.clone(), id.clone());
        own.filter.push(is_sought.map_err(|cause| cause.at(id.span))?);
        let Some(found) = self.ask(Select { outputs: vec![key.clone()], ..own.clone() })?.pop()
        else {
            let verdict = match origin {
                Some((label, ..)) => format!("does not come out of {label}"),
                None => "there is no such row among the candidates".to_owned(),
            };
            return Ok((None, verdict));
        };
        let mut dropped_by = Vec::new();
        for (clause, condition) in conditions {
            match self.test(&own, clause, &condition) {
                Ok(true) => own.filter.push(condition),
                Ok(false) => dropped_by.push(self.words(condition.span)),
                // A condition may make no sense for a row that an earlier one was there to drop.
                Err(_) if !dropped_by.is_empty() => {}
                Err(cause) => return Err(cause),
            }
        }
        match dropped_by.is_empty() {
            true => self.rank(select, key, &found[0]),
            false => Ok((None, format!("dropped by {}", dropped_by.join(", and by ")))),
        }
    }

    /// Whether any of the rows of `own` passes. The value noted is that of what is compared.
    fn test(&mut self, own: &Select, clause: &str, condition: &Expr) -> Result<bool> {
        // A claim's condition compares the row's holder with NULL, and then with the claimant.
        let compared = if self.is_claim(condition) { &condition.args[0] } else { condition };
        let sides = compared.args.iter().filter(|_| matches!(compared.op, Op::Compare(_) | Op::In));
        let measured = sides
            .filter(|side| side.op != Op::RowValue)
            .find(|side| side.any_deep(&|part| matches!(part.op, Op::Column(..))));
        let order = vec![OrderKey::new(condition.clone(), true, false)];
        let outputs = vec![condition.clone(), measured.unwrap_or(condition).clone()];
        let row = self
            .ask(Select { outputs, order, ..own.clone() })?
            .pop()
            .unwrap_or(vec![Value::Null; 2]);
        let passes = row[0].truth() == Some(true);
        self.note(
            clause,
            self.words(condition.span),
            row[1].clone(),
            if passes { "passes" } else { "fails" },
        );
        Ok(passes)
    }

    fn rank(&mut self, select: &Select, key: &Expr, id: &Value) -> Result<(Option<usize>, String)> {
        if select.distinct || select.is_grouped() && !select.group_by.contains(key) {
            return Ok((
                None,
                "passes every condition, and is then merged with other rows".to_owned(),
            ));
        }
        let outputs =
            [key].into_iter().chain(select.order.iter().map(|key| &key.expr)).cloned().collect();
        let ranked = self.ask(Select {
            outputs,
            limit: None,
            offset: None,
            sample: None,
            ..select.clone()
        })?;
        let Some(place) = ranked.iter().position(|row| row[0] == *id) else {
            let late = select.having.iter().chain(&select.qualify);
            let late: Vec<_> = late.map(|condition| self.words(condition.span)).collect();
            let cause = if late.is_empty() { "chance".to_owned() } else { late.join(", or by ") };
            return Ok((None, format!("dropped by {cause}")));
        };
        for (column, key) in (1..).zip(&select.order) {
            let verdict = format!(
                "row {}, which is first, has {}",
                ranked[0][0],
                Literal(&ranked[0][column])
            );
            self.note(
                "ORDER BY",
                self.words(key.expr.span),
                ranked[place][column].clone(),
                (place > 0).then_some(verdict),
            );
        }
        let counts = [(&select.offset, 0), (&select.limit, i64::MAX)];
        let outputs = counts
            .map(|(count, usual)| count.clone().unwrap_or(Expr::constant(usual, Span::default())))
            .into();
        let counts = self.ask(Select { outputs, ..Select::default() })?.remove(0);
        let (offset, limit): (usize, usize) = (counts[0].get()?, counts[1].get()?);
        let fate = match place.checked_sub(offset) {
            None => format!("is skipped by OFFSET {offset}"),
            Some(place) if place >= limit => format!("is cut by LIMIT {limit}"),
            Some(_) if select.sample.is_some() => "may be drawn by SAMPLE".to_owned(),
            Some(_) => "is in the result".to_owned(),
        };
        Ok((Some(place + 1), format!("ranks {} of {}, and {fate}", place + 1, ranked.len())))
    }
}
