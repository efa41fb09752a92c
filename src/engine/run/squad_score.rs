//! A SCORE clause: aggregates over a squad, merged from those of its halves where they can be.

use std::sync::Arc;

use super::batch::Source;
use super::evaluate::Frame;
use super::operators::{arithmetic, text};
use crate::engine::ir::{Aggregate, Arithmetic, Expr};
use crate::error::Result;
use crate::evaluators::Body;
use crate::geometry::cluster::Scorer;
use crate::value::{Row, Value};

/// One aggregate of a SCORE, with its arguments computed once for each row.
pub struct Total {
    call: Arc<Aggregate>,
    /// None for a row that the aggregate skips.
    arguments: Vec<Option<Row>>,
}

/// A total over some rows.
#[derive(Clone)]
pub enum Partial {
    /// Their sum, least or greatest, and their count.
    Merged(Value, usize),
    /// The rows themselves, in order, for an aggregate such as a median that cannot be merged.
    Members(Vec<usize>),
}

impl Total {
    const MERGEABLE: [&'static str; 6] = ["count", "sum", "total", "avg", "min", "max"];

    pub fn new(call: &Arc<Aggregate>, rows: Vec<Row>) -> Self {
        let arguments = rows.into_iter().map(|mut row| {
            let passes = !call.filtered || row[call.arity].truth() == Some(true);
            row.truncate(call.arity);
            let is_skipped = match call.evaluator.body {
                Body::Aggregate(_) => call.evaluator.is_voided_by(&row),
                _ => row[0].is_null(),
            };
            (passes && !is_skipped).then_some(row)
        });
        Self { call: Arc::clone(call), arguments: arguments.collect() }
    }

    fn name(&self) -> &str {
        &self.call.evaluator.name
    }

    fn single(&self, row: usize) -> Partial {
        let arguments = self.arguments[row].as_ref();
        if self.call.distinct || !Self::MERGEABLE.contains(&self.name()) {
            return Partial::Members(arguments.map(|_| row).into_iter().collect());
        }
        arguments.map_or(Partial::Merged(Value::Null, 0), |arguments| {
            Partial::Merged(arguments[0].clone(), 1)
        })
    }

    fn merge(&self, a: &Partial, b: &Partial) -> Result<Partial> {
        Ok(match (a, b) {
            (Partial::Members(a), Partial::Members(b)) => {
                let mut members = [&a[..], b].concat();
                members.sort_unstable();
                Partial::Members(members)
            }
            (Partial::Merged(_, 0), other) | (other, Partial::Merged(_, 0)) => other.clone(),
            (Partial::Merged(a, first), Partial::Merged(b, second)) => {
                let merged = match self.name() {
                    "count" => Value::Null,
                    "min" => std::cmp::min_by(a, b, |a, b| a.order(b)).clone(),
                    "max" => std::cmp::max_by(a, b, |a, b| a.order(b)).clone(),
                    _ => arithmetic(Arithmetic::Add, a, b)?,
                };
                Partial::Merged(merged, first + second)
            }
            _ => unreachable!("all partials of one total are of one kind"),
        })
    }

    fn value(&self, partial: &Partial) -> Result<Value> {
        match (partial, self.name()) {
            (Partial::Merged(_, count), "count") => Ok((*count).into()),
            (Partial::Merged(sum, count), "avg") => {
                arithmetic(Arithmetic::Divide, sum, &(*count).into())
            }
            (Partial::Merged(sum, _), "total") => Ok(sum.as_real().unwrap_or(0.0).into()),
            (Partial::Merged(value, _), _) => Ok(value.clone()),
            (Partial::Members(members), _) => {
                let mut rows: Vec<&Row> =
                    members.iter().filter_map(|member| self.arguments[*member].as_ref()).collect();
                if self.call.distinct {
                    rows.sort_by(|a, b| a[0].order(&b[0]));
                    rows.dedup_by(|a, b| a[0].order(&b[0]).is_eq());
                }
                if let Body::Aggregate(start) = self.call.evaluator.body {
                    let mut running = start();
                    rows.iter().try_for_each(|arguments| running.add(arguments))?;
                    return running.value();
                }
                if !Self::MERGEABLE.contains(&self.name()) {
                    return Ok(concatenate(&rows));
                }
                let mut singles =
                    rows.iter().map(|arguments| Partial::Merged(arguments[0].clone(), 1));
                self.value(
                    &singles.try_fold(Partial::Merged(Value::Null, 0), |all, one| {
                        self.merge(&all, &one)
                    })?,
                )
            }
        }
    }
}

/// `group_concat`, the one aggregate of SQLite's own that does not merge.
fn concatenate(rows: &[&Row]) -> Value {
    let spelt = |value: &Value| match text(value.clone()) {
        Value::Null => String::new(),
        Value::Bool(truth) => i64::from(truth).to_string(),
        value => value.to_string(),
    };
    let Some((first, rest)) = rows.split_first() else { return Value::Null };
    let rest = rest.iter().map(|row| row.get(1).map_or(",".into(), spelt) + &spelt(&row[0]));
    rest.fold(spelt(&first[0]), |all, next| all + &next).into()
}

pub struct SquadScorer<'a> {
    pub frame: Frame<'a>,
    /// Without one every squad scores alike, which leaves the order of merges to distance.
    pub score: Option<&'a Expr>,
    pub totals: &'a [Total],
}

impl Scorer for SquadScorer<'_> {
    type State = Vec<Partial>;

    fn single(&mut self, row: usize) -> Result<Self::State> {
        Ok(self.totals.iter().map(|total| total.single(row)).collect())
    }

    fn merge(&mut self, a: &Self::State, b: &Self::State) -> Result<Self::State> {
        self.totals.iter().zip(a.iter().zip(b)).map(|(total, (a, b))| total.merge(a, b)).collect()
    }

    fn score(&mut self, state: &Self::State) -> Result<Option<f64>> {
        let Some(score) = self.score else { return Ok(Some(0.0)) };
        let values: Row = self
            .totals
            .iter()
            .zip(state)
            .map(|(total, partial)| total.value(partial))
            .collect::<Result<_>>()?;
        self.frame.over(Source::Row(&values)).value(score)?.get()
    }
}
