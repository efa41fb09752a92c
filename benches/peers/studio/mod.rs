//! How long the studio's user waits. The page's own script measures it, in headless Chromium.

#[cfg(all(feature = "cli", feature = "studio"))]
pub fn run() {
    let page = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src/studio/page");
    if !page.join("node_modules").is_dir() {
        return println!("Skipped: run `npm ci` in src/studio/page, and install Chromium.");
    }
    let mut node = std::process::Command::new("node");
    node.args(["--import", "tsx", "test/bench.ts"]).current_dir(page);
    let binary = std::env::var_os("VOXYARD").unwrap_or(env!("CARGO_BIN_EXE_voxyard").into());
    let status = node.env("VOXYARD", binary).status();
    assert!(status.expect("node is installed").success(), "the studio's benchmark failed");
}

#[cfg(not(all(feature = "cli", feature = "studio")))]
pub fn run() {
    println!("Skipped: it needs the features `cli` and `studio`.");
}
