//! Influence maps: falloff, walls, decay, and walks that go round them.

use voxyard::{Database, Point};

use super::{ROOMS, assert_close, at};
use crate::support::{Expect, database};

fn with_a_cat(setting: &str, clauses: &str) -> Database {
    database(&format!(
        "{setting}
         CREATE COLLECTION cats (size REAL);
         INSERT INTO cats (geometry, size) VALUES (point(2, 0), 2);
         CREATE INFLUENCE fear FROM cats c {clauses}"
    ))
}

fn fear(database: &Database, x: i32, y: i32) -> f64 {
    database.one(&format!("SELECT fear(point({x}, {y}))"))
}

#[test]
fn each_falloff_has_its_curve_and_needs_no_world() {
    for (falloff, expected) in [
        ("linear", [1.0, 0.75, 0.0, 0.0]),
        ("quadratic", [1.0, 0.5625, 0.0, 0.0]),
        ("smooth", [1.0, 0.84375, 0.0, 0.0]),
        ("constant", [1.0, 1.0, 1.0, 0.0]),
    ] {
        let database = with_a_cat("", &format!("RADIUS 4 FALLOFF '{falloff}'"));
        assert_eq!([0, 1, 4, 5].map(|y| fear(&database, 2, y)), expected, "{falloff}");
    }
}

#[test]
fn a_map_sums_its_sources_and_follows_their_rows() {
    let database = with_a_cat("", "WHERE c.size < 9 RADIUS 2 * abs(c.size) STRENGTH c.size");
    for (script, expected) in [
        ("", 1.0),
        ("INSERT INTO cats (geometry, size) VALUES (point(0, 1), -1)", 0.5),
        ("INSERT INTO cats (geometry, size) VALUES (point(0, 0), NULL), (point(0, 0), 9)", 0.5),
        ("BEGIN; DELETE FROM cats WHERE id = 1", -0.5),
        ("ROLLBACK", 0.5),
    ] {
        database.ok(script);
        assert_eq!(fear(&database, 0, 0), expected, "{script}");
    }
    database.move_to("cats", [(1, at(0, 0))]).unwrap();
    assert_eq!(fear(&database, 0, 0), 1.5);
}

#[test]
fn a_map_follows_other_tables_that_it_reads_and_writes_that_fold_the_log() {
    let setting = "CREATE TABLE weather (wind REAL); INSERT INTO weather VALUES (1);
        CREATE EVALUATOR gust(n) AS n * (SELECT wind FROM weather);";
    for strength in ["(SELECT wind FROM weather)", "gust(1)"] {
        let database = with_a_cat(setting, &format!("RADIUS 1 STRENGTH {strength}"));
        assert_eq!(fear(&database, 2, 0), 1.0);
        database.ok("UPDATE weather SET wind = 3");
        assert_eq!(fear(&database, 2, 0), 3.0);
    }
    let database = with_a_cat(setting, "RADIUS 1 STRENGTH c.size");
    for (script, expected) in [
        ("UPDATE weather SET wind = 3", 2.0),
        (
            "BEGIN; UPDATE cats SET size = 5; SELECT fear(point(0, 0)); ROLLBACK; UPDATE cats SET size = 7",
            7.0,
        ),
        ("INSERT INTO cats (geometry, size) SELECT point(2, 0), 1 FROM series(1, 5000)", 5007.0),
        ("DROP COLLECTION cats; CREATE COLLECTION cats (size REAL)", 0.0),
    ] {
        database.ok(script);
        assert_eq!(fear(&database, 2, 0), expected, "{script}");
    }
}

#[test]
fn around_walls_it_spreads_through_the_door_until_that_shuts() {
    assert_eq!(fear(&with_a_cat(ROOMS, "RADIUS 8"), 4, 0), 0.75);
    let database = with_a_cat(ROOMS, "RADIUS 8 AROUND WALLS");
    assert_eq!(fear(&database, 4, 0), 0.5);
    database.ok("ALTER WORLD SET point(3, 1) TO 'solid'");
    assert_eq!((fear(&database, 4, 0), fear(&database, 0, 0)), (0.0, 0.75));
    database.refuses("USE WORLD NULL; SELECT fear(point(0, 0))", "no world is chosen");
}

#[test]
fn traces_halve_in_a_half_life_and_are_then_forgotten() {
    let database = with_a_cat("", "RADIUS 1 HALFLIFE 4");
    for (script, expected) in [
        ("ALTER INFLUENCE fear ADVANCE 4; ALTER INFLUENCE fear ADVANCE 0", (1.0, 0.0)),
        ("UPDATE cats SET geometry = point(9, 0); ALTER INFLUENCE fear ADVANCE 4", (0.5, 1.0)),
        ("REPEAT 4 TIMES DO ALTER INFLUENCE fear ADVANCE 1; END", (0.25, 1.0)),
        ("ALTER INFLUENCE fear ADVANCE 4; DELETE FROM cats", (0.125, 0.5)),
        ("ALTER INFLUENCE fear ADVANCE 40", (0.0, 0.0)),
    ] {
        database.ok(script);
        assert_close(fear(&database, 2, 0), expected.0);
        assert_close(fear(&database, 9, 0), expected.1);
    }
    database.is_sound();
}

#[test]
fn a_weighted_walk_goes_round_danger_when_that_is_cheaper() {
    let field = "CREATE WORLD 'w' AS '.....\n.@@@.\n.....'; USE WORLD 'w';";
    let database = with_a_cat(field, "RADIUS 1");
    let walk = |weight: i32| -> (f64, Vec<Point>) {
        let arguments = format!("point(0, 0), point(4, 0), 'fear', {weight}");
        database.one(&format!("SELECT walkingCost({arguments}), walkingPath({arguments})"))
    };
    let passes = |(cost, path): (f64, Vec<Point>)| (cost, path.contains(&at(2, 0)));
    assert_eq!([0, 3, 5].map(walk).map(passes), [(4.0, true), (7.0, true), (8.0, false)]);
    database.move_to("cats", [(1, at(2, 2))]).unwrap();
    assert_eq!(passes(walk(5)), (4.0, true));
}

#[test]
fn a_map_that_is_defined_again_keeps_its_memory_unless_it_has_changed() {
    let define = |clauses: &str| format!("CREATE OR REPLACE INFLUENCE seen FROM foes {clauses};");
    let database = database(&format!(
        "CREATE COLLECTION foes; INSERT INTO foes (geometry) VALUES (point(0, 0)); {}
         ALTER INFLUENCE seen ADVANCE 5; DELETE FROM foes",
        define("RADIUS 3 HALFLIFE 5")
    ));
    let felt = |clauses| database.one::<f64>(&(define(clauses) + "SELECT seen(point(0, 0))"));
    assert_eq!(
        [felt("RADIUS 3 HALFLIFE 5"), felt("halflife 5.0 radius 3"), felt("RADIUS 4 HALFLIFE 5")],
        [0.5, 0.5, 0.0]
    );
}

#[test]
fn a_source_whose_strength_depends_on_the_others_follows_them() {
    for strength in ["normalize(size)", "size / (SELECT max(size) FROM foes)"] {
        let database = database(&format!(
            "CREATE COLLECTION foes (size REAL);
             INSERT INTO foes (geometry, size) VALUES (point(0, 0), 2), (point(9, 0), 0), (point(20, 0), 2);
             CREATE INFLUENCE fear FROM foes RADIUS 3 STRENGTH {strength}"
        ));
        assert_eq!(database.one::<f64>("SELECT fear(point(0, 0))"), 1.0);
        assert_eq!(
            database.one::<f64>("UPDATE foes SET size = 8 WHERE id = 3; SELECT fear(point(0, 0))"),
            0.25
        );
    }
}
