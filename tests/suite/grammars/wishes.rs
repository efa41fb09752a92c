//! What a player may ask of `evolve`.

use super::evolve::{ELITES, script, skiffs};
use super::{DEFINE, SKIFF, seeded, with_grammar};
use crate::support::Expect;

#[test]
fn wishes_combine() {
    let database = seeded(1);
    let wishes = [
        ("grammar", "'fighter'"),
        ("pcu", "3200"),
        ("hangar", "point(21, 12, 34)"),
        ("cargo", "5"),
        ("thrusters", "'hydrogen'"),
        ("environment", "'moon'"),
    ];
    database.ok(&script(0, &wishes));
    let met = database.all::<bool>(&format!(
        "SELECT pcu(s) <= 3200 AND size(s).x <= 21 AND size(s).y <= 12 AND size(s).z <= 34
                AND cargo(s) >= 1850 AND powerDraw(s, 'forward') + powerDraw(s, 'left') = 0
                AND survivable(s, {{environment: 'moon', load: 5000}}) {ELITES}"
    ));
    assert!(met.len() >= 5 && met.iter().all(|&met| met), "{met:?}");
}

#[test]
fn a_tight_limit_of_pcu_leaves_a_choice_of_large_ships() {
    let database = seeded(1);
    database.ok(&script(2, &[("pcu", "3000")]));
    let (ships, most): (i64, i64) = database.one(&format!("SELECT count(*), max(pcu(s)) {ELITES}"));
    assert!(ships >= 8 && most <= 3000, "{ships} ships, of up to {most} PCU");
}

#[test]
fn a_grammar_says_whether_its_ships_are_for_survival_whatever_its_name() {
    let has_connectors = |source: &str| {
        let database = seeded(1);
        database.set("source", source).unwrap();
        database.ok("UPDATE grammars SET source = $.source WHERE name = 'fighter'");
        database.ok(&script(0, &[("grammar", "'fighter'"), ("insist", "false")]));
        database.one::<bool>("SELECT EXISTS (SELECT 1 FROM voxels WHERE type = 'ShipConnector')")
    };
    assert!(!has_connectors(SKIFF));
    assert!(has_connectors(&SKIFF.replace("grid small", "grid small for survival")));
    let database = seeded(1);
    database.set("source", &SKIFF.replace("grid small", "grid small for survivl")).unwrap();
    database.refuses(DEFINE, "survival");
}

#[test]
fn a_wish_that_cannot_be_met_says_how_near_it_came() {
    for (wish, words) in [
        (("pcu", "100"), "PCU, and `pcu` allows 100."),
        (("hangar", "point(9, 2, 30)"), "cells, and `hangar` allows 9 × 2 × 30."),
    ] {
        let error = with_grammar(SKIFF).fails(&script(0, &[("grammar", "'test'"), wish]));
        assert!(error.hint().is_some_and(|hint| hint.contains(words)), "{error:?}");
    }
}

#[test]
fn a_users_requirement_adds_to_the_built_in_ones() {
    let own =
        "CREATE OR REPLACE EVALUATOR defects(s) AS iif(size(s).x > 5, [], ['It has no wings.'])";
    let database = with_grammar(SKIFF);
    database.ok(own);
    database.ok(&script(1, &[("grammar", "'test'")]));
    assert!(database.one::<f64>(&format!("SELECT min(size(s).x) {ELITES}")) > 5.0);
    assert_eq!(skiffs(1).one::<f64>(&format!("SELECT min(size(s).x) {ELITES}")), 5.0);

    let database = with_grammar(&SKIFF.replace("put SmallBlockGyro", "#"));
    database.ok(own);
    database.refuses(&script(0, &[("grammar", "'test'")]), "gyroscope");
}

#[test]
fn a_fleet_of_the_first_release_goes_on_breeding_and_takes_new_wishes() {
    let database = with_grammar(SKIFF);
    database.ok(&script(1, &[("grammar", "'test'")])
        .replace("voxyard:evolve.vql", "tests/fixtures/evolve-1.vql"));
    let offered = || database.one::<i64>("SELECT max(evaluations) FROM progress");
    let (before, least) = (offered(), database.one::<i64>(&format!("SELECT min(pcu(s)) {ELITES}")));
    database.ok(&script(1, &[]));
    assert!(offered() > before);
    database.ok(&script(0, &[("pcu", &least.to_string())]));
    assert!(database.one::<i64>(&format!("SELECT max(pcu(s)) {ELITES}")) <= least);
    database.is_sound();
}
