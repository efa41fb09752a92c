//! Maps as values, and the script that evolves them.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use voxyard::Options;

use super::{script, seeded};
use crate::support::{Expect, database};

/// Everything that can be asked of a map, with `{map}` where it would stand.
const QUESTIONS: &str = "
    (SELECT list([walkingDistance({map} a, b), isReachable({map} a, b), isVisible({map} a, b),
                  length(walkingPath({map} a, b)), snap({map} b, 2)] ORDER BY value)
     FROM (SELECT value, point(1, 1) AS a, point(value % 5, value // 5) AS b FROM series(0, 19))),
    (SELECT list(position ORDER BY id) FROM ground({map} NULL)),
    (SELECT list(terrain ORDER BY id) FROM cells({map} NULL)),
    (SELECT count(*) FROM coverPoints({map} NULL)), (SELECT count(*) FROM terrainBoxes({map} NULL))";

proptest! {
    #![proptest_config(Config {
        cases: 6, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 50,
        ..Config::default()
    })]

    #[test]
    fn a_table_of_maps_answers_as_each_does_when_it_is_the_world_in_use(
        maps in vec(vec(prop::sample::select(vec!["0", "0", "false", "'.'", "1", "'W'"]), 20), 7),
    ) {
        let database = database("CREATE TABLE drafts (id INTEGER PRIMARY KEY, map TEXT)");
        for cells in &maps {
            database.ok(&format!("INSERT INTO drafts (map) SELECT gridMap([{}], 5)", cells.join(", ")));
        }
        let together =
            database.ok(&format!("SELECT {} FROM drafts ORDER BY id", QUESTIONS.replace("{map}", "map,")));
        for (id, row) in (1..).zip(together.iter()) {
            let alone = database.ok(&format!(
                "CREATE OR REPLACE WORLD 'w' AS (SELECT map FROM drafts WHERE id = {id}); USE WORLD 'w';
                 SELECT {}",
                QUESTIONS.replace("{map}", ""),
            ));
            prop_assert_eq!(Some(row), alone.iter().next());
        }
    }
}

#[test]
fn a_map_may_come_from_an_untyped_value_and_a_faulty_one_is_refused() {
    let database = database("");
    let lengths =
        "SELECT walkingDistance(value, point(0, 0), point(1, 0)) FROM each(['..', '.@', NULL])";
    assert_eq!(database.all::<Option<f64>>(lengths), [Some(1.0), Some(f64::INFINITY), None]);
    database.refuses("SELECT count(*) FROM ground('..?')", "'?' is not a cell");
    database.refuses("SELECT count(*) FROM ground('')", "the map is empty");
    database.refuses("SELECT gridMap([0, 1, 0], 2)", "3 cells do not make rows of 2");
    database.refuses("SELECT gridMap([0], 0)", "rows of 0");
    database.refuses("SELECT gridMap([0, 'wall'], 2)", "cell 2 must be a number or a letter");
}

#[test]
fn mazes_grow_longer_ways_and_do_so_alike_on_any_threads() {
    let database = seeded(1);
    let (way, _, _, map): (f64, f64, f64, String) =
        database.one(&script("mazes", &["generations = 25", "batch = 20"]));
    let first: f64 = database.one("SELECT qd_score FROM progress WHERE generation = 0");
    let last: f64 = database.one("SELECT qd_score FROM progress WHERE generation = 25");
    assert!(way > 20.0 && last > 1.5 * first, "{way}, {first} to {last}");
    let walked: f64 = database.one(&format!(
        "CREATE WORLD 'w' AS '{map}'; USE WORLD 'w'; SELECT walkingDistance(point(0, 0), point(11, 11))"
    ));
    assert!((walked - way).abs() <= 0.05);

    let other = Options::new().seed(1).threads(3).in_memory().unwrap();
    other.ok(&script("mazes", &["generations = 10", "batch = 20"]));
    other.ok(&script("mazes", &["generations = 15"]));
    assert_eq!(other.ok("SELECT * FROM layouts"), database.ok("SELECT * FROM layouts"));
}
