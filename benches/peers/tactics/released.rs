//! A program of its own, which is compiled against release 0.1: `released SHARED STRIDE`.
//!
//! It prints three lines of times in seconds: the maze's scenarios, the shooter's frames without a
//! truck, and its frames with one.

mod games;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use games::shooter::{ALTERING, Shooter, Truck};

const NO_TRUCK: Truck = ["", ""];

/// Each frame with the truck takes longer than the one before, so that 10,000 would take hours.
const PATIENCE: Duration = Duration::from_secs(100);

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let shared = PathBuf::from(&arguments[1]);
    let print = |times: Vec<Duration>| {
        println!("{:?}", times.iter().map(Duration::as_secs_f64).collect::<Vec<_>>());
    };
    print(games::maze::run(&shared, arguments[2].parse().unwrap()));
    print(Shooter::new(&shared, "{}", NO_TRUCK).frames().take(1200).collect());
    let (mut shooter, started) = (Shooter::new(&shared, "{}", ALTERING), Instant::now());
    print(shooter.frames().take(10_000).take_while(|_| started.elapsed() < PATIENCE).collect());
}
