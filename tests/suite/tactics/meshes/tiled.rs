//! Grids from the Tiled editor.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use serde_json::json;

use super::files::import;
use crate::support::{Expect, database, literal};

/// The last is tile 2, flipped.
const TILES: [u32; 6] = [0, 1, 0, 0, 0, 0x8000_0002];

fn tmx(content: &str) -> String {
    format!(
        r#"<?xml version="1.0"?><map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">{content}</map>"#
    )
}

fn layer(name: &str, data: &str) -> String {
    format!(r#"<layer name="{name}" width="3" height="2">{data}</layer>"#)
}

fn csv() -> String {
    format!("<data encoding=\"csv\">\n{}\n</data>", TILES.map(|tile| tile.to_string()).join(",\n"))
}

fn rows(map: &str, with: &str) -> Result<Vec<String>, String> {
    let rows = import(
        &database(""),
        map.as_bytes(),
        &format!("{with}; USE WORLD 'w'; SELECT worldMap().rows"),
    );
    rows.map(|rows| rows.deserialize().unwrap().remove(0)).map_err(|error| error.to_string())
}

#[test]
fn a_layer_of_walls_is_read_in_each_encoding() {
    let bytes: Vec<u8> = TILES.iter().flat_map(|tile| tile.to_le_bytes()).collect();
    let (mut zlib, mut gzip) = (
        ZlibEncoder::new(Vec::new(), Compression::fast()),
        GzEncoder::new(Vec::new(), Compression::fast()),
    );
    zlib.write_all(&bytes).and(gzip.write_all(&bytes)).unwrap();
    let as_json = |mut layer: serde_json::Value| {
        (layer["name"], layer["width"], layer["height"]) = (json!("Walls"), json!(3), json!(2));
        json!({"orientation": "orthogonal", "width": 3, "height": 2, "layers": [layer]}).to_string()
    };
    let elements = TILES
        .map(|tile| if tile == 0 { "<tile/>".into() } else { format!(r#"<tile gid="{tile}"/>"#) });
    let mut maps = vec![
        tmx(&layer("Collision", &csv())),
        tmx(&format!(
            r#"<group name="walls">{}</group>"#,
            layer("1", &format!("<data>{}</data>", elements.concat()))
        )),
        as_json(json!({"data": TILES})),
        as_json(
            json!({"chunks": [{"x": 1, "y": 0, "width": 2, "height": 2, "data": [1, 0, 0, 1]}]}),
        ),
    ];
    for (how, packed) in
        [("", bytes.clone()), ("zlib", zlib.finish().unwrap()), ("gzip", gzip.finish().unwrap())]
    {
        let text = BASE64_STANDARD.encode(packed);
        maps.push(tmx(&layer(
            "walls",
            &format!("<data encoding=\"base64\" compression=\"{how}\">\n  {text}\n</data>"),
        )));
        maps.push(as_json(json!({"data": text, "encoding": "base64", "compression": how})));
    }
    maps.iter().for_each(|map| assert_eq!(rows(map, "").unwrap(), [".@.", "..@"], "{map}"));
}

#[test]
fn walls_are_found_by_name_by_property_and_by_shape() {
    let ground = layer("Rocks &amp; trees", &csv());
    assert_eq!(rows(&tmx(&ground), "WITH {walls: 'rocks & trees'}").unwrap(), [".@.", "..@"]);
    assert_eq!(
        rows(&tmx(&ground), "WITH {walls: [], water: ['Rocks & trees']}").unwrap(),
        [".W.", "..W"]
    );

    let shapes = r#"<objectgroup name="obstacles"><object x="0" y="0" width="17" height="16"/>
        <object x="20" y="24"><polyline points="0,0 25,0"/></object></objectgroup>"#;
    assert_eq!(rows(&tmx(shapes), "").unwrap(), ["@..", ".@@"]);

    let folder = tempfile::tempdir().unwrap();
    let tileset = r#"<tileset name="set"><tile id="0"><objectgroup><object width="9" height="9"/></objectgroup></tile>
        <tile id="1"><properties><property name="water" type="bool" value="true"/></properties></tile></tileset>"#;
    std::fs::write(folder.path().join("set.tsx"), tileset).unwrap();
    std::fs::write(
        folder.path().join("yard.tmx"),
        tmx(&format!(r#"<tileset firstgid="1" source="set.tsx"/>{ground}"#)),
    )
    .unwrap();
    let database = database(&format!(
        "IMPORT {} INTO worlds; USE WORLD 'yard'",
        literal(folder.path().join("yard.tmx"))
    ));
    assert_eq!(database.one::<Vec<String>>("SELECT worldMap().rows"), [".@.", "..W"]);
}

#[test]
fn a_map_that_cannot_be_read_is_refused_with_its_cause() {
    let sound = tmx(&layer("walls", &csv()));
    for (map, with, words) in [
        (tmx(&layer("Ground", &csv())), "", "the layers are Ground"),
        (sound.clone(), "WITH {walls: 'wals'}", "walls"),
        (sound.replace("orthogonal", "hexagonal"), "", "not 'hexagonal'"),
        (sound.replace("0,\n1,", "1,"), "", "layer 'walls': its data does not hold the 6 tiles"),
        (sound.replace("0,\n1,", "0,x,"), "", "not a tile's number"),
        (sound.replacen(r#"width="3""#, r#"width="2""#, 1), "", "larger than the map"),
        (sound.replacen(r#"width="3""#, r#"width="4000000000""#, 1), "", "cells"),
        (
            sound
                .replace("\"csv\"", "\"base64\" compression=\"zstd\"")
                .replace([',', '\n'], "")
                .replace("2147483650", "000"),
            "",
            "zstd",
        ),
        (sound.replace("</map>", ""), "", "ends too soon"),
        (tmx(&"<group>".repeat(9999)), "", "nest too deeply"),
        ("...".to_owned(), "WITH {walls: 'x'}", "only for Tiled maps"),
    ] {
        let error = rows(&map, with).unwrap_err();
        assert!(error.contains(words), "{error}");
    }
}
