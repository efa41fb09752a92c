//! Work that both this version and release 0.1 can do, written against the API that they share.

pub mod maze;
pub mod shooter;

use std::time::{Duration, Instant};

fn time(work: impl FnOnce()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}
