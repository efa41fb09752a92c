//! Samples of an archive come from memory. Plain SQLite is the oracle.

use std::time::Duration;

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use voxyard::{Database, Options};

use crate::support::{Expect, database};

const SETUP: &str = "
CREATE TABLE t (id INTEGER PRIMARY KEY, x VECTOR, note TEXT COLLATE NOCASE DEFAULT 'new');
CREATE ARCHIVE a OF t AXES (x[1] FROM -3 TO 3 BINS 8) FITNESS -abs(x[2]) REQUIRE x[2] < 1 KEEP 2;
INSERT INTO a (x) SELECT gaussian([0, 0], 2) FROM series(1, 30); ALTER ARCHIVE a CHECKPOINT";

const QUERIES: [&str; 11] = [
    "SELECT member FROM a SAMPLE 5",
    "SELECT 1 FROM a SAMPLE 3",
    "SELECT t, random() FROM a JOIN t ON id = member SAMPLE 40 WITH REPLACEMENT",
    "SELECT note, bin, rank FROM t, a WHERE a.member = t.id AND feasible SAMPLE 6",
    "SELECT x FROM a JOIN t ON id = member SAMPLE 6 WEIGHTED BY 10 + fitness",
    "SELECT x FROM a JOIN t ON id = member SAMPLE 6 WEIGHTED BY id % 3",
    "SELECT id FROM a JOIN t ON id = member WHERE note = 'NEW' SAMPLE 6 WEIGHTED BY abs(x[1])",
    "SELECT note = 'NEW', note LIKE 'e%' FROM a JOIN t ON id = member ORDER BY id DESC LIMIT 9 SAMPLE 4",
    "SELECT id, note IN (SELECT note FROM t WHERE id % 2 = 0) FROM a JOIN t ON id = member SAMPLE 4",
    "SELECT t.id, (SELECT count(*) FROM t o WHERE o.x[1] < t.x[1]) FROM a JOIN t ON t.id = member SAMPLE 4",
    "SELECT id, a, b.x, gaussian(p.a.x, 1) FROM pairs(SELECT id, x FROM a JOIN t ON id = member SAMPLE 7) p",
];

const WRITES: [&str; 10] = [
    "INSERT INTO a (x) SELECT gaussian(x, 1) FROM a JOIN t ON id = member SAMPLE 9 WITH REPLACEMENT",
    "INSERT INTO a (x) SELECT gaussian([0, 0], 1) FROM series(1, 5)",
    "UPDATE t SET note = 'edited ' || $.n WHERE id % 3 = $.n % 3",
    "BEGIN; UPDATE t SET note = 'lost'; SELECT t FROM a JOIN t ON id = member SAMPLE 99; ROLLBACK",
    "DELETE FROM t WHERE id % 7 = $.n % 7",
    "DELETE FROM a WHERE member % 5 = $.n % 5",
    "UPDATE a SET pinned = member % 4 = $.n % 4",
    "ALTER ARCHIVE a UNDO; ALTER ARCHIVE a CHECKPOINT",
    "ALTER TABLE t ADD COLUMN more DEFAULT 7",
    "ALTER TABLE t DROP COLUMN more",
];

#[test]
fn samples_agree_with_sqlite_under_every_kind_of_write() {
    let folder = tempfile::tempdir().unwrap();
    let planned = Database::open(folder.path().join("planned.db")).unwrap();
    let second = planned.connect().unwrap();
    let unplanned = Options::new().planning(false).in_memory().unwrap();
    planned.ok(SETUP);
    unplanned.ok(SETUP);
    let (mut rng, mut compared) = (ChaCha8Rng::seed_from_u64(1), 0);
    for n in 0..120 {
        let write = format!("SET $.n = {n}; {}", WRITES.choose(&mut rng).unwrap());
        let writer = if rng.random_bool(0.3) { &second } else { &planned };
        for database in [writer, &unplanned] {
            let outcome = database.execute(&write);
            assert!(outcome.is_ok() || write.contains("COLUMN"), "{write}: {outcome:?}");
            // A writer's draw puts every connection's count of reading draws back to nothing.
            database.ok("DELETE FROM t WHERE random() > 1");
        }
        for query in QUERIES {
            let expected = unplanned.ok(query);
            assert_eq!(planned.ok(query), expected, "{query}\nafter {write}");
            compared += expected.len();
        }
    }
    assert!(compared > 5000);
    planned.is_sound();
}

#[test]
fn only_the_rows_drawn_are_read_and_a_sliced_query_reads_them_at_its_start() {
    let database = database(SETUP);
    let query = "SELECT x FROM a JOIN t ON id = member SAMPLE 3";
    let plan: Vec<(String, String)> = database.all(&format!("EXPLAIN {query}"));
    assert_eq!(plan[0], ("Members".into(), "a, from memory".into()));
    let mut search = database.prepare(query).unwrap().start(&()).unwrap();
    database.ok("DELETE FROM t");
    assert_eq!(search.step(Duration::from_secs(60)).unwrap().unwrap().len(), 3);
}
