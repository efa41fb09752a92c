//! What operators do to values. On numbers and text they agree with SQLite.

use std::cmp::Ordering;
use std::sync::Arc;

use crate::engine::ir::{Arithmetic, Choice, Comparison};
use crate::error::{Result, error};
use crate::geometry::{Point, vectorised};
use crate::value::{Array, Collation, Value};

#[inline]
pub fn compare(comparison: Comparison, collation: Collation, a: &Value, b: &Value) -> Option<bool> {
    match a.is_null() || b.is_null() {
        true => compare_with_null(comparison, a.is_null() && b.is_null()),
        false => Some(holds(comparison, collation.order(a, b))),
    }
}

#[inline]
fn compare_with_null(comparison: Comparison, are_both: bool) -> Option<bool> {
    let order = if are_both { Ordering::Equal } else { Ordering::Less };
    matches!(comparison, Comparison::Same | Comparison::NotSame).then(|| holds(comparison, order))
}

/// [`compare`] for reals, where NaN stands for NULL. It looks the outcome up, since a branch on it
/// could not be predicted.
#[derive(Clone, Copy)]
struct NumberComparison {
    /// Each has a bit for every [case](Self::case).
    known: u8,
    met: u8,
}

impl NumberComparison {
    #[inline]
    fn new(comparison: Comparison) -> Self {
        let ordered = |order| Some(holds(comparison, order));
        let outcomes = [
            compare_with_null(comparison, false),
            ordered(Ordering::Less),
            ordered(Ordering::Greater),
            ordered(Ordering::Equal),
            compare_with_null(comparison, true),
        ];
        let bits = |flags: [bool; 5]| flags.iter().rfold(0, |bits, it| bits << 1 | u8::from(*it));
        Self {
            known: bits(outcomes.map(|outcome| outcome.is_some())),
            met: bits(outcomes.map(|outcome| outcome == Some(true))),
        }
    }

    #[inline(always)]
    fn case(a: f64, b: f64) -> u8 {
        u8::from(a <= b) + 2 * u8::from(a >= b) + 4 * u8::from(a.is_nan() & b.is_nan())
    }

    #[inline(always)]
    fn is_met(self, a: f64, b: f64) -> bool {
        self.met >> Self::case(a, b) & 1 == 1
    }

    #[inline(always)]
    fn of(self, a: f64, b: f64) -> Option<bool> {
        (self.known >> Self::case(a, b) & 1 == 1).then_some(self.is_met(a, b))
    }
}

/// [`compare`] for so many rows, if all are numbers that reals can hold, or NULL.
#[inline]
pub fn compare_numbers(comparison: Comparison, a: &Array, b: &Array, rows: usize) -> Option<Array> {
    let first = a.number(0).and(b.number(0))?;
    if let (Array::Reals(reals), true) = (a, b.is_constant() && !first.is_nan() && rows > 1) {
        return Some(Array::Truths(compare_with_number(comparison, &reals[..rows], first)));
    }
    let (comparison, mut are_exact) = (NumberComparison::new(comparison), true);
    let truths = Array::of_truths((0..rows).map(|row| {
        let (a, b) = (a.number(row), b.number(row));
        are_exact &= a.is_some() & b.is_some();
        comparison.of(a.unwrap_or_default(), b.unwrap_or_default())
    }));
    are_exact.then_some(truths)
}

/// The commonest comparison, in a loop that takes several reals at a time.
#[inline(never)]
fn compare_with_number(comparison: Comparison, reals: &[f64], number: f64) -> Vec<Option<bool>> {
    let [below, equal, above] =
        [Ordering::Less, Ordering::Equal, Ordering::Greater].map(|it| holds(comparison, it));
    let (of_null, mut truths) = (compare_with_null(comparison, false), vec![None; reals.len()]);
    vectorised(
        #[inline(always)]
        || {
            let (number, below, equal, above, of_null) = (number, below, equal, above, of_null);
            for (truth, &real) in truths.iter_mut().zip(reals) {
                let is_met =
                    below & (real < number) | equal & (real == number) | above & (real > number);
                *truth = if real.is_nan() { of_null } else { Some(is_met) };
            }
        },
    );
    truths
}

/// Keeps the rows that pass, given each with its place. That is close to a coin toss, so there is
/// no branch on it.
#[inline(always)]
pub fn retain(rows: &mut Vec<u32>, mut passes: impl FnMut(usize, u32) -> bool) {
    let (all, mut kept) = (rows.as_mut_slice(), 0);
    for place in 0..all.len() {
        let row = all[place];
        all[kept] = row;
        kept += usize::from(passes(place, row));
    }
    rows.truncate(kept);
}

pub fn choose(choice: Choice, collation: Collation, values: &[Value]) -> Value {
    let order = |a: &&Value, b: &&Value| collation.order(a, b);
    let known = values.iter().filter(|value| !value.is_null());
    // Among equals, SQLite's `min` gives the last and its `max` the first.
    match choice {
        Choice::NullIf => values.first().filter(|first| order(first, &&values[1]).is_ne()),
        Choice::Min | Choice::Max if values.iter().any(Value::is_null) => None,
        Choice::Min => known.rev().min_by(order),
        Choice::Least => known.min_by(order),
        Choice::Max | Choice::Greatest => known.rev().max_by(order),
    }
    .cloned()
    .unwrap_or_default()
}

#[inline]
fn holds(comparison: Comparison, order: Ordering) -> bool {
    match comparison {
        Comparison::Less => order == Ordering::Less,
        Comparison::LessOrEqual => order != Ordering::Greater,
        Comparison::Greater => order == Ordering::Greater,
        Comparison::GreaterOrEqual => order != Ordering::Less,
        Comparison::Equal | Comparison::Same => order == Ordering::Equal,
        Comparison::NotEqual | Comparison::NotSame => order != Ordering::Equal,
    }
}

/// Whole numbers that overflow go on as reals, and division by zero gives NULL.
#[inline]
pub fn arithmetic(op: Arithmetic, a: &Value, b: &Value) -> Result<Value> {
    if let (Some(a), Some(b)) = (a.as_integer(), b.as_integer()) {
        let whole = match op {
            Arithmetic::Add => a.checked_add(b),
            Arithmetic::Subtract => a.checked_sub(b),
            Arithmetic::Multiply => a.checked_mul(b),
            Arithmetic::Quotient => a.checked_div(b),
            Arithmetic::Remainder => (b != 0).then(|| a.wrapping_rem(b)),
            Arithmetic::Divide => None,
        };
        if let Some(whole) = whole {
            return Ok(Value::Integer(whole));
        }
    }
    match (a.as_real(), b.as_real()) {
        (Some(a), Some(b)) => Ok(real_arithmetic(op, a, b).into()),
        _ if a.is_null() || b.is_null() => Ok(Value::Null),
        _ => vector_arithmetic(op, a, b),
    }
}

/// [`arithmetic`] for so many rows, if one side is all reals and the other all numbers.
#[inline]
pub fn arithmetic_on_reals(op: Arithmetic, a: &Array, b: &Array, rows: usize) -> Option<Array> {
    match a.is_real() || b.is_real() {
        true if a.is_constant() && b.is_constant() => {
            Some(Array::Constant(real_arithmetic(op, a.number(0)?, b.number(0)?).into()))
        }
        true => Some(Array::Reals(combine(op, &a.numbers(rows)?, &b.numbers(rows)?))),
        false => None,
    }
}

/// The commonest operations have a loop each, which takes several numbers at a time.
#[inline(never)]
fn combine(op: Arithmetic, a: &[f64], b: &[f64]) -> Vec<f64> {
    use Arithmetic::{Add, Divide, Multiply, Subtract};
    let pairs = a.iter().zip(b);
    match op {
        Add => pairs.map(|(a, b)| real_arithmetic(Add, *a, *b)).collect(),
        Subtract => pairs.map(|(a, b)| real_arithmetic(Subtract, *a, *b)).collect(),
        Multiply => pairs.map(|(a, b)| real_arithmetic(Multiply, *a, *b)).collect(),
        Divide => pairs.map(|(a, b)| real_arithmetic(Divide, *a, *b)).collect(),
        _ => pairs.map(|(a, b)| real_arithmetic(op, *a, *b)).collect(),
    }
}

/// A number is taken from zero, as in SQLite, so that no minus zero comes of it.
pub fn negate(value: &Value) -> Result<Value> {
    match value.as_real() {
        Some(_) => arithmetic(Arithmetic::Subtract, &Value::Integer(0), value),
        None => arithmetic(Arithmetic::Multiply, &Value::Integer(-1), value),
    }
}

#[inline]
fn real_arithmetic(op: Arithmetic, a: f64, b: f64) -> f64 {
    match op {
        Arithmetic::Add => a + b,
        Arithmetic::Subtract => a - b,
        Arithmetic::Multiply => a * b,
        _ if b == 0.0 => f64::NAN,
        Arithmetic::Divide => a / b,
        Arithmetic::Quotient => (a / b).trunc(),
        Arithmetic::Remainder => a % b,
    }
}

/// Vectors combine with each other and with numbers, element by element. Points add, subtract and
/// multiply in the same way, and scale by a number.
fn vector_arithmetic(op: Arithmetic, a: &Value, b: &Value) -> Result<Value> {
    use Arithmetic::{Add, Divide, Multiply, Subtract};
    let mismatch =
        || error!(Type, "cannot apply `{}` to {} and {}", op.symbol(), a.describe(), b.describe());
    let is_spatial = a.ty().is_geometry() || b.ty().is_geometry();
    let components = |side: &Value| match side.as_shape() {
        Some(shape) => Ok(shape.centre().to_array().into()),
        None if is_spatial => Err(mismatch()),
        None => side.get::<Arc<[f64]>>().map_err(|_| mismatch()),
    };
    let is_defined = match (op, a.as_real(), b.as_real()) {
        (Divide, None, Some(0.0)) => return Ok(Value::Null),
        (Multiply, ..) | (Divide, None, Some(_)) | (Add | Subtract, None, None) => true,
        _ => !is_spatial,
    };
    let numbers = match (a.as_real(), b.as_real()) {
        _ if !is_defined => return Err(mismatch()),
        (Some(a), _) => components(b).map(|b| combine(op, &vec![a; b.len()], &b))?,
        (_, Some(b)) => components(a).map(|a| combine(op, &a, &vec![b; a.len()]))?,
        (None, None) => match (components(a)?, components(b)?) {
            (a, b) if a.len() == b.len() => combine(op, &a, &b),
            (a, b) => {
                return Err(error!(
                    Invalid,
                    "the vectors have {} and {} numbers",
                    a.len(),
                    b.len()
                ));
            }
        },
    };
    match (numbers.iter().find(|number| !number.is_finite()), &*numbers) {
        (Some(number), _) if is_spatial => {
            Err(error!(Invalid, "`{}` gives a coordinate that is {number}", op.symbol()))
        }
        (_, &[x, y, z]) if is_spatial => Ok(Point::new(x + 0.0, y + 0.0, z + 0.0).into()),
        _ => Ok(Value::vector_or_null(&numbers)),
    }
}

/// Lists and records read as JSON, and geometry as it is written in a query. Numbers are left for
/// SQLite to spell.
pub fn text(value: Value) -> Value {
    match value {
        Value::List(_) | Value::Record(_) | Value::Vector(_) => value.to_json().into(),
        _ if value.ty().is_scalar() => value,
        _ => value.to_string().into(),
    }
}
