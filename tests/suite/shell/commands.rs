use std::fs;

use super::{run, run_in};

#[test]
fn tables_and_schema_show_what_was_created() {
    let setup = "CREATE COLLECTION bones (age INTEGER);\n.mode json\n";
    assert_eq!(
        run(&[], format!("{setup}.tables bon%")).output(),
        "[{\"name\":\"bones\",\"kind\":\"collection\"}]\n"
    );
    let schema = run(&[], format!("{setup}.schema")).output();
    assert!(schema.starts_with("CREATE COLLECTION \"bones\" (\"age\" INTEGER);\n"), "{schema}");
    assert!(run(&[], ".schema ships").output().contains("genome TEXT"));
    run(&[], ".schema bones").fails(1, "no table is like `bones`");
}

#[test]
fn help_lists_commands_and_explains_or_finds_evaluators() {
    assert!(run(&[], ".help").output().contains(".timer"));
    let one = run(&[], ".help WALKINGDISTANCE").output();
    assert!(one.starts_with("walkingDistance(") && !one.contains("isVisible"), "{one}");
    assert!(run(&[], ".help walking").output().contains("walkingPath("));
    run(&[], ".help zzz").fails(1, "no evaluator mentions `zzz`");
}

#[test]
fn a_line_that_starts_with_a_dot_inside_a_statement_is_no_command() {
    let out = run(
        &[],
        ".mode line\nSELECT 'a\n.quit\n' AS text, point(1, 2)\n.x AS x;\n.quit\nSELECT 3;",
    )
    .output();
    assert_eq!(out, "text = a\n.quit\n\n   x = 1.0\n");
}

#[test]
fn open_switches_databases_and_read_runs_a_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("make it.vql"), "CREATE TABLE t (a); INSERT INTO t VALUES (7);")
        .unwrap();
    let script = ".open a.db\n.read 'make it.vql'\n.open\n.tables t\n.open a.db\nSELECT a FROM t;";
    assert_eq!(run_in(folder.path(), &["--format", "json"], script).output(), "[]\n[{\"a\":7}]\n");
    run(&[], "BEGIN;\n.open").fails(1, "a transaction is open");
}

#[test]
fn a_file_that_reads_itself_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.vql"), ".read a.vql").unwrap();
    run_in(folder.path(), &["-f", "a.vql"], "").fails(1, "more than 25 deep");
}

#[test]
fn the_timer_reports_beside_the_results() {
    let ran = run(&["--format", "json"], ".timer on\nSELECT 1 AS n;");
    assert!(ran.out == "[{\"n\":1}]\n" && ran.err.starts_with("Time: "), "{ran:?}");
}

#[test]
fn a_wrong_command_says_what_is_right() {
    run(&[], ".nonsense").fails(1, ".help lists the commands");
    run(&[], ".import a.csv t").fails(1, "IMPORT 'rows.csv' INTO");
    run(&[], ".mode xml").fails(1, "table, csv, json or line");
    run(&[], ".show").fails(1, "nothing to draw");
    run(&[], ".show nobody").fails(1, "no archive or ship is called `nobody`");
}

#[test]
fn show_marks_the_last_result_on_the_world() {
    let script =
        "CREATE WORLD 'yard' AS '\n..@.\n.W..'; USE WORLD 'yard'; SET $.position = point(0, 0);
                  SELECT point(3, value) FROM series(0, 1);\n.show";
    let out = run(&["--format", "json"], script).output();
    let drawn: Vec<_> = out.lines().skip(1).collect();
    assert_eq!(
        drawn,
        ["·@··██·1", "··~~···2", "yard; 2 points, the first by rank; @ is $.position"]
    );
}

#[test]
fn show_draws_an_archive_with_its_best_bin_darkest() {
    let script = "CREATE TABLE t (id INTEGER PRIMARY KEY, a REAL, b REAL);
                  CREATE ARCHIVE best OF t AXES (a FROM 0 TO 2 BINS 2, b FROM 0 TO 2 BINS 2) FITNESS a;
                  INSERT INTO best (a, b) VALUES (0.5, 0.5), (1.5, 1.5);\n.show best";
    let out = run(&[], script).output();
    assert!(out.contains("2 ······██████\n") && out.contains("0 ░░░░░░······\n"), "{out}");
}

#[test]
fn show_draws_a_ship_by_name_by_id_or_from_the_last_result() {
    let setup =
        "INSERT INTO ships SELECT grow('fighter'); UPDATE ships SET name = 'Wasp';\n.mode json\n";
    let show = |how| run(&["--seed", "1"], format!("{setup}{how}")).output();
    let drawing = show(".show wasp");
    assert!(drawing.lines().count() > 5 && drawing.contains("Wasp, "), "{drawing}");
    assert_eq!(show(".show 1"), drawing);
    assert!(show("SELECT id, name FROM ships;\n.show").ends_with(&drawing));
    assert!(show("SELECT grow('fighter');\n.show").contains("unstored ship, "));
}
