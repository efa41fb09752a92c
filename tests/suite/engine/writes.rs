//! Statements and transactions are kept whole or not at all.

use voxyard::{Database, ErrorKind, Evaluator, Options};

use crate::support::{Expect, database};

const NEAREST: &str = "SELECT id FROM c ORDER BY distance(position, point(0, 0)) LIMIT 9";

fn three_points() -> Database {
    database(
        "CREATE COLLECTION c (tag INTEGER UNIQUE); INSERT INTO c (position, tag) SELECT point(value, 0), value FROM series(1, 3)",
    )
}

#[test]
fn a_failed_statement_leaves_its_transaction_as_it_was() {
    let database = three_points();
    database.ok("BEGIN; UPDATE c SET position = point(9, 0) WHERE id = 1");
    assert_eq!(database.all::<i64>(NEAREST), [2, 3, 1]);
    let error = database
        .fails("INSERT OR FAIL INTO c (position, tag) VALUES (point(0, 0), 7), (point(0, 1), 3)");
    assert_eq!((error.kind(), database.in_transaction()), (ErrorKind::Constraint, true));
    assert_eq!(database.all::<i64>(NEAREST), [2, 3, 1]);
    database.ok("ROLLBACK");
    assert_eq!(database.all::<i64>(NEAREST), [1, 2, 3]);
}

#[test]
fn rows_that_replace_pushes_out_leave_the_index() {
    let database = three_points();
    database.ok(NEAREST);
    database.ok("REPLACE INTO c (position, tag) VALUES (point(5, 0), 1); UPDATE OR REPLACE c SET tag = 2 WHERE id = 3");
    assert_eq!(database.all::<i64>(NEAREST), [3, 4]);
    database.ok("DELETE FROM c; REINDEX");
    assert_eq!(database.all::<i64>(NEAREST), [0; 0]);
    database.is_sound();
}

#[test]
fn an_id_is_never_given_out_twice() {
    let database = three_points();
    assert_eq!(database.one::<i64>("DELETE FROM c WHERE id = 3; VACUUM; INSERT INTO c (position) VALUES (point(0, 0)) RETURNING id"), 4);
}

#[test]
fn a_rolled_back_schema_is_forgotten() {
    let database = three_points();
    let query = database.prepare("SELECT * FROM c WHERE id = 1").unwrap();
    let width = || query.run(&()).unwrap().columns().len();
    assert_eq!(width(), 4);
    database.ok("SAVEPOINT wide; ALTER COLLECTION c ADD COLUMN more TEXT");
    assert_eq!(width(), 5);
    database.ok("ROLLBACK TO wide; RELEASE wide");
    assert_eq!((width(), database.in_transaction()), (4, false));
}

#[test]
fn a_closure_commits_or_rolls_back_also_when_it_panics() {
    let database = three_points();
    let delete = |id| database.execute(&format!("DELETE FROM c WHERE id = {id}"));
    let outer = database.transaction(|| {
        delete(1)?;
        assert!(
            database.transaction(|| delete(2).and_then(|_| database.execute("COMMIT"))).is_err()
        );
        Ok(())
    });
    outer.unwrap();
    let panicking = std::panic::AssertUnwindSafe(|| {
        database.transaction(|| delete(3).map(|_| panic!("in the host")))
    });
    assert!(std::panic::catch_unwind(panicking).is_err());
    assert_eq!((database.all::<i64>(NEAREST), database.in_transaction()), (vec![2, 3], false));
}

#[test]
fn a_cancelled_write_changes_nothing() {
    let database = three_points();
    let interrupt = database.interrupt_handle();
    database
        .register(
            Evaluator::new("cancel", move |n: i64| {
                (n == 900).then(|| interrupt.cancel()).is_some()
            })
            .impure(),
        )
        .unwrap();
    database.ok("BEGIN; DELETE FROM c WHERE id = 1");
    let error = database.fails(
        "INSERT INTO c (position) SELECT point(value, cancel(value)) FROM series(1, 100000)",
    );
    assert_eq!(error.kind(), ErrorKind::Interrupted);
    assert_eq!(database.all::<i64>(&format!("COMMIT; {NEAREST}")), [2, 3]);
}

#[test]
fn a_second_writer_waits_for_as_long_as_it_was_told_to() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("two.db");
    let first = Database::open(&path).unwrap();
    let second = Options::new().lock_wait(std::time::Duration::ZERO).open(&path).unwrap();
    first.ok("CREATE TABLE t (n); BEGIN; INSERT INTO t VALUES (1)");
    assert_eq!(second.fails("INSERT INTO t VALUES (2)").kind(), ErrorKind::Busy);
    assert_eq!(second.one::<i64>("SELECT count(*) FROM t"), 0);
    first.ok("COMMIT");
    assert_eq!(second.all::<i64>("INSERT INTO t VALUES (2); SELECT n FROM t"), [1, 2]);
}

#[test]
fn a_field_takes_its_default_only_if_it_is_left_out() {
    for (rows, expected) in [
        ("SELECT geometry, metadata FROM c", None),
        ("SELECT geometry, metadata FROM everything ORDER BY x", None),
        ("SELECT geometry, metadata FROM c UNION SELECT geometry, metadata FROM c", None),
        ("VALUES (point(0, 0), (SELECT metadata FROM c))", None),
        ("VALUES (point(0, 0), {k: NULL, sure: NULL})", None),
        ("VALUES (point(0, 0), {other: 1})", Some(5)),
        ("VALUES (point(0, 0), NULL)", Some(5)),
    ] {
        for target in ["copy", "best"] {
            let database = database(&format!(
                "CREATE COLLECTION c (k INTEGER DEFAULT 5, sure INTEGER);
                 CREATE COLLECTION copy (k INTEGER DEFAULT 5, sure NOT NULL DEFAULT 6, new DEFAULT 7);
                 CREATE ARCHIVE best OF copy FITNESS coalesce(k, -1);
                 CREATE VIEW everything AS SELECT *, x FROM c;
                 INSERT INTO c (geometry, k) VALUES (point(2, 0), NULL);
                 INSERT INTO {target} (geometry, metadata) {rows}"
            ));
            let row: (Option<i64>, i64, i64) = database.one("SELECT k, sure, new FROM copy");
            assert_eq!(row, (expected, 6, 7), "{target} {rows}");
            let fitness: Vec<f64> = database.all("SELECT fitness FROM best");
            assert!(fitness.iter().all(|fitness| *fitness == expected.unwrap_or(-1) as f64));
        }
    }
}

/// Its copies of the pages that it changes are far more than SQLite keeps in memory.
#[test]
fn a_large_statement_in_a_transaction_on_a_file_is_kept_or_undone_whole() {
    let folder = tempfile::tempdir().unwrap();
    let database = voxyard::Database::open(folder.path().join("a.db")).unwrap();
    database
        .ok("CREATE TABLE t (id INTEGER PRIMARY KEY, n INTEGER CHECK (n < 10001), padding BLOB);
         INSERT INTO t SELECT value, value - 1, zeroblob(2000) FROM series(1, 10000)");
    let outcome: voxyard::Result<()> = database.transaction(|| {
        database.ok("UPDATE t SET n = n + 1");
        assert!(database.execute("UPDATE t SET n = n + 1").is_err());
        Ok(())
    });
    outcome.unwrap();
    assert_eq!(database.all::<i64>("SELECT count(*) FROM t WHERE n = id"), [10_000]);
}
