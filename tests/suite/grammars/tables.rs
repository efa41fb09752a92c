//! The tables `grammars` and `tiles`, and imports into them.

use std::fs;

use super::{DEFINE, SKIFF, cells, define, seeded, with_grammar};
use crate::support::{Expect, literal, shared};

const NAMES: &str = "SELECT group_concat(name, ' ') FROM (SELECT name FROM grammars ORDER BY id)";

#[test]
fn a_stored_grammar_lists_its_modules_and_tiles() {
    let database = with_grammar(SKIFF);
    let modules: Vec<String> = database.one("SELECT modules FROM grammars WHERE name = 'test'");
    assert_eq!(modules, ["head", "body", "tail"]);
    let tiles: Vec<String> =
        database.all("SELECT name FROM tiles WHERE grammar = 'test' ORDER BY id");
    assert_eq!(tiles, ["nose", "hold", "wing", "stern"]);

    database.ok("UPDATE grammars SET name = 'skiff' WHERE name = 'TEST'");
    assert_eq!(database.one::<String>(NAMES), "frigate freighter fighter miner skiff");
    database.ok("DELETE FROM grammars WHERE name = 'skiff'");
    database.refuses("SELECT blocks(grow('skiff'))", "unknown grammar");
    database.is_sound();
}

#[test]
fn a_change_that_is_rolled_back_is_forgotten() {
    let database = with_grammar(SKIFF);
    let size = "SELECT blocks(grow('test', 'hold(1)'))";
    let before: i64 = database.one(size);
    database.ok(
        "BEGIN; UPDATE grammars SET source = replace(source, '1, 0..n', '2, 0..n') WHERE name = 'test'",
    );
    assert_eq!(database.one::<i64>(size), before + 3);
    database.ok("ROLLBACK");
    assert_eq!(database.one::<i64>(size), before);
}

#[test]
fn deleting_a_built_in_grammar_restores_it() {
    let database = seeded(1);
    database.set("source", SKIFF).unwrap();
    database.ok("UPDATE grammars SET source = $.source WHERE name = 'frigate'");
    assert_eq!(database.one::<f64>("SELECT gridSize(grow('frigate'))"), 0.5);
    database.ok("DELETE FROM grammars");
    assert_eq!(database.one::<f64>("SELECT gridSize(grow('frigate'))"), 2.5);
}

#[test]
fn writes_that_would_break_the_library_are_refused() {
    let database = with_grammar(SKIFF);
    database.ok("INSERT INTO ships SELECT grow('test')");
    for (write, words) in [
        (DEFINE, "there is a grammar `test` already"),
        ("INSERT INTO grammars (name) VALUES ('x')", "needs a `source`"),
        ("INSERT INTO grammars VALUES ('', $.source)", "cannot be the name"),
        ("UPDATE grammars SET source = 'module' WHERE name = 'test'", "test:1:"),
        ("UPDATE grammars SET modules = []", "cannot be set"),
        ("UPDATE grammars SET name = 'Fighter' WHERE name = 'test'", "already"),
        ("UPDATE grammars SET name = 'other' WHERE name = 'test'", "stored ships grew from"),
        ("DELETE FROM grammars WHERE name = 'test'", "stored ships grew from"),
        ("INSERT INTO tiles (geometry, name) VALUES (point(0, 0), 'x')", "not written as rows"),
        ("UPDATE tiles SET name = 'x'", "not written as rows"),
        ("DELETE FROM tiles WHERE name = 'stern'", "is part of the grammar `test`"),
        ("DROP TABLE grammars", "grammars"),
        ("IMPORT CAST($.source AS BLOB) INTO grammars", "needs a name"),
    ] {
        database.refuses(write, words);
    }
    assert_eq!(database.one::<String>("SELECT source FROM grammars WHERE name = 'test'"), SKIFF);
    database.is_sound();
}

#[test]
fn a_file_is_read_as_any_editor_saves_it() {
    let (folder, database) = (tempfile::tempdir().unwrap(), seeded(1));
    let (path, text) = (folder.path().join("skiff.grammar"), format!("# Café\n{SKIFF}"));
    let wide = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [
        format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        text.chars().map(|c| c as u8).collect(),
        wide,
    ] {
        fs::write(&path, bytes).unwrap();
        database.ok(&format!("IMPORT {} INTO grammars", literal(&path)));
        assert_eq!(
            database.one::<String>("SELECT source FROM grammars WHERE name = 'skiff'"),
            text
        );
    }
    fs::write(&path, text.replace("= stern", "= strn")).unwrap();
    database.refuses(&format!("IMPORT {} INTO grammars", literal(&path)), "skiff.grammar:10:15");
    database.refuses(&format!("IMPORT {} INTO grammars", literal(folder.path())), "no `hlrules`");
}

#[test]
#[ignore = "needs the reference data in ../shared"]
fn a_folder_of_pcgsepy_rules_is_a_grammar() {
    let database = seeded(1);
    database.ok(&format!("IMPORT {} INTO grammars AS 'old'", literal(shared("pcgsepy/rules"))));
    assert!(database.one::<i64>("SELECT blocks(mutate(grow('old')))") > 100);
}

#[test]
fn a_blueprint_becomes_a_tile_that_rules_can_use() {
    let database = seeded(1);
    let original = cells(&database, "grow('frigate', 'ring corridor(3)')");
    database.ok("IMPORT (SELECT blueprint(s) FROM ships s) INTO tiles AS 'engine'");
    define(&database, "module body = engine{2}");

    let single = cells(&database, "grow('test', 'engine')");
    assert_eq!(single.len(), original.len());
    let measures = "SELECT DISTINCT mass(s), shaped(s), thrust(s, 'up') FROM ships s";
    database.one::<(f64, f64, f64)>(measures);

    database.refuses("DELETE FROM tiles WHERE grammar IS NULL", "a grammar needs `engine`");
    database.refuses("SELECT blocks(grow('fighter', 'engine'))", "unknown tile");
    database.refuses(
        "IMPORT blueprint(grow('fighter')) INTO tiles AS 'two words'",
        "cannot be the name",
    );
    database.ok("DELETE FROM ships; DELETE FROM grammars; DELETE FROM tiles WHERE grammar IS NULL");
    database.is_sound();
}
