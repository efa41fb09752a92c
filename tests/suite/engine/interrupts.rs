//! Stopping SQLite in the middle of a write, and what becomes of the transaction.

use std::path::Path;
use std::time::Duration;

use voxyard::{Database, ErrorKind, Evaluator, Options, Script};

use crate::support::{Expect, database};

const ENDLESS: &str =
    "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n";

/// A file to whose table `t` another tool has added a trigger with this body.
fn with_trigger(path: &Path, body: &str) -> Database {
    Database::open(path)
        .unwrap()
        .ok("CREATE TABLE t (n); INSERT INTO t VALUES (1); CREATE COLLECTION c;
         INSERT INTO c (geometry) VALUES (point(1, 1))");
    let trigger = format!("CREATE TRIGGER meddle AFTER UPDATE ON t BEGIN {body}; END");
    rusqlite::Connection::open(path).unwrap().execute_batch(&trigger).unwrap();
    Database::open(path).unwrap()
}

#[test]
fn a_time_limit_stops_an_endless_trigger() {
    let folder = tempfile::tempdir().unwrap();
    let database = with_trigger(&folder.path().join("slow.db"), &format!("SELECT ({ENDLESS})"));
    for write in ["UPDATE t SET n = 2", "REPEAT 1 TIMES DO UPDATE t SET n = 2; END"] {
        let script = Script::new(write).timeout(Duration::from_millis(50));
        let error = database.run_script(script, |_| Ok(())).unwrap_err();
        assert!(error.message().contains("time limit"), "{error}");
        assert_eq!((database.one::<i64>("SELECT n FROM t"), database.in_transaction()), (1, false));
    }
}

#[test]
fn cancelling_while_rows_are_stored_leaves_the_transaction_open() {
    let database = database(
        "CREATE TABLE t (n UNIQUE, m); INSERT INTO t SELECT value, 0 FROM series(1, 9000);
         BEGIN; DELETE FROM t WHERE n = 1",
    );
    let interrupt = database.interrupt_handle();
    let cancel = move |n: i64| (n == 2).then(|| interrupt.cancel()).is_some();
    database.register(Evaluator::new("cancel", cancel).impure()).unwrap();
    let error = database.fails(
        "INSERT INTO t SELECT value, 0 FROM series(2, 9000) WHERE true
         ON CONFLICT (n) DO UPDATE SET m = cancel(n) + (SELECT count(*) FROM t o WHERE o.m < t.n)",
    );
    assert_eq!(error.kind(), ErrorKind::Interrupted);
    assert_eq!(database.one::<(i64, i64)>("COMMIT; SELECT count(*), sum(m) FROM t"), (8999, 0));
}

#[test]
fn nothing_is_committed_piecemeal_after_sqlite_has_ended_a_closures_transaction() {
    let folder = tempfile::tempdir().unwrap();
    let database = with_trigger(&folder.path().join("t.db"), "SELECT raise(ROLLBACK, 'no')");
    let near = "SELECT id FROM c ORDER BY distance(position, point(0, 0)) LIMIT 9";
    let outcome = database.transaction(|| {
        database.ok(&format!("{near}; INSERT INTO c (geometry) VALUES (point(0, 0)); {near}"));
        assert!(database.fails("UPDATE t SET n = 2").hint().unwrap().contains("has ended"));
        database.refuses("INSERT INTO t VALUES (3)", "rolled this transaction back");
        Ok(())
    });
    assert!(outcome.is_err());
    assert_eq!(
        (database.all::<i64>(near), database.all::<i64>("SELECT n FROM t")),
        (vec![1], vec![1])
    );
}

#[test]
fn rollback_is_never_too_late() {
    let database = Options::new().in_memory().unwrap();
    database.ok("BEGIN");
    database.run_script(Script::new("ROLLBACK").timeout(Duration::ZERO), |_| Ok(())).unwrap();
    assert!(!database.in_transaction());
}
