//! Files in FROM, and attached databases.

use std::fs;

use voxyard::{Database, Options, Point};

use crate::support::{Expect, database, literal};

#[test]
fn a_file_in_from_gives_what_an_import_does() {
    let folder = tempfile::tempdir().unwrap();
    let database = database(
        "CREATE TABLE t AS SELECT value AS n, value / 4 AS r, 'it''s ' || value AS s, NULL AS none
         FROM series(1, 2500)",
    );
    for name in ["t.csv", "t.json", "t[1].jsonl"] {
        let path = literal(folder.path().join(name));
        database.ok(&format!("EXPORT t TO {path}; DROP TABLE IF EXISTS u; IMPORT {path} INTO u"));
        let read = database.ok(&format!("SELECT * FROM {path}"));
        assert!(read.len() == 2500 && read.iter().eq(database.ok("SELECT * FROM u").iter()));
    }
    let (csv, map) =
        (literal(folder.path().join("t.csv")), literal(folder.path().join("m.geojson")));
    let joined = format!("SELECT count(*) FROM {csv} JOIN u ON t.n = u.n + 1");
    assert_eq!(database.one::<i64>(&joined), 2499);
    database.ok(&format!("EXPORT (SELECT point(3, 4) AS geometry) TO {map}"));
    assert_eq!(database.one::<f64>(&format!("SELECT distance(m, point(0, 0)) FROM {map}")), 5.0);
}

#[test]
fn wildcards_match_columns_by_name_and_are_read_anew_each_time() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    let (database, all) = (database(""), literal(folder.path().join("*.csv")));
    database.refuses(&format!("SELECT * FROM {all}"), "no file matches");
    write("b.csv", "Best,step\n2.5,2\n");
    write(".hidden.csv", "junk\n");
    database.ok(&format!("CREATE VIEW runs AS SELECT step, best, filename FROM {all}"));
    let query = database.prepare("SELECT step, best, substr(filename, -5) FROM runs").unwrap();
    let rows = || query.fetch::<(i64, Option<f64>, String)>(&()).unwrap();
    assert_eq!(rows(), [(2, Some(2.5), "b.csv".into())]);
    write("a.csv", "step,note\n1,x\n");
    assert_eq!(rows(), [(1, None, "a.csv".into()), (2, Some(2.5), "b.csv".into())]);
    assert_eq!(database.ok(&format!("SELECT * FROM {all}")).columns(), ["step", "note", "Best"]);
    write("c.csv", "step,best\n1,2,3\n");
    database.refuses("SELECT * FROM runs", "c.csv:2");
    database.refuses(&format!("SELECT * FROM read_file({all}, {{seperator: ';'}})"), "separator");
}

#[test]
fn attached_databases_are_read_and_never_written() {
    let folder = tempfile::tempdir().unwrap();
    let runs = [1, 2].map(|seed| {
        let run = Options::new().seed(seed).open(folder.path().join(format!("{seed}.db"))).unwrap();
        run.ok("CREATE COLLECTION c (tag TEXT COLLATE NOCASE);
            INSERT INTO c (position, tag) VALUES (point(seed(), 0), 'A');
            CREATE VIEW v AS SELECT seed() AS seed, count(*) AS n FROM c");
        run
    });
    let database = database(&format!("ATTACH {} AS runs", literal(folder.path().join("*.db"))));
    let places: Vec<Point> = database.all("SELECT position FROM runs.c WHERE tag = 'a'");
    assert_eq!(places, [Point::new(1.0, 0.0, 0.0), Point::new(2.0, 0.0, 0.0)]);
    runs[1].ok("INSERT INTO c VALUES (point(0, 0)); BEGIN; DELETE FROM c");
    assert_eq!(database.all::<[i64; 2]>("SELECT * FROM Runs.v"), [[1, 1], [2, 2]]);
    assert_eq!(database.all::<[String; 2]>("SHOW TABLES FROM runs").len(), 2);
    runs[1].ok("COMMIT");
    runs.iter().for_each(Expect::is_sound);

    database.fails("DELETE FROM runs.c");
    database.refuses("SELECT * FROM runs.d", "1.db: unknown table `d`");
    database.refuses("SELECT * FROM rusn.c", "did you mean `runs`");
    database.refuses("ATTACH 'x.db' AS runs", "already");
    let missing = folder.path().join("missing.db");
    database.refuses(&format!("ATTACH {} AS other (READ_ONLY)", literal(&missing)), "cannot open");
    assert!(!missing.exists());
    database.refuses("DETACH runs; SELECT * FROM runs.c", "unknown database");
}

#[test]
fn a_ship_of_another_database_is_not_taken_for_its_namesake_here() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("other.db");
    let other = Database::open(&path).unwrap();
    other.ok("INSERT INTO ships SELECT grow('fighter')");
    let mass: f64 = other.one("SELECT mass(s) FROM ships s");
    let database = database(&format!("ATTACH {} AS other", literal(&path)));
    database.ok("INSERT INTO ships SELECT grow('freighter')");
    assert_eq!(database.one::<f64>("SELECT mass(s) FROM other.ships s"), mass);
    database.ok("INSERT INTO ships SELECT mirror(s, 'x') FROM other.ships s");
    assert_eq!(database.one::<f64>("SELECT mass(s) FROM ships s WHERE id = 2"), mass);
}

#[test]
fn nothing_outside_is_read_where_files_are_forbidden() {
    let folder = tempfile::tempdir().unwrap();
    let (csv, path) = (literal(folder.path().join("t.csv")), folder.path().join("other.db"));
    let other = Database::open(&path).unwrap();
    other.ok(&format!("EXPORT (SELECT 1 AS a) TO {csv}; CREATE VIEW v AS SELECT * FROM {csv}"));
    let (attach, refusal) = (format!("ATTACH {} AS o", literal(&path)), "files cannot be used");
    database(&attach).refuses("SELECT * FROM o.v", refusal);
    let closed = Options::new().files(false).open(&path).unwrap();
    for statement in ["SELECT * FROM v", &attach, &format!("DESCRIBE read_file({csv})")] {
        closed.refuses(statement, refusal);
    }
    other.refuses(&format!("SELECT * FROM {}", literal(&path)), "in use");
}
