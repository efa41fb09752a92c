//! Every way to spell a join gives what trying all pairs gives, and looks at few of them.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use voxyard::{Database, Evaluator, Options, Value};

use crate::support::{Expect, database, seeds};

/// So many rows a side at the same density. `seen` is true, and counts the pairs that are tested.
struct Scene {
    database: Database,
    pairs: Arc<AtomicUsize>,
}

impl Scene {
    fn new(options: Options, rows: usize) -> Self {
        let (database, pairs) = (options.in_memory().unwrap(), Arc::new(AtomicUsize::new(0)));
        let counter = Arc::clone(&pairs);
        let seen = move |_: Option<i64>, _: Option<i64>| {
            counter.fetch_add(1, Ordering::Relaxed) < usize::MAX
        };
        database.register(Evaluator::new("seen", seen)).unwrap();
        let side = (rows as f64).sqrt() as usize * 3;
        for name in ["p", "q"] {
            database.ok(&format!(
                "CREATE COLLECTION {name} (team INTEGER, k INTEGER, w REAL, loose);
                 INSERT INTO {name} (geometry, team, k, w, loose, metadata)
                 SELECT iif(value % 9 = 0, box(at, at + point(2, 1)), at), value % 2, nullif(random_integer(1, {rows}), 3),
                        nullif(random_integer(-1, 4), 1), iif(value % 2, [value // 4], value // 4), {{tag: value // 2}}
                 FROM (SELECT value, point(random_integer(0, {side}), random_integer(0, {side})) AS at FROM series(1, {rows}))"
            ));
        }
        database.ok(
            "CREATE TABLE t AS SELECT id, x, y, team, k, w, loose, iif(id % 7, geometry, NULL) AS spot FROM q;
             CREATE VIEW v AS SELECT * FROM q WHERE team = 1;
             CREATE COLLECTION heap (k INTEGER); INSERT INTO heap (geometry, k) SELECT point(1, 1), k FROM q",
        );
        Self { database, pairs }
    }

    fn sorted_rows(&self, query: &str) -> Vec<String> {
        let mut rows: Vec<_> =
            self.database.ok(query).iter().map(|row| format!("{row:?}")).collect();
        rows.sort();
        rows
    }

    /// The rows that its steps look at, the calls that it makes, and the pairs that it tests.
    fn work(&self, query: &str) -> usize {
        let steps = self.database.ok(&format!("EXPLAIN ANALYZE {query}"));
        let count = |step, column| {
            steps.get(step, column).and_then(|it: &Value| it.get().ok()).unwrap_or(0_usize)
        };
        let counted: usize =
            (0..steps.len()).map(|step| count(step, "rows_in") + count(step, "calls")).sum();
        counted + self.pairs.swap(0, Ordering::Relaxed)
    }
}

const KINDS: [&str; 4] = ["JOIN", "LEFT JOIN", "RIGHT JOIN", "FULL JOIN"];

/// What stands on the right as `b`, and how it is tied to `p a`.
#[rustfmt::skip]
const PARTNERS: &[(&str, &str)] = &[
    ("q", "within(a, b, 3)"),
    ("q", "a.team = b.team AND within(b, a, 3) AND a.w > 0 AND b.w < 4"),
    ("q", "distance(a, b) < a.w"),
    ("q", "b.w >= distance(b, a)"),
    ("q", "within(a, b, a.w + b.w + 1) AND b.team = 1"),
    ("q", "within(a, b, max(a.w, b.w))"),
    ("q", "intersects(a, b)"),
    ("q", "contains(b, a.position + point(1, 0))"),
    ("q", "within(a, centre(b) + point(2, 0), 2)"),
    ("q", "b.x BETWEEN a.x - 2 AND a.x + 2 AND b.y BETWEEN a.y - 2 AND a.y + 2"),
    ("q", "distance(a, b) BETWEEN 1 AND 3 AND b.k IN (SELECT k FROM t WHERE team = 0)"),
    ("q", "abs(a.x - b.x) < 2 AND a.w >= abs(b.y - a.y)"),
    ("q", "abs(b.x - a.x) <= 1 AND within(a, b, 4)"),
    ("q", "NOT distance(a, b) > 3"),
    ("t", "NOT (b.w <= distance(b.spot, a))"),
    ("q", "(within(a, b, 3) OR within(a.position + point(2, 0), b, b.w))"),
    ("q", "(a.k = b.k OR a.team = b.team AND within(a, b, a.w))"),
    ("q", "a.team = b.team AND (b.id = 7 OR (a.id = 5 OR intersects(a, b)))"),
    ("t", "(a.k = b.k OR a.loose = b.loose OR a.id = b.id)"),
    ("t", "(b.k > 2 AND within(a, b.spot, 2) OR b.k = a.id)"),
    ("(SELECT id, iif(id = 1, 'all', geometry) AS zone FROM q)", "(b.id = 1 OR within(a, b.zone, 2))"),
    ("v", "within(a, b, 3)"),
    ("t", "within(a, point(b.x, b.y), 3)"),
    ("t", "within(a, b.spot, b.w) AND a.team = b.team"),
    ("(SELECT * FROM q LIMIT 99999)", "within(a.geometry, b.geometry, 3)"),
    ("(SELECT id, spot FROM t WHERE team = 0 UNION ALL SELECT id, geometry FROM v)", "within(a, b.spot, 3)"),
    ("(SELECT min(id) AS id, centroid(q) AS spot FROM q GROUP BY x, y)", "within(a, b.spot, 3)"),
    ("heap", "within(point(1, 1 + a.team), b, 2) AND a.k = b.k"),
    ("q", "a.k = b.k"),
    ("t", "a.loose = b.loose"),
    ("q", "a.metadata.tag = b.metadata.tag"),
    ("q", "a.position = b.position"),
    ("q", "a.k + 1 == b.k + 1 AND a.team = b.team"),
    ("(SELECT id, k FROM q WHERE x > 1)", "b.k = a.id"),
    ("(SELECT id, k + 1 AS k FROM t)", "b.k = a.id"),
    ("(SELECT id FROM q SAMPLE 99999)", "b.id = a.k"),
];

#[rustfmt::skip]
const OTHERS: &[&str] = &[
    "WITH s AS (SELECT * FROM p) SELECT a.id, b.id FROM s a JOIN s b ON seen(a.id, b.id) AND within(a, b, 3)",
    "SELECT a.id, b.id FROM t b JOIN p a ON within(a, point(b.x, b.y), a.w) WHERE a.team = 0",
    "SELECT a.id, b.id, t.w FROM p a, t, q b WHERE seen(a.id, t.id) AND t.id = b.k AND within(a, b, 3)",
    "SELECT a.id, b.id, c.id FROM p a LEFT JOIN q b ON within(a, b, 2) LEFT JOIN v c ON within(b, c, 2) WHERE c.id IS NOT a.id",
    "SELECT a.id, b.id, t.id FROM p a JOIN q b ON within(a, b, 2) RIGHT JOIN t ON t.id = b.id WHERE a.team IS NOT 1",
    "SELECT a.id, b.id FROM p a LEFT JOIN (q b JOIN t ON t.id = b.k) ON within(a, b, 3)",
    "SELECT a.id, b.id FROM (p a JOIN q b ON within(a, b, 3)) JOIN t ON t.id = a.id",
    "SELECT a.team, count(*), sum(b.w) FROM p a JOIN q b ON within(a, b, 3) GROUP BY a.team",
    "SELECT a.id, b.id, random() FROM p a JOIN (SELECT * FROM v ORDER BY id LIMIT 99999) b ON within(a, b, 3)",
    "SELECT a.id, b.id FROM p a JOIN q b ON within(a, b, 4) ORDER BY distance(a, b) DESC LIMIT 7 OFFSET 2",
    "SELECT a.id, (SELECT min(distance(a, b)) FROM q b WHERE b.team = a.team) FROM p a",
    "SELECT a.id FROM p a WHERE (SELECT min(distance(a, b.spot)) FROM t b) < 2",
    "SELECT a.id, (SELECT coalesce(min(distance(a, b)), 99) FROM v b WHERE b.w > a.w) FROM p a WHERE a.w < 3",
    "SELECT a.id, min(distance(a, b)) FROM p a, q b WHERE b.w > 0 GROUP BY a.id",
    "SELECT min(distance(a, b)) FROM p a JOIN p b ON a.id <> b.id",
    "SELECT a.id FROM p a WHERE NOT EXISTS (SELECT 1 FROM v b WHERE within(a, b, b.w))",
    "SELECT a.id FROM p a WHERE EXISTS (SELECT 1 FROM q b WHERE within(a, b, 1e6) AND b.id <> a.id)",
    "SELECT a.id, (SELECT count(*) FROM t b WHERE within(a, b.spot, 3)) FROM p a",
    "SELECT a.id, (SELECT sum(b.w) FROM t b WHERE within(a, b.spot, 3)) FROM p a",
    "SELECT a.id, (SELECT b.id FROM t b WHERE seen(a.id, b.id) AND b.k = a.k ORDER BY b.w DESC, b.id) FROM p a",
    "SELECT a.id, (SELECT avg(b.w) FROM q b WHERE within(a, b, 3)), (SELECT total(b.x / 3) FROM v b WHERE within(a, b, 3)) FROM p a",
    "SELECT a.id, (SELECT coalesce(max(b.k) - min(b.x), a.w) + count(b.w) * count(*) FROM q b WHERE within(a, b, 3)) FROM p a",
    "SELECT a.id, (SELECT max(b.team = 1) FROM q b WHERE within(a, b, 3)), (SELECT min(b.loose) FROM q b WHERE within(a, b, 3)) FROM p a",
    "SELECT a.id, (SELECT list(b.w > 1) FROM q b WHERE within(a, b, 3)), (SELECT centroid(b) FROM q b WHERE within(a, b, 3)) FROM p a",
    "SELECT a.id, (SELECT arg_max(b.loose, b.w) FROM q b WHERE within(a, b, 3)), (SELECT mode(b.k > 9) FROM q b WHERE within(a, b, 3)) FROM p a",
    "SELECT a.id, (SELECT oneOfBest(b.id, b.w, 0.5) FROM q b WHERE within(a, b, 3)), (SELECT sum(random()) FROM q b WHERE within(a, b, 3)) FROM p a",
    "SELECT a.id, (SELECT sum(DISTINCT b.w) + count(*) FILTER (WHERE b.team) FROM q b WHERE within(a, b, 3)) FROM p a",
    "SELECT a.id, (SELECT max(b.id) + b.team FROM q b WHERE within(a, b, 3)) FROM p a",
    "SELECT a.id, (SELECT sum(b.id) FROM q b WHERE seen(a.id, b.id) AND (b.k = a.k OR within(a, b, 2))) FROM p a",
    "SELECT a.id FROM p a WHERE EXISTS (SELECT 1 FROM t b WHERE seen(a.id, b.id) AND b.id > a.id AND (b.k = a.k OR within(a, b.spot, 1)))",
    "SELECT a.id, n.id FROM p a, LATERAL (
       SELECT id FROM q b WHERE seen(a.id, b.id) AND b.id <> a.id AND (within(a, b, 4) OR within(b, point(a.x, a.y + 1), 4)) LIMIT 2) n",
    "SELECT DISTINCT (SELECT count(*) FROM q b WHERE within(a, b, 3)) FROM p a",
    "SELECT a.id, n.id FROM p a, LATERAL (SELECT id FROM p b WHERE b.id <> a.id ORDER BY distance(a, b) LIMIT 3) n",
    "SELECT a.id, n.id FROM p a, LATERAL (SELECT id FROM q b WHERE b.id < 3 ORDER BY distance(a, b) LIMIT 1) n",
    "SELECT a.id, n.id FROM p a, LATERAL (SELECT id FROM heap b ORDER BY distance(a, b) LIMIT 2) n",
    "SELECT a.id, n.d FROM p a LEFT JOIN LATERAL (
       SELECT distance(a, b.spot) AS d FROM t b WHERE b.k = a.k ORDER BY d, b.id DESC LIMIT 2) n ON true",
    "WITH RECURSIVE r(id, at, n) AS (SELECT id, geometry, 0 FROM p UNION
       SELECT b.id, b.spot, n + 1 FROM t b JOIN r ON seen(r.id, b.id) AND within(r.at, b.spot, 2) AND n < 2) SELECT id, n FROM r",
    "WITH RECURSIVE r(v, n) AS (SELECT loose, 0 FROM p UNION
       SELECT b.id, n + 1 FROM r JOIN t b ON seen(r.n, b.id) AND b.loose = r.v WHERE n < 2) SELECT count(*) FROM r",
];

fn queries() -> Vec<String> {
    let join = |kind, (partner, on): &(&str, &str)| {
        format!("SELECT a.id, b.id FROM p a {kind} {partner} b ON seen(a.id, b.id) AND {on}")
    };
    let joins =
        KINDS.iter().flat_map(|kind| PARTNERS.iter().map(move |partner| join(kind, partner)));
    joins.chain(OTHERS.iter().map(ToString::to_string)).collect()
}

#[test]
fn each_gives_what_trying_all_pairs_gives() {
    for seed in seeds(1) {
        let [planned, unplanned] =
            [true, false].map(|on| Scene::new(Options::new().seed(seed).planning(on), 60));
        for query in queries() {
            let expected = unplanned.sorted_rows(&query);
            assert!(!expected.is_empty(), "{query}");
            assert_eq!(planned.sorted_rows(&query), expected, "seed {seed}: {query}");
        }
    }
}

#[rustfmt::skip]
const CONDITIONS: &[&str] = &[
    "within(a, b, 3)", "within(a, b, b.w)", "distance(a, b) > a.w", "intersects(a, b)", "abs(a.x - b.x) < a.w",
    "b.y > a.y + 9", "a.k = b.k", "a.k == b.k", "a.loose = b.loose", "a.team = b.team", "a.id = b.id", "a.w < b.w",
    "b.w > 3", "b.k == NULL", "a.w = 0", "a.k > 30", "NULL",
];

fn any_condition(rng: &mut ChaCha8Rng, depth: usize) -> String {
    let connective = match rng.random_range(0..if depth == 0 { 1 } else { 8 }) {
        0 | 1 => return (*CONDITIONS.choose(rng).unwrap()).to_owned(),
        2 => return format!("NOT ({})", any_condition(rng, depth - 1)),
        3 | 4 => "AND",
        _ => "OR",
    };
    format!("({} {connective} {})", any_condition(rng, depth - 1), any_condition(rng, depth - 1))
}

#[test]
fn any_mix_of_and_or_and_not_gives_what_trying_all_pairs_gives() {
    for seed in seeds(1) {
        let [planned, unplanned] =
            [true, false].map(|on| Scene::new(Options::new().seed(seed).planning(on), 40));
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        for _ in 0..300 {
            let (on, kind) = (any_condition(&mut rng, 2), KINDS.choose(&mut rng).unwrap());
            let rows = format!("FROM q b WHERE {on}");
            let query = match rng.random_range(0..5) {
                0 => format!("SELECT a.id, EXISTS (SELECT 1 {rows}) FROM p a"),
                1 => format!("SELECT a.id, (SELECT sum(b.id) + avg(b.w) {rows}) FROM p a"),
                2 => format!("SELECT a.id, n.id FROM p a, LATERAL (SELECT b.id {rows} LIMIT 2) n"),
                _ => format!("SELECT a.id, b.id FROM p a {kind} q b ON {on}"),
            };
            assert_eq!(planned.sorted_rows(&query), unplanned.sorted_rows(&query), "{query}");
        }
    }
}

#[test]
fn four_times_the_rows_take_about_four_times_the_work() {
    let [small, large] = [300, 1200].map(|rows| Scene::new(Options::new(), rows));
    let work = queries().into_iter().map(|query| (small.work(&query), large.work(&query), query));
    let quadratic: Vec<_> = work.filter(|(small, large, _)| *large > 6 * small).collect();
    assert!(quadratic.is_empty(), "{quadratic:#?}");

    let [small, large] = [30, 120].map(|rows| Scene::new(Options::new().planning(false), rows));
    assert!(
        large.work(&queries()[0]) > 12 * small.work(&queries()[0]),
        "all pairs would be noticed"
    );
}

#[test]
fn explain_names_the_index_that_is_used() {
    let scene = Scene::new(Options::new(), 2000);
    for (from, words) in [
        ("q b ON within(a, b, 3) AND a.team = b.team", "q, probing the index, in a box"),
        ("q b ON within(a, b, b.w)", "q, probing a temporary rstar index, in a box"),
        (
            "t b ON within(a, b.spot, 3) AND a.k = b.k",
            "t, probing a hash table of temporary rstar indexes",
        ),
        ("q b ON a.position = b.position", "q, probing a hash table, where"),
        (
            "q b ON a.k = b.k OR within(a, b, 3) OR b.id = 1",
            "q, probing a hash table, and a temporary rstar index, in a box, and a list, where",
        ),
        ("heap b ON within(a, b, 1e6) AND a.k = b.k", "a temporary index took over"),
    ] {
        let plan =
            scene.database.ok(&format!("EXPLAIN ANALYZE SELECT count(*) FROM p a JOIN {from}"));
        assert!(format!("{plan:?}").contains(words), "{from}: {plan:?}");
    }
    let plain = scene.database.all::<(String, String)>("EXPLAIN SELECT 1 FROM p JOIN q USING (k)");
    assert!(matches!(&plain[..], [(step, _)] if step == "Sql"), "{plain:?}");
}

#[test]
fn a_limit_ends_a_join_early() {
    let scene = Scene::new(Options::new(), 2000);
    let pairs = "SELECT a.id FROM p a JOIN q b ON within(a, b, 1e6)";
    for query in [format!("{pairs} LIMIT 5"), format!("SELECT DISTINCT id FROM ({pairs}) LIMIT 1")]
    {
        assert!(scene.work(&query) < 20_000, "{query}");
    }
}

#[test]
fn many_matches_of_one_row_come_in_the_order_of_their_ids_however_large() {
    for first in [-60, 1, (1_i64 << 32) - 60] {
        let database = database(&format!(
            "CREATE COLLECTION a; INSERT INTO a (geometry) VALUES (point(0, 0)), (point(1, 1));
             CREATE COLLECTION b; INSERT INTO b (id, geometry)
             SELECT {first} + value, point(value * 7 % 11, value * 5 % 13) FROM series(0, 119)"
        ));
        let ids: Vec<i64> = database.all("SELECT b.id FROM a LEFT JOIN b ON within(a, b, 99)");
        assert_eq!(ids, Vec::from_iter((first..first + 120).cycle().take(240)));
    }
}

#[test]
fn an_aggregate_of_neighbours_is_what_it_is_anywhere_else() {
    let database = database(
        "CREATE COLLECTION a; INSERT INTO a (geometry) VALUES (point(0, 0)), (point(50, 0));
         CREATE COLLECTION b (n INTEGER, w REAL); INSERT INTO b (geometry, n, w)
         VALUES (point(0, 1), 1, 1e100), (point(1, 0), 4, 1), (point(1, 1), NULL, -1e100)",
    );
    for (aggregate, near, of_none) in [
        ("avg(n)", "2.5", "NULL"),
        ("total(w)", "1.0", "0.0"),
        ("count(n)", "2", "0"),
        ("sum(n + 9223372036854775000) > 1.8e19", "true", "NULL"),
        ("min(iif(n = 1, 1, 1.0))", "1", "NULL"),
        ("max(iif(n = 1, 1, 1.0))", "1", "NULL"),
        ("list(n > 1)", "[false, true, NULL]", "[]"),
    ] {
        let printed = |query: String| -> Vec<String> {
            database.ok(&query).iter().map(|row| row[0].to_string()).collect()
        };
        let each = format!("SELECT (SELECT {aggregate} FROM b WHERE within(a, b, 2)) FROM a");
        assert_eq!(printed(each), [near, of_none], "{aggregate}");
        assert_eq!(printed(format!("SELECT {aggregate} FROM b")), [near], "{aggregate}");
    }
}
