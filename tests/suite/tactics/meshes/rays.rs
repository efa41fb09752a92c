//! Sight against a level's triangles.

use rand::RngExt;
use serde_json::json;
use voxyard::{Database, Point};

use super::{Scenery, rng};
use crate::support::{Expect, seeds};

fn corners(scenery: &Scenery, triangle: [u32; 3]) -> [Point; 3] {
    triangle.map(|vertex| scenery.vertices[vertex as usize].map(f64::from).into())
}

/// The share of the way at which a segment first meets a triangle, by Cramer's rule on each.
fn first_hit(scenery: &Scenery, from: Point, to: Point) -> Option<f64> {
    let volume = |a: Point, b: Point, c: Point| {
        a.x * (b.y * c.z - b.z * c.y) - a.y * (b.x * c.z - b.z * c.x)
            + a.z * (b.x * c.y - b.y * c.x)
    };
    let hit = |&triangle: &[u32; 3]| {
        let [a, b, c] = corners(scenery, triangle);
        let (b, c, back, gap) = (b - a, c - a, from - to, from - a);
        let [u, v, share] = [volume(gap, c, back), volume(b, gap, back), volume(b, c, gap)]
            .map(|part| part / volume(b, c, back));
        (u >= 0.0 && v >= 0.0 && u + v <= 1.0 && (0.0..=1.0).contains(&share)).then_some(share)
    };
    scenery.triangles.iter().filter_map(hit).reduce(f64::min)
}

/// For each ray, what it hits and whether each end sees the other, for an eye that is 1 high.
fn cast(database: &Database, rays: &[(Point, Point)]) -> Vec<(Option<Point>, bool, bool)> {
    database.ok("CREATE COLLECTION rays (goal POINT)");
    database
        .insert("rays", rays.iter().map(|(from, to)| json!({"position": from, "goal": to})))
        .unwrap();
    database.all("SELECT raycast(position, goal), isVisible(position - point(0, 1, 0), goal - point(0, 1, 0)),
        isVisible(goal - point(0, 1, 0), position - point(0, 1, 0)) FROM rays ORDER BY id")
}

#[test]
fn a_ray_hits_what_a_test_of_every_triangle_finds() {
    for seed in seeds(2) {
        let (town, rng) = (Scenery::town(seed, 50.0), &mut rng(seed));
        let mut end = || {
            Point::new(
                rng.random_range(-9.0..59.0),
                rng.random_range(-1.0..7.0),
                rng.random_range(-9.0..59.0),
            )
        };
        let mut rays: Vec<_> = (0..600).map(|_| (end(), end())).collect();
        // Along each axis, and from very far away.
        rays[..50].iter_mut().for_each(|(from, to)| (to.x, to.y) = (from.x, from.y));
        rays[50..100].iter_mut().for_each(|(from, to)| (to.x, to.z) = (from.x, from.z));
        rays[100..150].iter_mut().for_each(|(from, to)| *from = *to + (*from - *to) * 1e6);
        for (&(from, to), (hit, sees, is_seen)) in
            rays.iter().zip(cast(&town.open("{eye: 1, cell: 1}"), &rays))
        {
            let expected = first_hit(&town, from, to).map(|share| from + (to - from) * share);
            assert_eq!([hit.is_none(), sees, is_seen], [expected.is_none(); 3], "{from:?} {to:?}");
            assert!(hit.zip(expected).is_none_or(|(a, b)| a.distance(b) < 1e-4));
        }
    }
}

#[test]
fn no_ray_slips_between_triangles_that_share_an_edge_or_a_corner() {
    // A lumpy closed ball, with a floor somewhere else so that it makes a world.
    let rng = &mut rng(1);
    let lumps: Vec<f32> = (0..120).map(|_| rng.random_range(6.0..7.0)).collect();
    let at = |ring: usize, meridian: usize| {
        let (down, round) = (
            ring as f32 * std::f32::consts::PI / 9.0,
            (meridian % 12) as f32 * std::f32::consts::FRAC_PI_6,
        );
        let (radius, wide) = if ring.is_multiple_of(9) {
            (6.5, 0.0)
        } else {
            (lumps[ring * 12 + meridian % 12], down.sin())
        };
        [
            40.3 + radius * wide * round.cos(),
            9.1 + radius * down.cos(),
            33.7 + radius * wide * round.sin(),
        ]
    };
    let faces = (0..108)
        .map(|n| (n / 12, n % 12))
        .map(|(r, m)| [at(r, m), at(r + 1, m), at(r + 1, m + 1), at(r, m + 1)]);
    let ball = faces.fold(Scenery::field(9.0), Scenery::quad);
    let ray = |n: usize| {
        let edge = corners(&ball, ball.triangles[rng.random_range(2..ball.triangles.len())]);
        let along = if n.is_multiple_of(4) { 0.0 } else { rng.random_range(0.0..1.0) };
        let target = edge[n % 3] + (edge[(n + 1) % 3] - edge[n % 3]) * along;
        let from =
            Point::new(40.3, 9.1, 33.7) + [(); 3].map(|()| rng.random_range(-1.0..1.0)).into();
        (from, from + (target - from) * 2.0)
    };
    let rays: Vec<_> = (0..6000).map(ray).collect();
    let answers = cast(&ball.open("{eye: 1, cell: 0.5}"), &rays);
    assert_eq!(
        answers.iter().filter(|(hit, sees, is_seen)| hit.is_none() || *sees || *is_seen).count(),
        0
    );
}

#[test]
fn sight_runs_at_the_heights_that_are_asked_for() {
    let database = Scenery::field(20.0).block([10.0, 0.0, 0.0], [10.2, 1.0, 20.0]).open("{}");
    let sees = |arguments: &str| database.one::<bool>(&format!("SELECT isVisible({arguments})"));
    assert!(sees("point(2, 0, 5), point(11, 0, 5)"));
    assert!(!sees("point(2, 0, 5), point(11, 0, 5), {to: 0.75}"));
    assert!(sees("point(2, 30, 5), point(11, 0, 5), {to: 0.75}"));
    assert!(sees("point(2, 0, 5), point(8, 0, 5), {to: 0}"));
    assert!(!sees("point(2, 0, 5), point(8, -0.01, 5), {to: 0}"));
    assert!(sees("point(2, 0, 5), point(2, 0, 5)"));
    let ends =
        "SELECT [raycast(point(2, 1, 5), point(2, 0, 5)), raycast(point(2, 0, 5), point(2, 1, 5))]";
    assert_eq!(database.one::<[Option<Point>; 2]>(ends), [Some(Point::new(2.0, 0.0, 5.0)), None]);
}
