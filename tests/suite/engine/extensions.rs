//! Programs with some of the extensions, and tables that are made on first use.

use std::path::Path;
use std::sync::Arc;

use voxyard::extensions::{Files, Search, Ships, Tactics};
use voxyard::{Database, Event, Options, Point, Script, World};

use super::format::{readings, unpack};
use crate::support::{Expect, database, literal};

/// A statement that first writes some tables, and one of those.
const FIRST_WRITES: [(&str, &str); 9] = [
    ("CREATE WORLD 'w' AS '..'", "voxyard_worlds"),
    ("CREATE COLLECTION c; CREATE INFLUENCE i FROM c RADIUS 1", "voxyard_influences"),
    ("INSERT INTO ships SELECT grow('fighter')", "ships"),
    ("INSERT INTO ships SELECT grow('fighter')", "grammars"),
    ("INSERT INTO exemplars SELECT grow('fighter')", "exemplars"),
    ("DELETE FROM grammars WHERE name = 'fighter'", "tiles"),
    ("CREATE ARCHIVE a OF ships s FITNESS 1", "voxyard_archives"),
    (
        "CREATE TABLE notes (ship INTEGER REFERENCES ships); INSERT INTO notes VALUES (NULL)",
        "ships",
    ),
    ("TRAIN MODEL m USING 'linear' ON VALUES (1, 2)", "voxyard_models"),
];

const CORE_TABLES: [&str; 4] =
    ["voxyard_definitions", "voxyard_owned", "voxyard_random", "voxyard_revisions"];

fn stored_tables(path: &Path) -> Vec<String> {
    let plain = rusqlite::Connection::open(path).unwrap();
    let mut select =
        plain.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY 1").unwrap();
    select.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

/// Each of the sixteen choices of extensions, with their names.
fn every_choice() -> impl Iterator<Item = (Options, Vec<&'static str>)> {
    type Add = fn(Options) -> Options;
    let all: [(_, Add); 4] = [
        ("Files", |options| options.with(Files)),
        ("Search", |options| options.with(Search)),
        ("Ships", |options| options.with(Ships)),
        ("Tactics", |options| options.with(Tactics)),
    ];
    (0..16).map(move |bits| {
        let chosen = (0..4).filter(|place| bits >> place & 1 == 1).map(|place| all[place]);
        let options = chosen.clone().fold(Options::bare(), |options, (_, add)| add(options));
        (options, chosen.map(|(name, _)| name).collect())
    })
}

#[test]
fn reading_makes_no_tables_and_gives_what_new_ones_would() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new.db");
    let (unmade, reader) =
        (Database::open(&path).unwrap(), Options::new().read_only(true).open(&path).unwrap());
    let made = database(
        "CREATE WORLD 'w' AS '.'; DROP WORLD 'w';
         CREATE COLLECTION c; CREATE INFLUENCE i FROM c RADIUS 1; DROP INFLUENCE i; DROP COLLECTION c;
         CREATE ARCHIVE a OF ships s FITNESS 1; INSERT INTO a SELECT grow('fighter'); DROP ARCHIVE a;
         TRAIN MODEL m USING 'linear' ON VALUES (1, 2); DROP MODEL m",
    );
    let tables = made.all::<String>("SELECT name FROM tables");
    let whole = tables.iter().map(|table| format!("SELECT * FROM {table}"));
    let others = [
        "SELECT name FROM tiles t WHERE within(t, point(0, 0), 1) ORDER BY distance(t, point(9, 9)), id LIMIT 5",
        "SELECT source FROM grammars WHERE name = 'FRIGATE'",
        "SELECT g.name, count(s) FROM grammars g LEFT JOIN ships s ON s.grammar = g.name GROUP BY g.id",
        "SELECT likeness(grow('frigate', 'cockpit thrusters'))",
        "SELECT count(*) FROM voxels WHERE x < 3",
        "CHECK DATABASE",
    ];
    for query in whole.chain(others.map(String::from)) {
        let expected = made.ok(&query);
        assert!(unmade.ok(&query) == expected && reader.ok(&query) == expected, "{query}");
    }
    assert_eq!(tables.len(), 21);
    assert_eq!(stored_tables(&path), CORE_TABLES);
}

#[test]
fn a_write_that_finds_nothing_to_change_makes_no_tables() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new.db");
    let database = Database::open(&path).unwrap();
    database.ok("DELETE FROM ships; UPDATE ships SET name = 'x' RETURNING id; DELETE FROM exemplars;
                 DELETE FROM voxels; UPDATE voxels SET x = 1; DELETE FROM tiles WHERE grammar IS NULL;
                 INSERT INTO ships SELECT s FROM ships s; EXPLAIN INSERT INTO ships SELECT grow('fighter');
                 DROP WORLD IF EXISTS 'w'; DROP INFLUENCE IF EXISTS i; DROP ARCHIVE IF EXISTS a;
                 DROP MODEL IF EXISTS m; ANALYZE ships; REINDEX tiles; REINDEX; VACUUM");
    database.refuses("ANALYZE shps", "did you mean `ships`");
    database.refuses("USE WORLD 'w'", "unknown world");
    database.refuses("ALTER ARCHIVE a UNDO", "unknown archive");
    database.refuses("SELECT predict('m', 1)", "unknown model");
    database.refuses("INSERT INTO exemplars VALUES (1)", "there is no ship 1");
    database.refuses("CREATE TABLE ships (id)", "taken by a table that voxyard keeps");
    assert_eq!(stored_tables(&path), CORE_TABLES);
}

#[test]
fn a_table_that_the_first_release_lacked_leaves_its_name_free() {
    let database = Database::in_memory().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let file = crate::support::literal(folder.path().join("rows.csv"));
    database.ok(&format!("EXPORT (SELECT 7 AS belt) TO {file}"));
    for name in ["conveyors", "terminal_blocks"] {
        let kind =
            || database.one::<String>(&format!("SELECT kind FROM tables WHERE name = '{name}'"));
        for (make, made) in [
            (format!("CREATE TABLE {name} AS SELECT 7 AS belt"), "table"),
            (
                format!("CREATE TABLE IF NOT EXISTS {name} (belt); INSERT INTO {name} VALUES (7)"),
                "table",
            ),
            (format!("IMPORT {file} INTO {name}"), "table"),
            (format!("CREATE VIEW {name} AS SELECT 7 AS belt"), "view"),
        ] {
            database.ok(&format!("DROP {made} IF EXISTS {name}; SELECT ship FROM {name}"));
            assert_eq!(kind(), "built-in");
            assert_eq!(database.one::<i64>(&format!("{make}; SELECT belt FROM {name}")), 7);
            assert_eq!(kind(), made);
            database.ok(&format!("DROP {made} {name}"));
        }
    }
}

#[test]
fn tables_come_with_the_first_write_and_go_with_its_rollback() {
    for (write, table) in FIRST_WRITES {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new.db");
        let database = Database::open(&path).unwrap();
        database.ok(&format!("BEGIN; {write}; ROLLBACK"));
        database.fails(&format!("REPEAT 1 TIMES DO {write}; SELECT error('late'); END"));
        assert_eq!(stored_tables(&path), CORE_TABLES, "{write}");
        database.ok(write);
        assert!(stored_tables(&path).contains(&table.to_owned()), "{write}");
        database.is_sound();
    }
}

#[test]
fn a_query_prepared_before_the_tables_were_made_sees_their_rows() {
    let folder = tempfile::tempdir().unwrap();
    let writer = Database::open(folder.path().join("new.db")).unwrap();
    let census = "SELECT (SELECT count(*) FROM ships), (SELECT count(*) FROM worlds)";
    let queries =
        [&writer, &writer.connect().unwrap()].map(|database| database.prepare(census).unwrap());
    let counts = || queries.each_ref().map(|query| query.fetch::<(i64, i64)>(&()).unwrap()[0]);
    assert_eq!(counts(), [(0, 0); 2]);
    let first = "INSERT INTO ships SELECT grow('fighter') RETURNING (SELECT count(*) FROM ships)";
    assert_eq!(writer.one::<i64>(first), 1);
    writer.ok("CREATE WORLD 'w' AS '.'");
    assert_eq!(counts(), [(1, 1); 2]);
}

#[test]
fn a_program_has_what_it_installs_and_is_told_what_it_lacks() {
    let folder = tempfile::tempdir().unwrap();
    let out = |name| literal(folder.path().join(name));
    let uses = [
        (&["Tactics"][..], "CREATE WORLD 'w' AS '..'".to_owned(), "needs the Tactics extension"),
        (&["Ships"], "SELECT blocks(grow('fighter'))".to_owned(), "unknown evaluator"),
        (
            &["Search"],
            "TRAIN MODEL m USING 'linear' ON VALUES (1, 2)".to_owned(),
            "needs the Search extension",
        ),
        (
            &["Files"],
            "IMPORT CAST('x,y\n1,2' AS BLOB) INTO t".to_owned(),
            "no installed extension reads rows",
        ),
        (&["Files"], format!("EXPORT (SELECT 1) TO {} OVERWRITE", out("rows.csv")), ""),
        (&["Search"], format!("EXPORT (SELECT 1, 2) TO {} OVERWRITE", out("chart.png")), ""),
        (
            &["Ships"],
            format!(
                "EXPORT (SELECT grow('fighter')) TO {} WITH {{width: 16}} OVERWRITE",
                out("ship.png")
            ),
            "",
        ),
        (&["Ships", "Tactics"], "SELECT snap(grow('fighter'), point(0, 0), 9)".to_owned(), ""),
        (
            &["Ships", "Search"],
            "CREATE ARCHIVE a OF ships s FITNESS blocks(s); INSERT INTO a SELECT grow('fighter')"
                .to_owned(),
            "",
        ),
    ];
    for (options, installed) in every_choice() {
        let database = options.in_memory().unwrap();
        assert_eq!(
            database.one::<f64>("SELECT position.y FROM ring(point(0, 0), 2, 4) WHERE id = 2"),
            2.0
        );
        for (needs, script, refusal) in &uses {
            match needs.iter().all(|need| installed.contains(need)) {
                true => _ = database.ok(script),
                false => database.refuses(script, refusal),
            }
        }
        let aboard = "SELECT count(*) FROM evaluators WHERE signature LIKE 'snap(s ship%'";
        let has_both = installed.ends_with(&["Ships", "Tactics"]);
        assert_eq!(database.one::<i64>(aboard), i64::from(has_both), "{installed:?}");
        database.is_sound();
    }
}

#[test]
fn adding_an_extension_twice_changes_nothing() {
    let count = |options: Options| {
        options.in_memory().unwrap().one::<i64>("SELECT count(*) FROM evaluators")
    };
    assert_eq!(count(Options::new().with(Ships).with(Tactics)), count(Options::default()));
}

#[test]
fn a_host_world_needs_tactics() {
    struct Void;
    impl World for Void {
        fn is_visible(&self, _: Point, _: Point) -> bool {
            false
        }

        fn path(&self, _: Point, _: Point) -> Option<Vec<Point>> {
            None
        }
    }
    let refusal = Options::bare().in_memory().unwrap().use_world(Arc::new(Void)).unwrap_err();
    assert!(refusal.message().contains("needs the Tactics extension"));
    let database = Options::bare().with(Tactics).in_memory().unwrap();
    database.use_world(Arc::new(Void)).unwrap();
    assert!(!database.one::<bool>("SELECT isVisible(point(0, 0), point(1, 0))"));
}

#[test]
fn any_program_upgrades_checks_and_backs_up_a_file_that_holds_more_than_it_knows() {
    let original = tempfile::tempdir().unwrap();
    let expected = readings(&Database::open(unpack(1, original.path())).unwrap());
    for (options, installed) in every_choice() {
        let folder = tempfile::tempdir().unwrap();
        let (database, copy) =
            (options.open(unpack(1, folder.path())).unwrap(), folder.path().join("copy.db"));
        let mut warnings = Vec::new();
        let check = database.run_script(Script::new("CHECK DATABASE"), |event| {
            match event {
                Event::Rows(faults) => assert!(faults.is_empty(), "{installed:?}: {faults:?}"),
                Event::Warning(warning) => warnings.push(warning.to_owned()),
                _ => {}
            }
            Ok(())
        });
        check.unwrap();
        for extension in ["Search", "Ships", "Tactics"] {
            let is_named = warnings.iter().any(|warning| warning.contains(extension));
            assert_eq!(is_named, !installed.contains(&extension), "{installed:?}: {warnings:?}");
        }
        database.ok(&format!(
            "SELECT * FROM tables, columns LIMIT 1; REINDEX; VACUUM; BACKUP TO {}",
            literal(&copy)
        ));
        assert_eq!(readings(&Database::open(copy).unwrap()), expected, "{installed:?}");
    }
}

#[test]
fn what_belongs_to_an_absent_extension_can_be_read_but_not_broken() {
    let folder = tempfile::tempdir().unwrap();
    let path = unpack(2, folder.path());
    let ships = Database::open(&path).unwrap().all::<String>("SELECT name FROM ships");

    let bare = Options::bare().open(&path).unwrap();
    assert_eq!(bare.all::<String>("SELECT name FROM ships"), ships);
    for write in [
        "DELETE FROM ships",
        "UPDATE grammars SET source = ''",
        "INSERT INTO tiles VALUES (point(0, 0))",
    ] {
        bare.refuses(write, "needs the Ships extension");
    }
    bare.refuses("DROP TABLE ships", "kept by voxyard");
    bare.refuses("ALTER TABLE exemplars RENAME TO mine", "kept by voxyard");
    bare.refuses("DROP TABLE solutions", "the archive `elites` keeps rows of `solutions`");
    bare.refuses("CREATE TABLE fleet (id)", "the archive `fleet` needs the Search extension");

    let search = Options::bare().with(Search).open(&path).unwrap();
    assert!(search.one::<i64>("SELECT count(*) FROM fleet") > 0);
    for write in ["DELETE FROM fleet", "ALTER ARCHIVE fleet RESET", "DROP ARCHIVE fleet"] {
        search.refuses(write, "needs the Ships extension");
    }
    search.ok("INSERT INTO elites (x) VALUES ([0.1, 99])");

    let whole = Database::open(&path).unwrap();
    assert_eq!(whole.all::<String>("SELECT name FROM ships"), ships);
    whole.is_sound();
}

#[test]
fn a_name_that_a_program_took_without_the_extension_stays_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.db");
    Options::bare().open(&path).unwrap().ok(
        "CREATE COLLECTION ships (crew INTEGER); INSERT INTO ships VALUES (point(1, 2), {crew: 5});
         CREATE TABLE progress (level); INSERT INTO progress VALUES (3); CREATE VIEW worlds AS SELECT 4",
    );
    let whole = Database::open(&path).unwrap();
    assert_eq!(
        whole.one::<(i64, i64, i64)>(
            "SELECT crew, level, (SELECT * FROM worlds) FROM ships, progress"
        ),
        (5, 3, 4)
    );
    whole.ok("CREATE ARCHIVE best OF ships FITNESS crew; INSERT INTO best (geometry, crew) VALUES (point(0, 0), 7)");
    assert_eq!(whole.all::<i64>("SELECT crew FROM ships"), [5, 7]);
    whole.refuses(
        "INSERT INTO exemplars SELECT grow('fighter')",
        "needs the name `ships`, which is taken",
    );
    whole.ok("DROP ARCHIVE best; ALTER COLLECTION ships RENAME TO boats; INSERT INTO ships SELECT grow('fighter')");
    assert_eq!(whole.all::<i64>("SELECT crew FROM boats"), [5]);
    whole.is_sound();
}
