//! The Cluster stage: labels each row with its squad.

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::batch::{Batch, Buffer};
use super::evaluate::Frame;
use super::execution::{Operator, Supply};
use super::squad_score::{Partial, SquadScorer, Total};
use super::{Flow, Stop};
use crate::engine::ir::{Cluster, Expr, Op};
use crate::engine::plan;
use crate::error::Result;
use crate::evaluators::{Evaluator, Job};
use crate::geometry::Point;
use crate::geometry::cluster::{Clustering, Keeping, Merging, NearPairs};
use crate::value::{Array, Row, Value};

/// Pairs that are measured together when there is no budget: enough to keep every thread busy.
const PAIRS_AT_ONCE: usize = 4096;

/// Labels each row with the place of its squad's first row. A row without a position is alone.
pub struct Squadding {
    stage: Arc<plan::Clustering>,
    gathered: Buffer,
    /// From when all the rows have come until they are given.
    work: Option<Box<Work>>,
    has_ended: bool,
}

struct Work {
    rows: Batch,
    /// The rows that have a position.
    placed: Vec<usize>,
    terms: Terms,
    totals: Vec<Total>,
    near: NearPairs,
    measuring: Option<Measuring>,
    merging: Option<Merging<Vec<Partial>>>,
}

/// The values of the clause, for the rows that have a position.
struct Terms {
    positions: Vec<Point>,
    labels: Vec<Option<usize>>,
    radius: f64,
    cap: f64,
    margin: f64,
}

impl Terms {
    fn clustering(&self) -> Clustering<'_> {
        let keeping = Some(Keeping { labels: &self.labels, margin: self.margin });
        Clustering { positions: &self.positions, radius: self.radius, cap: self.cap, keeping }
    }
}

/// Pairs whose distances are on their way.
struct Measuring {
    pairs: Vec<(usize, usize)>,
    distances: Vec<f64>,
    /// Searches from one row to many that are not done yet, each with the places of its pairs. None
    /// if each pair takes a call.
    fans: Option<VecDeque<Fan>>,
}

type Fan = (Vec<usize>, Box<dyn Job>);

impl Squadding {
    pub fn new(stage: Arc<plan::Clustering>) -> Self {
        Self { stage, gathered: Buffer::default(), work: None, has_ended: false }
    }

    /// Does a little, and gives the rows at the end.
    fn advance(&mut self, frame: Frame<'_>) -> Flow<Batch> {
        let (stage, since) = (&*self.stage, frame.run.clock());
        let Some(work) = &mut self.work else {
            let start = || Work::new(frame, stage, self.gathered.take());
            self.work = Some(Box::new(frame.run.without_pausing(start)?));
            return Ok(Batch::default());
        };
        let Some(firsts) = work.advance(frame, &stage.clause)? else {
            frame.run.count_rows(stage.step, 0, 0, since);
            return Ok(Batch::default());
        };
        let mut squad: Vec<usize> = (0..work.rows.len()).collect();
        work.placed.iter().zip(firsts).for_each(|(row, first)| squad[*row] = work.placed[first]);
        let count = squad.iter().enumerate().filter(|(row, first)| row == *first).count();
        frame.run.count_rows(stage.step, squad.len(), count, since);
        let labelled =
            work.rows.with([(stage.label, squad.into_iter().map(Value::from).collect())]);
        (self.work, self.has_ended) = (None, true);
        Ok(labelled)
    }
}

impl Operator for Squadding {
    fn next(&mut self, frame: Frame<'_>, _: usize, input: &mut Supply<'_>) -> Flow<Option<Batch>> {
        if self.has_ended {
            return Ok(None);
        }
        if self.work.is_none()
            && let Some(batch) = input(usize::MAX)?
        {
            self.gathered.push(batch)?;
            return Ok(Some(Batch::default()));
        }
        self.advance(frame).map(Some).map_err(|stop| stop.at(self.stage.clause.span))
    }
}

impl Work {
    fn new(frame: Frame<'_>, stage: &plan::Clustering, rows: Batch) -> Result<Self> {
        let plan::Clustering { clause, aggregates, .. } = stage;
        let number = |expr: &Expr| frame.value(expr)?.get::<f64>().map_err(|it| it.at(expr.span));
        let exprs: Vec<Expr> =
            [&clause.position].into_iter().chain(&clause.keeping).cloned().collect();
        let values = frame.rows_of(&exprs, &rows)?;
        let placed: Vec<usize> = (0..rows.len()).filter(|row| !values[*row][0].is_null()).collect();

        let mut known = FxHashMap::default();
        let labels = placed.iter().map(|row| {
            let label = values[*row].get(1).filter(|label| !label.is_null())?;
            Some(*known.entry(label.to_json()).or_insert(*row))
        });
        let terms = Terms {
            positions: placed.iter().map(|row| values[*row][0].get()).collect::<Result<_>>()?,
            labels: labels.collect(),
            margin: clause.margin.as_ref().map_or(Ok(0.0), number)?,
            radius: number(&clause.within)?,
            cap: clause.up_to.as_ref().map_or(Ok(f64::INFINITY), number)?,
        };
        let members = rows.select(placed.iter().copied());
        let totals = aggregates
            .iter()
            .map(|(call, args)| Ok(Total::new(call, frame.rows_of(args, &members)?)));
        let totals = totals.collect::<Result<_>>()?;
        let slack = clause.using.as_ref().map_or(Ok(0.0), |using| frame.slack(using))?;
        let near = NearPairs::new(&terms.clustering(), slack, frame.run.task.interrupt)?;
        Ok(Self { rows, placed, terms, totals, near, measuring: None, merging: None })
    }

    /// Does a little, and at the end gives each placed row the first of its squad.
    fn advance(&mut self, frame: Frame<'_>, clause: &Cluster) -> Flow<Option<Vec<usize>>> {
        let (clustering, using) = (self.terms.clustering(), clause.using.as_ref());
        if let Some(merging) = &mut self.merging {
            let mut scorer =
                SquadScorer { frame, score: clause.score.as_ref(), totals: &self.totals };
            return Ok(frame.run.without_pausing(|| merging.advance(&clustering, &mut scorer))?);
        }
        let Some(measuring) = &mut self.measuring else {
            let wanted = frame.run.pausing_at().map_or(PAIRS_AT_ONCE, |_| frame.run.batch_size());
            match self.near.candidates(&clustering, wanted) {
                Some(pairs) => {
                    self.measuring = Some(Measuring::new(frame, using, &clustering, pairs))
                }
                None => self.merging = Some(Merging::new(&mut self.near)),
            }
            return Ok(None);
        };
        measuring.finish(frame, using, clustering.positions)?;
        self.near.measured(&clustering, &measuring.pairs, &measuring.distances)?;
        self.measuring = None;
        Ok(None)
    }
}

impl Measuring {
    /// Two units with a wall between them may be a whole maze apart. An evaluator would find out just
    /// how far, but a fan can stop at the reach of its pairs.
    fn new(
        frame: Frame<'_>,
        using: Option<&Expr>,
        clustering: &Clustering<'_>,
        pairs: Vec<(usize, usize)>,
    ) -> Self {
        let (positions, resources) = (clustering.positions, &frame.run.state.resources);
        let fans = using.and_then(|using| frame.trusted(using)?.one_to_many).and_then(|start| {
            let (mut fans, mut first) = (VecDeque::new(), 0);
            for of_one_row in pairs.chunk_by(|a, b| a.0 == b.0) {
                let reach = |place: usize| clustering.reach(pairs[place].0, pairs[place].1);
                let mut rest: Vec<usize> = (first..first + of_one_row.len()).collect();
                while let Some(limit) = rest.first().copied().map(reach) {
                    let alike = |place: &mut usize| reach(*place).total_cmp(&limit).is_eq();
                    let places: Vec<usize> = rest.extract_if(.., alike).collect();
                    let goals: Vec<Point> =
                        places.iter().map(|&at| positions[pairs[at].1]).collect();
                    fans.push_back((
                        places,
                        start(resources, positions[of_one_row[0].0], &goals, limit)?,
                    ));
                }
                first += of_one_row.len();
            }
            Some(fans)
        });
        Self { distances: vec![f64::NAN; pairs.len()], pairs, fans }
    }

    fn finish(&mut self, frame: Frame<'_>, using: Option<&Expr>, positions: &[Point]) -> Flow<()> {
        let (run, ends) =
            (frame.run, self.pairs.iter().map(|&(a, b)| (positions[a], positions[b])));
        let mut keep = |places: &[usize], lengths: Value| -> Result<()> {
            let lengths = lengths.get::<Arc<[f64]>>()?;
            places
                .iter()
                .zip(&*lengths)
                .for_each(|(&place, &length)| self.distances[place] = length);
            Ok(())
        };
        match (using, &mut self.fans, run.pausing_at(), run.task.interrupt) {
            (None, ..) => self.distances = ends.map(|(a, b)| a.distance(b)).collect(),
            (Some(using), None, ..) => {
                let (from, to) = ends.unzip();
                let ends = Batch::new([from, to].map(Array::Points), self.pairs.len());
                let lengths =
                    frame.over(ends.source()).project(std::slice::from_ref(using), &ends.rows)?;
                let number = |row: Row| Ok(row[0].get::<Option<f64>>()?.unwrap_or(f64::NAN));
                self.distances = Batch::new(lengths, ends.len())
                    .each_row()
                    .map(number)
                    .collect::<Result<_>>()?;
            }
            (_, Some(fans), None, interrupt) => {
                let run_out = |(places, mut job): Fan| (places, job.resume(None, interrupt));
                for (places, lengths) in
                    run.task.session.workers.map(fans.drain(..).collect(), run_out)
                {
                    keep(&places, lengths?.unwrap_or_default())?;
                }
            }
            (_, Some(fans), slice, interrupt) => {
                while let Some((places, job)) = fans.front_mut() {
                    keep(places, job.resume(slice, interrupt)?.ok_or(Stop::Paused)?)?;
                    fans.pop_front();
                    run.checkpoint()?;
                }
            }
        }
        Ok(())
    }
}

impl Frame<'_> {
    fn rows_of(&self, exprs: &[Expr], rows: &Batch) -> Result<Vec<Row>> {
        let arrays = self.over(rows.source()).project(exprs, &rows.rows)?;
        Ok(Batch::new(arrays, rows.len()).each_row().collect())
    }

    /// The evaluator that USING names, if the planner may rely on what it declares.
    fn trusted<'e>(&self, using: &'e Expr) -> Option<&'e Evaluator> {
        let Op::Call(evaluator) = &using.op else { return None };
        // A stored evaluator has been expanded, and may pass on something other than its two ends.
        let is_direct = using.args.iter().map(|arg| &arg.op).eq(&[Op::Input(0), Op::Input(1)]);
        (is_direct && self.run.task.is_optimizing()).then_some(evaluator)
    }

    /// The most by which `using` falls short of the straight line: infinity, unless it says.
    fn slack(&self, using: &Expr) -> Result<f64> {
        let is_bounded = |evaluator: &&Evaluator| {
            let bound = evaluator.lower_bound.as_ref().unwrap_or(&evaluator.name);
            bound.eq_ignore_ascii_case("distance")
                && self.run.task.registry.find(bound).iter().all(|bound| bound.is_built_in())
        };
        match self.trusted(using).filter(is_bounded).map(|evaluator| &evaluator.slack) {
            Some(Some(slack)) => self.run.call(slack, &[], 0).run()?.get(),
            Some(None) => Ok(0.0),
            None => Ok(f64::INFINITY),
        }
    }
}
