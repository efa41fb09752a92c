//! Vector maths a batch at a time, against the same sums written for one number at a time.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use voxyard::{Options, Value};

use crate::support::{Expect, database};

/// Numbers that take functions out of their domains, and divide by zero.
fn numbers(count: usize) -> impl Strategy<Value = Vec<f64>> {
    vec(
        prop_oneof![9 => (1..40).prop_map(|n| f64::from(n) / 8.0), 1 => Just(0.0), 1 => Just(-1.5)],
        count,
    )
}

/// Pairs of vectors, which either all have one length and so make a matrix, or do not.
fn pairs() -> impl Strategy<Value = Vec<[Vec<f64>; 2]>> {
    let pair = |length| [numbers(length), numbers(length)];
    prop_oneof![
        (1..6_usize).prop_flat_map(move |it| vec(pair(it), 1..7)),
        vec((0..6_usize).prop_flat_map(pair), 1..7)
    ]
}

/// An expression of `a`, `b` and the number `k`, which means the same for vectors and for numbers.
fn expression() -> impl Strategy<Value = String> {
    let leaf = prop::sample::select(&["a", "b", "k", "2", "0.5"][..]).prop_map(str::to_owned);
    let forms = [
        "(X + Y)",
        "(X - Y)",
        "(X * Y)",
        "(X / Y)",
        "(X % Y)",
        "pow(X, Y)",
        "hypot(X, Y)",
        "max(X, Y)",
        "(- X)",
        "sqrt(X)",
        "abs(X)",
        "ln(X)",
        "floor(X)",
        "round(X, 1)",
        "clamp(X, 1, 2.5)",
    ];
    let grown = leaf.prop_recursive(3, 8, 2, move |part| {
        (prop::sample::select(forms.to_vec()), part.clone(), part)
            .prop_map(|(form, x, y)| form.replace('X', &x).replace('Y', &y))
    });
    grown.prop_map(|expression| format!("a - {expression}"))
}

proptest! {
    #![proptest_config(Config {
        cases: 64, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn each_element_gets_what_the_number_alone_would(pairs in pairs(), expression in expression()) {
        let rows = Vec::from_iter((0..).zip(&pairs).map(|(k, [a, b])| format!("({k}, {a:?}, {b:?})")));
        let database = database(&format!(
            "CREATE TABLE t (k INTEGER PRIMARY KEY, x VECTOR, y VECTOR); INSERT INTO t VALUES {};
             CREATE EVALUATOR f(a, b, k) AS {expression}",
            rows.join(", "),
        ));
        let mut expected = vec![Some(Vec::new()); pairs.len()];
        for (row, number) in database.all::<(usize, Option<f64>)>(
            "SELECT k, f(x[it.id], y[it.id], k) FROM t, each(x) it ORDER BY k, it.id",
        ) {
            expected[row] = expected[row].take().zip(number).map(|(all, last)| [all, vec![last]].concat());
        }
        for form in ["f(x, y, k)", "f(x * 1, y + 0, k)", "[f(n, y[i], k) FOR n, i IN x]"] {
            let found: Vec<Option<Vec<f64>>> = database.all(&format!("SELECT {form} FROM t ORDER BY k"));
            prop_assert_eq!(&found, &expected, "{}", form);
        }
    }
}

#[test]
fn a_batch_gives_what_one_call_at_a_time_gives() {
    let database = Options::new().seed(1).in_memory().unwrap();
    database.ok("CREATE TABLE t (id INTEGER PRIMARY KEY, x VECTOR);
         INSERT INTO t (x) SELECT gaussian(vector(37, 1), 3) FROM series(1, 70)");
    let list = "list_sum(x), list_var_samp(cos(x)), cumsum(sin(x)), subvector(x, 2, 9), dot(x, x + 1),
                distance(x, -x), rastrigin(x), projection(x, 2, 3), [n FOR n IN x IF n > 0], cumsum(x)[-1]";
    let together = database.ok(&format!("SELECT {list} FROM t ORDER BY id"));
    for (id, row) in (1..).zip(together.iter()) {
        let alone = database.ok(&format!("SELECT {list} FROM t WHERE id = {id}"));
        assert_eq!(alone.iter().next(), Some(row));
    }
}

#[test]
fn a_choice_between_reals_is_the_same_for_a_batch_as_for_one_row() {
    let database = database(
        "CREATE TABLE t (id INTEGER PRIMARY KEY, n REAL);
         INSERT INTO t (n) SELECT nullif(value % 9 - 4, 3) FROM series(1, 70)",
    );
    let comparisons = ["<", "<=", "=", "<>", ">=", ">", "IS", "IS NOT"];
    for condition in comparisons.map(|it| format!("n {it} 1")) {
        // The list makes the choice the executor's, and not SQLite's.
        let list = format!("[{condition}, iif({condition}, n, 2.5 / n)] FROM t");
        let together = database.ok(&format!("SELECT {list} ORDER BY id"));
        for (id, row) in (1..).zip(together.iter()) {
            let alone = database.ok(&format!("SELECT {list} WHERE id = {id}"));
            assert_eq!(alone.iter().next(), Some(row), "{condition}");
        }
    }
}

#[test]
fn a_long_list_is_mapped_in_pieces() {
    let database = database("SET $.x = cumsum(vector(5000, 1))");
    let sums: Vec<(f64, f64)> = database.all(
        "SELECT list_sum($.x * value), list_sum([n - i + value FOR n, i IN $.x IF i % 2 = 0]) FROM series(1, 3)",
    );
    assert_eq!(sums, [1.0, 2.0, 3.0].map(|k| (k * 5000.0 * 5001.0 / 2.0, k * 2500.0)));
}

#[test]
fn each_dimension_has_its_own_deviation_and_bounds() {
    let database = Options::new().seed(1).in_memory().unwrap();
    for draws in [
        "SELECT gaussian([0, 10], [1, 100]) AS x FROM series(1, 2000)",
        "SELECT iso_line([0, 10], [0, 10], [1, 100], 1) AS x FROM series(1, 2000)",
        "SELECT vector(value) AS x FROM each(cma_ask(cma_start([0, 10], [1, 100]), 2000))",
        "SELECT vector(value) AS x FROM each(cma_ask(cma_start([0, 10], [1, 100], {separable: true}), 2000))",
    ] {
        let (narrow, wide, least, most): (f64, f64, f64, f64) = database.one(&format!(
            "SELECT stddev(x[1]), stddev(x[2]), min(held[1]), max(held[2])
             FROM (SELECT x, clamp(x, [-1, 0], [1, 20]) AS held FROM ({draws}))"
        ));
        assert!(
            (narrow - 1.0).abs() < 0.06 && (wide - 100.0).abs() < 6.0,
            "{draws}: {narrow}, {wide}"
        );
        assert_eq!((least, most), (-1.0, 20.0));
    }
}

#[test]
fn a_separable_strategy_takes_vectors_too_long_for_a_full_one() {
    let database = database("SET $.state = cma_start(vector(3000, 1), 0.1, {separable: true})");
    database.refuses("SELECT cma_start(vector(3000, 1), 0.1)", "separable");
    let length = || database.ok("SELECT length($.state)").iter().next().unwrap()[0].clone();
    database.ok("SET $.state = cma_tell($.state, cma_ask($.state, 4), 1)");
    assert_eq!(length(), Value::Integer(3 + 4 * 3000));
    database.refuses("SELECT cma_tell($.state, cma_ask($.state, 4), 5)", "cannot select 5 of 4");
}
