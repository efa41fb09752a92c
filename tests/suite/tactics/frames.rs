//! Queries spread over frames. A budget of zero makes every step as short as it can be.

use std::cell::Cell;
use std::time::Duration;

use voxyard::{Cost, Database, ErrorKind, Evaluator, Options, Point, Rows, Search};

use super::{DOGS_QUERY, Level, garden};
use crate::support::{Expect, database};

/// The rows, and how many steps they took. `between` is the rest of each frame.
fn finish(mut search: Search, mut between: impl FnMut(usize)) -> (Rows, usize) {
    let step = |steps| {
        between(steps);
        Some((search.step(Duration::ZERO).unwrap()?, steps))
    };
    (1..).find_map(step).unwrap()
}

#[test]
fn slices_give_the_rows_of_the_moment_when_the_search_started() {
    let queries = [
        DOGS_QUERY,
        "SELECT id, walkingPath(b, $.position) FROM bones b WHERE isReachable(b, $.position)
         ORDER BY walkingCost(b, $.position, 'catInfluence', 3) LIMIT 3 OFFSET 1",
        "SELECT id FROM bones b WHERE within(b, $.position, 1) AND isVisible(b, $.street)
         OTHERWISE SELECT id FROM bones b ORDER BY catInfluence(b) DESC, age LIMIT 2",
        "SELECT b.id, c.id FROM bones b JOIN cats c ON within(b, c, 4) WHERE isVisible(b, c) ORDER BY 1, 2",
        "SELECT age // 10, min(walkingDistance(b, $.position)) FROM bones b GROUP BY 1",
        "SELECT list(b.id) FROM bones b CLUSTER BY b WITHIN 3 USING walkingDistance",
        "SELECT id FROM bones b ORDER BY normalize(walkingDistance(b, $.position)) + normalize(age) LIMIT 3",
    ];
    let (database, dogs) = garden(Options::new(), 4, 32, 150);
    let mut pauses = 0;
    for (query, dog) in queries.iter().flat_map(|query| dogs.iter().map(move |dog| (query, dog))) {
        let query = database.prepare(query).unwrap();
        let search = query.start(dog).unwrap();
        let (rows, steps) = finish(search, |step| match step {
            1 => drop(
                database
                    .ok("BEGIN; UPDATE bones SET age = 39 - age, geometry = point(position.y, 3)"),
            ),
            2 => drop(database.ok(
                "DELETE FROM cats; ALTER WORLD SET box(point(0, 9), point(31, 20)) TO 'solid'",
            )),
            3 => drop(database.ok("DELETE FROM bones")),
            _ => {}
        });
        database.ok("ROLLBACK");
        assert_eq!(rows, query.run(dog).unwrap(), "{query:?}");
        pauses += steps - 1;
    }
    assert!(pauses > 500, "{pauses}");
}

#[test]
fn one_long_walk_pauses_part_way() {
    let database = Level::default()
        .floor(25.0, 25.0, 0.0)
        .wall([2.0, 0.0], [2.0, 3.0], [0.0, 24.0])
        .used("{}");
    for call in ["isReachable", "walkingDistance", "walkingPath"] {
        let query =
            database.prepare(&format!("SELECT {call}(point(1, 0, 0), point(3, 0, 0))")).unwrap();
        let (rows, steps) = finish(query.start(&()).unwrap(), drop);
        assert!(steps > 3, "{call} took {steps} steps");
        assert_eq!(rows, query.run(&()).unwrap());
    }
}

#[test]
fn searches_can_be_interleaved_and_cancelled() {
    let (database, dogs) = garden(Options::new(), 5, 48, 400);
    let query = database.prepare(DOGS_QUERY).unwrap();
    let mut searches: Vec<_> = dogs.iter().map(|dog| query.start(dog).ok()).collect();
    let mut answers = vec![None; dogs.len()];
    for frame in 0.. {
        for (slot, answer) in searches.iter_mut().zip(&mut answers) {
            let Some(search) = slot else { continue };
            *answer = search.step(Duration::ZERO).unwrap();
            slot.take_if(|_| answer.is_some());
        }
        if frame == 2 {
            searches[0] = query.start(&dogs[0]).ok();
        } else if frame > 2 && searches.iter().all(Option::is_none) {
            break;
        }
    }
    let (unplanned, _) = garden(Options::new().planning(false), 5, 48, 400);
    let unplanned = unplanned.prepare(DOGS_QUERY).unwrap();
    assert_eq!(answers, dogs.iter().map(|dog| unplanned.run(dog).ok()).collect::<Vec<_>>());
}

#[test]
fn a_step_overruns_by_at_most_one_of_the_games_calls() {
    let database = Database::in_memory().unwrap();
    let probe = |calls: &Cell<usize>, n: i64| {
        calls.update(|calls| calls + 1);
        n
    };
    for impure in [false, true] {
        let evaluator = Evaluator::stateful("probe", probe).cost(Cost::Moderate);
        database.register(if impure { evaluator.impure() } else { evaluator }).unwrap();
        for query in [
            "SELECT value FROM series(1, 50) WHERE probe(value) > 0",
            "SELECT value FROM series(1, 50) ORDER BY probe(value)",
            "SELECT probe(value) FROM series(1, 50)",
            "SELECT normalize(probe(value)) FROM series(1, 50)",
            "SELECT DISTINCT probe(value) FROM series(1, 50)",
            "SELECT max(probe(value)) FROM series(1, 50) GROUP BY value",
        ] {
            let calls = Cell::new(0_usize);
            let mut search = database.prepare(query).unwrap().start(&()).unwrap();
            let mut step = || {
                let rows = search.step_with(Duration::ZERO, &calls).unwrap();
                assert!(calls.take() <= 1, "impure {impure}: {query}");
                rows
            };
            assert_eq!((0..).find_map(|_| step()).unwrap().len(), 50);
        }
    }
}

#[test]
fn squads_are_measured_and_merged_in_steps() {
    let (database, _) = garden(Options::new(), 2, 24, 100);
    let gap = |calls: &Cell<usize>, a: Point, b: Point| {
        calls.update(|calls| calls + 1);
        a.distance(b)
    };
    database
        .register(Evaluator::stateful("gap", gap).cost(Cost::Moderate).lower_bound("distance"))
        .unwrap();
    for using in ["gap", "walkingDistance"] {
        let squads = format!(
            "SELECT list(b.id) FROM bones b CLUSTER BY b WITHIN 4 USING {using} SCORE count(*) UP TO 5"
        );
        let (query, calls) = (database.prepare(&squads).unwrap(), Cell::new(0_usize));
        let mut search = query.start(&()).unwrap();
        let (rows, steps) = (1..)
            .find_map(|steps| {
                let rows = search.step_with(Duration::ZERO, &calls).unwrap();
                assert!(calls.take() <= 1);
                Some((rows?, steps))
            })
            .unwrap();
        assert!(steps > 80, "{using} took {steps} steps");
        assert_eq!(rows, query.run_with(&(), &calls).unwrap());
    }
}

#[test]
fn a_budget_in_steps_ends_on_the_same_frame_whatever_ran_before() {
    let queries = [
        DOGS_QUERY,
        "SELECT id FROM bones b ORDER BY walkingCost(b, $.position, 'catInfluence', 3) LIMIT 9",
    ];
    let frames = |options: Options, is_warm: bool, steps: u64| {
        let (database, dogs) = garden(options, 7, 64, 200);
        let queries = queries.map(|query| database.prepare(query).unwrap());
        let each = queries.iter().flat_map(|query| dogs[..3].iter().map(move |dog| (query, dog)));
        let frames = each.map(|(query, dog)| {
            let earlier = is_warm.then(|| query.run(dog).unwrap());
            let mut search = query.start(dog).unwrap();
            let (rows, frames) =
                (1..).find_map(|frame| Some((search.step_by(steps).unwrap()?, frame))).unwrap();
            assert!(earlier.is_none_or(|earlier| earlier == rows));
            frames
        });
        frames.collect::<Vec<u32>>()
    };
    let cold = frames(Options::new().threads(1), false, 3);
    assert_eq!(cold, frames(Options::new().threads(3), true, 3));
    assert!(cold.iter().sum::<u32>() > 4 * frames(Options::new(), false, 30).iter().sum::<u32>());
}

#[test]
fn an_index_is_built_and_a_log_folded_in_steps_while_the_game_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let fill = "CREATE COLLECTION dots; INSERT INTO dots (geometry) SELECT point(value % 100, value // 100) FROM series(1, 12000)";
    Database::open(folder.path().join("game.db")).unwrap().ok(fill);
    let database = Database::open(folder.path().join("game.db")).unwrap();
    let near = "SELECT id FROM dots d WHERE within(d, point(50, 50), 2) ORDER BY id";
    let plan = || format!("{:?}", database.ok(&format!("EXPLAIN {near}")));
    let is_indexed = || !plan().contains("until the index is worth building");
    let agrees = || {
        assert_eq!(
            database.ok(near),
            database.ok(&near.replace("point(50, 50), 2)", "point(50, 50), 2) + 0"))
        )
    };
    assert!(!is_indexed());
    let mut frames = 0;
    while !database.maintain(Duration::ZERO).unwrap() {
        frames += 1;
        if frames % 40 == 0 {
            database.ok(&format!(
                "UPDATE dots SET geometry = point(50, 51) WHERE id IN ({frames}, 12000 - {frames})"
            ));
            database.ok("BEGIN; DELETE FROM dots WHERE id < 50; ROLLBACK");
        }
    }
    assert!(frames > 300 && is_indexed());
    agrees();

    database.ok("UPDATE dots SET geometry = position + point(1, 0) WHERE id BETWEEN 4000 AND 8200");
    assert!((0..).find(|_| database.maintain(Duration::ZERO).unwrap()) > Some(5));
    agrees();
    database.is_sound();
    database.ok("BEGIN");
    assert!(database.maintain(Duration::MAX).unwrap_err().message().contains("transaction"));
}

#[test]
fn a_search_that_has_failed_or_ended_says_so() {
    let database = database("CREATE TABLE log (n INTEGER)");
    let fussy = Evaluator::new("fussy", |n: i64| (n < 3).then_some(n).expect("a small number"));
    database.register(fussy.cost(Cost::Expensive)).unwrap();
    let start = |query: &str| database.prepare(query).unwrap().start(&());

    let mut search = start("SELECT fussy(value) FROM series(1, 5)").unwrap();
    let error = search.step(Duration::MAX).unwrap_err();
    assert!(error.kind() == ErrorKind::Evaluator && error.message().contains("fussy"), "{error}");
    assert!(search.step(Duration::MAX).unwrap_err().message().contains("has ended"));

    let mut search = start("SELECT fussy(value) FROM series(1, 2)").unwrap();
    assert_eq!(search.step(Duration::MAX).unwrap().unwrap().len(), 2);
    assert!(search.step(Duration::MAX).is_err());
    assert!(start("INSERT INTO log VALUES (1)").unwrap_err().message().contains("single SELECT"));
}
