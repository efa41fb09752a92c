//! A game's own types, evaluators and world.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use serde_json::json;
use voxyard::{Cost, Database, Error, ErrorKind, Evaluator, Options, Point, Up, World};

use super::{ROOMS, at};
use crate::support::{Expect, database};

const COSTS: [Cost; 3] = [Cost::Cheap, Cost::Moderate, Cost::Expensive];

/// A hundred spots along the x axis, each at its id.
fn spots() -> Database {
    let database = Options::new().threads(2).in_memory().unwrap();
    database.ok("CREATE COLLECTION spots (assignee INTEGER);
         INSERT INTO spots (geometry) SELECT point(value, 0) FROM series(1, 100)");
    database
}

/// An evaluator of a point's x, and the count of its calls.
fn counted(name: &'static str) -> (Evaluator, impl Fn() -> usize) {
    let calls = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&calls);
    let evaluator = Evaluator::new(name, move |a: Point, b: Point| {
        counter.fetch_add(1, Relaxed);
        a.distance(b) + a.x % 2.0 * 5.0
    });
    (evaluator.cost(Cost::Expensive), move || calls.swap(0, Relaxed))
}

#[test]
fn a_games_structs_go_in_and_come_back() {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    enum Role {
        Medic,
        Gunner,
    }
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    struct Unit {
        id: u32,
        position: Point,
        role: Role,
        target: Option<u32>,
    }
    #[derive(Serialize)]
    struct Wanted<'a> {
        by: &'a Unit,
        roles: &'a [Role],
    }
    let units = [
        Unit { id: 4, position: at(1, 1), role: Role::Gunner, target: Some(9) },
        Unit { id: 9, position: at(5, 1), role: Role::Medic, target: None },
    ];
    let database = database("CREATE COLLECTION units (role TEXT, target INTEGER)");
    database.insert("units", &units).unwrap();
    let others = |columns: &str| {
        let query =
            format!("SELECT {columns} FROM units u WHERE u.id <> $.by.id AND u.role IN $.roles");
        let wanted = Wanted { by: &units[0], roles: &[Role::Medic, Role::Gunner] };
        database.prepare(&query).unwrap().fetch::<Unit>(&wanted)
    };
    assert_eq!(others("id, position, role, target").unwrap(), units[1..]);
    assert_eq!(others("u").unwrap(), units[1..]);
    assert!(others("id, position").unwrap_err().message().contains("role"));
}

#[test]
fn bulk_writes_keep_all_of_their_rows_or_none() {
    let database = spots();
    let nearest =
        || database.one::<i64>("SELECT id FROM spots s ORDER BY distance(s, point(0, 0)) LIMIT 1");
    assert_eq!(nearest(), 1);
    assert!(database.move_to("spots", [(7, at(0, 0)), (8, at(f64::NAN, 0))]).is_err());
    let rows = [json!({"x": 0, "y": 0}), json!({"x": 0, "y": 0, "assignee": "nobody"})];
    assert!(database.insert("spots", rows).is_err());
    assert_eq!(nearest(), 1);

    let undone = database.transaction(|| {
        database.move_to("spots", (1..=100).map(|id| (id, [100.0 - id as f64, 0.0])))?;
        assert_eq!(nearest(), 100);
        Err::<(), _>(Error::new(ErrorKind::Invalid, "the turn is taken back"))
    });
    assert!(undone.is_err() && !database.in_transaction());
    assert_eq!(nearest(), 1);
    database.is_sound();
}

#[test]
fn a_panic_in_a_transaction_rolls_it_back() {
    let database = spots();
    let turn = || {
        database.transaction::<()>(|| {
            database.execute("DELETE FROM spots")?;
            panic!("in the game's own code")
        })
    };
    assert!(std::panic::catch_unwind(std::panic::AssertUnwindSafe(turn)).is_err());
    assert!(!database.in_transaction());
    assert_eq!(database.one::<i64>("SELECT count(*) FROM spots"), 100);
}

#[test]
fn an_evaluator_that_fails_or_panics_fails_only_its_query() {
    fn refuse(spot: Point) -> Result<f64, &'static str> {
        if spot.x == 50.0 { Err("off the mesh") } else { Ok(spot.x) }
    }
    let forms: [fn() -> Evaluator; 6] = [
        || Evaluator::new("risk", refuse),
        || Evaluator::new("risk", |spot: Point| refuse(spot).unwrap()),
        || Evaluator::new("risk", |spot: Point| refuse(spot).unwrap()).impure(),
        || Evaluator::stateful("risk", |(): &(), spot: Point| refuse(spot).unwrap()),
        || {
            Evaluator::batch("risk", |all: Vec<(Point,)>| {
                all.iter().map(|it| refuse(it.0)).collect()
            })
        },
        || {
            Evaluator::batch("risk", |all: Vec<(Point,)>| {
                all.iter().map(|it| refuse(it.0).unwrap()).collect()
            })
        },
    ];
    let database = spots();
    database.ok("BEGIN; UPDATE spots SET assignee = 1 WHERE id = 1");
    for evaluator in forms.into_iter().flat_map(|form| COSTS.map(|cost| form().cost(cost))) {
        database.register(evaluator).unwrap();
        for query in [
            "SELECT risk(s) FROM spots s",
            "SELECT sum(risk(s)) FROM spots s",
            "SELECT 1 FROM series(1, 2) n WHERE EXISTS (SELECT 1 FROM spots s WHERE risk(s) < -n.value)",
            "SELECT count(*) FROM spots s CLUSTER BY s WITHIN 1 SCORE sum(risk(s))",
            "UPDATE spots SET assignee = risk(position)",
            "CLAIM assignee = 1 FOR SELECT s FROM spots s ORDER BY risk(s) DESC LIMIT 1",
        ] {
            let error = database.fails(query);
            assert_eq!(error.kind(), ErrorKind::Evaluator, "{query}: {error}");
            assert!(
                ["risk", "off the mesh"].iter().all(|it| error.message().contains(it)),
                "{error}"
            );
        }
        assert_eq!(
            database.all::<f64>("SELECT risk(s) FROM spots s WHERE assignee NOTNULL"),
            [1.0]
        );
    }
    database.ok("COMMIT");
    database.is_sound();
}

#[test]
fn a_closures_signature_is_checked_and_null_needs_an_option() {
    let database = spots();
    database.register(Evaluator::new("twice", |n: i64| 2 * n)).unwrap();
    database.register(Evaluator::new("orZero", |n: Option<i64>| n.unwrap_or(0))).unwrap();
    let nulls = "SELECT twice(assignee), orZero(assignee), TWICE(id) FROM spots WHERE id = 3";
    assert_eq!(database.one::<(Option<i64>, i64, i64)>(nulls), (None, 0, 6));
    database.refuses("SELECT twice('two') FROM spots WHERE false", "twice");
    database.refuses("SELECT twice(1, 2)", "twice");
    database.refuses("SELECT twice(1.5)", "twice");
}

#[test]
fn cost_purity_and_a_bound_decide_how_often_an_evaluator_is_called() {
    let database = spots();
    let best = "SELECT id, trek(s, point(41, 0)) AS cost FROM spots s ORDER BY cost LIMIT 1";
    let (trek, calls) = counted("trek");
    database.register(trek).unwrap();
    assert_eq!((database.one::<(i64, f64)>(best), calls()), ((40, 1.0), 100));
    database.ok("SELECT id FROM spots s WHERE trek(s, s) > 0 AND id <= 7");
    assert_eq!(calls(), 7);
    database.ok("SELECT trek(point(id % 3, 0), point(0, 0)) FROM spots");
    assert_eq!(calls(), 3);

    let (trek, calls) = counted("trek");
    database.register(trek.lower_bound("distance")).unwrap();
    assert_eq!((database.one::<(i64, f64)>(best), calls()), ((40, 1.0), 3));

    let (trek, calls) = counted("trek");
    database.register(trek.impure()).unwrap();
    database.ok("SELECT trek(point(0, 0), point(0, 0)) FROM spots");
    assert_eq!(calls(), 100);
}

#[test]
fn a_batch_evaluator_gets_many_calls_at_once_and_must_answer_each() {
    let (database, sizes) = (spots(), Arc::new(Mutex::new(Vec::new())));
    let seen = Arc::clone(&sizes);
    let rays = Evaluator::batch("clear", move |rays: Vec<(Point, f64)>| {
        seen.lock().push(rays.len());
        rays.iter().map(|(from, reach)| from.x > *reach).collect()
    });
    database.register(rays).unwrap();
    assert_eq!(
        database.all::<i64>("SELECT id FROM spots s WHERE clear(s, 98) AND id > 10"),
        [99, 100]
    );
    assert_eq!(*sizes.lock(), [90]);
    database.register(Evaluator::batch("clear", |_: Vec<(Point,)>| vec![true])).unwrap();
    database.refuses("SELECT clear(s) FROM spots s", "clear gave 1 results for 100 calls");
}

#[test]
fn a_stateful_evaluator_borrows_what_is_lent_to_each_run() {
    /// Not `Sync`, so it must stay on the calling thread.
    struct Frame {
        smoke: f64,
        rays: Cell<usize>,
    }
    let database = spots();
    let hidden = Evaluator::stateful("hidden", |frame: &Frame, spot: Point| {
        frame.rays.update(|rays| rays + 1);
        spot.x == frame.smoke
    });
    database.register(hidden.cost(Cost::Expensive)).unwrap();
    let query = database.prepare("SELECT id FROM spots s WHERE hidden(s)").unwrap();
    for smoke in [3, 70] {
        let frame = Frame { smoke: smoke.into(), rays: Cell::new(0) };
        assert_eq!(query.run_with(&(), &frame).unwrap().deserialize::<i32>().unwrap(), [smoke]);
        assert_eq!(frame.rays.get(), 100);
    }
    for error in [query.run(&()).unwrap_err(), query.run_with(&(), &7).unwrap_err()] {
        assert!(error.message().contains("hidden") && error.message().contains("Frame"), "{error}");
    }
}

#[test]
fn an_evaluator_that_uses_its_own_connection_is_refused_not_deadlocked() {
    for cost in COSTS {
        let database = spots();
        let own = database.clone();
        let peek = move |_: Point| own.execute("SELECT 1").map(|rows| rows.len());
        database.register(Evaluator::new("peek", peek).cost(cost)).unwrap();
        database.refuses("SELECT peek(s) FROM spots s", "in the middle of a statement");
    }
}

#[test]
fn one_evaluator_can_be_replaced_even_under_a_prepared_query() {
    let database = database(ROOMS);
    let query = "SELECT isVisible(point(0, 0), point(6, 0)), isReachable(point(0, 0), point(6, 0))";
    let query = database.prepare(query).unwrap();
    assert_eq!(query.fetch::<(bool, bool)>(&()).unwrap(), [(false, true)]);
    database.register(Evaluator::new("isvisible", |_: Point, _: Point| true)).unwrap();
    assert_eq!(query.fetch::<(bool, bool)>(&()).unwrap(), [(true, true)]);
}

/// The x–z plane, cut by a river along x = 50.5 with a bridge at z = 10.
#[derive(Default)]
struct River {
    bridge_is_down: AtomicBool,
}

impl World for River {
    fn is_visible(&self, from: Point, to: Point) -> bool {
        assert!(from.x >= 0.0, "west of the world");
        from.distance(to) < 20.0
    }

    fn path(&self, from: Point, to: Point) -> Option<Vec<Point>> {
        assert!(from.x >= 0.0, "west of the world");
        match (from.x < 50.5) == (to.x < 50.5) {
            true => Some(Vec::new()),
            false if self.bridge_is_down.load(Relaxed) => None,
            false => Some(vec![Point::new(50.5, 0.0, 10.0)]),
        }
    }

    fn up(&self) -> Up {
        Up::Y
    }
}

#[test]
fn a_games_world_answers_every_tactical_evaluator_and_may_change() {
    let (database, river) = (spots(), Arc::new(River::default()));
    database.use_world(river.clone()).unwrap();
    database.ok("SET $.here = point(50, 0); SET $.there = point(51, 0);
         CREATE INFLUENCE noise FROM spots s WHERE s.id = 50 RADIUS 40 FALLOFF 'constant' AROUND WALLS");
    let nearest = "SELECT id FROM spots s WHERE isVisible($.here, s) ORDER BY walkingDistance(s, $.here) LIMIT 3";
    assert_eq!(database.all::<i64>(nearest), [50, 49, 48]);
    let squads = "SELECT count(*) FROM spots s WHERE id BETWEEN 50 AND 52 CLUSTER BY s WITHIN 5 USING walkingDistance";
    assert_eq!(database.all::<i64>(squads), [1, 2]);
    assert!(database.one::<bool>("SELECT max(abs(position.y)) = 0 FROM ring($.here, 2, 8)"));

    let crossing = || -> (bool, Option<Vec<Point>>, f64) {
        database.one(
            "SELECT isReachable($.here, $.there), walkingPath($.here, $.there), noise($.there)",
        )
    };
    let path = vec![at(50, 0), Point::new(50.5, 0.0, 10.0), at(51, 0)];
    assert_eq!(crossing(), (true, Some(path), 1.0));
    river.bridge_is_down.store(true, Relaxed);
    assert_eq!(crossing(), (false, None, 0.0));

    for name in ["isVisible", "walkingDistance", "walkingPath", "isReachable"] {
        database.refuses(&format!("SELECT {name}(point(-1, 0), s) FROM spots s"), name);
    }
    database.refuses("SELECT * FROM cells()", "needs a world of cells");
    assert_eq!(database.all::<i64>(nearest), [50, 49, 48]);
}
