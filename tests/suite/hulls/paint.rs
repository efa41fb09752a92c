//! Paint schemes.

use voxyard::Database;

use super::{ship_of, solid};
use crate::support::{Expect, database};

/// Paints ship 1, and gives the colours of the copy's armour, the commonest first.
fn colors(database: &Database, scheme: &str) -> Vec<String> {
    database.all(&format!(
        "INSERT INTO ships SELECT paint(s, {scheme}) FROM ships s WHERE id = 1;
         SELECT color FROM voxels WHERE ship = (SELECT max(id) FROM ships) AND category = 'armor'
         GROUP BY color ORDER BY count(*) DESC"
    ))
}

#[test]
fn the_old_pattern_is_kept_in_the_new_colours() {
    let database = ship_of(solid([3, 3, 10]));
    database
        .ok("UPDATE voxels SET color = iif(z < 2, '#ffee00', iif(z = 9, '#101010', '#8080ff'))");
    let scheme = "{base: '#b03030', accent: '#00ff00', trim: '#123'}";
    assert_eq!(colors(&database, scheme), ["#b03030", "#00ff00", "#112233"]);
    let accented = "SELECT DISTINCT z FROM voxels WHERE color = '#00ff00' ORDER BY z";
    assert_eq!(database.all::<i32>(accented), [0, 1]);
    let plain = "{base: '#b03030', trim: '#123', stripes: 'none'}";
    assert_eq!(colors(&database, plain), ["#b03030", "#112233"]);
}

#[test]
fn every_pattern_of_stripes_shows_and_mirrors() {
    let database = ship_of(solid([10, 7, 24]));
    for stripes in ["spine", "belt", "bands", "chevrons", "tips"] {
        let scheme = format!("{{base: '#202020', accent: '#ffffff', stripes: '{stripes}'}}");
        assert_eq!(colors(&database, &scheme), ["#202020", "#ffffff"], "{stripes}");
        let mut striped: Vec<[i32; 3]> = database.all(
            "SELECT x, y, z FROM voxels WHERE ship = (SELECT max(id) FROM ships) AND color = '#ffffff'",
        );
        let mut images: Vec<_> = striped.iter().map(|&[x, y, z]| [9 - x, y, z]).collect();
        striped.sort_unstable();
        images.sort_unstable();
        assert_eq!(striped, images, "{stripes}");
    }
    assert_eq!(colors(&database, "{base: '#202020', stripes: 'none'}"), ["#202020"]);
}

#[test]
fn paint_survives_a_blueprint() {
    let database = database(
        "INSERT INTO ships SELECT paint(hull(grow('fighter'), 'close'), '#b03030');
         IMPORT (SELECT blueprint(s) FROM ships s) INTO ships",
    );
    let [painted, read] = [1, 2].map(|ship| {
        database.all::<(String, u32)>(&format!(
            "SELECT color, count(*) FROM voxels WHERE ship = {ship} GROUP BY 1 ORDER BY 2 DESC, 1"
        ))
    });
    assert_eq!(painted[0].0, "#b03030");
    assert_eq!(painted, read);
}

#[test]
fn an_unknown_scheme_lists_the_known_ones() {
    let database = ship_of([[0; 3]]);
    database.refuses("SELECT paint(s, 'mauve') FROM ships s", "arctic, crimson");
    database.refuses("SELECT paint(s, '#12345') FROM ships s", "not a colour");
    database.refuses("SELECT paint(s, {stripes: 'dots'}) FROM ships s", "dots");
}
