//! The Cluster stage: labels each row with its squad.

use rustc_hash::FxHashMap;

use super::Run;
use super::operators::{arithmetic, truth};
use crate::engine::ir::{Aggregate, Arithmetic, Expr};
use crate::engine::plan::{Squads, Staged};
use crate::error::{Result, error};
use crate::evaluators::Body;
use crate::geometry::Point;
use crate::search::cluster::{Clustering, Keeping, Measure, Scorer, Unscored};
use crate::value::{Row, Value};

impl Run<'_> {
    /// Appends to each row the place of its squad's first row. A row without a position is alone.
    pub(super) fn label_squads(
        &self,
        squads: &Staged<Squads>,
        rows: &mut [Row],
        outer: &[Value],
    ) -> Result<()> {
        let (Squads { clause, aggregates }, since) = (&squads.stage, self.clock());
        let number = |expr: &Expr| {
            self.frame(&[], outer).value(expr)?.get::<f64>().map_err(|cause| cause.at(expr.span))
        };
        let exprs: Vec<Expr> =
            [&clause.position].into_iter().chain(&clause.keeping).cloned().collect();
        let facts = self.evaluate_all(&exprs, rows, outer)?;
        let placed: Vec<usize> = (0..rows.len()).filter(|row| !facts[*row][0].is_null()).collect();
        let positions: Vec<Point> =
            placed.iter().map(|row| facts[*row][0].get()).collect::<Result<_>>()?;

        let mut known = FxHashMap::default();
        let labels = placed.iter().map(|row| {
            let label = facts[*row].get(1).filter(|label| !label.is_null())?;
            Some(*known.entry(label.to_json()).or_insert(*row))
        });
        let labels: Vec<Option<usize>> = labels.collect();
        let margin = clause.margin.as_ref().map_or(Ok(0.0), number)?;
        let clustering = Clustering {
            positions: &positions,
            radius: number(&clause.within)?,
            cap: clause.up_to.as_ref().map_or(Ok(f64::INFINITY), number)?,
            keeping: clause.keeping.as_ref().map(|_| Keeping { labels: &labels, margin }),
        };
        let mut measure = |pairs: &[(usize, usize)]| {
            let ends: Vec<Row> = pairs
                .iter()
                .map(|(a, b)| vec![positions[*a].into(), positions[*b].into()])
                .collect();
            let distances = self.evaluate_all(clause.using.as_slice(), &ends, outer)?;
            distances
                .iter()
                .map(|distance| Ok(distance[0].get::<Option<f64>>()?.unwrap_or(f64::NAN)))
                .collect()
        };
        let measure = clause.using.as_ref().map(|_| &mut measure as &mut Measure<'_>);
        let firsts = match &clause.score {
            None => clustering.run(measure, &mut Unscored, self.task.interrupt)?,
            Some(score) => {
                let members: Vec<Row> = placed.iter().map(|row| rows[*row].clone()).collect();
                let totals = aggregates.iter().map(|(call, args)| {
                    Total::new(call, self.evaluate_all(args, &members, outer)?)
                });
                let mut scorer =
                    SquadScorer { run: self, score, outer, totals: totals.collect::<Result<_>>()? };
                clustering.run(measure, &mut scorer, self.task.interrupt)?
            }
        };
        let mut squad: Vec<usize> = (0..rows.len()).collect();
        placed.iter().zip(firsts).for_each(|(row, first)| squad[*row] = placed[first]);
        let count = squad.iter().enumerate().filter(|(row, first)| row == *first).count();
        rows.iter_mut().zip(squad).for_each(|(row, first)| row.push(first.into()));
        self.count_rows(squads.step, rows.len(), count, since);
        Ok(())
    }
}

/// One aggregate of a SCORE, with its arguments computed once for each row.
struct Total<'a> {
    call: &'a Aggregate,
    /// None for a row that the aggregate skips.
    arguments: Vec<Option<Row>>,
}

/// A total over some rows.
#[derive(Clone)]
enum Partial {
    /// Their sum, least or greatest, and their count.
    Merged(Value, usize),
    /// The rows themselves, for an aggregate such as a median that cannot be merged.
    Members(Vec<usize>),
}

impl<'a> Total<'a> {
    const MERGEABLE: [&'static str; 6] = ["count", "sum", "total", "avg", "min", "max"];

    fn new(call: &'a Aggregate, rows: Vec<Row>) -> Result<Self> {
        let name = &*call.evaluator.name;
        if !Self::MERGEABLE.contains(&name) && !matches!(call.evaluator.body, Body::Aggregate(_)) {
            return Err(error!(Invalid, "{name} does not give a score"));
        }
        let arguments = rows.into_iter().map(|mut row| {
            let passes = !call.filtered || truth(&row[call.arity]) == Some(true);
            row.truncate(call.arity);
            (passes && !row.iter().any(Value::is_null)).then_some(row)
        });
        Ok(Self { call, arguments: arguments.collect() })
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
            (Partial::Members(a), Partial::Members(b)) => Partial::Members([&a[..], b].concat()),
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

struct SquadScorer<'a> {
    run: &'a Run<'a>,
    score: &'a Expr,
    outer: &'a [Value],
    totals: Vec<Total<'a>>,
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
        let values: Row = self
            .totals
            .iter()
            .zip(state)
            .map(|(total, partial)| total.value(partial))
            .collect::<Result<_>>()?;
        self.run.frame(&values, self.outer).value(self.score)?.get()
    }
}
