//! Extending the catalogue with a mod's definitions.

use voxyard::{Database, Point};

use super::fixtures::*;
use super::{Yard, assert_says};
use crate::support::Expect;

fn extending(yard: &Yard, name: &str) -> String {
    format!("IMPORT {} INTO catalogue", yard.literal(name))
}

/// An armour cube with the mod's thruster on its right.
fn modded_ship() -> String {
    ship_of(&(armor([0; 3]) + &block("Thrust", "Torch", [1, 0, 0], &facing("Right", "Up"))))
}

#[test]
fn stored_ships_follow_the_catalogue_and_its_rollback() {
    let yard = Yard::with(modded_ship());
    let state = || {
        yard.measure::<(u32, f64, f64, u32, f64)>(
            "volume(s), mass(s), thrust(s, 'left'), pieces(s, 'mounts'), geometry.high.x",
        )
    };
    assert_eq!(state(), (2, 500.0, 0.0, 1, 1.5));
    yard.write("mod/Data/CubeBlocks.sbc", MOD);
    yard.ok("BEGIN");
    assert_says(&yard.warnings(&extending(&yard, "mod")), &[]);
    assert_eq!(state(), (4, 750.0, 2e6, 1, 3.5));
    let at_nozzle = "SELECT subtype FROM voxels v WHERE intersects(v.geometry, point(3, 0, 0))";
    assert_eq!(yard.one::<String>(at_nozzle), "Torch");
    assert_eq!(yard.xml(1), modded_ship());
    yard.is_sound();

    yard.ok("UPDATE voxels SET forward = 'left' WHERE subtype = 'Torch'");
    assert_eq!(state().3, 2);
    yard.ok("ROLLBACK");
    assert_eq!(state(), (2, 500.0, 0.0, 1, 1.5));
}

#[test]
fn definitions_stay_in_the_file_and_the_last_one_wins() {
    let yard = Yard::new();
    yard.write("old.sbc", MOD.replace("<PCU>30", "<PCU>10"));
    yard.write("new.zip", zip(&[("Data/Blocks.sbc", MOD.as_bytes())]));
    for file in ["old.sbc", "new.zip"] {
        Database::open(yard.path("a.db")).unwrap().ok(&extending(&yard, file));
    }
    let torch: (String, Point, u32, f64) = Database::open(yard.path("a.db"))
        .unwrap()
        .one("SELECT category, size, pcu, power_draw FROM catalogue WHERE subtype = 'Torch'");
    assert_eq!(torch, ("thruster".into(), Point::new(1.0, 1.0, 3.0), 30, 9.0));
}

#[test]
fn a_mod_can_replace_one_of_the_games_blocks() {
    let yard = Yard::with(skiff());
    let kinds = || yard.one::<u32>("SELECT count(*) FROM catalogue");
    let before = kinds();
    yard.write("mod.sbc", MOD.replace("Torch", "LargeBlockSmallThrust"));
    yard.ok(&extending(&yard, "mod.sbc"));
    assert_eq!((kinds(), yard.measure::<f64>("thrust(s, 'up')")), (before, 2e6));
    yard.is_sound();
}

#[test]
fn components_without_a_mass_are_named() {
    let yard = Yard::new();
    yard.write("mod.sbc", MOD.replace("Subtype=\"Coil\"", "Subtype=\"Flux\""));
    assert_says(&yard.warnings(&extending(&yard, "mod.sbc")), &["weigh nothing: Flux."]);
    assert_eq!(yard.one::<f64>("SELECT mass FROM catalogue WHERE subtype = 'Torch'"), 200.0);
}

#[test]
fn a_bad_definition_is_refused_at_its_place() {
    let yard = Yard::new();
    for (xml, words) in [
        (MOD.replace("z=\"3\"", "z=\"3000\""), "mod.sbc:7:5: a block has sides of 1 to 100"),
        (MOD.replace("2e6", "-1"), "mod.sbc:17:7: `ForceMagnitude` cannot be"),
        (MOD.replace("\"Back\"", "\"Aft\""), "a mount's side is"),
        (skiff(), "there is no CubeBlocks definition"),
    ] {
        yard.write("mod.sbc", xml);
        yard.refuses(&extending(&yard, "mod.sbc"), words);
    }
    assert!(yard.ok("SELECT 1 FROM catalogue WHERE subtype = 'Torch'").is_empty());
}
