//! How many picks a simulated user (`user.vql`) needs with each emitter.

use super::{beside, last_row, mean, over_seeds, spread, voxyard};

const SEEDS: u64 = 30;
/// The seeds up to this one are for tuning emitters, and so are not reported.
const TUNING_SEEDS: u64 = 100;
/// The picks after which a user gives up, and which such a run counts as.
const PATIENCE: f64 = 60.0;

/// Each taste is an aspect and a flatness that random frigates seldom have.
const USERS: [(&str, &[&str]); 5] = [
    ("needle", &["wanted=[7, 7]"]),
    ("blade", &["wanted=[6, 13]"]),
    ("wing", &["wanted=[1.5, 10]"]),
    ("block", &["wanted=[1.3, 2]"]),
    ("needle, then wing", &["fancy=[7, 7]", "detour=8", "wanted=[1.5, 10]"]),
];
const EMITTERS: [&str; 3] = ["random", "learning", "greedy"];

pub fn run() {
    println!("| User | {} | learning / random |\n|---|---|---|---|---|", EMITTERS.join(" | "));
    let mut everyone = EMITTERS.map(|_| Vec::new());
    for (user, taste) in USERS {
        let picks = EMITTERS.map(|emitter| picks(taste, emitter));
        print_row(user, &picks);
        everyone.iter_mut().zip(picks).for_each(|(all, picks)| all.extend(picks));
    }
    print_row("all", &everyone);
    let medians = everyone.map(|mut picks| {
        picks.sort_by(f64::total_cmp);
        picks[(picks.len() - 1) / 2].midpoint(picks[picks.len() / 2])
    });
    let cells = medians.map(|median| median.to_string()).join(" | ");
    println!("| the median of all | {cells} | {:.2} |", medians[1] / medians[0]);
}

fn picks(taste: &[&str], emitter: &str) -> Vec<f64> {
    let (emitter, patience) = (format!("emitter='{emitter}'"), format!("patience={PATIENCE}"));
    let settings = [taste, &[&emitter, &patience]].concat();
    let [picks] = over_seeds(SEEDS, |seed| {
        last_row(
            voxyard(TUNING_SEEDS + seed, &settings).arg("-f").arg(beside("user.vql")),
            ["picks"],
        )
    });
    picks
}

fn print_row(user: &str, picks: &[Vec<f64>; 3]) {
    let cells = picks.each_ref().map(|picks| {
        match picks.iter().filter(|&&picks| picks >= PATIENCE).count() {
            0 => spread(picks, 1),
            beaten => format!("{} ({beaten} gave up)", spread(picks, 1)),
        }
    });
    println!("| {user} | {} | {:.2} |", cells.join(" | "), mean(&picks[1]) / mean(&picks[0]));
}
