//! The kernels against slow and plainly right twins.

use std::sync::Arc;
use std::task::Poll;

use pathfinding::prelude::dijkstra_all;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::evaluators::Slice;
use crate::extensions::tactics::world::*;
use crate::geometry::{Bounds, Point, Up};
use crate::interrupt::Interrupt;

const AGENT: Agent = Agent::slim(1.0, 1.0, 0.0);

type Spot = (i32, i32);

fn point((x, y): Spot) -> Point {
    Point::new(x.into(), y.into(), 0.0)
}

/// A square map with walls and water scattered over it.
struct Field {
    side: i32,
    cells: Vec<Terrain>,
    rng: ChaCha8Rng,
}

impl Field {
    fn new(seed: u64, side: i32) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let cells = (0..side * side).map(|_| match rng.random_range(0..20) {
            0 => Terrain::Water,
            draw if draw <= seed % 7 => Terrain::Solid,
            _ => Terrain::Open,
        });
        Self { side, cells: cells.collect(), rng }
    }

    fn at(&self, (x, y): Spot) -> Terrain {
        let inside = (0..self.side).contains(&x) && (0..self.side).contains(&y);
        if inside { self.cells[(y * self.side + x) as usize] } else { Terrain::Solid }
    }

    fn spot(&mut self) -> Spot {
        (self.rng.random_range(0..self.side), self.rng.random_range(0..self.side))
    }

    fn world(&self) -> VoxelWorld {
        let side = self.side as usize;
        let mut voxels = Voxels::flat(side, side).unwrap();
        for (y, row) in self.cells.chunks(side).enumerate() {
            voxels.row_mut(y).copy_from_slice(row);
        }
        VoxelWorld::new(voxels, AGENT, 4).unwrap()
    }

    /// The cost from `root` to any spot, where a unit of distance costs `price`.
    fn costs(&self, root: Spot, price: impl Fn(Spot) -> f64) -> impl Fn(Spot) -> f64 {
        let open = |spot| self.at(spot) == Terrain::Open;
        let reached = dijkstra_all(&root, |&(x, y)| {
            let around = (x - 1..=x + 1).flat_map(|x| (y - 1..=y + 1).map(move |y| (x, y)));
            let steps =
                around.filter(|&(u, v)| [(x, y), (u, v), (x, v), (u, y)].into_iter().all(open));
            let cost = |to| point(to).distance(point((x, y))) * (price(to) + price((x, y))) / 2.0;
            steps.map(|to| (to, (cost(to) * 1e9) as u64)).collect::<Vec<_>>()
        });
        move |spot| match reached.get(&spot) {
            _ if spot == root && open(root) => 0.0,
            Some(&(_, cost)) => cost as f64 / 1e9,
            None => f64::INFINITY,
        }
    }

    /// Whether no wall's inside is crossed and no two touching walls are passed between.
    fn sees(&self, a: Spot, b: Spot) -> bool {
        let solid = |spot| self.at(spot) == Terrain::Solid;
        // Which side of the line a point lies on, in half cells.
        let side =
            |x: i32, y: i32| ((b.0 - a.0) * (y - 2 * a.1) - (b.1 - a.1) * (x - 2 * a.0)).signum();
        let (xs, ys) = (a.0.min(b.0)..=a.0.max(b.0), a.1.min(b.1)..=a.1.max(b.1));
        let blocks = |(x, y): Spot| {
            let sides =
                [(1, 1), (1, -1), (-1, 1), (-1, -1)].map(|(i, j)| side(2 * x + i, 2 * y + j));
            let pinches = |j: i32| {
                let within = xs.contains(&(x + 1)) && ys.contains(&(y + j));
                within && solid((x + 1, y + j)) && side(2 * x + 1, 2 * y + j) == 0
            };
            solid((x, y))
                && (sides.contains(&1) && sides.contains(&-1) || pinches(1) || pinches(-1))
        };
        !solid(a) && !xs.clone().any(|x| ys.clone().any(|y| blocks((x, y))))
    }
}

fn scene(world: VoxelWorld) -> Scene {
    Scene::new("test".into(), Arc::new(world))
}

fn changed(scene: Scene, edits: &[Change]) -> Scene {
    let touched: Vec<_> = edits.iter().map(|edit| (edit.region, Blocking::BOTH)).collect();
    let update = Update { edits, obstacles: &Arc::default(), touched: &touched, layers: &[] };
    scene.updated(&update, true).unwrap()
}

fn sees(scene: &Scene, a: Point, b: Point) -> bool {
    scene.world().unwrap().is_visible(a, b, [0.0; 2])
}

/// Runs a task with no time to spare, and counts its pauses.
fn in_slices<T: 'static>(task: crate::Result<Resumable<T>>) -> (T, usize) {
    let (mut task, interrupt) = (task.unwrap(), Interrupt::new());
    let budget = Budget { slice: Some(&Slice::Steps(0.into())), interrupt: &interrupt };
    let done = |pauses| match task.resume(budget).unwrap() {
        Poll::Ready(answer) => Some((answer, pauses)),
        Poll::Pending => None,
    };
    (0..).find_map(done).unwrap()
}

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!(found == expected || (found - expected).abs() < 1e-4, "{found}, not {expected}");
}

#[test]
fn shared_and_paused_searches_agree_with_dijkstra() {
    for seed in 0..28 {
        let mut field = Field::new(seed, 24);
        let (scene, goal) = (scene(field.world()), field.spot());
        let spots: Vec<_> = (0..30).map(|_| field.spot()).collect();
        let expected = field.costs(goal, |_| 1.0);
        for spot in spots {
            let [a, b] = if seed % 2 == 0 { [spot, goal] } else { [goal, spot] }.map(point);
            let distance = in_slices(scene.distance(Walk::between(a, b))).0;
            assert_close(distance, expected(spot));
            assert_eq!(in_slices(scene.reachable(Walk::between(a, b))).0, distance.is_finite());
            let path = in_slices(scene.path(Walk::between(a, b))).0;
            let length =
                |path: Vec<Point>| path.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
            assert_close(path.map_or(f64::INFINITY, length), distance);
        }
    }
}

#[test]
fn jumps_agree_with_dijkstra_across_the_words_of_the_bitmap() {
    for seed in [0, 1, 5] {
        let mut field = Field::new(seed, 140);
        if seed < 2 {
            // Long open stretches.
            field
                .cells
                .iter_mut()
                .enumerate()
                .filter(|(at, _)| at % 11 > 0)
                .for_each(|(_, it)| *it = Terrain::Open);
        }
        let (world, goal) = (field.world(), field.spot());
        let spots: Vec<_> = (0..25).map(|_| field.spot()).collect();
        let (expected, scene) = (field.costs(goal, |_| 1.0), scene(world));
        for spot in spots {
            let walk = Walk::between(point(spot), point(goal));
            assert_close(in_slices(scene.afresh().distance(walk.clone())).0, expected(spot));
            let path = in_slices(scene.path(walk)).0.unwrap_or_default();
            let is_open = |x: f64, y: f64| field.at((x as i32, y as i32)) == Terrain::Open;
            assert!(path.windows(2).all(|leg| is_open(leg[0].x, leg[1].y)
                && is_open(leg[1].x, leg[0].y)
                && is_open(leg[1].x, leg[1].y)));
            let length: f64 = path.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
            assert_close(if path.is_empty() { f64::INFINITY } else { length }, expected(spot));
        }
    }
}

#[test]
fn distances_to_one_goal_share_a_search_on_either_side() {
    let pauses = |kept, goal_first: bool| {
        let mut floor =
            Voxels::blocks(Bounds::new(Point::new(0.0, 0.0, -1.0), point((299, 99))), Up::Z)
                .unwrap();
        floor.fill(
            Bounds::new(Point::new(0.0, 0.0, -1.0), Point::new(299.0, 99.0, -1.0)),
            Terrain::Solid,
        );
        let world = VoxelWorld::new(floor, AGENT, kept).unwrap();
        let wall = Bounds::new(point((0, 20)), point((298, 20)));
        let scene =
            changed(scene(world), &[Change { region: wall, terrain: Some(Terrain::Steep) }]);
        let pauses = (0..60).map(|x| {
            let [goal, spot] = [(0, 0), (x, 25)].map(point);
            let (a, b) = if goal_first { (goal, spot) } else { (spot, goal) };
            in_slices(scene.distance(Walk::between(a, b))).1
        });
        pauses.sum::<usize>()
    };
    let alone = pauses(0, false);
    assert!(pauses(4, false) * 3 < alone && pauses(4, true) * 3 < alone);
}

#[test]
fn sight_is_symmetric_grazes_corners_and_never_slips_between_walls() {
    for seed in 0..28 {
        let mut field = Field::new(seed, 9);
        let world = scene(field.world());
        for _ in 0..400 {
            let (a, b) = (field.spot(), field.spot());
            assert_eq!(sees(&world, point(a), point(b)), field.sees(a, b), "{seed} {a:?} {b:?}");
            let [a, b] = [a, b].map(|spot| point(spot) + point(field.spot()) / 8.0);
            assert_eq!(sees(&world, a, b), sees(&world, b, a), "{seed} {a:?} {b:?}");
        }
    }
}

#[test]
fn weighted_walks_and_spread_influence_agree_with_dijkstra() {
    for seed in 0..14 {
        let mut field = Field::new(seed, 20);
        let (scene, cat, goal) = (scene(field.world()), field.spot(), field.spot());
        let spots: Vec<_> = (0..20).map(|_| field.spot()).collect();
        let source = InfluenceSource { id: 1, position: point(cat), radius: 12.0, strength: 2.0 };
        let mut map = Influence::new(Falloff::Linear, true, scene.clone());
        map.replace(&[(Trail { id: 1, is_past: false }, &[source])]);
        let map = Arc::new(map);
        let from_cat = field.costs(cat, |_| 1.0);
        let felt = |spot| 2.0 * (1.0 - from_cat(spot) / 12.0).max(0.0);
        let expected = field.costs(goal, |spot| 1.0 + 3.0 * felt(spot));
        for spot in spots {
            let danger = Some(Danger { map: Arc::clone(&map), weight: 3.0 });
            let walk = Walk { danger, ..Walk::between(point(spot), point(goal)) };
            let cost = in_slices(scene.distance(walk.clone())).0;
            assert_close(cost, expected(spot));
            assert_close(in_slices(Ok(Arc::clone(&map).sample(point(spot)))).0, felt(spot));
            let path = in_slices(scene.path(walk)).0;
            assert_eq!(
                path.map(|path| path[path.len() - 1]),
                cost.is_finite().then(|| point(goal))
            );
        }
    }
}

#[test]
fn a_changed_world_equals_one_built_that_way_and_is_the_same_both_ways() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let bounds = Bounds::new(Point::default(), Point::new(7.0, 9.0, 7.0));
    for _ in 0..20 {
        let mut cell = || {
            bounds
                .high
                .map(|side| side + 1.0)
                .to_array()
                .map(|side| rng.random_range(0..side as i32).into())
                .into()
        };
        let fillings =
            [Terrain::Solid, Terrain::Solid, Terrain::Solid, Terrain::Deck].into_iter().cycle();
        let changes =
            fillings.map(|terrain| Change { region: Bounds::at(cell()), terrain: Some(terrain) });
        let changes: Vec<_> = changes.take(200).collect();
        let mut voxels = Voxels::blocks(bounds, Up::Y).unwrap();
        let changed = changed(scene(VoxelWorld::new(voxels.clone(), AGENT, 0).unwrap()), &changes);
        changes.iter().for_each(|change| voxels.fill(change.region, change.terrain.unwrap()));
        let built = scene(VoxelWorld::new(voxels, AGENT, 4).unwrap());
        for _ in 0..60 {
            let (a, b) = (cell(), cell());
            let length = |scene: &Scene, a, b| in_slices(scene.distance(Walk::between(a, b))).0;
            assert_eq!(length(&changed, a, b), length(&built, b, a));
            assert_eq!(sees(&changed, a, b), sees(&built, b, a));
        }
    }
}

#[test]
fn an_interrupted_search_for_cover_looks_no_further() {
    let mut voxels = Voxels::flat(9, 9).unwrap();
    voxels.row_mut(8).fill(Terrain::Solid);
    let world = VoxelWorld::new(voxels.clone(), AGENT, 0).unwrap();
    let cover = || cover::find(Arc::new(world.clone()), Bounds::EVERYWHERE, 1.0).count();
    assert_eq!((cover(), crate::interrupt::cancelled(cover)), (9, 0));
    assert!(crate::interrupt::cancelled(|| VoxelWorld::new(voxels, AGENT, 0)).is_err());
}
