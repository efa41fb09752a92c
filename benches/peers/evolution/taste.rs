//! How many picks a simulated user (`user.vql`) needs with the random and the learning emitter.

use super::statistics::{interval, mean, median, pick};
use super::{beside, last_row, over_seeds, yard};

const SEEDS: u64 = 50;
/// The seeds up to this one are for tuning emitters, and so are not reported.
const TUNING_SEEDS: u64 = 200;
/// The picks after which a user gives up, and which such a run counts as.
const PATIENCE: u32 = 25;

/// Each taste is an aspect, a flatness and a number of blocks that random cutters seldom have.
const USERS: [(&str, &[&str]); 5] = [
    ("needle", &["wanted=[14, 14, NULL]"]),
    ("blade", &["wanted=[6, 15, NULL]"]),
    ("block", &["wanted=[1.5, 1.5, NULL]"]),
    ("wing, careless", &["wanted=[1.7, 13.5, NULL]", "blur=0.1", "lapses=0.1"]),
    ("giant", &["wanted=[NULL, NULL, 1500]"]),
];

/// For each seed, the picks made and whether the user gave up.
type Runs = [Vec<f64>; 2];

pub fn run() {
    println!(
        "| User | `random` | `learning` | Ratio of medians | Ratio of means |\n|---|---|---|---|---|"
    );
    let everyone = USERS.map(|(user, taste)| {
        let both = ["random", "learning"].map(|emitter| runs(taste, emitter));
        print_row(user, std::slice::from_ref(&both));
        both
    });
    print_row("all", &everyone);
}

fn runs(taste: &[&str], emitter: &str) -> Runs {
    let (emitter, patience) = (format!("emitter='{emitter}'"), format!("patience={PATIENCE}"));
    let settings = [taste, &[&emitter, &patience]].concat();
    over_seeds(SEEDS, |seed| {
        let mut command = yard("cutter", TUNING_SEEDS + seed, &settings);
        last_row(
            command.args(["--threads", "1", "-f"]).arg(beside("user.vql")),
            ["picks", "gave_up"],
        )
    })
}

fn print_row(name: &str, users: &[[Runs; 2]]) {
    let picks = |emitter: usize, seeds: &[usize]| -> Vec<f64> {
        users.iter().flat_map(|user| pick(&user[emitter][0], seeds)).collect()
    };
    let cells = [0, 1].map(|emitter| {
        let all = picks(emitter, &Vec::from_iter(0..SEEDS as usize));
        let gave_up: f64 = users.iter().flat_map(|user| &user[emitter][1]).sum();
        format!("{}; {:.1}; {gave_up}", median(&all), mean(&all))
    });
    let ratios = [median, mean].map(|middle| {
        let ratio = |seeds: &[usize]| middle(&picks(1, seeds)) / middle(&picks(0, seeds));
        let [ratio, low, high] = interval(SEEDS as usize, ratio);
        format!("{ratio:.2} ({low:.2} to {high:.2})")
    });
    println!("| {name} | {} | {} |", cells.join(" | "), ratios.join(" | "));
}
