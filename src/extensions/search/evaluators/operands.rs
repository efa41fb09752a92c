//! Evaluators of vectors that are written once, and run either for one call or for a whole batch.

use std::borrow::Cow;

use crate::error::{Result, error};
use crate::evaluators::{Call, Evaluator};
use crate::extensions::search::variation::noise::Stream;
use crate::geometry::vectorised;
use crate::value::{Array, FromValue, Numbers, Type, Value, Vectors};

/// While a row is worked on, the one this far ahead is sent for.
const AHEAD: usize = 3;

/// The arguments of one call. Any error in a batch has it taken up again call by call.
#[derive(Clone, Copy)]
pub enum Operands<'a> {
    Call(&'a Call<'a>),
    Row(&'a [Array], usize),
}

impl<'a> Operands<'a> {
    fn of_row(arrays: &'a [Array], row: usize) -> Self {
        arrays.iter().for_each(|array| array.prefetch(row + AHEAD));
        Self::Row(arrays, row)
    }

    #[inline]
    pub fn get<T: for<'v> FromValue<'v>>(self, place: usize) -> Result<T> {
        match self {
            Self::Call(call) => call.get(place),
            Self::Row(arrays, row) => arrays[place].lend(row).get(),
        }
    }

    #[inline]
    pub fn vector(self, place: usize) -> Result<Cow<'a, [f64]>> {
        match self {
            Self::Call(call) => Ok(call.get::<Numbers>(place)?.0),
            Self::Row(arrays, row) if let Some(numbers) = arrays[place].vector(row) => {
                Ok(numbers.into())
            }
            Self::Row(..) => self.get::<Vec<f64>>(place).map(Cow::Owned),
        }
    }

    /// The first two, which must be vectors of one length.
    pub fn pair(self) -> Result<[Cow<'a, [f64]>; 2]> {
        match [self.vector(0)?, self.vector(1)?] {
            [a, b] if a.len() != b.len() => Err(unequal(a.len(), b.len())),
            pair => Ok(pair),
        }
    }

    /// The deviation at `place` for a vector of `length` numbers.
    #[inline]
    pub fn deviation(self, place: usize, length: usize) -> Result<Deviation<'a>> {
        let check = |deviation: f64| match deviation {
            0.0..f64::INFINITY => Ok(deviation),
            other => Err(error!(Invalid, "a deviation is finite and 0 or more, not {other}")),
        };
        if let Self::Row(arrays, row) = self
            && let Some(deviation) = arrays[place].number(row)
        {
            return check(deviation).map(Deviation::Same);
        }
        if !matches!(self.get(place)?, Value::Vector(_) | Value::List(_)) {
            return check(self.get(place)?).map(Deviation::Same);
        }
        let each = self.vector(place)?;
        if each.len() != length {
            return Err(unequal(length, each.len()));
        }
        each.iter().try_for_each(|deviation| check(*deviation).map(drop))?;
        Ok(Deviation::Each(each))
    }

    /// The call's random stream.
    #[inline]
    pub fn random(self) -> Result<Stream> {
        Ok(Stream::new(match self {
            Self::Call(call) => call.seed,
            Self::Row([.., Array::Integers(keys)], row) => keys[row].cast_unsigned(),
            Self::Row(arrays, _) => self.get::<i64>(arrays.len() - 1)?.cast_unsigned(),
        }))
    }
}

pub enum Deviation<'a> {
    Same(f64),
    Each(Cow<'a, [f64]>),
}

impl Deviation<'_> {
    pub fn scale(&self, numbers: &mut [f64]) {
        match self {
            Self::Same(deviation) => numbers.iter_mut().for_each(|x| *x *= deviation),
            Self::Each(each) => numbers.iter_mut().zip(&**each).for_each(|(x, own)| *x *= own),
        }
    }

    /// Turns standard `noise` into draws around `means`.
    #[inline]
    pub fn around(&self, noise: &mut [f64], means: impl Iterator<Item = f64>) {
        let pairs = noise.iter_mut().zip(means);
        vectorised(
            #[inline(always)]
            || match *self {
                Self::Same(deviation) => pairs.for_each(|(x, mean)| *x = *x * deviation + mean),
                Self::Each(ref each) => {
                    pairs.zip(&**each).for_each(|((x, mean), own)| *x = *x * own + mean)
                }
            },
        );
    }
}

fn unequal(first: usize, second: usize) -> crate::Error {
    error!(Invalid, "the vectors have {first} and {second} numbers")
}

pub fn giving_number(
    name: &'static str,
    body: impl Fn(Operands<'_>) -> Result<f64> + Copy + Send + Sync + 'static,
) -> Evaluator {
    Evaluator::scalar(name, move |call| body(Operands::Call(call))).gives(Type::Real).kernel(
        move |arrays, rows| {
            let mut reals = Vec::with_capacity(rows);
            for row in 0..rows {
                let operands = Operands::of_row(arrays, row);
                // A batch of long vectors would keep an interrupt waiting.
                arrays[0].vector(row).filter(|numbers| numbers.len() <= Vectors::MAX_WIDTH)?;
                reals.push(body(operands).ok()?);
            }
            Some(Array::Reals(reals))
        },
    )
}

/// `body` appends its vector to the numbers that it is given.
pub fn giving_vector(
    name: &'static str,
    body: fn(Operands<'_>, &mut Vec<f64>) -> Result<()>,
) -> Evaluator {
    let one = move |call: &Call<'_>| {
        let mut numbers = Vec::new();
        body(Operands::Call(call), &mut numbers).map(|()| Value::vector_or_null(&numbers))
    };
    Evaluator::scalar(name, one).gives(Type::Vector).kernel(move |arrays, rows| {
        let mut numbers = Vec::new();
        body(Operands::of_row(arrays, 0), &mut numbers).ok()?;
        let width = Some(numbers.len()).filter(|width| (1..=Vectors::MAX_WIDTH).contains(width))?;
        numbers.reserve_exact(width * (rows - 1));
        for row in 1..rows {
            body(Operands::of_row(arrays, row), &mut numbers).ok()?;
            (numbers.len() == width * (row + 1)).then_some(())?;
        }
        Some(Array::of_vectors(width, numbers))
    })
}
