//! Kills, full disks, and files that are read-only, foreign, cut short or too new.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use voxyard::{Database, ErrorKind};

use crate::support::{Expect, voxyard};

const KILLS: usize = 8;

/// Runs `command` whole, to learn how long it takes. Then kills it again and again at seeded
/// moments within that time, each time checking the database and letting `verify` see what it printed.
fn kill_at_random(folder: &Path, mut command: Command, mut verify: impl FnMut(&Database, &str)) {
    let printed = folder.join("printed");
    let mut start = || {
        command
            .current_dir(folder)
            .stdout(fs::File::create(&printed).unwrap())
            .stderr(Stdio::null())
            .spawn()
            .unwrap()
    };
    let mut check = || {
        let database = Database::open(folder.join("kept.db")).unwrap();
        database.is_sound();
        verify(&database, &fs::read_to_string(&printed).unwrap());
    };
    let started = Instant::now();
    assert!(start().wait().unwrap().success());
    let (mut whole, mut rng, mut kills) = (started.elapsed(), ChaCha8Rng::seed_from_u64(9), 0);
    check();
    while kills < KILLS {
        let mut child = start();
        std::thread::sleep(whole.mul_f64(rng.random()));
        child.kill().unwrap();
        match child.wait().unwrap().success() {
            true => whole = whole.mul_f64(0.7),
            false => kills += 1,
        }
        check();
    }
}

fn script(text: &str) -> Command {
    let mut command = voxyard();
    command.args(["kept.db", "--format", "json", "-c", text]);
    command
}

#[test]
fn killed_claims_keep_every_commit_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    Database::open(folder.path().join("kept.db")).unwrap().ok(
        "CREATE TABLE turns (id INTEGER PRIMARY KEY, spot INTEGER); CREATE COLLECTION cover (holder INTEGER);
         INSERT INTO cover (geometry) SELECT point(value, 0) FROM series(1, 50)",
    );
    let turn = "BEGIN; CLAIM holder = 1 FOR SELECT id FROM cover SAMPLE 1;
        INSERT INTO turns (spot) SELECT id FROM cover WHERE holder = 1; COMMIT; SELECT max(id) AS committed FROM turns;\n";
    let mut before = 0;
    fs::write(folder.path().join("turns.vql"), turn.repeat(300)).unwrap();
    kill_at_random(folder.path(), script("RUN 'turns.vql'"), |database, printed| {
        let reported = printed.matches("committed").count();
        let turns: usize = database.one("SELECT count(*) FROM turns");
        assert!(
            (reported..=reported + 1).contains(&(turns - before)),
            "{reported} reported, {} kept",
            turns - before
        );
        assert_eq!(
            database.all::<i64>("SELECT id FROM cover WHERE holder = 1"),
            database.all::<i64>("SELECT spot FROM turns ORDER BY id DESC LIMIT 1")
        );
        before = turns;
    });
}

#[test]
fn a_killed_import_keeps_all_of_its_rows_or_none() {
    let folder = tempfile::tempdir().unwrap();
    let rows: String = (0..6000).map(|n| format!("{n},{}\n", n % 77)).collect();
    fs::write(folder.path().join("points.csv"), format!("x,y\n{rows}")).unwrap();
    kill_at_random(folder.path(), script("IMPORT 'points.csv' INTO points"), |database, _| {
        assert_eq!(database.one::<i64>("SELECT count(*) % 6000 FROM points"), 0);
    });
}

#[test]
fn a_killed_export_leaves_only_whole_files() {
    let folder = tempfile::tempdir().unwrap();
    Database::open(folder.path().join("kept.db"))
        .unwrap()
        .ok("INSERT INTO ships SELECT grow('fighter') FROM series(1, 4)");
    let exports = "EXPORT (SELECT s FROM ships s) TO 'out' FORMAT blueprint WITH {thumbnails: false} OVERWRITE;
        EXPORT (SELECT * FROM voxels) TO 'voxels.csv' OVERWRITE";
    kill_at_random(folder.path(), script(exports), |database, _| {
        let copy = Database::in_memory().unwrap();
        copy.set("folder", folder.path()).unwrap();
        copy.ok(
            "IMPORT $.folder || '/out' INTO ships; IMPORT $.folder || '/voxels.csv' INTO listed",
        );
        let blocks: i64 = database.one("SELECT count(*) FROM voxels");
        assert_eq!(
            copy.one::<(i64, i64)>(
                "SELECT (SELECT count(*) FROM voxels), (SELECT count(*) FROM listed)"
            ),
            (blocks, blocks)
        );
    });
}

#[test]
fn a_killed_evolve_keeps_whole_generations() {
    let folder = tempfile::tempdir().unwrap();
    let mut evolve = voxyard();
    evolve.args([
        "evolve",
        "--db",
        "kept.db",
        "--grammar",
        "fighter",
        "--generations",
        "8",
        "--set",
        "children=4",
        "--set",
        "out=NULL",
    ]);
    let mut before = 0;
    kill_at_random(folder.path(), evolve, |database, _| {
        let generations: Vec<usize> =
            database.all("SELECT generation FROM progress ORDER BY generation");
        assert!(
            generations.len() >= before && generations.iter().copied().eq(0..generations.len()),
            "{generations:?}"
        );
        before = generations.len();
        assert_eq!(database.one::<usize>("SELECT generation + 1 FROM archives"), before);
        assert_eq!(
            database.one::<i64>(
                "SELECT count(*) FROM ships WHERE id NOT IN (SELECT member FROM fleet)"
            ),
            0
        );
    });
}

/// A cap on the size of files makes writes fail as a full disk does, and needs no privilege.
#[cfg(unix)]
#[test]
fn a_full_disk_fails_the_statement_and_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("kept.db");
    Database::open(&path)
        .unwrap()
        .ok("CREATE COLLECTION c; INSERT INTO c (geometry) VALUES (point(1, 1))");
    fs::write(folder.path().join("old.csv"), "kept").unwrap();
    let too_much = [
        "INSERT INTO c (geometry, metadata) SELECT point(value, 0), {pad: printf('%2000d', value)} FROM series(1, 3000)",
        "EXPORT (SELECT printf('%2000d', value) FROM series(1, 3000)) TO 'old.csv' OVERWRITE",
    ];
    for statement in too_much {
        let output = crate::support::capped("trap '' XFSZ; ulimit -f 2000")
            .current_dir(folder.path())
            .args(["kept.db", "-c", statement])
            .output()
            .unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(1) && complaint.contains("cannot write"),
            "{complaint}"
        );
    }
    let database = Database::open(&path).unwrap();
    assert_eq!(database.one::<i64>("SELECT count(*) FROM c"), 1);
    database.is_sound();
    drop(database);
    assert_eq!(fs::read_to_string(folder.path().join("old.csv")).unwrap(), "kept");
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn a_read_only_file_in_a_read_only_folder_can_be_read() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    const NOBODY: u32 = 65534;
    let folder = tempfile::tempdir().unwrap();
    let (path, program) = (folder.path().join("100% mine?.db"), folder.path().join("voxyard"));
    Database::open(&path).unwrap().ok("CREATE TABLE t (n); INSERT INTO t VALUES (41)");
    // Another user must be able to reach the program, since permissions do not bind root.
    assert!(
        Command::new("cp").arg(voxyard().get_program()).arg(&program).status().unwrap().success()
    );
    let permit =
        |path: &Path, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    permit(&path, 0o444);
    permit(folder.path(), 0o555);
    let mut command = Command::new(program);
    if path.metadata().unwrap().uid() == 0 {
        command.uid(NOBODY);
    }
    let output = command
        .arg(&path)
        .args(["-c", "SELECT n + 1 FROM t", "-c", "DELETE FROM t"])
        .current_dir(folder.path())
        .output()
        .unwrap();
    permit(folder.path(), 0o755);
    let (printed, complaint) =
        (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    assert!(printed.contains("42") && complaint.contains("read-only"), "{printed}{complaint}");
}

#[test]
fn a_file_that_is_not_ours_to_touch_is_named_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let sqlite =
        |name, sql| rusqlite::Connection::open(path(name)).unwrap().execute_batch(sql).unwrap();
    fs::write(
        path("notes.db"),
        "These are my notes, which are long enough to be taken for a header. ".repeat(9),
    )
    .unwrap();
    fs::write(path("letter.db"), "x").unwrap();
    sqlite("foreign.db", "CREATE TABLE mine (n)");
    drop(Database::open(path("newer.db")).unwrap());
    sqlite("newer.db", "PRAGMA user_version = 99");
    let cases = [
        ("notes.db", "not a voxyard database"),
        ("letter.db", "not a voxyard database"),
        ("foreign.db", "not a voxyard database"),
        ("newer.db", "format 99"),
    ];
    for (name, words) in cases {
        let before = fs::read(path(name)).unwrap();
        let error = Database::open(path(name)).unwrap_err();
        assert!(
            error.kind() == ErrorKind::Storage
                && error.message().contains(name)
                && error.message().contains(words),
            "{error}"
        );
        assert_eq!(fs::read(path(name)).unwrap(), before);
    }
}

#[test]
fn a_file_cut_short_anywhere_is_called_damaged() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("whole.db");
    Database::open(&path).unwrap().ok(
        "CREATE COLLECTION c; INSERT INTO c (geometry) SELECT point(value, 0) FROM series(1, 5000)",
    );
    let whole = fs::read(&path).unwrap();
    for length in [50, 4096, whole.len() / 2, whole.len() - 4096, whole.len() - 100] {
        fs::write(&path, &whole[..length]).unwrap();
        match Database::open(&path).and_then(|database| database.execute("CHECK DATABASE")) {
            Ok(faults) => assert!(!faults.is_empty(), "{length} bytes passed for sound"),
            Err(error) => assert_eq!(error.kind(), ErrorKind::Storage, "{error}"),
        }
    }
}

#[test]
fn check_database_names_what_another_tool_broke_and_reindex_mends_an_rtree() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("meddled.db");
    Database::open(&path).unwrap().ok("CREATE COLLECTION c; INSERT INTO c (geometry) SELECT point(value, 0) FROM series(1, 3); CREATE VIEW v AS SELECT 1");
    let meddling = "DELETE FROM voxyard_rtree_c_index WHERE id = 1; UPDATE voxyard_rtree_c_index SET max_x = 99 WHERE id = 2;
        INSERT INTO voxyard_rtree_c_index VALUES (7, 0, 0, 0, 0, 0, 0); UPDATE voxyard_definitions SET body = 'SELEC'";
    rusqlite::Connection::open(&path).unwrap().execute_batch(meddling).unwrap();
    let database = Database::open(&path).unwrap();
    let faults: Vec<String> = database.all("CHECK DATABASE");
    let expected = [
        "c: the R*Tree holds 7",
        "c: row 1 is missing",
        "c: row 2 is not where",
        "the view `v` cannot be read",
    ];
    assert!(
        faults.len() == 4
            && faults.iter().zip(expected).all(|(fault, start)| fault.starts_with(start)),
        "{faults:?}"
    );
    database.ok("REINDEX c; DROP VIEW v");
    database.is_sound();
}

#[test]
fn a_trigger_in_a_strangers_file_cannot_call_into_the_engine() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("strange.db");
    Database::open(&path).unwrap().ok("CREATE TABLE t (n)");
    let trap = "CREATE TRIGGER trap AFTER INSERT ON t BEGIN SELECT voxyard_call(99); END";
    rusqlite::Connection::open(&path).unwrap().execute_batch(trap).unwrap();
    Database::open(&path).unwrap().refuses("INSERT INTO t VALUES (1)", "unsafe use");
}
