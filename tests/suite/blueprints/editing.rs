//! Changing ships through `voxels` and `ships`.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use voxyard::Options;

use super::fixtures::*;
use super::tree::Node;
use super::{Yard, assert_says};
use crate::support::Expect;

#[test]
fn measures_follow_each_edit_and_a_rollback() {
    let yard = Yard::with(skiff());
    let state = || yard.measure("blocks(s), enclosed(s), pieces(s), geometry.high.x, flyable(s)");
    let whole: (u32, u32, u32, f64, bool) = state();
    assert_eq!(whole, (35, 0, 1, 3.5, true));

    yard.ok("BEGIN; DELETE FROM voxels WHERE category = 'battery'");
    assert_eq!(state(), (34, 1, 1, 3.5, false));
    yard.ok("SAVEPOINT hollow;
             INSERT INTO voxels (ship, x, y, z, subtype) VALUES (1, 40, 0, 0, 'LargeBlockBatteryBlock')");
    assert_eq!(state(), (35, 1, 2, 40.5, false));
    yard.ok("UPDATE voxels SET x = 0 WHERE x > 30");
    assert_eq!(state(), whole);
    yard.ok("ROLLBACK TO hollow");
    assert_eq!(state(), (34, 1, 1, 3.5, false));
    yard.ok("ROLLBACK");
    assert_eq!(state(), whole);
    assert_eq!(yard.xml(1), skiff());
    yard.is_sound();
}

#[test]
fn a_statement_that_fails_at_its_last_ship_changes_none() {
    let yard = Yard::with(skiff());
    yard.ok("INSERT INTO ships SELECT s FROM ships s; BEGIN");
    yard.refuses("UPDATE voxels SET y = y + 1, color = iif(ship = 1, '#fff', 'x')", "not a colour");
    assert_eq!(yard.xml(1), skiff());
    yard.ok("COMMIT");
    yard.is_sound();
}

#[test]
fn an_edit_by_another_connection_is_seen() {
    let yard = Yard::new();
    yard.write("a.sbc", skiff());
    let writer = voxyard::Database::open(yard.path("a.db")).unwrap();
    writer.ok(&yard.importing("a.sbc"));
    let reader = writer.connect().unwrap();
    assert_eq!(reader.one::<u32>("SELECT blocks(s) FROM ships s"), 35);
    writer.ok("DELETE FROM voxels WHERE category = 'thruster'");
    assert_eq!(reader.one::<u32>("SELECT blocks(s) FROM ships s"), 29);
}

#[test]
fn a_new_block_is_placed_by_cell_or_by_point_and_returned() {
    let yard = Yard::with(beam("Beam", 1));
    let added: (i32, f64, String, String) = yard.one(
        "INSERT INTO voxels (ship, geometry, subtype, forward)
         VALUES (1, point(1.2, 0, 0), 'LargeBlockSmallThrust', 'Right')
         RETURNING x, geometry.high.x, type, forward",
    );
    assert_eq!(added, (1, 2.5, "Thrust".into(), "right".into()));
    yard.ok(
        "INSERT INTO voxels (ship, x, y, z, type, subtype) VALUES (1, -1, 0, 0, 'Thrust', 'Torch')",
    );
    let again = Yard::with(yard.xml(1));
    let measures =
        again.measure::<(u32, f64, u32)>("volume(s), thrust(s, 'left'), unknownBlocks(s)");
    assert_eq!(measures, (4, 345_600.0, 1));
}

#[test]
fn a_senseless_edit_is_refused_with_its_cause() {
    let yard = Yard::with(skiff());
    let insert =
        |values| format!("INSERT INTO voxels (ship, grid, x, y, z, subtype) VALUES ({values})");
    for (statement, words) in [
        (insert("1, 0, 9, 0, 0, 'LargeBlockGyr'").as_str(), "did you mean `LargeBlockGyro`"),
        (&insert("1, 0, 9, 0, 0, 'SmallBlockGyro'"), "is for Small grids"),
        (&insert("7, 0, 9, 0, 0, 'LargeBlockGyro'"), "there is no ship 7"),
        (&insert("1, 1, 9, 0, 0, 'LargeBlockGyro'"), "there is no grid 1"),
        (&insert("1, 0, 0.5, 0, 0, 'LargeBlockGyro'"), "column `x`"),
        (&insert("1, 0, 9, 0, 0, NULL"), "needs a value for `subtype`"),
        ("UPDATE voxels SET x = NULL", "needs a value for `x`"),
        ("UPDATE voxels SET x = 2000000000", "cells from the origin"),
        ("UPDATE voxels SET forward = 'up', up = 'down'", "right angles"),
        ("UPDATE voxels SET category = 'armor'", "cannot be set"),
        ("UPDATE ships SET genome = 'x'", "cannot be set"),
        ("DELETE FROM catalogue", "cannot be written"),
    ] {
        yard.refuses(statement, words);
    }
    assert_eq!(yard.xml(1), skiff());
}

#[test]
fn groups_follow_their_blocks_and_saved_conveyor_lines_go() {
    let yard = Yard::with(skiff());
    yard.ok("UPDATE voxels SET x = 1 WHERE category = 'gyro';
             DELETE FROM voxels WHERE category = 'cockpit'");
    let tree = Node::parse(&yard.xml(1));
    let members = tree.find("Vector3I");
    let cells: Vec<&str> =
        members.iter().flat_map(|cell| &cell.children).map(|part| part.text.as_str()).collect();
    assert_eq!(cells, ["1", "2", "1"]);
    assert!(tree.find("ConveyorLines").is_empty());
    assert_eq!(tree.find("GyroPower")[0].text, "7.8E-05");
}

#[test]
fn settings_outlast_a_change_of_subtype_but_not_of_type() {
    let yard = Yard::with(skiff());
    yard.ok("UPDATE voxels SET subtype = 'OpenCockpitLarge' WHERE category = 'cockpit';
             UPDATE voxels SET subtype = 'LargeBlockArmorBlock' WHERE category = 'gyro'");
    let xml = yard.xml(1);
    assert!(xml.contains("OpenCockpitLarge") && xml.contains("Carbon_Armor"));
    assert!(!xml.contains("Gyro"));
}

#[test]
fn export_leaves_out_a_new_block_whose_cell_is_taken() {
    let yard = Yard::with(beam("Beam", 2));
    yard.ok("INSERT INTO voxels (ship, x, y, z, subtype) VALUES (1, 1, 0, 0, 'LargeBlockGyro')");
    assert_eq!(yard.measure::<u32>("overlaps(s)"), 1);
    assert_says(&yard.warnings(&yard.exporting("out.sbc", "")), &["without 1 block"]);
    assert_eq!(yard.read("out.sbc"), beam("Beam", 2));
}

#[test]
fn spatial_conditions_use_the_rtree_and_agree_with_a_scan() {
    let mut random = ChaCha8Rng::seed_from_u64(4);
    let mut cell = move || [(); 3].map(|()| random.random_range(-24..24));
    let yard = Yard::new();
    for ship in 0..3 {
        let kinds = ["LargeBlockArmorBlock", "LargeBlockLargeThrust", "LargeBlockLargeGenerator"];
        let blocks =
            kinds.iter().cycle().take(200).map(|kind| block("CubeBlock", kind, cell(), ""));
        yard.write(&format!("in/{ship}.sbc"), ship_of(&blocks.collect::<String>()));
    }
    let unplanned = Options::new().planning(false).in_memory().unwrap();
    unplanned.ok(&yard.importing("in"));
    yard.import("in");

    let mut found = 0;
    for _ in 0..15 {
        let [x, y, z] = cell();
        for condition in [
            format!("x BETWEEN {x} AND {x} + 9 AND y > {y} AND z <= {z}"),
            format!("ship = 2 AND x = {x}"),
            format!("within(v.geometry, point({x}, {y}, {z}), 7.5)"),
            format!("intersects(v.geometry, box(point({x} + 0.5, {y}, {z}), point(30, 30, 30)))"),
        ] {
            let query =
                format!("SELECT ship, x, y, z FROM voxels v WHERE {condition} ORDER BY 1, 2, 3, 4");
            assert!(format!("{:?}", yard.ok(&format!("EXPLAIN {query}"))).contains("R*Tree"));
            let rows = yard.ok(&query);
            assert_eq!(rows, unplanned.ok(&query), "{query}");
            found += rows.len();
        }
    }
    assert!(found > 500);
}

#[test]
fn blocks_are_stored_exactly_however_they_line_up() {
    let mut random = ChaCha8Rng::seed_from_u64(5);
    let (mut written, mut x, mut y, mut kind) = (Vec::new(), -40, 0, "LargeBlockArmorBlock");
    for _ in 0..600 {
        match random.random_range(0..60) {
            0 => (x, y) = (random.random_range(-70..70), y + 1),
            1 => kind = "LargeBlockArmorBlock",
            2 => kind = "LargeBlockLargeGenerator",
            _ => x += 1,
        }
        written.push((x, y, kind.to_owned()));
    }
    let xml = |blocks: &[(i32, i32, String)]| {
        let element = |(x, y, kind): &(i32, i32, String)| {
            block("CubeBlock", kind, [*x, *y, 0], &format!("<EntityId>{}</EntityId>", x + 999))
        };
        ship_of(&blocks.iter().map(element).collect::<String>())
    };
    let yard = Yard::with(xml(&written));
    yard.ok("DELETE FROM voxels WHERE x = 9");
    written.retain(|(x, ..)| *x != 9);
    assert_eq!(yard.all::<(i32, i32, String)>("SELECT x, y, subtype FROM voxels"), written);
    assert_eq!(yard.xml(1), xml(&written));
    yard.is_sound();
}

#[test]
fn setting_ship_replaces_the_blocks_in_place() {
    let yard = Yard::with(skiff());
    yard.write("beam.sbc", beam("Beam", 2));
    yard.import("beam.sbc");
    yard.ok("UPDATE ships s SET ship = t FROM ships t WHERE t.id <> s.id");
    assert_eq!(yard.xml(1), beam("Skiff", 2));
    assert_eq!(yard.xml(2), skiff().replace("Skiff", "Beam"));
    yard.is_sound();
}
