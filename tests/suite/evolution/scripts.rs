//! The scripts that search by themselves do what their first lines say.

use voxyard::{Database, Options};

use super::{script, seeded, yard};
use crate::support::{Expect, literal};

const GOAL: &str = "goal = {symmetry: 0.9, length: 40, volume: 600}";

/// The best fitness, or 0, in the first and in the last generation.
fn first_and_last_best(database: &Database) -> (f64, f64) {
    let best: Vec<f64> = database.all("SELECT coalesce(best, 0) FROM progress ORDER BY generation");
    (best[0], best[best.len() - 1])
}

fn populations(database: &Database) -> Vec<(bool, usize)> {
    database.all("SELECT feasible, count(*) FROM population GROUP BY feasible ORDER BY feasible")
}

#[test]
fn the_task_is_to_match_the_imported_ships() {
    let (database, folder) = (seeded(1), tempfile::tempdir().unwrap());
    let folder = literal(folder.path().join("reference"));
    database.ok(&format!(
        "INSERT INTO ships SELECT grow('fighter'); EXPORT (SELECT s FROM ships s) TO {folder} FORMAT blueprint;
         IMPORT {folder} INTO ships; INSERT INTO ships SELECT grow('barge'); {}",
        script("task", &["population = 4"]),
    ));
    let offer = "INSERT INTO population (member) SELECT id FROM ships WHERE source NOTNULL RETURNING fitness, feasible";
    assert_eq!(database.one::<(f64, bool)>(offer), (1.0, true));
}

#[test]
fn the_genetic_algorithm_replaces_all_but_its_elites_and_never_loses_ground() {
    let database = seeded(1);
    database.ok(&script("genetic", &[GOAL, "population = 20", "generations = 25", "elites = 3"]));
    let elders = "SELECT feasible FROM population WHERE age > 0";
    assert_eq!(database.all::<bool>(elders), [true; 3]);
    assert!(database.one::<usize>("SELECT count(*) FROM ships") <= 23);
    assert!(
        database
            .all::<f64>("SELECT coalesce(best, 0) FROM progress ORDER BY generation")
            .is_sorted()
    );
    let (first, last) = first_and_last_best(&database);
    assert!(last > first.max(0.8), "{first} to {last}");
}

#[test]
fn fi2pop_breeds_its_populations_apart_and_rewards_the_soft_constraint() {
    let database = seeded(1);
    database.ok(&script("fi2pop", &[GOAL, "population = 20", "generations = 20", "bonus = 5"]));
    assert_eq!(populations(&database), [(false, 10), (true, 10)]);
    let misjudged = "SELECT member FROM population JOIN ships s ON id = member
                     WHERE feasible != flyable(s) OR (fitness > 5) != (feasible AND symmetry(s) >= 0.98)";
    assert!(database.ok(misjudged).is_empty());
    // A child with a parent from each population would give 2.
    let mixed: i64 = database.one(
        "CREATE TABLE before AS SELECT member, feasible FROM population;
         SET $.generations = 1; DELETE FROM population WHERE rank > 3; RUN 'voxyard:fi2pop.vql';
         SELECT max(kinds) FROM (SELECT count(DISTINCT b.feasible) AS kinds
           FROM lineage l JOIN before b ON b.member = l.parent WHERE generation = 21 GROUP BY l.member)",
    );
    assert_eq!(mixed, 1);
    assert_eq!(database.one::<i64>("SELECT evaluations FROM archives"), 22 * 20);
    let (first, last) = first_and_last_best(&database);
    assert!(last > first, "{first} to {last}");
}

#[test]
fn sifa_ranks_infeasible_ships_by_what_their_children_achieve() {
    let promise = ["min", "mean", "max"].map(|variant| {
        let database = seeded(1);
        // Ship 9001 has three children in four that fly; ship 9002 has none.
        database.ok(&script("sifa", &[GOAL, "population = 8", "generations = 0"]));
        database.ok(
            "INSERT INTO infeasible VALUES (9001, [1, 0.9, 20, 100]), (9002, [6, 0.5, 60, 900]);
             INSERT INTO offspring (parents, fitness)
             SELECT [9000 + p.value], iif(p.value = 1, f.value, NULL)
             FROM series(1, 2) p, each([0.2, 0.4, 0.9, NULL]) f, series(1, 25)",
        );
        database.ok(&script("sifa", &[&format!("variant = '{variant}'"), "generations = 1"]));
        let unranked = "SELECT member FROM population JOIN ships s ON id = member
                        WHERE NOT feasible AND abs(fitness - max(predict('promise', traits(s)), 0)) > 0.0011";
        assert!(database.ok(unranked).is_empty());
        database.one::<(f64, f64)>("SELECT predict('promise', [1, 0.9, 20, 100]), predict('promise', [6, 0.5, 60, 900])")
    });
    for ((fertile, barren), fitness) in promise.into_iter().zip([0.2, 0.5, 0.9]) {
        assert!((fertile - 0.75 * fitness).abs() < 0.01 && barren.abs() < 0.01, "{promise:?}");
    }
}

#[test]
fn sifa_learns_as_it_goes_from_a_bounded_memory() {
    let database = seeded(1);
    database.ok(&script("sifa", &[GOAL, "population = 20", "generations = 15", "memory = 200"]));
    assert_eq!(populations(&database), [(false, 10), (true, 10)]);
    assert_eq!(database.one::<usize>("SELECT count(*) FROM offspring"), 200);
    assert!(database.one::<bool>("SELECT max(fitness) > 0.01 FROM population WHERE NOT feasible"));
    database.refuses(&script("sifa", &["variant = 'median'"]), "mean, max or min");
}

#[test]
fn map_elites_fills_splits_and_ages_its_bins() {
    let database = seeded(1);
    database.ok(&script("map_elites", &["generations = 40", "lifespan = 30", "children = 12"]));
    let (most, kinds, oldest): (usize, usize, usize) =
        database.one("SELECT max(rank), count(DISTINCT feasible), max(age) FROM fleet");
    assert_eq!((most, kinds, oldest), (5, 2, 29));
    let scores: Vec<f64> = database.all("SELECT qd_score FROM progress ORDER BY generation");
    assert!(scores[40] > scores[10], "{scores:?}");
    database.ok(&script("map_elites", &["generations = 12", "emitter = 'optimising'"]));
    assert!(database.one::<bool>("SELECT max(depth) BETWEEN 1 AND 2 FROM bins"));
    assert!(database.one::<bool>("SELECT count(*) = (SELECT count(*) FROM fleet) FROM ships"));
    database.is_sound();

    let folder = tempfile::tempdir().unwrap();
    for (name, query) in [
        ("map.png", "geometry, best FROM bins"),
        ("chart.png", "generation, qd_score FROM progress"),
    ] {
        let path = folder.path().join(name);
        database.ok(&format!("EXPORT (SELECT {query}) TO {}", literal(&path)));
        assert!(std::fs::read(path).unwrap().starts_with(b"\x89PNG"));
    }
}

#[test]
fn a_seed_gives_one_result_with_any_threads_and_in_any_instalments() {
    for name in ["genetic", "fi2pop", "sifa", "map_elites"] {
        let run = |seed, threads, instalments: &[u32]| {
            let database = yard(Options::new().seed(seed).threads(threads));
            for generations in instalments {
                database.ok(&script(
                    name,
                    &["population = 12", &format!("generations = {generations}")],
                ));
            }
            database.ok("SELECT id, genome, generation, parents FROM ships ORDER BY id")
        };
        let whole = run(1, 1, &[5]);
        assert_eq!(run(1, 3, &[2, 3]), whole, "{name}");
        assert_ne!(run(2, 1, &[5]), whole, "{name}");
    }
}

#[test]
fn the_sphere_is_scored_as_defined_and_plain_noise_does_worst() {
    let scores = ["map_elites", "iso_line", "cma_mae"].map(|method| {
        let database = Options::new().seed(1).in_memory().unwrap();
        let settings =
            [&format!("method = '{method}'"), "iterations = 120", "batch = 36", "emitters = 1"];
        let (score, coverage): (f64, f64) = database.one(&script("sphere", &settings));
        let solutions: Vec<Vec<f64>> = database.all("SELECT x FROM solutions");
        let objective = |x: &Vec<f64>| {
            100.0 * (1.0 - x.iter().map(|x| (x - 2.048).powi(2)).sum::<f64>() / 5138.0224)
        };
        let cell = |half: &[f64]| {
            let folded = half.iter().map(|&x| if x.abs() <= 5.12 { x } else { 5.12 / x });
            ((folded.sum::<f64>() + 256.0) / 5.12) as u32
        };
        let cells: std::collections::BTreeSet<_> =
            solutions.iter().map(|x| (cell(&x[..50]), cell(&x[50..]))).collect();
        assert_eq!((cells.len(), cells.len() as f64 / 1e4), (solutions.len(), coverage));
        assert!((solutions.iter().map(objective).sum::<f64>() - score).abs() < 1e-6);
        assert_eq!(database.one::<i64>("SELECT evaluations FROM archives"), 120 * 36);
        score
    });
    assert!(scores[1].min(scores[2]) > 1.2 * scores[0], "{scores:?}");
    seeded(1).refuses(&script("sphere", &["method = 'cma'"]), "map_elites, iso_line or cma_mae");
}

#[test]
fn a_cma_mae_emitter_that_has_converged_starts_again_from_a_member() {
    let database = seeded(1);
    database.ok(&script(
        "sphere",
        &["method = 'cma_mae'", "iterations = 1", "batch = 12", "emitters = 2"],
    ));
    database.ok("UPDATE emitters SET state = cma_start(vector(100, 1), 1e-13) WHERE id = 2");
    database.ok(&script("sphere", &[]));
    let fresh = "SELECT id FROM emitters WHERE state IN (SELECT cma_start(x, 0.5) FROM solutions)";
    assert_eq!(database.all::<i64>(fresh), [2]);
}

#[test]
fn each_benchmark_problem_is_scored_as_defined() {
    let folded =
        |half: &[f64]| half.iter().map(|&x| if x.abs() <= 5.12 { x } else { 5.12 / x }).sum();
    let rough =
        |x: f64| 10.0 + (x - 2.048).powi(2) - 10.0 * (std::f64::consts::TAU * (x - 2.048)).cos();
    let expected = |problem: &str, x: &[f64]| -> [f64; 3] {
        let mean = |term: &dyn Fn(f64) -> f64| x.iter().map(|&x| term(x)).sum::<f64>() / 100.0;
        let reach = |wave: fn(f64) -> f64| (1..=100).map(|n| wave(x[..n].iter().sum())).sum();
        let (loss, across, along) = match problem {
            "sphere" => {
                (mean(&|x| (x - 2.048).powi(2)) / 51.380224, folded(&x[..50]), folded(&x[50..]))
            }
            "rastrigin" => (mean(&rough) / rough(-5.12), folded(&x[..50]), folded(&x[50..])),
            _ => (mean(&|x| x * x) - mean(&|x| x).powi(2), reach(f64::cos), reach(f64::sin)),
        };
        [100.0 * (1.0 - loss), across, along]
    };
    for problem in ["sphere", "rastrigin", "arm"] {
        let database = seeded(1);
        let settings =
            [&format!("problem = '{problem}'"), "iterations = 2", "batch = 9", "deviation = 4"];
        let (score, _): (f64, f64) = database.one(&script("benchmark", &settings));
        let members: Vec<(Vec<f64>, [f64; 3])> = database.all(
            "SELECT x, flatten([fitness, behaviour]) FROM elites JOIN solutions ON id = member",
        );
        assert!((members.iter().map(|it| it.1[0]).sum::<f64>() - score).abs() < 1e-6);
        for (x, found) in members {
            let is_near =
                found.iter().zip(expected(problem, &x)).all(|(a, b)| (a - b).abs() < 1e-8);
            assert!(is_near, "{problem}: {found:?}");
        }
        database.refuses(&script("benchmark", &["method = 'nslc'"]), "holds a run of map_elites");
    }
    seeded(1).refuses(&script("benchmark", &["problem = 'leg'"]), "not leg");
    seeded(1).refuses(&script("benchmark", &["method = 'luck'"]), "not luck");
}

#[test]
fn the_emitter_methods_improve_and_go_on_in_instalments() {
    for method in ["cma_me", "nslc"] {
        let run = |instalments: &[u32]| {
            let database = seeded(1);
            database
                .ok(&format!("SET $.method = '{method}'; SET $.batch = 16; SET $.emitters = 2"));
            for iterations in instalments {
                database.ok(&script(
                    "benchmark",
                    &["separable = true", &format!("iterations = {iterations}")],
                ));
            }
            let scores: Vec<f64> =
                database.all("SELECT qd_score FROM progress ORDER BY generation");
            assert!(scores[9] > 1.5 * scores[0], "{method}: {scores:?}");
            ["solutions", "emitters"].map(|table| database.ok(&format!("SELECT * FROM {table}")))
        };
        assert_eq!(run(&[4, 6]), run(&[10]), "{method}");
    }
}

#[test]
fn fronts_in_voronoi_cells_grow_and_go_on_in_a_file_as_they_would_have() {
    let folder = tempfile::tempdir().unwrap();
    let (whole, broken) = (folder.path().join("whole.db"), folder.path().join("broken.db"));
    let run = |path, iterations: u32| {
        let database = Options::new().seed(1).open(path).unwrap();
        database.ok(&script("mome", &["batch = 30", &format!("iterations = {iterations}")]));
        let scores: Vec<f64> = database.all("SELECT qd_score FROM progress ORDER BY generation");
        assert!(scores.is_sorted_by(|a, b| a < b), "{scores:?}");
        ["designs", "fronts", "lineage"].map(|table| database.ok(&format!("SELECT * FROM {table}")))
    };
    run(&broken, 1);
    std::fs::copy(&broken, &whole).unwrap();
    run(&broken, 3);
    assert_eq!(run(&broken, 4), run(&whole, 7));
}

#[test]
fn a_run_that_goes_on_takes_new_settings_and_otherwise_keeps_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let run = |settings: &[&str]| -> (f64, i64) {
        let database = Database::open(folder.path().join("run.db")).unwrap();
        database.ok(&script(
            "sphere",
            &[settings, &["method = 'cma_mae'", "iterations = 1", "batch = 9"]].concat(),
        ));
        database.one("SELECT rate, (SELECT count(*) FROM emitters) FROM archives")
    };
    assert_eq!(run(&["emitters = 2"]), (0.01, 2));
    assert_eq!(run(&["rate = 0.5", "emitters = 3"]), (0.5, 3));
    assert_eq!(run(&[]), (0.5, 3));

    let database = seeded(1);
    database.ok(&script("map_elites", &["generations = 0"]));
    database.ok(&script("map_elites", &["lifespan = 7"]));
    assert_eq!(database.one::<i64>("SELECT lifespan FROM archives"), 7);
}

#[test]
fn ancestors_are_found_after_they_are_evicted() {
    let database = seeded(1);
    database.ok(
        "CREATE TABLE t (id INTEGER PRIMARY KEY, y REAL); CREATE ARCHIVE a OF t FITNESS y KEEP 3;
         INSERT INTO a (y) VALUES (1), (2), (3);
         INSERT INTO a (y, parents) VALUES (4, [1, 2]), (5, [3]), (6, [2]);
         INSERT INTO a (y, parents) VALUES (9, [4, 6]), (8, [5]), (7, [5])",
    );
    assert_eq!(database.all::<i64>("SELECT id FROM t"), [7, 8, 9]);
    let expected =
        [(4, 1, 4.0, vec![1, 2]), (6, 1, 6.0, vec![2]), (1, 0, 1.0, vec![]), (2, 0, 2.0, vec![])];
    assert_eq!(
        database.all::<(i64, i64, f64, Vec<i64>)>(&script("ancestors", &["archive = 'a'"])),
        expected
    );
}
