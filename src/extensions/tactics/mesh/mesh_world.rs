//! A level of triangles as one agent meets it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::task::Poll;

use smallvec::SmallVec;

use super::bvh::Bvh;
use super::edits;
use super::lattice::{Profile, TILE_CELLS};
use super::locate::Place;
use super::navmesh::NavMesh;
use super::rows::Furniture;
use super::search::Ways;
use super::shelf::{Label, Shelf};
use super::tolls::{Area, Tolls};
use super::walks::{Route, Walks};
use super::weighing::{Priced, Weighing};
use crate::engine::extension::Context;
use crate::error::Result;
use crate::extensions::tactics::world::box_index::BoxIndex;
use crate::extensions::tactics::world::{
    Agent, Backend, Border, Budget, Hit, Layer, Measures, Obstacles, Places, Resumable, Spread,
    Update, Walk, ready,
};
use crate::geometry::{Bounds, Point, Up, vectorised};
use crate::language::ast::tactics::LayerKind;

pub struct MeshWorld {
    /// The name of its agent.
    name: Arc<str>,
    mesh: Arc<NavMesh>,
    /// The mesh has its own, which may lack the latest of those that stop only sight.
    obstacles: Arc<Obstacles>,
    areas: Arc<BoxIndex<Arc<Area>>>,
    /// The layers that its links and areas were read from.
    layers: Vec<Layer>,
    kept_searches: usize,
    /// Tells its searches from those of other worlds, on an influence map's shelf.
    number: u64,
    walks: Shelf<Option<Walks>>,
    weighings: Shelf<Option<Weighing>>,
}

/// A polygon of the navigation mesh.
pub struct Outline {
    pub corners: Vec<Point>,
    pub tile: usize,
    pub island: u32,
}

fn next_number() -> u64 {
    static NUMBERS: AtomicU64 = AtomicU64::new(0);
    NUMBERS.fetch_add(1, Ordering::Relaxed)
}

impl MeshWorld {
    pub fn new(
        name: &str,
        level: Arc<Bvh>,
        up: Up,
        profile: Profile,
        kept_searches: usize,
        context: &Context<'_>,
    ) -> Result<Self> {
        Ok(Self {
            name: name.into(),
            mesh: Arc::new(NavMesh::new(level, up, profile, context)?),
            obstacles: Arc::default(),
            areas: Arc::default(),
            layers: Vec::new(),
            kept_searches,
            number: next_number(),
            walks: Shelf::default(),
            weighings: Shelf::default(),
        })
    }

    fn without_searches(&self) -> Self {
        Self {
            name: Arc::clone(&self.name),
            mesh: Arc::clone(&self.mesh),
            obstacles: Arc::clone(&self.obstacles),
            areas: Arc::clone(&self.areas),
            layers: self.layers.clone(),
            kept_searches: self.kept_searches,
            number: next_number(),
            walks: Shelf::default(),
            weighings: Shelf::default(),
        }
    }

    /// The polygons whose boxes meet `region`.
    pub fn outlines(&self, region: Bounds) -> Places<Outline> {
        let (mesh, tiles) = (Arc::clone(&self.mesh), self.mesh.lattice.tiles_under(region));
        Box::new(tiles.flat_map(move |tile| {
            let outlines = mesh.polygons_of(tile).filter_map(|polygon| {
                let corners: Vec<Point> =
                    mesh.edges(polygon).iter().map(|it| mesh.start_of(it)).collect();
                let bounds = corners.iter().map(|&it| Bounds::at(it)).reduce(|a, b| a.union(&b))?;
                let island = mesh.islands().of(polygon);
                bounds.intersects(&region).then_some(Outline { corners, tile, island })
            });
            outlines.collect::<Vec<_>>()
        }))
    }

    pub fn are_visible(
        &self,
        from: &[Point],
        to: &[Point],
        heights: [f64; 2],
    ) -> Vec<Option<bool>> {
        let mut truths = vec![None; from.len()];
        vectorised(
            #[inline(always)]
            || {
                for (truth, (&from, &to)) in truths.iter_mut().zip(from.iter().zip(to)) {
                    *truth = Some(self.sees(from, to, heights));
                }
            },
        );
        truths
    }

    #[inline(always)]
    fn sees(&self, from: Point, to: Point, heights: [f64; 2]) -> bool {
        let (from, to) = (from + self.up().by(heights[0]), to + self.up().by(heights[1]));
        !self.mesh.level.separates(from, to) && self.obstacles.raycast(from, to).is_none()
    }

    /// The walking distance between `root` and each of `others`, or infinity beyond the limit.
    pub fn distances(
        &self,
        root: Point,
        way: Ways,
        others: &[Point],
        limit: f64,
        budget: Budget<'_>,
    ) -> Result<Vec<f64>> {
        let (mesh, label) = (&*self.mesh, Label { root, way, setting: limit, world: 0 });
        let (_, kept) = self.walks.take(&[label], self.kept_searches);
        let (mut kept, mut lengths) = (kept.lock(), vec![f64::INFINITY; others.len()]);
        let Some(walks) = self.begun(&mut kept, label) else { return Ok(lengths) };
        for (length, &other) in lengths.iter_mut().zip(others) {
            let straight = root.distance(other);
            if straight <= limit
                && let Some(other) = mesh.locate(other)
                && let Poll::Ready(Some(walked)) = walks.length(mesh, &other, budget)?
            {
                *length = walked.max(straight);
            }
        }
        Ok(lengths)
    }

    /// The walks from the shelf, begun if they are new. There are none from a root off the mesh.
    fn begun<'a>(&self, kept: &'a mut Option<Walks>, label: Label) -> Option<&'a mut Walks> {
        if kept.is_none() {
            *kept = Some(Walks::new(self.mesh.locate(label.root)?, label.way, label.setting));
        }
        kept.as_mut()
    }

    /// Both ends of a walk. A partial one ends as near to its goal as it can.
    fn ends(&self, &Walk { from, to, partial, .. }: &Walk) -> Option<(Place, Place)> {
        let mesh = &*self.mesh;
        let (start, goal) = (mesh.locate(from)?, mesh.locate(to));
        if !partial || goal.is_some_and(|goal| mesh.islands().connect(start.polygon, goal.polygon))
        {
            return Some((start, goal?));
        }
        let reached = mesh.islands().reached_from(start.polygon);
        let is_reached = |polygon, _| reached.contains(&mesh.islands().of(polygon));
        Some((start, mesh.nearest(to, f64::INFINITY, &is_reached)?))
    }

    fn tolls(&self, walk: &Walk) -> Option<Tolls> {
        let tolls = || Tolls { areas: Arc::clone(&self.areas), danger: walk.danger.clone() };
        (walk.danger.is_some() || !self.areas.is_empty()).then(tolls).filter(|it| !it.are_none())
    }

    fn cheapest(&self, walk: &Walk, tolls: Tolls) -> Resumable<Option<Priced>> {
        let Some((start, goal)) = self.ends(walk) else { return Resumable::at_once(|| None) };
        let setting = walk.danger.as_ref().map_or(0.0, |danger| danger.weight);
        let label = [Label { root: walk.from, way: Ways::FORWARD, setting, world: self.number }];
        // Such searches are large, and seldom wanted again after their statement.
        let capacity = self.kept_searches.min(4);
        let (_, kept) = match &walk.danger {
            Some(danger) => danger.map.memo::<Shelf<Option<Weighing>>>().take(&label, capacity),
            None => self.weighings.take(&label, capacity),
        };
        let (mesh, mut shortest) = (Arc::clone(&self.mesh), None);
        Resumable::new(move |budget| {
            let mut kept = ready!(budget.lock(&kept));
            let begin = || Weighing::new(Arc::clone(&mesh), tolls.clone(), start);
            kept.get_or_insert_with(begin).cheapest(&goal, &mut shortest, budget)
        })
    }
}

impl Backend for MeshWorld {
    fn up(&self) -> Up {
        self.mesh.lattice.up
    }

    fn agent(&self) -> Agent {
        self.mesh.lattice.profile.agent
    }

    fn measures(&self) -> Option<Measures> {
        let (bounds, cell) = (self.mesh.level.bounds, self.mesh.lattice.profile.cell);
        Some(Measures { form: "mesh", bounds, cell })
    }

    fn is_visible(&self, from: Point, to: Point, heights: [f64; 2]) -> bool {
        vectorised(
            #[inline(always)]
            || self.sees(from, to, heights),
        )
    }

    fn raycast(&self, from: Point, to: Point) -> Option<Hit> {
        let hit = self.mesh.level.raycast(from, to);
        self.obstacles.raycast(from, hit.map_or(to, |hit| hit.point)).or(hit)
    }

    fn is_clear(&self, space: Bounds) -> bool {
        self.mesh.level.is_clear(space) && self.obstacles.is_clear(space)
    }

    fn distance(self: Arc<Self>, walk: Walk) -> Result<Resumable<Option<f64>>> {
        if let Some(tolls) = walk.is_weighed.then(|| self.tolls(&walk)).flatten() {
            return Ok(self.cheapest(&walk, tolls).map(|priced| Some(priced?.cost)));
        }
        let Walk { from, to, limit, .. } = walk;
        let label = |root, way| Label { root, way, setting: limit, world: 0 };
        let labels = [label(from, Ways::FORWARD), label(to, Ways::BACKWARD)];
        let (label, kept) = self.walks.take(&labels, self.kept_searches);
        let other = self.mesh.locate(if label.way == Ways::FORWARD { to } else { from });
        Ok(Resumable::new(move |budget| {
            let mut kept = ready!(budget.lock(&kept));
            match (self.begun(&mut kept, label), &other) {
                (Some(walks), Some(other)) => walks.length(&self.mesh, other, budget),
                _ => Ok(Poll::Ready(None)),
            }
        }))
    }

    fn path(self: Arc<Self>, walk: Walk) -> Result<Resumable<Option<Vec<Point>>>> {
        if let Some(tolls) = self.tolls(&walk) {
            return Ok(self.cheapest(&walk, tolls).map(|priced| Some(priced?.points)));
        }
        let Some((start, goal)) = self.ends(&walk) else { return Ok(Resumable::at_once(|| None)) };
        let mut walks = Walks::new(start, Ways::FORWARD, f64::INFINITY);
        Ok(Resumable::new(move |budget| {
            Ok(walks
                .route(&self.mesh, &goal, budget)?
                .map(|route| route.as_ref().map(Route::points)))
        }))
    }

    fn reachable(self: Arc<Self>, from: Point, to: Point) -> Resumable<bool> {
        let ends = self.mesh.locate(from).zip(self.mesh.locate(to));
        let connect = ends.is_some_and(|(a, b)| self.mesh.islands().connect(a.polygon, b.polygon));
        Resumable::at_once(move || connect)
    }

    fn spread(
        &self,
        spread: &mut Spread,
        goals: &[Point],
        lengths: &mut [f64],
        budget: Budget<'_>,
    ) -> Result<Poll<()>> {
        let (mesh, Spread { root, limit, memo }) = (&*self.mesh, spread);
        let begin = || mesh.locate(*root).map(|root| Walks::new(root, Ways::FORWARD, *limit));
        let walks = memo.get_or_insert_with(|| Box::new(begin())).downcast_mut::<Option<Walks>>();
        lengths.fill(f64::INFINITY);
        let Some(Some(walks)) = walks else { return Ok(Poll::Ready(())) };
        // Only the search may pause, since all else is done again after a pause.
        for (&goal, length) in goals.iter().zip(lengths) {
            if self.up().flat_distance(*root, goal) <= *limit
                && let Some(goal) = mesh.locate(goal)
            {
                *length = ready!(walks.length(mesh, &goal, budget)).unwrap_or(f64::INFINITY);
            }
        }
        Ok(Poll::Ready(()))
    }

    /// A change rebuilds the tiles round it, and renames the corners of their neighbours. Through a
    /// link it may also move where a walk lands.
    fn spread_margin(&self) -> Option<f64> {
        let lattice = &self.mesh.lattice;
        Some(
            f64::from(2 * TILE_CELLS + i32::from(lattice.border())) * lattice.profile.cell * 1.5
                + lattice.rim() * 2.0,
        )
    }

    fn snap(&self, point: Point, radius: f64) -> Option<Point> {
        let below = self.mesh.landing(point).filter(|&it| self.mesh.standing_at(it).is_some());
        below.or_else(|| Some(self.mesh.nearest(point, radius, &|_, _| true)?.at))
    }

    fn floors(&self, line: Bounds) -> SmallVec<[Point; 4]> {
        let (mesh, up) = (&*self.mesh, self.up());
        let (foot, hair) = (up.at_height(line.low, 0.0), mesh.lattice.layer / 1e3);
        let heights = up.height(line.low) - hair..=up.height(line.high) + hair;
        let mut floors = SmallVec::<[Point; 4]>::new();
        for (polygon, _) in mesh.floors(mesh.lattice.spot(foot)) {
            let floor = mesh.on_floor(polygon, foot);
            // A spot on an edge is in two polygons.
            let is_new = floors.iter().all(|it| it.distance(floor) > mesh.lattice.leeway());
            if is_new && heights.contains(&up.height(floor)) {
                floors
                    .insert(floors.partition_point(|&it| up.height(it) < up.height(floor)), floor);
            }
        }
        floors
    }

    fn borders(self: Arc<Self>, region: Bounds, spacing: f64) -> Places<Border> {
        Arc::clone(&self.mesh).borders(region, spacing)
    }

    fn updated(&self, update: &Update<'_>) -> Result<Arc<dyn Backend>> {
        let (mut next, mut links) = (self.without_searches(), Arc::clone(&self.mesh.links.all));
        next.obstacles = edits::with_obstacles(update, self.up(), self.agent());
        next.layers =
            update.layers.iter().filter(|it| it.kind != LayerKind::Obstacles).cloned().collect();
        let rows = |layer: &Layer| Arc::as_ptr(&layer.rows);
        if !next.layers.iter().map(rows).eq(self.layers.iter().map(rows)) {
            let furniture = Furniture::read(&next.layers, &self.name, self.up(), self.agent())?;
            let mut areas = BoxIndex::default();
            areas.exchange(
                &[],
                furniture.areas.into_iter().map(|it| (it.prism.bounds, it)).collect(),
            );
            (next.areas, links) = (Arc::new(areas), furniture.links.into());
        }
        let underfoot = update.touched.iter().filter(|(_, blocking)| blocking.feet);
        let touched: Vec<Bounds> = underfoot.map(|&(bounds, _)| bounds).collect();
        if !touched.is_empty() || links != self.mesh.links.all {
            next.mesh = Arc::new(self.mesh.changed(&next.obstacles, &touched, &links)?);
        }
        Ok(Arc::new(next))
    }

    fn afresh(&self) -> Option<Arc<dyn Backend>> {
        Some(Arc::new(self.without_searches()))
    }
}
