//! Sight at a height, rays, ground, cover and search maps, in a level of cells and in a host's world.

use std::sync::Arc;

use rand::RngExt;
use voxyard::{Database, Options, Point, Up, World};

use super::{Level, assert_close, at, garden, rng};
use crate::support::{Expect, database};

/// A yard 20 by 14, with a closed wall from x = 10 to 11 and z = 4 to 10.
fn yard(height: f64) -> Database {
    Level::default().floor(20.0, 14.0, 0.0).block([10.0, 11.0], height, [4.0, 10.0]).used("{}")
}

/// The same yard as a game would offer it, with none of the methods that have defaults but two.
struct HostYard(f64);

impl World for HostYard {
    fn is_visible(&self, from: Point, to: Point) -> bool {
        let (mut first, mut last) = (0.0f64, 1.0f64);
        for (from, to, low, high) in
            [(from.x, to.x, 10.0, 11.0), (from.y, to.y, -1.0, self.0), (from.z, to.z, 4.0, 10.0)]
        {
            let [a, b] = [low - 1e-9, high + 1e-9].map(|side: f64| (side - from) / (to - from));
            (first, last) = (first.max(a.min(b)), last.min(a.max(b)));
        }
        first > last
    }

    fn path(&self, _: Point, _: Point) -> Option<Vec<Point>> {
        Some(Vec::new())
    }

    fn snap(&self, point: Point, _: f64) -> Option<Point> {
        let is_inside = (0.0..=20.0).contains(&point.x) && (0.0..=14.0).contains(&point.z);
        let foot = Point { y: 0.0, ..point };
        (is_inside && point.y >= 0.0 && self.is_visible(foot, foot)).then_some(foot)
    }

    fn up(&self) -> Up {
        Up::Y
    }
}

fn yards(height: f64) -> [Database; 2] {
    let hosted = Database::in_memory().unwrap();
    hosted.use_world(Arc::new(HostYard(height))).unwrap();
    [yard(height), hosted]
}

#[test]
fn a_point_above_the_level_sees_and_walks_from_the_ground_below() {
    let database = yard(3.0);
    for height in ["3", "6", "50", "1e30"] {
        database.ok(&format!("SET $.drone = point(2, {height}, 7)"));
        let found: (bool, bool, bool) = database.one(
            "SELECT isVisible($.drone, point(8, 0, 7)), isVisible(point(8, 0, 7), $.drone), isReachable($.drone, point(18, 0, 7))",
        );
        assert_eq!(found, (true, true, true), "{height}");
    }
    let behind = |height| {
        database.one::<bool>(&format!("SELECT isVisible(point(2, {height}, 7), point(12, 0, 7))"))
    };
    assert_eq!((behind(6), behind(50)), (false, true));

    database.ok("CREATE WORLD 'm' AS '.s.g.@.'; USE WORLD 'm'");
    let lifted = "SELECT isVisible(point(0, 0, 0.6), point(4, 0)), walkingDistance(point(0, 0, 0.6), point(4, 0)),
        isVisible(point(0, 0, 9), point(6, 0, 9))";
    assert_eq!(database.one::<(bool, f64, bool)>(lifted), (true, 4.0, false));
}

#[test]
fn feet_just_under_a_floor_stand_on_it_wherever_in_its_cell_it_lies() {
    for floor in [3.0, 3.12, 3.126, 3.13, 3.2] {
        let database =
            Level::default().floor(12.0, 4.0, floor - 3.0).floor(12.0, 4.0, floor).used("{}");
        for (level, other) in [(floor, floor - 3.0), (floor - 3.0, floor)] {
            database.ok(&format!("SET $.feet = point(2, {level} - 0.05, 2)"));
            let ask = |height| -> (bool, f64) {
                database.one(&format!("SELECT isVisible($.feet, p), walkingDistance($.feet, p) FROM (SELECT point(9, {height}, 2) AS p)"))
            };
            assert_eq!((ask(level), ask(other)), ((true, 7.0), (false, f64::INFINITY)), "{level}");
        }
    }
}

#[test]
fn a_breach_with_the_bounds_of_a_wall_leaves_the_floor() {
    let database =
        Level::default().floor(12.0, 4.0, 0.0).wall([6.0, 0.0], [6.0, 3.0], [0.0, 4.0]).used("{}");
    let walks = |region: &str| -> bool {
        database.one(&format!("ALTER WORLD SET {region} TO 'open'; SELECT isReachable(point(1, 0, 2), point(11, 0, 2))"))
    };
    assert!(walks("box(point(5.8, 0, 1), point(6.2, 3, 3))"));
    assert!(!walks("box(point(3, -1, 0), point(4, 0, 4))"));
}

#[test]
fn sight_rays_and_room_agree_about_a_low_wall() {
    for database in yards(1.0) {
        database.ok("SET $.foe = point(2, 0, 7); SET $.spot = point(11.5, 0, 7)");
        let sees =
            |heights| database.one::<bool>(&format!("SELECT isVisible($.foe, $.spot, {heights})"));
        assert!(
            sees("{from: 1.5, to: 1.5}")
                && sees("{from: 30, to: 0.75}")
                && !sees("{from: 1.5, to: 0.75}")
        );
        let hit: Point = database.one("SELECT raycast(point(2, 0.5, 7), point(18, 0.5, 7))");
        assert!(hit.distance(Point::new(10.0, 0.5, 7.0)) < 0.13, "{hit:?}");
        assert!(database.one::<bool>("SELECT raycast(point(-9, 2, 7), point(99, 2, 7)) IS NULL"));
        let room = "SELECT hasRoom($.spot, 0.3), hasRoom($.spot, 0.8), isClear(box(point(9, 1.5, 3), point(12, 2, 11)))";
        assert_eq!(database.one::<(bool, bool, bool)>(room), (true, false, true));
        database.refuses("SELECT isVisible($.foe, $.spot, {to: 'prone'})", "'eye' or 'crouch'");
        database.refuses("SELECT isVisible($.foe, $.spot, {form: 1})", "did you mean `from`");
    }
}

#[test]
fn a_ray_ends_where_sight_does() {
    let (database, _) = garden(Options::new(), 3, 20, 60);
    let (stopped, wrong): (u32, u32) = database.one(
        "SELECT count(hit), sum((hit IS NULL) <> isVisible(a, b)
                    OR coalesce(distance(a, hit) > 0.01 AND NOT isVisible(a, lerp(a, hit, 0.99)), false))
         FROM (SELECT a, b, raycast(a, b) AS hit FROM (SELECT a.position + point(0.11, 0.07) AS a,
                   b.position + point(0.03, 0.13) AS b FROM bones a, bones b WHERE a.id < b.id))",
    );
    assert!(stopped > 200 && wrong == 0, "{stopped} {wrong}");
}

#[test]
fn cover_has_a_height_a_normal_and_edges_to_lean_round() {
    const COVER: &str = "FROM coverPoints(box(point(0, -1, 0), point(20, 0.5, 14)))";
    for (height, is_tall) in [(1.0, false), (2.5, true)] {
        for database in yards(height) {
            let cover: Vec<(Point, Point, bool, f64, Point)> =
                database.all(&format!("SELECT position, direction, tall, height, normal {COVER}"));
            for &(position, direction, tall, found, normal) in &cover {
                assert!(
                    !(10.0..=11.0).contains(&position.x) || !(4.0..=10.0).contains(&position.z),
                    "{position:?}"
                );
                assert!(tall == is_tall && (found - height).abs() < 0.15, "{position:?} {found}");
                assert!(normal.distance(-direction) < 0.01, "{position:?} {normal:?}");
            }
            let on_side = |x: f64| cover.iter().filter(|spot| spot.1.x == x).count();
            assert!(on_side(1.0) >= 6 && on_side(-1.0) >= 6);
            // Whoever faces along x has the low end of z to the left.
            let edges = format!(
                "SELECT max(lean_left.z), min(lean_right.z), sum(coalesce(lean_left, lean_right) IS NULL) {COVER} WHERE direction.x = 1"
            );
            let (left, right, neither): (f64, f64, u32) = database.one(&edges);
            assert!(
                (3.5..4.0).contains(&left) && right > 10.0 && right <= 10.5 && neither >= 3,
                "{left} {right}"
            );
        }
    }
    yards(1.0)[1].refuses("SELECT * FROM coverPoints()", "give the box");
}

#[test]
fn cover_is_found_behind_slopes_and_plinths() {
    let floor = || Level::default().floor(20.0, 6.0, 0.0);
    let berm = |run: f64| {
        floor().wall([10.0 - run, 0.0], [10.0, 3.0], [0.0, 6.0]).wall(
            [10.0 + run, 0.0],
            [10.0, 3.0],
            [0.0, 6.0],
        )
    };
    let plinth = |width: f64| {
        floor().wall([10.0, 0.0], [10.0, 3.0], [0.0, 6.0]).block(
            [10.0 - width, 10.0 + width],
            0.7,
            [0.0, 6.0],
        )
    };
    for (number, level) in
        [berm(2.5), berm(1.7), berm(0.5), plinth(0.3), plinth(0.6)].into_iter().enumerate()
    {
        let tall: u32 = level.used("{}").one(
            "SELECT count(*) FROM coverPoints() WHERE tall AND direction.x = -1 AND isReachable(position, point(18, 0, 3))
             AND NOT isVisible(position, point(2, 0, 3))",
        );
        assert!(tall >= 6, "level {number} has {tall}");
    }
}

#[test]
fn no_cover_lies_inside_a_closed_solid_but_a_level_may_be_indoors() {
    for thickness in [0.5, 0.8, 3.0] {
        let level = Level::default().floor(20.0, 14.0, 0.0).block(
            [10.0, 10.0 + thickness],
            3.0,
            [4.0, 10.0],
        );
        let sides = "SELECT count(*) >= 6, bool_and(isReachable(position, point(1, 0, 1))) FROM coverPoints() WHERE direction.x <> 0 GROUP BY direction.x";
        assert_eq!(level.used("{}").all::<(bool, bool)>(sides), [(true, true); 2], "{thickness}");
    }
    let hall = Level::default().floor(9.0, 9.0, 0.0).block([0.0, 9.0], 3.0, [0.0, 9.0]).used("{}");
    assert!(hall.one::<u32>("SELECT count(*) FROM coverPoints()") >= 32);
}

#[test]
fn snap_finds_the_nearest_ground_that_can_be_walked_to() {
    let database =
        Level::default().floor(8.0, 8.0, 0.0).block([3.0, 5.0], 0.8, [3.0, 5.0]).used("{}");
    database.ok("SET $.p = point(4.25, 1.2, 4); SET $.door = point(1, 0, 1)");
    let snap = |rest: &str| database.one::<Option<Point>>(&format!("SELECT snap($.p, {rest})"));
    assert_eq!(snap("3, {}"), Some(Point::new(4.25, 0.75, 4.0)));
    assert_eq!(snap("3, {from: $.door}"), Some(Point::new(5.25, 0.0, 4.0)));
    assert_eq!((snap("0.9, {from: $.door}"), snap("3, {from: $.door, height: 1}")), (None, None));
}

#[test]
fn ground_lies_on_a_lattice_in_any_world() {
    for database in yards(1.0) {
        let spaced = "SELECT position FROM ground(box(point(0.5, -1, 0.5), point(6.5, 2, 4.5)), 2)";
        let expected = [2.0, 4.0].map(|z| [2.0, 4.0, 6.0].map(|x| Point::new(x, 0.0, z)));
        assert_eq!(database.all::<Point>(spaced), expected.concat());
        database.refuses("SELECT * FROM ground(expand(point(0, 0), 99), 1e-9)", "wider spacing");
    }
}

#[test]
fn arcs_cones_and_turns_lie_on_the_ground_whichever_way_is_up() {
    let database = yard(1.0);
    database.ok("SET $.me = point(5, 1, 5); SET $.ahead = point(0, 0.5, 2)");
    let arc: Vec<Point> = database.all("SELECT position - $.me FROM arc($.me, $.ahead, 180, 2, 3)");
    assert_eq!(arc, [at(-2, 0), Point::new(0.0, 0.0, 2.0), at(2, 0)]);
    let cone = "SELECT count(*) > 20, bool_and(position.y = 1 AND inCone(position, $.me, $.ahead, 60, 6.001)),
        bool_and(inCone(position, $.me, $.ahead, 59)) FROM cone($.me, $.ahead, 60, 6, 1)";
    assert_eq!(database.one::<(bool, bool, bool)>(cone), (true, true, false));
    let measures = "SELECT rotate(point(0, 7, 1), 90), flatDistance($.me, point(8, 99, 9)),
        distanceToRay(point(2, 1, 1), $.me, $.me + point(1, 0))";
    assert_eq!(database.one::<(Point, f64, f64)>(measures), (at(1, 7), 5.0, 5.0));
}

#[test]
fn one_of_the_best_is_drawn_evenly_from_just_those() {
    let picks: Vec<(i64, i64)> = database("").all(
        "SELECT pick, count(*) FROM (SELECT oneOfBest(s.value, -s.value, 0.1) AS pick
         FROM series(1, 400) turn, series(1, 40) s GROUP BY turn.value) GROUP BY pick",
    );
    assert!(
        picks.iter().map(|pick| pick.0).eq(1..=4) && picks.iter().all(|pick| pick.1 > 60),
        "{picks:?}"
    );
}

#[test]
fn a_search_map_spreads_at_a_walk_and_not_through_what_is_watched() {
    let database = database(&format!("CREATE WORLD 'w' AS '{}'; USE WORLD 'w'", ".".repeat(30)));
    let step = |options: &str, times: u32| -> (f64, f64) {
        let (low, high, total) = database.one(&format!(
            "REPEAT {times} TIMES DO SET $.map = searchMap($.map, {options}); END;
             SELECT min(value.position.x), max(value.position.x), sum(value.chance) FROM each($.map)"
        ));
        assert_close(total, 1.0);
        (low, high)
    };
    database.ok("SET $.map = point(15, 0)");
    assert_eq!(step("{spread: 0.25}", 12), (12.0, 18.0));
    assert_eq!(
        database.one::<f64>(
            "SELECT value.position.x FROM each($.map) ORDER BY value.chance DESC LIMIT 1"
        ),
        15.0
    );
    let guard = "seenBy: [{position: point(16, 0), facing: point(1, 0), range: 4}]";
    assert_eq!(step(&format!("{{spread: 1, {guard}}}"), 1), (11.0, 15.0));
    assert_eq!(step(&format!("{{spread: 1, {guard}}}"), 5), (6.0, 15.0));
    assert_eq!(step("{spread: 1}", 2), (4.0, 17.0));
    assert_eq!(database.one::<u32>("SELECT length(searchMap($.map, {seenBy: [point(0, 0)]}))"), 0);
}

#[test]
fn a_partial_path_ends_as_near_as_it_can() {
    let database = yard(3.0);
    let end = |goal| {
        database.one::<Point>(&format!(
            "SELECT walkingPath(point(1, 0, 7), {goal}, {{partial: true}})[-1]"
        ))
    };
    assert_eq!(end("point(10.75, 0, 7)"), Point::new(11.25, 0.0, 7.0));
    assert_eq!(end("point(30, 0, 7)"), Point::new(20.0, 0.0, 7.0));
    assert_eq!(end("point(15, 0, 7)"), Point::new(15.0, 0.0, 7.0));
}

#[test]
fn a_distance_that_is_only_compared_gives_the_same_answer() {
    let (database, _) = garden(Options::new(), 6, 30, 80);
    for limit in (0..4).map(|seed| rng(seed).random_range(2..20)) {
        let answers = |distance: &str| {
            database.all::<(bool, bool, bool)>(&format!("SELECT {distance} <= {limit}, {limit} < {distance}, {distance} BETWEEN 2 AND b.age FROM bones b"))
        };
        let call = "walkingDistance(b, point(15, 15))";
        assert_eq!(answers(call), answers(&format!("({call} + 0)")));
    }
}
