//! A column of vectors as one matrix, which costs one allocation instead of one for each row.

use std::sync::Arc;

use super::{Array, Matrix, Value};
use crate::geometry::vectorised;

/// Some rows of a matrix, which several arrays may share.
#[derive(Clone, Debug)]
pub struct Vectors {
    matrix: Arc<Matrix>,
    rows: Box<[u32]>,
}

impl Vectors {
    /// Longer vectors gain nothing by lying side by side. This keeps a batch of them to 32 MiB.
    pub const MAX_WIDTH: usize = 4096;

    #[inline]
    pub fn row(&self, row: usize) -> &[f64] {
        let width = self.matrix.width();
        &self.matrix.as_slice()[self.rows[row] as usize * width..][..width]
    }

    #[inline(never)]
    pub(super) fn value(&self, row: usize) -> Value {
        Value::Vector(self.row(row).into())
    }

    #[inline(never)]
    pub(super) fn pick(&self, rows: &mut dyn Iterator<Item = usize>) -> Self {
        Self { matrix: Arc::clone(&self.matrix), rows: rows.map(|row| self.rows[row]).collect() }
    }

    /// A copy of its rows.
    pub fn to_matrix(&self) -> Matrix {
        let rows: Vec<&[f64]> = (0..self.rows.len()).map(|row| self.row(row)).collect();
        Matrix::new(self.matrix.width(), rows.concat()).expect("the rows are whole")
    }

    /// What its rows take once each is a value.
    pub(super) fn bytes(&self) -> usize {
        self.rows.len() * self.matrix.width() * size_of::<f64>()
    }
}

impl Array {
    /// The vectors that are each `width` of these numbers. One with a NaN in it is NULL.
    pub fn of_vectors(width: usize, numbers: Vec<f64>) -> Self {
        let count = numbers.len() / width;
        if count == 1 || width > Vectors::MAX_WIDTH || has_nan(&numbers) {
            return numbers.chunks_exact(width).map(Value::vector_or_null).collect();
        }
        let matrix = Matrix::new(width, numbers).expect("the numbers fill whole rows");
        Self::Vectors(Vectors { matrix: matrix.into(), rows: (0..count as u32).collect() })
    }

    /// The numbers in `row`, if it holds a vector.
    #[inline]
    pub fn vector(&self, row: usize) -> Option<&[f64]> {
        let value = match self {
            Self::Vectors(vectors) => return Some(vectors.row(row)),
            Self::Constant(value) => value,
            Self::Values(values) => &values[row],
            _ => return None,
        };
        if let Value::Vector(numbers) = value { Some(numbers) } else { None }
    }
}

impl Value {
    /// A vector has no place for NULL, so one number that is NULL makes the whole so.
    pub(crate) fn vector_or_null(numbers: &[f64]) -> Self {
        if has_nan(numbers) { Self::Null } else { Self::Vector(numbers.into()) }
    }
}

/// Never stopping early lets it test several numbers at once.
fn has_nan(numbers: &[f64]) -> bool {
    vectorised(
        #[inline(always)]
        || numbers.iter().fold(false, |found, number| found | number.is_nan()),
    )
}
