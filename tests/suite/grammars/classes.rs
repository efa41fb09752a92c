//! What every ship of the built-in grammars must be.

use super::{CLASSES, cells, seeded};
use crate::support::Expect;

/// Runs `check` on a database with some hulled ships of each class in turn.
fn each_class(environment: &str, check: impl Fn(&voxyard::Database, &str)) {
    for class in CLASSES {
        let database = seeded(2);
        database.ok(&format!(
            "INSERT INTO ships SELECT hull(grow('{class}', {{environment: '{environment}'}}), 'trim')
             FROM series(1, 25)"
        ));
        check(&database, class);
    }
}

#[test]
fn ships_are_sound_symmetric_and_shaped() {
    each_class("space", |database, class| {
        for condition in [
            "flyable(s)",
            "burnt(s) = 0",
            "shapeSymmetry(s, 'x') = 1",
            "unknownBlocks(s) = 0",
            "gridSize(s) < 1 OR boardable(s) AND blocks(s, 'cargo') > 0",
        ] {
            let failing = format!("SELECT genome FROM ships s WHERE NOT ({condition})");
            assert_eq!(database.all::<String>(&failing), [""; 0], "{class}: {condition}");
        }
        assert!(database.one::<f64>("SELECT median(shaped(s)) FROM ships s") >= 0.25, "{class}");
        let seats = "SELECT DISTINCT forward, up FROM voxels WHERE category = 'cockpit'";
        assert_eq!(database.one::<(String, String)>(seats), ("forward".into(), "up".into()));
    });
}

#[test]
fn most_ships_outfitted_for_a_planet_can_lift_off() {
    each_class("planet", |database, class| {
        let lifting = "SELECT avg(survivable(outfit(bare(s), {environment: 'planet'}), 'planet'))
                       FROM ships s WHERE id <= 6";
        assert!(database.one::<f64>(lifting) > 0.8, "{class}");
    });
}

#[test]
fn no_grammar_names_a_block_that_must_be_bought() {
    let database = seeded(1);
    let paid: Vec<String> =
        database.all("SELECT subtype FROM catalogue WHERE dlc IS NOT NULL OR NOT public");
    assert!(paid.len() > 100);
    for source in database.all::<String>("SELECT source FROM grammars") {
        let named = source.split_whitespace().find(|word| paid.iter().any(|block| block == word));
        assert_eq!(named, None);
    }
}

#[test]
fn a_genome_or_a_low_level_string_gives_the_same_ship_again() {
    for class in CLASSES {
        let database = seeded(3);
        let grown = cells(&database, &format!("grow('{class}')"));
        for string in ["genome", "turtle"] {
            let again = format!("grow('{class}', {string}(s)) FROM ships s WHERE id = 1");
            assert_eq!(cells(&database, &again), grown, "{class} by {string}");
        }
        let texts: i64 = database.one("SELECT count(DISTINCT turtle(s)) FROM ships s");
        assert_eq!(texts, 1, "{class}");
    }
}

#[test]
fn a_wanted_size_is_met() {
    for class in CLASSES {
        let miss: f64 = seeded(4).one(&format!(
            "SELECT median(abs(blocks(grow('{class}', {{blocks: 900}})) - 900)) FROM series(1, 9)"
        ));
        assert!(miss <= 90.0, "{class}: {miss}");
    }
}

#[test]
fn every_tile_is_used() {
    for class in CLASSES {
        let database = seeded(5);
        let genomes = database.all::<String>(&format!(
            "SELECT genome(grow('{class}', {{environment: 'planet'}})) FROM series(1, 300)"
        ));
        let words: Vec<&str> =
            genomes.iter().flat_map(|genome| genome.split(|c: char| !c.is_alphabetic())).collect();
        let tiles = format!("SELECT name FROM tiles WHERE grammar = '{class}'");
        for tile in database.all::<String>(&tiles) {
            assert!(words.contains(&tile.as_str()), "{class} never grows `{tile}`");
        }
    }
}

#[test]
fn the_genomes_of_the_first_release_still_grow_ships_that_fly() {
    let database = seeded(1);
    database.ok("IMPORT 'tests/fixtures/genomes-1.csv' INTO released");
    let grounded = "SELECT genome FROM released WHERE NOT flyable(grow(grammar, genome))";
    assert!(database.one::<i64>("SELECT count(*) FROM released") > 20);
    assert_eq!(database.all::<String>(grounded), [""; 0]);
}
