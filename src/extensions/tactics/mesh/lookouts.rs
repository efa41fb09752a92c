//! For each polygon, the nodes that see into it.
//!
//! With this index, the first or last leg of a walk is found by reading a short list instead of
//! sweeping the mesh. It changes no answer. A new level gets one at once. A mesh that obstacles
//! have changed may be gone by the next frame, so it earns one: once it has been swept often, each
//! further sweep also does as much work towards the index.

use super::atlas::Atlas;
use super::landmarks::Landmarks;
use super::lattice::Spot;
use super::locate::Place;
use super::navmesh::NavMesh;
use super::patch::Id;
use super::views::{Cone, Window};
use crate::error::Result;
use crate::geometry::each_passing;
use crate::interrupt;

/// Sweeps that a mesh makes before it starts on an index.
const PATIENCE: usize = 64;

/// Entries in an index, at 28 bytes each. A level that needs more goes without.
const MAX_ENTRIES: usize = 1 << 21;

struct Lookout {
    node: Id,
    spot: Spot,
    cone: Cone,
}

#[derive(Default)]
pub struct Lookouts {
    /// By tile, and then by polygon.
    lists: Vec<Vec<Vec<Lookout>>>,
    pub landmarks: Landmarks,
    pub atlas: Atlas,
}

impl Lookouts {
    /// Visits the nodes that see `place`.
    #[inline(always)]
    pub fn over(&self, place: &Place, mut visit: impl FnMut(Id)) {
        let Some(all) = self.lists[place.polygon.tile()].get(place.polygon.within()) else {
            return;
        };
        each_passing(all, |it| it.cone.holds(it.spot, place.spot), |it| visit(it.node));
    }
}

/// An index in the making.
#[derive(Default)]
pub struct Survey {
    sweeps: usize,
    lookouts: Lookouts,
    entries: usize,
    /// The next node to look from.
    tile: usize,
    within: usize,
}

impl NavMesh {
    pub fn survey_all(&self) -> Result<()> {
        while self.advance(&mut self.survey.lock(), 1 << 12) {
            interrupt::check()?;
        }
        Ok(())
    }

    /// Notes a sweep that opened so many windows.
    pub fn survey_some(&self, windows: usize) {
        if let Some(mut survey) = self.survey.try_lock() {
            survey.sweeps += 1;
            if survey.sweeps > PATIENCE && survey.entries <= MAX_ENTRIES {
                self.advance(&mut survey, windows);
            }
        }
    }

    /// Does about as much work as a sweep of so many windows, and says whether any is left.
    fn advance(&self, survey: &mut Survey, windows: usize) -> bool {
        let enough = survey.entries + windows;
        survey.lookouts.lists.resize_with(self.tiles.len(), Vec::new);
        while survey.tile <= self.tiles.len() {
            if survey.entries > MAX_ENTRIES {
                survey.lookouts.lists.clear();
                return false;
            }
            if survey.entries >= enough {
                return true;
            }
            match self.nodes_of(survey.tile).get(survey.within) {
                Some(Some(_)) => self.look_from(Id::new(survey.tile, survey.within), survey),
                Some(None) => {}
                None => {
                    (survey.tile, survey.within) = (survey.tile + 1, 0);
                    if survey.tile > self.tiles.len() {
                        survey.lookouts.atlas.advance(self);
                        if survey.lookouts.atlas.is_empty() {
                            survey.lookouts.landmarks = Landmarks::new(self);
                        }
                    }
                    continue;
                }
            }
            survey.within += 1;
        }
        let Lookouts { landmarks, atlas, .. } = &mut survey.lookouts;
        let is_unfinished =
            if atlas.is_empty() { landmarks.advance(self, windows) } else { atlas.advance(self) };
        if !is_unfinished {
            self.lookouts.get_or_init(|| std::mem::take(&mut survey.lookouts).into());
        }
        is_unfinished
    }

    fn look_from(&self, id: Id, survey: &mut Survey) {
        let (node, sweep) = (self.node(id), self.sweep(self.node(id), i32::MAX / 2));
        self.views[self.number(id)].get_or_init(|| self.view_in(id, &sweep));
        survey.entries += sweep.windows.len();
        for Window { polygon, cone, .. } in sweep.windows {
            let lists = &mut survey.lookouts.lists[polygon.tile()];
            lists.resize_with(lists.len().max(polygon.within() + 1), Vec::new);
            lists[polygon.within()].push(Lookout { node: id, spot: node.spot, cone });
        }
    }
}
