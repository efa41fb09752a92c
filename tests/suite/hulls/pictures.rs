//! EXPORT to PNG.

use std::fs;
use std::io::Cursor;

use voxyard::Database;

use super::{ship_of, solid};
use crate::support::{Expect, database, literal};

#[derive(PartialEq)]
struct Image {
    width: usize,
    pixels: Vec<[u8; 4]>,
}

impl Image {
    fn size(&self) -> [usize; 2] {
        [self.width, self.pixels.len() / self.width]
    }

    fn at(&self, x: usize, y: usize) -> [u8; 4] {
        self.pixels[y * self.width + x]
    }

    fn count(&self, test: impl Fn([u8; 4]) -> bool) -> usize {
        self.pixels.iter().filter(|&&pixel| test(pixel)).count()
    }
}

fn drawn(database: &Database, query: &str, options: &str) -> Image {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("picture.png");
    database.ok(&format!("EXPORT ({query}) TO {} WITH {options}", literal(&path)));
    let mut reader = png::Decoder::new(Cursor::new(fs::read(path).unwrap())).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut bytes).unwrap();
    let pixels = bytes.chunks(info.color_type.samples());
    let pixels = pixels.map(|pixel| [0, 1, 2, 3].map(|c| pixel.get(c).copied().unwrap_or(255)));
    Image { width: info.width as usize, pixels: pixels.collect() }
}

fn is_red([red, green, blue, _]: [u8; 4]) -> bool {
    red / 2 > green.max(blue)
}

const SHIP: &str = "SELECT s FROM ships s WHERE id = 1";

#[test]
fn each_armour_shape_has_its_true_silhouette() {
    let database = ship_of([[0; 3]]);
    let plan = "{view: 'left', width: 100, height: 100, transparent: true}";
    let [cube, slope, base, tip] = ["Block", "Slope", "Slope2Base", "Slope2Tip"].map(|shape| {
        database.ok(&format!("UPDATE voxels SET subtype = 'LargeBlockArmor{shape}'"));
        drawn(&database, SHIP, plan)
    });
    let area = |image: &Image| image.pixels.iter().map(|pixel| f64::from(pixel[3])).sum::<f64>();
    for (image, share) in [(&slope, 0.5), (&base, 0.75), (&tip, 0.25)] {
        assert!((area(image) / area(&cube) - share).abs() < 0.01, "{share}");
    }
    // Seen from the left, forward is to the left, and that is the slope's high side.
    assert_eq!([slope.at(15, 30)[3], slope.at(85, 30)[3], slope.at(70, 85)[3]], [255, 0, 255]);
}

#[test]
fn a_nozzle_glows_only_toward_the_eye() {
    let database = ship_of([[0; 3]]);
    database.ok("UPDATE voxels SET type = 'Thrust', subtype = 'LargeBlockSmallThrust'");
    let glows = |view| {
        let image = drawn(&database, SHIP, &format!("{{view: '{view}', width: 64, height: 64}}"));
        image.count(|[red, _, blue, _]| blue > 230 && red < 200)
    };
    assert!(glows("front") > 500 && glows("back") == 0);
}

#[test]
fn a_sheet_has_each_ship_in_the_order_of_the_rows() {
    let database = ship_of(solid([3, 3, 3]));
    let query = "SELECT paint(s, {base: iif(n.value = 3, '#e01010', '#10e010'), stripes: 'none'})
                 FROM ships s, series(1, 3) n ORDER BY n.value";
    let sheet = drawn(&database, query, "{width: 80, height: 60}");
    assert_eq!(sheet.size(), [184, 244]);
    let middles = [[48, 38], [136, 38], [48, 156]];
    assert_eq!(middles.map(|[x, y]| is_red(sheet.at(x, y))), [false, false, true]);
}

#[test]
fn a_caption_has_the_name_and_what_was_selected_beside_the_ship() {
    let database = ship_of([[0; 3]]);
    database.ok("UPDATE ships SET name = 'Tern'; INSERT INTO ships (ship, name) SELECT bare(s), 'Skua' FROM ships s");
    let sheet = |columns| {
        drawn(
            &database,
            &format!("SELECT {columns} FROM ships s ORDER BY id"),
            "{width: 160, height: 16}",
        )
    };
    assert!(sheet("s, blocks(s) AS blocks") == sheet("bare(s), s.name, '1 blocks'"));
    assert!(sheet("s, blocks(s) AS blocks") != sheet("s"));
    assert!(sheet("bare(s), 'Auk' AS name") != sheet("s"));
}

#[test]
fn a_heat_map_is_brightest_where_the_value_is_highest() {
    let query = "SELECT box(point(value, 0), point(value + 1, 1)), nullif(value, 2) AS best FROM series(0, 3)";
    let map = drawn(&database(""), query, "{x: 'aspect'}");
    let [low, middle, empty, high] = [170, 330, 490, 650].map(|x| map.at(x, 400)[1]);
    assert!(empty < low && low < middle && middle < high, "{low} {middle} {empty} {high}");
}

#[test]
fn a_chart_has_a_panel_for_each_measure_and_a_curve_for_each_label() {
    let database = database("");
    let chart = |columns| drawn(&database, &format!("SELECT {columns} FROM series(1, 20)"), "{}");
    let second_colour = |image: &Image| image.count(|pixel| pixel == [240, 160, 48, 255]);
    assert_eq!(second_colour(&chart("value, sqrt(value)")), 0);
    assert!(second_colour(&chart("value, sqrt(value), iif(value % 2 = 0, 'even', 'odd')")) > 300);
    assert!(chart("value, 1, 2, 3").size()[1] > chart("value, 1, 2").size()[1]);
    // Flat, endless and missing values must still give a picture.
    chart("1, 1e308 * (value % 3 - 1), 9e999, NULL, value * 1e-300");
}

#[test]
fn sync_replaces_its_own_picture_and_spares_the_users() {
    let (database, folder) = (ship_of([[0; 3]]), tempfile::tempdir().unwrap());
    let path = folder.path().join("new/fleet.png");
    let export = |rest: &str| format!("EXPORT ({SHIP}) TO {} {rest}", literal(&path));
    database.ok(&export("WITH {width: 16, sync: true}"));
    let first = fs::read(&path).unwrap();
    database.refuses(&export("WITH {width: 32}"), "exists already");
    database.ok(&export("WITH {width: 32, sync: true}"));
    assert_ne!(fs::read(&path).unwrap(), first);

    fs::write(&path, "retouched").unwrap();
    database.ok(&export("WITH {width: 16, sync: true}"));
    assert_eq!(fs::read(&path).unwrap(), b"retouched");
    database.ok(&export("WITH {width: 16} OVERWRITE"));
    assert_eq!(fs::read(&path).unwrap(), first);
}

#[test]
fn what_cannot_be_drawn_is_refused_and_leaves_no_file() {
    let (database, folder) = (ship_of([[0; 3]]), tempfile::tempdir().unwrap());
    for (query, options, words) in [
        ("SELECT s FROM ships s WHERE id = 2", "{}", "no rows"),
        ("SELECT 'text', 1", "{}", "make no picture"),
        ("SELECT s FROM ships s, series(1, 1001)", "{}", "at most 1000 ships"),
        ("SELECT s FROM ships s, series(1, 99)", "{width: 4000}", "pixels"),
        ("SELECT s FROM ships s, series(1, 2)", "{transparent: true}", "transparent"),
        ("SELECT value, value, 'run ' || value FROM series(1, 11)", "{}", "at most 10 curves"),
        (SHIP, "{view: 'sideways'}", "stern"),
        (SHIP, "{width: 5000}", "from 8 to 4096"),
        (SHIP, "{x: 'aspect'}", "option"),
    ] {
        let path = literal(folder.path().join("picture.png"));
        database.refuses(&format!("EXPORT ({query}) TO {path} WITH {options}"), words);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_ship_without_blocks_is_an_empty_picture() {
    let database = ship_of([[0; 3]]);
    database.ok("DELETE FROM voxels");
    let image = drawn(&database, SHIP, "{width: 32, transparent: true}");
    assert_eq!(image.count(|pixel| pixel[3] > 0), 0);
}
