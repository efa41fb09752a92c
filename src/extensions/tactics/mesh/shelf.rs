//! Recent searches, kept so that many walks with an end in common share one.

use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::Mutex;

use super::search::Ways;
use crate::geometry::Point;

/// What a search is good for.
#[derive(Clone, Copy, PartialEq)]
pub struct Label {
    pub root: Point,
    pub way: Ways,
    /// Its horizon, or the weight that it gives to danger.
    pub setting: f64,
    /// The mesh and the areas that it is about.
    pub world: u64,
}

/// The latest used comes first.
pub struct Shelf<T>(Mutex<VecDeque<(Label, Arc<Mutex<T>>)>>);

impl<T> Default for Shelf<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Shelf<T> {
    /// A search with one of `labels`. If there is none, an empty one is kept under each, since
    /// either end of a walk may be the one that comes again. The first is then given.
    pub fn take(&self, labels: &[Label], capacity: usize) -> (Label, Arc<Mutex<T>>)
    where
        T: Default,
    {
        let mut kept = self.0.lock();
        match kept.iter().position(|(label, _)| labels.contains(label)) {
            Some(0) => {}
            Some(place) => kept.make_contiguous()[..=place].rotate_right(1),
            None => labels.iter().rev().for_each(|&label| kept.push_front((label, Arc::default()))),
        }
        let taken = kept[0].clone();
        kept.truncate(capacity * labels.len());
        taken
    }
}
