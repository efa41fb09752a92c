//! `pipe`, `equip`, `outfit` and `commission`, judged by the evaluators that survey a ship.

use std::fs;

use voxyard::Database;

use super::{CLASSES, seeded};
use crate::support::{Expect, literal, shared};

const CORVETTE: &str =
    "grow('frigate', 'frame(2, 1) cockpit | corridor(6, 1) corridor(4) [sentries] | thrusters')";
const PLANE: &str = "grow('fighter', 'nose cockpit | widen(2) fuselage(12) | single')";

/// A database whose ship 1 is `ship`.
fn with_ship(ship: &str) -> Database {
    let database = seeded(1);
    database.ok(&format!("INSERT INTO ships SELECT {ship}"));
    database
}

#[track_caller]
fn assert_all(database: &Database, conditions: &[&str]) {
    for condition in conditions {
        let failing = format!("SELECT coalesce(genome, name) FROM ships s WHERE NOT ({condition})");
        assert_eq!(database.all::<String>(&failing), [""; 0], "{condition}");
    }
}

fn has_types(types: &str) -> String {
    format!(
        "NOT EXISTS (SELECT 1 FROM each([{types}]) WHERE value NOT IN (SELECT type FROM blockCounts(s)))"
    )
}

#[test]
fn every_class_is_outfitted_for_survival() {
    for class in CLASSES {
        let database = seeded(6);
        let outfitting = format!(
            "INSERT INTO ships SELECT hull(outfit(grow('{class}')), 'trim') FROM series(1, 6)"
        );
        assert_eq!(database.warnings(&outfitting), [""; 0]);
        let always = has_types(
            "'ShipConnector', 'BatteryBlock', 'LandingGear', 'InteriorLight', 'RadioAntenna'",
        );
        let lived_in = has_types("'AirVent', 'OxygenTank', 'GravityGenerator'");
        assert_all(
            &database,
            &[
                "survivable(s) AND networks(s) = 1 AND acceleration(s, 'backward') >= 4",
                "symmetry(s, 'x') > 0.97",
                "blocks(s, 'tool') = 0 OR lift(s, {load: 'ore'}) > 1",
                &always,
                &format!("gridSize(s) < 1 OR boardable(s) AND rooms(s) >= 3 AND {lived_in}"),
            ],
        );
    }
}

#[test]
fn rooms_behind_a_bulkhead_get_air_and_light_of_their_own() {
    let database = with_ship(
        "outfit(grow('frigate', 'frame(3, 1) cockpit | lounge cabins workshop | thrusters'))",
    );
    // The flight deck, the airlock, the lounge and the cabins.
    assert_eq!(database.one::<i64>("SELECT rooms(s) FROM ships s"), 4);
    let lit = "SELECT count(DISTINCT r.room) FROM ships s, roomBoxes(s) r, voxels v
               WHERE v.category = 'light' AND contains(r.geometry, point(v.x, v.y, v.z))";
    assert_eq!(database.one::<i64>(lit), 4);
    assert_eq!(database.one::<i64>("SELECT count(*) FROM voxels WHERE type = 'AirVent'"), 4);
    assert_all(&database, &["survivable(s) AND boardable(s)"]);
}

#[test]
fn equipment_stands_on_machinery_where_there_is_no_armour() {
    let database = with_ship(
        "equip(grow('frigate', '{ put LargeBlockBatteryBlock (0, 0, 0..2) }'), 'LargeBlockBeacon')",
    );
    assert_all(&database, &["blocks(s) = 4 AND pieces(s, 'mounts') = 1"]);
}

#[test]
fn outfitting_a_ship_again_adds_nothing() {
    for ship in [CORVETTE, PLANE] {
        let database = with_ship(&format!("outfit({ship})"));
        assert_all(&database, &["turtle(outfit(s)) = turtle(s)", "turtle(pipe(s)) = turtle(s)"]);
    }
}

#[test]
fn thrusters_are_changed_for_the_wanted_kind() {
    for (kind, environment) in [("hydrogen", "space"), ("atmospheric", "planet")] {
        for ship in [CORVETTE, PLANE] {
            let mission = format!("{{thrusters: '{kind}', environment: '{environment}'}}");
            let database = with_ship(&format!("outfit({ship}, {mission})"));
            let kinds =
                "SELECT DISTINCT c.thrust_kind FROM voxels v JOIN catalogue c USING (subtype)
                         WHERE v.category = 'thruster'";
            assert_eq!(database.all::<String>(kinds), [kind]);
            assert_all(&database, &[&format!("survivable(s, '{environment}')"), "networks(s) = 1"]);
        }
    }
}

#[test]
fn an_imported_ship_is_piped_without_harm_to_its_rooms() {
    let (folder, database) =
        (tempfile::tempdir().unwrap(), with_ship(&format!("outfit({CORVETTE})")));
    let path = literal(folder.path().join("cut.sbc"));
    database.ok(&format!(
        "UPDATE voxels SET subtype = 'LargeBlockArmorBlock', type = 'CubeBlock' WHERE category = 'conveyor';
         EXPORT (SELECT s FROM ships s) TO {path}; DELETE FROM ships; IMPORT {path} INTO ships"
    ));
    assert_all(
        &database,
        &["networks(s) > 4 AND NOT survivable(s)", "airtight(pipe(s)) = airtight(s)"],
    );
    assert_eq!(database.warnings("UPDATE ships s SET ship = pipe(s)"), [""; 0]);
    assert_all(&database, &["networks(s) = 1 AND survivable(s) AND boardable(s)"]);
}

#[test]
fn pipes_are_laid_in_mirror_image() {
    let database = with_ship(
        "pipe(grow('fighter', 'spade cockpit | fuselage(8) mirror[root(0) panel(4, 0, -1) cannon] | light'))",
    );
    let lone = "SELECT avg(NOT EXISTS (SELECT 1 FROM voxels o WHERE o.category = 'conveyor'
                                       AND (o.x, o.y, o.z) = (-v.x, v.y, v.z)))
                FROM voxels v WHERE v.category = 'conveyor' AND abs(v.x) > 1";
    assert_eq!(database.one::<f64>(lone), 0.0);
}

#[test]
fn rockets_get_large_conveyors_on_a_small_grid() {
    let database = with_ship(
        "grow('fighter', '{ fill SmallBlockArmorBlock (-6..6, -1, -3..12)
           put SmallBlockMediumContainer (-5, 0, 0) put SmallRocketLauncherReload (4, 0, 0) }')",
    );
    let supplied =
        "SELECT c.supplied FROM ships s, conveyors(pipe(s)) c WHERE c.category = 'weapon'";
    assert!(database.one::<bool>(supplied));
    assert_all(&database, &["networks(pipe(s)) = 1 AND pieces(pipe(s), 'mounts') = 1"]);
}

#[test]
fn a_block_that_no_pipe_can_get_to_is_named() {
    let walled = "SELECT networks(pipe(grow('fighter', '{ fill SmallBlockArmorBlock (-3..3, -2..-1, -3..6)
        put SmallBlockMediumContainer (-1, 0, 3) put SmallBlockSmallGenerator (0, 0, 0) put SmallBlockGyro (0, 0, -1) }')))";
    let warnings = seeded(1).warnings(walled);
    assert!(warnings[0].ends_with("SmallBlockSmallGenerator at (0, 0, 0)"), "{warnings:?}");
}

#[test]
fn a_ship_with_no_room_is_told_what_it_lacks() {
    let database = with_ship("grow('fighter', '{ put SmallBlockGyro (0, 0, 0) }')");
    let outfitting = "SELECT outfit(s, {hangar: point(1, 1, 1)}) FROM ships s";
    let warnings = database.warnings(outfitting);
    assert!(warnings.iter().any(|it| it.ends_with("no room for a connector")), "{warnings:?}");
    database.ok("DELETE FROM voxels");
    assert_all(&database, &["blocks(commission(pipe(outfit(s)))) = 0"]);
}

#[test]
fn equipment_is_placed_piped_and_turned_as_asked() {
    let database = with_ship(&format!("outfit({CORVETTE})"));
    let before: (i64, f64) =
        database.one("SELECT blocks(s, 'weapon'), thrust(s, 'up') FROM ships s");
    database.ok(
        "UPDATE ships s SET ship = equip(equip(s, 'LargeGatlingTurret', {count: 2, facing: 'down'}),
                                         'LargeBlockSmallThrust', {facing: 'down'})",
    );
    let after: (i64, f64) =
        database.one("SELECT blocks(s, 'weapon'), thrust(s, 'up') FROM ships s");
    assert_eq!(after, (before.0 + 2, before.1 + 345_600.0));
    assert_all(&database, &["survivable(s) AND networks(s) = 1 AND boardable(s)"]);
    let crowded =
        database.warnings("SELECT equip(s, 'LargeMedicalRoom', {count: 50}) FROM ships s");
    assert!(crowded[0].contains("of 50 LargeMedicalRoom"), "{crowded:?}");
    for (arguments, words) in [
        ("'SmallBlockGyro'", "not a block of the large grid"),
        ("'LargeFlareLauncher'", "ports of `LargeFlareLauncher` are unknown"),
        ("'LargeBlockGyr'", "LargeBlockGyro"),
        ("'LargeBlockGyro', {count: 5000}", "at most 1000"),
    ] {
        database.refuses(&format!("SELECT equip(s, {arguments}) FROM ships s"), words);
    }
}

#[test]
fn commissioning_names_groups_and_loads_but_keeps_what_was_set() {
    let (folder, database) =
        (tempfile::tempdir().unwrap(), with_ship(&format!("outfit({CORVETTE})")));
    database.ok("UPDATE terminal_blocks SET name = 'Helm & <Co>' WHERE type = 'Cockpit'");
    let exported = |name: &str| {
        let path = folder.path().join(name);
        database.ok("UPDATE ships s SET ship = commission(s)");
        database.ok(&format!("EXPORT (SELECT s FROM ships s) TO {}", literal(&path)));
        fs::read_to_string(path).unwrap()
    };
    let xml = exported("first.sbc");
    assert_eq!(exported("second.sbc"), xml);
    for phrase in [
        "<CustomName>Helm &amp; &lt;Co&gt;</CustomName>",
        "<CustomName>Braking Thruster 1</CustomName>",
        "<Name>Landing Gear</Name>",
        "<GroupName>Landing Gear</GroupName>",
        r#"Subtype="LargeBlockLargeCalibreGun" />"#,
        "<SubtypeName>NATO_25x184mm</SubtypeName>",
    ] {
        assert!(xml.contains(phrase), "{phrase}");
    }
    let unnamed =
        "SELECT count(*) FROM terminal_blocks WHERE name IS NULL AND type NOT LIKE 'Conveyor%'";
    assert_eq!(database.one::<i64>(unnamed), 0);
}

#[test]
#[ignore = "needs the reference data"]
fn no_real_ship_is_the_worse_for_outfitting() {
    let database = seeded(1);
    database.ok(&format!("IMPORT {} INTO ships", literal(shared("blueprints/samples"))));
    for changed in ["pipe(s)", "commission(outfit(s))"] {
        let harmed = format!(
            "SELECT name FROM (SELECT name, s, {changed} AS t FROM ships s)
             WHERE networks(t) > max(networks(s), 1) OR pieces(t, 'mounts') > pieces(s, 'mounts')
                OR overlaps(t) > overlaps(s) OR burnt(t) > burnt(s) OR boardable(t) < boardable(s)
                OR survivable(t) < survivable(s)"
        );
        assert_eq!(database.all::<String>(&harmed), [""; 0], "{changed}");
    }
}
