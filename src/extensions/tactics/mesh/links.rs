//! Jumps, ladders and lifts: ways between two places that are not walked.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::locate::Place;
use super::navmesh::{NavMesh, Node};
use super::patch::Id;
use super::search::{Step, Ways};
use crate::geometry::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Link {
    pub from: Point,
    pub to: Point,
    /// What it counts for in a walk. It is never less than the straight line.
    pub length: f64,
    pub is_one_way: bool,
}

impl Link {
    /// Links in a world. Their ends are numbered as the vertices of one tile.
    pub const MAX: usize = Id::IN_TILE / 2;
}

/// The links of one mesh.
#[derive(Default)]
pub struct Links {
    pub all: Arc<[Link]>,
    /// The start and the end of each. Both are missing if either is off the mesh.
    pub ends: Vec<Option<Node>>,
    by_polygon: FxHashMap<Id, Vec<Id>>,
}

impl Links {
    pub fn new(mesh: &NavMesh, all: &Arc<[Link]>) -> Self {
        let mut links = Self { all: Arc::clone(all), ..Self::default() };
        for link in all.iter() {
            let places = mesh.locate(link.from).zip(mesh.locate(link.to));
            for place in [places.map(|both| both.0), places.map(|both| both.1)] {
                let id = Id::new(mesh.tiles.len(), links.ends.len());
                links.ends.push(place.map(|place| {
                    links.by_polygon.entry(place.polygon).or_default().push(id);
                    Node::at(&place)
                }));
            }
        }
        links
    }

    #[inline]
    pub fn ends_on(&self, polygon: Id) -> &[Id] {
        if self.ends.is_empty() {
            &[]
        } else {
            self.by_polygon.get(&polygon).map_or(&[], |ends| ends)
        }
    }

    /// The step along the link that `node` is an end of, if it is one.
    pub fn step(&self, mesh: &NavMesh, node: Id) -> Option<Step> {
        let link = self.all.get(node.within() / 2).filter(|_| node.tile() == mesh.tiles.len())?;
        let to = Id(node.0 ^ 1);
        let length = link.length.max(mesh.node(node).at.distance(mesh.node(to).at));
        let ways = match (link.is_one_way, node < to) {
            (false, _) => Ways::BOTH,
            (true, true) => Ways::FORWARD,
            (true, false) => Ways::BACKWARD,
        };
        Some(Step { to, cost: mesh.lattice.cost(length), ways })
    }

    /// Whether a shortest walk that goes from one of these nodes to the other does so by a link.
    pub fn is_taken(&self, mesh: &NavMesh, from: Id, to: Id) -> bool {
        let place = |end: Id| {
            let Node { polygon, spot, at, .. } = *mesh.node(end);
            Place { polygon, spot, at, feet: at }
        };
        self.step(mesh, from).is_some_and(|step| step.to == to)
            && !mesh.is_straight(&place(from), &place(to))
    }

    /// The tiles in which these ends and the others differ.
    pub fn tiles_unlike(&self, others: &Self) -> Vec<usize> {
        let mut tiles = Vec::new();
        for number in 0..self.ends.len().max(others.ends.len()) {
            let end = |links: &Self| links.ends.get(number)?.map(|end| (end.polygon, end.at));
            if end(self) != end(others) {
                tiles.extend(end(self).into_iter().chain(end(others)).map(|end| end.0.tile()));
            }
        }
        tiles
    }
}
