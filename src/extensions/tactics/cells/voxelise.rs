//! From a level's triangles to cells.
//!
//! Each triangle is cut into rows and then into columns, and fills in each column the cells between
//! its lowest and highest point there. That leaves no gap for a ray or a foot to slip through.

use smallvec::SmallVec;

use super::voxels::{Build, Voxels};
use crate::error::{Result, error};
use crate::extensions::tactics::world::{Terrain, Triangle};
use crate::geometry::{Bounds, Up};
use crate::interrupt::Interrupt;

/// A convex polygon in grid coordinates. Four cuts give a triangle at most seven corners.
type Piece = SmallVec<[[f64; 3]; 8]>;

/// Makes cells of edge `cell`, with `headroom` above the highest point. Faces steeper than `slope`
/// degrees cannot be stood on; which way a face is wound does not matter.
pub fn voxelise(
    triangles: &[Triangle],
    up: Up,
    [cell, headroom, slope]: [f64; 3],
    interrupt: &Interrupt,
) -> Result<Voxels> {
    let corners = triangles.iter().flatten().map(|&corner| Bounds::at(corner));
    let bounds = corners.reduce(|all, corner| all.union(&corner));
    let mut bounds = bounds.ok_or_else(|| error!(Format, "the level has no faces"))?;
    bounds.high = bounds.high + up.restore([0.0, 0.0, headroom + cell]);
    let mut voxels = Voxels::around(bounds, Build::Surfaces, up, cell).map_err(|cause| {
        cause.with_hint("choose larger cells, as in USE WORLD … WITH {cell: 1}")
    })?;

    // A ramp of exactly the steepest slope should not be lost to rounding.
    let least_upright = slope.to_radians().cos() - 1e-6;
    for &[a, b, c] in triangles {
        let normal = (b - a).cross(c - a);
        let walkable = up.upright(normal)[2].abs() > least_upright * normal.length();
        let whole = [a, b, c].map(|corner| voxels.to_grid(corner)).into_iter().collect();
        for (v, row) in strips(whole, 1, voxels.size[1]) {
            interrupt.check()?;
            for (u, piece) in strips(row, 0, voxels.size[0]) {
                let (low, high) = extent(&piece, 2, voxels.size[2]);
                for terrain in &mut voxels.column_mut(u, v)[low..=high] {
                    let solid = walkable || *terrain == Terrain::Solid;
                    *terrain = if solid { Terrain::Solid } else { Terrain::Steep };
                }
            }
        }
    }
    Ok(voxels)
}

/// The first and last of `cells` along `axis` that a piece reaches.
fn extent(piece: &Piece, axis: usize, cells: usize) -> (usize, usize) {
    let reached = piece.iter().map(|corner| (corner[axis] as usize).min(cells - 1));
    reached.fold((usize::MAX, 0), |(low, high), cell| (low.min(cell), high.max(cell)))
}

/// Cuts a piece at every whole number along `axis`.
fn strips(mut rest: Piece, axis: usize, cells: usize) -> impl Iterator<Item = (usize, Piece)> {
    let (first, last) = extent(&rest, axis, cells);
    (first..=last).filter_map(move |cell| {
        let (edge, whole) = (cell as f64 + 1.0, std::mem::take(&mut rest));
        let mut strip = Piece::new();
        for (place, &corner) in whole.iter().enumerate() {
            let next = whole[(place + 1) % whole.len()];
            if corner[axis] < edge { &mut strip } else { &mut rest }.push(corner);
            if (corner[axis] < edge) != (next[axis] < edge) {
                let share = (edge - corner[axis]) / (next[axis] - corner[axis]);
                let crossing = [0, 1, 2].map(|a| corner[a] + (next[a] - corner[a]) * share);
                strip.push(crossing);
                rest.push(crossing);
            }
        }
        (!strip.is_empty()).then_some((cell, strip))
    })
}
