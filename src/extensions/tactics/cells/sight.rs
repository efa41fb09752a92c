//! Lines of sight, in whole numbers, so that they are exact and the same from either end.

use super::voxels::{Build, Index, Voxels};
use crate::extensions::tactics::world::Hit;
use crate::geometry::Point;

/// Parts into which a cell's edge is divided.
const PARTS: i64 = 4096;

/// A point in grid coordinates.
type Place = [f64; 3];

/// Whether the segment between two places over the world is clear. The sky above it is.
#[inline]
pub fn is_clear(voxels: &Voxels, from: Place, to: Place) -> bool {
    let (low, high) = if from[2] <= to[2] { (from, to) } else { (to, from) };
    let top = voxels.size[2] as f64;
    let high = match high[2] < top {
        true => high,
        false if low[2] >= top => return true,
        false => along(voxels, low, high, (top - low[2]) / (high[2] - low[2])),
    };
    let is_open = |end: Place| !voxels.at(end.map(|at| at as usize)).is_opaque();
    is_open(low) && is_open(high) && first_face(voxels, low, high).is_none()
}

/// The first opaque cell on the line between two points, which may lie outside the world.
pub fn raycast(voxels: &Voxels, from: Point, to: Point) -> Option<Hit> {
    let [start, end] = [from, to].map(|point| match voxels.to_grid(point) {
        [u, v, _] if voxels.build == Build::Flat => [u, v, 0.5],
        place => place,
    });
    let crossing = |axis: usize, face: f64| (face - start[axis]) / (end[axis] - start[axis]);
    // The shares of the way at which it enters and leaves the world, and the axis that it enters by.
    let (mut first, mut last, mut entry) = (0.0, 1.0f64, None);
    for axis in 0..3 {
        let side = voxels.size[axis] as f64;
        if start[axis] != end[axis] {
            let [a, b] = [0.0, side].map(|face| crossing(axis, face));
            (first, entry) = if a.min(b) > first { (a.min(b), Some(axis)) } else { (first, entry) };
            last = last.min(a.max(b));
        } else if !(0.0..side).contains(&start[axis]) {
            return None;
        }
    }
    if first > last {
        return None;
    }
    let [near, far] = [first, last].map(|share| along(voxels, start, end, share));
    let (share, axis) = match voxels.at(near.map(|at| at as usize)).is_opaque() {
        true => (first, entry),
        false => first_face(voxels, near, far)
            .map(|(axis, face)| (crossing(axis, face as f64), Some(axis)))?,
    };
    let mut normal = [0.0; 3];
    normal[axis.unwrap_or(2)] = axis.map_or(1.0, |axis| (start[axis] - end[axis]).signum());
    Some(Hit {
        point: from + (to - from) * share.clamp(0.0, 1.0),
        normal: voxels.up.restore(normal),
    })
}

/// The place a `share` of the way along a segment, kept inside the world.
fn along(voxels: &Voxels, from: Place, to: Place, share: f64) -> Place {
    [0, 1, 2].map(|axis| {
        let at = if share == 1.0 { to[axis] } else { from[axis] + (to[axis] - from[axis]) * share };
        at.max(0.0).min(voxels.size[axis] as f64 - 0.5 / PARTS as f64)
    })
}

/// The axis and the number of the first face at which a segment from a clear cell is stopped.
///
/// Where it passes exactly through an edge or a corner, it is clear if there is a way round
/// through the cells that meet there. So it may graze a wall, but not slip between two that touch.
fn first_face(voxels: &Voxels, from: Place, to: Place) -> Option<(usize, usize)> {
    let [from, to] = [from, to].map(|end| end.map(|coordinate| (coordinate * PARTS as f64) as i64));
    let [mut cell, last] = [from, to].map(|end| end.map(|parts| (parts / PARTS) as usize));
    let run = [0, 1, 2].map(|axis| (to[axis] - from[axis]).abs());
    let signs = [0, 1, 2].map(|axis| (to[axis] - from[axis]).signum() as isize);
    // The segment crosses its next face along an axis after `ahead / run` of its length.
    let ahead = |cell: Index, axis: usize| match from[axis] - cell[axis] as i64 * PARTS {
        within if signs[axis] < 0 => within,
        within => PARTS - within,
    };
    let lead = |cell: Index, a: usize, b: usize| ahead(cell, b) * run[a] - ahead(cell, a) * run[b];
    let face = |cell: Index, axis: usize| (axis, cell[axis] + usize::from(signs[axis] > 0));
    let [along_u, along_v, along_w] = run.map(|run| run * PARTS);

    while cell != last {
        // While one face comes strictly first, a step takes no branch that could not be foreseen.
        let [mut uv, mut uw, mut vw] = [lead(cell, 0, 1), lead(cell, 0, 2), lead(cell, 1, 2)];
        let mut left: usize = (0..3).map(|axis| cell[axis].abs_diff(last[axis])).sum();
        loop {
            let is_first = [(uv > 0) & (uw > 0), (uv < 0) & (vw > 0), (uw < 0) & (vw < 0)];
            let [u, v, w] = is_first.map(|is| -i64::from(is));
            if left == 0 {
                return None;
            } else if u | v | w == 0 {
                break;
            }
            let moved = |axis: usize, mask: i64| {
                cell[axis].wrapping_add_signed(signs[axis] & mask as isize)
            };
            let next = [moved(0, u), moved(1, v), moved(2, w)];
            if voxels.at(next).is_opaque() {
                return Some(face(cell, (v & 1 | w & 2) as usize));
            }
            uv += (along_u & v) - (along_v & u);
            uw += (along_u & w) - (along_w & u);
            vw += (along_v & w) - (along_w & v);
            (cell, left) = (next, left - 1);
        }

        let (mut crossed, mut soonest) = (0u8, 0);
        for axis in (0..3).filter(|&axis| cell[axis] != last[axis]) {
            if crossed == 0 || lead(cell, axis, soonest) > 0 {
                (crossed, soonest) = (1 << axis, axis);
            } else if lead(cell, axis, soonest) == 0 {
                crossed |= 1 << axis;
            }
        }
        let Some(next) = way_through(voxels, cell, last, crossed) else {
            return Some(face(cell, soonest));
        };
        cell = next;
    }
    None
}

/// The cell next to `cell` along `axis`, towards `last`.
#[inline]
fn step(mut cell: Index, last: Index, axis: usize) -> Index {
    cell[axis] = if last[axis] > cell[axis] { cell[axis] + 1 } else { cell[axis] - 1 };
    cell
}

/// The cell one step towards `last` along each of `axes`, if some order of those steps is clear.
fn way_through(voxels: &Voxels, cell: Index, last: Index, axes: u8) -> Option<Index> {
    if axes == 0 {
        return Some(cell);
    }
    (0..3).filter(|axis| axes >> axis & 1 == 1).find_map(|axis| {
        let next = step(cell, last, axis);
        let clear = !voxels.at(next).is_opaque();
        clear.then(|| way_through(voxels, next, last, axes & !(1 << axis)))?
    })
}
