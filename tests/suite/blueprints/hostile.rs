//! Files that would cost far more than their size, given to the command under a memory cap.

use super::Yard;
use super::fixtures::*;
use crate::support::{self, Expect};

const MEBIBYTE: usize = 1 << 20;

/// The status and all the output of `script` on the yard's `a.db`, in 1 GB of address space.
fn capped(yard: &Yard, script: &str) -> (Option<i32>, String) {
    let output = support::capped("ulimit -v 976562")
        .args(["a.db", "--threads", "2", "--format", "csv", "-c", script])
        .current_dir(yard.path(""))
        .output()
        .unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

/// A gzip file of `start` and then `mebibytes` of one byte.
fn gzip_bomb(start: &str, byte: u8, mebibytes: usize) -> Vec<u8> {
    [gzip(start), gzip(vec![byte; MEBIBYTE]).repeat(mebibytes)].concat()
}

fn entity_bomb() -> String {
    let level = |n: u32| format!("<!ENTITY e{n} \"{}\">", format!("&e{};", n - 1).repeat(10));
    let entities: String = (1..12).map(level).collect();
    let declaration = format!("?><!DOCTYPE Definitions [<!ENTITY e0 \"ha\">{entities}]>");
    beam("&e11;", 1).replacen("?>", &declaration, 1)
}

/// A zip whose entry is larger than allowed, and the same claiming to be small.
fn zip_bombs() -> [Vec<u8>; 2] {
    let mut content = vec![b' '; 201 * MEBIBYTE];
    content[..13].copy_from_slice(b"<Definitions>");
    let honest = zip(&[("bp.sbc", &content)]);
    let mut lying = honest.clone();
    for place in memchr::memmem::find_iter(&honest, &(content.len() as u32).to_le_bytes()) {
        lying[place..place + 4].copy_from_slice(&9000_u32.to_le_bytes());
    }
    [honest, lying]
}

#[test]
fn each_is_refused_with_its_cause_and_nothing_is_lost() {
    let yard = Yard::new();
    yard.write("bp.sbc", skiff());
    assert_eq!(capped(&yard, "IMPORT 'bp.sbc' INTO ships").0, Some(0));

    let [honest_zip, lying_zip] = zip_bombs();
    let kinds = (0..17_000).map(|kind| format!("<b><SubtypeName>{kind}</SubtypeName></b>"));
    let reactors = "<b><SubtypeName>LargeBlockLargeGenerator</SubtypeName></b>";
    let cases: [(&str, Vec<u8>, &str); 15] = [
        ("bp.sbc", skiff()[..3000].into(), "the file is cut short"),
        ("bp.sbc", gzip(skiff())[..400].into(), "may be cut short"),
        ("bp.sbc", b"\x89PNG\r\n\x1a\n\0\0".into(), "it is no blueprint"),
        ("bp.sbc", "<MyObjectBuilder_Checkpoint />".into(), "it is no blueprint"),
        ("bp.sbcB5", gzip(b"\x0a\x92\x03\xa2\x01"), "import the bp.sbc beside it"),
        ("bp.sbc", entity_bomb().into(), "it declares XML entities"),
        ("bp.sbc", ship_of(&"<a>".repeat(100_000)).into(), "nest more than 256 deep"),
        ("bp.sbc", gzip_bomb("", 0, 4096), "it is no blueprint"),
        ("bp.sbc", gzip_bomb("<Definitions>", b' ', 4096), "unpacks to more than 200 MB"),
        ("bp.sbc", gzip_bomb("<Definitions>", 0x80, 199), "not UTF-8, and larger than"),
        ("bp.zip", honest_zip, "unpacks to more than 200 MB"),
        ("bp.zip", lying_zip, "cut short"),
        ("bp.sbc", beam(&"x".repeat(MEBIBYTE), 1).into(), "a value is longer than"),
        ("bp.sbc", ship_of(&kinds.collect::<String>()).into(), "too many kinds of block"),
        ("bp.sbc", gzip(ship_of(&reactors.repeat(300_000))), "take more than 8000000 cells"),
    ];
    for (file, content, cause) in cases {
        yard.write(file, content);
        let (status, said) = capped(&yard, &format!("IMPORT '{file}' INTO ships"));
        assert!(status == Some(1) && said.contains(cause), "{cause}: {status:?} {said}");
        assert!(said.contains(file) && said.len() < 2000, "{said}");
    }

    let database = voxyard::Database::open(yard.path("a.db")).unwrap();
    database.ok(&yard.exporting("after.sbc", ""));
    assert_eq!(yard.read("after.sbc"), skiff());
    database.is_sound();
}

#[test]
fn blocks_a_billion_cells_apart_cost_no_more_than_neighbours() {
    let yard = Yard::new();
    let xml = ship_of(&(armor([0; 3]) + &armor([1_000_000_000, -1_000_000_000, 1_000_000_000])));
    yard.write("far.sbc", &xml);
    let (status, said) = capped(
        &yard,
        "IMPORT 'far.sbc' INTO ships;
         SELECT volume(s), length(s), symmetry(s), shapeSymmetry(s), connectivity(s), enclosed(s),
                pieces(s, 'mounts'), rooms(s), burnt(s), flyable(s), likeness(s) < 1,
                (SELECT count(*) FROM voxels WHERE x > 5)
         FROM ships s;
         EXPORT (SELECT s FROM ships s) TO 'out'",
    );
    assert_eq!(status, Some(0), "{said}");
    assert!(said.contains("\n2,1000000001,0.0,0.0,0.5,0,2,0,0,false,true,1"), "{said}");
    assert_eq!(yard.read("out/Test/bp.sbc"), xml);
}
