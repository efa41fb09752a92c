//! The ground on which one profile can walk, as convex polygons in square tiles.
//!
//! A mesh never changes. One with other obstacles or links is a new mesh, which shares every tile
//! and every view that the change did not touch.

use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;

use super::build::{self, Grounds, Site};
use super::bvh::Bvh;
use super::islands::Islands;
use super::lattice::{Lattice, MAX_CELLS, Profile, Spot, TILE};
use super::links::{Link, Links};
use super::locate::Place;
use super::lookouts::{Lookouts, Survey};
use super::patch::{Edge, Floor, Id, Patch, Polygon};
use super::views::View;
use crate::engine::extension::Context;
use crate::error::{Result, error};
use crate::extensions::tactics::world::{Agent, Obstacles};
use crate::geometry::{Bounds, Point, Up};
use crate::interrupt;

/// How many times over a level's triangles may cover the most cells that it may have.
const MAX_OVERLAP: f64 = 4.0;

/// A place where a shortest walk may bend: a corner that juts into the ground, or a link's end.
#[derive(Clone, Copy)]
pub struct Node {
    pub spot: Spot,
    pub at: Point,
    /// A polygon that it touches.
    pub polygon: Id,
    /// The far ends of a corner's two walls. A link's end has its own spot here.
    pub walls: [Spot; 2],
}

impl Node {
    /// One in open ground, round which a walk may bend in any way.
    pub fn at(&Place { spot, at, polygon, .. }: &Place) -> Self {
        Self { spot, at, polygon, walls: [spot; 2] }
    }

    /// Whether a walk from `other` can go round this, rather than into it.
    #[inline]
    pub fn is_tangent(&self, other: Spot) -> bool {
        let (a, b) = (self.spot.turn(other, self.walls[0]), self.spot.turn(other, self.walls[1]));
        (a.min(b) >= 0) | (a.max(b) <= 0)
    }
}

#[derive(Default)]
pub struct Tile {
    pub patch: Arc<Patch>,
    /// Where each polygon's edges start, and where the last one's end.
    pub firsts: Vec<u32>,
    pub edges: Vec<Edge>,
    /// For each vertex of the patch.
    pub corners: Vec<Option<Node>>,
}

pub struct NavMesh {
    pub level: Arc<Bvh>,
    pub lattice: Lattice,
    pub obstacles: Arc<Obstacles>,
    grounds: Arc<Grounds>,
    pub tiles: Vec<Arc<Tile>>,
    pub links: Links,
    /// Where each tile's nodes start in a numbering of them all. The links' ends count as further
    /// tiles, and the total comes last.
    pub firsts: Arc<[u32]>,
    /// By that numbering, which leaves a gap for each vertex that is no corner.
    pub nodes: Vec<Option<Node>>,
    /// For each node, what it sees.
    pub views: Vec<OnceLock<View>>,
    pub islands: OnceLock<Islands>,
    pub lookouts: OnceLock<Arc<Lookouts>>,
    pub survey: Mutex<Survey>,
}

impl NavMesh {
    pub fn new(level: Arc<Bvh>, up: Up, profile: Profile, context: &Context<'_>) -> Result<Self> {
        let lattice = Lattice::new(level.bounds, up, profile)?;
        let shadow = |&[a, b, c]: &[Point; 3]| up.upright((b - a).cross(c - a))[2].abs() / 2.0;
        let covered = level.triangles.iter().map(shadow).sum::<f64>() / profile.cell.powi(2);
        if covered > MAX_CELLS * MAX_OVERLAP {
            return Err(error!(
                Limit,
                "the level has too much floor for cells of {}", profile.cell
            )
            .with_hint("choose larger cells, as in USE WORLD … WITH {cell: 1}"));
        }
        let tiles = vec![Arc::default(); lattice.tile_count()];
        let mut mesh = Self::of(level, lattice, Arc::default(), tiles);
        let build = |tile| interrupt::check().and_then(|()| Ok((tile, mesh.site(tile).build()?)));
        let patches = context.workers.map((0..lattice.tile_count()).collect(), build);
        mesh.replace(patches.into_iter().collect::<Result<_>>()?);
        if mesh.polygons().next().is_none() {
            let (Agent { radius, height, .. }, slope) = (profile.agent, profile.slope);
            return Err(error!(
                Invalid,
                "an agent of radius {radius} and height {height} has nowhere to stand, on slopes of up to {slope} degrees"
            )
            .with_hint("check the level's units, and which axis is `up`"));
        }
        mesh.number_nodes();
        mesh.survey_all()?;
        Ok(mesh)
    }

    fn of(
        level: Arc<Bvh>,
        lattice: Lattice,
        obstacles: Arc<Obstacles>,
        tiles: Vec<Arc<Tile>>,
    ) -> Self {
        Self {
            level,
            lattice,
            obstacles,
            grounds: Arc::default(),
            tiles,
            links: Links::default(),
            firsts: Arc::default(),
            nodes: Vec::new(),
            views: Vec::new(),
            islands: OnceLock::new(),
            lookouts: OnceLock::new(),
            survey: Mutex::default(),
        }
    }

    /// This mesh with other links, and other obstacles, which differ only within `touched`.
    pub fn changed(
        &self,
        obstacles: &Arc<Obstacles>,
        touched: &[Bounds],
        links: &Arc<[Link]>,
    ) -> Result<Self> {
        let lattice = self.lattice;
        let mut mesh =
            Self::of(Arc::clone(&self.level), lattice, Arc::clone(obstacles), self.tiles.clone());
        let border = f64::from(lattice.border()) * lattice.profile.cell;
        let under = touched.iter().flat_map(|region| lattice.tiles_under(region.grown(border)));
        let mut patches = Vec::new();
        for tile in distinct(under.collect()) {
            interrupt::check()?;
            let patch =
                self.site(tile).rebuild(&self.tiles[tile].patch, obstacles, &self.grounds)?;
            patches.extend(patch.map(|patch| (tile, patch)));
        }
        let restitched = mesh.replace(patches);
        mesh.grounds = Arc::clone(&self.grounds);
        mesh.links = Links::new(&mesh, links);
        mesh.number_nodes();

        let stale = distinct([restitched, mesh.links.tiles_unlike(&self.links)].concat());
        let stale: Vec<Spot> = stale.into_iter().map(|tile| lattice.start_of(tile)).collect();
        if stale.is_empty() && *links == self.links.all {
            mesh.lookouts = self.lookouts.clone();
        }
        for (node, _) in self.nodes().filter(|(node, _)| node.tile() < self.tiles.len()) {
            if let Some(view) = self.views[self.number(node)].get()
                && !stale.iter().any(|&start| view.may_reach(start))
            {
                let number = mesh.number(node);
                mesh.views[number] = view.clone().into();
            }
        }
        Ok(mesh)
    }

    fn site(&self, tile: usize) -> Site<'_> {
        Site::new(&self.level, &self.lattice, tile)
    }

    /// Gives these tiles new patches, and lists the tiles that have changed as a result.
    fn replace(&mut self, patches: Vec<(usize, Patch)>) -> Vec<usize> {
        let mut around = Vec::new();
        for (tile, patch) in patches {
            self.tiles[tile] = Arc::new(Tile { patch: Arc::new(patch), ..Tile::default() });
            let Spot(x, y) = self.lattice.start_of(tile);
            around.extend(self.lattice.tiles_between(Spot(x - 1, y - 1), Spot(x + TILE, y + TILE)));
        }
        let around = distinct(around);
        self.stitch(&around);
        around
    }

    fn number_nodes(&mut self) {
        let (mut firsts, mut nodes) = (vec![0], Vec::new());
        for tile in 0..=self.tiles.len() {
            nodes.extend_from_slice(self.nodes_of(tile));
            firsts.push(nodes.len() as u32);
        }
        self.views.resize_with(nodes.len(), OnceLock::new);
        self.nodes = nodes;
        self.firsts = firsts.into();
    }

    /// A node's place among all nodes.
    #[inline]
    pub fn number(&self, node: Id) -> usize {
        self.firsts[node.tile()] as usize + node.within()
    }

    /// The corners of a tile or, for the tile after the last, the links' ends.
    pub fn nodes_of(&self, tile: usize) -> &[Option<Node>] {
        self.tiles.get(tile).map_or(&self.links.ends, |tile| &tile.corners)
    }

    #[inline]
    pub fn node(&self, id: Id) -> &Node {
        self.nodes[self.number(id)].as_ref().expect("only nodes that exist are named")
    }

    pub fn nodes(&self) -> impl Iterator<Item = (Id, &Node)> {
        (0..=self.tiles.len()).flat_map(|tile| {
            let nodes = self.nodes_of(tile).iter().enumerate();
            nodes.filter_map(move |(within, node)| Some((Id::new(tile, within), node.as_ref()?)))
        })
    }

    pub fn polygons_of(&self, tile: usize) -> impl Iterator<Item = Id> + use<> {
        (0..self.tiles[tile].patch.polygons.len()).map(move |within| Id::new(tile, within))
    }

    pub fn polygons(&self) -> impl Iterator<Item = Id> {
        (0..self.tiles.len()).flat_map(|tile| self.polygons_of(tile))
    }

    #[inline]
    pub fn polygon(&self, id: Id) -> &Polygon {
        &self.tiles[id.tile()].patch.polygons[id.within()]
    }

    #[inline]
    pub fn edges(&self, polygon: Id) -> &[Edge] {
        let (tile, within) = (&*self.tiles[polygon.tile()], polygon.within());
        &tile.edges[tile.firsts[within] as usize..tile.firsts[within + 1] as usize]
    }

    /// The vertex at the start of an edge.
    pub fn start_of(&self, edge: &Edge) -> Point {
        let heights = &self.tiles[edge.vertex.tile()].patch.heights;
        self.lattice.point(edge.start, heights[edge.vertex.within()])
    }

    /// The height of a polygon at `spot`, to within a step.
    #[inline(always)]
    pub fn rough_height(&self, polygon: Id, spot: Spot) -> f64 {
        let polygon = self.polygon(polygon);
        match &polygon.floor {
            Floor::Level(height) => *height,
            Floor::Uneven(layers) => self.lattice.height_of_layer(polygon.layer_at(layers, spot)),
        }
    }

    /// The point of the level's floor that is above or below `point`, on a polygon.
    #[inline]
    pub fn on_floor(&self, polygon: Id, point: Point) -> Point {
        let lattice = &self.lattice;
        let rough = lattice.up.at_height(point, self.rough_height(polygon, lattice.spot(point)));
        match self.polygon(polygon).floor {
            Floor::Level(_) => rough,
            Floor::Uneven(_) => {
                lattice.up.at_height(point, build::floor_at(&self.level, lattice, rough))
            }
        }
    }
}

fn distinct(mut tiles: Vec<usize>) -> Vec<usize> {
    tiles.sort_unstable();
    tiles.dedup();
    tiles
}
