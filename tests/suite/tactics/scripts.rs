//! The tactical scripts in `queries/` do what their first lines say.

use std::collections::BTreeSet;

use voxyard::{Database, Event, Options, Rows, Script};

use crate::support::Expect;

/// The database after the script, and each result that it gave.
fn run(name: &str, context: serde_json::Value) -> (Database, Vec<Rows>) {
    let path = format!("{}/queries/{name}.vql", env!("CARGO_MANIFEST_DIR"));
    let (database, mut results) = (Options::new().seed(1).in_memory().unwrap(), Vec::new());
    let text = std::fs::read_to_string(&path).unwrap();
    let outcome = database.run_script(Script::new(&text).named(&path).context(&context), |event| {
        if let Event::Rows(rows) = event {
            results.push(rows);
        }
        Ok(())
    });
    outcome.unwrap_or_else(|error| panic!("{}", error.report(false)));
    (database, results)
}

fn plain(name: &str) -> (Database, Vec<Rows>) {
    run(name, serde_json::json!({}))
}

fn column(results: &[Rows], name: &str) -> Vec<String> {
    let each = results.iter().flat_map(|rows| (0..rows.len()).map(|row| rows.get(row, name)));
    each.map(|value| value.unwrap().to_string()).collect()
}

#[test]
fn the_dog_fetches_the_one_good_bone() {
    assert_eq!(column(&plain("dog").1, "metadata"), ["{age: 12, note: 'the one to fetch'}"]);
}

#[test]
fn three_units_take_three_hidden_spots() {
    let (database, _) = plain("cover");
    let claims = "SELECT count(DISTINCT assignee), sum(isVisible($.enemy, c)) FROM cover c WHERE assignee NOTNULL";
    assert_eq!(database.one::<(i64, i64)>(claims), (3, 0));
}

#[test]
fn squads_hold_while_their_units_shuffle() {
    let (_, turns) = plain("squads");
    assert_eq!(column(&turns[..1], "members"), column(&turns[1..], "members"));
    assert_ne!(column(&turns[..1], "centre"), column(&turns[1..], "centre"));
}

#[test]
fn the_flanker_has_a_shot_from_the_side() {
    let (database, results) = plain("recipes/flank");
    database.set("spot", results[0].get(0, "position").unwrap()).unwrap();
    assert!(database.one::<bool>(
        "SELECT isVisible($.spot, $.enemy) AND isReachable($.spot, $.position) AND $.spot.x >= $.enemy.x - 2"
    ));
}

#[test]
fn no_enemy_sees_the_hiding_place() {
    let (database, results) = plain("recipes/hide");
    database.set("spot", results[0].get(0, "position").unwrap()).unwrap();
    let seen = "SELECT sum(isVisible(e, $.position)) > 0, sum(isVisible(e, $.spot)) FROM enemies e";
    assert_eq!(database.one::<(bool, i64)>(seen), (true, 0));
}

#[test]
fn spaced_units_keep_apart() {
    let gaps: Vec<f64> = plain("recipes/spacing")
        .0
        .all("SELECT distance(a, b) FROM cover a JOIN cover b ON a.assignee < b.assignee");
    assert!(gaps.len() == 6 && gaps.iter().all(|&gap| gap > 3.0), "{gaps:?}");
}

#[test]
fn a_head_start_spares_a_change_of_spot() {
    let spots = |lead| {
        let (_, turns) = run("recipes/hold", serde_json::json!({"lead": lead}));
        column(&turns, "id").into_iter().collect::<BTreeSet<_>>().len()
    };
    assert_eq!([0, 3].map(spots), [3, 2]);
}

#[test]
fn boarding_breeds_ships_with_a_way_from_door_to_bridge() {
    let (database, results) = run("boarding", serde_json::json!({"generations": 1, "founders": 8}));
    let (cover, walk) = (results[0].get(0, "cover").unwrap(), results[0].get(0, "walk").unwrap());
    assert!(cover.get::<f64>().unwrap() > 0.0 && walk.get::<f64>().unwrap().is_finite());
    database.is_sound();
}
