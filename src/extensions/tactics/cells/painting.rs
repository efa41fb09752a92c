//! Bringing changes and obstacles into the cells.
//!
//! The columns that an update touches are put back as they were built. Then the edits that reach
//! them are made again in order, and the obstacles are laid over those. So what overlaps can come and
//! go in any order, and the rest of the world is not looked at.

use std::collections::BTreeMap;
use std::ops::Range;

use super::floors::TILE;
use super::voxels::{Build, Voxels, columns};
use crate::error::Result;
use crate::extensions::tactics::world::{Change, Obstacle, Terrain, Update};
use crate::geometry::Bounds;
use crate::interrupt;

/// A rectangle of columns.
pub type Patch = [Range<usize>; 2];

/// Makes `voxels` right for `update`, and gives the columns that may have changed. `step` is the
/// agent's, in cells.
pub fn repaint(
    voxels: &mut Voxels,
    built: &Voxels,
    step: usize,
    update: &Update<'_>,
) -> Result<Vec<Patch>> {
    // One patch for each tile, so that no column is done twice.
    let mut patches = BTreeMap::<(usize, usize), Patch>::new();
    for (bounds, _) in update.touched {
        let [us, vs, _] = voxels.ranges(*bounds);
        for (tile, new) in by_tile([us, vs]) {
            let patch = patches.entry(tile).or_insert(new.clone());
            *patch = [0, 1].map(|axis| {
                patch[axis].start.min(new[axis].start)..patch[axis].end.max(new[axis].end)
            });
        }
    }
    let Some(touched) =
        patches.values().map(|patch| shaft(voxels, patch)).reduce(|a, b| a.union(&b))
    else {
        return Ok(Vec::new());
    };
    for (u, v) in patches.values().flat_map(|[us, vs]| columns(us.clone(), vs.clone())) {
        voxels.column_mut(u, v).copy_from_slice(built.column(u, v));
    }
    let touched = touched.grown(voxels.cell);
    for change in update.edits.iter().filter(|change| change.region.intersects(&touched)) {
        interrupt::check()?;
        let [us, vs, ws] = voxels.ranges(change.region);
        for (tile, reached) in by_tile([us, vs]) {
            let Some(patch) = patches.get(&tile) else { continue };
            for (u, v) in overlap(patch, &reached) {
                edit(voxels, built, step, change, (u, v, ws.clone()));
            }
        }
    }
    for patch in patches.values() {
        interrupt::check()?;
        update
            .obstacles
            .near(shaft(voxels, patch).grown(voxels.cell))
            .for_each(|it| lay(voxels, it, patch));
    }
    Ok(patches.into_values().collect())
}

/// Each tile that `patch` reaches into, and the part of it that lies there.
fn by_tile(patch: Patch) -> impl Iterator<Item = ((usize, usize), Patch)> {
    let tiles = |cells: &Range<usize>| {
        if cells.is_empty() { 0..0 } else { cells.start / TILE..cells.end.div_ceil(TILE) }
    };
    columns(tiles(&patch[0]), tiles(&patch[1])).map(move |tile| {
        let part = |axis: usize, at: usize| {
            patch[axis].start.max(at * TILE)..patch[axis].end.min((at + 1) * TILE)
        };
        (tile, [part(0, tile.0), part(1, tile.1)])
    })
}

fn overlap(a: &Patch, b: &Patch) -> impl Iterator<Item = (usize, usize)> + use<> {
    let [us, vs] =
        [0, 1].map(|axis| a[axis].start.max(b[axis].start)..a[axis].end.min(b[axis].end));
    columns(us, vs)
}

fn shaft(voxels: &Voxels, [us, vs]: &Patch) -> Bounds {
    voxels.up.shaft(voxels.around_cells([us.start, vs.start, 0], [us.end - 1, vs.end - 1, 0]))
}

fn edit(
    voxels: &mut Voxels,
    built: &Voxels,
    step: usize,
    change: &Change,
    (u, v, ws): (usize, usize, Range<usize>),
) {
    // A breach that is given a wall's own bounds starts in the cells of the floor beneath that wall.
    let is_breach = voxels.build == Build::Surfaces
        && change.terrain == Some(Terrain::Open)
        && ws.len() > step + 1;
    let cells = &mut voxels.column_mut(u, v)[ws.clone()];
    let spared = usize::from(is_breach && cells[0] == Terrain::Solid);
    match change.terrain {
        Some(terrain) => cells[spared..].fill(terrain),
        None => cells.copy_from_slice(&built.column(u, v)[ws]),
    }
}

fn lay(voxels: &mut Voxels, obstacle: &Obstacle, patch: &Patch) {
    let [us, vs, mut ws] = voxels.inner_ranges(obstacle.bounds);
    // However low it is, it rises out of the cell that the floor lies in.
    if voxels.build == Build::Surfaces && ws.len() == 1 {
        ws.end = (ws.end + 1).min(voxels.size[2]);
    }
    for (u, v) in overlap(patch, &[us, vs]) {
        let Bounds { low, high } = voxels.around_cells([u, v, 0], [u, v, 0]);
        let [[left, near, _], [right, far, _]] =
            [low, high].map(|corner| voxels.up.upright(corner));
        if obstacle.covers([left, near], [right, far]) {
            let cells = &mut voxels.column_mut(u, v)[ws.clone()];
            cells.iter_mut().for_each(|cell| *cell = cell.under(obstacle.blocking));
        }
    }
}
