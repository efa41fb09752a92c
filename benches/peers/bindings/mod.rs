//! The cover query from C beside Rust, and the Python package beside pyribs and `sqlite3`.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use crate::queries::ours::{COVER, CREATE, Voxyard};
use crate::queries::scene::{ASKER, Scene};
use crate::support::{best_of, compare, output, python};

const QUERIES: usize = 5000;
const ARM_ITERATIONS: &str = "2000";

pub fn run() {
    let only = std::env::var("ONLY").unwrap_or_default();
    let (libraries, folder) = (libraries(), tempfile::tempdir().unwrap());
    lay_out_package(&libraries, folder.path());
    for (part, run) in [("cover", cover as fn(&Path, &Path)), ("arm", arm), ("points", points)] {
        if only.is_empty() || only == part {
            run(&libraries, folder.path());
        }
    }
}

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The folder that `VOXYARD_LIBRARIES` names, or else one in which both bindings are built now.
fn libraries() -> PathBuf {
    std::env::var_os("VOXYARD_LIBRARIES").map(PathBuf::from).unwrap_or_else(|| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--release", "-p", "voxyard-c", "-p", "voxyard-python"]);
        cargo.arg("--target-dir").arg(project("target")).current_dir(project(""));
        output(cargo.env("PYO3_BUILD_EXTENSION_MODULE", "1"));
        project("target/release")
    })
}

/// Puts in `folder` what the wheel holds. Building the wheel would compile voxyard once more.
fn lay_out_package(libraries: &Path, folder: &Path) {
    let package = folder.join("voxyard");
    fs::create_dir(&package).unwrap();
    for file in fs::read_dir(project("bindings/python/package/voxyard")).unwrap().flatten() {
        if file.path().extension().is_some_and(|ending| ending == "py") {
            fs::copy(file.path(), package.join(file.file_name())).unwrap();
        }
    }
    let module = libraries.join(format!("{DLL_PREFIX}voxyard_python{DLL_SUFFIX}"));
    fs::copy(module, package.join("_native.abi3.so")).unwrap();
}

/// The seconds that a program prints, and then its answer.
fn measure(command: &mut Command) -> (Duration, f64) {
    let printed = output(command);
    let (seconds, answer) = printed.trim().split_once(' ').unwrap();
    (Duration::from_secs_f64(seconds.parse().unwrap()), answer.parse().unwrap())
}

fn script(folder: &Path, name: &str, arguments: &[&str]) -> (Duration, f64) {
    let mut python = python(&["ribs==0.12.2", "pandas"]);
    python.env("PYTHONPATH", folder).arg(project("benches/peers/bindings").join(name));
    measure(python.args(arguments))
}

fn cover(libraries: &Path, folder: &Path) {
    let (scene, program) = (Scene::new(100_000), folder.join("cover"));
    let mut compiler = Command::new("cc");
    compiler.arg("-O2").arg(project("benches/peers/bindings/cover.c")).arg("-o").arg(&program);
    compiler.arg("-I").arg(project("bindings/c/include")).arg("-L").arg(libraries);
    output(compiler.arg("-lvoxyard_c").arg(format!("-Wl,-rpath,{}", libraries.display())));

    let (rust, places) = (Voxyard::new(&scene), scene.places(QUERIES));
    let numbers = places.as_flattened().iter().flat_map(|number| number.to_ne_bytes());
    fs::write(folder.join("places"), numbers.collect::<Vec<u8>>()).unwrap();
    scene.write_csv(folder);
    let mut c = Command::new(program);
    c.arg(format!("{CREATE}; IMPORT 'points.csv' INTO interest_points")).current_dir(folder);
    c.args([format!("{COVER} LIMIT 10"), ASKER.to_string(), "places".to_owned()]);

    let sum_of_ids = || places.iter().flat_map(|place| rust.cover(*place)).sum::<i64>();
    let turns = [(); 5].map(|()| {
        let (from_c, answer) = measure(&mut c);
        assert_eq!(answer, sum_of_ids() as f64, "C gets other answers");
        (from_c, best_of(5, sum_of_ids))
    });
    let [from_c, from_rust] = [turns.map(|it| it.0), turns.map(|it| it.1)]
        .map(|times| times.into_iter().min().unwrap() / QUERIES as u32);
    compare("the nearest-ten query from C", from_c, "from Rust", from_rust, 1.0 / 1.2);
}

fn arm(_: &Path, folder: &Path) {
    let ways = ["pyribs", "evaluators", "ask-and-tell"];
    let runs = ["1", "2", "3"]
        .map(|seed| ways.map(|way| script(folder, "arm.py", &[way, ARM_ITERATIONS, seed])));
    let best = |way: usize| runs.iter().map(|run| run[way].0).min().unwrap();
    let scores = |way: usize| runs.map(|run| run[way].1.round());
    println!("- the arm, {ARM_ITERATIONS} iterations: pyribs' QD scores are {:?}", scores(0));
    for (place, way) in ways.into_iter().enumerate().skip(1) {
        let share = scores(place).iter().sum::<f64>() / scores(0).iter().sum::<f64>();
        assert!((share - 1.0).abs() < 0.02, "{way} gets {share} of pyribs' QD score");
        let work = format!("by {way}, with QD scores {:?}", scores(place));
        compare(&work, best(place), "pyribs", best(0), 1.0);
    }
}

fn points(_: &Path, folder: &Path) {
    let turn = || ["voxyard", "sqlite3"].map(|way| script(folder, "points.py", &[way]));
    let ([ours, theirs], [ours_again, theirs_again]) = (turn(), turn());
    assert_eq!(ours.1, theirs.1, "sqlite3 finds other points in the box");
    let work = "a million points in from NumPy, and back as a DataFrame";
    compare(work, ours.0.min(ours_again.0), "sqlite3", theirs.0.min(theirs_again.0), 3.0);
}
