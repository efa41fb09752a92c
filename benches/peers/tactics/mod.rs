//! Squads beside SciPy, the dog's query beside its unplanned self, and the frames of a shooter.

mod dog;
mod games;
mod hitches;
mod readme;
mod releases;
mod squads;

pub fn run() {
    readme::run();
    squads::run();
    let Some(shared) = crate::support::shared() else {
        return println!("- the maze and the shooter: skipped, because there is no ../shared");
    };
    let maze = shared.join("maps/maze512-32-9.map");
    dog::run(&maze);
    hitches::run(&maze);
    releases::run(&shared);
}
