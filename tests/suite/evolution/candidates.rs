//! What a candidate is scored as, and what holds a member's row.

use voxyard::Value;

use crate::support::{Expect, database};

#[test]
fn a_candidate_is_scored_with_its_generated_columns() {
    for kind in ["TABLE t (id INTEGER PRIMARY KEY,", "COLLECTION t ("] {
        let (place, at) =
            if kind.starts_with('C') { (", geometry", ", point(1, 2)") } else { ("", "") };
        let database = database(&format!(
            "CREATE {kind} w REAL UNIQUE CHECK (w < 9), h REAL DEFAULT 3,
               area REAL AS (w * h), label TEXT AS (area || '/' || id) STORED);
             CREATE ARCHIVE widest OF t FITNESS area REQUIRE area < 20 INFEASIBLE KEEP 0"
        ));
        let returned: Vec<(f64, bool)> = database.all(&format!(
            "INSERT INTO widest (w{place}) VALUES (2{at}), (2{at}), (10{at}) RETURNING area, feasible"
        ));
        assert_eq!(returned, [(6.0, true), (6.0, true), (30.0, false)]);
        let winner =
            format!("INSERT INTO widest (w{place}) VALUES (5{at}) RETURNING label, fitness");
        assert_eq!(database.one::<(String, f64)>(&winner), ("15.0/2".to_owned(), 15.0));
    }
}

#[test]
fn any_context_value_survives_in_a_clause() {
    let database = database(
        "CREATE TABLE t (id INTEGER PRIMARY KEY, v); INSERT INTO ships SELECT grow('fighter')",
    );
    for value in [
        "9e999",
        "-9e999",
        "1e-320",
        "-9223372036854775807 - 1",
        "NULL",
        "true",
        "'it''s' || char(0, 10)",
        "x'00ff'",
        "[1, -9e999, 'a', []]",
        "vector([1, 9e999])",
        "{'two words': {'order': -1}, 'it''s': NULL}",
        "point(1e300, -0.1)",
        "box(point(0, 0), point(1, 1))",
        "line([point(0, 0), point(1, 1)])",
        "polygon([point(0, 0), point(1, 0), point(0, 1)])",
        "(SELECT s FROM ships s)",
    ] {
        let is_same: bool = database.one(&format!(
            "SET $.it = {value}; DROP ARCHIVE IF EXISTS a;
             CREATE ARCHIVE a OF t FITNESS [$.it] == [v] AND typeof([$.it][1]) = typeof(v);
             INSERT INTO a (v) VALUES ($.it) RETURNING fitness = 1"
        ));
        assert!(is_same, "{value}");
    }
    database
        .refuses("SET $.it = grow('fighter'); ALTER ARCHIVE a FITNESS mass($.it)", "unstored ship");
}

#[test]
fn an_infeasible_candidate_may_lack_its_measures() {
    let database = database(
        "CREATE TABLE t (id INTEGER PRIMARY KEY, m REAL, v VECTOR, ok BOOLEAN);
         CREATE ARCHIVE a OF t AXES (m FROM 0 TO 2 BINS 2, v FROM [0] TO [1] BINS 1)
           FITNESS m REQUIRE ok INFEASIBLE FITNESS m",
    );
    let returned: Vec<(String, Option<i64>, Value)> = database.all(
        "INSERT INTO a (m, v, ok) VALUES (NULL, [0], false), (1, [0], true), (9e999, [0], false), (0, NULL, false)
         RETURNING outcome, bin, behaviour IS NULL",
    );
    let lost = || ("rejected".to_owned(), None, true.into());
    assert_eq!(returned, [lost(), ("new".to_owned(), Some(2), false.into()), lost(), lost()]);
    database
        .refuses("INSERT INTO a (m, v, ok) VALUES (NULL, [0], true)", "must be a finite number");
    database.refuses("INSERT INTO a (m, v, ok) VALUES (1, [0, 0], true)", "2 numbers for 1 axes");

    database.ok("UPDATE t SET m = NULL, ok = false; UPDATE a SET pinned = true");
    database.refuses("ALTER ARCHIVE a RESCORE", "is pinned");
    database.ok("UPDATE a SET pinned = false; ALTER ARCHIVE a RESCORE");
    assert_eq!(database.one::<i64>("SELECT count(*) FROM t"), 0);
}

#[test]
fn a_foreign_key_holds_a_row_whatever_it_does_on_delete() {
    for reference in [
        "REFERENCES t ON DELETE CASCADE",
        "REFERENCES T (f) ON DELETE SET NULL",
        "REFERENCES t DEFERRABLE INITIALLY DEFERRED",
    ] {
        let database = database(&format!(
            "CREATE TABLE t (id INTEGER PRIMARY KEY, f INTEGER UNIQUE, own INTEGER REFERENCES t);
             CREATE ARCHIVE a OF t FITNESS f;
             INSERT INTO a (id, f, own) VALUES (-1, -1, -1); INSERT INTO a (f) VALUES (1);
             CREATE TABLE notes (about INTEGER {reference}); INSERT INTO notes VALUES (1);
             INSERT INTO a (f) VALUES (2); INSERT INTO a (f) VALUES (3)"
        ));
        assert_eq!(database.all::<i64>("SELECT f FROM t ORDER BY f"), [1, 3], "{reference}");
        assert_eq!(database.all::<i64>("SELECT about FROM notes"), [1]);
    }
}

#[test]
fn a_bonus_is_added_to_a_feasible_fitness_and_can_be_changed_alone() {
    let database = database(
        "CREATE TABLE t (id INTEGER PRIMARY KEY, f REAL);
         CREATE ARCHIVE a OF t FITNESS f REQUIRE f > 0 PREFER f > 1 BONUS 10 KEEP 2;
         INSERT INTO a (f) VALUES (0), (1), (2)",
    );
    let fitness = || database.all::<f64>("SELECT fitness FROM a ORDER BY member");
    assert_eq!(fitness(), [1.0, 11.0, 13.0]);
    database.ok("ALTER ARCHIVE a BONUS -3 * f");
    assert_eq!(fitness(), [1.0, -2.0, -3.0]);
    database.ok("ALTER ARCHIVE a BONUS NULL");
    assert_eq!(fitness(), [1.0, 1.0, 3.0]);
}

#[test]
fn a_new_rate_keeps_the_thresholds_and_a_new_start_does_not() {
    let database = database(
        "CREATE TABLE t (id INTEGER PRIMARY KEY, f REAL);
         CREATE ARCHIVE a OF t FITNESS f THRESHOLD 0 RATE 0.5; INSERT INTO a (f) VALUES (8)",
    );
    let bar = || -database.one::<f64>("INSERT INTO a (f) VALUES (0) RETURNING improvement");
    database.ok("ALTER ARCHIVE a THRESHOLD 0 RATE 0.25; INSERT INTO a (f) VALUES (8)");
    assert_eq!(bar(), 5.0);
    database.ok("ALTER ARCHIVE a THRESHOLD 1 RATE 0.25");
    assert_eq!(bar(), 1.0);
}
