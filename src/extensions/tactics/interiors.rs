//! The inside of a ship as a world. What a ship is made of is another extension's to say.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::{Arc, Weak};

use super::cells::{VoxelWorld, Voxels};
use super::world::{Agent, Scene};
use crate::error::Result;
use crate::value::Object;

/// Ships whose worlds each thread keeps, since a query asks many things of one ship in a row.
const KEPT_SHIPS: usize = 4;

/// Objects that can be walked through.
pub trait Interiors: Sync {
    /// The table that has a row, with an `id`, for each stored one.
    fn table(&self) -> &'static str;

    /// Its cells, and a person at their scale.
    fn cells(&self, object: &dyn Object) -> Result<(Voxels, Agent)>;

    /// Whether the two are sure to have the same cells.
    fn are_alike(&self, a: &dyn Object, b: &dyn Object) -> bool;
}

/// The resource through which an extension offers its [`Interiors`].
pub type ShipInteriors = &'static dyn Interiors;

pub fn scene(interiors: ShipInteriors, ship: &Arc<dyn Object>) -> Result<Scene> {
    thread_local! {
        // A weak pointer keeps the address from being given to another ship.
        static KEPT: RefCell<VecDeque<(Weak<dyn Object>, Scene)>> = RefCell::default();
    }
    KEPT.with_borrow_mut(|kept| {
        if let Some((_, scene)) =
            kept.iter().find(|(known, _)| std::ptr::addr_eq(known.as_ptr(), Arc::as_ptr(ship)))
        {
            return Ok(scene.clone());
        }
        let (voxels, agent) = interiors.cells(&**ship)?;
        let world = VoxelWorld::new(voxels, agent, VoxelWorld::KEPT_SEARCHES)?;
        let scene = Scene::new("ship".into(), Arc::new(world));
        kept.retain(|(known, _)| known.strong_count() > 0);
        kept.truncate(KEPT_SHIPS - 1);
        kept.push_front((Arc::downgrade(ship), scene.clone()));
        Ok(scene)
    })
}
