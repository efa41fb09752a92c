//! Both spatial indexes, and the ways in which such indexes have gone wrong elsewhere.

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use serde_json::json;
use voxyard::{Database, Point};

use crate::support::{Expect, database};

const COVER: &str = "
SELECT p FROM interest_points
WHERE p.metadata.type == 2
  AND (p.metadata.assignee == NULL OR p.metadata.assignee == $.id)
  AND p.geometry.x > $.position.x - 10 AND p.geometry.x < $.position.x + 10
  AND p.geometry.y > $.position.y - 10 AND p.geometry.y < $.position.y + 10
ORDERED BY distance(p.geometry, $.position) LIMIT 10";

#[derive(serde::Serialize)]
struct Spot {
    position: Point,
    r#type: i64,
    assignee: Option<i64>,
}

#[derive(serde::Deserialize)]
struct Found {
    id: usize,
}

fn anywhere(rng: &mut ChaCha8Rng, side: f64) -> Point {
    Point::new(rng.random_range(0.0..side), rng.random_range(0.0..side), 0.0)
}

/// Past ten thousand rows the first queries go through the R*Tree and its log, and later ones
/// through rstar.
#[test]
fn the_cover_query_matches_a_plain_loop_through_either_index() {
    for fields in ["", "(type INTEGER, assignee INTEGER)"] {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let spot = |_| Spot {
            position: anywhere(&mut rng, 200.0),
            r#type: rng.random_range(0..4),
            assignee: [None, Some(7), Some(8)][rng.random_range(0..3)],
        };
        let mut spots: Vec<Spot> = (0..12_000).map(spot).collect();
        let database = database(&format!("CREATE COLLECTION interest_points {fields}"));
        database.insert("interest_points", &spots).unwrap();
        let query = database.prepare(COVER).unwrap();
        for _ in 0..40 {
            let (at, mover) = (anywhere(&mut rng, 200.0), rng.random_range(0..spots.len()));
            spots[mover].position = at + Point::new(1.0, 0.0, 0.0);
            database
                .move_to("interest_points", [(mover as i64 + 1, spots[mover].position)])
                .unwrap();

            let is_near = |spot: &Spot| {
                (spot.position.x - at.x).abs() < 10.0 && (spot.position.y - at.y).abs() < 10.0
            };
            let passes =
                |spot: &Spot| spot.r#type == 2 && spot.assignee != Some(8) && is_near(spot);
            let mut expected: Vec<usize> =
                (1..=spots.len()).filter(|id| passes(&spots[id - 1])).collect();
            expected.sort_by(|a, b| {
                spots[a - 1].position.distance(at).total_cmp(&spots[b - 1].position.distance(at))
            });
            expected.truncate(10);
            let found: Vec<Found> = query.fetch(&json!({"id": 7, "position": at})).unwrap();
            assert_eq!(found.iter().map(|found| found.id).collect::<Vec<_>>(), expected);
        }
        database.is_sound();
    }
}

#[test]
fn the_cover_query_and_spatial_joins_use_the_index_with_or_without_statistics() {
    let database = database(
        "CREATE COLLECTION interest_points; SET $.id = 7; SET $.position = point(0, 0);
         INSERT INTO interest_points (geometry) SELECT position FROM lattice(box(point(0, 0), point(20, 20)), 1)",
    );
    let plan = |query: &str| {
        format!("{:?}", database.all::<(String, String)>(&format!("EXPLAIN {query}")))
    };
    for _ in 0..2 {
        assert!(
            plan(COVER).contains("through the rstar index, in a box, nearest first"),
            "{}",
            plan(COVER)
        );
        let join = plan(
            "SELECT a.id, b.id FROM interest_points a JOIN interest_points b ON within(a, b, 1)",
        );
        assert!(join.contains("probing the index"), "{join}");
        database.ok("ANALYZE");
    }
}

#[test]
fn the_nearest_medic_is_found_behind_a_thousand_riflemen_however_far() {
    let database = database(
        "CREATE COLLECTION units (role TEXT);
         INSERT INTO units (position, role) SELECT point(value % 30, value // 30), 'rifleman' FROM series(1, 1000);
         INSERT INTO units (position, role) VALUES (point(1e20, 0), 'medic'), (point(500, 0), 'medic')",
    );
    assert_eq!(
        database.all::<i64>(
            "SELECT id FROM units u WHERE role = 'medic' ORDER BY distance(u, point(0, 0)) LIMIT 10"
        ),
        [1002, 1001]
    );
}

#[test]
fn the_top_k_are_a_prefix_of_the_top_k_plus_one_among_ties() {
    let database = database(
        "CREATE COLLECTION c; INSERT INTO c (geometry) SELECT position FROM lattice(box(point(-4, -4), point(4, 4)), 1)",
    );
    let top = |k| {
        database.all::<i64>(&format!(
            "SELECT id FROM c ORDER BY distance(position, point(0, 0)) LIMIT {k}"
        ))
    };
    (0..81).for_each(|k| assert_eq!(top(k), top(k + 1)[..k]));
}

#[test]
fn a_long_wall_with_a_far_centre_is_nearest() {
    let database = database(
        "CREATE COLLECTION c; INSERT INTO c (geometry) VALUES (point(0, 3)), (box(point(-1, 1), point(999, 2)))",
    );
    assert_eq!(
        database.all::<(i64, f64)>(
            "SELECT id, distance(c, point(0, 0)) AS d FROM c ORDER BY d LIMIT 1"
        ),
        [(2, 1.0)]
    );
}

#[test]
fn coordinates_that_32_bits_cannot_hold_are_found_exactly() {
    let database = database(
        "CREATE COLLECTION c;
         INSERT INTO c (geometry) VALUES (point(0.1, 0.1)), (point(16777217, 1)), (point(16777216, 1));
         INSERT INTO c (geometry) SELECT point(-value, 5) FROM series(1, 11000)",
    );
    assert_eq!(
        database.all::<i64>(
            "SELECT id FROM c WHERE contains(box(point(0.1, 0.1), point(0.1, 0.1)), c)"
        ),
        [1]
    );
    assert_eq!(
        database.all::<i64>("SELECT id FROM c WHERE within(c, point(16777217, 1), 0.5)"),
        [2]
    );
}

#[test]
fn a_coordinate_that_is_not_finite_is_refused_by_name() {
    let database = database("CREATE COLLECTION c; INSERT INTO c (geometry) VALUES (point(1, 1))");
    database.refuses("INSERT INTO c (geometry) VALUES (point(1, 9e999))", "y is inf");
    database.refuses("INSERT INTO c (geometry) VALUES (point(1e300, 1))", "x is 1e300");
    database.refuses("INSERT INTO c (geometry) VALUES (point(0 / 0, 1))", "x is NaN");
    database.refuses("UPDATE c SET position = point(1e308, 0) * 10", "inf");
    let nowhere = Point::new(f64::NAN, 0.0, 0.0);
    assert!(database.move_to("c", [(1, nowhere)]).unwrap_err().message().contains("x is NaN"));
    let nearest = database.prepare("SELECT id FROM c ORDER BY distance(c, $.at) LIMIT 1").unwrap();
    let error = nearest.run(&voxyard::Record::from_iter([("at", nowhere.into())])).unwrap_err();
    assert!(error.message().contains("NaN"), "{error}");
    assert_eq!(database.all::<Point>("SELECT position FROM c"), [Point::new(1.0, 1.0, 0.0)]);
}

#[test]
fn moving_the_rows_in_a_radius_moves_each_once() {
    let database = database(
        "CREATE COLLECTION c; INSERT INTO c (geometry) SELECT point(value, 0) FROM series(1, 9)",
    );
    database.ok(
        "UPDATE c SET position = position + point(1, 0) WHERE within(position, point(0, 0), 5)",
    );
    assert_eq!(
        database.all::<f64>("SELECT position.x FROM c"),
        [2.0, 3.0, 4.0, 5.0, 6.0, 6.0, 7.0, 8.0, 9.0]
    );
}

#[test]
fn an_index_of_any_size_takes_inserts_and_removals_even_on_one_spot() {
    let database = Database::in_memory().unwrap();
    let layouts = ["point(value, value % 7)", "point(value % 5, value % 3, value)", "point(1, 1)"];
    for (size, place) in (0..=200).flat_map(|size| layouts.map(|place| (size, place))) {
        let near = "SELECT id FROM c ORDER BY distance(position, point(3, 3)) LIMIT 1000";
        database.ok(&format!(
            "BEGIN; CREATE COLLECTION c; INSERT INTO c (geometry) SELECT {place} FROM series(1, {size}); {near};
             INSERT INTO c (geometry) SELECT {place} FROM series(1, 9); DELETE FROM c WHERE id % 4 = 0;
             UPDATE c SET position = point(2, 2, 2) WHERE id % 5 = 0"
        ));
        let mut rows: Vec<(i64, Point)> = database.all("SELECT id, position FROM c");
        let centre = Point::new(3.0, 3.0, 0.0);
        rows.sort_by(|a, b| a.1.distance(centre).total_cmp(&b.1.distance(centre)));
        assert_eq!(
            database.all::<i64>(near),
            rows.iter().map(|row| row.0).collect::<Vec<_>>(),
            "{size} rows"
        );
        database.ok("ROLLBACK");
    }
}

#[test]
fn an_index_follows_another_connection_past_a_folded_log_and_the_sqlite_shell() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("shared.db");
    let (reader, writer) = (Database::open(&path).unwrap(), Database::open(&path).unwrap());
    writer.ok(
        "CREATE COLLECTION c; INSERT INTO c (geometry) SELECT point(value, 0) FROM series(1, 6000)",
    );
    let nearest =
        || reader.one::<i64>("SELECT id FROM c ORDER BY distance(position, point(0, 0)) LIMIT 1");
    assert_eq!(nearest(), 1);
    writer.ok("REPEAT 3 TIMES DO UPDATE c SET position = position - point(100, 0); END");
    assert_eq!(nearest(), 300);
    rusqlite::Connection::open(&path)
        .unwrap()
        .execute_batch("DELETE FROM c WHERE id BETWEEN 299 AND 300; VACUUM")
        .unwrap();
    assert_eq!(nearest(), 301);
    reader.is_sound();
}

/// A scan merges such conditions into ranges, which must hold at their very ends.
#[test]
fn comparisons_with_fixed_numbers_keep_the_rows_that_sqlite_keeps() {
    const NUMBERS: [&str; 11] = [
        "NULL",
        "0",
        "1",
        "1.0000000000000002",
        "-1",
        "2.5",
        "true",
        "9e999",
        "-9e999",
        "140737488355328",
        "9007199254740993",
    ];
    let [planned, plain] = [true, false].map(|planning| {
        let database = voxyard::Options::new().planning(planning).in_memory().unwrap();
        let values = NUMBERS.join(", ");
        database.ok(&format!(
            "CREATE COLLECTION c (a, b);
             INSERT INTO c (position, a, b) SELECT point(a.id, b.id), a.value, b.value
             FROM each([{values}, 'text']) a, each([{values}]) b"
        ));
        database
    });
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut comparison = || {
        let column = ["a", "a", "b"].choose(&mut rng).unwrap();
        let symbol = ["=", "==", "<", "<=", ">", ">=", "!=", "<>"].choose(&mut rng).unwrap();
        let number = NUMBERS.choose(&mut rng).unwrap();
        let [left, right] = if rng.random() { [column, number] } else { [number, column] };
        format!("{left} {symbol} {right}")
    };
    for round in 0..300 {
        let [a, b, c] = [(); 3].map(|()| comparison());
        let condition = match round % 3 {
            0 => format!("{a} AND {b}"),
            1 => format!("({a} OR {b}) AND {c}"),
            _ => format!("({a} OR a == NULL) AND ({b} OR a == NULL)"),
        };
        let query = format!("SELECT id FROM c WHERE {condition} ORDER BY distance(c, point(0, 0))");
        assert_eq!(planned.all::<i64>(&query), plain.all::<i64>(&query), "{query}");
    }
}

/// Each round of changes is more than is read at once, and reuses the places of deleted rows.
#[test]
fn nearest_rows_match_a_plain_sort_among_ties_from_any_height_and_after_many_changes() {
    let [planned, unplanned] = [true, false].map(|on| {
        let database = voxyard::Options::new().seed(3).planning(on).in_memory().unwrap();
        database.ok("CREATE COLLECTION v (column1 INTEGER); CREATE COLLECTION askers;
             INSERT INTO askers (geometry)
             SELECT point(random_integer(-5, 25), random_integer(-5, 25), value % 3 * 40) FROM series(1, 12)");
        database
    });
    let queries = [
        "SELECT id FROM v WHERE column1 % 3 ORDER BY distance(v, point(7, 7, 30)) LIMIT 150",
        "SELECT id FROM v WHERE abs(x - 9) <= 4 AND NOT y > 12 ORDER BY distance(v, point(0, 0)) LIMIT 40",
        "SELECT a.id, n.id FROM askers a, LATERAL (SELECT id FROM v ORDER BY distance(v, a) LIMIT 20) n
         ORDER BY 1, 2",
    ];
    for height in [0, 0, 0, 2, 2] {
        let changes = format!(
            "DELETE FROM v WHERE random() < 0.2;
             UPDATE v SET x = random_integer(0, 20) WHERE random() < 0.3;
             INSERT INTO v (geometry, column1)
             SELECT iif(value % 4, point(random_integer(0, 20), random_integer(0, 20), random_integer(0, {height})), point(7, 7)),
                    value FROM series(1, 300)"
        );
        planned.ok(&changes);
        unplanned.ok(&changes);
        for query in queries {
            assert_eq!(planned.ok(query), unplanned.ok(query), "{query}");
        }
    }
}

#[test]
fn the_widest_collection_is_indexed_whole() {
    let fields = Vec::from_iter((1..=1990).map(|n| format!("f{n} INTEGER DEFAULT {n}")));
    let database = database(&format!(
        "CREATE COLLECTION wide ({}); INSERT INTO wide (geometry) VALUES (point(5, 0)), (point(1, 0))",
        fields.join(", ")
    ));
    let query =
        "SELECT id, f994, f995, f1990 FROM wide ORDER BY distance(wide, point(0, 0)) LIMIT 2";
    assert_eq!(database.all::<[i64; 4]>(query), [[2, 994, 995, 1990], [1, 994, 995, 1990]]);
}
