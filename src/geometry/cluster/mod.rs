//! Squads: agglomerative clustering over near pairs only.
//!
//! Each row starts as its own squad. Two squads may merge when every pair across them is within
//! reach and their merged score is at most the cap. Of those merges the one with the highest score
//! goes first, then the smallest distance across, then the lowest pair of smallest rows. Without a
//! score this is complete linkage, cut at the radius.
//!
//! Two squads are linked only while *all* pairs across them are near, so a merged squad's links
//! are those that both halves had. Time and memory follow the near pairs, not all pairs.
//!
//! [`NearPairs`] finds the pairs and [`Merging`] then forms the squads. Each works a little at a time,
//! so that a query can pause in between.

mod merging;
mod pairs;
#[cfg(test)]
mod tests;

pub use merging::Merging;
pub use pairs::NearPairs;

use crate::error::Result;
use crate::geometry::Point;

/// An aggregate over a squad's rows that can be computed from its parts.
pub trait Scorer {
    /// What is remembered about one squad.
    type State;

    /// The state of the squad that holds only `row`.
    fn single(&mut self, row: usize) -> Result<Self::State>;

    /// The state of two squads together.
    fn merge(&mut self, a: &Self::State, b: &Self::State) -> Result<Self::State>;

    /// A squad's score, or `None` if it may not form.
    fn score(&mut self, state: &Self::State) -> Result<Option<f64>>;
}

/// Last turn's squads, and how firmly they hold.
///
/// Rows with the same label are near up to the radius *plus* the margin, and merge with each other
/// before any other merge. Rows with different labels are near up to the radius *minus* the margin.
/// So squads stay as they formed until some unit has moved by half the margin.
#[derive(Clone, Copy)]
pub struct Keeping<'a> {
    /// A label a row; `None` for a newcomer, to whom the plain radius applies.
    pub labels: &'a [Option<usize>],
    pub margin: f64,
}

/// One `CLUSTER BY`.
#[derive(Clone, Copy)]
pub struct Clustering<'a> {
    /// The rows' positions, in id order.
    pub positions: &'a [Point],
    pub radius: f64,
    /// The highest score allowed; infinity for none.
    pub cap: f64,
    pub keeping: Option<Keeping<'a>>,
}

impl Clustering<'_> {
    /// How far apart any two rows may be and still share a squad.
    fn longest_reach(&self) -> f64 {
        self.radius + self.margin()
    }

    fn margin(&self) -> f64 {
        self.keeping.map_or(0.0, |keeping| keeping.margin)
    }

    fn label(&self, row: usize) -> Option<usize> {
        self.keeping.and_then(|keeping| keeping.labels[row])
    }

    /// How far apart two rows may be and still share a squad.
    pub fn reach(&self, a: usize, b: usize) -> f64 {
        match self.label(a).zip(self.label(b)) {
            Some((a, b)) if a == b => self.radius + self.margin(),
            Some(_) => self.radius - self.margin(),
            None => self.radius,
        }
    }
}
