//! Making SQLite's comparisons, truth and functions mean what ours do.
//!
//! Numbers and text need only their collation stated. Every other value is a blob to SQLite, and so
//! is a truth value among values of any type, so those are [converted](Conversion) on their way in.

use std::mem::take;

use super::Emitter;
use crate::engine::ir::{
    Aggregate, Comparison, Conversion, Expr, Join, Op, Query, Select, SetOp, Source, SourceKind,
};
use crate::error::Result;
use crate::evaluators::{Body, Returns};
use crate::store::codec::tagged_truth;
use crate::value::{Collation, Type, Value};

/// Whether equal values of this type may differ in their bytes.
fn has_many_forms(ty: Type) -> bool {
    matches!(ty, Type::Any | Type::List | Type::Record | Type::Vector)
}

/// Whether values of the two types can be compared only by their keys.
fn need_keys(a: Type, b: Type, is_ordering: bool) -> bool {
    let may_be_blob = |ty: Type| !ty.is_scalar() || ty == Type::Blob;
    may_be_blob(a) && may_be_blob(b) && (is_ordering || has_many_forms(a) || has_many_forms(b))
}

fn convert(expr: Expr, conversion: Conversion) -> Expr {
    let is_key = matches!(conversion, Conversion::Key | Conversion::KeyAmong { .. });
    let ty = if is_key { Type::Text } else { expr.ty };
    expr.beneath_collation(|expr| expr.wrap(Op::Convert(conversion), ty))
}

fn convert_if(is_needed: bool, expr: Expr, conversion: Conversion) -> Expr {
    if is_needed { convert(expr, conversion) } else { expr }
}

/// `expr` as a condition, or as something to compare with a number or with text.
pub fn plain(expr: Expr) -> Expr {
    convert_if(expr.ty == Type::Any, expr, Conversion::Plain)
}

/// `expr` as one of several whose common type is `ty`.
pub fn widened(expr: Expr, ty: Type) -> Expr {
    convert_if(ty == Type::Any && expr.ty == Type::Bool, expr, Conversion::Tag)
}

/// `expr` as the argument of one of SQLite's functions, which gives a `result`.
pub fn argument(mut expr: Expr, result: Type) -> Expr {
    if expr.op == Op::Text || result == Type::Blob && expr.ty == Type::Any {
        // It may be a blob, and then one that is tagged.
        expr.ty = Type::Blob;
    }
    convert_if(matches!(expr.ty, Type::Any | Type::Blob), expr, Conversion::Plain)
}

/// `expr` as something to group by, or to order by.
pub fn key(expr: Expr, is_ordering: bool) -> Expr {
    stated(convert_if(need_keys(expr.ty, expr.ty, is_ordering), expr, Conversion::Key))
}

fn has_collation(expr: &Expr) -> bool {
    expr.any(&|part| part.collation().is_some())
}

/// SQLite lets a COLLATE anywhere in an expression reach the top, unless one there overrules it.
pub fn stated(expr: Expr) -> Expr {
    match expr.collation() {
        None if has_collation(&expr) => expr.collate(Collation::Binary, false),
        _ => expr,
    }
}

/// `left`, such that its collation overrules any of `others`.
fn deciding(left: Expr, others: &[Expr]) -> Expr {
    match (others.iter().any(has_collation), left.collation().unwrap_or_default()) {
        (true, collation) if !left.ty.is_numeric() => left.collate(collation, false),
        _ => stated(left),
    }
}

fn operand(side: Expr, needs_key: bool) -> Expr {
    if needs_key { convert(side, Conversion::Key) } else { plain(side) }
}

/// The sides of a comparison. SQLite would convert a value of any type to that of a column, and so
/// find '7' equal to 7, unless both are made bare.
fn operands(left: Expr, right: Expr, is_ordering: bool, is_bare: bool) -> [Expr; 2] {
    let needs_keys = need_keys(left.ty, right.ty, is_ordering);
    let [left, right] =
        [left, right].map(|side| convert_if(is_bare, operand(side, needs_keys), Conversion::Bare));
    [deciding(left, std::slice::from_ref(&right)), right]
}

fn would_convert(a: &Expr, b: &Expr) -> bool {
    let has_affinity = |side: &Expr| {
        side.ty.is_scalar()
            && matches!(side.uncollated().op, Op::Column(..) | Op::Sqlite(_) | Op::Subquery(..))
    };
    a.ty == Type::Any && has_affinity(b) || b.ty == Type::Any && has_affinity(a)
}

impl Emitter<'_, '_> {
    pub(super) fn conversion(&mut self, conversion: Conversion, value: Expr) -> Result<()> {
        let [no, yes] = [false, true].map(|truth| Value::Blob(tagged_truth(truth).into()));
        let (open, close) = match (conversion, conversion.function()) {
            // What is stored has no tagged truth values.
            (Conversion::Plain, _) if value.ty == Type::Any && self.is_stored(&value) => {
                return self.expr(value);
            }
            _ if self.is_stock => return self.expr(value),
            (Conversion::Bare, _) => ("(+".to_owned(), ")".to_owned()),
            (Conversion::Alike(site), Some(name)) => (format!("{name}("), format!(", {site})")),
            (Conversion::KeyAmong { text }, Some(name)) => {
                (format!("{name}("), format!(", {})", i32::from(text)))
            }
            (_, Some(name)) => (format!("{name}("), ")".to_owned()),
            (_, None) => {
                ("CASE NOT ".to_owned(), format!(" WHEN 0 THEN {yes} WHEN 1 THEN {no} END"))
            }
        };
        self.list((&open, "", &close), [value], Self::expr)
    }

    pub(super) fn comparison(
        &mut self,
        comparison: Comparison,
        left: Expr,
        right: Expr,
    ) -> Result<()> {
        let (around, is_ordering) = (("(", comparison.symbol(), ")"), comparison.is_ordering());
        if left.op == Op::RowValue {
            let pairs = left.args.into_iter().zip(right.args).map(|(a, b)| {
                let is_bare = would_convert(&a, &b);
                operands(a, b, is_ordering, is_bare).into()
            });
            let (lefts, rights): (Vec<_>, Vec<_>) =
                pairs.collect::<Vec<(_, _)>>().into_iter().unzip();
            let row =
                |sql: &mut Self, parts: Vec<Expr>| sql.list(("(", ", ", ")"), parts, Self::expr);
            return self.list(around, [lefts, rights], row);
        }
        if self.is_stock {
            return self.list(around, [left, right], Self::expr);
        }
        if let Some((column, other)) = self.indexed_of_any_type(comparison, &left, &right) {
            return self.equality_by_index(column, other);
        }
        let is_bare = would_convert(&left, &right);
        self.push("(");
        // A bare column cannot be found in its index, so equality is tested both ways.
        if is_bare
            && matches!(comparison, Comparison::Equal | Comparison::Same)
            && !(left.has_impure() || right.has_impure())
        {
            self.list(around, operands(left.clone(), right.clone(), false, false), Self::expr)?;
            self.push(" AND ");
        }
        self.list(around, operands(left, right, is_ordering, is_bare), Self::expr)?;
        self.push(")");
        Ok(())
    }

    /// The sides of an equality of two values of any type, if the first is a column with an index.
    fn indexed_of_any_type(
        &self,
        comparison: Comparison,
        a: &Expr,
        b: &Expr,
    ) -> Option<(Expr, Expr)> {
        let is_simple = |side: &Expr| {
            side.ty == Type::Any && matches!(side.op, Op::Column(..) | Op::Parameter | Op::Outer(_))
        };
        let is_indexed = |side: &Expr| {
            matches!(side.op, Op::Column(source, place) if self.planner.tables.get(&source)
                .is_some_and(|(_, table)| self.planner.is_indexed(table, place)))
        };
        let sides = (comparison == Comparison::Equal && is_simple(a) && is_simple(b))
            .then_some([(a, b), (b, a)]);
        sides?
            .into_iter()
            .find(|(column, _)| is_indexed(column))
            .map(|(a, b)| (a.clone(), b.clone()))
    }

    /// An index holds no keys, but the blobs that need them all come last in it.
    fn equality_by_index(&mut self, column: Expr, other: Expr) -> Result<()> {
        let [own_key, other_key] = [column.clone(), other].map(|it| convert(it, Conversion::Key));
        self.list(("(", " = ", " AND "), [column.clone(), other_key.clone()], Self::expr)?;
        self.list(("+", " < x'' OR ", " >= x'' AND "), [column.clone(), column], Self::expr)?;
        self.list(("", " = ", ")"), [own_key, other_key], Self::expr)
    }

    pub(super) fn in_list(&mut self, mut items: Vec<Expr>) -> Result<()> {
        let sought = items.remove(0);
        if sought.op != Op::RowValue {
            let sought = convert_if(sought.ty == Type::Any, sought, Conversion::Plain);
            self.list(("(", "", " IN "), [deciding(sought, &items)], Self::expr)?;
            return self.list(("(", ", ", "))"), items, Self::expr);
        }
        let rows = Query::Values(items.into_iter().map(|item| item.args).collect());
        self.in_query(sought, rows)
    }

    pub(super) fn in_query(&mut self, sought: Expr, query: Query) -> Result<()> {
        let sought = if sought.op == Op::RowValue { sought.args } else { vec![sought] };
        let types: Vec<(Type, Type)> = sought.iter().map(|it| it.ty).zip(query.types()).collect();
        let query = self.with_outputs(query, |place, output| match types[place] {
            (own, other) if need_keys(own, other, false) => convert(output, Conversion::Key),
            (Type::Any, _) => convert(output, Conversion::Bare),
            (own, Type::Any) => convert(output, Conversion::KeyAmong { text: own == Type::Text }),
            _ => output,
        });
        let parts = sought.into_iter().zip(&types).map(|(part, &(own, other))| {
            let collation = part.collation().unwrap_or_default();
            let part = operand(part, need_keys(own, other, false));
            if own.is_numeric() { part } else { part.collate(collation, false) }
        });
        self.list(("((", ", ", ") IN ("), parts.collect::<Vec<_>>(), Self::expr)?;
        self.list(("", "", "))"), [query], Self::query)
    }

    /// What makes values of type `ty` distinct as we compare them, at a new site.
    pub(super) fn distinct(&mut self, ty: Type) -> impl Fn(Expr) -> Expr + use<> {
        self.planner.distinct_sites += 1;
        let site = self.planner.distinct_sites;
        move |expr| convert_if(has_many_forms(ty), expr, Conversion::Alike(site))
    }

    /// The operands of a compound, with each column in one form and under one collation.
    pub(super) fn compound_operands(
        &mut self,
        operands: Vec<(SetOp, Query)>,
    ) -> Vec<(SetOp, Query)> {
        let is_set = operands.iter().skip(1).any(|(op, _)| *op != SetOp::UnionAll);
        let types = Query::common_types(operands.iter().map(|(_, query)| query));
        let collation = |place: usize| {
            let outputs = || operands.iter().filter_map(|(_, query)| query.output(place));
            let any = outputs().find_map(Expr::collation);
            any.and(outputs().find_map(Expr::implied_collation))
        };
        let collations: Vec<_> = (0..types.len()).map(collation).collect();
        let distinct: Vec<_> = types.iter().map(|ty| self.distinct(*ty)).collect();
        let conform = |place: usize, output: Expr| {
            let output = widened(output, types[place]);
            let output = if is_set { distinct[place](output) } else { output };
            collations[place].into_iter().fold(output, |output, by| output.collate(by, false))
        };
        operands.into_iter().map(|(op, query)| (op, self.with_outputs(query, conform))).collect()
    }

    /// `query` with `change` made to each of its outputs, within the SQL.
    fn with_outputs(&mut self, query: Query, change: impl Fn(usize, Expr) -> Expr) -> Query {
        let id = self.planner.program.info.new_source();
        let columns = query.types().into_iter().enumerate();
        let columns: Vec<Expr> = columns.map(|(place, ty)| Expr::column(id, place, ty)).collect();
        let changed = |outputs: Vec<Expr>| -> Vec<Expr> {
            outputs.into_iter().enumerate().map(|(place, output)| change(place, output)).collect()
        };
        match (self.planner.needs_stages(&query), query) {
            (_, query) if changed(columns.clone()) == columns => query,
            (false, Query::Select(mut select))
                if !select.distinct || select.is_recursive_step() =>
            {
                select.outputs = changed(take(&mut select.outputs));
                Query::Select(select)
            }
            (_, query) => {
                let source = Source { id, label: String::new(), kind: SourceKind::Query(query) };
                let from = vec![Join::first(source)];
                Select { outputs: changed(columns), from, ..Select::default() }.into()
            }
        }
    }

    pub(super) fn aggregate(
        &mut self,
        call: &Aggregate,
        mut args: Vec<Expr>,
        ty: Type,
    ) -> Result<()> {
        let (is_native, name) =
            (matches!(call.evaluator.body, Body::Sqlite(_)), &call.evaluator.name);
        let is_keyed = is_native && ["min", "max"].contains(&&**name) && need_keys(ty, ty, true);
        let is_passed_on =
            |place| matches!(call.evaluator.returns, Returns::Like(it) if it.contains(&place));
        let is_untyped =
            |place| call.evaluator.parameter_at(place).is_some_and(|it| it.ty == Type::Any);
        if is_keyed {
            self.push(format_args!("{}(", Conversion::Unkeyed.function().unwrap_or_default()));
        }
        for (piece, hole) in &call.pieces {
            self.push(piece);
            let Some((place, mut arg)) = hole.map(|place| (place, take(&mut args[place]))) else {
                continue;
            };
            if call.distinct && place == 0 {
                arg = self.distinct(arg.ty)(arg);
            }
            self.expr(match place {
                _ if call.filtered && place == call.arity => plain(arg),
                _ if place >= call.arity => key(arg, true),
                _ if is_keyed => stated(convert(arg, Conversion::Keyed)),
                _ if !is_native && !is_passed_on(place) && is_untyped(place) => {
                    stated(widened(arg, Type::Any))
                }
                _ if !is_native || name == "count" => stated(arg),
                _ if is_passed_on(place) => stated(widened(arg, ty)),
                _ => stated(argument(arg, ty)),
            })?;
        }
        self.push(if is_keyed { ")" } else { "" });
        Ok(())
    }

    pub(super) fn choice(&mut self, name: &str, mut args: Vec<Expr>) -> Result<()> {
        // The first argument that has a collation decides, and SQLite gives every column one.
        if !self.is_stock && args.iter().any(has_collation) {
            let collation = args[0].collation().unwrap_or_default();
            args[0] = take(&mut args[0]).collate(collation, false);
        }
        self.list((&format!("{name}("), ", ", ")"), args, Self::expr)
    }
}
