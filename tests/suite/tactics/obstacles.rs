//! Obstacles that come, go and overlap, and cells that are changed over and over.

use rand::RngExt;
use voxyard::{Database, Point};

use super::{Level, ROOMS, at, rng, use_random_map};
use crate::support::{Expect, database, seeds};

const ACROSS: &str =
    "SELECT isReachable(point(0, 1), point(6, 1)), isVisible(point(0, 1), point(6, 1))";

const THINGS: &str = "CREATE COLLECTION things (stops TEXT);
    CREATE OBSTACLES stuff FROM things t WHERE t.stops <> 'nothing' BLOCKING t.stops;";

fn put(id: i64, geometry: &str, stops: &str) -> String {
    format!("REPLACE INTO things (id, geometry, stops) VALUES ({id}, {geometry}, '{stops}')")
}

#[test]
fn obstacles_overlap_and_leave_one_by_one_and_with_their_transaction() {
    let database = database(&format!("{ROOMS} {THINGS}"));
    for (script, expected) in [
        (put(1, "point(3, 1)", "feet"), (false, true)),
        (put(2, "box(point(2, 0), point(4, 2))", "sight"), (false, false)),
        ("DELETE FROM things WHERE id = 1".into(), (true, false)),
        ("BEGIN; UPDATE things SET stops = 'nothing'".into(), (true, true)),
        (
            format!("SAVEPOINT s; {}", put(3, "line([point(1, 0), point(2, 2)])", "both")),
            (false, false),
        ),
        ("ROLLBACK TO s".into(), (true, true)),
        ("ROLLBACK".into(), (true, false)),
        (
            "ALTER WORLD SET point(3, 1) TO 'water'; UPDATE things SET geometry = point(0, 0)"
                .into(),
            (false, true),
        ),
        (
            format!(
                "{}; ALTER WORLD SET point(3, 1) TO DEFAULT",
                put(4, "point(3, 1, 40)", "both")
            ),
            (false, false),
        ),
        ("BEGIN; DROP OBSTACLES stuff".into(), (true, true)),
        ("ROLLBACK; USE WORLD 'rooms'".into(), (false, false)),
        ("CREATE OR REPLACE OBSTACLES stuff FROM things BLOCKING 'sight'".into(), (true, false)),
    ] {
        database.ok(&script);
        assert_eq!(database.one::<(bool, bool)>(ACROSS), expected, "{script}");
    }
    let listed = "SELECT name, source, geometry, blocking FROM obstacles() WHERE source = 2";
    assert_eq!(
        database.one::<(String, i64, Point, String)>(listed),
        ("stuff".into(), 2, at(0, 0), "sight".into())
    );
    database.is_sound();
}

#[test]
fn another_connection_sees_an_obstacle_once_it_is_committed() {
    let folder = tempfile::tempdir().unwrap();
    let writer = Database::open(folder.path().join("game.db")).unwrap();
    writer.ok(&format!("{ROOMS} {THINGS} {ACROSS}"));
    let reader = writer.connect().unwrap();
    let is_open = |database: &Database| database.one::<(bool, bool)>(ACROSS).0;
    writer.ok(&format!("BEGIN; {}", put(1, "point(3, 1)", "both")));
    assert_eq!((is_open(&writer), is_open(&reader)), (false, true));
    writer.ok("COMMIT");
    assert!(!is_open(&reader));
}

#[test]
fn in_a_level_an_obstacle_has_a_footprint_and_a_height() {
    let database = Level::default().floor(12.0, 4.0, 0.0).floor(12.0, 4.0, 4.0).used("{}");
    database.ok("CREATE COLLECTION things (tall REAL); CREATE OBSTACLES stuff FROM things BLOCKING 'both' HEIGHT tall");
    let slanted = "polygon([point(4, 0, -1), point(5, 0, -1), point(8, 0, 5), point(7, 0, 5)])";
    let sheet = "polygon([point(6.125, 0, -1), point(6.125, 3, -1), point(6.125, 3, 5), point(6.125, 0, 5)])";
    for (geometry, height, expected) in [
        (slanted, "NULL", (false, false, true)),
        (slanted, "1", (false, true, true)),
        (slanted, "0", (false, true, true)),
        (slanted, "9", (false, false, false)),
        (sheet, "NULL", (false, false, true)),
        ("box(point(5, 2.5, -1), point(6, 3, 5))", "NULL", (true, true, true)),
        ("box(point(5, 1, -1), point(6, 1.2, 5))", "NULL", (false, true, true)),
    ] {
        database.ok(&format!(
            "REPLACE INTO things (id, geometry, tall) VALUES (1, {geometry}, {height})"
        ));
        let found: (bool, bool, bool) = database.one(
            "SELECT isReachable(point(1, 0, 2), point(11, 0, 2)), isVisible(point(1, 0, 2), point(11, 0, 2)),
                    isReachable(point(1, 4, 2), point(11, 4, 2))",
        );
        assert_eq!(found, expected, "{geometry} {height}");
    }
    // Inside the slanted one's box, but beside its footprint.
    database.ok(&format!("UPDATE things SET geometry = {slanted}"));
    assert!(database.one::<bool>("SELECT isReachable(point(1, 0, 2), point(4.5, 0, 3.5))"));
}

#[test]
fn obstacles_are_in_a_ship_too() {
    let database = database(&format!(
        "SET $.ship = grow('frigate'); SET $.doors = blockPositions($.ship, 'door'); USE WORLD $.ship; {THINGS}"
    ));
    let walks = || database.one::<bool>("SELECT isReachable($.doors[1], $.doors[2])");
    assert!(walks());
    database.ok(&put(1, "$.doors[1]", "feet"));
    assert!(!walks());
}

#[test]
fn a_world_that_followed_every_change_is_the_one_built_from_the_last() {
    const STATE: &str = "SELECT worldMap().rows, list(terrain), list(smell(position)),
        list(walkingDistance(position, point(20, 20))) FROM cells() WHERE id % 7 = 0";
    for seed in seeds(3) {
        let (database, rng) = (database(THINGS), &mut rng(seed));
        use_random_map(&database, rng, 40);
        database.ok("CREATE COLLECTION cats; INSERT INTO cats (geometry) SELECT position FROM ground() SAMPLE 12;
            CREATE INFLUENCE smell FROM cats RADIUS 7 AROUND WALLS HALFLIFE 2; BEGIN");
        for turn in 0..60 {
            let mut number = |below| rng.random_range(0..below);
            let (x, y, id) = (number(38), number(38), number(6));
            let region =
                format!("box(point({x}, {y}), point({}, {}))", x + number(9), y + number(9));
            database.ok(&match number(10) {
                0..3 => put(id, &region, ["feet", "sight", "both"][number(3) as usize]),
                3 => format!("DELETE FROM things WHERE id = {id}"),
                4..7 => format!("ALTER WORLD SET {region} TO {}", ["'open'", "'solid'", "DEFAULT"][number(3) as usize]),
                7 => format!("ALTER INFLUENCE smell ADVANCE 1; UPDATE cats SET geometry = point({x}, {y}) WHERE id = {id}"),
                _ => format!("{}; BEGIN", ["COMMIT", "ROLLBACK"][number(2) as usize]),
            });
            database.ok("SELECT sum(smell(position)) FROM ground(NULL, 5)");
            if turn % 20 == 19 {
                let (followed, fresh) =
                    (database.ok(&format!("COMMIT; {STATE}")), Database::in_memory().unwrap());
                fresh.restore(&database.save().unwrap()).unwrap();
                assert_eq!(
                    followed,
                    fresh.ok(&format!("USE WORLD 'random'; {STATE}")),
                    "seed {seed}, turn {turn}"
                );
                database.ok("BEGIN");
            }
        }
    }
}

#[test]
fn a_truck_that_is_moved_by_alter_world_leaves_no_history() {
    let database =
        database(&format!("CREATE WORLD 'road' AS '{}'; USE WORLD 'road'", ".".repeat(400)));
    let drive = |from: u32, to: u32| {
        for x in from..to {
            let truck = format!("box(point({x}, 0), point({x} + 3, 0))");
            database.ok(&format!(
                "ALTER WORLD SET {truck} TO 'solid'; ALTER WORLD SET {truck} TO DEFAULT"
            ));
        }
        database.save().unwrap().len()
    };
    assert_eq!(drive(0, 2), drive(2, 300));
}

#[test]
fn a_layer_that_is_at_fault_is_named_and_can_be_mended() {
    let database = database(&format!("{ROOMS} {THINGS}"));
    for (statement, words) in [
        ("CREATE OBSTACLES stuff FROM things BLOCKING 'feet'", "`stuff` already"),
        ("CREATE OBSTACLES more FROM things", "need a BLOCKING clause"),
        ("CREATE OBSTACLES more FROM things BLOCKING 'bullets'", "'feet', 'sight' or 'both'"),
        ("CREATE OBSTACLES more FROM thongs BLOCKING 'feet'", "did you mean `things`"),
        (
            "CREATE OBSTACLES more FROM things WHERE id = $.id BLOCKING 'feet'",
            "cannot read their context",
        ),
        ("DROP OBSTACLES staff", "did you mean `stuff`"),
    ] {
        database.refuses(statement, words);
    }
    database.ok(&put(7, "point(3, 1)", "bullets"));
    database.refuses(ACROSS, "layer of obstacles `stuff`: row 7");
    database
        .ok("UPDATE things SET stops = 'feet' WHERE EXISTS (SELECT 1 FROM ring(position, 1, 4))");
    assert_eq!(database.one::<(bool, bool)>(ACROSS), (false, true));

    // A layer that asks about the world meets it as it was built.
    database.ok(
        "CREATE OBSTACLES fog FROM things t WHERE isReachable(t, point(0, 0)) BLOCKING 'sight'",
    );
    assert_eq!(database.one::<(bool, bool)>(ACROSS), (false, false));
    assert_eq!(database.all::<String>("SELECT name FROM world_layers"), ["fog", "stuff"]);
    assert!(database.warnings("DROP COLLECTION things")[0].contains("`fog` no longer works"));
}
