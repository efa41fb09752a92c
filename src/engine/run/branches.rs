//! AND, OR, IN, CASE and `coalesce`, whose later operands run only for the rows that reach them.

use std::hint::select_unpredictable;

use smallvec::{SmallVec, smallvec};

use super::Flow;
use super::evaluate::{Frame, widened};
use crate::engine::ir::{Comparison, Expr, Op};
use crate::geometry::vectorised;
use crate::value::{Array, Type, Value};

type Selection = SmallVec<[u32; 32]>;

/// The rows that no operand has settled yet, and the place of each among all the rows.
#[derive(Clone)]
struct Open {
    rows: Selection,
    places: Selection,
}

impl Open {
    fn all(rows: &[u32]) -> Self {
        Self { rows: Selection::from_slice(rows), places: (0..rows.len() as u32).collect() }
    }

    /// `stays` is given each row's place among the open ones, and among all.
    #[inline]
    fn retain(&mut self, mut stays: impl FnMut(usize, usize) -> bool) {
        let (rows, places, mut kept) = (&mut self.rows[..], &mut self.places[..], 0);
        for open in 0..rows.len() {
            (rows[kept], places[kept]) = (rows[open], places[open]);
            kept += usize::from(stays(open, places[kept] as usize));
        }
        self.rows.truncate(kept);
        self.places.truncate(kept);
    }
}

/// Three-valued OR of as many operands as there are if `decisive` is true, and AND if it is false.
fn decide<T>(
    operands: &[T],
    decisive: bool,
    rows: &[u32],
    mut test: impl FnMut(&T, &Open) -> Flow<Array>,
) -> Flow<Array> {
    let mut outcomes: SmallVec<[Option<bool>; 64]> = smallvec![Some(!decisive); rows.len()];
    let (mut open, all) = (Open::all(rows), &mut outcomes[..]);
    for operand in operands {
        if open.rows.is_empty() {
            break;
        }
        let truths = test(operand, &open)?;
        open.retain(|open, place| {
            let truth = truths.truth(open);
            all[place] = if truth == Some(!decisive) { all[place] } else { truth };
            truth != Some(decisive)
        });
    }
    Ok(Array::of_truths(all.iter().copied()))
}

impl Frame<'_> {
    #[inline(never)]
    pub(super) fn connective(&self, expr: &Expr, rows: &[u32]) -> Flow<Array> {
        if expr.op == Op::Not {
            let truths = self.evaluate(&expr.args[0], rows)?;
            return Ok(Array::of_truths(
                (0..rows.len()).map(|row| truths.truth(row).map(|it| !it)),
            ));
        }
        decide(&expr.args, expr.op == Op::Or, rows, |operand, open| {
            self.evaluate(operand, &open.rows)
        })
    }

    #[inline(never)]
    pub(super) fn in_list(&self, expr: &Expr, rows: &[u32]) -> Flow<Array> {
        let (sought, values) = (&expr.args[0], self.evaluate(&expr.args[0], rows)?);
        decide(&expr.args[1..], true, rows, |item, Open { rows, places }| {
            let values = values.pick(places.iter().map(|place| *place as usize));
            let items = self.evaluate(item, rows)?;
            self.compare_arrays(Comparison::Equal, [(sought, &values), (item, &items)], rows)
        })
    }

    /// CASE, or `coalesce`.
    #[inline(never)]
    pub(super) fn first_that_applies(&self, expr: &Expr, rows: &[u32]) -> Flow<Array> {
        if let (Op::Case, [condition, first, second]) = (&expr.op, &expr.args[..])
            && let Some([first, second]) = self.sums_of_reals([first, second], rows)
        {
            return Ok(Array::Reals(blend(self.evaluate(condition, rows)?, first, &second)));
        }
        let mut results: SmallVec<[(Selection, Array); 2]> = SmallVec::new();
        let mut open = Open::all(rows);
        for arm in expr.args.chunks(if expr.op == Op::Case { 2 } else { 1 }) {
            if open.rows.is_empty() {
                break;
            }
            let mut taken = open.clone();
            if let [condition, _] = arm {
                let truths = self.evaluate(condition, &open.rows)?;
                taken.retain(|place, _| truths.truth(place) == Some(true));
                match taken.rows.len() {
                    0 => {}
                    all if all == open.rows.len() => open = Open::all(&[]),
                    _ => open.retain(|place, _| truths.truth(place) != Some(true)),
                }
            }
            if taken.rows.is_empty() {
                continue;
            }
            let values = self.evaluate(&arm[arm.len() - 1], &taken.rows)?;
            if expr.op == Op::Coalesce {
                open.retain(|row, _| values.is_null(row));
            }
            results.push((taken.places, values));
        }
        Ok(merge(&mut results, rows.len(), expr.ty))
    }

    /// The values of both `arms` for every row, if they are plain arithmetic on reals. That has no
    /// effects, and costs less than sharing the rows out.
    fn sums_of_reals(&self, arms: [&Expr; 2], rows: &[u32]) -> Option<[Vec<f64>; 2]> {
        let is_other = |part: &Expr| {
            let is_leaf = matches!(part.op, Op::Input(_) | Op::Outer(_) | Op::Constant(_));
            !(part.ty.is_numeric() && (is_leaf || matches!(part.op, Op::Arithmetic(_))))
        };
        if rows.len() == 1 || arms.iter().any(|arm| arm.ty == Type::Integer || arm.any(&is_other)) {
            return None;
        }
        // A fault may lie in a row that the arm does not apply to.
        let reals = |arm| match self.evaluate(arm, rows).ok()? {
            Array::Reals(reals) => Some(reals),
            Array::Constant(Value::Real(real)) => Some(vec![real; rows.len()]),
            _ => None,
        };
        Some([reals(arms[0])?, reals(arms[1])?])
    }
}

/// `first`, with the reals of `second` wherever `condition` does not hold.
fn blend(condition: Array, mut first: Vec<f64>, second: &[f64]) -> Vec<f64> {
    let truths = match condition {
        Array::Truths(truths) => truths,
        other => (0..first.len()).map(|row| other.truth(row)).collect(),
    };
    vectorised(
        #[inline(always)]
        || {
            for ((real, other), truth) in first.iter_mut().zip(second).zip(&truths) {
                *real = select_unpredictable(matches!(truth, Some(true)), *real, *other);
            }
        },
    );
    first
}

/// Puts the values of each part at its places, over those of the parts before it.
fn merge(parts: &mut [(Selection, Array)], rows: usize, ty: Type) -> Array {
    if let [(places, whole @ Array::Reals(_))] = parts
        && rows > 1
        && places.len() == rows
    {
        return std::mem::replace(whole, Array::NULL);
    }
    if rows > 1 && parts.iter().all(|(_, values)| values.is_real()) {
        let mut reals = vec![f64::NAN; rows];
        for (places, values) in parts {
            let values = values.numbers(places.len()).unwrap_or_default();
            places.iter().zip(&*values).for_each(|(place, real)| reals[*place as usize] = *real);
        }
        return Array::Reals(reals);
    }
    let mut merged: SmallVec<[Value; 1]> = smallvec![Value::Null; rows];
    for (places, values) in parts {
        for (row, place) in places.iter().enumerate() {
            merged[*place as usize] = widened(values.remove(row), ty);
        }
    }
    merged.into_iter().collect()
}
