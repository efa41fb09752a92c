//! CHECK DATABASE finds what other tools do to a collection, and REINDEX repairs it.

use voxyard::Database;

use crate::support::Expect;

/// Three points and a box in `c`, and a row that would go with the first.
const SETUP: &str = "CREATE COLLECTION c (n INTEGER);
    INSERT INTO c (geometry, metadata) SELECT point(value + 0.1, 1), {n: value, tag: 'a'} FROM series(1, 3);
    INSERT INTO c (geometry) VALUES (box(point(8, 8), point(9, 10)));
    CREATE TABLE notes (spot INTEGER REFERENCES c (id) ON DELETE CASCADE); INSERT INTO notes VALUES (1)";

const OWN_COLUMNS: &str = "id INTEGER PRIMARY KEY AUTOINCREMENT, x REAL NOT NULL, y REAL NOT NULL,
    z REAL NOT NULL, shape BLOB, metadata TEXT";

struct Meddled {
    database: Database,
    tool: rusqlite::Connection,
    _folder: tempfile::TempDir,
}

/// A file made by `setup`, on which another tool has run `meddling` while a connection was open.
fn meddled(setup: &str, meddling: &str) -> Meddled {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.db");
    Database::open(&path).unwrap().ok(setup);
    let (database, tool) =
        (Database::open(&path).unwrap(), rusqlite::Connection::open(&path).unwrap());
    database.ok("SELECT id FROM c ORDER BY distance(c, point(0, 0)) LIMIT 1");
    tool.execute_batch(&format!("PRAGMA foreign_keys = OFF; {meddling}")).unwrap();
    Meddled { database, tool, _folder: folder }
}

/// What a tool runs to give `table` these columns.
fn rebuilt(table: &str, columns: &str, values: &str) -> String {
    format!(
        "CREATE TABLE new ({columns}); INSERT INTO new SELECT {values} FROM {table};
         DROP TABLE {table}; ALTER TABLE new RENAME TO {table}"
    )
}

impl Meddled {
    fn warnings(&self, script: &str) -> String {
        self.database.warnings(script).concat()
    }

    #[track_caller]
    fn has_fault(&self, words: &str) {
        let faults: Vec<String> = self.database.all("CHECK DATABASE");
        assert!(faults.iter().any(|fault| fault.contains(words)), "no {words:?} in {faults:?}");
    }

    /// Asserts that a new point in `table` gets `id` and is found, whoever writes it.
    #[track_caller]
    fn finds_new_points(&self, table: &str, id: i64) {
        self.database.is_sound();
        let nearest =
            format!("SELECT id FROM {table} t ORDER BY distance(t, point(90, 90)) LIMIT 1");
        self.database
            .ok(&format!("{nearest}; INSERT INTO {table} (geometry) VALUES (point(70, 70))"));
        assert_eq!(self.database.one::<i64>(&nearest), id);
        // The first statement makes the tool read the repaired schema.
        self.tool
            .execute_batch(&format!("DELETE FROM sqlite_sequence WHERE 0; INSERT INTO {table} (x, y, z) VALUES (80, 80, 0)"))
            .unwrap();
        assert_eq!(self.database.one::<i64>(&nearest), id + 1);
        self.database.is_sound();
    }
}

#[test]
fn a_collection_gets_back_whatever_part_it_has_lost() {
    let (as_made, redeclared) = (format!("{OWN_COLUMNS}, n INTEGER"), "are not declared as");
    let cases = [
        (rebuilt("c", &as_made, "*"), "c: it has lost the trigger `voxyard_insert_c`"),
        (
            format!(
                "PRAGMA legacy_alter_table = ON; ALTER TABLE c RENAME TO old;
                 CREATE TABLE c ({as_made}); INSERT INTO c SELECT * FROM old"
            ),
            "lost the trigger `voxyard_delete_c`",
        ),
        (rebuilt("c", "id INT, x REAL, y REAL, z REAL, shape, metadata, n INT", "*"), redeclared),
        (rebuilt("c", &as_made.replace("y REAL", "y INTEGER"), "*"), redeclared),
        (rebuilt("c", &as_made.replace(" AUTOINCREMENT", ""), "*"), redeclared),
        (
            rebuilt(
                "c",
                "n INT, Z, Y, X TEXT, metadata, shape, id, PRIMARY KEY (id)",
                "n, z, y, x, metadata, shape, id",
            ),
            redeclared,
        ),
        ("DROP TRIGGER voxyard_update_c".to_owned(), "lost the trigger `voxyard_update_c`"),
        ("DROP TABLE voxyard_log_c".to_owned(), "c: it has lost its log"),
        ("DROP TABLE voxyard_rtree_c_index".to_owned(), "c: it has lost its R*Tree"),
        ("DROP TABLE voxyard_rtree_c_index; DROP TABLE voxyard_log_c".to_owned(), "lost its log"),
        ("DELETE FROM voxyard_rtree_c_index_node".to_owned(), "`c` cannot be checked"),
        ("DROP TABLE voxyard_rtree_c_index_rowid".to_owned(), "`c` cannot be checked"),
    ];
    let everything = "SELECT to_json([id, geometry, metadata]) FROM c, notes";
    let before: Vec<String> = crate::support::database(SETUP).all(everything);
    for (meddling, fault) in cases {
        println!("{meddling}");
        let file = meddled(SETUP, &meddling);
        file.has_fault(fault);
        assert_eq!(file.warnings("REINDEX"), "");
        assert_eq!(file.database.all::<String>(everything), before);
        file.finds_new_points("c", 5);
        assert_eq!(file.database.one::<i64>("DELETE FROM c; SELECT count(*) FROM notes"), 0);
    }
}

#[test]
fn using_a_collection_that_has_lost_its_triggers_warns_even_under_a_new_name() {
    let file = meddled(SETUP, "DROP TRIGGER voxyard_insert_c");
    assert!(file.warnings("SELECT * FROM c").contains("until REINDEX"));
    file.database.ok("ALTER TABLE c RENAME TO d");
    assert!(file.warnings("SELECT * FROM d").contains("until REINDEX"));
    assert_eq!(file.warnings("REINDEX d; SELECT * FROM d"), "");
}

#[test]
fn a_table_that_is_made_anew_keeps_all_that_the_tool_gave_it() {
    let columns =
        "[a, (b] TEXT DEFAULT ', )' /* , */, n INTEGER CHECK (n IN (1, 2, 3)) -- it's, (\n,
        id INTEGER PRIMARY KEY AUTOINCREMENT, x, y, z, twice AS (2 * n), UNIQUE (n)";
    let file = meddled(
        SETUP,
        &format!(
            "{}; DELETE FROM c WHERE id > 2; CREATE INDEX by_twice ON c (twice); CREATE TABLE seen (id);
             CREATE TRIGGER theirs AFTER INSERT ON c BEGIN INSERT INTO seen VALUES (new.id); END",
            rebuilt("c", columns, "'kept', n, id, x, y, z")
        ),
    );
    file.database.refuses("SELECT * FROM c", "REINDEX repairs it");
    file.database.ok("REINDEX c");
    file.finds_new_points("c", 5);
    assert_eq!(file.database.all::<i64>("SELECT * FROM seen"), [5, 6]);
    assert_eq!(
        file.database
            .all::<(String, Option<i64>)>("SELECT \"a, (b\", twice FROM c WHERE id IN (2, 5)"),
        [("kept".to_owned(), Some(4)), (", )".to_owned(), None)]
    );
    file.database.refuses("UPDATE c SET n = 9", "CHECK");
    file.database.refuses("UPDATE c SET n = 3", "UNIQUE");
    file.database.ok("DROP INDEX by_twice");
}

#[test]
fn rows_without_an_id_get_one_and_twins_stop_the_repair() {
    let loose =
        rebuilt("c", "id, x, y, z, shape, metadata", "nullif(id, 1), x, y, z, shape, metadata");
    let file =
        meddled(SETUP, &format!("{loose}; INSERT INTO c (id, x, y, z) VALUES (2, 7, NULL, 0)"));
    file.database.refuses("REINDEX", "`c` cannot be repaired: UNIQUE");
    file.has_fault("are not declared as");
    file.tool.execute_batch("UPDATE c SET id = 1 WHERE x = 7").unwrap();
    assert!(file.warnings("REINDEX").ends_with("ids: 1"));
    assert_eq!(file.database.all::<f64>("SELECT x FROM c ORDER BY id"), [7.0, 2.1, 3.1, 8.5, 1.1]);
    file.finds_new_points("c", 6);
}

#[test]
fn an_unreadable_value_is_replaced_and_kept_in_its_row() {
    let file = meddled(
        SETUP,
        "UPDATE c SET x = '1,5' WHERE id = 1; UPDATE c SET y = 1e300, metadata = '[1]' WHERE id = 2;
         UPDATE c SET shape = x'0102' WHERE id = 3; UPDATE c SET y = 'north' WHERE id = 4;
         INSERT INTO c (x, y, z) VALUES (5, 5, '')",
    );
    for (id, column) in [(1, "x"), (2, "y"), (3, "shape"), (4, "y"), (5, "z")] {
        file.has_fault(&format!("c: row {id} has no valid geometry in `{column}`"));
    }
    file.has_fault("the metadata of row 2");
    let many = "INSERT INTO c (geometry) SELECT point(value, 0) FROM series(1, 70000)";
    file.database.refuses(many, "row 1 of `c` has no valid geometry");
    assert!(file.warnings("REINDEX").ends_with("ids: 1, 2, 3, 4, 5"));
    assert_eq!(
        file.database.all::<String>(
            "SELECT to_json([x, y, z, metadata.tag, metadata.voxyard_unreadable]) FROM c"
        ),
        [
            r#"[1.1,1.0,0.0,"a",{"x":"1,5"}]"#,
            r#"[2.1,1.0,0.0,null,{"metadata":"[1]","y":"1e300"}]"#,
            r#"[3.1,1.0,0.0,"a",{"shape":"x'0102'"}]"#,
            r#"[8.5,9.0,0.0,null,{"y":"north"}]"#,
            r#"[5.0,5.0,0.0,null,{"z":""}]"#,
        ]
    );
    file.finds_new_points("c", 6);
}

#[test]
fn the_name_of_a_dropped_table_is_free_again() {
    let ways = ["REINDEX", "REINDEX C", "CREATE TABLE c (a); SELECT a FROM c; DROP TABLE c", ""];
    for freeing in ways {
        let file = meddled(SETUP, "DROP TABLE c; DROP TABLE notes");
        file.has_fault("c: its table has been dropped");
        file.database.ok(freeing);
        assert_eq!(file.database.ok("CHECK DATABASE").is_empty(), !freeing.is_empty());
        file.database.ok("CREATE COLLECTION d; ALTER TABLE d RENAME TO c");
        file.finds_new_points("c", 1);
    }
}

#[test]
fn a_renamed_table_stays_a_collection_and_one_without_coordinates_does_not() {
    for repair in ["REINDEX", "CREATE COLLECTION c"] {
        let file = meddled(SETUP, "ALTER TABLE c RENAME TO d");
        file.has_fault("c: its table has been renamed to `d`");
        assert_eq!(file.warnings(repair), "the collection `c` is now called `d`");
        file.finds_new_points("d", 5);
    }
    let file = meddled(SETUP, "ALTER TABLE c RENAME COLUMN x TO east");
    file.has_fault("c: its table has lost `x`");
    assert!(file.warnings("REINDEX").contains("plain table"));
    assert_eq!(file.database.one::<f64>("SELECT max(east) FROM c"), 8.5);
    file.database.is_sound();
}

#[test]
fn ships_and_archives_get_their_triggers_back() {
    let setup = format!(
        "{SETUP}; CREATE ARCHIVE best OF c FITNESS x KEEP 9; INSERT INTO best (geometry) VALUES (point(6, 6));
         INSERT INTO ships SELECT grow('frigate', 'rib') FROM series(1, 2)"
    );
    let copied = |table| {
        format!(
            "CREATE TABLE new AS SELECT * FROM {table}; DROP TABLE {table}; ALTER TABLE new RENAME TO {table};"
        )
    };
    let file = meddled(&setup, &["c", "ships"].map(copied).concat());
    file.has_fault("ships: it has lost the trigger `voxyard_free_ship`");
    file.has_fault("ships: it has lost the index `voxyard_ships_by_name`");
    file.database.ok("REINDEX");
    file.database.is_sound();
    file.tool.execute_batch("DROP TRIGGER voxyard_release_c").unwrap();
    file.has_fault("c: it has lost the trigger `voxyard_release_c`");
    file.database.ok("REINDEX c; INSERT INTO ships SELECT grow('frigate', 'rib')");
    file.tool.execute_batch("DELETE FROM c WHERE x = 6; DELETE FROM ships WHERE id = 1").unwrap();
    assert_eq!(file.database.all::<i64>("SELECT id FROM ships"), [2, 3]);
    assert!(file.database.ok("SELECT * FROM best").is_empty());
    file.database.is_sound();
}

#[test]
fn a_large_collection_that_has_lost_its_key_still_gives_every_row_in_order() {
    let setup = "CREATE COLLECTION c; INSERT INTO c (geometry) SELECT point(value, 1) FROM series(1, 12000)";
    let backwards = "CREATE TABLE new AS SELECT * FROM c ORDER BY id DESC; DROP TABLE c;
        ALTER TABLE new RENAME TO c";
    let Meddled { database, .. } = &meddled(setup, backwards);
    let ids: Vec<i64> = database.all("SELECT c.id FROM c LEFT JOIN c d ON within(c, d, 0)");
    assert_eq!(ids, Vec::from_iter(1..=12_000));
}
