//! Levels from glTF, from GLB and from memory.

use base64::prelude::{BASE64_STANDARD, Engine};
use rand::RngExt;
use serde_json::{Value as Json, json};
use voxyard::{Database, ErrorKind, Record, Value};

use super::Scenery;
use crate::support::{Expect, database, literal};

/// A square of side 4, with a spare number after each vertex, and then its six corners.
fn data() -> Vec<u8> {
    let vertices: [[f32; 4]; 4] =
        [[0., 0., 0., 9.], [0., 0., 4., 9.], [4., 0., 0., 9.], [4., 0., 4., 9.]];
    let corners = [0u16, 1, 2, 2, 1, 3].into_iter().flat_map(u16::to_le_bytes);
    vertices.as_flattened().iter().flat_map(|it| it.to_le_bytes()).chain(corners).collect()
}

/// That square, doubled in size, turned a quarter about y, and moved by its parent.
fn document() -> Json {
    json!({
        "asset": {"version": "2.0"}, "scene": 1, "scenes": [{"nodes": [2]}, {"nodes": [0]}],
        "nodes": [
            {"matrix": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 10, 1, 20, 1], "children": [1]},
            {"mesh": 0, "scale": [2, 2, 2], "rotation": [0, 0.707, 0, 0.707]},
            {"mesh": 0},
        ],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}, {"attributes": {"POSITION": 0}, "mode": 1}]}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 4},
            {"bufferView": 1, "componentType": 5123, "type": "SCALAR", "count": 6},
        ],
        "bufferViews": [{"buffer": 0, "byteLength": 64, "byteStride": 16}, {"buffer": 0, "byteOffset": 64, "byteLength": 12}],
        "buffers": [{"uri": format!("data:application/octet-stream;base64,{}", BASE64_STANDARD.encode(data()))}],
    })
}

fn with(changes: &[(&str, Json)]) -> Json {
    let mut document = document();
    for (path, value) in changes {
        let (parent, key) = path.rsplit_once('/').unwrap();
        document.pointer_mut(parent).unwrap()[key] = value.clone();
    }
    document
}

fn glb() -> Vec<u8> {
    let (json, data) =
        (format!("{:1000}", with(&[("/buffers/0/uri", Json::Null)]).to_string()), data());
    let number = |number: usize| (number as u32).to_le_bytes();
    let (whole, first, second) =
        (number(28 + json.len() + data.len()), number(json.len()), number(data.len()));
    [&b"glTF"[..], &number(2), &whole, &first, b"JSON", json.as_bytes(), &second, b"BIN\0", &data]
        .concat()
}

pub fn import(database: &Database, bytes: &[u8], rest: &str) -> voxyard::Result<voxyard::Rows> {
    let context = Record::from_iter([("file", Value::Blob(bytes.into()))]);
    database.prepare(&format!("IMPORT $.file INTO worlds AS 'w' {rest}"))?.run_values(context, &())
}

const FACES: &str = "SELECT [round(a.x), a.y, round(a.z), round(b.x), round(b.z), round(c.x), round(c.z)] FROM levelFaces()";
const SQUARE: [[f64; 7]; 2] =
    [[10., 1., 20., 18., 20., 10., 12.], [10., 1., 12., 18., 20., 18., 12.]];

#[test]
fn gltf_is_read_in_each_of_its_forms_and_is_a_mesh() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let strip = with(&[
        ("/meshes/0/primitives/0/indices", Json::Null),
        ("/meshes/0/primitives/0/mode", json!(5)),
    ]);
    let apart = with(&[("/buffers/0/uri", json!("the%20data.bin"))]);
    std::fs::write(path("the data.bin"), data()).unwrap();
    for (name, bytes) in [
        ("whole.gltf", document().to_string().into_bytes()),
        ("apart.gltf", apart.to_string().into_bytes()),
        ("packed.glb", glb()),
    ] {
        std::fs::write(path(name), bytes).unwrap();
        Database::open(path("game.db"))
            .unwrap()
            .ok(&format!("IMPORT {} INTO worlds AS 'w'", literal(path(name))));
        std::fs::remove_file(path(name)).unwrap();
        let database = Database::open(path("game.db")).unwrap();
        database.ok("USE WORLD 'w'");
        assert_eq!(database.all::<[f64; 7]>(FACES), SQUARE, "{name}");
        assert_eq!(
            database.one::<[String; 2]>("SELECT [format, worldInUse().form] FROM worlds"),
            ["gltf", "mesh"]
        );
        database.is_sound();
    }
    let database = database("");
    import(&database, strip.to_string().as_bytes(), "; USE WORLD 'w'").unwrap();
    assert_eq!(database.all::<[f64; 7]>(FACES), [SQUARE[0], [18., 1., 20., 18., 12., 10., 12.]]);
}

#[test]
fn instances_and_sparse_accessors_are_applied() {
    let database = database("");
    let copies = json!({"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0}}});
    import(
        &database,
        with(&[("/scene", json!(0)), ("/nodes/2/extensions", copies)]).to_string().as_bytes(),
        "; USE WORLD 'w'",
    )
    .unwrap();
    assert_eq!(database.one::<(i64, f64)>("SELECT count(*), max(c.x) FROM levelFaces()"), (8, 8.0));

    // Vertex 3 becomes the bytes that start at the third number: 0, 9, 0.
    let sparse = json!({"count": 1, "indices": {"bufferView": 1, "byteOffset": 10, "componentType": 5123}, "values": {"bufferView": 0, "byteOffset": 8}});
    import(
        &database,
        with(&[("/scene", json!(0)), ("/accessors/0/sparse", sparse)]).to_string().as_bytes(),
        "",
    )
    .unwrap();
    assert_eq!(database.all::<f64>("SELECT c.y FROM levelFaces()"), [0.0, 9.0]);
}

#[test]
fn a_malformed_scene_is_refused_with_its_cause() {
    let database = database("");
    for (path, value, words) in [
        ("/asset/version", json!("1.0"), "`asset.version` must be '2.0', not '1.0'"),
        ("/extensionsRequired", json!(["KHR_draco_mesh_compression"]), "without compression"),
        (
            "/nodes/1/children",
            json!([0]),
            "node 0: it is in the scene twice, or is its own ancestor",
        ),
        ("/nodes/1/mesh", json!(7), "no item 7 among the file's 1 meshes"),
        ("/nodes/1/scale", json!([1, 2]), "node 1: `scale` must be 3 numbers"),
        ("/nodes/1/scale", json!([1e300, 1, 1]), "not finite"),
        ("/nodes/0/children", json!([]), "no triangles"),
        ("/accessors/0/count", json!(3), "no vertex 3 among its mesh's 3"),
        ("/accessors/0/count", json!(5), "accessor 0: it runs past the end of its data"),
        ("/accessors/0/count", json!(4e9 as u64), "more than"),
        ("/accessors/0/count", json!(-1), "`count` must be a whole number, not -1"),
        ("/buffers/0/uri", json!("level.bin"), "it needs the file `level.bin`"),
        ("/buffers/0/uri", json!("data:;base64,!!"), "not base64"),
    ] {
        let error =
            import(&database, with(&[(path, value)]).to_string().as_bytes(), "").unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
    assert_eq!(import(&database, b"{\n\"asset\": {,", "").unwrap_err().place().unwrap().line, 2);
    for end in (0..glb().len()).step_by(7) {
        assert_eq!(
            import(&database, &glb()[..end], "").err().map(|it| it.kind()),
            Some(ErrorKind::Format),
            "{end}"
        );
    }
    assert_eq!(database.one::<i64>("SELECT count(*) FROM worlds"), 0);
}

#[test]
fn triangles_from_memory_are_checked_before_they_replace_a_world() {
    let Scenery { mut vertices, triangles } = Scenery::field(9.0);
    let database = Scenery::field(9.0).open("{}");
    let refusal = |vertices: &[_], triangles: &[_]| {
        database.create_world("level", vertices, triangles).unwrap_err().to_string()
    };
    assert!(refusal(&vertices, &[]).contains("no triangles"));
    assert!(refusal(&vertices[..3], &triangles).contains("triangle 1 names vertex 3"));
    vertices[2][1] = f32::NAN;
    assert!(refusal(&vertices, &triangles).contains("vertex 2 is not finite"));
    assert_eq!(database.one::<i64>("SELECT count(*) FROM levelFaces()"), 2);
}

#[test]
fn no_damage_to_a_scene_or_a_tiled_map_causes_a_panic() {
    const PIECES: [&[u8]; 10] =
        [b"", b"0", b"1", b"9", b"-", b"4294967295", b"1e308", b"null", b"\xff", b"\""];
    let seeds: [&[u8]; 4] = [
        include_bytes!("../../../fuzz/seeds/level/floor.glb"),
        include_bytes!("../../../fuzz/seeds/level/floor.gltf"),
        include_bytes!("../../../fuzz/seeds/level/yard.tmj"),
        include_bytes!("../../../fuzz/seeds/level/yard.tmx"),
    ];
    let (database, mut rng, mut read) = (Database::in_memory().unwrap(), super::rng(3), 0);
    let import = database.prepare("IMPORT $.file INTO worlds AS 'w'").unwrap();
    for seed in seeds.repeat(400) {
        let mut bytes = seed.to_vec();
        let digits: Vec<usize> = (0..seed.len()).filter(|&at| seed[at].is_ascii_digit()).collect();
        let anywhere = rng.random_range(0..seed.len());
        let at = if rng.random() { anywhere } else { digits[anywhere % digits.len()] };
        bytes.splice(at..=at, PIECES[rng.random_range(0..PIECES.len())].iter().copied());
        let context = Record::from_iter([("file", Value::Blob(bytes.into()))]);
        read += usize::from(import.run_values(context, &()).is_ok());
    }
    assert!((100..1500).contains(&read), "{read}");
    database.is_sound();
}
