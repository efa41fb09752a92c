//! `queries/evolve.vql`, at small sizes.

use std::fs;

use voxyard::{Database, Options};

use super::{SKIFF, define, seeded, with_grammar};
use crate::support::{Expect, literal};

pub const ELITES: &str = "FROM bins b JOIN ships s ON s.id = b.elite";

/// A run of the script with these `settings`, which exports nothing unless they say so.
pub fn script(generations: usize, settings: &[(&str, &str)]) -> String {
    let set = |(name, value): &(&str, &str)| format!("SET $.{name} = {value};");
    let settings: String = settings.iter().map(set).collect();
    format!(
        "SET $.generations = {generations}; SET $.out = NULL; {settings} RUN 'voxyard:evolve.vql'"
    )
}

pub fn skiffs(generations: usize) -> Database {
    let database = with_grammar(SKIFF);
    database.ok(&script(generations, &[("grammar", "'test'")]));
    database
}

/// All that tells one fleet from another.
fn state(database: &Database) -> [voxyard::Rows; 2] {
    [
        "SELECT s.name, s.genome, s.parents, f.bin, f.fitness
         FROM fleet f JOIN ships s ON s.id = f.member ORDER BY s.id",
        "SELECT * FROM progress ORDER BY generation",
    ]
    .map(|query| database.ok(query))
}

#[test]
fn neither_threads_nor_a_pause_change_the_fleet() {
    let folder = tempfile::tempdir().unwrap();
    let whole = Options::new().seed(1).threads(1).in_memory().unwrap();
    whole.ok(&script(8, &[("grammar", "'fighter'")]));

    let open = || Options::new().seed(1).threads(2).open(folder.path().join("fleet.db")).unwrap();
    open().ok(&script(4, &[("grammar", "'fighter'")]));
    let resumed = open();
    resumed.ok(&script(4, &[]));
    assert_eq!(state(&resumed), state(&whole));
    resumed.is_sound();

    let progress =
        whole.all::<(f64, f64)>("SELECT coverage, qd_score FROM progress ORDER BY generation");
    assert!(progress.len() == 9 && progress[8].0 > progress[0].0, "{progress:?}");
    assert!(progress.is_sorted_by(|a, b| a.1 <= b.1) && progress[8].1 > progress[0].1);
    let strays = "SELECT count(*) FROM ships WHERE id NOT IN (SELECT member FROM fleet)";
    assert_eq!(whole.one::<i64>(strays), 0);
}

#[test]
fn wishes_are_met_with_the_hull_on() {
    let database = seeded(1);
    let wishes = [
        ("grammar", "'fighter'"),
        ("blocks", "1200"),
        ("color", "'#b03030'"),
        ("environment", "'planet'"),
        ("hull", "'close'"),
    ];
    database.ok(&script(2, &wishes));
    let ships = database.all::<(i64, bool, bool, String)>(&format!(
        "SELECT blocks(s), flyable(s, 'planet'), blocks(s) > blocks(bare(s)),
                (SELECT color FROM voxels WHERE ship = s.id GROUP BY color ORDER BY count(*) DESC LIMIT 1)
         {ELITES}"
    ));
    assert!(ships.len() >= 10, "{ships:?}");
    for (blocks, flies, is_hulled, color) in ships {
        assert!((1020..=1380).contains(&blocks) && flies && is_hulled, "{blocks}");
        assert_eq!(color, "#b03030");
    }
}

#[test]
fn a_fleet_holds_tall_ships_as_well_as_flat_ones() {
    let database = seeded(1);
    database.ok(&script(2, &[]));
    let (tallest, flattest) =
        database.one::<(f64, f64)>(&format!("SELECT min(breadth(s)), max(breadth(s)) {ELITES}"));
    assert!(tallest <= 1.0 && flattest > 2.0, "{tallest}, {flattest}");
}

#[test]
fn ships_with_a_tile_that_is_too_common_are_not_offered() {
    let offered = |fashion| {
        let database = skiffs(0);
        database.ok("UPDATE habits SET share = 0 WHERE tile = 'nose'");
        database.ok(&script(2, &[("children", "10"), ("newcomers", "1"), ("fashion", fashion)]));
        database.one::<i64>("SELECT max(evaluations) - min(evaluations) FROM progress")
    };
    assert_eq!([offered("1"), offered("0.1")], [22, 0]);
}

#[test]
fn a_fleet_is_of_several_colours_unless_one_is_wanted() {
    let colors = |database: &Database| {
        database.one::<i64>("SELECT count(DISTINCT color) FROM voxels WHERE category = 'armor'")
    };
    let database = seeded(1);
    database.ok(&script(0, &[("grammar", "'miner'")]));
    assert!(colors(&database) > 9);
    database.ok(&script(0, &[("color", "'navy'")]));
    assert_eq!(colors(&database), 3);
}

#[test]
fn a_new_colour_repaints_the_fleet() {
    let database = skiffs(1);
    database.ok(&script(0, &[("color", "'#208040'")]));
    let painted = "SELECT count(DISTINCT ship) = (SELECT count(*) FROM fleet) FROM voxels WHERE color = '#208040'";
    assert!(database.one::<bool>(painted));
}

#[test]
fn a_faulty_wish_or_another_grammar_changes_nothing() {
    let database = skiffs(1);
    let before = (state(&database), database.ok("SELECT * FROM wishes"));
    let usual = [
        ("grammar", "'test'"),
        ("color", "'arctic'"),
        ("hull", "'trim'"),
        ("environment", "'space'"),
        ("pcu", "NULL"),
        ("hangar", "NULL"),
        ("thrusters", "NULL"),
    ];
    for (wish, words) in [
        (("grammar", "'frigate'"), "holds a fleet of `test`, not of `frigate`"),
        (("color", "'#zz'"), "#zz"),
        (("hull", "'convx'"), "convx"),
        (("environment", "'venus'"), "venus"),
        (("pcu", "-1"), "pcu must be"),
        (("hangar", "point(9, 0, 9)"), "each side of `hangar`"),
        (("thrusters", "'steam'"), "steam"),
        (("blocks", "-5"), "1 or more"),
    ] {
        database.refuses(&script(1, &[&usual[..], &[wish]].concat()), words);
        assert_eq!((state(&database), database.ok("SELECT * FROM wishes")), before);
    }
}

#[test]
fn a_class_that_cannot_fly_is_told_why() {
    let database = seeded(1);
    define(&database, &SKIFF.replace("put SmallBlockGyro", "#"));
    database.refuses(&script(1, &[("grammar", "'test'")]), "gyroscope");
}

#[test]
fn the_best_ship_of_each_bin_is_exported_and_a_changed_one_is_kept() {
    let (folder, database) = (tempfile::tempdir().unwrap(), seeded(1));
    define(&database, &SKIFF.replace("Section{1..3}", "Section"));
    let export = script(1, &[("grammar", "'test'"), ("out", &literal(folder.path()))]);
    database.ok(&export);

    let names: Vec<String> = database.all(&format!("SELECT s.name {ELITES} ORDER BY s.id"));
    assert!(names.len() > 1 && names[0].starts_with("test-00"), "{names:?}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), names.len() + 1);
    assert!(folder.path().join("fleet.png").is_file());
    assert!(folder.path().join(&names[0]).join("thumb.png").is_file());

    let imported = seeded(1);
    imported.ok(&format!("IMPORT {} INTO ships", literal(folder.path())));
    let flying = "SELECT name FROM ships s WHERE flyable(s) ORDER BY name";
    assert_eq!(imported.all::<String>(flying), names);

    let blueprint = folder.path().join(&names[0]).join("bp.sbc");
    assert!(fs::read_to_string(&blueprint).unwrap().contains("<CurrentStoredPower>"));
    fs::write(&blueprint, "mine").unwrap();
    database.ok(&export);
    assert_eq!(fs::read_to_string(&blueprint).unwrap(), "mine");
}
