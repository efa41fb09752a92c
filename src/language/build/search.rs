//! The statements of search: archives and models.

use super::parts::Parts;
use crate::error::{Result, error};
use crate::language::ast::search::{
    Action, Alteration, Axis, Clause, Objective, Preference, Statement,
};
use crate::language::{Pair, Rule};

pub fn statement(pair: Pair<'_>) -> Result<Statement> {
    let pair = Parts::of(pair).part();
    let rule = pair.as_rule();
    let mut parts = Parts::of(pair);
    let (if_not_exists, if_exists) = (parts.has(Rule::if_not_exists), parts.has(Rule::if_exists));
    let name = parts.name();
    let action = match rule {
        Rule::create_archive => Action::CreateArchive {
            if_not_exists,
            table: parts.name(),
            alias: parts.alias(),
            clauses: clauses(&mut parts)?,
        },
        Rule::alter_archive => Action::AlterArchive(alteration(&mut parts)?),
        Rule::drop_archive => Action::DropArchive { if_exists },
        Rule::train_model => Action::TrainModel {
            kind: parts.expr()?,
            options: parts.clause(Rule::WITH)?,
            samples: Box::new(parts.query()?),
        },
        _ => Action::DropModel { if_exists },
    };
    Ok(Statement { name, action })
}

fn alteration(parts: &mut Parts<'_>) -> Result<Alteration> {
    Ok(if let Some(bin) = parts.clause(Rule::BIN)? {
        Alteration::Split(bin)
    } else if parts.has(Rule::CHECKPOINT) {
        Alteration::Checkpoint
    } else if parts.has(Rule::UNDO) {
        Alteration::Undo
    } else if parts.has(Rule::RESET) {
        Alteration::Reset
    } else {
        Alteration::Clauses(clauses(parts)?)
    })
}

fn clauses(parts: &mut Parts<'_>) -> Result<Vec<Clause>> {
    let mut seen = Vec::new();
    parts.all(Rule::archive_clause, |pair| {
        let mut parts = Parts::of(pair);
        let clause = clause(&mut parts)?;
        let kind = std::mem::discriminant(&clause);
        if seen.contains(&kind) {
            return Err(error!(Syntax, "this clause is given twice").at(parts.span));
        }
        seen.push(kind);
        Ok(clause)
    })
}

fn clause(parts: &mut Parts<'_>) -> Result<Clause> {
    let infeasible = parts.has(Rule::INFEASIBLE);
    Ok(if parts.has(Rule::AXES) {
        Clause::Axes(parts.all(Rule::axis, axis)?, parts.span)
    } else if let Some(fitness) = parts.clause(Rule::FITNESS)? {
        if infeasible { Clause::InfeasibleFitness(fitness) } else { Clause::Fitness(fitness) }
    } else if let Some(count) = parts.clause(Rule::KEEP)? {
        if infeasible { Clause::InfeasibleKeep(count) } else { Clause::Keep(count) }
    } else if let Some(conditions) = parts.clause(Rule::REQUIRE)? {
        Clause::Require(conditions)
    } else if parts.has(Rule::PREFER) {
        Clause::Prefer(parts.all(Rule::preference, preference)?)
    } else if let Some(depth) = parts.clause(Rule::SUBDIVIDE)? {
        Clause::Subdivide { depth, when_crowded: parts.has(Rule::CROWDED) }
    } else if let Some(generations) = parts.clause(Rule::LIFESPAN)? {
        Clause::Lifespan(generations)
    } else if let Some(cells) = parts.clause(Rule::CELLS)? {
        Clause::Cells(cells)
    } else if let Some(threshold) = parts.clause(Rule::NOVELTY)? {
        Clause::Novelty { threshold, neighbours: parts.clause(Rule::NEIGHBOURS)? }
    } else if parts.has(Rule::OBJECTIVES) {
        Clause::Objectives(parts.all(Rule::objective, objective)?)
    } else if let Some(bonus) = parts.clause(Rule::BONUS)? {
        Clause::Bonus(bonus)
    } else {
        Clause::Threshold { start: parts.expr()?, rate: parts.clause(Rule::RATE)? }
    })
}

fn axis(pair: Pair<'_>) -> Result<Axis> {
    let mut parts = Parts::of(pair);
    Ok(Axis {
        measure: parts.expr()?,
        name: parts.optional_name(),
        low: parts.expr()?,
        high: parts.expr()?,
        bins: parts.clause(Rule::BINS)?,
    })
}

fn objective(pair: Pair<'_>) -> Result<Objective> {
    let mut parts = Parts::of(pair);
    Ok(Objective { measure: parts.expr()?, reference: parts.clause(Rule::FROM)? })
}

fn preference(pair: Pair<'_>) -> Result<Preference> {
    let mut parts = Parts::of(pair);
    Ok(Preference { condition: parts.expr()?, worth: parts.clause(Rule::WORTH)? })
}
