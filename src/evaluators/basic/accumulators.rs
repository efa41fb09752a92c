//! The running states of the aggregates that SQLite lacks.

use std::collections::VecDeque;

use crate::error::Result;
use crate::evaluators::Accumulator;
use crate::geometry::Point;
use crate::interrupt;
use crate::value::{FromValue, Value};

/// A sum of reals that carries what rounding loses (Neumaier's method), and can take terms back.
#[derive(Clone, Copy, Default)]
struct RealSum {
    total: f64,
    lost: f64,
    /// How many terms are minus and plus infinity. Added in, they could never be taken back.
    infinities: [i64; 2],
}

impl RealSum {
    /// `times` is 1 to add the term and -1 to take it back.
    fn add(&mut self, term: f64, times: i8) {
        if term.is_infinite() {
            self.infinities[usize::from(term > 0.0)] += i64::from(times);
            return;
        }
        let term = term * f64::from(times);
        let (large, small) =
            if self.total.abs() >= term.abs() { (self.total, term) } else { (term, self.total) };
        self.total += term;
        self.lost += large - self.total + small;
    }

    fn value(self) -> f64 {
        match self.infinities {
            [0, 0] if self.total.is_finite() => self.total + self.lost,
            [0, 0] => self.total,
            [0, _] => f64::INFINITY,
            [_, 0] => f64::NEG_INFINITY,
            _ => f64::NAN,
        }
    }
}

/// Whole while its terms are and the total fits 64 bits; real otherwise, as with `+`.
#[derive(Default)]
pub struct Sum {
    terms: i64,
    real_terms: i64,
    whole: i128,
    real: RealSum,
}

impl Sum {
    pub fn real(&self) -> f64 {
        self.whole as f64 + self.real.value()
    }

    fn change(&mut self, term: &Value, times: i8) -> Result<()> {
        if let Some(whole) = term.as_integer() {
            self.whole += i128::from(whole) * i128::from(times);
        } else {
            self.real.add(argument("sum", term)?, times);
            self.real_terms += i64::from(times);
        }
        self.terms += i64::from(times);
        Ok(())
    }
}

impl Accumulator for Sum {
    fn add(&mut self, arguments: &[Value]) -> Result<()> {
        self.change(&arguments[0], 1)
    }

    fn remove(&mut self, arguments: &[Value]) -> Result<()> {
        self.change(&arguments[0], -1)
    }

    fn value(&self) -> Result<Value> {
        Ok(match i64::try_from(self.whole) {
            _ if self.terms == 0 => Value::Null,
            Ok(whole) if self.real_terms == 0 => whole.into(),
            _ => self.real().into(),
        })
    }
}

#[derive(Default)]
pub struct Centroid {
    count: i64,
    sums: [RealSum; 3],
}

impl Centroid {
    fn change(&mut self, shape: &Value, times: i8) -> Result<()> {
        let centre = argument::<Point>("centroid", shape)?.to_array();
        self.sums.iter_mut().zip(centre).for_each(|(sum, term)| sum.add(term, times));
        self.count += i64::from(times);
        Ok(())
    }
}

impl Accumulator for Centroid {
    fn add(&mut self, arguments: &[Value]) -> Result<()> {
        self.change(&arguments[0], 1)
    }

    fn remove(&mut self, arguments: &[Value]) -> Result<()> {
        self.change(&arguments[0], -1)
    }

    fn value(&self) -> Result<Value> {
        let total = Point::from(self.sums.map(RealSum::value));
        Ok((self.count > 0).then(|| total / self.count as f64).into())
    }
}

/// An aggregate that needs all its rows at once: it keeps each one's first argument.
pub struct Gathered<T> {
    name: &'static str,
    items: VecDeque<T>,
    /// The arguments after the first, as the first row gave them.
    settings: Option<Vec<Value>>,
    finish: fn(Vec<T>, &[Value]) -> Result<Value>,
}

impl<T: for<'a> FromValue<'a> + Clone + Send + 'static> Gathered<T> {
    pub fn start(
        name: &'static str,
        finish: fn(Vec<T>, &[Value]) -> Result<Value>,
    ) -> Box<dyn Accumulator> {
        Box::new(Self { name, items: VecDeque::new(), settings: None, finish })
    }
}

impl<T: for<'a> FromValue<'a> + Clone + Send> Accumulator for Gathered<T> {
    fn add(&mut self, arguments: &[Value]) -> Result<()> {
        self.items.push_back(argument(self.name, &arguments[0])?);
        self.settings.get_or_insert_with(|| arguments[1..].to_vec());
        Ok(())
    }

    fn remove(&mut self, _: &[Value]) -> Result<()> {
        self.items.pop_front();
        Ok(())
    }

    fn value(&self) -> Result<Value> {
        // A window asks for each of its rows.
        interrupt::check()?;
        let settings = self.settings.as_deref().unwrap_or_default();
        (self.finish)(self.items.clone().into(), settings).map_err(|cause| cause.context(self.name))
    }
}

/// As [`Gathered`], for an aggregate that keeps two arguments of each row.
pub struct Paired {
    rows: VecDeque<[Value; 2]>,
    finish: fn(&[[Value; 2]]) -> Result<Value>,
}

impl Paired {
    pub fn start(finish: fn(&[[Value; 2]]) -> Result<Value>) -> Box<dyn Accumulator> {
        Box::new(Self { rows: VecDeque::new(), finish })
    }
}

impl Accumulator for Paired {
    fn add(&mut self, arguments: &[Value]) -> Result<()> {
        self.rows.push_back([arguments[0].clone(), arguments[1].clone()]);
        Ok(())
    }

    fn remove(&mut self, _: &[Value]) -> Result<()> {
        self.rows.pop_front();
        Ok(())
    }

    fn value(&self) -> Result<Value> {
        interrupt::check()?;
        (self.finish)(self.rows.clone().make_contiguous())
    }
}

fn argument<'a, T: FromValue<'a>>(aggregate: &str, value: &'a Value) -> Result<T> {
    value.get().map_err(|cause| cause.context(aggregate))
}
