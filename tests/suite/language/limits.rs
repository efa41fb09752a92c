//! Statements at SQLite's limits run, and those past them get our own error at the user's text.

use voxyard::ErrorKind;

use crate::support::{Expect, database};

fn joined(count: usize, between: &str, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect::<Vec<_>>().join(between)
}

#[track_caller]
fn assert_limit(most: usize, statement: impl Fn(usize) -> String) {
    let database = database("CREATE TABLE t (n INTEGER PRIMARY KEY); INSERT INTO t VALUES (1)");
    database.ok(&statement(most));
    let error = database.fails(&statement(most + 1));
    assert_eq!(error.kind(), ErrorKind::Limit, "{error}");
    assert!(error.place().is_some(), "{error}");
}

#[test]
fn a_select_joins_64_tables() {
    assert_limit(64, |count| {
        let tables = joined(count, ", ", |i| format!("t t{i}"));
        let links = joined(count - 1, " AND ", |i| format!("t{i}.n = t{}.n", i + 1));
        format!("SELECT t0.n FROM {tables} WHERE {links}")
    });
}

#[test]
fn a_compound_has_500_parts() {
    assert_limit(500, |count| joined(count, " UNION ", |i| format!("SELECT n + {i} FROM t")));
}

#[test]
fn a_result_and_a_table_have_2000_columns() {
    assert_limit(2000, |count| {
        format!("SELECT {} FROM t ORDER BY n", joined(count, ", ", |i| format!("n || {i}")))
    });
    assert_limit(2000, |count| {
        format!("CREATE TABLE wide{count} ({})", joined(count, ", ", |i| format!("c{i}")))
    });
}

#[test]
fn a_function_takes_1000_arguments() {
    assert_limit(1000, |count| {
        format!("SELECT max({}) FROM t", joined(count, ", ", |_| "n".into()))
    });
}

#[test]
fn the_longest_chain_and_the_deepest_nesting_run() {
    assert_limit(900, |count| format!("SELECT n{} FROM t", " + n".repeat(count)));
    assert_limit(200, |depth| {
        format!("SELECT {}n{} FROM t", "abs(".repeat(depth), ")".repeat(depth))
    });
    assert_limit(200, |depth| format!("{}t{}", "SELECT n FROM (".repeat(depth), ")".repeat(depth)));
}

#[test]
fn depth_is_counted_after_evaluators_and_aliases_are_written_out() {
    let database = database(&format!("CREATE EVALUATOR long(x) AS x{}", " + 1".repeat(600)));
    assert_eq!(database.one::<i64>("SELECT long(value) FROM series(1, 1)"), 601);
    database.refuses("SELECT long(long(value)) FROM series(1, 1)", "nest more than 1000 deep");
    let doubling = joined(40, ", ", |i| format!("a{i} + a{i} AS a{}", i + 1));
    database
        .refuses(&format!("SELECT value + 1 AS a0, {doubling} FROM series(1, 1)"), "grows past");
}

#[test]
fn lists_are_longer_than_sqlite_has_variables() {
    const COUNT: usize = 33_000;
    let database = database("CREATE COLLECTION c");
    let points = joined(COUNT, ",", |i| format!("(point({i}.5,0))"));
    database.ok(&format!("INSERT INTO c (geometry) VALUES {points}"));
    let reals = joined(COUNT, ",", |i| format!("{i}.5"));
    assert_eq!(
        database.one::<usize>(&format!("SELECT count(*) FROM c WHERE x IN ({reals})")),
        COUNT
    );
    database.set("ids", &(1..=COUNT).collect::<Vec<_>>()).unwrap();
    assert_eq!(database.one::<usize>("SELECT count(*) FROM c WHERE id IN $.ids"), COUNT);
}

#[test]
fn conditions_are_more_than_sqlite_nests() {
    let any = joined(3000, " OR ", |i| format!("value = {i}"));
    let count = format!("SELECT count(*) FROM series(2998, 3003) WHERE {any}");
    assert_eq!(database("").one::<i64>(&count), 2);
}
