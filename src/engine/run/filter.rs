//! Testing the rows of an index against a scan's conditions.
//!
//! A search tests many small batches, and most conditions compare a column with a number that no
//! row changes. Those become ranges, once in a run, and the column is then tested where it lies.

use smallvec::SmallVec;

use super::batch::Source;
use super::evaluate::Frame;
use super::operators;
use crate::engine::ir::{Comparison, Expr, Op};
use crate::engine::plan::Scan;
use crate::error::Result;
use crate::store::index::{Index, Slot};
use crate::value::Array;

pub struct Filter {
    /// They share out the conditions, in order.
    tests: SmallVec<[Test; 4]>,
}

struct Test {
    /// The places of the conditions that it stands for.
    conditions: std::ops::Range<usize>,
    range: Option<Range>,
}

/// The numbers from `low` to `high` in a stored column, and perhaps NULL.
#[derive(Clone, Copy)]
struct Range {
    column: usize,
    low: f64,
    high: f64,
    has_null: bool,
}

impl Filter {
    pub fn new(frame: Frame<'_>, scan: &Scan) -> Self {
        let mut tests = SmallVec::<[Test; 4]>::new();
        for (place, condition) in scan.filter.iter().enumerate() {
            let range = Range::of(frame, scan, condition);
            let both = tests.last().and_then(|last| last.range?.and(range?));
            match tests.last_mut().filter(|_| both.is_some()) {
                Some(last) => (last.conditions.end, last.range) = (place + 1, both),
                None => tests.push(Test { conditions: place..place + 1, range }),
            }
        }
        Self { tests }
    }

    pub fn apply(
        &self,
        frame: Frame<'_>,
        scan: &Scan,
        index: &Index,
        slots: &mut Vec<Slot>,
    ) -> Result<()> {
        frame.run.count_rows(scan.step, slots.len(), 0, None);
        for Test { conditions, range } in &self.tests {
            if !range.is_some_and(|range| range.narrow(index, slots)) {
                let frame = frame.over(Source::Index(index, &scan.columns));
                frame.filter(&scan.filter[conditions.clone()], slots)?;
                frame.run.task.interrupt.check()?;
            }
        }
        Ok(())
    }
}

impl Range {
    fn of(frame: Frame<'_>, scan: &Scan, condition: &Expr) -> Option<Self> {
        if let (Op::Or, [a, b]) = (&condition.op, &condition.args[..]) {
            return Self::of(frame, scan, a)?.or(Self::of(frame, scan, b)?);
        }
        let mut sides = condition.as_comparison()?.into_iter();
        let (input, comparison, other) = sides.find_map(|(own, is, other)| match &own.op {
            Op::Input(input) => Some((input, is, other)),
            _ => None,
        })?;
        // NULL is NaN here, and so leaves the range without numbers.
        let operand = Array::Constant(frame.fixed(other)?).number(0)?;
        let (low, high) = match comparison {
            Comparison::Equal | Comparison::Same => (operand, operand),
            Comparison::LessOrEqual => (f64::NEG_INFINITY, operand),
            Comparison::GreaterOrEqual => (operand, f64::INFINITY),
            Comparison::Less if operand.is_finite() => (f64::NEG_INFINITY, operand.next_down()),
            Comparison::Greater if operand.is_finite() => (operand.next_up(), f64::INFINITY),
            Comparison::NotSame if operand.is_nan() => (f64::NEG_INFINITY, f64::INFINITY),
            _ => return None,
        };
        let has_null = comparison == Comparison::Same && operand.is_nan();
        Some(Self { column: scan.columns[*input], low, high, has_null })
    }

    fn has_numbers(self) -> bool {
        self.low <= self.high
    }

    fn and(self, other: Self) -> Option<Self> {
        let (low, high) = (self.low.max(other.low), self.high.min(other.high));
        let has_null = self.has_null && other.has_null;
        (self.column == other.column && self.has_numbers() && other.has_numbers()).then_some(Self {
            low,
            high,
            has_null,
            ..self
        })
    }

    /// None unless one of the two asks only for NULL.
    fn or(self, other: Self) -> Option<Self> {
        let (numbers, rest) = if self.has_numbers() { (self, other) } else { (other, self) };
        (self.column == other.column && !rest.has_numbers())
            .then_some(Self { has_null: self.has_null || other.has_null, ..numbers })
    }

    /// Drops the rows that lie outside, and says whether that has settled all. It leaves those that
    /// hold neither NULL nor a number that a real can stand for.
    #[inline]
    fn narrow(self, index: &Index, slots: &mut Vec<Slot>) -> bool {
        let mut is_settled = true;
        operators::retain(slots, |_, slot| match index.number(slot, self.column) {
            Some(own) => (self.low <= own) & (own <= self.high) | self.has_null & own.is_nan(),
            None => {
                is_settled = false;
                true
            }
        });
        is_settled
    }
}
