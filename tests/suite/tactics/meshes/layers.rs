//! Obstacles, links, areas and danger on a navigation mesh.

use rand::RngExt;
use voxyard::{Database, Point};

use super::{Scenery, assert_close, assert_unobstructed, length, on_ground, pairs, rng, strew};
use crate::support::{Expect, seeds};

const THINGS: &str =
    "CREATE COLLECTION things (stops TEXT); CREATE OBSTACLES placed FROM things BLOCKING stops;";

#[test]
fn an_obstacle_stops_feet_or_sight_while_it_is_a_row() {
    let database = Scenery::two_rooms().open("{}");
    let state = || {
        database.one::<(bool, bool)>("SELECT isReachable(point(3, 0, 10), point(17, 0, 10)), isVisible(point(3, 0, 10), point(17, 0, 10))")
    };
    database.ok(THINGS);
    for (stops, expected) in
        [("feet", (false, true)), ("sight", (true, false)), ("both", (false, false))]
    {
        database.ok(&format!("BEGIN; INSERT INTO things (geometry, stops) VALUES (box(point(10, 0, 9), point(10.02, 3, 11)), '{stops}')"));
        assert_eq!(state(), expected);
        database.ok("ROLLBACK");
        assert_eq!(state(), (true, true));
    }
    database.ok(
        "INSERT INTO things (geometry, stops) VALUES (box(point(2, 0, 2), point(3, 2, 3)), 'both')",
    );
    assert_eq!(database.one::<Point>("SELECT raycast(point(1, 1, 2.5), point(19, 1, 2.5))").x, 2.0);
    assert!(!database.one::<bool>("SELECT isReachable(point(2.5, 0, 2.5), point(5, 0, 5))"));
}

#[test]
fn an_obstacle_blocks_only_its_own_floor() {
    let database = Scenery::deck().open("{}");
    database.ok(THINGS);
    database.ok("INSERT INTO things (geometry, stops) VALUES (box(point(0, 0, 9), point(20, 3, 10)), 'feet')");
    let ask = "SELECT isReachable(point(16, 0, 2), point(16, 0, 18)), isReachable(point(16, 3, 2), point(16, 3, 18))";
    assert_eq!(database.one::<(bool, bool)>(ask), (false, true));
    database.ok("UPDATE things SET geometry = box(point(0, 3, 9), point(20, 3.05, 10))");
    assert_eq!(database.one::<(bool, bool)>(ask), (true, false));
}

#[test]
fn a_box_is_filled_by_the_latest_alter_world_that_reaches_it() {
    let (database, rng) = (Scenery::field(12.0).open("{}"), &mut rng(4));
    let mut edits: Vec<([[u32; 3]; 2], &str)> = Vec::new();
    for _ in 0..24 {
        let low = [(); 3].map(|()| rng.random_range(0..6));
        let high = low.map(|at| at + rng.random_range(1..6));
        let terrain = ["'solid'", "'water'", "DEFAULT"][rng.random_range(0..3)];
        let ([a, b, c], [x, y, z]) = (low, high);
        database.ok(&format!(
            "ALTER WORLD SET box(point({a}, {b}, {c}), point({x}, {y}, {z})) TO {terrain}"
        ));
        edits.push(([low, high], terrain));

        let probes: Vec<(Point, bool, bool)> = database.all(
            "SELECT position, isClear(expand(position, 0.1)), raycast(position, position + point(0.1, 0, 0)) IS NULL
             FROM lattice(box(point(0.5, 0.5, 0.5), point(8.5, 8.5, 8.5)), 1)",
        );
        for (Point { x, y, z }, is_clear, is_seen_through) in probes {
            let cell = [x, y, z].map(|at| at as u32);
            let holds =
                |[low, high]: &[[u32; 3]; 2]| (0..3).all(|n| (low[n]..high[n]).contains(&cell[n]));
            let latest = edits.iter().rfind(|edit| holds(&edit.0)).map_or("DEFAULT", |edit| edit.1);
            assert_eq!((is_clear, is_seen_through), (latest == "DEFAULT", latest != "'solid'"));
        }
    }
    let is_open = || database.one::<bool>("SELECT isReachable(point(1, 0, 1), point(11, 0, 1))");
    database.ok("ALTER WORLD SET box(point(0, 0, 0), point(12, 12, 12)) TO DEFAULT;
        ALTER WORLD SET box(point(6, 0, 0), point(6, 2, 12)) TO 'solid'");
    assert!(!is_open());
    database.ok("ALTER WORLD SET box(point(5, 0, 4), point(7, 2, 7)) TO DEFAULT");
    assert!(is_open());
}

#[test]
fn a_mesh_that_has_followed_many_changes_is_the_mesh_that_would_be_built() {
    for seed in seeds(1) {
        let (database, rng) =
            (Scenery::town(seed, 72.0).open("{cell: 0.3, radius: 0.5}"), &mut rng(seed));
        strew(&database, rng, 10);
        database.ok(THINGS);
        database.ok("INSERT INTO things (geometry, stops) SELECT point(0, 0, 0), 'feet' FROM series(1, 3);
            CREATE COLLECTION jumps; CREATE LINKS leaps FROM jumps ONEWAY id = 1;
            INSERT INTO jumps (geometry) SELECT line([a.position, b.position]) FROM spots a, spots b WHERE b.id = a.id + 7;
            CREATE INFLUENCE fear FROM spots RADIUS 12 AROUND WALLS");
        let answers = |database: &Database| {
            let walks = pairs::<(f64, Option<Vec<Point>>)>(
                database,
                "walkingDistance(a, b), walkingPath(a, b)",
            );
            (
                walks,
                database.all::<f64>("SELECT fear(position) FROM ground(worldInUse().bounds, 6)"),
            )
        };
        for round in 0..12 {
            let [x, z] = [(); 2].map(|()| rng.random_range(0.0..66.0));
            // So small a move seldom changes a cell, and the tiles are then kept.
            database.ok("UPDATE things SET geometry = expand(geometry, 0.001) WHERE id = 1; SELECT count(*) FROM obstacles()");
            database.ok(&format!("UPDATE things SET geometry = box(point({x}, 0, {z}), point({x} + 7, 2, {z} + 3)) WHERE id = {}", round % 3 + 1));
            let followed = answers(&database);
            if round % 4 == 3 {
                let fresh = database.connect().unwrap();
                fresh.ok("USE WORLD 'level' WITH {cell: 0.3, radius: 0.5}");
                assert_eq!(followed, answers(&fresh));
            }
        }
    }
}

#[test]
fn links_join_floors_one_way_or_both_for_the_agents_that_they_name() {
    let database = Scenery::deck().open("{agents: {dog: {height: 1}, cat: {height: 1}}}");
    database.ok("CREATE COLLECTION ways (drop_only BOOLEAN, effort REAL, who JSON);
        CREATE LINKS ladders FROM ways LENGTH effort ONEWAY drop_only FOR who;
        INSERT INTO ways (geometry, drop_only) VALUES (line([point(14, 3, 10), point(10, 0, 10)]), true)");
    let walks = |agent: &str| {
        database.one::<(f64, f64)>(&format!(
            "SELECT walkingDistance(point(18, 3, 10), point(2, 0, 10), {{agent: {agent}}}),
                    walkingDistance(point(2, 0, 10), point(18, 3, 10), {{agent: {agent}}})"
        ))
    };
    let never = f64::INFINITY;
    assert_eq!([walks("NULL"), walks("'dog'")], [(17.0, never); 2]);
    let path: Vec<Point> = database.one("SELECT walkingPath(point(18, 3, 10), point(2, 0, 10))");
    assert_eq!(path[1..3], [Point::new(14.0, 3.0, 10.0), on_ground(10, 10)]);

    database.ok("UPDATE ways SET drop_only = false, effort = 30, who = ['cat']");
    assert_eq!(
        [walks("NULL"), walks("'dog'"), walks("'cat'")],
        [(never, never), (never, never), (42.0, 42.0)]
    );
    database.ok("UPDATE ways SET effort = 0, who = NULL");
    assert_eq!(walks("NULL"), (17.0, 17.0));

    // A cheapest walk takes links too, and a link whose end is covered is closed.
    database.ok("CREATE COLLECTION mud; CREATE AREAS mire FROM mud COST 50;
        INSERT INTO mud (geometry) VALUES (box(point(4, 0, 8), point(8, 0, 12)))");
    let (cost, path): (f64, Vec<Point>) = database.one("SELECT walkingCost(point(18, 3, 10), point(2, 0, 10)), walkingPath(point(18, 3, 10), point(2, 0, 10))");
    assert!((18.6..18.9).contains(&cost) && path.contains(&on_ground(10, 10)), "{cost} {path:?}");
    database.ok(THINGS);
    database.ok("INSERT INTO things (geometry, stops) VALUES (box(point(9, 0, 9), point(11, 1, 11)), 'feet')");
    assert_eq!(walks("NULL"), (never, never));
    database.is_sound();
}

#[test]
fn a_walk_crosses_an_area_or_goes_round_it_whichever_is_cheaper() {
    let database = Scenery::field(30.0).open("{}");
    database.ok("CREATE COLLECTION mud (depth REAL); CREATE AREAS mire FROM mud COST depth;
        INSERT INTO mud (geometry, depth) VALUES (box(point(10, 0, 7), point(20, 0, 23)), 1.2)");
    let ask = "SELECT walkingDistance(a, b), walkingCost(a, b), walkingPath(a, b) FROM (SELECT point(4, 0, 15) AS a, point(26, 0, 15) AS b) t";
    let ask = || database.one::<(f64, f64, Vec<Point>)>(&ask.replace("(a, b)", "(t.a, t.b)"));
    let (distance, cost, path) = ask();
    assert!(distance == 22.0 && (cost - 24.0).abs() < 1e-3 && path.len() == 2, "{cost} {path:?}");

    database.ok("UPDATE mud SET depth = 9");
    let (distance, cost, path) = ask();
    assert!(distance == 22.0 && (29.9..30.3).contains(&cost), "{cost} {path:?}");
    assert!(cost - length(&path) < 1e-3, "{cost} {path:?}");

    // A strip that is thinner than a cell has its price too.
    database
        .ok("UPDATE mud SET depth = 101, geometry = box(point(15.03, 0, 0), point(15.05, 0, 30))");
    assert!((ask().1 - 24.0).abs() < 1e-3);

    database.ok("UPDATE mud SET depth = 0.5");
    database.refuses(
        "SELECT walkingCost(point(1, 0, 1), point(2, 0, 2))",
        "`mire`, row 1: COST must be from 1",
    );
    database.refuses("CREATE LINKS wrong FROM mud", "row 1: a link's geometry must be a line");
    database.ok("DROP AREAS mire");
    assert_eq!(ask().1, 22.0);
}

#[test]
fn a_walk_round_danger_costs_what_it_passes_through_and_no_more_than_the_shortest() {
    let towns = [32, 0].map(|searches| {
        let database = Scenery::town(5, 30.0).open(&format!("{{cell: 0.3, searches: {searches}}}"));
        strew(&database, &mut rng(5), 5);
        database.ok("INSERT INTO spots (geometry) VALUES (point(1, 0, 15)), (point(29, 0, 15))");
        database.ok("DELETE FROM spots WHERE NOT isReachable(position, point(1, 0, 1));
            CREATE COLLECTION foes; INSERT INTO foes (geometry) VALUES (point(15, 0, 15));
            CREATE INFLUENCE fear FROM foes RADIUS 9");
        database
    });
    let price = |path: &[Point]| {
        let toll = |at: Point| 4.0 * (1.0 - at.distance(on_ground(15, 15)) / 9.0).max(0.0);
        let leg = |leg: &[Point]| {
            let points =
                (0..200).map(|n| leg[0] + (leg[1] - leg[0]) * ((f64::from(n) + 0.5) / 200.0));
            leg[0].distance(leg[1]) * (1.0 + points.map(toll).sum::<f64>() / 200.0)
        };
        path.windows(2).map(leg).sum::<f64>()
    };
    let ask = "walkingCost(a, b, 'fear', 4), walkingPath(a, b, 'fear', 4), walkingPath(a, b), walkingCost(a, b, 'fear', 0)";
    let walks: Vec<(f64, Vec<Point>, Vec<Point>, f64)> = pairs(&towns[0], ask);
    assert_eq!(walks, pairs(&towns[1], ask));
    for (cost, path, shortest, unweighed) in &walks {
        assert!((cost - price(path)).abs() <= cost * 0.01, "{cost}, not {}", price(path));
        assert!(*cost <= price(shortest) * 1.01);
        assert_close(*unweighed, length(shortest));
        assert_unobstructed(&towns[0], path);
    }
    assert!(walks.iter().any(|(cost, _, shortest, _)| *cost < price(shortest) * 0.8));
}
