//! The maze and the shooter, beside release 0.1.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::games::maze;
use super::games::shooter::{ALTERING, Shooter, Truck};
use crate::support::{compare, output};

const FRAMES: usize = 10_000;

/// The release runs one of so many scenarios, since all would take it minutes.
const STRIDE: usize = 20;

const OBSTACLE: Truck = [
    "CREATE COLLECTION trucks; CREATE OBSTACLES traffic FROM trucks BLOCKING 'both'",
    "REPLACE INTO trucks (id, geometry) VALUES (1, $.now)",
];

/// What `released.rs` prints.
struct Released {
    maze: Vec<Duration>,
    without_truck: Vec<Duration>,
    with_truck: Vec<Duration>,
}

pub fn run(shared: &Path) {
    let released = std::env::var_os("VOXYARD_RELEASED").map(|it| ask_release(it.into(), shared));
    if released.is_none() {
        println!("- release 0.1: skipped, unless VOXYARD_RELEASED names a checkout that is built");
    }
    let mean = |times: &[Duration]| times.iter().sum::<Duration>() / times.len() as u32;
    let all = maze::run(shared, 1);
    println!("- {} scenarios of the maze, at their lengths: {:.1?} each", all.len(), mean(&all));
    if let Some(Released { maze: theirs, without_truck, with_truck }) = &released {
        let work = format!("every {STRIDE}th of them");
        compare(&work, mean(&maze::run(shared, STRIDE)), "release 0.1", mean(theirs), 10.0);
        report("release 0.1, no truck", without_truck);
        report("release 0.1, truck by ALTER WORLD", with_truck);
        let (first, second) = with_truck.split_at(with_truck.len() / 2);
        let growth = mean(second).saturating_sub(mean(first)) / first.len() as u32;
        let last = growth * FRAMES as u32;
        println!("  - each frame is {growth:.1?} longer, so frame {FRAMES} would take {last:.1?}");
    }
    for (name, with, truck) in [
        ("cells, truck by ALTER WORLD", "{}", ALTERING),
        ("cells, truck as an obstacle", "{}", OBSTACLE),
        ("mesh, truck as an obstacle", "{kind: 'mesh'}", OBSTACLE),
    ] {
        let mut shooter = Shooter::new(shared, with, truck);
        let frames: Vec<Duration> = shooter.frames().take(FRAMES).collect();
        report(name, &frames);
        let jobs = shooter.jobs.iter().map(|job| format!("{} {:.1?}", job.name, mean(&job.took)));
        println!("  - a turn of each job: {}", jobs.collect::<Vec<_>>().join(", "));
        if let Some(released) = &released {
            let [ours, theirs] = [&frames, &released.with_truck].map(|it| percentile(it, 99));
            let peer = format!("release 0.1 in its first {} frames", released.with_truck.len());
            compare("its 99th percentile", ours, &peer, theirs, 10.0);
        }
    }
}

/// Builds `released.rs` against the library in a checkout's `target/release`, and runs it.
fn ask_release(checkout: PathBuf, shared: &Path) -> Released {
    let (built, folder) = (checkout.join("target/release"), tempfile::tempdir().unwrap());
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/peers/tactics/released.rs");
    let program = folder.path().join("released");
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "-Copt-level=3", "-o"]).args([&program, &source]);
    rustc.arg(format!("--extern=voxyard={}", built.join("libvoxyard.rlib").display()));
    // A library that was built for link-time optimisation can be linked in no other way.
    if !rustc.arg("-L").arg(built.join("deps")).output().unwrap().status.success() {
        output(rustc.arg("-Clto=thin"));
    }
    let printed = output(Command::new(program).arg(shared).arg(STRIDE.to_string()));
    let mut lines = printed.lines().map(|line| serde_json::from_str::<Vec<f64>>(line).unwrap());
    let mut next = || lines.next().unwrap().into_iter().map(Duration::from_secs_f64).collect();
    Released { maze: next(), without_truck: next(), with_truck: next() }
}

fn report(name: &str, frames: &[Duration]) {
    let spread = |frames: &[Duration]| {
        let [median, high, worst] = [50, 99, 100].map(|share| percentile(frames, share));
        format!("median {median:.2?}, 99th percentile {high:.2?}, worst {worst:.2?}")
    };
    let fifth = frames.len() / 5;
    println!("- {} frames of the shooter, {name}: {}", frames.len(), spread(frames));
    println!("  - the first fifth: {}", spread(&frames[..fifth]));
    println!("  - the last fifth: {}", spread(&frames[frames.len() - fifth..]));
}

fn percentile(times: &[Duration], share: usize) -> Duration {
    let mut times = times.to_vec();
    times.sort();
    times[(times.len() - 1) * share / 100]
}
