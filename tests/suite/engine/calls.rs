//! How often costly evaluators are called.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use voxyard::{Cost, Database, Evaluator, Options, Point};

use crate::support::Expect;

struct Counted {
    database: Database,
    calls: Arc<AtomicUsize>,
}

impl Counted {
    /// 10,000 points on a grid. `even(id)` and `walk(a, b)` are expensive, and counted.
    fn new(options: Options) -> Self {
        let (database, calls) = (options.in_memory().unwrap(), Arc::new(AtomicUsize::new(0)));
        database.ok("CREATE COLLECTION c (kind INTEGER); INSERT INTO c (position, kind) SELECT point(value % 100, value // 100), value % 10 FROM series(0, 9999)");
        let (for_even, for_walk) = (Arc::clone(&calls), Arc::clone(&calls));
        let even = move |id: i64| {
            for_even.fetch_add(1, Ordering::Relaxed);
            id % 2 == 0
        };
        let walk = move |a: Point, b: Point| {
            for_walk.fetch_add(1, Ordering::Relaxed);
            (a.x - b.x).abs() + (a.y - b.y).abs()
        };
        database.register(Evaluator::new("even", even).cost(Cost::Expensive)).unwrap();
        database
            .register(Evaluator::new("walk", walk).cost(Cost::Expensive).lower_bound("distance"))
            .unwrap();
        Self { database, calls }
    }

    fn calls_of(&self, query: &str) -> usize {
        assert!(!self.database.ok(query).is_empty(), "{query}");
        self.calls.swap(0, Ordering::Relaxed)
    }
}

const NEAREST_EVEN: &str =
    "SELECT c FROM c WHERE even(c.id) ORDER BY distance(c, point(50, 50)) LIMIT 1";

#[test]
fn a_nearest_first_limit_tests_only_the_leaders() {
    assert!(Counted::new(Options::new()).calls_of(NEAREST_EVEN) < 30);
    assert_eq!(Counted::new(Options::new().planning(false)).calls_of(NEAREST_EVEN), 10_000);
}

#[test]
fn any_cheap_order_under_a_limit_tests_only_the_leaders() {
    let counted = Counted::new(Options::new());
    assert!(counted.calls_of("SELECT id FROM c WHERE even(id) ORDER BY kind DESC, y LIMIT 5") < 30);
    counted.database.ok("CREATE VIEW scored AS SELECT id, position, even(id) AS is_even FROM c");
    assert!(
        counted.calls_of(
            "SELECT id FROM scored WHERE is_even ORDER BY distance(position, point(5, 5)) LIMIT 1"
        ) < 30
    );
}

#[test]
fn cheap_conditions_run_first_wherever_they_are_written() {
    let counted = Counted::new(Options::new());
    assert_eq!(counted.calls_of("SELECT count(*) FROM c WHERE even(id) AND kind = 3"), 1000);
    let guard = "EXISTS (SELECT 1 FROM c d WHERE d.id = c.id AND d.kind = 3)";
    assert_eq!(counted.calls_of(&format!("SELECT id FROM c WHERE even(id) AND {guard}")), 1000);
    assert_eq!(counted.calls_of("SELECT CASE WHEN kind = 3 THEN even(id) END FROM c"), 1000);
}

#[test]
fn a_lower_bound_stops_the_scan_also_through_a_bonus() {
    let counted = Counted::new(Options::new());
    assert!(counted.calls_of("SELECT id FROM c ORDER BY walk(c, point(50.2, 50.1)) LIMIT 3") < 30);
    assert!(
        counted.calls_of(
            "SELECT id FROM c ORDER BY walk(c, point(50.2, 50.1)) - 2 * (kind == 1) LIMIT 1"
        ) < 60
    );
}

#[test]
fn equal_arguments_share_a_call() {
    let counted = Counted::new(Options::new());
    assert_eq!(
        counted.calls_of("SELECT even(id) AS e FROM c WHERE id <= 100 AND e ORDER BY e"),
        100
    );
    assert_eq!(counted.calls_of("SELECT even(kind) FROM c"), 10);
}

#[test]
fn the_random_score_shown_is_the_score_ranked() {
    let counted = Counted::new(Options::new());
    let scores: Vec<f64> = counted
        .database
        .all("SELECT random() AS score FROM c WHERE score > 0.5 ORDER BY score LIMIT 50");
    assert!(scores.is_sorted() && scores[0] > 0.5 && scores[0] < scores[49], "{scores:?}");
}

#[test]
fn explain_analyze_counts_the_calls_that_are_made() {
    let counted = Counted::new(Options::new());
    let rows = counted.database.ok("EXPLAIN ANALYZE SELECT even(kind) FROM c");
    let row = (0..rows.len()).find(|row| rows.get(*row, "detail") == Some(&"even".into())).unwrap();
    let count = |column| rows.get(row, column).unwrap().get::<usize>().unwrap();
    assert_eq!(
        (count("calls"), count("cache_hits"), counted.calls.load(Ordering::Relaxed)),
        (10, 9990, 10)
    );
}
