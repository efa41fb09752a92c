//! Watertight rays.
//!
//! The triangle test is Woop, Benthin and Wald's. Corners are sheared into the ray's own frame, so
//! two triangles compute the very same number for the edge that they share, and a ray that misses
//! one hits the other.

use wide::{f32x4, f32x8};

use super::bvh::{Bvh, LEAF, Leaf, MAX_DEPTH, Node, WIDTH};
use crate::extensions::tactics::world::Hit;
use crate::geometry::{Bounds, Point, vectorised};

/// A segment. Places along it run from 0 to 1.
struct Ray {
    origin: [f32; 3],
    inverse: [f32; 3],
    /// On each axis, whether it meets a box's high side first.
    backward: [bool; 3],
    /// The axes, ending with that along which it runs farthest.
    axes: [usize; 3],
    shear: [f32; 2],
    /// The part of it that counts.
    first: f32,
    last: f32,
}

impl Ray {
    /// Bits for the children whose boxes it meets.
    #[inline(always)]
    fn meets(&self, node: &Node) -> u32 {
        let (mut enters, mut leaves) = (f32x8::splat(self.first), f32x8::splat(self.last));
        for (axis, sides) in node.sides.iter().enumerate() {
            let at = |is_high: bool| {
                (f32x8::from_array(sides[usize::from(is_high)]) - self.origin[axis])
                    * self.inverse[axis]
            };
            enters = enters.fast_max(at(self.backward[axis]));
            leaves = leaves.fast_min(at(!self.backward[axis]));
        }
        enters.simd_le(leaves).to_bitmask()
    }

    /// Bits for the triangles that it hits, and where it does.
    #[inline(always)]
    fn hits(&self, leaf: &Leaf) -> (u32, f32x4) {
        let [across, along, ahead] = self.axes;
        let sheared = |corner: &[f32x4; 3]| {
            let z = corner[ahead] - self.origin[ahead];
            let x = corner[across] - self.origin[across] - self.shear[0] * z;
            (x, corner[along] - self.origin[along] - self.shear[1] * z, z)
        };
        let [a, b, c] = &leaf.corners;
        let ((ax, ay, az), (bx, by, bz), (cx, cy, cz)) = (sheared(a), sheared(b), sheared(c));
        let (u, v, w) = (cx * by - cy * bx, ax * cy - ay * cx, bx * ay - by * ax);
        let inside = u.fast_min(v).fast_min(w).simd_ge(f32x4::ZERO)
            | u.fast_max(v).fast_max(w).simd_le(f32x4::ZERO);
        if inside.to_bitmask() == 0 {
            return (0, f32x4::ZERO);
        }
        // A triangle seen edge on gives 0 / 0, which fails both comparisons.
        let at = (u * az + v * bz + w * cz) * self.inverse[ahead] / (u + v + w);
        (
            (inside & at.simd_gt(f32x4::splat(self.first)) & at.simd_lt(f32x4::splat(self.last)))
                .to_bitmask(),
            at,
        )
    }
}

impl Bvh {
    /// Whether a triangle lies between two points. One that only touches an end does not count.
    pub fn blocks(&self, a: Point, b: Point) -> bool {
        self.trace(a, b, true).is_some()
    }

    /// The same, with one answer from either end. The caller should be [`vectorised`].
    #[inline(always)]
    pub fn separates(&self, a: Point, b: Point) -> bool {
        // Rounding must not let one see the other without being seen.
        let is_first = (a.x < b.x) | (a.x == b.x) & ((a.y < b.y) | (a.y == b.y) & (a.z < b.z));
        let (a, b) = std::hint::select_unpredictable(is_first, (&a, &b), (&b, &a));
        let Some(ray) = self.ray(*a, *b, true) else { return false };
        self.descend(ray, true).is_some()
    }

    /// The first triangle after `from`, up to and including `to`.
    pub fn raycast(&self, from: Point, to: Point) -> Option<Hit> {
        let [a, b, c] = self.triangles[self.trace(from, to, false)? as usize];
        let (normal, direction) = ((b - a).cross(c - a), to - from);
        let share = normal.dot(a - from) / normal.dot(direction);
        let point = from + direction * if share.is_nan() { 0.0 } else { share.clamp(0.0, 1.0) };
        // This makes the height of a level floor exact.
        let (low, high) =
            (a.zip(b, f64::min).zip(c, f64::min), a.zip(b, f64::max).zip(c, f64::max));
        let point = point.zip(low, f64::max).zip(high, f64::min);
        let normal = if normal.length() > 0.0 { normal } else { direction };
        let normal = normal / normal.length().copysign(-normal.dot(direction));
        Some(Hit { point, normal: normal.map(|part| part + 0.0) })
    }

    /// The first triangle on a segment or, if `any` will do, one that is clear of both ends.
    fn trace(&self, from: Point, to: Point, any: bool) -> Option<u32> {
        vectorised(
            #[inline(always)]
            || self.descend(self.ray(from, to, any)?, any),
        )
    }

    #[inline(always)]
    fn descend(&self, mut ray: Ray, any: bool) -> Option<u32> {
        // Each entry is a node, with bits for its children that are still to be visited.
        let (mut above, mut depth, mut found) = ([(0, 0); MAX_DEPTH], 0, None);
        let (mut node, mut meets) = (0, ray.meets(&self.nodes[0]));
        loop {
            if meets == 0 {
                if depth == 0 {
                    return found;
                }
                depth -= 1;
                (node, meets) = above[depth];
            }
            let next = self.nodes[node as usize].children[meets.trailing_zeros() as usize % WIDTH];
            meets &= meets - 1;
            if next & LEAF == 0 {
                above[depth] = (node, meets);
                depth += usize::from(meets != 0);
                (node, meets) = (next, ray.meets(&self.nodes[next as usize]));
                continue;
            }
            let leaf = &self.leaves[(next ^ LEAF) as usize];
            let (mut hits, at) = ray.hits(leaf);
            while hits != 0 {
                let lane = hits.trailing_zeros() as usize;
                hits &= hits - 1;
                if any {
                    return Some(leaf.triangles[lane]);
                }
                if at.as_array()[lane] < ray.last {
                    (found, ray.last) = (Some(leaf.triangles[lane]), at.as_array()[lane]);
                }
            }
        }
    }

    #[inline(always)]
    fn ray(&self, mut from: Point, mut to: Point, stops_short: bool) -> Option<Ray> {
        // Single precision is only enough near the level.
        let near = self.margin * 1e6;
        let is_far = |end: Point| (end - self.centre).dot(end - self.centre) > 4.0 * near * near;
        if is_far(from) || is_far(to) {
            (from, to) = clip(from, to, Bounds::at(self.centre).grown(near))?;
        }
        let (origin, end) = (self.local(from), self.local(to));
        let run = [end[0] - origin[0], end[1] - origin[1], end[2] - origin[2]];
        let ahead = usize::from(run[1].abs() > run[0].abs());
        let ahead = if run[2].abs() > run[ahead].abs() { 2 } else { ahead };
        let axes = [[1, 2, 0], [2, 0, 1], [0, 1, 2]][ahead];
        // An infinite inverse would make a NaN of a side that the ray runs along.
        let inverse = (f32x4::ONE / f32x4::from_array([run[0], run[1], run[2], 1.0]))
            .fast_min(1e25.into())
            .fast_max((-1e25).into())
            .to_array();
        let touch = self.margin as f32 * inverse[ahead].abs();
        (run[ahead] != 0.0).then(|| Ray {
            origin,
            inverse: [inverse[0], inverse[1], inverse[2]],
            backward: [inverse[0] < 0.0, inverse[1] < 0.0, inverse[2] < 0.0],
            axes,
            shear: [run[axes[0]] * inverse[ahead], run[axes[1]] * inverse[ahead]],
            first: touch,
            last: if stops_short { 1.0 - touch } else { 1.0 + touch },
        })
    }
}

/// The part of a segment that lies in `bounds`.
#[cold]
fn clip(from: Point, to: Point, bounds: Bounds) -> Option<(Point, Point)> {
    let shares = |side: Point| (side - from).zip(to - from, |gap, run| gap / run).to_array();
    let (mut first, mut last) = (0.0f64, 1.0f64);
    for (low, high) in shares(bounds.low).into_iter().zip(shares(bounds.high)) {
        (first, last) = (first.max(low.min(high)), last.min(low.max(high)));
    }
    (first < last).then(|| (from + (to - from) * first, to + (from - to) * (1.0 - last)))
}
