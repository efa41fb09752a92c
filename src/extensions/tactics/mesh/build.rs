//! From triangles to the polygons of one tile, by Recast's stages.
//!
//! The level is sampled in cells, the ground where the agent does not fit is taken away, and the
//! rest is outlined and cut into convex polygons. `rerecast` works in cells and layers from the
//! tile's own corner, with y up.

use std::collections::VecDeque;
use std::sync::Arc;

use glam::Vec3A;
use parking_lot::{Mutex, MutexGuard};
use rerecast::{
    Aabb3d, AreaType, BuildContoursFlags, CompactHeightfield, HeightfieldBuilder, PolygonNavmesh,
    RegionId, RegionVertexId,
};

use super::bvh::Bvh;
use super::lattice::{CELL, Lattice, Spot, TILE, TILE_CELLS};
use super::patch::{Edge, Floor, Id, Patch, Polygon, sides};
use super::regions;
use crate::error::{Error, Result, error};
use crate::extensions::tactics::world::Obstacles;
use crate::geometry::{Bounds, Point};

/// How many cells an outline may stray from the ground that it stands for. The first is Recast's
/// usual figure. The others are tried where outlines cross, which they cannot at 0.
const STRAYS: [f32; 3] = [1.3, 0.6, 0.0];

const MAX_POLYGON_CORNERS: u16 = 12;

/// Tiles whose ground is kept, at some 60 KB for each floor.
const KEPT_GROUNDS: usize = 128;

impl Lattice {
    /// The cells round a tile that bear on it.
    pub fn border(&self) -> u16 {
        self.radius + 2
    }
}

/// The exact height of the floor that is at about the height of `point`.
pub fn floor_at(level: &Bvh, lattice: &Lattice, point: Point) -> f64 {
    let (height, leeway) = (lattice.up.height(point), lattice.leeway());
    let [above, below] = [leeway, -2.0 * leeway].map(|by| lattice.up.at_height(point, height + by));
    level.raycast(above, below).map_or(height, |hit| lattice.up.height(hit.point))
}

/// The ground of the tiles that obstacles have touched lately, the latest first. Sampling is most of
/// the work of building a tile, and an obstacle that has moved is likely to move again.
#[derive(Default)]
pub struct Grounds(Mutex<VecDeque<(usize, Option<Arc<CompactHeightfield>>)>>);

/// A tile that is being built.
pub struct Site<'a> {
    level: &'a Bvh,
    lattice: &'a Lattice,
    tile: usize,
    start: Spot,
    /// The tile and its border, at every height.
    region: Bounds,
}

impl<'a> Site<'a> {
    pub fn new(level: &'a Bvh, lattice: &'a Lattice, tile: usize) -> Self {
        let (start, border) = (lattice.start_of(tile), i32::from(lattice.border()) * CELL);
        let corner = |by: i32, height| lattice.point(Spot(start.0 + by, start.1 + by), height);
        let (low, high) = (corner(-border, f64::MIN), corner(TILE + border, f64::MAX));
        Self { level, lattice, tile, start, region: Bounds { low, high } }
    }

    /// The tile without obstacles.
    pub fn build(&self) -> Result<Patch> {
        self.sample()?.map_or_else(|| Ok(Patch::default()), |field| self.finish(field, Vec::new()))
    }

    /// The tile among `obstacles`, unless they take away the same cells as they did `before`.
    pub fn rebuild(
        &self,
        before: &Patch,
        obstacles: &Obstacles,
        Grounds(grounds): &Grounds,
    ) -> Result<Option<Patch>> {
        let mut grounds = grounds.lock();
        let kept = grounds.iter().position(|&(tile, _)| tile == self.tile);
        let ground = match kept.and_then(|place| grounds.remove(place)) {
            Some((_, ground)) => ground,
            None => MutexGuard::unlocked(&mut grounds, || self.sample())?.map(Arc::new),
        };
        grounds.push_front((self.tile, ground.clone()));
        grounds.truncate(KEPT_GROUNDS);
        drop(grounds);

        let Some(ground) = ground else { return Ok(None) };
        let blocked = self.blocked(&ground, obstacles);
        (blocked != before.blocked).then(|| self.finish((*ground).clone(), blocked)).transpose()
    }

    fn finish(&self, mut field: CompactHeightfield, blocked: Vec<u32>) -> Result<Patch> {
        let lattice = self.lattice;
        blocked.iter().for_each(|&span| field.areas[span as usize] = AreaType::NOT_WALKABLE);
        field.erode_walkable_area(lattice.radius);
        regions::sweep(&mut field, lattice.border()).ok_or_else(|| self.too_intricate())?;

        // An outline must not stray as far as the wall.
        let mut strays = STRAYS.iter().filter(|&&stray| stray <= f32::from(lattice.radius));
        let patch = strays.find_map(|&stray| self.polygons(&field, stray));
        let mut patch = patch.ok_or_else(|| self.too_intricate())?;
        patch.blocked = blocked;
        Ok(patch)
    }

    fn too_intricate(&self) -> Error {
        let Point { x, y, z } = self.lattice.point(self.start, self.lattice.origin[2]);
        error!(Limit, "the level has too many floors or pieces near ({x:.1}, {y:.1}, {z:.1})")
    }

    /// The ground with headroom, if there is any.
    fn sample(&self) -> Result<Option<CompactHeightfield>> {
        let Lattice { up, profile, origin, layer, headroom, climb, .. } = *self.lattice;
        let mut triangles = self.level.near(self.region).peekable();
        if triangles.peek().is_none() {
            return Ok(None);
        }
        let border = self.lattice.border();
        let side = f32::from(TILE_CELLS as u16 + 2 * border);
        let aabb = Aabb3d { min: [0.0; 3].into(), max: [side, u16::MAX.into(), side].into() };
        let builder = HeightfieldBuilder { aabb, cell_size: 1.0, cell_height: 1.0 };
        let mut field = builder.build().map_err(|_| self.too_intricate())?;

        let in_cells = |corner: Point| {
            let [x, y, height] = up.upright(corner);
            // Whole 256ths come out the same in every tile that shares a triangle.
            let cells = |length: f64, start: i32| {
                let cells = (length / profile.cell * 256.0).round() / 256.0;
                (cells - f64::from(start / CELL) + f64::from(border)) as f32
            };
            let (x, z) = (cells(x - origin[0], self.start.0), cells(y - origin[1], self.start.1));
            Vec3A::new(x, ((height - origin[2]) / layer) as f32, z)
        };
        // A ramp of exactly the steepest slope should not be lost to rounding.
        let least_upright = profile.slope.to_radians().cos() - 1e-6;
        for [a, b, c] in triangles {
            let normal = (b - a).cross(c - a);
            let area = match up.upright(normal)[2].abs() > least_upright * normal.length() {
                true => AreaType::DEFAULT_WALKABLE,
                false => AreaType::NOT_WALKABLE,
            };
            (field.rasterize_triangle([a, b, c].map(in_cells), area, climb))
                .map_err(|_| self.too_intricate())?;
        }
        field.filter_low_hanging_walkable_obstacles(climb);
        field.filter_ledge_spans(headroom, climb);
        field.filter_walkable_low_height_spans(headroom);
        field.into_compact(headroom, climb).map(Some).map_err(|_| self.too_intricate())
    }

    /// The spans on which the agent would meet an obstacle, in order.
    fn blocked(&self, field: &CompactHeightfield, obstacles: &Obstacles) -> Vec<u32> {
        let mut blocked = Vec::new();
        let (lattice, cell) = (self.lattice, self.lattice.profile.cell);
        let [x, y, _] = lattice.up.upright(self.region.low);
        for obstacle in obstacles.near(self.region).filter(|obstacle| obstacle.blocking.feet) {
            let [low, high] = [obstacle.bounds.low, obstacle.bounds.high]
                .map(|corner| lattice.up.upright(corner));
            let cells = |axis: usize, start: f64| {
                let [first, last] = [low, high].map(|end| ((end[axis] - start) / cell) as u16);
                first..=last.min(field.width - 1)
            };
            let (columns, rows) = (cells(0, x), cells(1, y));
            for (column, row) in rows.flat_map(|row| columns.clone().map(move |c| (c, row))) {
                let corner = |by: f64| {
                    [x + (f64::from(column) + by) * cell, y + (f64::from(row) + by) * cell]
                };
                if !obstacle.covers(corner(0.0), corner(1.0)) {
                    continue;
                }
                for span in field.cell_at(column, row).index_range() {
                    // The true floor is up to a layer lower, and a low obstacle may rest on it.
                    let floor = lattice.height_of_layer(field.spans[span].y);
                    let stands_clear = high[2] <= floor && low[2] < floor - lattice.layer;
                    let head = floor - lattice.layer + lattice.profile.agent.height;
                    if field.areas[span].is_walkable() && !stands_clear && low[2] < head {
                        blocked.push(span as u32);
                    }
                }
            }
        }
        blocked.sort_unstable();
        blocked.dedup();
        blocked
    }

    /// The polygons of outlines that stray so far, unless some come out folded.
    fn polygons(&self, field: &CompactHeightfield, stray: f32) -> Option<Patch> {
        let mut outlines = field.build_contours(stray, 0, BuildContoursFlags::empty());
        for outline in &mut outlines.contours {
            // Such vertices would be removed so that tiles match, which stitching does not need.
            let border = RegionVertexId::BORDER_VERTEX.bits();
            outline.vertices.iter_mut().for_each(|(_, flags)| *flags &= !border);
        }
        let mesh = outlines.into_polygon_mesh(MAX_POLYGON_CORNERS).ok()?;
        let spot = |vertex: usize| {
            let vertex = mesh.vertices[vertex];
            Spot(
                self.start.0 + i32::from(vertex.x) * CELL,
                self.start.1 + i32::from(vertex.z) * CELL,
            )
        };
        let height = |vertex: usize| {
            let top = self.lattice.height_of_layer(mesh.vertices[vertex].y);
            floor_at(self.level, self.lattice, self.lattice.point(spot(vertex), top))
        };
        let heights: Vec<f64> = (0..mesh.vertices.len()).map(height).collect();

        let (mut polygons, mut edges) = (Vec::new(), Vec::new());
        let width = usize::from(MAX_POLYGON_CORNERS);
        let rows = mesh.polygons.chunks(width).zip(mesh.polygon_neighbors.chunks(width));
        for ((vertices, neighbours), &region) in rows.zip(&mesh.regions) {
            let count = vertices.iter().take_while(|&&v| v != PolygonNavmesh::NO_INDEX).count();
            let first = edges.len();
            // Recast's polygons run clockwise.
            edges.extend((0..count).rev().map(|place| {
                let (vertex, beyond) = (vertices[(place + 1) % count].into(), neighbours[place]);
                let is_open = beyond < RegionId::BORDER_REGION.bits();
                Edge {
                    start: spot(vertex),
                    beyond: if is_open { Id::new(self.tile, beyond.into()) } else { Id::NONE },
                    vertex: Id::new(self.tile, vertex),
                    corner: Id::NONE,
                }
            }));
            let own = &edges[first..];
            if !is_convex(own) {
                return None;
            }
            let low = own.iter().fold(own[0].start, |low, edge| low.min(edge.start));
            let high = own.iter().fold(low, |high, edge| high.max(edge.start));
            let layers = self.layers(field, region, low, high);
            let floor = heights[own[0].vertex.within()];
            let is_even = |edge: &Edge| {
                (heights[edge.vertex.within()] - floor).abs() < self.lattice.layer / 1e3
            };
            let is_level = own.iter().all(is_even) && self.is_level(own, &layers, low, high, floor);
            let is_bare = layers.iter().all(|&layer| layer == 0);
            let floor =
                if is_level || is_bare { Floor::Level(floor) } else { Floor::Uneven(layers) };
            polygons.push(Polygon { edges: first..edges.len(), low, high, floor });
        }
        Some(Patch::new(self.start, polygons, edges, heights))
    }

    /// Whether every cell in a polygon has its top in the layer of `floor`.
    fn is_level(&self, edges: &[Edge], layers: &[u16], low: Spot, high: Spot, floor: f64) -> bool {
        let level = ((floor - self.lattice.origin[2]) / self.lattice.layer).ceil() as u16;
        let width = (high.0 - low.0) / CELL;
        layers.iter().zip(0..).all(|(&layer, cell)| {
            let middle = |low: i32, cells: i32| low + cells * CELL + CELL / 2;
            let is_outside = |(edge, end): (&Edge, Spot)| {
                edge.start.turn(end, Spot(middle(low.0, cell % width), middle(low.1, cell / width)))
                    < 0
            };
            layer == level || layer == 0 || sides(edges).any(is_outside)
        })
    }

    /// The layer of `region` in each cell of a rectangle, or 0.
    fn layers(
        &self,
        field: &CompactHeightfield,
        region: RegionId,
        low: Spot,
        high: Spot,
    ) -> Box<[u16]> {
        let cell = |spots: i32| (spots / CELL) as u16 + field.border_size;
        let mut layers = Vec::new();
        for z in cell(low.1 - self.start.1)..cell(high.1 - self.start.1) {
            layers.extend((cell(low.0 - self.start.0)..cell(high.0 - self.start.0)).map(|x| {
                let spans = &field.spans[field.cell_at(x, z).index_range()];
                spans.iter().find(|span| span.region == region).map_or(0, |span| span.y)
            }));
        }
        layers.into()
    }
}

/// Whether a polygon has an inside, which is to the left of all its edges.
fn is_convex(edges: &[Edge]) -> bool {
    sides(edges).all(|(edge, end)| {
        let turns = || edges.iter().map(|other| edge.start.turn(end, other.start));
        turns().all(|turn| turn >= 0) && turns().any(|turn| turn > 0)
    })
}
