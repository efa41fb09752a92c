//! Archives against a model that keeps one flat list and searches all of it for every answer.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use voxyard::Database;

use crate::support::{Expect, database};

/// Every axis runs from 0 to its number of bins, and values are quarters, so that edges are exact
/// and often hit. There are few fitnesses, so that ties are common.
#[derive(Clone, Debug, PartialEq)]
struct Thing {
    at: [f64; 3],
    worth: f64,
    violations: u32,
    tag: u8,
}

#[derive(Clone, Debug)]
struct Rules {
    bins: Vec<u32>,
    keep: usize,
    keep_infeasible: usize,
    deepest: u32,
    when_crowded: bool,
    lifespan: Option<u32>,
    weight: f64,
}

#[derive(Clone, Debug)]
enum Step {
    Offer(Vec<Thing>),
    /// Two exact copies of a member.
    OfferAgain(Index),
    /// Sound candidates, then one whose worth is this.
    OfferBad(Vec<Thing>, &'static str),
    RolledBack(Vec<Thing>),
    Split(Index),
    Pin(Index, bool),
    Evict(Index),
    Alter(Rules),
}

#[derive(Clone, Debug, PartialEq)]
struct Bin {
    low: Vec<f64>,
    depth: u32,
}

#[derive(Clone, Debug)]
struct Member {
    id: Option<i64>,
    thing: Thing,
    serial: usize,
    born: u32,
    pinned: bool,
}

#[derive(Debug)]
struct Model {
    rules: Rules,
    bins: Vec<Bin>,
    members: Vec<Member>,
    generations: u32,
    evaluations: usize,
}

/// A member as a query shows it: id, its bin's low corner and depth, fitness, rank, age and pin.
type Shown = (i64, Vec<f64>, u32, f64, usize, u32, bool);

impl Rules {
    fn clauses(&self) -> String {
        let Self { keep, keep_infeasible, deepest, weight, .. } = self;
        let axes = self.bins.iter().zip(["a", "b", "c"]);
        let axes: Vec<_> = axes.map(|(n, axis)| format!("{axis} FROM 0 TO {n} BINS {n}")).collect();
        format!(
            "AXES ({}) FITNESS {weight} * worth REQUIRE faults < 1 AND faults < 2 KEEP {keep}
             INFEASIBLE KEEP {keep_infeasible} SUBDIVIDE {deepest} {} LIFESPAN {}",
            axes.join(", "),
            if self.when_crowded { "WHEN CROWDED" } else { "" },
            self.lifespan.map_or("NULL".to_owned(), |lifespan| lifespan.to_string()),
        )
    }

    fn grid(&self) -> Vec<Bin> {
        let sides = self.bins.iter().map(|&bins| (0..bins).map(f64::from).collect());
        corners(sides).into_iter().map(|low| Bin { low, depth: 0 }).collect()
    }
}

fn corners(sides: impl Iterator<Item = Vec<f64>>) -> Vec<Vec<f64>> {
    sides.fold(vec![vec![]], |corners, side| {
        corners
            .iter()
            .flat_map(|corner| side.iter().map(|&x| [corner, &[x][..]].concat()))
            .collect()
    })
}

impl Bin {
    fn width(&self) -> f64 {
        0.5_f64.powi(self.depth as i32)
    }
}

impl Model {
    fn bin(&self, thing: &Thing) -> Bin {
        let holds = |bin: &&Bin| {
            bin.low.iter().zip(thing.at).zip(&self.rules.bins).all(|((&low, x), &end)| {
                (low..low + bin.width()).contains(&x.clamp(0.0, f64::from(end) - 1e-9))
            })
        };
        self.bins.iter().find(holds).unwrap().clone()
    }

    fn fitness(&self, thing: &Thing) -> f64 {
        match thing.violations {
            0 => self.rules.weight * thing.worth,
            violations => 1.0 / f64::from(violations),
        }
    }

    /// The members of the same bin and population.
    fn rivals(&self, thing: &Thing) -> Vec<&Member> {
        let (bin, feasible) = (self.bin(thing), thing.violations == 0);
        let same = |other: &Thing| (other.violations == 0) == feasible && self.bin(other) == bin;
        self.members.iter().filter(|member| same(&member.thing)).collect()
    }

    fn rank(&self, member: &Member) -> usize {
        let key = |member: &Member| (-self.fitness(&member.thing), member.serial);
        self.rivals(&member.thing).into_iter().filter(|rival| key(rival) <= key(member)).count()
    }

    fn trim(&mut self) {
        let Rules { keep, keep_infeasible, .. } = self.rules;
        let places = |thing: &Thing| if thing.violations == 0 { keep } else { keep_infeasible };
        let stays = |member: &&Member| member.pinned || self.rank(member) <= places(&member.thing);
        self.members = self.members.iter().filter(stays).cloned().collect();
    }

    fn can_split(&self, bin: &Bin) -> bool {
        !bin.low.is_empty() && bin.depth < self.rules.deepest
    }

    fn split(&mut self, bin: &Bin) {
        self.bins.retain(|other| other != bin);
        let halves = corners(bin.low.iter().map(|&low| vec![low, low + bin.width() / 2.0]));
        self.bins.extend(halves.into_iter().map(|low| Bin { low, depth: bin.depth + 1 }));
    }

    /// Gives each candidate's outcome.
    fn offer(&mut self, things: &[Thing]) -> Vec<&'static str> {
        let (now, lifespan) = (self.generations, self.rules.lifespan.unwrap_or(u32::MAX));
        self.members.retain(|member| member.pinned || now - member.born < lifespan);
        let newness = |thing| if self.rivals(thing).is_empty() { "new" } else { "kept" };
        let mut outcomes: Vec<_> = things.iter().map(newness).collect();
        let first = self.evaluations;
        for (index, thing) in things.iter().enumerate() {
            if self.members.iter().any(|member| member.thing == *thing) {
                outcomes[index] = "duplicate";
                continue;
            }
            while self.rules.when_crowded
                && thing.violations == 0
                && self.rivals(thing).len() >= self.rules.keep
                && self.can_split(&self.bin(thing))
            {
                self.split(&self.bin(thing));
            }
            let (thing, serial) = (thing.clone(), first + index);
            self.members.push(Member { id: None, thing, serial, born: now, pinned: false });
            self.trim();
        }
        for (serial, outcome) in (first..).zip(&mut outcomes) {
            if *outcome != "duplicate" && self.members.iter().all(|kept| kept.serial != serial) {
                *outcome = "rejected";
            }
        }
        (self.generations, self.evaluations) = (now + 1, first + things.len());
        outcomes
    }

    /// Coverage, best and QD score.
    fn progress(&self) -> (f64, Option<f64>, f64) {
        let is_elite = |member: &&Member| member.thing.violations == 0 && self.rank(member) == 1;
        let elites = || self.members.iter().filter(is_elite).map(|member| &member.thing);
        let volume = |thing| self.bin(thing).width().powi(self.rules.bins.len() as i32);
        (
            elites().map(volume).sum::<f64>() / self.rules.grid().len() as f64,
            elites().map(|thing| self.fitness(thing)).reduce(f64::max),
            elites().map(|thing| self.fitness(thing)).sum(),
        )
    }

    fn shown(&self) -> Vec<Shown> {
        let show = |member: &Member| {
            let (Bin { low, depth }, fitness) =
                (self.bin(&member.thing), self.fitness(&member.thing));
            let age = self.generations - 1 - member.born;
            (member.id.unwrap(), low, depth, fitness, self.rank(member), age, member.pinned)
        };
        self.members.iter().map(show).collect()
    }
}

fn insert(things: &[Thing], more: &str) -> String {
    let rows = things.iter().map(|Thing { at: [a, b, c], worth, violations, tag }| {
        format!("({a:?}, {b:?}, {c:?}, {worth:?}, {violations}, {tag})")
    });
    let rows = rows.collect::<Vec<_>>().join(", ");
    format!("INSERT INTO kept (a, b, c, worth, faults, tag) VALUES {rows} {more}")
}

fn offer(database: &Database, model: &mut Model, things: &[Thing]) {
    let (ids, outcomes): (Vec<_>, Vec<_>) = database
        .all::<(Option<i64>, String)>(&insert(things, "RETURNING member, outcome"))
        .into_iter()
        .unzip();
    let first = model.evaluations;
    assert_eq!(outcomes, model.offer(things));
    for member in model.members.iter_mut().filter(|member| member.id.is_none()) {
        member.id = ids[member.serial - first];
    }
    let latest = "SELECT coverage, best, qd_score FROM progress ORDER BY generation DESC LIMIT 1";
    assert_eq!(database.one::<(f64, Option<f64>, f64)>(latest), model.progress());
}

fn take(database: &Database, model: &mut Model, step: Step) {
    let members = model.members.len();
    match step {
        Step::Offer(things) => offer(database, model, &things),
        Step::OfferBad(things, worth) => {
            let last = format!(", (0, 0, 0, {worth}, 0, 0)");
            database.refuses(&insert(&things, &last), "must be a finite number");
        }
        Step::RolledBack(things) => {
            database.ok(&format!("BEGIN; {}; ROLLBACK", insert(&things, "")));
        }
        Step::Split(which) => {
            let bin = which.get(&model.bins).clone();
            let bins = database.all::<(i64, Vec<f64>)>("SELECT id, low FROM bins");
            let (id, _) = bins.iter().find(|(_, low)| *low == bin.low).unwrap();
            let split = database.execute(&format!("ALTER ARCHIVE kept SPLIT BIN {id}"));
            assert_eq!(split.is_ok(), model.can_split(&bin));
            if split.is_ok() {
                model.split(&bin);
            }
        }
        Step::Alter(rules) => {
            database.ok(&format!("ALTER ARCHIVE kept {}", rules.clauses()));
            if rules.bins != model.rules.bins {
                model.bins = rules.grid();
            }
            model.rules = rules;
        }
        _ if members == 0 => {}
        Step::OfferAgain(which) => {
            let thing = which.get(&model.members).thing.clone();
            offer(database, model, &[thing.clone(), thing]);
        }
        Step::Pin(which, pinned) => {
            let member = which.get_mut(&mut model.members);
            member.pinned = pinned;
            let id = member.id.unwrap();
            database.ok(&format!("UPDATE kept SET pinned = {pinned} WHERE member = {id}"));
        }
        Step::Evict(which) => {
            let id = model.members.remove(which.index(members)).id.unwrap();
            database.ok(&match id % 2 {
                0 => format!("DELETE FROM kept WHERE member = {id}"),
                _ => format!("DELETE FROM things WHERE id = {id}"),
            });
        }
    }
    model.trim();
}

fn things() -> impl Strategy<Value = Vec<Thing>> {
    let value = || prop_oneof![12 => (-1..=13).prop_map(|n| f64::from(n) / 4.0), 1 => Just(1e300)];
    let violations = prop_oneof![3 => Just(0), 1 => 1..=2_u32];
    let thing = ([value(), value(), value()], -1..=2, violations, 0..2_u8).prop_map(
        |(at, worth, violations, tag)| Thing { at, worth: f64::from(worth), violations, tag },
    );
    vec(thing, 1..14)
}

fn rules() -> impl Strategy<Value = Rules> {
    let (lifespan, weight) = (prop::option::of(1..4_u32), prop_oneof![Just(1.0), Just(-0.5)]);
    (vec(1..=3_u32, 0..=3), 1..=3_usize, 0..=2_usize, 0..=2_u32, any::<bool>(), lifespan, weight)
        .prop_map(|(bins, keep, keep_infeasible, deepest, when_crowded, lifespan, weight)| Rules {
            bins,
            keep,
            keep_infeasible,
            deepest,
            when_crowded,
            lifespan,
            weight,
        })
}

fn step() -> impl Strategy<Value = Step> {
    let bad = prop::sample::select(&["9e999", "-9e999", "9e999 - 9e999", "NULL"][..]);
    prop_oneof![
        8 => things().prop_map(Step::Offer),
        1 => any::<Index>().prop_map(Step::OfferAgain),
        1 => (things(), bad).prop_map(|(a, b)| Step::OfferBad(a, b)),
        1 => things().prop_map(Step::RolledBack),
        2 => any::<Index>().prop_map(Step::Split),
        3 => (any::<Index>(), prop::bool::weighted(0.7)).prop_map(|(a, b)| Step::Pin(a, b)),
        1 => any::<Index>().prop_map(Step::Evict),
        1 => rules().prop_map(Step::Alter),
    ]
}

proptest! {
    #![proptest_config(Config {
        cases: 96, rng_seed: RngSeed::Fixed(6), failure_persistence: None, max_shrink_iters: 200,
        ..Config::default()
    })]

    #[test]
    fn an_archive_keeps_what_the_model_keeps(rules in rules(), steps in vec(step(), 1..16)) {
        let database = database(&format!(
            "CREATE TABLE things (
               id INTEGER PRIMARY KEY, a REAL, b REAL, c REAL, worth REAL, faults INTEGER, tag INTEGER);
             CREATE ARCHIVE kept OF things {}",
            rules.clauses(),
        ));
        let bins = rules.grid();
        let mut model = Model { rules, bins, members: vec![], generations: 0, evaluations: 0 };
        for step in steps {
            take(&database, &mut model, step);
            let shown = model.shown();
            let stored: Vec<_> = shown.iter().map(|member| member.0).collect();
            prop_assert_eq!(database.all::<i64>("SELECT id FROM things ORDER BY id"), stored);
            prop_assert_eq!(shown, database.all::<Shown>(
                "SELECT member, b.low, b.depth, fitness, rank, age, pinned
                 FROM kept JOIN bins b ON b.id = bin ORDER BY member"));
        }
        prop_assert_eq!(database.one::<usize>("SELECT count(*) FROM bins"), model.bins.len());
        database.is_sound();
    }
}
