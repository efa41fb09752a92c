//! Timing, reporting, and the Python that the peers run in.

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

/// The reference data beside the repository, or where `VOXYARD_SHARED` says, if it is there.
pub fn shared() -> Option<PathBuf> {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared");
    Some(std::env::var_os("VOXYARD_SHARED").map_or_else(beside, PathBuf::from))
        .filter(|path| path.is_dir())
}

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    let result = black_box(work());
    (result, started.elapsed())
}

/// The shortest of `runs` runs, which is the one least disturbed.
pub fn best_of<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    (0..runs).map(|_| timed(&mut work).1).min().expect("there is at least one run")
}

/// Prints a line that compares our time for `work` with a peer's, and says whether we are `target`
/// times as fast.
pub fn compare(work: &str, ours: Duration, peer: &str, theirs: Duration, target: f64) {
    let ratio = theirs.as_secs_f64() / ours.as_secs_f64();
    let verdict = if ratio >= target { "met" } else { "MISSED" };
    println!(
        "- {work}: {ours:.1?}; {peer} {theirs:.1?}; {ratio:.2}× (target {target:.2}×, {verdict})"
    );
}

/// A Python that has these packages, which are installed from PyPI into an environment of its own.
pub fn python(packages: &[&str]) -> Command {
    let home = std::env::temp_dir().join("voxyard-peers");
    let python = home.join(if cfg!(windows) { "Scripts/python" } else { "bin/python" });
    let succeed = |command: &mut Command| {
        assert!(command.status().is_ok_and(|status| status.success()), "{command:?} failed")
    };
    if !python.exists() {
        succeed(Command::new("python3").args(["-m", "venv"]).arg(&home));
    }
    if !packages.is_empty() {
        succeed(
            Command::new(&python)
                .args(["-m", "pip", "install", "--quiet", "--disable-pip-version-check"])
                .args(packages),
        );
    }
    Command::new(python)
}

/// What `command` prints.
pub fn output(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|cause| panic!("cannot run {command:?}: {cause}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into_owned()
}
