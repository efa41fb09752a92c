//! An export that keeps a folder up to date, and spares all that is the user's.

use std::fs;

use voxyard::{Database, ErrorKind, Options};

use super::fixtures::beam;
use super::{Yard, assert_says};
use crate::support::Expect;

const SYNC: &str = "WITH {sync: true, thumbnails: false}";

/// A yard that has synced the ships `A` and `B` to `out`.
fn synced() -> Yard {
    let yard = Yard::with(beam("A", 3));
    yard.copy("B");
    assert_says(&sync(&yard), &[]);
    yard
}

#[track_caller]
fn sync(yard: &Yard) -> Vec<String> {
    yard.warnings(&yard.exporting("out", SYNC))
}

#[test]
fn it_replaces_and_removes_its_own_files_and_no_others() {
    let yard = synced();
    yard.write("out/Mine/bp.sbc", "mine");
    yard.write("out/A/notes.txt", "mine");
    yard.write("out/A/bp.sbcB5", "binary");
    yard.ok("DELETE FROM voxels WHERE x = 2; UPDATE ships SET name = 'C' WHERE name = 'B'");
    assert_says(&sync(&yard), &[]);
    assert_eq!(yard.files("out"), ["A/bp.sbc", "A/notes.txt", "C/bp.sbc", "Mine/bp.sbc"]);
    assert_eq!(yard.read("out/A/bp.sbc"), beam("A", 2));
    assert!(!yard.path("out/B").exists());
}

#[test]
fn it_leaves_an_unchanged_ship_its_binary_copy_and_restores_a_deleted_one() {
    let yard = synced();
    yard.write("out/A/bp.sbcB5", "binary");
    fs::remove_dir_all(yard.path("out/B")).unwrap();
    assert_says(&sync(&yard), &[]);
    assert_eq!(yard.files("out"), ["A/bp.sbc", "A/bp.sbcB5", "B/bp.sbc"]);
}

#[test]
fn it_neither_replaces_nor_removes_what_the_user_changed() {
    let yard = synced();
    for file in ["out/A/bp.sbc", "out/A/bp.sbcB5", "out/B/bp.sbc"] {
        yard.write(file, "mine");
    }
    yard.ok("DELETE FROM voxels WHERE x = 2; DELETE FROM ships WHERE name = 'B'");
    assert_says(&sync(&yard), &["alone: it is not as this database wrote it", "has been changed"]);
    assert_says(&sync(&yard), &["alone"]);
    for file in ["out/A/bp.sbc", "out/A/bp.sbcB5", "out/B/bp.sbc"] {
        assert_eq!(yard.read(file), "mine");
    }
}

#[test]
fn a_changed_blueprint_keeps_its_thumbnail() {
    let yard = Yard::with(beam("A", 3));
    yard.ok(&yard.exporting("out", "WITH {sync: true}"));
    yard.write("out/A/bp.sbc", "mine");
    yard.ok("UPDATE ships SET name = 'B'");
    yard.ok(&yard.exporting("out", "WITH {sync: true}"));
    assert_eq!(yard.files("out"), ["A/bp.sbc", "A/thumb.png", "B/bp.sbc", "B/thumb.png"]);
}

#[test]
fn it_spares_what_another_database_wrote_or_it_wrote_elsewhere() {
    let (first, second) = (synced(), Yard::with(beam("A", 1)));
    assert_says(&second.warnings(&first.exporting("out", SYNC)), &["alone"]);
    first.ok("DELETE FROM ships WHERE name = 'B'");
    first.ok(&first.exporting("elsewhere", SYNC));
    assert_eq!(first.files("out"), ["A/bp.sbc", "B/bp.sbc"]);
    assert_eq!(first.read("out/A/bp.sbc"), beam("A", 3));
}

#[test]
fn the_database_and_its_folder_can_move_together() {
    let yard = Yard::new();
    yard.write("old/a.sbc", beam("A", 3));
    let sync_in = |home: &str, first: &str| {
        let database = Database::open(yard.path(&format!("{home}/fleet.db"))).unwrap();
        database.ok(first);
        database.ok(&yard.exporting(&format!("{home}/./out/"), SYNC));
    };
    sync_in("old", &yard.importing("old/a.sbc"));
    fs::rename(yard.path("old"), yard.path("new")).unwrap();
    sync_in("new", "UPDATE ships SET name = 'B'");
    assert_eq!(yard.files("new/out"), ["B/bp.sbc"]);
}

#[test]
fn it_needs_a_writable_database_and_excludes_overwrite() {
    let yard = synced();
    yard.refuses(&yard.exporting("out", &format!("{SYNC} OVERWRITE")), "choose one");
    yard.ok(&format!("BACKUP TO {}", yard.literal("copy.db")));
    let reader = Options::new().read_only(true).open(yard.path("copy.db")).unwrap();
    assert_eq!(reader.fails(&yard.exporting("new", SYNC)).kind(), ErrorKind::Denied);
    reader.ok(&yard.exporting("new", ""));
}
