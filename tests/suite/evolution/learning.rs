//! Models: what each kind learns, and that they are part of the database.

use voxyard::Database;

use crate::support::{Expect, database};

const KINDS: [&str; 5] = ["matrix", "linear", "neighbours", "kernel", "neural"];

fn trained(kind: &str, samples: &str) -> Database {
    database(&format!(
        "TRAIN MODEL m USING '{kind}' WITH {{low: [0, 0], high: [20, 20]}} ON {samples}"
    ))
}

#[test]
fn every_kind_predicts_a_slope_between_its_samples() {
    for kind in KINDS {
        let grid = "SELECT [x.value, y.value], 100 + 10 * x.value - 5 * y.value, 10
                    FROM series(0, 19) x, series(0, 19) y WHERE (x.value + y.value) % 2 = 0";
        let error: f64 = trained(kind, grid).one(
            "SELECT avg(abs(predict('m', [x.value, y.value]) - (100 + 10 * x.value - 5 * y.value)))
             FROM series(1, 18, 4) x, series(2, 18, 4) y",
        );
        // A constant would be out by about 50.
        assert!(error < 15.0, "{kind}: {error}");
    }
}

#[test]
fn every_kind_but_the_linear_finds_a_peak() {
    for kind in KINDS.into_iter().filter(|&kind| kind != "linear") {
        let grid = "SELECT [x.value, y.value], hypot(x.value - 13, y.value - 7) < 4
                    FROM series(1, 19, 2) x, series(1, 19, 2) y";
        let miss: f64 = trained(kind, grid).one(
            "SELECT hypot(x.value - 13, y.value - 7) FROM series(1, 19, 2) x, series(1, 19, 2) y
             ORDER BY predict('m', [x.value, y.value]) DESC LIMIT 1",
        );
        assert!(miss < 4.0, "{kind}: {miss}");
    }
}

#[test]
fn every_kind_is_less_sure_away_from_its_samples() {
    for kind in KINDS {
        let corner =
            "SELECT [x.value, y.value], 5 + x.value, 5 FROM series(0, 4) x, series(0, 4) y";
        let (near, far): (f64, f64) = trained(kind, corner)
            .one("SELECT uncertainty('m', [2, 2]), uncertainty('m', [19, 19])");
        assert!(far > 2.0 * near, "{kind}: {near} and {far}");
    }
}

#[test]
fn targets_far_from_zero_are_learnt_as_well_as_those_near_it() {
    for kind in KINDS.into_iter().filter(|&kind| kind != "matrix") {
        let error: f64 = database(&format!(
            "TRAIN MODEL m USING '{kind}' ON SELECT value, value / 10 - 500 FROM series(1, 20)"
        ))
        .one("SELECT max(abs(predict('m', value) - (value / 10 - 500))) FROM series(1, 20)");
        assert!(error < 0.1, "{kind}: {error}");
    }
}

#[test]
fn an_ideal_point_is_found_from_comparisons_and_so_is_the_input_that_does_not_matter() {
    let database = voxyard::Options::new().seed(1).in_memory().unwrap();
    database.ok("TRAIN MODEL m USING 'ideal' WITH {low: [0, 0], high: [10, 10]} ON
         SELECT flatten([a, b]), abs(a[1] - 7) < abs(b[1] - 7)
         FROM (SELECT random([0, 0], 10) AS a, random([0, 0], 10) AS b FROM series(1, 200))");
    let ideal: f64 = database.one(
        "SELECT value / 10 FROM series(0, 100) ORDER BY predict('m', [value / 10, 5]) DESC LIMIT 1",
    );
    let (first, second): (f64, f64) = database.one(
        "SELECT predict('m', [7, 5]) - predict('m', [3, 5]), predict('m', [7, 5]) - predict('m', [7, 1])",
    );
    assert!((ideal - 7.0).abs() < 0.3 && first > 10.0 * second.abs(), "{ideal}, {first}, {second}");
    database.refuses("TRAIN MODEL m USING 'ideal' ON VALUES ([1, 2, 3], 1)", "two things");
    database.refuses("TRAIN MODEL m USING 'ideal' ON VALUES ([1, 2], 3)", "no chance");
}

#[test]
fn a_heavier_sample_counts_for_more() {
    for kind in KINDS {
        let guess: f64 =
            trained(kind, "VALUES ([5, 5], 10, 90), ([5, 5], 0, 10), ([5, 5], 999, 0)")
                .one("SELECT predict('m', [5, 5])");
        assert!((guess - 9.0).abs() < 0.2, "{kind}: {guess}");
    }
}

#[test]
fn a_model_rolls_back_and_is_the_same_on_every_connection() {
    let folder = tempfile::tempdir().unwrap();
    for kind in KINDS {
        let database = Database::open(folder.path().join(kind)).unwrap();
        let train = |sign| {
            format!(
                "TRAIN MODEL m USING '{kind}' ON SELECT value / 3, {sign} * value FROM series(1, 9)"
            )
        };
        let ask = |database: &Database| database.one::<f64>("SELECT predict('m', 2)");
        database.ok(&train(1));
        let first = ask(&database);
        database.ok(&format!("BEGIN; {}", train(-1)));
        assert!(ask(&database) < 0.0 && first > 0.0, "{kind}");
        database.ok("DROP MODEL m; ROLLBACK");
        assert_eq!([ask(&database), ask(&database.connect().unwrap())], [first; 2], "{kind}");
        database.is_sound();
    }
}

#[test]
fn faulty_training_names_its_fault_and_keeps_the_old_model() {
    let database = database("TRAIN MODEL m USING 'neighbours' ON VALUES (1, 2)");
    for (rest, words) in [
        ("'kernal' ON VALUES (1, 2)", "kernel"),
        ("'kernel' WITH {widht: 1} ON VALUES (1, 2)", "width"),
        ("'kernel' WITH {width: 0} ON VALUES (1, 2)", "above 0"),
        ("'kernel' WITH {low: [0, 0]} ON VALUES (1, 2)", "needs 1 finite"),
        ("'kernel' ON VALUES (1)", "inputs, a target"),
        ("'kernel' ON VALUES (1, 2), (2, NULL)", "row 2"),
        ("'kernel' ON VALUES (1, 9e999)", "infinite"),
        ("'kernel' ON VALUES (1, 2, -1)", "negative weight"),
        ("'kernel' ON VALUES ([1], 2), ([1, 2], 3)", "row 2 has 2 inputs"),
    ] {
        database.refuses(&format!("TRAIN MODEL m USING {rest}"), words);
    }
    database.refuses("SELECT predict('m', [1, 2])", "trained on 1 inputs, not 2");
    database.refuses("SELECT predict('other', 1)", "model");
    assert_eq!(database.one::<f64>("SELECT predict('m', 1)"), 2.0);
}
