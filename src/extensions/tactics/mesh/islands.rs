//! Which polygons can be reached from which, so that no search looks for a way that is not there.

use rustc_hash::{FxHashMap, FxHashSet};

use super::navmesh::NavMesh;
use super::patch::Id;
use super::search::Ways;

/// The pieces of a mesh within which one can walk both ways, numbered from 1.
pub struct Islands {
    firsts: Vec<usize>,
    of_polygon: Vec<u32>,
    /// The islands to which one-way links lead from each.
    onward: FxHashMap<u32, Vec<u32>>,
}

impl Islands {
    fn new(mesh: &NavMesh) -> Self {
        let (mut firsts, mut total) = (Vec::new(), 0);
        for tile in &mesh.tiles {
            firsts.push(total);
            total += tile.patch.polygons.len();
        }
        let mut islands = Self { firsts, of_polygon: vec![0; total], onward: FxHashMap::default() };
        let (mut count, mut waiting, mut one_way) = (0, Vec::new(), Vec::new());
        for seed in mesh.polygons() {
            count += u32::from(islands.of(seed) == 0);
            waiting.push(seed);
            while let Some(polygon) = waiting.pop() {
                if polygon == Id::NONE || islands.of(polygon) != 0 {
                    continue;
                }
                islands.of_polygon[islands.firsts[polygon.tile()] + polygon.within()] = count;
                waiting.extend(mesh.edges(polygon).iter().map(|edge| edge.beyond));
                for step in
                    mesh.links.ends_on(polygon).iter().filter_map(|&end| mesh.links.step(mesh, end))
                {
                    match step.ways {
                        Ways::BOTH => waiting.push(mesh.node(step.to).polygon),
                        Ways::FORWARD => one_way.push((count, mesh.node(step.to).polygon)),
                        _ => {}
                    }
                }
            }
        }
        for (island, polygon) in one_way {
            let other = islands.of(polygon);
            let onward = islands.onward.entry(island).or_default();
            if !onward.contains(&other) {
                onward.push(other);
            }
        }
        islands
    }

    #[inline]
    pub fn of(&self, polygon: Id) -> u32 {
        self.of_polygon[self.number(polygon)]
    }

    /// A polygon's place among all polygons.
    #[inline]
    pub fn number(&self, polygon: Id) -> usize {
        self.firsts[polygon.tile()] + polygon.within()
    }

    #[inline]
    pub fn connect(&self, from: Id, to: Id) -> bool {
        self.of(from) == self.of(to)
            || !self.onward.is_empty() && self.reached_from(from).contains(&self.of(to))
    }

    pub fn reached_from(&self, polygon: Id) -> FxHashSet<u32> {
        let (mut reached, mut waiting) = (FxHashSet::default(), vec![self.of(polygon)]);
        while let Some(island) = waiting.pop() {
            if reached.insert(island) {
                waiting.extend(self.onward.get(&island).into_iter().flatten());
            }
        }
        reached
    }
}

impl NavMesh {
    #[inline]
    pub fn islands(&self) -> &Islands {
        self.islands.get_or_init(|| Islands::new(self))
    }
}
