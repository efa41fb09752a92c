//! Turning the junctions of finished routes into tubes and ducts.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::yard::{Casing, Part, Yard};
use crate::extensions::ships::catalogue::BlockDef;
use crate::extensions::ships::lattice::Orientation;

/// Poses of a duct that are tried in one cell, before it stays a junction.
const TRIES: usize = 2;

/// A straight pipe, a bend and a fork, each for the large grid and the small.
fn names(casing: Casing) -> [[&'static str; 2]; 3] {
    match casing {
        Casing::Tube => [
            ["ConveyorTube", "ConveyorTubeSmall"],
            ["ConveyorTubeCurved", "ConveyorTubeSmallCurved"],
            ["ConveyorTubeT", "ConveyorTubeSmallT"],
        ],
        Casing::Duct => [
            ["ConveyorTubeDuct", "ConveyorTubeDuctSmall"],
            ["ConveyorTubeDuctCurved", "ConveyorTubeDuctSmallCurved"],
            ["ConveyorTubeDuctT", "ConveyorTubeDuctSmallT"],
        ],
    }
}

impl<'a> Yard<'a> {
    /// The pipes whose ports look to exactly the sides that have a bit in `joints`.
    fn pipes(&self, casing: Casing, joints: u8) -> Vec<(&'a Arc<BlockDef>, Orientation)> {
        let kinds = names(casing).map(|[large, small]| self.kind(self.by_grid(large, small)));
        let poses = kinds.into_iter().flat_map(|kind| Orientation::all().map(move |it| (kind, it)));
        let fitting = poses.filter(|&(kind, turn)| {
            kind.pose(turn).ports.iter().fold(0, |sides, it| sides | 1 << it.face as u8) == joints
        });
        // A tube is the same whichever way it is rolled.
        fitting.take(if casing == Casing::Tube { 1 } else { usize::MAX }).collect()
    }

    /// Gives each junction of a route the plainest shape that makes its joints and does no harm.
    pub fn shape_pipes(&mut self) {
        let laid: Vec<_> =
            self.devices().filter_map(|(_, it)| Some((it.block, it.casing?))).collect();
        let mut known = FxHashMap::default();
        for (junction, casing) in laid {
            let (at, joints) = (junction.at, self.joints(junction.at));
            let poses = known.entry((casing, joints)).or_insert_with(|| self.pipes(casing, joints));
            // A duct turns a closed side outward.
            let is_closed = |pipe: &Part<'a>| {
                let mut outward = pipe.surroundings().filter(|it| self.spot(it.0).is_outdoors());
                casing == Casing::Tube || outward.any(|(_, side)| pipe.seals(at, side))
            };
            let pipes = poses.iter().map(|&(kind, turn)| Part::new(kind, at, turn, junction.color));
            let pipes: Vec<_> = pipes.filter(is_closed).take(TRIES).collect();
            _ = pipes.into_iter().any(|pipe| self.substitute(pipe));
        }
    }
}
