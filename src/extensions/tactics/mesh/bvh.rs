//! A bounding volume hierarchy over a level's triangles, eight boxes to a node.
//!
//! Boxes and triangles are held in single precision, measured from the level's centre, and laid
//! out so that one instruction serves several of them. [`super::rays`] casts rays through it.

use wide::f32x4;

use crate::error::Result;
use crate::extensions::tactics::world::Triangle;
use crate::geometry::{Bounds, Point};
use crate::interrupt;

/// Marks a child that is a leaf's number, not a node's.
pub const LEAF: u32 = 1 << 31;

/// Children of a node.
pub const WIDTH: usize = 8;

/// Below this depth nodes are split in the middle, which bounds the depth of any tree.
const FREE_DEPTH: usize = 16;

/// A split in the middle at least quarters a node, so 2³² triangles need only 16 more levels.
pub const MAX_DEPTH: usize = FREE_DEPTH + 16;

/// Places along an axis at which a split is tried.
const BINS: usize = 12;

#[repr(align(32))]
pub struct Node {
    /// The low and the high side on each axis. A missing child's box is inside out.
    pub sides: [[[f32; WIDTH]; 2]; 3],
    pub children: [u32; WIDTH],
}

/// Up to four triangles. The last is repeated to fill the lanes.
pub struct Leaf {
    /// By corner, then by axis.
    pub corners: [[f32x4; 3]; 3],
    pub triangles: [u32; 4],
}

pub struct Bvh {
    pub triangles: Vec<Triangle>,
    pub bounds: Bounds,
    pub centre: Point,
    /// Many times the rounding error of a coordinate. Boxes are grown by it.
    pub margin: f64,
    /// The root comes first.
    pub nodes: Vec<Node>,
    pub leaves: Vec<Leaf>,
}

#[derive(Clone, Copy)]
struct Extent {
    low: f32x4,
    high: f32x4,
}

impl Extent {
    const EMPTY: Self = Self {
        low: f32x4::from_array([f32::INFINITY; 4]),
        high: f32x4::from_array([f32::NEG_INFINITY; 4]),
    };

    fn union(self, other: Self) -> Self {
        Self { low: self.low.fast_min(other.low), high: self.high.fast_max(other.high) }
    }

    fn middle(self) -> Self {
        let middle = (self.low + self.high) * 0.5;
        Self { low: middle, high: middle }
    }

    fn area(self) -> f32 {
        let [x, y, z, _] = (self.high - self.low).to_array();
        x * y + y * z + z * x
    }
}

/// A triangle's box and number.
type Item = (Extent, u32);

fn around(items: &[Item]) -> Extent {
    items.iter().fold(Extent::EMPTY, |all, item| all.union(item.0))
}

impl Bvh {
    /// There must be a triangle, and every coordinate must be finite.
    pub fn new(triangles: Vec<Triangle>) -> Result<Self> {
        let start = Bounds::at(triangles[0][0]);
        let bounds = triangles.iter().flatten().fold(start, |all, &p| all.union(&Bounds::at(p)));
        let margin = bounds.low.distance(bounds.high) * 1e-6;
        let (nodes, leaves) = (Vec::new(), Vec::new());
        let mut bvh = Self { triangles, bounds, centre: bounds.centre(), margin, nodes, leaves };
        let item = |(number, triangle): (usize, &Triangle)| {
            let corners = triangle.iter().map(|&corner| {
                let [x, y, z] = bvh.local(corner);
                Extent {
                    low: f32x4::from_array([x, y, z, 0.0]),
                    high: f32x4::from_array([x, y, z, 0.0]),
                }
            });
            (corners.fold(Extent::EMPTY, Extent::union), number as u32)
        };
        let mut items: Vec<Item> = bvh.triangles.iter().enumerate().map(item).collect();
        bvh.add_node(&mut items, 0)?;
        Ok(bvh)
    }

    #[inline]
    pub fn local(&self, point: Point) -> [f32; 3] {
        let Point { x, y, z } = point - self.centre;
        [x as f32, y as f32, z as f32]
    }

    fn add_node(&mut self, items: &mut [Item], depth: usize) -> Result<u32> {
        interrupt::check()?;
        let mut parts = vec![(around(items), items)];
        while parts.len() < WIDTH {
            let urgency = |(extent, part): &(Extent, &mut [Item])| match depth < FREE_DEPTH {
                true => extent.area(),
                false => part.len() as f32,
            };
            let divisible = parts.iter().enumerate().filter(|(_, (_, part))| part.len() > 4);
            let most = divisible.max_by(|a, b| urgency(a.1).total_cmp(&urgency(b.1)));
            let Some((place, _)) = most else { break };
            let (_, part) = parts.swap_remove(place);
            let best = if depth < FREE_DEPTH { partition(part) } else { None };
            let (first, second) = part.split_at_mut(best.unwrap_or(part.len() / 2));
            parts.extend([(around(first), first), (around(second), second)]);
        }

        let number = self.nodes.len();
        let sides = [[[f32::INFINITY; WIDTH], [f32::NEG_INFINITY; WIDTH]]; 3];
        self.nodes.push(Node { sides, children: [LEAF; WIDTH] });
        for (lane, (Extent { low, high }, part)) in parts.into_iter().enumerate() {
            let child =
                if part.len() > 4 { self.add_node(part, depth + 1)? } else { self.add_leaf(part) };
            let (node, margin) = (&mut self.nodes[number], self.margin as f32);
            node.children[lane] = child;
            for (axis, [lows, highs]) in node.sides.iter_mut().enumerate() {
                lows[lane] = low.to_array()[axis] - margin;
                highs[lane] = high.to_array()[axis] + margin;
            }
        }
        Ok(number as u32)
    }

    fn add_leaf(&mut self, items: &[Item]) -> u32 {
        let mut leaf = Leaf { corners: [[f32x4::ZERO; 3]; 3], triangles: [0; 4] };
        for lane in 0..4 {
            let number = items[lane.min(items.len() - 1)].1;
            leaf.triangles[lane] = number;
            for (axes, corner) in leaf.corners.iter_mut().zip(self.triangles[number as usize]) {
                for (lanes, coordinate) in axes.iter_mut().zip(self.local(corner)) {
                    lanes.as_mut_array()[lane] = coordinate;
                }
            }
        }
        self.leaves.push(leaf);
        LEAF | (self.leaves.len() - 1) as u32
    }

    /// The triangles that may reach into `region`, in the level's order.
    pub fn near(&self, region: Bounds) -> impl Iterator<Item = Triangle> {
        let (low, high) = (self.local(region.low), self.local(region.high));
        let (mut found, mut waiting) = (Vec::new(), vec![0]);
        while let Some(next) = waiting.pop() {
            if next & LEAF != 0 {
                found.extend(self.leaves[(next ^ LEAF) as usize].triangles);
                continue;
            }
            let node = &self.nodes[next as usize];
            let meets = |&lane: &usize| {
                let mut axes = node.sides.iter().zip(low.into_iter().zip(high));
                axes.all(|([from, to], (low, high))| from[lane].max(low) <= to[lane].min(high))
            };
            waiting.extend((0..WIDTH).filter(meets).map(|lane| node.children[lane]));
        }
        found.sort_unstable();
        found.dedup();
        found.into_iter().map(|number| self.triangles[number as usize])
    }

    /// Whether no triangle reaches into `space`. One that only touches its surface does not.
    pub fn is_clear(&self, space: Bounds) -> bool {
        let space = space.overlap(&self.bounds.grown(1.0));
        let half = ((space.high - space.low) / 2.0).map(|half| (half - self.margin).max(0.0));
        let axes = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]].map(Point::from);
        self.near(space).all(|triangle| {
            let [a, b, c] = triangle.map(|corner| corner - space.centre());
            let separates = |axis: Point| {
                let reach = half.dot(axis.map(f64::abs));
                let [a, b, c] = [a, b, c].map(|corner| corner.dot(axis));
                a.min(b).min(c) > reach || a.max(b).max(c) < -reach
            };
            let edges = [b - a, c - b, a - c];
            separates(edges[0].cross(edges[1]))
                || axes.iter().any(|&axis| {
                    separates(axis) || edges.iter().any(|edge| separates(edge.cross(axis)))
                })
        })
    }
}

/// Puts first the items of one half of the split that the surface area heuristic likes best, and
/// counts them. Gives `None` if their middles cannot be told apart.
fn partition(items: &mut [Item]) -> Option<usize> {
    let middles = items.iter().fold(Extent::EMPTY, |all, item| all.union(item.0.middle()));
    let scale = f32x4::splat(BINS as f32) / (middles.high - middles.low).fast_max(1e-30.into());
    let bins_of = |item: &Item| {
        let bins = ((item.0.middle().low - middles.low) * scale).fast_trunc_int();
        bins.to_array().map(|bin| bin.clamp(0, BINS as i32 - 1) as usize)
    };
    let merge = |a: Item, b: Item| (a.0.union(b.0), a.1 + b.1);
    let price = |(extent, count): Item| extent.area() * count.div_ceil(4) as f32;

    let mut by_axis = [[(Extent::EMPTY, 0); BINS]; 3];
    for item in &*items {
        for (bins, bin) in by_axis.iter_mut().zip(bins_of(item)) {
            bins[bin] = merge(bins[bin], (item.0, 1));
        }
    }
    let (mut least, mut best) = (f32::INFINITY, None);
    for (axis, bins) in by_axis.iter().enumerate() {
        let mut above = *bins;
        (1..BINS).rev().for_each(|cut| above[cut - 1] = merge(above[cut - 1], above[cut]));
        let mut below = (Extent::EMPTY, 0);
        for cut in 1..BINS {
            below = merge(below, bins[cut - 1]);
            let total = price(below) + price(above[cut]);
            if below.1 > 0 && above[cut].1 > 0 && total < least {
                (least, best) = (total, Some((axis, cut)));
            }
        }
    }

    let (axis, cut) = best?;
    let mut count = 0;
    for place in 0..items.len() {
        if bins_of(&items[place])[axis] < cut {
            items.swap(count, place);
            count += 1;
        }
    }
    Some(count)
}
