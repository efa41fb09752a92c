//! A built world, kept in step with its changes and its layers.
//!
//! Each statement that needs the world compares it with the database as that statement sees it. So
//! a door that was shut, by this connection or another, or whose shutting was rolled back, needs no
//! message to anyone. Only what differs is handed on to the world.

use rustc_hash::FxHashMap;

use super::layers::{Layers, Pending};
use crate::engine::extension::Context;
use crate::error::Result;
use crate::extensions::tactics::cells::VoxelWorld;
use crate::extensions::tactics::storage::worlds::{self, Owner, TOPIC};
use crate::extensions::tactics::world::{Blocking, Change, Scene, Update};
use crate::store::Store;

#[derive(Clone, Default)]
pub struct LiveWorld {
    pub scene: Scene,
    pub layers: Layers,
    /// The stored changes in order, and the id of each.
    edits: Vec<Change>,
    edit_ids: Vec<i64>,
    /// The revision of [`TOPIC`] at which those are right.
    revision: Option<Option<i64>>,
    pending: Pending,
}

impl LiveWorld {
    pub fn new(scene: Scene) -> Self {
        Self { scene, ..Self::default() }
    }

    /// `owner` is whose changes it follows, unless it is not stored.
    pub fn catch_up(&mut self, context: &Context<'_>, owner: Option<Owner<'_>>) -> Result<()> {
        let revision = Some(context.store.revision(TOPIC)?);
        if let Some(owner) = owner.filter(|_| self.revision != revision) {
            self.take_edits(worlds::changes(context.store, owner)?);
            self.revision = revision;
        }
        self.layers.catch_up(context, &**self.scene.world()?, &mut self.pending)?;
        let Pending { touched, is_global } = &self.pending;
        if *is_global || !touched.is_empty() {
            let (edits, obstacles) = (&self.edits, &self.layers.obstacles);
            let update = Update { edits, obstacles, touched, layers: &self.layers.all() };
            self.scene = self.scene.updated(&update, !is_global)?;
            self.pending = Pending::default();
        }
        Ok(())
    }

    fn take_edits(&mut self, stored: Vec<(i64, Change)>) {
        let mut gone: FxHashMap<i64, Change> =
            self.edit_ids.drain(..).zip(self.edits.drain(..)).collect();
        for (id, change) in stored {
            match gone.remove(&id) {
                Some(known) if known == change => {}
                known => known.into_iter().chain([change]).for_each(|it| self.touch(it)),
            }
            self.edit_ids.push(id);
            self.edits.push(change);
        }
        gone.into_values().for_each(|change| self.touch(change));
    }

    fn touch(&mut self, change: Change) {
        self.pending.touched.push((change.region, Blocking::BOTH));
    }

    /// Stores a change of cells, in place of those that it covers. This must have caught up.
    pub fn edit(
        &mut self,
        store: &Store,
        owner: Owner<'_>,
        cells: Option<&VoxelWorld>,
        change: Change,
    ) -> Result<()> {
        // If the statement fails from here on, the stored changes are read again.
        self.revision = None;
        self.touch(change);
        for place in (0..self.edits.len()).rev() {
            if change.region.contains(&self.edits[place].region) {
                worlds::forget_change(store, self.edit_ids[place])?;
                self.edit_ids.remove(place);
                self.edits.remove(place);
            }
        }
        let is_undone = |&Change { region, terrain }: &Change| {
            let share_a_cell = |cells: &VoxelWorld| cells.share_a_cell(region, change.region);
            terrain.is_some() && cells.map_or(region.intersects(&change.region), share_a_cell)
        };
        if change.terrain.is_some() || self.edits.iter().any(is_undone) {
            self.edit_ids.push(worlds::change(store, owner, change)?);
            self.edits.push(change);
        }
        store.revise(TOPIC)?;
        self.revision = Some(store.revision(TOPIC)?);
        Ok(())
    }
}
