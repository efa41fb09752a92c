//! Evaluating an expression for the selected rows of a batch.
//!
//! The result has a value for each of those rows, in their order. An operation whose arguments are
//! all constant is done once, so a single row costs no allocation.

use std::sync::Arc;

use smallvec::SmallVec;

use super::batch::{BATCH, Source, all_rows};
use super::{Flow, Run, Stop, operators};
use crate::engine::ir::{Arithmetic, Comparison, Expr, Op, Sql};
use crate::error::{Error, Result, error};
use crate::geometry::Point;
use crate::store::collection::X;
use crate::value::{self, Array, ArrayBuilder, BatchSink, MemoryBudget, Row, Type, Value};

pub type Arguments = SmallVec<[Value; 4]>;
pub type Arrays = SmallVec<[Array; 4]>;

/// Once one column of a batch holds this many bytes, the batch is evaluated in parts.
pub const MAX_ARRAY_BYTES: usize = 32 << 20;

/// While a row is worked on, the one this far ahead is sent for.
const AHEAD: usize = 3;

/// What an expression can read.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub run: &'a Run<'a>,
    pub inputs: Source<'a>,
    pub outer: Source<'a>,
}

impl<'a> Run<'a> {
    pub(super) fn frame(&'a self, row: &'a [Value], outer: &'a [Value]) -> Frame<'a> {
        Frame { run: self, inputs: Source::Row(row), outer: Source::Row(outer) }
    }

    /// The values of `exprs` for each of any number of rows.
    pub fn evaluate_rows(&self, exprs: &[Expr], rows: &[Row], outer: &[Value]) -> Result<Vec<Row>> {
        let mut results = Vec::with_capacity(rows.len());
        for rows in rows.chunks(self.batch_size()) {
            self.task.interrupt.check()?;
            let frame = self.frame(&[], outer).over(Source::Rows(rows));
            let mut arrays =
                self.without_pausing(|| frame.project(exprs, &all_rows(rows.len())))?;
            let row = |row| arrays.iter_mut().map(|array| array.remove(row)).collect();
            results.extend((0..rows.len()).map(row));
        }
        Ok(results)
    }

    /// Hands `take` some of `rows` at a time, with the values of `exprs` for them.
    pub fn evaluate_columns(
        &self,
        exprs: &[Expr],
        (columns, rows): (&[Array], &[u32]),
        take: &mut BatchSink<'_>,
    ) -> Result<()> {
        /// Few enough that the matrices in between stay in the processor's cache.
        const ROWS: usize = 256;
        let frame = self.frame(&[], &[]).over(Source::Arrays(columns));
        let most = if self.program.info.has_batched_calls { self.batch_size() } else { ROWS };
        for rows in rows.chunks(most) {
            self.task.interrupt.check()?;
            take(rows, &self.without_pausing(|| frame.project(exprs, rows))?)?;
        }
        Ok(())
    }
}

/// The ways in. Each keeps a batch within its limits, and the calls in their order.
impl<'a> Frame<'a> {
    pub fn over(self, inputs: Source<'a>) -> Self {
        Self { inputs, ..self }
    }

    pub fn project(&self, exprs: &[Expr], rows: &[u32]) -> Flow<Arrays> {
        // An impure call is made in row order, and only once, so its row cannot be taken up again.
        let is_impure = self.run.program.info.has_impure_calls && exprs.iter().any(may_be_impure);
        let most = if is_impure { 1 } else { self.run.batch_size().max(2 * BATCH) };
        let outcome = match rows.len() {
            0 => return Ok(exprs.iter().map(|_| Array::NULL).collect()),
            count if count > most => return self.in_parts(exprs, rows, most),
            _ if is_impure => self.run.without_pausing(|| self.evaluate_batch(exprs, rows)),
            _ => self.evaluate_batch(exprs, rows),
        };
        match outcome {
            Err(Stop::Oversized) => self.in_parts(exprs, rows, rows.len().div_ceil(8)),
            _ => outcome,
        }
    }

    /// Keeps the rows for which `condition` holds.
    pub fn narrow(&self, condition: &Expr, rows: &mut Vec<u32>) -> Flow<()> {
        let truths = self.project(std::slice::from_ref(condition), rows)?;
        operators::retain(rows, |place, _| truths[0].truth(place) == Some(true));
        Ok(())
    }

    /// As [`Self::narrow`] by each of `conditions` in turn, with no pause.
    pub fn filter(&self, conditions: &[Expr], rows: &mut Vec<u32>) -> Result<()> {
        let narrow = || conditions.iter().try_for_each(|condition| self.narrow(condition, rows));
        Ok(self.run.without_pausing(narrow)?)
    }

    /// The values of `exprs`, where the frame is of one row.
    pub fn values(&self, exprs: &[Expr]) -> Result<Arguments> {
        let mut values = Arguments::with_capacity(exprs.len());
        for expr in exprs {
            values.push(self.value(expr)?);
        }
        Ok(values)
    }

    pub fn value(&self, expr: &Expr) -> Result<Value> {
        if let Some(value) = self.fixed(expr) {
            return Ok(value);
        }
        let project = || self.project(std::slice::from_ref(expr), &[0]);
        Ok(self.run.without_pausing(project)?[0].remove(0))
    }

    /// The value of a constant, a `$.` name or a sum of those, which is most of what sets up a run.
    /// None for anything else, and for a fault, which evaluating it in full will report.
    pub fn fixed(&self, expr: &Expr) -> Option<Value> {
        match (&expr.op, &expr.args[..]) {
            (Op::Constant(value), _) => Some(value.clone()),
            (Op::Context(place), _) => Some(self.run.state.context[*place].clone()),
            (Op::Outer(place), _) => Some(self.outer.value(*place, 0)),
            (Op::Arithmetic(op), [a, b]) => {
                operators::arithmetic(*op, &self.fixed(a)?, &self.fixed(b)?).ok()
            }
            (Op::Negate, [only]) => operators::negate(&self.fixed(only)?).ok(),
            (Op::Count, [only]) => self.fixed(only)?.get::<u64>().ok().map(Value::from),
            _ => None,
        }
    }

    #[inline]
    fn evaluate_batch(&self, exprs: &[Expr], rows: &[u32]) -> Flow<Arrays> {
        self.run.keeping_results(|| self.evaluate_all(exprs, rows))
    }

    #[inline(never)]
    fn in_parts(&self, exprs: &[Expr], rows: &[u32], size: usize) -> Flow<Arrays> {
        let mut columns = vec![ArrayBuilder::with_capacity(rows.len()); exprs.len()];
        let mut budget = MemoryBudget::default();
        for rows in rows.chunks(size) {
            self.run.task.interrupt.check()?;
            let arrays = self.run.without_pausing(|| self.project(exprs, rows))?;
            for (column, mut array) in columns.iter_mut().zip(arrays) {
                for value in (0..rows.len()).map(|row| array.remove(row)) {
                    budget.take_bytes(2 * value.held_bytes())?;
                    column.push(value);
                }
            }
        }
        Ok(columns.into_iter().map(ArrayBuilder::finish).collect())
    }
}

/// What a one-row statement calls cannot be seen from here.
fn may_be_impure(expr: &Expr) -> bool {
    expr.any(&|part| part.is_impure() || matches!(part.op, Op::Fallback(_)))
}

impl Frame<'_> {
    /// `rows` is never empty.
    #[inline]
    pub(super) fn evaluate(&self, expr: &Expr, rows: &[u32]) -> Flow<Array> {
        Ok(match &expr.op {
            Op::Input(place) => self.inputs.column(*place, rows),
            Op::Outer(place) => self.outer.column(*place, rows),
            Op::Constant(value) => Array::Constant(value.clone()),
            Op::Context(place) => Array::Constant(self.run.state.context[*place].clone()),
            _ => return self.compute(expr, rows).map_err(|stop| stop.at(expr.span)),
        })
    }

    #[inline]
    pub(super) fn evaluate_all(&self, exprs: &[Expr], rows: &[u32]) -> Flow<Arrays> {
        let mut arrays = Arrays::with_capacity(exprs.len());
        for expr in exprs {
            arrays.push(self.evaluate(expr, rows)?);
        }
        Ok(arrays)
    }

    /// The operations have functions of their own, so that none pays for the others' stack.
    fn compute(&self, expr: &Expr, rows: &[u32]) -> Flow<Array> {
        match &expr.op {
            Op::Compare(comparison) => self.compare(*comparison, expr, rows),
            Op::Arithmetic(op) => self.arithmetic(*op, expr, rows),
            Op::And | Op::Or | Op::Not => self.connective(expr, rows),
            Op::In => self.in_list(expr, rows),
            Op::Case | Op::Coalesce => self.first_that_applies(expr, rows),
            Op::Collate { .. } => self.evaluate(&expr.args[0], rows),
            Op::Draw(site) => self.draw(*site, expr, rows),
            Op::Item => self.item(expr, rows),
            Op::Metadata(fields) => self.metadata(fields, expr, rows),
            Op::List => self.list(expr, rows),
            Op::Geometry => self.geometry(expr, rows),
            Op::Call(evaluator) => self.call(evaluator, expr, rows),
            Op::Map(mapping) => self.map(mapping, expr, rows),
            Op::Fallback(sql) => self.fallback(sql, expr, rows),
            Op::InSet(number) => self.in_set(*number, expr, rows),
            Op::Lookup(answer, number) => self.look_up(answer, *number, expr, rows),
            _ => self.row_by_row(expr, rows),
        }
    }

    #[inline(never)]
    fn row_by_row(&self, expr: &Expr, rows: &[u32]) -> Flow<Array> {
        let arguments = self.evaluate_all(&expr.args, rows)?;
        self.each_row(expr, rows, arguments, |values| self.run.operate(expr, values))
    }

    /// What `operate` gives for each row of `arguments`, which are those of `expr`.
    #[inline]
    pub(super) fn each_row(
        &self,
        expr: &Expr,
        rows: &[u32],
        mut arguments: Arrays,
        mut operate: impl FnMut(&mut [Value]) -> Result<Value>,
    ) -> Flow<Array> {
        let count = rows_to_compute(&arguments, rows);
        let mut values: Arguments = arguments.iter_mut().map(|array| array.remove(0)).collect();
        let (mut results, mut bytes) = (ArrayBuilder::with_capacity(count), 0);
        for (place, row) in rows[..count].iter().enumerate() {
            if place > 0 {
                let varying =
                    values.iter_mut().zip(&mut arguments).filter(|it| !it.1.is_constant());
                varying.for_each(|(value, array)| {
                    array.prefetch(place + AHEAD);
                    *value = array.remove(place);
                });
            }
            let result = operate(&mut values).map_err(|it| self.blame(it, expr, &values, *row))?;
            bytes += result.held_bytes();
            if bytes > MAX_ARRAY_BYTES && count > 1 {
                return Err(Stop::Oversized);
            }
            results.push(widened(result, expr.ty));
        }
        Ok(results.finish())
    }

    /// Blames an error on the first argument that came out of free-form data and does not fit.
    #[cold]
    fn blame(&self, error: Error, expr: &Expr, arguments: &[Value], row: u32) -> Error {
        let wanted = |place| match &expr.op {
            Op::Call(evaluator) => evaluator.parameter_at(place).map_or(Type::Any, |it| it.ty),
            Op::Arithmetic(_) | Op::Negate => Type::Number,
            _ => Type::Any,
        };
        let is_unfit = |(place, (arg, value)): &(usize, (&Expr, &Value))| {
            arg.is_free_form() && !wanted(*place).admits(value.ty())
        };
        match expr.args.iter().zip(arguments).enumerate().find(is_unfit) {
            Some((_, (arg, _))) => self.name_row_and_key(error, arg, row),
            None => error,
        }
    }

    /// Says which row's free-form key `expr` reads, if it reads one.
    #[cold]
    fn name_row_and_key(&self, error: Error, expr: &Expr, row: u32) -> Error {
        let (Op::Key(keys), Type::Any) = (&expr.op, expr.ty) else { return error.at(expr.span) };
        match expr.args.get(1).map(|id| self.evaluate(id, &[row])) {
            Some(Ok(id)) => {
                error.context(format_args!("row {}, metadata.{}", id.get(0), keys.join(".")))
            }
            _ => error.context(format_args!("key {}", keys.join("."))),
        }
        .at(expr.span)
    }

    #[inline(never)]
    fn compare(&self, comparison: Comparison, expr: &Expr, rows: &[u32]) -> Flow<Array> {
        let (left, right) = (&expr.args[0], &expr.args[1]);
        let (a, b) = (self.evaluate(left, rows)?, self.evaluate(right, rows)?);
        self.compare_arrays(comparison, [(left, &a), (right, &b)], rows)
    }

    pub(super) fn compare_arrays(
        &self,
        comparison: Comparison,
        [(left, a), (right, b)]: [(&Expr, &Array); 2],
        rows: &[u32],
    ) -> Flow<Array> {
        if let Some(truths) = operators::compare_numbers(comparison, a, b, rows.len()) {
            return Ok(truths);
        }
        let collation = left.collation().unwrap_or_default();
        let mut truths = ArrayBuilder::with_capacity(rows.len());
        for (place, row) in rows.iter().enumerate() {
            let (a, b) = (a.get(place), b.get(place));
            if a.rank() != b.rank() && !a.is_null() && !b.is_null() {
                self.ensure_comparable(left.uncollated(), &a, &b, *row)?;
                self.ensure_comparable(right.uncollated(), &b, &a, *row)?;
            }
            truths.push(operators::compare(comparison, collation, &a, &b).into());
        }
        Ok(truths.finish())
    }

    fn ensure_comparable(&self, side: &Expr, own: &Value, other: &Value, row: u32) -> Result<()> {
        if !side.is_free_form() || own.ty().admits(other.ty()) {
            return Ok(());
        }
        let error = error!(Type, "cannot compare {} with {}", own.describe(), other.describe());
        Err(self.name_row_and_key(error, side, row))
    }

    #[inline(never)]
    fn arithmetic(&self, op: Arithmetic, expr: &Expr, rows: &[u32]) -> Flow<Array> {
        let (a, b) = (self.evaluate(&expr.args[0], rows)?, self.evaluate(&expr.args[1], rows)?);
        match operators::arithmetic_on_reals(op, &a, &b, rows.len()) {
            Some(reals) => Ok(reals),
            None => self.each_row(expr, rows, Arrays::from_iter([a, b]), |sides| {
                match operators::arithmetic(op, &sides[0], &sides[1])? {
                    Value::Vector(_) if expr.ty.is_numeric() => Err(unexpected_vector()),
                    result => Ok(result),
                }
            }),
        }
    }

    #[inline(never)]
    fn list(&self, expr: &Expr, rows: &[u32]) -> Flow<Array> {
        let items = self.evaluate_all(&expr.args, rows)?;
        if !items.is_empty() && items.iter().all(|item| matches!(item, Array::Integers(_))) {
            return Ok(Array::Lists(items.into_vec()));
        }
        self.each_row(expr, rows, items, |items| Ok(Value::List((&*items).into())))
    }

    /// Lists are read where they lie, since a copy of each would count a reference to it.
    #[inline(never)]
    fn item(&self, expr: &Expr, rows: &[u32]) -> Flow<Array> {
        let sides = self.evaluate_all(&expr.args, rows)?;
        let count = rows_to_compute(&sides, rows);
        let mut items = ArrayBuilder::with_capacity(count);
        for row in 0..count {
            items.push(widened(value::item(&sides[0].lend(row), &sides[1].lend(row))?, expr.ty));
        }
        Ok(items.finish())
    }

    #[inline(never)]
    fn geometry(&self, expr: &Expr, rows: &[u32]) -> Flow<Array> {
        if let Some(shapes) = self.stored_shapes(expr, rows) {
            return Ok(shapes);
        }
        let parts = self.evaluate_all(&expr.args, rows)?;
        if let [Array::Reals(x), Array::Reals(y), Array::Reals(z), Array::Constant(Value::Null)] =
            &parts[..]
            && !x.iter().any(|x| x.is_nan())
        {
            let points = x.iter().zip(y).zip(z).map(|((x, y), z)| Point::new(*x, *y, *z));
            return Ok(Array::Points(points.collect()));
        }
        self.each_row(expr, rows, parts, |parts| {
            Ok(match *parts {
                [Value::Real(x), Value::Real(y), Value::Real(z), Value::Null] => {
                    Point::new(x, y, z).into()
                }
                _ => parts[3].clone(),
            })
        })
    }

    /// The geometries whole, if they are those of an index's rows.
    fn stored_shapes(&self, expr: &Expr, rows: &[u32]) -> Option<Array> {
        let Op::Input(x) = expr.args[0].op else { return None };
        match self.inputs {
            Source::Index(index, columns) if columns[x] == X => {
                Some(index.geometries(rows.iter().copied()))
            }
            Source::Picked(&Source::Index(index, columns), picks) if columns[x] == X => {
                Some(index.geometries(rows.iter().map(|row| picks[*row as usize])))
            }
            _ => None,
        }
    }

    #[inline(never)]
    fn fallback(&self, sql: &Arc<Sql>, expr: &Expr, rows: &[u32]) -> Flow<Array> {
        let varies =
            |part: &Expr| matches!(part.op, Op::Input(_) | Op::Outer(_)) || part.is_impure();
        let is_fixed = !expr.any(&varies);
        self.each_row(expr, rows, self.evaluate_all(&expr.args, rows)?, |values| match is_fixed {
            true => self.run.fixed_value(sql, values),
            false => self.run.first_value(sql, values),
        })
    }
}

/// An operation whose arguments are all constant is done for one row alone.
#[inline]
pub fn rows_to_compute(arguments: &[Array], rows: &[u32]) -> usize {
    if arguments.iter().all(Array::is_constant) { 1 } else { rows.len() }
}

#[cold]
fn unexpected_vector() -> Error {
    error!(Type, "expected a number, found a list or a vector")
        .with_hint("where a value's type is not declared, write `CAST(… AS VECTOR)`")
}

/// A truth value among other numbers comes out as a number, as it does from SQLite.
#[inline]
pub fn widened(value: Value, ty: Type) -> Value {
    match value {
        Value::Bool(truth) if ty == Type::Number => Value::Integer(truth.into()),
        value => value,
    }
}
