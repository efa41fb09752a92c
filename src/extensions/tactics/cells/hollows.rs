//! The insides of a level's closed solids.
//!
//! Only the faces of a level become cells, so a thick wall or a crate has air and a floor in it.
//! Such a hollow is told by two things: no air leads out of it, and it is small beside the level,
//! which a level that is all indoors is not.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::VoxelWorld;
use super::floors::DIRECTIONS;
use super::voxels::{Index, columns};
use crate::interrupt;

/// A hollow lies over at most one part in so many of the level's ground.
const SHARE_OF_THE_GROUND: usize = 4;

/// What has been learnt so far, by the lowest cell of each upright run of air.
#[derive(Default)]
pub struct Hollows {
    known: FxHashMap<Index, bool>,
    most_runs: Option<usize>,
}

impl Hollows {
    /// Whether `cell`, which holds air, lies in a hollow.
    pub fn holds(&mut self, world: &VoxelWorld, cell: Index) -> bool {
        let size = world.voxels().size;
        let (mut seen, mut waiting) = (FxHashSet::default(), vec![cell]);
        let is_hollow = loop {
            let Some(cell @ [u, v, _]) = waiting.pop() else { break true };
            let run = air_around(world, cell);
            let is_outdoors =
                run.end == size[2] || u == 0 || v == 0 || u + 1 == size[0] || v + 1 == size[1];
            if let Some(&known) = self.known.get(&[u, v, run.start]) {
                break known;
            } else if is_outdoors || seen.len() > self.most_runs(world) || interrupt::is_raised() {
                break false;
            } else if !seen.insert([u, v, run.start]) {
                continue;
            }
            for [du, dv] in &DIRECTIONS[..4] {
                let (u, v) = (u.wrapping_add_signed(*du), v.wrapping_add_signed(*dv));
                let is_air = |w| is_air(world, [u, v, w]);
                let openings =
                    run.clone().filter(|&w| is_air(w) && (w == run.start || !is_air(w - 1)));
                waiting.extend(openings.map(|w| [u, v, w]));
            }
        };
        self.known.extend(seen.into_iter().map(|run| (run, is_hollow)));
        is_hollow
    }

    fn most_runs(&mut self, world: &VoxelWorld) -> usize {
        let [width, depth, _] = world.voxels().size;
        let has_ground = |&(u, v): &(usize, usize)| world.graph().at(u, v).next().is_some();
        let count = || columns(0..width, 0..depth).filter(has_ground).count() / SHARE_OF_THE_GROUND;
        *self.most_runs.get_or_insert_with(count)
    }
}

/// A room is no hollow because its door has been shut, and a breached hollow is none any more.
fn is_air(world: &VoxelWorld, cell: Index) -> bool {
    !world.voxels().at(cell).is_built() || !world.unchanged().at(cell).is_built()
}

fn air_around(world: &VoxelWorld, [u, v, w]: Index) -> Range<usize> {
    let is_air = |&w: &usize| is_air(world, [u, v, w]);
    w - (0..w).rev().take_while(is_air).count()
        ..w + (w..world.voxels().size[2]).take_while(is_air).count()
}
