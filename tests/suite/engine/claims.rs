//! CLAIM from several processes at once.

use std::collections::BTreeMap;
use std::process::Stdio;

use voxyard::Database;

use crate::support::{Expect, voxyard};

/// Each claim also counts the holder's rows and logs itself in the same transaction, so the log
/// replays in the order of commit.
const CLAIMS: &str = "
REPEAT 500 TIMES AS $.turn DO
  SET $.id = 10 * $.process + $.turn % 5;
  CLAIM assignee = $.id FOR SELECT p.id, $.id AS claimant, (SELECT count(*) FROM turns) AS turn FROM cover p
  ORDER BY distance(p, point($.turn % 7, $.turn % 3)) LIMIT 1;
  INSERT INTO turns DEFAULT VALUES;
END";

#[derive(serde::Deserialize)]
struct Claim {
    id: i64,
    claimant: i64,
    turn: usize,
}

#[test]
fn four_processes_never_share_a_row_or_meet_a_lock() {
    for fields in ["(assignee INTEGER)", ""] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("cover.db");
        let database = Database::open(&path).unwrap();
        database.ok(&format!(
            "CREATE TABLE turns (id INTEGER PRIMARY KEY); CREATE COLLECTION cover {fields};
             INSERT INTO cover (geometry) SELECT position FROM lattice(box(point(0, 0), point(9, 9)), 1)"
        ));
        let start = |process| {
            let mut command = voxyard();
            command.arg(&path).args([
                "--format",
                "json",
                "--set",
                &format!("process={process}"),
                "-c",
                CLAIMS,
            ]);
            command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
        };
        let outputs = std::thread::scope(|scope| {
            [1, 2, 3, 4]
                .map(start)
                .map(|child| scope.spawn(|| child.wait_with_output().unwrap()))
                .map(|waiter| waiter.join().unwrap())
        });
        let mut claims = Vec::new();
        for output in outputs {
            assert!(
                output.status.success() && output.stderr.is_empty(),
                "{}",
                String::from_utf8_lossy(&output.stderr)
            );
            let results =
                serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Vec<Claim>>();
            claims.extend(results.flat_map(Result::unwrap));
        }
        claims.sort_by_key(|claim| claim.turn);
        assert!(claims.iter().map(|claim| claim.turn).eq(0..2000));

        let mut held = BTreeMap::new();
        for Claim { id, claimant, turn } in claims {
            held.remove(&claimant);
            assert!(held.values().all(|taken| *taken != id), "turn {turn} took the held row {id}");
            held.insert(claimant, id);
        }
        let stored: Vec<(i64, i64)> = database.all(
            "SELECT metadata.assignee, id FROM cover WHERE metadata.assignee != NULL ORDER BY 1",
        );
        assert_eq!(stored, held.into_iter().collect::<Vec<_>>());
        database.is_sound();
    }
}

#[test]
fn a_misspelt_field_is_not_taken_for_a_free_form_key() {
    let database = crate::support::database(
        "CREATE COLLECTION c (assignee INTEGER); INSERT INTO c (geometry) VALUES (point(1, 1))",
    );
    database.refuses("CLAIM asignee = 1 FOR SELECT c FROM c", "no field `asignee`");
    assert_eq!(database.ok("CLAIM metadata.asignee = 1 FOR SELECT c FROM c").len(), 1);
    assert_eq!(database.ok("CLAIM sentry = 1 FOR SELECT c FROM c").len(), 1);
}
