//! Emitters, and a user who steers a fleet by picking bins.

use voxyard::Database;

use super::{script, seeded};
use crate::support::{Expect, literal};

/// A fleet whose bin n holds ships of 2n + 2 cells' length. Bins 3, 4 and 8 hold one, bin 6 none
/// and the others two. The fittest are in bin 2.
fn fleet() -> Database {
    let database = seeded(1);
    database.ok("CREATE ARCHIVE fleet OF ships s AXES (size(s).z FROM 3 TO 19 BINS 8)
           FITNESS 1 / (1 + abs(size(s).z - 6)) KEEP 50 SUBDIVIDE 1;
         INSERT INTO fleet
         SELECT grow('barge', 'bridge | ' || (
           SELECT group_concat('hold(2, ' || beam.value || ', 0)', ' ') FROM series(1, n.value)))
         FROM series(1, 8) n, series(1, 2) beam
         WHERE n.value != 6 AND (beam.value = 1 OR n.value NOT IN (3, 4, 8))");
    let members: Vec<i64> = database.all("SELECT members FROM bins ORDER BY id");
    assert_eq!(members, [2, 2, 1, 1, 2, 0, 2, 1]);
    database
}

/// Notes the user's picks and trains on them, then takes back their children.
fn pick(database: &Database, picks: &str) {
    database
        .ok(&script("steer", &[&format!("picks = {picks}"), "emitter = 'user'", "children = 1"]));
    database
        .ok("DELETE FROM fleet WHERE member IN (SELECT member FROM lineage WHERE generation > 0)");
}

/// The bins that `times` runs of an emitter choose.
fn emitted(database: &Database, emitter: &str, times: usize) -> Vec<i64> {
    let emit = format!(
        "{}; SELECT value FROM each($.bins)",
        script("emit", &[&format!("emitter = '{emitter}'")])
    );
    (0..times).flat_map(|_| database.all::<i64>(&emit)).collect()
}

fn distinct(mut bins: Vec<i64>) -> Vec<i64> {
    bins.sort_unstable();
    bins.dedup();
    bins
}

/// The bins of the parents of a generation that is bred from `bins`.
fn parents(bins: &str) -> Vec<i64> {
    let database = fleet();
    database.ok("CREATE TABLE before AS SELECT member, bin FROM fleet");
    database.ok(&script("breed", &[&format!("bins = {bins}"), "children = 60"]));
    distinct(database.all("SELECT bin FROM lineage l JOIN before b ON b.member = l.parent"))
}

#[test]
fn a_bin_with_a_lone_ship_borrows_parents_from_its_neighbours() {
    assert_eq!(parents("[2]"), [2]);
    assert_eq!(parents("[4]"), [3, 4, 5]);
    assert_eq!(parents("[1, 6]"), [1, 5, 7]);
}

#[test]
fn an_imported_ship_is_never_a_parent() {
    let (database, folder) = (fleet(), tempfile::tempdir().unwrap());
    let folder = literal(folder.path().join("out"));
    database.ok(&format!(
        "EXPORT (SELECT grow('barge', 'bridge | hold(6, 1, 0) hold(6, 1, 0)')) TO {folder} FORMAT blueprint;
         IMPORT {folder} INTO ships; INSERT INTO fleet (member) SELECT id FROM ships WHERE genome IS NULL",
    ));
    assert_eq!(database.one::<i64>("SELECT members FROM bins WHERE id = 6"), 1);
    assert!(!emitted(&database, "random", 60).contains(&6));
    database.ok(&script("breed", &["bins = [6]", "children = 20"]));
}

#[test]
fn the_plain_emitters_choose_as_they_are_named() {
    let database = fleet();
    assert_eq!(distinct(emitted(&database, "random", 60)), [1, 2, 3, 4, 5, 7, 8]);
    assert_eq!(emitted(&database, "optimising", 2), [2, 2]);
    database.refuses(&script("emit", &["emitter = 'greedy'"]), "steer.vql");
    database.refuses(&script("emit", &["emitter = 'lazy'"]), "not lazy");

    pick(&database, "[1]");
    pick(&database, "[5, 7]");
    assert_eq!(distinct(emitted(&database, "greedy", 1)), [5, 7]);
    database.ok("ALTER ARCHIVE fleet SPLIT BIN 7");
    assert_eq!(distinct(emitted(&database, "greedy", 1)), [5, 10]);
}

#[test]
fn any_select_is_an_emitter() {
    let database = fleet();
    database.ok("CREATE VIEW own_emitter (bin) AS SELECT id FROM bins WHERE members = 1 SAMPLE 1");
    assert_eq!(distinct(emitted(&database, "own", 30)), [3, 4, 8]);
}

#[test]
fn every_model_and_way_of_sampling_follows_the_user_and_a_change_of_mind() {
    for model in ["matrix", "linear", "neighbours", "kernel", "neural"] {
        let database = fleet();
        database.ok(&format!("SET $.model = '{model}'"));
        for (picks, liked) in [("[8]", 7..=8_i64), ("[1]", 1..=2)] {
            (0..3).for_each(|_| pick(&database, picks));
            for sampling in ["thompson", "boltzmann", "epsilon"] {
                database.ok(&format!("SET $.sampling = '{sampling}'"));
                let bins = emitted(&database, "learning", 30);
                // At random it would be 9.
                let hits = bins.iter().filter(|&bin| liked.contains(bin)).count();
                assert!(hits >= 18, "{model}, {sampling}, after {picks}: {bins:?}");
            }
        }
    }
}

#[test]
fn epsilon_and_temperature_set_how_much_the_learning_emitter_explores() {
    let database = fleet();
    pick(&database, "[8]");
    for (settings, spread) in [
        ("SET $.sampling = 'epsilon'; SET $.epsilon = 0", 1),
        ("SET $.epsilon = 1", 7),
        ("SET $.sampling = 'boltzmann'; SET $.temperature = 1e-6", 1),
        ("SET $.temperature = 100", 7),
    ] {
        database.ok(settings);
        assert_eq!(distinct(emitted(&database, "learning", 60)).len(), spread, "{settings}");
    }
}

#[test]
fn the_learning_emitter_breeds_a_share_of_the_bins_together() {
    let database = fleet();
    pick(&database, "[4]");
    database.ok("SET $.sampling = 'epsilon'; SET $.epsilon = 0; SET $.share = 0");
    assert_eq!(emitted(&database, "learning", 1), [4]);
    database.ok("SET $.share = 0.4");
    assert_eq!(distinct(emitted(&database, "learning", 1)), [3, 4, 5]);
}

#[test]
fn a_taste_outlives_the_splitting_of_its_bin() {
    let database = fleet();
    pick(&database, "[5]");
    database.ok("ALTER ARCHIVE fleet SPLIT BIN 5; RUN 'voxyard:learn.vql'");
    let best = database.all("SELECT id FROM bins ORDER BY predict('taste', centre) DESC LIMIT 2");
    assert_eq!(distinct(best), [9, 10]);
    database.refuses(&script("steer", &["picks = [5]"]), "has no bin 5");
}

#[test]
fn a_step_is_the_pick_and_k_more_and_undo_takes_it_all_back() {
    let database = fleet();
    let state = || {
        let tables = [
            "* FROM fleet",
            "id, genome FROM ships",
            "* FROM choices",
            "predict('taste', centre) FROM bins",
        ];
        tables.map(|rest| database.ok(&format!("SELECT {rest}")))
    };
    database.ok(&script("steer", &["picks = [1]", "steps = 2"]));
    assert_eq!(database.one::<i64>("SELECT generation FROM archives"), 3);
    let before = state();

    database.refuses(&script("steer", &["picks = [7]", "sampling = 'dice'"]), "not dice");
    assert_eq!(state(), before);

    database.ok(&format!(
        "ALTER ARCHIVE fleet CHECKPOINT; {}",
        script("steer", &["sampling = 'thompson'"])
    ));
    assert!(state().iter().zip(&before).all(|(now, before)| now != before));
    database.ok(&script("undo", &[]));
    assert_eq!(state(), before);
    database.is_sound();
}

#[test]
fn a_liking_that_the_axes_do_not_show_decides_which_ship_leads_each_bin() {
    let database = seeded(1);
    // The narrower ship of each bin is the fitter, but bin 2 has only a broad one.
    database.ok("CREATE ARCHIVE fleet OF ships s AXES (size(s).z FROM 3 TO 11 BINS 4)
           FITNESS 0.1 / size(s).x KEEP 50;
         CREATE EVALUATOR looks(s) AS [size(s).x];
         CREATE EVALUATOR breed(a, b) AS a;
         INSERT INTO fleet
         SELECT grow('barge', 'bridge | ' || repeat('hold(2, ' || beam.value || ', 0) ', n.value))
         FROM series(1, 4) n, each([1, 5]) beam WHERE n.value != 2 OR beam.value = 5");
    let beams = || -> Vec<f64> {
        database.all("SELECT size(s).x FROM bins b JOIN ships s ON s.id = b.elite ORDER BY b.id")
    };
    assert_eq!(beams(), [3.0, 11.0, 3.0, 3.0]);
    database.ok(&script("steer", &["picks = [2]", "steps = 0"]));
    assert_eq!(beams(), [11.0; 4]);
    database.ok(&script("steer", &["emitter = 'random'"]));
    assert_eq!(beams(), [3.0, 11.0, 3.0, 3.0]);
}

#[test]
fn picking_the_same_bin_again_brings_in_newcomers_unless_a_module_is_frozen() {
    let database = fleet();
    let newcomers = |settings: &[&str]| -> i64 {
        database.ok(&script("steer", &[settings, &["steps = 1"]].concat()));
        database.one(
            "SELECT count(*) FROM lineage
             WHERE parent IS NULL AND generation = (SELECT generation FROM archives)",
        )
    };
    let again = [(); 5].map(|()| newcomers(&["picks = [2]"]));
    assert_eq!(again, [0, 1, 2, 3, 3]);
    assert_eq!(database.one::<i64>("SELECT evaluations FROM archives"), 11 + 5 * 16);
    assert_eq!(newcomers(&["frozen = ['head']"]), 0);
    assert_eq!(newcomers(&["frozen = []", "picks = [5]"]), 0);
}

#[test]
fn choices_that_were_noted_without_looks_can_be_learnt_from_and_added_to() {
    let database = fleet();
    database.ok(
        "CREATE TABLE choices (step INTEGER, generation INTEGER, behaviour VECTOR, picked BOOLEAN);
         INSERT INTO choices SELECT 1, 0, centre, id = 8 FROM bins; RUN 'voxyard:learn.vql'",
    );
    pick(&database, "[7]");
    let best = database.all("SELECT id FROM bins ORDER BY predict('taste', centre) DESC LIMIT 2");
    assert_eq!(distinct(best), [7, 8]);
}
