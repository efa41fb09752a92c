//! The statements of search: archives and models.

use super::{Expr, ExtensionStatement, Name, Query};
use crate::error::Span;

/// A statement about the archive or the model `name`.
#[derive(Clone, Debug)]
pub struct Statement {
    pub name: Name,
    pub action: Action,
}

impl ExtensionStatement for Statement {
    fn extension(&self) -> &'static str {
        "Search"
    }
}

#[derive(Clone, Debug)]
pub enum Action {
    CreateArchive { if_not_exists: bool, table: Name, alias: Option<Name>, clauses: Vec<Clause> },
    AlterArchive(Alteration),
    DropArchive { if_exists: bool },
    TrainModel { kind: Expr, options: Option<Expr>, samples: Box<Query> },
    DropModel { if_exists: bool },
}

#[derive(Clone, Debug)]
pub enum Alteration {
    /// RESCORE is this with no clauses.
    Clauses(Vec<Clause>),
    Split(Expr),
    Checkpoint,
    Undo,
    Reset,
}

#[derive(Clone, Debug)]
pub enum Clause {
    Axes(Vec<Axis>, Span),
    Fitness(Expr),
    InfeasibleFitness(Expr),
    Require(Expr),
    Prefer(Vec<Preference>),
    Keep(Expr),
    InfeasibleKeep(Expr),
    Subdivide { depth: Expr, when_crowded: bool },
    Lifespan(Expr),
    Threshold { start: Expr, rate: Option<Expr> },
    Cells(Expr),
    Novelty { threshold: Expr, neighbours: Option<Expr> },
    Objectives(Vec<Objective>),
    Bonus(Expr),
}

/// `measure [AS name] FROM low TO high [BINS bins]`
#[derive(Clone, Debug)]
pub struct Axis {
    pub measure: Expr,
    pub name: Option<Name>,
    pub low: Expr,
    pub high: Expr,
    pub bins: Option<Expr>,
}

/// `measure [FROM reference]`
#[derive(Clone, Debug)]
pub struct Objective {
    pub measure: Expr,
    pub reference: Option<Expr>,
}

/// `condition [WORTH worth]`
#[derive(Clone, Debug)]
pub struct Preference {
    pub condition: Expr,
    pub worth: Option<Expr>,
}
