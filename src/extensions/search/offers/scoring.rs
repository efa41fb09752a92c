//! An archive's clauses, evaluated over a batch of rows.
//!
//! Axes and constraints come first. Each row then gets only the fitness of its own population, so
//! a constraint can guard a fitness that is costly, or meaningless, without it.

use super::member_table::MemberTable;
use crate::engine::extension::{Content, Context, Formula, StoredDefinition};
use crate::error::{Error, Result, clip, error};
use crate::extensions::search::archive::{Behaviour, Score};
use crate::extensions::search::storage::{AxisDefinition, Definition, KIND};
use crate::language::ast::ExprKind;
use crate::language::parse_expression;
use crate::value::{Array, Value};

pub struct Scorer {
    pub definition: Definition,
    /// The measures, then the hard constraints.
    placing: Stage,
    /// The fitness, the soft constraints, the bonus and the objectives.
    feasible: Stage,
    infeasible: Stage,
}

impl Scorer {
    pub fn new(
        context: &Context<'_>,
        name: &str,
        source: &MemberTable,
        definition: &Definition,
    ) -> Result<Self> {
        let [placing, feasible, infeasible] = stages(definition)
            .map(|parts| Stage::new(context, name, &definition.alias, source, &parts));
        let (placing, feasible, infeasible) = (placing?, feasible?, infeasible?);
        let scorer = Self { definition: definition.clone(), placing, feasible, infeasible };
        // A clause that has lost a column may still bind, to something else of that name.
        let reads = context.engine.reads(&Self::clauses(name, source, definition));
        reads.map(|_| scorer).map_err(|cause| cause.context(format_args!("{KIND} `{name}`")))
    }

    /// The expressions of the archive `name`.
    pub fn clauses(name: &str, source: &MemberTable, definition: &Definition) -> StoredDefinition {
        let (alias, table) = (definition.alias.clone(), source.seen.clone());
        let texts = stages(definition).into_iter().flatten().cloned().collect();
        let content = Content::Formulas { alias, table, texts };
        StoredDefinition { kind: KIND, name: name.to_owned(), content }
    }

    /// The scores of so many rows, all but their fitness. `who` names a row for an error.
    pub fn place(
        &self,
        context: &Context<'_>,
        columns: &[Array],
        count: usize,
        who: &dyn Fn(usize) -> String,
    ) -> Result<Vec<Score>> {
        let (mut scores, rows) = (Vec::with_capacity(count), Vec::from_iter(0..count as u32));
        let measures: Vec<_> = self.definition.measures().collect();
        self.placing.evaluate(context, columns, &rows, |row, values| {
            scores.push(placed(&measures, values).map_err(|cause| cause.context(who(row)))?);
            Ok(())
        })?;
        Ok(scores)
    }

    /// Completes the `scores` of the rows.
    pub fn rate(
        &self,
        context: &Context<'_>,
        columns: &[Array],
        scores: &mut [Score],
        who: &dyn Fn(usize) -> String,
    ) -> Result<()> {
        for (feasible, stage) in [(true, &self.feasible), (false, &self.infeasible)] {
            let is_chosen = |score: &Score| score.feasible() == feasible && score.has_place();
            let rows = Vec::from_iter(
                (0..scores.len() as u32).filter(|it| is_chosen(&scores[*it as usize])),
            );
            stage.evaluate(context, columns, &rows, |row, values| {
                self.complete(&mut scores[row], values).map_err(|cause| cause.context(who(row)))
            })?;
        }
        Ok(())
    }

    fn complete(&self, score: &mut Score, values: &[Value]) -> Result<()> {
        let Definition { fitness, prefer, bonus, objectives, infeasible_fitness, .. } =
            &self.definition;
        if !score.feasible() {
            if let Some(fitness) = infeasible_fitness {
                score.fitness = finite(&values[0], fitness)?;
            }
            return Ok(());
        }
        let (own, measured) = values.split_at(values.len() - objectives.len());
        if !objectives.is_empty() {
            let measured = objectives.iter().zip(measured);
            score.objectives =
                measured.map(|(it, value)| finite(value, &it.expression)).collect::<Result<_>>()?;
        }
        let mut total = finite(&own[0], fitness)?;
        for (preference, condition) in prefer.iter().zip(&own[1..]) {
            total += if holds(condition)? { preference.worth } else { 0.0 };
        }
        if let Some(bonus) = bonus {
            total += finite(&own[own.len() - 1], bonus)?;
        }
        score.fitness = finite(&total.into(), fitness)?;
        Ok(())
    }
}

/// The expressions of each of a [`Scorer`]'s stages.
fn stages(definition: &Definition) -> [Vec<&String>; 3] {
    let Definition { require, fitness, prefer, bonus, objectives, infeasible_fitness, .. } =
        definition;
    let feasible = ([fitness].into_iter().chain(prefer.iter().map(|it| &it.condition)))
        .chain(bonus)
        .chain(objectives.iter().map(|it| &it.expression));
    [
        definition.measures().map(|axes| &axes[0].expression).chain(require).collect(),
        feasible.collect(),
        infeasible_fitness.iter().collect(),
    ]
}

/// A score with the fitness that an infeasible row has by default.
fn placed(measures: &[&[AxisDefinition]], values: &[Value]) -> Result<Score> {
    let (values, conditions) = values.split_at(measures.len());
    let (mut behaviour, mut violations) = (Behaviour::new(), 0);
    for condition in conditions {
        violations += u32::from(!holds(condition)?);
    }
    for (axes, value) in measures.iter().zip(values) {
        // A simulation that has failed has nothing to measure.
        let measure = |value: &Value| match finite(value, &axes[0].expression) {
            Err(_) if violations > 0 && matches!(value, Value::Null | Value::Real(_)) => {
                Ok(f64::NAN)
            }
            outcome => outcome,
        };
        if axes[0].item.is_none() || value.is_null() {
            let number = measure(value)?;
            axes.iter().for_each(|_| behaviour.push(number));
            continue;
        }
        let numbers: Vec<Value> =
            value.get().map_err(|cause| cause.context(clip(&axes[0].expression)))?;
        if numbers.len() != axes.len() {
            let (expression, given, wanted) =
                (clip(&axes[0].expression), numbers.len(), axes.len());
            return Err(error!(Invalid, "`{expression}` has {given} numbers for {wanted} axes"));
        }
        for number in &numbers {
            behaviour.push(measure(number)?);
        }
    }
    let fitness = 1.0 / f64::from(violations.max(1));
    Ok(Score { behaviour, fitness, objectives: Box::default(), violations })
}

#[inline]
fn finite(value: &Value, expression: &str) -> Result<f64> {
    match value.as_real() {
        // Adding zero turns minus zero into the zero that it is stored as.
        Some(number) if number.is_finite() => Ok(number + 0.0),
        _ => Err(not_finite(value, expression)),
    }
}

#[cold]
fn not_finite(value: &Value, expression: &str) -> Error {
    let found = if value.as_real().is_some() { "infinite".to_owned() } else { value.describe() };
    error!(Invalid, "`{}` is {found}, and must be a finite number", clip(expression))
}

/// As in WHERE, a condition that is NULL does not hold.
fn holds(condition: &Value) -> Result<bool> {
    Ok(condition.get::<Option<bool>>()? == Some(true))
}

/// Some of the stored expressions, bound together so that they share their calls.
struct Stage {
    label: String,
    text: String,
    formula: Option<Formula>,
}

impl Stage {
    fn new(
        context: &Context<'_>,
        archive: &str,
        alias: &str,
        source: &MemberTable,
        parts: &[&String],
    ) -> Result<Self> {
        let lines: Vec<&str> = parts.iter().map(|part| part.as_str()).collect();
        let (label, text) = (format!("archive {archive}"), format!("[\n{}\n]", lines.join(",\n")));
        let bind = || match parse_expression(&text)?.kind {
            ExprKind::List(items) if items.len() == parts.len() => {
                context.engine.formula(alias, &source.seen, &items.iter().collect::<Vec<_>>())
            }
            _ => Err(error!(Storage, "the clauses of the archive `{archive}` are damaged")),
        };
        let formula = (!parts.is_empty())
            .then(bind)
            .transpose()
            .map_err(|cause| cause.in_text(&label, &text))?;
        Ok(Self { label, text, formula })
    }

    /// Hands `take` each of `rows`, and the values for it.
    fn evaluate(
        &self,
        context: &Context<'_>,
        columns: &[Array],
        rows: &[u32],
        mut take: impl FnMut(usize, &[Value]) -> Result<()>,
    ) -> Result<()> {
        let Some(formula) = self.formula.as_ref().filter(|_| !rows.is_empty()) else {
            return rows.iter().try_for_each(|row| take(*row as usize, &[]));
        };
        let mut values = vec![Value::Null; formula.types.len()];
        let outcome = context.engine.evaluate(formula, columns, rows, &mut |rows, arrays| {
            rows.iter().enumerate().try_for_each(|(place, row)| {
                values.iter_mut().zip(arrays).for_each(|(value, array)| *value = array.get(place));
                take(*row as usize, &values)
            })
        });
        outcome.map_err(|cause| cause.in_text(&self.label, &self.text))
    }
}
