//! Save games.

use voxyard::{Database, Options};

use super::{DOGS_QUERY, garden};
use crate::support::{Expect, database};

const ROLLS: &str = "SELECT id, random() FROM bones SAMPLE 3";

#[test]
fn a_restored_game_goes_on_as_the_saved_one_did() {
    let (database, dogs) = garden(Options::new().seed(9), 1, 24, 80);
    let query = database.prepare(DOGS_QUERY).unwrap();
    database.ok(&format!("UPDATE bones SET age = floor(40 * random()); {ROLLS}; {ROLLS}"));
    let saved = database.save().unwrap();
    let play = |database: &Database| {
        let mut seen =
            vec![database.ok(ROLLS), database.prepare(DOGS_QUERY).unwrap().run(&dogs[0]).unwrap()];
        seen.push(
            database.ok(&format!("UPDATE bones SET geometry = point(20 * random(), 3); {ROLLS}")),
        );
        database.ok("ALTER WORLD SET box(point(0, 9), point(23, 9)) TO 'solid'; DELETE FROM cats; CREATE TABLE later (n)");
        seen.push(database.ok("SELECT id, walkingDistance(b, point(1, 1)) FROM bones b WHERE within(b, point(9, 3), 4)"));
        seen
    };
    let (before, first) =
        (dogs.iter().map(|dog| query.run(dog).unwrap()).collect::<Vec<_>>(), play(&database));

    database.restore(&saved).unwrap();
    assert_eq!(dogs.iter().map(|dog| query.run(dog).unwrap()).collect::<Vec<_>>(), before);
    assert_eq!(play(&database), first);
    database.is_sound();

    let other = Options::new().seed(1).in_memory().unwrap();
    other.restore(&saved).unwrap();
    other.ok("USE WORLD 'random'");
    assert_eq!(play(&other), first);
}

#[test]
fn ships_and_archives_are_not_taken_from_before_a_restore() {
    let database = Database::in_memory().unwrap();
    let empty = database.save().unwrap();
    let games = ["cockpit corridor(2) thrusters", "cockpit corridor(5) thrusters"].map(|genome| {
        database.restore(&empty).unwrap();
        database.ok(&format!("INSERT INTO ships SELECT grow('frigate', '{genome}')"));
        (database.save().unwrap(), database.ok("SELECT count(*) FROM ships s, ground(s)"))
    });
    assert_ne!(games[0].1, games[1].1);
    for (saved, ground) in games {
        database.restore(&saved).unwrap();
        assert_eq!(database.ok("SELECT count(*) FROM ships s, ground(s)"), ground);
    }
}

#[test]
fn a_save_is_a_database_file_and_a_file_can_be_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("slot.db");
    std::fs::write(&path, database("CREATE TABLE score AS SELECT 7 AS n").save().unwrap()).unwrap();
    let (file, memory) = (Database::open(&path).unwrap(), Database::in_memory().unwrap());
    file.ok("UPDATE score SET n = n + 1");
    let saved = file.save().unwrap();
    memory.restore(&saved).unwrap();
    assert_eq!(memory.one::<i64>("UPDATE score SET n = n + 1 RETURNING n"), 9);
    assert!(file.restore(&saved).unwrap_err().message().contains("in memory"));
}

#[test]
fn bad_bytes_and_open_transactions_are_refused_and_nothing_changes() {
    let database = database("CREATE TABLE score AS SELECT value AS n FROM series(1, 5000)");
    let saved = database.save().unwrap();
    database.ok("DELETE FROM score WHERE n > 1");
    let mut torn = saved.clone();
    torn[saved.len() - 8192..][..64].fill(0xff);
    for bytes in [&[][..], b"not a game", &saved[..saved.len() - 1], &saved[..8192], &torn] {
        let error = database.restore(bytes).unwrap_err();
        assert!(error.message().contains("cannot restore"), "{error}");
    }
    database.ok("BEGIN");
    assert!(database.save().is_err() && database.restore(&saved).is_err());
    assert_eq!(database.one::<i64>("SELECT count(*) FROM score"), 1);
    assert!(Options::new().read_only(true).in_memory().unwrap().restore(&saved).is_err());
}
