//! Walking on a navigation mesh.

use std::collections::HashMap;
use std::time::Duration;

use voxyard::{Database, ErrorKind, Options, Point};

use super::optimum::{Optimum, flat_length};
use super::{Scenery, assert_close, assert_unobstructed, length, on_ground, pairs, rng, strew};
use crate::support::{Expect, literal, seeds, shared};

/// Polyanya over the polygons of the ground floor.
fn optimum(database: &Database) -> Optimum {
    let (mut vertices, mut places) = (Vec::new(), HashMap::new());
    let mut place = |at: Point| {
        *places.entry([at.x, at.z].map(f64::to_bits)).or_insert_with(|| {
            vertices.push(at);
            vertices.len() as u32 - 1
        })
    };
    let outlines: Vec<Vec<Point>> =
        database.all("SELECT corners FROM navigationPolygons() WHERE corners[1].y = 0");
    let polygons: Vec<Vec<u32>> =
        outlines.into_iter().map(|it| it.into_iter().map(&mut place).collect()).collect();
    Optimum::new(&vertices, &polygons)
}

#[test]
fn walks_are_as_short_as_polyanya_finds_and_pass_through_no_wall() {
    for seed in seeds(2) {
        let database = Scenery::town(seed, 40.0).open("{radius: 0.5, cell: 0.25}");
        strew(&database, &mut rng(seed), 24);
        database.ok("DELETE FROM spots WHERE NOT isReachable(position, point(1, 0, 1))");
        let (optimum, mut bent) = (optimum(&database), 0);
        let paths: Vec<Vec<Point>> = pairs(&database, "walkingPath(a, b)");
        for (path, distance) in paths.iter().zip(pairs(&database, "walkingDistance(a, b)")) {
            assert_close(length(path), distance);
            let least = optimum.length(path[0], path[path.len() - 1]).unwrap();
            assert!((distance - least).abs() < 2e-3, "{distance}, not {least}: {path:?}");
            assert_unobstructed(&database, path);
            bent += usize::from(path.len() > 2);
        }
        assert!(bent > 100, "{bent}");
    }
}

#[test]
fn a_walking_distance_is_one_number_under_every_plan() {
    let hilly = Scenery::storeys()
        .block([5.0, 0.0, 8.0], [7.0, 2.0, 12.0])
        .block([15.0, 3.0, 6.0], [17.0, 5.0, 9.0]);
    for (seed, scenery) in
        seeds(2).flat_map(|seed| [(seed, Scenery::town(seed, 36.0)), (seed, hilly.clone())])
    {
        let [shared, alone] = ["{cell: 0.25}", "{cell: 0.25, searches: 0}"].map(|with| {
            let database = scenery.open(with);
            strew(&database, &mut rng(seed), 20);
            database
        });
        let plain: Vec<f64> = pairs(&alone, "walkingDistance(a, b)");
        assert_eq!(pairs::<f64>(&shared, "walkingDistance(a, b)"), plain);
        assert_eq!(pairs::<f64>(&shared, "walkingDistance(b, a)"), plain);
        let reached: Vec<bool> = plain.iter().map(|it| it.is_finite()).collect();
        assert_eq!(pairs::<bool>(&shared, "isReachable(a, b)"), reached);
        let near = "SELECT walkingDistance(a, b) FROM spots a, spots b WHERE walkingDistance(a, b) < 12 ORDER BY a.id, b.id";
        assert_eq!(
            shared.all::<f64>(near),
            plain.iter().copied().filter(|&it| it < 12.0).collect::<Vec<_>>()
        );

        // An influence map measures by a search of its own, from one to many.
        shared.ok("CREATE INFLUENCE fear FROM spots s WHERE s.id = 1 RADIUS 16 AROUND WALLS");
        let felt: Vec<f64> = shared.all("SELECT fear(s) FROM spots s ORDER BY id");
        felt.iter()
            .zip(&plain)
            .for_each(|(&felt, walk)| assert_close(felt, (1.0 - walk / 16.0).max(0.0)));

        // A mesh that has been changed and changed back has no index, and must look for itself.
        let paths: Vec<Option<Vec<Point>>> = pairs(&shared, "walkingPath(a, b)");
        alone.ok("CREATE COLLECTION carts; CREATE OBSTACLES parked FROM carts BLOCKING 'feet';
            INSERT INTO carts (geometry) VALUES (box(point(8, 0, 8), point(14, 2, 14)));
            SELECT isReachable(point(1, 0, 1), point(2, 0, 2)); DELETE FROM carts");
        assert_eq!(pairs::<Option<Vec<Point>>>(&alone, "walkingPath(a, b)"), paths);
        assert_eq!(pairs::<f64>(&alone, "walkingDistance(a, b)"), plain);
    }
}

#[test]
fn a_batch_of_walks_or_rays_gives_what_each_call_does_alone() {
    let storeys = Scenery::storeys().block([5.0, 0.0, 8.0], [7.0, 2.0, 12.0]);
    for scenery in [Scenery::town(2, 36.0), storeys] {
        let [batched, alone] = [true, false].map(|planning| {
            let with = "{cell: 0.25, agents: {giant: {eye: 3, radius: 1}}}";
            let database = scenery.open_with(Options::new().planning(planning), with);
            strew(&database, &mut rng(2), 60);
            database.ok("INSERT INTO spots (geometry) VALUES (point(-5, 0, 0)), (point(3, 9, 3));
                SET $.root = point(1.5, 0, 7)");
            database
        });
        // The second round is of a mesh that starts without an index, and earns one on the way.
        for change in [
            "",
            "CREATE COLLECTION ways; CREATE LINKS drops FROM ways ONEWAY true;
             INSERT INTO ways (geometry) SELECT line([a.position, b.position]) FROM spots a, spots b
             WHERE b.id = a.id + 56;
             ALTER WORLD SET box(point(3, 0, 5), point(4, 3, 16)) TO 'solid'",
        ] {
            assert_eq!(batched.ok(change), alone.ok(change));
            for call in [
                "walkingDistance($.root, s)",
                "walkingDistance(s, $.root)",
                "walkingDistance(s, $.root, {agent: 'giant'})",
                "walkingDistance(s, $.root) < 14",
                "walkingDistance(point(-9, 0, 0), s)",
                "isVisible($.root, s)",
                "isVisible(s, $.root, {to: 'crouch', agent: 'giant'})",
                "isVisible($.root, s, {from: 0, to: id / 9.0})",
            ]
            .repeat(4)
            {
                let query = format!("SELECT {call} FROM spots s ORDER BY id");
                assert_eq!(batched.ok(&query), alone.ok(&query), "{call}");
            }
        }
    }
}

#[test]
fn a_point_walks_from_the_floor_that_it_is_on() {
    let database = Scenery::storeys().open("{}");
    let walk = |from: &str| {
        database.one::<f64>(&format!("SELECT walkingDistance(point({from}), point(16, 3, 10))"))
    };
    assert_eq!(walk("16, 3, 18"), 8.0);
    assert_close(walk("16, 2.99, 18"), 8f64.hypot(0.01));
    assert_close(walk("16, 9, 18"), 10.0);
    // At the deck's very edge, where there is mesh only on the floor below.
    assert_close(walk("12.05, 3, 10"), 3.95);
    assert!((25.0..40.0).contains(&walk("16, 0, 10")));
    assert_eq!(walk("16, 1.5, 10"), walk("16, 0, 10"));
    assert_eq!(
        [walk("25, 0, 10"), walk("16, -5, 10"), walk("1e300, 0, -1e300")],
        [f64::INFINITY; 3]
    );

    let snapped: [Point; 2] =
        database.one("SELECT [snap(point(16, 50, 9)), snap(point(8, 9, 2.5))]");
    assert_eq!(snapped, [Point::new(16.0, 3.0, 9.0), Point::new(8.0, 1.5, 2.5)]);
    let floors = "SELECT position.y FROM ground(box(point(16, -9, 10), point(16, 9, 10)), 1)";
    assert_eq!(database.all::<f64>(floors), [0.0, 3.0]);
}

#[test]
fn someone_against_a_wall_walks_from_their_own_side_of_it() {
    let database = Scenery::two_rooms().open("{}");
    for (x, is_west) in [(9.89, true), (10.11, false)] {
        let path: Vec<Point> =
            database.one(&format!("SELECT walkingPath(point({x}, 0, 2), point(5, 0, 2))"));
        assert_eq!(path[0], on_ground(x, 2));
        assert_eq!(length(&path) < 6.0, is_west, "{path:?}");
    }
}

#[test]
fn each_agent_goes_only_where_it_fits() {
    let lintel = Scenery::two_rooms().block([9.9, 2.2, 9.0], [10.1, 3.0, 11.0]);
    let database = lintel
        .open("{agents: {wide: {radius: 1.1}, tall: {height: 2.6, eye: 3.5}, rat: {radius: 0}}}");
    let ask = |function: &str, agent: &str| {
        database.one::<bool>(&format!(
            "SELECT {function}(point(3, 0, 3), point(17, 0, 3), {{agent: {agent}}})"
        ))
    };
    let agents = ["NULL", "'wide'", "'Tall'", "'rat'"];
    assert_eq!(agents.map(|agent| ask("isReachable", agent)), [true, false, false, true]);
    assert_eq!(agents.map(|agent| ask("isVisible", agent)), [false, false, true, false]);
    database.refuses("SELECT isReachable(point(3, 0, 3), point(4, 0, 3), {agent: 'wid'})", "wide");

    // A ramp of 20 degrees, and a kerb of 0.4.
    let database = Scenery::storeys().block([2.0, 0.0, 12.0], [8.0, 0.4, 18.0]).open("{}");
    database.ok("CREATE TABLE kinds (name TEXT, slope REAL, step REAL);
        INSERT INTO kinds VALUES ('cart', 15, NULL), ('vacuum', NULL, 0.2), ('man', NULL, 0.4);
        USE WORLD 'level' WITH {agents: (SELECT list({name: name, slope: slope, step: step}) FROM kinds)}");
    let reach = "SELECT isReachable(point(1, 0, 8), point(16, 3, 9), {agent: name}),
        isReachable(point(1, 0, 8), point(5, 0.4, 15), {agent: name}) FROM kinds ORDER BY name";
    assert_eq!(database.all::<(bool, bool)>(reach), [(false, true), (true, true), (true, false)]);
}

#[test]
fn a_world_of_cells_has_agents_too() {
    let lintel = Scenery::two_rooms().block([9.9, 2.2, 9.0], [10.1, 3.0, 11.0]);
    let database = lintel.open("{kind: 'cells', agents: {tall: {height: 2.6}}}");
    let ask = "SELECT isReachable(point(3, 0, 3), point(17, 0, 3)), isReachable(point(3, 0, 3), point(17, 0, 3), {agent: 'tall'})";
    assert_eq!(database.one::<(bool, bool)>(ask), (true, false));
    database.ok("ALTER WORLD SET box(point(9, 0.3, 9), point(11, 4, 11)) TO 'open'");
    assert_eq!(database.one::<(bool, bool)>(ask), (true, true));
}

#[test]
fn a_partial_path_ends_at_the_nearest_place_that_can_be_reached() {
    let database = Scenery::field(20.0).block([10.0, 0.0, 6.0], [18.0, 4.0, 14.0]).open("{}");
    let path = |to: &str, partial: bool| {
        database.one::<Option<Vec<Point>>>(&format!(
            "SELECT walkingPath(point(2, 0, 2), point({to}), {{partial: {partial}}})"
        ))
    };
    assert_eq!(path("12, 0, 10", false), None);
    assert!(path("12, 0, 10", true).unwrap().pop().unwrap().distance(on_ground(9.5, 10)) < 0.3);
    assert!((path("5, 0, 900", true).unwrap().pop().unwrap().z - 19.5).abs() < 0.3);
    assert_eq!(path("5, 0, 9", true), path("5, 0, 9", false));
}

#[test]
fn a_sliced_query_pauses_within_a_search_and_gives_the_same_rows() {
    let database =
        Scenery::town(3, 60.0).open_with(Options::new().threads(1), "{cell: 0.3, radius: 0.6}");
    strew(&database, &mut rng(3), 40);
    database.ok("CREATE INFLUENCE fear FROM spots WHERE id % 4 = 0 RADIUS 9 AROUND WALLS");
    for query in [
        "SELECT walkingPath(point(1, 0, 1), point(59, 0, 59))",
        "SELECT walkingCost(point(1, 0, 1), point(59, 0, 59), 'fear', 5)",
        "SELECT id FROM spots s ORDER BY walkingDistance(s, point(1, 0, 1)) DESC LIMIT 30",
        "SELECT list(id) FROM spots s CLUSTER BY s WITHIN 20 USING walkingDistance",
    ] {
        let mut search = database.prepare(query).unwrap().start(&()).unwrap();
        let (rows, steps) =
            (1..).find_map(|steps| Some((search.step(Duration::ZERO).unwrap()?, steps))).unwrap();
        assert_eq!(rows, database.ok(query));
        assert!(steps > 1, "{query}");
    }
}

#[test]
fn cover_lies_round_a_box_and_not_inside_it() {
    let crates = Scenery::field(30.0).block([5.0, 0.0, 5.0], [11.0, 3.0, 11.0]);
    let database = crates.block([18.0, 0.0, 5.0], [19.0, 1.0, 15.0]).open("{}");
    let sides = "SELECT position.x > 15, round(direction.x), bool_and(tall), bool_and(isReachable(position, point(1, 0, 1)))
        FROM coverPoints() WHERE abs(direction.x) > 0.95 GROUP BY 1, 2";
    assert_eq!(
        database.all::<(bool, f64, bool, bool)>(sides),
        [
            (false, -1.0, true, true),
            (false, 1.0, true, true),
            (true, -1.0, false, true),
            (true, 1.0, false, true)
        ]
    );
}

#[test]
fn a_level_may_have_z_up_and_lie_far_from_the_origin() {
    let (plain, mut moved) = (Scenery::storeys(), Scenery::storeys());
    moved.vertices.iter_mut().for_each(|it| *it = [it[0] + 1e5, it[2] - 1e5, it[1] + 500.0]);
    let walk = plain.open("{}").one("SELECT walkingDistance(point(16, 0, 10), point(16, 3, 10))");
    let ask = "SELECT walkingDistance(point(100016, -99990, 500), point(100016, -99990, 503))";
    assert_close(moved.open("{up: 'z'}").one(ask), walk);
}

#[test]
fn a_level_or_an_agent_that_cannot_be_built_is_refused_at_once() {
    let database = Scenery::two_rooms().open("{}");
    for (with, words) in [
        ("{radius: 11}", "an agent of radius 11 and height 1.8 has nowhere to stand"),
        ("{up: 'z', radius: 2}", "which axis is `up`"),
        ("{agents: {whale: {radius: 11}}}", "agent 'whale': an agent of radius 11"),
        ("{agents: {whale: {up: 'z'}}}", "`up`"),
        ("{agents: [{radius: 1}]}", "each agent needs a `name`"),
        ("{radius: 1e9}", "too large for cells"),
        ("{cell: 1e-9}", "the level is too large for cells"),
        ("{cell: 1e9}", "nowhere to stand"),
        ("{height: 0}", "`height` must be above 0"),
        ("{kind: 'navmesh'}", "'mesh' or 'cells'"),
        ("{kind: 'cells', radius: 1}", "add kind: 'mesh'"),
    ] {
        database.refuses(&format!("USE WORLD 'level' WITH {with}"), words);
    }
    database.refuses("ALTER WORLD SET point(1, 0, 1) TO 'open'", "cannot be taken away");
    assert!(database.one::<bool>("SELECT isReachable(point(3, 0, 3), point(17, 0, 3))"));

    let wall = Scenery::default().quad([[0., 0., 0.], [0., 3., 0.], [4., 3., 0.], [4., 0., 0.]]);
    database.create_world("wall", &wall.vertices, &wall.triangles).unwrap();
    database.ok("USE WORLD 'wall' WITH {kind: 'cells'}");
    database
        .refuses("USE WORLD 'wall' WITH {kind: 'cells', agents: {fly: {}}}", "nowhere to stand");

    let stacked = (1..90).fold(Scenery::field(5.0), |tower, floor| {
        tower.block([0.0; 3].map(|it| it + floor as f32 * 1e-3), [5.0, floor as f32 * 3.0, 5.0])
    });
    for scenery in [Scenery::field(1e6), Scenery::field(3e38), stacked] {
        database.create_world("vast", &scenery.vertices, &scenery.triangles).unwrap();
        assert_eq!(database.fails("USE WORLD 'vast'").kind(), ErrorKind::Limit);
    }
}

#[test]
#[ignore = "reads the reference data"]
fn walks_in_recasts_levels_are_as_long_as_detours() {
    for name in ["nav_test", "dungeon"] {
        let database = crate::support::database(&format!(
            "IMPORT {} INTO worlds AS 'w';
             USE WORLD 'w' WITH {{kind: 'mesh', radius: 0.6, height: 2, step: 0.9, slope: 45, cell: 0.3}}",
            literal(shared(&format!("maps/{name}.obj")))
        ));
        let (mut ours, mut theirs) = (0.0, 0.0);
        for line in std::fs::read_to_string(shared(&format!("maps/{name}.pairs"))).unwrap().lines()
        {
            let words: Vec<&str> = line.split_whitespace().collect();
            let (from, to) = (words[..3].join(", "), words[3..6].join(", "));
            ours += flat_length(
                &database
                    .one::<Vec<Point>>(&format!("SELECT walkingPath(point({from}), point({to}))")),
            );
            theirs += words[6].parse::<f64>().unwrap();
        }
        assert!((ours / theirs - 1.0).abs() < 0.01, "{name}: {ours} against {theirs}");
    }
}
