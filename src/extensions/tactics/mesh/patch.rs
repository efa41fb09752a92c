//! The polygons of one tile as they were built, before they are joined to their neighbours'.

use std::ops::Range;

use super::lattice::{CELL, Spot, TILE_CELLS};

/// A tile, and a polygon or a vertex within it. It stays the same while that tile does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub u32);

impl Id {
    pub const NONE: Self = Self(u32::MAX);

    /// Polygons or vertices in a tile.
    pub const IN_TILE: usize = 1 << 16;

    #[inline]
    pub fn new(tile: usize, within: usize) -> Self {
        Self((tile * Self::IN_TILE + within) as u32)
    }

    #[inline]
    pub fn tile(self) -> usize {
        self.0 as usize / Self::IN_TILE
    }

    #[inline]
    pub fn within(self) -> usize {
        self.0 as usize % Self::IN_TILE
    }
}

/// A polygon's edge, which ends where the next one starts. The polygon lies to its left.
#[derive(Clone, Copy)]
pub struct Edge {
    pub start: Spot,
    /// The polygon on its other side; none for a wall.
    pub beyond: Id,
    /// The vertex at its start.
    pub vertex: Id,
    /// The [`super::navmesh::Node`] at its start, if a walk can bend there.
    pub corner: Id,
}

/// Each edge with its end.
#[inline]
pub fn sides(edges: &[Edge]) -> impl Iterator<Item = (&Edge, Spot)> {
    let end = |place: usize| edges.get(place + 1).unwrap_or(&edges[0]).start;
    edges.iter().enumerate().map(move |(place, edge)| (edge, end(place)))
}

/// The height of the ground under a polygon.
pub enum Floor {
    Level(f64),
    /// The layer at the top of each cell of the polygon's box, by rows; 0 where it has no ground.
    Uneven(Box<[u16]>),
}

pub struct Polygon {
    pub edges: Range<usize>,
    pub low: Spot,
    pub high: Spot,
    pub floor: Floor,
}

impl Polygon {
    /// The layer of the cell at `spot`. An outline cuts corners, so the cell may be a nearby one.
    #[inline]
    pub fn layer_at(&self, layers: &[u16], spot: Spot) -> u16 {
        let cells = |spot: Spot| ((spot.0 - self.low.0) / CELL, (spot.1 - self.low.1) / CELL);
        let ((x, y), (width, depth)) = (cells(spot), cells(self.high));
        let at = |x: i32, y: i32| {
            layers[(x.clamp(0, width - 1) + y.clamp(0, depth - 1) * width) as usize]
        };
        let (mut layer, mut reach) = (at(x, y), 0);
        while layer == 0 && reach < TILE_CELLS {
            reach += 1;
            for along in -reach..=reach {
                layer = layer.max(at(x + along, y - reach)).max(at(x + along, y + reach));
                layer = layer.max(at(x - reach, y + along)).max(at(x + reach, y + along));
            }
        }
        layer
    }
}

/// The edge of the squares by which a tile's polygons are found.
const BUCKET: i32 = 4 * CELL;
const BUCKETS: i32 = TILE_CELLS * CELL / BUCKET;

#[derive(Default)]
pub struct Patch {
    pub polygons: Vec<Polygon>,
    pub edges: Vec<Edge>,
    /// The height of each vertex.
    pub heights: Vec<f64>,
    /// The spans of the tile's cells that obstacles have taken away.
    pub blocked: Vec<u32>,
    /// Where each bucket's polygons start in `bucketed`, and where the last one's end.
    buckets: Vec<u32>,
    bucketed: Vec<u16>,
}

impl Patch {
    /// `start` is the tile's lowest corner.
    pub fn new(start: Spot, polygons: Vec<Polygon>, edges: Vec<Edge>, heights: Vec<f64>) -> Self {
        let (mut buckets, mut bucketed) = (vec![0], Vec::new());
        for bucket in 0..BUCKETS * BUCKETS {
            let low =
                Spot(start.0 + bucket % BUCKETS * BUCKET, start.1 + bucket / BUCKETS * BUCKET);
            let high = Spot(low.0 + BUCKET, low.1 + BUCKET);
            let corners = [low, Spot(high.0, low.1), high, Spot(low.0, high.1)];
            for (number, polygon) in polygons.iter().enumerate() {
                let (from, to) = (low.max(polygon.low), high.min(polygon.high));
                let admits = |(edge, end): (&Edge, Spot)| {
                    corners.iter().any(|&corner| edge.start.turn(end, corner) > 0)
                };
                if from.0 < to.0
                    && from.1 < to.1
                    && sides(&edges[polygon.edges.clone()]).all(admits)
                {
                    bucketed.push(number as u16);
                }
            }
            buckets.push(bucketed.len() as u32);
        }
        Self { polygons, edges, heights, blocked: Vec::new(), buckets, bucketed }
    }

    /// The polygons that may hold `spot`, which is in this tile.
    #[inline]
    pub fn around(&self, spot: Spot) -> &[u16] {
        let bucket = (spot.0 / BUCKET % BUCKETS + spot.1 / BUCKET % BUCKETS * BUCKETS) as usize;
        match self.buckets.get(bucket..bucket + 2) {
            Some(&[first, end]) => &self.bucketed[first as usize..end as usize],
            _ => &[],
        }
    }

    #[inline]
    pub fn edges_of(&self, polygon: usize) -> &[Edge] {
        &self.edges[self.polygons[polygon].edges.clone()]
    }
}
