//! QUALIFY, GROUP BY ALL and the other forms that come from DuckDB, each beside its long spelling.

use voxyard::{Database, Options};

use crate::support::{Expect, database};

fn scores(planning: bool) -> Database {
    let database = Options::new().planning(planning).in_memory().unwrap();
    database.ok("CREATE COLLECTION t (team INTEGER, score INTEGER, tag TEXT COLLATE NOCASE);
        INSERT INTO t (position, team, score, tag)
        SELECT point(random(0, 9), random(0, 9)), nullif(random_integer(0, 4), 0),
               random_integer(1, 6), ['a', 'A', 'b'][random_integer(1, 3)]
        FROM series(1, 60)");
    database
}

#[test]
fn short_forms_give_what_their_long_spellings_do() {
    let pairs = [
        (
            "SELECT id FROM t QUALIFY rank() OVER (PARTITION BY team ORDER BY score) = 1",
            "SELECT id FROM (SELECT id, rank() OVER (PARTITION BY team ORDER BY score) r FROM t)
             WHERE r = 1 ORDER BY id",
        ),
        (
            "SELECT t, sum(score) OVER w AS s FROM t WHERE x > 2 WINDOW w AS (PARTITION BY tag)
             QUALIFY s > 3 * score AND within(t, point(5, 5), 4) ORDER BY score DESC LIMIT 7 OFFSET 1",
            "SELECT * FROM (SELECT t, sum(score) OVER (PARTITION BY tag) AS s FROM t WHERE x > 2) u
             WHERE s > 3 * score AND within(u, point(5, 5), 4) ORDER BY score DESC, id LIMIT 7 OFFSET 1",
        ),
        (
            "SELECT team, count(*), (SELECT count(*) FROM t u WHERE u.score = t.team) FROM t GROUP BY team
             HAVING count(*) > 1 QUALIFY rank() OVER (ORDER BY sum(score)) <= 3 ORDER BY team",
            "SELECT team, n, (SELECT count(*) FROM t u WHERE u.score = g.team) FROM (SELECT team,
             count(*) n, rank() OVER (ORDER BY sum(score)) r FROM t GROUP BY team HAVING n > 1) g
             WHERE r <= 3 ORDER BY team",
        ),
        (
            "SELECT DISTINCT lower(tag) FROM t QUALIFY score = max(score) OVER () AND tag = 'a'",
            "SELECT DISTINCT lower(tag) FROM t WHERE score = (SELECT max(score) FROM t) AND tag = 'a'",
        ),
        (
            "SELECT 1, team, score % 2 AS odd, sum(x) + team FROM t GROUP BY ALL ORDER BY 2, 3",
            "SELECT 1, team, score % 2 AS odd, sum(x) + team FROM t GROUP BY team, odd ORDER BY 2, 3",
        ),
        ("SELECT 5, count(*) FROM t GROUP BY ALL", "SELECT 5, count(*) FROM t"),
        ("SELECT * EXCLUDE (position, METADATA, tag) FROM t", "SELECT id, team, score FROM t"),
        (
            "SELECT * EXCLUDE (b.k, v), a.* EXCLUDE k FROM (SELECT 1 k, 2 v) a, (SELECT 3 k, 4 v) b",
            "SELECT 1, 2",
        ),
        ("SELECT qualify.score qualify FROM t qualify LEFT JOIN t ON false", "SELECT score FROM t"),
    ];
    for database in [scores(true), scores(false)] {
        for (short, long) in pairs {
            let (found, expected) = (database.ok(short), database.ok(long));
            assert!(!found.is_empty() && found.iter().eq(expected.iter()), "{short}\n{found:?}");
        }
    }
}

#[test]
fn qualify_comes_before_a_sample_and_works_in_a_claim() {
    let database = scores(true);
    let best = "FROM t QUALIFY row_number() OVER (ORDER BY score DESC, id) = 1";
    let id: i64 = database.one(&format!("SELECT id {best}"));
    let drawn: Vec<(i64, f64)> =
        database.all(&format!("SELECT id, random() {best} SAMPLE 2 WITH REPLACEMENT"));
    assert!(drawn[0].0 == id && drawn[1].0 == id && drawn[0].1 != drawn[1].1);
    database.ok(&format!("CLAIM holder = 1 FOR SELECT t {best}"));
    assert_eq!(database.one::<i64>("SELECT id FROM t WHERE metadata.holder = 1"), id);
    let why = database.ok(&format!("EXPLAIN WHY {} FOR SELECT t {best}", id % 60 + 1));
    assert!(why.get(0, "verdict").unwrap().to_string().starts_with("dropped by row_number()"));
}

#[test]
fn slips_in_the_short_forms_are_named() {
    let database = scores(true);
    database.refuses("SELECT id FROM t QUALIFY score > 1", "QUALIFY needs a window");
    database.refuses("SELECT score + count(*) FROM t GROUP BY ALL", "1:8: GROUP BY ALL cannot");
    database.refuses("SELECT * EXCLUDE (scoer) FROM t", "did you mean `score`");
    database.refuses("SELECT * EXCLUDE (a) FROM (SELECT 1 a)", "leaves no column");
    database.refuses("DESCRIBE u", "unknown table `u`");
    database.refuses("SHOW TABLES FROM u", "unknown database `u`");
}

#[test]
fn describe_and_show_tables_tell_of_the_schema() {
    let database = database(
        "CREATE TABLE t (id INTEGER PRIMARY KEY, name TEXT NOT NULL DEFAULT 'x', mass REAL);
         CREATE VIEW v AS SELECT mass > 1 AS heavy FROM t",
    );
    let described = |what: &str| {
        let rows = database.ok(&format!("DESCRIBE {what}"));
        let line =
            |row: &[voxyard::Value]| row.iter().map(|it| format!("{it} ")).collect::<String>();
        rows.iter().map(line).collect::<String>().to_lowercase()
    };
    assert_eq!(
        described("t"),
        "id integer false true null name text false false 'x' mass real true false null "
    );
    assert_eq!(described("v"), "heavy boolean true false null ");
    assert_eq!(described("SELECT min(name) AS first FROM t"), "first text true false null ");
    let shown: Vec<[String; 2]> = database.all("SHOW TABLES");
    assert_eq!(shown, [["t", "table"], ["v", "view"]]);
    assert!(database.all::<[String; 2]>("SHOW ALL TABLES").iter().any(|[name, _]| name == "ships"));
}

#[test]
fn a_table_is_replaced_whole_or_not_at_all() {
    let database =
        database("CREATE OR REPLACE TABLE t AS SELECT 1 AS a; CREATE VIEW v AS SELECT a FROM t");
    assert_eq!(database.warnings("CREATE OR REPLACE TABLE t AS SELECT a + 1 AS a FROM t"), [""; 0]);
    database.refuses("CREATE OR REPLACE TABLE t (a, a)", "a");
    database.refuses("CREATE OR REPLACE TEMP TABLE t (a)", "lasting table");
    database.refuses("CREATE OR REPLACE TABLE v (a)", "the view `v` exists already");
    database.refuses("CREATE OR REPLACE TABLE ships (a)", "kept by voxyard");
    assert_eq!(database.one::<i64>("SELECT a FROM v"), 2);
    let warnings = database.warnings("CREATE OR REPLACE COLLECTION t (b REAL)");
    assert!(warnings[0].contains("the view `v` no longer works"), "{warnings:?}");
    database.ok("DROP VIEW v; INSERT INTO t VALUES (point(1, 1)); CREATE OR REPLACE TABLE t (c)");
    database.is_sound();
}

#[test]
fn set_seed_gives_the_draws_of_a_new_database() {
    let draws =
        "CREATE OR REPLACE TABLE t AS SELECT random() AS r; SELECT r, random(), seed() FROM t";
    let used = scores(true);
    for seed in [3, 4, 3] {
        let fresh = Options::new().seed(seed).in_memory().unwrap();
        assert_eq!(used.ok(&format!("SET SEED {seed}; {draws}")), fresh.ok(draws));
    }
    used.ok("BEGIN; SET SEED = 9; ROLLBACK");
    assert_eq!(used.seed().unwrap(), 3);
    used.refuses("SET SEED 'x'", "whole number");
}
