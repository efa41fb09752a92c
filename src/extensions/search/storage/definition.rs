//! An archive's clauses, stored as JSON. Expressions are text in our language, free of `$.`.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::error::{Result, error};
use crate::extensions::search::archive::{
    Axis, Contest, Grid, Novelty, Rules, Space, Threshold, Voronoi,
};
use crate::extensions::search::pareto::MAX_OBJECTIVES;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Definition {
    /// What the expressions call a row of the source.
    pub alias: String,
    pub axes: Vec<AxisDefinition>,
    pub fitness: String,
    pub infeasible_fitness: Option<String>,
    /// Each is one violation unless it is true.
    pub require: Vec<String>,
    pub prefer: Vec<Preference>,
    pub keep: usize,
    pub infeasible_keep: Option<usize>,
    pub subdivide: u8,
    pub when_crowded: bool,
    pub lifespan: Option<u64>,
    pub threshold: Option<Threshold>,
    pub cells: Option<Cells>,
    pub novelty: Option<Novelty>,
    #[serde(default)]
    pub objectives: Vec<Objective>,
    /// What is added to a feasible fitness.
    pub bonus: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Cells {
    pub count: usize,
    /// A number for each axis of each.
    pub centres: Arc<[f64]>,
    /// Whether the user listed them. Otherwise they are placed again when the axes change.
    pub are_given: bool,
}

/// Each generation asks whether the definition has changed, and the centres are many.
impl PartialEq for Cells {
    fn eq(&self, other: &Self) -> bool {
        (self.count, self.are_given) == (other.count, other.are_given)
            && (Arc::ptr_eq(&self.centres, &other.centres) || self.centres == other.centres)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Objective {
    pub expression: String,
    pub reference: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AxisDefinition {
    pub name: String,
    pub expression: String,
    pub low: f64,
    pub high: f64,
    /// None among Voronoi cells.
    pub bins: Option<usize>,
    /// If the expression gives a vector, which of its numbers this is, from 0. All are axes.
    pub item: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preference {
    pub condition: String,
    pub worth: f64,
}

impl AxisDefinition {
    pub fn axis(&self) -> Result<Axis> {
        Axis::new(self.low, self.high, self.bins.unwrap_or(1))
    }
}

impl Definition {
    /// The defaults, which lack a fitness.
    pub fn new(alias: &str) -> Self {
        Self { alias: alias.to_owned(), keep: 1, ..Self::default() }
    }

    /// The space before any split.
    pub fn space(&self) -> Result<Space> {
        let axes = self.ranges()?;
        match &self.cells {
            None => Grid::new(axes).map(Space::Grid),
            Some(Cells { count, centres, .. }) if centres.len() != count * axes.len() => {
                Err(error!(Invalid, "each centre needs a number for each of {} axes", axes.len()))
            }
            Some(cells) => Ok(Space::Voronoi(Voronoi::new(axes, cells.centres.to_vec())?.into())),
        }
    }

    pub fn ranges(&self) -> Result<Vec<Axis>> {
        self.axes.iter().map(AxisDefinition::axis).collect()
    }

    /// The axes of each expression.
    pub fn measures(&self) -> impl Iterator<Item = &[AxisDefinition]> {
        self.axes.chunk_by(|_, next| next.item > Some(0))
    }

    /// Whether the two give an archive's table and its RETURNING the same columns.
    pub fn has_columns_of(&self, other: &Self) -> bool {
        let extras = |it: &Self| (it.novelty.is_some(), it.objectives.is_empty());
        extras(self) == extras(other)
    }

    /// Refuses clauses that do not go together.
    pub fn check(&self) -> Result<()> {
        let objectives = self.objectives.len();
        if objectives == 1 || objectives > MAX_OBJECTIVES {
            return Err(error!(Limit, "an archive has 2 to {MAX_OBJECTIVES} OBJECTIVES, or none"));
        }
        let (cells, novelty) =
            (("CELLS", self.cells.is_some()), ("NOVELTY", self.novelty.is_some()));
        let (front, bars) =
            (("OBJECTIVES", objectives > 0), ("THRESHOLD", self.threshold.is_some()));
        let splits = ("SUBDIVIDE", self.subdivide > 0);
        let crowding = ("WHEN CROWDED", self.subdivide > 0 && self.when_crowded);
        let rivals = [
            (cells, splits),
            (novelty, front),
            (novelty, bars),
            (novelty, crowding),
            (front, bars),
        ];
        if let Some(((one, _), (other, _))) = rivals.iter().find(|(one, other)| one.1 && other.1) {
            return Err(error!(Invalid, "an archive cannot have both {one} and {other}"));
        }
        if novelty.1 && self.axes.is_empty() {
            return Err(error!(Invalid, "NOVELTY is measured along AXES, and there are none"));
        }
        if !cells.1 && self.axes.iter().any(|axis| axis.bins.is_none()) {
            return Err(error!(Invalid, "each axis needs BINS, unless the archive has CELLS"));
        }
        Ok(())
    }

    pub fn rules(&self) -> Rules {
        Rules {
            keep: self.keep,
            keep_infeasible: self.infeasible_keep.unwrap_or(self.keep),
            deepest: self.subdivide,
            split_when_crowded: self.when_crowded,
            lifespan: self.lifespan,
            threshold: self.threshold,
            contest: match (self.novelty, self.objectives.len()) {
                (Some(novelty), _) => Contest::Novelty(novelty),
                (None, 0) => Contest::Fitness,
                (None, objectives) => {
                    let reference =
                        |it: usize| self.objectives.get(it).map_or(0.0, |it| it.reference);
                    Contest::Pareto { objectives, reference: std::array::from_fn(reference) }
                }
            },
        }
    }
}
