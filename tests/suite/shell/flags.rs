use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use super::{run, run_in};

const ENDLESS: &str =
    "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n";

fn piped(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_voxyard"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

#[test]
fn texts_and_files_run_in_the_order_given() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("two.vql"), "SELECT 2 AS n").unwrap();
    let arguments = [
        "-c",
        "SELECT 1 AS n",
        "-f",
        "two.vql",
        "-c",
        "-- three\nSELECT 3 AS n",
        "--format",
        "json",
    ];
    let out = run_in(folder.path(), &arguments, "SELECT 4;").output();
    assert_eq!(out, "[{\"n\":1}]\n[{\"n\":2}]\n[{\"n\":3}]\n");
}

#[test]
fn json_gives_one_line_for_each_result_set_and_none_for_other_statements() {
    let script = "CREATE TABLE t (a); SELECT a FROM t;
                  REPEAT 2 TIMES AS $.i DO SELECT point(1, 2) AS p, 9e999 AS far, 1 < 2 AS yes; END;";
    let row = r#"[{"p":{"x":1.0,"y":2.0,"z":0.0},"far":9e999,"yes":true}]"#;
    assert_eq!(run(&["--format", "json"], script).output(), format!("[]\n{row}\n{row}\n"));
}

#[test]
fn a_table_in_a_pipe_is_whole_and_plain() {
    let out =
        run(&["-c", "SELECT value, 'a' || char(27) || '[2J' AS text FROM series(1, 100)"], "")
            .output();
    assert_eq!(out.lines().count(), 104);
    assert!(out.contains("│   100 │ a\\u{1b}[2J │"), "{out}");
}

#[test]
fn set_takes_an_expression_and_explains_bare_text() {
    let arguments = [
        "--set",
        "p=point(3, 4)",
        "--set",
        "n=$.p.x * 2",
        "--format",
        "csv",
        "-c",
        "SELECT $.n AS n",
    ];
    assert_eq!(run(&arguments, "").output().lines().collect::<Vec<_>>(), ["n", "6.0"]);
    run(&["--set", "name=Rex"], "").fails(1, "--set \"name='Rex'\"");
}

#[test]
fn the_first_failure_ends_the_script_and_names_its_line() {
    let script = "SELECT 1 AS n;\n\nSELECT ';\n' AS n;\nSELECT\n  nonsense;\nSELECT 3 AS n;";
    let ran = run(&["--format", "json"], script).fails(1, "stdin:6:3");
    assert_eq!(ran.out, "[{\"n\":1}]\n[{\"n\":\";\\n\"}]\n");
}

#[test]
fn an_error_draws_its_line_under_its_own_number() {
    let script = format!("{}SELECT distnce(point(0, 0), point(3, 4));", "\n".repeat(52));
    let drawn = "\
Error: unknown evaluator `distnce`
    ╭─[ stdin:53:8 ]
    │
 53 │ SELECT distnce(point(0, 0), point(3, 4));
    │        ───┬───
    │           ╰───── here
    │
    │ Help: did you mean `distance`?
────╯
";
    assert_eq!(run(&[], script).err, drawn);
    let far_right = format!("SELECT 1;\nSELECT {}nonsense", "1, ".repeat(100));
    run(&[], far_right).fails(1, "stdin:2:308").fails(1, " 2 │ …1, 1,");
}

#[test]
fn a_transaction_left_open_is_rolled_back_aloud() {
    run(&[], "BEGIN; CREATE TABLE t (a);").fails(0, "the open transaction was rolled back");
}

#[test]
fn wrong_flags_give_status_two() {
    for wrong in [
        &["--format", "xml"][..],
        &["--set", "7"],
        &["--threads", "0"],
        &["--timeout", "soon"],
        &["--seed=-1"],
        &["evolve", "--generations", "many"],
        &["one.db", "two.db"],
        &["cover.vql"],
        &["--seed", "3", "evolve"],
    ] {
        assert_eq!(run(wrong, "").fails(2, "error").out, "");
    }
}

#[test]
fn a_script_reads_the_same_however_it_was_saved() {
    let script = "-- café\r\nSELECT 'é'\r\n  AS e;\r\n.mode csv\r\nSELECT 2 AS n\r\n";
    let utf16: Vec<u8> =
        "\u{feff}".encode_utf16().chain(script.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let legacy = script.chars().map(|character| character as u8).collect();
    let clean = run(&["--format", "json"], script.replace('\r', "")).output();
    assert!(clean.starts_with("[{\"e\":\"é\"}]\nn"), "{clean}");
    let bare_returns = script.replace('\n', "").into_bytes();
    let marked = format!("\u{feff}{script}").into_bytes();
    for (saved, guesses) in [(marked, 0), (utf16, 0), (legacy, 1), (bare_returns, 0)] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.vql"), &saved).unwrap();
        let stored = run_in(folder.path(), &["--format", "json", "-f", "a.vql"], "");
        for ran in [stored, run(&["--format", "json"], saved)] {
            assert_eq!((ran.status, &ran.out, ran.err.lines().count()), (0, &clean, guesses));
            assert_eq!(ran.err.matches("guessed to be windows-1252").count(), guesses);
        }
    }
}

#[test]
fn a_piped_statement_is_answered_before_the_input_ends() {
    let mut child = piped(&["--format", "json"]);
    writeln!(child.stdin.as_ref().unwrap(), "SELECT\n1 AS n;").unwrap();
    let answer = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(answer.unwrap().unwrap(), r#"[{"n":1}]"#);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for format in ["table", "csv", "json", "line"] {
        let mut child = piped(&["--format", format]);
        drop(child.stdout.take());
        writeln!(child.stdin.take().unwrap(), "SELECT value FROM series(1, 20000); {ENDLESS};")
            .unwrap();
        let ended = child.wait_with_output().unwrap();
        assert!(ended.status.success() && ended.stderr.is_empty(), "{ended:?}");
    }
}

#[test]
fn timeout_stops_an_endless_statement() {
    run(&["--timeout", "0.1", "-c", ENDLESS], "").fails(1, "time limit");
}

#[test]
fn readonly_reads_but_does_not_write() {
    let folder = tempfile::tempdir().unwrap();
    let on = |flags: &[&str], script| {
        run_in(folder.path(), &[&["a.db", "--format", "json"], flags].concat(), script)
    };
    on(&[], "CREATE TABLE t (a); INSERT INTO t VALUES (1);").output();
    on(&["--readonly"], "DELETE FROM t").fails(1, "read-only");
    assert_eq!(on(&["--readonly"], "SELECT a FROM t").output(), "[{\"a\":1}]\n");
}

#[test]
fn no_files_binds_statements_and_commands_alike() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.vql"), "SELECT 1;").unwrap();
    for script in ["EXPORT (SELECT 1) TO 'b.csv'", "RUN 'a.vql'", ".read a.vql", ".open b.db"] {
        assert_eq!(run_in(folder.path(), &["--no-files"], script).fails(1, "file").out, "");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_seed_repeats_its_draws() {
    let draw = |seed| run(&["--seed", seed], "SELECT value FROM series(1, 1000) SAMPLE 5").output();
    assert_eq!(draw("7"), draw("7"));
    assert_ne!(draw("7"), draw("8"));
}

#[test]
fn a_missing_script_is_named() {
    run(&["-f", "absent.vql"], "").fails(1, "cannot read absent.vql");
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(run(&["completions", shell], "").output().contains("generations"));
    }
}

#[test]
fn a_slip_for_a_command_or_a_statement_makes_no_database() {
    let folder = tempfile::tempdir().unwrap();
    for (word, advice) in [("help", "--help"), ("evolv", "evolve"), ("select 1", "-c")] {
        run_in(folder.path(), &[word], "").fails(2, advice);
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_built_in_script_runs_from_any_folder() {
    let out = run(&["-f", "voxyard:sphere.vql", "--set", "iterations=1"], "").output();
    assert!(out.contains("qd_score"), "{out}");
}

#[test]
fn a_setting_that_no_script_mentions_is_called_out() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("outer.vql"), "SELECT 'begun';\nRUN 'inner.vql';").unwrap();
    std::fs::write(folder.path().join("inner.vql"), "SET DEFAULT $.steps = 1; -- $.step").unwrap();
    let warnings = |flags: &[&str], input: &str| run_in(folder.path(), flags, input).err;
    let slip = "no setting `step`; did you mean `steps`?";
    let failed_early =
        warnings(&["--set", "step=2", "-c", "SELECT nothing", "-f", "outer.vql"], "");
    assert!(failed_early.contains(slip), "{failed_early}");
    assert!(warnings(&["--set", "step=2"], "RUN 'outer.vql';").contains(slip));
    assert!(warnings(&["--set", "step=2", "-c", ".read outer.vql"], "").contains(slip));
    for script in ["RUN 'outer.vql'", ".read outer.vql", "RUN 'outer' || '.vql'"] {
        assert_eq!(warnings(&["--set", "steps=2", "-c", script], ""), "");
    }
    warnings(&["a.db", "-c", "CREATE VIEW v AS SELECT $.enemy.health"], "");
    assert_eq!(warnings(&["a.db", "--set", "enemy.health=1", "-c", "SELECT * FROM v"], ""), "");
}
