//! A plan in the user's own words, for EXPLAIN.

use super::origins::{Access, ends_in_lookup};
use super::probe::Probe;
use super::{Planner, Top};
use crate::engine::ir::{Expr, Select, Source, SourceKind};
use crate::error::Span;
use crate::store::table::Table;

/// A step's place in its program; none if the plan is not being explained, or has nothing to say.
pub type StepId = Option<usize>;

pub struct Step {
    /// The step that this one feeds or serves.
    pub parent: StepId,
    pub name: &'static str,
    pub detail: String,
}

impl Planner<'_> {
    pub fn step(&mut self, name: &'static str, detail: impl FnOnce(&Self) -> String) -> StepId {
        self.explained?;
        self.program.steps.push(Step { parent: self.parent, name, detail: detail(self) });
        Some(self.program.steps.len() - 1)
    }

    /// Gives a step another name, and more to say.
    pub(super) fn restate(&mut self, step: StepId, name: &'static str, more: &str) {
        if let Some(step) = step.map(|step| &mut self.program.steps[step]) {
            step.name = name;
            step.detail += more;
        }
    }

    /// Plans something whose steps are shown under `step`.
    pub fn beneath<T>(&mut self, step: StepId, plan: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.parent, step);
        let planned = plan(self);
        self.parent = outer;
        planned
    }

    /// Plans something whose steps are not shown.
    pub(super) fn unexplained<T>(&mut self, plan: impl FnOnce(&mut Self) -> T) -> T {
        let text = self.explained.take();
        let planned = self.beneath(None, plan);
        self.explained = text;
        planned
    }

    /// The user's own words for these spans, each once.
    pub(super) fn quoted(&self, spans: impl IntoIterator<Item = Span>, separator: &str) -> String {
        let mut spans: Vec<Span> = spans.into_iter().filter(|span| span.start < span.end).collect();
        spans.dedup();
        let words = spans.iter().map(|span| one_line(span.of(self.explained.unwrap_or_default())));
        words.collect::<Vec<_>>().join(separator)
    }

    /// `words` and then the expressions, or nothing if there are none.
    fn clause<'e>(
        &self,
        words: &str,
        exprs: impl IntoIterator<Item = &'e Expr>,
        separator: &str,
    ) -> String {
        let quoted = self.quoted(exprs.into_iter().map(|expr| expr.span), separator);
        if quoted.is_empty() { quoted } else { format!("{words}{quoted}") }
    }

    pub(super) fn describe_origin(
        &mut self,
        select: &Select,
        access: &Access,
        by_bound: bool,
    ) -> StepId {
        let name = match (access, select.from.first().map(|join| &join.source.kind)) {
            (Access::Index(index), _) if index.target.is_some() => "Nearest",
            (Access::Index(_), _) => "Index",
            (Access::Sql, _) => "Sql",
            _ if ends_in_lookup(select) => "Join",
            (_, Some(SourceKind::Generator(..))) => "Generate",
            _ => "Rows",
        };
        self.step(name, |planner| {
            let sources: Vec<&str> =
                select.sources().iter().map(|source| source.label.as_str()).collect();
            let mut detail =
                if sources.is_empty() { "one row".to_owned() } else { sources.join(", ") };
            let conditions = select.from.iter().flat_map(|join| &join.on).chain(&select.filter);
            if let (Access::Index(index), Some(relation)) =
                (access, select.from.first().and_then(|it| it.source.relation()))
            {
                detail += " through the rstar index";
                detail += if index.region.is_bounded() { ", in a box" } else { "" };
                detail += &planner.clause(", nearest first to ", &index.target, "");
                detail += planner.if_unbuilt(&relation.table);
            } else if conditions.clone().any(Expr::is_index_probe) {
                detail += ", probing the index";
            }
            detail += &planner.clause(", where ", conditions, " AND ");
            detail += &planner.clause(", grouped by ", &select.group_by, ", ");
            if matches!(access, Access::Sql) {
                let order = if by_bound { ", sorted by a cheap bound on " } else { ", sorted by " };
                detail += &planner.clause(order, select.order.iter().map(|key| &key.expr), ", ");
                detail += &planner.clause(", first ", &select.limit, "");
            }
            detail
        })
    }

    pub(super) fn describe_lookup(
        &mut self,
        source: &Source,
        ways: &[Probe<'_>],
        stored: Option<&Table>,
        conditions: &[Expr],
        limit: Option<&Expr>,
    ) -> StepId {
        self.step("Lookup", |planner| {
            let way = |probe: &Probe<'_>| {
                let index = match (stored, &probe.locus, probe.equalities.is_empty()) {
                    (Some(_), ..) => "the index",
                    (None, None, true) => "a list",
                    (None, None, false) => "a hash table",
                    (None, Some(_), true) => "a temporary rstar index",
                    (None, Some(_), false) => "a hash table of temporary rstar indexes",
                };
                let confined = if probe.region.is_bounded() { ", in a box" } else { "" };
                format!("{index}{confined}")
                    + &planner.clause(", nearest first to ", &probe.target, "")
            };
            let ways: Vec<String> = ways.iter().map(way).collect();
            let mut detail = format!("{}, probing {}", source.label, ways.join(", and "));
            detail += stored.map_or("", |table| planner.if_unbuilt(table));
            detail += &planner.clause(", where ", conditions, " AND ");
            detail + &limit.map_or(String::new(), |limit| format!(", {}", planner.first(limit)))
        })
    }

    fn if_unbuilt(&self, table: &Table) -> &'static str {
        match self.store.has_index(table) {
            Ok(false) => " (the R*Tree or the table stands in until the index is worth building)",
            _ => "",
        }
    }

    /// A limit that the planner has added is always 1.
    fn first(&self, limit: &Expr) -> String {
        Some(self.clause("first ", [limit], ""))
            .filter(|it| !it.is_empty())
            .unwrap_or("first 1".into())
    }

    pub(super) fn describe_top(&self, top: &Top) -> String {
        let count = top.limit.as_ref().map_or("all".to_owned(), |limit| self.first(limit));
        let ending = match (&top.limit, &top.bound, top.keys.is_empty()) {
            (Some(_), _, true) => ", stopping when they are found",
            (Some(_), Some(_), _) => ", stopping when no later row can do better",
            _ => "",
        };
        count + &self.clause(" by ", top.keys.iter().map(|key| &key.expr), ", ") + ending
    }
}

pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
