//! Reading files, folders and zips.

use voxyard::{ErrorKind, Event, Script};

use super::fixtures::*;
use super::{Yard, assert_says};
use crate::support::Expect;

#[test]
fn the_first_bytes_tell_how_a_file_is_wrapped() {
    let xml = beam("Skiff ö 船", 3);
    let marked = format!("\u{feff}{xml}");
    let declared = marked.replace("\"1.0\"", "\"1.0\" encoding=\"utf-16\"");
    for bytes in [
        marked.clone().into_bytes(),
        xml.replace('\n', "\r\n").into_bytes(),
        utf16(&declared, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&xml, u16::to_le_bytes),
        gzip(&xml),
        gzip(utf16(&declared, u16::to_le_bytes)),
        zip(&[("thumb.png", b"picture"), ("bp.sbc", &gzip(&xml)), ("bp.sbcB5", b"\n\x03")]),
    ] {
        let yard = Yard::with(bytes);
        assert_eq!(yard.measure::<(String, u32)>("name, blocks(s)"), ("Skiff ö 船".into(), 3));
        assert_eq!(yard.xml(1).replace('\r', ""), xml);
    }
}

#[test]
fn a_host_can_import_bytes() {
    let yard = Yard::with(skiff());
    yard.ok("SET $.zip = (SELECT blueprint(s, 'Copy') FROM ships s);
             IMPORT $.zip INTO ships; IMPORT $.zip INTO ships");
    assert_eq!(yard.names(), ["Skiff", "Copy"]);
}

#[test]
fn what_a_block_leaves_out_has_the_games_default() {
    let xml = ship_of(
        "<MyObjectBuilder_CubeBlock><SubtypeName>LargeBlockArmorSlope</SubtypeName></MyObjectBuilder_CubeBlock>",
    );
    let yard = Yard::with(xml.replace("<GridSizeEnum>Large</GridSizeEnum>", ""));
    let block = "SELECT concat_ws(' ', type, forward, up, color), x, y, z FROM voxels";
    assert_eq!(
        yard.one::<(String, i32, i32, i32)>(block),
        ("CubeBlock forward up #737373".into(), 0, 0, 0)
    );
    assert_eq!(yard.measure::<f64>("gridSize(s)"), 2.5);
}

#[test]
fn orientations_are_read_and_mended_as_the_game_does() {
    let quarter_turn = "<Orientation><X>0</X><Y>0.7071</Y><Z>0</Z><W>0.7071</W></Orientation>";
    for (written, read) in [
        (facing("Down", "Left").as_str(), "down left"),
        (r#"<BlockOrientation Forward="Left" />"#, "left forward"),
        ("<BlockOrientation />", "forward up"),
        (&facing("Backward", "Forward"), "backward up"),
        (&facing("Left", "Right"), "forward up"),
        (quarter_turn, "left up"),
    ] {
        let yard = Yard::with(ship_of(&block("Gyro", "LargeBlockGyro", [0; 3], written)));
        assert_eq!(yard.one::<String>("SELECT forward || ' ' || up FROM voxels"), read);
    }
}

#[test]
fn a_block_is_known_by_type_and_subtype_or_by_its_subtype_alone() {
    let blocks = block("Door", "", [0; 3], "")
        + &block("GravityGenerator", "", [1, 0, 0], "")
        + &block("FormerType", "LargeBlockGyro", [2, 0, 0], "");
    let yard = Yard::with(ship_of(&blocks));
    assert_eq!(yard.all::<String>("SELECT type FROM voxels"), ["Door", "GravityGenerator", "Gyro"]);
    assert_eq!(yard.measure::<u32>("unknownBlocks(s)"), 0);
    assert_eq!(yard.xml(1), ship_of(&blocks));
}

#[test]
fn the_grid_with_most_blocks_is_the_main_one_and_a_projection_is_not_counted() {
    let projection = grid(&shell(), "").replace("CubeGrid>", "MyObjectBuilder_CubeGrid>");
    let projection = format!("<ProjectedGrids>{projection}</ProjectedGrids>");
    let projector = block("Projector", "LargeProjector", [2, 0, 0], &projection);
    let wheel = block("CubeBlock", "SmallBlockArmorBlock", [0; 3], "");
    let grids = grid(&wheel, "").replace("Large", "Small")
        + "<CubeGrid xsi:nil=\"true\" />"
        + &grid(&(armor([0; 3]) + &armor([1, 0, 0]) + &projector), "");
    let yard = Yard::with(blueprint("Rover", &grids));
    let counts = "SELECT grid, count(*) FROM voxels GROUP BY grid ORDER BY grid";
    assert_eq!(yard.all::<(u32, u32)>(counts), [(0, 3), (1, 1)]);
    assert_eq!(yard.measure::<(u32, u32, f64)>("blocks(s), overlaps(s), gridSize(s)"), (3, 0, 2.5));
    let parts = "SELECT sum(c.mass) FROM voxels JOIN catalogue c USING (type, subtype)";
    assert_eq!(yard.measure::<f64>("mass(s)"), yard.one::<f64>(parts));
    assert_eq!(yard.xml(1), blueprint("Rover", &grids));
}

#[test]
fn one_warning_names_all_unknown_blocks() {
    let yard = Yard::new();
    let modded = |subtype, x| block("Thrust", subtype, [x, 0, 0], "");
    yard.write("in/a.sbc", ship_of(&(modded("Torch", 0) + &modded("Torch", 1))));
    yard.write("in/b.sbc", ship_of(&(modded("Warp", 0) + &modded("Torch", 1))));
    assert_says(&yard.import("in"), &["one cell without mass: Torch, Warp."]);
    let measures = "SELECT volume(s), mass(s), pieces(s, 'mounts'), unknownBlocks(s) FROM ships s";
    assert_eq!(yard.all::<(u32, f64, u32, u32)>(measures), [(2, 0.0, 1, 2); 2]);
}

#[test]
fn a_ship_without_a_name_takes_its_grids_or_its_folders() {
    let yard = Yard::new();
    let named_grid = grid(&armor([0; 3]), "<DisplayName>A &amp; B &#233;</DisplayName>");
    yard.write("in/1.sbc", blueprint("", &named_grid));
    yard.write("in/Folder/bp.sbc", beam("", 1));
    yard.write("in/Loose.sbc.gz", gzip(beam("", 1)));
    yard.import("in");
    assert_eq!(yard.names(), ["A & B é", "Folder", "Loose"]);
}

#[test]
fn a_folder_import_goes_on_past_broken_files_and_says_why() {
    let yard = Yard::new();
    yard.write("in/a/bp.sbc", beam("First", 1));
    yard.write("in/a/bp.sbcB5", "binary");
    yard.write("in/a/thumb.png", "picture");
    yard.write("in/b/bp.sbc", &skiff()[..1000]);
    yard.write("in/c/bp.sbcB5", "binary");
    yard.write("in/d.sbc", "");
    yard.write("in/e.sbc", "<html></html>");
    yard.write("in/f.sbc", MOD);
    yard.write("in/g.sbc", beam("Bad", 1).replace("x=\"0\"", "x=\"one\""));
    yard.write("in/h.zip", zip(&[("x/bp.sbc", b"?"), ("y/bp.sbc", beam("Zipped", 2).as_bytes())]));
    yard.write("in/i.zip", &zip(&[("bp.sbc", skiff().as_bytes())])[..200]);
    yard.write("in/j/deep/BP.SBC", beam("Last", 3));
    yard.write("in/j/deep/._BP.SBC", "macOS");
    assert_says(
        &yard.import("in"),
        &[
            "the file is cut short",
            "bp.sbcB5: it is the game's binary copy",
            "d.sbc: it is empty",
            "e.sbc:1:1: it is no blueprint",
            "f.sbc: it is no blueprint: it holds no grid with blocks",
            "g.sbc:11:9: `one` is not a number",
            "h.zip/x/bp.sbc: it is no blueprint",
            "i.zip: the zip is damaged or cut short",
        ],
    );
    assert_eq!(yard.names(), ["First", "Zipped", "Last"]);
}

#[test]
fn a_folder_import_fails_if_nothing_can_be_read() {
    let yard = Yard::new();
    yard.write("in/notes.txt", "");
    yard.refuses(&yard.importing("in"), "there is no .sbc file in");
    yard.write("in/a.sbc", "");
    yard.write("in/b.sbc", "<Definitions>");
    for words in ["none of the 2 files", "a.sbc: it is empty", "cut short"] {
        yard.refuses(&yard.importing("in"), words);
    }
    assert_eq!(yard.fails(&yard.importing("nowhere")).kind(), ErrorKind::Io);
}

#[test]
fn a_folder_import_shows_progress_and_leaves_nothing_when_cancelled() {
    let yard = Yard::new();
    ["a", "b", "c"].iter().for_each(|name| yard.write(&format!("in/{name}.sbc"), beam(name, 1)));
    let steps_until = |last| {
        let mut steps = Vec::new();
        let outcome = yard.run_script(Script::new(&yard.importing("in")), |event| {
            if let Event::Progress { done, total, .. } = event {
                steps.push((done, total));
                if done == last {
                    yard.interrupt_handle().cancel();
                }
            }
            Ok(())
        });
        outcome.map(|()| steps).map_err(|error| error.kind())
    };
    assert_eq!(steps_until(2), Err(ErrorKind::Interrupted));
    assert!(yard.names().is_empty());
    assert_eq!(steps_until(9), Ok(vec![(0, 3), (1, 3), (2, 3), (3, 3)]));
}

#[cfg(unix)]
#[test]
fn a_link_back_up_the_tree_is_followed_once() {
    let yard = Yard::new();
    yard.write("in/a/bp.sbc", skiff());
    std::os::unix::fs::symlink(yard.path("in"), yard.path("in/a/again")).unwrap();
    assert_says(&yard.import("in"), &[]);
    assert_eq!(yard.names(), ["Skiff"]);
}

#[test]
fn the_same_file_is_one_ship_that_follows_the_file() {
    let yard = Yard::new();
    let state = || yard.measure::<(i64, String, u32, i64)>("id, name, blocks(s), metadata.stars");
    yard.write("in/a/bp.sbc", beam("Beam", 3));
    yard.import("in");
    yard.ok("UPDATE ships SET metadata.stars = 5; DELETE FROM voxels WHERE x = 0");
    yard.import("in/../in/a/bp.sbc");
    assert_eq!(state(), (1, "Beam".into(), 2, 5));

    yard.write("in/a/bp.sbc", beam("Beam II", 4));
    yard.import("in/a");
    assert_eq!(state(), (1, "Beam II".into(), 4, 5));

    yard.write("in/a/bp.sbc", &beam("Beam III", 5)[..400]);
    yard.refuses(&yard.importing("in"), "cut short");
    assert_eq!(yard.xml(1), beam("Beam II", 4));
    yard.is_sound();
}

#[test]
fn a_name_that_the_user_gave_outlasts_changes_to_the_file() {
    let yard = Yard::with(beam("Beam", 1));
    yard.ok(&format!("{} AS 'Mine'", yard.importing("first.sbc")));
    yard.write("first.sbc", beam("Beam II", 2));
    yard.import("first.sbc");
    assert_eq!(yard.measure::<(String, u32)>("name, blocks(s)"), ("Mine".into(), 2));
}

#[test]
fn each_prefab_of_a_file_is_a_ship_that_keeps_its_id() {
    let entry = |name, blocks: &str| prefab(name, &grid(blocks, ""));
    let yard = Yard::with(prefabs(&(entry("One", &armor([0; 3])) + &entry("Two", &shell()))));
    let reordered =
        entry("New", &shell()) + &entry("Two", &armor([0; 3])) + &entry("One", &shell());
    yard.write("first.sbc", prefabs(&reordered));
    yard.refuses(&format!("{} AS 'x'", yard.importing("first.sbc")), "AS names one ship");
    yard.import("first.sbc");
    assert_eq!(yard.names(), ["One", "Two", "New"]);
    assert_eq!(yard.all::<u32>("SELECT blocks(s) FROM ships s ORDER BY id"), [26, 1, 26]);
    assert_eq!(
        Yard::with(yard.xml(2)).measure::<(String, u32)>("name, blocks(s)"),
        ("Two".into(), 1)
    );
    yard.is_sound();
}

#[test]
fn a_declaration_is_believed_on_the_way_in_and_made_true_on_the_way_out() {
    let plain = blueprint("NAME", &grid(&armor([0, 0, 0]), ""));
    let (_, body) = plain.split_once("?>").unwrap();
    let (before, after) = body.split_once("NAME").unwrap();
    let declared = b"<?xml version='1.0' encoding='windows-1251'?>";
    let yard = Yard::with(
        [declared, before.as_bytes(), b"\xd1\xee\xea\xee\xeb", after.as_bytes()].concat(),
    );
    assert!(yard.xml(1).starts_with("<?xml version=\"1.0\"?>") && yard.xml(1).contains("Сокол"));

    let yard = Yard::with(format!("<?xml\nversion='1.0' encoding='utf-16'?>{body}"));
    assert!(!yard.xml(1).contains("utf-16"));
    let commented = format!("<!-- <?xml version='1.0' encoding='utf-16'?> -->{body}");
    assert!(Yard::with(commented).xml(1).starts_with("<!-- <?xml version='1.0' encoding"));
}

#[test]
fn a_byte_order_mark_inside_an_element_shifts_nothing() {
    let marked =
        block("CubeBlock", "\u{feff}LargeBlock<!-- c -->Armor<![CDATA[Block]]>", [0; 3], "");
    let yard = Yard::with(blueprint("Marked", &grid(&marked, "")));
    assert_eq!(yard.measure::<i64>("blocks(s, 'armour')"), 1);
}
