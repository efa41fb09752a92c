//! Testing the rows of an index scan against its [`Filter`].

use smallvec::SmallVec;

use super::interpret::{Frame, RowRef};
use super::operators::{compare, holds};
use crate::engine::ir::Comparison;
use crate::engine::plan::{Filter, Test};
use crate::error::Result;
use crate::store::index::IndexedRow;
use crate::value::Value;

pub struct Sieve<'a> {
    frame: Frame<'a>,
    /// Each operand, and the same as a real if that loses nothing.
    operands: SmallVec<[(Value, Option<f64>); 8]>,
}

impl<'a> Sieve<'a> {
    pub fn new(frame: Frame<'a>, filter: &Filter) -> Result<Self> {
        let mut operands = SmallVec::new();
        frame.each_value(&filter.operands, |value| {
            let is_exact = value
                .as_integer()
                .is_none_or(|whole| whole.unsigned_abs() < 1 << f64::MANTISSA_DIGITS);
            let number = value.as_real().filter(|_| is_exact);
            operands.push((value, number));
        })?;
        Ok(Self { frame, operands })
    }

    #[inline]
    pub fn all(&self, tests: &[Test], row: IndexedRow<'_>) -> Result<bool> {
        self.any_gives(false, tests, row).map(|fails| !fails)
    }

    #[inline]
    fn any_gives(&self, outcome: bool, tests: &[Test], row: IndexedRow<'_>) -> Result<bool> {
        for test in tests {
            let passes = match *test {
                Test::Compare { column, comparison, operand } => {
                    self.compares(row, column, comparison, operand)
                }
                _ => self.passes_composite(test, row)?,
            };
            if passes == outcome {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline]
    fn compares(
        &self,
        row: IndexedRow<'_>,
        column: usize,
        comparison: Comparison,
        operand: usize,
    ) -> bool {
        let (operand, number) = &self.operands[operand];
        match (row.number(column), number, comparison) {
            (Some(own), Some(other), _) => {
                own.partial_cmp(other).is_some_and(|order| holds(comparison, order))
            }
            (_, _, Comparison::Same) if operand.is_null() => row.is_null(column),
            _ => compare(comparison, &row.get(column), operand) == Some(true),
        }
    }

    fn passes_composite(&self, test: &Test, row: IndexedRow<'_>) -> Result<bool> {
        match test {
            Test::Any(tests) => self.any_gives(true, tests, row),
            Test::All(tests) => self.all(tests, row),
            Test::Interpreted(condition) => {
                Ok(Frame { row: RowRef::Indexed(row), ..self.frame }.test(condition)? == Some(true))
            }
            Test::Compare { .. } => self.all(std::slice::from_ref(test), row),
        }
    }
}
