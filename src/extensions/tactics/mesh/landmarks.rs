//! Distances from a few nodes on the rim of a level, which guide a long search.
//!
//! Two places are at least as far apart as their distances from a landmark differ. Among many
//! obstacles that is a much closer bound than the straight line.

use std::collections::BinaryHeap;
use std::f64::consts::TAU;

use wide::f32x4;

use super::lattice::{Cost, Spot};
use super::navmesh::NavMesh;
use super::patch::Id;
use super::search::{Step, Waiting};

/// Landmarks, which are sought in as many directions. They come in groups of four neighbours.
const COUNT: usize = 32;

/// The bits of a cost that are dropped. Rounding each step down keeps a bound a bound.
const COARSE: u32 = 20;

/// From each landmark, in whole numbers. It is 0 where the landmark does not lead.
type Distances = [f32; COUNT];

/// The distances of each node, and the work of finding them.
#[derive(Default)]
pub struct Landmarks {
    distances: Vec<Distances>,
    /// The landmarks still to start from. The one under way has the number that follows theirs.
    waiting: Vec<Id>,
    frontier: BinaryHeap<Waiting>,
}

/// The group of landmarks that is best behind a walk and the one that is best beyond it, each with
/// the goal's distances from them.
#[derive(Clone, Copy)]
pub struct Bearings {
    behind: (usize, f32x4),
    beyond: (usize, f32x4),
}

impl Landmarks {
    /// Chooses landmarks on the island with the most nodes.
    pub fn new(mesh: &NavMesh) -> Self {
        let (islands, mut sizes) = (mesh.islands(), Vec::new());
        for (_, node) in mesh.nodes() {
            let island = islands.of(node.polygon) as usize;
            sizes.resize(sizes.len().max(island + 1), 0);
            sizes[island] += 1;
        }
        let largest = (0..sizes.len() as u32).max_by_key(|&island| sizes[island as usize]);
        let heading = |mark: usize| (mark as f64 * TAU / COUNT as f64).sin_cos();
        let compass: Vec<Spot> = (0..COUNT)
            .map(heading)
            .map(|(y, x)| Spot((x * 1e3) as i32, (y * 1e3) as i32))
            .collect();
        let mut farthest = [(i64::MIN, Id::NONE); COUNT];
        for (id, node) in mesh.nodes().filter(|it| Some(islands.of(it.1.polygon)) == largest) {
            for (best, &direction) in farthest.iter_mut().zip(&compass) {
                *best = (*best).max((Spot(0, 0).dot(direction, node.spot), id));
            }
        }
        let waiting = farthest.iter().map(|it| it.1).filter(|&id| id != Id::NONE).collect();
        Self { distances: vec![Distances::default(); mesh.views.len()], waiting, ..Self::default() }
    }

    /// Takes so many nodes further, and says whether any work is left.
    pub fn advance(&mut self, mesh: &NavMesh, nodes: usize) -> bool {
        for _ in 0..nodes {
            let Some(Waiting { least: cost, node }) = self.frontier.pop() else {
                let Some(landmark) = self.waiting.pop() else { return false };
                self.distances[mesh.number(landmark)][self.waiting.len()] = 1.0;
                self.frontier.push(Waiting { least: 1, node: landmark });
                continue;
            };
            if cost as f32 > self.distances[mesh.number(node)][self.waiting.len()] {
                continue;
            }
            for step in mesh.view(node).steps.iter() {
                let known = &mut self.distances[mesh.number(step.to)][self.waiting.len()];
                let cost = coarse(step.cost + (cost << COARSE));
                if *known == 0.0 || cost < *known {
                    *known = cost;
                    self.frontier.push(Waiting { least: cost as Cost, node: step.to });
                }
            }
        }
        true
    }

    /// For walks that start near the node `start`, and end with one of `exits`.
    pub fn bearings(&self, mesh: &NavMesh, start: Id, exits: &[Step]) -> Option<Bearings> {
        if self.distances.is_empty() || start == Id::NONE || exits.is_empty() {
            return None;
        }
        let (mut behind, mut beyond) = ((f32::MIN, (0, f32x4::ZERO)), (f32::MIN, (0, f32x4::ZERO)));
        for group in 0..COUNT / 4 {
            let (mut near, mut far) = (f32x4::splat(FAR), f32x4::splat(-FAR));
            for exit in exits {
                let distances = self.group(mesh.number(exit.to), group);
                near = near.fast_min(distances + coarse(exit.cost));
                far = far.fast_max(distances - coarse(exit.cost));
            }
            let own = self.group(mesh.number(start), group);
            for (best, bound, goal) in
                [(&mut behind, near - own, near), (&mut beyond, own - far, far)]
            {
                if greatest(bound) > best.0 {
                    *best = (greatest(bound), (group, goal));
                }
            }
        }
        Some(Bearings { behind: behind.1, beyond: beyond.1 })
    }

    #[inline]
    fn group(&self, number: usize, group: usize) -> f32x4 {
        f32x4::from_array(self.distances[number].as_chunks().0[group])
    }

    /// No more than the cost from the node of this number to the goal.
    #[inline]
    pub fn estimate(&self, number: usize, Bearings { behind, beyond }: &Bearings) -> Cost {
        let bounds = (behind.1 - self.group(number, behind.0))
            .fast_max(self.group(number, beyond.0) - beyond.1);
        (greatest(bounds) as Cost) << COARSE
    }
}

#[inline]
fn greatest(numbers: f32x4) -> f32 {
    numbers.to_array().into_iter().fold(f32::MIN, |a, b| if a > b { a } else { b })
}

/// Coarse distances stop growing here, which leaves room to add three of them exactly.
const FAR: f32 = (1 << 22) as f32;

fn coarse(cost: Cost) -> f32 {
    ((cost >> COARSE) as f32).min(FAR)
}
