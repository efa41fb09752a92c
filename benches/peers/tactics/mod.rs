//! Squads beside SciPy, the dog's query beside its unplanned self, and the frames of a shooter.

mod dog;
mod maze;
mod readme;
mod shooter;
mod squads;

use shooter::Truck;

pub fn run() {
    readme::run();
    squads::run();
    let Some(shared) = crate::support::shared() else {
        return println!("- the maze and the shooter: skipped, because there is no ../shared");
    };
    let maze = shared.join("maps/maze512-32-9.map");
    dog::run(&maze);
    maze::run(&maze, 1);
    for truck in [Truck::Obstacle, Truck::AlterWorld, Truck::Absent] {
        shooter::run(&shared, truck, 10_000);
    }
}
