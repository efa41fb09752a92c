//! The costs from one place to all of a small mesh, for when very many walks share that end.

use std::hint::select_unpredictable;

use super::lattice::{Cost, MAX_COST};
use super::locate::Place;
use super::navmesh::{NavMesh, Node};

pub struct Chart {
    /// For each node, by its number.
    costs: Vec<Cost>,
    /// For each polygon, by its number, whether any of it is in sight of the root.
    is_in_sight: Vec<bool>,
}

impl Chart {
    pub fn new(mesh: &NavMesh, root: &Place, costs: Vec<Cost>) -> Self {
        let mut is_in_sight = vec![false; mesh.polygons().count()];
        for window in mesh.sweep(&Node::at(root), i32::MAX / 2).windows {
            is_in_sight[mesh.islands().number(window.polygon)] = true;
        }
        Self { costs, is_in_sight }
    }

    /// The cost between the root and `place`. The mesh must have its lookouts.
    #[inline]
    pub fn cost(&self, mesh: &NavMesh, root: &Place, place: &Place) -> Option<Cost> {
        if self.is_in_sight[mesh.islands().number(place.polygon)] && mesh.is_straight(root, place) {
            return Some(mesh.lattice.cost(root.at.distance(place.at)));
        }
        let mut least = MAX_COST;
        mesh.lookouts.get()?.over(place, |id| {
            let node = mesh.node(id);
            let cost = self.costs[mesh.number(id)] + mesh.lattice.cost(node.at.distance(place.at));
            least = least.min(select_unpredictable(node.is_tangent(place.spot), cost, MAX_COST));
        });
        (least < MAX_COST).then_some(least)
    }
}
