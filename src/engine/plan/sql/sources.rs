//! Writing the SQL of a FROM clause, where rows from Rust enter through one table-valued function.

use std::sync::Arc;

use super::Emitter;
use crate::engine::ir::{
    Comparison, Expr, Join, JoinKind, MAX_NESTED_COLUMNS, NESTED_ROWS, Op, Query, Recursive,
    Select, Source, SourceId, SourceKind,
};
use crate::engine::plan::region::Locus;
use crate::engine::plan::{Generator, Nested, Origin, Plan, Region};
use crate::error::{Result, error};
use crate::value::Type;

/// A call of the table-valued function.
struct RowsCall {
    number: usize,
    arguments: Vec<Expr>,
    width: usize,
}

impl Emitter<'_, '_> {
    pub(super) fn joins(&mut self, joins: Vec<Join>, filter: &[Expr]) -> Result<()> {
        let siblings: Vec<SourceId> = joins.iter().map(|join| join.source.id).collect();
        let calls: Vec<_> =
            (0..joins.len()).map(|place| self.provider_call(&joins, place, filter)).collect();
        for (place, (Join { kind, source, on }, provided)) in
            joins.into_iter().zip(calls).enumerate()
        {
            self.push(match kind {
                _ if place == 0 => "",
                JoinKind::Inner => " JOIN ",
                JoinKind::Cross => " CROSS JOIN ",
                JoinKind::Left => " LEFT JOIN ",
                JoinKind::Right => " RIGHT JOIN ",
                JoinKind::Full => " FULL JOIN ",
            });
            self.source(source, provided, &siblings)?;
            self.conditions(" ON ", on)?;
        }
        Ok(())
    }

    fn source(
        &mut self,
        source: Source,
        provided: Option<RowsCall>,
        siblings: &[SourceId],
    ) -> Result<()> {
        let (is_numbered, types) = (self.planner.is_numbered(&source), source.types());
        let numbering = if is_numbered {
            ("(SELECT *, row_number() OVER () AS rowid FROM (", "", "))")
        } else {
            ("(", "", ")")
        };
        match (source.kind, provided) {
            (_, Some(call)) => self.joined_rows(call, siblings)?,
            (SourceKind::Table(relation), _) => {
                self.feeds = None;
                self.push(&relation.table.from);
            }
            (SourceKind::Recursion(name), _) => self.push(format_args!("voxyard_r{}", name.0)),
            (SourceKind::Group(joins), _) => {
                return self.list(("(", "", ")"), [joins], |sql, joins| sql.joins(joins, &[]));
            }
            (SourceKind::Recursive(table), _) => self.list(numbering, [*table], Self::recursive)?,
            (SourceKind::Generator(evaluator, arguments, span), _) => {
                let outer = |(place, it): (usize, &Expr)| {
                    Expr::new(Op::Outer(place), Vec::new(), it.ty, it.span)
                };
                let given = arguments.iter().enumerate().map(outer).collect();
                let generator = Generator { step: None, evaluator, arguments: given, span };
                let call =
                    self.register(Origin::Generator(Arc::new(generator)).into(), arguments, types);
                self.joined_rows(call, siblings)?;
            }
            (kind @ SourceKind::Lookup(_), _) => {
                let (id, columns) = (source.id, types.into_iter().enumerate());
                let outputs = columns.map(|(place, ty)| Expr::column(id, place, ty)).collect();
                let from = vec![Join::first(Source { id, label: source.label, kind })];
                let call = self.nest(Select { outputs, from, ..Select::default() }.into())?;
                self.joined_rows(call, siblings)?;
            }
            (SourceKind::Query(query), _) => {
                let is_lateral = query.any_deep(
                    &|expr| matches!(expr.op, Op::Column(read, _) if siblings.contains(&read)),
                );
                if is_lateral || self.planner.needs_stages(&query) {
                    let call = self.nest(query)?;
                    self.joined_rows(call, siblings)?;
                } else {
                    self.list(numbering, [query], Self::bare_query)?;
                }
            }
        }
        self.push(format_args!(" AS s{}", source.id.0));
        Ok(())
    }

    fn recursive(&mut self, table: Recursive) -> Result<()> {
        let Recursive { name: SourceId(name), query, order, limit, offset } = table;
        self.push(format_args!("WITH RECURSIVE voxyard_r{name} AS ("));
        self.bare_query(query)?;
        self.list((" ORDER BY ", ", ", ""), order, |sql, key| {
            let direction = key.direction_sql();
            sql.list(("", "", direction), [key.expr], Self::expr)
        })?;
        self.limit(limit, offset)?;
        self.push(format_args!(") SELECT * FROM voxyard_r{name}"));
        Ok(())
    }

    /// `SELECT … FROM` the rows of a query that runs as a plan of its own.
    pub(super) fn select_nested(&mut self, query: Query) -> Result<()> {
        let call = self.nest(query)?;
        self.select_from(call, "")
    }

    fn nest(&mut self, mut query: Query) -> Result<RowsCall> {
        let (types, arguments) = (query.types(), query.take_outer_values());
        let plan = self.planner.plan(query)?;
        Ok(self.register(plan, arguments, types))
    }

    fn register(&mut self, plan: Plan, arguments: Vec<Expr>, types: Vec<Type>) -> RowsCall {
        let (all, width) = (&mut self.planner.program.nested, types.len());
        match plan.origin {
            // These read no table, and may have no end that anyone waits for.
            Origin::Generator(_) if plan.stages.is_empty() => {}
            Origin::Provided(..) => self.feeds = None,
            _ if !arguments.is_empty() => self.feeds = None,
            _ => self.feeds.iter_mut().for_each(|feeds| feeds.push(all.len())),
        }
        all.push(Nested { plan, types });
        RowsCall { number: all.len() - 1, arguments, width }
    }

    /// The call for a table that Rust provides, with what the conditions say of the rows wanted.
    fn provider_call(&mut self, joins: &[Join], place: usize, filter: &[Expr]) -> Option<RowsCall> {
        let Join { kind, source, on } = &joins[place];
        let (relation, provider) =
            source.relation().and_then(|relation| Some((relation, relation.provider.as_ref()?)))?;
        let all_inner = joins.iter().all(|join| join.kind == JoinKind::Inner);
        let conditions: Vec<&Expr> = match kind {
            _ if !self.planner.optimizing || joins.iter().any(Join::keeps_right) => Vec::new(),
            _ if all_inner => joins.iter().flat_map(|join| &join.on).chain(filter).collect(),
            JoinKind::Left => on.iter().collect(),
            _ => on.iter().chain(filter).collect(),
        };
        // SQLite will read a later table first if the call needs it, unless that needs the call.
        let is_stored = |join: &Join| {
            all_inner && join.source.relation().is_some_and(|relation| relation.provider.is_none())
        };
        let unread = || joins[place..].iter().filter(|join| !is_stored(join));
        let known =
            |expr: &Expr| !unread().any(|join| expr.reads(join.source.id)) && !expr.has_impure();

        let lookup = |column: usize| {
            conditions.iter().find_map(|condition| match (&condition.op, &condition.args[..]) {
                (Op::Compare(Comparison::Equal | Comparison::Same), [a, b]) => [(a, b), (b, a)]
                    .into_iter()
                    .find(|(own, other)| own.op == Op::Column(source.id, column) && known(other))
                    .map(|(_, other)| other.clone()),
                _ => None,
            })
        };
        let lookups = provider
            .lookup_columns()
            .iter()
            .enumerate()
            .filter_map(|(place, column)| Some((place, lookup(*column)?)));
        let (looked_up, mut arguments): (Vec<usize>, Vec<Expr>) = lookups.unzip();
        let mut region = Region::default();
        if let Some(locus) = Locus::of(source) {
            conditions.iter().for_each(|condition| _ = region.narrow(&locus, condition, &known));
        }
        self.planner.step("Feed", |planner| {
            let spans = arguments.iter().map(|lookup| lookup.span);
            let lookups = Some(planner.quoted(spans, ", ")).filter(|lookups| !lookups.is_empty());
            let boxed = if region.is_bounded() { ", in a box through the R*Tree" } else { "" };
            format!(
                "{}{}{boxed}",
                source.label,
                lookups.map(|lookups| format!(" of {lookups}")).unwrap_or_default()
            )
        });
        arguments.append(&mut region.operands);
        let origin = Origin::Provided(relation.clone(), looked_up, region);
        Some(self.register(origin.into(), arguments, source.types()))
    }

    /// SQLite would scan the function's rows again for each row that it joins them to. Behind an
    /// OFFSET they are copied once, and it can index the copy.
    fn joined_rows(&mut self, call: RowsCall, siblings: &[SourceId]) -> Result<()> {
        let is_lateral = call
            .arguments
            .iter()
            .any(|argument| siblings.iter().any(|sibling| argument.reads(*sibling)));
        if is_lateral || siblings.len() == 1 {
            return self.rows_call(call);
        }
        self.push("(");
        self.select_from(call, ", rowid AS rowid")?;
        self.push(" LIMIT -1 OFFSET 0)");
        Ok(())
    }

    fn select_from(&mut self, call: RowsCall, more: &str) -> Result<()> {
        let columns: Vec<String> = (0..call.width).map(|place| format!("c{place}")).collect();
        self.push(format_args!("SELECT {}{more} FROM ", columns.join(", ")));
        self.rows_call(call)
    }

    fn rows_call(&mut self, call: RowsCall) -> Result<()> {
        if call.width > MAX_NESTED_COLUMNS {
            return Err(error!(
                Limit,
                "a subquery that runs in stages can give at most {MAX_NESTED_COLUMNS} columns"
            ));
        }
        self.push(format_args!("{NESTED_ROWS}({}, ", call.number));
        match call.arguments.first().map(|first| first.span) {
            Some(span) => self.callback(Expr::new(Op::List, call.arguments, Type::List, span))?,
            None => self.push(0),
        }
        self.push(")");
        Ok(())
    }
}
