//! From the clauses of CREATE or ALTER ARCHIVE to a stored definition.

mod text;

pub use text::statement;

use super::archive::{MAX_DEPTH, Novelty, Threshold, Voronoi};
use super::offers::member_table::MemberTable;
use super::storage::{self, AxisDefinition, Cells, Definition, KIND};
use crate::engine::extension::Context;
use crate::error::{Result, Span, error};
use crate::language::ast::search::{Axis, Clause, Objective, Preference};
use crate::language::ast::{Expr, ExprKind, Literal as Constant};
use crate::store::mentions::Passage;
use crate::value::{FromValue, Type, Value};

/// Admission shifts a bin's members along, and `rank` counts them.
const MAX_KEEP: usize = 100_000;
/// The rate that CMA-MAE's authors recommend.
const DEFAULT_RATE: f64 = 0.01;
/// The neighbours that novelty search usually asks, and the front that MOME usually keeps.
const DEFAULT_NEIGHBOURS: usize = 15;
const DEFAULT_FRONT: usize = 50;
const MAX_NEIGHBOURS: usize = 1000;

/// Checks each clause, and puts it in place of the one of its kind.
pub fn apply(
    context: &Context<'_>,
    (name, source): (&str, &MemberTable),
    clauses: &[Clause],
    definition: &mut Definition,
) -> Result<()> {
    let reader = Reader { context, name, source, alias: definition.alias.clone() };
    let former = definition.clone();
    let (mut new_axes, mut new_cells) = (None, None);
    for clause in clauses {
        match clause {
            Clause::Axes(axes, span) => {
                let axes = axes.iter().map(|axis| reader.axes(axis)).collect::<Result<Vec<_>>>()?;
                (definition.axes, new_axes) = (axes.concat(), Some(*span));
            }
            Clause::Cells(cells) => new_cells = Some(cells),
            Clause::Novelty { threshold, neighbours } => {
                definition.novelty = reader.novelty(threshold, neighbours.as_ref())?;
            }
            Clause::Objectives(objectives) => {
                definition.objectives =
                    objectives.iter().map(|it| reader.objective(it)).collect::<Result<_>>()?;
            }
            Clause::Bonus(bonus) => {
                definition.bonus =
                    (!is_absent(bonus)).then(|| reader.formula(bonus)).transpose()?;
            }
            Clause::Fitness(fitness) => definition.fitness = reader.formula(fitness)?,
            Clause::InfeasibleFitness(fitness) => {
                let given = (!is_absent(fitness)).then(|| reader.formula(fitness));
                definition.infeasible_fitness = given.transpose()?;
            }
            Clause::Require(conditions) => {
                let terms = match &conditions.kind {
                    ExprKind::And(terms) => terms,
                    _ => std::slice::from_ref(conditions),
                };
                let terms = terms.iter().filter(|term| !is_absent(term));
                definition.require =
                    terms.map(|term| reader.formula(term)).collect::<Result<_>>()?;
            }
            Clause::Prefer(preferences) => {
                let given =
                    preferences.iter().filter(|preference| !is_absent(&preference.condition));
                definition.prefer =
                    given.map(|preference| reader.preference(preference)).collect::<Result<_>>()?;
            }
            Clause::Keep(count) => definition.keep = reader.count("KEEP", count, 1, MAX_KEEP)?,
            Clause::InfeasibleKeep(count) => {
                definition.infeasible_keep =
                    Some(reader.count("INFEASIBLE KEEP", count, 0, MAX_KEEP)?);
            }
            Clause::Subdivide { depth, when_crowded } => {
                definition.subdivide = reader.count("SUBDIVIDE", depth, 0, MAX_DEPTH.into())? as u8;
                definition.when_crowded = *when_crowded;
            }
            Clause::Lifespan(generations) => {
                definition.lifespan = reader.constant(generations)?;
                if definition.lifespan == Some(0) {
                    return Err(
                        error!(Invalid, "LIFESPAN is at least 1, or NULL").at(generations.span)
                    );
                }
            }
            Clause::Threshold { start, rate } => {
                definition.threshold = reader.threshold(start, rate.as_ref())?
            }
        }
    }
    if let ([], [first, ..]) = (&former.objectives[..], &definition.objectives[..]) {
        if definition.fitness.is_empty() {
            definition.fitness = first.expression.clone();
        }
        if !clauses.iter().any(|clause| matches!(clause, Clause::Keep(_))) {
            definition.keep = DEFAULT_FRONT;
        }
    }
    if definition.fitness.is_empty() {
        return Err(error!(Invalid, "an archive needs a FITNESS"));
    }
    if let Some(span) = new_cells.map(|cells| cells.span).or(new_axes) {
        let cut = reader.cut(definition, &former, new_axes, new_cells);
        cut.map_err(|cause| cause.at(span))?;
    }
    definition.check()
}

/// NULL or TRUE in place of an expression takes its clause away.
fn is_absent(expr: &Expr) -> bool {
    matches!(expr.kind, ExprKind::Literal(Constant::Null | Constant::Bool(true)))
}

struct Reader<'a, 'context> {
    context: &'a Context<'context>,
    name: &'a str,
    source: &'a MemberTable,
    alias: String,
}

impl Reader<'_, '_> {
    /// One axis, or one for each number of a vector.
    fn axes(&self, Axis { measure, name, low, high, bins }: &Axis) -> Result<Vec<AxisDefinition>> {
        let span = low.span.to(bins.as_ref().unwrap_or(high).span);
        let is_vector = matches!(self.constant(low)?, Value::List(_) | Value::Vector(_));
        let (expression, lows, highs): (_, Vec<f64>, Vec<f64>) = match is_vector {
            true => {
                let expression = self.text_of(measure, Type::Vector, "a vector")?;
                (expression, self.constant(low)?, self.constant(high)?)
            }
            false => (self.formula(measure)?, vec![self.finite(low)?], vec![self.finite(high)?]),
        };
        if lows.is_empty() || lows.len() != highs.len() {
            let (lows, highs) = (lows.len(), highs.len());
            return Err(error!(Invalid, "FROM has {lows} numbers, and TO has {highs}").at(span));
        }
        let name = name.as_ref().map_or(&expression, |name| &name.text);
        let bins = bins.as_ref().map(|bins| self.constant(bins)).transpose()?;
        let axes = lows.into_iter().zip(highs).enumerate().map(|(item, (low, high))| {
            let (name, expression) = (name.clone(), expression.clone());
            let item = is_vector.then_some(item);
            let axis = AxisDefinition { name, expression, low, high, bins, item };
            axis.axis().map(|_| axis).map_err(|cause| cause.at(span))
        });
        axes.collect()
    }

    /// Settles whether the axes are cut by BINS or into CELLS: by whichever has just been given.
    fn cut(
        &self,
        definition: &mut Definition,
        former: &Definition,
        new_axes: Option<Span>,
        new_cells: Option<&Expr>,
    ) -> Result<()> {
        let has_new_bins = new_axes.is_some() && definition.axes.iter().any(|it| it.bins.is_some());
        let wanted = match (new_cells, definition.cells.take()) {
            (Some(cells), _) => self.constant(cells)?,
            (None, Some(cells)) if !has_new_bins && !definition.axes.is_empty() => {
                let count = cells.count.into();
                definition.cells = cells.are_given.then_some(cells);
                if definition.cells.is_some() { Value::Null } else { count }
            }
            (None, _) => Value::Null,
        };
        if !wanted.is_null() {
            if has_new_bins {
                return Err(error!(Invalid, "an archive cannot have both BINS and CELLS"));
            }
            definition.axes.iter_mut().for_each(|axis| axis.bins = None);
            definition.cells = Some(self.cells(&wanted, definition, former)?);
        }
        definition.space().map(drop)
    }

    /// So many cells, or those with these centres.
    fn cells(&self, wanted: &Value, definition: &Definition, former: &Definition) -> Result<Cells> {
        let axes = definition.ranges()?;
        if let Value::List(_) = wanted {
            let centres: Vec<Vec<f64>> = wanted.get()?;
            if centres.iter().any(|centre| centre.len() != axes.len()) {
                return Err(error!(
                    Invalid,
                    "each centre needs a number for each of {} axes",
                    axes.len()
                ));
            }
            let mut sorted: Vec<_> = centres.iter().collect();
            sorted.sort_by(|a, b| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal));
            if let Some(twins) = sorted.windows(2).find(|pair| pair[0] == pair[1]) {
                return Err(error!(Invalid, "the centre {:?} is given twice", twins[0]));
            }
            return Ok(Cells {
                count: centres.len(),
                centres: centres.concat().into(),
                are_given: true,
            });
        }
        let count = wanted.get()?;
        match &former.cells {
            Some(cells) if !cells.are_given && cells.count == count && former.ranges()? == axes => {
                Ok(cells.clone())
            }
            _ => {
                let centres = Voronoi::spread(&axes, count, self.context.interrupt)?.into();
                Ok(Cells { count, centres, are_given: false })
            }
        }
    }

    fn novelty(&self, threshold: &Expr, neighbours: Option<&Expr>) -> Result<Option<Novelty>> {
        if self.constant::<Value>(threshold)?.is_null() {
            return Ok(None);
        }
        let neighbours = neighbours.map(|count| self.count("NEIGHBOURS", count, 1, MAX_NEIGHBOURS));
        let neighbours = neighbours.transpose()?.unwrap_or(DEFAULT_NEIGHBOURS);
        match self.finite(threshold)? {
            threshold @ 0.0.. => Ok(Some(Novelty { threshold, neighbours })),
            other => Err(error!(Invalid, "NOVELTY is 0 or more, not {other}").at(threshold.span)),
        }
    }

    fn objective(
        &self,
        Objective { measure, reference }: &Objective,
    ) -> Result<storage::Objective> {
        let reference = reference.as_ref().map_or(Ok(0.0), |reference| self.finite(reference))?;
        Ok(storage::Objective { expression: self.formula(measure)?, reference })
    }

    fn preference(
        &self,
        Preference { condition, worth }: &Preference,
    ) -> Result<storage::Preference> {
        let worth = worth.as_ref().map_or(Ok(1.0), |worth| self.finite(worth))?;
        Ok(storage::Preference { condition: self.formula(condition)?, worth })
    }

    fn threshold(&self, start: &Expr, rate: Option<&Expr>) -> Result<Option<Threshold>> {
        if self.constant::<Value>(start)?.is_null() {
            return Ok(None);
        }
        let share = rate.map_or(Ok(DEFAULT_RATE), |rate| match self.finite(rate)? {
            share @ 0.0..=1.0 => Ok(share),
            other => Err(error!(Invalid, "RATE is from 0 to 1, not {other}").at(rate.span)),
        })?;
        Ok(Some(Threshold { start: self.finite(start)?, rate: share }))
    }

    /// The text of a numeric expression over a row, with each `$.name` replaced by its value.
    fn formula(&self, expr: &Expr) -> Result<String> {
        self.text_of(expr, Type::Real, "a number or a truth value")
    }

    fn text_of(&self, expr: &Expr, wanted: Type, described: &str) -> Result<String> {
        let ty = self.context.engine.formula(&self.alias, &self.source.seen, &[expr])?.types[0];
        if !wanted.admits(ty) {
            let error =
                error!(Type, "expected {described}, found {}", ty.described()).at(expr.span);
            return Err(match ty {
                Type::Vector => error.with_hint("an axis takes a vector between lists FROM and TO"),
                _ => error,
            });
        }
        let mut uses = Vec::new();
        expr.walk(&mut |part| {
            if let ExprKind::Context(path) = &part.kind {
                uses.push((part.span, path));
            }
        });
        uses.sort_by_key(|(span, _)| span.start);
        let (mut text, mut copied) = (String::new(), expr.span.start);
        for (span, path) in uses {
            let value = self.context.engine.context_value(path)?;
            let literal = text::spelt(self.context, &value).map_err(|cause| cause.at(span))?;
            text.extend([&self.context.text[copied..span.start], &literal]);
            copied = span.end;
        }
        text += &self.context.text[copied..expr.span.end];
        crate::language::parse_expression(&text).map_err(|cause| {
            error!(Invalid, "this clause cannot hold its `$.` values: {}", cause.message())
                .at(expr.span)
        })?;
        let passage = Passage::new(&format!("{KIND} {}", self.name), &text);
        self.context.store.forget_mentions(&passage).map(|()| text)
    }

    fn constant<T: for<'a> FromValue<'a>>(&self, expr: &Expr) -> Result<T> {
        self.context.engine.value(expr)?.get().map_err(|cause| cause.at(expr.span))
    }

    fn finite(&self, expr: &Expr) -> Result<f64> {
        match self.constant::<f64>(expr)? {
            number if number.is_finite() => Ok(number),
            _ => Err(error!(Invalid, "expected a finite number").at(expr.span)),
        }
    }

    fn count(&self, clause: &str, expr: &Expr, least: usize, most: usize) -> Result<usize> {
        match self.constant(expr)? {
            count if count < least => {
                Err(error!(Invalid, "{clause} is at least {least}").at(expr.span))
            }
            count if count > most => Err(error!(Limit, "{clause} is at most {most}").at(expr.span)),
            count => Ok(count),
        }
    }
}
