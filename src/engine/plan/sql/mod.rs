//! Writing SQL.
//!
//! Names were resolved by the binder, so a source is called `s7` and a subquery's column `c2`, and
//! no text of the user's reaches SQLite except as a quoted name, a quoted literal or a parameter.

mod crossing;
mod expression;
mod sources;

use std::fmt::Write;
use std::sync::Arc;

use self::crossing::{plain, stated, widened};
use super::{Inputs, Planner};
use crate::engine::ir::{Expr, Op, OrderKey, Query, Select, SetOp, SourceId, Sql};
use crate::error::Result;
use crate::store::table::Table;
use crate::value::{Type, Value};

struct Emitter<'p, 'a> {
    planner: &'p mut Planner<'a>,
    text: String,
    parameters: Vec<Expr>,
    /// Whether the SQL is to be stored, and so must run in any SQLite with nothing bound.
    is_stock: bool,
    /// See [`Sql::feeds`]. None once it reads anything else.
    feeds: Option<Vec<usize>>,
}

impl<'a> Planner<'a> {
    fn emitter(&mut self) -> Emitter<'_, 'a> {
        let (text, parameters, feeds) = (String::new(), Vec::new(), Some(Vec::new()));
        Emitter { planner: self, text, parameters, is_stock: false, feeds }
    }

    /// Declares that SQL names the columns of `source` as those of `table`, after `qualifier`.
    pub fn name_table(&mut self, source: SourceId, qualifier: &str, table: &Arc<Table>) {
        self.tables.insert(source, (qualifier.to_owned(), Arc::clone(table)));
    }

    pub(super) fn sql(&mut self, query: Query) -> Result<Sql> {
        let types = query.types();
        let mut emitter = self.emitter();
        emitter.bare_query(query)?;
        Ok(emitter.finish(types))
    }

    pub(super) fn one_row(&mut self, expr: Expr) -> Result<Sql> {
        self.statement(vec![("SELECT ".to_owned(), Some(expr))])
    }

    /// SQL made of these pieces, each followed by its expression.
    pub fn statement(&mut self, pieces: Vec<(String, Option<Expr>)>) -> Result<Sql> {
        let types = pieces.iter().flat_map(|(_, expr)| expr).map(|expr| expr.ty).collect();
        let mut emitter = self.emitter();
        for (piece, expr) in pieces {
            emitter.text += &piece;
            expr.into_iter().try_for_each(|expr| emitter.expr(expr))?;
        }
        Ok(emitter.finish(types))
    }

    /// An expression as stock SQLite can keep it in a schema.
    pub fn stock_sql(&mut self, expr: Expr) -> Result<String> {
        let mut emitter = Emitter { is_stock: true, ..self.emitter() };
        emitter.expr(expr)?;
        Ok(emitter.text)
    }
}

impl Emitter<'_, '_> {
    fn finish(self, types: Vec<Type>) -> Sql {
        Sql {
            text: self.text,
            parameters: self.parameters,
            types,
            feeds: self.feeds.unwrap_or_default(),
        }
    }

    fn push(&mut self, text: impl std::fmt::Display) {
        let _ = write!(self.text, "{text}");
    }

    fn list<T>(
        &mut self,
        (open, separator, close): (&str, &str, &str),
        items: impl IntoIterator<Item = T>,
        mut item: impl FnMut(&mut Self, T) -> Result<()>,
    ) -> Result<()> {
        let mut items = items.into_iter().peekable();
        let mut before = open;
        while let Some(next) = items.next() {
            self.push(std::mem::replace(&mut before, separator));
            item(self, next)?;
            self.push(if items.peek().is_none() { close } else { "" });
        }
        Ok(())
    }

    /// A query within the SQL, which may have to be a plan of its own.
    fn query(&mut self, query: Query) -> Result<()> {
        if self.planner.needs_stages(&query) {
            self.select_nested(query)
        } else {
            self.bare_query(query)
        }
    }

    fn bare_query(&mut self, query: Query) -> Result<()> {
        match query {
            Query::Select(select) => self.select(*select),
            Query::Values(ref rows) => {
                let types = query.types();
                self.list(("SELECT ", ", ", ""), 0..rows[0].len(), |sql, place| {
                    sql.push(format_args!("column{} AS c{place}", place + 1));
                    Ok(())
                })?;
                self.list((" FROM (VALUES ", ", ", ")"), rows, |sql, row| {
                    let values = row.iter().zip(&types).map(|(it, ty)| widened(it.clone(), *ty));
                    sql.list(("(", ", ", ")"), values, Self::expr)
                })
            }
            Query::Compound(operands) => self.compound(operands),
            Query::Otherwise(_) | Query::Pairs(_) => self.select_nested(query),
        }
    }

    fn compound(&mut self, operands: Vec<(SetOp, Query)>) -> Result<()> {
        for (place, (op, operand)) in self.compound_operands(operands).into_iter().enumerate() {
            self.push(match op {
                _ if place == 0 => "",
                SetOp::Union => " UNION ",
                SetOp::UnionAll => " UNION ALL ",
                SetOp::Intersect => " INTERSECT ",
                SetOp::Except => " EXCEPT ",
            });
            let stands_alone = matches!(&operand, Query::Select(select)
                if !select.order.is_empty() || select.limit.is_some());
            let around = if stands_alone { ("SELECT * FROM (", "", ")") } else { ("", "", "") };
            self.list(around, [operand], Self::query)?;
        }
        Ok(())
    }

    fn select(&mut self, select: Select) -> Result<()> {
        for source in select.sources() {
            if let Some(relation) = source.relation().filter(|relation| relation.provider.is_none())
            {
                self.planner.name_table(source.id, &format!("s{}.", source.id.0), &relation.table);
            }
        }
        let Select {
            distinct, outputs, from, filter, group_by, having, order, limit, offset, ..
        } = select;
        self.list(
            (if distinct { "SELECT DISTINCT " } else { "SELECT " }, ", ", ""),
            outputs.into_iter().enumerate(),
            |sql, (place, output)| {
                let output = if distinct { sql.distinct(output.ty)(output) } else { output };
                sql.expr(stated(output))?;
                sql.push(format_args!(" AS c{place}"));
                Ok(())
            },
        )?;
        if !from.is_empty() {
            self.push(" FROM ");
            self.joins(from, &filter)?;
        }
        self.conditions(" WHERE ", filter)?;
        self.list((" GROUP BY ", ", ", ""), group_by, |sql, key| sql.key(key, false))?;
        self.list((" HAVING ", "", ""), having.map(plain), Self::expr)?;
        self.list((" ORDER BY ", ", ", ""), order, |sql, key| {
            let direction = sql.direction(&key);
            sql.key(key.expr, true)?;
            sql.push(direction);
            Ok(())
        })?;
        self.limit(limit, offset)
    }

    /// Plain ascending order lets SQLite use the table's own order, and a key is never NULL.
    fn direction(&self, key: &OrderKey) -> &'static str {
        let is_row_key = |source, place| {
            self.planner.tables.get(&source).is_some_and(|(_, table)| table.key == Some(place))
        };
        match key.expr.op {
            Op::Column(source, place) if key.breaks_ties && is_row_key(source, place) => "",
            _ => key.direction_sql(),
        }
    }

    /// A bare whole number here would mean a position.
    fn key(&mut self, key: Expr, is_ordering: bool) -> Result<()> {
        let varies =
            |part: &Expr| !matches!(part.op, Op::Constant(_) | Op::Negate | Op::Collate { .. });
        let (is_constant, key) = (!key.any(&varies), crossing::key(key, is_ordering));
        self.list(
            if is_constant { ("coalesce(", "", ", 0)") } else { ("", "", "") },
            [key],
            Self::expr,
        )
    }

    fn limit(&mut self, limit: Option<Expr>, offset: Option<Expr>) -> Result<()> {
        for (word, count) in [(" LIMIT ", limit), (" OFFSET ", offset)] {
            self.list((word, "", ""), count, |sql, count| match count.op {
                Op::Constant(Value::Integer(0..)) => sql.expr(count),
                _ => {
                    let count = sql
                        .planner
                        .lower(count.wrap(Op::Count, Type::Integer), &mut Inputs::none())?;
                    sql.parameter(count)
                }
            })?;
        }
        Ok(())
    }

    /// SQLite runs conditions in an order of its own, so the costly ones go together under a CASE
    /// that first repeats the cheap ones which it might leave until last.
    fn conditions(&mut self, word: &str, mut conditions: Vec<Expr>) -> Result<()> {
        let has_subquery =
            |condition: &Expr| condition.any(&|part| matches!(part.op, Op::Subquery(..)));
        if self.planner.optimizing && conditions.iter().any(has_subquery) {
            let costly: Vec<Expr> =
                conditions.extract_if(.., |condition| condition.has_costly()).collect();
            if let Some(span) = costly.first().map(|first| first.span) {
                let is_guard = |condition: &&Expr| {
                    has_subquery(condition)
                        && !condition.is_index_probe()
                        && !condition.has_impure()
                };
                let guards = conditions.iter().filter(is_guard).cloned();
                let all = |conditions| Expr::new(Op::And, conditions, Type::Bool, span);
                let arms = vec![
                    all(guards.chain([Expr::constant(true, span)]).collect()),
                    all(costly),
                    Expr::default(),
                ];
                conditions.push(Expr::new(Op::Case, arms, Type::Bool, span));
            }
        }
        if !conditions.is_empty() {
            self.push(word);
            self.chain(" AND ", conditions)?;
        }
        Ok(())
    }

    /// SQLite counts a flat chain as nesting, so a long one is written as a balanced tree.
    fn chain(&mut self, word: &str, mut operands: Vec<Expr>) -> Result<()> {
        const FLAT: usize = 32;
        if operands.len() <= FLAT {
            return self.list(("(", word, ")"), operands.into_iter().map(plain), Self::expr);
        }
        let second_half = operands.split_off(operands.len() / 2);
        self.list(("(", word, ")"), [operands, second_half], |sql, half| sql.chain(word, half))
    }
}
