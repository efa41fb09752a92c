//! The one world behind grid maps, voxelised levels and ships.

use std::sync::Arc;
use std::task::Poll;

use smallvec::SmallVec;

use super::floors::{Floors, Node};
use super::hollows::Hollows;
use super::jumps::Bitmap;
use super::voxels::{Build, Index, MAX_SIDE, Voxels, columns};
use super::walks::Walking;
use super::{painting, sight};
use crate::error::Result;
use crate::extensions::tactics::world::ground::SIDES;
use crate::extensions::tactics::world::{
    Agent, Backend, Border, Budget, Hit, Measures, Places, Resumable, Spread, Terrain, Update, Walk,
};
use crate::geometry::{Bounds, Point, Up};
use crate::interrupt::until_raised;

/// Feet that are this share of the agent's height under a floor, as physics leaves them, stand on it.
const SINKING: f64 = 1.0 / 16.0;

/// Clones are cheap and share their searches.
#[derive(Clone)]
pub struct VoxelWorld {
    voxels: Arc<Voxels>,
    /// The cells before any change or obstacle.
    unchanged: Arc<Voxels>,
    walking: Arc<Walking>,
    agent: Agent,
    kept_searches: usize,
}

impl VoxelWorld {
    /// Searches kept unless the user says otherwise.
    pub const KEPT_SEARCHES: usize = 32;

    pub fn new(voxels: Voxels, agent: Agent, kept_searches: usize) -> Result<Self> {
        let cells = |length: f64| (length / voxels.cell).min(MAX_SIDE);
        let height = (cells(agent.height).round() as usize).max(1);
        let step = match voxels.build {
            // Cells may make a rise look higher, and turn even the gentlest ramp into a stair.
            Build::Surfaces => (cells(agent.step).ceil() as usize).max(1),
            Build::Flat | Build::Blocks => cells(agent.step) as usize,
        };
        let floors = Floors::new(&voxels, height, step)?;
        let walking =
            Walking::new(floors, (voxels.build == Build::Flat).then(|| Bitmap::new(&voxels)));
        let voxels = Arc::new(voxels);
        Ok(Self { unchanged: Arc::clone(&voxels), voxels, walking, agent, kept_searches })
    }

    /// Whether `region` reaches into any cell.
    pub fn touches(&self, region: Bounds) -> bool {
        self.voxels.ranges(region).iter().all(|range| !range.is_empty())
    }

    /// Whether two regions reach into a cell that is the same.
    pub fn share_a_cell(&self, a: Bounds, b: Bounds) -> bool {
        let mut axes = self.voxels.ranges(a).into_iter().zip(self.voxels.ranges(b));
        axes.all(|(a, b)| a.start.max(b.start) < a.end.min(b.end))
    }

    /// The centre and terrain of every cell that `region` reaches into.
    pub fn cells(self, region: Bounds) -> impl Iterator<Item = (Point, Terrain)> + Send {
        let [us, vs, ws] = self.voxels.ranges(region);
        let cells = columns(us, vs).flat_map(move |(u, v)| ws.clone().map(move |w| [u, v, w]));
        cells.map(move |cell| (self.voxels.centre(cell), self.voxels.at(cell)))
    }

    fn nodes_in(self: Arc<Self>, region: Bounds) -> Places<Node> {
        let [us, vs, ws] = self.voxels.ranges(region);
        // Whoever filters these may give nothing for a whole world.
        let rows = until_raised(vs).flat_map(move |v| us.clone().map(move |u| (u, v)));
        Box::new(rows.flat_map(move |(u, v)| {
            let within = |&node: &Node| ws.contains(&self.footing(node)[2]);
            self.graph().at(u, v).filter(within).collect::<SmallVec<[Node; 4]>>()
        }))
    }

    pub(super) fn voxels(&self) -> &Voxels {
        &self.voxels
    }

    pub(super) fn unchanged(&self) -> &Voxels {
        &self.unchanged
    }

    pub(super) fn walking(&self) -> &Walking {
        &self.walking
    }

    pub(super) fn graph(&self) -> &Floors {
        &self.walking.floors
    }

    pub(super) fn kept_searches(&self) -> usize {
        self.kept_searches
    }

    /// The cell whose centre stands for a floor.
    fn footing(&self, node: Node) -> Index {
        let [u, v, w] = self.graph().cell(node);
        [u, v, w.saturating_sub(usize::from(self.voxels.build == Build::Surfaces))]
    }

    pub(super) fn position(&self, node: Node) -> Point {
        self.voxels.centre(self.footing(node))
    }

    /// The cell that a point with these grid coordinates counts as being in, unless that is in a wall
    /// or outside. A point above the world is in the topmost.
    #[inline]
    fn clear_cell(&self, grid: [f64; 3]) -> Option<Index> {
        let ([u, v], voxels) = (self.voxels.column_at(grid)?, self.voxels());
        let (column, layer) =
            (voxels.column(u, v), |height: f64| (height as usize).min(voxels.size[2] - 1));
        let first_clear = |w: usize, lift: usize| {
            Some(w + column[w..].iter().take(lift + 1).position(|terrain| !terrain.is_built())?)
        };
        let w = match voxels.build {
            Build::Flat => first_clear(0, 0),
            Build::Blocks => first_clear(layer(grid[2]), 0).filter(|_| grid[2] >= 0.0),
            // A point on a voxelised surface lies in the solid cells that the surface became.
            Build::Surfaces => {
                let (raised, lift) =
                    (grid[2] + SINKING * self.agent.height / voxels.cell, self.graph().step + 1);
                let (own, above) = (layer(grid[2]), layer(raised));
                let floor = (own..=above).find(|&w| column[w].is_built()).filter(|_| raised >= 0.0);
                let in_the_air = (grid[2] >= 0.0 && !column[own].is_built()).then_some(own);
                floor.and_then(|w| first_clear(w, lift)).or(in_the_air)
            }
        };
        Some([u, v, w?])
    }

    /// The floor on which someone at `point` stands.
    #[inline]
    pub(super) fn node(&self, point: Point) -> Option<Node> {
        self.graph().beneath(self.clear_cell(self.voxels.to_grid(point))?)
    }

    /// Where an eye so far above `point` is, in grid coordinates. A ceiling keeps it down.
    fn eye_at(&self, point: Point, eye: f64) -> Option<[f64; 3]> {
        let grid @ [across, along, height] = self.voxels.to_grid(point);
        if self.voxels.build != Build::Flat && height >= self.voxels.size[2] as f64 {
            return self
                .voxels
                .column_at(grid)
                .map(|_| [across, along, height + eye / self.voxels.cell]);
        }
        let [u, v, w] = self.clear_cell(grid)?;
        let raised = (height + eye / self.voxels.cell).max(w as f64);
        let mut above =
            self.voxels.column(u, v)[w..].iter().take((raised as usize - w).saturating_add(1));
        let height = match above.position(|terrain| terrain.is_built()) {
            _ if self.voxels.build == Build::Flat => 0.5,
            Some(ceiling) => (w + ceiling) as f64 - 0.5,
            None => raised,
        };
        Some([across, along, height])
    }
}

impl Backend for VoxelWorld {
    fn up(&self) -> Up {
        self.voxels.up
    }

    fn agent(&self) -> Agent {
        self.agent
    }

    fn measures(&self) -> Option<Measures> {
        let form = match self.voxels.build {
            Build::Flat => "map",
            Build::Surfaces => "level",
            Build::Blocks => "ship",
        };
        let bounds = self.voxels.around_cells([0; 3], self.voxels.size.map(|side| side - 1));
        Some(Measures { form, bounds, cell: self.voxels.cell })
    }

    fn has_slopes(&self) -> bool {
        self.voxels.build == Build::Surfaces
    }

    fn is_visible(&self, from: Point, to: Point, [above_from, above_to]: [f64; 2]) -> bool {
        let eyes = self.eye_at(from, above_from).zip(self.eye_at(to, above_to));
        eyes.is_some_and(|(from, to)| sight::is_clear(&self.voxels, from, to))
    }

    fn raycast(&self, from: Point, to: Point) -> Option<Hit> {
        sight::raycast(&self.voxels, from, to)
    }

    fn is_clear(&self, space: Bounds) -> bool {
        let [us, vs, ws] = self.voxels.inner_ranges(space);
        let is_free =
            |(u, v)| self.voxels.column(u, v)[ws.clone()].iter().all(|it| it.is_passable());
        columns(us, vs).all(is_free)
    }

    fn distance(self: Arc<Self>, walk: Walk) -> Result<Resumable<Option<f64>>> {
        Ok(self.cost(walk))
    }

    fn path(self: Arc<Self>, walk: Walk) -> Result<Resumable<Option<Vec<Point>>>> {
        Ok(self.way(walk))
    }

    fn reachable(self: Arc<Self>, from: Point, to: Point) -> Resumable<bool> {
        self.connection(from, to)
    }

    fn spread(
        &self,
        spread: &mut Spread,
        goals: &[Point],
        lengths: &mut [f64],
        budget: Budget<'_>,
    ) -> Result<Poll<()>> {
        self.spread_to(spread, goals, lengths, budget)
    }

    /// A walk runs between the centres of cells.
    fn slack(&self) -> f64 {
        let sinking = if self.has_slopes() { SINKING * self.agent.height } else { 0.0 };
        self.voxels.cell * 3f64.sqrt() + sinking
    }

    /// A search settles a cell beyond its limit, and has looked at the steps from the next.
    fn spread_margin(&self) -> Option<f64> {
        Some(5.0 * self.voxels.cell)
    }

    fn snap(&self, point: Point, radius: f64) -> Option<Point> {
        let landing = self.node(point).map(|node| self.up().height(self.position(node)));
        landing.map(|height| self.up().at_height(point, height)).or_else(|| {
            let around = Arc::new(self.clone()).ground(Bounds::at(point).grown(radius));
            let near = around.filter(|place| place.distance(point) <= radius);
            near.min_by(|a, b| a.distance(point).total_cmp(&b.distance(point)))
        })
    }

    fn floors(&self, line: Bounds) -> SmallVec<[Point; 4]> {
        let (up, column) = (self.up(), self.voxels.column_at(self.voxels.to_grid(line.low)));
        let [_, _, ws] = self.voxels.ranges(line);
        let nodes = column.into_iter().flat_map(|[u, v]| self.graph().at(u, v));
        let within = nodes.filter(|&node| ws.contains(&self.footing(node)[2]));
        within.map(|node| up.at_height(line.low, up.height(self.position(node)))).collect()
    }

    fn ground(self: Arc<Self>, region: Bounds) -> Places<Point> {
        Box::new(Arc::clone(&self).nodes_in(region).map(move |node| self.position(node)))
    }

    fn borders(self: Arc<Self>, region: Bounds, _spacing: f64) -> Places<Border> {
        let mut hollows = Hollows::default();
        let sides = Arc::clone(&self)
            .nodes_in(region)
            .flat_map(|node| [0, 1, 2, 3].map(|side| (node, side)));
        Box::new(sides.filter_map(move |(node, side)| {
            let (floors, [u, v]) = (self.graph(), SIDES[side]);
            let is_border = !(floors.has_exit(node, side)
                || self.has_slopes() && hollows.holds(&self, floors.cell(node)));
            is_border.then(|| Border {
                position: self.position(node),
                outward: self.up().restore([u, v, 0.0]),
            })
        }))
    }

    fn updated(&self, update: &Update<'_>) -> Result<Arc<dyn Backend>> {
        let mut voxels = Voxels::clone(&self.voxels);
        let patches = painting::repaint(&mut voxels, &self.unchanged, self.graph().step, update)?;
        let mut walking = Arc::clone(&self.walking);
        if update.touched.iter().any(|(_, blocking)| blocking.feet) {
            let (mut floors, mut bitmap) = (walking.floors.clone(), walking.bitmap.clone());
            for [us, vs] in patches {
                floors.survey(&voxels, us.clone(), vs.clone())?;
                bitmap.iter_mut().for_each(|bitmap| bitmap.survey(&voxels, us.clone(), vs.clone()));
            }
            walking = Walking::new(floors, bitmap);
        }
        Ok(Arc::new(Self { voxels: Arc::new(voxels), walking, ..self.clone() }))
    }

    fn afresh(&self) -> Option<Arc<dyn Backend>> {
        let walking = Walking::new(self.graph().clone(), self.walking.bitmap.clone());
        Some(Arc::new(Self { walking, ..self.clone() }))
    }
}
