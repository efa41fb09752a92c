//! The rules of archives, one a test.

use voxyard::{Database, Options};

use super::{add_barge, seeded};
use crate::support::{Expect, database, literal};

const TABLE: &str = "CREATE TABLE t (id INTEGER PRIMARY KEY, x REAL, y REAL)";

fn archive(clauses: &str) -> Database {
    database(&format!("{TABLE}; CREATE ARCHIVE a OF t {clauses}"))
}

fn kept(database: &Database) -> Vec<f64> {
    database.all("SELECT y FROM a JOIN t ON id = member ORDER BY bin, rank")
}

#[test]
fn every_edge_opens_its_bin_and_the_upper_bound_closes_the_last() {
    for (low, high, bins) in [(0.0, 1.0, 10), (-0.3, 0.7, 7), (-256.0, 256.0, 100), (1e-9, 3.0, 49)]
    {
        let database = archive(&format!("AXES (x FROM {low:?} TO {high:?} BINS {bins}) FITNESS 1"));
        let mut cases = vec![(-1e300, 1), (high, bins), (f64::next_up(high), bins), (1e300, bins)];
        for (bin, edge) in database.all::<(i64, f64)>("SELECT id, low[1] FROM bins") {
            cases.extend([(edge, bin), (edge.next_up(), bin), (edge.next_down(), 1.max(bin - 1))]);
        }
        let (values, expected): (Vec<f64>, Vec<i64>) = cases.into_iter().unzip();
        database.set("values", &values).unwrap();
        let offer = "INSERT INTO a (x) SELECT value FROM each($.values) RETURNING bin";
        assert_eq!(database.all::<i64>(offer), expected, "{low} to {high}");
    }
}

#[test]
fn an_edge_is_the_decimal_that_one_would_type() {
    let database = archive("AXES (x FROM 0 TO 1 BINS 100) FITNESS 1");
    let offer = "INSERT INTO a (x) SELECT value / 100 FROM series(0, 99) RETURNING bin";
    assert_eq!(database.all::<i64>(offer), Vec::from_iter(1..=100));
}

#[test]
fn a_measure_or_fitness_that_is_not_finite_is_refused_and_changes_nothing() {
    let database = archive("AXES (x FROM 0 TO 1 BINS 2) FITNESS y");
    database.ok("INSERT INTO a (x, y) VALUES (0, 1)");
    for bad in ["9e999", "-9e999", "9e999 - 9e999", "NULL"] {
        let offer = |row| format!("INSERT INTO a (x, y) VALUES (0, 2), {row}");
        database.refuses(&offer(format!("({bad}, 3)")), "candidate 2 for `a`: `x` is");
        database.refuses(&offer(format!("(0, {bad})")), "candidate 2 for `a`: `y` is");
    }
    database.refuses("ALTER ARCHIVE a FITNESS y / x", "member 1 of `a`");
    assert_eq!(kept(&database), [1.0]);
    assert_eq!(
        database.one::<(i64, String)>("SELECT evaluations, fitness FROM archives"),
        (1, "y".into())
    );
}

#[test]
fn the_best_of_a_batch_wins_the_earliest_wins_a_tie_and_an_equal_never_evicts() {
    let database = archive("FITNESS y");
    let offer = |rows| {
        database.all::<String>(&format!("INSERT INTO a (x, y) VALUES {rows} RETURNING outcome"))
    };
    assert_eq!(
        offer("(1, 1), (2, 5), (3, 5), (4, 2)"),
        ["rejected", "new", "rejected", "rejected"]
    );
    assert_eq!(offer("(5, 5), (2, 5)"), ["rejected", "duplicate"]);
    assert_eq!(database.all::<f64>("SELECT x FROM t"), [2.0]);
}

#[test]
fn a_soft_constraint_adds_its_worth_to_feasible_members_alone() {
    let database =
        archive("FITNESS y REQUIRE y > 0 AND y > -5 PREFER x > 0 WORTH 10, x > 1 KEEP 9");
    let offer = "INSERT INTO a (x, y) VALUES (0, 1), (1, 1), (2, 1), (2, -1), (2, -9), (2, NULL)
                 RETURNING fitness, violations";
    let expected = [(1.0, 0), (11.0, 0), (12.0, 0), (1.0, 1), (0.5, 2), (0.5, 2)];
    assert_eq!(database.all::<(f64, u32)>(offer), expected);
}

#[test]
fn a_threshold_creeps_towards_the_mean_of_what_clears_it() {
    let database = archive("FITNESS y THRESHOLD 0 RATE 0.5");
    let offer = |rows| {
        database.all::<f64>(&format!("INSERT INTO a (y) VALUES {rows} RETURNING improvement"))
    };
    assert_eq!(offer("(4), (12), (-3)"), [4.0, 12.0, -3.0]);
    // Two cleared it, so it has gone three quarters of the way to their mean of 8.
    assert_eq!(offer("(7)"), [1.0]);
    assert_eq!(offer("(7)"), [0.5]);
    assert_eq!(kept(&database), [12.0]);
}

#[test]
fn neighbours_are_the_bins_that_touch_in_one_to_five_axes() {
    for axes in 1..=5 {
        let clause = vec!["x FROM -0.1 TO 0.8 BINS 3"; axes.min(3)];
        let clause =
            [clause, vec!["y FROM 0 TO 1 BINS 1"; axes.saturating_sub(3)]].concat().join(", ");
        let database = archive(&format!("AXES ({clause}) FITNESS 1 SUBDIVIDE 2"));
        database.ok(&format!("CREATE ARCHIVE other OF t AXES ({clause}) FITNESS 1"));
        database.ok(
            "ALTER ARCHIVE a SPLIT BIN 2; ALTER ARCHIVE a SPLIT BIN (SELECT max(id) FROM bins)",
        );
        let bins: Vec<(i64, Vec<f64>, Vec<f64>)> =
            database.all("SELECT id, low, high FROM bins WHERE archive = 'a' ORDER BY id");
        let pairs = bins.iter().flat_map(|a| bins.iter().map(move |b| (a, b)));
        let touching = pairs
            .filter(|(a, b)| a.0 != b.0 && (0..axes).all(|n| a.1[n] <= b.2[n] && b.1[n] <= a.2[n]));
        assert_eq!(
            database.all::<(i64, i64)>(
                "SELECT bin, neighbour FROM neighbours WHERE archive = 'a' ORDER BY 1, 2"
            ),
            Vec::from_iter(touching.map(|(a, b)| (a.0, b.0))),
        );
        database.is_sound();
    }
}

#[test]
fn eviction_deletes_only_rows_that_an_archive_made_and_nothing_holds() {
    let database = archive("FITNESS y");
    let rows = || database.all::<f64>("SELECT y FROM t ORDER BY y");
    database.ok("INSERT INTO t (y) VALUES (1); INSERT INTO a (member) VALUES (1); INSERT INTO a (y) VALUES (2)");
    assert_eq!(rows(), [1.0, 2.0]);
    database.ok("CREATE ARCHIVE b OF t FITNESS y; INSERT INTO b (member) SELECT member FROM a");
    database.ok("INSERT INTO a (y) VALUES (3)");
    assert_eq!(rows(), [1.0, 2.0, 3.0]);
    database.ok("DROP ARCHIVE b; CREATE TABLE notes (about INTEGER REFERENCES t (id))");
    database.ok("INSERT INTO notes SELECT member FROM a; INSERT INTO a (y) VALUES (4)");
    assert_eq!(rows(), [1.0, 3.0, 4.0]);
    database.is_sound();
}

#[test]
fn a_pinned_member_outlasts_rivals_age_reset_undo_and_the_archive() {
    let database = archive("FITNESS y LIFESPAN 2");
    database
        .ok("ALTER ARCHIVE a CHECKPOINT; INSERT INTO a (y) VALUES (1); UPDATE a SET pinned = true");
    database.ok("REPEAT 4 TIMES AS $.i DO INSERT INTO a (y) VALUES (1 + $.i); END");
    assert_eq!(kept(&database), [5.0, 1.0]);
    for statement in ["ALTER ARCHIVE a UNDO", "ALTER ARCHIVE a RESET"] {
        database.ok(statement);
        assert_eq!(kept(&database), [1.0]);
        database.is_sound();
    }
    assert_eq!(database.all::<f64>("DROP ARCHIVE a; SELECT y FROM t"), [1.0]);
}

#[test]
fn undo_brings_back_members_bins_clauses_and_progress() {
    let database = archive("AXES (x FROM 0 TO 4 BINS 2) FITNESS y SUBDIVIDE 1");
    let state = || {
        ["a", "t", "bins", "progress", "archives"]
            .map(|table| database.ok(&format!("SELECT * FROM {table}")))
    };
    database.ok("INSERT INTO a (x, y) VALUES (0, 1), (3, 2)");
    let before = state();
    database
        .ok("ALTER ARCHIVE a CHECKPOINT; ALTER ARCHIVE a SPLIT BIN 1; ALTER ARCHIVE a FITNESS -y;
                 INSERT INTO a (x, y) VALUES (0, 0), (1, 0), (3, 0)");
    assert_eq!(kept(&database), [0.0; 3]);
    database.ok("ALTER ARCHIVE a UNDO");
    assert_eq!(state(), before);
    database.refuses("ALTER ARCHIVE a UNDO", "no checkpoint");
    database.is_sound();
}

#[test]
fn the_stored_definition_makes_the_same_archive() {
    let clauses = "AXES (x * $.scale AS \"the x\" FROM 0 TO 1 BINS 2) FITNESS y - $.shift REQUIRE (x > 0 OR y > 0) AND y < 9
                   PREFER x = 1 WORTH 0.5 KEEP 3 INFEASIBLE KEEP 1 INFEASIBLE FITNESS -y
                   SUBDIVIDE 2 WHEN CROWDED LIFESPAN 7 THRESHOLD -1 RATE 0.1";
    let first = database(&format!(
        "SET $.scale = 2; SET $.shift = -1; {TABLE}; CREATE ARCHIVE a OF t {clauses}"
    ));
    let definition = "SELECT definition FROM archives";
    let second = database(&format!("{TABLE}; {}", first.one::<String>(definition)));
    assert_eq!(second.ok(definition), first.ok(definition));
    let offer = "INSERT INTO a (x, y) VALUES (0.3, 1), (-1, -1), (1, 2) RETURNING bin, fitness, improvement";
    assert_eq!(second.ok(offer), first.ok(offer));
}

#[test]
fn two_connections_take_turns_on_one_archive() {
    let folder = tempfile::tempdir().unwrap();
    let first = Database::open(folder.path().join("a.db")).unwrap();
    first.ok(&format!("{TABLE}; CREATE ARCHIVE a OF t FITNESS y KEEP 2"));
    let second = first.connect().unwrap();
    for (connection, y) in [(&first, 1), (&second, 5), (&first, 3), (&second, 2), (&first, 4)] {
        connection.ok(&format!("INSERT INTO a (y) VALUES ({y})"));
    }
    assert_eq!(kept(&second), [5.0, 4.0]);
    second.is_sound();
}

#[test]
fn an_archive_keeps_rows_of_a_collection() {
    let database = database(
        "CREATE COLLECTION spots (height REAL DEFAULT 1);
         CREATE ARCHIVE a OF spots p AXES (p.position.x FROM 0 TO 10 BINS 2) FITNESS p.height + p.metadata.bonus;
         INSERT INTO a (geometry, metadata) VALUES
           (point(1, 0), {bonus: 0}), (point(2, 0), {bonus: 1}), (point(8, 0), {height: 4, bonus: 0})",
    );
    let near =
        "SELECT fitness FROM spots p JOIN a ON member = p.id ORDER BY distance(p, point(9, 0))";
    assert_eq!(database.all::<f64>(near), [4.0, 2.0]);
    database.is_sound();
}

#[test]
fn importing_another_database_offers_its_members() {
    const CREATE: &str =
        "CREATE ARCHIVE fleet OF ships s AXES (length(s) FROM 10 TO 50 BINS 8) FITNESS volume(s)";
    const GROW: &str = "INSERT INTO fleet SELECT grow('barge') FROM series(1, 12)";
    const ELITES: &str = "SELECT bin, fitness FROM fleet";
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("other.db");
    let (here, there) = (seeded(1), Options::new().seed(2).open(&path).unwrap());
    there.ok(&add_barge());
    let mut expected = std::collections::BTreeMap::new();
    for database in [&here, &there] {
        for (bin, fitness) in database.all::<(i64, f64)>(&format!("{CREATE}; {GROW}; {ELITES}")) {
            let best = expected.entry(bin).or_insert(fitness);
            *best = fitness.max(*best);
        }
    }
    let expected = Vec::from_iter(expected);
    assert_ne!(here.all::<(i64, f64)>(ELITES), expected);
    for _ in 0..2 {
        here.ok(&format!("IMPORT {} INTO fleet", literal(&path)));
        assert_eq!(here.all::<(i64, f64)>(ELITES), expected);
        assert_eq!(here.one::<usize>("SELECT count(mutate(s)) FROM ships s"), expected.len());
    }
    here.is_sound();

    here.refuses(&format!("IMPORT {} INTO fleet AS 'flet'", literal(&path)), "fleet");
    here.ok(&format!("{TABLE}; CREATE ARCHIVE a OF t FITNESS y"));
    here.refuses(&format!("IMPORT {} INTO a AS 'fleet'", literal(&path)), "are not rows like");
}

#[test]
fn an_endless_offer_is_refused_before_its_candidates_are_made() {
    let database = archive("FITNESS y");
    database.ok("CREATE ARCHIVE fleet OF ships s FITNESS blocks(s)");
    database.refuses("INSERT INTO a (y) SELECT value FROM series(1, 1e12)", "the most is");
    database
        .refuses("INSERT INTO fleet SELECT grow('frigate') FROM series(1, 1e12)", "the most is");
    // No such grammar: had one ship been grown, that would be the error.
    database
        .refuses("INSERT INTO fleet SELECT grow('none') FROM series(1, 1e8)", "at most 20000 rows");
}

#[test]
fn faulty_clauses_name_their_fault() {
    let database = database(TABLE);
    let six = ["x FROM 0 TO 1 BINS 2"; 6].join(", ");
    for (clauses, words) in [
        ("KEEP 2", "needs a FITNESS"),
        ("FITNESS 'high'", "expected a number"),
        ("FITNESS z", "`z`"),
        ("FITNESS y FITNESS x", "given twice"),
        ("FITNESS y KEEP 0", "KEEP is at least 1"),
        ("FITNESS y SUBDIVIDE 13", "at most 12"),
        ("FITNESS y LIFESPAN 0", "LIFESPAN is at least 1"),
        ("FITNESS y THRESHOLD 0 RATE 2", "from 0 to 1"),
        ("FITNESS y AXES (x FROM 1 TO 1 BINS 2)", "must run upwards"),
        ("FITNESS y AXES (x FROM 0 TO 9e999 BINS 2)", "finite"),
        ("FITNESS y AXES (x FROM 0 TO 1 BINS 0)", "at least one bin"),
        (
            "FITNESS y AXES (x FROM 0 TO 1 BINS 2000, y FROM 0 TO 1 BINS 2000)",
            "at most 1000000 bins",
        ),
        (&format!("FITNESS y AXES ({six})"), "at most 5 axes"),
    ] {
        database.refuses(&format!("CREATE ARCHIVE a OF t {clauses}"), words);
    }
    database
        .refuses("CREATE TABLE u (y REAL); CREATE ARCHIVE a OF u FITNESS y", "INTEGER PRIMARY KEY");
    assert!(database.ok("SELECT * FROM archives").is_empty());
}

#[test]
fn the_table_of_an_archive_cannot_be_pulled_from_under_it() {
    let database = archive("FITNESS y");
    database.ok("INSERT INTO a (y) VALUES (1)");
    database.refuses("UPDATE t SET id = 9", "cannot change its id");
    database.refuses("UPDATE a SET fitness = 9", "cannot be set");
    database.refuses("DROP TABLE t", "archive");
    database.refuses("ALTER TABLE t RENAME TO u", "archive");
    database.is_sound();
}
