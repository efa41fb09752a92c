//! Spatial joins beside SciPy's cKDTree, and each way to spell one beside the plain join.

use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;
use voxyard::Database;

use crate::support::{compare, output, python, timed};

const ROWS: usize = 50_000;
const TURNS: usize = 7;
/// It holds about five points.
const RADIUS: f64 = 5.6;

const PLAIN: &str = "SELECT count(*) FROM p JOIN q ON within(p, q, $.r)";

#[rustfmt::skip]
const SPELLINGS: &[(&str, &str)] = &[
    ("with an equality", "SELECT count(*) FROM p JOIN q ON p.team = q.team AND within(p, q, $.r)"),
    ("the left row's radius", "SELECT count(*) FROM p JOIN q ON within(p, q, p.reach)"),
    ("the right row's radius", "SELECT count(*) FROM p JOIN q ON within(p, q, q.reach)"),
    ("both rows' radii", "SELECT count(*) FROM p, q WHERE distance(q, p) < p.reach / 2 + q.reach / 2"),
    ("a view", "SELECT count(*) FROM p LEFT JOIN v ON within(p, v, $.r)"),
    ("a common table", "WITH s AS (SELECT * FROM p) SELECT count(*) FROM s a JOIN s b ON within(a, b, $.r)"),
    ("a subquery", "SELECT count(*) FROM p JOIN (SELECT * FROM q LIMIT 999999) s ON within(p, s, $.r)"),
    ("a plain table", "SELECT count(*) FROM p JOIN t ON within(p, point(t.x, t.y), $.r)"),
    ("LEFT JOIN", "SELECT count(*) FROM p LEFT JOIN q ON within(p, q, $.r)"),
    ("RIGHT JOIN", "SELECT count(*) FROM p RIGHT JOIN q ON within(p, q, $.r)"),
    ("FULL JOIN", "SELECT count(*) FROM p FULL JOIN q ON within(p, q, $.r)"),
    ("EXISTS", "SELECT count(*) FROM p WHERE EXISTS (SELECT 1 FROM q WHERE within(p, q, $.r))"),
    ("a count for each", "SELECT max((SELECT count(*) FROM q WHERE within(p, q, $.r))) FROM p"),
    ("a sum for each", "SELECT max((SELECT sum(reach) FROM q WHERE within(p, q, $.r))) FROM p"),
    ("a mean for each", "SELECT max((SELECT coalesce(avg(reach), 0) FROM q WHERE within(p, q, $.r))) FROM p"),
    ("under OR", "SELECT count(*) FROM p JOIN q ON p.id = q.id OR within(p, q, $.r)"),
    ("under NOT", "SELECT count(*) FROM p JOIN q ON NOT distance(p, q) > $.r"),
    ("differences of coordinates", "SELECT count(*) FROM p JOIN q ON abs(p.x - q.x) < $.r AND abs(p.y - q.y) < $.r"),
    ("min(distance)", "SELECT count(*) FROM p WHERE (SELECT min(distance(p, q)) FROM q) < $.r"),
    ("min(distance) by group", "SELECT count(*) FROM (SELECT min(distance(p, q)) FROM p, q GROUP BY p.id)"),
    ("the nearest of many on one spot", "SELECT count(*) FROM p, LATERAL (SELECT id FROM heap h ORDER BY distance(h, p) LIMIT 3)"),
    ("equality with a subquery", "SELECT count(*) FROM p LEFT JOIN (SELECT id FROM q WHERE x > 1) s ON s.id = p.id"),
    ("equality of free-form keys", "SELECT count(*) FROM tagged a JOIN tagged b ON a.metadata.tag = b.metadata.tag"),
    ("equality of positions", "SELECT count(*) FROM p JOIN q ON p.position = q.position"),
];

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("joins.db");
    let fill = |name| {
        format!(
            "CREATE COLLECTION {name} (team INTEGER, reach REAL);
             INSERT INTO {name} (geometry, team, reach)
             SELECT point(random(0, 1000), random(0, 1000)), value % 2, random(0.5, 1.5) * {RADIUS} FROM series(1, {ROWS});"
        )
    };
    let database = Database::open(&path).unwrap();
    database.execute(&(fill("p") + &fill("q"))).unwrap();
    let others = "CREATE TABLE t AS SELECT id, x, y FROM q; CREATE VIEW v AS SELECT * FROM q WHERE team = 1;
        CREATE COLLECTION heap; INSERT INTO heap (geometry) SELECT point(5, 5) FROM q;
        CREATE COLLECTION tagged; INSERT INTO tagged (geometry, metadata) SELECT geometry, {tag: id // 2} FROM q";
    database.execute(others).unwrap();
    let files = ["p", "q"].map(|name| coordinates(&database, name));
    drop(database);

    let mut scipy = python(&["scipy"]);
    scipy.args(["-c", include_str!("kd_tree.py")]).args(files.each_ref().map(NamedTempFile::path));
    scipy.args([RADIUS.to_string(), 3.to_string(), TURNS.to_string()]);
    let theirs: [(i64, f64); 2] = serde_json::from_str(&output(&mut scipy)).unwrap();
    let nearest =
        "SELECT count(*) FROM p, LATERAL (SELECT id FROM q ORDER BY distance(q, p) LIMIT 3)";
    let work = [("pairs within a radius", PLAIN, 0.5), ("the 3 nearest to each", nearest, 1.0)];
    for ((work, query, target), (their_count, seconds)) in work.into_iter().zip(theirs) {
        let (count, time) = on_new_connections(&path, query);
        assert_eq!(count, their_count, "{work}");
        let work = format!("{work}, {ROWS} points a side, {count} pairs");
        compare(&work, time, "cKDTree", Duration::from_secs_f64(seconds), target);
    }

    let (_, plain) = on_new_connections(&path, PLAIN);
    for (spelling, query) in SPELLINGS {
        compare(spelling, on_new_connections(&path, query).1, "the plain join", plain, 1.0 / 3.0);
    }
}

/// The query's value and its best time, which so includes building any index.
fn on_new_connections(path: &Path, query: &str) -> (i64, Duration) {
    let turn = |_| {
        let database = voxyard::Options::new().threads(1).open(path).unwrap();
        database.set("r", &RADIUS).unwrap();
        timed(|| database.execute(query).unwrap().deserialize::<f64>().unwrap()[0] as i64)
    };
    (0..TURNS).map(turn).min_by_key(|(_, time)| *time).unwrap()
}

fn coordinates(database: &Database, collection: &str) -> NamedTempFile {
    let rows = database.execute(&format!("SELECT x, y FROM {collection}")).unwrap();
    let lines: Vec<String> = rows.iter().map(|row| format!("{} {}", row[0], row[1])).collect();
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, lines.join("\n")).unwrap();
    file
}
