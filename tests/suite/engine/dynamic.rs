//! The calls for a host that learns its types at run time.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use voxyard::{
    BatchCall, Column, Cost, Database, Error, ErrorKind, Evaluator, Matrix, Options, Point, Record,
    RowCall, Signature, Type, Value,
};

use crate::support::{Expect, database};

fn vector(numbers: &[f64]) -> Value {
    Value::Vector(numbers.into())
}

fn matrix(width: usize, numbers: &[f64]) -> Column {
    Matrix::new(width, numbers.to_vec()).unwrap().into()
}

/// The same function, by row and by batch.
fn both_ways(signature: &Signature, function: fn(&[Value], u64) -> Value) -> [Evaluator; 2] {
    let by_row = move |call: RowCall<'_>| Ok(function(call.arguments, call.seed));
    let by_batch = move |BatchCall { columns, seeds, .. }| {
        let row = |row| Vec::from_iter(columns.iter().map(|column| column.get(row).unwrap()));
        Ok(seeds.iter().enumerate().map(|(place, seed)| function(&row(place), *seed)).collect())
    };
    [
        Evaluator::by_row("f", signature.clone(), by_row).cost(Cost::Expensive),
        Evaluator::by_batch("f", signature.clone(), by_batch),
    ]
}

#[test]
fn any_values_come_back_from_their_column_as_they_were() {
    let samples = [
        Value::Null,
        true.into(),
        1.into(),
        i64::MAX.into(),
        1.0.into(),
        "a".into(),
        Point::new(1.0, 2.0, 3.0).into(),
        vector(&[]),
        vector(&[1.0]),
        vector(&[1.0, 2.0]),
        vec![1.0, 2.0].into(),
    ];
    for (a, b) in samples.iter().flat_map(|a| samples.iter().map(move |b| (a, b))) {
        let values = [a.clone(), b.clone(), a.clone()];
        let column = Column::from_iter(values.clone());
        assert_eq!((column.iter().collect::<Vec<_>>(), column.get(3)), (values.to_vec(), None));
    }
    assert_eq!(Column::from_iter([vector(&[1.0]), vector(&[2.0])]), matrix(1, &[1.0, 2.0]));
    assert!(Matrix::new(0, Vec::new()).is_err() && Matrix::new(2, vec![1.0]).is_err());
}

#[test]
fn arguments_arrive_as_the_signature_says() {
    let signature = Signature::new(Type::Text)
        .takes("n", Type::Real)
        .takes_nullable("v", Type::Vector)
        .may_take("at", Type::Point)
        .may_take("more", Type::Bool)
        .variadic();
    let types = |arguments: &[Value], _| {
        let names = arguments.iter().map(|it| if it.is_null() { "-" } else { it.ty().name() });
        names.collect::<Vec<_>>().join(" ").into()
    };
    for evaluator in both_ways(&signature, types) {
        let database =
            database("CREATE TABLE t (g GEOMETRY); INSERT INTO t VALUES (expand(point(1, 1), 1))");
        database.register(evaluator).unwrap();
        let calls = "SELECT f(1, [2]), f(NULL, [2]), f(1, NULL, g, 5, 0) FROM t";
        let found: (String, Option<String>, String) = database.one(calls);
        assert_eq!(found, ("real vector -".into(), None, "real - point boolean boolean".into()));
        database.refuses("SELECT f('a', [])", "the signature is f(n real, v vector, [at point]");
        database.refuses("SELECT f(1, ['a'])", "argument `v` of f: expected a number");
    }
}

#[test]
fn a_random_evaluator_has_the_same_seeds_however_it_is_called() {
    let mut runs = Vec::new();
    for options in [Options::new().threads(3), Options::new().planning(false)] {
        for evaluator in
            both_ways(&Signature::new(Type::Integer), |_, seed| seed.cast_signed().into())
        {
            let database = options.clone().seed(7).in_memory().unwrap();
            database.register(evaluator.random()).unwrap();
            let draws = || database.all::<i64>("SELECT f() FROM series(1, 300)");
            runs.push([draws(), draws()].concat());
        }
    }
    assert!(runs.iter().all(|run| *run == runs[0]));
    assert_eq!(std::collections::BTreeSet::from_iter(&runs[0]).len(), 600);
}

#[test]
fn an_archive_hands_over_its_candidates_as_one_matrix() {
    let (database, batches) = (database(""), Arc::new(AtomicUsize::new(0)));
    let counted = Arc::clone(&batches);
    let signature = Signature::new(Type::Real).takes("x", Type::Vector);
    let total = Evaluator::by_batch("total", signature, move |call| {
        counted.fetch_add(1, Ordering::Relaxed);
        let [Column::Vectors(solutions)] = &call.columns[..] else { panic!("{call:?}") };
        Ok(Column::Reals(solutions.rows().map(|row| row.iter().sum()).collect()))
    });
    database.register(total).unwrap();
    database.ok(
        "CREATE TABLE t (id INTEGER PRIMARY KEY, x VECTOR); CREATE ARCHIVE a OF t FITNESS total(x)",
    );
    let numbers: Vec<f64> = (0..6000).map(f64::from).collect();
    database.insert_columns("a", [("x", matrix(2, &numbers))]).unwrap();
    assert_eq!(
        (database.one::<f64>("SELECT fitness FROM a"), batches.load(Ordering::Relaxed)),
        (11_997.0, 1)
    );
}

#[test]
fn equal_vectors_are_handed_over_once_wherever_they_come_from() {
    let (database, calls) = (database(""), Arc::new(AtomicUsize::new(0)));
    let counted = Arc::clone(&calls);
    let signature = Signature::new(Type::Real).takes("x", Type::Vector);
    let last = Evaluator::by_batch("tail", signature, move |call| {
        let [Column::Vectors(matrix)] = &call.columns[..] else { panic!("{call:?}") };
        counted.fetch_add(matrix.rows().len(), Ordering::Relaxed);
        Ok(Column::Reals(matrix.rows().map(|row| row[row.len() - 1]).collect()))
    });
    database.register(last).unwrap();
    let found: Vec<(f64, f64)> = database.all(
        "CREATE TABLE t AS SELECT value AS k, vector(200, value % 7) AS x FROM series(1, 50);
         SELECT tail(cumsum(x)), tail(x * 2) + tail(x) FROM t ORDER BY k",
    );
    let expected = (1..=50).map(|k| f64::from(k % 7)).map(|n| (200.0 * n, 3.0 * n));
    assert_eq!(found, Vec::from_iter(expected));
    // Zeros, six running sums, and the vectors of 1 to 6, 8, 10 and 12.
    assert_eq!(calls.load(Ordering::Relaxed), 1 + 6 + 9);
}

#[test]
fn a_wrong_answer_fails_the_query_and_names_the_evaluator() {
    let (database, whole) = (database(""), || Signature::new(Type::Integer));
    for (evaluator, words) in [
        (Evaluator::by_row("f", whole(), |_| Ok("a".into())), "f gave a wrong result"),
        (Evaluator::by_batch("f", whole(), |_| Ok(vec![0.5].into())), "f gave a wrong result"),
        (Evaluator::by_batch("f", whole(), |_| Ok(vec![true; 2].into())), "2 results for 1 calls"),
        (
            Evaluator::by_row("f", whole(), |_| Err(Error::new(ErrorKind::Evaluator, "no"))),
            "f failed: no",
        ),
        (Evaluator::by_batch("f", whole(), |_| panic!("oh")), "f panicked: oh"),
    ] {
        database.register(evaluator).unwrap();
        database.refuses("SELECT f()", words);
    }
    for unfit in [whole().variadic(), whole().may_take("a", Type::Any).takes("b", Type::Any)] {
        assert!(database.register(Evaluator::by_row("g", unfit, |_| Ok(1.into()))).is_err());
    }
}

#[test]
fn columns_go_in_move_and_come_out() {
    let database = database("CREATE COLLECTION c (n INTEGER, r REAL)");
    let tags = Column::Values(vec!["a".into(), Value::Null]);
    let columns = [
        ("position", matrix(2, &[1.0, 2.0, 3.0, 4.0])),
        ("n", vec![7_i64, 8].into()),
        ("r", vec![f64::NAN, 0.5].into()),
        ("tag", tags.clone()),
    ];
    database.insert_columns("c", columns).unwrap();
    database.move_columns("c", &vec![2_i64, 9].into(), &matrix(3, &[5.0; 6])).unwrap();
    let rows = database.ok("SELECT position, n, metadata.tag, r FROM c");
    let moved = vec![Point::new(1.0, 2.0, 0.0), Point::new(5.0, 5.0, 5.0)];
    let expected = [moved.into(), Column::Integers(vec![7, 8]), tags];
    assert_eq!([0, 1, 2].map(|place| rows.column(place).unwrap()), expected);
    assert!(
        matches!(rows.column(3), Some(Column::Reals(reals)) if reals[0].is_nan() && reals[1] == 0.5)
    );
    assert_eq!((rows.get(0, "r"), rows.column(4)), (Some(&Value::Null), None));
    assert_eq!(
        database.ok("SELECT n FROM c WHERE false").column(0),
        Some(Column::Integers(Vec::new()))
    );
}

#[test]
fn faulty_columns_are_refused_whole_and_the_row_is_named() {
    let database = database("CREATE COLLECTION c (n INTEGER); INSERT INTO c (x, y) VALUES (0, 0)");
    let (places, ids) = (matrix(2, &[1.0; 4]), Column::Integers(vec![1, 1]));
    let insert = |n: Column| database.insert_columns("c", [("position", places.clone()), ("n", n)]);
    for (outcome, words) in [
        (insert(vec![1.0].into()), "`position` has 2 rows, but `n` has 1"),
        (insert(vec![1.0, 1.5].into()), "row 2: c.n: expected a whole number"),
        (database.insert_columns::<&str>("c", []), "no columns"),
        (
            database.move_columns("c", &ids, &matrix(2, &[1.0, 1.0, f64::NAN, 0.0])),
            "row 2: c.geometry",
        ),
        (database.move_columns("c", &ids, &matrix(1, &[1.0; 2])), "row 1: c.geometry"),
        (database.move_columns("c", &vec![1.0, 0.5].into(), &places), "row 2: expected a whole"),
    ] {
        let error = outcome.unwrap_err();
        assert!(error.message().contains(words), "{error}");
    }
    assert_eq!(database.all::<Point>("SELECT position FROM c"), [Point::default()]);
}

fn with_cover() -> Database {
    database(
        "CREATE COLLECTION cover (holder INTEGER); INSERT INTO cover (x, y) VALUES (1, 1);
         CREATE EVALUATOR away(c) AS distance(c, $.enemy.position)",
    )
}

#[test]
fn a_check_tells_what_a_run_would_give_and_need_and_changes_nothing() {
    let enemy = Record::from_iter([("position", Point::default().into())]);
    let context = Record::from_iter([("n", 1.into()), ("enemy", enemy.into())]);
    let scripts: [(&str, &[&str]); 7] = [
        ("SELECT id, away(c) AS d FROM cover c ORDER BY d LIMIT $.n", &["enemy.position", "n"]),
        ("INSERT INTO cover (x, y) VALUES ($.n, $.n) RETURNING id, position", &["n"]),
        ("BEGIN; DELETE FROM cover RETURNING holder; UPDATE cover SET holder = 1; COMMIT", &[]),
        ("CLAIM holder = $.n FOR SELECT c FROM cover c LIMIT 1", &["n"]),
        ("SET $.a = {b: $.n}; REPEAT 2 TIMES AS $.i DO SELECT $.a.b > $.i AS more; END", &["n"]),
        ("IF false THEN SET $.n = 2; END; SET DEFAULT $.m = 1; SELECT $.n = $.m", &["m", "n"]),
        ("INSERT INTO cover (x, y) VALUES (1, 2)", &[]),
    ];
    for (script, names) in scripts {
        let database = with_cover();
        let (query, before) =
            (database.prepare(script).unwrap(), database.ok("SELECT * FROM cover"));
        let description = query.check().unwrap();
        assert_eq!(database.ok("SELECT * FROM cover"), before);
        let rows = query.run_values(context.clone(), &()).unwrap();
        assert_eq!((description.columns(), description.types()), (rows.columns(), rows.types()));
        assert_eq!(description.context_names(), names, "{script}");
    }
}

#[test]
fn a_check_finds_a_fault_at_its_place_even_in_a_branch_that_would_not_run() {
    let database = with_cover();
    for (script, words, column) in [
        ("SELECT holdr FROM cover", "unknown column `holdr`", 8),
        ("IF false THEN DELETE FROM covr; END", "unknown table `covr`", 27),
        ("SELECT 1; SET $.a = distance(1, 2)", "takes a geometry", 30),
        ("SELECT 1; DROP COLLECTION cover", "cannot be checked", 11),
    ] {
        let error = database.prepare(script).unwrap().check().unwrap_err();
        assert!(error.message().contains(words), "{error}");
        assert_eq!(error.place().unwrap().column, column, "{error}");
    }
}
