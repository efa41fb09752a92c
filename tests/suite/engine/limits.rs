//! Input past a stated limit, under caps on memory and on processor time.
#![cfg(unix)]

use crate::support::capped;

/// Two gigabytes of address space, and a minute, which an unoptimised build may need a part of.
const CAPS: &str = "ulimit -v 2000000; ulimit -t 60";

#[track_caller]
fn refused(script: &str, words: &str) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("script.vql"), script).unwrap();
    let output = capped(CAPS)
        .current_dir(folder.path())
        .args(["--threads", "1", "-f", "script.vql"])
        .output()
        .unwrap();
    let (complaint, start) =
        (String::from_utf8_lossy(&output.stderr), &script[..script.len().min(200)]);
    assert!(
        output.status.code() == Some(1) && complaint.contains(words),
        "{start}\n{}: {complaint}",
        output.status
    );
    assert!(complaint.len() < 2000, "{start}\ngave an error of {} bytes", complaint.len());
}

#[test]
fn text() {
    refused(&format!("SELECT '{}'", "a".repeat(17 << 20)), "at most 16 MiB");
    refused(&format!("SELECT {}1{}", "(".repeat(100_000), ")".repeat(100_000)), "deep");
    refused(&format!("SELECT 1{}", " + 1".repeat(100_000)), "at most 900 operators");
    refused(
        &format!("SELECT '{}', nothing, '{0}'", "a".repeat(1 << 20)),
        "unknown column `nothing`",
    );
}

#[test]
fn scripts_and_definitions() {
    refused("RUN 'script.vql'", "may be running itself");
    refused("CREATE EVALUATOR f(n) AS f(n - 1)", "in terms of itself");
    let doubling: String =
        (1..30).map(|n| format!("CREATE EVALUATOR f{n}(x) AS f{0}(x) + f{0}(x);", n - 1)).collect();
    refused(&format!("CREATE EVALUATOR f0(x) AS x; {doubling}"), "grows past");
}

#[test]
fn generators_and_results() {
    refused("SELECT * FROM lattice(box(point(0, 0), point(1, 1)), 0)", "step");
    refused("SELECT * FROM lattice(box(point(0, 0), point(1e9, 1e9)), 1)", "the most is");
    refused("SELECT * FROM series(1, 1e12)", "the most is");
    refused("SELECT * FROM series(1, 3) SAMPLE 1e12 WITH REPLACEMENT", "would hold more");
}

#[test]
fn values() {
    refused("SELECT length(zeroblob(2e9) || '')", "too");
    refused("SET $.text = 'ab'; REPEAT 40 TIMES DO SET $.text = $.text || $.text; END", "too");
    refused("SELECT zeroblob(1e7) FROM series(1, 1000)", "would hold more");
    refused("SET $.list = []; REPEAT 100000 TIMES DO SET $.list = [$.list]; END", "nest");
    refused(
        "SET $.list = [1]; REPEAT 60 TIMES DO SET $.list = [$.list, $.list]; END; SELECT $.list",
        "too",
    );
}

#[test]
fn archives() {
    let archive = |bins| {
        format!(
            "CREATE TABLE t (id INTEGER PRIMARY KEY, n REAL); CREATE ARCHIVE a OF t AXES (n FROM 0 TO 1 BINS {bins}) FITNESS n;"
        )
    };
    refused(&archive(1_000_000_000), "bins");
    refused(&(archive(10) + "INSERT INTO a (n) SELECT value FROM series(1, 1e12)"), "the most is");
    refused(
        &(archive(10) + "INSERT INTO a (n) SELECT a.value FROM series(1, 1e6) a, series(1, 1e6) b"),
        "at most",
    );
}

#[test]
fn ships() {
    refused(
        "INSERT INTO ships SELECT grow('fighter'); UPDATE voxels SET x = x * 1e10",
        "too large",
    );
}

#[test]
fn worlds_and_squads() {
    refused(
        "CREATE WORLD 'vast' AS 'type octile\nheight 1000000\nwidth 1000000\nmap\n'",
        "too large",
    );
    refused(
        "CREATE WORLD 'vast' AS 'v 0 0 0\nv 1e9 0 0\nv 0 0 1e9\nf 1 2 3'; USE WORLD 'vast' WITH {cell: 0.1}",
        "too large",
    );
    refused(
        "SELECT count(*) FROM series(1, 10000) CLUSTER BY point(random(), random()) WITHIN 2",
        "pairs",
    );
}
