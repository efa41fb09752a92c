//! The shortest walk between every two nodes of a small mesh, which then needs no search.

use super::lattice::{Cost, MAX_COST};
use super::navmesh::NavMesh;
use super::patch::Id;
use super::search::{Step, Ways};
use super::walks;

/// Entries in an atlas, at 16 bytes each. That is enough for about 500 nodes.
const MAX_ENTRIES: usize = 1 << 19;

/// For each node, the cost from it to each other, and the node before that other on the way.
#[derive(Default)]
pub struct Atlas(Vec<Vec<(Cost, Id)>>);

/// The cheapest walk that an atlas knows.
pub struct Entry {
    pub cost: Cost,
    pub first: Id,
    pub last: Id,
    /// Whether a walk with another first or last node is as cheap.
    pub is_tied: bool,
}

impl Atlas {
    /// Adds the walks from one more node, and says whether any are left.
    pub fn advance(&mut self, mesh: &NavMesh) -> bool {
        if self.is_empty() && mesh.nodes().count() * mesh.nodes.len() > MAX_ENTRIES {
            return false;
        }
        let Some((node, _)) = mesh.nodes().find(|&(id, _)| mesh.number(id) >= self.0.len()) else {
            return false;
        };
        self.0.resize_with(mesh.number(node), Vec::new);
        self.0.push(walks::from_node(mesh, node));
        true
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn look_up(&self, mesh: &NavMesh, firsts: &[Step], lasts: &[Step]) -> Entry {
        let mut best = Entry { cost: MAX_COST, first: Id::NONE, last: Id::NONE, is_tied: false };
        for first in firsts {
            let row = &self.0[mesh.number(first.to)];
            let total = |last: &Step| first.cost + row[mesh.number(last.to)].0 + last.cost;
            // Most rows lose, which is found out without a branch.
            if lasts.iter().map(total).fold(MAX_COST, Cost::min) > best.cost {
                continue;
            }
            for last in lasts {
                if total(last) < best.cost {
                    best =
                        Entry { cost: total(last), first: first.to, last: last.to, is_tied: false };
                } else if total(last) == best.cost {
                    best.is_tied |= (first.to, last.to) != (best.first, best.last);
                }
            }
        }
        best
    }

    /// For each node by its number, the cost between it and a place that has these steps.
    pub fn costs(&self, mesh: &NavMesh, steps: &[Step], way: Ways) -> Vec<Cost> {
        let mut costs = vec![MAX_COST; mesh.nodes.len()];
        for step in steps {
            let near = mesh.number(step.to);
            for (far, cost) in costs.iter_mut().enumerate() {
                let (first, last) = if way == Ways::FORWARD { (near, far) } else { (far, near) };
                if let Some((between, _)) = self.0.get(first).and_then(|row| row.get(last)) {
                    *cost = (*cost).min(step.cost + between);
                }
            }
        }
        costs
    }

    /// The nodes of a walk, from its last back to its first.
    pub fn trail(&self, mesh: &NavMesh, entry: &Entry) -> impl Iterator<Item = Id> {
        let row = &self.0[mesh.number(entry.first)];
        let before = |&node: &Id| Some(row[mesh.number(node)].1).filter(|&id| id != Id::NONE);
        std::iter::successors(Some(entry.last), before)
    }
}
