//! Voronoi cells, novelty and Pareto fronts, against a model that searches one flat list.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use voxyard::Database;

use crate::support::{Expect, database};

/// Every number is small and whole, so that sums are exact and ties are common. Axes run from 0 to 8.
#[derive(Clone, Debug, PartialEq)]
struct Thing {
    at: Vec<f64>,
    /// The first is also the fitness.
    merits: [f64; 3],
    is_feasible: bool,
}

#[derive(Clone, Copy, Debug)]
enum Contest {
    Fitness,
    Novelty { threshold: f64, neighbours: usize },
    Pareto { objectives: usize },
}

#[derive(Clone, Debug)]
enum Step {
    Offer(Vec<Thing>),
    Pin(Index, bool),
    Evict(Index),
    /// An offer after a checkpoint, which is then undone.
    Undone(Vec<Thing>),
    /// An offer that is rolled back, so that the archive is loaded afresh.
    RolledBack(Vec<Thing>),
}

#[derive(Clone, Debug)]
struct Member {
    id: Option<i64>,
    serial: usize,
    thing: Thing,
    pinned: bool,
}

#[derive(Clone, Debug)]
struct Model {
    centres: Vec<Vec<f64>>,
    contest: Contest,
    keep: usize,
    /// Oldest first. All are feasible.
    members: Vec<Member>,
    evaluations: usize,
}

/// A feasible candidate's improvement, and any novelty and competition.
type Appraisal = (f64, Option<(f64, usize)>);

fn distance(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()
}

/// The unit cubes between the reference, which is 1 in each objective, and some point.
fn hypervolume(points: &[&Thing], objectives: usize) -> f64 {
    let is_covered = |cube: &usize| {
        let top = |axis: usize| (cube / 6_usize.pow(axis as u32) % 6) as f64 + 2.0;
        points.iter().any(|point| (0..objectives).all(|axis| point.merits[axis] >= top(axis)))
    };
    (0..6_usize.pow(objectives as u32)).filter(is_covered).count() as f64
}

impl Model {
    fn clauses(&self) -> String {
        let (width, centres, keep) = (self.centres[0].len(), &self.centres, self.keep);
        let contest = match self.contest {
            Contest::Fitness => String::new(),
            Contest::Novelty { threshold, neighbours } => {
                format!("NOVELTY {threshold} NEIGHBOURS {neighbours}")
            }
            Contest::Pareto { objectives } => {
                let each =
                    Vec::from_iter((1..=objectives).map(|it| format!("merits[{it}] FROM 1")));
                format!("OBJECTIVES ({})", each.join(", "))
            }
        };
        format!(
            "AXES (at FROM vector({width}, 0) TO vector({width}, 8)) CELLS {centres:?} FITNESS merits[1]
             REQUIRE sound KEEP {keep} INFEASIBLE KEEP 0 {contest}"
        )
    }

    fn bin(&self, thing: &Thing) -> usize {
        let at = Vec::from_iter(thing.at.iter().map(|x| x.clamp(0.0, 8.0)));
        let away = |bin: &usize| distance(&self.centres[bin - 1], &at);
        (1..=self.centres.len()).min_by(|a, b| away(a).total_cmp(&away(b))).unwrap()
    }

    fn in_bin(&self, bin: usize) -> Vec<&Member> {
        self.members.iter().filter(|member| self.bin(&member.thing) == bin).collect()
    }

    fn things_in(&self, bin: usize) -> Vec<&Thing> {
        self.in_bin(bin).into_iter().map(|member| &member.thing).collect()
    }

    fn best_in(&self, bin: usize) -> Option<f64> {
        self.things_in(bin).iter().map(|thing| thing.merits[0]).reduce(f64::max)
    }

    fn nearest(&self, thing: &Thing) -> Vec<&Member> {
        let away = |member: &Member| distance(&member.thing.at, &thing.at);
        let mut all = Vec::from_iter(&self.members);
        all.sort_by(|a, b| away(a).total_cmp(&away(b)));
        all
    }

    fn appraise(&self, thing: &Thing) -> Appraisal {
        let (bin, fitness) = (self.bin(thing), thing.merits[0]);
        match self.contest {
            Contest::Fitness => (fitness - self.best_in(bin).unwrap_or(0.0), None),
            Contest::Pareto { objectives } => {
                let before = self.things_in(bin);
                let after = [&before[..], &[thing]].concat();
                (hypervolume(&after, objectives) - hypervolume(&before, objectives), None)
            }
            Contest::Novelty { threshold, neighbours } => {
                let near = Vec::from_iter(self.nearest(thing).into_iter().take(neighbours));
                let total: f64 = near.iter().map(|it| distance(&it.thing.at, &thing.at)).sum();
                let novelty =
                    if near.is_empty() { f64::INFINITY } else { total / near.len() as f64 };
                let rival = if novelty < threshold { near[0].thing.merits[0] } else { 0.0 };
                let beaten = near.iter().filter(|it| it.thing.merits[0] < fitness).count();
                (fitness - rival, Some((novelty, beaten)))
            }
        }
    }

    /// A member of `bin` that has to go, if any does.
    fn surplus(&self, bin: usize) -> Option<usize> {
        let mut all = self.in_bin(bin);
        let objectives = match self.contest {
            Contest::Novelty { .. } => return None,
            Contest::Fitness => {
                all.sort_by(|a, b| b.thing.merits[0].total_cmp(&a.thing.merits[0]));
                return all.iter().skip(self.keep).find(|it| !it.pinned).map(|it| it.serial);
            }
            Contest::Pareto { objectives } => objectives,
        };
        let beats = |a: &Member, b: &Member| {
            let (own, other) = (&a.thing.merits[..objectives], &b.thing.merits[..objectives]);
            own.iter().zip(other).all(|(a, b)| a >= b) && (own != other || a.serial < b.serial)
        };
        let (beaten, front): (Vec<&Member>, Vec<&Member>) =
            all.iter().partition(|it| all.iter().any(|other| beats(other, it)));
        let crowding = |member: &Member| -> f64 {
            let along = |axis: usize| {
                let mut line = front.clone();
                line.sort_by(|a, b| a.thing.merits[axis].total_cmp(&b.thing.merits[axis]));
                let at = |place: usize| line[place].thing.merits[axis];
                let (last, range) = (line.len() - 1, at(line.len() - 1) - at(0));
                match line.iter().position(|it| it.serial == member.serial).unwrap() {
                    place if place == 0 || place == last => f64::INFINITY,
                    place => (at(place + 1) - at(place - 1)) / range.max(1.0),
                }
            };
            (0..objectives).map(along).sum()
        };
        let free = front.iter().rev().filter(|it| !it.pinned && front.len() > self.keep);
        let crowded = free.min_by(|a, b| crowding(a).total_cmp(&crowding(b)));
        beaten.iter().find(|it| !it.pinned).or(crowded).map(|member| member.serial)
    }

    fn trim(&mut self) {
        while let Some(serial) = (1..=self.centres.len()).find_map(|bin| self.surplus(bin)) {
            self.members.retain(|member| member.serial != serial);
        }
    }

    fn offer(&mut self, things: &[Thing]) {
        let before = self.clone();
        // For each member that has been replaced, who has its place now.
        let mut heirs: Vec<(usize, usize)> = Vec::new();
        for thing in things {
            self.evaluations += 1;
            if !thing.is_feasible || self.members.iter().any(|member| member.thing == *thing) {
                continue;
            }
            if let (Contest::Novelty { threshold, .. }, (_, Some((novelty, _)))) =
                (self.contest, before.appraise(thing))
                && novelty < threshold
            {
                let seat = before.nearest(thing)[0].serial;
                let holder = heirs.iter().rfind(|it| it.0 == seat).map_or(seat, |it| it.1);
                let place = self.members.iter().position(|it| it.serial == holder).unwrap();
                if self.members[place].pinned
                    || self.members[place].thing.merits[0] >= thing.merits[0]
                {
                    continue;
                }
                self.members.remove(place);
                heirs.push((seat, self.evaluations));
            }
            let (serial, thing) = (self.evaluations, thing.clone());
            self.members.push(Member { id: None, serial, thing, pinned: false });
            self.trim();
        }
    }

    /// Coverage and QD score.
    fn progress(&self) -> (f64, f64) {
        let scores = (1..=self.centres.len()).filter_map(|bin| match self.contest {
            Contest::Pareto { objectives } => {
                self.best_in(bin).map(|_| hypervolume(&self.things_in(bin), objectives))
            }
            _ => self.best_in(bin),
        });
        let scores: Vec<f64> = scores.collect();
        (scores.len() as f64 / self.centres.len() as f64, scores.iter().sum())
    }
}

fn insert(things: &[Thing]) -> String {
    let row = |it: &Thing| format!("({:?}, {:?}, {})", it.at, it.merits, it.is_feasible);
    format!(
        "INSERT INTO kept (at, merits, sound) VALUES {}",
        Vec::from_iter(things.iter().map(row)).join(", ")
    )
}

fn offer(database: &Database, model: &mut Model, things: &[Thing]) {
    type Surroundings = Option<(Option<f64>, Option<usize>)>;
    let is_novelty = matches!(model.contest, Contest::Novelty { .. });
    let extras = if is_novelty { "[novelty, competition]" } else { "NULL" };
    let returned: Vec<(Option<i64>, usize, f64, Surroundings)> =
        database.all(&format!("{} RETURNING member, bin, improvement, {extras}", insert(things)));
    for (thing, &(_, bin, improvement, extras)) in things.iter().zip(&returned) {
        assert_eq!(bin, model.bin(thing));
        if thing.is_feasible {
            assert_eq!((improvement, extras.and_then(|(a, b)| a.zip(b))), model.appraise(thing));
        }
    }
    let first = model.evaluations + 1;
    model.offer(things);
    for member in model.members.iter_mut().filter(|member| member.id.is_none()) {
        member.id = returned[member.serial - first].0;
    }
    let latest = "SELECT coverage, qd_score FROM progress ORDER BY generation DESC LIMIT 1";
    assert_eq!(database.one::<(f64, f64)>(latest), model.progress());
}

fn take(database: &Database, model: &mut Model, step: Step) {
    match step {
        Step::Offer(things) => offer(database, model, &things),
        Step::RolledBack(things) => {
            _ = database.ok(&format!("BEGIN; {}; ROLLBACK", insert(&things)))
        }
        Step::Undone(things) => {
            database.ok("ALTER ARCHIVE kept CHECKPOINT");
            offer(database, &mut model.clone(), &things);
            database.ok("ALTER ARCHIVE kept UNDO");
        }
        _ if model.members.is_empty() => {}
        Step::Pin(which, pinned) => {
            let member = which.get_mut(&mut model.members);
            member.pinned = pinned;
            database.ok(&format!(
                "UPDATE kept SET pinned = {pinned} WHERE member = {}",
                member.id.unwrap()
            ));
            model.trim();
        }
        Step::Evict(which) => {
            let id = model.members.remove(which.index(model.members.len())).id.unwrap();
            database.ok(&format!("DELETE FROM kept WHERE member = {id}"));
        }
    }
}

fn runs() -> impl Strategy<Value = (Model, Vec<Step>)> {
    let contest = prop_oneof![
        1 => Just(Contest::Fitness),
        2 => (0..12, 1..5_usize).prop_map(|(it, neighbours)| Contest::Novelty { threshold: f64::from(it) / 2.0, neighbours }),
        2 => (2..=3_usize).prop_map(|objectives| Contest::Pareto { objectives }),
    ];
    let sizes = (prop::sample::select(vec![1, 2, 2, 7]), prop::sample::select(vec![1, 3, 24]));
    (sizes, contest, 1..5_usize).prop_flat_map(|((width, cells), contest, keep)| {
        let whole = |range: std::ops::RangeInclusive<i32>| range.prop_map(f64::from);
        let model = vec(vec(whole(0..=8), width), cells).prop_map(move |mut centres| {
            centres.sort_by(|a, b| a.partial_cmp(b).unwrap());
            centres.dedup();
            Model { centres, contest, keep, members: Vec::new(), evaluations: 0 }
        });
        let thing =
            (vec(whole(-1..=9), width), [(); 3].map(|()| whole(0..=7)), prop::bool::weighted(0.9));
        let things = vec(
            thing.prop_map(|(at, merits, is_feasible)| Thing { at, merits, is_feasible }),
            1..16,
        );
        let step = prop_oneof![
            6 => things.clone().prop_map(Step::Offer),
            3 => (any::<Index>(), prop::bool::weighted(0.7)).prop_map(|(a, b)| Step::Pin(a, b)),
            1 => any::<Index>().prop_map(Step::Evict),
            1 => things.clone().prop_map(Step::Undone),
            1 => things.prop_map(Step::RolledBack),
        ];
        (model, vec(step, 1..12))
    })
}

proptest! {
    #![proptest_config(Config {
        cases: 96, rng_seed: RngSeed::Fixed(7), failure_persistence: None, max_shrink_iters: 200,
        ..Config::default()
    })]

    #[test]
    fn each_kind_of_archive_keeps_what_the_model_keeps((mut model, steps) in runs()) {
        let database = database(&format!(
            "CREATE TABLE things (id INTEGER PRIMARY KEY, at VECTOR, merits VECTOR, sound BOOLEAN);
             CREATE ARCHIVE kept OF things {}",
            model.clauses(),
        ));
        for step in steps {
            take(&database, &mut model, step);
            let expected = Vec::from_iter(model.members.iter().map(|it| (it.id, model.bin(&it.thing))));
            prop_assert_eq!(expected, database.all::<(Option<i64>, usize)>(
                "SELECT id, bin FROM things LEFT JOIN kept ON member = id ORDER BY id"));
        }
        database.is_sound();
    }
}

const POINTS: &str = "CREATE TABLE t (id INTEGER PRIMARY KEY, a REAL, b REAL);";

#[test]
fn cells_that_k_means_places_are_alike_in_size_and_tile_their_space() {
    let database = database(&format!(
        "{POINTS} CREATE ARCHIVE kept OF t AXES (a FROM -5 TO 5, b FROM 0 TO 300) CELLS 6 FITNESS 0 KEEP 99;
         INSERT INTO kept (a, b) SELECT random(-5, 5), random(0, 300) FROM series(1, 200)"
    ));
    let (total, least, most): (f64, f64, f64) = database
        .one("SELECT sum(area(geometry)), min(area(geometry)), max(area(geometry)) FROM bins");
    assert!((total - 3000.0).abs() < 1e-6 && most < 1.5 * least, "{total}, {least}, {most}");
    let outside = "SELECT count(*) FROM kept JOIN bins b ON b.id = bin
                   WHERE NOT contains(b.geometry, point(behaviour[1], behaviour[2]))";
    assert_eq!(database.one::<i64>(outside), 0);
}

#[test]
fn the_outlines_of_many_cells_tile_their_space_even_where_four_meet() {
    for centres in ["[random(0, 8), random(0, 8)]", "[value % 8 + 0.5, value // 8 + 0.5]"] {
        let database = database(&format!(
            "{POINTS} CREATE ARCHIVE kept OF t AXES (a FROM 0 TO 8, b FROM 0 TO 8) FITNESS 0
             CELLS (SELECT list({centres}) FROM series(0, 63))"
        ));
        let (total, shapes): (f64, Vec<String>) =
            database.one("SELECT sum(area(geometry)), list(DISTINCT typeof(geometry)) FROM bins");
        assert!((total - 64.0).abs() < 1e-9 && shapes == ["polygon"], "{total}, {shapes:?}");
    }
}

#[test]
fn an_archive_changes_its_kind_and_undo_changes_it_back() {
    let database = database(&format!(
        "{POINTS} CREATE ARCHIVE kept OF t AXES (a FROM 0 TO 4 BINS 1) FITNESS b KEEP 9;
         INSERT INTO kept (a, b) VALUES (0, 3), (1, 1), (3, 2); ALTER ARCHIVE kept CHECKPOINT"
    ));
    let state =
        || ["kept", "bins", "t"].map(|table| database.ok(&format!("SELECT * FROM {table}")));
    let before = state();
    for clauses in [
        "OBJECTIVES (a, b)",
        "CELLS [[0], [4]]",
        "OBJECTIVES () NOVELTY 1",
        "AXES ([a, b] FROM [0, 0] TO [4, 4] BINS 2)",
    ] {
        database.ok(&format!("ALTER ARCHIVE kept {clauses}"));
        let definition: String = database.one("SELECT definition FROM archives");
        let copy = self::database(&format!("{POINTS} {definition}"));
        assert_eq!(copy.one::<String>("SELECT definition FROM archives"), definition);
        database.is_sound();
        if clauses.starts_with("CELLS") {
            let members: Vec<(i64, Vec<f64>)> =
                database.all("SELECT bin, objectives FROM kept ORDER BY bin");
            assert_eq!(members, [(1, vec![0.0, 3.0]), (2, vec![3.0, 2.0])]);
        }
    }
    assert!(database.one::<f64>("INSERT INTO kept (a, b) VALUES (0, 0) RETURNING novelty") > 3.0);
    database.ok("ALTER ARCHIVE kept UNDO");
    assert_eq!(state(), before);
    database.refuses("INSERT INTO kept (a, b) VALUES (0, 0) RETURNING novelty", "unknown column");
}

#[test]
fn clauses_that_do_not_go_together_are_refused() {
    let database = database(POINTS);
    for (clauses, words) in [
        ("AXES (a FROM 0 TO 1)", "needs BINS"),
        ("AXES (a FROM 0 TO 1 BINS 2) CELLS 2", "both BINS and CELLS"),
        ("CELLS 2", "at least one axis"),
        ("AXES (a FROM 0 TO 1) CELLS 0", "at least 1"),
        ("AXES (a FROM 0 TO 1) CELLS 1e7", "at most"),
        ("AXES (a FROM 0 TO 1) CELLS [[0], [0]]", "given twice"),
        ("AXES (a FROM 0 TO 1) CELLS [[0], [2]]", "outside 0 to 1"),
        ("AXES (a FROM 0 TO 1) CELLS [[0, 1]]", "each of 1 axes"),
        ("AXES (a FROM 0 TO 1) CELLS [[0]] SUBDIVIDE 1", "both CELLS and SUBDIVIDE"),
        ("AXES ([a, b] FROM [0, 0] TO [1] BINS 2)", "TO has 1"),
        ("NOVELTY 1", "there are none"),
        ("AXES (a FROM 0 TO 1 BINS 2) NOVELTY -1", "0 or more"),
        ("AXES (a FROM 0 TO 1 BINS 2) NOVELTY 1 OBJECTIVES (a, b)", "both NOVELTY and OBJECTIVES"),
        ("OBJECTIVES (a)", "2 to 6"),
        ("OBJECTIVES (a, b) THRESHOLD 0", "both OBJECTIVES and THRESHOLD"),
    ] {
        database.refuses(&format!("CREATE ARCHIVE kept OF t FITNESS a {clauses}"), words);
    }
    // The new words can still name the row.
    database.ok("CREATE ARCHIVE kept OF t cells FITNESS cells.a");
}

#[test]
fn pareto_sort_ranks_by_front_and_then_by_crowding() {
    let sorted: Vec<i64> = database("").one(
        "SELECT pareto_sort([1, 2, 3, 4, 5, 6, 7], [[0, 0], [1, 8], [0, 9], [5, 5], [9, 0], [4, 4], [4, 4]])",
    );
    assert_eq!(sorted, [3, 5, 4, 2, 6, 7, 1]);
}
