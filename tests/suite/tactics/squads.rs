//! `CLUSTER BY`, against its rule carried out to the letter.

use rand::RngExt;
use rand::seq::SliceRandom;
use serde::Serialize;
use serde_json::json;
use voxyard::{Cost, Database, Evaluator, Options, Point};

use super::{ROOMS, anywhere, at, rng, use_random_map};
use crate::support::{Expect, database};

#[derive(Clone, Copy, Serialize)]
struct Unit {
    id: i64,
    position: Point,
    weight: Option<i64>,
    medic: bool,
}

type Squads = Vec<Vec<i64>>;
type Score = fn(&[Unit]) -> Option<f64>;

fn weights(squad: &[Unit]) -> Vec<f64> {
    let mut weights: Vec<f64> = squad.iter().filter_map(|unit| Some(unit.weight? as f64)).collect();
    weights.sort_by(f64::total_cmp);
    weights
}

fn sum(squad: &[Unit]) -> Option<f64> {
    weights(squad).into_iter().reduce(|a, b| a + b)
}

/// A clause, and the same in Rust, with None where it is NULL or over the cap.
const SCORES: [(&str, Score); 8] = [
    ("", |_| Some(0.0)),
    ("SCORE sum(u.weight) UP TO 5", |squad| sum(squad).filter(|&sum| sum <= 5.0)),
    ("SCORE -count(*)", |squad| Some(-(squad.len() as f64))),
    ("SCORE avg(u.weight) UP TO 2", |squad| {
        Some(sum(squad)? / weights(squad).len() as f64).filter(|&mean| mean <= 2.0)
    }),
    ("SCORE max(u.weight) - min(u.weight) UP TO 2", |squad| {
        Some(weights(squad).last()? - weights(squad).first()?).filter(|&range| range <= 2.0)
    }),
    ("SCORE median(u.weight)", |squad| {
        let weights = weights(squad);
        Some((weights.get(weights.len() / 2)? + weights[(weights.len() - 1) / 2]) / 2.0)
    }),
    ("SCORE count(DISTINCT u.weight) UP TO 2", |squad| {
        let mut weights = weights(squad);
        weights.dedup();
        (weights.len() <= 2).then_some(weights.len() as f64)
    }),
    (
        "SCORE CASE WHEN count(*) <> 3 THEN max(u.medic) * count(*) FILTER (WHERE NOT u.medic) END",
        |squad| {
            let medics = squad.iter().filter(|unit| unit.medic).count();
            (squad.len() != 3).then_some((medics.min(1) * (squad.len() - medics)) as f64)
        },
    ),
];

/// `units` are in id order.
fn by_the_rule(
    units: &[Unit],
    apart: impl Fn(Unit, Unit) -> f64,
    radius: f64,
    score: Score,
) -> Squads {
    let mut squads: Vec<Vec<Unit>> = units.iter().map(|&unit| vec![unit]).collect();
    loop {
        let pairs = (0..squads.len()).flat_map(|j| (0..j).map(move |i| (i, j)));
        let merges = pairs.filter_map(|(i, j)| {
            let across = squads[i].iter().flat_map(|&a| squads[j].iter().map(move |&b| (a, b)));
            let spread = across.map(|(a, b)| apart(a, b)).fold(0.0, f64::max);
            (spread <= radius).then_some(())?;
            Some((-score(&[&squads[i][..], &squads[j]].concat())?, spread, i, j))
        });
        let Some((.., i, j)) = merges.min_by(|a, b| a.partial_cmp(b).unwrap()) else { break };
        let absorbed = squads.remove(j);
        squads[i].extend(absorbed);
        squads[i].sort_by_key(|unit| unit.id);
    }
    squads.iter().map(|squad| squad.iter().map(|unit| unit.id).collect()).collect()
}

/// Stores the units in a shuffled order, which must not matter.
fn enlist(database: &Database, seed: u64, positions: impl Iterator<Item = Point>) -> Vec<Unit> {
    let rng = &mut rng(seed);
    let unit = |(position, id)| {
        let weight = Some(rng.random_range(-1..4)).filter(|&weight| weight >= 0);
        Unit { id, position, weight, medic: rng.random_ratio(1, 4) }
    };
    let units: Vec<Unit> = positions.zip((1..).step_by(3)).map(unit).collect();
    let mut shuffled = units.clone();
    shuffled.shuffle(rng);
    database.ok("DROP COLLECTION IF EXISTS units;
         CREATE COLLECTION units (weight INTEGER, medic BOOLEAN, squad INTEGER)");
    database.insert("units", shuffled).unwrap();
    units
}

#[track_caller]
fn squads(database: &Database, clauses: &str) -> Squads {
    database.all(&format!("SELECT list(u.id) FROM units u CLUSTER BY u.position {clauses}"))
}

#[test]
fn squads_follow_the_rule_with_ties_and_any_score() {
    for seed in 0..24 {
        let database = Options::new().planning(seed % 4 > 0).in_memory().unwrap();
        let rng = &mut rng(seed);
        let mut whole = |below: u64| rng.random_range(0..below) as f64;
        let positions = (0..seed + 4).map(|_| Point::new(whole(6), whole(6), whole(1 + seed % 2)));
        let (units, radius) = (enlist(&database, seed, positions), (1 + seed % 5) as f64);
        for (clause, score) in SCORES {
            assert_eq!(
                squads(&database, &format!("WITHIN {radius} {clause}")),
                by_the_rule(&units, |a, b| a.position.distance(b.position), radius, score),
                "seed {seed}: {clause}"
            );
        }
    }
}

#[test]
fn squads_follow_the_rule_by_any_distance_even_one_below_the_straight_line() {
    for seed in 0..10 {
        let database = Options::new().planning(seed % 4 > 0).in_memory().unwrap();
        let rng = &mut rng(seed);
        use_random_map(&database, rng, 9);
        let units = enlist(&database, seed, (0..24).map(|_| anywhere(rng, 9)));
        database.ok("CREATE EVALUATOR abreast(a, b) AS abs(a.x - b.x);
             CREATE EVALUATOR halved(a, b) AS distance(a / 2, b / 2)");
        let riding = |a: Point, b: Point| a.distance(b) / 3.0;
        let wading = |a: Point, b: Point| (a.x + b.x != 8.0).then(|| a.distance(b) * 1.25);
        database.register(Evaluator::new("riding", riding)).unwrap();
        let wading = Evaluator::new("wading", wading).cost(Cost::Expensive).lower_bound("distance");
        database.register(wading).unwrap();

        for using in ["walkingDistance", "distance", "abreast", "halved", "riding", "wading"] {
            let table: Vec<f64> = database.all(&format!(
                "SELECT coalesce({using}(a.position, b.position), 9e999) FROM units a, units b ORDER BY a.id, b.id"
            ));
            let apart = |a: Unit, b: Unit| table[(a.id / 3 * 24 + b.id / 3) as usize];
            let (clause, score) = SCORES[seed as usize % 2];
            assert_eq!(
                squads(&database, &format!("WITHIN 3 USING {using} {clause}")),
                by_the_rule(&units, apart, 3.0, score),
                "seed {seed}: {using}"
            );
        }
    }
}

#[test]
fn a_declared_bound_spares_the_far_pairs_their_calls() {
    let database = Database::in_memory().unwrap();
    enlist(&database, 1, (0..50).map(|x| at(x, 0)));
    let march = |a: Point, b: Point| if a.distance(b) < 1.5 { Ok(1.0) } else { Err("too far") };
    database.register(Evaluator::new("march", march).lower_bound("distance")).unwrap();
    assert_eq!(squads(&database, "WITHIN 1 USING march").len(), 25);
}

#[test]
fn a_wall_parts_a_squad() {
    let database = database(ROOMS);
    enlist(&database, 1, [at(2, 0), at(4, 0), at(0, 1)].into_iter());
    assert_eq!(squads(&database, "WITHIN 3"), [vec![1, 4], vec![7]]);
    assert_eq!(squads(&database, "WITHIN 3 USING walkingDistance"), [vec![1, 7], vec![4]]);
}

#[test]
fn squads_group_as_group_by_does() {
    let database = Database::in_memory().unwrap();
    enlist(&database, 1, [0, 1, 2, 10, 11, 20].into_iter().map(|x| at(x, 0)));
    let summary: Vec<(i64, Point)> = database.all(
        "SELECT count(*) AS size, centroid(u) FROM units u WHERE u.id > 1
         CLUSTER BY u.position WITHIN 2 HAVING size > 1 ORDER BY max(u.id) DESC",
    );
    assert_eq!(summary, [(2, at(10.5, 0)), (2, at(1.5, 0))]);
    assert!(
        database.ok("SELECT count(*) FROM units u WHERE false CLUSTER BY u WITHIN 2").is_empty()
    );
    assert_eq!(squads(&database, "WITHIN 0").len(), 6);
    assert_eq!(squads(&database, "WITHIN 9e999").len(), 1);
}

#[test]
fn units_on_one_spot_fill_squads_in_id_order() {
    let database = Database::in_memory().unwrap();
    let units = enlist(&database, 1, std::iter::repeat_n(at(5, 5), 100));
    let expected = units.chunks(3).map(|squad| squad.iter().map(|unit| unit.id).collect());
    assert_eq!(squads(&database, "WITHIN 0 SCORE count(*) UP TO 3"), expected.collect::<Squads>());
}

#[test]
fn kept_squads_outlast_a_shuffle_but_not_a_desertion() {
    let (database, rng) = (Database::in_memory().unwrap(), &mut rng(3));
    let units = enlist(&database, 3, (0..150).map(|_| anywhere(rng, 40)));
    let (fresh, kept) = (
        "WITHIN 6 SCORE count(*) UP TO 5",
        "WITHIN 6 SCORE count(*) UP TO 5 KEEPING u.squad MARGIN 2",
    );
    let first = squads(&database, kept);
    assert_eq!(first, squads(&database, fresh));
    let label =
        database.prepare("UPDATE units SET squad = $.members[1] WHERE id IN $.members").unwrap();
    first.iter().for_each(|members| drop(label.run(&json!({"members": members})).unwrap()));

    for _ in 0..5 {
        let moves = units.iter().map(|unit| (unit.id, unit.position + anywhere(rng, 1)));
        database.move_to("units", moves).unwrap();
        assert_ne!(squads(&database, fresh), first);
        assert_eq!(squads(&database, kept), first);
    }
    let deserter = first.iter().find(|squad| squad.len() > 1).unwrap()[0];
    database.move_to("units", [(deserter, at(99, 99))]).unwrap();
    assert!(squads(&database, kept).contains(&vec![deserter]));
}
