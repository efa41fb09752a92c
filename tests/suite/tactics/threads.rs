//! Readers on several threads, beside one writer.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use serde_json::json;
use voxyard::{Cost, Database, ErrorKind, Evaluator};

use super::{ROOMS, at};
use crate::support::Expect;

/// Runs `test` on a database in a file, and on one in memory.
fn on_disk_and_in_memory(test: impl Fn(Database)) {
    let folder = tempfile::tempdir().unwrap();
    test(Database::open(folder.path().join("game.db")).unwrap());
    test(Database::in_memory().unwrap());
}

#[test]
fn readers_see_each_turn_whole() {
    on_disk_and_in_memory(|writer| {
        writer.ok(&format!(
            "{ROOMS} CREATE COLLECTION units; INSERT INTO units (geometry) SELECT point(1, 1) FROM series(1, 20);
             CREATE INFLUENCE crowd FROM units RADIUS 1 AROUND WALLS"
        ));
        writer.register(Evaluator::new("isOdd", |x: i64| x % 2 == 1)).unwrap();
        let is_over = AtomicBool::new(false);
        // Each turn moves all the units, and leaves the door open just when they are at x = 1.
        let read = |reader: Database| {
            let query = reader.prepare(
                "SELECT isOdd(u.position.x) = isReachable(u, point(6, 1)) AND crowd(u) = 20
                 FROM units u WHERE within(u, point(0, 1), 3) ORDER BY distance(u, point(0, 0)) LIMIT 20",
            );
            let query = query.unwrap();
            loop {
                assert_eq!(query.fetch::<bool>(&()).unwrap(), [true; 20]);
                if is_over.load(Relaxed) {
                    break;
                }
                thread::yield_now();
            }
        };
        thread::scope(|scope| {
            for reader in [(); 3].map(|()| writer.connect().unwrap()) {
                scope.spawn(|| read(reader));
            }
            let turns = (0..60).try_for_each(|turn| {
                writer.transaction(|| {
                    writer.move_to("units", (1..=20).map(|id| (id, at(turn % 2, 1))))?;
                    let door = ["'solid'", "DEFAULT"][turn as usize % 2];
                    writer.execute(&format!("ALTER WORLD SET point(3, 1) TO {door}")).map(drop)
                })
            });
            is_over.store(true, Relaxed);
            turns.unwrap();
        });
        writer.is_sound();
    });
}

#[test]
fn units_that_claim_at_once_get_different_cover() {
    on_disk_and_in_memory(|database| {
        database.ok(&format!(
            "{ROOMS} CREATE COLLECTION cover (assignee INTEGER);
             INSERT INTO cover (geometry) SELECT position FROM ground()"
        ));
        let claim = |id: i64| {
            let claim = database.connect().unwrap().prepare(
                "CLAIM assignee = $.id FOR SELECT c.id FROM cover c
                 ORDER BY walkingDistance(c, point(3, 1)) LIMIT 1",
            );
            claim.unwrap().fetch::<i64>(&json!({"id": id})).unwrap()[0]
        };
        let spots: BTreeSet<i64> = thread::scope(|scope| {
            let units: Vec<_> = (0..8).map(|id| scope.spawn(move || claim(id))).collect();
            units.into_iter().map(|unit| unit.join().unwrap()).collect()
        });
        assert_eq!(spots.len(), 8);
    });
}

#[test]
fn a_search_can_move_to_another_thread_and_blocks_no_writer() {
    on_disk_and_in_memory(|writer| {
        writer.ok(&format!("{ROOMS} CREATE COLLECTION spots; INSERT INTO spots (geometry) SELECT position FROM ground()"));
        let query =
            writer.connect().unwrap().prepare("SELECT id FROM spots s WHERE isVisible(s, s)");
        let mut search = query.unwrap().start(&()).unwrap();
        assert_eq!(search.step(Duration::ZERO).unwrap(), None);
        writer.ok("DROP COLLECTION spots; DROP WORLD 'rooms'; VACUUM");
        let rows = thread::spawn(move || search.step(Duration::MAX)).join().unwrap();
        assert_eq!(rows.unwrap().unwrap().len(), 19);
    });
}

#[test]
fn another_thread_can_cancel_a_query() {
    let database = Database::in_memory().unwrap();
    let interrupt = database.interrupt_handle();
    let cancel = move |n: i64| {
        thread::scope(|scope| scope.spawn(|| interrupt.cancel()).join().map_or(0, |()| n))
    };
    database.register(Evaluator::new("cancel", cancel).cost(Cost::Expensive)).unwrap();
    let error = database.fails("SELECT cancel(value) FROM series(1, 1000)");
    assert_eq!(error.kind(), ErrorKind::Interrupted);
    database.ok("SELECT 1");
}
