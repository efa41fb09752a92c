//! A database of every released format opens whole.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use voxyard::{Database, Event, Script};

use crate::support::{Expect, voxyard};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn format_of(path: &Path) -> i64 {
    rusqlite::Connection::open(path)
        .unwrap()
        .query_row("PRAGMA user_version", [], |row| row.get(0))
        .unwrap()
}

#[test]
fn the_fixture_of_every_format_reads_as_it_did_when_it_was_made() {
    let folder = tempfile::tempdir().unwrap();
    let new = folder.path().join("new.db");
    drop(Database::open(&new).unwrap());
    for format in 1..=format_of(&new) {
        let path = folder.path().join(format!("format-{format}.db"));
        let packed = File::open(fixture(&format!("format-{format}.db.gz")))
            .expect("each format needs a fixture");
        std::io::copy(&mut flate2::read::GzDecoder::new(packed), &mut File::create(&path).unwrap())
            .unwrap();
        assert_eq!(format_of(&path), format);

        let (database, mut read) = (Database::open(&path).unwrap(), Vec::new());
        let script = fs::read_to_string(fixture("readings.vql")).unwrap();
        let outcome = database.run_script(Script::new(&script), |event| {
            if let Event::Rows(rows) = event {
                rows.write_json(&mut read).unwrap();
            }
            Ok(())
        });
        outcome.unwrap();
        assert_eq!(
            String::from_utf8(read).unwrap(),
            fs::read_to_string(fixture(&format!("format-{format}.jsonl"))).unwrap()
        );
    }
}

#[test]
fn stock_sqlite_can_check_and_vacuum_a_database_with_every_kind_of_object() {
    let folder = tempfile::tempdir().unwrap();
    let made = voxyard()
        .current_dir(folder.path())
        .args(["all.db", "-f"])
        .arg(fixture("objects.vql"))
        .output()
        .unwrap();
    assert!(made.status.success(), "{}", String::from_utf8_lossy(&made.stderr));
    let stock = rusqlite::Connection::open(folder.path().join("all.db")).unwrap();
    stock.execute_batch("VACUUM").unwrap();
    assert_eq!(
        stock.query_row("PRAGMA integrity_check", [], |row| row.get::<_, String>(0)).unwrap(),
        "ok"
    );
    Database::open(folder.path().join("all.db")).unwrap().is_sound();
}
